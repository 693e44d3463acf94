import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import icalendar
import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.conversation import Reply
from automation.domain.decision import Outcome
from automation.domain.mail import Person
from automation.domain.memory import LastSeen, State, ThreadGist, ThreadRecord
from automation.domain.spans import Span
from automation.planning.openings import find_openings
from automation.planning.rules import Situation
from automation.reading.phrases.wish import read_wish
from automation.store.ledger import open_ledger
from automation.store.threads import ThreadMemory
from tests.protect.helper import AT_SEVEN, NOW, POLICY, busy_time, event, span

FORTNIGHT = "".join(f"March {day}\n" for day in range(1, 20))
ONE_GAP = "Monday\n9-2 Secret merger\n3-5 Board\n"


@pytest.fixture
def find(on_agenda):
    return lambda agenda, *words: json.loads(on_agenda(agenda, "find", "--json", *words).stdout)


def starts(found):
    return [datetime.fromisoformat(slot["start"]) for slot in found["slots"]]


def reasons(found):
    return [(row["start"][11:16], row["reason"], row["severity"]) for row in found["rejected"]]


def test_keeps_to_the_length_the_week_and_the_part_of_the_day(find):
    found = find(FORTNIGHT, "45 minutes with sam@example.com next week, afternoons")
    assert len({start.day for start in starts(found)}) == 3
    assert all(8 <= start.day <= 12 and 12 <= start.hour < 17 for start in starts(found))
    assert {datetime.fromisoformat(s["end"]) - datetime.fromisoformat(s["start"]) for s in found["slots"]} == {
        timedelta(minutes=45)
    }


def test_the_reply_names_the_time_in_full_and_nothing_of_the_calendar(find, home):
    (home / "config.toml").write_text('name = "Alex"\n[voice]\nsign_off = "Best,"')
    found = find(ONE_GAP, "an hour with Sam about the budget today")
    assert found["slots"] == [{"start": "2027-03-01T14:00:00-06:00", "end": "2027-03-01T15:00:00-06:00"}]
    assert found["reply"] == (
        "Hi Sam,\n\nHappy to meet and go over the budget. "
        "Would Monday, March 1, 2:00-3:00 PM Central Time suit you?\n\nBest,\nAlex"
    )


def test_where_nothing_fits_the_table_says_why_and_the_reply_asks_for_more(find, home):
    (home / "config.toml").write_text('[meetings]\nbuffer_minutes = 15\n[[focus]]\nhours = "09:00-11:00"')
    found = find("Tuesday\n11:45-5 Offsite\nWednesday", "45 minutes tomorrow")
    assert found["slots"] == []
    assert reasons(found) == [
        ("09:00", "focus window", "hard"),
        ("11:00", "buffer", "hard"),
        ("11:15", "overlap", "hard"),
    ]
    assert "wider range" in found["reply"]


@pytest.mark.parametrize("words", ["Saturday", "tomorrow evening"])
def test_a_range_outside_working_hours_is_rejected_as_such(find, words):
    found = find(FORTNIGHT, words)
    assert (found["slots"], [row[1:] for row in reasons(found)]) == ([], [("outside hours", "hard")])


def test_the_night_is_not_listed_as_rejected(find):
    found = find(FORTNIGHT, "next week, no mornings")
    assert (found["rejected"], min(start.hour for start in starts(found)) >= 12) == ([], True)


def test_an_exact_time_is_taken_or_answered_with_times_near_it(find):
    assert [start.isoformat() for start in starts(find(FORTNIGHT, "tomorrow at 3"))] == ["2027-03-02T15:00:00-06:00"]
    taken = find(f"{FORTNIGHT}Tomorrow\n3-4pm Board", "tomorrow at 3")
    assert (len(taken["slots"]), reasons(taken)) == (3, [("15:00", "overlap", "hard")])


