"""The words that say what a time is there for. They are matched in lower case, with § in the place of each time."""

from automation.reading.timing.phrases import Cue, after, any_of, before, only

MARK = "§"

_BE = r"(?:\w+'(?:m|re|s)|im|am|is|are|be)(?: (?:\w+ly|also|now|just|still|all|pretty|both|already|going to be))?"
_I_AM = r"(?:i|we|he|she)(?:'m|'re|'s| am| are| is|'ll be| will be)"
_I_HAVE = r"(?:i|he|she|i've|he's|she's)(?: now| already| also)? (?:have|has|had|got)(?: got)?"
_MODAL = r"(?:can|could|shall|should|would|able to|don'?t we)(?: \w+){0,2}"
_EVENT = any_of(
    """meeting, mtg, call, chat, sync, catch-?up, lunch, dinner, coffee, interview, session, review, demo, appointment,
    appt, check-?in, 1:1, one-on-one, kick-?off, workshop, visit, slot, time, discussion, conversation, breakfast,
    drinks, training, start, one"""
)
_APPOINTMENTS = any_of("meetings, calls, training, interviews, stand-?ups?")
_HAVE_ROOM = rf"have(?! (?:any )?(?:class|plans|{_APPOINTMENTS}))"
_ROOM = any_of("gap, slot, window, opening, few, couple, bit, little, hour, half, free, spare, question, idea")
_GOOD = any_of(
    """good, fine, ok, okay, great, best, better, free, open, clear, available, perfect, ideal, easier, easiest,
    possible, convenient, doable, preferred, preferable, suitable, lovely, yours, alright, all right, an option, only,
    feasible, manageable, flexible, grand, empty, quiet, light"""
)
_AT_HAND = any_of(f"{_GOOD}, {_ROOM}, around, flexible, time, town, office, here, back, §")
_BAD = any_of(
    r"""out, bad, booked, full, packed, busy, tough, tricky, difficult, hard, tight, off, gone, taken, shot, blocked,
    impossible, crazy, mess, holiday, slammed, jammed, nuts, hectic, rough, write-off, no-go, problem, not, no,
    never,
    unavailable, solid, wall, spoken, toast, clash\w*, conflict, back-to-back, awful, terrible, nightmare, disaster,
    wash, dead, cancell?ed, premature, manic, insane, brutal, rammed, chock\w*, stacked, swamped, worse, too \w+"""
)

