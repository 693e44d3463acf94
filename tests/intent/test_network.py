import math

import pytest

from automation.domain.mail import Thread
from automation.reading.learned import linear, network
from automation.reading.learned.excerpt import NEW_TOKENS, excerpt_of
from automation.reading.learned.wordpieces import pieces_in
from automation.reading.text.page import page_of
from tests.intent.mail import ALEX, MONDAY, OWNER, mail


def page(text, subject="", earlier=""):
    messages = (*([mail(earlier, ALEX)] if earlier else []), mail(text, subject=subject))
    return page_of(Thread("t", messages), -1, OWNER, MONDAY.tzinfo)


def facts(text, subject="", earlier=""):
    return network.score(excerpt_of(page(text, subject, earlier))).facts


@pytest.mark.parametrize(
    ("request_", "lookalike"),
    [
        ("Could you join me for a call on Monday at 4?", "I joined a call on Monday at 4."),
        ("Can I come and see you on Friday morning?", "Can I see the figures by Friday morning?"),
        ("When are you free to go over the lease?", "When does the lease run out?"),
    ],
)
def test_by_itself_it_tells_a_request_from_its_lookalike(request_, lookalike):
    assert facts(request_)["asks"] > 0 > facts(lookalike)["asks"]


def test_by_itself_it_tells_confirming_from_moving():
    confirming, moving = facts("Is our call on Monday still on?"), facts("Can we push our call on Monday to Friday?")
    assert confirming["confirms"] > 0 > confirming["moves"]
    assert moving["moves"] > 0 > moving["confirms"]


def test_what_a_mail_answers_counts():
    about_a_meeting = facts("How about Friday?", earlier="Can we meet on Thursday?")
    assert about_a_meeting["asks"] > facts("How about Friday?", earlier="When should the parcel ship?")["asks"]


def test_case_accents_and_typographic_signs_make_no_difference():
    def numbers(text):
        return [number for number, _, _ in pieces_in(text, 0, len(text))]

    assert numbers("CAFÉ at 2–3? I’m free!!!") == numbers("cafe at 2-3? I'm free!")


def test_the_excerpt_of_a_long_mail_holds_the_sentence_that_asks():
    long = page("The pump was replaced and runs well. " * 80 + "Could we meet about the valve?")
    excerpt = excerpt_of(long)
    assert long.new.text[excerpt.sentences[-1].start :] == "Could we meet about the valve?"
    assert len(excerpt.tokens) < NEW_TOKENS + 10


@pytest.mark.parametrize("text", ["", "?", "\udc80 \x00", "rescheduling availability " * 300, "Mon 2pm\n" * 500])
def test_any_text_gets_odds(text):
    assert all(map(math.isfinite, facts(text, subject=text, earlier=text).values()))


def test_the_weights_stay_under_thirty_megabytes():
    assert sum(part.WEIGHTS_FILE.stat().st_size for part in (linear, network)) < 30_000_000
