"""The words that show what a clause is doing."""

import re
from functools import lru_cache


def any_of(phrases: str) -> re.Pattern[str]:
    """From patterns parted by commas. Each matches whole words, in any case."""
    choices = "|".join(" ".join(phrase.split()) for phrase in phrases.split(","))
    return re.compile(rf"(?<![\w'-])(?:{choices})(?![\w-])", re.I)


_EVENING = """dinner, supper, drinks?, beers?, pints?, cocktails?, wine, happy hour, party, movies?, film, cinema,
    concert, gig, theat(?:er|re), opera, ballet, musical, comedy, show, night, tonight, evening, date, bar, pub,
    karaoke, trivia, quiz, poker, book club, gala, reception, barbecue, bbq, potluck, bowling, housewarming, after work,
    recital, choir, pizza, sushi, table for"""
_MORNING = "breakfast, brunch, morning, sunrise, stand-?up, school run, drop-?off, before work, before school"
_DAYTIME = """meeting, mtg, appointment, appt, dentist, dental, doctor, dr, gp, vet, physio, check-?up, clinic, surgery,
    blood, inspection, service, interview, review, sync, coffee, lunch, kick-?off, workshop, training, exam, plumber,
    electrician, contractor, movers, mechanic, oil change, delivery, hearing, court, haircut, conference, 1:1,
    one[- ]on[- ]one, demo, briefing"""
_TRAVEL = "flight, fly, flying, flies, plane, train, bus, ferry, taxi, cab, shuttle, airport, lands?, landing, shift"
_EXERCISE = "gym, run, jog, swim, swimming, yoga, pilates, workout, spin, hike, ride, walk, crossfit"
_OTHER = """meet, meet-?up, (?:a|the|our|my|phone|video|\\w+) call, call with, catch[- ]?up, chat with, seeing, visit,
    visiting, session, class, lessons?, lecture, seminar, webinar, rehearsal, practice, game, match, wedding, funeral,
    birthday, anniversary, ceremony, graduation, retro, retrospective, all[- ]hands, town hall, off-?site,
    walk-?through, follow[- ]up, check[- ]in, presentation, pitch, tour, viewing, trip, retreat, summit, festival,
    therapy, therapist, massage, optician, orthodontist, consultation, tennis, golf, soccer, football, squash, picnic,
    playdate, huddle, debrief, tea, committee, get[- ]together, reconvene, circle back, post-?mortem, zoom, launch,
    regroup, touch base, coming over, comes over, pick(?:ing)? up, pick-?up, open house, shower, keynote"""
_ONLY_HINTS = any_of(
    """morning, evening, night, tonight, date, show, run, walk, ride, bar, wine, service, shift, blood, bus"""
)

