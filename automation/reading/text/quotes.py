"""Part a mail's body into what is new, the signature and the quoted history.

Every pattern sees one line, cut to a bounded length, so the time taken is linear in the text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from automation.reading.text.headers import (
    HEADER_LINES,
    attribution_length,
    ends_attribution,
    header_length,
    opens_history,
    top_of_header,
)
from automation.reading.text.signatures import split_signature

LINE_LOOKED_AT = 400
FULL_LINE = range(68, 82)  # the lengths at which mail programs wrap
GREETING_WORDS = 6  # with no more than these above a quote, the answer stands below it
OPENING_WORDS = 12  # a copy of so many opens an earlier message

_MARKS = re.compile(r"[ \t]*+>[> \t]*+")
_BAR = re.compile(r"[ \t]?\|(?![^|]*\|)")  # a table's row has a second one
_INDENT = re.compile(r"\t| {2}")
_WORD = re.compile(r"\w+")
_LIKE_A_HEADER = re.compile(r"(?=.*[\d@]).*[:：]$|[^\s:：]{1,12}(?: [^\s:：]{1,12})? ?[:：]|[-_=*]{4}")


@dataclass(frozen=True)
class Body:
    new: str  # answers between quoted lines and postscripts included
    signature: str  # with the sign-off and any disclaimer
    quoted: str  # attributions and quoted headers included, without the > marks
    depths: tuple[int, ...] = ()  # how many > marks each quoted line had


@dataclass(frozen=True)
class Quotation:
    header: Sequence[str]
    lines: list[str] = field(default_factory=list)


def split_body(text: str, earlier: Sequence[str] = ()) -> Body:
    """`earlier` are the bodies of the thread's earlier messages: a copy of one is history, whatever stands above it."""
    lines = _with_usual_marks(text.splitlines())
    heads = [line.strip()[:LINE_LOOKED_AT] for line in lines]
    flags = list(_quoted_flags(heads))
    for other in earlier:
        copied = set(_copied_lines(heads, flags, other))
        if any(head and not flags[index] and index not in copied for index, head in enumerate(heads)):
            flags = [flag or index in copied for index, flag in enumerate(flags)]
    own: list[str] = []
    quoted: list[tuple[str, int]] = []
    for line, is_quoted in zip(lines, flags, strict=True):
        if is_quoted:
            marks = _MARKS.match(line)
            quoted.append((line[marks.end() :], marks[0].count(">")) if marks else (line, 0))
        if not is_quoted and line.strip():
            own.append(line.rstrip())
        elif own and own[-1]:
            own.append("")
    new, signature = split_signature(own)
    first = next((index for index, (line, _) in enumerate(quoted) if line), 0)
    depths = tuple(depth for _, depth in quoted[first:])
    return Body(_joined(new), _joined(signature), _joined([line for line, _ in quoted]), depths)


def quotations(quoted: str, depths: Sequence[int] = ()) -> list[Quotation]:
    """The messages of quoted history, newest first. A header opens one, and so does a further > mark."""
    lines = quoted.splitlines()
    heads = [line.strip()[:LINE_LOOKED_AT] for line in lines]
    found: list[Quotation] = []
    at_depth: dict[int, Quotation] = {}
    header: Sequence[str] = ()
    index = depth = 0
    while index < len(lines):
        if length := header_length(heads, index):
            header, index = heads[index : index + length], index + length
            continue
        is_spilled = index > 0 and bool(heads[index - 1]) and len(heads[index - 1]) > 50 and heads[index][:1].islower()
        depth = depths[index] if index < len(depths) and heads[index] and not is_spilled else depth
        if heads[index] and (header or depth not in at_depth):
            found.append(Quotation(header))
            at_depth, header = (
                {level: each for level, each in at_depth.items() if level < depth} | {depth: found[-1]},
                (),
            )
        if depth in at_depth and not header:
            at_depth[depth].lines.append(lines[index])
        index += 1
    return found


def _joined(lines: Sequence[str]) -> str:
    return "\n".join(lines).strip("\n")


