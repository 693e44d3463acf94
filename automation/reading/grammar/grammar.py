"""Join parts into alternatives, and alternatives into lists. The words between two parts decide."""

import re
from dataclasses import replace

from automation.reading.grammar.alternatives import Alternative, share
from automation.reading.grammar.mentions import ClockSide, NamedZone
from automation.reading.grammar.merging import from_day_on, with_days_merged
from automation.reading.grammar.parts import TimePart, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.tokens import Tokens

LONGEST_GAP = 8  # tokens

GLUE = frozenset(
    """, ( ) [ ] - : * | 's at on in the of for from around about say like maybe perhaps possibly ideally preferably any
    anytime sometime some time times day days starting start either both only sharp um uh right just one that week a an
    every between during all most""".split()
)
_SEPARATORS = frozenset(["or", "and", "/", ";", "\n", "alternatively", "otherwise", "else", "also", "even"])
_BEFORE_TOPIC = ("about the ", "for the ")  # "at 10 about the Friday launch"
_BEFORE_ZONE = re.compile(r"(?:\) )?(?:[,(\[-] )*(?:all |in |us |(?:hours |time )?of |time in |u \. s \. )*")
_FOR_ALL_TIMES = re.compile(
    r"\b(?:all|both|times|everything|(?:times|slots|these|those)(?: \w+){0,2}(?= are| in)|that 's|that is|i'm(?: on)?) "
    r"(?:are )?(?:all )?(?:in )?$"
)
_SAYS_AGAIN = re.compile(r"(?:(?:which|that) (?:is|'s|would be|should be|will be)|i \. e \.|\bie|\bso|aka|your|=) ")
_BEFORE_ECHO = re.compile(rf"(?:[,()/|\[-] |or |{_SAYS_AGAIN.pattern})*")


def compose(parts: list[TimePart], tokens: Tokens) -> tuple[list[list[Alternative]], list[NamedZone]]:
    """The lists of alternatives, and the zones that belong to none."""
    lists: list[list[Alternative]] = [[]]
    zones: list[NamedZone] = []
    parts, stop = with_days_merged(parts, tokens), 0
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        start, end = tokens.span(part.first, part.stop)
        gap = (
            tokens.between(stop, part.first)
            if part.first - stop <= LONGEST_GAP
            else "... " + tokens.between(part.first - 3, part.first)
        )
        current, value = lists[-1], part.value
        if current and _extends(current, part, following, gap, tokens):
            current[-1].end = end
        elif isinstance(value, WrittenDays | WrittenHours):
            if current and (tokens[part.first].form in ("no", "not") or not _continues_list(current[-1], gap)):
                lists.append([])
            lists[-1].append(Alternative(start, end, gap, day_leads=isinstance(value, WrittenDays)))
            lists[-1][-1].absorb(value)
        else:
            if isinstance(value, Zone) and _stands_alone(value, part, tokens):
                zones.append(NamedZone(start, end, value.zone, value.side))
            continue
        stop = part.stop
    lists = [_with_echoes(alternatives) for alternatives in lists]
    for alternatives in lists:
        share(alternatives)
    return lists, zones


def _words(gap: str) -> list[str]:
    return gap.split(" ")[:-1]


def _continues_list(last: Alternative, gap: str) -> bool:
    if last.clocks and last.zone and _BEFORE_ECHO.fullmatch(gap):
        return True
    if gap.startswith(") ") and not last.days and "(" in last.gap:
        return False  # "Monday (I leave at 4) or Tuesday"
    return set(_words(gap)) <= GLUE | _SEPARATORS and not gap.startswith(("for ", "that ", *_BEFORE_TOPIC))


