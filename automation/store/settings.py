"""config.toml. One model checks it and, through each field's description and example, writes the commented sample."""

import shlex
import tomllib
from pathlib import Path

from pydantic import Field, ValidationError, field_validator

from automation.disk import read_text
from automation.domain.errors import UsageError
from automation.store.model_settings import ModelSettings
from automation.store.policy_settings import (
    FocusWindow,
    Habit,
    Meetings,
    ProtectSettings,
    TierSettings,
    TripSettings,
    VoiceSettings,
    WorkingHours,
)
from automation.store.setting_block import SettingsBlock, setting
from automation.store.setting_types import Addresses, Texts, Zone


class Limits(SettingsBlock):
    """How much one run does. These can be lowered, never raised."""

    threads: int = setting(20, "Threads opened.", ge=1, le=20)
    drafts: int = setting(5, "Replies written.", ge=1, le=5)
    slots: int = setting(3, "Times offered in one reply.", ge=1, le=3)


class Settings(SettingsBlock):
    timezone: Zone | None = setting(None, "Your zone. Default: your calendar's.", "America/Chicago")
    name: str = setting("", "Signs replies where Gmail holds no signature. Default: your name there.", "Alex Morgan")
    addresses: Addresses = setting((), "Your addresses, beside those that Gmail knows.", ["alex@example.com"])
    busy_calendars: Texts = setting((), "Further Google calendars that count as busy. Then log in again.", ["Family"])
    busy_files: Texts = setting((), "The same for .ics files, and https or webcal feeds.", ["~/family.ics"])
    check_colleagues: bool = setting(False, "Avoid times when colleagues on the thread are busy. Then log in again.")
    after_run: Texts = setting((), "A command that gets the report's path after each run.", ["notify-send", "Drafts"])
    limits: Limits = Field(default_factory=Limits)
    hours: WorkingHours = Field(default_factory=WorkingHours)
    meetings: Meetings = Field(default_factory=Meetings)
    focus: tuple[FocusWindow, ...] = ()
    habits: tuple[Habit, ...] = ()
    tiers: dict[str, TierSettings] = Field(default_factory=dict)
    trips: tuple[TripSettings, ...] = ()
    voice: VoiceSettings = Field(default_factory=VoiceSettings)
    protect: ProtectSettings = Field(default_factory=ProtectSettings)
    model: ModelSettings | None = None

    @field_validator("after_run", mode="before")
    @classmethod
    def _split_command(cls, command: object) -> object:
        return shlex.split(command) if isinstance(command, str) else command

    @field_validator("busy_calendars")
    @classmethod
    def _no_feeds(cls, names: tuple[str, ...]) -> tuple[str, ...]:
        if any("://" in name for name in names):
            raise ValueError("It takes names of Google calendars. Put the address of a feed in busy_files.")
        return tuple(dict.fromkeys(filter(None, names)))

    @field_validator("focus", "habits", "trips", mode="before")
    @classmethod
    def _single_block(cls, blocks: object) -> object:
        return [blocks] if isinstance(blocks, dict) else blocks


def load_settings(path: Path) -> Settings:
    return parse_settings(read_text(path) if path.exists() else "", str(path))


def parse_settings(text: str, name: str) -> Settings:
    try:
        return Settings.model_validate(tomllib.loads(text.replace("\xa0", " ")))
    except tomllib.TOMLDecodeError as error:
        remedy = 'Write each setting once, as key = "value" with straight quotes; in paths use / for \\.'
        raise UsageError(f"{name} is not valid TOML: {error}.", remedy) from error
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        where = f"{name}, {key}" if key else name
        if fault["type"] == "value_error":
            raise UsageError(f"{where}: {fault['ctx']['error']}") from error
        if fault["type"] == "missing":
            raise UsageError(f"{where} is missing.", "Add it, or remove its block.") from error
        found = "" if "://" in str(fault["input"]) else f", not {fault['input']!r}"  # a feed's address is a secret
        raise UsageError(f"{where}: {fault['msg']}{found}.", "Correct or remove that line.") from error
