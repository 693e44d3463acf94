import pytest

from automation.reading.marks.locate import NotInTextError, locate
from automation.reading.text.page import Section
from tests.resolve.mails import MONDAY


def located(text, *phrases):
    [option] = locate({"at": [phrases]}, [Section("", MONDAY), Section(text, MONDAY)]).at
    return [(phrase.text, phrase.start) for phrase in option]


def test_a_phrase_is_the_one_nearest_to_the_rest_of_its_option():
    assert located("Not 2, sorry. Friday at 2?", "Friday", "2") == [("Friday", 14), ("2", 24)]


def test_a_phrase_may_be_retyped_in_another_case_and_with_plain_dashes():
    assert located("Thursday 2–3 o’clock", "thursday", "2-3 o'clock") == [("Thursday", 0), ("2–3 o’clock", 9)]


@pytest.mark.parametrize("text", ["at 13", "at 3:30", "at 30"])
def test_a_number_is_never_cut(text):
    with pytest.raises(NotInTextError):
        located(text, "3")
