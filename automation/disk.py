"""Reading what people saved, and writing without losing anything."""

import os
import tempfile
from collections.abc import Sequence
from pathlib import Path

from charset_normalizer import from_bytes

from automation.domain.errors import BlockedError, UsageError

EDITORS_ENCODINGS = ("utf_8", "utf_16", "cp1252")


def decode(data: bytes, name: str, encodings: Sequence[str] = EDITORS_ENCODINGS) -> str:
    """Text with plain line ends, in the first encoding that fits. Nothing is sampled, so valid UTF-8 stays UTF-8."""
    text = from_bytes(data, steps=1, chunk_size=0, cp_isolation=list(encodings), preemptive_behaviour=False).best()
    if text is None:
        raise UsageError(f"{name} is not a text file.", "Save it as UTF-8.")
    return str(text).replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes(), str(path))
    except OSError as error:
        raise UsageError(f"Cannot read {path}: {error.strerror}.", "Check the path and its permissions.") from error


def write_atomically(path: Path, content: str | bytes) -> None:
    """The file is private to the user, and holds either its old content or all of the new."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handle, scratch = tempfile.mkstemp(dir=path.parent, prefix=".writing-")
        try:
            with os.fdopen(handle, "wb") as file:
                file.write(content.encode(errors="replace") if isinstance(content, str) else content)
                file.flush()
                os.fsync(file.fileno())
            Path(scratch).replace(path)
        finally:
            Path(scratch).unlink(missing_ok=True)
    except OSError as error:
        raise write_failed(path, error) from error


def write_failed(path: Path, error: OSError) -> BlockedError:
    remedy = "Free some space or fix the folder's permissions, then run again."
    return BlockedError(f"Cannot write {path}: {error.strerror}.", remedy)


def bundled(folder: str) -> Path:
    """`templates` or `prompts`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder
