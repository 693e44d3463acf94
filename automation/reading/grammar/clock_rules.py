"""Clock times and ranges of them."""

import re
from dataclasses import replace
from typing import NamedTuple

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import RuleMatch, Rules, WrittenClock, WrittenHours

RULES = Rules()

_SPOKEN = r"(?:(?:a )?quarter (?:past|after|to|until|of)|half(?: past)?|(?:5|10|20|25) (?:minutes )?past) "
_CLOCK = (
    rf"(?:{_SPOKEN})?(?:(?:12 |12:00 )?(?:noon|midnight|midday)|\d{{1,4}}(?:[:.h]\d\d){{0,2}}) "
    r"(?:oclock )?(?:am |pm |h |hours )?(?:(?:- )?ish )?"
)
_DIGITS = re.compile(r"(\d\d??)(?:[:.h]?(\d\d))?(?::\d\d)?")
_ABOUT = r"(?:around |about |say )?"
_AFTER_A_BETWEEN = re.compile(rf"between {_CLOCK}and {_CLOCK}(?:, )?or $")  # "between 9 and 11 or 2 and 4"
_UNIT_AHEAD = re.compile(r"(?:(?:-|to|or) \d+ )?(?:- |more )?(?:minutes|days?|weeks?|past) ")
_NAMED = {"noon": 12, "midday": 12, "midnight": 0}
_OPEN_ENDS = {
    **dict.fromkeys(["after", "post", "past", "beyond", "late than"], HoursShape.AFTER),
    **dict.fromkeys(["not before", "no early than", "not early than"], HoursShape.AFTER),
    **dict.fromkeys(
        ["onwards", "on", "at the earliest", "or late", "or after", "and late", "and after"], HoursShape.AFTER
    ),
    **dict.fromkeys(["before", "until", "up to", "up until", "by", "prior to", "early than"], HoursShape.BEFORE),
    **dict.fromkeys(
        ["no late than", "not late than", "or early", "or before", "and early", "at the latest"], HoursShape.BEFORE
    ),
}
_LEAD = (
    r"(?:(?P<lead>from|between|after|p[ao]st|(?:not )?before|(?:not? )?(?:early|late) than|beyond|(?:up )?until|up to"
    r"|by|prior to) (?:- )?)?"
)
_STOP = r"[.,;?!)\n]|$|is |would |works "
_TAIL = (
    rf"(?:(?P<tail>onwards|at the (?:earliest|latest)|on(?= (?:{_STOP}))"
    rf"|(?:(?:or|and) (?:late|after|early)|or before)(?= (?:{_STOP}|on |W))) )?"
)


class _Read(NamedTuple):
    clock: WrittenClock
    bare: bool


def _read(forms: str) -> _Read | None:
    spoken = re.match(_SPOKEN, forms + " ")
    number, *marks = forms[spoken.end() if spoken else 0 :].split()
    if named := _NAMED.keys() & {number, *marks}:
        clock: WrittenClock | None = WrittenClock(_NAMED[min(named)], settled=True)
    else:
        clock = _on_dial(number, marks)
    is_count = marks in (["h"], ["hours"]) and len(number) < 3
    if not clock or (is_count and clock.hour < 7):  # "2h" is a length, and "14h" an hour
        return None
    bare = not (spoken or named or marks or ":" in number or "h" in number) or (is_count and marks == ["hours"])
    if bare and (clock.minute % 5 or number == "0"):
        return None
    return _Read(_moved(clock, spoken[0]) if spoken else clock, bare)


def _on_dial(number: str, marks: list[str]) -> WrittenClock | None:
    digits = _DIGITS.fullmatch(number)
    hour, minute = (int(digits[1]), int(digits[2] or 0)) if digits else (99, 0)
    if hour > 24 or minute > 59:
        return None
    if hour <= 12 and ("am" in marks or "pm" in marks):
        return WrittenClock(hour % 12 + 12 * ("pm" in marks), minute, settled=True)
    return WrittenClock(hour, minute, settled=hour > 12 or number[0] == "0" or "h" in number or "h" in marks)


