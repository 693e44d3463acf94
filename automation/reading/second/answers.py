"""The JSON that the prompts ask for."""

from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, StringConstraints, ValidationError

Words = Annotated[str, StringConstraints(strip_whitespace=True, max_length=300)]
Answer = TypeVar("Answer", bound=BaseModel)


class RejectedError(Exception):
    """Why an answer is not used, in words for the report."""


class QuotedTime(BaseModel, defer_build=True):
    quote: Words
    role: Literal["proposed", "ruled_out", "moved_from", "length", "other"]
    restatement: Words


class MailAnswer(BaseModel, defer_build=True):
    request: Literal["schedule", "confirm", "reschedule", "none"]
    times: list[QuotedTime] = Field(max_length=10)


class QuotedEvent(BaseModel, defer_build=True):
    title: Words
    quote: Words
    restatement: Words


class NoteAnswer(BaseModel, defer_build=True):
    events: list[QuotedEvent] = Field(max_length=10)


def parse_answer(content: str, shape: type[Answer]) -> Answer:
    """Models often think aloud first, or put a fence around their JSON."""
    said = content.rpartition("</think>")[2]
    try:
        return shape.model_validate_json(said[said.find("{") : said.rfind("}") + 1])
    except ValidationError as error:
        raise RejectedError("the answer was not the JSON asked for") from error
