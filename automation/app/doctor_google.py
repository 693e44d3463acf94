"""The checks of the Google account, which `doctor` and `login` share."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from automation.domain.calendar import Calendar
from automation.domain.errors import BlockedError, ProductError
from automation.domain.mail import Mailbox
from automation.domain.spans import Span
from automation.sources.google import scopes
from automation.sources.google.account import connect
from automation.sources.google.endpoints import ROOT_VARIABLE, endpoints_from_environment
from automation.sources.google.saved_login import RENEW_LOGIN, TICK_EVERY_BOX, load_login
from automation.store.home import Home


@dataclass(frozen=True)
class Check:
    name: str
    state: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str = ""
    exit_code: int = 0

    @classmethod
    def failed(cls, name: str, error: ProductError) -> "Check":
        return cls(name, "failed", error.problem, error.remedy, error.exit_code)


def checked(name: str, probe: Callable[[], str]) -> Check:
    """`probe` describes what it found, or raises."""
    try:
        return Check(name, "ok", probe())
    except ProductError as error:
        return Check.failed(name, error)


def check_google(home: Home, own_zone: ZoneInfo | None, now: datetime) -> Iterator[Check]:
    """Makes the reads that a run makes, and writes nothing."""
    try:
        mailbox, calendar = connect(home)
    except ProductError as error:
        yield Check.failed("login", error)
        return
    mail = checked("gmail", lambda: _probe_mail(mailbox, now))
    if mail.remedy == RENEW_LOGIN:
        yield replace(mail, name="login")
        return
    endpoints = endpoints_from_environment()
    if endpoints.are_googles:
        yield Check("login", "ok", f"Saved in {home.token}.")
    else:
        yield Check("login", "ok", f"Saved in {home.token}. {ROOT_VARIABLE} sends all calls to {endpoints.gmail}")
    yield from _check_scopes(load_login(home.token).granted)
    yield mail
    yield (agenda := checked("calendar", lambda: _probe_calendar(calendar, now)))
    if own_zone or agenda.state == "ok":
        yield checked("zone", lambda: _probe_zone(calendar, own_zone))


def _check_scopes(granted: Sequence[str]) -> Iterator[Check]:
    missing = [permission for permission in scopes.permissions_needed() if not permission.is_in(granted)]
    for permission in missing:
        detail = f"No permission to {permission.purpose} ({permission.scope}), so {permission.without_it}."
        yield Check("scopes", "warning", detail, TICK_EVERY_BOX)
    if scopes.allow_sending(granted):
        detail = "Google would let this login send mail. Only the program's own allow-list stands in the way."
        yield Check("scopes", "warning", detail, "Log in without --compose-scope, if your Cloud project allows it.")
    elif not missing:
        yield Check("scopes", "ok", "All granted. None allows sending mail.")


def _probe_mail(mailbox: Mailbox, now: datetime) -> str:
    inbox = mailbox.survey(now - timedelta(days=1))
    if inbox.failures:
        failure = inbox.failures[0]
        raise BlockedError(f"{failure.item} cannot be read: {failure.reason}.", "Run again later.")
    return f"Reads the mail of {', '.join(identity.person.address for identity in inbox.owner.identities)}."


def _probe_calendar(calendar: Calendar, now: datetime) -> str:
    profile = calendar.profile()
    busy = calendar.busy([Span.lasting(now, timedelta(days=1))], profile.zone or ZoneInfo("UTC"), ())
    hours = "gives" if profile.working_hours else "gives no"
    return f"Reads {'events' if busy.has_events else 'free/busy alone'}. Google {hours} working hours."


def _probe_zone(calendar: Calendar, own_zone: ZoneInfo | None) -> str:
    if own_zone:
        return f"{own_zone}, as you set it."
    if zone := calendar.profile().zone:
        return f"{zone}, from your calendar."
    raise BlockedError(
        "Your calendar's zone is unknown.", 'Set timezone = "America/Chicago" or the like in config.toml.'
    )
