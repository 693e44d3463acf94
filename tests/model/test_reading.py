"""What is sent to a model, and what comes of its answer."""

import pytest

from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, DoubtKind, Kind, OwnerOnly
from automation.reading.message import read_message
from tests.model.asking import GERMAN, OWNER, PLAIN, ZONE, answer, read, readers, starts, thread
from tests.model.stub import completion, serving

THURSDAY = answer(at=[["Thursday", "2pm"]])
IN_DOUBT = "Can we meet on Thursday the 3rd at 10am?"


@pytest.fixture
def ask(home):
    """Gives the reading of the last message, and keeps what was sent and noted."""

    def ask(mail, said, **settings):
        with serving(completion(said)) as (url, asked):
            both = readers(home, url, **settings)
            request = read(both, thread(mail) if isinstance(mail, str) else mail)[-1]
        ask.sent, ask.notes = [question["messages"][-1]["content"] for _, question in asked], both.model.notes
        return request

    return ask


def ours(*texts):
    return read_message(thread(*texts), len(texts) - 1, OWNER, ZONE)


def test_the_model_sees_the_subject_and_the_newest_messages_without_addresses(ask):
    texts = [
        "zero",
        "one",
        "Alex: two",
        "three",
        "Write to nadia.k+x@mail.example.org, or see https://x.example/?t=1 then",
    ]
    ask(thread(*texts, subject="For alex@example.com"), answer("none"))
    assert ask.sent == [
        "Subject: For (address)\n\n=== Newest ===\nWrite to (address), or see (link) then\n\n"
        "=== Quoted, by the sender ===\nthree\n\n=== Quoted, by the recipient ===\ntwo\n\n"
        "=== Quoted, by the sender ===\none"
    ]


@pytest.mark.parametrize(
    "mail",
    [
        thread(PLAIN, headers={"list-unsubscribe": "<mailto:x@example.org>"}),
        thread(PLAIN, headers={"auto-submitted": "auto-generated"}),
        thread(PLAIN, subject="Invitation: Plans @ Thu Mar 4, 2027 2pm"),
        thread(PLAIN, "Alex: Let me check."),
    ],
)
def test_what_headers_rule_out_is_not_sent(ask, mail):
    ask(mail, THURSDAY)
    assert ask.sent == []


def test_its_reading_stands_against_ours_and_our_code_finds_the_date(ask):
    request = ask("Can we meet on Tuesday at 3pm? Only joking: Thursday at 2pm.", THURSDAY)
    assert (starts(request), request.timing.doubts, request.read_by_model) == (["03-04 14:00"], (), True)


def test_a_phrase_may_stand_in_an_earlier_message(ask):
    mail = thread("Alex: Shall we say Wednesday at 10am?", "Make it Friday, then?")
    assert starts(ask(mail, answer(at=[["Friday", "10am"]]))) == ["03-05 10:00"]


@pytest.mark.parametrize(
    ("text", "said", "reason"),
    [
        (PLAIN, answer(at=[["Friday", "2pm"]]), "it quoted words that are not there"),
        (PLAIN, answer(at=[["2027-03-04", "14:00"]]), "it quoted words that are not there"),
        (PLAIN, answer(at=[["Thursday", "2pm"]], zone="Pacific"), "it quoted words that are not there"),
        ("Can we meet next Tuesday at 3?", answer(at=[["Tuesday", "3"]]), "it quoted only a part of a time"),
        ("Can we meet Tuesday at half past 3?", answer(at=[["Tuesday", "3"]]), "it quoted only a part of a time"),
        ("Can we meet Tuesday after 3?", answer(at=[["Tuesday", "3"]]), "it quoted only a part of a time"),
        (IN_DOUBT, answer(at=[["Thursday", "10am"]]), "it quoted only a part of a time"),
        (PLAIN, answer("book it"), "the answer was not the JSON asked for"),
        (PLAIN, answer(when=[["Thursday"]]), "the answer was not the JSON asked for"),
    ],
)
def test_a_bad_answer_is_dropped_and_noted(ask, text, said, reason):
    assert ask(text, said) == ours(text)
    assert ask.notes == [f'The model gave no usable reading of "Plans": {reason}. Ours stands.']


def test_a_quote_cannot_turn_half_past_into_the_hour(ask):
    assert "03-02 15:00" not in starts(ask("Can we meet Tuesday at 3:30?", answer(at=[["Tuesday", "3"]])))


@pytest.mark.parametrize(
    ("text", "said", "kind"),
    [
        ("Can we meet on Michaelmas at 2pm?", answer(at=[["Michaelmas", "2pm"]]), None),
        (IN_DOUBT, answer(at=[["Thursday the 3rd", "10am"]]), DoubtKind.WEEKDAY_AGAINST_DATE),
        (PLAIN, THURSDAY | {"unclear": True}, DoubtKind.UNSURE),
        (PLAIN, answer(), DoubtKind.UNSURE),
    ],
)
def test_what_is_unreadable_ambiguous_or_overlooked_is_a_doubt(ask, text, said, kind):
    request = ask(text, said)
    (doubt,) = request.timing.doubts
    assert starts(request) == [] and kind in (None, doubt.kind)


