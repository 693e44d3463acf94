"""From options to the sources and the policy that commands work with. Each source is imported only when used."""

import sys
from datetime import UTC
from pathlib import Path

from automation.cli.options import Options
from automation.disk import decode, read_text
from automation.domain.calendar import Calendar, CalendarProfile
from automation.domain.errors import BlockedError
from automation.domain.policy import Policy
from automation.sources.google.account import Account, connect
from automation.store.owner_policy import policy_from

CALENDAR_SUFFIXES = (".ics", ".ical", ".ifb", ".icalendar")


def google_account(options: Options) -> Account:
    return connect(options.home, further_calendars=bool(options.settings.busy_calendars))


def open_calendar(options: Options, path: Path | None) -> Calendar:
    """Google's where no path is given; else an .ics file, or a typed agenda ("-" is standard input)."""
    if path is None:
        return google_account(options).calendar
    if path.suffix.lower() in CALENDAR_SUFFIXES:
        from automation.sources.files.ics import IcsCalendar

        return IcsCalendar(path, now=options.now(UTC))
    from automation.sources.files.agenda import AgendaCalendar

    name = "standard input" if str(path) == "-" else str(path)
    text = decode(sys.stdin.buffer.read(), name) if str(path) == "-" else read_text(path)
    return AgendaCalendar(text, name, options.now(options.zone_or_machines()))


def owner_policy(options: Options, profile: CalendarProfile) -> Policy:
    """The machine's zone is never taken: a server's is UTC, and every time in a reply would be wrong."""
    if not (zone := options.zone or profile.zone):
        remedy = 'Set timezone = "America/Chicago" or the like in config.toml, or pass --timezone.'
        raise BlockedError("Your time zone is unknown: the calendar does not state it.", remedy)
    return policy_from(options.settings, zone, profile.working_hours)
