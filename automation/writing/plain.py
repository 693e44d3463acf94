"""Keeping other people's text as text."""

import re

_ESCAPE_SEQUENCE = re.compile(r"\x1b\[[0-?]{0,32}[ -/]{0,4}[@-~]")
# Controls, direction overrides and lone surrogates; tabs and line feeds stay.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_MARKUP = re.compile(r"[\\`*\[\]<>|~$]|&(?=#?\w+;)|(?<![^\W_])_|_(?![^\W_])|^[#+-]|#$")
_REPLY_PREFIXES = re.compile(r"^(?:(?:re|aw|sv|antw)(?:\[\d+\])? ?: ?)+", re.IGNORECASE)


def printable(text: str) -> str:
    return _UNPRINTABLE.sub(" ", _ESCAPE_SEQUENCE.sub("", text.replace("\r\n", "\n")))


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def clipped(text: str, limit: int = 200) -> str:
    line = one_line(text[: limit * 4])
    return line if len(line) <= limit else f"{line[: limit - 3].rstrip()}..."


def bare_subject(subject: str) -> str:
    return _REPLY_PREFIXES.sub("", one_line(subject))


def markdown_text(text: object) -> str:
    """One line that renders as itself in a paragraph, a heading or a table cell."""
    return _MARKUP.sub(r"\\\g<0>", one_line(str(text)))


def fenced(text: str) -> str:
    """A `text` fence that nothing inside it can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{printable(text).strip()}\n{fence}"
