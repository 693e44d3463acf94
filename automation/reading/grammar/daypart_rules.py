"""Parts of the day."""

import re
from datetime import time, timedelta

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import Built, RuleMatch, Rules, WrittenDays, WrittenHours
from automation.reading.grammar.words import FOLLOWERS

RULES = Rules()

_WINDOWS = {
    name: (time.fromisoformat(hours[:5]), time.fromisoformat(hours[6:]))
    for names, hours in {
        "morning, am, before lunch, 1th half": "08:00-12:00",
        "early morning, 1th thing, early am, start of day": "08:00-10:00",
        "mid morning, midmorning": "09:30-11:30",
        "late morning, late am": "10:00-12:00",
        "lunchtime, lunch time, lunch hours, over lunch, around lunch, during lunch, mid day": "11:30-13:30",
        "afternoon, pm, 2th half": "12:00-17:00",
        "early afternoon, early pm": "12:00-15:00",
        "after lunch, post lunch": "13:00-17:00",
        "mid afternoon, midafternoon": "14:00-16:00",
        "late afternoon, late pm, late day, end of day, eod, cob, close of business, last thing": "15:00-17:00",
        "evening, after work, after hours": "17:00-21:00",
        "early evening": "17:00-19:00",
        "late evening, after dinner": "19:00-22:00",
    }.items()
    for name in names.split(", ")
}
_STAGES = {"1th thing": "early", "start of": "early", "end of": "late"}
_BEFORE_EVENING = FOLLOWERS | set("a an one some tonight do prefer weekday".split())
_ENDS_A_DATE = re.compile(r"\d\d?(?:st|nd|rd|th|/\d\d?)")


@RULES.on(
    r"(?:(?P<stage>early|mid|late|1th thing|start of|end of) (?:- |on |in |of |your )*)?",
    r"(?:(?P<day>this|W\d|tomorrow|today|the|last) )?",
    r"(?P<part>morning|afternoon|evening|tonight|am|pm|day)(?P<plural>s)? ",
    r"(?P<on>onwards |or late (?!\w*day|morning|aft))?",
)
def _part_of_day(hit: RuleMatch) -> Built:
    day, part = hit("day"), hit("part").replace("tonight", "evening")
    window = _WINDOWS.get(f"{_STAGES.get(hit('stage'), hit('stage'))} {part}") or _WINDOWS.get(part)
    if not window or _is_no_time(hit):
        return None
    window = (window[0], max(window[1], time(17))) if hit("on") else window
    clocks = WrittenHours(HoursShape.PART_OF_DAY, part_of_day=window, habit=bool(hit("plural")))
    if day.startswith("W"):
        return WrittenDays((int(day[1]),)), clocks
    if day in ("", "the") and hit("part") != "tonight":
        return clocks
    return WrittenDays(counted=hit.today + timedelta({"tomorrow": 1, "last": -1}.get(day, 0))), clocks


def _is_no_time(hit: RuleMatch) -> bool:
    """ "Good morning", "Afternoon all", "poker night", "the PM role" and "tomorrow am free"."""
    before, after, part = hit.before, hit.after, hit("part")
    if hit.tokens.marked or (before.is_month and part in ("am", "pm") and after.form in FOLLOWERS):
        return False
    if before.form == "good" or (part == "am" and after.form in ("i", "free", "available", "out", "not")):
        return True
    if (before.form, after.form) == ("(", ")") and _ENDS_A_DATE.fullmatch(hit.tokens[hit.first - 2].text):
        return False
    if hit("day") == "the" and part in ("am", "pm"):
        return after.form not in FOLLOWERS and not after.is_weekday
    if hit("day") or hit("stage") or before.is_weekday or _ENDS_A_DATE.fullmatch(before.text):
        return False
    if before.form in (".", "\n") and hit.match[0] == f"{part} " and part != "tonight":
        is_name = after.text.istitle() and after.form.isalpha() and after.form not in FOLLOWERS
        return part in ("am", "pm") or is_name or after.form in (",", "!", "all", "both", "team")
    return part in ("am", "pm") or (part == "evening" and before.form.isalpha() and before.form not in _BEFORE_EVENING)


@RULES.on(
    r"(?:(?<!one )(?<!the )last thing|1th thing|(?:before|after|over|around|during|post) (?:- )?lunch|lunch ?time",
    r"|lunch hours|eod|cob|close of business|mid(?:morning|afternoon)|(?:start|end) of (?:the |my )?day",
    r"|after (?:work|hours|dinner)) ",
)
def _named_part_of_day(hit: RuleMatch) -> WrittenHours:
    name = " ".join(word for word in hit.match[0].split() if word not in ("the", "my", "-"))
    return WrittenHours(HoursShape.PART_OF_DAY, part_of_day=_WINDOWS[name])


@RULES.on(r"(?:the )?(?P<half>[12]th half) (?:of the day |(?=[.,?] |on |$))")
def _half_of_the_day(hit: RuleMatch) -> WrittenHours:
    return WrittenHours(HoursShape.PART_OF_DAY, part_of_day=_WINDOWS[hit("half")])


@RULES.on(r"(?P<stage>early|late) (?=(?:on )?(?:W\d|tomorrow) )")
def _early_or_late(hit: RuleMatch) -> WrittenHours | None:
    if hit.before.form in ("minutes", "hours", "running", "bit", "little"):
        return None
    name = "early morning" if hit("stage") == "early" else "late afternoon"
    return WrittenHours(HoursShape.PART_OF_DAY, part_of_day=_WINDOWS[name])
