"""`doctor`: what is wrong with the set-up, and the remedy for each fault."""

import shutil
import sqlite3
from collections.abc import Iterator
from datetime import UTC
from pathlib import Path
from zoneinfo import ZoneInfo

from jinja2 import Environment, TemplateSyntaxError

from automation.app.doctor.check import Caution, Check, checked
from automation.app.doctor.google import check_sources
from automation.app.doctor.model import probe_model
from automation.app.doctor.runs import check_jobs, probe_last_run
from automation.app.setup import Setup
from automation.app.voice import VoiceBook
from automation.disk import bundled, read_text
from automation.domain.errors import UsageError
from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.owner_policy import policy_from
from automation.store.settings import Settings
from automation.store.threads import records_of_all_accounts
from automation.writing.explain import learned_in_words


class _SetupWithDefaults(Setup):
    settings = Settings()


def check_everything(setup: Setup) -> Iterator[Check]:
    """One check's failure hides no other."""
    yield (own_settings := checked("settings", _probe_settings, setup))
    if own_settings.exit_code:
        setup = _SetupWithDefaults(setup.home_path, setup.zone_option, setup.now_option)
    home, settings, now = setup.home, setup.settings, setup.now(setup.zone_option or UTC)
    yield from check_sources(setup, now)
    own = sorted(path for path in home.templates.rglob("*") if path.is_file() and not path.name.startswith("."))
    templates = [checked("templates", _probe_template, home, path) for path in own]
    yield from templates or [Check("templates", "ok", "The bundled wording applies.")]
    yield Check("voice", "ok", learned_in_words(VoiceBook(home).learned(), settings.voice.model_fields_set))
    if settings.after_run and not shutil.which(Path(settings.after_run[0]).expanduser()):
        yield Check("after_run", "warning", f"{settings.after_run[0]} was not found.", "Give its full path.")
    yield checked("ledger", _probe_ledger, home)
    yield checked("model", probe_model, home, settings.model)
    yield from check_jobs(home, now)
    yield checked("last run", probe_last_run, home, now)


def _probe_settings(setup: Setup) -> str:
    policy_from(setup.settings, ZoneInfo("UTC"))
    return f"{setup.home.config} is valid." if setup.home.config.exists() else "The defaults apply."


def _probe_template(home: Home, path: Path) -> str:
    if not (bundled("templates") / path.relative_to(home.templates)).is_file():
        remedy = f"Give it the folder and the name of one in {bundled('templates')}."
        raise Caution(f"{path} replaces no bundled template.", remedy)
    try:
        Environment().parse(read_text(path))
    except TemplateSyntaxError as error:
        raise UsageError(f"{path}, line {error.lineno}: {error}", "Fix or remove it.") from error
    return f"{path} replaces the bundled one."


def _probe_ledger(home: Home) -> str:
    if not home.ledger.exists():
        return "None yet. The first run starts it."
    with open_ledger(home.ledger, remember=False) as ledger:
        if ledger.execute("PRAGMA quick_check").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it fails SQLite's check")
        return f"{home.ledger} is sound. Threads remembered: {len(records_of_all_accounts(ledger))}."
