"""Which numbers on a line of an agenda are its hours. The grammar finds them all; their place on the line decides."""

import re
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta, tzinfo
from enum import IntEnum
from functools import lru_cache

from automation.reading.agenda.details import MEETING_WORD
from automation.reading.grammar import HoursShape, read_times
from automation.reading.grammar.lexer import OPAQUE, lex
from automation.reading.grammar.parts import Value, WrittenHours, Zone
from automation.reading.grammar.scanner import longest_matches
from automation.reading.grammar.tokens import Tokens
from automation.reading.grammar.words import COUNTED
from automation.reading.grammar.zone_names import ABBREVIATIONS

LONGEST_MEETING = timedelta(hours=10)
ALL_DAY = re.compile(r"\b(?:all|whole|full)[- ]day\b", re.I)
UNTIL = re.compile(r"(?:un)?till? ", re.I)

_IS_A_REMARK = re.compile(r"(?:\b(?:for|the) |\([^()]*)$", re.I)
_NUMBERS_A_TITLE = re.compile(r"\d+ at |\d\d? (?:with |w/|\()", re.I)
_ANY_MOMENT = datetime(2000, 1, 1, tzinfo=UTC)  # hours and lengths mean the same on every day
_TOUCHES_BEFORE, _TOUCHES_AFTER = re.compile(r"(?:[\w./#$+-]|\d:)$"), re.compile(r"\w|[:./-]\d")
_IS_NUMBERED = re.compile(
    r"\b(?:room|rm|sprint|week|page|round|phase|part|day|level|floor|gate|flight|version|top|no|of|to|or|on"
    r"|slides|pages|chapters?|ages) $",
    re.I,
)
_ENDS_TITLE = re.compile(r"(?: \(.*|[,.] .*| [|+&] .*| for \d.*| w(?:ith|/) .*|[.!]?)$")
_BESIDE_HOURS = re.compile(r"(?:at )?(?:,? \(?[A-Z]{1,3}T\)?)?(?: \(\d[\w ]+\))?", re.I)
_STREET = re.compile(r" (?:\w+ ){1,3}(?:st|street|ave|avenue|rd|road|blvd|lane|way)\b", re.I)


class HourEvidence(IntEnum):
    """That words are a meeting's hours."""

    PART_OF_DAY = 1  # "offsite all morning"
    BARE_NUMBER = 2  # "standup 930"
    BARE_RANGE = 3  # "review 2-3"
    CLOCK = 4  # "3pm", "at 3"
    RANGE = 5  # "2-3pm", or "2-3" where it opens the line


@dataclass(frozen=True)
class TypedHours:
    start: int  # offsets in the line
    end: int
    clocks: WrittenHours
    evidence: HourEvidence


def has_hours(text: str, *, least: HourEvidence = HourEvidence.BARE_NUMBER) -> bool:
    return any(found.evidence >= least for found in hours_in(text))


def names_a_time(text: str) -> bool:
    return bool(hours_in(text) or ALL_DAY.search(text))


def rival_hours(text: str) -> list[TypedHours]:
    """Those that may each be a meeting's. Not those of "(break at 10)", "for 3pm call" or "Demo 2 with Jo"."""
    return [
        one
        for one in hours_in(text)
        if one.clocks.shape in (HoursShape.EXACT, HoursShape.RANGE)
        and not _IS_A_REMARK.search(text, 0, one.start)
        and not (one.evidence is HourEvidence.BARE_NUMBER and _NUMBERS_A_TITLE.match(text, one.start))
    ]


def opens_with_range(text: str) -> bool:
    return any(found.start == 0 and found.evidence is HourEvidence.RANGE for found in hours_in(text))


def is_hours_alone(text: str) -> bool:
    """Perhaps with its zone or its length."""
    found = [one for one in hours_in(text) if one.evidence >= HourEvidence.CLOCK]
    is_alone = any(_BESIDE_HOURS.fullmatch(text[: one.start] + text[one.end :]) for one in found)
    return is_alone or text.lower() in ("all day", "all-day")


