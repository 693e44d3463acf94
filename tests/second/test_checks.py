"""It is Monday, March 1, 2027 in Chicago."""

import pytest

from automation.domain.request import DoubtKind, Kind, OwnerOnly
from automation.reading.second.agreement import Source
from automation.reading.second.answers import MailAnswer, RejectedError, parse_answer
from automation.reading.second.mail import MailInDoubt, wants_second_reading
from tests.second.asking import GERMAN, MONDAY, UNCLEAR, answer, mail, starts


def reread(text, *times, **how):
    return MailInDoubt(*mail(text)).request_from(MailAnswer(**answer(*times, **how)))


@pytest.mark.parametrize(
    ("quote", "restatement", "foreign"),
    [
        ("Thurs arvo at half past two", "Thursday at 2:30 pm", False),
        ("tmrw at 3 Eastern", "tomorrow at 15:00 Eastern", False),
        ("am Donnerstag, 4. März um 14 Uhr", "Thursday, March 4 at 2 pm", True),
        ("Dienstagnachmittag", "Tuesday afternoon", True),
        ("mardi prochain à 14h30", "next Tuesday at 14:30", True),
        ("mañana a las 10 de la mañana", "tomorrow at 10 am", True),
        ("a las 10, hora de Madrid, el jueves", "Thursday at 10:00 Madrid time", True),
        ("giovedì dalle 15 alle 17", "Thursday from 15:00 to 17:00", True),
    ],
)
def test_a_faithful_restatement_passes(quote, restatement, foreign):
    assert len(Source(f"{quote}?", MONDAY, foreign).check(quote, restatement).mentions) == 1


@pytest.mark.parametrize(
    ("quote", "restatement", "foreign"),
    [
        ("Thursday at 3", "Thursday at 4", False),
        ("Thursday at 3", "Friday at 3", False),
        ("Thursday at 3", "Thursday at 3 am", False),
        ("Thursday at 3", "Thursday at 3:30", False),
        ("Thursday at 3", "Thursday at 3 Pacific", False),
        ("Thursday at 3", "March 4 at 3", False),
        ("Thursday at 3 Pacific", "Thursday at 3", False),
        ("next Thursday at 3", "Thursday at 3", False),
        ("Thursday", "Thursday at 9", False),
        ("Thursday morning", "Thursday afternoon", False),
        ("at 3 on the 5th", "the 3rd at 5", False),
        ("Tuesday at 2 or Friday at 4", "Tuesday at 4 or Friday at 2", False),
        ("Tuesday after Easter at 3", "Tuesday after 3", False),
        ("whenever", "midweek", False),
        ("4. März um 14 Uhr", "April 4 at 14:00", True),
        ("Donnerstag um 14 Uhr", "Thursday at 4 pm", True),
        ("Donnerstag um halb 3", "Thursday at 3", True),
    ],
)
def test_a_restatement_that_changes_a_fact_is_rejected(quote, restatement, foreign):
    with pytest.raises(RejectedError, match="does not agree"):
        Source(f"{quote}?", MONDAY, foreign).check(quote, restatement)


@pytest.mark.parametrize(
    "text", ["next Tuesday at 3", "Tuesday at 3:30", "Tuesday at 3 London time", "Tuesday at 3 to 4"]
)
def test_a_quote_may_not_cut_a_time_short(text):
    with pytest.raises(RejectedError, match="only a part"):
        Source(text, MONDAY).check("Tuesday at 3", "Tuesday at 3")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (UNCLEAR, True),
        (GERMAN, True),
        ("We should discuss this sometime.", True),
        ("Can we meet on Thursday at 2pm?", False),
        ("The invoice is attached.", False),
    ],
)
def test_only_what_is_unclear_possible_or_foreign_is_sent(text, wanted):
    assert wants_second_reading(mail(text)[3]) == wanted


def test_our_code_resolves_the_date_and_keeps_the_senders_words():
    request = reread(UNCLEAR, ("Thursday at 2", "proposed", "Thursday at 2 pm"), ("Easter", "other", "Easter"))
    assert (starts(request), request.timing.doubts, request.read_by_model) == (["03-04 14:00"], (), True)
    assert request.timing.proposals[0].words == "Thursday at 2"


def test_the_unclear_words_may_not_be_passed_over():
    with pytest.raises(RejectedError, match="passed over"):
        reread(UNCLEAR, ("Thursday at 2", "proposed", "Thursday at 2 pm"))


def test_a_time_that_the_sender_rules_out_stays_out():
    with pytest.raises(RejectedError, match="rules out"):
        reread(f"I'm away on Tuesday. {UNCLEAR}", ("Tuesday", "proposed", "Tuesday"), ("Easter", "other", "Easter"))


def test_quoted_history_is_no_source():
    text = f"{UNCLEAR}\n\nOn Fri, Feb 26, 2027, Alex <alex@example.com> wrote:\n> Friday at 9?"
    with pytest.raises(RejectedError, match="not there"):
        reread(text, ("Friday at 9", "proposed", "Friday at 9"))


def test_weekday_against_date_is_not_the_models_to_settle():
    request = reread(
        "Can we meet Thursday the 3rd at 10?", ("Thursday the 3rd at 10", "proposed", "Thursday the 3rd at 10")
    )
    assert ([doubt.kind for doubt in request.timing.doubts], starts(request)) == ([DoubtKind.WEEKDAY_AGAINST_DATE], [])
    assert not request.read_by_model


def test_a_model_cannot_make_a_request_vanish():
    assert reread(UNCLEAR, request="none") == mail(UNCLEAR)[3]


def test_another_language_gets_its_facts_and_stays_the_owners():
    times = [("Montag", "ruled_out", "Monday"), ("Donnerstag um 14 Uhr", "proposed", "Thursday at 14:00")]
    request = reread(GERMAN, *times, ("45 Minuten", "length", "45 minutes"))
    assert (request.intent.kind, request.intent.owner_only) == (Kind.SCHEDULE, OwnerOnly.OTHER_LANGUAGE)
    assert (starts(request), request.timing.minutes) == (["03-04 14:00"], 45)


def test_json_is_found_after_thinking_and_inside_a_fence():
    content = '<think>{hm}</think>\n```json\n{"request": "confirm", "times": []}\n```'
    assert parse_answer(content, MailAnswer).request == "confirm"
