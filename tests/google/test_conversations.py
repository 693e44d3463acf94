"""No time is promised twice and no request is lost, whatever happens in Gmail between two runs."""

import json

import pytest

from tests.google.gmail_days import BOB, COLLEAGUE, KIM, THURSDAY, GmailDays
from tests.google.stand_in.account import ADDRESS

FRIDAY = "Can we meet on Friday, March 5 at 10am CT?"
OPEN = "Could we set up a call? When are you free on Thursday?"
YES_TO_FRIDAY = "Hi Kim,\n\nFriday, March 5 at 10:00 AM Central Time works for me.\n\nRobin"


@pytest.fixture
def days(google):
    return GmailDays(google)


@pytest.fixture
def drafted(days):
    """Our yes to Kim for Thursday is waiting."""
    days.receive("Roof", THURSDAY)
    assert days.run()["Roof"]["draft"] == "created"
    return days


@pytest.mark.parametrize("runs_between", [False, True])
@pytest.mark.parametrize(
    "talk",
    [
        [(ADDRESS, "P.S. The gate is on the left.")],
        [(KIM, "Thanks! Could you bring the plans?"), (ADDRESS, "Will do")],
        [(ADDRESS, "Sorry, I can't do video, so phone only.")],
        [(ADDRESS, "Forget what I said about the budget, it's sorted.")],
        [(KIM, "Thanks!"), (KIM, "Here are the photos.")],
        [(KIM, "Wonderful, invite sent. What's your cell?")],
        [(KIM, f"Photo {number} is attached.") for number in range(10)],
        [(COLLEAGUE, "Sorry, I can't make it.")],
    ],
)
def test_small_talk_after_our_yes_frees_nothing(drafted, talk, runs_between):
    drafted.send("Roof")
    for sender, text in talk:
        if runs_between:
            drafted.run()
        drafted.write("Roof", text) if sender == ADDRESS else drafted.receive("Roof", text, sender)
    assert not drafted.bob_gets_a_yes() and not drafted.draft("Roof")


@pytest.mark.parametrize("then", ["write", "archive"])
def test_an_offer_that_was_taken_is_held(days, then):
    days.receive("Roof", OPEN)
    assert "4 14:00-14:30" in days.run().slots("Roof")
    days.send("Roof")
    days.receive("Roof", "Thursday at 2pm works for me.")
    days.write("Roof", "Great!") if then == "write" else days.account.archive(days.ids["Roof"])
    assert not days.bob_gets_a_yes()


@pytest.mark.parametrize("answer", ["Sure", "Yes", "Ok", "Grand, I'll put the kettle on"])
def test_any_answer_by_hand_that_is_no_refusal_holds_the_time(days, answer):
    days.receive("Roof", THURSDAY)
    days.write("Roof", answer)
    assert not days.bob_gets_a_yes()


@pytest.mark.parametrize("sent", [False, True])
@pytest.mark.parametrize("text", [YES_TO_FRIDAY, "Could we do Friday, March 5 at 10am instead?"])
def test_the_hold_moves_with_an_edit_even_in_an_archived_thread(drafted, text, sent):
    drafted.send("Roof", text=text) if sent else drafted.account.edit(drafted.draft("Roof"), text=text)
    drafted.account.archive(drafted.ids["Roof"])
    drafted.receive("Gate", THURSDAY, "Mo Diaz <mo@wren.example>")
    assert not drafted.bob_gets_a_yes(FRIDAY)
    assert drafted.run().slots("Gate") == ["4 14:00-14:30"]


def test_a_draft_with_a_new_subject_still_holds_its_time_and_is_not_doubled(drafted):
    moved = drafted.account.edit(drafted.draft("Roof"), subject="Thursday")
    assert not drafted.bob_gets_a_yes()
    assert drafted.run()["Roof"]["draft"] == "waiting" and not drafted.draft("Roof")
    drafted.wait(minutes=1)
    drafted.account.send(moved)
    assert "Thu Mar 4, 2:00-2:30 PM" in drafted.run().section("Agreed But Not On Your Calendar")


def test_a_reply_sent_under_a_new_subject_carries_on_the_conversation(drafted):
    drafted.ids["Roof"] = drafted.send("Roof", subject="Thursday").thread_id
    assert not drafted.bob_gets_a_yes()
    drafted.receive("Roof", "I'm sorry, I have to cancel our meeting.")
    assert not drafted.run().section("Agreed But Not On Your Calendar")


