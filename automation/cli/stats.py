"""meeting-drafts stats"""

from datetime import UTC

import click

from automation.app.stats import draft_stats
from automation.cli.options import Options, common_options
from automation.cli.output import print_json, print_markdown
from automation.store.wording import load_templates


@click.command("stats")
@common_options
def command(options: Options) -> None:
    """Count how the drafts of the last 30 days fared. It reads only the ledger, which each run brings up to date."""
    is_wall_clock = options.now_option and not options.now_option.tzinfo
    stats = draft_stats(options.home, options.now(options.zone_or_machines() if is_wall_clock else UTC))
    if options.as_json:
        print_json(stats)
    elif not options.quiet:
        print_markdown(load_templates(options.home).render("stats.md.j2", **stats))
