"""Earlier messages and the subject supply what the newest message leaves out."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.request import DoubtKind, Intent, Kind
from automation.reading.times import DayForm, Hours, Mention, Problem, Shape
from automation.reading.timing.clauses import Said
from automation.reading.timing.passage import Passage, is_habit, read_passage
from automation.reading.timing.roles import Role
from automation.reading.timing.turns import Turn

_NUDGE = re.compile(
    r"\b(?:bump\w*|follow\w*[- ]up|circl\w+ back|check\w* (?:in|back)|nudg\w+|ping\w*|resurfac\w+|top of your inbox|chas\w+"
    r"|any (?:update|thoughts|luck|word|news)|did you (?:see|get)|in case|below|(?:these|those) (?:times|slots|work))\b",
    re.I,
)
_TURNS_DOWN = re.compile(
    r"(?:n['’]?t|not|no longer|none of|neither)\b.{0,30}\b(?:work|make|do|suit|good|possible)|\b(?:another|other|different) (?:time|day|date|slot)",
    re.I,
)
_CHOICE = re.compile(
    r"\b(?:the (first|second|third|last|latter|former|earlier|later|1st|2nd|3rd)\b(?= one| option| slot| time| works| is| suits|[.,!]|$)|option #?([123]))",
    re.I,
)
_PLACES = {
    "first": 0,
    "former": 0,
    "earlier": 0,
    "1st": 0,
    "1": 0,
    "second": 1,
    "2nd": 1,
    "2": 1,
    "third": 2,
    "3rd": 2,
    "3": 2,
}


def in_context(passage: Passage, before: list[Passage], subject: str, intent: Intent) -> Passage:
    titled = read_passage(Turn(subject, _first_sent(passage, before)), Intent(Kind.SCHEDULE, subject), all_meant=True)
    standing = _standing(passage, before)
    passage = _with_fallback(passage, intent)
    passage = _with_old_time(passage, standing or _upcoming(titled, passage), intent)
    if not passage.in_role(Role.PROPOSED) and not passage.shift:
        passage = _with_inherited(passage, before, standing, titled, intent)
    known = [*passage.in_role(Role.MOVED_FROM), *standing, *_upcoming(titled, passage)]
    passage = replace(passage, said=[_completed(said, known, passage, intent) for said in passage.said])
    lasting = next((other for other in (passage, *reversed(before), titled) if other.minutes), passage)
    return replace(_shifted(passage), minutes=lasting.minutes, minutes_words=lasting.minutes_words)


def _first_sent(passage: Passage, before: list[Passage]) -> datetime:
    """The subject was written with the thread's first message."""
    return (before[0] if before else passage).turn.sent


def _upcoming(other: Passage, passage: Passage) -> list[Said]:
    today = passage.turn.sent.date()
    return [
        said
        for said in other.in_role(Role.PROPOSED, Role.PLANNED, Role.UNMARKED)
        if not said.mention.days
        or (said.mention.days[-1] >= today and (other.turn.dated or said.mention.form is not DayForm.RELATIVE))
    ]


def _standing(passage: Passage, before: list[Passage]) -> list[Said]:
    """The times on the table: those of the last earlier message that names any, each with a day."""
    for other in reversed(before):
        said = (
            other.in_role(Role.PROPOSED)
            or other.in_role(Role.PLANNED)
            or [each for each in other.in_role(Role.UNMARKED) if each.mention.hours]
        )
        if said:
            dated = [
                each if each.mention.days or each.mention.problem else _on(each, other.turn.sent)
                for each in said
                if not is_habit(each)
            ]
            return dated if passage.same_time else _upcoming(replace(other, said=dated), passage)
    return []


def _on(said: Said, sent: datetime) -> Said:
    return replace(said, mention=replace(said.mention, days=(sent.date(),), form=DayForm.RELATIVE))


def _with_fallback(passage: Passage, intent: Intent) -> Passage:
    """Where nothing is proposed in so many words, a time that is planned or a stay in town is what is meant."""
    if passage.in_role(Role.PROPOSED) or passage.shift or intent.kind is Kind.RESCHEDULE:
        return passage
    timed = [
        said
        for said in passage.in_role(Role.UNMARKED)
        if said.mention.hours and (intent.kind is Kind.CONFIRM or intent.accepts)
    ]
    meant = passage.in_role(Role.PLANNED) or timed or passage.in_role(Role.PRESENT)
    return replace(
        passage, said=[replace(said, role=Role.PROPOSED) if said in meant else said for said in passage.said]
    )


def _with_old_time(passage: Passage, standing: list[Said], intent: Intent) -> Passage:
    """In a move, what the sender cannot make or the thread agreed on is the time moved away from."""
    if intent.kind is not Kind.RESCHEDULE and not passage.shift:
        return passage
    old = passage.in_role(Role.MOVED_FROM, Role.PLANNED) or [
        said
        for said in passage.in_role(Role.RULED_OUT)
        if said.mention.hours and said.mention.hours.shape is Shape.EXACT
    ]
    agreed = standing[0] if len(standing) == 1 else None
    moved = _merged(old[0], agreed) if old else agreed
    for other in old[1:]:
        moved = _merged(moved, other) if moved else other
    others = [said for said in passage.said if said.role is not Role.MOVED_FROM]
    return replace(passage, said=[*([replace(moved, role=Role.MOVED_FROM)] if moved else []), *others])


