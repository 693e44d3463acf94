import json

import pytest

from automation.reading.second.agreement import Source
from automation.reading.second.answers import RejectedError
from tests.model.asking import CLOCK, MONDAY
from tests.model.record import BASE_URL, replaying


@pytest.mark.parametrize(
    ("quote", "restatement", "foreign"),
    [
        ("Thurs arvo at half past two", "Thursday at 2:30 pm", False),
        ("tmrw at 3 Eastern", "tomorrow at 15:00 Eastern", False),
        ("am Donnerstag, 4. März um 14 Uhr", "Thursday, March 4 at 2 pm", True),
        ("Dienstagnachmittag", "Tuesday afternoon", True),
        ("mardi prochain à 14h30", "next Tuesday at 14:30", True),
        ("mañana a las 10 de la mañana", "tomorrow at 10 am", True),
        ("a las 10, hora de Madrid, el jueves", "Thursday at 10:00 Madrid time", True),
        ("giovedì dalle 15 alle 17", "Thursday from 15:00 to 17:00", True),
    ],
)
def test_a_faithful_restatement_passes(quote, restatement, foreign):
    assert len(Source(f"{quote}?", MONDAY, foreign).check(quote, restatement).mentions) == 1


@pytest.mark.parametrize(
    ("quote", "restatement", "foreign"),
    [
        ("Thursday at 3", "Thursday at 4", False),
        ("Thursday at 3", "Friday at 3", False),
        ("Thursday at 3", "Thursday at 3 am", False),
        ("Thursday at 3", "Thursday at 3:30", False),
        ("Thursday at 3", "Thursday at 3 Pacific", False),
        ("Thursday at 3", "March 4 at 3", False),
        ("Thursday at 3 Pacific", "Thursday at 3", False),
        ("next Thursday at 3", "Thursday at 3", False),
        ("Thursday", "Thursday at 9", False),
        ("Thursday morning", "Thursday afternoon", False),
        ("at 3 on the 5th", "the 3rd at 5", False),
        ("Tuesday at 2 or Friday at 4", "Tuesday at 4 or Friday at 2", False),
        ("Tuesday after Easter at 3", "Tuesday after 3", False),
        ("whenever", "midweek", False),
        ("4. März um 14 Uhr", "April 4 at 14:00", True),
        ("Donnerstag um 14 Uhr", "Thursday at 4 pm", True),
        ("Donnerstag um halb 3", "Thursday at 3", True),
    ],
)
def test_a_restatement_that_changes_a_fact_is_rejected(quote, restatement, foreign):
    with pytest.raises(RejectedError, match="does not agree"):
        Source(f"{quote}?", MONDAY, foreign).check(quote, restatement)


@pytest.mark.parametrize(
    "text", ["next Tuesday at 3", "Tuesday at 3:30", "Tuesday at 3 London time", "Tuesday at 3 to 4"]
)
def test_a_quote_may_not_cut_a_time_short(text):
    with pytest.raises(RejectedError, match="only a part"):
        Source(text, MONDAY).check("Tuesday at 3", "Tuesday at 3")


def test_an_unclear_note_is_read_and_marked(cli, home):
    (home / "config.toml").write_text(f'[model]\nbase_url = "{BASE_URL}"\nname = "stub"')
    with replaying("note"):
        (event,) = json.loads(cli("extract", "--json", *CLOCK, input="Zahnarzt morgen um 15 Uhr").stdout)["events"]
    assert (event["title"], event["start"], event["status"]) == ("Zahnarzt", "2027-03-02T15:00:00-06:00", "pending")
    assert "the model read this time" in event["reason"]
