"""The words that make a reading unsafe. They are wide on purpose: a match costs a question, and never a wrong time."""

from automation.reading.timing.phrases import Cue

_PART = "night|morning|afternoon|evening"

TOPIC_BEFORE = Cue(
    r"""(?<!how )(?<!what )about, discuss, regarding, re, (?:go|run|talk|walk) (?:over|through), help(?: me| us)? with,
    to (?:plan|prep(?:are)?|review|rehearse|organi[sz]e|debrief|finali[sz]e|sort out)(?: for)?""",
    r"\b%s (?:the|our|my|your|his|her|their) (?:(?:[\w'-]+ ){1,4}(?:on|in) )?$",
)
HAS_A_DATE = Cue(
    r"""off-?site, retreat, launch, release, trip, visit, talk, keynote, presentation, pitch, conference, summit, event,
    party, wedding, hearing, trial, deposition, audit, inspection, exam, webinar, workshop, meeting, interview, demo,
    go-live, deadline, closing, ceremony, (?:that|which) \w+, starting, happening, coming up""",
    r"\b%s(?: (?:on|in) $|(?=[?.,]|$))",
)
NEGATES = Cue(
    r"""(?<!why )(?<!if you )(?<!if we )(?<!you )\w+n't(?! mind| wait| (?:you|we|it)\b), (?<!or )(?<!if )(?<!why )not,
    nothing, never, doubt\w*, unlikely, hardly, struggl\w+""",
    r"\b%s\b(?:(?! but | i'd )[^,:]){0,40}$",
)
THINKS_AGAIN = Cue(
    r"""^(?:or |no,? )?(?:actually|oops|whoops|sorry|wait|err?|hmm+|edit|update), second thoughts?, typo, my mistake,
    i meant?, or rather, (?:is|be) (?:even )?better"""
)
RETRACTS = Cue(
    r"""(?:actually|oops|whoops|or rather|sorry|no),? (?:\w+ ){0,3}\d[\d:]*(?=\W*$|[.?!,]| ?[ap]m| (?:is|would|works)),
    (?:oh|no|ah),? wait, wait(?=,), hang on, hold on, or (?:was|is) it, but i(?:'m| am| can) only,
    the (?:first|second|former|latter)(?: one)? (?:just|has)""",
    r"^\W*%s\b",
)
LOOKS_BACK = Cue("(?:already|just) moved, moved (?:us|it) from, originally, gave (?:me|us), used to, at first")
HAS_A_VERDICT = Cue("is, are, got, went, fell, became", r"^ (?:just |has )*%s\b")
AN_HOUR = Cue(r"(?:our|at) (?:1[0-2]|[1-9])(?![\d:%/-]|[.,]\d| (?:min|hour|week|day|year|month|on [1o]))")
ASKS_SOMETHING_ELSE = Cue("^who(?!.* (?:free|available|around|can|up for))(?:'s)?, what happen\\w+")
HOURS_SET_APART = Cue(r"[a-z][,;] (?:\d|from|between|after|before|morning|afternoon)", "%s")
NAMES_A_THING = Cue(r"'s \w+", "^%s")
A_RANGE = Cue(
    r"(?<![$#./-])(?<!s )1?\d(?::\d\d)? ?(?:-|to|till?|until) ?(?:1[0-2]|\d)(?=[,.?;]|$| (?:sort|or|and|is|works|if)\b)"
)
KEEPS_THE_HOUR = Cue(
    r"""(?:usual|regular|normal|original|old) (?:time|hour|slot)(?=\W*[?,.]), as (?:usual|before|planned)(?=\W*[?]),
    (?:only|just) the (?:day|date), everything else (?:stays|the same|as),
    same (?:again|deal|drill|arrangement), that hour, (?:during|within|in) th[oe]se (?:hours|times),
    (?:either|any|one) of those times, the (?:earlier|later) one"""
)
THE_HOUR = Cue(
    r"(?:the|that|those|these) (?:times?|hours?|slots?)(?! (?:to|for|of|being|we|you)\b), (?:time|hour)'s, whole thing"
)
COUNTS_FROM_SOMETHING = Cue(
    rf"""(?:days?|week|{_PART}) (?:before|after|prior)(?= that| the one| instead| at |\W*$|[,?.]),
    the (?:previous|next|following) (?:day|{_PART}), quarter (?:past|to|after),
    (?<=\d )and a half(?! h)"""
)
POINTS_ELSEWHERE = Cue(
    r"""the (?:day|morning|afternoon|evening) of(?=\W*$|[,?.]), the week (?:you|i|we|s?he)(?:'\w+| \w+)? back,
    the (?:day|week) (?:after|before|following) (?:s?he|you|my|our|his|her|the one),
    the (?:later|earlier|first|last) two (?:dates|days|options),
    on the (?:first|second|third)(?=\W*$|[,.?]| i | we | date| and ),
    (?:the|your) (?:first|second|last) (?:night|evening|weekend)(?! of| in [a-z]+(?:ary|ber)), same week as,
    the (?:day|night|evening|morning) (?:you|(?:i|we) (?:arrive|land|get|leave|fly)),
    the same hours, from then (?:until|till?|to), the next (?:two|few) (?:nights|evenings)"""
)
BETWEEN_MEETINGS = Cue("between (?:your|my|our|the)(?= $)")
NARROWS = Cue(
    r"""(?:early|earlier|late|later)(?: on| in the \w+)? (?:is|would|works|suits|if|please|ideally),
    be (?:early|late)(?=\W*$), (?:front|back|first|second|latter) (?:half|end|part|couple), only (?:before|after),
    half[- ]days"""
)
OF_THE_EVENING = Cue(r"\d at night, (?:in|to) bed, bedtime, asleep, after (?:work|dinner|hours), dinner(?=[^.]*\?)")
OF_THE_MORNING = Cue(r"before (?:work|school|breakfast|(?:the|my) shift|we open), sunrise, dawn, early bird")
OF_AN_EARLY_START = Cue("early, coffee, first thing, before (?:work|school|the day|things|everyone)")
LEAVES_THE_DAY_OPEN = Cue("(?:which|what|whichever|whatever|any|some|one|a|the) (?:day|date), days")
CANNOT_RECALL = Cue("^did, ^was, remember, recall, forg[eo]t")
WAITS = Cue(r"skip a week, wait (?:until|till), (?:once|when|after) (?:i|we)(?:'m|'re| am| are| get) back")
ARRIVES = Cue("(?:i|we) (?:land|arrive|fly in|get in)")
OF_THE_WRITER = Cue("i, im, i'm, i've, i'll, my")
ANOTHER_WEEK = Cue(
    r"""not this, ^week after, but (?:the )?next(?=[?,.]), (?:the )?(?:next|following) one, wrong week, that week,
    a (?:mon|tues|wednes|thurs|fri)day(?= at|[?.,])"""
)
IS_A_TARGET = Cue(r"for, by, from, before, due, end of, ahead of, until, ends, lapses")
OFFERS_A_CHOICE = Cue(
    r"""or, also, too, otherwise, else, if, alternatively, failing, avail\w+, open, works?, suits?, fine, good, best,
    better, prefer\w*, (?:can|could) (?:do|meet|make), free"""
)
