"""One line of a typed agenda: its hours, its title, its people and its place."""

import re
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from automation.reading.grammar import Hours, read_times

LONGEST_MEETING = timedelta(hours=10)
DAWN = time(5)
EVENING = time(19)

# These only find the hours, so that "9-10 London sync" keeps its title. The time reader says what they mean.
_HALF = r"(?:\s?[ap]\.?m\b\.?|[ap]\b|\s?o'clock|h\b|(?<=[:.]\d\d) h\b|\s?uhr\b)"
_MARKED = rf"(?:\d\d?[:.h]\d\d(?::00)?{_HALF}?|\d{{1,4}}{_HALF}|(?:12\s?)?(?:noon|midday|midnight))"
_CLOCK = rf"(?:{_MARKED}|\d{{1,4}})"
_OPENS, _CLOSES = r"(?<![\w./#$@+-])(?<!\d:)", r"(?!\w|[:./-]\d)"
_RANGE = re.compile(
    rf"{_OPENS}(?:(?P<a>{_CLOCK})\s*(?:-+>?|~|→|to|until|till?)\s*(?P<b>{_CLOCK})"
    rf"|(?P<c>{_MARKED})\s*[\s|,;]\s*(?P<d>{_MARKED})){_CLOSES}",
    re.IGNORECASE,
)
_OPENING_NUMBER = r"^[012]\d[0-5][05](?= [^\W\d])"
_START = re.compile(
    rf"{_OPENS}(?:{_MARKED}|(?<=\bat )\d\d?|(?<=@ )\d\d?(?!\s+[^\W\d])|{_OPENING_NUMBER}){_CLOSES}", re.IGNORECASE
)
_LOOSE_CLOCK = re.compile(rf"(?<!for )(?<!the ){_OPENS}(?!\d\d?h\b|\d\.\d\d?h){_MARKED}{_CLOSES}", re.IGNORECASE)
_NOON_OR_MIDNIGHT = re.compile(r"at (?:\d|1[01])(?:[:.]\d\d)? ?(?:am)?-12(?:[:.]\d\d)? ?am", re.IGNORECASE)
_UNTIL = re.compile(rf"\b(?:until|till?|ends(?: at)?)\s+({_CLOCK}){_CLOSES}", re.IGNORECASE)
_ZONE = re.compile(
    r"\s*\(?(?:[A-Z]{2,4}(?:[+-]\d\d?(?::\d\d)?)?|[A-Z]\w+/\w+|(?:[A-Z]\w+ ){1,2}[Tt]ime|Eastern|Pacific"
    r"|[ecmp][sd]t|utc|gmt|ces?t)\b\)?"
)
_OPEN_BEFORE = re.compile(r"\b(?:or|before|after|by|until|till?)\s*$", re.IGNORECASE)
_OPEN_AFTER = re.compile(r"\s*(?:or\b|onwards?\b|-?\s*\?|-\d)", re.IGNORECASE)
_NEXT_ENTRY = re.compile(r"([;,] | and | then | / )")

_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_GUESTS = re.compile(
    r"(?:\b(?:with|w/|attendees|guests):?\s*)?<?\0>?(?:(?:\s*(?:,|;|&|and))*\s*<?\0>?)*", re.IGNORECASE
)
_PLACE = re.compile(
    r"(?:(?<!\S)@\s*|\b(?i:location|where):\s*|\bat (?=(?:the )?[A-Z])"
    r"|(?:\bin (?:the )?|(?<=[(\[,|-] )|(?<=[(\[]))(?=(?i:room|office|building)\b))"
    r"(?P<place>[^()\[\]|;\0]+?)\s*(?=$|[()\[\]|;\0]|\bwith\b|\bw/)"
)
_EVENING_WORD = re.compile(r"\b(?:dinner|drinks|supper|evening|tonight|party|concert)\b", re.IGNORECASE)
_UNANSWERED = re.compile(
    r"\b(?:unanswered|not (?:yet )?(?:answered|accepted)|needs[- ](?:action|rsvp)|no rsvp)\b", re.I
)
_NOT_BUSY = re.compile(r"^(?:free|available|open)$|[(\[-] ?(?:cancell?ed|declined)[)\]]?$|^cancell?ed:", re.I)
_EDGES = " \t-:,;|.@"


class UnreadableLineError(ValueError):
    """The message says why, in a few words."""


@dataclass(frozen=True)
class Entry:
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
        return not _NOT_BUSY.search(self.title)

    def with_details(self, line: str) -> "Entry":
        """A line beneath the entry may add people, a place or notes."""
        more = described(line)
        return replace(
            self,
            addresses=(*self.addresses, *more.addresses),
            location=self.location or more.location,
            description=f"{self.description}\n{line}".strip(),
            unanswered=self.unanswered or more.unanswered,
        )


def has_hours(text: str) -> bool:
    return bool(_RANGE.search(text) or _START.search(text))


def opens_with_range(text: str) -> bool:
    return _RANGE.match(text) is not None


def is_hours_alone(text: str) -> bool:
    return bool(_RANGE.fullmatch(text) or _START.fullmatch(text))


