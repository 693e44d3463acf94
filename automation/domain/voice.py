"""How someone writes, and how the owner's replies are to sound."""

from dataclasses import dataclass

_FORMAL_SIGN_OFFS = ("sincerely", "yours", "very truly", "respectfully")


@dataclass(frozen=True)
class Manner:
    """What a message shows of how its writer writes. None where it does not show."""

    greeting: str | None = None  # empty where it opens with the bare name
    sign_off: str | None = None
    signed: str | None = None  # the name below it
    clock_24h: bool | None = None
    day_first: bool | None = None

    @property
    def is_formal(self) -> bool:
        ends_formally = (self.sign_off or "").lower().startswith(_FORMAL_SIGN_OFFS)
        return self.greeting == "Dear" or (not self.greeting and ends_formally)

    @property
    def is_casual(self) -> bool:
        return self.greeting is not None and not self.is_formal


@dataclass(frozen=True)
class Voice:
    greeting: str = "Hi"
    greeting_is_set: bool = False  # in the settings; a learned one gives way to a sender who is less formal
    sign_off: str = ""
    name: str = ""  # that the owner signs with, where neither Gmail nor the settings give one
    clock_24h: bool = False
    dotted_clock: bool = False  # "2.30pm" for "2:30 PM"
    day_first: bool = False
    meeting_link: str = ""
    booking_page: str = ""
    ask_for_purpose: bool = False
