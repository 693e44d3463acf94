import pytest

from automation.domain.mail import EventNotice, Person
from automation.domain.no_draft import NoDraft
from automation.domain.request import Intent, Kind, OwnerOnly
from tests.intent.mail import ALEX, KIM, LEE, intent_of, mail

ASK = "Could we meet on Thursday at 10?"


def test_nothing_is_owed_when_the_owner_wrote_last():
    assert intent_of(ASK, mail("Yes.", ALEX)) == Intent(Kind.NONE, reason=NoDraft.OWNER_WROTE_LAST)


@pytest.mark.parametrize(
    "answer",
    [
        "Thursday at 10 works. See you then!",
        "Perfect, I've sent an invite.",
        "Let's go with Thursday.",
        "10 is fine",
        "Thursday it is!",
    ],
)
def test_a_yes_only_accepts(answer):
    intent = intent_of(mail(ASK, ALEX), answer)
    assert (intent.kind, intent.accepts) == (Kind.NONE, True)


def test_a_yes_to_a_deadline_accepts_no_meeting():
    assert not intent_of(mail("Can I send the report Friday at 5?", ALEX), "Friday at 5 is fine.").accepts


def test_a_time_in_answer_to_an_open_question_is_proposed():
    assert intent_of(mail("When are you free to talk?", ALEX), "Friday at 3 works for me.").kind is Kind.SCHEDULE


def test_a_counter_proposal_is_a_request():
    assert intent_of(mail(ASK, ALEX), "I'm away Thursday. How about Friday?").kind is Kind.SCHEDULE


@pytest.mark.parametrize("text", ["Never mind, I found the answer.", "Sorry, I have to cancel.", "No need to meet."])
def test_a_withdrawal_ends_the_request(text):
    intent = intent_of(ASK, text)
    assert (intent.kind, intent.withdraws) == (Kind.NONE, True)


@pytest.mark.parametrize(
    "later", [mail("Just bumping this.", days_later=4), mail("Any news?", days_later=4), mail("Forgot the attachment.")]
)
def test_a_nudge_or_an_afterthought_keeps_the_request_alive(later):
    intent = intent_of(ASK, later)
    assert (intent.kind, intent.words) == (Kind.SCHEDULE, ASK)


@pytest.mark.parametrize("text", ["Forgot the attachment, here it is.", "I'll take them to the printer myself."])
def test_an_afterthought_that_sounds_like_a_yes_accepts_nothing(text):
    intent = intent_of(ASK, text)
    assert (intent.kind, intent.words) == (Kind.SCHEDULE, ASK)


def test_a_yes_from_someone_else_leaves_the_owners_answer_open():
    yes = mail("Thursday at 10 works. See you then!", KIM)
    assert intent_of(ASK, yes).kind is Kind.SCHEDULE
    assert intent_of(ASK, yes, "Bumping this.").kind is Kind.SCHEDULE


def test_a_request_outlives_someones_absence_note():
    away = mail("I am away.", KIM, headers={"auto-submitted": "auto-replied"})
    assert intent_of(ASK, away, "Bumping this.").kind is Kind.SCHEDULE


@pytest.mark.parametrize(
    "later",
    [
        [mail("The revised figures are attached.", days_later=4)],
        [mail("Let me check and come back to you.", ALEX), mail("Any news?", days_later=2)],
    ],
)
def test_a_request_that_may_have_been_dealt_with_is_only_mentioned(later):
    intent = intent_of(ASK, *later)
    assert (intent.kind, intent.reason) == (Kind.MAYBE, NoDraft.MAY_BE_OPEN)


def test_a_meeting_that_has_happened_is_not_asked_for_again():
    assert intent_of(ASK, mail("Thanks for your time today.", days_later=4)).kind is Kind.MAYBE


