"""The [model] block of config.toml."""

import re
from typing import Literal
from urllib.parse import urlsplit

from pydantic import field_validator, model_validator

from automation.store.setting_block import SettingsBlock, setting

_WHEN_IT_READS_ALL = {"drafts": True, "max_calls": 40}


class ModelSettings(SettingsBlock):
    """A language model on an OpenAI-compatible server. The text of mail and notes is sent to it."""

    base_url: str = setting(..., "", "http://127.0.0.1:11434/v1")
    name: str = setting(..., "The model's name on that server.", "my-model")
    reads: Literal["unclear", "all"] = setting("unclear", 'Every opened thread, or only what is "unclear".', "all")
    key_variable: str = setting("", "The environment variable that holds the key, if one is needed.", "MODEL_KEY")
    drafts: bool = setting(False, 'Make drafts from its readings. On by default with reads = "all".', True)
    max_calls: int = setting(10, 'Calls in one run: by default 40 with reads = "all", else 10.', 40, ge=1, le=1000)
    timeout_seconds: float = setting(30, "The longest wait for the server's next answer.", gt=0, le=600)

    @model_validator(mode="before")
    @classmethod
    def _defaults_by_what_it_reads(cls, values: object) -> object:
        return _WHEN_IT_READS_ALL | values if isinstance(values, dict) and values.get("reads") == "all" else values

    @field_validator("base_url")
    @classmethod
    def _web_address(cls, url: str) -> str:
        if not re.match(r"https?://[^\s/]+", url) or not urlsplit(url).hostname:
            raise ValueError(f"{url!r} is not an address such as http://127.0.0.1:11434/v1.")
        return url

    @property
    def is_loopback(self) -> bool:
        return urlsplit(self.base_url).hostname in ("localhost", "127.0.0.1", "::1")

    @property
    def destination(self) -> str:
        """Where text goes, without any password that the address holds. Ollama forwards its cloud models."""
        url = urlsplit(self.base_url)
        stays = self.is_loopback and not self.name.lower().endswith(("-cloud", ":cloud"))
        where = "on this machine" if stays else "text leaves this machine"
        return f"{self.name} at {url.scheme}://{url.netloc.rpartition('@')[2]}{url.path} ({where})"
