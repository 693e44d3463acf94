import pytest

from tests.protect.helper import AT_SEVEN


@pytest.fixture
def on_agenda(cli):
    """Run a command at 07:00 on Monday, with a typed agenda on standard input."""
    return lambda agenda, *words: cli(words[0], *AT_SEVEN, "--calendar", "-", *words[1:], input=agenda)
