"""What has been said of one event's time."""

import re
from dataclasses import dataclass, fields, replace
from datetime import date, datetime, time, timedelta, tzinfo
from functools import lru_cache

from automation.domain.review import Item
from automation.reading.grammar import DayForm, Found, Hours, Mention, Shape, read_times
from automation.reading.grammar.dates import monday_of
from automation.reading.notes.details import DIGIT_IN_WORDS, REMINDER, STREET
from automation.reading.notes.repeats import without_repeats
from automation.reading.notes.titles import BLANK
from automation.reading.second.vocabulary import FOREIGN_DAY

NOT_UNDERSTOOD = "was not understood"
HALF_DAY = timedelta(hours=12)
NEAR_HOURS = 3  # a corrected hour stays in the half of the day that is this close

_NO_TIME = re.compile(
    rf"""\b(?i:room|rm|gate|suite|floor|level|court|table|building|terminal|platform|studio|hall|pier|chapter|page
        |sprint|phase|version|flight|(?:party\ of|table\ for|reservation\ for))\.?
        \ (?:\d{{1,4}}(?![\d:]|\ ?[ap]\.?m)|{DIGIT_IN_WORDS}(?:\ oh\ \w+)?)\b
      | {STREET} | \b(?:{DIGIT_IN_WORDS},?\ ){{3,}}{DIGIT_IN_WORDS}\b | \b[Tt]oday(?=\ is\ |'s\ date)
      | (?<=about\ the\ )[A-Za-z]{{3,6}}day(?=\ (?!at\b|or\b)[a-z])""",
    re.X,
)
_FROM_THE_LAST_PLAN = re.compile(
    r"""\b(?<!me\ )(?:the\ (?:day|night|evening|morning)\ (?:(?P<before>before)|after(?!\ tomorrow|\ next))(?:\ that)?
      | (?:the\ )?(?:next|following)\ (?:day|morning)
      | (?P<same>(?:th(?:e|at)\ )?same\ (?:day|(?=morning|afternoon|evening|night))|that\ day))\b""",
    re.I | re.X,
)
_TAKEN_BACK = re.compile(r"\b(?:not|instead of|rather than|was|originally|formerly)(?: on| at)? $", re.I)
_ANOTHER_MATTER = re.compile(r"\b(?:about|re|regarding|discuss|except)(?: the)? $", re.I)
_LIMIT = re.compile(r"\b(?:before|by|due|since|ahead of|until|till|through|ending)(?: the)? $", re.I)
_UNTIL = re.compile(r"\b(?:until|till|through|ending)(?: the)? $", re.I)
_ENDS = re.compile(r"\b(?:ends?|ending|finish(?:es|ing)?|done|wrap(?:s|ping)? up)(?: at| around| by)? $", re.I)
_NOT_ITS_LENGTH = re.compile(r" ?(?:before|early|earlier|late|later|ahead|ago|away|drive|after|prior)\b", re.I)
_THEIR_TIME = re.compile(r"\b(?:their|his|her) time\b", re.I)
_EVERY_WEEKDAY = re.compile(r"\bevery (?:other )?\w{3,6}day")
_HOLIDAY_AS_A_NAME = re.compile(r"(?<!after )(?<!before )(?<!of )\b(christmas|xmas|easter|thanksgiving) \w", re.I)
_CHOICE = re.compile(r"\b(?:or|maybe)\b", re.I)
_COUNTED_DAY = re.compile(r"\b(?:to(?:day|morrow|night)|\w+day|month|week|in)\b", re.I)


