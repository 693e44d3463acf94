"""The chance of each choice that marking makes: that a phrase has a role, and that two phrases are in one option."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple

from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays
from automation.reading.grammar.phrases import PhraseKind
from automation.reading.learned.network import ROLES, Scores, likelihood
from automation.reading.marks.candidates import Candidate, Candidates
from automation.reading.marks.links import exclude_each_other, falls_on

LINK = "link"
IN_OPTIONS = ("proposed", "ruled_out", "old", "deadline")
LEAST_CHANCE = 0.01  # of a choice that is weighed at all
GRAMMARS_SAY = {True: 20.0, False: -6.0, None: 0.0}  # log-odds for a link that it makes, rules out, or leaves open
# In log-odds. It costs little to keep off a time that may be out, and much to take a stray length for the meeting's.
LEANINGS = {"ruled_out": 0.5, "length": -0.5}
FAINT_DOUBT = 1.5  # log-odds against a number or a word that may be no time at all
HABIT_LEANING = 1.5  # log-odds; "afternoons" are seldom named for anything but the meeting
TOSS_UP = 0.6  # enough to be the best guess, and little enough to be asked about


class Choice(NamedTuple):
    role: str  # or LINK, between two phrases
    keys: tuple[str, ...]


Chances = dict[Choice, float]
Likeliest = dict[tuple[str, str], Candidate]  # by role and key, among like phrases


def link(one: str, other: str) -> Choice:
    return Choice(LINK, (min(one, other), max(one, other)))


def keys_with(role: str, chances: Mapping[Choice, float]) -> list[str]:
    return [choice.keys[0] for choice, chance in chances.items() if choice.role == role and chance > 0.5]


def chances_of(candidates: Candidates, scores: Scores) -> tuple[Chances, Likeliest]:
    alike = defaultdict(list)
    for candidate in candidates.all:
        alike[candidate.key].append(candidate)
    own = {(role, one): _role_chance(role, one, scores) for role in ROLES for one in candidates.all}
    chances, likeliest = {}, {}
    for (key, twins), role in product(alike.items(), ROLES):
        # "Tomorrow" in the new text is another day than in an earlier message.
        likeliest[role, key] = max(twins, key=lambda twin: own[role, twin] * (3 if twin.phrase.is_new else 1))
        chances[Choice(role, (key,))] = max(own[role, twin] for twin in twins)
    in_option = {one: max(own[role, one] for role in IN_OPTIONS) for one in candidates.all}
    linkable = {key: twins for key in alike if (twins := _in_use(alike[key], in_option))}
    ruled_out = keys_with("ruled_out", chances)
    for one, other in combinations(linkable, 2):
        is_joined = candidates.joins.get(frozenset((one, other)))
        odds = max(scores.link(a.tokens, b.tokens) for a, b in product(linkable[one], linkable[other]))
        is_apart = not is_joined and _is_busy_daily(linkable[one][0], linkable[other][0], ruled_out)
        chances[link(one, other)] = 0 if is_apart else likelihood(GRAMMARS_SAY[is_joined] + odds)
    chances |= _without_clashes([likeliest["proposed", key] for key in linkable], candidates, chances)
    proposed = [likeliest["proposed", key] for key in keys_with("proposed", chances)]
    chances |= _weekdays_paired(proposed, chances)
    chances |= _days_for_lone_hours(proposed, chances)
    return chances | _dates_for_weekdays(proposed, candidates, chances), likeliest


def _is_busy_daily(one: Candidate, other: Candidate, ruled_out: Sequence[str]) -> bool:
    """ "Mornings are impossible" holds on every day, and not just on one that is named nearby."""
    hours, day = (one, other) if one.is_of_any_day else (other, one)
    is_one_day = any(not days.period for days in values_in([day.phrase], WrittenDays))
    return hours.is_of_any_day and hours.key in ruled_out and is_one_day


def _role_chance(role: str, candidate: Candidate, scores: Scores) -> float:
    doubt = FAINT_DOUBT * (candidate.faint and role in IN_OPTIONS)
    habit = HABIT_LEANING * (candidate.is_of_any_day and role == "proposed")
    return likelihood(scores.role(role, candidate.tokens) + LEANINGS.get(role, 0) + habit - doubt)


def _in_use(twins: Sequence[Candidate], in_option: Mapping[Candidate, float]) -> list[Candidate]:
    """A phrase that has no role has no telling links either."""
    bar = max(LEAST_CHANCE, max(in_option[twin] for twin in twins) / 2)
    return [twin for twin in twins if in_option[twin] >= bar]


def _without_clashes(linkable: Sequence[Candidate], candidates: Candidates, chances: Chances) -> Chances:
    """A link that no time could satisfy is no rival. Where the network is sure of one, it stays, to be asked about."""
    mended: Chances = {}
    for one, other in permutations(linkable, 2):
        choice = link(one.key, other.key)
        if chances[choice] <= LEAST_CHANCE or not exclude_each_other(one.phrase, other.phrase):
            continue
        if chances[choice] <= 0.5:
            mended[choice] = 0
        elif one.phrase.is_new and other.phrase.is_earlier and one.key in keys_with("proposed", chances):
            mended[Choice("proposed", (other.key,))] = 0  # the sender's own time replaces an earlier message's
        elif theirs := candidates.hours_of(other) - candidates.hours_of(one):  # "Friday ... at 1, or Monday at 11"
            hours = {each.key for each in linkable if each.kind is PhraseKind.HOURS} & {*keys_with("proposed", chances)}
            if any(chances[link(one.key, own)] > 0.5 for own in hours - theirs):
                mended |= {link(one.key, key): 0 for key in (other.key, *theirs)}
    return mended


def _weekdays_paired(proposed: Sequence[Candidate], chances: Chances) -> Chances:
    """In "Tuesday or Wednesday next week (the 9th or 10th)", the calendar says which date is which day."""
    pairs = permutations((one for one in proposed if one.phrase.is_new), 2)
    fits = {(date, day): fit for date, day in pairs if (fit := falls_on(date.phrase, day.phrase)) is not None}
    paired = [one for pair, fit in fits.items() if fit for one in pair]
    is_one_to_one = len(paired) > 2 and Counter(paired) == Counter({one for pair in fits for one in pair})
    links = {link(date.key, day.key): float(fit) for (date, day), fit in fits.items()}
    return links if is_one_to_one and any(chances.get(choice, 0) > 0.5 for choice in links) else {}


def _days_for_lone_hours(proposed: Sequence[Candidate], chances: Chances) -> Chances:
    """An hour with no day is today's, which is seldom meant where the mail proposes days. "Mornings" need none."""
    days = [one.key for one in proposed if one.kind in (PhraseKind.DAYS, PhraseKind.DAYS_AND_HOURS)]
    hours = [one.key for one in proposed if one.kind is PhraseKind.HOURS and days and not one.is_of_any_day]
    closest = [max((link(hour, day) for day in days), key=lambda one: chances.get(one, 0)) for hour in hours]
    return {choice: TOSS_UP for choice in closest if chances.get(choice, 0) <= 0.5}


def _dates_for_weekdays(proposed: Sequence[Candidate], candidates: Candidates, chances: Chances) -> Chances:
    """ "Wednesday" may be the "Wednesday, March 10" of the subject or of the message before."""
    raised: Chances = {}
    dated = [one.key for one in candidates.all if one.kind is PhraseKind.DAYS and one.phrase.section in (0, 2)]
    taken = {key for role in IN_OPTIONS for key in keys_with(role, chances)}
    for weekday in (one.key for one in proposed if one.key.endswith("day") and one.key.isalpha()):
        fuller = [key for key in dated if key.startswith(weekday[:3]) and any(map(str.isdecimal, key))]
        for key in fuller[:1] if taken.isdisjoint(fuller) and not weekday.startswith("to") else ():
            raised[Choice("proposed", (key,))] = TOSS_UP
            raised |= {link(key, one.key): chances.get(link(weekday, one.key), one.key == weekday) for one in proposed}
    return raised
