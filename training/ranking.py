"""Fit the ranking of unopened mail, or measure it by cross-validation.

    python -m training.ranking FOLDER...             writes the searches and the weights
    python -m training.ranking FOLDER... --measure   plays busy inboxes made of the first folder's other mail

A folder holds labels.jsonl and mail/. The invented mails of training/written are always learned from too.
"""

import argparse
import json
import random
import re
import tomllib
import zlib
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from unittest.mock import patch

import numpy as np

from automation.domain import searches
from automation.domain.mailbox import SCHEDULING_WORDS, Listing
from automation.reading import ranking
from automation.sources.files.eml import read_message
from automation.sources.files.mail import SEARCHED_CHARACTERS, SNIPPET_CHARACTERS
from automation.sources.files.stored_mail import StoredMessage

HERE = Path(__file__).parent
LIKELIHOOD = {"none": 0.0, "maybe": 0.4}
INVENTED = "written"
INVENTED_IMPORTANCE = 0.08
FOLDS = 5
MOST_PHRASES = 70  # in one search, to keep Gmail's query short
ROUNDS, PHRASES_A_ROUND = 6, 8
CAUTION = 0.8  # standard errors that a phrase must gain by
SHRINKAGE = 50.0
FEWEST_MAILS = 12  # with a feature, for it to get a weight
MAILS_A_DAY, REQUESTS_A_DAY, OPENED_A_DAY, DAYS_LISTED, DAYS_PLAYED = 45, 2, 20, 7, 2000

_WORD = re.compile(r"[\w@.]*\w")

Searches = dict[str, list[str]]


@dataclass(frozen=True)
class LabelledMail:
    origin: str
    subject: str
    text: str
    likelihood: float

    @property
    def importance(self) -> float:
        return INVENTED_IMPORTANCE if self.origin == INVENTED else 1.0

    @cached_property
    def fold(self) -> int:
        """By subject, as one thread can have several messages here."""
        return zlib.crc32((re.sub(r"\b(re|fwd?):|\W", "", self.subject.lower()) or self.text).encode()) % FOLDS

    @cached_property
    def phrases(self) -> set[str]:
        words = re.findall(r"\w+", f"{self.subject}\n{self.text[:SEARCHED_CHARACTERS]}".lower())
        return {" ".join(words[start : start + length]) for length in range(1, 5) for start in range(len(words))}

    def listing(self, found: Searches) -> Listing:
        found_by = frozenset(name for name, phrases in found.items() if not self.phrases.isdisjoint(phrases))
        return Listing("", snippet=" ".join(self.text.split())[:SNIPPET_CHARACTERS], found_by=found_by)


def load(folders: Sequence[Path]) -> Iterator[LabelledMail]:
    for folder in folders:
        for case in map(json.loads, (folder / "labels.jsonl").read_bytes().splitlines()):
            message = read_message(StoredMessage(str(folder / "mail" / f"{case['id']}.eml")), "")
            likelihood = np.mean([LIKELIHOOD.get(label["request"], 1.0) for label in case["labels"]])
            yield LabelledMail(folder.name, message.subject, message.text, float(likelihood))
    for path in sorted((HERE / INVENTED).glob("*.jsonl")):
        for case in map(json.loads, path.read_bytes().splitlines()):
            yield LabelledMail(INVENTED, case.get("subject", ""), case["text"], LIKELIHOOD.get(case["request"], 1.0))


def common_words(mail: Sequence[LabelledMail]) -> set[str]:
    """Only these are shipped: words that invented mail has too, and that mostly stand in lower case, are no names."""
    invented, real = (
        Counter(word for one in mail if (one.origin == INVENTED) is kind for word in _WORD.findall(one.text))
        for kind in (True, False)
    )
    common = {word for word, count in invented.items() if word.isalpha() and word.islower() and count >= 3}
    common = {word for word in common if all(3 * each[word] >= each[word.capitalize()] for each in (invented, real))}
    hours = {f"{hour}{half}" for hour in (*range(1, 13), 30) for half in ("", "am", "pm")}
    return common | hours | set("i hi dear # ? monday tuesday wednesday thursday friday tues wed thurs fri".split())


def learn_searches(mail: Sequence[LabelledMail]) -> Searches:
    """Round by round, each search that speaks for a request takes the phrases that it gains most by."""
    seeds = tomllib.loads((HERE / "searches.toml").read_text(encoding="utf-8"))
    found = {name: re.split(r",\s+", phrases) for name, phrases in seeds.items()}
    common, invented = common_words(mail), Counter(p for one in mail if one.origin == INVENTED for p in one.phrases)
    candidates = sorted(phrase for phrase, count in invented.items() if count >= 4 and {*phrase.split()} <= common)
    rows, columns = _incidence([one.phrases for one in mail], candidates)
    target, importance = np.array([(one.likelihood, one.importance) for one in mail]).T
    hits = np.array([[*(not one.phrases.isdisjoint(each) for each in found.values()), True] for one in mail])

    def loss(scores: np.ndarray) -> np.ndarray:
        return importance * (np.logaddexp(0, scores) - target * scores)

    for _ in range(ROUNDS):
        weights = _fitted(*np.nonzero(hits), target, importance, shrinkage=1.0)
        for number, (name, phrases) in enumerate(found.items()):
            gain = (loss(hits @ weights) - loss(hits @ weights + weights[number])) * ~hits[:, number]
            sure_gain = np.bincount(columns, gain[rows]) - CAUTION * np.sqrt(np.bincount(columns, gain[rows] ** 2))
            for best in np.argsort(-sure_gain)[: PHRASES_A_ROUND * (name != SCHEDULING_WORDS and weights[number] > 0)]:
                its = rows[columns == best]
                if gain[its].sum() - CAUTION * np.linalg.norm(gain[its]) > 0.5 and len(phrases) < MOST_PHRASES:
                    phrases.append(candidates[best])
                    hits[its, number], gain[its] = True, 0
    return found


