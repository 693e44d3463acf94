import sqlite3
from pathlib import Path

import pytest

from automation.domain.memory import StaleReason, State
from automation.store.ledger import open_ledger
from automation.store.threads import records_of_all_accounts
from tests.run.world import LEE, moment

TUESDAY_AT_TWO = "Can we meet Tuesday at 2pm?"
WHEN_ARE_YOU_FREE = "I'd like to set up a call. When are you free on Thursday?"


def test_a_rerun_adds_no_draft_and_opens_nothing(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.receive("Notes", "The notes are attached.")
    assert world.run()["Roof"]["draft"] == "created"
    again = world.run()
    assert again["Roof"]["draft"] == "waiting"
    assert "0 of 2 threads opened, 2 known and unchanged" in again.report
    assert list(world.drafts()) == ["Roof"]


def test_a_lost_ledger_adds_no_draft(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    (world.home / "ledger.sqlite3").unlink()
    assert world.run()["Roof"]["draft"] == "waiting"
    world.discard("Roof")
    assert world.run()["Roof"]["draft"] == "discarded"


def test_a_dry_run_writes_no_draft_and_remembers_nothing(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    assert world.run("--dry-run")["Roof"]["draft"] == "markdown-only"
    assert not world.drafts() and not (world.home / "ledger.sqlite3").exists()
    assert world.run()["Roof"]["draft"] == "created"


def test_a_discarded_draft_stays_discarded_until_redone(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    thread = world.run()["Roof"]["id"]
    world.discard("Roof")
    assert f"`meeting-drafts run --redo {thread}`" in world.run().report
    assert world.run()["Roof"]["draft"] == "discarded" and not world.drafts()
    assert world.run("--redo", thread)["Roof"]["draft"] == "created"
    assert world.run("--redo", thread)["Roof"]["draft"] == "waiting"


def test_redo_of_an_unknown_thread_is_wrong_usage(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    result = world.invoke("--redo", "nope")
    assert result.exit_code == 2 and "'nope'" in result.stderr and not world.drafts()


def test_a_new_message_after_a_discard_is_a_new_request(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.discard("Roof")
    world.run()
    world.receive("Roof", "Or could we meet Wednesday at 10am?")
    run = world.run()
    assert (run["Roof"]["draft"], run.slots("Roof")) == ("created", ["3 10:00-10:30"])


def test_deferred_requests_get_their_turn(world):
    for day in range(9, 16):
        world.receive(f"Plot {day}", f"Can we meet on March 2 at {day}:00?", f"p{day}@site{day}.example")
    first, second = world.run(), world.run()
    assert (first.status, second.status) == ("partial", "ready")
    assert [row["draft"] for row in first.rows.values()].count("deferred") == 2
    assert len(world.drafts()) == 7


def test_a_waiting_yes_holds_its_time(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    run = world.run()
    assert run["Fence"]["outcome"] == "propose-alternatives"
    assert "It is promised to Kim Roe" in run.report


def test_a_discard_frees_the_time(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.discard("Roof")
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    assert world.run().slots("Fence") == ["2 14:00-14:30"]


@pytest.mark.parametrize(("later", "held"), [("3 06:59", True), ("3 07:30", False)])
def test_offers_are_held_for_two_working_days_after_sending(world, later, held):
    ask = "I'd like to set up a call. When are you free on March 11?"
    world.receive("Roof", ask)
    offered = world.run().slots("Roof")
    world.send("Roof")
    world.at(later).receive("Fence", ask, LEE)
    assert set(world.run().slots("Fence")).isdisjoint(offered) == held


def test_an_offer_yields_to_an_exact_request_and_its_draft_is_reworded(world):
    world.receive("Roof", WHEN_ARE_YOU_FREE)
    assert "4 10:00-10:30" in world.run().slots("Roof")
    world.receive("Fence", "Can we meet Thursday at 10am?", LEE)
    run = world.run()
    assert run.slots("Fence") == ["4 10:00-10:30"] and "it is on offer to Kim Roe" in run.report
    assert run["Roof"]["draft"] == "stale"
    assert len(run.slots("Roof")) == 3 and "4 10:00-10:30" not in run.slots("Roof")


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda world: world.busy("2 14:00"), "its time has been taken"),
        (lambda world: world.at("2 15:00"), "its time has passed"),
        (
            lambda world: world.receive("Roof", "Sorry, could we do Friday at 9am instead?"),
            "a newer message has arrived",
        ),
    ],
)
def test_a_stale_draft_opens_the_report_and_gets_a_new_wording(world, change, why):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    before = world.drafts()["Roof"].read_bytes()
    change(world)
    run = world.run()
    assert run.section("Summary").startswith(f"- **Do not send** the draft to Kim Roe: {why}.")
    assert run["Roof"]["draft"] == "stale" and run["Roof"]["reply"] in run.section("Stale Drafts")
    assert run.slots("Roof") and "2 14:00-14:30" not in run.slots("Roof")
    assert world.drafts()["Roof"].read_bytes() == before
    assert "0 of 1 thread opened" in world.run().report


def test_a_draft_is_good_again_once_its_time_is_free_again(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.busy("2 14:00")
    world.run()
    world.events.clear()
    run = world.run()
    assert (run["Roof"]["draft"], run.slots("Roof")) == ("waiting", ["2 14:00-14:30"])


def test_the_senders_own_invitation_does_not_make_a_yes_stale(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.busy("2 14:00", guest="kim@heron.example")
    assert world.run()["Roof"]["draft"] == "waiting"


def test_a_draft_for_a_withdrawn_request_is_stale_without_a_new_wording(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.receive("Roof", "Never mind, we no longer need to meet.")
    run = world.run()
    assert (run["Roof"]["draft"], run["Roof"]["reply"]) == ("stale", None)
    world.discard("Roof")
    assert world.run()["Roof"]["draft"] is None and not world.drafts()


def test_deleting_an_overtaken_draft_makes_room_for_the_new_one(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.receive("Roof", "Sorry, could we do Friday at 9am instead?")
    world.run()
    world.discard("Roof")
    run = world.run()
    assert (run["Roof"]["draft"], run.slots("Roof")) == ("created", ["5 09:00-09:30"])


def test_a_draft_left_behind_by_the_owners_own_answer_is_stale(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.answer_by_hand("Roof", "Sorry, I can't help with this one.")
    run = world.run()
    assert run["Roof"]["rationale"] == "you have answered since"
    assert not run.section("Agreed But Not On Your Calendar")


def test_an_agreed_time_is_listed_until_it_reaches_the_calendar(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.send("Roof")
    listed = world.run().section("Agreed But Not On Your Calendar")
    assert "Tue Mar 2, 2:00-2:30 PM" in listed and "dates=20270302T200000Z/20270302T203000Z" in listed
    (file,) = (world.home / "reports" / "agreed").glob("*.ics")
    assert b"DTSTART:20270302T200000Z" in file.read_bytes()
    world.busy("2 14:00", 30, guest="kim@heron.example")
    assert not world.run().section("Agreed But Not On Your Calendar")
    world.events.clear()
    assert not world.run().section("Agreed But Not On Your Calendar")


def test_an_accepted_offer_is_agreed_and_frees_the_others(world):
    world.receive("Roof", "I'd like to set up a one-hour call. When are you free on Thursday?")
    offered = world.run().slots("Roof")
    assert "4 10:00-11:00" in offered
    world.send("Roof")
    world.receive("Roof", "Thursday at 10am works for me. See you then!")
    world.receive("Fence", "I'd like to set up a one-hour call. When are you free on Thursday?", LEE)
    run = world.run()
    assert "Thu Mar 4, 10:00-11:00 AM" in run.section("Agreed But Not On Your Calendar")
    assert "4 14:00-15:00" in run.slots("Fence") and "4 10:00-11:00" not in run.slots("Fence")


def test_what_the_owner_agrees_by_hand_is_held_too(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.answer_by_hand("Roof", "Tuesday at 2pm works. See you then.")
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    assert world.run()["Fence"]["outcome"] == "propose-alternatives"


def test_a_cancellation_frees_an_agreed_time(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.send("Roof")
    world.run()
    world.receive("Roof", "I'm sorry, I have to cancel our meeting.")
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    assert world.run().slots("Fence") == ["2 14:00-14:30"]


def test_a_thread_that_left_the_slice_is_followed_and_its_hold_stands(world):
    world.receive("Roof", "Can we meet on March 12 at 2pm?")
    world.run()
    world.at("9 07:00").send("Roof")
    world.receive("Fence", "Can we meet on March 12 at 2pm?", LEE)
    run = world.run()
    assert "1 of 1 thread opened, 1 followed elsewhere" in run.report
    assert run["Fence"]["outcome"] == "propose-alternatives"


def test_what_slips_is_listed(world):
    world.receive("Roof", "Can we meet on March 12 at 2pm?")
    world.receive("Fence", "I'd like to set up a call. When are you free on March 11?", LEE)
    world.run()
    world.send("Fence")
    assert not world.at("3 06:00").run().section("To Follow Up")
    listed = world.at("4 08:00").run().section("To Follow Up").splitlines()
    assert sorted(line for line in listed if ", Roof:" in line or ", Fence:" in line) == [
        "- Kim Roe, Roof: the draft has waited since Mon Mar 1.",
        "- Lee Tan, Fence: no answer to your offer of Mon Mar 1. To paste:",
    ]


def test_the_ledger_holds_no_body_and_forgets_after_90_days(world):
    world.receive("Roof", f"{TUESDAY_AT_TWO}\n\nThe gate code is marmalade.")
    world.run()
    ledger = world.home / "ledger.sqlite3"
    assert b"Roof" in ledger.read_bytes() and b"marmalade" not in ledger.read_bytes()
    world.now = world.now.replace(month=5, day=31)
    world.run()
    assert b"Roof" not in ledger.read_bytes()


def test_mail_without_a_meeting_is_forgotten_soon_and_a_far_agreement_is_not(world):
    world.receive("Notes", "The notes are attached.")
    world.receive("Roof", "Can we meet on July 13 at 2pm?")
    world.run()
    world.send("Roof")
    world.run()
    world.at("10 07:00").run()
    assert b"Notes" not in (world.home / "ledger.sqlite3").read_bytes()
    world.now = world.now.replace(month=7)
    world.receive("Fence", "Can we meet on July 13 at 2pm?", LEE)
    assert world.run()["Fence"]["outcome"] == "propose-alternatives"


def test_a_ledger_of_the_first_format_opens_whole(world):
    with sqlite3.connect(world.home / "ledger.sqlite3") as ledger:
        ledger.executescript((Path(__file__).parents[1] / "formats" / "ledger-1.sql").read_text())
    world.receive("Roof", TUESDAY_AT_TWO)
    world.receive("Gate", "Can we meet Wednesday at 9am?", "Mo Diaz <mo@wren.example>")
    run = world.at("1 08:00").run()
    assert run["Roof"]["draft"] == "discarded"
    assert "It is promised to Lee Tan" in run.report and run["Gate"]["outcome"] == "propose-alternatives"


def test_each_kind_of_entry_of_the_first_format_keeps_its_meaning(tmp_path):
    with sqlite3.connect(path := tmp_path / "ledger.sqlite3") as ledger:
        ledger.executescript((Path(__file__).parents[1] / "formats" / "ledger-1.sql").read_text())
    with open_ledger(path) as ledger:
        dinner, shed, fence, roof = records_of_all_accounts(ledger)
    assert (dinner.state, dinner.remarks.free[0].start) == (State.MENTIONED, moment("6 19:00"))
    assert (shed.stale, shed.draft.reply.slots[0].start) == (StaleReason.TAKEN, moment("5 10:00"))
    assert (shed.wording.slots[0].start, shed.gist.who) == (moment("5 09:00"), "Bo Lund")
    assert (fence.state, fence.table.agreed.start) == (State.CLOSED, moment("3 09:00"))
    assert (roof.state, roof.draft) == (State.DISCARDED, None)


def test_a_ledger_of_the_second_format_opens_whole(tmp_path):
    with sqlite3.connect(path := tmp_path / "ledger.sqlite3") as ledger:
        ledger.executescript((Path(__file__).parents[1] / "formats" / "ledger-2.sql").read_text())
    with open_ledger(path) as ledger:
        records = {record.gist.subject: record for record in records_of_all_accounts(ledger)}
    assert (records["Roof"].stale, records["Roof"].gist.also_asks) == (StaleReason.TAKEN, ("What's your day rate?",))
    assert (records["Fence"].table.agreed.start, len(records["Shed"].table.offered)) == (moment("3 09:00"), 3)
    assert (records["Fence"].tallies[0].fate, records["Dinner"].state) == ("sent_unedited", State.MENTIONED)
