"""`stats`: how the recent drafts fared, as of the last run."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from automation.domain.decision import Outcome
from automation.domain.memory import DraftFate, DraftTally
from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.threads import records_of_all_accounts

DAYS = 30


def draft_stats(home: Home, now: datetime) -> dict[str, Any]:
    with open_ledger(home.ledger, remember=False) as ledger:
        records = records_of_all_accounts(ledger)
    tallies = [one for record in records for one in record.tallies if now - one.created <= timedelta(DAYS)]
    readers = {"built-in": False, "model": True}
    return {
        "days": DAYS,
        **_counts(tallies),
        "by_outcome": {name.value: _counts([one for one in tallies if one.outcome is name]) for name in Outcome},
        "by_reader": {name: _counts([one for one in tallies if one.by_model is on]) for name, on in readers.items()},
    }


def _counts(tallies: Sequence[DraftTally]) -> dict[str, int]:
    fates = {fate.value: sum(one.fate is fate for one in tallies) for fate in DraftFate}
    return {"drafts": len(tallies), **fates, "time_changed": sum(one.time_changed for one in tallies)}
