"""Who wrote what when: the thread's own messages or, where it has no earlier ones, those quoted in the newest."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo

from automation.domain.mail import Message, Owner, Thread
from automation.reading.grammar import DayForm, read_times
from automation.reading.text.quotes import split_body

TURNS_READ = 6  # the newest ones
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
class Turn:
    text: str
    sent: datetime  # on the writer's clock
    signature: str = ""
    from_owner: bool = False
    from_sender: bool = True  # of the newest message
    dated: bool = True  # where not, `sent` is that of the message that quotes it
    is_phrase: bool = False  # a subject or a search, in which every time is about the meeting


def turns_of(thread: Thread, owner: Owner, zone: tzinfo) -> list[Turn]:
    """Oldest first, ending with the newest message that the owner did not write."""
    newest = thread.newest_inbound
    messages = thread.messages[: thread.messages.index(newest) + 1][-TURNS_READ:]
    turns = [_turn(message, newest, zone) for message in messages]
    quoted = list(_quoted_turns(messages[0], turns[0].sent, newest, owner)) if len(messages) < TURNS_READ else []
    return [*reversed(quoted), *turns][-TURNS_READ:]


def _turn(message: Message, newest: Message, zone: tzinfo) -> Turn:
    body, sent = split_body(message.text), message.sent
    if sent.utcoffset() in (timedelta(), sent.astimezone(zone).utcoffset()):
        sent = sent.astimezone(zone)
    from_sender = message.sender.address == newest.sender.address
    return Turn(body.new[:CHARACTERS_READ], sent, body.signature[:CHARACTERS_READ], message.from_owner, from_sender)


def _quoted_turns(message: Message, quoted_at: datetime, newest: Message, owner: Owner) -> Iterator[Turn]:
    """Newest first, as they stand."""
    quoted = split_body(message.text).quoted[:CHARACTERS_READ]
    headers = list(_HEADER.finditer(quoted))[:TURNS_READ]
    if quoted and not headers:
        yield Turn(split_body(quoted).new, quoted_at, from_sender=False, dated=False)
    for header, stop in zip(headers, [*(header.start() for header in headers[1:]), None], strict=False):
        body, author = split_body(quoted[header.end() : stop]), _RECIPIENTS.sub("", _SUBJECT.sub("", header[0])).lower()
        sent = _sent(_SUBJECT.sub("", header[0]), quoted_at)
        from_owner = _is_named(owner.person.address, owner.person.name, author)
        from_sender = not from_owner and _is_named(newest.sender.address, newest.sender.name, author)
        yield Turn(body.new, sent or quoted_at, body.signature, from_owner, from_sender, dated=sent is not None)


def _is_named(address: str, name: str, author: str) -> bool:
    words = re.findall(r"\w{2,}", name.lower())
    return bool(address and address in author) or (bool(words) and all(word in author for word in words))


def _sent(header: str, quoted_at: datetime) -> datetime | None:
    for mention in read_times(header, quoted_at).mentions:
        if mention.form is DayForm.DATE and mention.days and mention.days[0] <= quoted_at.date() + timedelta(1):
            return datetime.combine(mention.days[0], mention.hours.start if mention.hours else time(), quoted_at.tzinfo)
    return None