# Anywhere before the time. The one nearest to it decides.
MEETS = Cue(
    r"""meet, meeting(?= §| you), (?:get|getting|come) together, talk, chat, speak, discuss, catch(?:ing)? up, connect,
    sync, touch base, sit (?:down|with), visit, (?:hop|jump|get) on, go (?:over|through|thru),
    walk (?:\w+ )?(?:through|thru), show you, pick your brains?,
    (?:stop|come|swing|drop|pop) (?:by|in|over|down|up|round|out), (?:call|see|with|ring|phone|catch) you, join, attend,
    huddle, lunch, dinner, breakfast, coffee, drinks?, beers?,
    (?:a|quick|short|phone|conference|video|zoom|teams|conf) (?:call|meeting|session|zoom), interview, schedule,
    set (?:\w+ )?up, arrange, book, pencil, grab, regroup, reconvene, steal, borrow, hook up, pair,
    (?:some|any|find|have|got|make|spare) (?:time|a (?:few )?min\w*|a sec\w*|a moment),
    your (?:calendar|diary|schedule), (?:i|we)(?: do)?(?: have|'ve got| got)(?= $), (?:s?he|and) has(?= $),
    (?:\d+|an|half an) ?(?:min\w*|hour)"""
)
OFFERS = Cue(
    rf"""(?<!feel )(?<!toll )free, available, avail, availability, (?<!the )opening, openings, slots, gaps?, windows?,
    options?(?= are| is|:| \d| from| for| $), any day, any of th[oe]se, looking at,
    (?:has|have|needs) to be(?: \w+,)?(?= $),
    (?:set|put) aside, be about, (?:you|u) around, slot open\w*,
    {_BE} (?:wide )?(?:open(?! to \w+ing)|around|good|flexible|clear|empty), (?:wide|pretty|fairly|totally) open,
    be (?:ok|okay|fine)(?= (?:on |for )?$), (?:how|what) (?:a?bout|abt), how(?:'?s| is| does),
    {_MODAL} (?:do|try|say|come|manage|offer|start|make(?= $| it| that| time)),
    {_MODAL} (?:plan (?:on|for)|go (?:with|for|to(?= $))), (?:to|we) (?:do|try|make)(?= $| it), let'?s,
    (?:can|could|shall) we, thinking(?: of| about| maybe)?(?= $), become, target(?:ing)?,
    (?:which|that) (?:leaves|gives us), (?:invite|invitation|hold|placeholder) (?:for|on), pencil\w*(?: \w+)? in,
    good time, propos(?:e|ing), (?:works?|best|good|convenient|suits?)(?: best)? (?:for )?you,
    works? (?:for \w+ )?(?:is|are|would be), suggest(?:ing)?, prefer\w*, ideally,
    (?<!they )(?<!now )say(?! they| s?he), aim,
    shoot(?:ing)?(?= for), (?:some|any)where(?= $), ^sometime(?= $), (?<=place,\s)still(?= (?:at )?$),
    (?:any|some)thing open, holding(?= $), need it to be(?= $),
    alternatively, nothing (?:booked|scheduled|planned), is there an? (?:day|time),
    otherwise, any ?time, failing that, (?:good|fine|best|better) (?:for me|times?|days?), any chance,
    still (?:on|good|ok|okay|set|right|in(?! \w+ on $)), up for, make it, keep,
    ^(?:when|date|time|new(?: \w+)?|proposed(?: \w+)?):,
    rain ?check(?! on), (?:have|has|got) (?:some )?(?:time|room|space|a gap|a slot), offer(?:ed|ing), on for,
    ^try(?: me)?(?= $), dates, squeeze, i meant, you mean, ^did we(?= $| say| agree| land| settle),
    ^was (?:it|that)(?= (?:on |at )?$), (?:convenient|suitable) (?:slot|time)"""
)
IS_PLANNED = Cue(
    rf"""(?:scheduled|planned|booked|set|confirmed|calendared|pencill?ed|locked)(?: in| up)? (?:for|on|at|to), down for,
    you(?:'re| are) booked, (?:have|has|got) (?:you|us), (?:our|your) (?:[\w-]+ ){{0,2}}{_EVENT},
    {_EVENT} (?:is|will be), we meet, we(?:'?re| are)(?: still)? meeting,
    we have (?:the|our) {_EVENT}, shows? us, see you(?= (?:\w+ )?$),
    will (?:be held|meet|take place), confirm\w*, it is"""
)
IS_PRESENT = Cue(
    rf"""in town, {_BE} (?:back |down |up )?(?:in|here|there|visiting|downtown|on[- ]?site),
    at your (?:office|place|site), coming (?:to|in\w*|down|up), being in, passing through"""
)
OTHER_BUSINESS = Cue(
    r"""due, deadline, expir\w+, send, sent, sending, submit\w*, deliver\w*, launch\w*, releas\w+, ships?, publish\w*,
    clos(?:es?|ing), renew\w*, (?<!our )(?<!my )fil(?:e|ed|ing), sign, finish\w*, complet\w+, ready, effective,
    go(?:es)? (?:live|out),
    fl(?:y|ies|ying|ight), (?:me|i'm) on an?(?= $), land\w*, leav(?:e|es|ing), depart\w*, arriv\w+,
    (?:was|were(?! still| meeting| on | good| set))(?! hoping| wondering| thinking),
    spoke, talked, discussed, saw, received, ^did(?! you (?:still )?(?:want|mean)), (?<!if you )had(?! hoped| in mind),
    thanks? (?:you )?for, ahead of, in advance of, prior to, before (?:the|our|my|your|we|i|he|she|they|it|\w+ \w+s),
    prepar\w+, prep for, regarding, since, (?:know|tell me|hear|answer)(?= $), respond, reply, rsvp, get back, e-?mail,
    contact, enjoy\w*, have a (?:good|great|nice), happy(?! to| hour), as of, dated,
    (?:office|working|opening|business) hours, hours(?=:), ^(?:counter |shop |store |office )?open(?=:? $)"""
)

