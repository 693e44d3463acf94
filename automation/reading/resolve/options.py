"""Each option among the others: "Friday" takes the week, and "the 6th" the month, that another one names."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import time, timedelta

from automation.domain.marks import LIST_GAP, OPTION_ROLES, Marks, Option, gap_between
from automation.domain.request import DoubtKind
from automation.domain.spans import DAY, WEEK, dates_between
from automation.reading.grammar import DayForm, Hours, HoursShape, TimeProblem
from automation.reading.grammar.dates import Dates, monday_of
from automation.reading.grammar.marked import zones_in
from automation.reading.grammar.parts import Bound, Step, WrittenDays, WrittenHours
from automation.reading.grammar.phrase_rules import meal_named
from automation.reading.grammar.resolver import DAY_CLOSES, DAY_OPENS, EVENING_CLOSES
from automation.reading.resolve.days import moves_days, on_weekdays, stepped, with_days
from automation.reading.resolve.half_of_day import in_its_half
from automation.reading.resolve.hours import moved, with_hours
from automation.reading.resolve.pieces import MeantTime, read_option
from automation.reading.resolve.surroundings import Surroundings

MOST_OPTIONS = 60  # of each role
WANTED = ("at", "within")


def options_meant(marks: Marks, around: Surroundings) -> list[MeantTime]:
    """In the order in which they were written."""
    options = [(role, option) for role in OPTION_ROLES for option in getattr(marks, role)[:MOST_OPTIONS] if option]
    phrases = list(dict.fromkeys(phrase for _, option in options for phrase in option))
    zone = next(iter(zones_in(marks.zone.text, around.now)), None) if marks.zone else None
    timed = [
        with_hours(each, zone, around)
        for role, option in sorted(options, key=lambda each: (each[0] != "old", _position(each[1])))
        for each in read_option(role, option, phrases, around)
    ]
    meant = [with_days(each, (), set()) for each in timed]
    for index, each in enumerate(timed):
        earlier = [other for other in reversed(meant[:index]) if other.days]
        others = [*earlier, *(other for other in meant[index + 1 :] if other.days and not other.problem)]
        if any(moves_days(step) for step, _ in each.of(Step)):
            shared = {phrase for other in others if not other.of(Step) for phrase in other.option}
            own = {phrase for _, phrase in each.of(Step)}
            anchors = [other for other in others if other.role != "preferred" and not own & set(other.option)]
            meant[index] = with_days(each, anchors[0].days if anchors else (), shared)
        old = next((other for other in meant[:index] if other.role == "old"), None)
        placed = (
            meant[index] if meant[index].problem else _in_its_week(_in_its_month(meant[index], others), earlier, others)
        )
        if placed == meant[index] and not (old and old.days and not old.day_assumed):
            placed = _as_discussed(placed, around)
        completed = _completed(_next_of(placed, earlier), old, around, is_daily=bool(marks.daily))
        meant[index] = in_its_half(completed, old, around)
    return meant


def shifted(old: MeantTime, step: Step, option: Option) -> MeantTime:
    """The old time, moved."""
    new = replace(old, role="at", option=option, words=option[0].text, form=DayForm.RELATIVE, unread=())
    if not moves_days(step):
        return _beside(new, step) if step.vague else moved(new, step)
    if step.in_week and old.hours and len(step.weekdays) > 2:
        step = Step(step.by)
    return replace(new, days=stepped(old.days, step), keeps_clock=not old.hours and not step.in_week, echo=None)


def _position(option: Option) -> list[tuple[int, int]]:
    return sorted((abs(2 * phrase.section - 2) - (not phrase.section), phrase.start) for phrase in option)


def _gap(one: MeantTime, other: MeantTime) -> int:
    return min(gap_between(a, b) for a in one.option for b in other.option)


def _in_its_month(meant: MeantTime, others: Sequence[MeantTime]) -> MeantTime:
    named = [days.written for days, _ in meant.of(WrittenDays) if days.written or days.period or days.counted]
    if not named or not all(written and not written.month for written in named) or meant.bound:
        return meant
    for other in sorted(others, key=lambda other: _gap(meant, other)):
        if other.form in (DayForm.DATE, DayForm.PERIOD) or other.days[0] > meant.said_at.date() + 4 * WEEK:
            reach = 15 * DAY if other.role in (*WANTED, "old") else WEEK
            near = dates_between(other.days[0] - reach, other.days[-1] + reach)
            if other.role == meant.role and _gap(meant, other) <= LIST_GAP:  # a list runs forwards
                first = other.days[0] if _position(other.option) < _position(meant.option) else other.days[0] - 27 * DAY
                near = dates_between(first, first + 27 * DAY)
            day = next((day for day in near if day.day == meant.days[0].day), meant.days[0])
            if day > meant.days[0] and not any(days.weekdays for days, _ in meant.of(WrittenDays)):
                return replace(meant, days=tuple(each + (day - meant.days[0]) for each in meant.days))
    return meant


def _in_its_week(meant: MeantTime, earlier: Sequence[MeantTime], others: Sequence[MeantTime]) -> MeantTime:
    if meant.form is not DayForm.WEEKDAY or meant.role == "old":
        return meant
    weekdays, today = [day.weekday() for day in meant.days], meant.said_at.date()
    if meant.role not in WANTED:  # "next week, but not Friday"
        wanted = [other for other in others if other.role in WANTED and (other.days[1:] or meant.role != "ruled_out")]
        wanted = [other for other in wanted if other.option == meant.option and meant.role == "preferred"] or wanted
        frames = (other for other in wanted if not other.bound and other.said_at <= meant.said_at)
        framed = sorted({day for other in frames for day in on_weekdays(other.days, weekdays)})
        if meant.days == (today + WEEK,) and meant.role != "preferred" and not framed:  # written on that weekday
            return replace(meant, days=(today,) if meant.role == "deadline" else (today, *meant.days))
        return replace(meant, days=tuple(framed) or meant.days)
    for other in earlier:
        day, shares = other.days[-1], bool(set(meant.option) & set(other.option))
        there = tuple(each + (monday_of(day) - monday_of(meant.days[0])) for each in meant.days)
        follows = weekdays[0] >= day.weekday() + (other.form is not DayForm.WEEKDAY)
        if other.days[1:] or there[0] <= meant.days[0] or other.form is DayForm.RECURRING:
            continue
        is_listed = other.role in WANTED and follows and _gap(meant, other) <= LIST_GAP
        if is_listed or (other.role == "old" and (shares or day - meant.days[0] > 5 * DAY)):
            return replace(meant, days=there)
        is_refused = other.role == "ruled_out" and other.form in (DayForm.DATE, DayForm.RELATIVE) and not other.bound
        if other.role == "old" or (is_refused and follows and day > today + WEEK):
            return replace(
                meant, problem=TimeProblem(DoubtKind.WHICH_DAY, "it does not say which week", meant.days + there)
            )
    away = {day for other in others if other.role == "ruled_out" and not other.hours for day in _away(other)}
    first = meant.days
    while meant.days[0] in away:  # "I'm out this week. Tuesday?"
        meant = replace(meant, days=tuple(day + WEEK for day in meant.days))
    is_someone_else = any(other.option[0].text.startswith("returns") for other in others)  # who may not be needed
    if meant.days != first and is_someone_else:
        return replace(
            meant, problem=TimeProblem(DoubtKind.WHICH_DAY, "it does not say which week", first + meant.days)
        )
    return meant


def _as_discussed(meant: MeantTime, around: Surroundings) -> MeantTime:
    """In a later round, "Thursday" and "the 22nd" may lie further off than the next such day."""
    named = meant.of(WrittenDays)
    if meant.problem or meant.bound or not meant.days or meant.of(Step) or any(not each.is_new for _, each in named):
        return meant
    first = meant.days[0]
    if all(days.lacks_month for days, _ in named) and not meant.days[1:]:
        same = [day for day in around.discussed if day.day == first.day]
        return replace(meant, days=(min(same),)) if same else meant
    weeks = sorted({monday_of(day) - monday_of(first) for day in around.discussed})
    if meant.form is not DayForm.WEEKDAY or not weeks or weeks[0] <= timedelta():
        return meant
    there = [tuple(day + ahead for day in meant.days) for ahead in weeks]
    if len(known := [days for days in there if around.put_forward.issuperset(days)]) == 1:
        return replace(meant, days=known[0], form=DayForm.RELATIVE)
    problem = TimeProblem(DoubtKind.WHICH_DAY, "it does not say which week", meant.days + there[0])
    return replace(meant, problem=problem) if meant.role in WANTED else meant


def _away(other: MeantTime) -> Dates:
    if other.bound is Bound.THROUGH:
        return tuple(dates_between(other.said_at.date(), other.days[0]))
    return other.days if other.form is DayForm.PERIOD else ()


def _next_of(meant: MeantTime, earlier: Sequence[MeantTime]) -> MeantTime:
    """ "This Friday or next" is no week, nor is "tomorrow or the next"."""
    is_bare = [phrase.text.lower().removeprefix("the ") for _, phrase in meant.of(WrittenDays)] == ["next"]
    if not (is_bare and earlier and len(earlier[0].days) == 1):
        return meant
    by = WEEK if any(days.weekdays for days, _ in earlier[0].of(WrittenDays)) else DAY
    return replace(meant, days=(earlier[0].days[0] + by,), form=DayForm.RELATIVE)


def _completed(meant: MeantTime, old: MeantTime | None, around: Surroundings, *, is_daily: bool) -> MeantTime:
    """With what it leaves to the old time, to the occasion, or to the day of writing."""
    for step, _ in meant.of(Step):
        if old and not meant.hours and not moves_days(step) and old.hours:
            meant = replace(meant, hours=old.hours, zone=old.zone, named=old.named)
        if step == Step() or (step.same_day and meant.days[1:]):
            same_weekday = on_weekdays(meant.days, [day.weekday() for day in old.days]) if old and meant.days else ()
            meant = replace(meant, keeps_clock=not (meant.hours or step.same_day), days=same_weekday or meant.days)
            if step.same_day and not same_weekday:
                meant = replace(meant, problem=TimeProblem(DoubtKind.UNSURE, "it counts from a day that is not named"))
        elif not moves_days(step):
            meant = _beside(meant, step) if step.vague else moved(meant, step)
    if meant.role in WANTED and not meant.hours and not meant.keeps_clock and (meal := meal_named(around.occasion)):
        meant = replace(meant, hours=meal.part_of_day and Hours(HoursShape.PART_OF_DAY, *meal.part_of_day))
    if (
        meant.role == "ruled_out"
        and meant.form is DayForm.WEEKDAY
        and any(each.habit for each, _ in meant.of(WrittenHours))
    ):
        meant = replace(meant, form=DayForm.RECURRING)  # "I teach on Thursday mornings"
    if meant.days or meant.problem:
        return replace(meant, is_habit=meant.form is DayForm.RECURRING)
    clocks = [each for each, _ in meant.of(WrittenHours)]
    is_a_meal = all(each.meal for each in clocks) and not meant.of(Step) and not old
    if any(each.habit for each in clocks) or is_a_meal or (is_daily and meant.role in WANTED and not meant.is_exact):
        return replace(meant, is_habit=True)
    if old and len(old.days) == 1 and meant.role != "old":
        return replace(meant, days=old.days, day_assumed=old.day_assumed)
    if old and old.days and meant.role in WANTED and meant.hours:  # "move this week's call to 4"
        return replace(meant, problem=TimeProblem(DoubtKind.NO_DAY, "it does not say on which day", old.days))
    return _on_day_of_writing(meant)


def _on_day_of_writing(meant: MeantTime) -> MeantTime:
    now = meant.said_at.astimezone(meant.zone)
    meant = replace(meant, days=(now.date(),), day_assumed=True)
    if meant.role not in WANTED or not meant.hours or meant.on(now.date()).end > now:
        return meant
    tomorrow = now.date() + timedelta({4: 3, 5: 2}.get(now.weekday(), 1))
    problem = TimeProblem(DoubtKind.NO_DAY, "it names an hour that had passed, and no day", (tomorrow,))
    is_morning = meant.hours.start < time(12) and any(clocks.part_of_day for clocks, _ in meant.of(WrittenHours))
    return replace(meant, days=(tomorrow,), problem=None if is_morning else problem)


def _beside(meant: MeantTime, step: Step) -> MeantTime:
    """ "Later" and "earlier" than its own start; with none, the late afternoon or the morning."""
    is_later = step.by > timedelta()
    if not meant.hours:
        hours = Hours(HoursShape.PART_OF_DAY, *((time(15), DAY_CLOSES) if is_later else (DAY_OPENS, time(12))))
        return replace(meant, hours=hours) if meant.days[-1:] not in ((), (meant.said_at.date(),)) else meant
    if not meant.is_exact:
        return meant
    start = meant.hours.start
    if not is_later:
        return replace(
            meant, hours=Hours(HoursShape.BEFORE, min(DAY_OPENS, start.replace(hour=max(start.hour - 1, 0))), start)
        )
    later = moved(meant, Step(timedelta(minutes=30))).hours
    assert later
    return replace(meant, hours=Hours(HoursShape.AFTER, later.start, DAY_CLOSES if start.hour < 16 else EVENING_CLOSES))
