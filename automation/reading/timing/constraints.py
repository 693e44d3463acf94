"""What the sender rules out or insists on, and what that leaves of the proposals."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from automation.domain.request import Constraints, Proposal
from automation.domain.spans import EVERY_DAY, DailyWindow, Span, dates_between, merge, windows_on
from automation.reading.times import DayForm, Hours, Shape
from automation.reading.timing.clauses import Said
from automation.reading.timing.cues import UP_TO
from automation.reading.timing.passage import Passage
from automation.reading.timing.proposals import span_on
from automation.reading.timing.roles import Role
from automation.reading.timing.sender_clock import SenderClock

SHORTEST_WINDOW = timedelta(minutes=15)
WHOLE_DAY = DailyWindow(time(), time())


def read_constraints(passage: Passage, clock: SenderClock) -> Constraints:
    today = passage.turn.sent.date()
    refused = passage.in_role(Role.RULED_OUT)
    proposed = [said for said in passage.in_role(Role.PROPOSED) if len(said.mention.days) == 1]
    spans = [span for said in refused if not _is_weekly(said) for span in _refused(said, proposed, today, clock)]
    wanted = [said for said in passage.in_role(Role.PROPOSED) if _binds(said, passage)]
    bounds = passage.in_role(Role.NOT_BEFORE, Role.DEADLINE)
    return Constraints(
        ruled_out=tuple(merge(spans)),
        only=_only(wanted, [said for said in refused if _is_weekly(said)]),
        not_before=max(
            (_opens(said, clock) for said in bounds if said.role is Role.NOT_BEFORE and said.mention.days), default=None
        ),
        deadline=min(
            (_closes(said, clock) for said in bounds if said.role is Role.DEADLINE and said.mention.days), default=None
        ),
        words=tuple(dict.fromkeys(_quoted(said) for said in (*refused, *wanted, *bounds))),
    )


def _refused(said: Said, proposed: list[Said], today: date, clock: SenderClock) -> list[Span]:
    """The finer statement wins: "I'm busy on Tuesday, but could do 4" leaves 4 o'clock."""
    spans = _spans(said, today, clock)
    is_long = len(spans) > 1 or any(span.length > timedelta(hours=25) for span in spans)
    is_loose = not said.mention.hours or said.mention.hours.shape not in (Shape.EXACT, Shape.RANGE)
    finer = [
        other
        for other in proposed
        if is_long
        or (other.has_start and (is_loose or other.mention.hours != said.mention.hours))
        or (not said.mention.hours and other.mention.hours)
    ]
    kept = [span for other in finer for span in _spans(other, today, clock)]
    return [piece for span in spans for piece in span.without(kept)]


def _quoted(said: Said) -> str:
    """The mention with the few words before it, which give it its sense."""
    before = said.sentence.partition(said.words)[0].split()
    return " ".join([*before[len(before) - min(len(said.clause.lead.split()), 4) :], said.words])


def _is_weekly(said: Said) -> bool:
    return said.mention.form in (DayForm.RECURRING, DayForm.NONE) and not said.mention.problem


def _binds(said: Said, passage: Passage) -> bool:
    """Hours for every day bind, and so do those that cover the only stretch of days proposed."""
    hours = said.mention.hours
    if (not said.has_day and not said.mention.problem) or (
        said.mention.form is DayForm.RECURRING and "only" in said.clause.lead + said.clause.tail
    ):
        return True
    covers_all = said.mention.form is DayForm.PERIOD and all(
        other.mention.hours == hours for other in passage.in_role(Role.PROPOSED)
    )
    return covers_all and hours is not None and hours.shape is not Shape.EXACT


def _open_ended(hours: Hours | None) -> Hours | None:
    """ "After 3" does not stop at five where it is a limit."""
    if hours and hours.shape is Shape.AFTER:
        return replace(hours, end=time())
    return replace(hours, start=time()) if hours and hours.shape is Shape.BEFORE else hours


def _spans(said: Said, today: date, clock: SenderClock) -> list[Span]:
    mention, zone = said.mention, clock.zone_of(said.mention)
    if mention.days and (up_to := UP_TO.search(said.clause.lead)):
        if mention.hours:
            return [
                Span(
                    datetime.combine(today, time(), zone), datetime.combine(mention.days[0], mention.hours.start, zone)
                )
            ]
        return [Span.days(today, mention.days[0] - timedelta(1) if up_to["until"] else mention.days[-1], zone)]
    days = mention.days[:-1] if len(mention.days) > 1 and " until " in said.words else mention.days
    return [span_on(day, _open_ended(mention.hours), zone) for day in days]


