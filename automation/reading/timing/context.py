"""Earlier messages and the subject supply what the newest message leaves out."""

import re
from dataclasses import replace
from datetime import date, datetime, timedelta

from automation.domain.request import DoubtKind, Intent, Kind
from automation.reading.times import DayForm, Problem, Shape
from automation.reading.timing.carrying import weekdays_among
from automation.reading.timing.clauses import Said
from automation.reading.timing.moves import at_same_time, completed_by, shifted, with_old_time
from automation.reading.timing.passage import Passage, read_passage
from automation.reading.timing.roles import Role
from automation.reading.timing.turns import Turn

IN_SUBJECT = -1  # in place of a sentence's number
SHORT_NOTE = 80  # characters; such a follow-up to one's own request only repeats it

_NUDGE = re.compile(
    r"\b(?:bump\w*|follow\w*[- ]up|circl\w+ back|check\w* (?:in|back)|nudg\w+|ping\w*|resurfac\w+|top of your inbox|chas\w+"
    r"|any (?:update|thoughts|luck|word|news)|did you (?:see|get)|in case|below|(?:these|those) (?:times|slots|work))\b",
    re.I,
)
_TURNS_DOWN = re.compile(
    r"(?:n['’]?t|\bnot|no longer|none of|neither)\b.{0,30}\b(?:work|make|do|suit|good|possible)"
    r"|\b(?:another|other|different) (?:time|day|date|slot)|\bno good\b|\bconflict",
    re.I,
)
_TAKES_UP = re.compile(
    r"\b(?:sounds (?:good|great)|(?:that|this) (?:time )?(?:still )?works?|that(?:['’]s| is) fine|still (?:on|good|ok|okay|holds?|stands?))\b",
    re.I,
)
_CHOICE = re.compile(
    r"\bthe (first|second|third|last|latter|former|earlier|later|1st|2nd|3rd)\b(?= (?:one|option|slot|time|works|is|suits)\b|[.,!]|$)"
    r"|\boption #?([123])",
    re.I,
)
_PLACES = {
    word: place
    for place, words in enumerate(["first former earlier 1st 1", "second 2nd 2", "third 3rd 3"])
    for word in words.split()
}
_POSTPONES = re.compile(r"\b(?:push|postpon|delay|defer|put off|punt)", re.I)
_MEANS_TODAY = re.compile(r"the |first thing|lunch|work|eod|end of|later", re.I)


def in_context(passage: Passage, before: list[Passage], subject: str, intent: Intent) -> Passage:
    opened = (before[0] if before else passage).turn  # the subject was written with the thread's first message
    titled = read_passage(Turn(subject, opened.sent, dated=opened.dated), Intent(Kind.SCHEDULE), all_meant=True)
    standing = _standing(before, passage)
    known = standing or _in_subject(titled, passage)
    if intent.kind is Kind.RESCHEDULE or passage.shift:
        passage = with_old_time(passage, known)
        known = passage.in_role(Role.MOVED_FROM) or known
    elif not any(said.has_day or said.has_start for said in passage.in_role(Role.PROPOSED)):
        passage = _nudged(passage, before) or _with_inherited(passage, known, intent, from_thread=bool(standing))
    passage = replace(passage, said=[_completed(said, known, passage, intent) for said in passage.said])
    lasting = next((other for other in (passage, *reversed(before), titled) if other.minutes), passage)
    return replace(shifted(passage), minutes=lasting.minutes, minutes_words=lasting.minutes_words)


def _standing(before: list[Passage], passage: Passage) -> list[Said]:
    """The times on the table: those of the last earlier message that names any."""
    for index in reversed(range(len(before))):
        other = before[index]
        said = (
            other.in_role(Role.PROPOSED)
            or other.in_role(Role.PLANNED)
            or [each for each in other.in_role(Role.UNMARKED) if each.has_start]
        )
        if said := [each for each in said if not each.is_habit]:
            earlier = _standing(before[:index], other)
            settled = [_completed(each, earlier, other, Intent(Kind.NONE, accepts=True)) for each in said]
            return settled if passage.same_time else _still_ahead(settled, other.turn, passage)
    return []


