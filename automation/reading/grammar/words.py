"""The vocabulary: each spelling and the one form that the rules know it by."""


def _spellings(table: str) -> dict[str, str]:
    """From groups parted by "|", each led by the form that stands for all of its words."""
    return {word: group.split()[0] for group in table.split("|") for word in group.split()[1:]}


WEEKDAYS = _spellings(
    """W0 monday mon | W1 tuesday tue tues | W2 wednesday wed weds wednes | W3 thursday thu thur thurs thrus
    | W4 friday fri | W5 saturday sat | W6 sunday sun"""
)
SHORT_WEEKDAYS = _spellings("W0 Mo M | W1 Tu T | W2 We W | W3 Th | W4 Fr F")  # only before a date or in a range
DAY_PATTERNS = {"MWF": "W0 / W2 / W4", "TTh": "W1 / W3", "TuTh": "W1 / W3"}
MONTHS = _spellings(
    """M1 january jan | M2 february feb febuary | M3 march mar | M4 april apr | M5 may | M6 june jun | M7 july jul
    | M8 august aug | M9 september sep sept | M10 october oct | M11 november nov | M12 december dec"""
)
_COUNTS = """one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty"""
_RANKS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
NUMBERS = (
    {word: str(n) for n, word in enumerate(_COUNTS.split(), 1)}
    | {word: f"{n}th" for n, word in enumerate(_RANKS.split(), 1)}
    | _spellings("30 thirty | 40 forty | 50 fifty | 60 sixty | 90 ninety | 30th thirtieth")
)
SYNONYMS = _spellings(
    """tomorrow tmrw tmr tmw tomm tomoro tomo tmro tmrow tmoro tomoz
    | today tdy | tonight tonite | next nxt | week wk | weeks
    wks | weekend wknd | morning morn forenoon | afternoon arvo aft aftn afternon | evening night nite | evenings
    nights | minutes minute min mins | hours hour hr hrs hs | oclock o'clock uhr | until till til untill | through
    thru | and & + | at @ kl | about bout abt
    | around ~ approx approximately roughly circa | - – — ‑ − ‒ | between b/w btw btwn | onwards
    onward | lunchtime lunchtimes | instead insted
    | before b4 pre | mid middle | early earlier beginning | late later
    latter"""
)

# What may stand after a bare number that is an hour or a day. Any other word is taken for the thing counted.
FOLLOWERS = frozenset(
    """→ . , ; : ? ! ) ( - / * \n " … | or and to at on in for if then so but is works work would could should will
    instead please pls ok okay today tomorrow tonight this next that sharp ish also too as with though be still suit
    suits sound sounds look looks good fine i i'm i'll i'd i've we we'll it it's you your my our when where because
    since after before until from onwards either both does doesn't isn't won't can can't might may was the like again
    maybe perhaps possibly preferably ideally anytime any sometime about around there here let let's just not no better
    best rather re over via by thanks yet now unless which only already all otherwise slot actually sorry wait um uh
    morning afternoon evening 's are has have seems through free open
    available possible doable feasible convenient alright easier except post window between during early late starting
    every each most daily right correct yes yeah become go move slide start happen""".split()
) | {"\n"}
# What "at 3" does not come before.
COUNTED = frozenset(
    """% percent people person of per cents dollars bucks million billion thousand hundred k times different separate
    other more locations sites places points miles years months weeks days hours minutes seconds things options
    items""".split()
)
