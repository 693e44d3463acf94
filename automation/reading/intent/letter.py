"""One message of a thread, ready to be judged."""

from dataclasses import dataclass

from automation.domain.mail import Message, Thread
from automation.reading.intent import replies
from automation.reading.intent.features import Passage, passage_of
from automation.reading.text.quotes import Body, latest_quoted, split_body

CHARACTERS_READ = 5000  # at each end of a long text
EARLIER_MESSAGES = 3
NUDGE_WORDS = 45
ATTRIBUTION_CHARACTERS = 300


@dataclass(frozen=True)
class Letter:
    message: Message
    body: Body
    earlier: str  # what it answers, newest first
    passage: Passage

    @property
    def sentences(self) -> list[str]:
        return [sentence.text for sentence in self.passage.sentences]

    @property
    def new(self) -> str:
        return _ends_of(self.body.new)

    @property
    def own_text(self) -> str:
        return f"{self.new}\n{_ends_of(self.body.signature)}"

    @property
    def subject(self) -> str:
        return _ends_of(self.message.subject)

    @property
    def is_nudge(self) -> bool:
        """It chases an earlier mail, and brings no business of its own."""
        if self.passage.length > NUDGE_WORDS or self.passage.parts & {"WORK", "ERRAND"}:
            return False
        return any(map(replies.nudges, self.sentences))

    @property
    def names_the_hour_asked_for(self) -> bool:
        """A time that "works" is accepted where an hour was offered, and proposed where none was."""
        earlier, parts = self.passage.earlier, self.passage.parts
        left_open = (
            "HOUR" not in earlier and bool(earlier & {"?", "TELL"}) and bool(earlier & {"FREE", "OPENINGS", "MEET"})
        )
        is_settled = bool(parts & {"SEE", "INVITE", "ARRANGED"})
        return left_open and not is_settled and "HOUR" in parts and any(map(replies.accepts, self.sentences))

    @property
    def quotes_its_sender(self) -> bool:
        """Whoever is named first above the quoted text wrote it."""
        head = self.body.quoted[:ATTRIBUTION_CHARACTERS].lower()
        places = [
            (head.find(form), person)
            for person in self.message.people
            for form in (person.address, person.label.lower())
            if form in head
        ]
        return not places or min(places, key=lambda place: place[0])[1] == self.message.sender


def letter_at(thread: Thread, index: int) -> Letter:
    message = thread.messages[index]
    body = split_body(message.text)
    before = reversed(thread.messages[:index][-EARLIER_MESSAGES:])
    earlier = "\n\n".join(_ends_of(split_body(other.text).new) for other in before) or latest_quoted(
        body.quoted[:CHARACTERS_READ]
    )
    passage = passage_of(_ends_of(body.new), _ends_of(message.subject), earlier, len(message.to) + len(message.cc))
    return Letter(message, body, earlier, passage)


def _ends_of(text: str) -> str:
    return text if len(text) <= 2 * CHARACTERS_READ else f"{text[:CHARACTERS_READ]}\n\n{text[-CHARACTERS_READ:]}"
