"""Clock times, ranges, parts of the day and lengths."""

import re
from dataclasses import replace
from datetime import UTC, time, timedelta

from automation.reading.times.mentions import Shape
from automation.reading.times.parts import Clock, Clocks, Days, Hit, Rules, Value
from automation.reading.times.words import FOLLOWERS

RULES = Rules()

_PARTS_OF_DAY = {
    name: (time.fromisoformat(hours[:5]), time.fromisoformat(hours[6:]))
    for names, hours in {
        "morning, am, before lunch": "08:00-12:00",
        "early morning, 1th thing, early am, start of day": "08:00-10:00",
        "mid morning, midmorning": "09:30-11:30",
        "late morning, late am": "10:00-12:00",
        "lunchtime, lunch time, lunch hours, over lunch, around lunch, during lunch, midday, mid day": "11:30-13:30",
        "afternoon, pm": "12:00-17:00",
        "early afternoon, early pm": "12:00-15:00",
        "after lunch, post lunch": "13:00-17:00",
        "mid afternoon, midafternoon": "14:00-16:00",
        "late afternoon, late pm, late day, end of day, eod, close of business": "15:00-17:00",
        "evening, after work, after hours": "17:00-21:00",
        "early evening": "17:00-19:00",
        "late evening, after dinner": "19:00-22:00",
    }.items()
    for name in names.split(", ")
}
_BEFORE_EVENING = FOLLOWERS | {
    "a",
    "an",
    "one",
    "some",
    "tonight",
    "do",
    "free",
    "prefer",
    "weekday",
}  # not "poker night"
_SPOKEN = r"(?:(?:a )?quarter (?:past|after|to|until)|half(?: past)?|(?:5|10|20|25) (?:minutes )?past) "
_CLOCK = (
    rf"(?:{_SPOKEN})?(?:(?:12 |12:00 )?(?:noon|midnight|midday)|\d{{1,4}}(?:[:.h]\d\d){{0,2}}) "
    r"(?:oclock )?(?:am |pm |h |hours )?(?:(?:- )?ish )?"
)
_DIGITS = re.compile(r"(\d\d?)[:.h]?(\d\d)?(?::\d\d)?$")
_ABOUT = r"(?:around |about |say )?"
_NUMBER = r"\d{1,3}(?:\.\d\d?)?"
_UNITS = {"minutes": 1, "m": 1, "hours": 60, "h": 60, "day": 1440, "days": 1440, "week": 10080, "weeks": 10080}


def _clock(text: str) -> tuple[Clock, bool] | None:
    """The clock time, and whether it is a bare number."""
    spoken = re.match(_SPOKEN, text)
    words = text[spoken.end() if spoken else 0 :].split()
    named = {"noon": 12, "midday": 12, "midnight": 0}.keys() & words
    digits = _DIGITS.match(words[0])
    if named:
        clock = Clock(0 if "midnight" in named else 12, settled=True)
    elif not digits or (len(words[0]) == 3 and not (digits := re.match(r"(\d)(\d\d)", words[0]))):
        return None
    else:
        clock = _on_dial(digits[1], int(digits[2] or 0), words)
    if clock.hour > 24 or clock.minute > 59 or (words[1:] == ["h"] and clock.hour < 7):
        return None
    is_count = words[1:] == ["hours"] and len(words[0]) < 4
    if is_count and clock.hour < 8:
        return None
    marked = not is_count and (spoken or named or ":" in words[0] or "h" in words[0] or len(words) > 1)
    if not marked and (clock.minute % 5 or words[0] == "0"):
        return None
    return _moved(clock, spoken[0]) if spoken else clock, not marked


def _on_dial(hour_text: str, minute: int, words: list[str]) -> Clock:
    hour = int(hour_text)
    if hour <= 12 and ("am" in words or "pm" in words):
        return Clock(hour % 12 + 12 * ("pm" in words), minute, settled=True)
    padded = hour_text[0] == "0" and not 0 < hour < 6  # "02:30" is as often a careless afternoon
    return Clock(hour, minute, settled=hour > 12 or padded or "h" in words[0] or "h" in words)


def _moved(clock: Clock, spoken: str) -> Clock:
    minutes = 15 if "quarter" in spoken else 30 if "half" in spoken else int(spoken.split()[0])
    if spoken.endswith(("to ", "until ")):
        return replace(clock, hour=(clock.hour - 1) % 24 or (0 if clock.settled else 12), minute=60 - minutes)
    return replace(clock, minute=minutes)


