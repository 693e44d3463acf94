"""Turn alternatives into mentions: dates for the days, and morning or evening for the hours."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time

from automation.domain.spans import FIRST_BARE_HOUR
from automation.reading.grammar.alternatives import Alternative
from automation.reading.grammar.dates import DateReader, form_of, monday_of
from automation.reading.grammar.mentions import DayForm, Hours, HoursShape, Mention, TimeProblem
from automation.reading.grammar.parts import WrittenClock, WrittenHours

MIDDAY = time(12, 45)  # so that a bare 7 is in the morning and 6:30 in the evening
DAY_OPENS, DAY_CLOSES, EVENING_CLOSES = time(8), time(17), time(21)
HALF_DAY = 12 * 60


def resolve(lists: list[list[Alternative]], now: datetime, usual: time | None) -> Iterator[Mention]:
    reader = DateReader.at(now)
    for alternatives in lists:
        previous = None
        for alternative in alternatives:
            mention = _mention(alternative, reader, usual)
            previous = _in_list_after(previous, mention) if previous else mention
            yield previous


def _mention(alternative: Alternative, reader: DateReader, usual: time | None) -> Mention:
    days = reader.read(alternative.days) if alternative.days else ()
    return Mention(
        alternative.start,
        alternative.end,
        days=() if isinstance(days, TimeProblem) else days,
        form=form_of(alternative.days) if alternative.days else DayForm.NONE,
        hours=hours_of(alternative.clocks, usual) if alternative.clocks else None,
        zone=alternative.zone.zone if alternative.zone else None,
        side=alternative.zone.side if alternative.zone else None,
        problem=days if isinstance(days, TimeProblem) else None,
        echo=_mention(alternative.echo, reader, usual) if alternative.echo else None,
    )


def _in_list_after(previous: Mention, mention: Mention) -> Mention:
    """The Friday of "next Thursday or Friday" is in the Thursday's week."""
    if mention.form is DayForm.WEEKDAY and len(previous.days) == 1 and previous.form is not DayForm.RECURRING:
        day = previous.days[0]
        if mention.days[0].weekday() >= day.weekday() + (previous.form is not DayForm.WEEKDAY):
            ahead = monday_of(day) - monday_of(mention.days[0])
            form = DayForm.WEEKDAY if previous.form is DayForm.WEEKDAY else DayForm.RELATIVE
            mention = replace(mention, days=tuple(each + ahead for each in mention.days), form=form)
    return replace(mention, joined=True)


def hours_of(clocks: WrittenHours, usual: time | None) -> Hours:
    """The one place that tells morning from evening: a bare hour lies near its part of the day, or `usual`."""
    part = clocks.part_of_day
    near = (_minutes(part[0]) + _minutes(part[1])) // 2 if part else _minutes(usual or MIDDAY)
    guessed = not part and not any(clock.settled for clock in (clocks.first, clocks.last) if clock)
    if clocks.first and clocks.last:
        start, end = _range(clocks.first, clocks.last, near)
        return Hours(clocks.shape, _time(start), _time(end), guessed)
    if clocks.last:
        closes = _time(_nearest(clocks.last, near))
        opens = part[0] if part else DAY_OPENS
        return Hours(clocks.shape, opens if opens < closes else time(), closes, guessed)
    if not clocks.first:
        assert part
        return Hours(clocks.shape, *part)
    opens = _time(_nearest(clocks.first, near))
    if clocks.shape is HoursShape.EXACT:
        return Hours(clocks.shape, opens, half_guessed=guessed)
    ends = (*(part[1:] if part else ()), DAY_CLOSES, EVENING_CLOSES)
    return Hours(clocks.shape, opens, next((end for end in ends if end > opens), time()), guessed)


def _range(first: WrittenClock, last: WrittenClock, near: int) -> tuple[int, int]:
    """An end without am or pm lies as close to the other end as it can: "11-1pm", "10am to 2"."""
    if last.settled and not first.settled:
        end = _nearest(last, near)
        return end - ((end - _nearest(first, near)) % HALF_DAY or HALF_DAY), end
    start = _nearest(first, near)
    if last.settled:
        return start, _nearest(last, near)
    length = (_nearest(last, near) - start) % HALF_DAY or HALF_DAY
    if not first.settled and start + length > 2 * HALF_DAY:
        start -= HALF_DAY  # "6:30-4:30" does not run through the night
    return start, start + length


def _nearest(clock: WrittenClock, near: int) -> int:
    if clock.settled:
        return clock.hour * 60 + clock.minute
    morning = clock.hour % 12 * 60 + clock.minute
    if morning < FIRST_BARE_HOUR * 60:  # "standup at 2"
        return morning + HALF_DAY
    return min(morning, morning + HALF_DAY, key=lambda minutes: abs(minutes - near))


def _minutes(moment: time) -> int:
    return moment.hour * 60 + moment.minute


def _time(minutes: int) -> time:
    return time(*divmod(minutes % (2 * HALF_DAY), 60))
