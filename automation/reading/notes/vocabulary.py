"""The kinds of event that notes name, and the words that name nothing."""

import re
from functools import lru_cache

from automation.reading.grammar import occasions
from automation.reading.patterns import any_of

BLANK = "\0"  # stands for each character of a time or a detail that has been read

_SOCIAL = f"{occasions.MORNING}, {occasions.EVENING}, {occasions.SHOWS}, {occasions.OUTINGS}, quiz, reception"
_ONLY_MARKS_A_DAY = "birthday, b-?day, anniversary, pay ?day, \\w+'s \\d+(?:st|nd|rd|th)"
_ALL_DAY = f"""{_ONLY_MARKS_A_DAY}, off-?site, retreat, summit, festival, trip, vacation, vacay, holidays?, pto, ooo,
    out of (?:the )?(?:office|town), days? off, (?:annual|parental|on) leave, (?<!video )conference(?! call| room),
    convention, expo, hackathon, camping, cruise, honeymoon, (?:spring|winter) break, jury duty, moving day,
    christmas, thanksgiving"""
_OTHER = """meet, meet-?up, (?:a|the|our|my|phone|video|\\w+) call, call with, catch[- ]?up, chat with, seeing, visit,
    visiting, session, class, lessons?, lecture, seminar, webinar, rehearsal, practice, game, match, wedding, funeral,
    ceremony, graduation, retro, retrospective, all[- ]hands, town hall, walk-?through, follow[- ]up, check[- ]in,
    presentation, (?<=a )talk, ^talk$, pitch, tour, viewing,
    therapy, therapist, massage, optician, orthodontist, consultation, tennis, golf, soccer, football, squash, picnic,
    playdate, huddle, debrief, tea, committee, get[- ]together, reconvene, circle back, post-?mortem, zoom, launch,
    regroup, touch base, coming over, comes over, pick(?:ing)? up, pick-?up, open house, shower, keynote"""

DAYTIME, TRAVEL = any_of(occasions.DAYTIME), any_of(f"{occasions.TRAVEL}, bus")
ALL_DAY, ONLY_MARKS_A_DAY = any_of(_ALL_DAY), any_of(_ONLY_MARKS_A_DAY)
LASTS_AN_HOUR = any_of(f"{occasions.EXERCISE}, run, ride, walk, show, date, breakfast, brunch, lunch")
OCCASION = any_of(", ".join((_SOCIAL, _ALL_DAY, occasions.DAYTIME, occasions.TRAVEL, occasions.EXERCISE, _OTHER)))
BRIEF = any_of(
    f"{_SOCIAL}, lunch, coffee, call, meet(?:ing)?, appointment, dentist, cake, gift, present, card, plan\\w*"
)
SAYS_ALL_DAY = any_of("all[- ]day, all week, (?:whole|entire|full) (?:day|week)")
DAY_UNKNOWN = any_of(
    "(?:which|what) day, some ?day, some ?time, one of these days, at some point, tbd, tbc, date to be"
)
PROPOSES = any_of(
    "(?:are|is) (?:you|we|everyone), (?:can|could|shall|should|do) (?:we|you), (?:how|what) about, want to"
)

_CHORES = """send, e-?mail, text, pay, buy, order, submit, finish, file, renew, write, draft, print, water, clean, fix,
    update, return, cancel, book(?! club| a table| launch| signing), ask, tell, post, ship, publish, upload, read,
    check(?![- ](?:in|up)), take out, take (?:my |the )?(?:pills?|meds|vitamins|medicine), leave(?! for), put, feed,
    charge, prepare, prep for, bring, get(?! together| coffee| lunch| dinner| drinks), confirm, reply, respond,
    complete, sign up, give, register, rsvp, remind, find, look, share, circulate, merge, turn, defrost, pack, wash,
    set the, preheat, bake, research"""
CHORE = any_of(_CHORES)
CHORE_WITHOUT_AN_HOUR = any_of(
    f"{_CHORES}, call(?! with), ring, phone, review, follow up, pick up, drop off, plan, organi[sz]e"
)

# Words that name nothing: a clause made of them and a time speaks of the plan before it.
EMPTY_WORDS = frozenset(
    """a about actually after again ah all alright also am an and any anyway are around as at back be been before begin
    begins better both but by can can't cool could day did do does doing done down either else even exactly fine for
    from get go going gonna good got great guess guys had has have he he's her here hey him his how i i'd i'll i'm i've
    if in instead is it it'll it's its just kind let let's lets like make maybe me mean might my need new no not now of
    off oh ok okay on one or our out over perfect please plus pretty probably put rather really right said same say says
    see settled shall sharp she she's should
    since so some sometime sorry sort sounds start starting starts still suit suits
    sure than thank thanks that that'll that's the their them then there there's these they they're thing think this
    those though time to too try until up us wait want was we we'd we'll we're we've well what when which who will with
    work works would yeah yep yes yet you you're your everyone everybody anyone agreed confirmed deal lock booked
    scheduled planned set ish next week approximately he'd she'd he'll she'll they'll they'd come comes true totally
    definitely free""".split()
)
_WORD = re.compile(r"\w[\w':]*\w|\w")
_GENERIC = frozenset("appointment appt meeting mtg meet session event".split())


def names_an_occasion(words: str) -> bool:
    return bool(OCCASION.search(words))


def is_an_outing(title: str) -> bool:
    return (usual := occasions.usual_hour(title)) is not None and usual.hour > 12


def content_words(words: str) -> list[str]:
    found = _WORD.findall(
        words.lower().replace("one on one", "1:1").replace("one-on-one", "1:1").replace("day off", "leave")
    )
    return [word.removesuffix("'s") for word in found if word not in EMPTY_WORDS and word != "s"]


def name_the_same(title: str, other: str) -> bool:
    """ "Dentist" and "the dentist appointment" do; "call with Ann" and "call with Bob" do not."""
    one, two = _keywords(title), _keywords(other)
    if one - _GENERIC and two - _GENERIC:
        one, two = one - _GENERIC, two - _GENERIC
    return bool(one and two) and (one <= two or two <= one)


@lru_cache(maxsize=256)
def _keywords(title: str) -> frozenset[str]:
    return frozenset(content_words(title))
