"""The options of one message, put together as its `Timing`."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.marks import Marks, OptionWorking, Phrase
from automation.domain.request import Doubt, DoubtKind, Proposal, Series, Timing
from automation.reading.grammar import DayForm, TimeProblem
from automation.reading.grammar.marked import is_brief, is_open_series, length_in, recurrence_in, shift_in, zones_in
from automation.reading.grammar.parts import Bound, Step, WrittenDays
from automation.reading.resolve.days import moves_days
from automation.reading.resolve.doubts import Question, question_about
from automation.reading.resolve.length import from_its_start, length_meant, with_room
from automation.reading.resolve.limits import constraints_of, with_ways_to_flights
from automation.reading.resolve.options import WANTED, options_meant, shifted
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.proposals import as_proposals, loosened, offered, proposals_of
from automation.reading.resolve.surroundings import Surroundings


def resolve(marks: Marks, around: Surroundings) -> Timing:
    meant = options_meant(marks, around)
    refused, due, liked, olds = (
        [each for each in meant if each.role == role] for role in ("ruled_out", "deadline", "preferred", "old")
    )
    stated = length_in(marks.length.text, around.now) if marks.length else None
    wanted = with_room([each for each in meant if each.role in WANTED] or liked, stated, around)
    old = next(
        (from_its_start(each) for each in olds if len(each.days) == 1 and each.of(object) and not each.problem), None
    )
    minutes, minutes_words = length_meant(marks, wanted, around)
    wanted = [loosened(from_its_start(each) if each.role == "at" else each, wanted, around) for each in wanted]
    wanted, shift = _with_shift(wanted, old, marks, around)
    wanted = [each for each in wanted if not (old and each.is_exact and _same_time(each, old))] or wanted
    constraints = constraints_of(wanted, refused, due, marks, around)
    proposals: list[Proposal] = []
    doubts: list[Doubt] = []
    for each in offered(wanted):
        if question := question_about(each, meant, around):
            doubts.append(_doubt(question, each.words))
        else:
            proposals += proposals_of(each, constraints, liked, around)
    is_definite = all((each.is_exact or each.form is DayForm.DATE) and not each.bound for each in wanted)
    if wanted and is_definite and not (proposals or doubts):
        doubts.append(_doubt((DoubtKind.UNSURE, "it is also ruled out", wanted), wanted[0].words))
    proposals = list({(each.start, each.until): each for each in proposals}.values())
    unread = [phrase for each in (*refused, *due) for phrase in (each.option if each.problem else each.unread)]
    unread += _unread(marks, minutes, around)
    if unsure := [*marks.unsure, *unread]:
        reason = "it is not clear what these words mean for the meeting" if marks.unsure else "it was not understood"
        doubts, proposals = [*doubts, Doubt(DoubtKind.UNSURE, around.quote(unsure[:3]), reason, tuple(proposals))], []
    if not any(each.is_exact for each in wanted):  # a start that they name themselves stands
        constraints = with_ways_to_flights(constraints, [each for each in meant if each.option in marks.flights])
    return Timing(
        zone=around.clock.zone,
        zone_evidence=around.clock.evidence,
        proposals=tuple(proposals),
        doubts=_each_once(doubts),
        minutes=minutes,
        minutes_words=minutes_words,
        constraints=constraints,
        moved_from=as_proposals(old)[0] if old else None,
        shift=shift,
        repeats=_series(marks.series, wanted) if marks.series else None,
        keeps_clock=bool(proposals) and all(each.keeps_clock for each in wanted),
        workings=tuple(map(_working, (*olds, *wanted, *refused, *due, *liked))),
    )


def _series(series: Phrase, wanted: Sequence[MeantTime]) -> Series:
    """ "A standing call" has its step from "every other Thursday"."""
    phrases = [series, *(phrase for each in wanted for days, phrase in each.of(WrittenDays) if days.is_weekly)]
    says_how_often = not is_open_series(series.text)
    steps = (recurrence_in(each.text, each.said_at).every for each in phrases[: 1 if says_how_often else None])
    return Series(next(filter(None, steps), None), series.text)


def _same_time(one: MeantTime, other: MeantTime) -> bool:
    return one.days == other.days and one.on(one.days[0]) == other.on(one.days[0])


def _working(meant: MeantTime) -> OptionWorking:
    hours = meant.hours
    start, end, guessed = (hours.start, hours.end, hours.half_guessed) if hours else (None, None, False)
    opens, closes = meant.bound is Bound.FROM, meant.bound is Bound.THROUGH
    when = (meant.days, start, end, meant.zone)
    return OptionWorking(meant.role, meant.option, meant.words, *when, opens, closes, meant.day_assumed, guessed)


def _each_once(doubts: Sequence[Doubt]) -> tuple[Doubt, ...]:
    """Two options that contradict each other raise one question."""
    asked: dict[object, Doubt] = {}
    for doubt in doubts:
        asked.setdefault((doubt.kind, frozenset(each.start for each in doubt.readings) or doubt.words), doubt)
    return tuple(asked.values())


def _unread(marks: Marks, minutes: int | None, around: Surroundings) -> list[Phrase]:
    read = (
        (marks.length, minutes or (marks.length and is_brief(marks.length.text))),
        (marks.zone, marks.zone and zones_in(marks.zone.text, around.now)),
        (marks.shift, marks.at or marks.within or (marks.shift and shift_in(marks.shift.text, "", around.now))),
    )
    return [phrase for phrase, meaning in read if phrase and not meaning]


def _with_shift(
    wanted: list[MeantTime], old: MeantTime | None, marks: Marks, around: Surroundings
) -> tuple[list[MeantTime], timedelta | None]:
    """The shift is left to the calendar where the thread does not say from when."""
    phrase, verb = marks.shift, marks.mover.text if marks.mover else ""
    step = shift_in(phrase.text, verb, around.now) if phrase else None
    if not (step and phrase) or any(each.hours or moves_days(step) for each in wanted):
        return wanted, None
    days = tuple(day for each in wanted for day in each.days)
    if not old or not (old.hours or moves_days(step)) or (old.day_assumed and moves_days(step)):
        if not (step.either_way or step.vague or step.weekdays or step.minute is not None):
            return wanted, step.by
        problem = TimeProblem(DoubtKind.NOT_UNDERSTOOD, "it is not clear where the meeting moves")
        return [MeantTime("at", (phrase,), phrase.text, (), around.clock.unnamed, problem=problem)], None
    old = replace(old, days=days or old.days)
    ways = [Step(-abs(step.by)), Step(abs(step.by))] if step.either_way else [step]
    problem = TimeProblem(DoubtKind.UNSURE, "it is not clear where the meeting moves")
    return [replace(shifted(old, way, (phrase,)), problem=problem if ways[1:] else None) for way in ways], None


def _doubt(question: Question, words: str) -> Doubt:
    kind, reason, readings = question
    proposals = tuple(proposal for each in readings for proposal in as_proposals(from_its_start(each)))
    return Doubt(
        DoubtKind.NOT_UNDERSTOOD if kind is DoubtKind.UNSURE and not proposals else kind, words, reason, proposals
    )
