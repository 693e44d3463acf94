"""Whether a plan was made. A wish, a question that got no yes, a memory, a fact and a task were not."""

import re
from datetime import timedelta

from automation.reading.grammar import DayForm
from automation.reading.notes import vocabulary
from automation.reading.notes.answers import is_agreed
from automation.reading.notes.aspects import days_in, form_in, working_of
from automation.reading.notes.layout import Medium
from automation.reading.notes.marking import foreign_day
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.titles import without_opening
from automation.reading.notes.vocabulary import content_words, is_an_outing, names_an_occasion
from automation.reading.patterns import any_of

SURELY_AHEAD = timedelta(150)  # a date further on may be one of last year's

_DEADLINE = any_of("due, deadline, expires?, no later than, cut-?off")
_ONLY_A_FACT = any_of(
    """(?<!doors )opens?(?! house| mic| day), closes?, closed, closing time, (?:sale|offer|trial|voting) ends,
    hours are, be ready, usually, normally, typically, always, used to, rain, snow, forecast says, sunset, if, suppose,
    imagine, for example, let's say that,
    (?:i'm|i am|is|are|we're|he's|she's|they're|be) (?:free|available|busy|out|away|around), wake up, get up, go to bed,
    ratio, score, ^say (?:the|a|you), call (?:me|us), they meet, sales?(?= run| is| from), cron,
    (?:job|backup|script|build)s? runs?, resets?"""
)
_PAST = any_of(
    """had(?! better), was(?! thinking| wondering| hoping| told| asked), were(?! thinking| hoping), went, met, saw, did,
    spoke, came, took, ate, ran, got back, left, gave, woke, flew, drove, sent, paid, ago, happened, ended, started,
    crashed, failed, called(?! to| about| and), talked, discussed, attended, missed, finished, visited, played, watched,
    arrived, dropped, picked, joined, presented, reviewed, shipped, launched, deployed, interviewed, walked, caught up,
    chatted, held"""
)
_AHEAD = any_of(
    """will, \\w+'ll, going to, gonna, let's, could, should, can, is, are, it's, need to, have to, next, booked,
    set (?:for|up), agreed, scheduled, planned, arranged, follow[- ]up"""
)
_ONLY_A_WISH = any_of(
    """should, maybe, perhaps, might, could, would(?! be), (?:i|we)'d (?:love|like), hop(?:e|ing|efully), wish,
    be nice, some ?time(?! on| \\w+day| tomorrow), wonder, some ?day, at some point, one of these days, try to, ought,
    at some stage, needs? to (?:schedule|set up|arrange|find), wanna, thinking (?:of|about), or something"""
)
_SETTLED = any_of("agreed, decided, arranged, booked, confirmed")
_THIS_MEETING = any_of("(?:this|today's|last|previous|each|every) (?:meeting|session|presentation|call)")
_AGREES_TO_MEET = any_of("see you, (?:we're|we are) (?:on|set) for, let's (?:talk|speak), to (?:go over|discuss)")
_COUNTS_FROM_NOW = re.compile(r"\bin (?:[\w-]+ ){1,3}(?:minutes?|mins?|hours?)\b", re.I)
_SAYS_IT_IS_AHEAD = any_of("tomorrow, tonight, next")
_UP_TO_THE_TIME = re.compile(r"\d|\b(?:at|on)\b")
_THEN = re.compile(r"(?:and )?(?:then|after that|followed by)\b", re.I)


def is_event(plan: NotedPlan) -> bool:
    in_talk = plan.medium is Medium.TALK
    was_proposed = in_talk and plan.has_day and vocabulary.PROPOSES.search(plan.words)
    is_a_meeting = plan.has_hour and bool(was_proposed or _AGREES_TO_MEET.search(plan.words))
    if plan.is_off or not (plan.title or plan.details.attendees or is_a_meeting) or _is_past(plan):
        return False
    if foreign_day(plan.words):
        return not in_talk
    is_occasion = names_an_occasion(plan.title) or bool(plan.details.attendees) or is_a_meeting
    if _is_a_fact_or_a_wish(plan, is_occasion) or _is_a_task(plan):
        return False
    stands_out = not in_talk or _stands_out_of_talk(plan, is_occasion)
    return stands_out and _reads_as_an_event(plan, is_occasion, is_a_meeting) and is_agreed(plan)


