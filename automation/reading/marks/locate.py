"""Marks as they are written down, with phrases as bare text, to marks that know where each phrase stands."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import Any

from automation.domain.marks import OPTION_ROLES, PHRASE_ROLES, Marks, Option, Phrase
from automation.reading.text.page import Section

PLACES_TRIED = 6  # for each phrase
_NUMBERED = re.compile(r"(.+?)(?:#(\d+))?", re.S)


class NotInTextError(ValueError):
    """A phrase stands nowhere in the thread."""


def locate(written: Mapping[str, Any], sections: Sequence[Section], made_by: str = "") -> Marks:
    def option(texts: Sequence[str]) -> Option:
        best: list[Option] = [()]
        for text in texts:  # only the closest few are carried on, or a long option would take for ever
            best = [(*chosen, place) for chosen, place in product(best, _places(text, sections, made_by))]
            best = sorted(best, key=_spread)[: PLACES_TRIED**2]
        return best[0]

    options: dict[str, Any] = {role: tuple(map(option, written.get(role) or ())) for role in OPTION_ROLES}
    phrases: dict[str, Any] = {role: option([written[role]])[0] for role in PHRASE_ROLES if written.get(role)}
    return Marks(**options, **phrases)


def _places(text: str, sections: Sequence[Section], made_by: str) -> list[Phrase]:
    """Where it stands as whole words, the new text first. "Friday#2" is the second Friday."""
    numbered = _NUMBERED.fullmatch(text.strip())
    words, number = numbered.groups() if numbered else ("(nothing)", None)
    exact = r"\s+".join(map(re.escape, words.split()))
    loose = "(?i:" + re.sub("['’]", "['’]", re.sub(r"\\-|[–—‑]", "[-–—‑]", exact)) + ")"  # as a model may retype it
    whole = [rf"(?<!\w)(?<!\d[:/.]){spelled}(?!\w|[:/.]\d)" for spelled in (exact, loose)]
    # Part of a word will do (Chinese has no spaces), but never part of a number.
    before, after = r"(?<!\d)(?<!\d[:.])" * words[0].isdecimal(), r"(?![:.]?\d)" * words[-1].isdecimal()
    for pattern in (*whole, f"{before}{loose}{after}"):
        found = [
            Phrase(match[0], section.sent, index, match.start(), made_by)
            for index, section in enumerate(sections)
            for match in re.finditer(pattern, section.text)
        ]
        if found and number and int(number) <= len(found):
            return [found[int(number) - 1]]
        if found:
            return sorted(found, key=_remoteness)[:PLACES_TRIED]
    raise NotInTextError(text)


def _remoteness(phrase: Phrase) -> float:
    return phrase.section or 1.5


def _spread(option: Option) -> tuple[int, float, int]:
    together = [phrase for phrase in option if phrase.section == option[0].section]
    overlaps = sum(a.section == b.section and a.start < b.end and b.start < a.end for a, b in combinations(option, 2))
    gap = max(phrase.start for phrase in together) - min(phrase.end for phrase in together)
    return overlaps, sum(map(_remoteness, option)), gap if together[1:] else 0