def test_a_vip_may_have_focus_time_and_nobody_else(find, home):
    (home / "config.toml").write_text('[[focus]]\nhours = "09:00-17:00"\n[tiers.vip]\nmembers = "vip.example"')
    assert find(FORTNIGHT, "tomorrow with sam@example.com")["slots"] == []
    found = find(FORTNIGHT, "tomorrow with Kim Roe <kim@vip.example>")
    assert (len(found["slots"]), reasons(found)[0][1:]) == (3, ("focus window", "soft"))
    assert found["reply"].startswith("Dear Kim,")


def test_on_a_trip_the_hours_move_and_the_reply_gives_both_clocks(on_agenda, home):
    (home / "config.toml").write_text('[[trips]]\nfirst = 2027-03-08\nlast = 2027-03-09\ntimezone = "Europe/London"')
    report = on_agenda(FORTNIGHT, "find", "March 8 at 9am").stdout
    assert "Would Monday, March 8, 9:00-9:30 AM Central Time (3:00-3:30 PM UK time) suit you?" in report
    assert "++······  UK time\n" in report


def test_a_vendor_waits(find, home):
    (home / "config.toml").write_text('[tiers.vendor]\nmembers = "shop.example"')
    assert min(starts(find(FORTNIGHT, "with pat@shop.example"))).day == 5


def test_lunch_lasts_an_hour_at_lunchtime(find):
    found = find("Tuesday\n9-12 A\n1-5 B", "lunch with Sam tomorrow")
    assert found["slots"] == [{"start": "2027-03-02T12:00:00-06:00", "end": "2027-03-02T13:00:00-06:00"}]


def test_unknown_days_are_never_offered(on_agenda):
    report = on_agenda(ONE_GAP, "find", "30 minutes next week").stdout
    assert "Nothing fits in the time that is known." in report
    assert "I can't offer a time for then yet." in report
    assert "The agenda covers Mon Mar 1 only." in report


def test_a_time_on_offer_in_a_draft_is_not_offered_again(find, home):
    reply = Reply(Outcome.ALTERNATIVES, "", (span("14:00-14:30"),), "")
    with open_ledger(home / "ledger.sqlite3") as ledger:
        entry = ThreadRecord(
            "t", ThreadGist(NOW, people=(Person("jo@x.example"),)), LastSeen(NOW), State.MARKDOWN_ONLY, replies=(reply,)
        )
        ThreadMemory(ledger, "alex@example.com").save([entry])
    assert [f"{start:%H:%M}" for start in starts(find(ONE_GAP, "30 minutes today"))] == ["14:30"]


def test_a_confirmed_block_is_busy(find, on_agenda, cli):
    block = json.loads(on_agenda(ONE_GAP, "protect", "--json").stdout)["proposals"][0]
    assert len(find(ONE_GAP, "an hour today")["slots"]) == 1
    cli("review", "confirm", block["id"], *AT_SEVEN)
    assert find(ONE_GAP, "an hour today")["slots"] == []


def test_a_picked_slot_becomes_an_invitation(find):
    words = "45 minutes with sam@example.com next week"
    second = starts(find(FORTNIGHT, words))[1]
    picked = find(FORTNIGHT, words, "--pick", 2)
    (entry,) = icalendar.Calendar.from_ical(Path(picked["invitation"]).read_bytes()).events
    assert (entry.start, entry.duration, entry["attendee"]) == (second, timedelta(minutes=45), "mailto:sam@example.com")
    assert starts(picked) == [second]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["Thursday the 3rd"], "March 3 is a Wednesday"),
        (["12 hours tomorrow"], '"12 hours" is no length'),
        (["tomorrow", "--pick", 4], "no slot 4"),
    ],
)
def test_what_cannot_be_meant_is_refused_with_the_cause(on_agenda, words, cause):
    result = on_agenda(FORTNIGHT, "find", *words)
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_the_report_says_what_it_assumed_under_four_headings(on_agenda):
    report = on_agenda(FORTNIGHT, "find", "with Sam").stdout
    assert "Assumed: 30 minutes, the next working days." in report
    assert re.findall("^## What (.*)", report, re.M) == ["I found", "I drafted", "I recommend", "needs your approval"]


