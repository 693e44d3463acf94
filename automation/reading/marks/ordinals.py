"""Which of the times on offer "the latter" or "the second one" is. That is counted, as the network miscounts."""

import re

from automation.reading.grammar.phrases import PhraseKind
from automation.reading.marks.candidates import Candidates
from automation.reading.marks.chances import Chances, Choice, keys_with, link

PLACES = {"first": 0, "former": 0, "second": 1, "third": 2, "last": -1, "latter": -1}

_STANDS_ALONE = r" (?:one|option|slot|time|of th[eo]se|please|works|is|suits|would)\b|\s*[^\w\s]|$"
_ORDINAL = re.compile(rf"\b(?:the|your) ({'|'.join(PLACES)})(?={_STANDS_ALONE})", re.I)
_DENIAL = re.compile(r"n['’]t\b|\b(?:not|cannot|no good|except|apart from|anything but)\b", re.I)


def picked_by_ordinal(new: str, candidates: Candidates, chances: Chances) -> Chances:
    """Only where the network, too, takes the message for a pick among the earlier message's times."""
    offered = [group for group in candidates.groups if group[0].phrase.section == 2]
    earlier = {one.key for one in candidates.all if one.phrase.section >= 2}
    places, proposed = [PLACES[word.lower()] for word in _ORDINAL.findall(new)], set(keys_with("proposed", chances))
    is_a_pick = len(places) == 1 and not _DENIAL.search(new) and proposed & earlier
    if not is_a_pick or len(offered) <= max(places[0], 1):
        return {}
    own = [one for one in candidates.all if one.key in proposed and one.phrase.section == 1]
    if any(one.kind not in (PhraseKind.OFFSET, PhraseKind.SHIFT) and not one.faint for one in own):
        return {}
    taken = [one.key for one in (*offered[places[0]], *own) if not one.faint]
    links = {link(one, other): 1.0 for one in taken for other in taken if one != other}
    return {Choice("proposed", (key,)): float(key in taken) for key in {*earlier, *proposed}} | links
