"""The checks of the Google account and of further calendars, which `doctor` and `login` share."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.app.doctor.check import Check, checked, faulty
from automation.app.further_calendars import FurtherCalendar, further_calendars
from automation.app.setup import Setup
from automation.app.wiring import google_account, owner_policy
from automation.domain.calendar import AccountCalendar, Calendar
from automation.domain.errors import LoginError, ProductError
from automation.domain.mailbox import Mailbox
from automation.domain.spans import Span
from automation.sources.google import scopes
from automation.sources.google.endpoints import ROOT_VARIABLE, endpoints_from_environment
from automation.sources.google.saved_login import TICK_EVERY_BOX, load_login
from automation.store.home import Home
from automation.store.settings import Settings


def check_sources(setup: Setup, now: datetime) -> Iterator[Check]:
    """Makes the reads that a run makes, and writes nothing."""
    home, settings, calendar = setup.home, setup.settings, None
    try:
        account = google_account(setup)
        mail = _check_mail(account.mailbox, now)
    except ProductError as error:
        yield faulty("login", error)
    else:
        granted = load_login(home.token).granted
        yield checked("login", _describe_login, home)
        yield from _check_scopes(granted, permissions_for(settings))
        yield mail
        yield (main := checked("calendar", _probe_calendar, account.calendar, now))
        if setup.zone or main.state == "ok":
            yield checked("zone", _probe_zone, setup, account.calendar)
        if main.state == "ok":
            calendar = account.calendar
            yield _list_calendars(calendar, granted, settings)
    for further in further_calendars(settings, home, calendar, now):
        yield checked(further.setting, _probe_further, further, setup.zone or ZoneInfo("UTC"), now)


def permissions_for(settings: Settings) -> list[scopes.Permission]:
    further = bool(settings.busy_calendars)
    return scopes.permissions_needed(further_calendars=further, colleagues=settings.check_colleagues)


def _describe_login(home: Home) -> str:
    endpoints = endpoints_from_environment()
    detour = "" if endpoints.are_googles else f" {ROOT_VARIABLE} sends all calls to {endpoints.gmail}"
    return f"Saved in {home.token}.{detour}"


def _check_scopes(granted: Sequence[str], needed: Sequence[scopes.Permission]) -> Iterator[Check]:
    missing = [permission for permission in needed if not permission.is_in(granted)]
    for permission in missing:
        detail = f"No permission to {permission.purpose} ({permission.scope}), so {permission.without_it}."
        yield Check("scopes", "warning", detail, TICK_EVERY_BOX)
    if scopes.allow_sending(granted):
        detail = "Google would let this login send mail. Only the program's own allow-list stands in the way."
        yield Check("scopes", "warning", detail, "Log in without --compose-scope, if your Cloud project allows it.")
    elif not missing:
        yield Check("scopes", "ok", "All granted. None allows sending mail.")


def _check_mail(mailbox: Mailbox, now: datetime) -> Check:
    """Raises LoginError, which would fail every other check of Google too."""
    try:
        inbox = mailbox.survey(now - timedelta(days=1))
    except LoginError:
        raise
    except ProductError as error:
        return faulty("gmail", error)
    for failure in inbox.failures:
        return Check("gmail", "failed", f"{failure.item} cannot be read: {failure.reason}.", "Run again later.", 1)
    return Check("gmail", "ok", f"Reads the mail of {', '.join(one.person.address for one in inbox.owner.identities)}.")


def _probe_calendar(calendar: Calendar, now: datetime) -> str:
    profile = calendar.profile()
    busy = calendar.busy([Span.lasting(now, timedelta(days=1))], profile.zone or ZoneInfo("UTC"), ())
    hours = "gives" if profile.working_hours else "gives no"
    return f"Reads {'events' if busy.has_events else 'free/busy alone'}. Google {hours} working hours."


def _probe_zone(setup: Setup, calendar: Calendar) -> str:
    if setup.zone:
        return f"{setup.zone}, as you set it."
    return f"{owner_policy(setup, calendar.profile()).zone}, from your calendar."


def _list_calendars(calendar: AccountCalendar, granted: Sequence[str], settings: Settings) -> Check:
    counted = "Of your Google calendars, only the primary one and those in busy_calendars count."
    if not scopes.LIST_CALENDARS.is_in(granted):
        return Check("calendars", "ok", f"{counted} To see their names, run `meeting-drafts login --list-calendars`.")
    try:
        names = [f'"{name}"' for name, _ in calendar.others()]
    except ProductError as error:
        return Check("calendars", "warning" if settings.busy_calendars else "ok", error.problem, error.remedy)
    return Check("calendars", "ok", f"{counted} The further ones are: {', '.join(names) or 'none'}.")


def _probe_further(further: FurtherCalendar, zone: ZoneInfo, now: datetime) -> str:
    if gaps := further.busy([Span.lasting(now, timedelta(days=7))], zone, ()).gaps:
        raise ProductError(" ".join(gaps))
    return f"Reads {further.name} for the coming week."
