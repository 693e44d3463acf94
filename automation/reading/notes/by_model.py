"""What a model is shown of a note, and the checks that make plans of its answer."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from itertools import islice, product
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from automation.domain.marks import Marks, Phrase
from automation.domain.notes import Note, NoteLine
from automation.reading.grammar.languages import word_for_word
from automation.reading.grammar.marked import meaning_of
from automation.reading.marks.locate import NotInTextError, locate
from automation.reading.marks.model_answer import RejectedError
from automation.reading.marks.model_question import without_addresses
from automation.reading.notes.aspects import Aspect, named
from automation.reading.notes.corrections import corrected
from automation.reading.notes.dating import Dating, with_dating
from automation.reading.notes.details import EventDetails, lead_in
from automation.reading.notes.layout import Medium, NotePassage, passages_of
from automation.reading.notes.marking import OTHER_SCRIPT, foreign_day, marks_in, times_in, without_times
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.repeats import without_repeats
from automation.reading.notes.vocabulary import content_words
from automation.reading.text.page import Section

SENT_AT_ONCE = 8000  # characters
AROUND = 80  # characters on each side of a quote, in which the rest of its time may stand
READ_BY_MODEL = "the model read this time: check it against the words"

_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]


class QuotedEvent(BaseModel):
    title: _Words
    quote: _Words | Annotated[list[_Words], Field(min_length=1, max_length=8)]
    restatement: _Words | None = None
    location: _Words | None = None
    attendees: list[_Words] | None = None
    all_day: bool | None = None


class NoteAnswer(BaseModel):
    events: list[QuotedEvent] = Field(max_length=100)


@dataclass(frozen=True)
class NoteExcerpt:
    """The words of one question, and the built-in reader's plans that its answer replaces."""

    lines: Sequence[tuple[NoteLine, Dating]]
    ours: list[NotedPlan]

    @property
    def text(self) -> str:
        return without_addresses("\n".join(line.text for line, _ in self.lines))


def excerpts_of(note: Note, ours: list[NotedPlan], now: datetime, *, whole: bool) -> Iterator[NoteExcerpt]:
    """All of the note, or else the sentence of each plan in which we may have missed words."""
    if not whole:
        for plan in ours:
            unread, line = plan.marks.unsure, NoteLine(plan.sentence, plan.position)
            lacks_an_hour = not (plan.has_hour or plan.lasts_all_day or plan.marks.at[1:])
            is_unclear = not OTHER_SCRIPT.search(unread[0].text) if unread else lacks_an_hour
            yield NoteExcerpt([(line, plan.dating)] * is_unclear, [plan])
        return
    datings = {at: dating for passage, dating in with_dating(passages_of(note), note, now) for at in passage.positions}
    dating, size, parts = next(iter(datings.values()), Dating(now)), 0, defaultdict(list)
    for line in note.lines:
        dating = datings.get(line.position, dating)
        for words in textwrap.wrap(line.text, SENT_AT_ONCE // 4):
            parts[(size := size + len(words)) // SENT_AT_ONCE].append((replace(line, text=words), dating))
    for part in parts.values():
        positions = {line.position for line, _ in part}
        yield NoteExcerpt(part, [plan for plan in ours if plan.position in positions])


def plans_from(answer: NoteAnswer, excerpt: NoteExcerpt, *, whole: bool) -> list[NotedPlan]:
    """Raises RejectedError where the answer cannot be borne out."""
    plans = [plan for event in answer.events for plan in _plans(event, excerpt)]
    if whole:
        return plans
    # The sentence may hold other events than the one that was asked about.
    return [one for one in plans if one.title.lower() in excerpt.ours[0].words.lower()] or excerpt.ours


def _plans(event: QuotedEvent, excerpt: NoteExcerpt) -> Iterator[NotedPlan]:
    passage, quotes = NotePassage(), [event.quote] if isinstance(event.quote, str) else event.quote
    for n, (line, _) in enumerate(excerpt.lines):
        passage.add(without_addresses(line.text), str(n))
    text, title = passage.text, event.title[:1].upper() + event.title[1:]
    # A word of the title tells which of several equal quotes is meant.
    clue = [word for word in re.findall(r"[a-z\d:]{3,}|[^\W\da-z]", title.lower()) if word in text.lower()][-1:]
    if not clue:
        raise RejectedError("it named an event that is not there")
    try:
        *found, _ = locate({"at": [[*quotes, *clue]]}, [Section(text, excerpt.lines[0][1].written)]).at[0]
    except NotInTextError as error:
        raise RejectedError("it quoted words that are not there") from error
    line, dating = excerpt.lines[int(passage.position_at(found[-1].start))]
    pieces = [_in_english(text, one.start, one.end, dating.written) for one in found]
    pieces = pieces if all(pieces) else [_restated(" ".join(quotes), event.restatement or "")]
    unread = Marks(unsure=() if all(pieces) else (Phrase(" ".join(quotes), dating.written),))
    people = tuple(name for name in event.attendees or () if name and name in text)
    place = event.location if event.location and event.location in text else ""
    details = EventDetails(title, place, people, "", lead_in(line.text, dating.written))
    words = " ".join([title, *pieces, "all day" * bool(event.all_day)])
    for parts in islice(product(*(marks_in(piece, dating.written) for piece in pieces)), 10):
        marks = reduce(corrected, parts, unread)
        yield NotedPlan(
            details, marks, words, line.text[:300], line.position, dating, Medium.TYPED, remark=READ_BY_MODEL
        )


def _in_english(text: str, start: int, end: int, now: datetime) -> str:
    """A quote as the grammar reads it, or nothing. One that cuts "next Tuesday at 3:30" short gets the rest back."""
    quote, opening = text[start:end], max(start - AROUND, 0)
    if start and re.fullmatch(r"[a-z]{2}|[下大].", text[start - 1 : start + 1].lower()):
        raise RejectedError("it quoted only a part of a time")
    if meaning_of(quote, now).is_foreign:
        return word_for_word(quote)
    times = [(opening + one.start, opening + one.end) for one in times_in(text[opening : end + AROUND], now)]
    edges = [edge for first, last in times if first < end and start < last for edge in (first, last)]
    names_a_day = (
        quote.isascii() and not foreign_day(quote) and any(named(one, Aspect.DAY) for one in marks_in(quote, now))
    )
    is_read = names_a_day or not content_words(without_repeats(without_times(quote, now), " "))
    return text[min(start, *edges) : max(end, *edges)] if edges and is_read else ""


def _restated(quote: str, restatement: str) -> str:
    """For a language that the grammar lacks. Each number of the quote must be there, and each day that we know."""
    facts = [re.findall(r"[1-9]\d*|\b(?:\w+day|tomorrow|next)\b", word_for_word(one)) for one in (quote, restatement)]
    said, restated = ({int(fact) % 12 if fact.isdecimal() else fact for fact in each} for each in facts)
    if restatement and not said <= restated:
        raise RejectedError("its English does not agree with its quote")
    return restatement
