"""Signs of an unsafe reading in the message's other times: one that no cue explains may belong to the proposal."""

from datetime import time, timedelta

from automation.domain.request import Kind
from automation.reading.grammar import DayForm, Shape
from automation.reading.timing import cues, warning_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.moves import stands_beside
from automation.reading.timing.passage import Passage
from automation.reading.timing.placing import WEEK
from automation.reading.timing.said import Role, Said

SAME_WEEK = timedelta(4)
UNEXPLAINED = (Role.UNMARKED, Role.LIKELY, Role.PRESENT)


def _strays(passage: Passage) -> list[Said]:
    unused = passage.in_role(*UNEXPLAINED, Role.PLANNED, Role.UNRELATED)
    return [said for said in unused if not said.days or said.days[-1] >= passage.today]


def _strays_beside(said: Said, passage: Passage) -> list[Said]:
    return [other for other in _strays(passage) if abs(other.place - said.place) <= 1]


def has_another_hour(said: Said, passage: Passage) -> bool:
    """ "Thursday? My plane lands at 1"."""
    clocks = [other for other in _strays_beside(said, passage) if other.is_on_the_clock]
    if passage.is_settled:
        refused = [other for other in passage.in_role(Role.RULED_OUT) if other.days in ((), said.days)]
        clocks = [other for other in (*clocks, *refused) if other.has_start or other.shape is Shape.BETWEEN]
    else:
        clocks = [other for other in clocks if other.day_borrowed or set(other.days) <= set(said.days)]
    if said.hours:
        return any(other.starts_within(said) for other in clocks)
    return bool(clocks) and not meal_hours(said.sentence, passage.intent.occasion)


def has_a_limit(said: Said, passage: Passage) -> bool:
    """ "Tomorrow, 9 to 12? I have to drop at 11." An unexplained hour anywhere may cut a window short."""
    clocks = [other for other in passage.in_role(*UNEXPLAINED) if other.is_on_the_clock]
    if said.shape is Shape.EXACT or passage.is_settled:
        return False
    if not said.hours or (said.shape is Shape.PART_OF_DAY and not any(other.has_day for other in clocks)):
        return any(other.shape is not Shape.EXACT and (other.day_lent or not other.has_day) for other in clocks)
    start, end = said.hours.start, said.hours.end or time.max
    same_day = [other.hours for other in clocks if not other.days or set(other.days) & set(said.days)]
    return any(hours and start < hours.start < end for hours in same_day)


def has_another_day(said: Said, passage: Passage) -> bool:
    """ "Tomorrow should be cooler. A walk at 12:30?" The hour has no day of its own, and was not given that one."""
    taken = {day for other in passage.in_role(Role.PROPOSED) for day in other.days}
    refused = passage.in_role(Role.RULED_OUT) if said.day_assumed else []
    lost_slots = [other for other in refused if other.has_start or cues.MARK in other.clause.lead]
    nearby = [other for other in (*_strays_beside(said, passage), *lost_slots) if other.days]
    picks = [other for other in nearby if other.form is DayForm.WEEKDAY and set(other.days) < set(said.days)]
    rivals = [*picks, *(other for other in nearby if taken.isdisjoint(other.days))]
    return said.day_borrowed and any(
        other.days[0] <= passage.today + WEEK and not warning_cues.IS_A_TARGET(other.clause.lead)
        for other in rivals
        if other.form is not DayForm.RECURRING
    )


def has_an_exception(said: Said, passage: Passage) -> bool:
    """ "Next week? I fly on Wednesday"."""
    weekdays = {day.weekday() for day in said.days} if said.form is DayForm.PERIOD or len(said.days) > 2 else set()
    rules = [other for other in passage.in_role(*UNEXPLAINED) if other.form is DayForm.RECURRING]
    rules += (
        other
        for other in passage.in_role(Role.UNRELATED, Role.UNMARKED)
        if other.form is DayForm.RECURRING or (other.form is DayForm.WEEKDAY and other.place >= said.place)
        if other.role is Role.UNMARKED or warning_cues.OF_THE_WRITER(other.clause.text)
    )
    return any(day.weekday() in weekdays for other in rules for day in other.days)


def has_hours_after_an_exception(said: Said, passage: Passage) -> bool:
    """In "any day except Friday, 3-5" the hours are hardly Friday's."""
    excepted = [other for other in passage.in_role(Role.RULED_OUT) if cues.EXCEPTS(other.clause.lead) and other.hours]
    return not said.hours and any(warning_cues.HOURS_SET_APART(other.own_words) for other in excepted)


