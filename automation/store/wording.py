"""Templates and prompts: the home folder's copy where there is one, else the bundled one."""

from pathlib import Path

from jinja2 import FunctionLoader

from automation.disk import bundled, read_text
from automation.store.home import Home
from automation.writing.templates import Templates


def load_templates(home: Home) -> Templates:
    return Templates(FunctionLoader(lambda name: _own_or_bundled(home.templates, name)))


def templates_of_a_run() -> list[str]:
    return [*(f"reply/{path.name}" for path in (bundled("templates") / "reply").iterdir()), "report.md.j2"]


def load_prompt(home: Home, name: str) -> str:
    return _own_or_bundled(home.prompts, name)


def _own_or_bundled(folder: Path, name: str) -> str:
    return read_text(folder / name if (folder / name).exists() else bundled(folder.name) / name)
