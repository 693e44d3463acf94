from datetime import datetime, time
from itertools import pairwise
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from automation.domain.marks import Marks, Phrase
from automation.reading.grammar import find_phrases, read_times, usual_hour
from automation.reading.resolve import timing_at

NOW = datetime(2027, 3, 3, 9, tzinfo=ZoneInfo("America/Chicago"))
WORDS = """Monday tomorrow next week March 9 3 2:30pm or to from before after the day an hour later lunch morning ET
    31st 4/3 same time every MWF push , - Easter half past that night until"""


def phrases(text):
    return ", ".join(f"{text[p.start : p.end]}={p.kind}{'?' * p.faint}" for p in find_phrases(text, NOW).phrases)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Lunch before Friday, for about 45 minutes", "Lunch=meal, before Friday=days, 45 minutes=length"),
        ("Can we push our 1:1 tmrw by 30?", "tmrw=days, by 30=shift"),
        ("Move it from 2 to 4", "from 2=hours, 4=hours"),
        ("I'm free from 2 to 4", "from 2 to 4=hours"),
        (
            "Same time the following week, every other week",
            "Same time=offset, the following week=offset, every other week=series",
        ),
        ("I'm in London after the board meeting", "London=place?, after the board meeting=event?"),
        ("standup 930", "930=hours?"),
        ("the Friday after next", "Friday after next=days"),
        ("at seven eastern on saturday", "seven=hours, eastern=zone, saturday=days"),
        ("I get back on the 9th, and will call you back on Friday", "back on the 9th=days, Friday=days"),
        ("apart from Monday, and before your 2pm", "Monday=days, before your 2pm=hours"),
        ("I see that Friday is free", "Friday=days"),
        ("in the afternoon after 2", "the afternoon=hours, after 2=hours"),
        ("any day before Friday", "before Friday=days"),
        ("Wed: 9-11\nThu: after 1\n", "Wed=days, 9-11=hours, Thu=days, after 1=hours"),
        ("I was hoping that you might be able to spare me something like 15\nminutes", "15\nminutes=length"),
    ],
)
def test_finds_each_phrase_with_its_kind(text, expected):
    assert phrases(text) == expected


@pytest.mark.parametrize(
    ("text", "groups"),
    [
        ("Monday or Tuesday at 3 ET", ["Monday 3 ET", "Tuesday 3 ET"]),
        ("Monday or Tuesday morning next week", ["Monday morning next week", "Tuesday morning next week"]),
        ("Tue/Wed (May 4/5)", ["Tue May 4", "Wed 5"]),
    ],
)
def test_groups_what_the_grammar_joins(text, groups):
    found = find_phrases(text, NOW)
    words = [text[phrase.start : phrase.end] for phrase in found.phrases]
    assert [" ".join(words[index] for index in group) for group in found.groups] == groups


@pytest.mark.parametrize(
    ("text", "start"),
    [("breakfast at 6", 6), ("beers at 8", 20), ("standup at 2", 14), ("review at 4", 16), ("review at 8", 8)],
)
def test_morning_or_evening(text, start):
    [mention] = read_times(text, NOW, usual=usual_hour(text)).mentions
    assert mention.hours.start == time(start)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.lists(st.sampled_from(WORDS.split()), max_size=10).map(" ".join))
def test_phrases_never_overlap_and_what_they_resolve_to_is_in_order(text):
    found = find_phrases(text, NOW).phrases
    assert all(one.start < one.end <= other.start for one, other in pairwise(found))
    option = tuple(Phrase(text[each.start : each.end], NOW, start=each.start) for each in found)
    timing = timing_at(Marks(within=(option,), ruled_out=(option[:1],)), NOW)
    assert all(each.start < each.until for each in timing.all_named if each.until)


@pytest.mark.parametrize(("text", "shared"), [("Mondays and Friday mornings", False), ("Mondays and Fri at 9", True)])
def test_whole_weekdays_do_not_take_another_days_mornings(text, shared):
    assert bool(read_times(text, NOW).mentions[0].hours) is shared
