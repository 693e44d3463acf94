import os
import sys
import webbrowser
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path

import click

from automation.app.doctor_google import check_google
from automation.background import in_background
from automation.cli.checks import exit_with_checks
from automation.cli.options import Options, common_options
from automation.disk import read_text, write_atomically
from automation.domain.errors import BlockedError
from automation.sources.google import scopes
from automation.sources.google.consent import OAuthClient, ask_consent, parse_client
from automation.sources.google.endpoints import endpoints_from_environment
from automation.sources.google.saved_login import TICK_EVERY_BOX, save_login
from automation.store.home import Home

_CLOUD_STEPS = """\
Google lets a program read your mail only through a Cloud project of your own. It is free, and you set it up once.

  1. Create a project:
       https://console.cloud.google.com/projectcreate
  2. Enable both APIs in it:
       https://console.cloud.google.com/apis/library/gmail.googleapis.com
       https://console.cloud.google.com/apis/library/calendar-json.googleapis.com
  3. Press "Get started" and name the app. As its audience choose Internal if you can, else External:
       https://console.cloud.google.com/auth/branding
  4. If it is External, press "Publish app". You need not apply for verification:
       https://console.cloud.google.com/auth/audience
  5. Create a client of the type "Desktop app", and download its JSON file before you close the dialog:
       https://console.cloud.google.com/auth/clients
"""
_CONSENT = """\
Open this address in a browser, on any machine, and tick every box:

{url}

If Google warns that the app is not verified: it is your own, so choose Advanced and go on.
If the page says invalid_scope, stop with Ctrl-C and run `meeting-drafts login --compose-scope`.
A browser on another machine ends on a page that cannot be loaded. Paste that page's address here.
"""
_SEVEN_DAYS = """\
While an External app is in Testing, Google ends its logins after 7 days. For one that lasts, press "Publish app"
at https://console.cloud.google.com/auth/audience and log in again.
"""


@click.command("login")
@click.option(
    "--compose-scope",
    is_flag=True,
    help="Ask for gmail.compose, if your Cloud project cannot get gmail.drafts.create. That scope allows sending, "
    "so only this program's allow-list prevents it.",
)
@common_options
def command(options: Options, compose_scope: bool) -> None:
    """Connect your Google account. It works over SSH too."""
    home, zone, endpoints = options.home, options.zone, endpoints_from_environment()
    wanted = scopes.scopes_to_request(compose=compose_scope)
    login = ask_consent(_oauth_client(home), wanted, endpoints, _show_consent, _pasted_lines())
    if not scopes.suffice(login.granted):
        raise BlockedError("Nothing was saved: the job needs to read both mail and calendar.", TICK_EVERY_BOX)
    save_login(home.token, login)
    if not options.quiet:
        click.echo(f"Logged in. Next, try `meeting-drafts run --dry-run`.\n{_SEVEN_DAYS}", err=True)
    exit_with_checks(options, check_google(home, zone, options.now(zone or UTC)))


def _oauth_client(home: Home) -> OAuthClient:
    # Google names the download client_secret_<id>.json.
    if saved := min(home.root.glob("client_secret*.json"), default=None):
        return parse_client(read_text(saved), str(saved))
    click.echo(_CLOUD_STEPS, err=True)
    if not sys.stdin.isatty():
        raise BlockedError(
            "There is no OAuth client yet.", f"Save that file as {home.client_secret}, and log in again."
        )
    typed: str = click.prompt("Where is that file?", prompt_suffix=" ", err=True)
    download = Path(typed.strip().strip("'\"").replace("\\ ", " ")).expanduser()  # as a terminal writes a dragged file
    client = parse_client(text := read_text(download), str(download))
    write_atomically(home.client_secret, text)
    return client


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
