"""Zones by abbreviation, by name, by place and by offset. "EST" is New York's clock in any season."""

from datetime import timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from automation.reading.times.lexer import Tokens, lex
from automation.reading.times.mentions import Side
from automation.reading.times.parts import Hit, Rules, Zone

RULES = Rules()
LONGEST_NAME = 5  # tokens, as in "Port-au-Prince"


def _table(text: str) -> dict[str, str]:
    rows = (row.split(":") for row in text.split("|"))
    return {" ".join(name.split()): key.strip() for key, names in rows for name in names.split(",")}


_ABBREVIATIONS = _table(
    """America/New_York: et, est, edt | America/Chicago: ct, cst, cdt | America/Denver: mt, mst, mdt
    | America/Los_Angeles: pt, pst, pdt | America/Anchorage: akst, akdt | Pacific/Honolulu: hst | America/Halifax: adt, ast
    | America/Sao_Paulo: brt | UTC: utc, zulu | Europe/London: gmt, bst | Europe/Berlin: cet, cest, mez, mesz
    | Europe/Athens: eet, eest | Europe/Moscow: msk | Africa/Lagos: wat | Africa/Johannesburg: sast | Asia/Dubai: gst
    | Asia/Karachi: pkt | Asia/Kolkata: ist | Asia/Bangkok: ict | Asia/Jakarta: wib | Asia/Singapore: sgt
    | Asia/Kuala_Lumpur: myt | Asia/Hong_Kong: hkt | Asia/Manila: pht | Asia/Tokyo: jst | Asia/Seoul: kst
    | Australia/Perth: awst | Australia/Adelaide: acst, acdt | Australia/Sydney: aest, aedt, aet
    | Pacific/Auckland: nzst, nzdt, nzt"""
)
_ALSO_WORDS = _table(  # zones only in capitals
    """Africa/Nairobi: eat | Africa/Maputo: cat | Europe/Lisbon: wet, west | America/Buenos_Aires: art
    | America/Bogota: cot | Asia/Jerusalem: idt | Europe/Istanbul: trt"""
)
_REGIONS = _table(
    """America/New_York: eastern | America/Chicago: central | America/Denver: mountain
    | America/Los_Angeles: pacific | America/Halifax: atlantic | Europe/London: british, greenwich mean
    | Europe/Berlin: central european, central europe, european, german | Europe/Athens: eastern european
    | Europe/Lisbon: western european | Europe/Paris: french | Europe/Dublin: irish | Europe/Amsterdam: dutch
    | Europe/Zurich: swiss | Europe/Madrid: spanish | Europe/Rome: italian | Europe/Warsaw: polish
    | Europe/Stockholm: swedish | Asia/Kolkata: indian | Asia/Dubai: gulf | Australia/Sydney: australian eastern"""
)
_PLACES = _table(
    """America/New_York: new york, east coast, ny, nyc, boston, dc, washington dc, atlanta, miami, philadelphia, pittsburgh, florida,
    raleigh, brooklyn, manhattan, ohio | America/Toronto: toronto, montreal, ottawa
    | America/Chicago: chicago, houston, dallas, austin, texas, omaha, minneapolis, nashville, new orleans, kansas city
    | America/Denver: denver, boulder, colorado, utah, salt lake city | America/Edmonton: calgary
    | America/Phoenix: phoenix, arizona, az | America/Vancouver: vancouver | America/Anchorage: alaska
    | America/Los_Angeles: los angeles, west coast, la, sf, san francisco, bay area, california, seattle, portland, san diego,
    palo alto, oakland, las vegas | Pacific/Honolulu: hawaii | America/Mexico_City: mexico city, cdmx
    | America/Sao_Paulo: sao paulo, brazil, brasilia, rio | America/Bogota: bogota, colombia
    | America/Buenos_Aires: buenos aires, argentina | America/Santiago: chile | America/Lima: peru
    | Europe/London: london, uk, england, scotland, wales, edinburgh, glasgow, manchester, bristol, leeds, cardiff, belfast, united kingdom | Europe/Dublin: dublin, ireland
    | Europe/Lisbon: lisbon, portugal | Europe/Madrid: madrid, barcelona, spain | Europe/Paris: paris, france
    | Europe/Berlin: berlin, munich, munchen, frankfurt, hamburg, germany | Europe/Amsterdam: amsterdam, netherlands
    | Europe/Brussels: brussels, belgium | Europe/Zurich: zurich, geneva, switzerland | Europe/Vienna: vienna, austria
    | Europe/Rome: rome, milan, italy | Europe/Stockholm: stockholm, sweden | Europe/Oslo: oslo, norway
    | Europe/Copenhagen: copenhagen, denmark | Europe/Warsaw: warsaw, poland, krakow | Europe/Prague: prague
    | Europe/Helsinki: helsinki, finland | Europe/Athens: greece | Europe/Kyiv: kyiv, ukraine | Europe/Istanbul: istanbul, turkey
    | Asia/Jerusalem: israel, tel aviv | Africa/Cairo: cairo, egypt | Africa/Lagos: lagos, nigeria, west africa
    | Africa/Nairobi: nairobi, kenya, east africa | Africa/Johannesburg: johannesburg, cape town, south africa
    | Asia/Dubai: dubai, uae, abu dhabi | Asia/Riyadh: riyadh, saudi | Asia/Karachi: pakistan
    | Asia/Kolkata: india, mumbai, delhi, new delhi, bangalore, bengaluru, hyderabad, chennai, pune
    | Asia/Singapore: singapore, sg | Asia/Hong_Kong: hong kong, hk | Asia/Shanghai: china, beijing, shanghai, shenzhen
    | Asia/Taipei: taipei, taiwan | Asia/Manila: manila, philippines | Asia/Ho_Chi_Minh: vietnam, hanoi
    | Asia/Bangkok: bangkok, thailand | Asia/Tokyo: tokyo, japan, osaka | Asia/Seoul: seoul, korea
    | Australia/Sydney: sydney, canberra | Australia/Melbourne: melbourne | Australia/Brisbane: brisbane, queensland
    | Australia/Perth: perth | Australia/Adelaide: adelaide | Pacific/Auckland: auckland, wellington, new zealand, nz"""
)
_NAMES = _ABBREVIATIONS | _ALSO_WORDS | _REGIONS | _PLACES
OPENING_WORDS = frozenset(name.split()[0] for name in _NAMES)


