"""A scan in words: its report, its JSON, and the notes that ask to move a meeting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from automation.domain.first_names import FIRST_NAMES
from automation.domain.policy import Policy
from automation.domain.protection import Finding, Move, Outline, Scan, ScannedMeeting, ScanTerms, Violation
from automation.domain.spans import Span
from automation.domain.voice import Voice
from automation.writing.names import name_to_greet
from automation.writing.plain import clipped
from automation.writing.strip import day_strips
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, joined, length_in_words, zone_name


@dataclass(frozen=True)
class ScanCoverage:
    """What the scan could see."""

    outlines: Sequence[Outline]
    gaps: Sequence[str]
    has_events: bool
    owner_known: bool

    @property
    def unknown_days(self) -> list[Outline]:
        return [day for day in self.outlines if day.is_partly_unknown]


@dataclass(frozen=True)
class ScanWriter:
    templates: Templates
    policy: Policy
    voice: Voice
    now: datetime
    terms: ScanTerms
    signature: str

    @property
    def times(self) -> TimeWords:
        return TimeWords(self.policy, self.voice, self.now)

    def report(self, scan: Scan, moves: Sequence[Move], coverage: ScanCoverage, folder: Path) -> str:
        days, unknown = coverage.outlines, coverage.unknown_days
        checked = [day for day in days if day not in unknown and (day.hours or not day.unknown)]
        has_guests = any(meeting.attendees for one in scan.violations for meeting in one.meetings)
        return self._render(
            "report.md",
            scan=scan,
            by_day={self.times.day(day.day, short=True): self._on(day.day, scan) for day in days},
            moves=moves,
            coverage=coverage,
            days=self._days([day.day for day in days]),
            zone=zone_name(self.now),
            level=self.terms.level,
            strips=day_strips(days, [block.span for block in scan.blocks], self.policy, self.times),
            checked=joined([self.times.day(day.day, short=True) for day in checked]),
            unknown=joined([self.times.day(day.day, short=True) for day in unknown]),
            outsiders_guessed=has_guests and not coverage.owner_known,
            folder=folder,
        )

    def as_json(self, scan: Scan, moves: Sequence[Move], coverage: ScanCoverage) -> dict[str, object]:
        return {
            "violations": [
                {"id": one.id, "type": one.type, "severity": one.severity.label, "rationale": self.rationale(one)}
                for one in scan.violations
            ],
            "proposals": [
                {"id": one.id, "type": one.type, "title": one.title, **self._iso(one.span)} for one in scan.blocks
            ],
            "findings": [{"type": one.type, "rationale": self.finding(one)} for one in scan.findings],
            "moves": [
                {"title": _label(one.meeting.title), **self._iso(one.meeting.span), "note": self.note(one)}
                for one in moves
            ],
            "unknown_days": [day.day.isoformat() for day in coverage.unknown_days],
            "gaps": [*coverage.gaps, *([] if coverage.has_events else [self._render("no_events.txt")])],
        }

    def rationale(self, violation: Violation) -> str:
        minutes = violation.span.length // timedelta(minutes=1)
        words = self._render("violation.txt", violation=violation, minutes=minutes, in_words=length_in_words)
        return words[:1].upper() + words[1:]

    def finding(self, finding: Finding) -> str:
        day, words = self.times.day(finding.day, short=True), clipped(finding.words, 300)
        return self._render("finding.txt", finding=finding, day=day, words=words)

    def note(self, move: Move) -> str:
        """It leaves out the title, which may be the owner's private label, and gives no reason."""
        slots, zone = self.times.slots(move.times)
        return self._render(
            "move_note.txt",
            greeting=self.voice.greeting,
            name=joined(_names(move.meeting, self.signature)),
            slots=slots,
            zone=zone,
            when=self.times.slot(move.meeting.span),
            sign_off=self.voice.sign_off,
            signature=self.signature,
        )

    def start(self, span: Span) -> str:
        return self.times.short(span, with_end=False)

    def clock(self, span: Span) -> str:
        return self.times.clock(self.times.local(span.start))

    def _render(self, template: str, **variables: object) -> str:
        return self.templates.render(f"protect/{template}.j2", write=self, label=_label, **variables)

    def _iso(self, span: Span) -> dict[str, str]:
        return {"start": self.times.local(span.start).isoformat(), "end": self.times.local(span.end).isoformat()}

    def _on(self, day: date, scan: Scan) -> Scan:
        return Scan(
            tuple(one for one in scan.violations if self.times.local(one.span.start).date() == day),
            tuple(one for one in scan.blocks if self.times.local(one.span.start).date() == day),
            findings=tuple(one for one in scan.findings if one.day == day),
        )

    def _days(self, days: Sequence[date]) -> str:
        if len(days) > 2 and (days[-1] - days[0]).days + 1 == len(days):
            return f"{self.times.day(days[0])} to {self.times.day(days[-1])}"
        return joined([self.times.day(day, short=len(days) > 2) for day in days])


def _label(words: str) -> str:
    """A title or a place."""
    return clipped(words, 80)


def _names(meeting: ScannedMeeting, own_name: str) -> list[str]:
    """Those of all the guests, or none. A typed agenda lists no guests, and names people in the title."""
    if not meeting.attendees:
        one_to_one = re.findall(r"\b(?:1:1|1-1) (?:with |w/ ?)([A-Z][a-z]+)$", meeting.title)
        return _first_names(meeting.title, own_name) or one_to_one
    names = [name_to_greet(one) or "".join(_first_names(one.local_part, own_name)[:1]) for one in meeting.attendees]
    return names if all(names) and len(names) <= 3 else []


def _first_names(text: str, own_name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", text.lower())
    return [word.title() for word in words if word in FIRST_NAMES and word not in own_name.lower().split()]
