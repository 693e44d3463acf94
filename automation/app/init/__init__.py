"""`init`: what it asks, and how it turns the answers that people type into settings."""

import csv
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from holidays.registry import COUNTRIES

from automation.domain.errors import ProductError
from automation.domain.places import parse_zone
from automation.reading.grammar.zone_names import ABBREVIATIONS, PLACES, REGIONS
from automation.sources.feed import is_feed
from automation.sources.google.account import connect
from automation.sources.google.saved_login import load_login
from automation.sources.google.scopes import LIST_CALENDARS
from automation.store.home import Home
from automation.store.setting_types import parse_hours

_BRITISH_REGIONS = {"england": "GB-ENG", "scotland": "GB-SCT", "wales": "GB-WLS", "northern_ireland": "GB-NIR"}


class SetupQuestion(NamedTuple):
    words: str
    default: str
    settings_of: Callable[[str], Mapping[str, object]]  # by their full keys; it may raise ValueError


def zone_in(answer: str) -> str:
    words = re.sub(r"(?: standard| daylight)? time(?: ?zone)?$|^us | us$", "", " ".join(answer.lower().split()))
    known = PLACES | REGIONS | ABBREVIATIONS
    return known.get(words) or parse_zone(answer).key


def _hours(answer: str) -> str:
    days = r"(?i)\b(?:mon\w* ?(?:-|to) ?fri\w*|weekdays|daily|lunch)\b[:,]?"
    windows = parse_hours(re.sub(days, "", answer))
    return ", ".join(f"{one.start:%H:%M}-{one.end:%H:%M}".replace("-00:00", "-24:00") for one in windows)


def _country(answer: str) -> str:
    name = "_".join(answer.lower().replace(".", "").removeprefix("the ").split())
    codes = {key: each[1] for name_, each in COUNTRIES.items() for key in (name_, *map(str.lower, each[1:]))}
    return (codes | _BRITISH_REGIONS).get(name, answer)


def _number(answer: str, unit: str) -> object:
    return int(found[1]) if (found := re.fullmatch(rf"(\d+)[ -]?(?:{unit})?", answer.lower())) else answer


def _link(answer: str) -> str:
    if not re.fullmatch(r"(\w+://)?[\w-]+(\.[\w-]+)+(/\S*)?", link := answer.strip("<>")):
        raise ValueError("That is not a link such as https://meet.example.com/me.")
    return link if "://" in link else f"https://{link}"


def _calendars(answer: str, listed: Sequence[str] | None) -> dict[str, object]:
    """`listed` is None where Google could not be asked. `login` checks the names then."""
    known = {key: name for number, name in enumerate(listed or (), start=1) for key in (name.casefold(), str(number))}
    is_numbers = listed and re.fullmatch(r"[\d, ]+", answer)
    entries = re.findall(r"\d+", answer) if is_numbers else next(csv.reader([answer], skipinitialspace=True))
    names, files = [], []
    for entry in [answer] if answer.casefold() in known else filter(None, map(str.strip, entries)):
        if is_feed(entry, Path()):
            files.append(entry)
        elif entry.lower().endswith(".ics"):
            files.append(str(Path(entry).expanduser().absolute()))
        elif entry.lower() in ("y", "yes") or not (listed is None or "@" in entry or entry.casefold() in known):
            raise ValueError(f"You have no calendar {entry!r}. Type its name, or press Enter for none.")
        else:
            names.append(known.get(entry.casefold(), entry))
    return {key: found for key, found in (("busy_calendars", names), ("busy_files", files)) if found}


def _about(key: str, words: str, default: str, value_of: Callable[[str], object] = str) -> SetupQuestion:
    return SetupQuestion(words, default, lambda answer: {key: value_of(answer)})


ZONE_QUESTION = _about("timezone", "Your city or time zone", "your calendar's", zone_in)


def further_calendar_names(home: Home) -> list[str] | None:
    """None where there is no login that may list them."""
    try:
        may_list = LIST_CALENDARS.is_in(load_login(home.token).granted)
        return [name for name, _ in connect(home).calendar.others()] if may_list else None
    except ProductError:
        return None


def questions(calendars: Sequence[str] | None) -> list[SetupQuestion]:
    listed = ", ".join(f"{number} {name}" for number, name in enumerate(calendars or (), start=1))
    google = f"Yours are: {listed}. Give numbers or names" if listed else "Give their names as in Google Calendar"
    further = f"Further calendars that make you busy. {google}, or .ics files or feed links, with commas between"
    if calendars is None:
        further += ". To see the names first, skip this and later run `meeting-drafts login --list-calendars`"
    return [
        _about("name", "The name under your replies", "your Gmail signature"),
        _about("hours.weekdays", "Your hours, Monday to Friday", "09:00-17:00", _hours),
        _about("hours.breaks", "A daily break, such as 12-1", "none", _hours),
        _about("hours.holidays", "The country whose public holidays you keep", "none", _country),
        _about(
            "meetings.buffer_minutes", "Minutes to keep free around meetings", "0", lambda one: _number(one, r"m\w*")
        ),
        _about("tiers.vip.members", "VIP addresses or domains", "none", lambda one: re.findall(r"[^\s,;]+", one)),
        _about(
            "voice.clock", "12 or 24 hours in replies", "as you write it yourself", lambda one: _number(one, r"h\w*")
        ),
        SetupQuestion(further, "none", lambda answer: _calendars(answer, calendars)),
        _about("voice.meeting_link", "Your meeting link, to give when you agree to a call", "none", _link),
    ]
