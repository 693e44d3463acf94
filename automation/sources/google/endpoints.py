"""Where calls go: to Google, or all of them to a stand-in on this machine."""

import os
import re
from dataclasses import dataclass

from automation.domain.errors import UsageError

ROOT_VARIABLE = "MEETING_DRAFTS_GOOGLE_ROOT"
_OCTET = r"(?:25[0-5]|2[0-4]\d|1?\d?\d)"
LOOPBACK_HOST = rf"(?:127(?:\.{_OCTET}){{3}}|localhost|\[::1\])"
_LOOPBACK_ROOT = re.compile(rf"https?://{LOOPBACK_HOST}(?::\d{{1,5}})?/?", re.ASCII)


@dataclass(frozen=True)
class Endpoints:
    oauth: str = "https://oauth2.googleapis.com/"
    gmail: str = "https://gmail.googleapis.com/"
    calendar: str = "https://www.googleapis.com/"

    @property
    def token(self) -> str:
        return f"{self.oauth}token"

    @property
    def are_googles(self) -> bool:
        return self == Endpoints()


def endpoints_from_environment() -> Endpoints:
    root = os.environ.get(ROOT_VARIABLE, "").strip()
    if not root:
        return Endpoints()
    if not _LOOPBACK_ROOT.fullmatch(root):
        problem = f"{ROOT_VARIABLE} is {root!r}, and only a loopback address may stand in for Google."
        raise UsageError(problem, "Unset it, or use the form http://127.0.0.1:PORT/.")
    root = root.removesuffix("/") + "/"
    return Endpoints(root, root, root)