def _is_a_fact_or_a_wish(plan: NotedPlan, is_occasion: bool) -> bool:
    subject = _UP_TO_THE_TIME.split(plan.words)[0] if is_occasion else plan.words
    is_fact = _ONLY_A_FACT.search(subject) and not vocabulary.ALL_DAY.search(plan.title)
    is_firm = (plan.has_hour and (plan.has_day or plan.medium is not Medium.TALK)) or _SETTLED.search(plan.words)
    return bool(is_fact or (not is_firm and _ONLY_A_WISH.search(plan.words)))


def _is_a_task(plan: NotedPlan) -> bool:
    if plan.has_hour:
        return bool(vocabulary.CHORE.match(plan.title) or _DEADLINE.search(plan.title) or " due" in plan.words)
    return bool(vocabulary.CHORE_WITHOUT_AN_HOUR.match(without_opening(plan.words)) or _DEADLINE.search(plan.words))


def _reads_as_an_event(plan: NotedPlan, is_occasion: bool, is_a_meeting: bool) -> bool:
    title = plan.title
    if not plan.has_hour:
        is_entry = plan.lasts_all_day and (vocabulary.ALL_DAY.search(title) or len(content_words(title)) < 4)
        return bool(is_entry) or (is_occasion and len(days_in(plan.marks)) < 8)
    if _COUNTS_FROM_NOW.search(plan.words):  # "in ten minutes" more often says how long something takes
        is_named = (is_occasion or len(title.split()) < 3) and plan.medium is not Medium.TALK
        return bool(is_a_meeting or vocabulary.BRIEF.search(title) or is_named)
    return is_occasion or plan.has_day or _stands_as_an_entry(plan)


def _stands_out_of_talk(plan: NotedPlan, is_occasion: bool) -> bool:
    """Talk is full of numbers and of "meeting". It takes a short name and two of three: occasion, day and hour."""
    words = plan.words
    if _THIS_MEETING.search(words) or len(plan.title.partition(" with ")[0].split()) > 4 + is_occasion:
        return False
    if not plan.has_hour:
        is_plain = words.count(" ") < 10 or _SETTLED.search(words)
        is_one_day = len(days_in(plan.marks)) == 1 and not plan.marks.series and is_plain
        return names_an_occasion(plan.title) and bool(plan.lasts_all_day or is_one_day)
    if plan.has_day:
        return is_occasion or bool(_AHEAD.search(words))
    return names_an_occasion(plan.title or "meeting") and bool(re.search(r"\b(?:at|from|o'clock|[ap]m)\b", words))


def _stands_as_an_entry(plan: NotedPlan) -> bool:
    """An hour alone is said of many things. With no occasion named, it takes the look of a line in a diary."""
    if vocabulary.LASTS_AN_HOUR.search(plan.title) or plan.title.startswith("Call ") or _THEN.match(plan.words):
        return True
    is_listed = plan.dating.heading.at or (plan.follows_on and plan.words.startswith("and "))
    is_typed_in_full = plan.medium is Medium.TYPED and not working_of(plan.marks).half_guessed
    return bool(is_listed or is_typed_in_full or is_an_outing(plan.title)) and len(plan.title.split()) <= 5


def _is_past(plan: NotedPlan) -> bool:
    """Only the tense tells "Tuesday at 3" of last week from that of the next."""
    marks, words, today = plan.marks, plan.words, plan.dating.written.date()
    if not (past := _PAST.search(words)) or marks.series or _SAYS_IT_IS_AHEAD.search(words):
        return False
    if form_in(marks) is DayForm.DATE and all(today <= day < today + SURELY_AHEAD for day in days_in(marks)):
        return False
    is_old_time = past[0].lower() in ("was", "were") and (plan.given_up or marks.old or "(was" in words)
    is_afterthought = re.search(r"\b(?:is|be|it's|\w+'ll)\b", words[: past.start()], re.I)
    return not (is_old_time or is_afterthought or _AHEAD.search(words, past.end()))
