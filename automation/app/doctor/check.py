"""One line of what `doctor` finds."""

from collections.abc import Callable
from typing import Literal, NamedTuple, ParamSpec

from automation.domain.errors import ProductError

Arguments = ParamSpec("Arguments")


class Caution(ProductError):
    """A fault with which a run still works."""

    exit_code = 0


class Check(NamedTuple):
    name: str
    state: Literal["ok", "warning", "failed"]
    detail: str
    remedy: str = ""
    exit_code: int = 0


def checked(name: str, probe: Callable[Arguments, str], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Check:
    """A probe says what it found, or raises what is wrong."""
    try:
        return Check(name, "ok", probe(*args, **kwargs))
    except ProductError as error:
        return faulty(name, error)


def faulty(name: str, error: ProductError) -> Check:
    return Check(name, "failed" if error.exit_code else "warning", error.problem, error.remedy, error.exit_code)
