"""One message of a thread, whoever wrote it, to what it does and the times that it names."""

from dataclasses import replace
from datetime import tzinfo
from functools import partial

from automation.domain.mail import Owner, Thread
from automation.domain.marks import Marks, has_new_words
from automation.domain.request import Act, Constraints, Intent, Kind, Request, Timing
from automation.reading.calendar_mail import read_calendar_mail
from automation.reading.intent import envelope, language
from automation.reading.intent.builtin import is_worth_reading, verdict_on
from automation.reading.intent.rules import intent_of
from automation.reading.intent.verdict import Verdict
from automation.reading.learned import linear, network
from automation.reading.learned.excerpt import excerpt_of
from automation.reading.learned.features import passage_on
from automation.reading.marks.builtin import mark
from automation.reading.marks.completion import completed
from automation.reading.marks.risk import best_reading
from automation.reading.resolve import resolve
from automation.reading.surroundings import surroundings_of
from automation.reading.text.page import Page, page_of


def read_message(thread: Thread, index: int, owner: Owner, zone: tzinfo) -> Request:
    """With the built-in reader. Earlier messages only explain its words: what is still open is for the fold to say."""
    message = thread.messages[index]
    if message.event:
        return read_calendar_mail(message, zone, lambda note: read_message(note, 0, owner, zone))
    if origin := envelope.machine_origin(message, owner):
        return Request(Intent(Kind.NONE, reason=origin), Timing(zone))
    page = page_of(thread, index, owner, zone)
    if language.is_foreign(page.new.text) and not envelope.is_invitation(message):
        return Request(language.foreign_intent(page), Timing(zone))
    passage = passage_on(page)
    glance = linear.glance_at(passage)
    if not is_worth_reading(page, passage, glance):
        return request_from(Verdict(Kind.NONE, glance.strongest.text), Marks(), page, thread, owner, zone)
    scores = network.score(excerpt_of(page))
    intent = intent_of(verdict_on(page, passage, glance, scores), page, thread, owner)
    if not (_has_times(intent) or page.earlier):
        return Request(intent, Timing(zone))
    marking, read = mark(page, scores, intent.words), partial(request_with, page=page, intent=intent, zone=zone)
    return best_reading(marking, read) if _has_times(intent) else _aside(marking.best(), page, intent, zone)


def request_from(verdict: Verdict, marks: Marks, page: Page, thread: Thread, owner: Owner, zone: tzinfo) -> Request:
    """From any reader's verdict and marks. `zone` is the owner's."""
    intent = intent_of(verdict, page, thread, owner)
    return request_with(marks, page, intent, zone) if _has_times(intent) else _aside(marks, page, intent, zone)


def request_with(marks: Marks, page: Page, intent: Intent, zone: tzinfo) -> Request:
    """The one way from a mail's marks to its times."""
    marks = completed(marks, page, intent.kind)
    return Request(intent, resolve(marks, surroundings_of(marks, page, intent, zone)), marks=marks)


def _aside(marks: Marks, page: Page, intent: Intent, zone: tzinfo) -> Request:
    """A reply that asks nothing may still rule a time out: "I'm away on Thursday, by the way"."""
    own = tuple(option for option in marks.ruled_out if has_new_words(option))
    if not (own and page.earlier) or page.new.from_owner:
        return Request(intent, Timing(zone))
    limits = request_with(replace(marks, ruled_out=own), page, intent, zone).timing.constraints
    return Request(intent, Timing(zone, constraints=Constraints(limits.ruled_out)), marks=Marks(ruled_out=own))


def _has_times(intent: Intent) -> bool:
    return intent.kind is not Kind.NONE or intent.act in (Act.ACCEPTS, Act.DECLINES)
