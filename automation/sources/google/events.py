"""What an event of Google's means for the owner's time."""

from collections.abc import Sequence
from datetime import datetime, time
from zoneinfo import ZoneInfo

from automation.domain.calendar import Busy, DayNote
from automation.domain.mail import Person
from automation.domain.spans import Span
from automation.sources.google.calendar_answers import EventTime, GoogleEvent
from automation.sources.google.faults import Fault


def meaning_of(
    event: GoogleEvent, source: str, zone: ZoneInfo, owner_addresses: Sequence[str]
) -> Busy | DayNote | None:
    """None where it means nothing."""
    answer = _owners_answer(event, owner_addresses)
    if event.event_type in ("workingLocation", "birthday") or event.status == "cancelled" or answer == "declined":
        return None
    span, all_day = Span(_moment(event.start, zone), _moment(event.end, zone)), bool(event.start and event.start.date)
    host = event.organizer
    invited = host and not host.is_self and host.email.lower() not in owner_addresses
    inviter = Person(host.email.lower(), host.display_name) if host and invited else None
    if event.transparency == "transparent":
        return DayNote(span, event.summary, source, inviter, event.event_type == "outOfOffice") if all_day else None
    guests = [*event.attendees, event.organizer] if event.organizer else event.attendees
    people = {each.email.lower(): each.display_name for each in reversed(guests) if each.email and not each.resource}
    return Busy(
        span,
        source,
        uid=event.ical_uid or event.id,
        title=event.summary,
        attendees=tuple(Person(address, name) for address, name in sorted(people.items())),
        location=event.location,
        description=event.description,
        all_day=all_day,
        unanswered=answer == "needsAction" and not (event.organizer and event.organizer.is_self),
    )


def declined_spans(events: Sequence[GoogleEvent], zone: ZoneInfo, owner_addresses: Sequence[str]) -> list[Span]:
    declined = (one for one in events if one.start and _owners_answer(one, owner_addresses) == "declined")
    return [Span(_moment(event.start, zone), _moment(event.end, zone)) for event in declined]


def _owners_answer(event: GoogleEvent, owner_addresses: Sequence[str]) -> str:
    """On a further calendar, the owner's row among the guests is not marked as `self`."""
    own = [each for each in event.attendees if each.is_self]
    own += [each for each in event.attendees if each.email.lower() in owner_addresses]
    return own[0].response_status if own else ""


def _moment(when: EventTime | None, zone: ZoneInfo) -> datetime:
    if when and when.date_time:
        moment = when.date_time
        return moment if moment.tzinfo else moment.replace(tzinfo=zone_named(when.time_zone) or zone)
    if when and when.date:
        return datetime.combine(when.date, time(), zone)
    raise Fault(200, "an event has no start or no end")


def zone_named(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (ValueError, LookupError, OSError):
        return None
