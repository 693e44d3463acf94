"""How a message greets, signs off, and writes clocks and dates."""

import re
from dataclasses import replace
from itertools import chain

from automation.domain.mail import Thread
from automation.domain.voice import Manner
from automation.reading.text.quotes import split_body

CHARACTERS_READ = 20_000
MESSAGES_READ = 4  # of a sender's, to find one that is signed

_GREETING = re.compile(r"(hiya|hi|hello|heya|hey|howdy|dear|greetings|g'day|kia ora|yo)\b", re.IGNORECASE)
_BARE_NAME = re.compile(r"([A-ZÀ-Þ][^\W\d_]+) ?[,:–—-]{1,2}$")
_ONE_WORD_AND_ON = re.compile(r"[A-ZÀ-Þ][^\W\d_]+ ?[,–—-]{1,2} ")  # "Alex - can we", "Sorry, can we"
_SIGN_OFF = re.compile(
    r"""((?:(?:best|with|many|all|the|very|truly|kind|kindest|warm|warmest|yours|talk|speak|take|thanks|and|&)\ ){0,3}
        (?:best|regards|wishes|cheers|thanks|thank\ you|thx|sincerely|faithfully|truly|respectfully|yours|warmly
          |soon|care|ta|br|rgds|tks)
        (?:\ again|\ so\ much)?(?:[,.!]|$))\ *(.*)""",
    re.IGNORECASE | re.VERBOSE,
)
_NAME = re.compile(r"[-–—~ ]*([A-ZÀ-Þ][\w.'’-]*(?: [A-ZÀ-Þ][\w.'’-]*){0,3})(?:$| ?[|,(·]| [-–] )")
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)(?:uary|ruary|ch|il|e|y|ust|ember|ober)?\b"
_DAY = r"(?<![\w:.])[0-3]?\d(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]m)"
_DAY_FIRST, _MONTH_FIRST = re.compile(rf"{_DAY} (?:of )?{_MONTH}"), re.compile(rf"\b{_MONTH}\.? (?:the )?{_DAY}")
_CLOCK_24 = re.compile(r"\b(?:0\d|1[3-9]|2[0-3])[:h][0-5]\d\b(?! ?[ap]m)|\bat (?:1[3-9]|2[0-3])\.[0-5]\d\b", re.I)
_CLOCK_12 = re.compile(r"\d ?[ap]\.?m\b", re.IGNORECASE)
_NO_NAME = re.compile(
    rf"(?:\w+day|{_MONTH}|Tomorrow|Zoom|Teams|Sent|Thank|Please|Sorry|Yes|No|Sure|Great|Perfect|Ok|Okay|Urgent|Thoughts|Love"
    r"|Agenda|Attachments?|Confidential|Morning|Afternoon|Noon|Lunch|Coffee|Online|Anytime|Cordially|Respectfully)\b"
)


def manner_of(text: str) -> Manner:
    body = split_body(text[:CHARACTERS_READ])
    lines = [line.strip()[:200] for line in body.new.splitlines()]
    sign_off, signed = _ending(lines, [line.strip()[:200] for line in body.signature.splitlines()])
    return Manner(
        _greeting(lines[0]) if lines else None,
        sign_off,
        signed,
        _which(_CLOCK_24, _CLOCK_12, body.new),
        _which(_DAY_FIRST, _MONTH_FIRST, body.new),
    )


def sender_manner(thread: Thread) -> Manner:
    """That of the message being answered. Where it is not signed, an earlier one of its sender may be."""
    sender = thread.newest_inbound.sender
    texts = [one.text for one in reversed(thread.messages) if one.sender == sender][:MESSAGES_READ]
    newest = manner_of(texts[0])
    signed = next((one for one in chain([newest], map(manner_of, texts[1:])) if one.signed), newest)
    greeting = "" if newest.greeting is None and _ONE_WORD_AND_ON.match(texts[0].lstrip()) else newest.greeting
    return replace(newest, greeting=greeting, sign_off=signed.sign_off, signed=signed.signed)


def opens_with_sign_off(signature: str) -> bool:
    return bool(_SIGN_OFF.match(signature.strip()))


def _greeting(line: str) -> str | None:
    if word := _GREETING.match(line):
        return word[1].capitalize()
    return "" if _BARE_NAME.match(line) and not (_NO_NAME.match(line) or _SIGN_OFF.match(line)) else None


def _ending(message: list[str], signature: list[str]) -> tuple[str | None, str | None]:
    """The sign-off and the name: below a sign-off, atop a signature, or alone on the last line."""
    card = [line for line in signature if line.strip("-_ ")]
    lines = [*[line for line in message if line][1:][-3:], *card[:3]]
    for index, line in reversed(list(enumerate(lines))):
        if (found := _SIGN_OFF.match(line)) and (not found[2] or _name_in(found[2])):
            return found[1][0].upper() + found[1][1:], _name_in(found[2] or "".join(lines[index + 1 : index + 2]))
    if len(message) > 1 and (not message[-2] or message[-2].endswith(("?", ".", "!"))):
        name = _name_in(message[-1])
        if name and (" " not in name or "|" in message[-1]) and "," not in message[-1]:
            return None, name
    return None, _name_in(card[0]) if card else None


def _name_in(line: str) -> str | None:
    name = _NAME.match(line)
    return name[1] if name and not (_NO_NAME.match(name[1]) or _SIGN_OFF.match(name[1])) else None


def _which(one: re.Pattern[str], other: re.Pattern[str], text: str) -> bool | None:
    has_one, has_other = bool(one.search(text)), bool(other.search(text))
    return has_one if has_one != has_other else None
