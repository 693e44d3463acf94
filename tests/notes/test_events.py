"""It is Wednesday, March 3, 2027, 10:00 in Chicago."""

from datetime import timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.notes.hearing import WEDNESDAY, cases, end, events, heard, start


@cases("""
    Dentist Thursday at 2:30pm => Dentist 03-04 14:30
    um so the the inspection is uh friday at nine a m => Inspection 03-05 09:00
    coffee in half an hour => Coffee 03-03 10:30
    Webinar Friday at 3 PM Pacific => Webinar 03-05 17:00
    I was thinking we could do a demo on Friday at 11 => Demo 03-05 11:00
    finish the slides before the review on Friday at 2 => Review 03-05 14:00
    My interview is on Friday. I'm nervous. It starts at 10. => Interview 03-05 10:00
    Call about the cancelled order tomorrow at 11 => Call 03-04 11:00
    Sync tomorrow at 3 to discuss moving to the new office => Sync 03-04 15:00
    Screening Friday at midnight => Screening 03-06 00:00
    Yesterday Sam said the workshop is Friday at 10 => Workshop 03-05 10:00
    Lunch on the Tuesday after Easter at 1pm => Lunch 03-30 13:00
    Easter brunch March 28 at 11 => Easter brunch 03-28 11:00
    See you Friday at 3. => Meeting 03-05 15:00
    Dinner Friday at 7. I'll be there at 6:45. => Dinner 03-05 19:00
""")
def test_finds_an_event_however_it_is_put(text, expected):
    assert heard(text) == expected


@cases("""
    dentist thursday no wait friday at three thirty => Dentist 03-05 15:30
    Dentist Thursday at 3, no, at 4, no wait make it 5 => Dentist 03-04 17:00
    Call Friday at 7pm, sorry, 8 => Call 03-05 20:00
    lunch next monday at one no tuesday => Lunch 03-09 13:00
    audit on april fifth at two no sorry the sixth => Audit 04-06 14:00
    Sync at ten tomorrow. No, sorry, the day after tomorrow. => Sync 03-05 10:00
    dinner friday at seven no not friday saturday => Dinner 03-06 19:00
    Let's regroup Monday at ten. Wait, Monday's a holiday. Tuesday then. => Regroup 03-09 10:00
    tomorrow's standup is at 10 instead of 9 => Standup 03-04 10:00
    The demo is at 2 tomorrow, not 3 => Demo 03-04 14:00
    the sync on thursday at two got pushed to friday at ten => Sync 03-05 10:00
    Retro Friday at 2. // Lunch Friday at 12. // Retro moved to 4. => Retro 03-05 16:00; Lunch 03-05 12:00
    Retro Friday at 2. It got pushed back an hour. => Retro 03-05 15:00
    Retro Friday at 2. Actually an hour later. => Retro 03-05 15:00
    Retro Friday at 2. It got pushed back an hour. Come 15 minutes before. => Retro 03-05 15:00
    Sync Thursday at 2 or 3. Let's say 3. => Sync 03-04 15:00
    Audit Monday at 11 moved to a week from Friday => Audit 03-12 11:00
    We were supposed to meet Friday at 2 but it's now Monday at 2 => Meeting 03-08 14:00
    let's meet thursday at ten oh I can't do thursday how about friday => Meeting 03-05 10:00
""")
def test_only_the_correction_counts(text, expected):
    assert heard(text) == expected


