"""A meeting on a typed agenda, and all but its hours: its title, its people and its place."""

import re
from dataclasses import dataclass, replace
from datetime import time, timedelta, tzinfo

from automation.reading.cues import Change, change_in

_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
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


@dataclass(frozen=True)
class AgendaEntry:
    title: str
    start: time | None = None  # None for a whole day
    length: timedelta | None = None  # by the wall clock; None where the line gives no end
    zone: tzinfo | None = None
    addresses: tuple[str, ...] = ()
    location: str = ""
    description: str = ""
    unanswered: bool = False

    @property
    def is_busy(self) -> bool:
        cue = change_in(status[0]) if (status := _STATUS.search(self.title)) else None
        return not (cue and cue.change is Change.CANCELLED) and self.title.lower() not in ("free", "available", "open")

    @property
    def is_day_note(self) -> bool:
        """It stands over the day, and may be about someone else: "Priya OOO"."""
        return self.start is None and _DAY_NOTE.search(self.title) is not None

    def with_details(self, line: str) -> "AgendaEntry":
        """A line beneath the entry may add people, a place or notes."""
        more = described(line)
        return replace(
            self,
            addresses=(*self.addresses, *more.addresses),
            location=self.location or more.location,
            description=f"{self.description}\n{line}".strip(),
            unanswered=self.unanswered or more.unanswered,
        )


def described(text: str) -> AgendaEntry:
    """What is left of a line without its hours."""
    addresses = tuple(dict.fromkeys(address.lower() for address in _ADDRESS.findall(text)))
    title = _GUESTS.sub("\0", _ADDRESS.sub("\0", text))
    place = _PLACE.search(title)
    title = (title.replace(place[0], " ", 1) if place else title).replace("\0", " ")
    title = re.sub(r"[(\[][\s,;]*[)\]]", " ", title)
    title = re.sub(r"(?<=[(\[])[\s,;]+|[\s,;:]+(?=[)\]])", "", " ".join(title.split())).strip(EDGES)
    location = place["place"].strip(EDGES) if place else ""
    return AgendaEntry(title, addresses=addresses, location=location, unanswered=bool(_UNANSWERED.search(text)))
