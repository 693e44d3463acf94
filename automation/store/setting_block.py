"""A block of config.toml, and a setting with the description and example that the sample file shows."""

from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, model_validator


def setting(default: Any, description: str, example: object = None, **limits: Any) -> Any:
    return Field(default, description=description, examples=[default if example is None else example], **limits)


class SettingsBlock(BaseModel):
    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, values: object) -> object:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                near = get_close_matches(key.lower(), cls.model_fields, n=1)
                remedy = f"Did you mean {near[0]!r}?" if near else f"Use one of: {', '.join(cls.model_fields)}."
                raise ValueError(f"{key!r} is not a setting here. {remedy}")
        return values
