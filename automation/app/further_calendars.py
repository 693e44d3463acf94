"""The calendars that the settings name beside the main one: Google's, files and feeds."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from automation.domain.calendar import AccountCalendar, BusyTime, Calendar
from automation.domain.errors import ProductError
from automation.domain.spans import Span
from automation.store.home import Home
from automation.store.settings import Settings


@dataclass(frozen=True)
class FurtherCalendar:
    name: str  # fit for a report: never a feed's address
    setting: str
    busy: Callable[[Sequence[Span], ZoneInfo, Sequence[str]], BusyTime]

    def read(self, spans: Sequence[Span], zone: ZoneInfo, owner_addresses: Sequence[str]) -> BusyTime:
        """One that cannot be read knows no time, and says why."""
        try:
            return replace(self.busy(spans, zone, owner_addresses), further_calendars=(self.name,))
        except ProductError as error:
            return BusyTime(gaps=(f"{error} No time counts as free until then, or until it leaves {self.setting}.",))


def further_calendars(settings: Settings, home: Home, main: Calendar | None, now: datetime) -> list[FurtherCalendar]:
    """Google's are left out where the main calendar is not Google's."""
    files = [_file_or_feed(entry, number, home, now) for number, entry in enumerate(settings.busy_files, start=1)]
    if not isinstance(main, AccountCalendar):
        return files
    return [FurtherCalendar(one, "busy_calendars", partial(main.named, one)) for one in settings.busy_calendars] + files


def _file_or_feed(entry: str, number: int, home: Home, now: datetime) -> FurtherCalendar:
    # Slow to import, and most owners name no file.
    from automation.sources.feed import FeedCalendar, is_feed
    from automation.sources.files.ics import IcsCalendar

    if is_feed(entry, home.root):
        feed = FeedCalendar(entry, number, now)
        return FurtherCalendar(feed.name, "busy_files", feed.busy)
    path = home.root / Path(entry).expanduser()
    return FurtherCalendar(path.name, "busy_files", IcsCalendar(path, source=f"file {path.name}").busy)