EVENING, MORNING, DAYTIME = any_of(_EVENING), any_of(_MORNING), any_of(_DAYTIME)
MEAL_AT_NIGHT = any_of("dinner, supper, drinks, tonight, evening, night")
LATE_EVENING = any_of("dinner, drinks?, beers?, movies?, concert, gig, bar, pub, karaoke, night, tonight, evening")
TRAVEL, EXERCISE = any_of(_TRAVEL), any_of(_EXERCISE)
LASTS_AN_HOUR = any_of(f"{_EVENING}, {_EXERCISE}, breakfast, brunch, lunch")
_OCCASION = any_of(", ".join((_EVENING, _MORNING, _DAYTIME, _TRAVEL, _EXERCISE, _OTHER)))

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
DEADLINE = any_of("due, deadline, expires?, no later than, cut-?off")
ONLY_A_FACT = any_of(
    """(?<!doors )opens?(?! house| mic| day), closes?, closed, closing time, (?:sale|offer|trial|voting) ends,
    hours are, be ready, usually, normally, typically, always, used to, rain, snow, forecast says, sunset, if, suppose,
    imagine, for example, let's say that,
    (?:i'm|i am|is|are|we're|he's|she's|they're|be) (?:free|available|busy|out|away|around), wake up, get up, go to bed,
    cron, (?:job|backup|script|build)s? runs?, resets?"""
)
PAST = any_of(
    """had(?! better), was(?! thinking| wondering| hoping| told| asked), were(?! thinking| hoping), went, met, saw, did,
    spoke, came, took, ate, ran, got back, left, gave, woke, flew, drove, sent, paid, ago, happened, ended, started,
    crashed, failed, called(?! to| about| and), talked, discussed, attended, missed, finished, visited, played, watched,
    arrived, dropped, picked, joined, presented, reviewed, shipped, launched, deployed, interviewed, walked, caught up,
    chatted, held"""
)
AHEAD = any_of(
    """will, \\w+'ll, going to, gonna, let's, could, should, can, is, are, it's, need to, have to, next, booked,
    set (?:for|up), agreed, scheduled, planned, arranged, follow[- ]up"""
)
CANCELLED = any_of(
    """(?<!the )cancell?ed, cancell?ing, cancel, called off, call(?:ing)? (?:it|that) off, (?:is|are|\\w+'s) off,
    scrapped, scrap, scratch,
    (?:not|isn't|aren't|no longer|won't be) (?:happening|going|meeting|doing|having|coming|on|needed), never ?mind,
    forget (?:it|that|about), (?<!don't )forget the, fell through, skip, skipping,
    (?:was|were) (?:going|supposed|meant) to, there(?:'s| is| will be) no, ^no(?= [a-z]), declined, on hold,
    ignore that, strike that, delete that, won't happen"""
)
STILL_ON = any_of(
    """(?:not|\\w+n't|never)(?: been| be)? (?:cancell?ed|cancel|called off|off|moved|skip), still on, unless, in case,
    no (?:problem|worries|need|rush)"""
)
MOVED = any_of(
    """(?<!the )(?:moved|pushed|rescheduled|postponed|bumped|shifted|changed|switched)(?: back)?, postpon(?:e|ing),
    reschedul(?:e|ing), (?:mov|chang)(?:e|ing)(?= (?:it|that|the|my|our|this|\\w+'s|to\\b|from|$)),
    (?:push|bump|shift|switch)(?:ing)?(?= (?:it|that|the|my|our|this|back|\\w+'s)),
    delayed(?= (?:by )?\\0), (?<=is )running(?= \\0+ late)"""
)
REFUSED = any_of(
    """(?:doesn't|does not|won't|don't|isn't going to) (?:work|suit),
    (?:can't|cannot|can not|won't be able to|won't) (?:do|make|come|go|meet|attend|join), no good, not good,
    (?:is|'s) a (?:\\w+ )?holiday, (?:i'm|i am|we're) (?:busy|out|away|booked|travell?ing),
    (?:is|'s) (?:bad|out|tough|packed|full)"""
)
DAY_UNKNOWN = any_of(
    """(?:which|what) day, some ?day, sometime, some time, one of these days, at some point, tbd, tbc, date to be"""
)

# Words that name nothing: a clause made of them and a time speaks of the plan before it.
EMPTY_WORDS = frozenset(
    """a about actually after again ah all alright also am an and any anyway are around as at back be been before begin
    begins better both but by can can't cool could day did do does doing done down either else even exactly fine for
    from get go going gonna good got great guess guys had has have he he's her here hey him his how i i'd i'll i'm i've
    if in instead is it it'll it's its just kind let let's lets like make maybe me mean might my need new no not now of
    off oh ok okay on one or our out over perfect please plus pretty probably put rather really right said same say says
    see settled shall sharp she she's should so some sometime sorry sort sounds start starting starts still suit suits
    sure than thanks that that'll that's the their them then there there's these they they're thing think this those
    though time to too try until up us wait want was we we'd we'll we're we've well what when which who will with work
    works would yeah yep yes yet you you're your everyone everybody anyone agreed confirmed deal lock booked scheduled
    planned set ish next week approximately""".split()
)
_WORD = re.compile(r"\w[\w':]*\w|\w")
_GENERIC = frozenset("appointment appt meeting mtg meet session event".split())


@lru_cache(maxsize=64)
def names_an_occasion(words: str) -> bool:
    return any(not _ONLY_HINTS.fullmatch(found[0]) for found in _OCCASION.finditer(words))


def change_in(words: str) -> re.Pattern[str] | None:
    """REFUSED, MOVED or CANCELLED, where the words say so."""
    change = next((pattern for pattern in (REFUSED, MOVED, CANCELLED) if pattern.search(words)), None)
    return None if change and STILL_ON.search(words) else change


def content_words(words: str) -> list[str]:
    found = _WORD.findall(words.lower().replace("one on one", "1:1").replace("one-on-one", "1:1"))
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
