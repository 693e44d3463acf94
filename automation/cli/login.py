"""meeting-drafts login"""

import os
import sys
import webbrowser
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path

import click

from automation.app.doctor.google import check_sources, permissions_for
from automation.background import in_background
from automation.cli.doctor import exit_with_checks
from automation.cli.options import Options, common_options
from automation.disk import read_text, write_atomically
from automation.domain.errors import BlockedError
from automation.sources.google import scopes
from automation.sources.google.consent import ask_consent, parse_client
from automation.sources.google.endpoints import endpoints_from_environment
from automation.sources.google.saved_login import TICK_EVERY_BOX, save_login
from automation.store.home import Home

_CLIENT_FILES = "client_secret*.json"  # Google names the download client_secret_<id>.json

# No line is wider than 79 columns.
_CLOUD_STEPS = """\
Google lets a program read your mail only through a Cloud project of your own.
It is free, and you set it up once. These steps follow Google's help pages and
other people's reports. We have not tried them on a live account.

1. Create a project:
   https://console.cloud.google.com/projectcreate
2. Enable both APIs in it:
   https://console.cloud.google.com/apis/library/gmail.googleapis.com
   https://console.cloud.google.com/apis/library/calendar-json.googleapis.com
3. Press "Get started" and name the app. As its audience choose Internal if
   you can (work accounts), and skip step 4. Else choose External.
   https://console.cloud.google.com/auth/branding
4. Under "Test users", add your own address. That is enough to start, with
   logins that last 7 days. Publishing the app, which ends that, can wait.
   https://console.cloud.google.com/auth/audience
5. Create a client of the type "Desktop app". Download its JSON file before
   you close the dialog: Google shows the client's secret only once.
   https://console.cloud.google.com/auth/clients
"""
_CONSENT = """\
Open this address in a browser, on any machine, and tick every box:

{url}

If Google warns that the app is not verified, go on: the app is your own.
If its page names one of these errors, stop with Ctrl-C:
  access_denied    Add yourself as a test user, and log in again:
                   https://console.cloud.google.com/auth/audience
  invalid_scope    Run `meeting-drafts login --compose-scope`.
  deleted_client   Create a new client, download its JSON file, and run
                   `meeting-drafts login --client FILE`:
                   https://console.cloud.google.com/auth/clients
A browser on another machine ends on a page that cannot be loaded. Paste that
page's address here.
"""
_SEVEN_DAYS = """\
Logged in.
While an External app is in Testing, Google ends its logins after 7 days.
For a login that lasts, publish the app, now or later:

1. Put the project's PRIVACY.md on a web page of yours.
2. Enter that page as home page and as privacy policy link, and its domain as
   authorized domain. "Publish app" is greyed out until all three are there.
   https://console.cloud.google.com/auth/branding
3. Press "Publish app", and log in again. You need no verification.
   https://console.cloud.google.com/auth/audience
"""


@click.command("login")
@click.option(
    "--compose-scope",
    is_flag=True,
    help="Ask for gmail.compose, if your Cloud project cannot get gmail.drafts.create. That scope allows sending, "
    "so only this program's allow-list prevents it.",
)
@click.option("--client", type=Path, metavar="FILE", help="The JSON file of an OAuth client, to replace the saved one.")
@click.option("--list-calendars", is_flag=True, help="Also ask to see the names of your calendars, and show them.")
@common_options
def command(options: Options, compose_scope: bool, client: Path | None, list_calendars: bool) -> None:
    """Connect your Google account. It works over SSH too."""
    home, endpoints = options.home, endpoints_from_environment()
    needed = permissions_for(options.settings)
    if list_calendars and scopes.LIST_CALENDARS not in needed:
        needed.append(scopes.LIST_CALENDARS)
    wanted = scopes.scopes_to_request(compose=compose_scope, needed=needed)
    download = client or _client_file(home)
    oauth_client = parse_client(text := read_text(download.expanduser()), str(download))
    if not any(home.root.glob(_CLIENT_FILES)):  # kept at once, as a first login often takes two tries
        write_atomically(home.client_secret, text)
    login = ask_consent(oauth_client, wanted, endpoints, _show_consent, _pasted_lines())
    if not scopes.suffice(login.granted):
        raise BlockedError("Nothing was saved: the job needs to read both mail and calendar.", TICK_EVERY_BOX)
    if client:
        write_atomically(home.client_secret, text)
    save_login(home.token, login)
    if not options.quiet:
        click.echo(_SEVEN_DAYS, err=True)
    exit_with_checks(options, check_sources(options, options.now(options.zone or UTC)))


def _client_file(home: Home) -> Path:
    if newest := max(home.root.glob(_CLIENT_FILES), key=lambda path: path.stat().st_mtime, default=None):
        return newest
    click.echo(_CLOUD_STEPS, err=True)
    if not sys.stdin.isatty():
        remedy = f"Save that file as {home.client_secret}, and log in again."
        raise BlockedError("There is no OAuth client yet.", remedy)
    return Path(click.prompt("Where is that file?", prompt_suffix=" ", value_proc=_existing_file, err=True))


def _existing_file(typed: str) -> Path:
    path = Path(typed.strip().strip("'\"").replace("\\ ", " ")).expanduser()  # as a terminal writes a dragged file
    if not path.is_file():
        raise click.BadParameter("There is no such file. Type its path, or drag it into this window.")
    return path


def _show_consent(url: str) -> None:
    click.echo(_CONSENT.format(url=url), err=True)
    # Without a desktop, Python would start a text browser on top of this terminal.
    has_desktop = sys.platform in ("darwin", "win32") or {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
    if "BROWSER" in os.environ or (has_desktop and "SSH_CONNECTION" not in os.environ):
        in_background(webbrowser.open, url)


def _pasted_lines() -> Iterator[str]:
    """Unbuffered, because Python aborts at exit if another thread still waits on the buffer."""
    for line in getattr(sys.stdin.buffer, "raw", sys.stdin.buffer):
        yield line.decode(errors="replace")
