"""The [model] block of config.toml."""

import re

from pydantic import field_validator

from automation.store.setting_block import Section, setting


class ModelSettings(Section):
    """An OpenAI-compatible server as second reader. Unclear mail and notes are sent to it."""

    base_url: str = setting(..., "", "http://127.0.0.1:8080/v1")
    name: str = setting(..., "The model's name on that server.", "my-model")
    key_variable: str = setting("", "The environment variable that holds the key, if one is needed.", "MODEL_KEY")
    drafts: bool = setting(False, "Make drafts from the model's readings too, not only report entries.")
    max_calls: int = setting(10, "Calls in one run.", ge=1, le=1000)
    timeout_seconds: float = setting(30, "For each call.", gt=0, le=600)

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        if not re.match(r"https?://[^\s/]+", url):
            raise ValueError(f"{url!r} is not an address such as http://127.0.0.1:8080/v1.")
        return url