def test_an_archived_refusal_frees_its_time(drafted):
    drafted.send("Roof", text="Sorry, I can't make it.")
    drafted.account.archive(drafted.ids["Roof"])
    assert drafted.bob_gets_a_yes()


def test_an_archived_cancellation_makes_the_draft_stale_and_no_refusal_rests_on_it(drafted):
    drafted.receive("Roof", "Never mind, we no longer need to meet.")
    drafted.account.archive(drafted.ids["Roof"])
    assert drafted.bob_gets_a_yes("Can we meet on Thursday, March 4 between 2 and 2:30pm CT?")
    assert drafted.run()["Roof"]["draft"] == "stale"


def test_a_followed_thread_is_opened_only_when_it_has_changed(drafted, google):
    drafted.account.archive(drafted.ids["Roof"])
    assert (drafted.run()["Roof"]["draft"], google.named("threads.get")) == ("waiting", [])


def test_a_deleted_thread_is_no_fault_and_frees_its_time(drafted):
    drafted.account.trash(drafted.ids["Roof"])
    assert drafted.bob_gets_a_yes() and drafted.run().status == "ready"


def test_a_draft_sent_after_a_newer_request_leaves_that_request_open(drafted):
    drafted.receive("Roof", "Sorry, could we do Friday at 9am instead?")
    drafted.send("Roof")
    run = drafted.run()
    assert (run["Roof"]["draft"], run.slots("Roof")) == ("created", ["5 09:00-09:30"])


def test_a_time_agreed_twice_all_the_same_is_said_first_even_when_quiet(drafted):
    drafted.send("Roof")
    drafted.receive("Fence", THURSDAY, BOB)
    drafted.write("Fence", "Thursday at 2pm works. See you then.")
    first = drafted.invoke("run", "--quiet").stdout.partition("## Summary\n\n")[2].splitlines()[0]
    assert first.startswith("- **Double booking:** Thu Mar 4, 2:00-2:30 PM") and "Kim Roe" in first and "Bob" in first
    assert first in drafted.invoke("run", "--quiet").stdout


ASIDES = [
    lambda days: days.account.auto_reply(days.ids["Roof"], ADDRESS),
    lambda days: days.receive("Roof", "I am away.", ADDRESS, To=KIM, labels=["SENT"], Precedence="bulk"),
    lambda days: days.account.auto_reply(days.ids["Roof"], COLLEAGUE),
    lambda days: days.receive("Roof", "Sorry, I can't make it.", COLLEAGUE, Subject="Re: Fwd: Roof"),
    lambda days: days.receive("Roof", "Can we chat on Wednesday at 11 first?", COLLEAGUE, Subject="Re: Fwd: Roof"),
    lambda days: days.account.forward(days.ids["Roof"], COLLEAGUE),
    lambda days: days.account.react(days.ids["Roof"], COLLEAGUE),
    lambda days: days.account.react(days.ids["Roof"], ADDRESS),
    lambda days: days.receive("Roof", "Just bumping this."),
    lambda days: days.receive("Roof", "Forgot the attachment, here it is."),
]


@pytest.mark.parametrize("aside", ASIDES)
def test_an_aside_hides_no_request_and_leaves_its_draft_good(days, aside):
    days.receive("Roof", THURSDAY)
    aside(days)
    assert days.run().slots("Roof") == ["4 14:00-14:30"]
    assert "kim@heron.example" in days.draft("Roof").mime["To"]
    aside(days)
    assert days.run()["Roof"]["draft"] == "waiting"


@pytest.mark.parametrize("snoozed_days", [1, 9])
def test_a_snoozed_request_comes_back(days, home, snoozed_days):
    (home / "config.toml").write_text("[limits]\ndrafts = 1")
    days.receive("Roof", THURSDAY)
    days.receive("Fence", "Can we meet on March 18 at 2pm?", BOB)
    days.receive("Dinner", "Want to get dinner on Saturday, March 20 at 7?")
    assert days.run()["Fence"]["draft"] == "deferred"
    for subject in ("Fence", "Dinner"):
        days.account.snooze(days.ids[subject])
    for _ in range(snoozed_days):
        days.wait(days=1)
        assert {"Fence", "Dinner"}.isdisjoint(days.run().rows)
    for subject in ("Fence", "Dinner"):
        days.account.unsnooze(days.ids[subject])
    run = days.run()
    assert run["Fence"]["draft"] == "created" and "dinner" in run.section("Yours To Answer")


