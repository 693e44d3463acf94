"""One message of a thread, ready to be judged."""

from dataclasses import dataclass

from automation.domain.mail import Message, Thread
from automation.reading.intent.features import Passage, passage_of
from automation.reading.quotes import Body, split_body, without_headers

EARLIER_MESSAGES = 3


@dataclass(frozen=True)
class Letter:
    message: Message
    body: Body
    earlier: str  # what it answers, newest first
    passage: Passage

    @property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self.passage.sentences]


def letter_at(thread: Thread, index: int) -> Letter:
    message = thread.messages[index]
    body = split_body(message.text)
    before = reversed(thread.messages[:index][-EARLIER_MESSAGES:])
    earlier = "\n\n".join(split_body(other.text).new for other in before) or without_headers(body.quoted)
    passage = passage_of(body.new, message.subject, earlier, len(message.to) + len(message.cc))
    return Letter(message, body, earlier, passage)
