"""One event of an .ics file: its lines as exports really write them, and what it means for the owner's time."""

import re
import warnings

from icalendar import Component, vCalAddress

from automation.domain.calendar import Busy, DayNote
from automation.domain.mail import Owner, Person
from automation.domain.spans import Span
from automation.sources.files.ics_series import Properties, is_all_day, listed
from automation.sources.files.ics_text import UnreadableCalendarError, value_of

_TIMING = frozenset("DTSTART DTEND DURATION RRULE RDATE EXDATE RECURRENCE-ID FREEBUSY".split())
_TIMING_LINE = re.compile("|".join(_TIMING), re.I)
_LIST_LINE = re.compile(r'(\n(?:RRULE|RDATE|EXDATE)(?:"[^"\n]*"|[^:"\n])*+:)(.*)', re.I)
_OUTLOOK_STATUS = "X-MICROSOFT-CDO-BUSYSTATUS"
_ZONE_WITH_COLON = re.compile(r';TZID=([^";:\n]*:[^";\n]*):(?=\d{8})')


def parsed(text: str) -> Properties:
    """A fault in a title is harmless; one in a date is not."""
    tidy = _LIST_LINE.sub(_tidied, _ZONE_WITH_COLON.sub(r';TZID="\1":', text))
    with warnings.catch_warnings(action="ignore"):  # about zones, which are looked up anew anyway
        event = Component.from_ical("\n".join(line.rstrip() for line in tidy.split("\n")))
    for name, problem in event.errors:
        if name in _TIMING or (name is None and _TIMING_LINE.search(problem)):
            raise UnreadableCalendarError(f"its {name or 'timing'} is malformed")
    if event.name == "VEVENT" and "DTSTART" not in event:
        if "RECURRENCE-ID" not in event or text_of(event, "STATUS").upper() != "CANCELLED":
            raise UnreadableCalendarError("it has no start")
        event["DTSTART"] = event["RECURRENCE-ID"]
    return event


def _tidied(line: re.Match[str]) -> str:
    """Spaces, empty items and vendors' own parts in a rule or a list of dates say nothing, nor does an empty line."""
    parts = (",".join(filter(None, part.split(","))) for part in "".join(line[2].split()).split(";"))
    items = ";".join(part for part in parts if part and not part.endswith("=") and not part.upper().startswith("X-"))
    return line[1] + items if items else ""


def meaning_of(event: Properties, source: str, uid: str, span: Span, owner: Owner) -> Busy | DayNote | None:
    """None where the event leaves the owner free."""
    invited = listed(event, "ATTENDEE")
    answers = {str(one.params.get("PARTSTAT")).upper() for one in invited if owner.owns(_person(one).address)}
    if answers == {"DECLINED"} or text_of(event, "STATUS").upper() == "CANCELLED":
        return None
    organizers = [_person(one) for one in listed(event, "ORGANIZER")]
    if _shows_as_free(text_of(event, _OUTLOOK_STATUS), text_of(event, "TRANSP")):
        inviter = next((one for one in organizers if not owner.owns(one.address)), None)
        return DayNote(span, text_of(event, "SUMMARY"), source, inviter) if is_all_day(event) else None
    guests = [_person(one) for one in invited if one.params.get("CUTYPE") not in ("ROOM", "RESOURCE")]
    people = {person.address: person for person in (*organizers, *guests) if "@" in person.address}
    return Busy(
        span,
        source,
        uid,
        title=text_of(event, "SUMMARY"),
        attendees=tuple(people.values()),
        location=text_of(event, "LOCATION"),
        description=text_of(event, "DESCRIPTION"),
        all_day=is_all_day(event),
        unanswered=answers == {"NEEDS-ACTION"} and not any(owner.owns(one.address) for one in organizers),
    )


def takes_no_time(text: str) -> bool:
    """For an event that cannot be parsed."""
    is_cancelled = value_of("STATUS", text).upper() == "CANCELLED"
    return is_cancelled or _shows_as_free(value_of(_OUTLOOK_STATUS, text), value_of("TRANSP", text))


def _shows_as_free(outlook_status: str, transparency: str) -> bool:
    return (outlook_status or transparency).upper() in ("FREE", "WORKINGELSEWHERE", "TRANSPARENT")


def text_of(event: Properties, name: str) -> str:
    return next((str(value).strip() for value in listed(event, name)), "")


def _person(entry: vCalAddress) -> Person:
    address = str(entry.params.get("EMAIL") or entry).strip().lower().removeprefix("mailto:")
    name = str(entry.params.get("CN", ""))
    return Person(address, "" if name.lower() == address else name)
