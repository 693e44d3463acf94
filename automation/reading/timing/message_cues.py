"""The words that say something of a whole sentence or message. They are matched in lower case."""

from automation.reading.timing.phrases import Cue

# In a sentence.
LISTS_OTHER_THINGS = Cue(
    """agenda, key dates, timeline, milestones?, deadlines?, itinerary, flights?, run of show, next steps,
    action items"""
)
CORRECTS = Cue(r"scratch that, strike that, i meant?(?=,? \w+day| \d), correction, no,? wait, make that")
ASKS_ABOUT_IT = Cue(
    r"""(?:that|this|these|those|either|any of|it|one of)\b.{0,25}\b(?:works?|suits?|ok|okay|good|possible|sound|fit),
    which, convenient, (?:can|could|will|would) you (?:make|attend|join|come), one of th[oe]se, you in, doable,
    (?:like|want|care) (?:it|to (?:come|join|attend|go)), any preference,
    (?<!when )(?<!time )(?<!days )are you (?:in|free|available|able|interested)"""
)
INVITES = Cue(
    r"""(?:(?:can|could|will|would) you|(?:like|want|care) to|wanna) (?:attend|join|sit in|be on it),
    (?:(?:can|could|will|would) you|(?:like|want|care) to|wanna) come(?= along|\W*$|\?),
    ^\W*interested(?=\?), (?:come|stop|drop) by then"""
)
ASKS_WHICH = Cue("which (?:day|date|one|of|would|works|suits|is|do), (?:give me|pick|choose) a (?:time|slot|day)")
ASKS_TO_CONFIRM_IT = Cue(r"confirm(?=\W*$|\?| (?:that )?(?:you|someone)\b| your attendance)")
IS_ALTERNATIVE = Cue(
    r"""^or, otherwise, alternatively, if not, if (?:that|this|neither|none), failing that, or else, backup, fallback,
    (?:another|other) (?:option|possibility), second choice,
    (?:can|could|would|\w+'m|am|is|are) also, also (?:works?|free|fine|good|open|available|have|do|suits?),
    too(?=\W*$), as well"""
)
TAKES_IT_BACK = Cue(
    r"""(?:but|except|which) (?:\S+ ){0,3}(?:can'?t|cannot|clash\w*|out|away|gone|booked|busy|not for),
    \w+ can'?t(?=\W*$)""",
    r"^(?:,| works?(?: for \w+)?,?| would work,?)? %s\b",
)
IS_A_REFUSAL = Cue(
    "booked, full, busy, out, off, away, ooo, none, nothing, n/a, not available, unavailable, travell?ing, no good",
    r"^\W*(?:(?:fully|all|sorry,) )?%s(?: solid| up| all day| of (?:the )?office)?(?:(?:\W+sorry)?\W*|(?:,| \()\D*)$",
)
NEEDS_TIME = Cue(r"takes?, plan, allow, block, tops, max, enough, should do")
POSTPONES = Cue(r"push\w*, postpon\w+, delay\w*, defer\w*, put off, punt")
BRINGS_FORWARD = Cue(r"sooner, back to the original, (?:bring|pull|move) (?:\w+ ){1,2}(?:up|in), prepon\w+")
SEVERAL_MEETINGS = Cue(r"(?:two|three|2|3|both) (?:\w+ )?(?:sessions|meetings|calls|interviews), need both")
FREE_AFTERWARDS = Cue(
    r"""(?:any ?time|anything|free|open|clear|available|good|around) (?:after (?:that|then)|afterwards?|from then),
    after (?:that|which),? i(?:'m| am) (?:\w+ )?(?:free|open|clear|available|good|around|yours)"""
)
THEN_FREE = Cue("^,? (?:and |but )?then(?: i'm| i am)? (?:free|open|clear|available|around)")
SAME_DAY = Cue("(?:that|same) day")
SAME_WEEKDAY = Cue("same (?:day|night|evening|morning|afternoon)")
SAME_WEEK = Cue("(?:that|same) week")
WEEK_AFTER = Cue(r"the following week, the week after(?=\W*$|[,?.]| instead| at | s?he | i )")
REFUSES_WHAT_FOLLOWS = Cue(
    r"not, \w+n't (?:do|make|manage), cannot (?:do|make), rule out, skip, scrap, except(?: for)?, apart from, but",
    r"(?<!\w)(?!(?<=, )but)%s $",
)
REFUSES_WHAT_PRECEDES = Cue(r"\w+n't, is (?:out|no|not|gone|taken|bad), clashes, conflicts", r"^(?: \w+)? %s\b")
OTHER_DAYS_SUIT = Cue(
    r"(?:but|and) (?:any of )?the (?:other|rest)\b[^,.]{0,25} (?:good|fine|open|free|clear|works?)", r"^[^.]*\b%s\b"
)

# In a message.
SAME_TIME = Cue(
    r"""same (?:\w+ (?:and |& )?)?(?:time|timing|slot|hour), keep(?:ing)? (?:the|your|our) (?:time|timing|hour),
    the (?:time|hour) (?:is (?:\w+ly )?(?:good|fine)|works)(?=,?\s(?:but|however)), at that time(?= on|\?),
    (?:time|timing|hour) (?:\w+ )?(?:stays?|unchanged|as is|as before|the same), unchanged (?:time|hour),
    right (?:time|hour)(?=,? (?:but |and )?(?:the )?wrong), hold the (?:time|hour)(?= and| but),
    at the (?:time|hour) you \w+ed, everything else (?:stays )?the same"""
)
THE_OTHERS = Cue("the others, the other (?:one|two|day|night|date|slot|time|option)s?(?<!the other day)")
NUDGES = Cue(
    r"""bump\w*, follow\w*[- ]up, circl\w+ back, check\w* (?:in|back), nudg\w+, ping\w*, resurfac\w+, chas\w+,
    top of your inbox, any (?:update|thoughts|luck|word|news), did you (?:see|get), in case, below,
    (?:these|those) (?:times|slots|work)"""
)
TURNS_DOWN = Cue(
    r"""(?:(?:ca|wo|do|does|is|would)n'?t|(?:can)?not|no longer|none|neither)\b.{0,30}\b(?:works?|make|do|suits?|good),
    no good, not possible, (?:another|other|different) (?:time|day|date|slot)s?, conflicts?"""
)
TAKES_UP = Cue(
    r"""sounds (?:good|great), ^(?:yes|sure)\W+what time, (?:that|this) (?:time )?(?:still )?works?,
    that(?:'s| is) fine, that week (?:is fine|works), any day that week,
    still (?:on|good|ok|okay|holds?|stands?)"""
)
ANYWHERE_IN_IT = Cue("(?:any ?(?:time|where|slot|thing)|whenever) (?:with)?in (?:that|there|those|this window)")
HEDGES = Cue(r"but, though, later, earlier, sooner, other, another, else, any ?time, all day, what time, when")
ON_ANOTHER_CLOCK = Cue(
    r"""hours? (?:ahead|behind)(?= (?:of )?you| here|[.,!]), \d ?(?:[ap]m )?(?:over )?here(?=[.,?]), time difference,
    is your (?:morning|evening), so (?:morning|afternoon|evening) for you"""
)