def _with_usual_marks(lines: list[str]) -> list[str]:
    """A quote that is set off by | or by indenting gets > marks, so that an answer below it is not lost."""
    heads = [line.strip()[:LINE_LOOKED_AT] for line in lines[:HEADER_LINES]]
    for index in range(len(heads)):
        if (length := attribution_length(heads, index)) and len(" ".join(heads[:index]).split()) <= GREETING_WORDS:
            below = lines[index + length :]
            if _INDENT.match(next(filter(str.strip, below), "")) and not _INDENT.match(lines[index]):
                lines = [*lines[: index + length], *(f">{line}" if _INDENT.match(line) else line for line in below)]
            break
    return [f">{line[bar.end() :]}" if (bar := _BAR.match(line[:LINE_LOOKED_AT])) else line for line in lines]


def _quoted_flags(heads: Sequence[str]) -> Iterator[bool]:
    history = _history_start(heads)
    bullets = _marks_are_bullets(heads[:history])
    spilled = set() if bullets else set(_spilled_lines(heads[:history]))
    attributed_until = 0
    for index, head in enumerate(heads[:history]):
        attributed_until = max(attributed_until, index + attribution_length(heads, index))
        yield index in spilled or (head.startswith(">") and not bullets) or index < attributed_until
    yield from [True] * (len(heads) - history)


def _copied_lines(heads: Sequence[str], flags: Sequence[bool], other: str) -> Iterator[int]:
    """Runs of lines that give most of another message or its opening, with the header-like lines above them."""
    words, written = _WORD.findall(other.lower()), _WORD.findall(split_body(other).new.lower())
    known, triples = set(words), set(_triples(words))
    lines = [_WORD.findall(head.lower())[: -1 if len(head) == LINE_LOOKED_AT else None] for head in heads]

    def is_copy(index: int) -> bool:
        line = lines[index]
        return (
            not flags[index]
            and known.issuperset(line)
            and triples.issuperset(zip(line, line[1:], line[2:], strict=False))
        )

    for copies, group in groupby(range(len(heads)), is_copy):
        run = list(group)
        said = [word for index in run for word in lines[index]] if copies else []
        opening = " ".join(written[:OPENING_WORDS])
        if len(written) > 3 and opening in " ".join(said):
            top = next(index for index in run if lines[index])
            while top and (not heads[top - 1] or (_LIKE_A_HEADER.match(heads[top - 1]) and "?" not in heads[top - 1])):
                top -= 1
            yield from range(top, run[-1] + 1)


def _triples(words: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    return zip(words, words[1:], words[2:], strict=False)


def _spilled_lines(heads: Sequence[str]) -> Iterator[int]:
    """Some programs wrap a long quoted line and mark only its first part. It breaks off in mid-sentence."""
    start = None
    for index, head in enumerate(heads):
        if head.startswith(">"):
            yield from range(index if start is None else start, index)
            start = index + 1 if len(head) in FULL_LINE and head[-1].isalpha() else None
        elif not head:
            start = None


def _history_start(heads: Sequence[str]) -> int:
    """The line from which all is history although it bears no > marks."""
    for index, head in enumerate(heads):
        if not head or (head.startswith(">") and not head.startswith(">>> ")):
            continue
        if opens_history(heads, index):
            return top_of_header(heads, index)
        length = attribution_length(heads, index)
        following = next(filter(None, heads[index + length : index + length + HEADER_LINES]), ">") if length else ">"
        if not following.startswith(">"):
            return index
    return len(heads)


def _marks_are_bullets(heads: Sequence[str]) -> bool:
    """Some people list their slots with ">": a few short lines with digits, under a lead-in of their own."""
    marked = [index for index, head in enumerate(heads) if head.startswith(">")]
    if len(marked) < 2 or marked[-1] - marked[0] >= len(marked):
        return False
    lead_in = next(filter(None, reversed(heads[: marked[0]])), "")
    if not lead_in.endswith((":", "?")) or ends_attribution(lead_in) or attribution_length([lead_in], 0):
        return False
    return all(len(heads[index]) < 45 and re.search(r"\d", heads[index]) for index in marked)