@dataclass(frozen=True)
class When:
    days: tuple[date, ...] = ()
    form: DayForm | None = None
    hours: Hours | None = None  # a start, or a start and an end
    roughly: Hours | None = None  # "in the morning", "after 3"
    end: time | None = None
    length: timedelta | None = None
    zone: tzinfo | None = None
    doubt: str = ""
    day_of_month: bool = False  # "the 6th", whose month may be one named before
    days_on: int | None = None  # "the night before", counted from the plan before
    repeats_on: tuple[date, ...] = ()
    repeats_until: date | timedelta | None = None

    @classmethod
    def of(cls, item: Item) -> "When":
        day = cls((item.day,), DayForm.WEEKDAY) if item.day else cls()
        if not item.span:
            return day
        start = item.span.start.astimezone(item.zone).time()
        return replace(day, hours=Hours(Shape.EXACT, start), length=item.span.length)

    @property
    def has_day(self) -> bool:
        return self.form is not None

    def updated(self, newer: "When") -> "When":
        """What `newer` leaves out stays: "Tuesday at 3, no, Wednesday" is Wednesday at 3."""
        stated = {each.name: value for each in fields(self) if (value := getattr(newer, each.name))}
        if newer.has_day:
            days = self._days_near(newer)
            in_one_week = self.days and days and monday_of(self.days[0]) == monday_of(days[0])
            settled = self.form if days == self.days else DayForm.RELATIVE
            form = settled if in_one_week and newer.form is DayForm.WEEKDAY else newer.form
            stated |= {"days": days, "form": form, "doubt": newer.doubt}
        if newer.hours and self.hours:
            length = newer.length or self.length or length_between(self.hours.start, self.hours.end or self.end)
            stated |= {"hours": _beside(newer.hours, self.hours), "length": length, "end": newer.end}
        elif newer.roughly and self.hours and not self.hours.half_guessed:
            stated["hours"] = self.hours if _lies_in(self.hours, newer.roughly) else None
        return replace(self, **stated)

    def agrees_with(self, other: "When") -> bool:
        """Nothing that both state differs."""
        clocks = {(each.start.hour % 12, each.start.minute) for each in (self.hours, other.hours) if each}
        if self.hours and other.roughly and not other.hours and not _lies_in(self.hours, other.roughly):
            return False
        return len(clocks) < 2 and not (self.days and other.days and set(self.days).isdisjoint(other.days))

    def _days_near(self, newer: "When") -> tuple[date, ...]:
        """After "next Tuesday", Wednesday is in next week too; after "April 5", the 6th is in April."""
        if not self.days or len(newer.days) != 1 or self.form in (DayForm.WEEKDAY, DayForm.RECURRING):
            return newer.days
        known, day = self.days[0], newer.days[0]
        if newer.day_of_month and self.form is DayForm.DATE:
            return (known + timedelta(day.day - known.day),)
        in_that_week = known + timedelta(day.weekday() - known.weekday())
        return (max(day, in_that_week),) if newer.form is DayForm.WEEKDAY else newer.days


@lru_cache(maxsize=64)
def times_in(words: str, now: datetime) -> Found:
    """Without the numbers and days that belong to a room, a telephone, a reminder or a rule of repeating."""
    for pattern, blank in ((_NO_TIME, "x"), (REMINDER, " "), (_FROM_THE_LAST_PLAN, " ")):
        for found in pattern.finditer(words):
            words = words[: found.start()] + blank * len(found[0]) + words[found.end() :]
    return read_times(without_repeats(words, " "), now)


def without_times(words: str, now: datetime) -> str:
    found = times_in(words, now)
    stretches = [(each.start, each.end) for each in found.mentions] + [(each.start, each.end) for each in found.lengths]
    for start, end in [*stretches, *(each.span() for each in _FROM_THE_LAST_PLAN.finditer(words))]:
        words = words[:start] + BLANK * (end - start) + words[end:]
    return words


def names_a_day(mention: Mention) -> bool:
    return mention.form not in (DayForm.NONE, DayForm.PERIOD)


def names_an_hour(mention: Mention) -> bool:
    return mention.hours is not None and mention.hours.shape in (Shape.EXACT, Shape.RANGE, Shape.BETWEEN)


def is_aside(words: str, mention: Mention) -> bool:
    """It is not the start of an event of its own."""
    return not _tells_the_start(words, mention) or _follows(_TAKEN_BACK, words, mention)


def when_in(words: str, now: datetime) -> list[When]:
    """One for each time that the words list: "Monday and Wednesday at 6" gives two. Never empty."""
    found = times_in(words, now)
    own = [each for each in found.mentions if _tells_the_start(words, each)]
    listed = _listed(own, words)
    said = words[own[0].start : own[-1].end] if own else ""
    if len(listed) > 1 and _CHOICE.search(said):
        days = listed[0].days if listed[0].days == listed[-1].days else ()
        listed = [replace(listed[0], days=days, doubt=f'"{said}" leaves a choice')]
    elif listed[0].repeats_on and all(when.hours == listed[0].hours for when in listed):
        listed = [replace(listed[0], repeats_on=tuple(day for when in listed for day in when.repeats_on or when.days))]
    shared, unread = _shared(words, found), _unread(words, found, own)
    doubt = f'"{unread}" {NOT_UNDERSTOOD}' if unread else ""
    return [replace(shared.updated(when), doubt=when.doubt or doubt) for when in listed]


def length_between(start: time, end: time | None) -> timedelta:
    return (datetime.combine(date.min, end or start) - datetime.combine(date.min, start)) % (2 * HALF_DAY)


