"""A schedule in words, such as "weekdays at 7:30" or "tomorrow at 9". Every word must be understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from automation.domain.errors import UsageError
from automation.domain.marks import Working
from automation.domain.request import DoubtKind, Intent, Kind, Occasion
from automation.domain.schedule import Timetable
from automation.domain.spans import EVERY_DAY, WORKING_WEEK
from automation.reading.grammar import usual_hour
from automation.reading.grammar.marked import zones_in
from automation.reading.grammar.parts import Days
from automation.reading.phrases.cron import clock_of, cron_fields, month_fields
from automation.reading.phrases.marker import CUT, LONGEST_TEXT, mark_own_words, spelled_out, values_in
from automation.reading.phrases.reminder import split_reminder
from automation.reading.resolve import timing_at

USUAL_MORNING = time(7)

_EXAMPLES = 'Write it like "weekdays at 7:30", "hourly on weekdays from 9 to 17", "tomorrow at 9am" or "30 7 * * 1-5".'
_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_CRON = re.compile(r"[\d*][\d*,/-]* [\d*][\d*,/-]* [\d*l][\dlw*,/-]*( \S+)*")
_SYNONYMS = {
    r"\bevery half[- ](?:an )?hour\b|\bhalf[- ]hourly\b|\btwice an hour\b": "every 30 minutes",
    r"\bhourly\b|\bonce an hour\b": "every hour",
    r"\b(?:work(?:ing)?|business) ?days?\b|\bweekday\b": "weekdays",
    r"\bweeknights?\b": "weekdays night",
    r"\bnightly\b": "every night",
    r"\bevery other hour\b": "every 2 hours",
    r"\b(?:start|beginning)(?= of)": "1st",
    r"\bend(?= of (?:the|every|each) month| of month)": "last day",
    **{rf"\b{word}\b(?! thing)": f"{n}th" for n, word in enumerate("first second third fourth fifth".split(), 1)},
}
_INTERVAL = re.compile(r"\bevery (\d{1,2})? ?(h|m)(?:(?:ou)?rs?|in(?:ute)?s?)?\b", re.I)
_WORKING_HOURS = re.compile(r"\b(?:work(?:ing)?|office|business)[- ]hours\b", re.I)
_REPEATS = re.compile(
    r"\b(?:(?:once|(twice)|(three) times) (?:a day|daily)|every ?day|each day|daily|every week|weekly|once a week)\b",
    re.I,
)
_MONTHLY = re.compile(r"\b(?:of )?(?:(?:every|each|the|once a) month|monthly|month)\b", re.I)
_DAY_OF_MONTH = re.compile(
    r"\b(?:(\d\d?)(?:st|nd|rd|th)|last|day (\d\d?))\b(?: day\b| (weekdays|(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*))?",
    re.I,
)
_EXCEPT = re.compile(
    r"\b(?:except|excluding|but not|but|not|other than|apart from|skip(?:ping)?) ((?:(?! at | from |\d).)+)", re.I
)
_FILLERS = re.compile(
    r"\b(?:every|each|at|on|in|the|and|from|between|during|run|it|please|once|only|just|sharp|again)\b|[,.&/\0]", re.I
)
_SETTLED_HERE = (DoubtKind.NO_DAY, DoubtKind.WHICH_HOUR)


def read_timetable(written: str, now: datetime, morning: time | None = None) -> Timetable:
    if len(text := spelled_out(written)) > LONGEST_TEXT:
        raise UsageError(f"A schedule or a reminder takes at most {LONGEST_TEXT} characters.", "Shorten it.")
    if (cron := _NICKNAMES.get(text.lower())) or _CRON.fullmatch(text.lower()):
        return Timetable((cron or text.lower(),))
    try:
        reminder, text = split_reminder(text, now)
        text = re.sub(r"(?i)\bin (\d|a) weeks?", lambda found: f"in {7 * int(found[1].replace('a', '1'))} days", text)
        if not reminder and re.match(r"(?i)(?:on |every )?(?:the )?\d\d?(?:st|nd|rd|th)(?= and | at |,|$)", text):
            text = f"monthly {text}"
        for pattern, plain in _SYNONYMS.items():
            text = re.sub(pattern, plain, text, flags=re.I)
        return replace(_timetable(text, now, morning or USUAL_MORNING, reminder), reminder=reminder)
    except ValueError as error:
        raise UsageError(f"Cannot read the schedule {written!r}: {error}.", _EXAMPLES) from error


def _timetable(text: str, now: datetime, morning: time, reminder: str | None) -> Timetable:
    interval, repeats, monthly, at_work = (one.search(text) for one in (_INTERVAL, _REPEATS, _MONTHLY, _WORKING_HOURS))
    is_series = bool(
        interval or repeats or monthly or re.search(r"\b(?:every|each)\b|\w(?:day|ing|end)s\b", text, re.I)
    )
    is_single = not is_series and bool(reminder or re.search(r"\bonce\b", text, re.I))
    if skipping := re.search(
        r"\b(?:other(?! than)|alternate|every [2-9](?:th|nd|rd)? \w*(?:day|week)s?\b(?! of))", text, re.I
    ):
        raise ValueError(f"{skipping[0]!r} skips days or weeks, which a job cannot do")
    if not text or (at_work and not interval):
        raise ValueError("it names no time of day")
    rest = _WORKING_HOURS.sub("from 9:00 to 17:00", _REPEATS.sub(",", _INTERVAL.sub(",", _MONTHLY.sub(",", text))))
    of_month = _DAY_OF_MONTH.findall(rest) if monthly else []
    skipped = {day.weekday() for words in _EXCEPT.findall(rest) for one in _options(words, now)[0] for day in one.days}
    options, zone = _options(_EXCEPT.sub(",", _DAY_OF_MONTH.sub(",", rest) if monthly else rest), now, reminder)
    named = [days for one in options for days in values_in(one.option, Days)]
    if any(
        days.counted or days.written or days.period or days.bound or days.which in ("this", "next") for days in named
    ):
        if is_series or skipped:
            raise ValueError("a job that repeats has no first or last date")
        is_single = True
    if is_single:
        moments = sorted({moment for one in options for moment in _moments(one, now, morning)})
        return Timetable(moments=tuple(moments), zone=zone)
    if repeats and "week" in repeats[0] and not named:
        raise ValueError("it names no day of the week")
    lines = cron_fields(options, interval, morning, WORKING_WEEK if at_work else EVERY_DAY, skipped)
    crons = [f"{hours} {month_fields(of_month, days) if monthly else '* * ' + days}" for hours, days in lines]
    if repeats and repeats.lastindex and len(options) != repeats.lastindex + 1:
        raise ValueError("name each of its times")
    is_morning = not interval and len(options) == 1 and ("morning" in text.lower() or not options[0].start)
    return Timetable(tuple(crons), (), zone, clock_of(options[0], morning) if is_morning else None)


def _options(text: str, now: datetime, reminder: str | None = None) -> tuple[Sequence[Working], tzinfo | None]:
    """Each pair of days and hours, and the zone that is named. Where there is none, one that says nothing."""
    marked = mark_own_words(re.sub(r"(?i)\b(?:every|each|once|on the hour)\b", "", text), now)
    marks = marked.marks
    strays = [
        phrase.text
        for phrase in (marks.length, marks.shift, marks.series, *(one[0] for one in marks.ruled_out))
        if phrase
    ]
    for words in (*strays, *marked.unread, *_FILLERS.sub(CUT, marked.rest).replace(CUT, " ").split()):
        raise ValueError(f"{words!r} is not understood here")
    occasion = (
        Occasion.DINNER
        if (usual := usual_hour(reminder or "")) and usual.hour > 12
        else Occasion.BREAKFAST
        if usual
        else Occasion.MEETING
    )
    timing = timing_at(
        replace(marks, zone=marks.place),
        now,
        Intent(Kind.SCHEDULE, occasion=occasion if marks.at else Occasion.MEETING),
    )
    weekly = {one.words: days_from_today(one, now.date()) for one in timing.workings}
    for doubt in (
        one
        for one in timing.doubts
        if one.kind not in _SETTLED_HERE and not (weekly.get(one.words) and one.kind is DoubtKind.WHICH_DAY)
    ):
        raise ValueError(f"{doubt.words!r} is unclear, as {doubt.reason}")
    options = [replace(one, days=weekly[one.words] or one.days) for one in timing.workings] or [
        Working("within", (), "", (), None, None, now.tzinfo or UTC)
    ]
    if len(zones := {one.zone for one in options}) > 1:
        raise ValueError("it names two zones")
    return options, next((zone.zone for zone in zones_in(marks.place.text, now)), None) if marks.place else next(
        iter(zones - {now.tzinfo}), None
    )


def days_from_today(option: Working, today: date) -> tuple[date, ...]:
    """Its days, where it names only weekdays. Today's own is today."""
    named = values_in(option.option, Days)
    weekdays = [day for days in named for day in days.weekdays] if all(days.is_bare_weekday for days in named) else []
    return tuple(today + timedelta((day - today.weekday()) % 7) for day in weekdays)


def _moments(option: Working, now: datetime, morning: time) -> Iterator[datetime]:
    """An hour with no day is its next one, in the morning or the evening; a weekday may be today."""
    if len(option.days) > 3 or not option.option:
        raise ValueError("it names no single day")
    for day in option.days or [now.date()]:
        moment = datetime.combine(day, clock_of(option, morning), option.zone)
        candidates = [moment]
        if option.day_assumed or not option.days:
            moment = datetime.combine(now.astimezone(option.zone).date(), moment.timetz())
            steps = (0, 12, 24) if option.half_guessed and moment.hour < 12 else (0, 24)
            candidates = [moment + timedelta(hours=hours) for hours in steps]
        elif day == now.date() and option.half_guessed:
            candidates += [moment + timedelta(hours=12)] * (moment.hour < 12)
        candidates += [moment + timedelta(7)] * bool(days_from_today(option, now.date()))
        if not (ahead := [one for one in candidates if one > now]):
            raise ValueError("that time has passed")
        yield ahead[0]