# Anywhere before the time, and stronger than those.
BUSY = Cue(
    rf"""can'?t(?! wait), cannot, can not, couldn'?t, won'?t, unable, unavailable, no longer, never, avoid, rather not,
    prefer not, no way,
    (?:not|\w+n't)(?: be| going to(?: be)?| gonna)?(?: \w+ly)? (?:available|free|able|around|in|here|good),
    (?:not|\w+n't)(?: be| going to| gonna)?(?: \w+ly)? (?:work|possible|do|make|meet|{_HAVE_ROOM}),
    {_BE} (?:out|off|away|gone|shut|closed|full|committed|taken),
    (?!you){_BE} (?:(?:at|with) (?:an?|the) (?!(?:\w+ )?office)\w+|(?<!you are )booked(?! (?:in )?for)),
    ^\W*(?:out|off|away),
    out of (?:the )?(?:office|town|country|pocket), ooo, (?<!not )(?<!not that )(?<!not too )busy,
    (?:double|fully)[- ]book\w*, booked (?:up|solid), tied up, slammed, swamped, packed, blocked, stuck,
    back[- ]to[- ]backs?, travell?ing, on the road, vacation, on holiday, pto, (?:on|annual) leave, jury duty,
    conflicts?, clash\w*, commitments?, teach(?:ing)?, dentist, doctor'?s?, school run,
    only (?:other )?(?:thing|meeting|call|appointment)s? (?:i have|i've got|is|on my), made plans, on calls,
    in (?:an?|another) \w* ?meeting, (?:came|cropped|(?:has|\w+'s|have) come) up,
    (?<!book )in (?:\w+ )?(?:{_APPOINTMENTS}|deposition|class|court|workshops?|offsite|surgery|clinic),
    i(?:'m| am| will be|'ll be) meeting (?!you|with you)\w+,
    {_I_HAVE} (?:an?|another|my|class|plans|{_APPOINTMENTS})(?! (?:\w+ )?{_ROOM}|.* our )"""
)
MOVES = Cue(
    r"""mov(?:e|ed|ing)(?!-), push\w*(?! \w+ luck), kick(?! ?-?off), re-?schedul\w+, resched, shift(?:ed|ing)?,
    bump(?:ing)?,
    p(?:ost|re)pon\w+, chang(?:e|ed|ing), switch\w*, swap\w*, trade, (?:wait|le(?:ave|ft) it)(?= (?:un)?till? $),
    (?:anticipate|advance)(?= our| the| it), slip, slid(?:e|ing)?, delay\w*, defer, punt, re-?arrang\w+,
    (?:put|hold)(?: \w+){0,2} off, re-?book, rain ?check on, cancel(?!lation)\w*,
    (?:bring|pull)(?:ing)?(?! .{1,15}(?<! up)(?<! forward)(?<! in) (?:by|along|over|to|a?round)),
    put(?= .{0,30}\b(?:forward|back)\b)"""
)
WAS_MEANT = Cue(
    r"""(?:was|were) (?:going|planning) to, (?:was|were|\w+'re|are|am) (?:supposed|meant|due) to, originally, initially,
    ^(?:old|was|current\w*)(?: \w+)?:, (?:we|i)(?: had|'d)? (?:said|agreed|planned), miss,
    you (?:said|mentioned|suggested|offered|proposed), (?:normally|ordinarily|usually),? (?:i|we)(?:'d| would),
    for (?:offering|suggesting|proposing), i (?:wish|thought i), (?:could|would) have(?= \w+(?:ed|ne|en) )"""
)

