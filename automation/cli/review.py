"""`review`: list and settle what waits for the owner's approval."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path

import click
from click.core import ParameterSource

from automation.app.review import Review, open_review
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import calendar_option
from automation.domain.review import ReviewItem


class PassingOptionsOn(click.Group):
    """`review --home DIR confirm ID` means what `review confirm ID --home DIR` does."""

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, subcommand, rest = super().resolve_command(ctx, args)
        given = [
            option.opts[0] if option.is_flag else f"{option.opts[0]}={ctx.params[option.name]}"
            for option in self.params
            if isinstance(option, click.Option) and option.name
            if ctx.get_parameter_source(option.name) is ParameterSource.COMMANDLINE
        ]
        return name, subcommand, [*given, *rest]


@click.group("review", cls=PassingOptionsOn, invoke_without_command=True)
@common_options
def command(options: Options) -> None:
    """List the proposed blocks and the events from notes that wait for your approval."""
    if click.get_current_context().invoked_subcommand:
        return
    with _open(options) as review:
        pending = review.queue.pending(review.now)
    _show(options, review, pending, review.cards.pending(pending), is_needed=bool(pending))


@command.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@common_options
def confirm(options: Options, ids: tuple[str, ...]) -> None:
    """Approve an item. Its time stays out of offers, and you get the link that adds it to your calendar."""
    _settle(options, ids, Review.confirm)


@command.command()
@click.argument("ids", nargs=-1, required=True, metavar="ID...")
@common_options
def discard(options: Options, ids: tuple[str, ...]) -> None:
    """Drop an item. No rescan brings it back."""
    _settle(options, ids, Review.discard)


@command.command()
@click.argument("item_id", metavar="ID")
@click.argument("words", metavar="CHANGE", nargs=-1, required=True)
@calendar_option
@common_options
def edit(options: Options, item_id: str, words: tuple[str, ...], calendar: Path | None) -> None:
    """Change an item and confirm it: "6 pm today", "location is Zoom", "add Alex"."""
    # These bring in the time reader, which would double the time that `review` alone takes.
    from automation.app.review.editing import edit_item
    from automation.cli.clashes import clash_check

    with clash_check(options, calendar) as (now, check), open_review(options.home, options.settings, now) as review:
        item = edit_item(review, item_id, " ".join(words), options.settings.meetings.default_minutes, check)
    _show(options, review, [item], review.cards.card(item), is_needed=bool(item.clash or not item.span))


def _settle(options: Options, ids: tuple[str, ...], settle: Callable[[Review, str], ReviewItem]) -> None:
    with _open(options) as review:
        items = [settle(review, item_id) for item_id in dict.fromkeys(ids)]
    _show(options, review, items, review.cards.settled(items), is_needed=False)


def _open(options: Options) -> AbstractContextManager[Review]:
    return open_review(options.home, options.settings, options.now(options.zone_or_machines()))


def _show(options: Options, review: Review, items: list[ReviewItem], markdown: str, *, is_needed: bool) -> None:
    if options.as_json:
        print_json({"items": [review.cards.as_json(item) for item in items]})
    elif is_needed or not options.quiet:
        print_markdown(markdown)
