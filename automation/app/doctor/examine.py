"""Every check in order, and those of the home folder."""

import shutil
import sqlite3
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from zoneinfo import ZoneInfo

from jinja2 import Environment, TemplateSyntaxError

from automation.app.doctor.check import Check, checked
from automation.app.doctor.google import check_sources
from automation.app.doctor.model import check_model
from automation.app.doctor.runs import check_jobs, check_last_run
from automation.app.voice import VoiceBook
from automation.disk import bundled, read_text
from automation.domain.errors import ProductError, UsageError
from automation.store.home import Home
from automation.store.ledger import open_ledger
from automation.store.owner_policy import policy_from
from automation.store.settings import Settings, load_settings
from automation.store.threads import records_of_all_accounts
from automation.writing.explain import learned_in_words

_ANY_ZONE = ZoneInfo("UTC")


def check_everything(home: Home, zone_option: ZoneInfo | None, now: datetime) -> Iterator[Check]:
    """One check's failure hides no other."""
    try:
        settings = load_settings(home.config)
        policy_from(settings, _ANY_ZONE)
    except ProductError as error:
        settings = Settings()
        yield Check.failed("settings", error)
    else:
        yield Check("settings", "ok", f"{home.config} is valid." if home.config.exists() else "The defaults apply.")
    yield from check_sources(home, settings, zone_option, now)
    yield from _check_templates(home)
    yield Check("voice", "ok", learned_in_words(VoiceBook(home).learned(), settings.voice.model_fields_set))
    if settings.after_run and not shutil.which(Path(settings.after_run[0]).expanduser()):
        yield Check("after_run", "warning", f"{settings.after_run[0]} was not found.", "Give its full path.")
    yield checked("ledger", lambda: _probe_ledger(home))
    yield check_model(home, settings)
    yield from check_jobs(home, now)
    yield check_last_run(home, now)


def _check_templates(home: Home) -> Iterator[Check]:
    own = sorted(path for path in home.templates.rglob("*") if path.is_file() and not path.name.startswith("."))
    if not own:
        yield Check("templates", "ok", "The bundled wording applies.")
    for path in own:
        if (bundled("templates") / path.relative_to(home.templates)).is_file():
            yield checked("templates", partial(_probe_template, path))
        else:
            remedy = f"Give it the folder and the name of one in {bundled('templates')}."
            yield Check("templates", "warning", f"{path} replaces no bundled template.", remedy)


def _probe_template(path: Path) -> str:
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