@RULES.on(
    r"(?:(?<=got )|(?<=grab )|(?<=spare )|(?<=quick )|(?<=steal )|(?<=you have ))(?P<minutes>5|10|15|20|25|30|45) "
    r"(?=[.,?] |today |tomorrow |this |next |to [a-z]|for |on |at |before |after |late |W|$)"
)
def _bare_minutes(hit: Hit) -> timedelta:
    """ "Got 15 tomorrow?"."""
    return timedelta(minutes=int(hit("minutes")))


@RULES.on(r"(?<=at )(?P<minutes>5|10|20|25) (?:minutes )?to (?P<hour>\d\d?) (?P<half>am |pm )?")
def _minutes_to(hit: Hit) -> Clocks | None:
    read = _clock(f"{hit('hour')} {hit('half')}")
    spoken = hit.tokens[hit.first].spelled
    return Clocks(Shape.EXACT, _moved(read[0], f"{hit('minutes')} to ")) if read and spoken else None


@RULES.on(r"(?<=at )(?P<hour>\d\d?) (?P<minutes>00|15|30|45) (?!minutes )(?P<half>am |pm )?")
def _clock_without_colon(hit: Hit) -> Clocks | None:
    read = _clock(f"{hit('hour')}:{hit('minutes')} {hit('half')}")
    return Clocks(Shape.EXACT, read[0]) if read else None


@RULES.on(
    rf"(?P<lead>from |between |after |(?:no|not) early than |not before |before |until |up (?:to|until) |by |(?:no|not) late than |prior to )?{_ABOUT}"
    rf"(?P<first>{_CLOCK})(?:(?P<joint>- - |- |to |until |through |and )(?:before )?{_ABOUT}(?P<last>{_CLOCK}))?"
    r"(?P<tail>onwards |on (?=[.,;?!)\n]|$)|(?:or|and) (?:late|after|early|before) (?=[.,;?!)\n]|on |W|$|is |would |works ))?"
)
def _clocks(hit: Hit) -> Clocks | None:
    first = _clock(hit("first") + " ")
    last = _clock(hit("last") + " ") if hit("last") else None
    if not first or (hit("last") and not last) or (hit("joint") == "and" and hit("lead") not in ("between", "after")):
        return None
    if hit.after.form[0] == "M" and (last or first)[1] and not hit.tokens[hit.stop + 1].form[0].isdecimal():
        return None  # "3-5 May"
    if last:
        shape = Shape.BETWEEN if hit("lead") in ("between", "after") else Shape.RANGE
        return Clocks(shape, first[0], last[0], bare=first[1] and last[1])
    lead, tail = hit("lead"), hit("tail")
    if lead in ("after", "not before") or "early" in lead or tail.startswith("on") or tail.endswith(("late", "after")):
        return Clocks(Shape.AFTER, first[0], bare=first[1])
    if tail or lead not in ("", "from", "between"):
        return Clocks(Shape.BEFORE, last=first[0], bare=first[1])
    return Clocks(
        Shape.EXACT, first[0], opens="starting " in hit.tokens.between(hit.first - 2, hit.first), bare=first[1]
    )


@RULES.on(rf"(?P<first>{_CLOCK})")
def _lone_clock(hit: Hit) -> Clocks | None:
    first = _clock(hit("first") + " ")
    if not first or (hit("first") == "midday" and hit.before.form != "at"):
        return None
    return Clocks(Shape.EXACT, first[0], bare=first[1])


@RULES.on(
    r"(?P<lead>(?:early|mid|late|1th thing) (?:- |on |in )*)?(?:(?P<day>this|W\d|tomorrow|today|the|last) )?"
    r"(?P<part>morning|afternoon|evening|tonight|am|pm|day)s? (?P<on>onwards |or late (?!\w*day|morning|aft))?"
)
def _part_of_day(hit: Hit) -> Value | tuple[Value, ...] | None:
    lead, day, part = hit("lead").split(), hit("day"), hit("part").replace("tonight", "evening")
    after_day = (
        hit.before.form[0] in "W"
        or hit.before.form in ("tomorrow", "today")
        or re.fullmatch(r"\d\d?(?:st|nd|rd|th|/\d\d?)", hit.before.text)
    )
    greets = hit.before.form == "good" or (
        hit.before.form in ".\n" and hit.match[0] == f"{part} " and _ends_greeting(hit)
    )
    is_a_name = (
        hit("part") == "evening"
        and not (day or lead or after_day)
        and hit.before.form.isalpha()
        and hit.before.form not in _BEFORE_EVENING
    )
    if greets or is_a_name or (part in ("am", "pm") and not (day or lead or after_day)):
        return None
    stage = "early" if "thing" in lead else lead[0] if lead else ""
    window = _PARTS_OF_DAY.get(f"{stage} {part}") or _PARTS_OF_DAY.get(part)
    if not window or (part == "am" and hit.after.form in ("i", "free", "available", "out", "not")):
        return None
    clocks = Clocks(Shape.PART_OF_DAY, part_of_day=(window[0], max(window[1], time(17))) if hit("on") else window)
    if day.startswith("W"):
        return Days((int(day[1]),)), clocks
    if day in ("", "the") and hit("part") != "tonight":
        return clocks
    return Days(counted=hit.today + timedelta({"tomorrow": 1, "last": -1}.get(day, 0))), clocks


