"""The times in one message's own words, completed from each other."""

import re
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from automation.domain.request import Intent, Kind
from automation.reading.sentences import split_sentences
from automation.reading.times import DayForm, Found, NamedZone, Shape
from automation.reading.timing.clauses import Said, read_sentence
from automation.reading.timing.lengths import Shift, meeting_length, shift_by, shift_to_next
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.roles import MEETS, Role
from automation.reading.timing.turns import Turn

MENTIONS_READ = 200

_NUMERIC_DATE = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)\b")
_LIST_MARK = re.compile(r"^(?:[-*•·▪◦–—>+o]|\(?(?:\d|[a-zA-Z])[.)]|option \w[:.)]) ", re.I)
_SAME_TIME = re.compile(r"\bsame (?:\w+ (?:and|&) )?(?:time|slot|hour)\b|\bkeep(?:ing)? the time\b", re.I)


@dataclass
class Passage:
    turn: Turn
    said: list[Said] = field(default_factory=list)
    zones: list[NamedZone] = field(default_factory=list)  # named beside no hour
    unread: list[str] = field(default_factory=list)  # time words in the sentences that ask
    minutes: int | None = None
    minutes_words: str = ""
    shift: Shift | None = None
    same_time: bool = False

    def in_role(self, *roles: Role) -> list[Said]:
        return [said for said in self.said if said.role in roles]


def read_passage(turn: Turn, intent: Intent, *, all_meant: bool = False) -> Passage:
    passage = Passage(turn, same_time=bool(_SAME_TIME.search(turn.text)))
    day_first, heading = _writes_day_first(turn.text), Role.PROPOSED
    for written in split_sentences(turn.text):
        sentence = _LIST_MARK.sub("", written)
        asks = all_meant or (bool(intent.words) and sentence in intent.words)
        meal = meal_hours(sentence, intent.occasion)
        said, found = read_sentence(sentence, turn.sent, meal and meal.start, day_first, asks=asks)
        said = [_settled(each, heading, intent, turn, all_meant=all_meant) for each in said]
        if sentence.endswith(":") and not said:
            heading = _role_of_heading(sentence, turn)
        passage.said += said[: MENTIONS_READ - len(passage.said)]
        _note_the_rest(passage, sentence, found, asks=asks or any(each.role is Role.PROPOSED for each in said))
    passage.said = _with_days_carried(_in_named_week(passage.said))
    return passage


def _writes_day_first(text: str) -> bool | None:
    orders = {int(a) > 12 for a, b in _NUMERIC_DATE.findall(text) if min(int(a), int(b)) <= 12 < max(int(a), int(b))}
    return orders.pop() if len(orders) == 1 and "24/7" not in text else None


def _role_of_heading(heading: str, turn: Turn) -> Role:
    """The items of a list have the role that a time would have at the end of its heading."""
    said, _ = read_sentence(f"{heading[:-1]} tomorrow", turn.sent, None, None, asks=False)
    return Role.PROPOSED if not said or said[-1].role is Role.UNMARKED else said[-1].role


def _settled(said: Said, heading: Role, intent: Intent, turn: Turn, *, all_meant: bool) -> Said:
    mention, role = said.mention, said.role
    is_item = len(re.findall(r"[^\W\d]{2,}", said.sentence.replace(said.words, ""))) <= 2
    if mention.days and mention.days[-1] < turn.sent.date() and not all_meant:
        role = Role.UNRELATED
    elif role is Role.UNMARKED and is_item:
        role = heading
    elif all_meant and role in (Role.UNMARKED, Role.UNRELATED, Role.PLANNED, Role.PRESENT):
        role = Role.DEADLINE if said.lead.endswith(("before ", "by ")) else Role.PROPOSED
    if role is Role.PLANNED and intent.kind is Kind.RESCHEDULE:
        role = Role.MOVED_FROM
    if role is Role.PLANNED and intent.kind is Kind.CONFIRM:
        role = Role.PROPOSED
    return replace(said, role=role)


def _note_the_rest(passage: Passage, sentence: str, found: Found, *, asks: bool) -> None:
    passage.zones += found.zones
    if asks:
        passage.unread += (sentence[start:end] for start, end in found.unread)
        passage.shift = passage.shift or shift_to_next(sentence)
    for length in found.lengths:
        passage.shift = passage.shift or shift_by(sentence, length)
        about_meeting = (
            asks or len(sentence) < 60 or MEETS.search(sentence.lower()) or re.search(r"\b(?:take|need|plan)", sentence)
        )
        if about_meeting and not passage.minutes and (minutes := meeting_length(sentence, length)):
            passage.minutes, passage.minutes_words = minutes, sentence[length.start : length.end]