def _window(said: Said) -> DailyWindow:
    hours = _open_ended(said.mention.hours)
    weekdays = (
        frozenset(day.weekday() for day in said.mention.days) if said.mention.form is DayForm.RECURRING else EVERY_DAY
    )
    if not hours:
        return replace(WHOLE_DAY, weekdays=weekdays)
    return DailyWindow(hours.start, hours.end or time((hours.start.hour + 1) % 24, hours.start.minute), weekdays)


def _only(wanted: list[Said], refused: list[Said]) -> tuple[DailyWindow, ...]:
    windows = list(dict.fromkeys(map(_window, wanted))) or ([WHOLE_DAY] if refused else [])
    for cut in map(_window, refused):
        windows = list(dict.fromkeys(piece for window in windows for piece in _without(window, cut)))
    return tuple(windows)


def _without(window: DailyWindow, cut: DailyWindow) -> list[DailyWindow]:
    shared = window.weekdays & cut.weekdays
    pieces = [replace(window, weekdays=window.weekdays - shared)]
    if window.start < cut.start:
        pieces.append(
            DailyWindow(window.start, min(cut.start, window.end) if window.end != time() else cut.start, shared)
        )
    if cut.end != time() and (window.end == time() or cut.end < window.end):
        pieces.append(DailyWindow(max(cut.end, window.start), window.end, shared))
    return [piece for piece in pieces if piece.weekdays]


def _opens(said: Said, clock: SenderClock) -> datetime:
    mention = said.mention
    day = (
        mention.days[-1] + timedelta(1)
        if said.clause.lead.endswith(("after ", "following ")) and not mention.hours
        else mention.days[0]
    )
    return datetime.combine(day, mention.hours.start if mention.hours else time(), clock.zone_of(mention))


def _closes(said: Said, clock: SenderClock) -> datetime:
    mention, hours = said.mention, said.mention.hours
    if hours:
        return datetime.combine(mention.days[-1], hours.end or hours.start, clock.zone_of(mention))
    includes_day = said.clause.lead.endswith(("by ", "than ")) or "end" in said.words.lower()
    return datetime.combine(
        mention.days[-1] + timedelta(1) if includes_day else mention.days[0], time(), clock.zone_of(mention)
    )


def within(loose: list[Said], constraints: Constraints, clock: SenderClock) -> Constraints:
    """With the start of a long stretch as the earliest time. Its end is too soft to be a deadline."""
    opens = datetime.combine(min(said.mention.days[0] for said in loose), time(), clock.unnamed)
    words = (*constraints.words, *(said.words for said in loose))
    return replace(constraints, not_before=max(opens, constraints.not_before or opens), words=words)


def days_until(deadline: datetime, today: date) -> tuple[date, ...]:
    """The working days that "before Friday" leaves."""
    last = min((deadline - timedelta(minutes=1)).date(), today + timedelta(31))
    return tuple(day for day in dates_between(today, last) if day.weekday() < 5)


def constrained(proposal: Proposal, constraints: Constraints, clock: SenderClock) -> list[Proposal]:
    """The pieces of a window that the constraints leave. An exact start stands unless it is itself ruled out."""
    if not proposal.until:
        return [] if any(span.start <= proposal.start < span.end for span in constraints.ruled_out) else [proposal]
    whole, zone = Span(proposal.start, proposal.until), proposal.start.tzinfo
    pieces = whole.without(constraints.ruled_out)
    if constraints.only:
        allowed = windows_on(constraints.only, proposal.start.date(), clock.unnamed)
        inside = [part for piece in pieces for span in allowed if (part := piece.intersection(span))]
        pieces = inside if inside or proposal.whole_day or not allowed else pieces
    if constraints.not_before and proposal.whole_day:
        pieces = [piece for piece in pieces if piece.end > constraints.not_before]
    return [
        replace(
            proposal,
            start=piece.start.astimezone(zone),
            until=piece.end.astimezone(zone),
            whole_day=proposal.whole_day and piece == whole,
        )
        for piece in pieces
        if piece.length >= SHORTEST_WINDOW
    ]
