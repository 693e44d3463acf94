"""What the words around a time add to the time itself."""

import re
from dataclasses import replace
from datetime import date, time, timedelta

from automation.domain.spans import dates_between
from automation.reading.grammar import DayForm, Hours, Mention, NamedZone, Shape, Side
from automation.reading.grammar.resolver import DAY_CLOSES, DAY_OPENS
from automation.reading.timing import cues, message_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.placing import weekdays_among
from automation.reading.timing.said import Role, Said


def as_meant(said: Said, today: date, week: tuple[date, ...]) -> list[Said]:
    """`week` holds the days of the week that was proposed last."""
    said = _with_hours_meant(said, said.hours) if said.hours else _with_days_meant(said, today, week)
    return _with_its_week(said)


def working_week(day: date) -> tuple[date, ...]:
    return tuple(day + timedelta(weekday - day.weekday()) for weekday in range(5))


def with_restatements_joined(said: list[Said]) -> list[Said]:
    """ "That's 10 for you" says the time before it again, and the two must agree."""
    kept: list[Said] = []
    for each in said:
        if kept and (echo := _echo(kept[-1], each)):
            kept[-1] = kept[-1].with_(echo=echo)
        elif kept and _is_readers_part_of_day(kept[-1], each):
            kept[-1] = kept[-1].with_(side=kept[-1].mention.side or Side.WRITER)
        else:
            kept.append(each)
    return kept


def _is_readers_part_of_day(first: Said, again: Said) -> bool:
    """ "Thursday at 4, so your morning" only says that the 4 is on another clock."""
    is_readers = again.mention.side is Side.READER or cues.THEN_READERS(again.clause.tail)
    return first.has_start and first.place == again.place and again.shape is Shape.PART_OF_DAY and bool(is_readers)


def _echo(first: Said, again: Said) -> Mention | None:
    if not (first.has_start and again.has_start) or again.place > first.place + 1:
        return None
    restates, has_clock = cues.RESTATES(again.clause.lead), again.mention.zone or again.mention.side
    if restates and has_clock:
        return again.mention
    is_readers = cues.THEN_READERS(again.clause.tail) if first.mention.zone or restates else None
    if (is_readers or (restates and first.mention.zone)) and not (has_clock or again.has_day):
        return replace(again.mention, side=Side.READER)
    return None


def on_one_clock(said: list[Said], zones: list[NamedZone], text: str) -> list[Said]:
    """ "All my time", or "I'm two hours ahead", holds for each hour that names no clock."""
    side = next((named.side for named in zones if named.side and not named.zone), None)
    side = side or (Side.WRITER if message_cues.ON_ANOTHER_CLOCK(text) else None)
    return [
        each if each.mention.zone or each.mention.side or not each.hours else each.with_(side=side) for each in said
    ]


def _with_days_meant(said: Said, today: date, week: tuple[date, ...]) -> Said:
    """ "I'm here through Thursday" starts today, and "I'm off from Thursday" takes in the rest of that week."""
    lead = said.clause.lead
    if not said.days or not timedelta() <= said.days[-1] - today <= timedelta(366) or cues.MOVES(lead):
        return said
    if said.role in (Role.PROPOSED, Role.PRESENT) and cues.UP_TO(lead):
        in_week = weekdays_among(said.days, week) if said.form is DayForm.WEEKDAY else ()
        first, last = (week[0], in_week[-1]) if in_week else (today, said.days[-1])
        return said.with_(days=tuple(dates_between(first, last)), form=DayForm.PERIOD)
    if cues.THEN_AT_LATEST(said.clause.tail) and "week" in said.own_words:
        return said.with_(days=tuple(day for day in working_week(said.days[-1]) if today <= day <= said.days[-1]))
    leaves = cues.LEAVES(lead) and said.form is DayForm.WEEKDAY
    is_gone = leaves or bool(cues.BUSY(lead) and lead.endswith((" from ", " starting ", " as of ")))
    if len(said.days) > 1 or not (is_gone or cues.THEN_ONWARDS(said.clause.tail) or cues.ANY_DAY_FROM(lead)):
        return said
    rest = tuple(day for day in working_week(said.days[0]) if day >= said.days[0]) or said.days
    return said.with_(days=rest).as_(Role.RULED_OUT if leaves else said.role)


