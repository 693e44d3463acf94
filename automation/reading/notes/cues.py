"""The words that show what a clause is doing."""

import re
from functools import lru_cache


def any_of(phrases: str) -> re.Pattern[str]:
    """From patterns parted by commas. Each matches whole words, in any case."""
    choices = "|".join(" ".join(phrase.split()) for phrase in phrases.split(","))
    return re.compile(rf"(?<![\w'-])(?:{choices})(?![\w-])", re.I)


_SOCIAL = """dinner, supper, drinks?, beers?, pints?, cocktails?, happy hour, party, movies?, film, cinema, concert,
    gig, theat(?:er|re), opera, ballet, musical, comedy, pub, karaoke, trivia, quiz, poker, book club, gala, reception,
    barbecue, bbq, potluck, bowling, housewarming, recital, choir, pizza, sushi, table for, \\w+ night(?<!last night),
    breakfast, brunch, stand-?up, school run, drop-?off"""
_ONLY_MARKS_A_DAY = "birthday, b-?day, anniversary, pay ?day"
_ALL_DAY = f"""{_ONLY_MARKS_A_DAY}, off-?site, retreat, summit, festival, trip, vacation, vacay, holidays?, pto, ooo,
    out of (?:the )?(?:office|town), days? off, (?:annual|parental|on) leave, (?<!video )conference(?! call| room),
    convention, expo, hackathon, camping, cruise, honeymoon, (?:spring|winter) break, jury duty, moving day,
    christmas, thanksgiving"""
_DAYTIME = """meeting, mtg, appointment, appt, dentist, dental, doctor, dr, gp, vet, physio, check-?up, clinic, surgery,
    blood \\w+, inspection, interview, review, sync, coffee, lunch, kick-?off, workshop, training, exam, plumber,
    electrician, contractor, movers, mechanic, oil change, delivery, hearing, court, haircut, conference, 1:1,
    one[- ]on[- ]one, demo, briefing"""
_TRAVEL = "flight, fly, flying, flies, plane, train, ferry, taxi, cab, shuttle, airport, lands?, landing"
_EXERCISE = "gym, jog, swim, swimming, yoga, pilates, workout, spin, hike, crossfit"
_OTHER = """meet, meet-?up, (?:a|the|our|my|phone|video|\\w+) call, call with, catch[- ]?up, chat with, seeing, visit,
    visiting, session, class, lessons?, lecture, seminar, webinar, rehearsal, practice, game, match, wedding, funeral,
    ceremony, graduation, retro, retrospective, all[- ]hands, town hall, walk-?through, follow[- ]up, check[- ]in,
    presentation, (?<=a )talk, ^talk$, pitch, tour, viewing,
    therapy, therapist, massage, optician, orthodontist, consultation, tennis, golf, soccer, football, squash, picnic,
    playdate, huddle, debrief, tea, committee, get[- ]together, reconvene, circle back, post-?mortem, zoom, launch,
    regroup, touch base, coming over, comes over, pick(?:ing)? up, pick-?up, open house, shower, keynote"""

