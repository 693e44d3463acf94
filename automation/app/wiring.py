"""From the set-up to the sources and the policy that commands work with. Each source is imported only when used."""

import sys
from datetime import UTC
from pathlib import Path

from automation.app.setup import Setup
from automation.disk import decode, read_text
from automation.domain.calendar import Calendar, CalendarProfile
from automation.domain.errors import BlockedError
from automation.domain.policy import Policy
from automation.sources.google.account import Account, connect
from automation.sources.model import ModelClient
from automation.store.model_answers import AnswerCache
from automation.store.owner_policy import policy_from

CALENDAR_SUFFIXES = (".ics", ".ical", ".ifb", ".icalendar")


def google_account(setup: Setup) -> Account:
    return connect(setup.home, further_calendars=bool(setup.settings.busy_calendars))


def open_calendar(setup: Setup, path: Path | None) -> Calendar:
    """Google's where no path is given; else an .ics file, or a typed agenda ("-" is standard input)."""
    if path is None:
        return google_account(setup).calendar
    if path.suffix.lower() in CALENDAR_SUFFIXES:
        from automation.sources.files.ics import IcsCalendar

        return IcsCalendar(path, now=setup.now(UTC))
    from automation.sources.files.agenda import AgendaCalendar

    name = "standard input" if str(path) == "-" else str(path)
    text = decode(sys.stdin.buffer.read(), name) if str(path) == "-" else read_text(path)
    return AgendaCalendar(text, name, setup.now(setup.zone_or_machines()))


def open_model(setup: Setup) -> ModelClient | None:
    return ModelClient(setup.settings.model, AnswerCache(setup.home)) if setup.settings.model else None


def owner_policy(setup: Setup, profile: CalendarProfile) -> Policy:
    """The machine's zone is never taken: a server's is UTC, and every time in a reply would be wrong."""
    if not (zone := setup.zone or profile.zone):
        remedy = 'Set timezone = "America/Chicago" or the like in config.toml, or pass --timezone.'
        raise BlockedError("Your time zone is unknown: the calendar does not state it.", remedy)
    return policy_from(setup.settings, zone, profile.working_hours)