# Anywhere in the clause, to qualify another cue.
HAPPENED = Cue(
    """came, went, left, began, did, broke, ran, met, got (?:back|in|home), wrote, paid, spent, cut over, arrived,
    closed, started, ended, finished, happened, called, passed, shipped, signed, joined, dropped, turned""",
    r"(?<![\w'])(?<!'ve )(?<!have )(?<!be )(?<!get )(?<!is )(?<!are )%s\b(?! (?:us|you|time|room)\b)",
)
WISHES = Cue(
    r"""can, could, shall, should, would, \w+'d, might, let'?s, want\w*, wanna, like to, love to,
    hop(?:e|ing) (?:to|we|you), planning (?:on|to), needs?, able to, happy to, keen, why don'?t, recommend, please,
    possible, interest\w*, makes sense, that we"""
)
TOPIC = Cue(
    """discuss, we talk(?! to| with| on| for), (?:sync|align|work|regroup) on, sort out, look at, nail down,
    (?<!how )(?<!what )about, (?:go|talk|walk|run) (?:over|through|thru), (?:to|we) review"""
)
OF_THE_TOPIC = Cue(r"(?<!minutes )(?<!time )(?<!it )(?<!call )(?<!meeting )(?:for|of)(?= $)")
BINDS_TO_TOPIC = Cue("before, ahead, prior, due, deadline, since, was, were, (?:to|from|by|until)(?= $)")
ONLY_THEN = Cue(
    r"only (?:be )?(?:in|here|around|free|available|do|make|day)\b[^§]{0,25}§, § only, (?:has|have) to be §"
)
LEAVES_US = Cue("(?:which|that) (?:leaves|gives us)")
DECLINES = Cue(r"(?:can'?t|cannot) (?:do|make) §, § (?:doesn'?t|won'?t) work")
OF_THE_WRITER = Cue("i, im, we, after, ^(?:back|away|out|off|get|fly|arrive|land)")
OWN_ROOM = Cue(r"(?:i|we|s?he)(?:'\w+| \w+){0,3} (?:free|available|open|around|do|meet|offer|have), how about")
OF_US = Cue("we, us, our, you, your, it, currently, originally")
IS_HERE = Cue("only, in town, in the office, here, i'm in(?= $)")
WANTS_AN_ANSWER = Cue("know, send, reply, respond, rsvp, tell me")
ASKS_FOR_A_REPLY = Cue(
    "confirm, reply, respond, rsvp, let (?:me|us) know, hear (?:back|from you), register",
    r"\b%s\b(?:(?!\b(?:if|whether|when|what|meet|talk|free|time|can (?:do|come|make))\b).)*$",
)
COMES_TO_AN_END = Cue(r"finish\w*, done, ends?, wraps?, over, out of, gets? (?:out|back|in), lands?, back, arrive")
HAS_A_MEETING = Cue(r"have an?, (?:i'm|am|be) meeting")
CAN = Cue("can, could, shall")
TURNS_TO_OFFER = Cue(
    r"""(?:can|could|shall) (?:we|you|do), (?:how|what) about, let'?s, are you,
    (?:i'?m|am|and) (?:free|available|open)"""
)
SUPPOSES = Cue(r"(?:if|unless|in case)\b[^,]*$")
ABOUT_THE_READER = Cue(r"(?:if|are|do|unless) you, ^why")
NAMES_A_PREFERENCE = Cue(
    r"""best, better, earliest, soonest, only, free, gaps?, open\w*, avail\w+, prefer\w+, options?, slots?, times,
    suggestion, proposal, how, works?, fits?"""
)
AS_A_RULE = Cue("only, usually, generally, normally, typically, never, always, any day, every day, daily, most days")
GIVES_ROOM = Cue(
    r"""free, avail\w*, open\w*, any ?time, some ?time, between, windows?, within, flexible, around, in the office,
    anywhere, anything, clear, (?:i'?m|am|we're) good, (?:i|we) (?:can|could) do, (?:i|s?he) ha(?:ve|s) §"""
)
AFTER_SOMETHING = Cue(
    r"""after (?:the|my|our|your) (?:[\w-]+ ){1,3}§,
    §,? (?:right |just )?(?:after|once|as soon as) (?:the|my|our|your|school|class|standup|close)"""
)
ANY_DAY_BUT = Cue(r"(?:any ?(?:day|time|thing)|every day) (?:but|except)")
THE_ONE_BEFORE = Cue("the § (?:before|prior)")
THE_ONE_AFTER = Cue(r"following §, § after(?=,|\W*$)")
OF_ANOTHER_WEEK = Cue(
    r"""(?:on|for|or|meet|do|lunch|dinner) that §, following §, the § (?:after|before|following|i'm), § of,
    §,? (?:of |in )?the (?:following week|week (?:after|before)), the (?:following week|week after)\b[^§]{0,30}§"""
)

