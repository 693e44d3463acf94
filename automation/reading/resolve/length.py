"""How long the meeting is, and so whether a range of hours is the meeting itself or room for it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta

from automation.domain.marks import Marks
from automation.domain.request import Kind
from automation.domain.spans import DAY, HOUR
from automation.reading.grammar import Hours, HoursShape
from automation.reading.grammar.marked import length_in
from automation.reading.resolve.hours import length_of
from automation.reading.resolve.pieces import MeantTime
from automation.reading.resolve.surroundings import Surroundings

LONGEST_SLOT = 2 * HOUR  # unless the meeting is planned already
WORKING_DAY = timedelta(hours=8)


def length_meant(marks: Marks, wanted: Sequence[MeantTime], around: Surroundings) -> tuple[int | None, str]:
    if marks.length:
        length, words = length_in(marks.length.text, around.now), marks.length.text
    else:
        ranges = [(length_of(each.hours), each.words) for each in wanted if each.hours and _is_the_meeting(each)]
        stated = [
            (length, phrase.text) for each in wanted for length, phrase in each.of(timedelta) if length < WORKING_DAY
        ]
        length, words = next(iter([*stated, *ranges]), (None, ""))
    if not length or (length > DAY and around.is_mail):  # "for two days" is no slot
        return None, ""
    return (WORKING_DAY if length == DAY else length) // timedelta(minutes=1), words


def with_room(wanted: list[MeantTime], stated: timedelta | None, around: Surroundings) -> list[MeantTime]:
    """Whatever a reader says, a range is only room if it is longer than the meeting, or ranges differ in length."""
    wanted = [replace(each, role="at") if _is_too_short_for_room(each, stated) else each for each in wanted]
    lengths = {length_of(each.hours) for each in wanted if each.hours and _is_the_meeting(each)}
    is_room = lengths and (max(lengths) > (stated or LONGEST_SLOT) or (len(lengths) > 1 and max(lengths) > HOUR))
    if not is_room or around.kind is Kind.CONFIRM or not around.is_mail:
        return wanted
    return [replace(each, role="within") if _is_the_meeting(each) else each for each in wanted]


def _is_too_short_for_room(meant: MeantTime, stated: timedelta | None) -> bool:
    return bool(meant.hours and meant.shape is HoursShape.RANGE and not stated and length_of(meant.hours) < HOUR / 2)


def _is_the_meeting(meant: MeantTime) -> bool:
    return meant.role in ("at", "old") and meant.shape is HoursShape.RANGE


def from_its_start(meant: MeantTime) -> MeantTime:
    if not (meant.hours and _is_the_meeting(meant)):
        return meant
    return replace(meant, hours=Hours(HoursShape.EXACT, meant.hours.start, None, meant.hours.half_guessed))
