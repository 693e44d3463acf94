"""Lengths, and the times that lie so long from now."""

from datetime import UTC, timedelta

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import Built, RuleMatch, Rules, WrittenClock, WrittenDays, WrittenHours

RULES = Rules()

_NUMBER = r"\d{1,3}(?:\.\d\d?)?"
_IN, _FROM_NOW = r"(?P<ahead>in (?:around |about )?)?", r"(?P<from_now>from now )?"
_MINUTES_IN = {"m": 1, "h": 60, "d": 1440, "w": 10080, "f": 20160}  # by the unit's first letter
_FRACTIONS = {"half": 30, "a half": 30, "1/2": 30, "quarter": 15, "a quarter": 15, "3 quarters": 45, "3/4": 45}


def lasting(hit: RuleMatch, minutes: float) -> Built:
    length = timedelta(minutes=round(minutes))
    if not (hit("ahead") or hit("from_now")) or hit.after.form in ("slots", "blocks", "chunks", "increments"):
        return length if hit.before.form != "at" else None  # "at 11 hrs"
    if length >= timedelta(days=1):
        return None
    then = (hit.now.astimezone(UTC) + length).astimezone(hit.now.tzinfo)
    return WrittenDays(counted=then.date()), WrittenHours(
        HoursShape.EXACT, WrittenClock(then.hour, then.minute, settled=True)
    )


@RULES.on(rf"{_IN}(?P<fraction>{'|'.join(_FRACTIONS)}) (?:- |of )?(?:an |a )?(?:- )?hours {_FROM_NOW}")
def _fraction_of_an_hour(hit: RuleMatch) -> Built:
    return lasting(hit, _FRACTIONS[hit("fraction")])


@RULES.on(rf"{_IN}(?P<hours>[1-4])h(?P<minutes>[0-5]\d) ")
def _hours_and_minutes(hit: RuleMatch) -> Built:
    return lasting(hit, 60 * hit.number("hours") + hit.number("minutes"))


@RULES.on(
    rf"{_IN}(?:{_NUMBER} (?:- |to |or |/ ))?(?:(?P<number>{_NUMBER})|an?|(?P<couple>(?:a )?couple(?: of)?)) ",
    r"(?P<half>and a half |1/2 |½ )?(?:- |full |whole |good |more )?",
    r"(?P<unit>minutes|m|hours|h|days?|weeks?|fortnight) ",
    r"(?:(?P<and_half>(?:- )?and (?:- )?a (?:- )?half )|(?:and )?(?P<rest>\d\d) (?:minutes|m) |(?P<or_two>or 2 )",
    r"|(?<=hours )and (?:(?P<quarter>a quarter)|(?P<bare>15|20|30|40|45)) )?",
    _FROM_NOW,
)
def _length(hit: RuleMatch) -> Built:
    count, unit = 2 if hit("couple") or hit("or_two") else float(hit("number") or 1), hit("unit")
    is_figure_of_speech = not hit("number") and unit in ("minutes", "m", "h")  # "a minute"
    # "14h", "14.30 hrs" and "Tuesday 11 hrs" are on the clock.
    is_clock = count > 6 and (unit == "h" or (unit == "hours" and (len(hit("number")) > 2 or hit.before.is_weekday)))
    if is_figure_of_speech or is_clock or (unit == "m" and count % 5):
        return None
    rest = 15 if hit("quarter") else hit.number("rest") + hit.number("bare")
    return lasting(hit, (count + bool(hit("half") or hit("and_half")) / 2) * _MINUTES_IN[unit[0]] + rest)


@RULES.on(r"[1-9][05]/(?P<minutes>[1-9][05]) minutes ")
@RULES.on(
    r"(?:(?<=got )|(?<=grab )|(?<=spare )|(?<=quick )|(?<=steal )|(?<=you have ))(?P<minutes>5|10|15|20|25|30|45) ",
    r"(?=[.,?] |today |tomorrow |this |next |to [a-z]|for |on |at |before |after |late |W|$)",
)
def _bare_minutes(hit: RuleMatch) -> timedelta:
    """ "Got 15 tomorrow?"."""
    return timedelta(minutes=hit.number("minutes"))
