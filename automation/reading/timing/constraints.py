"""What the sender rules out or insists on, and what that leaves of the proposals."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo

from automation.domain.request import Constraints, Proposal
from automation.domain.spans import EVERY_DAY, DailyWindow, Span, merge, windows_on
from automation.reading.grammar import DayForm, Hours, Shape
from automation.reading.grammar.resolver import DAY_CLOSES, DAY_OPENS
from automation.reading.timing import cues
from automation.reading.timing.passage import Passage
from automation.reading.timing.proposals import span_on
from automation.reading.timing.said import Role, Said
from automation.reading.timing.sender_clock import SenderClock

SHORTEST_WINDOW = timedelta(minutes=15)
LONGEST_DAY = timedelta(hours=25)
MIDNIGHT = time()


def read_constraints(passage: Passage, clock: SenderClock) -> Constraints:
    refused, proposed = passage.in_role(Role.RULED_OUT), passage.in_role(Role.PROPOSED)
    weekly = [said for said in refused if _is_weekly(said)]
    spans = [span for said in refused if said not in weekly for span in _ruled_out(said, passage, clock)]
    wanted = _finest([said for said in proposed if _binds(said, proposed)])
    starts = [said for said in passage.in_role(Role.NOT_BEFORE) if said.days]
    ends = [said for said in passage.in_role(Role.DEADLINE) if said.days]
    return Constraints(
        ruled_out=tuple(merge(spans)),
        only=_only(wanted, weekly),
        not_before=max((_opens(said, clock.zone_of(said)) for said in starts), default=None),
        deadline=min((_closes(said, clock.zone_of(said)) for said in ends), default=None),
        words=tuple(dict.fromkeys(map(_quoted, (*refused, *wanted, *starts, *ends)))),
    )


def on_named_days_only(constraints: Constraints, passage: Passage, clock: SenderClock) -> Constraints:
    """ "I'm only in town on Thursday" leaves no other day to offer."""
    proposed = passage.in_role(Role.PROPOSED)
    insisting = [said for said in passage.in_role(Role.PROPOSED, Role.PRESENT) if _insists(said)]
    days = sorted({day for said in (*proposed, *insisting) for day in said.days})
    if not (insisting and days):
        return constraints
    whole = Span.days(days[0], days[-1], clock.unnamed)
    gaps = whole.without(Span.days(day, day, clock.unnamed) for day in days)
    return replace(
        constraints,
        ruled_out=tuple(merge([*constraints.ruled_out, *gaps])),
        not_before=max(whole.start, constraints.not_before or whole.start),
        deadline=min(whole.end, constraints.deadline or whole.end),
        words=tuple(dict.fromkeys([*constraints.words, *map(_quoted, insisting)])),
    )


def constrained(proposal: Proposal, constraints: Constraints, zone: tzinfo, *, of_a_week: bool) -> list[Proposal]:
    """The pieces of a window that the constraints leave. `zone` is the clock of the daily ones."""
    if not proposal.until:
        return [] if any(span.start <= proposal.start < span.end for span in constraints.ruled_out) else [proposal]
    whole, own = Span(proposal.start, proposal.until), proposal.start.tzinfo
    pieces = whole.without(constraints.ruled_out)
    if constraints.only:
        allowed = windows_on(constraints.only, proposal.start.date(), zone)
        inside = [part for piece in pieces for span in allowed if (part := piece.intersection(span))]
        is_bound = proposal.whole_day or (of_a_week and not allowed)
        pieces = inside if inside or is_bound else pieces  # hours named for one day beat a habit
    if constraints.not_before and proposal.whole_day:
        pieces = [piece for piece in pieces if piece.end > constraints.not_before]
    if constraints.deadline:
        pieces = [piece for piece in pieces if piece.start < constraints.deadline]
    if proposal.whole_day:  # a morning that is ruled out does not leave the night before it
        daytime = DailyWindow(DAY_OPENS, DAY_CLOSES).on(proposal.start.date(), own or zone)
        pieces = [piece for piece in pieces if daytime and piece.intersection(daytime)] or pieces
    return [
        replace(proposal, start=piece.start.astimezone(own), until=piece.end.astimezone(own), whole_day=False)
        if piece != whole
        else proposal
        for piece in pieces
        if piece.length >= SHORTEST_WINDOW or piece == whole
    ]


def on_senders_clock(constraints: Constraints, today: date, clock: SenderClock) -> Constraints:
    """ "Mornings your time" are other hours where the sender is."""

    def moved(window: DailyWindow) -> DailyWindow:
        start, end = (
            datetime.combine(today, edge, clock.unnamed).astimezone(clock.zone) for edge in (window.start, window.end)
        )
        weekdays = frozenset((day + (start.date() - today).days) % 7 for day in window.weekdays)
        return DailyWindow(start.time(), end.time(), weekdays)

    return replace(constraints, only=tuple(map(moved, constraints.only)))


def is_a_rule_for(said: Said, proposed: list[Said]) -> bool:
    """In "next week? I'm downtown on Thursdays", the Thursdays pick from that week and propose none of their own."""
    has_a_stretch = any(other.form in (DayForm.PERIOD, DayForm.DATE) and not other.has_start for other in proposed)
    return said.form is DayForm.RECURRING and said.shape is not Shape.EXACT and has_a_stretch


def _quoted(said: Said) -> str:
    """The mention with the few words before it, which give it its sense."""
    before = said.sentence.partition(said.words)[0].split()
    count = min(len(said.clause.lead.split()), 4)
    return " ".join([*before[len(before) - count :], said.words])


def _insists(said: Said) -> bool:
    is_whole_day = bool(said.days) and not said.hours and said.form is not DayForm.RECURRING
    return is_whole_day and bool(cues.ONLY_THEN(said.clause.text))


def _is_weekly(said: Said) -> bool:
    return said.form in (DayForm.RECURRING, DayForm.NONE) and not said.mention.problem


def _binds(said: Said, proposed: list[Said]) -> bool:
    """Hours for every day bind, and so do those that cover the only stretch of days proposed."""
    if _is_weekly(said):
        return not said.has_day or "only" in said.clause.text or is_a_rule_for(said, proposed)
    is_window = said.shape not in (None, Shape.EXACT)
    return is_window and said.form is DayForm.PERIOD and all(other.hours == said.hours for other in proposed)


def _finest(wanted: list[Said]) -> list[Said]:
    """ "Mornings, 9 to 11" and "afternoons, up to 4" each name one window."""
    parts = [said for said in wanted if said.shape is Shape.PART_OF_DAY]
    clocks = [said for said in wanted if said.is_on_the_clock]
    if len(parts) != 1 or len(clocks) != 1 or not ((part := parts[0].hours) and (own := clocks[0].hours)):
        return wanted
    start, end = max(part.start, own.start), min(part.end or time.max, own.end or time.max)
    if start >= end or " or " in clocks[0].clause.own_lead or clocks[0].shares_list(parts[0]):
        return wanted
    finest = clocks[0] if clocks[0].has_start else clocks[0].with_(hours=Hours(Shape.BETWEEN, start, end))
    return [finest, *(said for said in wanted if not said.hours)]


def _ruled_out(said: Said, passage: Passage, clock: SenderClock) -> list[Span]:
    """The finer statement wins: "I'm busy on Tuesday, but could do 4" leaves 4 o'clock."""
    spans = _spans(said, passage.today, clock.zone_of(said))
    is_long = (len(spans) > 1 and not said.hours) or any(span.length > LONGEST_DAY for span in spans)
    finer = [
        span_on(other.days[0], other.hours, clock.zone_of(other))
        for other in passage.in_role(Role.PROPOSED)
        if len(other.days) == 1 and (is_long or _is_finer(other, said))
    ]
    return [
        piece for span in spans for piece in span.without(each for each in finer if is_long or not each.covers(span))
    ]


