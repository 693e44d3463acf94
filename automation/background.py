"""Waiting for several answers at once, or working while one is on its way."""

from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def in_background(
    work: Callable[Arguments, Result], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> Future[Result]:
    """On a daemon thread: unlike an executor's, it holds up neither Ctrl-C nor the exit of a blocked run."""
    future: Future[Result] = Future()

    def settle() -> None:
        try:
            future.set_result(work(*args, **kwargs))
        except BaseException as error:
            future.set_exception(error)

    Thread(target=settle, daemon=True).start()
    return future
