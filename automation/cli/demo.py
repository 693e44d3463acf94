"""meeting-drafts demo"""

import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from zoneinfo import ZoneInfo

import click

from automation.app.run import draft_replies
from automation.app.run.survey import RunOptions
from automation.cli.next_step import say_next_step
from automation.cli.options import Options, common_options
from automation.cli.run import deliver
from automation.sources.files.demo import write_demo

DEMO_ZONE = ZoneInfo("America/Chicago")


@click.command("demo")
@common_options
def command(options: Options) -> None:
    """Try the job on a bundled inbox, with no account. Your own home folder is not touched."""
    # It stays, so that the drafts which the report names can be opened.
    folder = Path(tempfile.mkdtemp(prefix="meeting-drafts-demo-"))
    zone = options.zone_option or DEMO_ZONE
    demo = write_demo(folder, options.now(zone))
    in_demo_home = replace(options, home_path=folder, zone_option=zone)
    deliver(in_demo_home, draft_replies(RunOptions(in_demo_home, demo.mail, demo.calendar, (demo.owner,))))
    if sys.stderr.isatty():
        say_next_step(options, ("set it up for yourself", "init"))
