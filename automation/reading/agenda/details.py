"""All but the hours of a meeting on a typed agenda: its title, its people and its place."""

import re
from dataclasses import replace

from automation.domain.calendar import Busy
from automation.domain.mail import ADDRESS, Person
from automation.domain.spans import Span
from automation.reading.cues import Change, change_in

_GUESTS = re.compile(
    r"(?:\b(?:with|w/|attendees|guests|invitees):?\s*)?<?\0>?(?:(?:\s*(?:,|;|&|and))*\s*<?\0>?)*", re.IGNORECASE
)
_PLACE = re.compile(
    r"(?:(?<!\S)@\s*|\b(?i:location|where):\s*|\bat (?=(?:the )?[A-Z])"
    r"|(?:\bin (?:the )?|(?<=[(\[,|-] )|(?<=[(\[]))(?=(?i:room|office|building)\b))"
    r"(?P<place>[^()\[\]|;\0]+?)\s*(?=$|[()\[\]|;\0]|\bwith\b|\bw/)"
)
_UNANSWERED = re.compile(
    r"\b(?:unanswered|not (?:yet )?(?:answered|accepted)|needs[- ](?:action|rsvp)|no rsvp)\b", re.I
)
_DAY_NOTE = re.compile(
    r"^(?!(?:I|Me|My|Team|Public|Bank|Company|Office|Annual|Sick|Family|Summer|Spring|Day|On|All)\b)"
    r"[A-Z][a-z]+(?:'s| is| -|:)?(?: on)? (?i:ooo|pto|out|off|away|vacation|leave)\b"
    r"|(?i:\b(?:birthday|anniversary|payday|deadline|due|wfh)\b|^(?:home|office)$)"
)
_STATUS = re.compile(r"(?<=[(\[])\w+ed(?=[)\]]$)|(?<=- )\w+ed$|^\w+ed(?=:)", re.I)  # "Standup (declined)"
MEETING_WORD = re.compile(
    r"\b(?:meet|meeting|call|sync|stand-?up|review|interview|demo|lunch|dinner|coffee|1:1|1-1|appointment|dentist|doctor"
    r"|workshop|offsite|training|conference|catch[- ]?up|check-?in|retro|planning|session|flight|tb[acd]|sometime)s?\b",
    re.I,
)
EDGES = " \t-:,;|.@"


def is_busy(entry: Busy) -> bool:
    cue = change_in(status[0]) if (status := _STATUS.search(entry.title)) else None
    return not (cue and cue.change is Change.CANCELLED) and entry.title.lower() not in ("free", "available", "open")


def is_day_note(entry: Busy) -> bool:
    """It stands over the day, and may be about someone else: "Priya OOO"."""
    return entry.all_day and _DAY_NOTE.search(entry.title) is not None


def described(span: Span, text: str) -> Busy:
    """`text` is what is left of a line without its hours."""
    guests = tuple(dict.fromkeys(Person(address.lower()) for address in ADDRESS.findall(text)))
    title = _GUESTS.sub("\0", ADDRESS.sub("\0", text))
    place = _PLACE.search(title)
    title = (title.replace(place[0], " ", 1) if place else title).replace("\0", " ")
    title = re.sub(r"[(\[][\s,;]*[)\]]", " ", title)
    title = re.sub(r"(?<=[(\[])[\s,;]+|[\s,;:]+(?=[)\]])", "", " ".join(title.split())).strip(EDGES)
    location = place["place"].strip(EDGES) if place else ""
    return Busy(span, title=title, attendees=guests, location=location, unanswered=bool(_UNANSWERED.search(text)))


def with_details(entry: Busy, line: str) -> Busy:
    """A line beneath the entry may add people, a place or notes."""
    more = described(entry.span, line)
    return replace(
        entry,
        attendees=(*entry.attendees, *more.attendees),
        location=entry.location or more.location,
        description=f"{entry.description}\n{line}".strip(),
        unanswered=entry.unanswered or more.unanswered,
    )