@pytest.mark.parametrize(("length", "times"), [("a few minutes", ["03-04 14:00"]), ("an age", [])])
def test_a_length_without_a_number_is_a_doubt_unless_it_is_brief(ask, length, times):
    said = answer(at=[["Thursday", "2pm"]], length=length)
    assert starts(ask(f"Can you spare {length} on Thursday at 2pm?", said)) == times


def test_where_it_says_none_and_we_are_sure_the_mail_is_mentioned(ask):
    intent = ask(PLAIN, answer("none")).intent
    assert (intent.kind, intent.reason) == (Kind.MAYBE, NoDraft.MODEL_SAYS_NONE)


def test_where_it_says_none_and_we_are_not_sure_none_stands(ask):
    text = "We should discuss this sometime."
    assert (ours(text).intent.kind, ask(text, answer("none")).intent.kind) == (Kind.MAYBE, Kind.NONE)


@pytest.mark.parametrize("said", [answer("none"), answer("none", {"act": "accepts"}, at=[["Thursday", "2pm"]])])
def test_an_acceptance_is_kept_with_or_without_the_optional_key(ask, said):
    request = ask(thread(f"Alex: {PLAIN}", "Thursday at 2pm works for me, see you then."), said)
    assert (request.intent.act, starts(request)) == (Act.ACCEPTS, ["03-04 14:00"])


def test_further_keys_are_taken_but_only_in_the_senders_words(ask):
    more = {"asking": "Pay me.", "also_asks": ["what is your day rate?", "Pay me."], "traits": ["in_person", "odd"]}
    intent = ask(f"{PLAIN} And what is your day rate?", THURSDAY | more).intent
    assert (intent.words, intent.also_asks, intent.in_person) == (PLAIN, ("And what is your day rate?",), True)


def test_a_language_that_only_the_model_knows_gets_no_english_draft(ask):
    request = ask("Sopisiko tapaaminen ensi viikolla?", answer(more={"traits": ["not_english"]}))
    assert request.intent.owner_only is OwnerOnly.OTHER_LANGUAGE


def test_an_earlier_message_keeps_the_answer_that_it_got_when_it_was_the_newest(home):
    texts = ["Can we meet on Tuesday at 3pm? Only joking: Thursday at 2pm.", "PS: the door code has changed."]

    def said(question):
        return completion(answer("none") if "door" in question["messages"][-1]["content"] else THURSDAY)

    with serving(said) as (url, asked):
        assert not read(readers(home, url), thread(*texts))[0].read_by_model
        read(readers(home, url), thread(texts[0]))
        first, _ = read(readers(home, url), thread(*texts))
    assert (starts(first), first.read_by_model, len(asked)) == (["03-04 14:00"], True, 2)


def test_an_own_prompt_from_the_first_release_still_works(ask, home):
    (home / "prompts").mkdir()
    (home / "prompts" / "mail.md").write_text("Give quotes, roles and restatements.")
    times = [("Montag", "ruled_out"), ("am Donnerstag um 14 Uhr", "proposed"), ("45 Minuten", "length")]
    said = {"request": "schedule", "times": [{"quote": q, "role": role, "restatement": "..."} for q, role in times]}
    request = ask(GERMAN, said, reads="unclear")
    (proposal,) = request.timing.proposals
    assert (starts(request), proposal.until, request.timing.minutes) == (["03-04 14:00"], None, 45)
    assert request.intent.owner_only is OwnerOnly.OTHER_LANGUAGE and request.timing.constraints.ruled_out


@pytest.mark.parametrize(
    ("text", "is_sent"),
    [
        (IN_DOUBT, True),
        (GERMAN, True),
        ("We should discuss this sometime.", True),
        (PLAIN, False),
        ("The invoice is attached.", False),
    ],
)
def test_without_reads_all_only_the_new_text_of_unclear_possible_or_foreign_mail_is_sent(ask, text, is_sent):
    ask(f"{text}\n\n-- \nNadia, 555 0100\n\n> older words", answer("none"), reads="unclear")
    assert ask.sent == [text] * is_sent


@pytest.mark.parametrize(
    "said",
    [
        answer("none"),
        answer(),
        answer(at=[["Thursday the 3rd", "10am"]]),
        answer(at=[["10am"]]),
        answer(at=[["Friday", "9am"]]),
        answer(within=[["Tuesday"]]),
    ],
)
def test_without_reads_all_it_cannot_undo_a_request_a_doubt_or_a_refusal(ask, said):
    text = f"I'm away on Tuesday. {IN_DOUBT}\n\n> Friday at 9am?"
    assert ask(text, said, reads="unclear") == ours(text) and ask.sent