# Right before the time.
EXCEPTS = before(
    r"""except, excluding, other than, apart, (?<!set )(?<!put )aside, besides, bar, outside(?: of)?, skip, scrap,
    forget, avoid(?:ing)?, ditch, barring, minus, save, (?:steer|stay|keep) clear of,
    less so, no, nothing, neither, nor, (?<!if )(?<!why )(?<!or )not,
    (?:any|every|all) ?\w* (?:\w+ )?(?:that week )?but, § but, leav(?:e|ing) out, the exception of, exception is""",
    then="for, on, at, from, between, in, the, a, maybe",
)
REPLACES = before(
    "instead of, rather than, in place of, as opposed to, replac(?:es|ing), (?:hour|minutes|mins?) \\w+er than",
    then="on, at, in, the, our, meeting",
)
DEADLINE = before(
    r"""before, prior to, no later than, ahead of, (?<!come )(?<!stop )(?<!swing )(?<!drop )(?<!pop )by""",
    then="cob, eob, close of play",
)
MUST_HAPPEN = before(
    r"""(?:it|this|that|meeting|call)(?: \w+)? (?:(?:needs?|has|have|got|ought) to|must|should) (?:be|happen)""",
    then=r"\w+",
)
RETURNS = before(
    r"""(?:(?:be|am|is|\w+'(?:m|re|s)|gets?|only|not) |^)back, returns?, returning,
    (?:i |we |^)(?:get in|fly in|arrive|land)""",
    then="in the office, in, on, from, at, as of",
)
UP_TO = before("(?P<until>until|till|til|before), through, thru")
ENDS_BY = before(
    r"""stop, done, end(?:ing)?, finish\w*, wrap(?:ped)?(?: up)?, leave, leaving, to drop, head(?:ing)? (?:out|off),
    run, be out,
    go, out (?:the door|of here)""",
    then="at, by",
)
ARRIVES = before("(?:can|could) (?:be|get) (?:there|over|in|with you|to you|at yours)")
ANY_DAY_FROM = before("any ?(?:day|time) (?:starting|from|as of)", then="from, on")
HAS_NOTHING = before("(?:have|has|got) nothing")
LEAVES = before(
    r"(?:i|we)(?:'m|'re)? (?:leav(?:e|ing)|fly(?:ing)? out|go(?:ing)? on (?:leave|holiday|vacation))", then="on"
)
TOWARDS = Cue(
    r"\b(?:to|until|till|til|into)(?: \w+){0,4}, \bfor(?: (?:some|any|an) ?(?:other )?(?:time|day))?(?: on)?, ->, →",
    "%s,? $",
)
WAS_MOVED = before(r"(?:was|were|got|been) (?:just )?\w+ed(?: \w+)? to", then="that, this")
FIXED_FOR = before("(?:scheduled|planned|booked|set|had|meeting|call) for")
OUR_MEETING = before(
    rf"(?<!have )(?<!do )(?<!hold )(?<!schedule )(?<!make )(?:our|your) (?:[\w-]+ ){{0,2}}{_EVENT}", then="on, at, of"
)
BESIDE_A_MEETING = before(r"(?:after|before|following) (?:the|my|our|your)(?:(?: [\w-]+){1,2} at)?")
BEFORE_AN_EVENT = Cue(r"(?:before|ahead of|prior to) (?:the|my|our|your|i|we)\b[^§,]*$", r"\b%s")
BEFORE_A_MEETING = before("before (?:the|my|our|your)")
SAYS_WHEN_IT_IS = before(r"(?!that|it\b)\w+(?: is| are| will be|'s)", then="on, at, from")
RESTATES = before("(?:that|which|it)(?:'s| is| would be| should be| will be| makes it| i make(?: it)?)")
DETERMINER = before("the, our, my, your, his, her, their, an?", then="usual, regular, standing, weekly")

# All that stands before the time.
LINKS_ONLY = only(
    """so, or, and, but, then, also, maybe, perhaps, possibly, either, any, on, at, in, the, from, just, only, else,
    even, all, yes to, if not, one, some ?time, anything, anywhere, something, say, like, for me, around, ideally,
    preferably"""
)
ASKS_ONLY = only(
    """does, do, is, are, would, will, can, could, you, u, we, it, be, there, how, about, on, at, or, and, so, maybe,
    perhaps, any, anything, something"""
)

