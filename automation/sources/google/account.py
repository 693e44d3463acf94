"""The saved login as a mailbox and a calendar. It never opens a browser, and never uses default credentials."""

from typing import NamedTuple

from automation.domain.calendar import AccountCalendar
from automation.domain.mailbox import Mailbox
from automation.sources.google.endpoints import endpoints_from_environment
from automation.sources.google.saved_login import load_login
from automation.store.home import Home


class Account(NamedTuple):
    mailbox: Mailbox
    calendar: AccountCalendar


def connect(home: Home, *, further_calendars: bool = False) -> Account:
    """Return without waiting for Google: the token and the calendar's profile are fetched in the background."""
    endpoints = endpoints_from_environment()
    login = load_login(home.token)

    # Google's libraries are slow to import, so the token is asked for halfway through.
    from automation.sources.google.transport import Transport

    transport = Transport(login, endpoints)
    transport.credentials.start_refresh()  # should it fail, the first call meets the fault too, and reports it

    from automation.sources.google.calendar import GoogleCalendar
    from automation.sources.google.gmail import GoogleMailbox

    calendar = GoogleCalendar(transport, login.granted, with_others=further_calendars)
    return Account(GoogleMailbox(transport, login.granted), calendar)
