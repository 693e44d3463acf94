"""The commented config.toml, written from the model that checks it."""

import json
from collections.abc import Iterator, Mapping
from datetime import date
from typing import get_args, get_origin

from pydantic.fields import FieldInfo

from automation.store.setting_block import SettingsBlock
from automation.store.settings import Settings

_INTRODUCTION = """\
# Settings of meeting-drafts. Each is optional: remove the # before one to use it.
# `meeting-drafts doctor` checks this file.
"""
_EXAMPLE_TIER = "vip"


def sample_settings(chosen: Mapping[str, object]) -> str:
    """`chosen` holds values by their full key, such as "hours.weekdays". Everything else is commented out."""
    lines = [_INTRODUCTION, *_settings(Settings, "", chosen)]
    for name, field in Settings.model_fields.items():
        if section := _section_of(field):
            lines += ["", f"# {section.__doc__}", *_block(name, field, section, chosen)]
    return "\n".join([*lines, ""])


def _block(name: str, field: FieldInfo, section: type[SettingsBlock], chosen: Mapping[str, object]) -> Iterator[str]:
    kind = get_origin(field.annotation)
    path = f"{name}.{_EXAMPLE_TIER}" if kind is dict else name
    header = f"[[{path}]]" if kind is tuple else f"[{path}]"
    # A block with a required key cannot stand empty.
    stands = kind is None or any(key.startswith(f"{path}.") for key in chosen)
    yield header if stands else f"# {header}"
    yield from _settings(section, f"{path}.", chosen)


def _settings(section: type[SettingsBlock], prefix: str, chosen: Mapping[str, object]) -> Iterator[str]:
    for name, field in section.model_fields.items():
        if field.examples:
            key = f"{prefix}{name}"
            line = f"{name} = {_toml(chosen[key])}" if key in chosen else f"# {name} = {_toml(field.examples[0])}"
            yield f"{line:<44} # {field.description}" if field.description else line


def _section_of(field: FieldInfo) -> type[SettingsBlock] | None:
    kinds = (field.annotation, *get_args(field.annotation))
    return next((kind for kind in kinds if isinstance(kind, type) and issubclass(kind, SettingsBlock)), None)


def _toml(value: object) -> str:
    return value.isoformat() if isinstance(value, date) else json.dumps(value, ensure_ascii=False)
