"""Which of the wanted options propose times, and those times."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from automation.domain.request import Constraints, Proposal
from automation.domain.spans import DAY, WEEK, dates_between
from automation.reading.grammar import DayForm
from automation.reading.grammar.parts import Bound, WrittenDays
from automation.reading.resolve.days import on_weekdays
from automation.reading.resolve.limits import constrained
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings

MOST_DAYS = 17  # a longer stretch, such as "in April", bounds our offers and proposes nothing


def loosened(meant: MeantTime, wanted: Sequence[MeantTime], around: Surroundings) -> MeantTime:
    """A month says from when, and "after the 10th" beside other days stands for the week that follows."""
    if around.is_mail and not meant.problem and (len(meant.days) > MOST_DAYS or _is_a_month(meant)):
        meant = replace(meant, bound=Bound.FROM, days=meant.days[:1]) if not meant.is_exact else meant
    if meant.bound is Bound.FROM and meant.is_exact and meant.role == "at":  # "8:15, starting Monday"
        return replace(meant, bound=None)
    if meant.bound is Bound.FROM and any(
        each.days and not (each.bound or each.is_habit or _is_a_month(each)) for each in wanted
    ):
        return replace(meant, bound=None, days=tuple(dates_between(meant.days[0], meant.days[0] + WEEK - DAY)))
    return meant


def _is_a_month(meant: MeantTime) -> bool:
    return len(meant.pieces) == 1 and any(days.is_month and not days.bound for days, _ in meant.of(WrittenDays))


def offered(wanted: Sequence[MeantTime]) -> list[MeantTime]:
    """In "next week? I'm downtown on Thursdays", the Thursdays pick from that week and propose none of their own."""
    has_dates = any(each.days and not each.is_habit for each in wanted)
    usual = next((each for each in wanted if each.is_habit and each.is_exact and each.days), None)
    picked = [
        each
        for each in wanted
        if usual and each.days and not (each.hours or each.bound) and on_weekdays(each.days, [usual.days[0].weekday()])
    ]
    if usual and picked:  # "We meet Thursdays at 3:30, and have March 25 open"
        dates = tuple(day for each in picked for day in on_weekdays(each.days, [day.weekday() for day in usual.days]))
        return [replace(usual, days=dates), *(each for each in wanted if each is not usual and each not in picked)]
    kept = []
    for each in wanted:
        if each.bound is Bound.THROUGH:
            days = dates_between(each.said_at.date(), each.days[0]) or each.days
            each = replace(each, days=tuple(days), hours=None if each.is_exact else each.hours)
        is_limit = each.bound is Bound.FROM or (each.is_habit and (not each.days or has_dates) and not each.is_exact)
        if each.unread or each.problem or not (is_limit or (each.bound and len(each.days) > MOST_DAYS + 7)):
            kept.append(replace(each, days=()) if is_limit else each)
    return kept


def proposals_of(
    meant: MeantTime, constraints: Constraints, liked: Sequence[MeantTime], around: Surroundings
) -> list[Proposal]:
    is_stretch = len(meant.days) > 2
    days = tuple(day for day in meant.days if day.weekday() < 5 or not (is_stretch and around.is_mail)) or meant.days
    return [
        replace(piece, preferred=any(_takes_in(each, piece) for each in liked))
        for whole in as_proposals(replace(meant, days=days))
        for piece in constrained(whole, constraints, around.clock.zone, is_loose=is_stretch or not meant.hours)
    ]


def _takes_in(liked: MeantTime, proposal: Proposal) -> bool:
    day = proposal.start.astimezone(liked.zone).date()
    span = liked.on(day)
    if liked.is_exact and not proposal.until:
        return span.start == proposal.start and (day in liked.days or liked.day_assumed)
    meets = (
        span.start < (proposal.until or span.end)
        and proposal.start < span.end
        and (proposal.until or span.start <= proposal.start)
    )
    return bool(meets) and (day in liked.days or liked.day_assumed or not liked.days)


def as_proposals(meant: MeantTime) -> list[Proposal]:
    hours, words, assumed = meant.hours, meant.words, meant.day_assumed
    if hours and not hours.end:
        in_full = meant.form is DayForm.DATE and bool(meant.named and meant.named.zone)
        starts = [datetime.combine(day, hours.start, meant.zone) for day in meant.days]
        return [Proposal(start, None, words, in_full=in_full, day_assumed=assumed) for start in starts]
    windows = [
        (span.start.astimezone(meant.zone), span.end.astimezone(meant.zone)) for span in map(meant.on, meant.days)
    ]
    return [Proposal(start, end, words, not hours, day_assumed=assumed) for start, end in windows]
