"""The entry that makes cron, systemd or launchd call `schedule tick` every minute."""

import plistlib
import shlex
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from automation.store.home import Home


@dataclass(frozen=True)
class Entry:
    text: str
    how_to_install: str


def _tick_command(home: Home) -> list[str]:
    script = Path(sysconfig.get_path("scripts"), "meeting-drafts")
    program = [str(script)] if script.exists() else [sys.executable, "-m", "automation"]
    return [*program, "schedule", "tick", "--quiet", "--home", str(home.root)]


def _cron(home: Home) -> Entry:
    command = shlex.join(_tick_command(home)).replace("%", r"\%")  # cron reads a bare % as a line break
    return Entry(f"* * * * * {command}", "Add this line with `crontab -e`. Set MAILTO there to get what it prints.")


def _systemd(home: Home) -> Entry:
    escapes = str.maketrans({"%": "%%", "\\": "\\\\", '"': '\\"'})
    program, *arguments = (word.translate(escapes) for word in _tick_command(home))
    words = [program, *(argument.replace("$", "$$") for argument in arguments)]
    command = " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)
    units = f"""\
# ~/.config/systemd/user/meeting-drafts.service
[Unit]
Description=Run the meeting-drafts jobs that are due

[Service]
Type=oneshot
ExecStart={command}

# ~/.config/systemd/user/meeting-drafts.timer
[Unit]
Description=Look for due meeting-drafts jobs every minute

[Timer]
OnCalendar=minutely

[Install]
WantedBy=timers.target"""
    return Entry(units, "Save the two files, then run `systemctl --user enable --now meeting-drafts.timer`.")


def _launchd(home: Home) -> Entry:
    log = str(home.root / "tick.log")
    agent = {
        "Label": "meeting-drafts",
        "ProgramArguments": _tick_command(home),
        "StartInterval": 60,
        "StandardOutPath": log,
        "StandardErrorPath": log,
        "Umask": 0o077,
    }
    path = "~/Library/LaunchAgents/meeting-drafts.plist"
    how_to_install = f"Save this as {path}, then run `launchctl bootstrap gui/$(id -u) {path}`."
    return Entry(plistlib.dumps(agent).decode().rstrip(), how_to_install)


ENTRIES: dict[str, Callable[[Home], Entry]] = {"cron": _cron, "systemd": _systemd, "launchd": _launchd}