def learn_weights(mail: Sequence[LabelledMail], found: Searches) -> dict[str, float]:
    listings, common = [one.listing(found) for one in mail], common_words(mail)
    features = [set(ranking.features(one.snippet, one.found_by)) for one in listings]
    counts = Counter(feature for some in features for feature in some)
    names = sorted(
        one for one, n in counts.items() if one[0] == "(" or (n >= FEWEST_MAILS and {*one.split()} <= common)
    )
    target, importance = np.array([(one.likelihood, one.importance) for one in mail]).T
    shrinkage = np.array([0.0 if name == ranking.BIAS else SHRINKAGE for name in names])
    weights = _fitted(*_incidence(features, names), target, importance, shrinkage)
    return {name: round(float(weight), 2) for name, weight in zip(names, weights, strict=True) if abs(weight) >= 0.02}


def _incidence(sets: Sequence[set[str]], names: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    column = {name: number for number, name in enumerate(names)}
    pairs = np.array([(row, column[name]) for row, some in enumerate(sets) for name in sorted(some & column.keys())])
    return pairs[:, 0], pairs[:, 1]


def _fitted(
    rows: np.ndarray, columns: np.ndarray, target: np.ndarray, importance: np.ndarray, shrinkage: np.ndarray | float
) -> np.ndarray:
    """Logistic regression on a sparse matrix of ones, by Adagrad with momentum."""
    weights, momentum, squares = np.zeros((3, columns.max() + 1))
    for _ in range(200):
        error = importance * (1 / (1 + np.exp(-np.bincount(rows, weights[columns], len(target)))) - target)
        gradient = np.bincount(columns, error[rows]) + shrinkage * weights
        momentum, squares = 0.8 * momentum + gradient, squares + gradient**2
        weights -= 0.1 * momentum / np.sqrt(squares + 1e-8)
    return weights


def measure(mail: Sequence[LabelledMail], origins: Sequence[str]) -> None:
    scored: list[tuple[LabelledMail, float]] = []
    for fold in range(FOLDS):
        known = [one for one in mail if one.fold != fold]
        with patch.object(searches, "SEARCHES", found := learn_searches(known)):
            weights = learn_weights(known, found)
            unseen = (one for one in mail if one.fold == fold and one.origin != INVENTED)
            scored += [(one, ranking.log_odds(one.listing(found), weights)) for one in unseen]
    others = [score for one, score in scored if one.origin == origins[0] and one.likelihood == 0]
    for origin in origins:
        requests = [score for one, score in scored if one.origin == origin and one.likelihood == 1]
        share = opened_on_first_morning(requests, others)
        print(f"{origin}: {share:.1%} of {len(requests)} requests opened on their first morning")


def opened_on_first_morning(requests: Sequence[float], others: Sequence[float]) -> float:
    """Each day's mail competes with what the week's earlier mornings left unopened."""
    dice, opened = random.Random(0), 0
    waiting: list[tuple[float, int, bool]] = []
    for today in range(DAYS_PLAYED):
        waiting = [(score, day, asks) for score, day, asks in waiting if day > today - DAYS_LISTED]
        waiting += [(score, today, False) for score in dice.sample(others, MAILS_A_DAY - REQUESTS_A_DAY)]
        waiting += [(score, today, True) for score in dice.sample(requests, REQUESTS_A_DAY)]
        waiting = sorted(((s + ranking.NEW_MAIL_BONUS * (d == today), s, d, a) for s, d, a in waiting), reverse=True)
        opened += sum(asks and day == today for *_, day, asks in waiting[:OPENED_A_DAY])
        waiting = [one[1:] for one in waiting[OPENED_A_DAY:]]
    return opened / (DAYS_PLAYED * REQUESTS_A_DAY)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", nargs="+", type=Path)
    parser.add_argument("--measure", action="store_true")
    asked = parser.parse_args()
    mail = list(load(asked.folders))
    if asked.measure:
        return measure(mail, [folder.name for folder in asked.folders])
    with patch.object(searches, "SEARCHES", found := learn_searches(mail)):
        ranking.WEIGHTS.write_text(json.dumps(learn_weights(mail, found)) + "\n")
    lines = ",\n".join(f"{json.dumps(name)}: {json.dumps(phrases)}" for name, phrases in found.items())
    Path(searches.__file__).with_suffix(".json").write_text(f"{{\n{lines}\n}}\n")
    return None


if __name__ == "__main__":
    main()