def test_two_rejections_by_protection_rules_point_to_protect(on_agenda, home):
    (home / "config.toml").write_text('[[focus]]\nhours = "09:00-10:00"')
    assert "meeting-drafts protect" not in on_agenda(FORTNIGHT, "find", "Tuesday").stdout
    assert "meeting-drafts protect" in on_agenda(FORTNIGHT, "find", "Tuesday or Wednesday").stdout


@given(
    st.lists(st.tuples(st.integers(9, 16), st.sampled_from([20, 30, 55])), max_size=8), st.sampled_from([15, 45, 90])
)
def test_a_slot_is_free_and_never_among_the_rejected(meetings, minutes):
    busy = busy_time(*(event(f"{hour:02}:00-{hour:02}:{end}") for hour, end in meetings))
    found = find_openings(read_wish(f"{minutes} minutes today", NOW), Situation(POLICY, busy, NOW))
    assert found.slots or found.turned_down
    for slot in found.slots:
        assert slot == Span.lasting(slot.start, timedelta(minutes=minutes))
        assert span("09:00-17:00").covers(slot)
        assert not busy.during(slot)
        assert not any(row.first <= slot.start <= row.last for row in found.turned_down)


def test_a_question_about_a_time_is_answered_about_that_time(find):
    agenda = f"{FORTNIGHT}March 5\n3-4pm Board"
    assert find(agenda, "any conflicts friday at 2?")["answers"] == ["Fri Mar 5, 2:00-2:30 PM is free."]
    for words in ("check conflicts friday 2-4", "am I free friday afternoon"):
        (answer,) = find(agenda, words)["answers"]
        assert answer.endswith('clashes with "Board" (3:00-4:00 PM).')
    assert "not known" in find(ONE_GAP, "am I free friday at 2")["answers"][0]
    assert find(agenda, "am I free friday at 7pm")["answers"][0].endswith("but it is outside your working hours.")


def test_what_was_understood_shows_bounds_and_exclusions_and_all_are_greeted(find):
    found = find(FORTNIGHT, "30 min with Tom and Ana after the 8th, not fridays")
    assert (found["understood"]["days"], found["understood"]["limits"]) == ("from Tue Mar 9", "not fridays")
    assert found["reply"].startswith("Hi Tom and Ana,")


def test_the_other_side_gets_its_working_day_and_its_clock(find):
    found = find(FORTNIGHT, "call with Hans next week, he's in Berlin")
    assert {start.hour for start in starts(found)} == {9}
    assert "Berlin time" in found["reply"]


def test_own_limits_stay_on_the_owners_clock(find):
    found = find(FORTNIGHT, "call with Kim in Los Angeles, not before 3")
    assert {start.hour for start in starts(found)} <= {15, 16} and found["slots"]


def test_more_options_than_a_reply_takes_are_explained_and_fewer_are_kept_to(find):
    found = find(FORTNIGHT, "give me 5 options next week")
    assert (len(found["slots"]), "at most 3" in found["gaps"][0]) == (3, True)
    assert len(find(FORTNIGHT, "two options next week")["slots"]) == 2


def test_the_topic_is_the_invitations_title(find):
    picked = find(FORTNIGHT, "pricing review, 45 min with sam@example.com next week", "--pick", 1)
    (entry,) = icalendar.Calendar.from_ical(Path(picked["invitation"]).read_bytes()).events
    assert entry["summary"] == "Pricing review"


def test_the_report_opens_with_what_was_understood_and_names_the_rest(on_agenda):
    report = on_agenda(FORTNIGHT, "find", "45m w jen next week not monday, after the offsite").stdout
    assert "Understood: 45 minutes; Tue Mar 9 to Fri Mar 12; your working hours; not monday; with Jen." in report
    assert '"after the offsite" was not understood' in report


def test_leftover_words_are_named_even_where_they_become_the_topic(find):
    (gap,) = find(FORTNIGHT, "30 min next week, post-launch")["gaps"]
    assert gap == '"post-launch" was taken for the topic, so the times take no account of it.'


def test_where_two_clocks_share_no_daytime_the_report_says_so(on_agenda):
    assert "outside their waking hours" in on_agenda(FORTNIGHT, "find", "call with Kim in Singapore next week").stdout