def _is_finer(proposed: Said, refused: Said) -> bool:
    """ "9 to 4, but I leave at noon" is not."""
    is_cut_short = proposed.shape is Shape.RANGE and refused.shape is Shape.AFTER and refused.follows(proposed)
    return proposed.hours != refused.hours and (proposed.has_start or not refused.hours) and not is_cut_short


def _spans(said: Said, today: date, zone: tzinfo) -> list[Span]:
    """ "Out until Thursday" leaves Thursday, and "out through Thursday" does not."""
    if said.days and (up_to := cues.UP_TO(said.clause.lead)):
        last = said.days[0] if up_to["until"] or said.hours else said.days[-1] + timedelta(1)
        end = datetime.combine(last, said.hours.start if said.hours else MIDNIGHT, zone)
        return [Span(datetime.combine(today, MIDNIGHT, zone), end)]
    days = said.days[:-1] if len(said.days) > 1 and " until " in said.words else said.days
    return [span_on(day, _open_ended(said.hours), zone) for day in days]


def _open_ended(hours: Hours | None) -> Hours | None:
    """ "After 3" does not stop at five where it is a limit."""
    if hours and hours.shape is Shape.AFTER:
        return replace(hours, end=MIDNIGHT)
    return replace(hours, start=MIDNIGHT) if hours and hours.shape is Shape.BEFORE else hours


def _only(wanted: list[Said], refused: list[Said]) -> tuple[DailyWindow, ...]:
    windows = list(map(_daily, wanted)) or ([DailyWindow(MIDNIGHT, MIDNIGHT)] if refused else [])
    for cut in map(_daily, refused):
        windows = list(dict.fromkeys(piece for window in windows for piece in _without(window, cut)))
    return tuple(dict.fromkeys(windows))


def _daily(said: Said) -> DailyWindow:
    hours = _open_ended(said.hours) or Hours(Shape.RANGE, MIDNIGHT, MIDNIGHT)
    weekdays = frozenset(day.weekday() for day in said.days) if said.form is DayForm.RECURRING else EVERY_DAY
    return DailyWindow(hours.start, hours.end or hours.start.replace(hour=(hours.start.hour + 1) % 24), weekdays)


def _without(window: DailyWindow, cut: DailyWindow) -> list[DailyWindow]:
    shared = window.weekdays & cut.weekdays
    closes, cut_closes = (time.max if each.end <= each.start else each.end for each in (window, cut))
    pieces = [replace(window, weekdays=window.weekdays - shared)]
    if window.start < cut.start:
        pieces.append(DailyWindow(window.start, min(cut.start, closes), shared))
    if cut_closes < closes:
        pieces.append(DailyWindow(max(cut.end, window.start), window.end, shared))
    return [piece for piece in pieces if piece.weekdays]


def _opens(said: Said, zone: tzinfo) -> datetime:
    if said.hours:
        return datetime.combine(said.days[0], said.hours.start, zone)
    return datetime.combine(
        said.days[-1] + timedelta(1) if said.clause.lead.endswith("after ") else said.days[0], MIDNIGHT, zone
    )


def _closes(said: Said, zone: tzinfo) -> datetime:
    """ "By Friday" and "before the end of the week" take in their last day, and "before Friday" does not."""
    if said.hours:
        return datetime.combine(said.days[-1], said.hours.end or said.hours.start, zone)
    takes_in = said.clause.lead.endswith(("by ", "than ")) or "end" in said.own_words.split()
    takes_in = takes_in or bool(cues.THEN_AT_LATEST(said.clause.tail))
    return datetime.combine(said.days[-1] + timedelta(1) if takes_in else said.days[0], MIDNIGHT, zone)
