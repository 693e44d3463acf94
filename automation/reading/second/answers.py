"""The JSON that the prompts ask for."""

from typing import Annotated, TypeVar

from pydantic import BaseModel, Field, StringConstraints

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Answer = TypeVar("Answer", bound=BaseModel)


class RejectedError(Exception):
    """Why an answer is not used, in words for the report."""


class QuotedEvent(BaseModel, defer_build=True):
    title: Words
    quote: Words
    restatement: Words


class NoteAnswer(BaseModel, defer_build=True):
    events: list[QuotedEvent] = Field(max_length=10)
