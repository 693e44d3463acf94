"""Follow the plans in a note, clause by clause, as they are made, filled in, moved and called off."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from automation.domain.notes import Note
from automation.reading.notes import cues
from automation.reading.notes.clauses import Clause, clauses_of
from automation.reading.notes.dating import date_in_name, heading_of, in_one_week, stated_date, written_on
from automation.reading.notes.details import Details, details_in
from automation.reading.notes.layout import Passage, passages_of
from automation.reading.notes.when import When, blanked, times_in, when_in
from automation.reading.times import DayForm

IN_MIND = 6  # for how many clauses "it" and a bare time still speak of a plan
REMEMBERED = 40  # how many plans back one is looked for by its name

_SAYS_MORE = re.compile(
    r"\W*(?:(?:and|oh|also|so),? ){0,2}(?:it|that|this|at|in|on|with|location|bring|about|agenda|invite|we'll (?:be|meet)|meet)\b",
    re.I,
)
_PRONOUN = re.compile(r"\W*(?:(?:and|but|so|oh|no|wait|actually|okay),? ){0,3}(?:it|that|which|this one)\b", re.I)
_IN_ADDITION = re.compile(r"\W*(?:and|also|then|plus)\b|.*\b(?:again|another)\b", re.I)
_OTHERS_CANNOT = re.compile(r"\b(?!i\b|we\b|but\b)\w+ (?:can't|cannot)", re.I)


@dataclass
class Plan:
    details: Details
    when: When
    words: str  # all that was said of it
    sentence: str
    position: str
    written: datetime
    is_spoken: bool
    heading: When = field(default_factory=When)
    earlier: "Plan | None" = None  # the last one before it that names a day
    follows_on: bool = False  # said in one breath with that one
    is_off: bool = False
    was_corrected: bool = False
    read_by_model: bool = False
    shift: timedelta = timedelta()

    @property
    def is_timed(self) -> bool:
        return self.when.has_day or bool(self.when.hours or self.when.doubt)

    def add(self, details: Details, when: When, clause: Clause) -> None:
        known = self.details
        self.details = Details(
            known.title or details.title,
            details.location or known.location,
            tuple(dict.fromkeys(known.attendees + details.attendees)),
            known.notes or details.notes,
            known.lead_minutes if details.lead_minutes is None else details.lead_minutes,
        )
        self.when = self.when.updated(when)
        self.words = f"{self.words[-1000:]} {clause.text}"
        if (when.has_day or when.hours) and clause.sentence not in self.sentence:
            self.sentence = f"{self.sentence[-300:]} {clause.sentence}"


def plans_in(note: Note, now: datetime) -> list[Plan]:
    """Everything that might be an event, with whatever was said of it later."""
    passages = passages_of(note)
    named = date_in_name(note.file)
    listener = _Listener(written_on(named, now) if named and named <= now.date() else now, now)
    found = {index: heading_of(each, now, opens_the_note=not index) for index, each in enumerate(passages)}
    for index, passage in enumerate(passages):
        if found[index]:
            listener.enter(passages, index)
        else:
            listener.hear(passage)
    return listener.plans


class _Listener:
    def __init__(self, written: datetime, now: datetime) -> None:
        self.plans: list[Plan] = []
        self._timed: list[Plan] = []
        self._written, self._now = written, now
        self._heading = self._week = When()
        self._headings: dict[int, When] = {}
        self._last: Plan | None = None  # the plan in mind
        self._topic: Plan | None = None  # the last thing named since, without a time
        self._since = self._clauses_heard = self._indent = 0

    def enter(self, passages: list[Passage], index: int) -> None:
        """Go under a day's heading. A date that has come is also the day that relative words count from."""
        if index not in self._headings:
            found = (
                (n, heading_of(passages[n], self._written, opens_the_note=not n))
                for n in range(index, min(index + 200, len(passages)))
            )
            self._headings = in_one_week({n: when for n, when in found if when}, self._written.date())
        heading = self._headings.get(index, When())
        if heading.form is DayForm.DATE and heading.days and heading.days[0] <= self._now.date():
            self._written, self._headings = written_on(heading.days[0], self._now), {}
        self._week = heading if heading.form is DayForm.PERIOD else self._week
        self._heading = self._week.updated(heading)
        self._last = self._topic = None

    def hear(self, passage: Passage) -> None:
        if (
            passage.is_heading
            and self._heading.form is DayForm.WEEKDAY
            and ";" not in passage.text
            and not times_in(passage.text, self._now).mentions
        ):
            self._heading = self._week
        self._new_line, self._nested = True, passage.indent > self._indent
        for clause in clauses_of(passage.text, self._written):
            if day := stated_date(clause.text, self._now, opens_the_note=self._clauses_heard < 2 and not self._last):
                self._written = written_on(day, self._now)
            else:
                self._hear(clause, passage)
            self._clauses_heard += 1
            self._since += 1
            self._new_line = False
        if not self._nested or self._since <= 1:
            self._indent = passage.indent

    def _hear(self, clause: Clause, passage: Passage) -> None:
        found = times_in(clause.text, self._written)
        words = blanked(blanked(clause.text, found.mentions), found.lengths)
        whens = when_in(clause.text, self._written)
        if self._since > IN_MIND:
            self._last = None
        change = _change_in(words)
        details = details_in(change.sub("\0", words) if change else words, self._written)
        plan = Plan(
            details,
            whens[0],
            clause.text,
            clause.sentence,
            passage.position_at(clause.offset),
            self._written,
            passage.is_spoken,
        )
        if change and not clause.corrects:
            self._call_off(plan, change, clause)
        elif not plan.is_timed:
            self._note(plan, clause)
        elif known := self._meant_by(plan, clause):
            known.add(details, plan.when, clause)
            known.is_off, known.was_corrected = False, known.was_corrected or clause.corrects
            self._keep_in_mind(known)
        else:
            self._open(plan, whens)

    def _open(self, plan: Plan, whens: list[When]) -> None:
        if (
            not plan.details.title
            and self._last
            and self._last.details.title
            and (plan.when.hours or plan.when.days != self._last.when.days)
            and _IN_ADDITION.match(plan.words)
            and self._since <= 1
        ):
            plan.details = self._last.details
        plan.heading = self._heading
        plan.earlier = next((each for each in reversed(self._timed[-REMEMBERED:]) if each.when.has_day), None)
        plan.follows_on = (
            self._last is not None
            and not self._new_line
            and self._since <= 3
            and (self._last is plan.earlier or self._last.follows_on)
        )
        if (
            all(when.form is DayForm.RECURRING or when.hours == whens[0].hours for when in whens)
            and whens[0].form is DayForm.RECURRING
        ):
            whens = [replace(whens[0], days=tuple(day for when in whens for day in when.days))]
        for when in whens:
            self.plans.append(replace(plan, when=when))
            self._keep_in_mind(self.plans[-1])

    def _keep_in_mind(self, plan: Plan) -> None:
        if plan not in self._timed[-1:]:
            self._timed.append(plan)
        self._last, self._topic, self._since = plan, None, 0

    def _meant_by(self, plan: Plan, clause: Clause) -> Plan | None:
        """The plan that a clause with a time goes on about, if it opens none of its own."""
        last, title = self._last, plan.details.title
        is_bare = not title or bool(_PRONOUN.match(clause.text))
        if is_bare and self._topic and not (clause.corrects and last and self._since <= 2):
            topic = self._topic
            if cues.names_an_occasion(topic.details.title) or (not last and self._topic_at == self._clauses_heard - 1):
                topic.heading = self._heading
                self.plans.append(topic)
                return topic
        if last and (
            clause.corrects
            or (not last.details.title and not last.when.hours and self._since <= 2 and not self._new_line)
        ):
            return last
        if last and is_bare:
            both = bool(
                last.when.hours
                and (plan.when.hours or plan.when.has_day)
                and (last.when.has_day or not plan.when.has_day)
            )
            is_new = self._new_line and not self._nested and not last.is_off and both
            return (
                None
                if is_new
                or (
                    both
                    and not last.is_off
                    and _IN_ADDITION.match(clause.text)
                    and not _same_time(last.when, plan.when)
                )
                or (not plan.when.hours and both and not last.is_off)
                else last
            )
        known = self._named(plan)
        is_restated = known and (
            _same_time(known.when, plan.when)
            or known.is_off
            or re.search(r"\b(?:instead|now|actually)\b", clause.text, re.I)
        )
        return known if is_restated else None

    def _named(self, plan: Plan) -> Plan | None:
        named = [
            each for each in self._timed[-REMEMBERED:] if cues.name_the_same(each.details.title, plan.details.title)
        ]
        return next(
            (each for each in reversed(named) if _same_time(each.when, plan.when)), named[-1] if named else None
        )

    def _call_off(self, plan: Plan, change: re.Pattern[str], clause: Clause) -> None:
        """A plan that is moved is off too, until the next clause gives its new time."""
        has_subject = bool(plan.details.title) and change is not cues.REFUSED and not _PRONOUN.match(clause.text)
        known = self._named(plan) if has_subject else self._last
        if (
            not has_subject
            and self._topic
            and change is cues.MOVED
            and cues.names_an_occasion(self._topic.details.title)
        ):
            known, plan = None, self._topic
        if (
            known
            and change is cues.REFUSED
            and _OTHERS_CANNOT.search(clause.text)
            and len(known.details.attendees) != 1
        ):
            return
        if known and _same_time(known.when, plan.when):
            shift = plan.when.length if change is cues.MOVED else None
            known.shift += (shift or timedelta()) * (-1 if re.search(r"\b(?:earlier|up)\b", clause.text) else 1)
            known.is_off = not shift
            self._keep_in_mind(known)
        elif (
            change is cues.MOVED
            and not known
            and plan.when.hours
            and not re.search(r"\b(?:from|postpon|resched|push|moved)", clause.text, re.I)
        ):
            self._open(
                replace(
                    plan,
                    details=details_in(
                        blanked(clause.text, times_in(clause.text, self._written).mentions), self._written
                    ),
                ),
                [plan.when],
            )
        elif has_subject or plan is self._topic:
            self._open(replace(plan, is_off=True), [plan.when])

    def _note(self, plan: Plan, clause: Clause) -> None:
        """A clause without a time may say more of the last plan, or name the next."""
        last, details = self._last, plan.details
        is_near = self._since <= 3 and (
            not self._new_line or self._nested or not details.title or bool(_PRONOUN.match(clause.text))
        )
        if last and cues.DAY_UNKNOWN.search(clause.text) and is_near:
            last.words += f" {clause.text}"
        elif (
            last
            and is_near
            and (not details.title or _SAYS_MORE.match(clause.text) or (self._new_line and self._nested))
        ):
            notes = clause.text.strip(" .") if details.title and not details.location else ""
            last.add(
                replace(details, title="", notes=notes),
                replace(plan.when, roughly=plan.when.roughly if not details.title else None),
                clause,
            )
        elif last and details.lead_minutes is not None:
            last.add(Details(lead_minutes=details.lead_minutes), When(), clause)
        elif details.title and (
            cues.names_an_occasion(details.title)
            or not self._topic
            or self._topic_at < self._clauses_heard - IN_MIND
            or not cues.names_an_occasion(self._topic.details.title)
        ):
            self._topic, self._topic_at = plan, self._clauses_heard
            if (
                self._heading.days
                and self._heading.form is not DayForm.DATE
                and self._new_line
                and cues.names_an_occasion(details.title)
            ):
                self._open(plan, [plan.when])
        elif self._topic and not details.title:
            self._topic.add(details, plan.when, clause)


def _change_in(words: str) -> re.Pattern[str] | None:
    if cues.STILL_ON.search(words):
        return None
    return next((pattern for pattern in (cues.REFUSED, cues.MOVED, cues.CANCELLED) if pattern.search(words)), None)


def _same_time(known: When, said: When) -> bool:
    """Nothing that both state differs."""
    days_differ = known.days and said.days and not set(known.days) & set(said.days)
    hours_differ = (
        known.hours
        and said.hours
        and (known.hours.start.hour % 12, known.hours.start.minute)
        != (said.hours.start.hour % 12, said.hours.start.minute)
    )
    return not days_differ and not hours_differ
