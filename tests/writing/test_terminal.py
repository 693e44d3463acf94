from automation.cli.terminal import render
from automation.writing.plain import fenced, markdown_text


def test_a_narrow_terminal_cuts_off_nothing_and_shows_text_as_it_is(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "30")
    subject = "[external] <b>*x*</b> :smile:"
    render(f"| a | b |\n|---|---|\n| {'z' * 40} | q |\n\n{markdown_text(subject)}\n\n{fenced('Hi Kim,')}")
    shown = capsys.readouterr().out
    assert shown.count("z") == 40 and subject in shown and shown.endswith("\nHi Kim,\n")
