"""How someone writes, and how the owner's replies are to sound."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Manner:
    """What a message shows of how its writer writes. None where it does not show."""

    greeting: str | None = None  # empty where it opens with the bare name
    sign_off: str | None = None
    signed: str | None = None  # the name below it
    clock_24h: bool | None = None
    day_first: bool | None = None

    @property
    def is_casual(self) -> bool:
        return self.greeting not in (None, "", "Dear")
