"""One message as a reader sees it: its subject, its new text, and the messages that it answers."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime, time, timedelta, tzinfo
from functools import lru_cache
from itertools import islice

from automation.domain.mail import Message, Owner, Thread
from automation.domain.marks import Phrase
from automation.reading.grammar import DayForm, FoundTimes, HoursShape, read_times
from automation.reading.grammar.languages import word_for_word
from automation.reading.text.headers import author_and_stamp
from automation.reading.text.quotes import Body, quotations, split_body

MESSAGES_READ = 6  # the newest ones
CHARACTERS_READ = 20_000  # of each
BODY_READ = 100_000  # characters, with the history that it quotes
TIMES_READ = 3000  # characters in which times beside the marks are looked for
LEAD_READ = 50  # characters
COPIES_LOOKED_FOR = 3  # of so many messages before each

_PREFIXES = re.compile(r"^(?:\s*(?:re|fwd?|aw|wg|sv|tr|r)\s*:)+", re.I)


@dataclass(frozen=True)
class Section:
    text: str
    sent: datetime  # on the writer's clock
    signature: str = ""
    from_owner: bool = False
    from_sender: bool = True  # the writer of the message that is being read
    dated: bool = True  # where not, `sent` is that of the message that quotes it

    @property
    def times(self) -> FoundTimes:
        """As the grammar alone finds them."""
        return _times_in(self)

    @property
    def names_an_hour(self) -> bool:
        return any(each.hours and each.hours.shape is not HoursShape.PART_OF_DAY for each in self.times.mentions)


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

    def phrase(self, start: int, end: int, made_by: str = "", section: int = 1) -> Phrase:
        return Phrase(self.sections[section].text[start:end], self.sections[section].sent, section, start, made_by)

    def lead(self, start: int, section: int = 1) -> str:
        """The words that lead up to that place."""
        return self.sections[section].text[max(start - LEAD_READ, 0) : start]


def ends_of(text: str, most: int) -> str:
    """A request stands at the start or the end of a long text."""
    return text if len(text) <= most else f"{text[: most // 2]}\n\n{text[-most // 2 :]}"


def page_of(thread: Thread, index: int, owner: Owner, zone: tzinfo) -> Page:
    """The message at `index`, whoever wrote it. `zone` is the owner's."""
    message = thread.messages[index]
    messages = thread.messages[: index + 1 or None][-MESSAGES_READ:]
    texts = [one.text[:BODY_READ] for one in messages]
    bodies = [_body(text, tuple(texts[max(n - COPIES_LOOKED_FOR, 0) : n])) for n, text in enumerate(texts)]
    own = [_section(one, body, message, zone) for one, body in zip(messages, bodies, strict=True)]
    quoted = islice(_quoted_sections(bodies[0], own[0].sent, message, owner), MESSAGES_READ - len(own))
    sections = [*reversed(own), *quoted]
    return Page(message, (Section(message.subject[:CHARACTERS_READ], _subject_sent(messages, sections)), *sections))


_body = lru_cache(maxsize=64)(split_body)  # each message of a thread is on the page of every later one


@lru_cache(maxsize=32)
def _times_in(section: Section) -> FoundTimes:
    return read_times(section.text[:TIMES_READ], section.sent)


def _subject_sent(messages: Sequence[Message], sections: Sequence[Section]) -> datetime:
    """ "Re: Lunch tomorrow" counts from the message that first bore it."""
    topics = [_PREFIXES.sub("", message.subject).strip().lower() for message in reversed(messages)]
    kept = next((n for n, topic in enumerate(topics) if topic != topics[0]), None)
    is_answer = bool(_PREFIXES.match(messages[0].subject))
    return sections[kept - 1 if kept else -1 if is_answer else len(messages) - 1].sent


def _section(message: Message, body: Body, newest: Message, zone: tzinfo) -> Section:
    sent = message.sent
    if sent.utcoffset() in (timedelta(), sent.astimezone(zone).utcoffset()):
        sent = sent.astimezone(zone)
    from_sender = message.sender.address == newest.sender.address
    new, signature = ends_of(body.new, CHARACTERS_READ), body.signature[:CHARACTERS_READ]
    return Section(new, sent, signature, message.from_owner, from_sender)


def _quoted_sections(quoting: Body, quoted_at: datetime, newest: Message, owner: Owner) -> Iterator[Section]:
    """Newest first, as they stand."""
    for quotation in quotations(quoting.quoted[:CHARACTERS_READ], quoting.depths):
        body, (author, stamps) = split_body("\n".join(quotation.lines)), author_and_stamp(quotation.header)
        sent = next(filter(None, (_sent(stamp, quoted_at) for stamp in stamps)), None)
        from_owner = _is_named(owner.person.address, owner.person.name, author.lower())
        from_sender = not from_owner and _is_named(newest.sender.address, newest.sender.name, author.lower())
        quoted_at = sent or quoted_at
        yield Section(body.new, quoted_at, body.signature, from_owner, from_sender, dated=sent is not None)


def _is_named(address: str, name: str, author: str) -> bool:
    words = re.findall(r"\w{2,}", name.lower())
    return bool(address and address in author) or (bool(words) and all(word in author for word in words))


def _sent(stamp: str, quoted_at: datetime) -> datetime | None:
    for text in (stamp, word_for_word(stamp)):
        for mention in read_times(text, quoted_at).mentions:
            days = [
                day
                for day in (mention.problem.days if mention.problem else mention.days)
                if day <= quoted_at.date() + timedelta(1)
            ]
            if mention.form is DayForm.DATE and days:
                return datetime.combine(max(days), mention.hours.start if mention.hours else time(12), quoted_at.tzinfo)
    return None
