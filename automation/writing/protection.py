"""A scan in words: its report, its JSON, and the notes that ask to move a meeting."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from pathlib import Path

from automation.domain.calendar import Busy
from automation.domain.first_names import FIRST_NAMES
from automation.domain.policy import Policy
from automation.domain.protection import Block, Finding, Meeting, Move, Outline, Scan, Terms, Violation
from automation.domain.voice import Voice
from automation.writing.names import name_to_greet
from automation.writing.plain import clipped
from automation.writing.strip import day_strips
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, joined, length_in_words, zone_name


@dataclass(frozen=True)
class Coverage:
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
    terms: Terms
    signature: str

    @property
    def times(self) -> TimeWords:
        return TimeWords(self.policy, self.voice, self.now)

    def report(self, scan: Scan, moves: Sequence[Move], coverage: Coverage, folder: Path) -> str:
        days, unknown = coverage.outlines, coverage.unknown_days
        checked = [day for day in days if day not in unknown and (day.hours or not day.unknown)]
        return self.templates.render(
            "protect/report.md.j2",
            days=self._days([day.day for day in days]),
            zone=zone_name(self.now),
            dates=[self.times.day(day.day, short=True) for day in days],
            level=self.terms.level.value,
            strips=day_strips(days, [block.span for block in scan.blocks], self.policy, self.times),
            checked=joined([self.times.day(day.day, short=True) for day in checked]),
            unknown=joined([self.times.day(day.day, short=True) for day in unknown]),
            gaps=coverage.gaps,
            has_events=coverage.has_events,
            outsiders_guessed=not coverage.owner_known and any(map(_has_guests, scan.violations)),
            violations=[self._violation(violation) for violation in scan.violations],
            unplaced=[self._violation(violation) for violation in scan.unplaced],
            blocks=[self._block(block) for block in scan.blocks],
            findings=[self._finding(finding) for finding in scan.findings],
            moves=[self._move(move) for move in moves],
            folder=folder,
        )

    def as_json(self, scan: Scan, moves: Sequence[Move], coverage: Coverage) -> dict[str, object]:
        return {
            "violations": [
                _only(self._violation(violation), "id", "type", "severity", "rationale")
                for violation in scan.violations
            ],
            "proposals": [_only(self._block(block), "id", "type", "title", "start", "end") for block in scan.blocks],
            "findings": [_only(self._finding(finding), "type", "rationale") for finding in scan.findings],
            "moves": [_only(self._move(move), "title", "start", "note") for move in moves],
            "unknown_days": [day.day.isoformat() for day in coverage.unknown_days],
            "gaps": [
                *coverage.gaps,
                *([] if coverage.has_events else [self.templates.render("protect/no_events.txt.j2")]),
            ],
        }

    def reason(self, block: Block) -> str:
        return " ".join(self._rationale(violation) for violation in block.answers)

    def _days(self, days: Sequence[date]) -> str:
        if len(days) > 2 and (days[-1] - days[0]).days + 1 == len(days):
            return f"{self.times.day(days[0])} to {self.times.day(days[-1])}"
        return joined([self.times.day(day, short=len(days) > 2) for day in days])

    def _rationale(self, violation: Violation) -> str:
        words = self.templates.render(
            "protect/violation.txt.j2",
            type=violation.type.value,
            meetings=[self._meeting(meeting) for meeting in violation.meetings],
            minutes=violation.span.length // timedelta(minutes=1),
            name=violation.name,
            splits=violation.splits,
            one_of_several=violation.one_of_several,
        )
        return words[:1].upper() + words[1:]

    def _violation(self, violation: Violation) -> dict[str, object]:
        return {
            "id": violation.id,
            "type": violation.type.value,
            "severity": violation.severity.name.lower(),
            "when": self.times.short(violation.span, with_end=False),
            **self._at(violation.span.start),
            "rationale": self._rationale(violation),
            "subject": violation.meetings[-1].title if violation.meetings else violation.name,
        }

    def _block(self, block: Block) -> dict[str, object]:
        return {
            "id": block.id,
            "type": block.type,
            "title": block.title,
            "start": self.times.local(block.span.start).isoformat(),
            "end": self.times.local(block.span.end).isoformat(),
            "when": self.times.short(block.span),
            "severity": max(violation.severity for violation in block.answers).name.lower(),
            **self._at(block.span.start),
        }

    def _finding(self, finding: Finding) -> dict[str, object]:
        day, events = self.times.day(finding.day, short=True), [self._event(event) for event in finding.events]
        rationale = self.templates.render(
            "protect/finding.txt.j2",
            type=finding.type.value,
            day=day,
            events=events,
            load=finding.load,
            hours=f"{finding.load.meeting_time / timedelta(hours=1):.3g}" if finding.load else "",
            words=clipped(finding.words, 300),
        )
        return {"type": finding.type.value, "rationale": rationale, "day": day, "events": events}

    def _move(self, move: Move) -> dict[str, object]:
        """The note leaves out the title, which may be the owner's private label, and gives no reason."""
        meeting, (slots, zone) = move.meeting, self.times.slots(move.times)
        note = self.templates.render(
            "protect/move_note.txt.j2",
            greeting=self.voice.greeting,
            name=joined(_names(meeting, self.signature)),
            slots=slots,
            zone=zone,
            when=self.times.slot(meeting.span),
            sign_off=self.voice.sign_off,
            signature=self.signature,
        )
        return {
            **self._event(meeting.event),
            "start": self.times.local(meeting.span.start).isoformat(),
            "to": ", ".join(guest.address or guest.name for guest in meeting.guests),
            "note": note,
        }

    def _meeting(self, meeting: Meeting) -> dict[str, object]:
        length = length_in_words(meeting.span.length)
        return {**self._event(meeting.event), "external": meeting.external, "vip": meeting.vip, "length": length}

    def _at(self, moment: datetime) -> dict[str, str]:
        local = self.times.local(moment)
        return {"day": self.times.day(local.date(), short=True), "clock": self.times.clock(local)}

    def _event(self, event: Busy) -> dict[str, object]:
        return {
            "title": clipped(event.title, 80),
            "when": self.times.short(event.span, with_end=False),
            **self._at(event.span.start),
            "location": clipped(event.location, 80),
        }


def _names(meeting: Meeting, own_name: str) -> list[str]:
    """Those of all the guests, or none. A typed agenda lists no guests, and names people in the title."""
    if not meeting.guests:
        one_to_one = re.findall(r"\b(?:1:1|1-1) (?:with |w/ ?)([A-Z][a-z]+)$", meeting.title)
        return _first_names(meeting.title, own_name) or one_to_one
    names = [name_to_greet(one) or "".join(_first_names(one.local_part, own_name)[:1]) for one in meeting.guests]
    return names if all(names) and len(names) <= 3 else []


def _first_names(text: str, own_name: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", text.lower())
    return [word.title() for word in words if word in FIRST_NAMES and word not in own_name.lower().split()]


def _has_guests(violation: Violation) -> bool:
    return any(meeting.guests for meeting in violation.meetings)


def _only(view: dict[str, object], *keys: str) -> dict[str, object]:
    return {key: view[key] for key in keys}
