"""Parts "remind me to call Sam tomorrow at 3" into what to say and when to say it."""

import re
from datetime import datetime

from automation.reading.grammar import FoundPhrase, PhraseKind, find_phrases
from automation.reading.phrases.marker import is_misspelt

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
_NOT_UNDERSTOOD = re.compile(
    r"\bin \w+ (?:month|year)s?\b|\bnext (?:year|quarter)$|^\w+ (?:min|hour|day|week)\w* (?:before|after)\b", re.I
)

# In a mask, each character of a phrase that may say when is one of these.
_DAY, _HOUR, _BOTH, _OTHER = "\1", "\2", "\3", "\4"
_SIGNS = {PhraseKind.DAYS: _DAY, PhraseKind.HOURS: _HOUR, PhraseKind.DAYS_AND_HOURS: _BOTH, PhraseKind.ZONE: _OTHER}
_LEAD = r"(?:\b(?:at|on|in|this|and|from|except(?: on)?) (?:the )?)?"
_RUN = re.compile(rf"{_LEAD}[\1-\4]+(?:[ ,/&]*{_LEAD}[\1-\4]+)*", re.I)
_GOVERNS = re.compile(r"(?<!\bon )(?<!\bin )\b(?:the|my|our|about|for|of|to) $", re.I)


def split_reminder(text: str, now: datetime) -> tuple[str | None, str]:
    """The reminder's text, if it is one, and the words that say when."""
    if not (opening := _OPENING.search(text)):
        return None, text
    text = f"{text[: opening.start()]}{text[opening.end() :]}".strip(" ?")
    text = re.sub(r"(?i)^for ", "", text)
    runs = _saying_when(list(_RUN.finditer(_masked(text, now))))
    what = text
    for run in runs:
        what = what[: run.start()] + " " * len(run[0]) + what[run.end() :]
    what = re.sub(r"(?i)^(?:to|that|about|of|for)\b ?", "", " ".join(what.split()).strip(" ,:."))
    has_day = any(_DAY in run[0] or _BOTH in run[0] for run in runs)
    misspelt = [] if has_day else filter(is_misspelt, re.findall(r"\w{4,}", what))
    for words in (*_NOT_UNDERSTOOD.findall(text), *misspelt):
        raise ValueError(f"{words!r} is not understood here")
    if not what:
        raise ValueError("it does not say what to remind you of")
    return what, " ".join(text[run.start() : run.end()] for run in runs)


def _masked(text: str, now: datetime) -> str:
    mask = _REPEATS.sub(lambda found: _OTHER * len(found[0]), text)
    for phrase in find_phrases(mask.replace(_OTHER, ","), now).phrases:
        if phrase.kind in _SIGNS and not _is_part_of_the_text(phrase, text):
            mask = mask[: phrase.start] + _SIGNS[phrase.kind] * (phrase.end - phrase.start) + mask[phrase.end :]
    return mask


def _is_part_of_the_text(phrase: FoundPhrase, text: str) -> bool:
    """ "Cancel the 3pm meeting", "Friday's minutes", "plan the week", "take 2 pills", "call May"."""
    before, words = text[: phrase.start].lower(), text[phrase.start : phrase.end].lower()
    has_lead = re.search(r"(?:^|\b(?:at|on|in|and) )$", before) is not None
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
