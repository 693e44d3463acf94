"""A schedule in words, such as "weekdays at 7:30" or "tomorrow at 9". Every word must be understood."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime, time, tzinfo

from automation.domain.errors import UsageError
from automation.domain.marks import OptionWorking
from automation.domain.request import DoubtKind
from automation.domain.schedule import USUAL_MORNING, Timetable
from automation.domain.spans import DAY, WEEK
from automation.reading.grammar.marked import values_in, zones_in
from automation.reading.grammar.parts import WrittenDays
from automation.reading.phrases.cron import clock_of, cron_lines
from automation.reading.phrases.days import days_from_today
from automation.reading.phrases.marker import LONGEST_TEXT, mark_own_words, spelled_out
from automation.reading.phrases.reminder import read_reminder
from automation.reading.phrases.rhythm import split_rhythm
from automation.reading.resolve import timing_at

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
    skipped = {weekday for days in _EXCEPT.findall(rest) for weekday in _weekdays(days, now)}
    options, zone = _options(words := _EXCEPT.sub(",", rest), now, reminder)
    named = [days for one in options for days in values_in(one.option, WrittenDays)]
    is_dated = any(map(_is_dated, named))
    if is_dated and (rhythm.repeats or skipped):
        raise ValueError("a job that repeats has no first or last date")
    if is_dated or (not rhythm.repeats and (reminder or re.search(r"(?i)\bonce\b", text))):
        # With no day, today is tried first: said at ten, "at 8" is tonight's.
        options, _ = _options(words if named else f"today {words}", now, reminder, after=now)
        moments = {moment for one in options for moment in _moments(one, now, morning, has_day=bool(named))}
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
        if option.start or any(map(_is_dated, values_in(option.option, WrittenDays))):
            raise ValueError(f"only whole days of the week can be left out, and not {words.strip(' ,')!r}")
        yield from (day.weekday() for day in option.days)


def _is_dated(days: WrittenDays) -> bool:
    return bool(days.counted or days.written or days.period or days.bound) or days.which in ("this", "next")


def _options(
    text: str, now: datetime, event: str = "", after: datetime | None = None
) -> tuple[Sequence[OptionWorking], tzinfo | None]:
    """Each pair of days and hours, and the zone that is named. Where there is no pair, one that says nothing."""
    # "Every Friday at midnight" keeps its "every", so that it opens Friday, as in cron.
    marked = mark_own_words(re.sub(r"(?i)\b(?:every(?! \w+day at midnight)|each|once)\b", "", text), now)
    marks = marked.marks
    strays = filter(None, (marks.length, marks.shift, marks.series, *(one[0] for one in marks.ruled_out)))
    for words in (*(phrase.text for phrase in strays), *marked.unread, *_FILLERS.sub(" ", marked.rest).split()):
        raise ValueError(f"{words!r} is not understood here")
    timing = timing_at(replace(marks, zone=marks.place), now, event=event, after=after)
    weekdays = {one.words for one in timing.workings if days_from_today(one, now.date())}
    for doubt in timing.doubts:
        is_todays_weekday = doubt.kind is DoubtKind.WHICH_DAY and doubt.words in weekdays
        if not (is_todays_weekday or doubt.kind in (DoubtKind.NO_DAY, DoubtKind.WHICH_HOUR)):
            raise ValueError(f"{doubt.words!r} is unclear, as {doubt.reason}")
    options = [replace(one, days=days_from_today(one, now.date()) or one.days) for one in timing.workings]
    if len(zones := {one.zone for one in options}) > 1:
        raise ValueError("it names two zones")
    of_place = [place.zone for place in zones_in(marks.place.text, now)] if marks.place else []
    unsaid = OptionWorking("within", (), "", (), None, None, now.tzinfo or UTC)
    return options or [unsaid], next(iter(of_place or zones - {now.tzinfo}), None)


def _moments(option: OptionWorking, now: datetime, morning: time, *, has_day: bool) -> Iterator[datetime]:
    """An hour with no day is its next one, and so is a weekday, which may be today."""
    is_a_stretch = option.opens or len(option.days) > 3 or re.search(r"(?i)\b(?:until|till?|through)\b", option.words)
    if is_a_stretch or not option.days:
        raise ValueError("it names no single day")
    for day in option.days:
        moment = datetime.combine(day, clock_of(option, morning), option.zone)
        while moment <= now and (not has_day or days_from_today(option, day)):
            moment += WEEK if has_day else DAY
        if moment <= now:
            raise ValueError("that time has passed")
        yield moment
