from dataclasses import replace
from email import message_from_bytes, policy

import pytest

from automation.domain.decision import MeetingAsk, Outcome
from automation.domain.mail import Identity, Owner, Person, Thread
from automation.domain.voice import Voice
from automation.planning.decide import decide
from automation.store.home import Home
from automation.store.wording import load_templates
from automation.writing.mime import draft_of
from automation.writing.reply import ReplyWriter
from tests.planning.given import NOW, OWNER, ask, exact, situation

ALIAS = Identity(Person("sales@example.com"), "<b>Alex</b><br>Sales desk", "Alex\nSales desk")
LEE, MO = Person("lee@finch.example", "Tan, Lee"), Person("mo@wren.example")


@pytest.fixture
def draft(home):
    def draft(**fields):
        plain = ask(exact("2 14:00"))
        thread = Thread("t", (replace(plain.thread.messages[0], **fields),))
        asked = MeetingAsk(thread, plain.request, Owner((*OWNER.identities, ALIAS), ("old@example.net",)))
        writer = ReplyWriter(load_templates(Home(home)), situation().policy, Voice(), NOW)
        text = writer.text(asked, decide(asked, situation()), Outcome.NORMALIZE)
        return draft_of(asked, text, writer).mime

    return draft


def parsed(mime):
    return message_from_bytes(mime, policy=policy.default)


def test_keeps_the_other_recipients_and_drops_the_owner(draft):
    own = [Person(address) for address in ("alex+x@example.com", "sales@example.com", "old@example.net")]
    message = parsed(draft(to=(own[0], LEE), cc=(MO, LEE, *own[1:])))
    assert (message["To"], message["Cc"]) == ('kim@heron.example, "Tan, Lee" <lee@finch.example>', "mo@wren.example")


def test_goes_to_reply_to_and_greets_nobody_by_the_wrong_name(draft):
    message = parsed(draft(sender=Person("kim@heron.example", "Kim Roe"), reply_to=(LEE,)))
    assert message["To"] == '"Tan, Lee" <lee@finch.example>'
    assert message.get_body(["plain"]).get_content().startswith("Hi,")


def test_comes_from_the_alias_that_was_written_to_with_its_signature_once(draft):
    message = parsed(draft(to=(ALIAS.person,), text="Free <then>?\nKim"))
    text, html = (message.get_body([kind]).get_content() for kind in ("plain", "html"))
    assert message["From"] == "Alex Morgan <sales@example.com>"
    assert text.count("Sales desk") == html.count("Sales desk") == 1 and "<b>Alex</b>" in html
    assert text.splitlines()[-2:] == ["> Free <then>?", "> Kim"] and "Free &lt;then&gt;?" in html


@pytest.mark.parametrize("subject", ["Roof", "Re: Roof", "RE: re: Roof", "AW: Re[2]: Roof"])
def test_the_subject_has_one_re(draft, subject):
    assert parsed(draft(subject=subject))["Subject"] == "Re: Roof"


def test_a_long_message_id_is_kept_as_it_is(draft):
    long_id = f"<{'A' * 90}@heron.example>"
    mime = draft(message_id=long_id, references=("<first@heron.example>",)).decode()
    assert f"In-Reply-To: {long_id}\r\n" in mime and f"References: <first@heron.example> {long_id}\r\n" in mime


def test_an_encoded_word_in_a_name_or_subject_adds_no_header(draft):
    sly = "=?utf-8?q?x=0ABcc=3A_spy=40evil=2Eexample?="
    assert parsed(draft(subject=sly, sender=Person("kim@heron.example", sly)))["Bcc"] is None


def test_an_address_with_accents_is_kept(draft):
    assert "To: zoë@heron.example\r\n".encode() in draft(sender=Person("zoë@heron.example"))


def test_gmails_signature_is_marked_so_that_gmail_does_not_add_it_again(draft):
    html = parsed(draft(to=(ALIAS.person,))).get_body(["html"]).get_content()
    assert 'class="gmail_signature" data-smartmail="gmail_signature"><b>Alex</b>' in html