def read_entries(line: str, now: datetime) -> list[Entry]:
    """Most lines hold one entry, and some several: "9-10 Standup; 2-3 Review"."""
    first, *others = _NEXT_ENTRY.split(line)
    texts = [first]
    for joint, piece in zip(others[::2], others[1::2], strict=True):
        if _starts_entry(texts[-1], piece):
            texts.append(piece)
        else:
            texts[-1] += joint + piece
    return [_entry(text, now) for text in texts]


def _starts_entry(before: str, piece: str) -> bool:
    continues = before.count("(") > before.count(")") or _START.fullmatch(before) or _UNTIL.match(piece)
    return has_hours(before) and has_hours(piece) and not continues


def described(text: str) -> Entry:
    """What is left of a line without its hours."""
    addresses = tuple(dict.fromkeys(address.lower() for address in _ADDRESS.findall(text)))
    title = _GUESTS.sub("\0", _ADDRESS.sub("\0", text))
    place = _PLACE.search(title)
    title = (title.replace(place[0], " ", 1) if place else title).replace("\0", " ")
    title = re.sub(r"[(\[][\s,;]*[)\]]", " ", title)
    title = re.sub(r"(?<=[(\[])[\s,;]+|[\s,;:]+(?=[)\]])", "", " ".join(title.split())).strip(_EDGES)
    location = place["place"].strip(_EDGES) if place else ""
    return Entry(title, addresses=addresses, location=location, unanswered=bool(_UNANSWERED.search(text)))


def _entry(text: str, now: datetime) -> Entry:
    found, clocks = _find_clocks(text)
    before, after = re.sub(r"\b(?:from|at|around)\s*$", "", text[: found.start()]), text[found.end() :]
    if _OPEN_BEFORE.search(before) or _OPEN_AFTER.match(after):
        raise UnreadableLineError("its time is open")
    zone, after = _leading_zone(after, now)
    rest = f"{before.rstrip(_EDGES)} {after.lstrip(_EDGES)}"
    if len(clocks) == 1 and (until := _UNTIL.search(rest)):
        clocks, rest = [*clocks, until[1]], rest.replace(until[0], " ")
    unbracketed = re.sub(r"\([^()]*\)", "", rest)
    if any(map(_is_marked, _RANGE.finditer(unbracketed))) or (len(clocks) == 1 and _LOOSE_CLOCK.search(unbracketed)):
        raise UnreadableLineError("it has two times")
    hours = _hours(tuple(clocks), now, evening=bool(_EVENING_WORD.search(rest)))
    length, rest = _stated_length(rest, now) if hours.end is None else (_length(hours, hours.end), rest)
    return replace(described(rest), start=hours.start, length=length, zone=zone)


def _find_clocks(text: str) -> tuple[re.Match[str], list[str]]:
    start = _START.search(text)
    # In "Sprint 4-5 review at 3pm" and "Sprint 4-5 review 2-3pm", the bare numbers are part of the title.
    span = max(_RANGE.finditer(text), key=lambda span: not span.start() or _is_marked(span), default=None)
    if span and (not start or not span.start() or _is_marked(span) or span.start() == start.start()):
        return span, [clock for clock in span.groups() if clock]
    if not start:
        raise UnreadableLineError("it has no time")
    return start, [start[0]]


def _is_marked(span: re.Match[str]) -> bool:
    return re.search(_MARKED, span[0], re.IGNORECASE) is not None


@lru_cache(maxsize=512)  # an agenda has the same few hours on every day
def _hours(clocks: tuple[str, ...], now: datetime, *, evening: bool) -> Hours:
    words = "at " + "-".join(re.sub(r"(?i)\s?uhr", "h", clock) for clock in clocks)
    if _NOON_OR_MIDNIGHT.fullmatch(words):
        raise UnreadableLineError("12am may be meant as noon")
    found = read_times(words, now, usual=EVENING if evening else None)
    hours = found.mentions[0].hours if len(found.mentions) == 1 and not found.unread else None
    if not hours or (hours.end is None) != (len(clocks) == 1):
        raise UnreadableLineError("its time is not one of the day")
    return hours


def _leading_zone(text: str, now: datetime) -> tuple[tzinfo | None, str]:
    words = _ZONE.match(text)
    zone = next((one.zone for one in read_times(f"3pm {words[0]}", now).mentions), None) if words else None
    return (zone, text[words.end() :]) if words and zone else (None, text)


def _length(hours: Hours, end: time) -> timedelta:
    length = (datetime.combine(date.min, end) - datetime.combine(date.min, hours.start)) % timedelta(days=1)
    # "10:00-9:00", "3-2pm" and "14:00-13:00" are slips, and no meetings of half a day.
    far_fetched = length >= LONGEST_MEETING and (hours.half_guessed or hours.start < DAWN or time() < end < hours.start)
    if not length or far_fetched:
        raise UnreadableLineError("it does not end after it starts")
    return length


def _stated_length(text: str, now: datetime) -> tuple[timedelta | None, str]:
    for length in read_times(text, now).lengths:
        if length.duration <= LONGEST_MEETING:
            return length.duration, re.sub(r"\bfor\s*$", "", text[: length.start]) + text[length.end :]
    return None, text