@cases("""
    dentist friday at two yoga saturday at ten => Dentist 03-05 14:00; Yoga 03-06 10:00
    friday at two dentist saturday at ten yoga => Dentist 03-05 14:00; Yoga 03-06 10:00
    tomorrow I've got the vet at nine and then lunch at one => Vet 03-04 09:00; Lunch 03-04 13:00
    Thursday at 3 I have the dentist and at 5 I have piano => Dentist 03-04 15:00; Piano 03-04 17:00
    choir on Thursday at five, and this Friday there's a party at 8 => Choir 03-04 17:00; Party 03-05 20:00
    thursday is packed I have standup at nine and a one on one at two => Standup 03-04 09:00; One on one 03-04 14:00
    Let's have a demo Friday at 2. Let's have a demo April 2 at 2. => Demo 03-05 14:00; Demo 04-02 14:00
    Workshop March 10, 9-12; March 11, 1-4 => Workshop 03-10 09:00; Workshop 03-11 13:00
    Gym Thursday and Saturday at 6pm => Gym 03-04 18:00; Gym 03-06 18:00
    wedding June 12 at 4 and the dinner is the night before at 7 => Wedding 06-12 16:00; Dinner 06-11 19:00
    Lunch Friday at 1. So that's lunch on Friday at one. => Lunch 03-05 13:00
""")
def test_tells_events_in_one_breath_apart(text, expected):
    assert heard(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "milk, eggs, 2 lemons",
        "Haircut Saturday 10am. Actually that got cancelled.",
        "Haircut Saturday 10am\nbuy stamps\nHaircut is off",
        "Tennis Saturday 9am. Scratch that, his knee is acting up.",
        "Yoga Friday at 6pm. They called it off.",
        "No meeting this Friday at 10.",
        "I won't be able to make the 3pm call tomorrow",
        "Call with the investor on Friday at 3 is postponed",
        "I had lunch with Bo on Tuesday at noon",
        "we met on January 9 at 3pm",
        "Standup today at 9am",
        "the war ended in 1918 on November 11 at eleven in the morning",
        "buy milk tomorrow and pay the rent on friday at 5",
        "call the bank tomorrow",
        "Report due Friday at 5pm",
        "marketing wants the copy by monday at noon",
        "The store closes at 9 on Sunday",
        "if it rains on saturday at ten we'll stay in",
        "call us at five five five oh one two three",
        "- [x] Dentist Thursday 2pm\n- ~~Drinks Friday 6pm~~\n```\nmeeting Friday 3pm\n```",
    ],
)
def test_what_is_past_cancelled_or_only_a_task_is_no_event(text):
    assert events(text) == []


@cases("""
    dinner at 7 => Dinner 03-03 19:00
    breakfast Friday at 7 => Breakfast 03-05 07:00
    oil change Saturday at 8 => Oil change 03-06 08:00
    party Saturday at 9 => Party 03-06 21:00
    party Saturday at 11 => Party 03-06 11:00
    dinner Friday at 7 and then the party at 11 => Dinner 03-05 19:00; Party 03-05 23:00
    Meteor watch tonight at 1 => Meteor watch 03-04 01:00
    Hike Saturday from 7 to 3 => Hike 03-06 07:00
    call today at 8 => Call 03-03 20:00
    tomorrow morning I have gym at six => Gym 03-04 06:00
""")
def test_morning_or_evening_comes_from_context(text, expected):
    assert heard(text) == expected


@cases("""
    Call with Ann tomorrow at 8 => it does not say morning or evening
    Flight Friday at 6 => it does not say morning or evening
    Call Friday 3pm their time => "their time" was not understood
    Lunch on the Tuesday after Passover at 1pm => it counts from a day that is not named
    The wedding is on January 9 at 3pm => that date has passed, unless it is next year's
    Dentist Tuesday at 3 after March 15 => "after March 15" was not understood
    Standup every weekday except Friday at 9:15 => "Friday" was not understood
    Physio Friday at 3 not this week => "this week" was not understood
    Haircut at 4 on my birthday => "my birthday" was not understood
    Call with Omar at 3pm the day I get back => "the day I get back" was not understood
    Lunch tomorrow => no hour is named
    Board prep Thursday March 5 at 10am => March 5 is a Friday
    Surgery April 31 at 9am => April has no day 31
    Coffee Thursday or Friday at 10 => it leaves a choice: "Thursday 10" or "Friday 10"
    Therapy Wednesday at 4 => it was written on that weekday
    Standup at 9am => no day is named, and that hour has passed today
    Drinks at six. I don't know which day yet. => no day is named
    Pickup March 14 at 2:30am => the clocks skip that hour
    Zahnarzt morgen um 15 Uhr => "morgen" was not understood
""")
def test_what_stays_ambiguous_is_open_with_the_reason(text, expected):
    assert [(item.span, item.reason) for item in events(text)] == [(None, expected)]


