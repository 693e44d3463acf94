"""Earlier messages and the subject supply what the newest message leaves out."""

from dataclasses import replace
from datetime import date

from automation.domain.request import Act, Intent, Kind
from automation.reading.grammar import DayForm
from automation.reading.timing import message_cues
from automation.reading.timing.completing import Known, completed
from automation.reading.timing.moves import shifted, with_old_time
from automation.reading.timing.passage import Passage, read_passage
from automation.reading.timing.placing import WEEK
from automation.reading.timing.referring import chosen
from automation.reading.timing.said import Role, Said, in_role
from automation.reading.timing.turns import Turn

SHORT_NOTE = 80  # characters; such a follow-up to one's own request only repeats it


def in_context(passage: Passage, before: list[Passage], subject: str) -> Passage:
    opening = (before[0] if before else passage).turn  # the subject was written with the thread's first message
    titled = read_passage(Turn(subject, opening.sent, dated=opening.dated, is_phrase=True), Intent(Kind.SCHEDULE))
    standing = _standing(before, passage)
    known = Known(standing) if standing else Known(_in_subject(titled, passage), from_subject=True)
    known = replace(known, unplaced=_unplaced_days(before[-1], passage)) if before else known
    passage = _without_asides(passage, standing)
    if passage.intent.kind is Kind.RESCHEDULE or passage.shift:
        passage = with_old_time(passage, (passage.shift and chosen(known.said, passage)) or known.said)
        known = Known(old) if (old := passage.in_role(Role.MOVED_FROM)) else known
    elif not any(said.has_day or said.has_start for said in passage.in_role(Role.PROPOSED)):
        passage = _nudged(passage, before) or _with_inherited(passage, known)
    lasting = next((other for other in (passage, *reversed(before), titled) if other.minutes), passage)
    passage = shifted(completed(passage, known))
    limits = [said for other in before if other.turn.from_sender for said in _limits_that_hold(other, passage)]
    return replace(passage, said=[*passage.said, *limits], minutes=lasting.minutes, minutes_words=lasting.minutes_words)


def _standing(before: list[Passage], passage: Passage) -> list[Said]:
    """The times on the table: those of the last earlier message that names any, completed from the ones before it."""
    for index, other in reversed(list(enumerate(before))):
        stated = [replace(said, is_aside=True) for said in other.in_role(Role.UNMARKED) if said.has_start]
        is_a_third_party = other.turn.dated and not (other.turn.from_owner or other.turn.from_sender)
        planned = [replace(said, is_aside=is_a_third_party) for said in other.in_role(Role.PLANNED)]
        named = other.in_role(Role.PROPOSED) or planned or stated
        named = named or other.in_role(Role.PRESENT)
        if index + 1 < len(before) and _unplaced_days(before[-1], passage):
            named = [replace(said, is_aside=True) for said in named]
        if offered := [said.as_(Role.PROPOSED) for said in named if not said.is_habit]:
            agreeing = replace(other, said=offered, intent=Intent(Kind.NONE, act=Act.ACCEPTS))
            settled = completed(agreeing, Known(_standing(before[:index], other))).said
            return settled if message_cues.SAME_TIME(passage.text) else _still_ahead(settled, other.turn, passage)
    return []


def _unplaced_days(last: Passage, passage: Passage) -> tuple[date, ...]:
    """ "Friday is my quietest day" may be where a bare hour in the answer belongs."""
    if last.in_role(Role.PROPOSED, Role.PLANNED) or any(said.has_start for said in last.in_role(Role.UNMARKED)):
        return ()
    named = [said for said in last.said if said.role is not Role.RULED_OUT and len(said.days) == 1]
    return tuple(said.days[0] for said in named if passage.today < said.days[0] <= passage.today + WEEK)


def _without_asides(passage: Passage, standing: list[Said]) -> Passage:
    """What is to be confirmed is the thread's time, and not another day that the message merely states."""
    agreed = {day for said in standing if said.has_start for day in said.days}
    if passage.intent.kind is not Kind.CONFIRM or not agreed:
        return passage
    stated = [
        said
        for said in passage.in_role(Role.PROPOSED)
        if not (said.hours or said.clause.asks or agreed & set(said.days))
    ]
    return replace(passage, said=[said.as_(Role.UNRELATED) if said in stated else said for said in passage.said])


def _in_subject(titled: Passage, passage: Passage) -> list[Said]:
    """A subject's "Friday", written on a Friday, is that very day."""
    said = [
        each.with_(days=(titled.today,))
        if (each.form, each.days) == (DayForm.WEEKDAY, (titled.today + WEEK,))
        else each
        for each in titled.in_role(Role.PROPOSED, Role.MOVED_FROM)
    ]
    return _still_ahead(said, titled.turn, passage)


