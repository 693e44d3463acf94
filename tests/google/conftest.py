import pytest

from automation.sources.google import faults
from automation.sources.google.account import connect
from automation.store.home import Home
from tests.google.stand_in import StandIn


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(faults, "FIRST_PAUSE_SECONDS", 0)


@pytest.fixture
def google(home, monkeypatch):
    """A stand-in that the home folder is logged in to."""
    with StandIn() as stand_in:
        monkeypatch.setenv("MEETING_DRAFTS_GOOGLE_ROOT", stand_in.root)
        stand_in.log_in(home)
        yield stand_in


@pytest.fixture
def connected(google, home):
    """Connects when called, so that a test can first set up faults and scopes."""
    return lambda: connect(Home(home))
