import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "guard-your-time.md").read_text(encoding="utf-8")


def test_the_documented_commands_print_what_the_page_shows(cli, monkeypatch):
    monkeypatch.chdir(ROOT)
    examples = re.findall(r"^\$ meeting-drafts (.*)\n((?:[^$`].*\n)*)", PAGE, re.M)
    assert len(examples) == PAGE.count("$ meeting-drafts") > 0
    for command, shown in examples:
        pattern = ".*".join(re.escape(piece.strip()) for piece in shown.split("..."))
        printed = cli(*shlex.split(command)).stdout.strip()
        assert re.fullmatch(pattern, printed, re.S), printed


def test_the_documented_agenda_is_read_whole(on_agenda):
    (agenda,) = re.findall(r"```text\n(.*?)```", PAGE, re.S)
    report = on_agenda(agenda, "protect", "March 1-3").stdout
    assert "Wed Mar 3  " + "█" * 32 in report
    assert not re.search("could not be read|not fully known|Taken for notes", report)
