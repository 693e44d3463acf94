"""What went wrong with a call, whether to try again, and what the owner can do."""

import json
import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from google.auth.exceptions import RefreshError, TransportError
from googleapiclient.errors import BatchError, HttpError
from requests import RequestException, Timeout

from automation.domain.errors import BlockedError, LoginError, PassingError
from automation.sources.google.saved_login import CLIENT_FAULTS, NEW_CLIENT, RENEW_LOGIN, TICK_EVERY_BOX
from automation.writing.plain import clipped

RETRY_DEADLINE_SECONDS = 60.0
FIRST_PAUSE_SECONDS = 0.5
MAX_ATTEMPTS = 5

NO_ANSWER = 0  # in place of a status
_NO_CONNECTION = (RequestException, TransportError, TimeoutError)
_BROKEN_BATCH = (BatchError, LookupError, ValueError, TypeError)
CALL_ERRORS = (HttpError, RefreshError, *_NO_CONNECTION, *_BROKEN_BATCH)
_RATE_LIMITS = frozenset({"rateLimitExceeded", "userRateLimitExceeded", "RATE_LIMIT_EXCEEDED"})
_MISSING_SCOPE = frozenset({"insufficientPermissions", "ACCESS_TOKEN_SCOPE_INSUFFICIENT"})
_API_OFF = frozenset({"accessNotConfigured", "SERVICE_DISABLED"})
_NO_SERVICE = frozenset({"failedPrecondition", "notACalendarUser", "domainPolicy"})


class Fault(Exception):
    """One failed call. Its text is fit for the report: no address, no token."""

    def __init__(self, status: int, detail: str, reasons: Sequence[str] = (), retry_after: float = 0) -> None:
        super().__init__(clipped(detail, 160).rstrip("."))
        self.status = status
        self.reasons = frozenset(reasons)
        self.retry_after = retry_after

    @classmethod
    def from_answer(cls, status: int, content: bytes, retry_after: str = "") -> "Fault":
        try:
            error = json.loads(content)["error"]
            entries = (*error.get("errors", ()), *error.get("details", ()))
            reasons = [str(entry["reason"]) for entry in entries if "reason" in entry]
            message = str(error.get("message", ""))
        except (ValueError, LookupError, TypeError, AttributeError):
            reasons, message = [], ""
        detail = " ".join(["Google answered", str(status), *reasons[:1]]) + (f": {message}" if message else "")
        return cls(status, detail, reasons, int(retry_after) if retry_after.isdecimal() else 0)

    @classmethod
    def inside_a_200(cls, answer: dict[str, Any]) -> "Fault":
        code = answer["error"].get("code") if isinstance(answer["error"], dict) else None
        return cls.from_answer(code if isinstance(code, int) else 500, json.dumps(answer).encode())

    @property
    def is_rate_limit(self) -> bool:
        return self.status == 429 or bool(self.reasons & _RATE_LIMITS)

    @property
    def is_passing(self) -> bool:
        return self.status in (NO_ANSWER, 408) or self.status >= 500 or self.is_rate_limit

    @property
    def is_refusal(self) -> bool:
        """The call surely had no effect, and never will. A 401 can hide the parts of a batch that came before it."""
        return self.status in (400, 403, 404, 413) and not self.is_rate_limit

    @property
    def may_still_land(self) -> bool:
        """Google may be at work on the call even now, so looking for its result proves nothing."""
        return self.status in (NO_ANSWER, 504)

    @property
    def lacks_scope(self) -> bool:
        return bool(self.reasons & _MISSING_SCOPE)

    @property
    def is_account_wide(self) -> bool:
        return self.status == 401 or self.lacks_scope or bool(self.reasons & _API_OFF)

    def remedy(self, service: str) -> str:
        if self.status == 401:
            return NEW_CLIENT if self.reasons & CLIENT_FAULTS else RENEW_LOGIN
        if self.lacks_scope:
            return TICK_EVERY_BOX
        if self.reasons & _API_OFF:
            return f"Enable the {service} API in your Cloud project: https://console.cloud.google.com/apis/library"
        if self.reasons & _NO_SERVICE:
            return f"Run `meeting-drafts login` with an account that may use {service}."
        if self.is_rate_limit:
            return "Wait a minute, then run again."
        if self.status == NO_ANSWER:
            return "Check the network, then run again."
        return "Run again later. If it lasts, run `meeting-drafts doctor`."

    def draft_remedy(self) -> str:
        """A draft is tried only if the scope for it was granted, so logging in again would change nothing."""
        refused = self.status == 403 and not self.is_rate_limit and not self.reasons & (_API_OFF | _NO_SERVICE)
        remedy = "Run `meeting-drafts login --compose-scope`. If that is refused too, ask your Workspace administrator."
        return remedy if refused else self.remedy("Gmail")


def fault_of(error: Exception) -> Fault:
    """From one of CALL_ERRORS."""
    if isinstance(error, HttpError) and not isinstance(error, BatchError):
        return Fault.from_answer(error.resp.status, error.content, error.resp.get("retry-after", ""))
    if isinstance(error, RefreshError):
        return _fault_of_refresh(error)
    if isinstance(error, Timeout | TimeoutError) or isinstance(error.__cause__, Timeout):
        return Fault(NO_ANSWER, "Google did not answer in time")
    is_cut_off = isinstance(error, _NO_CONNECTION)
    return Fault(NO_ANSWER, "the connection failed" if is_cut_off else "Google's answer was incomplete")


def _fault_of_refresh(error: RefreshError) -> Fault:
    """Sign-in refuses a login with a code such as invalid_grant. Any other answer is a fault of its own."""
    answer = error.args[-1]
    code = answer.get("error") if isinstance(answer, dict) else "no reason given"
    if error.retryable or not isinstance(code, str):
        return Fault(503, "Google's sign-in service is failing")
    if code in CLIENT_FAULTS:
        return Fault(401, f"Google no longer accepts the OAuth client ({code})", [code])
    return Fault(401, f"the login has expired or was revoked ({code})", [code])


@contextmanager
def blocking(service: str, what: str = "") -> Iterator[None]:
    """A Fault inside blocks the command, with its remedy. It can decorate a method too."""
    try:
        yield
    except Fault as fault:
        kind = LoginError if fault.status == 401 else PassingError if fault.is_passing else BlockedError
        raise kind(f"{what or service} cannot be read: {fault}.", fault.remedy(service)) from fault


class Backoff:
    """Doubling pauses with jitter, under one deadline for the run. Past it, each call gets a single try."""

    def __init__(self) -> None:
        self._deadline = time.monotonic() + RETRY_DEADLINE_SECONDS

    def pause_after(self, attempt: int, faults: Sequence[Fault]) -> bool:
        """Wait before the next attempt, or return False where none should follow. Attempts count from 1."""
        if not faults or attempt >= MAX_ATTEMPTS:
            return False
        jittered = FIRST_PAUSE_SECONDS * 2 ** (attempt - 1) * random.uniform(0.5, 1)
        pause = max(jittered, *(fault.retry_after for fault in faults))
        if time.monotonic() + pause > self._deadline:
            return False
        time.sleep(pause)
        return True
