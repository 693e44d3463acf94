"""Hours that the words before them turn into a limit, whatever role a reader gave them."""

import re
from collections.abc import Iterator
from dataclasses import replace

from automation.domain.marks import Marks, Option, Phrase, without_phrases
from automation.reading.grammar import Mention
from automation.reading.grammar.in_role import BEFORE_AN_EVENT, LEAVING
from automation.reading.grammar.marked import meaning_of, values_in
from automation.reading.grammar.parts import WrittenDays, WrittenHours
from automation.reading.text.page import LEAD_READ, Page

LEAD_WORDS = "the words that lead up to it"

_DENIED = re.compile(
    r"\b(?:nothing|never|avoid|unavailable|no (?:meetings?|calls?)|not (?:free|available|in)"
    r"|(?:can['’]?t|cannot) (?:do|meet|start|make it))(?: anything| starting| please)? (?=(?:before|after|until|till"
    r"|past|(?:earlier|later) than) )",
    re.I,
)
_BEFORE_THEN = re.compile(r"before (?:then|that)|beforehand", re.I)
_BETWEEN_NOW_AND = re.compile(r"between now and (?:the )?", re.I)
_OPENS_A_LIMIT = re.compile(r"(?:before|by) ", re.I)


def with_limits_turned(marks: Marks, page: Page) -> Marks:
    marks = _with_past_hours_dated(_with_hours_ruled_out(marks, page), page)
    marks = _with_deadlines_whole(_before_then(marks))
    return _between_now_and(_from_the_earliest(_before_events(marks, page), page), page)


def led_by(words: re.Pattern[str], page: Page) -> Iterator[tuple[Mention, int]]:
    """The new text's times that these words lead up to, each with the place at which the words start."""
    for mention in page.new.times.mentions:
        near = words.finditer(page.new.text, max(mention.start - LEAD_READ, 0), mention.end)
        yield from ((mention, lead.start()) for lead in near if lead.start() <= mention.start <= lead.end())


def _with_hours_ruled_out(marks: Marks, page: Page) -> Marks:
    """ "Nothing before 11" and "I leave at 3" never propose those hours."""
    starts = {mention: mention.start for mention, _ in led_by(_DENIED, page)} | dict(led_by(LEAVING, page))
    for mention in (each for each in page.new.times.mentions if each.hours and each in starts):
        limit = page.phrase(starts[mention], mention.end, LEAD_WORDS)
        leaving = LEAVING.match(limit.text)
        if leaving and (mention.days or leaving["first"]):  # its hour alone, as a deadline, would end every day
            due = (each for each in marks.deadline if each[1:] or not each[0].starts_in(limit.start, limit.end))
            marks = replace(marks, deadline=tuple(due))
        marks = _ruling_out(marks, limit, is_leaving=limit.start < mention.start)
    return marks


def _ruling_out(marks: Marks, limit: Phrase, *, is_leaving: bool) -> Marks:
    def is_inside(phrase: Phrase) -> bool:
        return phrase.is_new and phrase.start < limit.end and limit.start < phrase.end

    def is_its_hour(phrase: Phrase) -> bool:
        values = meaning_of(phrase.text, phrase.said_at).choices[0]
        return is_inside(phrase) and any(isinstance(value, WrittenHours) for value in values)

    def rest(options: tuple[Option, ...]) -> tuple[Option, ...]:
        return without_phrases(options, is_its_hour)

    own = [option for option in marks.ruled_out if any(map(is_its_hour, option))]
    is_due = is_leaving and rest(marks.deadline) != marks.deadline
    if is_leaving or not own:
        limits = [(*(each for each in option if not is_inside(each)), limit) for option in own or [()] * (not is_due)]
        marks = replace(marks, ruled_out=(*(each for each in marks.ruled_out if each not in own), *limits))
    due = marks.deadline if is_leaving else tuple(each for each in marks.deadline if not any(map(is_its_hour, each)))
    return replace(marks, at=rest(marks.at), within=rest(marks.within), preferred=rest(marks.preferred), deadline=due)


def _with_past_hours_dated(marks: Marks, page: Page) -> Marks:
    """The hour of "it came up today at my 10am" limits no other day."""
    text, today = page.new.text, page.new.sent.date()
    past = [each for each in page.new.times.mentions if each.days and each.days[-1] <= today]

    def dated(option: Option) -> Option:
        hour, *others = option
        near = (each for each in past if hour.is_new and 0 <= hour.start - each.start <= LEAD_READ // 2)
        day = next((each for each in near if not re.search(r"[.?!,;]|\bbut\b", text[each.start : hour.start])), None)
        own_days = values_in([hour], WrittenDays)
        if others or own_days or not day:
            return option
        return (hour, replace(hour, text=day.days[-1].isoformat(), made_by="the day that stands before it"))

    return replace(marks, ruled_out=tuple(map(dated, marks.ruled_out)), deadline=tuple(map(dated, marks.deadline)))


def _before_then(marks: Marks) -> Marks:
    """ "Before then" only repeats a deadline."""
    if not marks.deadline:
        return marks
    return replace(marks, within=without_phrases(marks.within, lambda each: _BEFORE_THEN.fullmatch(each.text)))


def _between_now_and(marks: Marks, page: Page) -> Marks:
    """The hour of "between now and noon on Friday" closes the room, and is not the room itself."""
    for mention, start in led_by(_BETWEEN_NOW_AND, page):
        if mention.hours and mention.days:
            marks = marks.without(*(one for one in marks.proposed if one[0].starts_in(start, mention.end)))
            return replace(marks, deadline=(*marks.deadline, (page.phrase(mention.start, mention.end, LEAD_WORDS),)))
    return marks


def _with_deadlines_whole(marks: Marks) -> Marks:
    """ "Before EOD tomorrow" is one deadline, though a reader took its hour for room today."""
    for hour, *others in marks.within:
        dated = (due for due in marks.deadline if any((each.section, each.start) == (1, hour.end + 1) for each in due))
        if (day := next(dated, None)) and not others and hour.is_new and _OPENS_A_LIMIT.match(hour.text):
            whole = (hour, *(each for each in day if (each.section, each.start) != (1, hour.start)))
            due = tuple(whole if each == day else each for each in marks.deadline)
            room = tuple(whole if each == (hour,) else each for each in marks.within)
            marks = replace(marks, within=room, deadline=due)
    return marks


def _before_events(marks: Marks, page: Page) -> Marks:
    """ "Before the board meets on the 10th" leaves the 10th out, unless the sender gives hours for that day."""
    offered = {each.text for option in marks.proposed if option[1:] for each in option}
    wide: dict[Option, Option] = {}
    for day, *others in marks.deadline:
        lead = BEFORE_AN_EVENT.search(page.new.text, max(day.start - LEAD_READ, 0), day.start) if day.is_new else None
        if lead and lead.end() == day.start and not others and day.text not in offered:
            wide[day,] = (page.phrase(lead.start(), day.end, day.made_by),)
    within, due = (tuple(wide.get(each, each) for each in role) for role in (marks.within, marks.deadline))
    return replace(marks, within=within, deadline=due)


def _from_the_earliest(marks: Marks, page: Page) -> Marks:
    """ "As early as 9" opens the day, and is not the only start."""
    lead = "as early as "
    for option in marks.proposed:
        if hour := next((each for each in option if each.is_new and page.lead(each.start).endswith(lead)), None):
            wide = page.phrase(hour.start - len(lead), hour.end, hour.made_by)
            room = (*(each for each in option if not each.starts_in(wide.start, wide.end)), wide)
            marks = marks.without(option)
            marks = replace(marks, within=(*marks.within, room))
    return marks
