import sys
from datetime import UTC, datetime, timedelta, timezone
from pathlib import Path
from zoneinfo import ZoneInfo, available_timezones

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from automation.app.turns import read_thread
from automation.domain.mail import Thread
from automation.domain.policy import Policy
from automation.domain.request import Kind
from automation.domain.spans import Span
from automation.domain.voice import Voice
from automation.reading.grammar import read_times
from automation.reading.message import read_message
from automation.writing.time_words import TimeWords
from tests.timing.mails import CHICAGO, MONDAY, OWNER, mail, own_mail, timing_of

AREAS = ("Africa/", "America/", "Asia/", "Atlantic/", "Australia/", "Europe/", "Indian/", "Pacific/")
CITIES = st.sampled_from(sorted(key for key in available_timezones() if key.startswith(AREAS))).map(ZoneInfo)
OFFSETS = st.integers(-22, 28).map(lambda halves: timezone(timedelta(minutes=30 * halves)))
VOICES = st.builds(Voice, clock_24h=st.booleans(), day_first=st.booleans())
WORDINGS = [
    "{} works for me.",
    "Yes, {} still works for me. See you then.",
    "No problem. {} would suit me well.",
    "Thanks for the options. Let's do {}.",
    "Would {} suit you?",
    "Did you mean {}? If so, that works for me.",
    "Which day did you have in mind? I can do {}.",
]
SENTENCES = [
    line.replace("\\n", "\n")
    for path in sorted((Path(__file__).parent / "cases").iterdir())
    for line in path.read_text(encoding="utf-8").splitlines()[::2]
]
WORDS = sorted({word for sentence in SENTENCES for word in sentence.split(" ")})


@st.composite
def slots(draw, zone):
    """By day on the owner's clock, up to a year ahead."""
    start = datetime(2027, 3, 2, 7, tzinfo=zone) + timedelta(
        draw(st.integers(1, 360)), minutes=15 * draw(st.integers(0, 48))
    )
    return Span.lasting(start, timedelta(minutes=draw(st.sampled_from([15, 30, 45, 60, 90]))))


@settings(max_examples=200)
@given(st.data(), CITIES, CITIES | OFFSETS, VOICES, st.booleans(), st.sampled_from(WORDINGS))
def test_any_slot_that_we_write_reads_back_the_same(data, own_zone, their_zone, voice, with_end, wording):
    slot, now = data.draw(slots(own_zone)), MONDAY.astimezone(own_zone)
    words = TimeWords(Policy(own_zone), voice, now).slot(slot, their_zone, with_end=with_end)
    timing = timing_of(mail(wording.format(words), now), zone=own_zone)
    assume(not timing.doubts)  # a question is never wrong; Hypothesis fails the test if there are many
    [proposal] = timing.proposals
    assert proposal.start == slot.start, words
    end = proposal.until or (timing.minutes and proposal.start + timedelta(minutes=timing.minutes))
    assert end == (slot.end if with_end else None), words


@given(st.data(), CITIES, VOICES)
def test_any_list_that_we_write_reads_back_the_same(data, zone, voice):
    offered, now = (
        data.draw(st.lists(slots(zone), min_size=2, max_size=3, unique_by=lambda slot: slot.start)),
        MONDAY.astimezone(zone),
    )
    lines, name = TimeWords(Policy(zone), voice, now).slots(offered)
    text = f"Would one of these suit you? All are {name}.\n\n" if name else "Would one of these suit you?\n\n"
    timing = timing_of(mail(text + "".join(f"- {line}\n" for line in lines), now))
    assert [each.start.astimezone(UTC) for each in timing.proposals] == [slot.start for slot in offered], text


RELATIVE_DAYS = "tomorrow, Thursday, next Tuesday, Tues or Weds, late next week, a week from Friday, in 3 days".split(
    ", "
)
HOURS = ["", " at 3", " 10-11:30am", " afternoon", " after 2pm ET", " at half past nine"]


@given(st.sampled_from(RELATIVE_DAYS), st.sampled_from(HOURS), st.integers(0, 6), st.integers(-100, 100))
def test_moving_a_mail_by_whole_weeks_moves_its_relative_times(days, hours, weekday, weeks):
    sent, moved = MONDAY.replace(hour=18) + timedelta(weekday), timedelta(weeks=weeks)
    first, second = (timing_of(mail(f"Can we meet {days}{hours}?", at)).all_named for at in (sent, sent + moved))
    assert first
    assert [(each.start + moved, each.until and each.until + moved) for each in first] == [
        (each.start, each.until) for each in second
    ]


QUOTING = [
    lambda text: "On Mon, Mar 1, 2027 at 7:00 AM Lee Park <lee@example.net> wrote:\n> " + text.replace("\n", "\n> "),
    lambda text: (
        f"-----Original Message-----\nFrom: Lee Park\nSent: Monday, March 1, 2027 7:00 AM\nSubject: x\n\n{text}"
    ),
]
NEW_TEXTS = ["Thanks, noted.", "When would suit you for a call?", "I'd like to talk this over with you. Are you free?"]


@given(st.sampled_from(SENTENCES), st.sampled_from(QUOTING), st.sampled_from(NEW_TEXTS))
def test_quoting_a_mail_under_a_new_one_proposes_nothing(old, quoted, new):
    request = read_message(Thread("", (mail(f"{new}\n\n{quoted(old)}"),)), 0, OWNER, CHICAGO)
    assert not (request.intent.kind.asks_to_meet and request.timing.proposals)


TEXTS = st.text() | st.lists(st.sampled_from(WORDS) | st.integers(0, 99).map(str), max_size=14).map(" ".join)


@settings(max_examples=300)
@given(TEXTS, TEXTS, st.sampled_from([Kind.SCHEDULE, Kind.CONFIRM, Kind.RESCHEDULE]))
def test_no_text_crashes_the_reader(earlier, text, kind):
    timing = timing_of(own_mail(earlier), mail(text, subject=earlier), kind=kind)
    for proposal in timing.all_named:
        assert proposal.until is None or timedelta() < proposal.until - proposal.start <= timedelta(hours=25)
    assert all(0 <= mention.start < mention.end <= len(text) for mention in read_times(text, MONDAY).mentions)


def calls_to(read, text):
    """Steps are counted, where a clock would make the test flaky."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    sys.setprofile(count)
    try:
        read(text)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize("piece", ["Tuesday at 3 or ", "1, ", "Can we meet at 3?\n", "not next week, ", "for 5 min "])
@pytest.mark.parametrize(
    "read",
    [lambda text: read_times(text, MONDAY), lambda text: read_thread(Thread("", (mail(text),)), OWNER, CHICAGO)],
    ids=["times", "thread"],
)
def test_reading_takes_steps_in_proportion_to_the_text(piece, read):
    ask = "Can we meet? "
    read(ask + piece * 80)
    assert calls_to(read, ask + piece * 320) < 4.4 * calls_to(read, ask + piece * 80)