@cache
def _cities() -> dict[str, str]:
    """Every city of the zone database, spelled as the lexer spells it."""
    keys = [key for key in files("tzdata").joinpath("zones").read_text("utf-8").split() if "/" in key]
    return {
        lex(key.rpartition("/")[2].replace("_", " ")).line.strip(): key for key in reversed(keys) if key[:3] != "Etc"
    }


def place_in(text: str) -> tzinfo | None:
    """The zone of the first well-known place in an address or a signature."""
    tokens = lex(text)
    for index, token in enumerate(tokens.all):
        if token.form in OPENING_WORDS and token.text[0].isupper():
            name, _ = _longest(_PLACES, tokens, index)
            if name and (len(name) > 2 or name in ("uk", "ny", "nz", "dc")):
                return ZoneInfo(_PLACES[name])
    return None


def _longest(names: dict[str, str], tokens: Tokens, first: int) -> tuple[str, int]:
    for stop in range(min(first + LONGEST_NAME, len(tokens.all)), first, -1):
        if (name := tokens.between(first, stop).strip()) in names:
            return name, stop
    return "", first


def named_zone(tokens: Tokens, first: int) -> tuple[Zone, int] | None:
    """The zone whose name opens at this token, and where the name stops."""
    name, stop = _longest(_NAMES, tokens, first) if tokens[first].form in OPENING_WORDS else ("", first)
    key = _NAMES.get(name)
    if tokens[stop].form != "time" and tokens[first].text.istitle() and " time " in tokens.between(first, first + 6):
        city, city_stop = _longest(_cities(), tokens, first)
        if city and tokens[city_stop].form == "time":
            name, stop, key = city, city_stop, _cities()[city]
    if not key or (name in _ALSO_WORDS and not tokens[first].text.isupper()):
        return None
    stop += tokens[stop].form in ("standard", "daylight", "summer", "local", "std") and tokens[stop + 1].form == "time"
    says_time = tokens[stop].form in ("time", "timezone")
    is_plain = says_time or (name in _ABBREVIATIONS and tokens[first].text.isupper())
    return Zone(ZoneInfo(key), needs_clock=not is_plain), stop + says_time + (
        says_time and tokens[stop + 1].form == "zone"
    )


@RULES.on(r"UTC(?P<sign>[-+])(?P<hours>\d\d??):?(?P<minutes>\d\d)? ")
def _offset(hit: Hit) -> Zone | None:
    offset = timedelta(hours=int(hit("hours")), minutes=int(hit("minutes") or 0))
    return Zone(timezone(offset if hit("sign") == "+" else -offset)) if offset <= timedelta(hours=14) else None


@RULES.on(r"(?P<area>[a-z]+) / (?P<city>[a-z]+(?: _ [a-z]+){0,2}) ")
def _database_name(hit: Hit) -> Zone | None:
    if hit("area") not in ("america", "europe", "asia", "africa", "australia", "pacific"):
        return None
    key = _cities().get(hit("city").replace("_ ", ""))
    return Zone(ZoneInfo(key)) if key else None


@RULES.on(r"(?P<whose>my|our|your|ur) (?:local )?(?:time(?: zone)?|timezone|end|side) ")
def _relative_zone(hit: Hit) -> Zone:
    return Zone(side=Side.WRITER if hit("whose") in ("my", "our") else Side.READER, needs_clock=True)


@RULES.on(r"(?P<whose>for (?:you|me|us)|yours|mine|here|there) ")
def _restating_zone(hit: Hit) -> Zone:
    side = Side.READER if hit("whose") in ("for you", "yours", "there") else Side.WRITER
    return Zone(side=side, needs_clock=True, only_restates=True)
