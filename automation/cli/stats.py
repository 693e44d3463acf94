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
    stats = draft_stats(options.home, options.now(options.zone_or_machines() if options.now_needs_zone else UTC))
    if options.as_json:
        print_json(stats)
    elif not options.quiet:
        print_markdown(load_templates(options.home).render("stats.md.j2", **stats))
