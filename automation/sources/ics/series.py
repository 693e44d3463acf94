"""When the events of one UID take place: the first time, its repeats, and their exceptions."""

from collections.abc import Iterator, Sequence
from datetime import UTC, date, datetime, timedelta
from itertools import chain

from automation.domain.spans import Span
from automation.sources.ics.event import IcsEvent, period_span
from automation.sources.ics.repeats import Repeats


def occurrences(events: Sequence[IcsEvent], within: Span, repeats: Repeats) -> Iterator[tuple[IcsEvent, Span]]:
    """At least those that touch `within`, each with the event that describes it."""
    newest = dict(sorted(event.version for event in events))
    # Versions with equal numbers all stay, since either may be the true one.
    current = [event for event in events if event.version in newest.items()]
    changes = [event for event in current if event.lines("RECURRENCE-ID")]
    for change in changes:
        yield change, change.span_from(change.start)
    for series in (event for event in current if not event.lines("RECURRENCE-ID")):
        yield from _unchanged(series, changes, within, repeats)


def _unchanged(
    series: IcsEvent, changes: Sequence[IcsEvent], within: Span, repeats: Repeats
) -> Iterator[tuple[IcsEvent, Span]]:
    """Those that no change names. One that says "this and future" moves them all the same."""
    originals = {change: change.moment("RECURRENCE-ID", series.start.tzinfo) for change in changes}
    onward = [change for change in changes if change.line("RECURRENCE-ID").params.get("RANGE") == "THISANDFUTURE"]
    shifts = {change: change.start - originals[change] for change in onward}
    reach = max(map(abs, shifts.values()), default=timedelta()) + series.span_from(series.start).length
    near = within.widened(reach + timedelta(days=1))
    exceptions = [*((one.line("RECURRENCE-ID").dt, originals[one]) for one in changes), *series.dates("EXDATE")]
    left_out = {_taken_out(series, written, moment) for written, moment in exceptions}
    added = {moment: written for written, moment in series.dates("RDATE")}
    rules = (repeats.starts(rule.to_ical().decode(), series.start, near) for rule in series.lines("RRULE"))
    for start in dict.fromkeys(chain([series.start], added, *rules)):
        if start.astimezone(UTC) in left_out or start.date() in left_out:
            continue
        if earlier := [change for change in onward if originals[change] < start]:
            change = max(earlier, key=originals.__getitem__)
            yield change, change.span_from(start + shifts[change])
        elif isinstance(period := added.get(start), tuple):
            yield series, period_span(period, start)
        else:
            yield series, series.span_from(start)


def _taken_out(series: IcsEvent, written: date, moment: datetime) -> date:
    """What an exception takes out: a moment, or a whole day."""
    return moment.astimezone(UTC) if isinstance(written, datetime) and not series.is_all_day else moment.date()
