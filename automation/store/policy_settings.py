"""The blocks of config.toml that say when the owner meets, with whom, and how replies sound."""

from collections.abc import Container
from datetime import date
from typing import Literal, Self

from pydantic import field_validator, model_validator

from automation.domain.spans import WORKING_WEEK
from automation.store.setting_block import SettingsBlock, setting
from automation.store.setting_types import Days, Hours, Members, Zone


class WorkingHours(SettingsBlock):
    """When you meet. Days left out keep your Google working hours, else Monday to Friday, 09:00-17:00."""

    weekdays: Hours | None = setting(None, 'Monday to Friday. A day below wins; "off" closes it.', "09:00-17:00")
    monday: Hours | None = setting(None, "", "09:00-17:00")
    tuesday: Hours | None = setting(None, "", "09:00-17:00")
    wednesday: Hours | None = setting(None, "", "09:00-12:00, 14:00-18:00")
    thursday: Hours | None = setting(None, "", "09:00-17:00")
    friday: Hours | None = setting(None, "", "09:00-13:00")
    saturday: Hours | None = setting(None, "", "off")
    sunday: Hours | None = setting(None, "", "off")
    far_away: Hours = setting((), "Further hours, only for people 4 or more hours away.", "07:00-09:00, 17:00-19:00")
    breaks: Hours = setting((), "Kept free on every day, but for a meal.", "12:00-13:00")
    holidays: str = setting("", "Close on the public holidays of a country or region: US, GB-SCT, DE-BY.", "US")

    @field_validator("holidays")
    @classmethod
    def _known_country(cls, code: str) -> str:
        try:
            public_holidays(code.upper())
        except NotImplementedError as error:
            raise ValueError(f"No holidays are known for {code!r}. Use a code such as US or DE-BY.") from error
        return code.upper()


def public_holidays(code: str) -> Container[date]:
    if not code:
        return ()
    from holidays import country_holidays  # slow to import, and most owners never set it

    country, _, region = code.partition("-")
    return country_holidays(country, subdiv=region or None)


class Meetings(SettingsBlock):
    """What a meeting may take."""

    notice_hours: float = setting(2, "The least warning that you need.", ge=0, le=24 * 14)
    default_minutes: int = setting(30, "The length where the mail names none.", ge=5, le=480)
    short: bool = setting(False, "Make that 25 minutes for 30, and 50 for 60.")
    buffer_minutes: int = setting(0, "Free time kept on both sides of a meeting.", ge=0, le=240)
    max_hours_a_day: float | None = setting(None, "No meeting is accepted past this many hours a day.", 5, gt=0, le=24)


class FocusWindow(SettingsBlock):
    """Protected time, which only a tier with may_use_protected gets. Repeat the block for more."""

    name: str = setting("Focus", "")
    days: Days = setting(WORKING_WEEK, "", "weekdays")
    hours: Hours = setting(..., "", "09:00-11:00")


class Habit(SettingsBlock):
    """Time for something that you do regularly, protected like focus time. Repeat the block for more."""

    name: str = setting(..., "", "Gym")
    days: Days = setting(WORKING_WEEK, "", "mon, wed")
    hours: Hours = setting(..., "", "16:00-17:00")


class TierSettings(SettingsBlock):
    """Who gets which terms. vip, peer and vendor come with terms of their own; any other name starts as peer."""

    members: Members = setting(..., "Addresses and domains.", ["chair@example.com", "example.org"])
    rank: int | None = setting(None, "A higher rank wins a time that two ask for, and is moved last.", 3)
    wait_days: int | None = setting(None, "Working days to let pass before their meeting.", 0, ge=0, le=30)
    within_days: int | None = setting(None, "Offer times within this many working days if possible.", 2, ge=1, le=30)
    same_day: bool | None = setting(None, "Whether they can have a meeting today.", True)
    may_use_protected: bool | None = setting(None, "Whether they can have focus and habit time.", True)
    prep_minutes: int | None = setting(None, "Free time needed before their meeting.", 15, ge=0, le=240)
    formal: bool | None = setting(None, "Whether the reply is formal.", True)


class TripSettings(SettingsBlock):
    """Days on which your hours, and the zone in replies, follow another clock. Repeat the block for more."""

    first: date = setting(..., "", date(2027, 6, 7))
    last: date = setting(..., "", date(2027, 6, 11))
    timezone: Zone = setting(..., "", "Europe/London")

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.last < self.first:
            raise ValueError("The trip ends before it starts. Swap 'first' and 'last'.")
        return self


class VoiceSettings(SettingsBlock):
    """How replies sound. The first four are learned from your own mail unless you set them."""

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


class ProtectSettings(SettingsBlock):
    """What `protect` looks for. Without a [[focus]] block it guards 09:00-10:00."""

    level: Literal["gentle", "moderate", "assertive"] = setting("moderate", "gentle, moderate or assertive.")
    buffer_minutes: int | None = setting(None, "Default: that of [meetings], else 15.", 15, ge=0, le=240)
    prep_minutes: int = setting(15, "Before an external or VIP meeting.", ge=0, le=240)
    follow_up_minutes: int = setting(15, "After a long or deciding meeting.", ge=0, le=240)
