"""`review`: list and settle what waits for the owner's approval."""

from collections.abc import Callable
from contextlib import AbstractContextManager

import click
from click.core import ParameterSource

from automation.app.review import Review, open_review
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.review_edit import command as edit
from automation.domain.review import Item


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


@click.group("review", cls=PassingOptionsOn, invoke_without_command=True, commands={"edit": edit})
@common_options
def command(options: Options) -> None:
    """List the proposed blocks and the events from notes that wait for your approval."""
    if click.get_current_context().invoked_subcommand:
        return
    with _open(options) as review:
        pending = review.queue.pending(review.now)
    if options.as_json:
        print_json({"items": [review.cards.as_json(item) for item in pending]})
    elif pending or not options.quiet:
        print_markdown(review.cards.pending(pending))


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


def _settle(options: Options, ids: tuple[str, ...], settle: Callable[[Review, str], Item]) -> None:
    with _open(options) as review:
        items = [settle(review, item_id) for item_id in dict.fromkeys(ids)]
    if options.as_json:
        print_json({"items": [review.cards.as_json(item) for item in items]})
    elif not options.quiet:
        print_markdown(review.cards.settled(items))


def _open(options: Options) -> AbstractContextManager[Review]:
    return open_review(options.home, options.settings, options.now(options.zone_or_machines()))