def _merged(said: Said, other: Said | None) -> Said:
    """With the day or the hour that `other` adds, where the two can be the same time."""
    if not other:
        return said
    own, more = said.mention, other.mention
    if own.days and more.days and not set(own.days) & set(more.days):
        return said
    if not own.days and not own.problem:
        own = replace(own, days=more.days, form=more.form)
    if not own.hours:
        own = replace(own, hours=more.hours, zone=more.zone, echo=more.echo)
    return replace(said, mention=own)


def _with_inherited(
    passage: Passage, before: list[Passage], standing: list[Said], titled: Passage, intent: Intent
) -> Passage:
    text = passage.turn.text
    if intent.kind is Kind.RESCHEDULE:
        return passage
    if _TURNS_DOWN.search(text) and intent.kind is not Kind.CONFIRM and not intent.accepts:
        return replace(
            passage,
            said=[*passage.said, *(replace(said, role=Role.RULED_OUT) for said in standing if said.mention.hours)],
        )
    asked = next(
        (other for other in reversed(before) if other.in_role(Role.PROPOSED) or not other.turn.from_sender), None
    )
    if choice := _CHOICE.search(text):
        place = _PLACES.get((choice[1] or choice[2]).lower(), len(standing) - 1)
        meant = standing[place : place + 1]
    elif asked and asked.turn.from_sender and (_NUDGE.search(text) or len(text) < 80):
        said = [
            each if each.mention.form is not DayForm.NONE or is_habit(each) else _on(each, asked.turn.sent)
            for each in asked.said
        ]
        return replace(asked, said=[*said, *passage.said])
    elif intent.accepts or intent.kind is Kind.CONFIRM:
        meant = standing if len(standing) == 1 else []
    else:
        meant = []
    if not meant and (not before or intent.kind is Kind.CONFIRM):
        meant = [
            said
            for said in _upcoming(titled, passage)
            if intent.kind is Kind.CONFIRM or said.mention.form is not DayForm.DATE or said.mention.hours
        ]
    return replace(passage, said=[*passage.said, *(replace(said, role=Role.PROPOSED) for said in meant)])


def _completed(said: Said, known: list[Said], passage: Passage, intent: Intent) -> Said:
    if said.role is Role.UNRELATED or is_habit(said):
        return said
    if said.mention.form is DayForm.NONE:
        return replace(said, mention=_with_day(said.mention, known, passage))
    if said.role is not Role.PROPOSED or said.mention.hours:
        return said
    timed = [
        other
        for other in (*known, *passage.said)
        if other.mention.hours and other.mention.hours.shape in (Shape.EXACT, Shape.RANGE)
    ]
    if passage.same_time and timed:
        old = timed[0].mention
        same_weekday = tuple(day for day in said.mention.days if old.days and day.weekday() == old.days[0].weekday())
        days = same_weekday if said.mention.form is DayForm.PERIOD and same_weekday else said.mention.days
        return replace(said, mention=replace(said.mention, days=days, hours=old.hours, zone=old.zone, side=old.side))
    that_day = {
        other.mention.hours: other for other in known if other in timed and other.mention.days == said.mention.days
    }
    if (intent.accepts or intent.kind is Kind.CONFIRM) and len(that_day) == 1:
        return _merged(said, *that_day.values())
    return said


def _with_day(mention: Mention, known: list[Said], passage: Passage) -> Mention:
    dated = [other.mention for other in known if other.mention.days]
    same_hour = [other for other in dated if other.hours and mention.hours and other.hours.start == mention.hours.start]
    first_source = [other.mention for other in known if other.mention.days and other.role is Role.MOVED_FROM]
    days = {other.days for other in first_source or same_hour or dated}
    if len(days) == 1:
        return replace(mention, days=days.pop(), form=DayForm.RELATIVE)
    sent, hours = passage.turn.sent, mention.hours
    if not days and hours and (hours.end or hours.start) > sent.time():
        return replace(mention, days=(sent.date(),), form=DayForm.RELATIVE)
    return replace(
        mention,
        problem=Problem(DoubtKind.NO_DAY, "no day is named", tuple(sorted({day for each in days for day in each}))),
    )


def _shifted(passage: Passage) -> Passage:
    """Apply "an hour later" to the old time, where that is known."""
    shift, old = passage.shift, next(iter(passage.in_role(Role.MOVED_FROM)), None)
    if not shift or not old or not old.mention.days or shift.either_way:
        return passage
    proposed = passage.in_role(Role.PROPOSED)
    in_days = abs(shift.by) >= timedelta(1)
    if proposed and not (in_days and all(said.mention.days == old.mention.days for said in proposed)):
        return replace(passage, shift=None)
    if not (in_days or (old.mention.hours and old.mention.hours.shape in (Shape.EXACT, Shape.RANGE))):
        return passage
    moved = [
        replace(said, mention=moved_by(said.mention, shift.by), role=Role.PROPOSED, words=shift.words)
        for said in proposed or [old]
    ]
    if not moved[0].mention.hours:
        return passage
    return replace(passage, said=[*(said for said in passage.said if said not in proposed), *moved], shift=None)


def moved_by(mention: Mention, by: timedelta) -> Mention:
    hours, day = mention.hours, mention.days[0]
    if not hours:
        return replace(mention, days=(day + by,))
    start = datetime.combine(day, hours.start) + by
    end = (datetime.combine(day, hours.end) + by).time() if hours.end else None
    return replace(
        mention, days=(start.date(),), form=DayForm.RELATIVE, hours=Hours(hours.shape, start.time(), end), echo=None
    )
