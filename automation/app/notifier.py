"""The owner's `after_run` command."""

import subprocess
from collections.abc import Sequence
from pathlib import Path

NOTIFIER_SECONDS = 60


def notify(command: Sequence[str], file: Path) -> str:
    """Run `after_run`, and return what went wrong with it, if anything."""
    words = [str(Path(command[0]).expanduser()) if command[0].startswith("~") else command[0], *command[1:]]
    try:
        subprocess.run(
            [*words, str(file)], stdin=subprocess.DEVNULL, capture_output=True, timeout=NOTIFIER_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        return f"The after_run command failed: {error}. Correct it in config.toml."
    return ""
