"""Find the events in notes: with the built-in reader and, where the owner has set one up, a language model."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from automation.domain.notes import Note
from automation.domain.review import ReviewItem
from automation.reading.marks.model_answer import RejectedError
from automation.reading.notes.by_model import NoteAnswer, NoteExcerpt, excerpts_of, plans_from
from automation.reading.notes.events import CalledOff, called_off, events_of
from automation.reading.notes.listener import plans_in
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.sifting import is_event
from automation.sources.model import ModelClient


@dataclass(frozen=True)
class NoteEvents:
    events: list[ReviewItem]
    called_off: list[CalledOff]


def hear(
    notes: Sequence[Note], now: datetime, usual_length: timedelta, model: ModelClient | None = None, prompt: str = ""
) -> list[NoteEvents]:
    """One for each note. `now` is on the owner's clock."""
    plans = [plans_in(note, now) for note in notes]
    made = [list(filter(is_event, each)) for each in plans]
    if model:
        whole = model.settings.reads == "all"
        excerpts = [list(excerpts_of(note, ours, now, whole=whole)) for note, ours in zip(notes, made, strict=True)]
        answers = model.ask(prompt, {one.text: one.text for each in excerpts for one in each if one.lines}, NoteAnswer)
        made = [[plan for one in each for plan in _checked(answers.get(one.text), one, model)] for each in excerpts]
    return [
        NoteEvents(events_of(events, note, now, usual_length), called_off(every))
        for note, every, events in zip(notes, plans, made, strict=True)
    ]


def _checked(answer: NoteAnswer | None, excerpt: NoteExcerpt, model: ModelClient) -> list[NotedPlan]:
    """Without a good answer, our own reading stands."""
    try:
        return plans_from(answer, excerpt, whole=model.settings.reads == "all") if answer else excerpt.ours
    except RejectedError as error:
        model.pass_over(excerpt.text, str(error))
    return excerpt.ours
