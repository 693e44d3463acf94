"""Whether a proposal stands, by what was said to it. The network that reads the answers to mail reads these too."""

from automation.domain.mail import Message, Person
from automation.domain.request import Act
from automation.reading.intent.builtin import ACT_FROM, MAY_DECLINE_FROM
from automation.reading.learned import network
from automation.reading.learned.excerpt import excerpt_of
from automation.reading.notes.layout import Medium
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.vocabulary import PROPOSES
from automation.reading.patterns import any_of
from automation.reading.text.page import Page, Section

LONGEST_REFUSAL = 12  # words; a longer sentence is talk that goes on

_HESITATES = any_of("no, nope, nah, not, \\w+n't, cannot, sorry, afraid, but, maybe, check, wish, i'm")
_SPOKEN_NO = any_of("nah, nope, we'll see")  # mail, which the network learned from, does not say these
_ENDS_ANY_TALK = any_of("ok, okay, fine, alright, all right, right, sure, good, cool, no worries, no problem")


def is_agreed(plan: NotedPlan) -> bool:
    """In talk, a question needs a yes. "Let's ..." and one's own question stand unless they get a no."""
    needs_a_yes = plan.medium is Medium.TALK and (plan.proposal.endswith("?") or PROPOSES.search(plan.proposal))
    has_hesitated = False
    for answer in plan.answers:
        is_empty = has_hesitated and _ENDS_ANY_TALK.match(answer)
        has_hesitated |= len(answer.split()) <= LONGEST_REFUSAL and bool(_HESITATES.search(answer))
        if (needs_a_yes or has_hesitated) and not is_empty and (act := _act_of(answer, plan)):
            return act is Act.ACCEPTS
    return not needs_a_yes


def _act_of(answer: str, plan: NotedPlan) -> Act | None:
    now, answer = plan.dating.written, _SPOKEN_NO.sub("no", answer)
    sections = (Section("", now), Section(answer, now), Section(plan.proposal, now, from_sender=False))
    scores = network.score(excerpt_of(Page(Message("", "", now, Person(""), "", answer), sections)))
    if scores.chance(Act.ACCEPTS) >= ACT_FROM[Act.ACCEPTS]:
        return Act.ACCEPTS
    return Act.DECLINES if scores.chance(Act.DECLINES) + scores.chance(Act.WITHDRAWS) > MAY_DECLINE_FROM else None
