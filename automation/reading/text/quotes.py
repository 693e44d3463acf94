"""Part a mail's body into what is new, the signature and the quoted history.

Every pattern sees one line, cut to a bounded length, so the time taken is linear in the text.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from automation.reading.text.signatures import split_signature

LINE_LOOKED_AT = 400
HEADER_LINES = 8  # how far apart the first and the last field of a quoted header may stand
FULL_LINE = range(68, 82)  # the lengths at which mail programs wrap
ATTRIBUTION_LINES = 3  # "On ... wrote:" wraps over at most so many

_MARKS = re.compile(r"[ \t]*+>[> \t]*+")
_SEPARATOR = re.compile(
    r"""[-_=*]{2,80}\ ?(?:original\ (?:message|appointment|e-?mail)|forwarded\ (?:message|by)|inline\ attachment
        |reply\ (?:message|separator|above)|ursprüngliche\ nachricht|message\ d'origine|mensaje\ original)
      | ^begin\ forwarded\ message | ^(?:original|forwarded)\ message:?$""",
    re.I | re.X,
)
_SENDER_FIELD = re.compile(r"\*{0,2}(?:from|von|de|van|da|från|fra|od|sent by)\*{0,2} ?:", re.I)
_RECIPIENT_FIELD = re.compile(r"[*| ]{0,9}to\*{0,2}:", re.I)
_LATER_FIELD = re.compile(
    r"""[*|\ ]{0,9}(?:subject|sent|cc|betreff|gesendet|objet|envoyé|asunto|assunto|enviad[oa](?:\ e[lm])?|oggetto
          |inviato
        |onderwerp|verzonden|ämne|skickat|emne|sendt|temat)\*{0,2}\ ?:""",
    re.I | re.X,
)
_DATE_FIELD = re.compile(r"\*{0,2}date\*{0,2}:", re.I)
_FLATTENED_HEADER = re.compile(r"\bTo:\s.{0,300}\s(?:cc|Subject):")
_COLUMN_TO = re.compile(r"\s{3}To:\s")  # Lotus Notes sets the fields in a column beside the sender
_COLUMN_SUBJECT = re.compile(r"(?:^|\s{3})(?:cc|Subject):")
_NOTES_STAMP = re.compile(r"(?:^|\bon |\s\s)\d\d/\d\d/\d{2,4} \d\d:\d\d(?::\d\d)? [AP]M(?: [A-Z]{3})?$")
_GROUPWISE = re.compile(r">>> .{3,200} \d\d/\d\d/\d\d .{5,12} >>>$")
_OPENS_ATTRIBUTION = re.compile(r"(?:-+ ?)?(?:On|At|Am|Le|El|Op|Il|Em|In a message dated) ")
_ATTRIBUTION = re.compile(
    r"\b(?:wrote|writes|schrieb|a écrit|escribió|schreef|ha scritto|escreveu)\b(?:.{0,120}:| ?-*)$"
)
_NAME_WROTE = re.compile(r"\"?[A-Z][\w.'-]{0,20},?(?: [A-Z][\w.'-]{0,20}){1,3}\"? wrote:$")
_STAMPED = re.compile(r"@|\d{4},? at \d\d?:\d\d")
_NAMES_A_MAIL = re.compile(r"@|\d:\d\d|\d{4}|\d/\d")


@dataclass(frozen=True)
class Body:
    new: str  # answers between quoted lines and postscripts included
    signature: str  # with the sign-off and any disclaimer
    quoted: str  # attributions and quoted headers included, without the > marks


def split_body(text: str) -> Body:
    lines = text.splitlines()
    heads = [line.strip()[:LINE_LOOKED_AT] for line in lines]
    own: list[str] = []
    quoted: list[str] = []
    for line, is_quoted in zip(lines, _quoted_flags(heads), strict=True):
        if is_quoted:
            marks = _MARKS.match(line)
            quoted.append(line[marks.end() :] if marks else line)
        if not is_quoted and line.strip():
            own.append(line.rstrip())
        elif own and own[-1]:
            own.append("")
    new, signature = split_signature(own)
    return Body(_joined(new), _joined(signature), _joined(quoted))


def latest_quoted(quoted: str) -> str:
    """The topmost message of quoted history, without what it quotes in turn."""
    lines = dropwhile(lambda line: not line.strip() or _is_header(line), quoted.splitlines())
    return split_body("\n".join(lines)).new


def _is_header(line: str) -> bool:
    head = line.strip()[:LINE_LOOKED_AT]
    fields = (_SENDER_FIELD, _RECIPIENT_FIELD, _LATER_FIELD, _DATE_FIELD, _GROUPWISE)
    if any(field.match(head) for field in fields):
        return True
    return bool(head.startswith("___") or (_OPENS_ATTRIBUTION.match(head) and _STAMPED.search(head))) or any(
        mark.search(head) for mark in (_SEPARATOR, _ATTRIBUTION, _NOTES_STAMP)
    )


def _joined(lines: Sequence[str]) -> str:
    return "\n".join(lines).strip("\n")


def _quoted_flags(heads: Sequence[str]) -> Iterator[bool]:
    history = _history_start(heads)
    bullets = _marks_are_bullets(heads[:history])
    spilled = set() if bullets else set(_spilled_lines(heads[:history]))
    attributed_until = 0
    for index, head in enumerate(heads):
        attributed_until = max(attributed_until, index + _attribution_length(heads, index))
        is_marked = index in spilled or (head.startswith(">") and not bullets)
        yield is_marked or index >= history or index < attributed_until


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
        if _GROUPWISE.match(head):
            return index
        if not head or head.startswith(">"):
            continue
        if _SEPARATOR.search(head) or _FLATTENED_HEADER.search(head):
            return index
        if _opens_header(head, heads[index + 1 : index + HEADER_LINES]):
            return _top_of_header(heads, index)
        length = _attribution_length(heads, index)
        following = next(filter(None, heads[index + length : index + length + HEADER_LINES]), ">") if length else ">"
        if not following.startswith(">"):
            return index
    return len(heads)


def _opens_header(head: str, following: Sequence[str]) -> bool:
    """ "From: 2pm" over "To: 3pm" is a slot. A header also has a subject or a time of sending."""
    if _SENDER_FIELD.match(head) and "@" in head and any(map(_DATE_FIELD.match, following)):
        return True
    if _COLUMN_TO.search(head):
        return any(map(_COLUMN_SUBJECT.search, following))
    opens = _SENDER_FIELD.match(head) or _RECIPIENT_FIELD.match(head) or _NOTES_STAMP.search(head)
    return bool(opens) and any(map(_LATER_FIELD.match, following))


def _top_of_header(heads: Sequence[str], index: int) -> int:
    """Outlook rules a line above the header. Lotus Notes puts the sender there, over a bare time stamp."""
    return index - 1 if index and (heads[index - 1].startswith("___") or _NOTES_STAMP.match(heads[index])) else index


def _attribution_length(heads: Sequence[str], index: int) -> int:
    """How many lines "On Monday, Sam wrote:" takes where it starts at this one, else 0."""
    head = heads[index]
    if not _OPENS_ATTRIBUTION.match(head):
        return int(head.endswith("wrote:") and ("@" in head or bool(_NAME_WROTE.match(head))))
    for length in range(1, ATTRIBUTION_LINES + 1):
        parts = heads[index : index + length]
        if not parts[-1] or (length > 1 and _OPENS_ATTRIBUTION.match(parts[-1])):
            break
        whole = " ".join(parts)
        if _ATTRIBUTION.search(whole) and _NAMES_A_MAIL.search(whole) and "?" not in whole:
            return length
    return 0


def _marks_are_bullets(heads: Sequence[str]) -> bool:
    """Some people list their slots with ">": a few short lines with digits, under a lead-in of their own."""
    marked = [index for index, head in enumerate(heads) if head.startswith(">")]
    if len(marked) < 2 or marked[-1] - marked[0] >= len(marked):
        return False
    lead_in = next(filter(None, reversed(heads[: marked[0]])), "")
    if not lead_in.endswith((":", "?")) or _ATTRIBUTION.search(lead_in):
        return False
    return all(len(heads[index]) < 45 and re.search(r"\d", heads[index]) for index in marked)
