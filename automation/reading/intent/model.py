"""The learned verdict on a mail's text: a linear model's, and where that is unsure, a network's too."""

import math
from dataclasses import dataclass

from automation.domain.request import Kind
from automation.reading.intent import linear
from automation.reading.intent.features import Passage
from automation.reading.intent.gist import gist_of
from automation.reading.intent.linear import Odds
from automation.reading.intent.wording import Wording

DRAFT_FROM = 0.5
DRAFT_SHORT_FROM = 0.3  # a short mail that names a time seldom looks like a request by chance
SHORT_MAIL = 45  # words
MENTION_FROM = 0.05
RARE_KINDS_FROM = -0.7  # log-odds; confirming and moving are rare in the training mail, so they get the benefit
UNSURE_FROM, UNSURE_TO = -3.5, 1.5  # log-odds; outside them the slow network would seldom change the band


@dataclass(frozen=True)
class Verdict:
    likelihood: float  # that the mail is a request
    sentence: Wording  # the one that asks most
    kind: Kind  # if it is a request
    asks: bool  # surely enough for a draft

    @property
    def may_ask(self) -> bool:
        return self.asks or self.likelihood >= MENTION_FROM


def glance(passage: Passage) -> float:
    """The likelihood of a request by the linear model alone."""
    return _likelihood(linear.weigh(passage)[0].asks)


def judge(passage: Passage, doubt: float = 0.0) -> Verdict:
    """`doubt` is what is known against a request from outside the text, in log-odds."""
    odds, strengths = linear.weigh(passage)
    if UNSURE_FROM < odds.asks - doubt < UNSURE_TO:
        from automation.reading.intent import network  # NumPy is slow to import, and many runs do without

        second = network.weigh(gist_of(passage, strengths))
        odds = Odds(*((one + other) / 2 for one, other in zip(odds, second, strict=True)))
    kinds = {Kind.SCHEDULE: RARE_KINDS_FROM, Kind.CONFIRM: odds.confirms, Kind.RESCHEDULE: odds.moves}
    asking = passage.sentences[strengths.index(max(strengths))]
    likelihood = _likelihood(odds.asks - doubt)
    bar = DRAFT_SHORT_FROM if passage.length <= SHORT_MAIL and "WHEN" in passage.parts else DRAFT_FROM
    return Verdict(likelihood, asking, max(kinds, key=kinds.__getitem__), likelihood >= bar)


def _likelihood(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2
