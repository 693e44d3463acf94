"""Which of a note's plans are events still to come, as items for the review queue."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from automation.domain.notes import Note
from automation.domain.review import EVENT, Heard, Item, stable_id
from automation.reading.grammar import DayForm, usual_hour
from automation.reading.notes import cues
from automation.reading.notes.layout import Medium
from automation.reading.notes.placing import Placed, place
from automation.reading.notes.plan import Plan
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import foreign_day
from automation.reading.notes.titles import without_opening

DEFAULT_LEAD_MINUTES = 10
HOUR = timedelta(hours=1)
SURELY_AHEAD = timedelta(150)  # a date further on may be one of last year's

_SAYS_IT_IS_AHEAD = cues.any_of("tomorrow, tonight, next")
_UP_TO_THE_TIME = re.compile(r"\d|\b(?:at|on)\b")
_THEN = re.compile(r"(?:and )?(?:then|after that|followed by)\b", re.I)


@dataclass(frozen=True)
class CalledOff:
    """A plan that a note cancels or moves, and that an earlier note may have made."""

    title: str
    when: SaidTime
    words: str
    is_final: bool  # "moved to 3" is not: only the earlier event has the day

    def may_mean(self, item: Item) -> bool:
        its_time = SaidTime.of(item, self.when.said_at)
        return cues.name_the_same(self.title, item.title) and its_time.agrees_with(self.when)


def called_off(plans: Iterable[Plan]) -> list[CalledOff]:
    return [
        CalledOff(
            plan.title,
            plan.given_up if plan.given_up.form else plan.dating.heading.updated(plan.given_up),
            plan.sentence,
            is_final=plan.is_off or bool(plan.when.form and plan.when.hour and not plan.when.doubt),
        )
        for plan in plans
        if plan.given_up
    ]


def events_of(plans: Iterable[Plan], note: Note, now: datetime, default_length: timedelta) -> list[Item]:
    """`now` is on the owner's clock."""
    events: dict[object, Item] = {}
    before, now = Placed(), now.astimezone(note.zone or now.tzinfo)
    for plan in plans:
        is_long = cues.LASTS_AN_HOUR.search(plan.title) or _is_an_outing(plan)
        before = placed = place(plan, now, HOUR if is_long else default_length, before)
        if placed.is_ahead(now):
            item = _item(plan, placed, note, now)
            # People who talk say a plan several times, in other words each time.
            events.setdefault(item.span.start if plan.medium is Medium.TALK and item.span else item.id, item)
    return list(events.values())


def is_event(plan: Plan) -> bool:
    """Whether the plan was made. A wish, a question that got no yes, a memory and a task were not."""
    when, words, in_talk = plan.when, plan.words, plan.medium is Medium.TALK
    was_proposed = in_talk and when.form and cues.PROPOSES.search(words)
    is_a_meeting = when.hour and (was_proposed or cues.AGREES_TO_MEET.search(words))
    if plan.is_off or not (plan.title or plan.details.attendees or is_a_meeting) or _is_past(plan):
        return False
    if foreign_day(words):
        return not in_talk
    is_occasion = bool(cues.names_an_occasion(plan.title) or plan.details.attendees or is_a_meeting)
    subject = _UP_TO_THE_TIME.split(words)[0] if is_occasion else words
    is_fact = cues.ONLY_A_FACT.search(subject) and not cues.ALL_DAY.search(plan.title)
    is_firm = (when.hour and (when.form or not in_talk)) or cues.SETTLED.search(words)
    is_wish = not is_firm and cues.ONLY_A_WISH.search(words)
    if is_fact or is_wish or (in_talk and (plan.is_asked or not _stands_out_of_talk(plan, is_occasion))):
        return False
    if not when.hour:
        is_task = cues.CHORE_WITHOUT_AN_HOUR.match(without_opening(words)) or cues.DEADLINE.search(words)
        is_entry = plan.lasts_all_day and (cues.ALL_DAY.search(plan.title) or len(cues.content_words(plan.title)) < 4)
        return bool(is_occasion or is_entry) and not is_task and (len(when.days) < 8 or bool(is_entry))
    if cues.CHORE.match(plan.title) or cues.DEADLINE.search(plan.title) or re.search(r"\bdue\b", words):
        return False
    if cues.COUNTS_FROM_NOW.search(words):  # "in ten minutes" more often says how long something takes
        is_named = is_occasion or len(plan.title.split()) < 3
        return bool(is_a_meeting or cues.BRIEF.search(plan.title) or (is_named and not in_talk))
    return is_occasion or bool(when.form) or _stands_as_an_entry(plan)


