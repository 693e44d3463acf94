import pytest

from automation.domain.mail import Person
from automation.domain.request import Kind, Occasion, OwnerOnly
from tests.intent.mail import ALEX, intent_of, mail

PITCH = "Our platform helps teams like yours cut costs by 40%. Could I show you on Tuesday at 2?"


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("Glad to talk. Choose a slot here: https://meet-me.example/sam", OwnerOnly.BOOKING_LINK),
        ("Let's speak this week. https://calendly.com/sam/30min", OwnerOnly.BOOKING_LINK),
        ("Can we talk Tuesday at 2pm? If not, try https://calendly.com/sam/30min", None),
        ("Can we talk on Tuesday? The draft is here: https://docs.example/draft", None),
        (PITCH, OwnerOnly.PITCH),
        ("Do you have 15 minutes on Tuesday? If you'd rather not hear from me, say so.", OwnerOnly.PITCH),
        ("We have not met, but I came across your paper. Could we talk on Tuesday at 2?", None),
        ("Want to play tennis on Saturday at 10?", OwnerOnly.SOCIAL),
        ("Could we have a call on Saturday at 10 about the holiday party?", None),
    ],
)
def test_says_when_only_the_owner_can_answer(text, limit):
    intent = intent_of(text)
    assert (intent.owner_only, intent.kind is Kind.NONE) == (limit, False)


def test_a_pitch_is_unsolicited_and_from_outside():
    assert intent_of(mail("Tell me more.", ALEX), PITCH).owner_only is None
    assert intent_of(mail(PITCH, Person("jo@acme.example"))).owner_only is None


@pytest.mark.parametrize(
    "text",
    [
        "Hätten Sie am Dienstag Zeit für einen Termin mit uns?",
        "Seriez-vous disponible mardi à 15h pour un appel ?",
        "¿Podemos hablar el martes a las 10?",
        "Dienstag um 14 Uhr?",
        "来週の火曜日に打ち合わせは可能でしょうか。",
        "Можем встретиться во вторник?",
    ],
)
def test_a_request_in_another_language_is_mentioned(text):
    intent = intent_of(text)
    assert (intent.kind, intent.owner_only, intent.words) == (Kind.MAYBE, OwnerOnly.OTHER_LANGUAGE, text)


def test_other_mail_in_another_language_is_skipped():
    assert intent_of("Die Rechnung ist im Anhang und wir danken für den Auftrag.").kind is Kind.NONE


def test_a_foreign_greeting_leaves_a_mail_english():
    assert intent_of("Bonjour Alex,\n\nCan we meet Tuesday at 2?\n\nBien à vous, Luc de la Tour").kind is Kind.SCHEDULE


@pytest.mark.parametrize(
    ("text", "occasion", "elsewhere"),
    [
        ("Can we meet Tuesday at 2?", Occasion.MEETING, False),
        ("Can we meet Tuesday at 2 at our office?", Occasion.MEETING, True),
        ("Can we meet in person on Tuesday? I can come to you.", Occasion.MEETING, False),
        ("Can we do a Zoom on Tuesday?", Occasion.CALL, False),
        ("Are you free for lunch on Tuesday?", Occasion.LUNCH, True),
        ("Time for a coffee on Tuesday?", Occasion.COFFEE, True),
        ("Can we meet after lunch on Tuesday?", Occasion.MEETING, False),
        ("Could we have a call at lunchtime on Tuesday?", Occasion.CALL, False),
        ("Great dinner last night. Are you free Tuesday at 2?", Occasion.MEETING, False),
        ("Are you free Tuesday at 10? I have a client dinner that night.", Occasion.MEETING, False),
        ("Could we meet Friday at 9:45 to plan the team dinner?", Occasion.MEETING, False),
        ("Let's get lunch. Does Tuesday work?", Occasion.LUNCH, True),
        ("Are you free on Tuesday? Dinner is on me.", Occasion.DINNER, True),
    ],
)
def test_names_the_occasion_and_whether_it_takes_travel(text, occasion, elsewhere):
    intent = intent_of(text)
    assert (intent.occasion, intent.elsewhere) == (occasion, elsewhere)


def test_the_thread_supplies_the_occasion():
    assert intent_of(mail("Lunch on Monday?", ALEX), "I'm away then. How about Tuesday?").occasion is Occasion.LUNCH


@pytest.mark.parametrize(
    ("about", "topic"),
    [
        ("go over the Q3 budget", "the Q3 budget"),
        ("discuss my revised proposal", "your revised proposal"),
        ("talk through your comments", "my comments"),
        ("discuss my resignation", ""),
        ("discuss the plan to close the Denver office", ""),
        ("review the contract that Kim sent", ""),
    ],
)
def test_takes_a_topic_only_where_it_is_safe_to_repeat(about, topic):
    assert intent_of(f"Are you free on Tuesday to {about}?").topic == topic


def test_a_set_event_is_not_the_owners_to_move():
    assert intent_of("Could you attend the board meeting on Tuesday at 2?").time_is_fixed
    assert not intent_of("Could we meet on Tuesday at 2, ahead of the board meeting?").time_is_fixed
