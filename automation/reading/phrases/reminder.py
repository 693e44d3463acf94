"""Parts "remind me to call Sam tomorrow at 3" into what to say and when to say it."""

import re
from datetime import datetime

from automation.reading.phrases.marker import CUT, mark_own_words

_OPENING = re.compile(r"(?:please )?(?:remind me|reminder|set a reminder)\b:?", re.I)
_REPEATS = re.compile(
    r"\b(?:(?:on )?(?:the )?(?:\d\d?(?:st|nd|rd|th)|first|last|second|third|end|start)(?: \w+){0,3}"
    r" of (?:every|each|the) month"
    r"|(?:every|each) (?:other |\d+ )?(?:half )?(?:hour|min(?:ute)?|day|night|week|month)s?|(?:twice|once) a day"
    r"|(?:hourly|daily|nightly|weekly|monthly)(?= (?:at|on|to|from|in|during|except)\b|$)"
    r"|(?:during |in )?work(?:ing)? hours)\b",
    re.I,
)
_LEAD = r"(?:\b(?:(?:at|on|in|every|each|this|and|from|except(?: on)?) )(?:the )?)?"
_WHEN = re.compile(rf"{_LEAD}\0+(?:[ ,/&]*{_LEAD}\0+)*", re.I)


def split_reminder(text: str, now: datetime) -> tuple[str | None, str]:
    """The reminder's text, if it is one, and the words that say when."""
    if not (opening := _OPENING.search(text)):
        return None, text
    text = f"{text[: opening.start()]}{text[opening.end() :]}".strip()
    masked = _REPEATS.sub(lambda found: CUT * len(found[0]), text)
    marked = mark_own_words(re.sub(r"(?i)\bnot\b|n['’]t\b", "___", masked), now)  # "don't forget" rules out no time
    for words in marked.unread:
        if re.fullmatch(r"[a-z]{4,}|(?:every|next) .*", words, re.I):
            raise ValueError(f"{words!r} is not understood here")
    for phrase in (
        one for option in (*marked.marks.at, *marked.marks.within, *marked.marks.ruled_out) for one in option
    ):
        masked = masked[: phrase.start] + CUT * len(phrase.text) + masked[phrase.end :]
    when = " ".join(text[found.start() : found.end()] for found in _WHEN.finditer(masked))
    what = re.sub(r"^(?:to|that|about|of|for) ", "", " ".join(_WHEN.sub(" ", masked).split()).strip(" ,:."))
    if what in ("", "to"):
        raise ValueError("it does not say what to remind you of")
    return what, when
