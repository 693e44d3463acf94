"""From what was said of a time to a start and an end, or to the reason why there is none."""

from datetime import UTC, datetime, time, timedelta

from automation.domain.spans import Span
from automation.reading.grammar import Hours, Shape
from automation.reading.notes import cues
from automation.reading.notes.when import HALF_DAY, When, in_half, length_between

DAY = timedelta(days=1)


class OpenTimeError(Exception):
    """Why no start can be given."""


def span_of(when: When, about: str, after: datetime, usual_length: timedelta) -> Span:
    """`about` are the words around the time. It is not before `after`, which is on the owner's clock."""
    if when.doubt:
        raise OpenTimeError(when.doubt)
    if not when.hours:
        raise OpenTimeError("no hour is named")
    if len(when.days) != 1:
        raise OpenTimeError("no single day is named" if when.days else "no day is named")
    hours = when.hours
    if hours.half_guessed:
        hours = in_half(hours, pm=_is_pm(hours, when, about, after))
    start = _past_midnight(datetime.combine(when.days[0], hours.start, when.zone or after.tzinfo), about.lower())
    if start.astimezone(UTC).astimezone(start.tzinfo).time() != start.time():
        raise OpenTimeError("the clocks skip that hour")
    until = length_between(hours.start, when.end)
    stated = length_between(hours.start, hours.end) or (until and until % HALF_DAY) or when.length
    return Span.lasting(start, stated or usual_length)


def _past_midnight(start: datetime, about: str) -> datetime:
    """ "Tonight at 1" and "Friday at midnight" fall on the next date."""
    if "tonight" in about and start.hour % 12 < 4:
        return start.replace(hour=start.hour % 12) + DAY
    return start + DAY if "midnight" in about and start.time() == time() else start


def _is_pm(hours: Hours, when: When, about: str, after: datetime) -> bool:
    """From what the event is. Without a hint, only office hours are taken for granted."""
    hour = hours.start.hour % 12
    if when.roughly and when.roughly.shape is Shape.PART_OF_DAY:
        return when.roughly.start.hour >= 12 or hour == 0
    if hour < 4:
        return True
    is_office_hour = hour > 7 and bool(cues.DAYTIME.search(about))
    if is_office_hour and not cues.MEAL_AT_NIGHT.search(about):
        return False
    if cues.MORNING.search(about) and (hour > 5 or not cues.DAYTIME.search(about)):
        return False
    if cues.EVENING.search(about) and (hour < 10 or cues.LATE_EVENING.search(about)):
        return True
    morning = datetime.combine(when.days[0], in_half(hours, pm=False).start, after.tzinfo)
    if morning <= after < morning + HALF_DAY:
        return True
    if _may_be_either(hours, about):
        raise OpenTimeError(f"{hour}:{hours.start.minute:02} may be in the morning or in the evening")
    return hour < 7


def _may_be_either(hours: Hours, about: str) -> bool:
    hour = hours.start.hour % 12
    if hours.end and hour + length_between(hours.start, hours.end).seconds / 3600 > 12 and hour > 6:
        return False  # "8-4" is a day's work
    if cues.TRAVEL.search(about) or (hour in (5, 6) and cues.EXERCISE.search(about)):
        return True
    return hour == 7 or (hour == 8 and not hours.start.minute)
