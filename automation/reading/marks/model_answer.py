"""The JSON that prompts/mail.md asks for, and the checks that make marks of it."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, Field, StringConstraints

from automation.domain.marks import Marks, Phrase
from automation.domain.request import Kind
from automation.reading.grammar.grammar import GLUE
from automation.reading.grammar.marked import meaning_of
from automation.reading.grammar.phrases import PhraseKind, find_phrases
from automation.reading.marks.locate import NotInTextError, locate
from automation.reading.text.page import Section

CONTEXT = 60  # characters on either side of a phrase

_Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
_Options = Annotated[list[Annotated[list[_Words], Field(max_length=8)]], Field(max_length=40)]
_HARMLESS = GLUE | {"by", "up", "to", "until", "onwards", "this"}  # "put it off until Monday" means Monday
_ROLES_OF_QUOTES = {"proposed": "within", "ruled_out": "ruled_out", "moved_from": "old"}


class RejectedError(Exception):
    """Why an answer is not used, in words for the report."""


class WrittenMarks(BaseModel, extra="forbid"):
    at: _Options | None = None
    within: _Options | None = None
    ruled_out: _Options | None = None
    old: _Options | None = None
    deadline: _Options | None = None
    preferred: _Options | None = None
    shift: _Words | None = None
    length: _Words | None = None
    zone: _Words | None = None
    series: _Words | None = None
    place: _Words | None = None


class QuotedTime(BaseModel):
    quote: _Words
    role: str


class MailAnswer(BaseModel):
    request: Kind
    act: str | None = None  # where a key is left out, the built-in reader fills it
    asking: str | None = None
    marks: WrittenMarks | None = None
    also_asks: list[str] | None = None
    traits: list[str] | None = None
    unclear: bool | None = None
    times: list[QuotedTime] = Field([], max_length=10)  # what an owner's own prompt from release 1.0.0 asks for


def marks_in(answer: MailAnswer, sections: Sequence[Section]) -> Marks:
    """`sections` are those that the model was shown."""
    given = answer.marks.model_dump(exclude_none=True) if answer.marks else {}
    written: dict[str, Any] = {
        role: [*filter(None, one)] if isinstance(one, list) else one for role, one in given.items()
    }
    for time in answer.times:
        if role := _ROLES_OF_QUOTES.get(time.role):
            written.setdefault(role, []).append([time.quote])
        elif time.role == "length":
            written["length"] = time.quote
    try:
        marks = locate(written, sections, "your model")
    except NotInTextError as error:
        raise RejectedError("it quoted words that are not there") from error
    every = [phrase for option in (*marks.at, *marks.within, *marks.ruled_out, *marks.old) for phrase in option]
    if any(_is_cut(phrase, every, sections) for option in (*marks.at, *marks.within) for phrase in option):
        raise RejectedError("it quoted only a part of a time")
    return marks


def _is_cut(phrase: Phrase, marked: Sequence[Phrase], sections: Sequence[Section]) -> bool:
    """As "Tuesday" cuts "next Tuesday", and "3" cuts "half past 3", where no other mark holds the rest."""
    text, now = sections[phrase.section].text, phrase.said_at
    opening = max(phrase.start - CONTEXT, 0)
    for found in find_phrases(text[opening : phrase.end + CONTEXT], now).phrases:
        start, end = opening + found.start, opening + found.end
        if start <= phrase.start and phrase.end <= end and found.kind in (PhraseKind.DAYS, PhraseKind.HOURS):
            held = {n for one in marked if one.section == phrase.section for n in range(one.start, one.end)}
            rest = "".join(" " if n in held else text[n] for n in range(start, end)).lower()
            if set(re.findall(r"\w+", rest)) - _HARMLESS and meaning_of(text[start:end], now) != meaning_of(
                phrase.text, now
            ):
                return True
    return False
