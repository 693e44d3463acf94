"""The meetings that share one line of a typed agenda."""

import re
from collections.abc import Iterator
from itertools import pairwise

from automation.reading.agenda.details import MEETING_WORD
from automation.reading.agenda.hours import UNTIL, hours_in, names_a_time, rival_hours

_JOINT = re.compile(r"[;,] (?:and |then )*| and (?:then )?| then | / ")
_FREE_UNTIL = re.compile(r"\b(?:nothing|free|clear|open) (?:un)?till? (\S+?(?: [ap]m)?)[,;]? then", re.I)
_TITLE_WORD = re.compile(r"\b(?!(?:at|mon|tue|wed|thu|fri|sat|sun)\b)[^\W\d]{2}", re.I)
_ENDS = re.compile(r"\bends(?: at)?(?= \d)", re.I)


def meetings_in(line: str) -> list[str]:
    """Most lines hold one, and some several: "9-10 Standup; 2-3 Review". Words without a time stay with a title."""
    pieces = list(_pieces(_ENDS.sub("until", _FREE_UNTIL.sub(r"at \1", line))))
    is_a_list = sum(names_a_time(piece) for _, piece in pieces) > 1
    meetings: list[str] = []
    for joint, piece in pieces:
        if not meetings or (is_a_list and _are_two(meetings[-1], piece)):
            meetings.append(piece)
        else:
            meetings[-1] += joint + piece
    return [one for meeting in meetings for one in _without_joints(meeting)]


def _without_joints(text: str) -> list[str]:
    """ "Standup 930 qbr 11-12" or "9-10 standup 11-12 review": titles and hours take turns."""
    times = rival_hours(text)
    edges = [0, *(edge for one in times for edge in (one.start, one.end)), len(text)]
    is_title = [_TITLE_WORD.search(text[a:b]) is not None for a, b in zip(edges[::2], edges[1::2], strict=True)]
    if len(times) < 2 or not all(is_title[1:-1]):
        return [text]
    if is_title[0] and not re.sub(r"\(.*?\)|\W", "", text[times[-1].end :]):
        cuts = [one.end for one in times[:-1]]
    elif is_title[-1] and not is_title[0]:
        cuts = [one.start for one in times[1:]]
    else:
        return [text]
    return [text[start:end].strip(" .|+&") for start, end in pairwise([0, *cuts, len(text)])]


def _pieces(line: str) -> Iterator[tuple[str, str]]:
    """Each with the joint before it. The "and" of "between 2 and 4" is none."""
    joint, start = "", 0
    for found in _JOINT.finditer(line):
        in_brackets = line.count("(", 0, found.start()) > line.count(")", 0, found.start())
        if not in_brackets and not any(one.start < found.start() < one.end for one in hours_in(line)):
            yield joint, line[start : found.start()]
            joint, start = found[0], found.end()
    yield joint, line[start:]


def _are_two(before: str, piece: str) -> bool:
    return not UNTIL.match(piece) and all(names_a_time(one) or MEETING_WORD.search(one) for one in (before, piece))
