"""What one run works with."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from automation.app.busy_time import BusyReader
from automation.domain.mail import Mailbox
from automation.store.settings import Settings
from automation.store.threads import ThreadMemory
from automation.writing.reply import ReplyWriter

if TYPE_CHECKING:
    from automation.app.second_reader import SecondReader


@dataclass(frozen=True)
class Job:
    mailbox: Mailbox
    busy_reader: BusyReader
    memory: ThreadMemory
    writer: ReplyWriter
    settings: Settings
    second_reader: "SecondReader | None" = None
    dry_run: bool = False
    redo: Sequence[str] = ()
    step: Callable[[str], None] = lambda _step: None

    @property
    def can_draft(self) -> bool:
        return not self.dry_run and self.mailbox.write_mode is not None
