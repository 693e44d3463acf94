"""Parts "remind me to call Sam tomorrow at 3" into what to say and when to say it."""

import re
from dataclasses import dataclass
from datetime import datetime

from automation.reading.grammar import FoundPhrase, PhraseKind, find_phrases
from automation.reading.phrases.marker import CUT
from automation.reading.phrases.unread import is_misspelt, words_of_time

_OPENING = re.compile(
    r"(?:(?:can|could|will) you )?(?:please )?"
    r"(?:(?:remind|ping|nudge|tell|alert|notify) me|(?:set an? )?reminder|don['’]?t let me forget)\b:?",
    re.I,
)
_REPEATS = re.compile(
    r"\b(?:(?:on )?(?:the )?(?:\d\d?(?:st|nd|rd|th)|first|last|second|third|end|start)(?: \w+){0,3}"
    r" of (?:every|each|the) month"
    r"|(?:every|each) (?:\w+ )?(?:hour|min(?:ute)?|(?:week|work)?day|night|week|month)s?|(?:every|each)(?: other)?"
    r"|(?:twice|once) a day|(?:hourly|daily|(?:fort)?nightly|(?:bi)?weekly|monthly)"
    r"(?= (?:at|on|to|from|in|during|except)\b|$)|(?:during |in )?work(?:ing)? hours)\b",
    re.I,
)
_MOVES_THE_TIME = re.compile(  # left in a reminder's text, these would make it come at another time than was meant
    r"\bin \w+ (?:month|year)s?\b|\bnext (?:year|quarter)$|^(?:\w+ ){1,3}(?:min|hour|day|week)\w* (?:before|after)\b",
    re.I,
)
_UNKNOWN_ZONE = re.compile(r"\0 ((?!to |that |about )\w+ time)\b", re.I)

# In a mask, each character of a phrase that may say when is one of these.
_DAY, _HOUR, _BOTH, _OTHER = "\1", "\2", "\3", "\4"
_SIGNS = {PhraseKind.DAYS: _DAY, PhraseKind.HOURS: _HOUR, PhraseKind.DAYS_AND_HOURS: _BOTH, PhraseKind.ZONE: _OTHER}
_LEAD = r"(?:(?:@|\b(?:(?:and )?(?:again )?at|on|in|this|and|or|from|except(?: on)?)) (?:the )?)?"
_RUN = re.compile(rf"{_LEAD}[\1-\4]+(?:[ ,/&]*{_LEAD}[\1-\4]+)*", re.I)
_GOVERNS = re.compile(r"(?<!\bon )(?<!\bin )\b(?:the|my|our|about|for|of|to) $", re.I)


@dataclass(frozen=True)
class Reminder:
    text: str
    when: str
    unread: tuple[str, ...]  # words of time that stay in the text


def read_reminder(words: str, now: datetime) -> Reminder | None:
    """None where the words ask for no reminder."""
    if not (opening := _OPENING.search(words)):
        return None
    words = re.sub(r"(?i)^for ", "", f"{words[: opening.start()]}{words[opening.end() :]}".strip(" ?"))
    runs = _saying_when(list(_RUN.finditer(_masked(words, now))))
    rest = words
    for run in reversed(runs):
        rest = rest[: run.start()] + CUT + rest[run.end() :]
    has_day = any(_DAY in run[0] or _BOTH in run[0] for run in runs)
    misspelt = [] if has_day else filter(is_misspelt, re.findall(r"\w{4,}", rest))
    for fault in (*_MOVES_THE_TIME.findall(words), *_UNKNOWN_ZONE.findall(rest), *misspelt):
        raise ValueError(f"{fault!r} is not understood here")
    text = re.sub(r"(?i)^(?:to|that|about|of|for)\b ?", "", " ".join(rest.replace(CUT, " ").split()).strip(" ,:."))
    if not text:
        raise ValueError("it does not say what to remind you of")
    return Reminder(text, " ".join(words[run.start() : run.end()] for run in runs), _times_in(rest, now))


def _times_in(rest: str, now: datetime) -> tuple[str, ...]:
    phrases = [one for one in find_phrases(rest, now).phrases if one.kind in _SIGNS and not one.faint]
    spans = [(one.start, one.end) for one in phrases] or words_of_time(rest)
    return tuple(rest[start:end] for start, end in spans if not re.fullmatch(r"\d+|week|minutes", rest[start:end]))


def _masked(text: str, now: datetime) -> str:
    mask = _REPEATS.sub(lambda found: _OTHER * len(found[0]), text)
    for phrase in find_phrases(mask.replace(_OTHER, ","), now).phrases:
        if phrase.kind in _SIGNS and not _is_part_of_the_text(phrase, text):
            mask = mask[: phrase.start] + _SIGNS[phrase.kind] * (phrase.end - phrase.start) + mask[phrase.end :]
    return mask


def _is_part_of_the_text(phrase: FoundPhrase, text: str) -> bool:
    """ "Cancel the 3pm meeting", "Friday's minutes", "plan the week", "take 2 pills", "call May"."""
    before, words = text[: phrase.start].lower(), text[phrase.start : phrase.end].lower()
    has_lead = re.search(r"(?:@|\b(?:at|on|in|and)) $", before) or not (before or words == "2")  # "2 call Sam"
    names_a_thing = re.fullmatch(r"the (?:week|weekend|month|morning|afternoon|evening)", words)
    if (phrase.faint and phrase.kind is not PhraseKind.ZONE) or names_a_thing:
        return not has_lead
    is_governed = _GOVERNS.search(before) is not None and not re.search(r"day to(?:morrow|day|night)", words)
    return is_governed or text.startswith(("'s", "’s"), phrase.end)


def _saying_when(runs: list[re.Match[str]]) -> list[re.Match[str]]:
    """One that opens the words counts first, then the last. Each further one must add the day, or the hour."""
    opening = [run for run in runs if run.start() == 0]
    if opening and re.match("(?i),? that ", opening[0].string[opening[0].end() :]):
        return opening
    chosen, known = [], set[str]()
    for run in [*opening, *reversed(runs[len(opening) :])]:
        says = {sign for sign in (_DAY, _HOUR) if sign in run[0] or _BOTH in run[0]}
        if not says & known:
            chosen.append(run)
            known |= says
    return sorted(chosen, key=lambda run: run.start())