DAYTIME, ALL_DAY, ONLY_MARKS_A_DAY = any_of(f"{_DAYTIME}, service"), any_of(_ALL_DAY), any_of(_ONLY_MARKS_A_DAY)
MEAL_AT_NIGHT = any_of("dinner, supper, drinks, tonight, evening, night")
LATE_EVENING = any_of("dinner, drinks?, beers?, movies?, concert, gig, bar, pub, karaoke, night, tonight, evening")
TRAVEL, EXERCISE = any_of(f"{_TRAVEL}, bus, shift"), any_of(f"{_EXERCISE}, run, ride, walk")
LASTS_AN_HOUR = any_of(f"{_EXERCISE}, run, ride, walk, show, date, breakfast, brunch, lunch")
OCCASION = any_of(", ".join((_SOCIAL, _ALL_DAY, _DAYTIME, _TRAVEL, _EXERCISE, _OTHER)))
BRIEF = any_of(
    f"{_SOCIAL}, lunch, coffee, call, meet(?:ing)?, appointment, dentist, cake, gift, present, card, plan\\w*"
)
SAYS_ALL_DAY = any_of("all[- ]day, all week, (?:whole|entire|full) (?:day|week)")
NAMES_ITS_DAYS = re.compile(r"\w ?[-–] ?\w| (?:to|through|thru|until|till) ")  # "March 22-24", unlike "next week"
COUNTS_FROM_NOW = re.compile(r"\bin (?:[\w-]+ ){1,3}(?:minutes?|mins?|hours?)\b", re.I)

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
    ratio, score, ^say (?:the|a|you), call (?:me|us), they meet, sales?(?= run| is| from), cron,
    (?:job|backup|script|build)s? runs?, resets?"""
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
ONLY_A_WISH = any_of(
    """should, maybe, perhaps, might, could, would(?! be), (?:i|we)'d (?:love|like), hop(?:e|ing|efully), wish, be nice,
    some ?time(?! on| \\w+day| tomorrow), some ?day, at some point, one of these days, try to, ought, at some stage,
    needs? to (?:schedule|set up|arrange|find), wanna, thinking (?:of|about), or something"""
)
SETTLED = any_of("agreed, decided, arranged, booked, confirmed")
THIS_MEETING = any_of("(?:this|today's|last|previous|each|every) (?:meeting|session|presentation|call)")
AGREES_TO_MEET = any_of("see you, (?:we're|we are) (?:on|set) for, let's (?:talk|speak), to (?:go over|discuss)")
PROPOSES = any_of(
    "(?:are|is) (?:you|we|everyone), (?:can|could|shall|should|do) (?:we|you), (?:how|what) about, want to"
)
ASSENT = any_of(
    """yes, yeah, yep, yup, (?<!not )sure, ok, okay, alright, all right, fine, good, great, perfect, works, deal, done,
    agreed, absolutely, definitely, of course, love to, see you, let's do, i'll (?:be there|send|book|put), i'm in,
    count me in, why not, i can(?!'), cool, booked, confirmed, no problem, can't wait"""
)
# An answer that is no yes. It counts only after a proposal.
PUT_OFF = any_of(
    """^\\W*(?:no|nope|nah)(?! problem| worries), can't(?! wait), cannot, afraid, rather not, (?:let me|to|i'll) check,
    get back to you, let you know, not sure, don't (?:know|think), we'll see, maybe, another time, rain ?check, pass,
    doubt, no way, (?:i'm|i am) (?:on|at|off|in(?= \\w)), i wish, (?:but|sorry\\W*) i(?: have|'ve got)"""
)
CANCELLED = any_of(
    """(?<!the )cancell?ed, cancell?ing, cancel, called off, call(?:ing)? (?:it|that) off, (?:is|are|\\w+'s) off,
    scrapped, scrap, scratch,
    (?:not|isn't|aren't|no longer|won't be) (?:happening|going|meeting|doing|having|coming|on|needed), never ?mind,
    forget (?:it|that|about), (?<!don't )forget the, fell through, skip, skipping,
    (?:was|were) (?:going|supposed|meant) to, there(?:'s| is| will be) no,
    (?:won't be|(?:don't|won't) have) (?:an?|any|the), ^no(?= [a-z]), (?:no|not an?)(?= (?:OCCASION)\\b), declined,
    never agreed, on hold, (?:ignore|strike|delete|drop|discard) (?:it|that|this)(?=\\W*$),
    won't happen""".replace("OCCASION", OCCASION.pattern)
)
STILL_ON = any_of(
    """(?:not|\\w+n't|never)(?: been| be)? (?:cancell?ed|cancel|called off|off|moved|skip), still on, unless, in case,
    no (?:problem|worries|need|rush)"""
)
MOVED = any_of(
    """(?<!the )(?:moved|pushed|rescheduled|postponed|bumped|shifted|changed|switched)(?: back)?, postpon(?:e|ing),
    reschedul(?:e|ing), (?:mov|chang)(?:e|ing)(?= (?:it|that|the|my|our|this|\\w+'s|to\\b|from|$)),
    (?:push|bump|shift|switch)(?:ing)?(?= (?:it|that|the|my|our|this|back|\\w+'s)), delayed(?= (?:by )?\\0),
    running(?= \\0+(?: late|\\W*$))"""
)
REFUSED = any_of(
    """(?:doesn't|does not|won't|don't|isn't going to) (?:work|suit),
    (?:can't|cannot|can not|won't be able to|won't) (?:do|make|come|go|meet|attend|join), no good, not good,
    ^not(?= \\0+\\W*$), (?:i|we) (?:can't|cannot)(?=\\W*$), (?:is|'s) a (?:\\w+ )?holiday,
    (?:i'm|i am|we're) (?:busy|out|away|booked|travell?ing), (?:is|'s) (?:bad|out|tough|packed|full)"""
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


def change_in(words: str) -> re.Pattern[str] | None:
    """REFUSED, MOVED or CANCELLED, where the words say so."""
    change = next((pattern for pattern in (REFUSED, MOVED, CANCELLED) if pattern.search(words)), None)
    return None if change and STILL_ON.search(words) else change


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
