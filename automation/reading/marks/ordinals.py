"""The marks of "the latter" or "the second one": the phrases of that time in the earlier message."""

from automation.reading.grammar.phrases import PhraseKind
from automation.reading.marks.candidates import Candidates
from automation.reading.marks.chances import Chances, Choice, keys_with, link
from automation.reading.pointing import DENIAL, places_in


def picked_by_ordinal(new: str, candidates: Candidates, chances: Chances) -> Chances:
    """Only where the network, too, takes the message for a pick among the earlier message's times."""
    offered = [group for group in candidates.groups if group[0].phrase.section == 2]
    earlier = {one.key for one in candidates.all if one.phrase.is_earlier}
    places, proposed = [place for place, _ in places_in(new)], set(keys_with("proposed", chances))
    is_a_pick = len(places) == 1 and not DENIAL.search(new) and proposed & earlier
    if not is_a_pick or len(offered) <= max(places[0], 1):
        return {}
    own = [one for one in candidates.all if one.key in proposed and one.phrase.is_new]
    if any(one.kind not in (PhraseKind.OFFSET, PhraseKind.SHIFT) and not one.faint for one in own):
        return {}
    taken = [one.key for one in (*offered[places[0]], *own) if not one.faint]
    links = {link(one, other): 1.0 for one in taken for other in taken if one != other}
    return {Choice("proposed", (key,)): float(key in taken) for key in {*earlier, *proposed}} | links
