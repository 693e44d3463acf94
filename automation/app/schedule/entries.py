"""The entry that makes cron, systemd, launchd or Windows call `schedule tick` every minute."""

import plistlib
import re
import shlex
import subprocess
import sys
import sysconfig
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from automation.store.home import Home


@dataclass(frozen=True)
class SystemEntry:
    text: str
    how_to_install: str


def _tick_command(home: Home) -> list[str]:
    script = Path(sysconfig.get_path("scripts"), "meeting-drafts")
    program = [str(script)] if script.exists() else [sys.executable, "-m", "automation"]
    return [*program, "schedule", "tick", "--quiet", "--home", str(home.root)]


def _cron(home: Home) -> SystemEntry:
    command = shlex.join(_tick_command(home)).replace("%", r"\%")  # cron reads a bare % as a line break
    return SystemEntry(
        f"* * * * * {command}", "Add this line with `crontab -e`. Set MAILTO there to get what it prints."
    )


def _systemd(home: Home) -> SystemEntry:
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
    how_to_install = (
        "Save the two files, then run `systemctl --user enable --now meeting-drafts.timer`. "
        "Also run `loginctl enable-linger`, or the timer stops when you log out."
    )
    return SystemEntry(units, how_to_install)


def _launchd(home: Home) -> SystemEntry:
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
    return SystemEntry(plistlib.dumps(agent).decode().rstrip(), how_to_install)


def _windows(home: Home) -> SystemEntry:
    """Without a headless console, a window would flash up every minute."""
    arguments = re.sub("['‘’]", r"\g<0>\g<0>", subprocess.list2cmdline(["--headless", *_tick_command(home)]))
    script = f"""\
$action = New-ScheduledTaskAction -Execute conhost.exe -Argument '{arguments}'
$trigger = New-ScheduledTaskTrigger -Once -At (Get-Date) -RepetitionInterval (New-TimeSpan -Minutes 1)
$settings = New-ScheduledTaskSettingsSet -AllowStartIfOnBatteries -DontStopIfGoingOnBatteries -StartWhenAvailable
Register-ScheduledTask -TaskName meeting-drafts -Action $action -Trigger $trigger -Settings $settings -Force"""
    return SystemEntry(
        script, "Paste this into PowerShell to add it to Task Scheduler. It has not been tried on Windows."
    )


ENTRIES: dict[str, Callable[[Home], SystemEntry]] = {
    "cron": _cron,
    "systemd": _systemd,
    "launchd": _launchd,
    "windows": _windows,
}
