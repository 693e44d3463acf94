"""Where a time must be asked about before anyone promises it."""

import re
from dataclasses import replace
from datetime import datetime, time, timedelta

from automation.domain.request import Doubt, DoubtKind, ZoneEvidence
from automation.reading.grammar import DayForm, Hours, Shape, Side
from automation.reading.timing import cues, message_cues, warning_cues
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.moves import moved_by
from automation.reading.timing.passage import Passage
from automation.reading.timing.placing import WEEK, WHICH_WEEK
from automation.reading.timing.proposals import from_its_start, proposals_of
from automation.reading.timing.said import Role, Said
from automation.reading.timing.sender_clock import SenderClock

SMALL_HOURS_END = time(2, 30)  # until then, "tomorrow" may be the day that has just begun
NIGHT_ENDS = time(5, 30)
HALF_DAY = timedelta(hours=12)
MONTHS_AHEAD = 3  # a month further off is more likely a past one

_MONTHS = "January February March April May June July August September October November December".split()
_MONTH_ALONE = re.compile(rf"(?<!\d )(?<!of )(?<!by )(?<!the )\b({'|'.join(_MONTHS)})\b(?! \d| I\b| we\b| [A-Z])")
_TOMORROW_ALONE = re.compile(r"(?!.*\b(?:mon|tue|wed|thu|fri|sat|sun)).*\b(?:tomm?or|tmr|tmw)")

Question = tuple[DoubtKind, str, list[Said]]  # with the reason, and what may be meant


def doubt_about(said: Said, passage: Passage, clock: SenderClock) -> Doubt | None:
    checks = (_as_written, _beyond_one_slot, _which_month, _which_day, _which_hour, _two_zones, _which_zone)
    question = next(filter(None, (check(said, passage, clock) for check in checks)), None)
    return _doubt(question, said.words, clock) if question else None


def doubts_about_wording(passage: Passage, clock: SenderClock) -> list[Doubt]:
    unplaced = [*passage.unread, *(said.words for said in passage.said if _is_left_over(said, passage))]
    doubts = [Doubt(DoubtKind.NOT_UNDERSTOOD, words, "a time could not be placed") for words in unplaced[:1]]
    if (shift := passage.shift) and shift.is_unclear and not passage.in_role(Role.PROPOSED):
        old = [from_its_start(said) for said in passage.in_role(Role.MOVED_FROM) if said.days and said.has_start]
        moved = [moved_by(said, by) for said in old[:1] for by in (-shift.by, shift.by) if by]
        doubts.append(
            _doubt((DoubtKind.NOT_UNDERSTOOD, "it is not clear where the meeting moves", moved), shift.words, clock)
        )
    return doubts


def _doubt(question: Question, words: str, clock: SenderClock) -> Doubt:
    kind, reason, readings = question
    return Doubt(
        kind, words, reason, tuple(one for said in readings for one in proposals_of(said, clock.zone_of(said)))
    )


