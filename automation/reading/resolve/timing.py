"""The options of one message, put together as its `Timing`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.marks import Marks, Phrase, Working
from automation.domain.request import Constraints, Doubt, DoubtKind, Kind, Proposal, Series, Timing
from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm, Hours, Problem, Shape
from automation.reading.grammar.marked import is_brief, is_open_series, length_in, recurrence_in, shift_in, zones_in
from automation.reading.grammar.parts import Bound, Days, Step
from automation.reading.resolve.days import moves_days, on_weekdays
from automation.reading.resolve.doubts import Question, question_about
from automation.reading.resolve.hours import length_of
from automation.reading.resolve.limits import constrained, constraints_of, with_ways_to_flights
from automation.reading.resolve.options import WANTED, options_meant, shifted
from automation.reading.resolve.pieces import DAY, WEEK, Meant
from automation.reading.resolve.setting import Setting

MOST_DAYS = 17  # a longer stretch, such as "in April", bounds our offers and proposes nothing
HOUR = timedelta(hours=1)
LONGEST_SLOT = 2 * HOUR  # unless the meeting is planned already
FULL_DAY = timedelta(hours=8)


def resolve(marks: Marks, setting: Setting) -> Timing:
    meant = options_meant(marks, setting)
    refused, due, liked, olds = (
        [each for each in meant if each.role == role] for role in ("ruled_out", "deadline", "preferred", "old")
    )
    stated = length_in(marks.length.text, setting.now) if marks.length else None
    wanted = _with_room([each for each in meant if each.role in WANTED] or liked, stated, setting)
    old = next(
        (_from_its_start(each) for each in olds if len(each.days) == 1 and each.of(object) and not each.problem), None
    )
    minutes, minutes_words = _length(marks, wanted, setting)
    wanted = [_loosened(_from_its_start(each) if each.role == "at" else each, wanted, setting) for each in wanted]
    wanted, shift = _with_shift(wanted, old, marks, setting)
    wanted = [each for each in wanted if not (old and each.is_exact and _same_time(each, old))] or wanted
    constraints = constraints_of(wanted, refused, due, marks, setting)
    proposals: list[Proposal] = []
    doubts: list[Doubt] = []
    for each in _offered(wanted):
        if question := question_about(each, meant, setting):
            doubts.append(_doubt(question, each.words))
        else:
            proposals += _proposals(each, constraints, liked, setting)
    is_definite = all((each.is_exact or each.form is DayForm.DATE) and not each.bound for each in wanted)
    if wanted and is_definite and not (proposals or doubts):
        doubts.append(_doubt((DoubtKind.UNSURE, "it is also ruled out", wanted), wanted[0].words))
    proposals = list({(each.start, each.until): each for each in proposals}.values())
    unread = [phrase for each in (*refused, *due) for phrase in (each.option if each.problem else each.unread)]
    unread += _unread(marks, minutes, setting)
    if unsure := [*marks.unsure, *unread]:
        reason = "it is not clear what these words mean for the meeting" if marks.unsure else "it was not understood"
        doubts, proposals = [*doubts, Doubt(DoubtKind.UNSURE, setting.quote(unsure[:3]), reason, tuple(proposals))], []
    if not any(each.is_exact for each in wanted):  # a start that they name themselves stands
        constraints = with_ways_to_flights(constraints, [each for each in meant if each.option in marks.flights])
    return Timing(
        zone=setting.clock.zone,
        zone_evidence=setting.clock.evidence,
        proposals=tuple(proposals),
        doubts=_each_once(doubts),
        minutes=minutes,
        minutes_words=minutes_words,
        constraints=constraints,
        moved_from=_as_proposals(old)[0] if old else None,
        shift=shift,
        repeats=_series(marks.series, wanted) if marks.series else None,
        keeps_clock=bool(proposals) and all(each.keeps_clock for each in wanted),
        workings=tuple(map(_working, (*olds, *wanted, *refused, *due, *liked))),
    )


def _series(series: Phrase, wanted: Sequence[Meant]) -> Series:
    """ "A standing call" has its step from "every other Thursday"."""
    phrases = [series, *(phrase for each in wanted for days, phrase in each.of(Days) if days.is_weekly)]
    says_how_often = not is_open_series(series.text)
    steps = (recurrence_in(each.text, each.said_at).every for each in phrases[: 1 if says_how_often else None])
    return Series(next(filter(None, steps), None), series.text)


def _same_time(one: Meant, other: Meant) -> bool:
    return one.days == other.days and one.on(one.days[0]) == other.on(one.days[0])


def _working(meant: Meant) -> Working:
    hours = meant.hours
    start, end, guessed = (hours.start, hours.end, hours.half_guessed) if hours else (None, None, False)
    opens, closes = meant.bound is Bound.FROM, meant.bound is Bound.THROUGH
    when = (meant.days, start, end, meant.zone)
    return Working(meant.role, meant.option, meant.words, *when, opens, closes, meant.day_assumed, guessed)


def _each_once(doubts: Sequence[Doubt]) -> tuple[Doubt, ...]:
    """Two options that contradict each other raise one question."""
    asked: dict[object, Doubt] = {}
    for doubt in doubts:
        asked.setdefault((doubt.kind, frozenset(each.start for each in doubt.readings) or doubt.words), doubt)
    return tuple(asked.values())


def _unread(marks: Marks, minutes: int | None, setting: Setting) -> list[Phrase]:
    read = (
        (marks.length, minutes or (marks.length and is_brief(marks.length.text))),
        (marks.zone, marks.zone and zones_in(marks.zone.text, setting.now)),
        (marks.shift, marks.at or marks.within or (marks.shift and shift_in(marks.shift.text, "", setting.now))),
    )
    return [phrase for phrase, meaning in read if phrase and not meaning]


def _length(marks: Marks, wanted: Sequence[Meant], setting: Setting) -> tuple[int | None, str]:
    if marks.length:
        length, words = length_in(marks.length.text, setting.now), marks.length.text
    else:
        ranges = [(length_of(each.hours), each.words) for each in wanted if each.hours and _is_the_meeting(each)]
        stated = [
            (length, phrase.text) for each in wanted for length, phrase in each.of(timedelta) if length < FULL_DAY
        ]
        length, words = next(iter([*stated, *ranges]), (None, ""))
    if not length or (length > DAY and setting.is_mail):  # "for two days" is no slot
        return None, ""
    return (FULL_DAY if length == DAY else length) // timedelta(minutes=1), words


def _with_room(wanted: list[Meant], stated: timedelta | None, setting: Setting) -> list[Meant]:
    """Whatever a reader says, a range is only room if it is longer than the meeting, or ranges differ in length."""
    wanted = [replace(each, role="at") if _is_too_short_for_room(each, stated) else each for each in wanted]
    lengths = {length_of(each.hours) for each in wanted if each.hours and _is_the_meeting(each)}
    is_room = lengths and (max(lengths) > (stated or LONGEST_SLOT) or (len(lengths) > 1 and max(lengths) > HOUR))
    if not is_room or setting.kind is Kind.CONFIRM or not setting.is_mail:
        return wanted
    return [replace(each, role="within") if _is_the_meeting(each) else each for each in wanted]


def _is_too_short_for_room(meant: Meant, stated: timedelta | None) -> bool:
    return bool(meant.hours and meant.shape is Shape.RANGE and not stated and length_of(meant.hours) < HOUR / 2)


def _is_the_meeting(meant: Meant) -> bool:
    return meant.role in ("at", "old") and meant.shape is Shape.RANGE


def _from_its_start(meant: Meant) -> Meant:
    if not (meant.hours and _is_the_meeting(meant)):
        return meant
    return replace(meant, hours=Hours(Shape.EXACT, meant.hours.start, None, meant.hours.half_guessed))


def _loosened(meant: Meant, wanted: Sequence[Meant], setting: Setting) -> Meant:
    """A month says from when, and "after the 10th" beside other days stands for the week that follows."""
    if setting.is_mail and not meant.problem and (len(meant.days) > MOST_DAYS or _is_a_month(meant)):
        meant = replace(meant, bound=Bound.FROM, days=meant.days[:1]) if not meant.is_exact else meant
    if meant.bound is Bound.FROM and meant.is_exact and meant.role == "at":  # "8:15, starting Monday"
        return replace(meant, bound=None)
    if meant.bound is Bound.FROM and any(
        each.days and not (each.bound or each.is_habit or _is_a_month(each)) for each in wanted
    ):
        return replace(meant, bound=None, days=tuple(dates_between(meant.days[0], meant.days[0] + WEEK - DAY)))
    return meant


def _is_a_month(meant: Meant) -> bool:
    return len(meant.pieces) == 1 and any(days.is_month and not days.bound for days, _ in meant.of(Days))


def _with_shift(
    wanted: list[Meant], old: Meant | None, marks: Marks, setting: Setting
) -> tuple[list[Meant], timedelta | None]:
    """The shift is left to the calendar where the thread does not say from when."""
    phrase, verb = marks.shift, marks.mover.text if marks.mover else ""
    step = shift_in(phrase.text, verb, setting.now) if phrase else None
    if not (step and phrase) or any(each.hours or moves_days(step) for each in wanted):
        return wanted, None
    days = tuple(day for each in wanted for day in each.days)
    if not old or not (old.hours or moves_days(step)) or (old.day_assumed and moves_days(step)):
        if not (step.either_way or step.vague or step.weekdays or step.minute is not None):
            return wanted, step.by
        problem = Problem(DoubtKind.NOT_UNDERSTOOD, "it is not clear where the meeting moves")
        return [Meant("at", (phrase,), phrase.text, (), setting.clock.unnamed, problem=problem)], None
    old = replace(old, days=days or old.days)
    ways = [Step(-abs(step.by)), Step(abs(step.by))] if step.either_way else [step]
    problem = Problem(DoubtKind.UNSURE, "it is not clear where the meeting moves")
    return [replace(shifted(old, way, (phrase,)), problem=problem if ways[1:] else None) for way in ways], None


def _offered(wanted: Sequence[Meant]) -> list[Meant]:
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
    offered = []
    for each in wanted:
        if each.bound is Bound.THROUGH:
            days = dates_between(each.said_at.date(), each.days[0]) or each.days
            each = replace(each, days=tuple(days), hours=None if each.is_exact else each.hours)
        is_limit = each.bound is Bound.FROM or (each.is_habit and (not each.days or has_dates) and not each.is_exact)
        if each.unread or each.problem or not (is_limit or (each.bound and len(each.days) > MOST_DAYS + 7)):
            offered.append(replace(each, days=()) if is_limit else each)
    return offered


def _proposals(meant: Meant, constraints: Constraints, liked: Sequence[Meant], setting: Setting) -> list[Proposal]:
    is_stretch = len(meant.days) > 2
    days = tuple(day for day in meant.days if day.weekday() < 5 or not (is_stretch and setting.is_mail)) or meant.days
    return [
        replace(piece, preferred=any(_takes_in(each, piece) for each in liked))
        for whole in _as_proposals(replace(meant, days=days))
        for piece in constrained(whole, constraints, setting.clock.zone, is_loose=is_stretch or not meant.hours)
    ]


def _takes_in(liked: Meant, proposal: Proposal) -> bool:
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


def _as_proposals(meant: Meant) -> list[Proposal]:
    hours, words, assumed = meant.hours, meant.words, meant.day_assumed
    if hours and not hours.end:
        in_full = meant.form is DayForm.DATE and bool(meant.named and meant.named.zone)
        starts = [datetime.combine(day, hours.start, meant.zone) for day in meant.days]
        return [Proposal(start, None, words, in_full=in_full, day_assumed=assumed) for start in starts]
    windows = [
        (span.start.astimezone(meant.zone), span.end.astimezone(meant.zone)) for span in map(meant.on, meant.days)
    ]
    return [Proposal(start, end, words, not hours, day_assumed=assumed) for start, end in windows]


def _doubt(question: Question, words: str) -> Doubt:
    kind, reason, readings = question
    proposals = tuple(proposal for each in readings for proposal in _as_proposals(_from_its_start(each)))
    return Doubt(
        DoubtKind.NOT_UNDERSTOOD if kind is DoubtKind.UNSURE and not proposals else kind, words, reason, proposals
    )
