"""Split labelled mail into a part to work on and a part that stays unseen.

    python -m benchmarks.split FOLDER OUT

writes OUT/seen and OUT/unseen, each with mail/ and labels.jsonl. A mailbox (the first address in To) lies on one side
only. Where one mailbox holds most of the mail, its senders' domains are split instead.
"""

import json
import shutil
import sys
import zlib
from collections import Counter
from email import message_from_bytes
from email.utils import getaddresses
from pathlib import Path

UNSEEN_ONE_IN = 4


def first_address(path: Path, header: str) -> str:
    values = message_from_bytes(path.read_bytes()).get_all(header, [])
    return next((address.lower() for _, address in getaddresses(values)), "")


def split(folder: Path, out: Path) -> None:
    lines = (folder / "labels.jsonl").read_text(encoding="utf-8").splitlines()
    paths = [folder / "mail" / f"{json.loads(line)['id']}.eml" for line in lines]
    groups = [first_address(path, "To") for path in paths]
    if max(Counter(groups).values()) > len(groups) / 2:
        groups = [first_address(path, "From").rpartition("@")[2] for path in paths]
    sides = ["unseen" if zlib.crc32(group.encode()) % UNSEEN_ONE_IN == 0 else "seen" for group in groups]
    for side in ("seen", "unseen"):
        (out / side / "mail").mkdir(parents=True)
        chosen = [(line, path) for line, path, its_side in zip(lines, paths, sides, strict=True) if its_side == side]
        (out / side / "labels.jsonl").write_text("".join(f"{line}\n" for line, _ in chosen), encoding="utf-8")
        for _, path in chosen:
            shutil.copyfile(path, out / side / "mail" / path.name)
        print(f"{side}: {len(chosen)} messages")


if __name__ == "__main__":
    split(*map(Path, sys.argv[1:3]))
