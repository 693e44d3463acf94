"""A calendar that is published at a secret address. The address is in no message, nor in any error's cause."""

import re
from concurrent.futures import Future
from datetime import datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import ZoneInfo

from requests import Session
from requests.adapters import BaseAdapter

from automation.background import in_background
from automation.domain.errors import BlockedError
from automation.domain.spans import Span
from automation.sources.google.endpoints import LOOPBACK_HOST
from automation.sources.ics.export import CalendarExport
from automation.sources.ics.text import UnreadableCalendarError

MAX_FEED_BYTES = 30_000_000
MAX_FEED_SECONDS = 15.0
COVERS = timedelta(days=180)  # Outlook publishes six months ahead

# Outlook answers 500 to clients that do not look like a browser.
_AGENT = "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0 meeting-drafts"


def is_feed(entry: str, folder: Path) -> bool:
    """Also an address that lacks its https://, which a message about a missing file would give away."""
    lacks_scheme = re.match(r"[\w-]+(\.[\w-]+)+(:\d+)?/", entry) and not (folder / entry.partition("/")[0]).exists()
    return bool(lacks_scheme or re.search(r"\w\w:/", entry))


class FeedCalendar(CalendarExport):
    """It is fetched once, when it is first read."""

    def __init__(self, entry: str, number: int, now: datetime) -> None:
        self._address = re.sub(r"(?i)^(?:webcals?://|(?=[\w.-]+(?::\d+)?/))", "https://", entry.strip("<> "))
        host = re.match(r"\w+://(?:[^/@]*@)?([\w.-]*)", self._address)
        name = f"feed {number} of busy_files" + (f" ({host[1]})" if host and host[1] else "")
        super().__init__(name, name, "If that lasts, copy its address again from where it is published.")
        self._today = now

    def _believed(self, zone: ZoneInfo) -> Span:
        return Span(self._today - timedelta(days=31), self._today + COVERS)

    def _content(self) -> bytes:
        try:
            return self._download.result(timeout=MAX_FEED_SECONDS)
        except UnreadableCalendarError as error:
            reason = str(error)
        except TimeoutError:
            reason = f"it did not arrive within {MAX_FEED_SECONDS:g} seconds"
        except (OSError, ValueError):  # their text holds the address
            reason = "the connection failed"
        raise BlockedError(f"Cannot read the calendar {self.name}: {reason}.", self._remedy)

    @cached_property
    def _download(self) -> Future[bytes]:
        return in_background(_fetch, self._address)


class _SafeSession(Session):
    def get_adapter(self, url: str, *_: Any) -> BaseAdapter:
        """Each redirect passes here too."""
        if not (urlsplit(url).scheme == "https" or (urlsplit(url).scheme == "http" and _is_loopback(url))):
            raise UnreadableCalendarError("only https and webcal addresses keep it secret, and this is neither")
        return super().get_adapter(url)


def _is_loopback(url: str) -> bool:
    return bool(re.fullmatch(rf"{LOOPBACK_HOST}(?::\d+)?", urlsplit(url).netloc))


def _fetch(address: str) -> bytes:
    with _SafeSession() as session:
        session.trust_env = not _is_loopback(address)  # a proxy would carry it off the machine
        session.max_redirects = 5
        headers = {"User-Agent": _AGENT, "Accept": "text/calendar, */*"}
        session.hooks["response"].append(lambda answer, **_: answer.close() if answer.is_redirect else None)  # unread
        answer = session.get(address, headers=headers, stream=True, timeout=MAX_FEED_SECONDS * 2)
        if answer.status_code != 200:
            raise UnreadableCalendarError(f"its server answered {answer.status_code}")
        content = bytearray()
        for chunk in answer.iter_content(2**16):
            content += chunk
            if len(content) > MAX_FEED_BYTES:
                raise UnreadableCalendarError(f"it is over the limit of {MAX_FEED_BYTES // 1_000_000} MB")
    if content.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"<"):
        raise UnreadableCalendarError("it answers with a web page, such as a sign-in page, and no calendar")
    return bytes(content)
