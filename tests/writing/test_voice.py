"""From how the owner and the sender write to how a reply does."""

from dataclasses import replace
from zoneinfo import ZoneInfo

import pytest

from automation.app.voice import VoiceBook
from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.policy import Policy, Tier
from automation.domain.voice import Manner
from automation.planning.decide import decide
from automation.reading.manner import manner_of, sender_manner
from automation.store.home import Home
from automation.store.owner_policy import voice_from
from automation.store.settings import Settings, parse_settings
from automation.writing.explain import learned_in_words
from automation.writing.time_words import TimeWords
from tests.planning.given import KIM, NOW, OWNER, ask, exact, letter, situation, span, writer
from tests.run.world import ZONE

BY_HAND = "Hey Kim,\n\nLet's say 4 March at 14:30.\n\nCheers,\nAl\n\nOn Mon, Mar 1, 2027 at 6:40 AM Kim wrote:\n> 2pm?"
OURS = "Hi Kim,\n\nThursday, March 4 at 2:00 PM Central Time works for me.\n\nAlex"


def thread(text, key="t"):
    return Thread(key, (Message("m", "", NOW, OWNER.person, "Roof", text, (Person(KIM, "Kim Roe"),), from_owner=True),))


def from_sender(*texts, name="Robert Roe", sender=KIM):
    request = ask(exact("2 14:00"), name=name, sender=sender)
    mails = Thread("t", tuple(replace(request.thread.messages[0], text=text) for text in texts))
    return replace(request, thread=mails, manner=sender_manner(mails))


@pytest.fixture
def book(home):
    return VoiceBook(Home(home))


@pytest.mark.parametrize(
    ("text", "manner"),
    [
        (BY_HAND, Manner("Hey", "Cheers,", "Al", True, True)),
        (OURS, Manner("Hi", None, "Alex", False, False)),
        ("Kim,\n\nThe 4th of May at 2.30pm?\n\nAll the best\nAlex", Manner("", "All the best", "Alex", False, True)),
        ("hi kim - 10:30 is fine, and 4 may come.\n\nbest, Alex", Manner("Hi", "Best,", "Alex")),
        ("Thanks,\n\nthat is fine by me.\n\nSent from my iPhone", Manner()),
        ("Sure, see you on Thursday", Manner()),
    ],
)
def test_a_message_shows_only_the_habits_that_it_has(text, manner):
    assert manner_of(text) == manner


def test_what_is_learned_lasts_and_settings_win(book, home):
    book.learn([thread(BY_HAND)], OWNER)
    book.save()
    later = VoiceBook(Home(home))
    voice = later.voice(Settings(), ZONE)
    assert letter(ask(exact("2 14:00"), name="Kim Roe"), **vars(voice)) == (
        "Hey Kim,\n\nTuesday 2 March at 14:00 Central Time works for me.\n\nCheers,\nAl"
    )
    settings = parse_settings('[voice]\ngreeting = "Hi"\nclock = 12\nsign_off = ""', "config.toml")
    assert later.voice(settings, ZONE) == replace(
        voice, greeting="Hi", greeting_is_set=True, clock_24h=False, sign_off=""
    )
    assert learned_in_words(later.learned(), {"clock"}) == (
        'Learned from your own mail: the greeting "Hey", the sign-off "Cheers,", the name "Al", '
        "a 24-hour clock (your setting wins) and dates day-first."
    )


def test_our_own_words_teach_nothing_and_an_edit_outweighs_a_habit(book):
    book.learn([thread(BY_HAND, "a"), thread(BY_HAND, "b")], OWNER)
    book.wrote("t", OURS)
    book.learn([thread(OURS)], OWNER)
    assert book.learned() == manner_of(BY_HAND)
    book.learn([thread(OURS.replace("Hi", "Hello"))], OWNER)
    assert book.learned() == replace(manner_of(BY_HAND), greeting="Hello")


def test_neither_the_recipients_name_nor_the_signatures_sign_off_is_learned(book):
    book.learn([thread("That is fine by me.\n\nThanks, Kim", "a")], OWNER)
    signed = Owner((Identity(OWNER.person, "", "Best,\nAlex Morgan"),))
    book.learn([thread("That is fine by me.\n\nBest,\nAlex Morgan", "b")], signed)
    assert book.learned().sign_off is None and book.learned().signed != "Kim"


def test_a_damaged_file_is_learned_anew(home):
    (Home(home).root / "voice.json").write_text("{")
    assert VoiceBook(Home(home)).learned() == Manner()