def has_another_week(said: Said, passage: Passage) -> bool:
    """ "The wedding is on the 13th. Dinner on Saturday?"."""
    if said.form is not DayForm.WEEKDAY or said.days[0] > passage.today + WEEK:
        return False
    arrivals = [other for other in passage.said if other.days and warning_cues.ARRIVES(other.clause.own_lead)]
    if any(said.follows(other) and other.days[0] > said.days[0] for other in arrivals):
        return True
    asks_afresh = said.clause.is_question and (cues.CAN(said.clause.lead) or said.has_start)
    asks_afresh = asks_afresh and not (said.clause.is_bare or said.clause.lead.endswith("the "))
    rivals = passage.in_role(Role.PRESENT) if asks_afresh else passage.in_role(*UNEXPLAINED)
    return any(
        other.place <= said.place
        and other.days[0] > said.days[0] + SAME_WEEK
        and not warning_cues.IS_A_TARGET(other.clause.lead + other.own_words)
        for other in rivals
        if other.form is not DayForm.WEEKDAY and other.days
    )


def is_not_what_is_asked(said: Said, passage: Passage) -> bool:
    """The question names an hour, and the proposal comes from a statement."""
    if any(other.clause.is_question for other in passage.in_role(Role.PROPOSED)):
        return False
    asked = [other for other in (*_strays(passage), *passage.in_role(Role.MOVED_FROM)) if other.clause.is_question]
    return not passage.is_settled and any(other.has_start and other.place > said.place for other in asked)


def is_beside_a_shift(said: Said, passage: Passage) -> bool:
    """ "We are busy from 10. Could we start half an hour earlier?" The shift is what is asked."""
    return passage.shift is not None and stands_beside(said, passage.shift)


def is_what_moves(said: Said, passage: Passage) -> bool:
    """The new time is the old one, or "from Tuesday to Wednesday at 10" was taken for two days."""
    may_move = passage.intent.kind is not Kind.SCHEDULE or len(said.days) == 2
    if may_move and said.shape is Shape.EXACT and said.days[1:] and " to " in said.words:
        return True
    same_day = [old for old in passage.in_role(Role.MOVED_FROM) if old.days == said.days]
    return passage.intent.kind is Kind.RESCHEDULE and any(
        not said.hours or old.days[1:] or (said.hours, said.mention.zone) == (old.hours, old.mention.zone)
        for old in same_day
    )


def is_taken_back(said: Said, passage: Passage) -> bool:
    """ "Tuesday at 2 or Wednesday at 3? Scrap Tuesday", and "9 is fine, but not tomorrow"."""
    refused = [other for other in passage.in_role(Role.RULED_OUT) if other.days == said.days and not other.hours]
    is_lent = said.day_borrowed and not said.clause.asks
    return said.has_start and not passage.is_settled and any(is_lent or other.follows(said) for other in refused)


def is_one_of_two_versions(said: Said, passage: Passage) -> bool:
    """A meeting to be confirmed has one start, and "was it 2 or 3?" offers no choice."""
    if " or " in said.words and warning_cues.CANNOT_RECALL(said.clause.text):
        return True
    rivals = [other for other in passage.in_role(Role.LIKELY) if other.clause.lead.startswith("but ")]
    rivals += passage.in_role(Role.UNMARKED) if said.clause.lead.startswith("but ") else []
    others = [other for other in (*passage.in_role(Role.PROPOSED), *rivals) if other.has_start]
    others = [other for other in others if not other.shares_list(said)]
    starts = {each.hours.start for each in (said, *others) if each.hours and each.days == said.days}
    return passage.intent.kind is Kind.CONFIRM and said.has_start and len(starts) > 1


def is_an_odd_one_out(said: Said, passage: Passage) -> bool:
    """A statement that offers no choice, beside a proposal of another kind."""
    if said.clause.asks or said.clause.is_bare or warning_cues.OFFERS_A_CHOICE(plain(said.sentence)):
        return False
    others = [other for other in passage.in_role(Role.PROPOSED) if other.days and other.place != said.place]
    apart = [other for other in others if not (said.narrows(other) or other.narrows(said))]
    return any(other.has_start != said.has_start for other in apart)
