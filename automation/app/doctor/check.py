"""One line of what `doctor` finds."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from automation.domain.errors import ProductError


@dataclass(frozen=True)
class Check:
    name: str
    state: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str = ""
    exit_code: int = 0

    @classmethod
    def failed(cls, name: str, error: ProductError) -> "Check":
        return cls(name, "failed", error.problem, error.remedy, error.exit_code)


def checked(name: str, probe: Callable[[], str]) -> Check:
    """`probe` describes what it found, or raises."""
    try:
        return Check(name, "ok", probe())
    except ProductError as error:
        return Check.failed(name, error)
