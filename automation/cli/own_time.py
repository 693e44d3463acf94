"""What `find` and `protect` share: their options, and the way to the owner's busy time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from automation.app.busy_time import BusyReader
from automation.app.wiring import open_calendar, owner_policy
from automation.cli.options import Options
from automation.store.ledger import open_ledger
from automation.store.setting_types import parse_address

calendar_option = click.option(
    "--calendar", type=Path, metavar="FILE", help="An .ics file or a typed agenda (- for standard input), not Google."
)
me_option = click.option("--me", type=parse_address, metavar="ADDRESS", help="Your address in that calendar.")


@contextmanager
def busy_reader(options: Options, path: Path | None, me: str | None) -> Iterator[BusyReader]:
    calendar = open_calendar(options, path)
    profile = calendar.profile()
    policy = owner_policy(options, profile)
    addresses = [address for address in (me, profile.address) if address]
    now = policy.local(options.now(policy.zone))
    with open_ledger(options.home.ledger, remember=False) as ledger:
        yield BusyReader(calendar, options.home, options.settings, ledger, policy, now, addresses)
