"""The words around a part that change its sense: "before Friday" is no Friday, and "back an hour" is no length."""

import re
from dataclasses import replace
from datetime import time, timedelta

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import Bound, Step, TimePart, WrittenClock, WrittenDays, WrittenHours
from automation.reading.grammar.tokens import Tokens

MOVE_REACHES = 12  # tokens from the verb to its "to"

_MOVES = re.compile(
    r"(?:mov|chang|reschedul|postpon|prepon|rearrang|slid)(?:e|ed|ing)|slid"
    r"|(?:push|shift|bump|switch|delay|pull|swap|defer|bring|kick|rebook)(?:ed|ing)?"
)
_LEADS = {
    **dict.fromkeys(["before", "prior to", "ahead of"], Bound.BEFORE),
    **dict.fromkeys(["until", "up until", "up to"], Bound.UNTIL),
    **dict.fromkeys(["by", "through", "no late than", "not late than", "on or before"], Bound.THROUGH),
    **dict.fromkeys(["after", "post"], Bound.AFTER),
    **dict.fromkeys(
        ["from", "starting", "starting from", "starting on", "as of", "not before", "not until", "on or after"],
        Bound.FROM,
    ),
}
_LEAD = re.compile(rf"(?<![^ ])({'|'.join(_LEADS)}|between) (?:the )?$")
_RETURNS = re.compile(r"(?:(?:^|(?<=i'm )|(?<=am )|(?<=be )|(?<=is )|(?<=we're )|(?<=get ))back|returns?) (?:on )?$")
_AT_END = r"(?= (?:[.,;?!)\n]|$))"
_TAIL = re.compile(
    rf"(?:(?P<FROM>onwards|at the earliest|(?:on|(?:or|and) (?:late|after|beyond)){_AT_END})"
    rf"|(?P<THROUGH>at the latest|or (?:early|before|sooner){_AT_END})) "
)
_WAYS = ("late ", "early ", "sooner ", "late on ", "early on ", "sooner on ")
_WAY_BEFORE = re.compile(
    r"(?<![^ ])(?<!follow )(?<!catch )"
    r"(?:(?:back|out|off|up|forward|early|late) (?:by )?|by )(?:exactly |about |around )?$"
)
_WAY_AFTER = re.compile(
    r"(?:or so )?(?:late|early|sooner|back|forward|delay"
    r"|before|after|ahead of|prior to|from) "
)
_EARLIER = re.compile(r"\b(?:early|sooner|up|before|ahead of|prior|prepone|bring|pull|advance)\b")
_LATER = re.compile(r"\b(?:late|back|out|off|after|from|(?:delay|postpon|push|bump|slip|slid|skip|defer)\w*)\b")


def with_moves_parted(tokens: Tokens) -> Tokens:
    """In "move it from 2 to 4" the two hours are no range, and "postpone it until Friday" sets no bound."""
    parted, reach = list(tokens.all), -1
    for index, token in enumerate(parted):
        if token.form in (".", "?", "!"):
            reach = -1
        elif token.form == "from" and tokens[index - 1].form in ("apart", "aside"):
            parted[index] = token._replace(form="except")
        elif (token.form in ("to", "until") and index <= reach) or (token.form == "until" and _waits(tokens, index)):
            parted[index], reach = token._replace(form="→"), -1
        elif token.form[0] in "mcrpsbdk" and _MOVES.fullmatch(token.form):
            reach = -1 if tokens[index + 1].form == "for" else index + MOVE_REACHES
    return Tokens(parted) if parted != tokens.all else tokens


def _waits(tokens: Tokens, index: int) -> bool:
    return bool(re.search(r"\b(?:wait|hold off|leave (?:it|this|that)|it off) $", tokens.between(index - 2, index)))


def step_in(forms: str, length: timedelta) -> Step:
    """Where no word gives the direction, days go later and hours may go either way."""
    earlier, later = _EARLIER.search(forms), _LATER.search(forms)
    if earlier and later:  # "push it up" is earlier, and "bring it back" is not clear
        return Step(-length, either_way=earlier.start() < later.start())
    is_unclear = not (earlier or later) and ("forward" in forms or length < timedelta(1))
    return Step(-length if earlier else length, either_way=is_unclear or bool(re.search(r"or (?!so)|\d - \d", forms)))