# Right after the time.
THEN_BAD = after(
    rf"""(?:is|are|'s|looks?|seems?|will be|would be|might be|has|got) (?:\w+ ){{0,3}}?{_BAD},
    (?:does|do|wo|is|are|would|ca|will|may|might) ?(?:n'?t|not), no longer, not (?:possible|available|good|great),
    no good, {_I_AM} (?:\w+ )?(?:out|off|away|travell?ing|busy|booked|tied|not|teaching),
    {_I_AM} (?:(?!back)\w+ )?(?:at (?:the|an?)|on (?:the|an?|leave|call)|in (?:an?|meetings)),
    (?:i|we) (?:can'?t|cannot), (?:i|we) have (?:an?|another)(?! gap| slot| window| open),
    (?:unavailable|booked|blocked|busy|ooo|out|full|no|none|nothing|n/a)(?=(?: solid| up| all day)?[ .]*$), off,
    out of (?:the )?(?:office|town), (?:are |is )?(?:meeting|call)-free,
    clashes, conflicts, fell through, (?:has )?(?:just )?filled up, not so (?:much|good)(?=[ .]*$),
    is the (?:(?:only|one) )?exception,
    is (?:the|my) (?:only|one) (?:\w+ ){{1,3}}(?:\w+n't|cannot|\w+'(?:m|s) {_BAD})"""
)
THEN_GOOD = after(
    rf"""(?:would |could |should |will |might |may )?(?:\w+ )?(?:works?|suits?|fits?)(?! through), does(?=[ .]*$),
    is my (?:\w+ (?:choice|pick)|preference), is (?:also )?(?:an|another|the other) (?:option|possibility),
    is (?:the|my|a) (?:backup|fallback), (?:is|'s) the (?:(?:best|better|right) (?:day|date|one|of)|day for (?:me|us)),
    look(?:ing)? like,
    (?:has )?(?:opened|freed|cleared)(?: up)?,
    (?!otherwise|but|else)(?:(?:is|are|'s|be|looks?|sounds?|seems?) )?(?:\w+ ){{0,2}}?{_GOOD},
    (?:would|could|should|will|might) (?:\w+ )?be (?:\w+ ){{0,2}}?{_GOOD}, it is(?=[ .]*$),
    would do(?=(?: me| us| nicely)?[ .]*$),
    {_I_AM} (?:(?!not)\w+ )?(?:free|open|available|around|flexible|clear),
    (?:i|we) (?:can|could) (?:do|meet|make|swing|manage|come|offer)"""
)
THEN_ONWARDS = after(r"onwards?, (?:on|or later|or after|at the earliest)(?=[ .]*$|,)")
THEN_AT_LATEST = after(r"at the (?:very )?latest, (?:or earlier|or before|or sooner)(?=[ .]*$|,)")
THEN_READERS = after("(?:for|with) you, at yours, (?:on|at) your end, where you are")
THEN_IF = after("if (?:you|that|possible|it), instead")
THEN_OTHER = after(
    """was, were, went, it was,
    is (?:the|our|my)(?! best| better| right| day for| only| first| earliest| prefer| backup| fallback),
    is due, is when"""
)
THEN_OCCUPIED = after(rf"(?:{_I_AM}|i have|i've|we have)(?!.{{0,20}}{_AT_HAND})")
THEN_ARRANGES = after("to (?:find|set up|schedule|arrange|fix|pick|agree on) (?:a|the|some) ?(?:time|date|day)")
THEN_EVENT = Cue(rf"(?:'s|s)? (?:[\w-]+ ){{0,2}}{_EVENT}", r"^%s\b")
THEN_NO_NOUN = Cue(
    """at, on, in, to, for, or, and, is, are, if, with, would, works?, instead, please, then, as, so, but, be, suits?,
    still, ok, okay, that, which, when, from, after, before, of, i, we, you, free, open, available, could, will,
    either, right""",
    r"^(?!'s \w| [a-z])|^ %s\b",
)
THEN_LITTLE = Cue(
    r"""please, pls, maybe, perhaps, or, and, then, either, both, that, too, also, only, for, on, at, in, via, over,
    any ?time, all, with, whenever, ideally, preferably, latest, earliest, onwards?, sharp, local, though, still, again,
    but, except, not, \d+""",
    r"^,|^\W*(?:$|§|%s\b)",
)
