"""A schedule in words, such as "weekdays at 7:30" or "tomorrow at 9". Every word must be understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, timedelta, tzinfo

from automation.domain.errors import UsageError
from automation.domain.marks import Working
from automation.domain.request import DoubtKind, Intent, Kind, Occasion
from automation.domain.schedule import USUAL_MORNING, Timetable
from automation.reading.grammar import usual_hour
from automation.reading.grammar.marked import zones_in
from automation.reading.grammar.parts import Days
from automation.reading.phrases.cron import clock_of, cron_lines, in_its_night
from automation.reading.phrases.days import days_from_today
from automation.reading.phrases.marker import LONGEST_TEXT, mark_own_words, spelled_out, values_in
from automation.reading.phrases.reminder import read_reminder
from automation.reading.phrases.rhythm import split_rhythm
from automation.reading.resolve import timing_at

HALF_DAY, DAY, WEEK = timedelta(hours=12), timedelta(days=1), timedelta(days=7)

_EXAMPLES = 'Write it like "weekdays at 7:30", "hourly on weekdays from 9 to 17", "tomorrow at 9am" or "30 7 * * 1-5".'
_NICKNAMES = {"@hourly": "0 * * * *", "@daily": "0 0 * * *", "@weekly": "0 0 * * 0", "@monthly": "0 0 1 * *"}
_CRON = re.compile(r"(?!\S*, )[\d*][\d*,/-]* [\d*][\d*,/-]* [\d*l][\dlw*,/-]*( \S+)*")
_OPENS_WITH_ORDINAL = re.compile(r"(?:on |every )?(?:the )?\d\d?(?:st|nd|rd|th)(?= and | at |,|$)", re.I)
_EXCEPT = re.compile(
    r"\b(?:except|excluding|but not|but|not|other than|apart from|skip(?:ping)?) ((?:(?! at | from |\d).)+)", re.I
)
_FILLERS = re.compile(
    r"\b(?:at|on|in|the|and|from|between|during|run|it|please|only|just|sharp|again)\b|[,.&/@\0]", re.I
)


def read_timetable(written: str, now: datetime, morning: time | None = None) -> Timetable:
    if len(text := spelled_out(written)) > LONGEST_TEXT:
        raise UsageError(f"A schedule or a reminder takes at most {LONGEST_TEXT} characters.", "Shorten it.")
    if (cron := _NICKNAMES.get(text.lower())) or _CRON.fullmatch(text.lower()):
        return Timetable((cron or text.lower(),))
    try:
        if reminder := read_reminder(text, now):
            text = reminder.when
        text = re.sub(r"(?i)\bin (\d|a) weeks?", lambda found: f"in {7 * int(found[1].replace('a', '1'))} days", text)
        if not reminder and _OPENS_WITH_ORDINAL.match(text):
            text = f"monthly {text}"
        times = _timetable(text, now, morning or USUAL_MORNING, reminder.text if reminder else "")
        return replace(times, reminder=reminder.text, unread=reminder.unread) if reminder else times
    except ValueError as error:
        raise UsageError(f"Cannot read the schedule {written!r}: {error}.", _EXAMPLES) from error


def _timetable(text: str, now: datetime, morning: time, reminder: str) -> Timetable:
    rhythm, rest = split_rhythm(text)
    if not text or (rhythm.in_working_hours and not rhythm.minutes_apart):
        raise ValueError("it names no time of day")
    skipped = {weekday for words in _EXCEPT.findall(rest) for weekday in _weekdays(words, now)}
    options, zone = _options(_EXCEPT.sub(",", rest), now, reminder)
    named = [days for one in options for days in values_in(one.option, Days)]
    is_dated = any(map(_is_dated, named))
    if is_dated and (rhythm.repeats or skipped):
        raise ValueError("a job that repeats has no first or last date")
    if is_dated or (not rhythm.repeats and (reminder or re.search(r"(?i)\bonce\b", text))):
        moments = {moment for one in options for moment in _moments(one, now, morning)}
        return Timetable(moments=tuple(sorted(moments)), zone=zone)
    if rhythm.needs_weekday and not named:
        raise ValueError("it names no day of the week")
    if rhythm.days_apart and not rhythm.needs_weekday and (named or skipped or rhythm.days_apart % 7 == 0):
        raise ValueError('count days or name them, as in "every 2 days" or "every 2 weeks on Friday"')
    if rhythm.times_a_day not in (None, len(options)):
        raise ValueError("name each of its times")
    names_morning = not rhythm.minutes_apart and len(options) == 1 and re.search(r"(?i)(?<!the )morning", text)
    return Timetable(
        tuple(cron_lines(options, rhythm, morning, skipped)),
        days_apart=rhythm.days_apart,
        zone=zone,
        morning=clock_of(options[0], morning) if names_morning else None,
    )


def _weekdays(words: str, now: datetime) -> Iterator[int]:
    for option in _options(words, now)[0]:
        if option.start or any(map(_is_dated, values_in(option.option, Days))):
            raise ValueError(f"only whole days of the week can be left out, and not {words.strip(' ,')!r}")
        yield from (day.weekday() for day in option.days)


def _is_dated(days: Days) -> bool:
    return bool(days.counted or days.written or days.period or days.bound) or days.which in ("this", "next")


def _options(text: str, now: datetime, reminder: str = "") -> tuple[Sequence[Working], tzinfo | None]:
    """Each pair of days and hours, and the zone that is named. Where there is no pair, one that says nothing."""
    marked = mark_own_words(re.sub(r"(?i)\b(?:every|each|once)\b", "", text), now)
    marks = marked.marks
    strays = filter(None, (marks.length, marks.shift, marks.series, *(one[0] for one in marks.ruled_out)))
    for words in (*(phrase.text for phrase in strays), *marked.unread, *_FILLERS.sub(" ", marked.rest).split()):
        raise ValueError(f"{words!r} is not understood here")
    intent = Intent(Kind.SCHEDULE, occasion=_occasion(reminder) if marks.at else Occasion.MEETING)
    timing = timing_at(replace(marks, zone=marks.place), now, intent)
    weekdays = {one.words: days_from_today(one, now.date()) for one in timing.workings}
    for doubt in timing.doubts:
        is_todays_weekday = doubt.kind is DoubtKind.WHICH_DAY and weekdays.get(doubt.words)
        if not (is_todays_weekday or doubt.kind in (DoubtKind.NO_DAY, DoubtKind.WHICH_HOUR)):
            raise ValueError(f"{doubt.words!r} is unclear, as {doubt.reason}")
    options = [in_its_night(replace(one, days=weekdays[one.words] or one.days)) for one in timing.workings]
    if len(zones := {one.zone for one in options}) > 1:
        raise ValueError("it names two zones")
    of_place = [place.zone for place in zones_in(marks.place.text, now)] if marks.place else []
    unsaid = Working("within", (), "", (), None, None, now.tzinfo or UTC)
    return options or [unsaid], next(iter(of_place or zones - {now.tzinfo}), None)


def _occasion(reminder: str) -> Occasion:
    """So that "book dinner at 8" is in the evening."""
    if not (usual := usual_hour(reminder)):
        return Occasion.MEETING
    return Occasion.DINNER if usual.hour > 12 else Occasion.BREAKFAST


def _moments(option: Working, now: datetime, morning: time) -> Iterator[datetime]:
    """An hour with no day is its next one, in the morning or the evening; a weekday may be today."""
    is_a_stretch = option.opens or len(option.days) > 3 or re.search(r"(?i)\b(?:until|till?|through)\b", option.words)
    if is_a_stretch or not option.option:
        raise ValueError("it names no single day")
    today, has_day = now.astimezone(option.zone).date(), bool(option.days) and not option.day_assumed
    for day in option.days if has_day else [today]:
        moment = datetime.combine(day, clock_of(option, morning), option.zone)
        candidates = [moment]
        if day == today and option.half_guessed and moment.hour < 12:
            candidates.append(moment + HALF_DAY)
        if not has_day or days_from_today(option, today):
            candidates.append(moment + (WEEK if has_day else DAY))
        if not (ahead := [one for one in candidates if one > now]):
            raise ValueError("that time has passed")
        yield ahead[0]