def _in_subject(titled: Passage, passage: Passage) -> list[Said]:
    """A weekday in a subject that is also the day of writing may be that very day."""
    a_week_on = (titled.turn.sent.date() + timedelta(7),)
    said = [
        each.with_(days=(titled.turn.sent.date(),))
        if (each.mention.form, each.mention.days) == (DayForm.WEEKDAY, a_week_on)
        else each
        for each in titled.in_role(Role.PROPOSED, Role.MOVED_FROM)
    ]
    return [replace(each, place=IN_SUBJECT) for each in _still_ahead(said, titled.turn, passage)]


def _still_ahead(said: list[Said], turn: Turn, passage: Passage) -> list[Said]:
    today = passage.turn.sent.date()
    datable = [each for each in said if turn.dated or each.mention.form is not DayForm.RELATIVE]
    return [each for each in datable if not each.mention.days or each.mention.days[-1] >= today]


def _nudged(passage: Passage, before: list[Passage]) -> Passage | None:
    """The sender's own earlier request, counted from when that was sent, where this message only brings it up again."""
    text = passage.turn.text
    asked = next((other for other in reversed(before) if other.in_role(Role.PROPOSED) or other.turn.from_owner), None)
    if (
        not asked
        or not asked.turn.from_sender
        or _TURNS_DOWN.search(text)
        or not (_NUDGE.search(text) or len(text) < SHORT_NOTE)
    ):
        return None
    said = [_completed(each, [], asked, Intent(Kind.SCHEDULE)) for each in asked.said]
    return replace(asked, said=[*said, *passage.said])


def _with_inherited(passage: Passage, known: list[Said], intent: Intent, *, from_thread: bool) -> Passage:
    text, settled = passage.turn.text, intent.accepts or intent.kind is Kind.CONFIRM
    if not from_thread:
        if not settled and any(said.has_day for said in passage.in_role(Role.UNMARKED)):
            return passage
        meant = [said for said in known if settled or said.mention.form is not DayForm.DATE or said.mention.hours]
        return passage.adding(
            [said for said in meant if said.role is Role.PROPOSED and not _TURNS_DOWN.search(text)], Role.PROPOSED
        )
    if choice := _CHOICE.search(text):
        place = _PLACES.get((choice[1] or choice[2]).lower(), len(known) - 1)
        return passage.adding(known[place : place + 1], Role.PROPOSED)
    if _TURNS_DOWN.search(text) and not settled:
        return passage.adding([said for said in known if said.has_start], Role.RULED_OUT)
    if (settled or _TAKES_UP.search(text)) and len(known) == 1:
        return passage.adding(known, Role.PROPOSED)
    return passage


def _completed(said: Said, known: list[Said], passage: Passage, intent: Intent) -> Said:
    if said.role in (Role.UNRELATED, Role.UNMARKED) or said.is_habit or said.mention.problem:
        return said
    if not said.has_day:
        dated = [other for other in known if other.mention.days]
        return _with_day(said, dated or _rivals(said, passage, intent), passage.turn.sent, sure=bool(dated))
    if said.mention.form is DayForm.WEEKDAY and said.role is not Role.MOVED_FROM:
        said = _in_known_week(said, known, passage)
    if said.role is not Role.PROPOSED or said.has_start:
        return said
    timed = [
        other for other in (*known, *passage.in_role(Role.PROPOSED, Role.RULED_OUT, Role.PLANNED)) if other.has_start
    ]
    if passage.same_time and timed and not said.mention.hours:
        return at_same_time(said, timed[0])
    from_subject = (
        intent.kind is Kind.SCHEDULE and any(other.place == IN_SUBJECT for other in known) and not said.mention.hours
    )
    that_day = [other for other in known if other.has_start and other.mention.days in (said.mention.days, ())]
    return (
        completed_by(said, that_day[0])
        if (intent.accepts or intent.kind is Kind.CONFIRM or from_subject) and len(that_day) == 1
        else said
    )


