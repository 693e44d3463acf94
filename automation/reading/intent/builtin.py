"""Our own verdict on a message, from the scores of the linear model and the network."""

from automation.domain.request import Act, Kind
from automation.reading.intent import envelope
from automation.reading.intent.verdict import Trait, Verdict
from automation.reading.learned.features import OutlinedMail
from automation.reading.learned.linear import LinearScore
from automation.reading.learned.network import ACTS, Scores, likelihood
from automation.reading.text.page import Page

# The first three lines were chosen by cross-validation, the last on benchmarks/mail, the rest by judgement.
NETWORK_FROM = -5.5  # the linear model's log-odds, below which a mail that answers nothing is not read further
LINEAR_SHARE, NETWORK_SHARE = 0.5, 0.35  # the network is the surer of itself, so it counts for less
DRAFT_FROM, MENTION_FROM = 0.43, 0.06
DESK_DOUBT = 2.0  # log-odds against mail from an address such as events@
ALSO_ASKS_FROM = -0.5  # log-odds
MAY_DECLINE_FROM = 0.6
SHORT_ANSWER = 60  # words
ACT_FROM = {Act.ACCEPTS: 0.5, Act.NUDGES: 0.5, Act.DECLINES: 0.8, Act.WITHDRAWS: 0.8}  # the last two free a time
TRAIT_FROM = {Trait.PITCH: 0.7, Trait.BAD_NEWS: 0.7}  # these two cost a request its draft


def is_worth_reading(page: Page, passage: OutlinedMail, glance: LinearScore) -> bool:
    """The network is far slower than the linear model, and most mail plainly asks nothing."""
    is_an_answer = bool(page.earlier or page.message.references)
    may_settle = passage.concerns_a_meeting and (is_an_answer or passage.length <= SHORT_ANSWER)
    if glance.asks > NETWORK_FROM or may_settle:
        return True
    return len(page.earlier) > 1 and any(section.names_an_hour for section in page.earlier)  # it may call one off


def verdict_on(page: Page, passage: OutlinedMail, glance: LinearScore, scores: Scores) -> Verdict:
    odds = LINEAR_SHARE * glance.asks + NETWORK_SHARE * scores.facts["asks"]
    asks = likelihood(odds - DESK_DOUBT * envelope.is_from_desk(page.message))
    act = max(map(Act, ACTS), key=scores.chance)
    act = act if scores.chance(act) >= ACT_FROM[act] else Act.NOTHING
    has_own_history = not page.earlier or any(section.from_sender or not section.dated for section in page.earlier)
    if act is Act.NUDGES and not has_own_history:
        kind = Kind.NONE  # the request below it is someone else's
    elif act not in (Act.NOTHING, Act.NUDGES) and scores.chance(act) > asks:
        kind = Kind.NONE
    elif asks >= DRAFT_FROM and not _is_idle_wish(passage, glance):
        kinds = {Kind.SCHEDULE: 0.0, Kind.CONFIRM: scores.facts["confirms"], Kind.RESCHEDULE: scores.facts["moves"]}
        kind, act = max(kinds, key=kinds.__getitem__), act if act is Act.NUDGES else Act.NOTHING
    else:
        kind = Kind.MAYBE if asks >= MENTION_FROM or _answers_with_an_hour(page) else Kind.NONE
    made_by = f"the linear model gives {likelihood(glance.asks):.0%}, the network {scores.chance('asks'):.0%}"
    traits = frozenset(trait for trait in Trait if scores.chance(trait) > TRAIT_FROM.get(trait, 0.5))
    may_decline = scores.chance(Act.DECLINES) + scores.chance(Act.WITHDRAWS) > MAY_DECLINE_FROM
    return Verdict(kind, glance.strongest.text, act, traits, _other_questions(page, scores), made_by, may_decline)


def _answers_with_an_hour(page: Page) -> bool:
    """An hour in answer to hours that the owner offered is never passed over in silence."""
    offer = next((section for section in page.earlier[:1] if section.from_owner and "?" in section.text), None)
    return bool(offer and not page.new.from_owner and offer.names_an_hour and page.new.names_an_hour)


def _is_idle_wish(passage: OutlinedMail, glance: LinearScore) -> bool:
    """A wish to meet "sometime", with no day and no question, waits for no answer."""
    is_vague = glance.strongest.parts & {"SOMETIME", "VAGUE"} and "as soon as" not in glance.strongest.text
    return bool(is_vague) and not passage.parts & {"WHEN", "?", "TELL"}


def _other_questions(page: Page, scores: Scores) -> tuple[str, ...]:
    asking = (
        page.new.text[one.start : one.end].split()
        for one in scores.excerpt.sentences
        if (tokens := scores.excerpt.indexes(1, one.start, one.end))
        if scores.role("also_asks", tokens) > ALSO_ASKS_FROM
    )
    return tuple(" ".join(words) for words in asking if words[1:] or words[0].endswith("?"))  # not a signing name