@pytest.mark.parametrize(
    ("writer", "kind"), [("Sam Ortiz <sam@partner.example>", Kind.SCHEDULE), ("Alex <alex@acme.example>", Kind.NONE)]
)
def test_a_nudge_revives_only_its_senders_own_quoted_request(writer, kind):
    assert intent_of(f"Following up on this.\n\nOn Feb 26, 2027, {writer} wrote:\n> {ASK}").kind is kind


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"headers": {"list-unsubscribe": "<mailto:off@x.example>"}}, NoDraft.BULK),
        ({"headers": {"precedence": "Bulk"}}, NoDraft.BULK),
        ({"headers": {"auto-submitted": "auto-replied"}}, NoDraft.AUTOMATIC),
        ({"subject": "Automatic reply: Budget"}, NoDraft.AUTOMATIC),
        ({"subject": "Out of Office Re: Budget"}, NoDraft.AUTOMATIC),
        ({"sender": Person("no-reply@x.example")}, NoDraft.AUTOMATIC),
    ],
)
def test_machines_get_no_reply(fields, reason):
    assert intent_of(mail(ASK, **fields)) == Intent(Kind.NONE, reason=reason)


def test_a_person_may_say_that_their_mail_is_not_automatic():
    assert intent_of(mail(ASK, headers={"auto-submitted": "no"})).kind is Kind.SCHEDULE


def test_a_list_footer_shows_bulk_mail_that_has_no_header():
    assert intent_of(mail(f"{ASK}\n\nUnsubscribe", Person("events@x.example"))) == Intent(
        Kind.NONE, reason=NoDraft.BULK
    )


@pytest.mark.parametrize(
    "text", [f"{ASK}\n\nUpdate your email settings", f"{ASK}\n\nMailed to 1,200 readers", f"Dear members,\n\n{ASK}"]
)
def test_a_question_put_to_a_whole_list_gets_no_draft(text):
    assert intent_of(text).kind is Kind.MAYBE


def test_a_meeting_about_unsubscribing_is_a_meeting():
    intent = intent_of("Could we meet on Thursday at 10 about the unsubscribe flow?")
    assert (intent.kind, intent.owner_only) == (Kind.SCHEDULE, None)


def test_a_person_at_a_shared_address_still_gets_a_reply():
    assert intent_of(mail(ASK, Person("hello@studio.example"))).kind is Kind.SCHEDULE


@pytest.mark.parametrize(
    ("text", "to", "cc", "kind"),
    [
        ("Kim, can you meet me on Thursday at 10?", (KIM,), (ALEX,), Kind.NONE),
        (f"Alex, the notes are attached.\n\nKim - {ASK}", (ALEX, KIM), (), Kind.NONE),
        (f"Hi Kim,\n\n{ASK}", (KIM, ALEX), (), Kind.NONE),
        (f"Hi Kim, Alex,\n\n{ASK}", (KIM, ALEX), (), Kind.SCHEDULE),
        ("Hi Kim,\n\nCould you and Alex meet me on Thursday at 10?", (KIM, ALEX), (), Kind.SCHEDULE),
        ("Thanks, Kim. Alex, are you free on Thursday at 10?", (KIM,), (ALEX,), Kind.SCHEDULE),
        (f"Kim, thanks for the introduction.\n\nNice to meet you, Alex. {ASK}", (KIM, ALEX), (), Kind.SCHEDULE),
        (ASK, (KIM,), (ALEX,), Kind.MAYBE),
        (ASK, (Person("team@acme.example"),), (), Kind.SCHEDULE),
    ],
)
def test_only_a_question_to_the_owner_gets_a_draft(text, to, cc, kind):
    assert intent_of(mail(text, to=to, cc=cc)).kind is kind


def test_a_time_put_to_three_is_fixed():
    assert [intent_of(mail(ASK, to=to)).time_is_fixed for to in [(ALEX, KIM), (ALEX, KIM, LEE)]] == [False, True]


def test_an_invitation_is_the_owners_to_answer_even_when_a_calendar_sent_it():
    intent = intent_of(mail(ASK, event=EventNotice(), headers={"auto-submitted": "auto-generated"}))
    assert (intent.kind, intent.owner_only) == (Kind.MAYBE, OwnerOnly.INVITATION)
