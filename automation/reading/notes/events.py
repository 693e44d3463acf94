"""Which of a note's plans are events still to come, as items for the review queue."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import chain
from zoneinfo import ZoneInfo

from automation.domain.notes import Note
from automation.domain.review import EVENT, Heard, Item, stable_id
from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.listener import plans_in
from automation.reading.notes.placing import Placed, place
from automation.reading.notes.plan import Plan
from automation.reading.notes.titles import without_opening
from automation.reading.notes.when import When
from automation.reading.second.vocabulary import FOREIGN_DAY

DEFAULT_LEAD_MINUTES = 10
HOUR = timedelta(hours=1)
READ_BY_MODEL = "the model read this time: check it against the words"
SURELY_AHEAD = timedelta(150)  # a date further on may be one of last year's

_SAYS_IT_IS_AHEAD = cues.any_of("tomorrow, tonight, next")
_AGREES_TO_MEET = cues.any_of("see you, (?:we're|we are) (?:on|set) for")
_UP_TO_THE_TIME = re.compile(r"\d|\b(?:at|on)\b")
_THEN = re.compile(r"(?:and )?(?:then|after that|followed by)\b", re.I)


@dataclass(frozen=True)
class CalledOff:
    """A plan that a note cancels or moves, and that an earlier note may have made."""

    title: str
    when: When
    words: str
    is_final: bool  # "moved to 3" is not: only the earlier event has the day

    def may_mean(self, item: Item) -> bool:
        return cues.name_the_same(self.title, item.title) and When.of(item).agrees_with(self.when)


@dataclass(frozen=True)
class Hearing:
    events: list[Item]
    called_off: list[CalledOff]


def hear(
    note: Note, now: datetime, default_length: timedelta, reconsider: Callable[[Plan], list[Plan]] | None = None
) -> Hearing:
    """`now` is on the owner's clock. `reconsider` is where a second reader comes in."""
    plans = plans_in(note, now)
    likely = filter(_is_event, plans)
    read = chain.from_iterable(map(reconsider, likely)) if reconsider else likely
    return Hearing(_events(read, note, now, default_length), list(filter(None, map(_called_off, plans))))


def _called_off(plan: Plan) -> CalledOff | None:
    if not plan.given_up:
        return None
    when = plan.given_up if plan.given_up.has_day else plan.setting.heading.updated(plan.given_up)
    is_replaced = plan.when.has_day and bool(plan.when.hours) and not plan.when.doubt
    return CalledOff(plan.title, when, plan.sentence, is_final=plan.is_off or is_replaced)


def _events(plans: Iterable[Plan], note: Note, now: datetime, default_length: timedelta) -> list[Item]:
    events: dict[str, Item] = {}
    before = Placed()
    for plan in plans:
        length = HOUR if cues.LASTS_AN_HOUR.search(plan.title) else default_length
        before = placed = place(plan, now, length, before)
        if placed.is_ahead(now):
            item = _item(plan, placed, note, now)
            events.setdefault(item.id, item)
    return list(events.values())


def _is_event(plan: Plan) -> bool:
    is_a_meeting = plan.when.hours and (plan.details.notes or _AGREES_TO_MEET.search(plan.words))
    has_a_name = plan.title or plan.details.attendees or is_a_meeting
    if plan.is_off or not has_a_name or _is_past(plan):
        return False
    if FOREIGN_DAY.search(plan.when.doubt):
        return True
    is_occasion = cues.names_an_occasion(plan.title) or bool(plan.details.attendees)
    if cues.ONLY_A_FACT.search(_UP_TO_THE_TIME.split(plan.words)[0] if is_occasion else plan.words):
        return False
    if not plan.when.hours:
        is_task = cues.CHORE_WITHOUT_AN_HOUR.match(without_opening(plan.words)) or cues.DEADLINE.search(plan.words)
        return is_occasion and not is_task and (plan.when.form is not DayForm.PERIOD or len(plan.when.days) < 8)
    if cues.CHORE.match(plan.title) or cues.DEADLINE.search(plan.title) or re.search(r"\bdue\b", plan.words):
        return False
    return is_occasion or plan.when.has_day or _stands_as_an_entry(plan)


def _stands_as_an_entry(plan: Plan) -> bool:
    """An hour alone is said of many things. With no occasion named, it takes the look of a line in a diary."""
    if cues.LASTS_AN_HOUR.search(plan.title) or plan.title.startswith("Call ") or _THEN.match(plan.words):
        return True
    is_listed = plan.setting.heading.days or (plan.follows_on and plan.words.startswith("and "))
    is_typed_in_full = not plan.is_spoken and plan.when.hours and not plan.when.hours.half_guessed
    return bool(is_listed or is_typed_in_full) and len(plan.title.split()) <= 5


def _is_past(plan: Plan) -> bool:
    """Only the tense tells "Tuesday at 3" of last week from that of the next."""
    when, words = plan.when, plan.words
    ahead = (day - plan.setting.written.date() for day in when.days)
    is_near_date = when.form is DayForm.DATE and all(timedelta() <= each < SURELY_AHEAD for each in ahead)
    past = cues.PAST.search(words)
    if not past or is_near_date or when.repeats_on or _SAYS_IT_IS_AHEAD.search(words):
        return False
    is_old_time = past[0].lower() == "was" and (plan.was_corrected or "(was" in words)
    is_afterthought = re.search(r"\b(?:is|be|it's|\w+'ll)\b", words[: past.start()], re.I)
    return not (is_old_time or is_afterthought or cues.AHEAD.search(words, past.end()))


def _item(plan: Plan, placed: Placed, note: Note, now: datetime) -> Item:
    assert isinstance(now.tzinfo, ZoneInfo)
    details, span = plan.details, placed.span
    title = details.title or f"Meeting with {' and '.join(details.attendees)}".removesuffix(" with ")
    # A series is the same one whichever of its days comes next.
    moment = f"{span.start.astimezone(now.tzinfo):%H:%M}" if span and placed.rule else span and span.start
    return Item(
        id=stable_id(EVENT, sorted(cues.content_words(title)), placed.rule, moment or placed.days),
        type=EVENT,
        title=title,
        zone=now.tzinfo,
        span=span,
        reason=placed.remark or (READ_BY_MODEL if plan.read_by_model else ""),
        known_day=placed.days[0] if len(placed.days) == 1 and not span else None,
        location=details.location,
        attendees=details.attendees,
        notes=details.notes,
        heard=Heard(note.file, plan.position, "audio" if note.is_audio else "keyboard", plan.sentence),
        lead_minutes=DEFAULT_LEAD_MINUTES if details.lead_minutes is None else details.lead_minutes,
        recurrence=placed.rule,
    )