def _in_known_week(said: Said, known: list[Said], passage: Passage) -> Said:
    """With next Tuesday on the table, "Thursday" is the one after it and not tomorrow."""
    refused = [
        other
        for other in passage.in_role(Role.RULED_OUT)
        if len(other.mention.days) == 1 and other.mention.form is not DayForm.WEEKDAY
    ]
    named = tuple(day for other in known or refused[:1] for day in other.mention.days)
    if not named or len(said.mention.days) > 1 or _in_period(said, passage):
        return said
    if same := weekdays_among(said.mention.days, named):
        return (
            said.with_(days=same[:1], form=DayForm.RELATIVE)
            if same[0] > passage.turn.sent.date() or said.role is not Role.PROPOSED
            else said
        )
    if (
        known
        and known[0].place == IN_SUBJECT
        and known[0].role is not Role.MOVED_FROM
        and known[0].mention.form is not DayForm.PERIOD
    ):
        return said
    day = named[0] + timedelta(said.mention.days[0].weekday() - named[0].weekday())
    if day < named[0] and _POSTPONES.search(said.sentence):
        day += timedelta(7)
    return said.with_(days=(max(day, said.mention.days[0]),))


def _in_period(said: Said, passage: Passage) -> bool:
    return any(
        other.mention.form is DayForm.PERIOD and said.mention.days[0] in other.mention.days
        for other in passage.in_role(Role.PROPOSED)
    )


def _rivals(said: Said, passage: Passage, intent: Intent) -> list[Said]:
    """Other days in the message that an hour may belong to as well as to today."""
    if said.role is not Role.PROPOSED or not said.has_start:
        return []
    others = (
        passage.said if intent.kind is Kind.RESCHEDULE else passage.in_role(Role.UNMARKED, Role.PLANNED, Role.LIKELY)
    )
    return [
        other
        for other in others
        if len(other.mention.days) == 1
        and other.mention.form is not DayForm.RECURRING
        and other.mention.days[0] > passage.turn.sent.date()
    ][:1]


def _with_day(said: Said, known: list[Said], sent: datetime, *, sure: bool) -> Said:
    """An hour with no day is on the day under discussion, else today where it is still ahead."""
    hours = said.mention.hours
    assert hours
    same_hour = [other for other in known if other.mention.hours and other.mention.hours.start == hours.start]
    options = {other.mention.days for other in same_hour or known if other.mention.days}
    options |= {(sent.date(),)} if options and not sure else set()
    is_ahead = (hours.end or hours.start) > sent.time()
    if hours.shape is Shape.PART_OF_DAY and not options and not _MEANS_TODAY.search(said.words):
        return said  # "one evening" holds for any day
    if not options and not is_ahead and re.search(r"morning|first thing", said.words, re.I):
        options = {(_next_working_day(sent.date()),)}
    days = tuple(sorted({day for option in options for day in option})) or (sent.date(),)
    leans_on_other_day = not options and re.search(r"\b(?:that|same) day\b", said.sentence, re.I)
    if (
        len(options) <= 1
        and not leans_on_other_day
        and (days != (sent.date(),) or is_ahead or said.role is not Role.PROPOSED)
    ):
        return said.with_(days=days, form=DayForm.RELATIVE)
    readings = days if len(options) > 1 else (_next_working_day(sent.date()),)
    return said.with_(problem=Problem(DoubtKind.NO_DAY, "no day is named", readings))


def _next_working_day(day: date) -> date:
    return day + timedelta({4: 3, 5: 2}.get(day.weekday(), 1))
