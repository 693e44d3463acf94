"""What `extract` and `review edit` share: a look at the calendar, where one is at hand."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from pathlib import Path

from automation.app.review.clashes import with_clashes
from automation.cli.options import Options
from automation.cli.output import say
from automation.cli.own_time import busy_reader
from automation.domain.errors import BlockedError
from automation.domain.review import ReviewItem
from automation.writing.plain import one_line


@contextmanager
def clash_check(
    options: Options, calendar: Path | None, *, wanted: bool = True
) -> Iterator[tuple[datetime, Callable[[list[ReviewItem]], list[ReviewItem]]]]:
    """The present, on the calendar's clock if there is one, and a function that gives items their clashes."""

    def check(items: list[ReviewItem]) -> list[ReviewItem]:
        with _unless_google_fails(calendar):
            if reader:
                return with_clashes(items, reader)
        return items

    reader = None
    with ExitStack() as stack:
        if wanted and (calendar or options.home.token.exists()):
            with _unless_google_fails(calendar):
                reader = stack.enter_context(busy_reader(options, calendar, None))
        yield reader.now if reader else options.now(options.zone_or_machines()), check


@contextmanager
def _unless_google_fails(calendar: Path | None) -> Iterator[None]:
    """A file that the owner named must work. Google's being out of reach is no reason to lose a note."""
    try:
        yield
    except BlockedError as error:
        if calendar:
            raise
        say(one_line(f"Clashes were not checked. {error}"))
