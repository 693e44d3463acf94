"""Signs that a whole reading is unsafe: something stands near a proposal that no rule has accounted for.

No sign says what the sender meant. Each only turns a reading into a question.
"""

import re
from datetime import timedelta

from automation.domain.request import Doubt, DoubtKind, Kind
from automation.reading.times import DayForm, Shape
from automation.reading.timing import cues, warning_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.passage import Passage
from automation.reading.timing.said import Role, Said

FAR_OFF = timedelta(10)  # few people name a single day for a meeting further ahead, and no hour
ANOTHER_WEEK = timedelta(4)

_UNEXPLAINED = (Role.UNMARKED, Role.LIKELY, Role.PRESENT)
_NAMES_A_CLOCK = re.compile(r"(?<=[\w,] |.\()[A-Z][\w.]+(?<!day) (?:time|clock)\b|(?:\d|[ap]m|,|all|both) our time")


def misgivings(proposed: list[Said], passage: Passage) -> list[Doubt]:
    """At most one, and none about the owner's own words."""
    placed = [] if passage.turn.is_phrase else [said for said in proposed if said.days]
    found = ((said, reason) for said in placed for sign, reason in _SIGNS if sign(said, passage))
    return next(([Doubt(DoubtKind.NOT_UNDERSTOOD, said.words, reason)] for said, reason in found), [])


def _dates_the_topic(said: Said, passage: Passage) -> bool:
    """ "Can we meet to plan the offsite on March 22?"."""
    topic = warning_cues.TOPIC_BEFORE(said.clause.lead)
    if not topic or said.form is DayForm.NONE or cues.OFFERS(topic[0]) or passage.is_settled:
        return False
    is_far = len(said.days) == 1 and not said.hours and said.days[0] > passage.today + FAR_OFF
    return is_far or bool(warning_cues.HAS_A_DATE(topic[0] + said.clause.tail * topic[0].endswith("the ")))


def _is_negated(said: Said, passage: Passage) -> bool:
    """ "I don't think Tuesday will work"."""
    clause = said.clause
    return not (clause.is_question or passage.is_settled) and bool(warning_cues.NEGATES(clause.own_lead))


def _is_corrected(said: Said, passage: Passage) -> bool:
    """ "Thursday at 2? Oops, Friday"."""
    later = [plain(other.sentence) for other in passage.in_role(*_UNEXPLAINED) if other.place > said.place]
    following = passage.text.partition(plain(said.sentence))[2].lstrip()
    is_last = all(other.place <= said.place for other in passage.said)
    return any(map(warning_cues.THINKS_AGAIN, later)) or (is_last and bool(warning_cues.ANOTHER_NUMBER(following)))


def _is_what_moves(said: Said, passage: Passage) -> bool:
    """The new time is the old one."""
    same_day = [old for old in passage.in_role(Role.MOVED_FROM) if old.days == said.days]
    return passage.intent.kind is Kind.RESCHEDULE and any(said.hours in (None, old.hours) for old in same_day)


def _may_keep_its_hour(said: Said, passage: Passage) -> bool:
    """ "Friday, at the usual hour"."""
    return not said.hours and bool(warning_cues.KEEPS_THE_HOUR(passage.text))


def _has_an_hour_beside_it(said: Said, passage: Passage) -> bool:
    """ "Thursday? My plane lands at 1", and a day to be confirmed whose hour stands elsewhere."""
    clocks = [other for other in passage.said if other.shape not in (None, Shape.PART_OF_DAY)]
    that_day = [other for other in clocks if set(other.days) <= set(said.days) and other.role is not Role.PROPOSED]
    if passage.is_settled:
        return not said.has_start and any(other.has_start and other.role is not Role.RULED_OUT for other in that_day)
    loose = [other for other in that_day if other.role in (*_UNEXPLAINED, Role.UNRELATED)]
    is_open = not (said.hours or meal_hours(said.sentence, passage.intent.occasion))
    return is_open and any(warning_cues.OF_THE_WRITER(other.clause.text) for other in loose)


def _has_a_day_beside_it(said: Said, passage: Passage) -> bool:
    """ "Next week? I fly on Wednesday"."""
    weekdays = {day.weekday() for day in said.days} if said.form is DayForm.PERIOD else set()
    return any(
        other.form is DayForm.WEEKDAY
        and any(day.weekday() in weekdays for day in other.days)
        and other.place >= said.place
        and warning_cues.OF_THE_WRITER(other.clause.text)
        for other in passage.in_role(Role.UNRELATED, Role.UNMARKED)
    )


def _may_be_another_week(said: Said, passage: Passage) -> bool:
    """ "The wedding is on the 13th. Dinner on Saturday?"."""
    if said.form is not DayForm.WEEKDAY or said.days[0] > passage.today + timedelta(7):
        return False
    asks_afresh = said.clause.is_question and cues.CAN(said.clause.lead)
    rivals = passage.in_role(Role.PRESENT) if asks_afresh else passage.in_role(*_UNEXPLAINED)
    dates = [other for other in rivals if other.form is not DayForm.WEEKDAY and other.days]
    return bool(warning_cues.ANOTHER_WEEK(plain(said.sentence))) or any(
        other.place <= said.place
        and other.days[0] > said.days[0] + ANOTHER_WEEK
        and not warning_cues.IS_A_TARGET(other.clause.lead + other.own_words)
        for other in dates
    )


def _may_be_another_clock(said: Said, passage: Passage) -> bool:
    """A zone is named, in words that were not read as one."""
    is_read = passage.zones or any(other.mention.zone or other.mention.side for other in passage.said)
    return (
        said.shape not in (None, Shape.PART_OF_DAY) and not is_read and bool(_NAMES_A_CLOCK.search(passage.turn.text))
    )


def _is_an_odd_one_out(said: Said, passage: Passage) -> bool:
    """A statement that offers no choice, beside a proposal of another kind."""
    if said.clause.asks or said.clause.is_bare or warning_cues.OFFERS_A_CHOICE(plain(said.sentence)):
        return False
    others = [other for other in passage.in_role(Role.PROPOSED) if other.days and other.place != said.place]
    return any(
        other.has_start != said.has_start and not (said.narrows(other) or other.narrows(said)) for other in others
    )


_SIGNS = (
    (_dates_the_topic, "it may be the date of what the meeting is about"),
    (_is_negated, "it stands beside a negation"),
    (_is_corrected, "a later sentence may correct it"),
    (_is_what_moves, "it may be the time that the meeting moves from"),
    (_may_keep_its_hour, "it may keep an hour that is not written out"),
    (_has_an_hour_beside_it, "an hour named nearby may belong to it"),
    (_has_a_day_beside_it, "a day named nearby may be excepted"),
    (_may_be_another_week, "it does not say which week"),
    (_may_be_another_clock, "the mail names a time zone that could not be placed"),
    (_is_an_odd_one_out, "it may be the time of something else"),
)
