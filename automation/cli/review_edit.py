"""`review edit`: change an item in your own words."""

from datetime import timedelta
from pathlib import Path

import click

from automation.app.review import open_review
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.cli.own_time import calendar_option


@click.command("edit")
@click.argument("item_id", metavar="ID")
@click.argument("words", metavar="CHANGE", nargs=-1, required=True)
@calendar_option
@common_options
def command(options: Options, item_id: str, words: tuple[str, ...], calendar: Path | None) -> None:
    """Change an item and confirm it: "6 pm today", "location is Zoom", "add Alex"."""
    # These bring in the time reader, which `review` alone does not need.
    from automation.app.review.editing import edit_item
    from automation.cli.clashes import clash_check

    length = timedelta(minutes=options.settings.meetings.default_minutes)
    with clash_check(options, calendar) as check, open_review(options.home, options.settings, check.now) as review:
        item = edit_item(review, item_id, " ".join(words), length, check)
    if options.as_json:
        print_json({"items": [review.cards.as_json(item)]})
    elif not (options.quiet and item.span and not item.clash):
        print_markdown(review.cards.card(item))