@lru_cache(maxsize=1024)  # several stages ask about each line
def hours_in(text: str) -> tuple[TypedHours, ...]:
    """In their order. Two clock times side by side, as in the cells of a table, are one range."""
    found: list[TypedHours] = []
    for clocks, start, end in _values_in(text):
        if not isinstance(clocks, WrittenHours) or not (evidence := _evidence(clocks, text, start, end)):
            continue
        last = found[-1] if found else None
        joints = ("", "|", ",") if last and last.start == 0 else ("", "|")
        if last and _is_start(last.clocks) and _is_start(clocks) and text[last.end : start].strip() in joints:
            both = replace(clocks, shape=HoursShape.RANGE, first=last.clocks.first, last=clocks.first)
            found[-1] = TypedHours(last.start, end, both, HourEvidence.RANGE)
        else:
            found.append(TypedHours(start, end, clocks, evidence))
    return tuple(found)


def _is_start(clocks: WrittenHours) -> bool:
    return clocks.shape is HoursShape.EXACT and not clocks.bare


def _evidence(clocks: WrittenHours, text: str, start: int, end: int) -> HourEvidence | None:
    before, words, after = text[:start], text[start:end], text[end:]
    if _TOUCHES_BEFORE.search(before) or _TOUCHES_AFTER.match(after) or re.search("^in |from now$", words, re.I):
        return None
    if clocks.part_of_day:
        return HourEvidence.PART_OF_DAY
    if clocks.bare and _IS_NUMBERED.search(before):
        return None
    if clocks.first and clocks.last:
        return HourEvidence.BARE_RANGE if clocks.bare and before else HourEvidence.RANGE
    if not clocks.bare or (re.search(r"(?:\bat|@) $", before) and not _STREET.match(after)):
        return HourEvidence.CLOCK
    return HourEvidence.BARE_NUMBER if _may_be_hour(before, words, after) else None


def _may_be_hour(before: str, words: str, after: str) -> bool:
    """ "Gym 7", "11 review" and "standup 930 zoom", but not "Room 4", "2 interviews" or "5 Main St"."""
    following = after.split()[0].lower() if after.strip() else ""
    if not re.search(r"\d", words) or following in COUNTED or _STREET.match(after):
        return False
    if not words[0].isdecimal() or re.fullmatch(r"\d\d?\.?(?:15|30|45)", words):  # "until 11", "930"
        return True
    if not before.strip():
        return after.startswith(" ") and following != "or" and (len(words) > 2 or not following.endswith("s"))
    if re.fullmatch(r"20[2-9]\d", words):  # a year
        return False
    is_between_titles = re.match(r" (?!at |from )[^\W\d]", after) and not following.endswith("s")
    is_in_a_list = re.match(r"\d+ ", before) or MEETING_WORD.fullmatch(before.split()[-1])  # "lunch 12 gym 6"
    return bool(_ENDS_TITLE.match(after) or (is_between_titles and is_in_a_list))


def zone_opening(text: str) -> tuple[tzinfo | None, str]:
    """The zone that `text` opens with, and the rest. In "2-3pm London sync" the town belongs to the title."""
    for zone, start, end in _values_in(text)[:1]:
        is_only_a_zone = text[start:end].lower() in (*ABBREVIATIONS, "eastern", "pacific")
        if isinstance(zone, Zone) and not text[:start].strip(" ,(") and (is_only_a_zone or not zone.needs_clock):
            return zone.zone, text[end:].removeprefix(")")
    return None, text


def length_in(text: str) -> tuple[timedelta | None, str]:
    """The length that `text` states, and the rest."""
    for length in read_times(text, _ANY_MOMENT).lengths:
        if length.duration <= LONGEST_MEETING:
            return length.duration, re.sub(r"\bfor\s*$", "", text[: length.start]) + text[length.end :]
    return None, text


def _values_in(text: str) -> list[tuple[Value, int, int]]:
    """In "9-10 March figures" and "9-10 week planning", the word after the number opens a title."""
    words = lex(text)
    tokens = Tokens(
        [
            token._replace(form=OPAQUE)
            if words[place - 1].is_number and (token.is_month or token.form.rstrip("s") in ("day", "week"))
            else token
            for place, token in enumerate(words.all)
        ]
    )
    return [(part.value, *tokens.span(part.first, part.stop)) for part in longest_matches(tokens, _ANY_MOMENT)]