def widened(parts: list[TimePart], tokens: Tokens) -> list[TimePart]:
    wide: list[TimePart] = []
    taken = {part.stop for part in parts if isinstance(part.value, timedelta)}
    taken |= {part.stop + 1 for part in parts if isinstance(part.value, WrittenDays) and tokens[part.stop].form == "or"}
    parts = [part for part in parts if not (part.first in taken and tokens.between(*part[1:]) in _WAYS)]
    for part, following in zip(parts, [*parts[1:], None], strict=False):
        floor = max(wide[-1].stop if wide else 0, part.first - 4)
        ceiling = following.first if following and following.first >= part.stop else part.stop + 4
        lead, tail = tokens.between(floor, part.first), tokens.between(part.stop, min(ceiling + 1, part.stop + 4))
        if isinstance(part.value, timedelta):
            part = _as_step(part, part.value, lead, tail, tokens, following)
        elif isinstance(part.value, WrittenDays) and (tokens.marked or not following or following.first > part.first):
            part = _bounded(part, part.value, lead, tail, tokens)
        elif isinstance(part.value, WrittenHours) and floor <= part.first < (
            following.first if following else part.stop
        ):
            part = _beside_hours(part, part.value, lead + tokens[part.first].form, tokens)
        if following and part.stop > following.first >= parts[len(wide)].stop:
            part = parts[len(wide)]
        if (
            wide
            and wide[-1].stop == part.first
            and tokens[part.first - 1].form in ("from", "of")
            and isinstance(wide[-1].value, Step)
        ):
            wide[-1] = wide[-1]._replace(stop=part.stop)  # "two weeks from May 3" is one phrase
            part = part._replace(first=wide[-1].first)
        wide.append(part)
    return wide


def _as_step(
    part: TimePart, length: timedelta, lead: str, tail: str, tokens: Tokens, following: TimePart | None
) -> TimePart:
    before, after = _WAY_BEFORE.search(lead), _WAY_AFTER.match(tail)
    stop = part.stop + (after[0].count(" ") if after else 0)
    if after and not after[0].endswith(("late ", "early ", "sooner ", "back ", "forward ", "delay ")):
        # "An hour before Friday" is a length, "two days before Friday" a step, and "an hour before" alone one too.
        has_day = following is not None and following.first == stop and isinstance(following.value, WrittenDays)
        is_alone = "from" not in tail and (tokens[stop].form in (".", "?", ",") or length >= timedelta(1))
        is_step = is_alone or (has_day and length >= timedelta(1) and not lead.endswith("for "))
        after, stop = (after, stop) if is_step or (tokens.marked and not following) else (None, part.stop)
    if before and before[0].startswith(("out", "up")) and length >= timedelta(hours=2) and not tokens.marked:
        before = before if length >= timedelta(1) else None
    first = part.first - (before[0].count(" ") if before else 0)
    return TimePart(step_in(tokens.between(first, stop), length), first, stop) if before or after else part


def _beside_hours(part: TimePart, clocks: WrittenHours, lead: str, tokens: Tokens) -> TimePart:
    """ "Until lunch", "from mid-morning", "by the end of the day"."""
    is_found_start = clocks.shape is HoursShape.EXACT and not tokens.marked
    if is_found_start and re.search(r"\b(?:before|after|until) (?:the|my|y?our|his|her) \S+$", lead):
        return part._replace(first=part.first - 2)  # "before your 2pm" is no start; `marked` reads what it is
    before = re.search(r"(?<![^ ])(before|until|by|from|after) (?:the )?(?=(?!after|before)\S+$)", lead)
    if not (before and clocks.part_of_day and clocks.shape is HoursShape.PART_OF_DAY):
        return part
    start, end = clocks.part_of_day
    is_end = before[1] == "after" or (start.hour == 15 and before[1] != "from")
    edge = end if is_end else time(12) if start.hour == 11 else start
    clock = WrittenClock(edge.hour, edge.minute, settled=True)
    value = (
        WrittenHours(HoursShape.AFTER, clock)
        if before[1] in ("from", "after")
        else WrittenHours(HoursShape.BEFORE, last=clock)
    )
    return TimePart(value, part.first - before[0].count(" "), part.stop) if edge.hour > 8 else part


def _bounded(part: TimePart, days: WrittenDays, lead: str, tail: str, tokens: Tokens) -> TimePart:
    before, after = _LEAD.search(lead), _TAIL.match(tail)
    if (back := _RETURNS.search(lead)) and not days.until:  # the days from then on
        return TimePart(replace(days, bound=Bound.FROM), part.first - back[0].count(" "), part.stop)
    first = part.first - (before[0].count(" ") if before else 0)
    if days.until or tokens.between(part.first, part.stop).count("W") > 1:
        return part._replace(first=first) if before and before[1] in ("from", "between") else part
    bound = _LEADS.get(before[1]) if before else None
    if after:
        return TimePart(replace(days, bound=Bound[after.lastgroup or ""]), first, part.stop + after[0].count(" "))
    is_origin = before and before[1] == "from" and "→" in tail
    if not bound or is_origin or tokens[first - 1].form in ("come", "stop", "swing", "drop", "pop"):
        return part
    takes_in = bound is Bound.BEFORE and "end " in tokens.between(part.first, part.stop).replace("weekend", "")
    return TimePart(replace(days, bound=Bound.THROUGH if takes_in else bound), first, part.stop)
