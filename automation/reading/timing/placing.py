"""Within one message, "the 6th" takes the month and "Friday" the week that was named nearby."""

from datetime import date, timedelta

from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm
from automation.reading.timing import cues
from automation.reading.timing.said import Role, Said, in_role

NEARBY = 2  # sentences
WEEK = timedelta(7)
FAR = timedelta(weeks=5)  # a day further off sets no week for a new request
WHICH_WEEK = "it does not say which week"


def with_days_placed(said: list[Said]) -> list[Said]:
    placed: list[Said] = []
    for index, each in enumerate(said):
        placed.append(_in_named_week(_in_named_month(each, placed), placed, said[index + 1 :]))
    return placed


def weekdays_among(days: tuple[date, ...], named: tuple[date, ...]) -> tuple[date, ...]:
    """The dates in `named` that fall on the weekdays of `days`. A working week takes in its weekend."""
    if len(named) > 1 and named[-1].weekday() == 4:
        named = (*named, named[-1] + timedelta(1), named[-1] + timedelta(2))
    weekdays = {day.weekday() for day in days}
    return tuple(day for day in named if day.weekday() in weekdays)


def same_day_near(said: Said, named: Said) -> date | None:
    """The date close to `named` that "the 6th" may mean, where that is later than the next 6th."""
    if not (said.mention.lacks_month and said.days and named.days) or named.mention.lacks_month:
        return None
    near = dates_between(named.days[0] - WEEK, named.days[-1] + WEEK)
    day = next((day for day in near if day.day == said.days[0].day), None)
    return day if day and day > said.days[0] else None


def _in_named_month(said: Said, earlier: list[Said]) -> Said:
    """ "I'm in town April 5-7. How about the 6th?" means April's."""
    for other in reversed(earlier):
        if other.role is Role.UNRELATED and other.days[1:] and (day := same_day_near(said, other)) in other.days:
            return said.between(said.days[0], day, "it does not say which month")
        if other.role not in (Role.UNRELATED, Role.DEADLINE) and (day := same_day_near(said, other)):
            if other.role not in (Role.UNMARKED, Role.RULED_OUT) or abs(day - other.days[-1]) <= timedelta(1):
                return said.with_(days=(day,), lacks_month=False)
            return said.between(said.days[0], day, "it does not say which month")
    return said


def _in_named_week(said: Said, earlier: list[Said], later: list[Said]) -> Said:
    """In "next week, but not Friday" the Friday is next week's."""
    if said.form is not DayForm.WEEKDAY or said.role is Role.MOVED_FROM:
        return said
    wanted_later = in_role(later, Role.PROPOSED) if said.role is Role.RULED_OUT else []
    for other in (*reversed(earlier), *wanted_later):
        if _frames(other, said) and (days := weekdays_among(said.days, other.days)):
            return _framed(said, days, other)
    if said.clause.is_bare and earlier and _opens_the_week(earlier[-1], said):
        return said.with_(days=tuple(day + WEEK for day in said.days))
    stands_alone = said.role is Role.PROPOSED and not cues.OF_ANOTHER_WEEK(said.clause.text)
    return _after_absence(said, earlier) if stands_alone else said


def _framed(said: Said, days: tuple[date, ...], frame: Said) -> Said:
    """A week or a stay settles which Friday is meant. A lone date that is a Friday only raises the question."""
    is_faint = frame.form is DayForm.DATE and frame.role in (Role.UNMARKED, Role.LIKELY) and frame.place != said.place
    if is_faint and days != said.days and said.role is Role.PROPOSED:
        return said if days[0] > said.days[0] + FAR else said.between(said.days[0], days[0], WHICH_WEEK)
    return said.with_(days=days, form=DayForm.WEEKDAY if frame.form is DayForm.PERIOD else DayForm.RELATIVE)


def _frames(other: Said, said: Said) -> bool:
    if (other.role, said.role) == (Role.PROPOSED, Role.RULED_OUT) and len(other.days) > 2:
        return other.form is not DayForm.RECURRING
    if other.shares_list(said) or other.form not in (DayForm.PERIOD, DayForm.DATE, DayForm.RELATIVE):
        return False
    if other.role is Role.PROPOSED:
        return other.form is DayForm.PERIOD or said.role is not Role.RULED_OUT
    if other.role is Role.RULED_OUT:
        return (said.role, said.place, other.form) == (Role.RULED_OUT, other.place, DayForm.PERIOD)
    if other.form is DayForm.RELATIVE or len(other.days) > (10 if other.role is Role.PRESENT else 5):
        return False
    is_near = abs(said.place - other.place) <= NEARBY or (other.sentence.endswith(":") and said.clause.is_bare)
    return other.role in (Role.LIKELY, Role.PRESENT) or (is_near and other.role in (Role.UNMARKED, Role.PLANNED))


def _opens_the_week(previous: Said, said: Said) -> bool:
    """A list that is written on Tuesday and runs from Monday to Wednesday is next week's throughout."""
    is_item = previous.form is DayForm.WEEKDAY and previous.place != said.place and bool(previous.days)
    return is_item and previous.days[0].weekday() < said.days[0].weekday() and previous.days[0] > said.days[0]


def _after_absence(said: Said, earlier: list[Said]) -> Said:
    """ "I'm back on the 9th. Thursday?" means the one after. Other absences leave two Thursdays."""
    day = said.days[0]
    for other in (other for other in earlier if other.days and other.form is not DayForm.WEEKDAY):
        if day < other.days[0] and _comes_first(other, said):
            ahead = WEEK * -((day - other.days[0]) // WEEK)
            if other.role is not Role.UNMARKED and not cues.OF_THE_WRITER(other.clause.lead):
                return said.between(day, day + ahead, WHICH_WEEK)
            return said.with_(days=tuple(each + ahead for each in said.days), form=DayForm.RELATIVE)
        if other.role is Role.RULED_OUT and other.place < said.place and (rival := _rival_weekday(other, day)):
            return said.between(day, rival, WHICH_WEEK)
    return said


def _comes_first(other: Said, said: Said) -> bool:
    if other.role is Role.RULED_OUT:
        return bool(cues.UP_TO(other.clause.lead))
    return other.role is Role.NOT_BEFORE or (other.role is Role.UNMARKED and bool(cues.LEAVES_US(said.clause.lead)))


def _rival_weekday(refused: Said, day: date) -> date | None:
    """That of next week after "I'm swamped this week", and that of the 16th's week after "I can't do the 16th"."""
    if refused.form is DayForm.PERIOD:
        return day + WEEK if day in refused.days and "you" not in refused.clause.lead else None
    beside = refused.days[0] + timedelta(day.weekday() - refused.days[0].weekday())
    return beside if beside > day and cues.DECLINES(refused.clause.text) else None
