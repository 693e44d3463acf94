"""What `find` found, as a report, as JSON, as a reply and as an invitation."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from pathlib import Path

from automation.domain.new_event import NewEvent
from automation.domain.openings import CheckedTime, Openings, TurnedDown, Wish
from automation.domain.policy import Policy, Tier
from automation.domain.protection import Outline
from automation.domain.request import Occasion
from automation.domain.review import stable_id
from automation.domain.spans import Span, dates_between
from automation.domain.voice import Voice
from automation.writing.invitation import calendar_link
from automation.writing.names import name_to_greet
from automation.writing.objections import objection_in_words, rule_of
from automation.writing.plain import one_line
from automation.writing.strip import day_strips
from automation.writing.templates import Templates
from automation.writing.time_words import TimeWords, joined, length_in_words, zone_name

MOST_ROWS = 8
MOST_STRIPS = 10

_PROTECTION_RULES = ("focus window", "buffer")


@dataclass(frozen=True)
class OpeningsWriter:
    templates: Templates
    policy: Policy
    voice: Voice
    now: datetime
    wish: Wish
    tier: Tier
    signature: str

    @property
    def times(self) -> TimeWords:
        return TimeWords(self.policy, self.voice, self.now)

    @property
    def _their_zone(self) -> tzinfo:
        return self.wish.their_zone or self.wish.timing.zone

    def report(self, openings: Openings, days: Sequence[Outline], gaps: Sequence[str], invitation: Path | None) -> str:
        rows, slots = openings.turned_down, openings.slots
        telling = _most_telling(rows)
        shown = [day for day in days if any(self.policy.whole_day(day.day).overlaps(slot) for slot in slots)]
        return self.templates.render(
            "find/report.md.j2",
            length=length_in_words(openings.length),
            people=joined([person.label for person in self.wish.people]),
            understood=self._understood(openings),
            verdicts=[self._verdict(one) for one in openings.checked],
            tier=self.tier.name if self.tier != Tier() else "",
            slots=[self.times.slot(slot, self._their_zone, with_end=True) for slot in slots],
            names_length=bool(self.wish.timing.minutes),
            names_days=bool(self.wish.timing.proposals or self.wish.timing.constraints.words),
            are_alternatives=openings.are_alternatives,
            strips=day_strips(
                days if len(days) <= MOST_STRIPS else shown or days[:MOST_STRIPS], slots, self.policy, self.times
            ),
            rejected=[self._row(row) for row in telling],
            more_rejected=len(rows) - len(telling),
            points_to_protect=sum(rule_of(row.objection.reason) in _PROTECTION_RULES for row in rows) >= 2,
            partly_unknown=openings.partly_unknown,
            has_passed=not openings.searched,
            gaps=gaps,
            reply=self.reply(openings),
            invitation=invitation,
            link=calendar_link(self.event(slots[0])) if invitation else "",
        )

    def as_json(self, openings: Openings, gaps: Sequence[str], invitation: Path | None) -> dict[str, object]:
        local = self.policy.local
        return {
            "understood": self._understood(openings),
            "answers": [self._verdict(one) for one in openings.checked],
            "slots": [{"start": local(s.start).isoformat(), "end": local(s.end).isoformat()} for s in openings.slots],
            "rejected": [{"start": local(row.first).isoformat(), **_why(row)} for row in openings.turned_down],
            "reply": self.reply(openings),
            "invitation": str(invitation) if invitation else None,
            "gaps": list(gaps),
        }

    def reply(self, openings: Openings) -> str:
        voice, people = self.voice, self.wish.people
        names = [name_to_greet(person) for person in people]
        name = joined(names) if all(names) and len(names) <= 3 else ""
        lines, zone = self.times.slots(openings.slots, self._their_zone, with_end=True)
        at_work = self.wish.occasion in (Occasion.MEETING, Occasion.CALL)
        return self.templates.render(
            "find/reply.txt.j2",
            greeting="Dear" if self.tier.formal and name and voice.greeting == Voice.greeting else voice.greeting,
            name=name,
            formal=self.tier.formal,
            occasion=self.wish.occasion.value,
            topic=one_line(self.wish.topic),
            slots=lines,
            partly_unknown=openings.partly_unknown,
            zone=zone,
            booking_page=voice.booking_page,
            meeting_link=voice.meeting_link if at_work else "",
            sign_off=voice.sign_off,
            signature=self.signature,
        )

    def event(self, slot: Span) -> NewEvent:
        wish = self.wish
        title = one_line(wish.title or wish.occasion.value + (f" about {wish.topic}" if wish.topic else ""))
        title = title[0].upper() + title[1:]
        attendees = tuple(person.address or person.name for person in wish.people)
        place = self.voice.meeting_link if wish.occasion in (Occasion.MEETING, Occasion.CALL) else ""
        return NewEvent(stable_id(slot, title, attendees), title, slot, place, attendees)

    def gaps(self) -> list[str]:
        wish, most = self.wish, self.policy.slots_in_reply
        gaps = [f'"{one_line(words)}" was not understood, so the times take no account of it.' for words in wish.unread]
        gaps += [f'"{one.words}" is unclear: {one.reason}. All that it may mean was tried.' for one in wish.unclear]
        if wish.title_is_guessed:
            gaps.append(f'"{one_line(wish.title)}" was taken for the topic, so the times take no account of it.')
        if wish.count and wish.count > most:
            gaps.append(
                f"You asked for {wish.count} options, but a reply offers at most {most}, to be quick to answer."
            )
        return gaps

    def _understood(self, openings: Openings) -> dict[str, str]:
        wish, timing = self.wish, self.wish.timing
        hours = dict.fromkeys(self._hours(one.start, one.until) for one in timing.proposals)
        zone = zone_name(self.now.astimezone(wish.their_zone)) if wish.their_zone else ""
        return {
            "length": length_in_words(openings.length),
            "days": self._days(),
            "hours": joined(list(hours)[:4], "or") or "your working hours",
            "limits": ", ".join(f"not {words}" for words in wish.ruled_out),
            "repeats": timing.repeats.words if timing.repeats else "",
            "people": joined([person.label for person in wish.people]),
            "their_zone": zone,
            "topic": one_line(wish.title or wish.topic),
        }

    def _days(self) -> str:
        timing, times = self.wish.timing, self.times
        days = sorted({times.local(one.start).date() for one in timing.proposals})
        named = [times.day(day, short=True) for day in days]
        if len(days) > 2 and all(one in days or one.weekday() > 4 for one in dates_between(days[0], days[-1])):
            return f"{named[0]} to {named[-1]}"
        first, end = timing.constraints.not_before, timing.constraints.deadline
        edges = {"from": first, "until": end and end - timedelta(seconds=1)}
        bounds = [f"{word} {times.day(times.local(edge).date(), short=True)}" for word, edge in edges.items() if edge]
        return joined(named) or " ".join(bounds) or "the next working days"

    def _hours(self, start: datetime, until: datetime | None) -> str:
        if not until:
            return self.times.clock(self.times.local(start))
        edges = [("from", self.times.local(start)), ("until", self.times.local(until))]
        named = [f"{word} {self.times.clock(edge)}" for word, edge in edges if edge.time() != time()]
        return self.times.hours(Span(start, until)) if len(named) == 2 else "".join(named) or "your working hours"

    def _verdict(self, one: CheckedTime) -> str:
        span, times = one.span, self.times
        is_all_day = span.end.astimezone(self.policy.zone).hour == 0 and span.length > timedelta(hours=4)
        when = times.day(times.local(span.start).date(), short=True) if is_all_day else times.short(span)
        clashes = [
            f'"{one_line(busy.title) or "busy"}" ({"all day" if busy.all_day else times.hours(busy.span)})'
            for busy in one.clashes
        ]
        if clashes:
            return f"{when} clashes with {joined(clashes)}."
        if span.end <= self.now:
            return f"{when} has passed."
        if not one.is_known:
            return f"Your calendar is not known for {when}."
        bars = joined([objection_in_words(objection) for objection in one.objections])
        return f"{when} is free on your calendar, but {bars}." if bars else f"{when} is free."

    def _row(self, row: TurnedDown) -> dict[str, str]:
        starts = self.times.short(Span(row.first, row.last), with_end=False)
        first, last = (self.times.clock(self.times.local(moment)) for moment in (row.first, row.last))
        return {"starts": starts if first == last else starts.replace(first, f"{first} to {last}"), **_why(row)}


def _why(row: TurnedDown) -> dict[str, str]:
    reason, severity = row.objection.reason, "hard" if row.objection.hard else "soft"
    return {"reason": rule_of(reason), "severity": severity, "detail": objection_in_words(row.objection)}


def _most_telling(rows: Sequence[TurnedDown]) -> list[TurnedDown]:
    """One row for each objection, then further hard ones, shown by time."""
    first_of_kind = list({row.objection: row for row in reversed(rows)}.values())
    further = [row for row in rows if row.objection.hard and row not in first_of_kind]
    return sorted([*first_of_kind, *further][:MOST_ROWS], key=lambda row: row.first)