def in_half(hours: Hours, *, pm: bool) -> Hours:
    if (hours.start.hour >= 12) == pm:
        return replace(hours, half_guessed=False)
    return Hours(hours.shape, _other_half(hours.start), _other_half(hours.end) if hours.end else None)


def _other_half(clock: time) -> time:
    return clock.replace(hour=(clock.hour + 12) % 24)


def _beside(hours: Hours, known: Hours) -> Hours:
    """ "7 pm, no, 8" is 8 pm."""
    halves = [in_half(hours, pm=pm) for pm in (False, True) if hours.half_guessed and not known.half_guessed]
    return next((each for each in halves if abs(each.start.hour - known.start.hour) <= NEAR_HOURS), hours)


def _lies_in(hours: Hours, roughly: Hours) -> bool:
    first = time.min if roughly.shape is Shape.BEFORE else roughly.start
    last = time.max if roughly.shape is Shape.AFTER else roughly.end or time.max
    starts = [hours.start, _other_half(hours.start)] if hours.half_guessed else [hours.start]
    return any(first <= start <= last for start in starts)


def _listed(mentions: list[Mention], words: str) -> list[When]:
    """What is taken back only fills gaps: "Wednesday instead of Tuesday at 3"."""
    old, listed = When(), [When()]
    for mention in mentions:
        last, when = listed[-1], _when_of(mention, words)
        another_day = names_a_day(mention) and last.form not in (None, DayForm.PERIOD) and mention.joined
        if _follows(_TAKEN_BACK, words, mention):
            old = old.updated(when)
        elif another_day or (last.hours and when.hours):
            listed.append(when if when.has_day else replace(when, days=last.days, form=last.form))
        elif not (last.hours and when.roughly and when.roughly.shape is not Shape.PART_OF_DAY):  # "check out by 11"
            listed = [each.updated(when) for each in listed]
    return [old.updated(each) for each in listed]


def _when_of(mention: Mention, words: str) -> When:
    said = words[mention.start : mention.end].lower()
    elsewhere = not mention.zone and bool(_THEIR_TIME.search(words, mention.start, mention.end + 12))
    return When(
        days=mention.days,
        form=None if mention.form is DayForm.NONE else mention.form,
        hours=mention.hours if names_an_hour(mention) else None,
        roughly=None if names_an_hour(mention) else mention.hours,
        zone=mention.zone,
        doubt=mention.problem.reason if mention.problem else "the zone is not named" * elsewhere,
        day_of_month=mention.form is DayForm.RELATIVE and not _COUNTED_DAY.search(said),
        repeats_on=mention.days if mention.form is DayForm.RECURRING or _EVERY_WEEKDAY.search(said) else (),
    )


def _shared(words: str, found: Found) -> When:
    """What the words say beside the start."""
    ends = [each.hours.end or each.hours.start for each in found.mentions if each.hours and _is_end(words, each)]
    lengths = [each.duration for each in found.lengths if not _NOT_ITS_LENGTH.match(words, each.end)]
    last_days = [each.days[-1] for each in found.mentions if each.days and _follows(_UNTIL, words, each)]
    counted = _FROM_THE_LAST_PLAN.search(words)
    return When(
        end=next(iter(ends), None),
        length=next((length for length in lengths if length <= HALF_DAY), None),
        repeats_until=last_days[0] if last_days else next((length for length in lengths if length.days > 1), None),
        days_on={"before": -1, "same": 0}.get(counted.lastgroup or "", 1) if counted else None,
    )


def _unread(words: str, found: Found, own: list[Mention]) -> str:
    """A time word that may change the meaning. A stray number beside a clear hour is a count."""
    if re.search(r"\d", words) and (foreign := FOREIGN_DAY.search(words)):
        return foreign[0]
    holidays = {each.start(1) for each in _HOLIDAY_AS_A_NAME.finditer(words) if any(map(names_a_day, own))}
    unread = (words[start:end] for start, end in found.unread if own and start not in holidays)
    return next((each for each in unread if not each.isdecimal() or not any(map(names_an_hour, own))), "")


def _follows(pattern: re.Pattern[str], words: str, mention: Mention) -> bool:
    return bool(pattern.search(words[max(0, mention.start - 24) : mention.start]))


def _is_end(words: str, mention: Mention) -> bool:
    is_until = words[mention.start : mention.end].lower().startswith(("until", "til"))
    return bool(mention.hours) and (is_until or _follows(_ENDS, words, mention))


def _tells_the_start(words: str, mention: Mention) -> bool:
    is_another_matter = _follows(_ANOTHER_MATTER, words, mention) and not names_an_hour(mention)
    return not (is_another_matter or _is_end(words, mention) or _follows(_LIMIT, words, mention))
