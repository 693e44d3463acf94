"""Give an hour its day, a weekday its week and a day its hour, from the times that are on the table."""

import re
from dataclasses import dataclass, replace
from datetime import date, time, timedelta

from automation.domain.request import DoubtKind, Kind
from automation.reading.grammar import DayForm, Hours, Problem, Shape
from automation.reading.grammar.resolver import DAY_CLOSES
from automation.reading.timing import cues, message_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.moves import at_same_time, completed_by
from automation.reading.timing.passage import Passage
from automation.reading.timing.placing import FAR, WEEK, WHICH_WEEK, same_day_near, weekdays_among
from automation.reading.timing.referring import chosen, counted_from_thread
from automation.reading.timing.said import Role, Said

_OF_ONE_DAY = re.compile(r"the |first thing|lunch|work|eod|end of|later")  # "in the morning", and not "one morning"
_MORNING = re.compile(r"morning|first thing")


@dataclass(frozen=True)
class Known:
    said: list[Said]
    from_subject: bool = False
    unplaced: tuple[date, ...] = ()  # days that the last message names for no known purpose

    @property
    def sure_days(self) -> list[date]:
        """The days that earlier messages named for this meeting."""
        return (
            [] if self.from_subject else sorted({day for each in self.said if not each.is_aside for day in each.days})
        )


def completed(passage: Passage, known: Known) -> Passage:
    placed = [_completed(said, passage, known) for said in passage.said]
    return replace(passage, said=[each for said in placed for each in _with_hours(said, passage, known)])


def _completed(said: Said, passage: Passage, known: Known) -> Said:
    if said.role in (Role.UNRELATED, Role.UNMARKED) or said.is_habit:
        return said
    if counted := counted_from_thread(said, passage, known.sure_days):
        return counted
    if said.mention.problem:
        return said
    if said.role is Role.PROPOSED and said.day_borrowed and _rivals_the_thread(said, passage, known):
        return said.with_(days=(), problem=_no_day(*sorted({known.sure_days[0], said.days[0]})))
    if said.hours and not said.has_day:
        return _with_day(said, said.hours, passage, known)
    if day := next(filter(None, (same_day_near(said, other) for other in known.said)), None):
        return said.with_(days=(day,))
    if said.form is DayForm.WEEKDAY and len(said.days) == 1 and said.role is not Role.MOVED_FROM:
        placed = _in_known_week(said, passage, known)
        is_unsure = placed.days != said.days and known.said[0].is_aside and not passage.is_settled
        return said.between(said.days[0], placed.days[0], WHICH_WEEK) if is_unsure else placed
    return said


def _rivals_the_thread(said: Said, passage: Passage, known: Known) -> bool:
    """ "The report is dated October 14. Would 3 do?", in answer to "Tuesday at 1?"."""
    is_faint = said.is_aside or said.days[:1] > (passage.today + FAR,)
    return is_faint and bool(known.sure_days) and not set(said.days) <= set(known.sure_days)


def _with_day(said: Said, hours: Hours, passage: Passage, known: Known) -> Said:
    """An hour is on the day under discussion. Failing that it is today's, if it is still ahead and no day competes."""
    today, dated = passage.today, [other for other in known.said if other.days]
    dated = chosen(dated, passage) or dated
    if hours.half_guessed and not hours.end and hours.start < time(12) and _are_evenings(dated):
        hours = Hours(hours.shape, hours.start.replace(hour=hours.start.hour + 12))
        said = said.with_(hours=hours)
    same_hour = [other for other in dated if other.hours and other.hours.start == hours.start]
    choices: set[tuple[date, ...]] = {other.days for other in same_hour or dated}
    is_past = (hours.end or hours.start) <= passage.turn.sent.time()
    if not choices:
        if hours.shape is Shape.PART_OF_DAY and not _OF_ONE_DAY.search(said.own_words):
            return said
        day = _next_working_day(today) if is_past and _MORNING.search(said.own_words) else today
        choices = {(day,), *_rival_days(said, passage)}
    if said.role is Role.PROPOSED and all(other.is_aside for other in dated):
        choices |= {(day,) for day in known.unplaced[:1]}
    leans_on_a_day = message_cues.SAME_DAY(plain(said.sentence)) or _is_not_today(said, passage)
    if len(choices) > 1 or (leans_on_a_day and not dated):
        return said.with_(problem=_no_day(*sorted({day for days in choices for day in days})))
    if choices == {(today,)} and is_past and said.role is Role.PROPOSED:
        return said.with_(problem=_no_day(_next_working_day(today)))
    is_assumed = all(other.day_assumed for other in dated)
    return replace(said.with_(days=choices.pop(), form=DayForm.RELATIVE), day_borrowed=True, day_assumed=is_assumed)


def _are_evenings(known: list[Said]) -> bool:
    return bool(known) and all(other.hours and other.hours.start >= DAY_CLOSES for other in known)


