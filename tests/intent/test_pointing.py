from datetime import time

import pytest

from automation.domain.conversation import Pointer
from automation.reading.pointing import pointer_in
from automation.reading.text.page import Section
from tests.resolve.mails import MONDAY


@pytest.mark.parametrize(
    ("text", "pointer"),
    [
        ("The latest one is best, thank you.", Pointer(place=-1)),
        ("The middle one, please.", Pointer(place=1)),
        ("Option 2, please.", Pointer(place=1)),
        ("The third works well.", Pointer(place=2, day=3)),
        ("Weds is good.", Pointer(weekday=2, names_no_week=True)),
        ("Let's do the 23rd.", Pointer(day=23)),
        ("Any of those is fine.", Pointer(takes_any=True)),
        ("Both work. Your call!", Pointer(takes_any=True)),
        ("Wednesday at 4 is good.", Pointer(weekday=2, hour=time(16), names_no_week=True)),
        ("Wednesday after 4 is good.", Pointer(names_no_week=True)),
        ("Next Wednesday is good.", Pointer()),
        ("Any of them except the first.", Pointer(excepted=0)),
        ("I can't do any except the first.", Pointer(calls_off=True)),
        ("Shall we have a separate call on pricing?", Pointer(adds=True)),
        ("Not the first one.", Pointer()),
        ("Friday at the latest.", Pointer(names_no_week=True)),
        ("It was fun the last time we spoke.", Pointer()),
    ],
)
def test_what_a_mail_points_at(text, pointer):
    assert pointer_in(Section(text, MONDAY)) == pointer
