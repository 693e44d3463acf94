"""The place, people and reminder in a clause whose times have been blanked out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from automation.domain.mail import ADDRESS
from automation.reading.grammar.marked import length_in
from automation.reading.notes.repeats import without_repeats
from automation.reading.notes.titles import title_and_notes
from automation.reading.notes.vocabulary import BLANK

NAMES_IN_A_TITLE = 3

REMINDER = re.compile(
    r"""\b(?:(?:with\ |and\ )?(?:set\ |give\ me\ |add\ )?(?:an?\ |the\ )?
        (?:remind(?:er)?|alert|alarm|ping|(?:ring|buzz|text|tell|wake|call)(?=\ me)|let\ me\ know
          |notify|warn|nudge|heads[- ]up)(?:\ me|\ us)?:?
        \ (?P<lead>(?:[\w.-]+\ ){0,5}?(?:\d*(?:minutes?|mins?|hours?|hrs?)|days?|weeks?|\d+[mh]))
        (?:\ (?:before(?:hand)?|ahead(?:\ of\ time)?|early|earlier|prior|in\ advance)\b|(?=\ ?(?:$|[.,;)])))
      | (?:with\ |give\ me\ |set\ )?(?:an?\ )?(?P<sized>(?:\w+(?:-\w+)?|half\ an)[- ](?:minutes?|min|hours?|day)'?s?)
        \ (?:reminder|warning|alert|heads[- ]up|notice))""",
    re.I | re.X,
)
_LEAD_APART = re.compile(r"\bremind me .{1,99} (?P<lead>(?:half an|\w+) (?:minutes|hours?)) before\W*$", re.I)
_FUNCTION_WORDS = """a about actually after again also an and are around as at because before bring but by can don't
    every for from have her him his i i'll i'm if in instead is it it's let's me my need next no not now of oh okay on
    or our over please re regarding remind right sharp should so sometime starting still that that's the their them then
    there this though to today tomorrow tonight too until us via was we we'll which will with yeah you your""".split()
_WORD = rf"(?!(?i:{'|'.join(_FUNCTION_WORDS)})(?![\w'-]))\w[\w'&-]*"
_PROPER = r"(?!I\b)(?:(?:St|Dr|Mr|Mrs|Ms|Prof|Mt)\.|[A-ZÀ-Þ][\w'&-]*)"
_OWN = r"(?:the|my|our|his|her|their)\ "

_NAME = rf"""(?:{ADDRESS.pattern} | @?{_PROPER}(?:\ {_PROPER}){{0,2}}
    | (?:(?:dr|doctor|aunt|uncle)\.?\ |my\ )?(?!\d){_WORD}
    | the\ (?:(?:{_WORD}\ )?team|{_PROPER}))"""
_COMPANY = re.compile(
    rf"""(?:\b(?i:with|invite|inviting)\ |\b[wW]/\ ?)
      (?P<names>{_NAME}(?:(?:,\ {_NAME}){{0,8}},?\ (?:and|&|\+)\ {_NAME} | (?:,\ {_PROPER}(?=,|\.|$)){{1,8}})?)""",
    re.X,
)
_MET = re.compile(
    rf"""\b(?i:meet|see|call|visit|interview)(?:ing)?\ (?P<proper>{_PROPER}(?:\ {_PROPER})?(?:\ and\ {_PROPER})?)
      | \b(?:meet|(?<=m\ )meeting|seeing)\ (?P<plain>(?!up\b){_WORD})
      | (?P<subject>{_PROPER})\ and\ I\b""",
    re.X,
)
_SPOKEN_TO = re.compile(rf"\b(?i:told|promised|(?:talked|spoke) (?:to|with)) ({_PROPER}).{{0,20}}\b(?i:we\b|i'd meet)")

STREET = r"""\b\d{1,5}\ (?:(?![AP]M|[A-Z]\w+day)[A-Z]\w+\ ){1,2}
    (?i:st|street|ave|avenue|road|rd|blvd|lane|drive|way)\b(?:\.?,\ (?i:suite|apt|floor)\ \w+)?"""
DIGIT_IN_WORDS = "(?:oh|zero|one|two|three|four|five|six|seven|eight|nine)"
_ONLINE = r"(?i:zoom|(?:microsoft\ |ms\ )?teams|google\ meet|online|skype|webex|facetime|slack|discord|whatsapp)"
_ROOM = r"""(?i:room|rm|office|hall|lab|lobby|library|cafeteria|cafe|kitchen|building|studio|park|auditorium|boardroom
    |suite|lounge|annex|place|house|warehouse|station|store|campus)\b"""