def test_a_gap_is_named_and_what_happened_in_it_to_a_draft_is_seen(days):
    days.receive("Roof", "Can we meet on March 18 at 2pm?")
    days.run()
    days.receive("Roof", "Never mind, we no longer need to meet.")
    days.wait(days=10)
    run = days.run()
    assert (run.status, run["Roof"]["draft"]) == ("partial", "stale")
    assert "mail of Mon Mar 1 to Thu Mar 4" in run.section("Summary")
    assert days.run().status == "ready"


def test_an_unanswered_offer_gets_a_follow_up_with_fresh_times_and_no_draft(days, google):
    days.receive("Roof", "Could we set up a call? When are you free on March 11?")
    offered = days.run().slots("Roof")
    days.send("Roof")
    days.account.archive(days.ids["Roof"])
    days.wait(days=2)
    assert days.run()["Roof"]["follow_up"] is None
    days.wait(days=1)
    run = days.run()
    text = run["Roof"]["follow_up"]
    assert text in run.section("To Follow Up") and text.count("March 11") == len(offered) == 3
    assert "11 10:00-10:30" in offered and "10:00" not in text
    assert not days.account.drafts() and run["Roof"]["reply"] is None
    assert (days.run()["Roof"]["follow_up"], google.named("threads.get")) == (text, [])
    days.write("Roof", text)
    assert days.run()["Roof"]["follow_up"] is None


def test_stats_count_what_became_of_each_draft(days):
    for hour in range(10, 15):
        days.receive(f"Plot {hour}", f"Can we meet on March 4 at {hour}:00?", f"kim@site{hour}.example")
    run = days.run()
    days.send("Plot 10")
    days.send("Plot 11", text=f"{run['Plot 11']['reply']}\n\nP.S. Bring boots.")
    days.send("Plot 12", text=YES_TO_FRIDAY)
    days.account.discard(days.draft("Plot 13"))
    days.run()
    stats = json.loads(days.invoke("stats", "--json").stdout)
    counts = {"drafts": 5, "sent_unedited": 1, "sent_edited": 2, "discarded": 1, "waiting": 1, "time_changed": 1}
    assert stats.items() >= counts.items() and stats["by_reader"]["built-in"] == counts
    assert stats["by_outcome"]["accept-with-normalization"] == counts
    assert "Sent unedited: 1 (25%" in days.invoke("stats").stdout
    days.wait(days=31)
    assert json.loads(days.invoke("stats", "--json").stdout)["drafts"] == 0


def test_a_no_to_a_side_question_frees_nothing(drafted):
    drafted.send("Roof")
    drafted.receive("Roof", "Thanks, see you then. Also, are you going to the gala on Friday?")
    drafted.write("Roof", "No I can't make it")
    assert not drafted.bob_gets_a_yes()


def test_a_draft_is_not_called_ready_once_its_sender_has_written_again(drafted):
    drafted.receive("Roof", "Hi Robin,\n\nThe gate is green.")
    summary = drafted.run().section("Summary")
    assert summary == '- **Check, then send** the reply to Kim Roe. Kim Roe has written since: "The gate is green."'


def test_a_draft_goes_stale_when_its_sender_rules_its_day_out_in_passing(drafted):
    drafted.receive("Roof", "Hi Robin,\n\nI'm out on Thursday, by the way.")
    assert drafted.run().section("Summary").startswith("- **Do not send** the draft to Kim Roe")


def test_a_refusal_turns_stale_when_the_promise_behind_it_falls_through(drafted):
    assert not drafted.bob_gets_a_yes()
    drafted.account.discard(drafted.draft("Roof"))
    for run in (drafted.run(), drafted.run()):
        assert (run["Fence"]["draft"], run.slots("Fence")) == ("stale", ["4 14:00-14:30"])
        assert "the time that it turns down is free again" in run.section("Summary")


def test_an_offer_that_got_only_small_talk_is_followed_up(days):
    days.receive("Roof", "Could we set up a call? When are you free on March 11?")
    days.run()
    days.send("Roof")
    days.receive("Roof", "Thanks, let me check and get back to you.")
    assert "**Read** the mail from Kim Roe" in days.run().section("Summary")
    days.wait(days=3)
    for run in (days.run(), days.run()):
        assert "March 11" in run["Roof"]["follow_up"] and not run.section("Yours To Answer")


