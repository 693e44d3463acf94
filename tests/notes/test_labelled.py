import json

import pytest

from benchmarks.notes_accuracy import LABELLED, judge

NOTES = [
    json.loads(line)
    for name in ("seen", "further")
    for line in (LABELLED / f"{name}.jsonl").read_text("utf-8").splitlines()
]


@pytest.mark.parametrize("note", NOTES, ids=lambda note: note["name"])
def test_reads_a_labelled_note_as_labelled(note):
    assert judge(note)[0] == []
