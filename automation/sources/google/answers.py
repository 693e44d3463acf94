"""A call to Google, and the shape that its answer must have. Each shape stands beside the code that reads it."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, Self, TypeVar

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_camel

from automation.sources.google.faults import NO_ANSWER, Fault


class GoogleAnswer(BaseModel):
    """Google leaves out what is empty, so most fields have a default."""

    model_config = ConfigDict(alias_generator=to_camel)

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, values: object) -> object:
        return {key: each for key, each in values.items() if each is not None} if isinstance(values, dict) else values


Shape = TypeVar("Shape", bound=GoogleAnswer)


class ListAnswer(GoogleAnswer, Generic[Shape]):
    entries: list[Shape] = Field([], validation_alias=AliasChoices("items", "threads", "messages", "drafts", "sendAs"))
    next_page_token: str = ""  # empty once the list is whole


@dataclass(frozen=True)
class ApiCall(Generic[Shape]):
    request: Callable[..., Any]  # a method of Google's client, with its arguments
    shape: type[Shape]
    enough: float = math.inf  # entries of a list

    def at_page(self, token: str) -> Self:
        return replace(self, request=partial(self.request, pageToken=token))

    def checked(self, answer: object) -> Shape | Fault:
        if not isinstance(answer, dict):
            return Fault(NO_ANSWER, "the answer was not Google's JSON")
        if "error" in answer:
            return Fault.inside_a_200(answer)
        try:
            return self.shape.model_validate(answer)
        except ValidationError as error:
            return Fault(200, f"Google's answer has no readable {'.'.join(map(str, error.errors()[0]['loc']))}")
        except Fault as fault:  # a shape may find one inside
            return fault
