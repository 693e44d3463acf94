"""What the name of an event says about its hour: "breakfast at 6" is 06:00, and "beers at 8" is 20:00."""

from datetime import time

from automation.reading.patterns import any_of

MORNING = "breakfasts?, brunch, stand-?up(?! comedy), drop-?off, school run, blood (?:test|draw|work)"
EVENING = "dinners?, supper, drinks?, beers?, pints?, cocktails?, pub, happy hour, (?!last)\\w+ night"
SHOWS = "concert, movies?, gig, karaoke, film, cinema"
OUTINGS = """party, theat(?:er|re), opera, ballet, musical, comedy, trivia, poker, book club, gala, barbecue, bbq,
    potluck, bowling, housewarming, recital, choir, pizza, sushi, table for"""
DAYTIME = """meeting, mtg, appointment, appt, dentist, dental, doctor, dr, gp, vet, physio, check-?up, clinic, surgery,
    inspection, interview, review, sync, coffee, lunch, kick-?off, workshop, training, exam, plumber, electrician,
    contractor, movers, mechanic, oil change, delivery, hearing, court, haircut, conference, 1:1, one[- ]on[- ]one,
    demo, briefing"""
TRAVEL = "flight, fly, flying, flies, plane, train, ferry, taxi, cab, shuttle, airport, lands?, landing"
EXERCISE = "gym, jog, swim, swimming, yoga, pilates, workout, spin, hike, crossfit"

_FIXED = {
    any_of(f"{MORNING}, drop off, wake, alarm, sunrise, before (?:work|school)"): time(8),
    any_of(f"{EVENING}, wine, (?:the|a) bar, nightly, after work"): time(19),
}
_LEISURE = {any_of(SHOWS): time(19), any_of(OUTINGS): time(16)}  # a party at 9 is at night, and one at 11 by day
_BY_DAY = any_of(f"{DAYTIME}, service")
# The morning hours, from and until, at which such an event is as likely to be twelve hours later.
_OPEN_HOURS = {
    any_of("coffee"): (time(), time()),
    any_of(f"{TRAVEL}, bus, shift"): (time(5), time(12)),
    any_of(f"{EXERCISE}, run, ride, walk"): (time(5), time(8, 15)),
}
_OPEN_FOR_THE_REST = (time(7), time(8, 15))


def usual_hour(event: str) -> time | None:
    """The hour that a bare number lies near. The first word that tells decides, but a party meeting is a meeting."""
    kinds = _FIXED if _BY_DAY.search(event) else _FIXED | _LEISURE
    cues = [(found.start(), hour) for words, hour in kinds.items() if (found := words.search(event))]
    return min(cues)[1] if cues else None


def suits_either_half(hour: time, event: str) -> bool:
    """A bare hour suits the morning as well as the evening: a call at 8, a flight at 6."""
    if _BY_DAY.search(event) and hour.hour % 12 >= 8:
        return False
    opens, closes = next((hours for words, hours in _OPEN_HOURS.items() if words.search(event)), _OPEN_FOR_THE_REST)
    return not usual_hour(event) and opens <= hour.replace(hour=hour.hour % 12) < closes


def may_be_late(event: str) -> bool:
    """Nothing ties it to the morning or to the working day."""
    return usual.hour > 12 if (usual := usual_hour(event)) else not _BY_DAY.search(event)