@cases("""
    # 2027-03-02 // Call tomorrow at 4pm => Call 03-03 16:00
    --- // date: 2027-03-02 // --- // Call tomorrow at 4pm => Call 03-03 16:00
    Team notes, Feb 26 // Next retro: next Friday at 10am => Next retro 03-05 10:00
    today is march second and the audit is the day after tomorrow at two => Audit 03-04 14:00
    Tomorrow: // 9am standup // 11 dentist => Standup 03-04 09:00; Dentist 03-04 11:00
    Sat: soccer 9am, party 2-4, dinner 7pm => Soccer 03-06 09:00; Party 03-06 14:00; Dinner 03-06 19:00
    ## Next week // - Thursday 2pm review => Review 03-11 14:00
    # Monday // - 3pm kickoff // # Wednesday // - 3pm review => Review 03-03 15:00
    Open day // Date: March 12 // Time: 4:15 PM => Open day 03-12 16:15
    | Day | Time | What | // |---|---|---| // | Thu | 3pm | Budget review | => Budget review 03-04 15:00
""")
def test_days_come_from_the_notes_own_date_and_its_headings(text, expected):
    assert heard(text) == expected


def test_a_daily_notes_name_gives_its_date():
    assert heard("Call tomorrow at 4pm", name="journal/2027-03-02.md") == "Call 03-03 16:00"


def test_late_evening_in_chicago_is_still_today():
    late = WEDNESDAY.replace(hour=21, minute=30)
    assert heard("movie tonight at 10, brunch tomorrow at 11", now=late) == "Movie 03-03 22:00; Brunch 03-04 11:00"


def test_reads_the_details():
    (item,) = events("Dinner Friday 7-9:30 with Ann, Bo and Cy at Casa Luna, bring wine. Remind me an hour before.")
    assert (item.title, end(item), item.location) == ("Dinner with Ann, Bo and Cy", "03-05 21:30", "Casa Luna")
    assert (item.attendees, item.notes, item.lead_minutes) == (("Ann", "Bo", "Cy"), "bring wine", 60)
    assert (item.heard.file, item.heard.position, item.heard.medium) == ("note.txt", "line 1", "keyboard")


@cases("""
    Remind me about the dentist on Friday at 3 an hour before => 60
    dentist friday at 3 remind me the day before => 1440
    Dentist Friday at 3 with a 20-minute reminder => 20
    Dentist Friday at 3, arrive 15 minutes before => 10
""")
def test_the_reminder_is_ten_minutes_unless_stated(text, expected):
    assert [(start(item), item.lead_minutes) for item in events(text)] == [("03-05 15:00", int(expected))]


def test_what_follows_a_correction_still_counts():
    (item,) = events("meet Carla on Thursday no wait Friday at three to go over the contract")
    assert (item.attendees, item.notes) == (("Carla",), "to go over the contract")


def test_details_may_stand_indented_below():
    (item, _) = events("- Board meeting Thursday 9am\n  - Room 5\n  - with Ann\n- Lunch Friday noon")
    assert (item.location, item.attendees, item.lead_minutes, item.recurrence) == ("Room 5", ("Ann",), 10, "")


@cases("""
    Yoga every Monday and Thursday at 6pm => 03-04 FREQ=WEEKLY;BYDAY=MO,TH
    Standup every weekday at 9:15 => 03-04 FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR
    Sync every other Friday at 2pm starting March 12 => 03-12 FREQ=WEEKLY;INTERVAL=2;BYDAY=FR
    Book club first Monday of every month at 7pm => 04-05 FREQ=MONTHLY;BYDAY=1MO
    Physio every Friday at 3 for two weeks => 03-05 FREQ=WEEKLY;BYDAY=FR;UNTIL=20270319T045959Z
    Review on the 15th of every month at 3pm => 03-15 FREQ=MONTHLY
    The weekly sync is tomorrow at 10 => 03-04
""")
def test_recurs_only_where_it_is_stated(text, expected):
    (item,) = events(text)
    assert f"{item.day:%m-%d} {item.recurrence}".strip() == expected


WORDS = """dinner meet with Ann at in on to from until and or no wait not is was moved cancelled every other week
    month today tonight tomorrow Friday March 31 the 5th 7 8:30 2-3pm midnight remind me an hour before , . ; : # -
    \n \n | When: 2027-03-02 9999 ſ İ""".split(" ")  # fmt: skip


@given(st.lists(st.sampled_from(WORDS), max_size=25).map(" ".join) | st.text())
def test_any_text_gives_only_events_that_lie_ahead(text):
    for item in events(text):
        assert item.reason if item.span is None else WEDNESDAY <= item.span.start < item.span.end


@given(st.integers(1, 50))
def test_a_note_written_weeks_later_means_the_same_clock_weeks_later(weeks):
    (item,) = events("lunch friday no wait thursday at one", now=WEDNESDAY + timedelta(weeks=weeks))
    assert item.span.start == WEDNESDAY.replace(day=4, hour=13) + timedelta(weeks=weeks)