_PLACE = re.compile(
    rf"""\b(?i:(?:location|place|venue|where)(?:\ is|:))\ (?P<stated>[^;{BLANK}]{{1,120}})
      | (?:\b(?:on|over|via|in)\ |\(|,\ |^(?=\w+$))(?P<online>{_ONLINE})\b(?!\ call|\ meeting)
      | (?:\b(?:on|at|via)\ )?(?P<link>https?://[^\s)]+)
      | (?:\bat\ )?(?P<street>{STREET})
      | (?:\bin\ (?:{_OWN})?|,\ |\(|^(?=(?i:room)\ ))
        (?P<room>(?:{_WORD}\ ){{0,2}}{_ROOM}(?:\ (?:[b-z]|\d\w*|{_PROPER})\b|(?:\ {DIGIT_IN_WORDS}\b)+)?)
      | (?:(?<!look\ )(?<!looking\ )(?<!good\ )\bat\ |@\ )(?:the\ )?
        (?!(?:least|all|some|once|moment|latest|earliest|end|same|half|quarter|{DIGIT_IN_WORDS})\b)
        (?P<at>{_PROPER}(?:\ (?:(?:of|on|de|la|&)\ )?(?:{_PROPER}|\d\w*)){{0,4}}(?:\ {_ROOM})?
          | (?:{_OWN})?(?!\d){_WORD}(?:\ {_WORD}){{0,2}})
      | \bin\ (?:the\ )?(?P<town>{_PROPER}(?:\ (?:{_PROPER}|\d\w*)){{0,3}})""",
    re.X,
)
DETAILS_AFTER_A_TIME = re.compile(rf"(?: (?:with|at|in|on)(?: the)? {_WORD}(?: and {_PROPER})?)+")


@dataclass(frozen=True)
class EventDetails:
    title: str = ""
    location: str = ""
    attendees: tuple[str, ...] = ()
    notes: str = ""
    lead_minutes: int | None = None

    def updated(self, newer: "EventDetails") -> "EventDetails":
        return EventDetails(
            self.title or newer.title,
            newer.location or self.location,
            tuple(dict.fromkeys(self.attendees + newer.attendees)),
            self.notes or newer.notes,
            self.lead_minutes if newer.lead_minutes is None else newer.lead_minutes,
        )


def details_in(words: str, lead_minutes: int | None) -> EventDetails:
    words = without_repeats(REMINDER.sub(BLANK, words), BLANK)
    place = _PLACE.search(words)
    location = place[place.lastgroup or 0].strip(" .,") if place else ""
    words = _PLACE.sub(BLANK, words, count=1) if place else words
    company = [name for found in _COMPANY.finditer(words) for name in names_in(found["names"])]
    met = [name for found in _MET.finditer(words) for name in names_in(found[found.lastgroup or 0])]
    title, notes = title_and_notes(_COMPANY.sub(BLANK, words))
    named = company or (met if title == "Meeting" else [])
    return EventDetails(
        title and with_people(title, named), location, tuple(dict.fromkeys(met + company)), notes, lead_minutes
    )


def with_partner(details: EventDetails, words: str) -> EventDetails:
    """In "I told Victor we'd meet", the other half of "we" is Victor."""
    if details.attendees or not (found := _SPOKEN_TO.search(words)):
        return details
    return replace(details, title=with_people(details.title, [found[1]]), attendees=(found[1],))


def with_people(title: str, names: Sequence[str]) -> str:
    if not 0 < len(names) <= NAMES_IN_A_TITLE:
        return title
    return f"{title} with {' and '.join(filter(None, [', '.join(names[:-1]), names[-1]]))}"


def lead_in(words: str, now: datetime) -> int | None:
    if not (found := REMINDER.search(words) or _LEAD_APART.search(words)):
        return None
    length = length_in(re.sub(r"\bthe (?=day|week)", "a ", found[found.lastgroup or 0]), now)
    return length // timedelta(minutes=1) if length else None


def names_in(words: str) -> list[str]:
    """Speech comes in lower case, and names do not."""
    names = filter(None, (name.strip(" .").removeprefix("@") for name in re.split(r",|\band\b|[&+] ", words)))
    return [name.title() if re.fullmatch(r"(?!the |my )[a-z. -]+", name) else name for name in names]
