from email.message import EmailMessage

import pytest

from automation.disk import decode
from automation.domain.mail import EventNotice, Person
from automation.domain.searches import searches_that_find
from automation.sources.files.mail import read_threads
from automation.sources.html_text import html_to_text
from tests.files.mails import eml, save


@pytest.fixture
def read(tmp_path):
    def only(content):
        (found,) = read_threads([save(tmp_path / "mail", a=content)])
        return found.thread.messages[0] if hasattr(found, "thread") else found

    return only


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_reads_the_same_however_it_was_saved(read, encoding, line_end):
    text = eml("Café", "2–3pm?\nZoë", Content_Type="text/plain; charset=utf-8").decode()
    message = read(text.replace("\n", line_end).encode(encoding))
    assert (message.subject, message.text) == ("Café", "2–3pm?\nZoë\n")


@pytest.mark.parametrize(
    ("charset", "body", "text"),
    [("iso-8859-1", b"2\x963pm", "2–3pm"), ("koi8-r", b"\xc4\xc1", "да"), ("x-unknown", "é".encode(), "é")],
)
def test_a_body_is_read_in_its_charset(read, charset, body, text):
    assert read(eml("a", body, Content_Type=f"text/plain; charset={charset}")).text.strip() == text


def test_bytes_that_fit_no_charset_cost_no_words_around_them(read):
    assert read(eml("a", b"Friday \x81\xff at 3?")).text.split()[::2] == ["Friday", "at"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_charset_that_a_text_only_mentions_changes_nothing(encoding):
    assert decode("charset=windows-1252\r\nZoë".encode(encoding), "notes.txt") == "charset=windows-1252\nZoë"


def test_names_are_decoded_after_the_addresses_are_split(read):
    message = read(eml("a", From="=?utf-8?q?Ro=C3=A9=2C_Kim?= <Kim@Example.org>", To="a@example.com,\n b@example.com"))
    assert message.sender == Person("kim@example.org", "Roé, Kim")
    assert message.to == (Person("a@example.com"), Person("b@example.com"))


@pytest.mark.parametrize(
    ("headers", "sent"),
    [
        ({"Date": "Mon, 1 Mar 2027 06:00 +05:30"}, "2027-03-01T06:00:00+05:30"),
        ({"Date": "Mon, 1 Mar 2027 06:00:00 -0000"}, "2027-03-01T06:00:00+00:00"),
        ({"Date": None, "Received": "by mx; Mon, 1 Mar 2027 04:00:00 -0800 (PST)"}, "2027-03-01T04:00:00-08:00"),
    ],
)
def test_the_date_keeps_its_offset(read, headers, sent):
    assert read(eml("a", **headers)).sent.isoformat() == sent


def test_attachments_say_nothing_but_an_invitation_is_noted(read):
    message, forwarded = EmailMessage(), EmailMessage()
    message["From"], message["Date"] = "kim@example.org", "1 Mar 2027 06:00 -0600"
    forwarded.set_content("Monday at 9?")
    message.set_content("See attached.")
    message.add_attachment(forwarded)
    message.add_attachment("Friday at 3?", filename="notes.txt")
    message.add_attachment(b"", "application", "octet-stream", filename="Invite.ICS")
    found = read(bytes(message))
    assert (found.text, found.event) == ("See attached.\n", EventNotice())


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (eml("a", "a " * 1_000_001), "its text is over the limit of 2,000,000 characters"),
        (eml("a", "<div>" * 30_000, Content_Type="text/html"), "its HTML is over the limit of"),
        (eml("a", "--b\n\n" * 2_000, Content_Type="multipart/mixed; boundary=b"), "it is over the limit of 200 parts"),
        (eml("a", "Hello", Content_Type="multipart/mixed; boundary=lost"), "its MIME parts are damaged"),
        (eml("a", Subject="a" * 300_000), "its headers do not end"),
        (eml("a", "<p" + " a" * 20_000 + ">", Content_Type="text/html"), "an HTML tag is over the limit of"),
        (eml("a", Content_Type="text/plain; a=" + ";" * 9_000), "its MIME parts are damaged"),
        (eml("a", Content_Type="text/plain; name*=idna''a"), "its MIME parts are damaged"),
    ],
    ids=["text", "html", "parts", "boundary", "headers", "attributes", "parameters", "encoding"],
)
def test_a_message_past_a_limit_is_refused(read, content, reason):
    assert read(content).reason.startswith(reason)


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<span>2</span><b>:30</b>&nbsp;pm", "2:30 pm"),
        ("<p>One</p><p>Two<br>Three</p>", "One\n\nTwo\nThree"),
        ("<ul><li><p>Mon</p></li><li>Tue</li></ul>", "- Mon\n- Tue"),
        ("<table><tr><td>Mon</td><td>2pm</td></tr><tr><td>Tue</td></tr></table>", "Mon 2pm\nTue"),
        ("<style>p{}</style>Yes<div style='display: none'>Friday</div><!-- Monday -->", "Yes"),
        ("Yes<blockquote>Mon?<blockquote>Hi</blockquote></blockquote>Bye", "Yes\n> Mon?\n> > Hi\nBye"),
        ("Yes<div id=divRplyFwdMsg>From: Kim</div><div>Mon?</div>", "Yes\n> From: Kim\n> Mon?"),
        ("<p class=MsoNormal>a</p><p class=MsoNormal>b</p><p class=MsoNormal>&nbsp;</p>c", "a\nb\n\nc"),
        ("<a href='https://cal.example/kim'>Book a time</a>", "Book a time <https://cal.example/kim>"),
        ("<s>Mon</s> <span style='text-decoration: line-through'>Tue</span> <del>Wed</del> Thu", "Thu"),
        ("<b>" * 3_000 + "deep", "deep"),
    ],
    ids=lambda value: value[:20],
)
def test_html_reads_as_its_reader_sees_it(html, text):
    assert html_to_text(html) == text


