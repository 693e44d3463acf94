"""Tell the sign-off, the signature and the disclaimer from the message above them."""

import re
from collections.abc import Sequence

LINE_LOOKED_AT = 300
CARD_LINES = 5  # a title or a phone number follows the name within so many lines

_SIGN_OFF = re.compile(
    r"""(?:(?:many\ |with\ )?thanks?(?:\ you)?(?:\ (?:again|so\ much|a\ lot|in\ advance|and\ regards))?|thx|tks|cheers
        |(?:with\ )?(?:(?:very\ )?best|kind(?:est)?|warm(?:est)?)?\ ?(?:regards|wishes|rgds)|(?:all\ the\ )?best|br
          |warmly
        |(?:yours\ |very\ )?(?:sincerely|truly|faithfully)(?:\ yours)?|yours(?:\ in\ \w+)?|(?:talk|speak)\ soon
        |take\ care|respectfully|cordially|love
        |thanks\ (?:&|and)\ (?:best\ )?regards|(?:viele|beste|mit\ freundlichen)\ grü(?:ß|ss)en?|saludos|cordialement)
        (?:[,.!]{0,3}$|[,.!]\ {1,3}(?-i:[A-Z][\w.]{0,15}(?:\ [A-Z][\w.]{0,15})?)$)""",
    re.I | re.X,
)
_FOOTER = re.compile(r"--$|sent (?:from|via|with) (?:my |\w+$|\w+ for )|get outlook for ", re.I)
_DISCLAIMER = re.compile(
    r"""intended\ (?:solely\ |only\ )?(?:recipient
          |for\ the\ (?:sole\ |exclusive\ )?(?:use|address|person|individual|named))
      | ^\W{0,9}(?:confidentiality\ not|disclaimer\b
          |(?:privileged|confidential)\ (?:and|&)\ (?:privileged|confidential):)
      | this\ (?:e-?mail|message|communication|transmission)\b.{0,90}\b(?:confidential|privileged|property\ of)
      | received\ this\ .{0,30}in\ error | my\ working\ (?:hours|day)\ may | consider\ the\ environment""",
    re.I | re.X,
)
_STANDING_HOURS = re.compile(
    r"""(?:my\ |our\ )?(?:working|office|opening|business|clinic|shop|store|support)\ (?:hours|days|line)\ ?:
      | hours: | (?:\w+\ )?open:?\ (?:mon\w*\ ?(?:-|–|to)\ ?(?:thu|fri|sat)|daily|\d.{3,20}\ mon\w*-)""",
    re.I | re.X,
)
_AFTERTHOUGHT = re.compile(r"\W{0,2}(?:p\.? ?p?\.? ?s\b|also\b|btw\b|by the way|oh\b|one more|edit:|update:)", re.I)
_NAME = re.compile(
    r"[-–—~]? ?[A-ZÀ-Ý][\w.'’-]{0,20}(?: [A-ZÀ-Ý][\w.'’-]{0,20}){0,3}(?:, [A-Z][\w.]{1,6})?(?: \(\w+/\w+\))?$"
)
_CARD = re.compile(
    r"""\d{3}[-.\ )]{1,2}\d{3}[-.\ ]\d{4} | \+\d[\d\ ()-]{7} | \s[|·]\s
      | \b(?:Inc|LLC|LLP|Ltd|GmbH|Corp|VP|CEO|CTO|CFO)\b
      | \b(?:Manager|Director|Assistant|President|Engineer|Partner|Founder|Counsel|Head\ of|Recruiter|Coordinator)\b""",
    re.X,
)
_WHEN = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes|s)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|today|tomorrow|noon|\d\d?(?::\d\d| ?[ap]m))\b",
    re.I,
)
_SPEAKS = re.compile(r"\b(?:I|we|you|me|us|let'?s)\b", re.I)


def split_signature(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """The lines of the message, and those of the signature. None is dropped."""
    heads = [line.strip()[:LINE_LOOKED_AT] for line in lines]
    message: list[str] = []
    signature: list[str] = []
    signed = disclaiming = said_something = False
    for index, (line, head) in enumerate(zip(lines, heads, strict=True)):
        if _AFTERTHOUGHT.match(head):
            signed = disclaiming = False
        elif _FOOTER.match(head) or (said_something and _signs(head, heads[index + 1 : index + CARD_LINES])):
            signed = True
        elif said_something and _DISCLAIMER.search(head) and "?" not in head:
            signed = disclaiming = True
        elif not disclaiming and _asks_on(head):
            signed = False
        (signature if signed else message).append(line)
        said_something = said_something or head.count(" ") > 2 or head.endswith(("?", "."))
    return message, signature


def _signs(head: str, following: Sequence[str]) -> bool:
    rest = [line for line in following if line]
    if _WHEN.search(head):
        return False
    if (_SIGN_OFF.match(head) or _NAME.match(head)) and rest and _STANDING_HOURS.match(rest[0]):
        return True
    if _SIGN_OFF.match(head):
        return not rest or not (_WHEN.search(rest[0]) or _is_prose(rest[0]))
    if not _NAME.match(head) or head.endswith("."):
        return False
    return bool(rest) and not (_WHEN.search(rest[0]) or _is_prose(rest[0])) and any(map(_CARD.search, rest))


def _is_prose(head: str) -> bool:
    return head.endswith("?") or (head.count(" ") > 5 and bool(_SPEAKS.search(head)))


def _asks_on(head: str) -> bool:
    """A question below the name is still the message, where a slogan is not."""
    return head.endswith("?") and bool(_WHEN.search(head))
