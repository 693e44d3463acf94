"""A model's answer about a sentence of a note, made into plans by our own time reader."""

from dataclasses import replace

from automation.reading.notes.plan import Plan
from automation.reading.notes.when import NOT_UNDERSTOOD, when_in
from automation.reading.second.agreement import Source
from automation.reading.second.answers import NoteAnswer, RejectedError
from automation.reading.second.vocabulary import FOREIGN_DAY


def is_unclear(plan: Plan) -> bool:
    """We may have missed words. A real ambiguity, such as weekday against date, is for the owner to settle."""
    return plan.when.doubt.endswith(NOT_UNDERSTOOD) or not (plan.when.doubt or plan.when.hours)


def plans_from(ours: Plan, answer: NoteAnswer) -> list[Plan]:
    source = Source(ours.sentence, ours.setting.written, foreign=bool(FOREIGN_DAY.search(ours.sentence)))
    plans = []
    for event in answer.events:
        title = source.places_of(event.title)[0][0]
        source.check(event.quote, event.restatement)
        if title.lower() in ours.words.lower():  # the sentence may hold other events too
            whens = [when for when in when_in(event.restatement, ours.setting.written) if when.hours]
            if not all(when.has_day for when in whens):
                raise RejectedError("it gave a time without a day")
            details = replace(ours.details, title=title)
            plans += [replace(ours, details=details, when=when, read_by_model=True) for when in whens]
    return plans
