"""`review edit`: change an item in your own words."""

from datetime import timedelta

import click

from automation.app.review import open_review
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown


@click.command("edit")
@click.argument("item_id", metavar="ID")
@click.argument("words", metavar="CHANGE", nargs=-1, required=True)
@common_options
def command(options: Options, item_id: str, words: tuple[str, ...]) -> None:
    """Change an item and confirm it: "6 pm today", "location is Zoom", "add Alex"."""
    from automation.app.review_edit import edit_item  # brings in the time reader, which `review` alone does not need

    length = timedelta(minutes=options.settings.meetings.default_minutes)
    with open_review(options.home, options.settings, options.now(options.zone_or_machines())) as review:
        item = edit_item(review, item_id, " ".join(words), length)
    if options.as_json:
        print_json({"items": [review.as_json(item)]})
    elif not (options.quiet and item.span):
        print_markdown(review.card(item))
