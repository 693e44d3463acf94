"""One line of a typed agenda: its meetings and their hours."""

import re
from dataclasses import replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from automation.reading.agenda.details import EDGES, AgendaEntry, described
from automation.reading.grammar import Hours, read_times, usual_hour

LONGEST_MEETING = timedelta(hours=10)
DAWN = time(5)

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
_BARE_START = re.compile(  # "standup 930", "gym 7", "930 standup"
    r"(?<![^ ])(?:[01]?\d|2[0-3])(?:[0-5][05])?(?=(?: \(.*| for \d.*| w(?:ith|/) .*|[.!]?)$)"
    r"|^\d\d?[0-5][05](?= [^\W\d])|(?<= )(?:[1-9]|1[0-2])(?:15|30|45)(?= [^\W\d])"
)
_COUNTS = re.compile(
    r"(?:^|\b(?:room|rm|sprint|week|page|round|phase|part|day|level|floor|gate"
    r"|flight|version|top|no|of|to|or|by|on) )$",
    re.I,
)
_TO_THE_END = r"(?:for )?(?:the )?(?:rest of (?:the )?day|(?:un)?till? eod|onwards?)"
_SAID_PLAINLY = {
    re.compile(pattern, re.I): plain
    for pattern, plain in {
        rf"\b(?:nothing|free|clear|open) (?:un)?till? ({_CLOCK})[,;]? then": r"at \1",
        rf"(?:at |from )?({_CLOCK})( [^,;\d]*?)? {_TO_THE_END}$": r"from \1 to midnight \2",
        rf"\b(busy|out|away|ooo|off) (?:after|from) ({_CLOCK})(?=$|[,;])": r"\1 from \2 to midnight",
        rf"\b(busy|out|away|ooo|off) (?:(?:un)?till?|before) ({_CLOCK})(?=$|[,;])": r"\1 6am-\2",
    }.items()
}
_LOOSE_CLOCK = re.compile(rf"(?<!for )(?<!the ){_OPENS}(?!\d\d?h\b|\d\.\d\d?h){_MARKED}{_CLOSES}", re.IGNORECASE)
_ALONE = re.compile(
    rf"(?:at )?(?:{_RANGE.pattern}|{_START.pattern})(?:,? [A-Z]{{1,2}}T| \(\d[\w ]+\))?|all[- ]day", re.I
)
_NOON_OR_MIDNIGHT = re.compile(r"at (?:\d|1[01])(?:[:.]\d\d)? ?(?:am)?-12(?:[:.]\d\d)? ?am", re.IGNORECASE)
_UNTIL = re.compile(rf"\b(?:until|till?|ends(?: at)?)\s+({_CLOCK}){_CLOSES}", re.IGNORECASE)
_ZONE = re.compile(
    r"\s*\(?(?:[A-Z]{2,4}(?:[+-]\d\d?(?::\d\d)?)?|[A-Z]\w+/\w+|(?:[A-Z]\w+ ){1,2}[Tt]ime|Eastern|Pacific"
    r"|[ecmp][sd]t|utc|gmt|ces?t)\b\)?"
)
_OPEN_BEFORE = re.compile(r"\b(?:or|before|after|by|until|till?)\s*$", re.IGNORECASE)
_OPEN_AFTER = re.compile(r"\s*(?:or\b|onwards?\b|-?\s*\?|-\d)", re.IGNORECASE)
_NEXT_ENTRY = re.compile(r"([;,] | and | then | / )")

_APPOINTMENT = re.compile(
    r"\b(?:meeting|call|sync|stand-?up|interview|lunch|1:1|appointment|dentist|doctor)\b[^)]*$", re.I
)


class UnreadableLineError(ValueError):
    """The message says why, in a few words."""


def has_hours(text: str, *, bare: bool = True) -> bool:
    """A `bare` number counts where nothing else says what it is."""
    if bare:
        text = _plainly(text)
    return bool(_RANGE.search(text) or _START.search(text) or (bare and any(map(_bare_start, _NEXT_ENTRY.split(text)))))


