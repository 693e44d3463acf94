import os

import pytest
from click.testing import CliRunner
from hypothesis import settings

from automation.cli.main import main

# Without credentials, Google's client would probe a cloud metadata address.
os.environ["NO_GCE_CHECK"] = "true"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test can touch the real home folder, or the real Google through it."""
    monkeypatch.setenv("MEETING_DRAFTS_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("MEETING_DRAFTS_GOOGLE_ROOT", raising=False)
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def cli():
    """Run a command line in this process."""
    return lambda *words, **how: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **how)
