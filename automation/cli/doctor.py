from datetime import UTC

import click

from automation.app.doctor.examine import check_everything
from automation.cli.checks import exit_with_checks
from automation.cli.options import Options, common_options


@click.command("doctor")
@common_options
def command(options: Options) -> None:
    """Check the set-up and name each remedy. It changes nothing."""
    now = options.now(options.zone_option or UTC)
    exit_with_checks(options, check_everything(options.home, options.zone_option, now))
