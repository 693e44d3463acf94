"""A calendar in an .ics file."""

from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from automation.domain.calendar import PRIMARY
from automation.domain.errors import BlockedError, UsageError
from automation.domain.spans import Span
from automation.sources.ics.coverage import ALL_TIME, is_outdated, trusted_range
from automation.sources.ics.export import CalendarExport
from automation.sources.ics.text import CalendarLimitError

MAX_CALENDAR_BYTES = 100_000_000


class IcsCalendar(CalendarExport):
    """A further file, which `source` names, vouches only for its own days. So does a main one that is old by `now`."""

    def __init__(self, path: Path, source: str = PRIMARY, now: datetime | None = None) -> None:
        super().__init__(str(path), source, "Export it again as an .ics file.")
        self._path, self._now = path, now

    def _believed(self, zone: ZoneInfo) -> Span | None:
        if self._source == PRIMARY and not (self._now and is_outdated(self._text, self._now.date())):
            return ALL_TIME
        return trusted_range(self._text, zone)

    def _content(self) -> bytes:
        try:
            if not self._path.exists() or self._path.is_dir():
                raise UsageError(f"There is no calendar file at {self._path}.", "Name an .ics file.")
            if self._path.stat().st_size > MAX_CALENDAR_BYTES:
                raise CalendarLimitError(f"it is over the limit of {MAX_CALENDAR_BYTES // 1_000_000} MB")
            return self._path.read_bytes()
        except OSError as error:
            raise BlockedError(f"Cannot read {self._path}: {error.strerror}.", "Check its permissions.") from error
