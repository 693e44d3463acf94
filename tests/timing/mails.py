"""Small threads, read by the built-in marker."""

from functools import partial

from automation.domain.mail import Thread
from automation.domain.request import Intent, Kind
from automation.reading.learned.excerpt import excerpt_of
from automation.reading.learned.network import score
from automation.reading.marks.builtin import mark
from automation.reading.marks.risk import best_reading
from automation.reading.message import request_with
from automation.reading.text.page import page_of
from automation.reading.text.sentences import split_sentences
from tests.resolve.mails import CHICAGO, MONDAY, OWNER, mail, outcome, own_mail, short

__all__ = ["CHICAGO", "MONDAY", "OWNER", "mail", "outcome", "own_mail", "short", "timing_of"]


def timing_of(*messages, kind=Kind.SCHEDULE, zone=CHICAGO, **intent):
    """The intent is given, with the first question as its words, so that these tests do not rest on the verdict."""
    messages = tuple(mail(message) if isinstance(message, str) else message for message in messages)
    page = page_of(Thread("thread", messages), -1, OWNER, zone)
    sentences = split_sentences(page.new.text)
    words = next((sentence for sentence in sentences if sentence.endswith("?")), "".join(sentences[:1]))
    read = partial(request_with, page=page, intent=Intent(kind, words, **intent), zone=zone)
    return best_reading(mark(page, score(excerpt_of(page)), words), read).timing