def test_the_summary_never_says_that_nothing_is_open_beside_unopened_likely_threads(days, home):
    (home / "config.toml").write_text("[limits]\nthreads = 1")
    for subject in ("Roof", "Fence"):
        days.receive(subject, "Here are the minutes of the meeting.")
    assert days.run().section("Summary") == "- **Run again** to open 1 more thread that may ask to meet."


GROUP = "sales@fernhill.example"
VIA = {"sender": f"'Kim Roe' via Sales <{GROUP}>", "List_ID": "<sales.fernhill.example>"}


@pytest.mark.parametrize(
    "headers",
    [
        {"List_Unsubscribe": "<mailto:sales+unsubscribe@fernhill.example>"},
        VIA | {"X_Original_From": KIM},
        VIA | {"Reply_To": KIM},
        VIA | {"Reply_To": GROUP, "X_Original_Sender": "kim@heron.example"},
    ],
)
def test_mail_to_the_owners_own_group_is_answered_to_its_sender(days, home, headers):
    (home / "config.toml").write_text(f'addresses = ["{GROUP}"]')
    footer = "To unsubscribe from this group and stop receiving emails from it, send an email to the group."
    days.receive("Roof", f"{THURSDAY}\n\n-- \n{footer}", To=GROUP, Precedence="list", **headers)
    assert days.run()["Roof"]["draft"] == "created"
    assert [one.addr_spec for one in days.draft("Roof").mime["To"].addresses] == ["kim@heron.example"]


@pytest.mark.parametrize("title", ["Roof", "Call with Kim"])
@pytest.mark.parametrize("first", ["unread", "drafted", "sent"])
def test_a_pencilled_entry_that_fits_two_people_gets_only_one_of_them_a_yes(days, title, first):
    days.account.add_event(title, "2027-03-04T14:00", 30)
    days.receive("Roof", THURSDAY)
    if first != "unread":
        days.run()
    if first == "sent":
        days.send("Roof")
    days.receive("Other", THURSDAY, "Kim Tran <kim@tern.example>", Subject="Roof")
    for run in (days.run(), days.run()):
        (other,) = (row for row in run.json["threads"] if row["id"] == days.ids["Other"])
        assert (other["outcome"], "Do not send" in run.report) == ("propose-alternatives", False)


@pytest.mark.parametrize("text", ["Sorry, I have to cancel.", "Let's call it off.", "Please cancel our meeting."])
def test_a_cancellation_after_our_yes_frees_the_time(drafted, text):
    drafted.send("Roof")
    drafted.receive("Roof", text)
    assert drafted.bob_gets_a_yes()


@pytest.mark.parametrize(
    ("text", "frees"),
    [("Actually, could we do Friday at 10am instead?", True), ("Could we also meet on Friday at 10am?", False)],
)
def test_a_move_frees_the_old_time_and_a_second_meeting_does_not(drafted, text, frees):
    drafted.send("Roof")
    drafted.receive("Roof", text)
    assert drafted.run().slots("Roof") == ["5 10:00-10:30"]
    drafted.send("Roof")
    assert drafted.bob_gets_a_yes() is frees


def test_what_may_be_a_cancellation_frees_the_time_or_is_shown(drafted):
    drafted.send("Roof")
    drafted.receive("Roof", "I can't make it after all.")
    run = drafted.run()
    assert "can't make it" in run.section("Yours To Answer") or not run.section("Agreed But Not On Your Calendar")


@pytest.mark.parametrize("text", ["Sorry, I have to cancel.", "Sorry Kim, I need to call off our meeting."])
def test_the_owners_own_cancellation_frees_the_time(drafted, text):
    drafted.send("Roof")
    drafted.write("Roof", text)
    assert drafted.bob_gets_a_yes()


def test_a_yes_that_is_sent_and_archived_between_two_runs_holds_its_time(days):
    days.run()
    days.receive("Roof", THURSDAY)
    days.write("Roof", "Sure")
    days.account.archive(days.ids["Roof"])
    assert not days.bob_gets_a_yes()


def test_a_request_that_was_snoozed_unseen_waits_until_it_is_back(days):
    days.receive("Roof", "Here is the quote.")
    days.write("Roof", "Thanks.")
    days.receive("Roof", THURSDAY)
    days.account.snooze(days.ids["Roof"])
    run = days.run()
    assert run.status == "ready" and not days.draft("Roof")
    days.account.unsnooze(days.ids["Roof"])
    assert days.run()["Roof"]["draft"] == "created"