@pytest.mark.parametrize(
    ("zone", "words"),
    [
        ("America/New_York", "Wednesday, March 10 at 9:30 AM Eastern Time"),
        ("Europe/London", "Wednesday 10 March at 2.30pm UK time"),
        ("Europe/Berlin", "Wednesday 10 March at 15:30 Berlin time"),
        ("Asia/Kolkata", "Wednesday 10 March at 8:00 PM India time"),
    ],
)
def test_without_anything_learned_the_zones_custom_applies(zone, words):
    assert (
        TimeWords(Policy(ZoneInfo(zone)), voice_from(Settings(), ZoneInfo(zone)), NOW).slot(span("10 08:30")) == words
    )


@pytest.mark.parametrize(
    ("ending", "greeting"),
    [
        ("Thanks,\nBob", "Hi Bob,"),
        ("Bob", "Hi Bob,"),
        ("- Bob", "Hi Bob,"),
        ("Best, Bob", "Hi Bob,"),
        ("Bob\n\nRobert Roe\nDirector, Heron Ltd\n+1 555 010 0199", "Hi Bob,"),
        ("Kind regards,\n\nMargaret Ellery\nAssistant to Robert Roe", "Hi Margaret,"),
        ("Amy | Assistant to Robert Roe", "Hi Amy,"),
        ("Regards,\nDr. Robert Roe", "Hi Dr. Roe,"),
        ("Thanks, Alex", "Hi Robert,"),
        ("Thanks", "Hi Robert,"),
        ("Best Regards", "Hi Robert,"),
        ("Saludos", "Hi Robert,"),
        ("Unsubscribe", "Hi Robert,"),
        ("Best Regards,\nZofia", "Hi Zofia,"),
        ("Best,\nRR", "Hi Robert,"),
        ("Regards,\nHeron Roofing", "Hi Robert,"),
        ("Best,\nThe Heron Team", "Hi Robert,"),
        ("Conference Room B", "Hi Robert,"),
        ("Where:\nBoston", "Hi Robert,"),
        ("Thursday", "Hi Robert,"),
        ("Sent from my iPhone", "Hi Robert,"),
        ("Get Outlook for iOS", "Hi Robert,"),
    ],
)
def test_greets_the_name_that_signs(ending, greeting):
    assert letter(from_sender(f"Hi Alex,\n\nCan we meet on Tuesday at 2?\n\n{ending}")).startswith(greeting)


def test_an_unsigned_nudge_is_greeted_as_the_request_was_signed():
    request = from_sender("Can we meet on Tuesday?\n\nAmy", "Any news?", name="Front Desk", sender="info@heron.example")
    assert letter(request).startswith("Hi Amy,")


def test_a_reply_is_never_more_formal_than_the_sender():
    formal = situation(tiers=(Tier(members=(KIM,), formal=True),))
    assert letter(from_sender("Dear Alex,\n\nTuesday?"), formal).startswith("Dear Robert,\n\nThank you.")
    assert letter(from_sender("hey alex, tuesday?"), formal).startswith("Hi Robert,\n\nTuesday, March 2")
    assert letter(from_sender("hey alex, tuesday?"), greeting="Dear").startswith("Hi Robert,")


@pytest.mark.parametrize("intent", [{}, {"sends_link": True}, {"in_person": True}])
def test_the_link_is_left_out_where_they_send_one_or_come(intent):
    request = ask(exact("2 14:00"), intent=intent)
    decision = decide(request, situation())
    text = writer(meeting_link="https://meet.example.com/a").text(request, decision, decision.outcome)
    assert ("meet.example.com" in text) is (not intent)


@pytest.mark.parametrize(
    ("mail", "voice", "opening"),
    [
        ("Dear Ms Morgan,\n\nTuesday?", {}, "Dear Robert,\n\nThank you."),
        ("Ms Morgan:\n\nTuesday?\n\nRespectfully,\nRobert", {}, "Dear Robert,\n\nThank you."),
        ("Dear Alex,\n\nTuesday?", {"greeting": "Hello"}, "Hello Robert,\n\nThank you."),
        ("Dear Alex,\n\nTuesday?", {"greeting_is_set": True}, "Hi Robert,"),
        ("Alex - are you free on Tuesday?", {"greeting": "Dear"}, "Hi Robert,\n\nTuesday"),
        ("Alex,\n\nTuesday?", {"greeting": "Dear"}, "Hi Robert,\n\nTuesday"),
    ],
)
def test_a_reply_meets_the_senders_register(mail, voice, opening):
    assert letter(from_sender(mail), **voice).startswith(opening)