def _moved(clock: WrittenClock, spoken: str) -> WrittenClock:
    minutes = 15 if "quarter" in spoken else 30 if "half" in spoken else int(spoken.split()[0])
    if spoken.endswith(("to ", "until ", "of ")):
        return replace(clock, hour=(clock.hour - 1) % 24 or (0 if clock.settled else 12), minute=60 - minutes)
    return replace(clock, minute=minutes)


def _counts_days(hit: RuleMatch, read: _Read) -> bool:
    """ "From 3 to 5 May"."""
    return read.bare and hit.after.is_month and not hit.tokens[hit.stop + 1].is_number


@RULES.on(r"(?:(?<=at )|(?=2|\d+ minutes))(?P<minutes>5|10|20|25) (?:minutes )?to (?P<clock>\d\d? (?:am |pm )?)")
def _minutes_to(hit: RuleMatch) -> WrittenHours | None:
    """ "At ten to three", "twenty to two". In digits it is a range."""
    read = _read(hit("clock")) if hit.tokens[hit.first].spelled else None
    return WrittenHours(HoursShape.EXACT, _moved(read.clock, f"{hit('minutes')} to ")) if read else None


@RULES.on(r"(?:^|(?<=at ))(?P<hour>\d\d?) (?P<minutes>00|15|30|45) (?!minutes )(?P<half>am |pm )?")
def _clock_without_colon(hit: RuleMatch) -> WrittenHours | None:
    read = _read(f"{hit('hour')}:{hit('minutes')} {hit('half')}")
    return WrittenHours(HoursShape.EXACT, read.clock) if read else None


@RULES.on(r"(?P<half>am|pm) (?P<clock>\d\d?:\d\d) (?!am |pm |- |to )")
def _half_before_clock(hit: RuleMatch) -> WrittenHours | None:
    """ "PM 9:00", in the order of East Asia."""
    read = _read(f"{hit('clock')} {hit('half')}") if hit.tokens[hit.first].text.isupper() else None
    return WrittenHours(HoursShape.EXACT, read.clock) if read and not hit.before.is_number else None


@RULES.on(
    rf"(?:(?P<lead>from|between|after|by|until) )?{_ABOUT}(?P<first>{_CLOCK})",
    rf"(?P<joint>- -|-|to|until|through|and|or) (?:before )?{_ABOUT}(?P<last>{_CLOCK})",
)
def _range(hit: RuleMatch) -> WrittenHours | None:
    first, last = _read(hit("first")), _read(hit("last"))
    shape = HoursShape.BETWEEN if hit("lead") in ("between", "after", "until") else HoursShape.RANGE
    if hit("joint") == "and" and _AFTER_A_BETWEEN.search(hit.tokens.between(hit.first - 12, hit.first)):
        shape = HoursShape.BETWEEN
    if (hit("joint") == "or" and hit("lead") != "between") or _UNIT_AHEAD.match(hit.after.form + " "):
        return None
    if not first or not last or _counts_days(hit, last) or (hit("joint") == "and" and shape is HoursShape.RANGE):
        return None
    return WrittenHours(shape, first.clock, last.clock, bare=first.bare and last.bare)


@RULES.on(rf"{_LEAD}{_ABOUT}(?P<clock>{_CLOCK}){_TAIL}")
def _clock(hit: RuleMatch) -> WrittenHours | None:
    read = _read(hit("clock"))
    opens_days = re.match(r"(?:-|to|and) \d\d? M", hit.tokens.between(hit.stop, hit.stop + 3))
    if not read or _counts_days(hit, read) or (read.bare and opens_days):
        return None
    if read.bare and _UNIT_AHEAD.match(hit.tokens.between(hit.stop, hit.stop + 4)):
        return None
    if hit("lead") == "by" and hit.before.form in ("come", "stop", "swing", "drop", "pop"):
        return None
    shape = _OPEN_ENDS.get(hit("tail")) or _OPEN_ENDS.get(hit("lead"), HoursShape.EXACT)
    if shape is HoursShape.BEFORE:
        return WrittenHours(shape, last=read.clock, bare=read.bare)
    opens = hit("lead") == "from" or bool(
        re.search("starting |as early as $", hit.tokens.between(hit.first - 3, hit.first))
    )
    return WrittenHours(shape, read.clock, opens=opens, bare=read.bare)
