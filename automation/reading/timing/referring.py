"""Words that point at the times on the table: "the second one", "the other two", "Tuesday of the week after"."""

import re
from datetime import date, timedelta

from automation.reading.grammar import DayForm
from automation.reading.timing import message_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.passage import Passage
from automation.reading.timing.placing import WEEK, WHICH_WEEK
from automation.reading.timing.said import Role, Said

_CHOICES = {
    **dict.fromkeys(("first", "former", "earlier", "1st", "1"), 0),
    **dict.fromkeys(("second", "2nd", "2"), 1),
    **dict.fromkeys(("third", "3rd", "3"), 2),
    **dict.fromkeys(("last", "latter", "later"), -1),
}
_CHOICE = re.compile(
    rf"(?:\bthe |^(?=\w+ one))({'|'.join(_CHOICES)})(?= (?:one|option|slot|time|date|of|works|is|suits)\b|[.,!]|$)"
    r"|\boption #?([123])\b"
)


def chosen(offered: list[Said], passage: Passage) -> list[Said]:
    """Those that "option 2" or "not the first, but the others" picks, or none where the message picks none."""
    refused = {day for said in passage.in_role(Role.RULED_OUT) if not said.hours for day in said.days}
    others = [said for said in offered if refused.isdisjoint(said.days)]
    for choice in _CHOICE.finditer(passage.text):
        named = offered[_CHOICES[choice[1] or choice[2]] :][:1]
        if not _is_refused(choice):
            return named
        others = [said for said in others if said not in named]
    return others if others != offered and message_cues.THE_OTHERS(passage.text) else []


def _is_refused(choice: re.Match[str]) -> bool:
    before, after = choice.string[max(choice.start() - 30, 0) : choice.start()], choice.string[choice.end() :]
    return bool(message_cues.REFUSES_WHAT_FOLLOWS(before) or message_cues.REFUSES_WHAT_PRECEDES(after))


def counted_from_thread(said: Said, passage: Passage, named: list[date]) -> Said | None:
    """A weekday of "the same week" or "the following week", and "the same day next week"."""
    mondays = {day - timedelta(day.weekday()) for day in named}
    problem = said.mention.problem
    if len(mondays) != 1 or said.role is not Role.PROPOSED or (problem and problem.reason != WHICH_WEEK):
        return None
    sentence = plain(said.sentence)
    if (
        said.form is DayForm.PERIOD
        and len(named) == 1
        and not said.day_borrowed
        and message_cues.SAME_WEEKDAY(sentence)
    ):
        days = tuple(day for day in said.days if day.weekday() == named[0].weekday())
    elif said.form is DayForm.WEEKDAY and not _names_a_date(passage):
        is_same, is_next = bool(message_cues.SAME_WEEK(sentence)), bool(message_cues.WEEK_AFTER(sentence))
        monday = mondays.pop() + WEEK * is_next
        days = tuple(monday + timedelta(day.weekday()) for day in said.days if is_same != is_next)
    else:
        return None
    return said.with_(days=days, form=DayForm.RELATIVE, problem=None) if days and days[0] >= passage.today else None


def _names_a_date(passage: Passage) -> bool:
    """Then "that week" may be its week."""
    return any(
        said.form in (DayForm.DATE, DayForm.PERIOD) and said.role is not Role.MOVED_FROM for said in passage.said
    )