@pytest.mark.parametrize(
    "fallback",
    [
        ". If Ben can't make it we'll move it to Friday at 10.",
        ", if that doesn't work then Friday at 10",
        ", otherwise Friday at 10",
        ". If I cancel there's a fee.",
        " give us a ring if you need to reschedule",
        ", then I'm out after 5",
        ", leave the hotel by 11",
    ],
)
def test_a_fallback_or_another_part_of_the_day_leaves_the_plan_alone(fallback):
    assert heard(f"Review Thursday at 3pm{fallback}") == "Review 03-04 15:00"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("review thursday at three if that works no wait friday", "Review 03-05 15:00"),
        ("Flight March 9 at 6:05am, hotel checkout by 11.", "Flight 03-09 06:05"),
        ("Yoga Thursday 6pm. Dentist Friday at 9. Yoga is now at 7.", "Yoga 03-04 19:00; Dentist 03-05 09:00"),
        ("Dentist Friday at 9. The review is now at 11.", "Dentist 03-05 09:00; Review 03-05 11:00"),
        ("Sync Thursday at 2? If you don't mind, 3 is better for me.", "Sync 03-04 15:00"),
        ("lunch with jo is off and the call with ben moved to monday at ten", "Call with Ben 03-08 10:00"),
        ("The call is cancelled and the dentist is Friday at 3", "Dentist 03-05 15:00"),
        ("dentist is friday at three and the team lunch is cancelled", "Dentist 03-05 15:00"),
        ("The demo Friday at 3 was cancelled and moved to Monday at 10", "Demo 03-08 10:00"),
        ("Lunch Friday at 12 and the demo at 3 are cancelled", ""),
        ("Haircut Thursday at 5. Update: Friday at 5.", "Haircut 03-05 17:00"),
        ("the demo is tuesday at two sorry I said tuesday I meant thursday", "Demo 03-04 14:00"),
        ("Workshop tomorrow at 10 moved up an hour", "Workshop 03-04 09:00"),
        ("The sync tomorrow at 2 is running 15 minutes late", "Sync 03-04 14:15"),
        ("tomorrow: 9 standup, 11 dentist, 2:30 demo", "Standup 03-04 09:00; Dentist 03-04 11:00; Demo 03-04 14:30"),
        ("Call with Ana tomorrow at 10am about the Friday launch", "Call with Ana 03-04 10:00"),
        ("Conference March 22-24, keynote on the 23rd at 9am", "Conference 03-22 00:00; Keynote 03-23 09:00"),
        ("pick up dry cleaning, dentist 3:30 thursday", "Dentist 03-04 15:30"),
        ("Okay so we're on for Friday at 2.", "Meeting 03-05 14:00"),
        ("Tour Friday at 10. The recital is that same evening at six.", "Tour 03-05 10:00; Recital 03-05 18:00"),
        ("Lunch on Monday.\n  12.30 at the Thai place.", "Lunch 03-08 12:30"),
    ],
)
def test_a_time_goes_to_the_plan_that_it_is_said_of(text, expected):
    assert heard(text) == expected


def test_counts_in_a_list_are_no_hours():
    assert not any(item.span for item in events("Friday: 2 coffee, 1 tea"))


@cases("""
    Workshop tomorrow 2-4 moved to April 5 => 04-05 16:00
    Workshop Friday at 9. It goes until 3. => 03-05 15:00
    Electrician Monday between 8 and 12 => 03-08 12:00
    Night shift Friday 10pm to 6am => 03-06 06:00
""")
def test_an_event_ends_when_the_note_says(text, expected):
    assert [end(item) for item in events(text)] == [expected]


def test_only_the_weekly_one_of_two_times_repeats():
    items = events("Gym every Tuesday at 3 and tomorrow at 5")
    assert [item.recurrence for item in items] == ["FREQ=WEEKLY;BYDAY=TU", ""]


def test_one_of_several_guests_does_not_call_an_event_off():
    assert heard("Review with Ann and Bo Friday at 3. Bo can't make it.") == "Review with Ann and Bo 03-05 15:00"


def test_arriving_early_is_no_end():
    assert [end(item) for item in events("Interview Monday 10am, arriving 9:45")] == ["03-08 10:30"]


def test_an_arrival_ends_the_journey():
    (train,) = events("Train Friday 7:10am, gets in at 8:45")
    assert (start(train), end(train)) == ("03-05 07:10", "03-05 08:45")
