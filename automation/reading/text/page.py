"""One message as a reader sees it: its subject, its new text, and the messages that it answers."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from automation.domain.mail import Message, Owner, Thread
from automation.reading.grammar import DayForm, read_times
from automation.reading.text.quotes import split_body

MESSAGES_READ = 6  # the newest ones
CHARACTERS_READ = 20_000  # of each

_HEADER = re.compile(
    r"""^[ \t]*(?:(?:On|Am|Le|El)\ [^\n]{5,200}?(?:\n[^\n]{0,120}?)?(?:wrote|schrieb[^\n]{0,99}|écrit\ ?|escribió):
      | (?:-{2,80}\ ?(?:Original|Forwarded)[^\n]{0,200}\s{1,9})?
        (?:[^\n]{0,80}\d\d/\d\d/\d{2,4}\ \d\d:\d\d[^\n]{0,20}\s{1,20})?
        (?:\*?(?:From|Sent|Date|To|Cc|Subject|Importance|Von|Gesendet|An|Betreff|De|Envoyé|Objet|Da|Inviato|Oggetto)
            \*?\ ?:[^\n]{0,999}+\s{0,20}+){2,8})""",
    re.M | re.X | re.I,
)
_SUBJECT = re.compile(r"(?:Subject|Betreff|Objet|Oggetto) ?:.*", re.I)
_RECIPIENTS = re.compile(r"\b(?:To|Cc|An):.*", re.I)


@dataclass(frozen=True)
class Section:
    text: str
    sent: datetime  # on the writer's clock
    signature: str = ""
    from_owner: bool = False
    from_sender: bool = True  # the writer of the message that is being read
    dated: bool = True  # where not, `sent` is that of the message that quotes it


@dataclass(frozen=True)
class Page:
    message: Message
    sections: tuple[Section, ...]  # the subject, the new text, then the earlier messages from the newest back

    @property
    def subject(self) -> Section:
        return self.sections[0]

    @property
    def new(self) -> Section:
        return self.sections[1]

    @property
    def earlier(self) -> tuple[Section, ...]:
        return self.sections[2:]


def page_of(thread: Thread, index: int, owner: Owner, zone: tzinfo) -> Page:
    """The message at `index`, whoever wrote it. `zone` is the owner's."""
    message = thread.messages[index]
    messages = thread.messages[: index + 1 or None][-MESSAGES_READ:]
    own = [_section(one, message, zone) for one in reversed(messages)]
    sections = [*own, *_quoted_sections(messages[0], own[-1].sent, message, owner)][:MESSAGES_READ]
    return Page(message, (Section(message.subject[:CHARACTERS_READ], sections[-1].sent), *sections))


def _section(message: Message, newest: Message, zone: tzinfo) -> Section:
    body, sent = split_body(message.text), message.sent
    if sent.utcoffset() in (timedelta(), sent.astimezone(zone).utcoffset()):
        sent = sent.astimezone(zone)
    from_sender = message.sender.address == newest.sender.address
    return Section(body.new[:CHARACTERS_READ], sent, body.signature[:CHARACTERS_READ], message.from_owner, from_sender)


def _quoted_sections(message: Message, quoted_at: datetime, newest: Message, owner: Owner) -> Iterator[Section]:
    """Newest first, as they stand."""
    quoted = split_body(message.text).quoted[:CHARACTERS_READ]
    headers = list(_HEADER.finditer(quoted))[:MESSAGES_READ]
    if quoted and not headers:
        yield Section(split_body(quoted).new, quoted_at, from_sender=False, dated=False)
    for header, stop in zip(headers, [*(header.start() for header in headers[1:]), None], strict=False):
        body, author = split_body(quoted[header.end() : stop]), _RECIPIENTS.sub("", _SUBJECT.sub("", header[0])).lower()
        sent = _sent(_SUBJECT.sub("", header[0]), quoted_at)
        from_owner = _is_named(owner.person.address, owner.person.name, author)
        from_sender = not from_owner and _is_named(newest.sender.address, newest.sender.name, author)
        yield Section(body.new, sent or quoted_at, body.signature, from_owner, from_sender, dated=sent is not None)


def _is_named(address: str, name: str, author: str) -> bool:
    words = re.findall(r"\w{2,}", name.lower())
    return bool(address and address in author) or (bool(words) and all(word in author for word in words))


def _sent(header: str, quoted_at: datetime) -> datetime | None:
    for mention in read_times(header, quoted_at).mentions:
        if mention.form is DayForm.DATE and mention.days and mention.days[0] <= quoted_at.date() + timedelta(1):
            return datetime.combine(mention.days[0], mention.hours.start if mention.hours else time(), quoted_at.tzinfo)
    return None