def _is_not_today(said: Said, passage: Passage) -> bool:
    """Today is ruled out, or the sentence is about another day: one that is excepted, or past."""
    is_out = any(passage.today in other.days and not other.hours for other in passage.in_role(Role.RULED_OUT))
    aside = any(other.has_day and other.place == said.place for other in passage.in_role(Role.UNRELATED))
    is_out |= any(
        other.place == said.place and cues.EXCEPTS(other.clause.lead) and other.has_day for other in passage.said
    )
    return said.role is Role.PROPOSED and (is_out or (aside and cues.MARK in said.clause.lead))


def _no_day(*days: date) -> Problem:
    return Problem(DoubtKind.NO_DAY, "no day is named", days)


def _next_working_day(day: date) -> date:
    return day + timedelta({4: 3, 5: 2}.get(day.weekday(), 1))


def _rival_days(said: Said, passage: Passage) -> list[tuple[date]]:
    """Another day of the message that the hour may belong to. Where a meeting moves, any is."""
    if said.role is not Role.PROPOSED or not said.has_start:
        return []
    things = [each for each in passage.in_role(Role.UNRELATED) if not _is_other_business(each, said)]
    stated = passage.in_role(Role.UNMARKED, Role.PLANNED, Role.LIKELY)
    others = passage.said if passage.intent.kind is Kind.RESCHEDULE else [*stated, *things]
    days = [other.days[0] for other in others if len(other.days) == 1 and other.form is not DayForm.RECURRING]
    return [(day,) for day in days if day > passage.today][:1]


def _is_other_business(day: Said, hour: Said) -> bool:
    """A deadline, or an afterthought such as "before Friday's review". A day that comes first may set the scene."""
    comes_first = hour.follows(day)
    is_due = cues.DEADLINE(day.clause.lead) or (cues.OTHER_BUSINESS(day.clause.text) and not day.has_start)
    return bool(is_due) or (not comes_first and day.clause.tail.startswith("'s"))


def _in_known_week(said: Said, passage: Passage, known: Known) -> Said:
    """With next Tuesday on the table, "Thursday" is the one after it and not tomorrow."""
    own, named = said.days[0], tuple(day for other in known.said for day in other.days)
    if not named or any(other.form is DayForm.PERIOD and own in other.days for other in passage.in_role(Role.PROPOSED)):
        return said
    if named[0] > passage.today + FAR and passage.intent.kind is Kind.SCHEDULE:
        return said
    if same := weekdays_among(said.days, named):
        if cues.THE_ONE_AFTER(said.clause.text):
            return said.with_(days=(same[0] + WEEK,), form=DayForm.RELATIVE)
        is_another = same[0] <= passage.today and said.role is Role.PROPOSED and not passage.is_settled
        return said if is_another else said.with_(days=same[:1], form=DayForm.RELATIVE)
    if cues.THE_ONE_BEFORE(said.clause.text) or (known.from_subject and known.said[0].form is not DayForm.PERIOD):
        return said
    if own < named[0] and message_cues.BRINGS_FORWARD(plain(said.sentence)) and named[0] - own < WEEK:
        return said
    day = named[0] + timedelta(own.weekday() - named[0].weekday())
    if day < named[0] and message_cues.POSTPONES(plain(said.sentence)):
        day += WEEK
    return said.with_(days=(max(day, own),))


def _with_hours(said: Said, passage: Passage, known: Known) -> list[Said]:
    """ "Same time Thursday", and "Thursday is fine" where hours of that day are on the table."""
    if said.role is not Role.PROPOSED or said.has_start or not said.days:
        return [said]
    own = passage.in_role(Role.PROPOSED, Role.RULED_OUT, Role.PLANNED)
    timed = [other for other in (*known.said, *own) if other.has_start]
    is_a_frame = any(other.narrows(said) for other in own if other.role is Role.PROPOSED)
    if timed and not (said.hours or is_a_frame) and message_cues.SAME_TIME(passage.text):
        return [at_same_time(said, timed[0])]
    that_day = [other for other in known.said if other.has_start and other.days in (said.days, ())]
    if said.hours:
        that_day = [other for other in that_day if other.starts_within(said) and passage.is_settled]
    wants_others = _wants_other_hours(passage) and not (
        said.clause.lead.endswith("the ") and said.clause.tail.startswith(" slot")
    )
    taken = chosen(that_day, passage) or ([] if wants_others else that_day)
    return [completed_by(said, other) for other in taken] or [said]


def _wants_other_hours(passage: Passage) -> bool:
    if passage.intent.kind is Kind.RESCHEDULE or passage.shift:
        return True
    has_hours = any(said.hours for said in passage.said if said.role is not Role.PROPOSED)
    return not passage.is_settled and bool(
        has_hours or message_cues.HEDGES(passage.text) or message_cues.TURNS_DOWN(passage.text)
    )