REQUEST_HTML = "<p>Can we meet on Thursday at 2?</p>"
DISCLAIMER = "This message is confidential. If it is not meant for you, we ask that you delete it. " * 12


@pytest.mark.parametrize(
    ("kind", "parts", "text"),
    [
        (
            "alternative",
            [("plain", "Please view this in HTML."), ("html", REQUEST_HTML)],
            "Can we meet on Thursday at 2?",
        ),
        ("mixed", [("html", REQUEST_HTML), ("plain", DISCLAIMER)], "Can we meet on Thursday at 2?"),
        ("alternative", [("plain", DISCLAIMER), ("html", REQUEST_HTML + DISCLAIMER)], "Can we meet on Thursday at 2?"),
        ("mixed", [("plain", "Friday at 3?"), ("html", DISCLAIMER)], "Friday at 3?"),
        ("alternative", [("plain", "Can we meet on *Thursday* at 2?"), ("html", REQUEST_HTML)], "Can we meet on *Th"),
        ("alternative", [("plain", "Friday at 3?"), ("html", "<div>" * 30_000)], "Friday at 3?"),
    ],
    ids=["placeholder", "disclaimer", "disclaimer in both", "disclaimer as html", "the same", "html past its limit"],
)
def test_a_filler_part_does_not_hide_the_request(read, kind, parts, text):
    body = "".join(f"--b\nContent-Type: text/{subtype}\n\n{content}\n" for subtype, content in parts)
    assert read(eml("a", f"{body}--b--", Content_Type=f"multipart/{kind}; boundary=b")).text.startswith(text)


@pytest.mark.parametrize("text", ['name = "ИюМ\n', 'name = "ÃÈ Û ÄÃÇ\n', "פגישה מחר\n", "明天开会\n"])
def test_valid_utf8_stays_utf8(read, text):
    assert decode(text.encode(), "notes.txt") == text
    assert read(eml("a", text, Content_Type="text/plain; charset=windows-1252")).text.strip() == text.strip()


def test_scheduling_words_match_whole_and_across_a_line_break():
    assert ["words" in searches_that_find(text) for text in ("Are YOU\nfree?", "a recall of chattels")] == [True, False]


def test_text_below_a_large_picture_is_read(read):
    picture = "Content-Type: image/png\nContent-Transfer-Encoding: base64\n\n" + f"{'A' * 76}\n" * 250_000
    body = f"--b\n\nLook:\n--b\n{picture}--b\nContent-Type: text/plain\n\nFriday?\n--b--"
    assert read(eml("a", body, Content_Type="multipart/mixed; boundary=b")).text == "Look:\nFriday?"