def _extends(
    alternatives: list[Alternative], part: TimePart, following: TimePart | None, gap: str, tokens: Tokens
) -> bool:
    """Take a part into the last alternative, where it says more of the same time."""
    last, value, words = alternatives[-1], part.value, set(_words(gap))
    if isinstance(value, Zone):
        return _takes_zone(alternatives, value, gap)
    if isinstance(value, WrittenHours):
        under_heading = {"\n"} if not last.clocks else set()
        return words - under_heading <= GLUE and last.absorb(value)
    if not isinstance(value, WrittenDays) or not words <= GLUE or gap in _BEFORE_TOPIC:
        return False
    if last.days and {"starting", "from"} & words and (rest := from_day_on(last.days, value)):
        last.days = rest
        return True
    if not last.days:
        # The 2 of "Mon 10, 2, Tue 3" is Monday's, and that of "after 2, Friday before noon" is not Friday's.
        between = tokens.between(part.stop, following.first).strip() if following else "."
        has_own_hours = following and isinstance(following.value, WrittenHours) and between in GLUE - {"("} | {""}
        signs = ["," in words, bool(has_own_hours), len(alternatives) > 1 and alternatives[0].day_leads]
        return sum(signs) < 2 and last.absorb(value)
    if last.days and "," in words and not value.period:
        dates_it = value.written and not value.weekdays and not following  # "Sunday afternoon, June 24"
        is_next_day = (last.clocks and last.day_leads and not dates_it) or (last.days.counted and value.weekdays)
        return not is_next_day and last.absorb(value)
    return last.absorb(value)


def _takes_zone(alternatives: list[Alternative], zone: Zone, gap: str) -> bool:
    last = alternatives[-1]
    if not _BEFORE_ZONE.fullmatch(gap) or (zone.needs_clock and not last.clocks):
        return False
    is_faint = zone.only_restates or (
        zone.needs_clock and "in " in gap and "time" not in gap
    )  # "at 3 in London" is a place
    restates = len(alternatives) > 1 and alternatives[-2].zone and _BEFORE_ECHO.fullmatch(last.gap)
    if is_faint and not (last.zone or restates):
        return False
    earlier = last.zone or zone
    last.zone = Zone(zone.zone or earlier.zone, zone.side or earlier.side)
    return True


def _stands_alone(zone: Zone, part: TimePart, tokens: Tokens) -> bool:
    """ "All times Eastern" names a zone, and "the central office" does not."""
    lead_in = tokens.between(part.first - 6, part.first)
    if tokens[part.first].text in ("CT", "MT") and lead_in.endswith(", ") and tokens[part.first - 2].text.istitle():
        return False  # "Hartford, CT"
    in_brackets = lead_in.endswith("( ") and tokens[part.stop].form == ")"
    ends_heading = lead_in.endswith((", ", "in ")) and tokens[part.stop].form == ":" and not zone.only_restates
    is_for_all = _FOR_ALL_TIMES.search(lead_in) and not zone.only_restates and not lead_in.endswith("i'm in ")
    return not zone.needs_clock or in_brackets or ends_heading or bool(is_for_all)


def _with_echoes(alternatives: list[Alternative]) -> list[Alternative]:
    """ "1pm ET / noon CT" is one time. With no zone of its own, the second of "5pm Berlin, so 10" is the reader's."""
    kept: list[Alternative] = []
    for each in alternatives:
        if not kept or not _is_echo(kept[-1], each):
            kept.append(each)
            continue
        last, echo = kept[-1], replace(each, zone=each.zone or Zone(side=ClockSide.READER))
        if not last.days:
            last.days, echo.days = echo.days, None
        last.echo, last.end = last.echo or echo, echo.end
    return kept


def _is_echo(last: Alternative, each: Alternative) -> bool:
    if not (last.clocks and each.clocks and _BEFORE_ECHO.fullmatch(each.gap)) or each.zone == last.zone:
        return False
    if not each.zone:
        return bool(_SAYS_AGAIN.search(each.gap) and each.clocks.first)
    is_other_choice = each.days and last.days and "or" in each.gap
    return "(" in each.gap or bool(_SAYS_AGAIN.search(each.gap) or (last.zone and not is_other_choice))