def _stands_out_of_talk(plan: Plan, is_occasion: bool) -> bool:
    """Talk is full of numbers and of "meeting". It takes a short name and two of three: occasion, day and hour."""
    when, words = plan.when, plan.words
    if cues.THIS_MEETING.search(words) or len(plan.title.partition(" with ")[0].split()) > 4 + is_occasion:
        return False
    if not when.hour:
        is_plain = words.count(" ") < 10 or cues.SETTLED.search(words)
        is_one_day = len(when.days) == 1 and not when.weekly_on and is_plain
        return cues.names_an_occasion(plan.title) and bool(plan.lasts_all_day or is_one_day)
    if when.form:
        return is_occasion or bool(cues.AHEAD.search(words))
    return cues.names_an_occasion(plan.title or "meeting") and bool(re.search(r"\b(?:at|from|o'clock|[ap]m)\b", words))


def _is_an_outing(plan: Plan) -> bool:
    return (usual := usual_hour(plan.title)) is not None and usual.hour > 12


def _stands_as_an_entry(plan: Plan) -> bool:
    """An hour alone is said of many things. With no occasion named, it takes the look of a line in a diary."""
    if cues.LASTS_AN_HOUR.search(plan.title) or plan.title.startswith("Call ") or _THEN.match(plan.words):
        return True
    is_listed = plan.dating.heading.days or (plan.follows_on and plan.words.startswith("and "))
    is_typed_in_full = plan.medium is Medium.TYPED and not plan.when.working.half_guessed
    return bool(is_listed or is_typed_in_full or _is_an_outing(plan)) and len(plan.title.split()) <= 5


def _is_past(plan: Plan) -> bool:
    """Only the tense tells "Tuesday at 3" of last week from that of the next."""
    when, words = plan.when, plan.words
    if not (past := cues.PAST.search(words)) or when.weekly_on or _SAYS_IT_IS_AHEAD.search(words):
        return False
    if when.form is DayForm.DATE and all(timedelta() <= day - when.said_at.date() < SURELY_AHEAD for day in when.days):
        return False
    is_old_time = past[0].lower() == "was" and (plan.given_up or when.former_start or "(was" in words)
    is_afterthought = re.search(r"\b(?:is|be|it's|\w+'ll)\b", words[: past.start()], re.I)
    return not (is_old_time or is_afterthought or cues.AHEAD.search(words, past.end()))


def _item(plan: Plan, placed: Placed, note: Note, now: datetime) -> Item:
    assert isinstance(now.tzinfo, ZoneInfo)
    details, span = plan.details, placed.span
    title = details.title if details.title != "Meeting" else ""
    title = title or f"Meeting with {' and '.join(details.attendees)}".removesuffix(" with ")
    # A series is the same one whichever of its days comes next.
    moment = f"{span.start.astimezone(now.tzinfo):%H:%M}" if span and placed.rule else span and span.start
    return Item(
        id=stable_id(EVENT, sorted(cues.content_words(title)), placed.rule, moment or placed.days),
        type=EVENT,
        title=title,
        zone=now.tzinfo,
        span=span,
        reason=placed.remark or plan.remark,
        known_day=placed.days[0] if len(placed.days) == 1 and not span else None,
        location=details.location,
        attendees=details.attendees,
        notes=details.notes,
        heard=Heard(note.file, plan.position, "audio" if note.is_audio else "keyboard", plan.sentence, note.session),
        lead_minutes=DEFAULT_LEAD_MINUTES if details.lead_minutes is None else details.lead_minutes,
        recurrence=placed.rule,
        all_day=placed.all_day,
        takes_time=not (placed.all_day and cues.ONLY_MARKS_A_DAY.search(title)),
    )
