import math

import pytest

from automation.reading.intent import linear, model, network
from automation.reading.intent.features import passage_of
from automation.reading.intent.gist import OWN_WORDS, gist_of


def gist(text, subject="", earlier=""):
    passage = passage_of(text, subject, earlier)
    return gist_of(passage, linear.weigh(passage)[1])


def odds(text, subject="", earlier=""):
    return network.weigh(gist(text, subject, earlier))


@pytest.mark.parametrize(
    ("request_", "lookalike"),
    [
        ("Could you join me for a call on Monday at 4?", "I joined a call on Monday at 4."),
        ("Can I come and see you on Friday morning?", "Can I see the figures by Friday morning?"),
        ("When are you free to go over the lease?", "When does the lease run out?"),
    ],
)
def test_by_itself_it_tells_a_request_from_its_lookalike(request_, lookalike):
    assert odds(request_).asks > 0 > odds(lookalike).asks


def test_by_itself_it_tells_confirming_from_moving():
    confirming, moving = odds("Is our call on Monday still on?"), odds("Can we push our call on Monday to Friday?")
    assert confirming.confirms > 0 > confirming.moves
    assert moving.moves > 0 > moving.confirms


def test_what_a_mail_answers_counts():
    about_a_meeting = odds("How about Friday?", earlier="Can we meet on Thursday?")
    assert about_a_meeting.asks > odds("How about Friday?", earlier="When should the parcel ship?").asks


def test_names_are_all_alike():
    assert odds("Can Quillfeather Abernoth meet us today?") == odds("Can Zbyslaw meet us today?")


def test_the_gist_of_a_long_mail_holds_the_sentence_that_asks():
    own, _ = gist("The pump was replaced and runs well. " * 30 + "Could we meet about the valve?")
    assert "could we meet about the valve ?" in " ".join(own)
    assert len(own) < 2 * OWN_WORDS


@pytest.mark.parametrize("text", ["", "?", "\udc80 \x00", "rescheduling availability " * 300])
def test_any_text_gets_odds(text):
    assert all(map(math.isfinite, odds(text, subject=text, earlier=text)))


@pytest.mark.parametrize(("first", "joint"), [(-6.0, -6.0), (-1.0, 1.0), (4.0, 4.0)])
def test_it_has_a_say_only_where_the_linear_model_is_unsure(monkeypatch, first, joint):
    monkeypatch.setattr(linear, "weigh", lambda passage: (linear.Odds(first, 0, 0), [0.0]))
    monkeypatch.setattr(network, "weigh", lambda gist: linear.Odds(3.0, 0, 0))
    assert model.judge(passage_of("Well?")).likelihood == pytest.approx(1 / (1 + math.exp(-joint)))


def test_the_weights_stay_under_ten_megabytes():
    assert sum(part.WEIGHTS_FILE.stat().st_size for part in (linear, network)) < 10_000_000