def _ends_greeting(hit: Hit) -> bool:
    """ "Morning Alex," and "Afternoon all"."""
    return hit.after.form in (",", "!", "all", "both", "team") or (
        hit.after.text.istitle() and hit.after.form.isalpha()
    )


@RULES.on(
    r"(?P<name>1th thing|(?:before|after|over|around|during|post) (?:- )?lunch|lunch ?time|lunch hours|mid(?:day|morning|afternoon)"
    r"|(?:start|end) of (?:the |my )?day|eod|close of business|after (?:work|hours|dinner)) "
)
def _named_part_of_day(hit: Hit) -> Clocks:
    name = " ".join(word for word in hit("name").split() if word not in ("the", "my", "-"))
    return Clocks(Shape.PART_OF_DAY, part_of_day=_PARTS_OF_DAY[name])


@RULES.on(r"(?P<stage>early|late) (?=(?:on )?(?:W\d|tomorrow) )")
def _early_or_late(hit: Hit) -> Clocks:
    name = "early morning" if hit("stage") == "early" else "late afternoon"
    return Clocks(Shape.PART_OF_DAY, part_of_day=_PARTS_OF_DAY[name])


@RULES.on(
    rf"(?P<in>in {_ABOUT})?(?:(?P<fraction>half|1/2|(?:a )?quarter|3 quarters|3/4) (?:- |of )?(?:an |a )?(?:- )?hours "
    rf"|(?:{_NUMBER} (?:- |to |or ))?(?P<count>{_NUMBER}|an?|(?:a )?couple(?: of)?) (?P<half>and a half |1/2 |½ )?(?:- |full )?"
    r"(?P<unit>minutes|m|hours|h|days?|weeks?) (?:(?P<and_half>(?:- )?and (?:- )?a (?:- )?half )|(?:and )?(?P<rest>\d\d) (?:minutes|m) |or (?P<most>2) )?"
    r"|(?P<compact>[1-4]h[0-5]\d) )(?P<from_now>from now )?"
)
def _length(hit: Hit) -> Value | tuple[Value, ...] | None:
    minutes = 0 if hit.before.form == "at" and not hit("in") else _minutes(hit)
    if not minutes or (hit("unit") == "h" and minutes > 6 * 60) or (hit("unit") == "m" and minutes % 5):
        return None
    if not (hit("in") or hit("from_now")):
        return timedelta(minutes=minutes)
    if minutes >= 24 * 60:
        return None
    then = (hit.now.astimezone(UTC) + timedelta(minutes=minutes)).astimezone(hit.now.tzinfo)
    return Days(counted=then.date()), Clocks(Shape.EXACT, Clock(then.hour, then.minute, settled=True))


def _minutes(hit: Hit) -> int:
    if hit("compact"):
        return 60 * int(hit("compact")[0]) + int(hit("compact")[2:])
    if hit("fraction"):
        return 30 if hit("fraction") in ("half", "1/2") else 45 if "3" in hit("fraction") else 15
    count = hit("most") or hit("count")
    if not count[0].isdecimal() and hit("unit") in ("minutes", "m", "h"):
        return 0  # "a minute" is a manner of speaking
    if hit("unit") == "hours" and len(count) > 2 and count[0].isdecimal() and float(count) > 6:
        return 0  # "14.30 hrs"
    number = float(count) if count[0].isdecimal() else 2 if "couple" in count else 1
    return round((number + bool(hit("half") or hit("and_half")) / 2) * _UNITS[hit("unit")]) + int(hit("rest") or 0)
