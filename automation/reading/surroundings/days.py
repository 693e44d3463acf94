"""The days that a thread speaks of, marked or not. They tell which "Thursday" or "the 6th" is meant."""

import re
from datetime import date

from automation.reading.grammar import DayForm, Mention
from automation.reading.text.page import Page, Section

_ARRIVES = re.compile(r"\b(?:land(?:ing)?|arriv(?:e|ing)|(?:get|fly)(?:t?ing)? in) (?:on )?$", re.I)
_OFFERS = re.compile(r"\?|\b(?:works|suits?|free|open|available|see you|let['’]s|(?:can|could) do|confirm\w*)\b", re.I)


def dates_named(page: Page) -> tuple[date, ...]:
    dated = (each for each in page.new.times.mentions if each.form in (DayForm.DATE, DayForm.PERIOD))
    return tuple(day for mention in dated for day in mention.days)


def days_discussed(page: Page) -> tuple[tuple[date, ...], frozenset[date]]:
    """The days ahead that were last spoken of and, if they were offered with hours, all that the thread has named."""
    today, new = page.new.sent.date(), page.new.text
    arrivals = [each for each in _dated(page.new) if _ARRIVES.search(new, max(each.start - 20, 0), each.start)]
    section = next(filter(_dated, page.earlier), None)
    if arrivals or not section:
        return tuple(day for each in arrivals for day in each.days), frozenset()
    last = [each for each in _dated(section) if each.days[-1] >= today]
    offered = [each for each in last if each.hours] if _OFFERS.search(section.text) else []
    every_day = frozenset(day for one in page.earlier for each in _dated(one) for day in each.days if offered)
    return tuple(day for each in offered or last for day in each.days), every_day


def _dated(section: Section) -> list[Mention]:
    return [each for each in section.times.mentions if each.days and each.form is not DayForm.RECURRING]
