"""What a mail with a calendar part does. The part decides, so the subject's language does not matter."""

import re
from collections.abc import Callable
from dataclasses import replace
from datetime import UTC, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.mail import CalendarMethod, EventNotice, Message, Thread
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, Intent, Kind, OwnerOnly, Proposal, Request, Timing, ZoneEvidence

_ACTS = {CalendarMethod.DECLINES: Act.DECLINES, CalendarMethod.CANCELS: Act.WITHDRAWS}
_DETAILS = r"When\b\W*\w*(?:\n|, )|When:|Title:|[_*~-]{10}"


def read_calendar_mail(message: Message, zone: tzinfo, read: Callable[[Thread], Request]) -> Request:
    """`zone` is the owner's. `read` reads an ordinary mail, and is given the sender's note as one."""
    event = message.event or EventNotice()
    has_note = event.method is not CalendarMethod.INVITES and not message.from_owner
    note = read(Thread("", (_note_in(message, event),))) if has_note else Request(Intent(Kind.NONE), Timing(zone))
    timing, title = _timing_of(event, note.timing, zone), event.title or message.subject
    time = next(iter(timing.proposals), None)
    if message.from_owner:
        return Request(Intent(Kind.NONE, title, NoDraft.CALENDAR_NOTICE), Timing(zone))
    if event.method is CalendarMethod.COUNTERS and time and not event.all_day and time.start != event.old_start:
        words = " ".join(event.comment.split()) or message.subject
        moved_from = Proposal(event.old_start.astimezone(timing.zone)) if event.old_start else None
        intent = Intent(Kind.RESCHEDULE, words, also_asks=note.intent.also_asks)
        return Request(intent, replace(timing, moved_from=moved_from))
    if event.method is CalendarMethod.COUNTERS and (not time or event.all_day):
        return Request(Intent(Kind.MAYBE, title, NoDraft.UNREAD_COUNTER), timing)
    if event.method is CalendarMethod.INVITES:
        return Request(Intent(Kind.MAYBE, title, owner_only=OwnerOnly.INVITATION), timing)
    if note.intent.kind in (Kind.SCHEDULE, Kind.RESCHEDULE, Kind.MAYBE):
        return _moved_by(note, time, event)
    intent = Intent(Kind.NONE, title, NoDraft.CALENDAR_NOTICE, act=_ACTS.get(event.method, Act.NOTHING))
    return Request(intent, replace(timing, proposals=(), moved_from=time))


def _note_in(message: Message, event: EventNotice) -> Message:
    """The sender's own words, without the event's details that a calendar writes below them."""
    details = f"{_DETAILS}|{re.escape(event.title)}[ \t]*$" if event.title else _DETAILS
    note = event.comment or re.split(f"^(?:{details})", message.text, maxsplit=1, flags=re.MULTILINE)[0]
    return replace(message, subject="", text=note, headers={}, event=None)


def _moved_by(note: Request, old: Proposal | None, event: EventNotice) -> Request:
    """A note such as "Could we do Friday?" beside an answer or a cancellation."""
    proposals = tuple(one for one in note.timing.proposals if not old or one.until or one.start != old.start)
    timing = replace(note.timing, proposals=proposals, moved_from=old, minutes=note.timing.minutes or _minutes(event))
    kind = Kind.RESCHEDULE if note.intent.kind.asks_to_meet else Kind.MAYBE
    return replace(note, intent=replace(note.intent, kind=kind, time_is_fixed=False), timing=timing)


def _timing_of(event: EventNotice, note: Timing, zone: tzinfo) -> Timing:
    """Calendars often write UTC, which says nothing of the sender's clock."""
    if event.start is None:
        return Timing(zone)
    start: datetime = event.start if event.start.tzinfo else event.start.replace(tzinfo=zone)
    if event.all_day:
        return Timing(zone, proposals=(Proposal(start, start + timedelta(days=1), whole_day=True),))
    if isinstance(start.tzinfo, ZoneInfo) and start.tzname() != str(UTC):
        zone = start.tzinfo
    elif note.zone_evidence is not ZoneEvidence.OFFSET:
        zone = note.zone
    return Timing(zone, ZoneEvidence.NAMED, (Proposal(start.astimezone(zone), in_full=True),), minutes=_minutes(event))


def _minutes(event: EventNotice) -> int | None:
    return None if event.all_day else event.length // timedelta(minutes=1) or None
