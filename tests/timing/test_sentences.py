r"""Each file of cases holds pairs of lines: a mail sent on Monday, March 1, 2027 at 08:00 in Chicago, and its reading.

In a mail, \n is a line break, and what stands before >> is the owner's earlier message.
"""

from pathlib import Path

import pytest

from automation.domain.request import Kind
from tests.timing.mails import outcome, own_mail, timing_of


def cases(name):
    lines = (Path(__file__).parent / "cases" / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return pytest.mark.parametrize(
        ("text", "expected"), list(zip(lines[::2], map(str.strip, lines[1::2]), strict=True))
    )


def reading(text, kind=Kind.SCHEDULE):
    *earlier, newest = text.replace("\\n", "\n").split(" >> ")
    return outcome(timing_of(*map(own_mail, earlier), newest, kind=kind))


@cases("spellings")
def test_reads_times_as_people_type_them(text, expected):
    assert reading(text) == expected


@cases("roles")
def test_proposes_only_the_times_meant_for_the_meeting(text, expected):
    assert reading(text) == expected


@cases("exclusions")
def test_takes_out_what_the_sender_rules_out(text, expected):
    assert reading(text) == expected


@cases("lists")
def test_reads_lists_under_their_headings(text, expected):
    assert reading(text) == expected


@cases("zones")
def test_puts_each_time_on_the_clock_that_it_names(text, expected):
    assert reading(text) == expected


@cases("threads")
def test_earlier_messages_supply_what_the_newest_leaves_out(text, expected):
    assert reading(text) == expected


@cases("moves")
def test_never_proposes_the_time_being_moved_away_from(text, expected):
    assert reading(text, Kind.RESCHEDULE) == expected


@cases("confirmations")
def test_finds_the_time_to_be_confirmed(text, expected):
    assert reading(text, Kind.CONFIRM) == expected


@cases("doubts")
def test_asks_where_it_cannot_know(text, expected):
    assert reading(text) == expected