def _still_ahead(said: list[Said], turn: Turn, passage: Passage) -> list[Said]:
    datable = [each for each in said if turn.dated or each.form is not DayForm.RELATIVE]
    return [each for each in datable if not each.days or each.days[-1] >= passage.today]


def _nudged(passage: Passage, before: list[Passage]) -> Passage | None:
    """The sender's own earlier request, counted from when that was sent, where this message only brings it up again."""
    asked = next((other for other in reversed(before) if other.in_role(Role.PROPOSED) or other.turn.from_owner), None)
    is_short_note = len(passage.text) < SHORT_NOTE and not passage.in_role(Role.UNMARKED, Role.MOVED_FROM)
    repeats = (message_cues.NUDGES(passage.text) or is_short_note) and not message_cues.TURNS_DOWN(passage.text)
    if not (asked and asked.turn.from_sender and repeats) or passage.unread or passage.in_role(Role.LIKELY):
        return None
    if chosen(asked.in_role(Role.PROPOSED), passage):
        return None
    offered = {day for said in asked.in_role(Role.PROPOSED) for day in said.days}
    remarks = [said for said in passage.said if said.role is not Role.RULED_OUT]
    stated = in_role(remarks, Role.UNMARKED)
    if any(said.has_start for said in remarks) or any(said.days[1:] or offered & set(said.days) for said in stated):
        return None  # "the 9:00 has gone since"
    return replace(asked, said=[*completed(asked, Known([])).said, *passage.said], intent=passage.intent)


def _with_inherited(passage: Passage, known: Known) -> Passage:
    """Where the message names no time of its own, it may take up or turn down those on the table."""
    text, offered = passage.text, known.said
    if not known.from_subject and (picked := chosen(offered, passage)):
        return passage.adding(picked, Role.PROPOSED)
    if message_cues.TURNS_DOWN(text) and not passage.is_settled:
        return passage.adding([said for said in offered if said.has_start], Role.RULED_OUT)
    if known.from_subject:
        return _with_subject(passage, [said for said in offered if said.role is Role.PROPOSED])
    refused = {said.days for said in passage.in_role(Role.RULED_OUT) if not said.hours}
    narrows = any(said.is_habit for said in passage.said) and not any(said.has_start for said in offered)
    agrees = (passage.is_settled or message_cues.TAKES_UP(text)) and not message_cues.THE_OTHERS(text)
    takes_up = narrows or (len(offered) == 1 and agrees)
    return passage.adding([said for said in offered if takes_up and said.days not in refused], Role.PROPOSED)


def _with_subject(passage: Passage, titled: list[Said]) -> Passage:
    """The subject's time counts where the text has none of its own. A date alone there is as often a report's."""
    own = [said for said in passage.said if not said.is_habit and (not said.days or said.days[-1] >= passage.today)]
    if not passage.is_settled:
        competes = any(said.has_start or said.role in (Role.UNMARKED, Role.PLANNED) for said in own)
        likely = [said for said in titled if not competes and (said.hours or said.form is not DayForm.DATE)]
        return passage.adding(likely, Role.PROPOSED)
    days = {said.days for said in titled}
    same_day = [said for said in own if said.has_start and said.days in days][:1]
    others = [said for said in passage.said if said not in same_day]
    return replace(passage, said=others).adding(same_day or titled, Role.PROPOSED)


def _limits_that_hold(earlier: Passage, passage: Passage) -> list[Said]:
    """What the sender ruled out before, unless they now propose otherwise. Their earlier week stays the earliest."""
    said = _still_ahead(completed(earlier, Known([])).said, earlier.turn, passage)
    days = {day for each in passage.in_role(Role.PROPOSED) for day in each.days}
    refused = [each for each in in_role(said, Role.RULED_OUT) if each.days and not days & set(each.days)]
    if days:
        return refused
    weeks = [each.as_(Role.NOT_BEFORE) for each in in_role(said, Role.PROPOSED) if each.form is DayForm.PERIOD]
    habits = [each for each in in_role(said, Role.PROPOSED, Role.RULED_OUT) if each.is_habit]
    has_own_hours = any(each.hours and not each.has_day for each in passage.said)
    return [
        *refused,
        *in_role(said, Role.NOT_BEFORE),
        *(each.with_(hours=None) for each in weeks[:1]),
        *([] if has_own_hours else habits),
    ]
