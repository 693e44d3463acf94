"""What the product asks Google for, and what a granted scope allows."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass

PREFIX = "https://www.googleapis.com/auth/"
ALL_MAIL = "https://mail.google.com/"


@dataclass(frozen=True)
class Permission:
    purpose: str
    without_it: str
    scope: str  # the narrowest, which `login` asks for
    wider: tuple[str, ...]  # others that serve, as in a token made by another tool

    def is_in(self, granted: Collection[str]) -> bool:
        return any(scope.removeprefix(PREFIX) in (self.scope, *self.wider) for scope in granted)


_SENDING = ("gmail.compose", "gmail.modify", ALL_MAIL)
_WHOLE_CALENDAR = ("calendar.readonly", "calendar")

READ_MAIL = Permission("read mail", "every run is blocked", "gmail.readonly", ("gmail.modify", ALL_MAIL))
CREATE_DRAFTS = Permission(
    "create drafts", "replies stand in the report only", "gmail.drafts.create", ("gmail.drafts", *_SENDING)
)
READ_FREE_BUSY = Permission(
    "see when you are busy",
    "events must serve instead",
    "calendar.freebusy",
    ("calendar.events.freebusy", *_WHOLE_CALENDAR),
)
READ_PROFILE = Permission(
    "read your calendar's zone and hours",
    "Google's working hours are not used",
    "calendar.calendars.readonly",
    ("calendar.calendars", *_WHOLE_CALENDAR),
)
READ_EVENTS = Permission(
    "read your events",
    "a meeting cannot be told from a conflict, and `protect` sees no events",
    "calendar.events.owned.readonly",
    ("calendar.events.owned", "calendar.events.readonly", "calendar.events", *_WHOLE_CALENDAR),
)
LIST_CALENDARS = Permission(
    "list your calendars",
    "the names in busy_calendars cannot be found",
    "calendar.calendarlist.readonly",
    ("calendar.calendarlist", *_WHOLE_CALENDAR),
)
READ_OTHERS_FREE_BUSY = Permission(
    "see when shared calendars and colleagues are busy",
    "only calendars that you own can be read",
    "calendar.events.freebusy",
    _WHOLE_CALENDAR,
)


def permissions_needed(*, further_calendars: bool = False, colleagues: bool = False) -> list[Permission]:
    needed = [READ_MAIL, CREATE_DRAFTS, READ_FREE_BUSY, READ_PROFILE, READ_EVENTS]
    if further_calendars:
        needed.append(LIST_CALENDARS)
    return [*needed, READ_OTHERS_FREE_BUSY] if further_calendars or colleagues else needed


def scopes_to_request(*, compose: bool, needed: Iterable[Permission] | None = None) -> list[str]:
    needed = needed or permissions_needed()
    return [PREFIX + ("gmail.compose" if compose and each is CREATE_DRAFTS else each.scope) for each in needed]


def allow_sending(granted: Collection[str]) -> bool:
    return any(scope.removeprefix(PREFIX) in (*_SENDING, "gmail.drafts", "gmail.send") for scope in granted)


def suffice(granted: Collection[str]) -> bool:
    """Whether a run can do its job at all."""
    return READ_MAIL.is_in(granted) and (READ_FREE_BUSY.is_in(granted) or READ_EVENTS.is_in(granted))