def _in_named_week(said: list[Said]) -> list[Said]:
    """In "next week, but not Friday" the Friday is next week's."""
    periods = [
        each
        for each in said
        if each.mention.form is DayForm.PERIOD
        and each.mention.days
        and each.role in (Role.PROPOSED, Role.PRESENT, Role.UNMARKED)
    ]
    if not periods:
        return said
    placed, period = [], periods[0]
    for each in said:
        period = each if each in periods else period
        is_alternative = each.mention.joined or (each.words == period.words and each.sentence == period.sentence)
        if (
            each.mention.form is DayForm.WEEKDAY
            and each.role is not Role.MOVED_FROM
            and not (is_alternative and each.words == period.words)
        ):
            days = _weekdays_in(each.mention.days, period.mention.days)
            each = replace(each, mention=replace(each.mention, days=days))
        placed.append(each)
    return placed


def _weekdays_in(days: tuple[date, ...], period: tuple[date, ...]) -> tuple[date, ...]:
    if not days or days[0] >= period[0] - timedelta(period[0].weekday()) and days[0] <= period[-1]:
        return days
    weekdays = {day.weekday() for day in days}
    return tuple(day for day in period if day.weekday() in weekdays) or days


def _with_days_carried(said: list[Said]) -> list[Said]:
    """Hours without a day take the day that was named last, or later in their sentence."""
    carried, spent = list(said), set()
    for index, each in enumerate(said):
        if each.mention.form is not DayForm.NONE or each.role is Role.UNRELATED or is_habit(each):
            continue
        sources = _day_sources(said, index)
        if sources:
            lenders = [said[n].mention for n in sources]
            days = tuple(day for lender in lenders for day in lender.days)
            problem = next((lender.problem for lender in lenders if lender.problem), None)
            hours = each.mention.hours
            carried[index] = replace(
                each, mention=replace(each.mention, days=days, form=lenders[0].form, problem=problem, hours=hours)
            )
            spent |= {n for n in sources if said[n].role is each.role and _is_refined(said[n], each)}
    return [each for index, each in enumerate(carried) if index not in spent]


def is_habit(said: Said) -> bool:
    """ "I can only do afternoons" holds for every day."""
    hours = said.mention.hours
    if said.mention.form is not DayForm.NONE or not hours or hours.shape is Shape.EXACT:
        return False
    return bool(
        re.search(r"(?:mornings|afternoons|evenings)\b", said.words.lower())
        or re.search(r"\b(?:only|usually|generally|never|always)\b", said.lead + said.tail)
    )


def _is_refined(day: Said, hours: Said) -> bool:
    own, finer = day.mention.hours, hours.mention.hours
    if own is None or finer is None:
        return True
    return own.shape is Shape.PART_OF_DAY and own.end is not None and own.start <= finer.start < own.end


def _day_sources(said: list[Said], index: int) -> list[int]:
    """The mentions whose days the hours at `index` belong to: one, or a whole list of bare days."""
    hours = said[index]
    dated = [
        n for n, each in enumerate(said) if each.mention.form is not DayForm.NONE and each.role is not Role.UNRELATED
    ]
    earlier = [n for n in reversed(dated) if n < index]
    later = [n for n in dated if n > index and not said[n].mention.hours and said[n].role is hours.role]
    fitting = [
        *(n for n in earlier if said[n].sentence == hours.sentence and said[n].role is hours.role),
        *(n for n in later if said[n].sentence == hours.sentence),
        *(n for n in earlier[:1] if _lends_day(said[n], hours)),
        *(n for n in earlier if said[n].role is Role.PROPOSED),
        *later,
    ]
    if not fitting:
        return []
    source = said[fitting[0]]
    listed = [n for n in dated if (said[n].words, said[n].sentence) == (source.words, source.sentence)]
    return listed if all(said[n].mention.hours == source.mention.hours for n in listed) else fitting[:1]


def _lends_day(source: Said, hours: Said) -> bool:
    """ "I'm busy at 2 tomorrow. Is 4 better?" stays with tomorrow, and "I'm out tomorrow" does not."""
    if source.role is Role.RULED_OUT and hours.role is not Role.RULED_OUT:
        return source.mention.hours is not None
    return source.role not in (Role.DEADLINE,) and (source.role is hours.role or len(source.mention.days) <= 1)