def _as_written(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    if problem := said.mention.problem:
        return problem.kind, problem.reason, [said.with_(days=problem.days)]
    if said.days and said.days[-1] < passage.today and not passage.turn.is_phrase:
        return DoubtKind.NOT_UNDERSTOOD, "that day had passed when it was written", []
    if (
        said.form is DayForm.WEEKDAY
        and said.days
        and said.days[0] <= passage.today + WEEK
        and cues.OF_ANOTHER_WEEK(said.clause.text)
    ):
        return DoubtKind.NOT_UNDERSTOOD, WHICH_WEEK, []
    return None


def _beyond_one_slot(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    """What a plain yes would not answer."""
    if (
        said.hours
        and said.has_start
        and said.hours.start < NIGHT_ENDS
        and not (said.mention.zone or passage.turn.from_owner)
    ):
        return DoubtKind.NOT_UNDERSTOOD, "it starts in the night, which may be a slip", []
    if said.form is DayForm.RECURRING and said.has_start and not cues.GIVES_ROOM(said.clause.text):
        return DoubtKind.NOT_UNDERSTOOD, "it asks for a series", []
    if " and " in said.words and said.has_start and message_cues.SEVERAL_MEETINGS(passage.text):
        return DoubtKind.NOT_UNDERSTOOD, "it asks for several meetings", []
    if not said.hours and len(said.days) == 1 and cues.AFTER_SOMETHING(said.clause.text):
        return DoubtKind.NOT_UNDERSTOOD, "it follows something whose hour is not given", [said]
    return None


def _which_month(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    """ "April is better. The 6th?" names the month apart from the day."""
    if not (said.mention.lacks_month and len(said.days) == 1):
        return None
    day, named = said.days[0], set(_MONTH_ALONE.findall(passage.turn.text))
    ahead = (day + timedelta(days) for days in range(1, MONTHS_AHEAD * 31))
    rival = next((other for other in ahead if other.day == day.day and _MONTHS[other.month - 1] in named), None)
    return (DoubtKind.WHICH_DAY, "it does not say which month", [said.with_(days=(day, rival))]) if rival else None


def _which_day(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    """Where the words name one day and the moment of writing suggests another."""
    if len(said.days) != 1 or not said.hours or not said.has_start:
        return None
    sent, today, day = passage.turn.sent, passage.today, said.days[0]
    there = sent.astimezone(clock.zone_of(said))
    is_framed = any(other.form is DayForm.PERIOD and day in other.days for other in passage.in_role(Role.PROPOSED))
    if said.form is DayForm.WEEKDAY and day == today + WEEK and said.hours.start > there.time() and not is_framed:
        return DoubtKind.WHICH_DAY, "it was written on that weekday", [said.with_(days=(today, day))]
    if said.form is not DayForm.RELATIVE or day != today + timedelta(1) or not _TOMORROW_ALONE.match(said.own_words):
        return None
    if there.date() > today and said.mention.side is not Side.READER:
        return DoubtKind.WHICH_DAY, "it was tomorrow there already", [said.with_(days=(day, day + timedelta(1)))]
    if there.utcoffset() == sent.utcoffset() and sent.time() < SMALL_HOURS_END and not passage.turn.is_phrase:
        return DoubtKind.WHICH_DAY, "it was written just after midnight", [said.with_(days=(today, day))]
    return None


def _which_hour(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    """A bare 7 suits a morning no better than an evening, and "today at 8" may be written after 8."""
    hours = said.hours
    if not hours or not hours.half_guessed or hours.end or hours.start >= time(12) or len(said.days) != 1:
        return None
    start = datetime.combine(said.days[0], hours.start, clock.zone_of(said))
    is_early = meal_hours(said.sentence, passage.intent.occasion) or warning_cues.OF_AN_EARLY_START(passage.text)
    is_seven = hours.start.hour == 7 and not (is_early or _names_a_morning_hour(passage))
    is_seven &= not (said.mention.zone and hours.start.minute)  # whoever names a zone and no "pm" counts to 24
    has_passed = hours.start < time(10) and start + timedelta(hours=1) < passage.turn.sent < start + HALF_DAY
    if not (is_seven or has_passed):
        return None
    evening = said.with_(hours=Hours(Shape.EXACT, (start + HALF_DAY).time()))
    return DoubtKind.WHICH_HOUR, "it does not say morning or evening", [said, evening]


def _names_a_morning_hour(passage: Passage) -> bool:
    """ "7:30 or 11", and "our 9:00 to 7:30"."""
    return any(other.hours and other.has_start and 9 <= other.hours.start.hour < 12 for other in passage.said)


def _two_zones(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    """ "11am PT / 1pm ET" is not one moment."""
    echo = replace(said, mention=said.mention.echo) if said.mention.echo else None
    if not (said.days and said.hours and echo and echo.hours) or echo.shape is Shape.PART_OF_DAY:
        return None
    if echo.mention.side is Side.WRITER and not echo.mention.zone:
        return None
    there = datetime.combine(said.days[0], said.hours.start, clock.zone_of(said)).astimezone(clock.zone_of(echo))
    apart = datetime.combine(there.date(), echo.hours.start, there.tzinfo) - there
    if not apart % (HALF_DAY if echo.hours.half_guessed else 2 * HALF_DAY):
        return None
    other = (from_its_start(echo) if said.shape is Shape.EXACT else echo).with_(days=(there.date(),))
    return DoubtKind.ZONE_AGAINST_ZONE, "the two times are not the same moment", [said.with_(days=said.days[:1]), other]


def _which_zone(said: Said, passage: Passage, clock: SenderClock) -> Question | None:
    mention, first = said.mention, said.with_(days=said.days[:1])
    if not said.is_on_the_clock:
        return None
    if other := clock.other_meaning(said):
        return DoubtKind.ZONE_AGAINST_ZONE, "that short name has two meanings", [first.with_(zone=other), first]
    if mention.zone or mention.side is Side.READER:
        return None
    if mention.side is Side.WRITER and clock.evidence is ZoneEvidence.OWNER and not passage.turn.from_owner:
        return DoubtKind.NOT_UNDERSTOOD, "nothing says which zone the sender is in", [first]
    if clock.in_doubt and not mention.side:
        return (
            DoubtKind.WHICH_ZONE,
            "the sender seems to be in another zone and names none",
            [first, first.with_(side=Side.READER)],
        )
    return None


def _is_left_over(said: Said, passage: Passage) -> bool:
    """A time that no cue explains may be the answer: in the request, or beside a proposal that it could narrow."""
    proposed = passage.in_role(Role.PROPOSED)
    if not proposed:
        asks_to = said.role is Role.UNRELATED and said.days > (passage.today,) and cues.TURNS_TO_OFFER(said.clause.lead)
        is_unexplained = said.role in (Role.UNMARKED, Role.LIKELY) or (asks_to and said.has_start)
        return bool(is_unexplained and said.hours and said.clause.in_request)
    if said.role not in (Role.UNMARKED, Role.LIKELY, Role.PRESENT):
        return False
    loose = [other for other in proposed if not other.has_start and abs(other.place - said.place) <= 1]
    return any(_could_narrow(said, other) and not any(each.narrows(other) for each in proposed) for other in loose)


def _could_narrow(said: Said, loose: Said) -> bool:
    follows_in_request = said.clause.asks and said.place == loose.place and said.mention.start > loose.mention.start
    if said.has_start and follows_in_request:
        return True
    if not said.hours:
        return said.place >= loose.place and said.narrows(loose) and not cues.TOPIC(said.clause.own_lead)
    is_an_aside = said.role is Role.PRESENT or (
        said.shape is Shape.PART_OF_DAY and said.has_day and not said.clause.asks
    )
    return (
        loose.has_day and not loose.hours and not is_an_aside and (not said.days or set(loose.days) <= set(said.days))
    )
