"""What a model is shown of a note, and the checks that make plans of its answer."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import reduce
from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from automation.domain.notes import Note, NoteLine
from automation.reading.grammar.languages import word_for_word
from automation.reading.grammar.marked import meaning_of
from automation.reading.marks.locate import NotInTextError, locate
from automation.reading.marks.model_answer import RejectedError
from automation.reading.marks.model_question import without_addresses
from automation.reading.notes import cues
from automation.reading.notes.dating import Dating, with_dating
from automation.reading.notes.details import Details, lead_in
from automation.reading.notes.layout import Medium, NotePassage, passages_of
from automation.reading.notes.plan import Plan
from automation.reading.notes.repeats import without_repeats
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import NOT_UNDERSTOOD, OTHER_SCRIPT, foreign_day, said_in, times_in, without_times
from automation.reading.text.page import Section

SENT_AT_ONCE = 8000  # characters
AROUND = 80  # characters on each side of a quote, in which the rest of its time may stand
READ_BY_MODEL = "the model read this time: check it against the words"

_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]


class QuotedEvent(BaseModel, defer_build=True):
    title: _Words
    quote: _Words | Annotated[list[_Words], Field(min_length=1, max_length=8)]
    restatement: _Words | None = None
    location: _Words | None = None
    attendees: list[_Words] | None = None
    all_day: bool | None = None


class NoteAnswer(BaseModel, defer_build=True):
    events: list[QuotedEvent] = Field(max_length=100)


@dataclass(frozen=True)
class NoteExcerpt:
    """The words of one question, and the built-in reader's plans that its answer replaces."""

    lines: Sequence[tuple[NoteLine, Dating]]
    ours: list[Plan]

    @property
    def text(self) -> str:
        return without_addresses("\n".join(line.text for line, _ in self.lines))


def excerpts_of(note: Note, ours: list[Plan], now: datetime, *, whole: bool) -> Iterator[NoteExcerpt]:
    """All of the note, or else the sentence of each plan in which we may have missed words."""
    if not whole:
        for plan in ours:
            is_unclear = plan.when.doubt.endswith(NOT_UNDERSTOOD) or not (plan.when.doubt or plan.when.hour)
            lines = [(NoteLine(plan.sentence, plan.position), plan.dating)]
            yield NoteExcerpt(
                lines if is_unclear and not (plan.lasts_all_day or OTHER_SCRIPT.search(plan.when.doubt)) else [], [plan]
            )
        return
    datings = {at: dating for passage, dating in with_dating(passages_of(note), note, now) for at in passage.positions}
    dating, size, parts = next(iter(datings.values()), None), 0, dict[int, list[tuple[NoteLine, Dating]]]()
    for line in note.lines if dating else ():
        dating = datings.get(line.position, dating)
        for words in textwrap.wrap(line.text, SENT_AT_ONCE // 4):
            assert dating
            parts.setdefault((size := size + len(words)) // SENT_AT_ONCE, []).append(
                (replace(line, text=words), dating)
            )
    for part in parts.values():
        positions = {line.position for line, _ in part}
        yield NoteExcerpt(part, [plan for plan in ours if plan.position in positions])


def plans_from(answer: NoteAnswer, excerpt: NoteExcerpt, *, whole: bool) -> list[Plan]:
    """Raises RejectedError where the answer cannot be borne out."""
    plans = [plan for event in answer.events for plan in _plans(event, excerpt)]
    # One sentence may hold other events than the one that was asked about.
    return (
        plans if whole else [one for one in plans if one.title.lower() in excerpt.ours[0].words.lower()] or excerpt.ours
    )


def _plans(event: QuotedEvent, excerpt: NoteExcerpt) -> Iterator[Plan]:
    passage, quotes = NotePassage(), [event.quote] if isinstance(event.quote, str) else event.quote
    for n, (line, _) in enumerate(excerpt.lines):
        passage.add(without_addresses(line.text), str(n))
    text, lowered = passage.text, passage.text.lower()
    try:
        sections = [Section(text, excerpt.lines[0][1].written)]
        found = locate({"at": [[*quotes, *[event.title] * (event.title.lower() in lowered)]]}, sections).at[0][
            : len(quotes)
        ]
    except NotInTextError as error:
        raise RejectedError("it quoted words that are not there") from error
    if not any(word in lowered for word in re.findall(r"[a-z]{3,}|[^\W\da-z]", event.title.lower())):
        raise RejectedError("it named an event that is not there")
    line, dating = excerpt.lines[int(passage.position_at(found[-1].start))]
    pieces = [_in_english(text, one.start, one.end, dating.written) for one in found]
    english = " ".join(filter(None, pieces)) if all(pieces) else _restated(event)
    whens = [said_in(piece, dating.written) for piece in ([english] if not all(pieces) else pieces) if piece]
    people = tuple(name for name in event.attendees or () if name and name.lower() in lowered)
    location = event.location if event.location and event.location.lower() in lowered else ""
    details = Details(
        event.title[:1].upper() + event.title[1:], location, people, "", lead_in(line.text, dating.written)
    )
    for listed in max(whens, key=len) if whens else [SaidTime(dating.written, doubt=f'"{quotes[0]}" {NOT_UNDERSTOOD}')]:
        when = reduce(SaidTime.updated, [each[0] if len(each) == 1 else listed for each in whens], listed)
        words = f"{event.title} {english} {'all day' * bool(event.all_day)}"
        yield Plan(details, when, words, line.text[:300], line.position, dating, Medium.TYPED, remark=READ_BY_MODEL)


def _in_english(text: str, start: int, end: int, now: datetime) -> str:
    """A quote as the grammar reads it, or nothing. One that cuts "next Tuesday at 3:30" short gets the rest back."""
    if re.search(r"[a-zäöü下大]$", text[:start].lower()[-1:]):
        raise RejectedError("it quoted only a part of a time")
    if meaning_of(text[start:end], now).is_foreign:
        return word_for_word(text[start:end])
    opening = max(start - AROUND, 0)
    times = [(opening + one.start, opening + one.end) for one in times_in(text[opening : end + AROUND], now)]
    edges = [edge for first, last in times if first < end and start < last for edge in (first, last)]
    quote = text[start:end]
    names_a_day = quote.isascii() and not foreign_day(quote) and any(one.day for one in said_in(quote, now))
    is_read = names_a_day or not cues.content_words(without_repeats(without_times(quote, now), " "))
    return text[min(start, *edges) : max(end, *edges)] if edges and is_read else ""


def _restated(event: QuotedEvent) -> str:
    """For a language that the grammar lacks. Each number of the quote must be there, and each day that we know."""
    quote, restatement = (
        word_for_word(" ".join([event.quote] if isinstance(event.quote, str) else event.quote)),
        event.restatement or "",
    )
    said, restated = (_facts(each) for each in (quote, restatement.lower()))
    if restatement and not said <= restated:
        raise RejectedError("its English does not agree with its quote")
    return restatement


def _facts(words: str) -> set[object]:
    return {int(n) % 12 for n in re.findall(r"\d+", words) if int(n)} | set(
        re.findall(r"\b(?:\w+day|tomorrow|next)\b", words)
    )
