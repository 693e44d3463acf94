"""None of these sentences is among the model's training examples."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.request import Kind
from automation.reading.learned.lexicon import PHRASES
from automation.reading.learned.wording import LONGEST_PHRASE, wording_of
from tests.intent.mail import intent_of, mail

CASES = {
    Kind.SCHEDULE: [
        "Could we sit down on Thursday at 9:15?",
        "Any chance you're around for a short call tomorrow afternoon?",
        "I'd like to fix a meeting about the warehouse. What days suit you?",
        "u free fri at 4?",
        "got a few things on the lease, are you around at 2",
        "Please send me your availability for an interview next week.",
        "Let's touch base Wednesday morning.",
        "CAN WE MEET ON MONDAY AT 3?",
        "Dr. Okafor can see you at these times:\n\nMonday 8 March\n- 9:00\n- 14:30\n\nWhich suits you?",
    ],
    Kind.CONFIRM: [
        "Are we still good for Wednesday at 1?",
        "We have you down for Friday at 11. Could you confirm that you can attend?",
        "Just checking that Monday at 2 still holds?",
        "we still on for coffee friday at 9, if not no sweat",
    ],
    Kind.RESCHEDULE: [
        "Could we shift our Friday call to 3:30?",
        "Sorry, I can't make our 9am any more. Would noon work instead?",
        "I need to postpone Wednesday's meeting. When else are you free?",
    ],
    Kind.MAYBE: ["Good piece. We should chat about it sometime.", "See the numbers below. Let's discuss."],
    Kind.NONE: [
        "Could you send the signed lease by Wednesday at 4?",
        "I'm seeing the auditors on Monday at 10 and will tell you how it goes.",
        "Give me a ring if anything is unclear.",
        "The town hall will be held on Friday at 9 in the atrium.",
        "Can we move the database backup to 3am?",
        "Thanks for meeting yesterday. The slides are attached.",
        "",
    ],
}


@pytest.mark.parametrize(("kind", "text"), [(kind, text) for kind, texts in CASES.items() for text in texts])
def test_tells_what_a_mail_asks(kind, text):
    assert intent_of(text).kind is kind


def test_the_cases_above_are_new_to_the_model():
    written = Path(__file__).parents[2] / "training" / "written"
    lines = [line for path in written.glob("*.jsonl") for line in path.read_text(encoding="utf-8").splitlines()]
    known = {json.loads(line).get("text") for line in lines}
    assert len(known) > 1000
    assert not known.intersection(text for texts in CASES.values() for text in texts if text)


def test_names_the_sentence_that_asks():
    text = (
        "The tender closes on Friday. I have priced the first lot. Could we meet Tuesday at 11? The files are attached."
    )
    assert intent_of(text).words == "Could we meet Tuesday at 11?"


def test_finds_a_request_at_the_end_of_a_long_mail():
    assert intent_of("The pump was replaced and runs well. " * 900 + "Can we meet Tuesday at 11?").kind is Kind.SCHEDULE


def test_a_subject_can_hold_the_whole_request():
    intent = intent_of(mail("", subject="Free for a call at 4 today?"))
    assert (intent.kind, intent.words) == (Kind.SCHEDULE, "Free for a call at 4 today?")


def test_a_subject_that_is_only_answered_asks_nothing():
    assert intent_of(mail("Thanks!", subject="Re: Free for a call at 4 today?")).kind is Kind.NONE


@pytest.mark.parametrize(
    "text",
    [
        "FYI.\n\n---------- Forwarded message ---------\nFrom: Kim <kim@partner.example>\n\nCan we meet Tuesday at 2?",
        "The file is attached.\n\nBest,\nSam\nBook a call with me: https://calendly.example/sam",
    ],
)
def test_history_and_signatures_ask_nothing(text):
    assert intent_of(text).kind is Kind.NONE


def test_an_outline_keeps_the_parts_and_drops_the_words():
    assert wording_of("Any chance we could touch base on Thurs at 3?").outline == "CAN we CAN MEET WHEN ?"


def test_a_meeting_named_after_work_speaks_of_no_work():
    wording = wording_of("Can we book the invoice review call?")
    assert (wording.outline, "WORK" in wording.parts) == ("CAN we ARRANGE the MEETING ?", False)


def test_each_phrase_plays_one_part_and_can_be_matched():
    phrases = [tuple(phrase.split()) for listed in PHRASES.values() for phrase in listed.split(",")]
    assert [phrase for phrase in phrases if phrases.count(phrase) > 1 or not 0 < len(phrase) <= LONGEST_PHRASE] == []


@given(st.text(), st.text())
def test_no_text_breaks_the_reader(subject, text):
    intent = intent_of(mail(text, subject=subject))
    assert intent.kind.asks_to_meet or intent.reason or intent.owner_only
