"""All that takes the owner's time: the calendar, further ones, confirmed events and holds."""

import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from automation.app.further_calendars import FurtherCalendar, further_calendars
from automation.background import in_background
from automation.domain.calendar import AccountCalendar, Busy, BusyTime, Calendar
from automation.domain.mail import Person
from automation.domain.policy import Policy
from automation.domain.spans import Span, merge
from automation.planning.away import days_away
from automation.planning.memory.holds import holds
from automation.store.home import Home
from automation.store.review_queue import ReviewQueue
from automation.store.settings import Settings
from automation.store.threads import records_of_all_accounts


@dataclass(frozen=True)
class BusyReader:
    calendar: Calendar
    home: Home
    settings: Settings
    ledger: sqlite3.Connection
    policy: Policy
    now: datetime
    addresses: Sequence[str] = ()  # the owner's, beside those in the settings
    names: Sequence[str] = ()  # likewise

    def read(self, spans: Sequence[Span], people: Sequence[Person] = ()) -> BusyTime:
        """Without holds, and all side by side. Of `people`, colleagues are checked if the settings say so."""
        wanted, addresses = merge(spans), [*self.addresses, *self.settings.addresses]
        readings = [in_background(one.read, wanted, self.policy.zone, addresses) for one in self._further]
        colleagues = _colleagues(people, addresses) if self.settings.check_colleagues else []
        account = self.calendar if isinstance(self.calendar, AccountCalendar) else None
        checking = in_background(account.colleagues, colleagues, wanted) if account and colleagues else None
        busy = self.calendar.busy(wanted, self.policy.zone, addresses)
        for reading in readings:
            busy = busy.joined(reading.result())
        busy = replace(busy, colleagues=tuple(checking.result() if checking else ()))
        busy = replace(busy, remarks=tuple(self._remarks(colleagues, busy)))
        busy = busy.plus(days_away(busy, [*addresses, *self.names, self.settings.name], self.policy))
        return busy.plus(ReviewQueue(self.ledger).confirmed_busy(self.now))

    def held(self) -> list[Busy]:
        """What drafts and sent replies have agreed or offered, as of the last `run`."""
        return holds(records_of_all_accounts(self.ledger), self.policy, self.now)

    @cached_property
    def _further(self) -> list[FurtherCalendar]:
        return further_calendars(self.settings, self.home, self.calendar, self.now)

    def _remarks(self, colleagues: Sequence[Person], busy: BusyTime) -> Iterator[str]:
        is_google = isinstance(self.calendar, AccountCalendar)
        if self.settings.busy_calendars and not is_google:
            yield f"--calendar replaces Google Calendar, so {', '.join(self.settings.busy_calendars)} was not checked."
        checked = [one.person for one in busy.colleagues]
        if unaddressed := [person.name for person in colleagues if not person.address]:
            yield f"{', '.join(unaddressed)} could not be checked. To check a colleague, give their address."
        if missed := [person for person in colleagues if person.address and person not in checked]:
            names = ", ".join(f"{one.name} ({one.address})" if one.name else one.address for one in missed)
            why = "Google shows you no free/busy for them" if is_google else "--calendar replaces Google Calendar"
            yield f"{names} could not be checked: {why}. Ask whether the time suits them."
            if is_google and not checked:
                yield "If no colleague can ever be checked, run `meeting-drafts login` again to allow it."


def _colleagues(people: Sequence[Person], own_addresses: Sequence[str]) -> list[Person]:
    """Nobody outside the owner's own domains is ever looked up. Someone named without an address may be inside."""
    domains = {own.domain for own in map(Person, own_addresses) if not own.uses_public_mail}
    others = {person.address or person.name: person for person in people if person.address not in own_addresses}
    return [person for person in others.values() if person.domain in domains or not person.address]
