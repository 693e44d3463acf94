"""Where each message lies in .eml files, a Maildir or an mbox."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from automation.domain.errors import UsageError

_CHUNK_BYTES = 1 << 20
_OVERLAP_BYTES = 1 << 10  # longer than any separator
_MAIL_SUFFIXES = frozenset({".eml", ".mbox", ".mbx"})
_FORMATS = ".eml files, a Maildir or an mbox"
# A body's "From 2pm on ..." is not always escaped. A separator has a time stamp, or one word, and a header below.
_SEPARATOR = re.compile(rb"\nFrom (?:\S{0,200} ?|.{0,300}\d:\d\d.{0,20}\d{4}.{0,20})\r?\n(?=[!-9;-~]{1,80}:)")


class StoredMessage(NamedTuple):
    path: str
    start: int = 0
    length: int = -1  # -1 is the whole file
    number: int = 0  # its place in an mbox, from 1

    @property
    def name(self) -> str:
        return f"{self.path}, message {self.number}" if self.number else self.path

    def read(self, at_most: int) -> bytes:
        with open(self.path, "rb", buffering=0) as file:  # noqa: PTH123 - a Path for each of a million messages is slow
            file.seek(self.start)
            return file.read(min(at_most, self.length if self.number else os.fstat(file.fileno()).st_size))


def stored_messages(path: Path, *, skip: Path | None = None) -> Iterator[StoredMessage]:
    """Every message under `path`, but for those in the folder `skip`."""
    if not path.exists():
        raise UsageError(f"There is no mail at {path}.", f"Name {_FORMATS}.")
    for file in _mail_files(path, skip) if path.is_dir() else [path]:
        yield from _messages_in(file)


def _mail_files(folder: Path, skip: Path | None) -> list[Path]:
    files = sorted(_files_under(folder, skip.resolve() if skip else None))
    mail = [file for file in files if _is_mail(file)]
    if files and not mail and not (folder / "cur").is_dir():
        raise UsageError(f"{folder} holds no mail, only files such as {files[0].name}.", f"Name {_FORMATS}.")
    return mail


def _files_under(top: Path, skip: Path | None) -> Iterator[Path]:
    for name, folders, files in os.walk(top, onerror=_refuse):
        here = Path(name)
        # A Maildir keeps its other folders under dotted names. These belong to a thread's story.
        folders[:] = [
            folder
            for folder in folders
            if (not folder.startswith(".") or re.search("(?i)sent|archive|snoozed", folder))
            and (here / folder).resolve() != skip
        ]
        yield from (here / file for file in files if not file.startswith("."))


def _refuse(error: OSError) -> None:
    raise UsageError(f"Cannot read {error.filename}: {error.strerror}.", "Check its permissions.") from error


def _is_mail(file: Path) -> bool:
    return file.suffix.lower() in _MAIL_SUFFIXES or file.name == "mbox" or file.parent.name in ("cur", "new")


def _messages_in(file: Path) -> Iterator[StoredMessage]:
    if file.suffix.lower() == ".eml" or file.parent.name in ("cur", "new") or not file.is_file():
        yield StoredMessage(str(file))
        return
    try:
        with file.open("rb") as mbox:
            opening = mbox.read(_OVERLAP_BYTES).removeprefix(b"\xef\xbb\xbf").lstrip()
            if opening.startswith(b"From ") and b"\n" in opening:
                yield from _mbox_messages(mbox, str(file))
            elif opening.translate(None, b"\0\xfe\xff").startswith(b"From "):
                raise UsageError(f"{file} is an mbox in UTF-16 or with old Mac line ends.", "Export it again.")
            elif opening.startswith((b"PK", b"\x1f\x8b")):
                raise UsageError(f"{file} is an archive.", "Unpack it, and name the mail inside.")
            elif opening and file.suffix.lower() in _MAIL_SUFFIXES:
                raise UsageError(f"{file} is not an mbox: it does not open with a From line.", "Export it again.")
            elif opening:
                yield StoredMessage(str(file))
    except OSError as error:
        _refuse(error)


def _mbox_messages(mbox: BinaryIO, path: str) -> Iterator[StoredMessage]:
    start = 0
    for number, end in enumerate(_message_ends(mbox), start=1):
        yield StoredMessage(path, start, end - start, number)
        start = end


def _message_ends(mbox: BinaryIO) -> Iterator[int]:
    size = mbox.seek(0, os.SEEK_END)
    for offset in range(0, size, _CHUNK_BYTES):
        mbox.seek(offset)
        found = (match.start() for match in _SEPARATOR.finditer(mbox.read(_CHUNK_BYTES + _OVERLAP_BYTES)))
        yield from (offset + at + 1 for at in found if at < _CHUNK_BYTES and offset + at > len(b"\xef\xbb\xbf\r\n"))
    yield size