def _bare_start(text: str) -> re.Match[str] | None:
    found = _BARE_START.search(text)
    return (
        found if found and (not _COUNTS.search(text[: found.start()]) or (not found.start() and found[0][2:])) else None
    )


def _plainly(text: str) -> str:
    for pattern, plain in _SAID_PLAINLY.items():
        text = pattern.sub(plain, text)
    return text


def opens_with_range(text: str) -> bool:
    return _RANGE.match(text) is not None


def is_hours_alone(text: str) -> bool:
    return bool(_ALONE.fullmatch(text))


def read_entries(line: str, now: datetime) -> list[AgendaEntry]:
    """Most lines hold one entry, and some several: "9-10 Standup; 2-3 Review"."""
    first, *others = _NEXT_ENTRY.split(_plainly(line))
    texts = [first]
    for joint, piece in zip(others[::2], others[1::2], strict=True):
        if _starts_entry(texts[-1], piece):
            texts.append(piece)
        else:
            texts[-1] += joint + piece
    if texts[1:] and any(_APPOINTMENT.search(piece) and not has_hours(piece) for piece in (first, *others)):
        raise UnreadableLineError("one of its meetings has no time")
    return [_entry(text, now) for text in texts]


def _starts_entry(before: str, piece: str) -> bool:
    continues = before.count("(") > before.count(")") or _START.fullmatch(before) or _UNTIL.match(piece)
    is_detail = not has_hours(piece, bare=False) and _RANGE.match(before) and not _APPOINTMENT.search(piece)
    return has_hours(before) and has_hours(piece) and not (continues or (is_detail and piece[0].isupper()))


def _entry(text: str, now: datetime) -> AgendaEntry:
    found, clocks = _find_clocks(text)
    before, after = re.sub(r"\b(?:from|at|around)\s*$|^then ", "", text[: found.start()]), text[found.end() :]
    if _OPEN_BEFORE.search(before) or _OPEN_AFTER.match(after):
        raise UnreadableLineError("its time is open")
    zone, after = _leading_zone(re.sub(r"^,(?= [A-Z]{2}T )", "", after), now)
    rest = f"{before.rstrip(EDGES)} {after.lstrip(EDGES)}"
    if len(clocks) == 1 and (until := _UNTIL.search(rest)):
        clocks, rest = [*clocks, until[1]], rest.replace(until[0], " ")
    unbracketed = re.sub(r"\([^()]*\)", "", rest)
    if any(map(_is_marked, _RANGE.finditer(unbracketed))) or (len(clocks) == 1 and _LOOSE_CLOCK.search(unbracketed)):
        raise UnreadableLineError("it has two times")
    hours = _hours(tuple(clocks), now, usual=usual_hour(re.sub(r"(?i)evening|tonight", "dinner", rest)))
    length, rest = _stated_length(rest, now) if hours.end is None else (_length(hours, hours.end), rest)
    return replace(described(rest), start=hours.start, length=length, zone=zone)


def _find_clocks(text: str) -> tuple[re.Match[str], list[str]]:
    start = _START.search(text)
    # In "Sprint 4-5 review at 3pm" and "Sprint 4-5 review 2-3pm", the bare numbers are part of the title.
    span = max(_RANGE.finditer(text), key=lambda span: not span.start() or _is_marked(span), default=None)
    if span and (not start or not span.start() or _is_marked(span) or span.start() == start.start()):
        return span, [clock for clock in span.groups() if clock]
    if not (start := start or _bare_start(text)):
        raise UnreadableLineError("it has no time")
    return start, [start[0]]


def _is_marked(span: re.Match[str]) -> bool:
    return re.search(_MARKED, span[0], re.IGNORECASE) is not None


@lru_cache(maxsize=512)  # an agenda has the same few hours on every day
def _hours(clocks: tuple[str, ...], now: datetime, *, usual: time | None) -> Hours:
    words = "at " + "-".join(re.sub(r"(?i)\s?uhr", "h", clock) for clock in clocks)
    if _NOON_OR_MIDNIGHT.fullmatch(words):
        raise UnreadableLineError("12am may be meant as noon")
    found = read_times(words, now, usual=usual)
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
