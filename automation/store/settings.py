"""config.toml. One model checks it and, through each field's description and example, writes the commented sample."""

import re
import shlex
import tomllib
from datetime import date
from difflib import get_close_matches
from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from automation.disk import read_text
from automation.domain.errors import UsageError
from automation.domain.spans import WORKING_WEEK
from automation.store.setting_types import Addresses, Days, Hours, Members, Texts, Zone


def setting(default: Any, description: str, example: object = None, **limits: Any) -> Any:
    return Field(default, description=description, examples=[default if example is None else example], **limits)


class Section(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _reject_unknown_keys(cls, values: object) -> object:
        for key in values if isinstance(values, dict) else ():
            if key not in cls.model_fields:
                near = get_close_matches(key.lower(), cls.model_fields, n=1)
                remedy = f"Did you mean {near[0]!r}?" if near else f"Use one of: {', '.join(cls.model_fields)}."
                raise ValueError(f"{key!r} is not a setting here. {remedy}")
        return values


class Limits(Section):
    """How much one run does. These can be lowered, never raised."""

    threads: int = setting(20, "Threads opened.", ge=1, le=20)
    drafts: int = setting(5, "Replies written.", ge=1, le=5)
    slots: int = setting(3, "Times offered in one reply.", ge=1, le=3)


class WorkingHours(Section):
    """When you meet. Days left out keep your Google working hours, else Monday to Friday, 09:00-17:00."""

    weekdays: Hours | None = setting(None, 'Monday to Friday. A day below wins; "off" closes it.', "09:00-17:00")
    monday: Hours | None = setting(None, "", "09:00-17:00")
    tuesday: Hours | None = setting(None, "", "09:00-17:00")
    wednesday: Hours | None = setting(None, "", "09:00-12:00, 14:00-18:00")
    thursday: Hours | None = setting(None, "", "09:00-17:00")
    friday: Hours | None = setting(None, "", "09:00-13:00")
    saturday: Hours | None = setting(None, "", "off")
    sunday: Hours | None = setting(None, "", "off")
    breaks: Hours = setting((), "Kept free on every day, but for a meal.", "12:00-13:00")
    holidays: str = setting("", "Close on the public holidays of a country or region: US, GB-SCT, DE-BY.", "US")

    @field_validator("holidays")
    @classmethod
    def _known_country(cls, code: str) -> str:
        if code:
            from holidays import country_holidays  # slow to import, and most owners never set it

            country, _, region = code.upper().partition("-")
            try:
                country_holidays(country, subdiv=region or None)
            except NotImplementedError as error:
                raise ValueError(f"No holidays are known for {code!r}. Use a code such as US or DE-BY.") from error
        return code.upper()


class Meetings(Section):
    """What a meeting may take."""

    notice_hours: float = setting(2, "The least warning that you need.", ge=0, le=24 * 14)
    default_minutes: int = setting(30, "The length where the mail names none.", ge=5, le=480)
    short: bool = setting(False, "Make that 25 minutes for 30, and 50 for 60.")
    buffer_minutes: int = setting(0, "Free time kept on both sides of a meeting.", ge=0, le=240)
    max_hours_a_day: float | None = setting(None, "No meeting is accepted past this many hours a day.", 5, gt=0, le=24)


class FocusWindow(Section):
    """Protected time, which only a tier with may_use_protected gets. Repeat the block for more."""

    name: str = setting("Focus", "")
    days: Days = setting(WORKING_WEEK, "", "weekdays")
    hours: Hours = setting(..., "", "09:00-11:00")


class Habit(Section):
    """Time for something that you do regularly, protected like focus time. Repeat the block for more."""

    name: str = setting(..., "", "Gym")
    days: Days = setting(WORKING_WEEK, "", "mon, wed")
    hours: Hours = setting(..., "", "16:00-17:00")


class TierSettings(Section):
    """Who gets which terms. vip, peer and vendor come with terms of their own; any other name starts as peer."""

    members: Members = setting(..., "Addresses and domains.", ["chair@example.com", "example.org"])
    rank: int | None = setting(None, "A higher rank wins a time that two ask for, and is moved last.", 3)
    wait_days: int | None = setting(None, "Working days to let pass before their meeting.", 0, ge=0, le=30)
    within_days: int | None = setting(None, "Offer times within this many working days if possible.", 2, ge=1, le=30)
    same_day: bool | None = setting(None, "Whether they can have a meeting today.", True)
    may_use_protected: bool | None = setting(None, "Whether they can have focus and habit time.", True)
    prep_minutes: int | None = setting(None, "Free time needed before their meeting.", 15, ge=0, le=240)
    formal: bool | None = setting(None, "Whether the reply is formal.", True)


class TripSettings(Section):
    """Days on which your hours, and the zone in replies, follow another clock. Repeat the block for more."""

    first: date = setting(..., "", date(2027, 6, 7))
    last: date = setting(..., "", date(2027, 6, 11))
    timezone: Zone = setting(..., "", "Europe/London")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last < self.first:
            raise ValueError("The trip ends before it starts. Swap 'first' and 'last'.")
        return self


class VoiceSettings(Section):
    """How replies sound."""

    greeting: str = setting("Hi", "The word before the sender's name.")
    sign_off: str = setting("", "A line above your signature.", "Best,")
    clock: Literal[12, 24] = setting(12, "12 for 2:00 PM, 24 for 14:00.")
    date_order: Literal["month-first", "day-first"] = setting("month-first", "March 3, or day-first for 3 March.")
    meeting_link: str = setting("", "Given when you agree to a call.", "https://meet.example.com/me")
    booking_page: str = setting("", "Given when you offer times.", "https://cal.example.com/me")
    ask_for_purpose: bool = setting(False, "Ask what a meeting should achieve when the mail does not say.")

    @field_validator("clock", mode="before")
    @classmethod
    def _number_in_quotes(cls, value: object) -> object:
        return int(value[:2]) if value in ("12", "24", "12h", "24h") and isinstance(value, str) else value


class ProtectSettings(Section):
    """What `protect` looks for. Without a [[focus]] block it guards 09:00-10:00."""

    level: Literal["gentle", "moderate", "assertive"] = setting("moderate", "gentle, moderate or assertive.")
    buffer_minutes: int | None = setting(None, "Default: that of [meetings], else 15.", 15, ge=0, le=240)
    prep_minutes: int = setting(15, "Before an external or VIP meeting.", ge=0, le=240)
    follow_up_minutes: int = setting(15, "After a long or deciding meeting.", ge=0, le=240)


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


class Settings(Section):
    timezone: Zone | None = setting(None, "Your zone. Default: your calendar's.", "America/Chicago")
    name: str = setting("", "Signs replies where Gmail holds no signature. Default: your name there.", "Alex Morgan")
    addresses: Addresses = setting((), "Your addresses, beside those that Gmail knows.", ["alex@example.com"])
    busy_files: Texts = setting((), "Further .ics files whose events count as busy.", ["~/family.ics"])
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
        raise UsageError(f"{where}: {fault['msg']}, not {fault['input']!r}.", "Correct or remove that line.") from error