def _with_hours_meant(said: Said, hours: Hours) -> Said:
    lead = said.clause.lead
    if said.role is Role.RULED_OUT and re.match(r"not? (?:before|earlier|later)", said.own_words):
        return said.as_(Role.PROPOSED)  # "except Tuesday and not before 11" does not negate twice
    if hours.shape in (Shape.RANGE, Shape.BETWEEN) and cues.HAS_NOTHING(lead):
        return said.as_(Role.PROPOSED)  # no meetings, or no room? As a negated proposal it is asked about
    if hours.shape is Shape.RANGE and lead == "i'm " and said.own_words.startswith("around "):
        return said.with_(hours=replace(hours, shape=Shape.BETWEEN)).as_(Role.PROPOSED)
    ends = hours.end if hours.shape in (Shape.RANGE, Shape.BEFORE) else cues.COMES_TO_AN_END(lead) and hours.start
    if ends and said.role is not Role.PROPOSED and ends < DAY_CLOSES and _frees_the_rest(said):
        return said.with_(hours=Hours(Shape.AFTER, ends, DAY_CLOSES)).as_(Role.PROPOSED)
    if hours.shape is Shape.BEFORE and said.role is Role.UNMARKED and message_cues.THEN_FREE(_rest(said)):
        return said.as_(Role.RULED_OUT)
    is_an_end = said.role is not Role.PROPOSED or lead.endswith(("ing at ", "stop at ")) or "have to " in lead
    is_a_limit = not said.has_day and is_an_end and hours.shape in (Shape.EXACT, Shape.BEFORE)
    leaves = cues.ENDS_BY(lead) or (said.role is Role.RULED_OUT and said.own_words.startswith("by "))
    if is_a_limit and leaves and not said.own_words.startswith(("until", "til")):  # "I have to leave at 3"
        return said.with_(hours=Hours(Shape.AFTER, hours.end or hours.start, time())).as_(Role.RULED_OUT)
    opens = (
        hours.shape is Shape.EXACT
        and hours.start < DAY_CLOSES
        and re.search(r"\bfrom (?:\d|noon|midday)", said.own_words)
    )
    if opens and (cues.GIVES_ROOM(lead) or said.role is Role.RULED_OUT):  # "free from 2", "teaching from 2"
        return said.with_(hours=replace(hours, shape=Shape.AFTER, end=DAY_CLOSES))
    if hours.shape is Shape.EXACT and not said.has_day and cues.BEFORE_A_MEETING(lead) and said.clause.asks:
        before = replace(hours, shape=Shape.BEFORE, start=min(DAY_OPENS, hours.start), end=hours.start)
        return said.with_(hours=before).as_(Role.LIKELY)
    if hours.shape is Shape.PART_OF_DAY and (lead.endswith("your ") or "your " in said.own_words):
        return said.with_(side=Side.READER)
    return said.with_(hours=Hours(Shape.EXACT, hours.end)) if hours.end and _by_means_at(said) else said


def _by_means_at(said: Said) -> bool:
    """In "I can be there by 2", and in the English of Africa and Asia."""
    is_regional = " by " in said.own_words and str(said.mention.zone).startswith(("Africa/", "Asia/"))
    return is_regional or (said.own_words.startswith("by ") and bool(cues.ARRIVES(said.clause.lead)))


def _rest(said: Said) -> str:
    return plain(said.sentence[said.mention.end :])


def _frees_the_rest(said: Said) -> bool:
    """ "I finish at 2, and any time after that is fine"."""
    rest = _rest(said)
    return bool((frees := message_cues.FREE_AFTERWARDS(rest)) and not re.search(r"\d", rest[: frees.start()]))


def _with_its_week(said: Said) -> list[Said]:
    """ "Any day but Friday next week" also proposes next week, and a "mornings" after it belongs to the week."""
    is_exception = said.role is Role.RULED_OUT and cues.ANY_DAY_BUT(said.clause.lead)
    if not (is_exception and "week" in said.words and len(said.days) == 1) or said.has_start:
        return [said]
    week = said.with_(days=working_week(said.days[0]), form=DayForm.PERIOD).as_(Role.PROPOSED)
    return [week, said.with_(hours=None)] if said.words.endswith("s") else [week.with_(hours=None), said]
