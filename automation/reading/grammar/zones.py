"""Zones by abbreviation, by name, by place and by offset. "EST" is New York's clock in any season."""

import re
from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from automation.reading.grammar.lexer import lex
from automation.reading.grammar.mentions import ClockSide
from automation.reading.grammar.parts import RuleMatch, Rules, Zone
from automation.reading.grammar.tokens import Tokens
from automation.reading.grammar.words import FOLLOWERS
from automation.reading.grammar.zone_names import ABBREVIATIONS, ALSO_WORDS, PLACES, REGIONS

RULES = Rules()
LONGEST_NAME = 5  # tokens, as in "Port-au-Prince"

_TIME = re.compile(r"(?:(?:standard|daylight|summer|local|std) )?time(?: ?zone)? ")
_EXPLAINS = re.compile(r"[(,-] (?:that ?'s |that is |meaning |as in )?(?=(?:[a-z]+ ){1,3}time (?:[).?!] |$))")
_ROOM_NUMBER = re.compile(r"(?!\d\d?\.?(?:00|15|30|45)$)(?:\d\.?\d{2,3})")
_NAMES = ABBREVIATIONS | ALSO_WORDS | REGIONS | PLACES
_OPENING_WORDS = frozenset(name.split()[0] for name in _NAMES)
_EVERYDAY_WORDS = frozenset("christmas easter reunion wake midway center general act oral".split())  # and zones


@cache
def _cities() -> dict[str, str]:
    """Every city of the zone database, spelled as the lexer spells it."""
    keys = [key for key in files("tzdata").joinpath("zones").read_text("utf-8").split() if "/" in key]
    return {
        lex(key.rpartition("/")[2].replace("_", " ")).line.strip(): key for key in reversed(keys) if key[:3] != "Etc"
    }


def is_a_city(form: str) -> bool:
    """Of the zone database. Many are people's names too, so only "time" after one makes it a zone."""
    return form not in REGIONS and form in _cities()


def place_in(text: str) -> tzinfo | None:
    """The zone of the first well-known place in an address or a signature."""
    tokens = lex(text)
    for index, token in enumerate(tokens.all):
        if token.form in _OPENING_WORDS and token.text[0].isupper():
            name, _ = _longest(PLACES, tokens, index)
            if name and (len(name) > 2 or name in ("uk", "ny", "nz", "dc")):
                return ZoneInfo(PLACES[name])
    return None


def _longest(names: dict[str, str], tokens: Tokens, first: int) -> tuple[str, int]:
    for stop in range(min(first + LONGEST_NAME, len(tokens.all)), first, -1):
        if (name := tokens.between(first, stop)[:-1]) in names:
            return name, stop
    return "", first


def named_zone(tokens: Tokens, first: int) -> tuple[Zone, int] | None:
    """The zone whose name opens at this token, and where the name stops."""
    token = tokens[first]
    name, stop = _longest(_NAMES, tokens, first) if token.form in _OPENING_WORDS else ("", first)
    key = _NAMES.get(name) if name not in ALSO_WORDS or token.text.isupper() else None
    if (
        not (key and _TIME.match(tokens.line, tokens.offsets[stop]))
        and token.text[0].isupper()
        and " time " in tokens.between(first, first + LONGEST_NAME + 1)
    ):
        city, city_stop = _longest(_cities(), tokens, first)
        if city and tokens[city_stop].form == "time":
            key, stop = _cities()[city], city_stop
    if not key and tokens.marked and token.text[0].isupper() and token.form not in _EVERYDAY_WORDS:
        name, stop = _longest(_cities(), tokens, first)
        key = _cities().get(name)
    if not key:
        return None
    if name in ABBREVIATIONS and (spelled_out := _spelled_out(tokens, name, stop)):
        return spelled_out
    if says_time := _TIME.match(tokens.line, tokens.offsets[stop]):
        return Zone(ZoneInfo(key), needs_clock=token.form in _EVERYDAY_WORDS), tokens.index_at(says_time.end())
    after = tokens[stop]
    if name in REGIONS and after.text.istitle() and after.form.isalpha() and after.form not in FOLLOWERS:
        return None  # "Mountain View"
    if tokens[first - 1].form == "in" and _ROOM_NUMBER.fullmatch(after.text):
        return None  # "in UTC 2.102"
    return Zone(ZoneInfo(key), needs_clock=not (name in ABBREVIATIONS and token.text.isupper())), stop


def _spelled_out(tokens: Tokens, short: str, stop: int) -> tuple[Zone, int] | None:
    """Short names have several meanings, so "IST (Israel time)" is not India's."""
    lead = _EXPLAINS.match(tokens.line, tokens.offsets[stop])
    first = tokens.index_at(lead.end()) if lead else None
    if first is None or tokens[first].form[:1] != short[0] or tokens[first].form in ABBREVIATIONS:
        return None
    found = named_zone(tokens, first)
    return (Zone(found[0].zone), found[1] + (tokens[found[1]].form == ")")) if found else None


@RULES.on(r"UTC(?P<sign>[-+])(?P<hours>\d\d??):?(?P<minutes>\d\d)? ")
def _offset(hit: RuleMatch) -> Zone | None:
    offset = timedelta(hours=hit.number("hours"), minutes=hit.number("minutes"))
    return Zone(timezone(offset if hit("sign") == "+" else -offset)) if offset <= timedelta(hours=14) else None


@RULES.on(r"(?P<area>[a-z]+) / (?P<city>[a-z]+(?: _ [a-z]+){0,2}) ")
def _database_name(hit: RuleMatch) -> Zone | None:
    if hit("area") not in ("america", "europe", "asia", "africa", "australia", "pacific"):
        return None
    key = _cities().get(hit("city").replace("_ ", ""))
    return Zone(ZoneInfo(key)) if key else None


@RULES.on(r"(?P<whose>my|our|your|ur) (?:local )?(?:time(?: zone)?|timezone|end|side) ")
def _relative_zone(hit: RuleMatch) -> Zone:
    return Zone(side=ClockSide.WRITER if hit("whose") in ("my", "our") else ClockSide.READER, needs_clock=True)


@RULES.on(r"(?P<whose>for (?:you|me|us)|yours|mine|here|there) ")
def _restating_zone(hit: RuleMatch) -> Zone:
    side = ClockSide.READER if hit("whose") in ("for you", "yours", "there") else ClockSide.WRITER
    return Zone(side=side, needs_clock=True, only_restates=True)
