"""From the way that days were written to the dates that they mean."""

from calendar import day_name, month_name
from contextlib import suppress
from dataclasses import replace
from datetime import date, datetime, timedelta

from dateutil.rrule import MONTHLY, rrule, weekday

from automation.domain.request import DoubtKind
from automation.domain.spans import dates_between
from automation.reading.grammar.mentions import DayForm, TimeProblem
from automation.reading.grammar.parts import Period, WrittenDate, WrittenDays

LOOKS_BACK = timedelta(90)  # a date without a year may be so far past
NEAR = timedelta(60)
LONGEST_RANGE = timedelta(366)

Dates = tuple[date, ...]


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())


def possible_dates(written: WrittenDate, today: date) -> list[date]:
    """The likeliest first. Empty where there is no such date."""
    if written.year:
        months = [(written.year, written.month or today.month)]
    elif written.month:
        since = today - LOOKS_BACK
        months = [(since.year + ((written.month, written.day) < (since.month, since.day)), written.month)]
    else:
        opening = today.year * 12 + today.month - 1 + (written.day < today.day)
        months = [(n // 12, n % 12 + 1) for n in (opening, opening + 1)]
    dates = []
    for year, month in months:
        with suppress(ValueError):
            dates += [date(year, month, written.day)] if 1900 < year < 9000 else []
    return dates


def form_of(days: WrittenDays) -> DayForm:
    if days.until or (days.period and not (days.weekdays or days.written or days.counted)):
        return DayForm.PERIOD
    if days.written and days.written.month:
        return DayForm.DATE
    if days.written or days.counted or days.period or days.which not in ("", "every"):
        return DayForm.RELATIVE
    return DayForm.RECURRING if days.which else DayForm.WEEKDAY


class DateReader:
    def __init__(self, today: date, usually_day_first: bool = False) -> None:
        self.today = today
        self.usually_day_first = usually_day_first

    @classmethod
    def at(cls, now: datetime) -> "DateReader":
        in_americas = timedelta(hours=-10) <= (now.utcoffset() or timedelta()) <= timedelta(hours=-4)
        return cls(now.date(), usually_day_first=not in_americas)

    def read(self, days: WrittenDays) -> Dates | TimeProblem:
        if days.until:
            return self._range(replace(days, until=None), days.until)
        if days.written:
            return self._written(days, days.written)
        if days.counted:
            return self._checked(days.counted, days.weekdays)
        if days.period:
            return _within(days.period, days.weekdays)
        return self._weekdays(days)

    def _range(self, opening: WrittenDays, closing: WrittenDays) -> Dates | TimeProblem:
        first = self.read(opening)
        if isinstance(first, TimeProblem):
            return first
        names_no_month = form_of(closing) is DayForm.WEEKDAY or (closing.written and not closing.written.month)
        last = (DateReader(first[0]) if names_no_month else self).read(closing)
        if isinstance(last, TimeProblem):
            return last
        if not timedelta() <= last[-1] - first[0] <= LONGEST_RANGE:
            return TimeProblem(DoubtKind.NOT_UNDERSTOOD, "the days do not form a range")
        return tuple(dates_between(first[0], last[-1]))

    def _weekdays(self, days: WrittenDays) -> Dates:
        opening = days.weekdays[0]
        if days.nth_of_month:
            monthly = rrule(MONTHLY, self.today + timedelta(1), byweekday=weekday(opening, days.nth_of_month))
            return (monthly[0].date(),)
        ahead = (opening - self.today.weekday()) % 7
        if days.which == "next":
            first = monday_of(self.today) + timedelta(7 + opening)
        elif days.which == "last":
            first = self.today + timedelta(ahead - 7)
        else:
            first = self.today + timedelta(ahead if days.which == "this" or len(days.weekdays) > 1 else ahead or 7)
        return tuple(first + timedelta((day - opening) % 7, weeks=days.weeks_on) for day in days.weekdays)

    def _written(self, days: WrittenDays, written: WrittenDate) -> Dates | TimeProblem:
        dates = possible_dates(written, days.period.first if days.period and not written.month else self.today)
        if written.either_order:
            dates += possible_dates(WrittenDate(written.month or 0, written.day, written.year), self.today)
        if not dates:
            month = month_name[written.month] if written.month and written.month <= 12 else "the month"
            return TimeProblem(DoubtKind.NO_SUCH_DATE, f"{month} has no day {written.day}")
        if days.counted in dates:
            return self._checked(days.counted or dates[0], days.weekdays)
        fitting = [day for day in dates if day.weekday() in days.weekdays and abs(day - self.today) <= NEAR]
        if written.either_order and len(fitting) != 1:
            dates = self._likely_order(dates)
            if len(dates) > 1:
                return TimeProblem(DoubtKind.WHICH_DAY, "day and month could be either way round", tuple(sorted(dates)))
        day = (fitting if len(fitting) == 1 else dates)[0]
        if days.counted:
            reason = f"the words mean {_spoken(days.counted)} and the date is {_spoken(day)}"
            return TimeProblem(DoubtKind.WHICH_DAY, reason, tuple(sorted((days.counted, day))))
        return self._checked(day, days.weekdays)

    def _likely_order(self, dates: list[date]) -> list[date]:
        """Of the month-first and the day-first reading, the one that is meant, or both."""
        if len(dates) < 2:
            return dates
        usual, other = reversed(dates) if self.usually_day_first else dates
        usual_in, other_in = (abs(day - self.today) * (1 if day >= self.today else 4) for day in (usual, other))
        if usual_in < other_in and (usual_in <= NEAR or other_in > 2 * NEAR):
            return [usual]
        return [other] if other >= self.today and other_in <= NEAR / 2 and abs(usual - self.today) > NEAR else dates

    def _checked(self, day: date, weekdays: tuple[int, ...]) -> Dates | TimeProblem:
        if not weekdays or day.weekday() in weekdays:
            return (day,)
        named = day + timedelta((weekdays[0] - day.weekday() + 3) % 7 - 3)
        named += timedelta(7 if named < self.today <= day else 0)
        reason = f"{_spoken(day)} is a {day_name[day.weekday()]}"
        return TimeProblem(DoubtKind.WEEKDAY_AGAINST_DATE, reason, tuple(sorted((day, named))))


def _within(period: Period, weekdays: tuple[int, ...]) -> Dates:
    days = dates_between(period.first, period.last)
    chosen = [day for day in days if day.weekday() in (weekdays or period.weekdays)]
    return tuple(chosen or [monday_of(period.first) + timedelta(day) for day in weekdays] or days)


def _spoken(day: date) -> str:
    return f"{month_name[day.month]} {day.day}"
