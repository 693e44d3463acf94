"""A reply as a whole message: in its conversation, as text and HTML, with the quoted message below."""

import re
from email import policy
from email.headerregistry import Address
from email.message import EmailMessage

from automation.domain.decision import MeetingAsk
from automation.domain.mail import Person
from automation.domain.mailbox import Draft
from automation.writing.addressing import addressees
from automation.writing.plain import bare_subject, one_line, printable
from automation.writing.reply import ReplyWriter
from automation.writing.time_words import TimeWords

QUOTED_CHARACTERS = 50_000
SUBJECT_CHARACTERS = 900
REFERENCES_KEPT = 20

_MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,900}>")


def draft_of(ask: MeetingAsk, text: str, writer: ReplyWriter) -> Draft:
    answered, identity = ask.thread.newest_inbound, writer.identity(ask)
    to, cc = addressees(ask)
    message = EmailMessage()
    message["From"] = _address(identity.person)
    message["To"] = [_address(person) for person in to]
    if cc:
        message["Cc"] = [_address(person) for person in cc]
    message["Subject"] = f"Re: {bare_subject(_header_text(answered.subject)[:SUBJECT_CHARACTERS])}".strip()
    message["Date"] = writer.now
    ids = [one for one in dict.fromkeys([*answered.references, answered.message_id]) if _MESSAGE_ID.fullmatch(one)]
    if answered.message_id in ids:
        message["In-Reply-To"] = answered.message_id
    if ids:
        message["References"] = " ".join(dict.fromkeys([ids[0], *ids[-REFERENCES_KEPT:]]))
    _set_bodies(message, ask, text, writer)
    # At the usual line length, Python would encode a long Message-ID, and the reply would leave its thread.
    needs_utf8 = not all(person.address.isascii() for person in (identity.person, *to, *cc))
    return Draft(ask.thread.id, message.as_bytes(policy=policy.SMTP.clone(max_line_length=998, utf8=needs_utf8)))


def _set_bodies(message: EmailMessage, ask: MeetingAsk, text: str, writer: ReplyWriter) -> None:
    original, identity = ask.thread.newest_inbound.text, writer.identity(ask)
    cut_off = "\n[...]" if len(original) > QUOTED_CHARACTERS else ""
    quoted = f"{printable(original[:QUOTED_CHARACTERS]).strip()}{cut_off}".split("\n")
    attribution = _attribution(ask, writer.times)
    plain = "\n".join([text, "", attribution, *(f"> {line}".rstrip() for line in quoted), ""])
    above_signature = text.removesuffix(identity.signature_text.strip()) if identity.signature_html else text
    html = writer.templates.render(
        "reply/message.html.j2",
        paragraphs=[lines for paragraph in above_signature.split("\n\n") if (lines := paragraph.strip().splitlines())],
        signature_html=identity.signature_html,
        signs_off=not above_signature.endswith("\n\n"),
        attribution=attribution,
        quoted=quoted,
    )
    message.set_content(plain, cte="quoted-printable")
    message.add_alternative(html, subtype="html", cte="quoted-printable")


def _attribution(ask: MeetingAsk, times: TimeWords) -> str:
    sent, sender = times.local(ask.thread.newest_inbound.sent), ask.sender
    who = one_line(f"{sender.name} <{sender.address}>")
    return f"On {times.day(sent.date(), year=True)} at {times.clock(sent)} {who} wrote:"


def _address(person: Person) -> Address:
    mailbox, _, domain = "".join(_header_text(person.address).split()).rpartition("@")
    return Address(_header_text(person.name)[:200], mailbox.strip('"'), domain)


def _header_text(text: str) -> str:
    """Python decodes what looks like an encoded word, line breaks and all."""
    return one_line(text).replace("=?", "= ?")
