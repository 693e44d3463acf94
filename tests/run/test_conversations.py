"""What happens after our reply: answers, edits and asides."""

import json
from datetime import timedelta

import pytest

from tests.run.world import KIM, LEE, moment

AGREED = "Agreed But Not On Your Calendar"
TUESDAY_AT_TWO = "Can we meet Tuesday at 2pm?"
OPEN = "Could we set up a call? When are you free?"
WHICH_DAY = "Can we meet on Thursday, March 3 at 9:30am?"


def exchange(world, request, answer, **how):
    world.receive("Roof", request, **how)
    world.run()
    world.send("Roof")
    world.receive("Roof", answer, **how)
    return world.run()


@pytest.mark.parametrize(
    ("request_", "answer", "agreed"),
    [
        (WHICH_DAY, "Sorry, I meant Thursday, March 4.", "Thu Mar 4, 9:30-10:00 AM"),
        (WHICH_DAY, "Wednesday, please.", "Wed Mar 3, 9:30-10:00 AM"),
        (OPEN, "Tuesday at 10 works for me.", "Tue Mar 2, 10:00-10:30 AM"),
        (OPEN, "The second one please.", "Wed Mar 3, 2:00-2:30 PM"),
        (OPEN, "First option, thanks!", "Tue Mar 2, 10:00-10:30 AM"),
        (OPEN, "Option 3 is best for me.", "Thu Mar 4, 10:00-10:30 AM"),
        (OPEN, "Wednesday is good.", "Wed Mar 3, 2:00-2:30 PM"),
    ],
)
def test_picking_one_of_our_times_agrees_it_and_needs_no_draft(world, request_, answer, agreed):
    assert agreed in exchange(world, request_, answer).section(AGREED) and not world.drafts()


@pytest.mark.parametrize("answer", ["Yes!", "Yes, 11am Pacific.", "That's right, thanks."])
def test_a_yes_to_our_question_agrees_its_time(world, answer):
    run = exchange(world, "Could we talk at 11am on Thursday?", answer, offset="America/Los_Angeles")
    assert "Thu Mar 4, 1:00-1:30 PM" in run.section(AGREED)


@pytest.mark.parametrize("answer", ["Not Wednesday.", "Let me check with my team.", "Yes"])
def test_any_other_answer_agrees_nothing_and_is_never_skipped(world, answer):
    run = exchange(world, WHICH_DAY, answer)
    assert not run.section(AGREED) and run["Roof"]["request"] != "none"


def test_an_automatic_reply_releases_no_offer(world):
    world.receive("Roof", OPEN)
    offered = world.run().slots("Roof")
    world.send("Roof")
    world.run()
    world.receive("Roof", "I am away today.", Auto_Submitted="auto-replied")
    world.receive("Fence", OPEN, LEE)
    assert set(world.run().slots("Fence")).isdisjoint(offered)


def test_neither_an_automatic_reply_nor_a_forward_makes_a_draft_stale(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.receive("Roof", "I am away today.", Auto_Submitted="auto-replied")
    assert world.run()["Roof"]["draft"] == "waiting"
    world.receive("Roof", "For your information.", "alex@example.com", To=LEE, Subject="Fwd: Roof")
    assert world.run()["Roof"]["draft"] == "waiting"
    assert "0 of 1 thread opened" in world.run().report


def test_pasting_the_new_wording_makes_a_stale_draft_good(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.receive("Roof", "Sorry, could we do Friday at 9am instead?")
    world.edit("Roof", world.run()["Roof"]["reply"])
    run = world.run()
    assert (run["Roof"]["draft"], run.slots("Roof")) == ("waiting", ["5 09:00-09:30"])


def test_the_hold_follows_an_edit(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    world.run()
    world.edit("Roof", "Hi Kim,\n\nCould we do Wednesday at 4pm instead?")
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    run = world.run()
    assert (run.slots("Roof"), run.slots("Fence")) == (["3 16:00-16:30"], ["2 14:00-14:30"])


@pytest.mark.parametrize("request_", [TUESDAY_AT_TWO, OPEN, "Can we meet Tuesday at 2pm Eastern for an hour?"])
def test_without_the_ledger_a_draft_still_holds_its_times_and_goes_stale(world, request_):
    world.receive("Roof", request_)
    held = world.run().slots("Roof")
    (world.home / "ledger.sqlite3").unlink()
    world.receive("Fence", request_, LEE)
    run = world.run()
    assert run.slots("Roof") == held and set(run.slots("Fence")).isdisjoint(held)
    assert world.at("2 16:00").run()["Roof"]["draft"] == "stale"


def test_without_the_ledger_an_overtaken_draft_is_still_stale(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    (world.home / "ledger.sqlite3").unlink()
    world.receive("Roof", "Sorry, could we do Friday at 9am instead?")
    assert world.run()["Roof"]["draft"] == "stale"


def test_a_confirmation_is_stale_once_its_meeting_has_moved(world):
    world.busy("2 14:00", guest="kim@heron.example")
    world.receive("Roof", "Are we still on for Tuesday at 2?")
    world.run()
    assert world.run()["Roof"]["draft"] == "waiting"
    world.events.clear()
    run = world.run()
    assert (run.status, run["Roof"]["draft"], run["Roof"]["reply"]) == ("ready", "stale", None)


def test_who_asks_twice_for_one_time_gets_no_refusal(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.receive("Fence", TUESDAY_AT_TWO)
    assert "a yes for that time in another thread" in world.run().section("Yours To Answer")
    assert list(world.drafts()) == ["Roof"]


def test_an_undone_discard_holds_its_time_again(world):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.run()
    path = world.drafts()["Roof"]
    content = path.read_bytes()
    path.unlink()
    world.run()
    path.write_bytes(content)
    world.receive("Fence", TUESDAY_AT_TWO, LEE)
    run = world.run()
    assert (run["Roof"]["draft"], run["Fence"]["outcome"]) == ("waiting", "propose-alternatives")


def test_an_offer_that_an_invitation_took_up_is_not_chased(world):
    world.receive("Roof", OPEN)
    world.run()
    world.send("Roof")
    world.busy("2 10:00", 30, guest="kim@heron.example")
    world.run()
    assert not world.at("5 07:00").run().section("To Follow Up")


def test_a_draft_file_that_stays_behind_when_it_is_sent_counts_as_sent(world, cli):
    world.receive("Roof", TUESDAY_AT_TWO)
    world.answer_by_hand("Roof", world.run()["Roof"]["reply"])
    world.run()
    world.discard("Roof")
    world.run()
    stats = json.loads(cli("stats", "--json", "--home", world.home, "--now", world.now.isoformat()).stdout)
    assert (stats["drafts"], stats["sent_unedited"]) == (1, 1)


def test_a_forwarded_address_under_the_owners_full_name_is_theirs_though_only_a_first_name_is_known(world):
    to = "Alex Morgan <am42@alumni.example>, sam@heron.example"
    world.receive("Roof", f"Alex, {TUESDAY_AT_TWO.lower()}", To=to, Delivered_To="alex@example.com")
    world.run()
    assert world.draft("Roof")["To"] == f"{KIM}, sam@heron.example"


def test_the_summary_asks_for_a_calendar_that_is_known_and_not_merely_for_another_run(world):
    world.busy(moment("1 09:00") - timedelta(days=90), more="DTSTAMP:20261101T000000Z")
    world.receive("Roof", TUESDAY_AT_TWO)
    assert world.run().section("Summary").startswith("- **Mend** what stands under Blockers")


@pytest.mark.parametrize("answer", ["Not the first one.", "The first one or the second one.", "The third works well."])
def test_words_that_point_at_no_one_time_agree_none(world, answer):
    assert not exchange(world, OPEN, answer).section(AGREED)


def test_the_latter_is_the_last_of_our_list_even_with_a_change(world):
    assert exchange(world, OPEN, "The latter, but quarter past?").slots("Roof") == ["4 10:15-10:45"]


@pytest.mark.parametrize("answer", ["Any of those works for me.", "All good for me, you pick!"])
def test_we_pick_for_someone_who_takes_any_time(world, answer):
    assert exchange(world, OPEN, answer).slots("Roof") == ["2 10:00-10:30"]


def test_a_day_of_the_month_picks_our_time_on_that_day(world):
    assert "Wed Mar 3, 2:00-2:30 PM" in exchange(world, OPEN, "Great, the 3rd works for me.").section(AGREED)


def test_a_bare_weekday_in_place_of_a_time_in_a_later_week_is_asked_about(world):
    run = exchange(world, "Can we meet on Tuesday, March 9 at 2pm?", "Could we do Thursday at 11am instead?")
    assert run.body("Roof").startswith("Did you mean Thursday, March 4 or Thursday, March 11?")


def test_a_question_beside_an_acceptance_is_shown(world):
    run = exchange(world, OPEN, "Tuesday at 10 works for me. Could you send the deck ahead of time?")
    assert "send the deck" in run.section("Also") and not world.drafts()


def test_offers_keep_ahead_of_an_event_that_the_mail_names(world):
    world.events.append("DTSTART:20270310T190000Z DTEND:20270310T220000Z SUMMARY:Board~meeting")
    world.receive("Roof", "Could we find half an hour on March 10 before the board meeting?")
    slots = world.run().slots("Roof")
    assert slots and all(slot < "10 13:00" for slot in slots)


def test_a_request_to_come_to_an_entry_of_the_calendar_is_not_refused(world):
    world.events.append("DTSTART:20270303T200000Z DTEND:20270303T220000Z SUMMARY:Office~hours")
    world.receive("Roof", "Could I come to your office hours on Wednesday at 2:30pm?")
    assert "may be this meeting" in world.run().section("Yours To Answer")


def test_a_word_from_the_middle_of_an_organizations_name_matches_no_entry(world):
    world.events.append("DTSTART:20270302T200000Z DTEND:20270302T210000Z SUMMARY:BIO~412~lecture")
    world.receive("Roof", "Are we still on for Tuesday at 2?", "Global Bio Summit <info@gbs.example>")
    assert world.run()["Roof"]["outcome"] != "confirm"


def test_one_of_a_group_who_gives_the_asker_other_times_gets_no_reply_from_us(world):
    world.receive("Roof", TUESDAY_AT_TWO, Cc=LEE)
    world.run()
    world.send("Roof")
    world.receive("Roof", "Could we do Friday afternoon?", LEE, To=f"{KIM}, alex@example.com")
    assert "may change the time" in world.run().section("Yours To Answer") and not world.drafts()


def test_the_report_quotes_times_that_stand_outside_the_question(world):
    world.receive("Roof", "I am free on Tuesday at 10am or on Thursday at 3pm. Shall we have a call?")
    quote = world.run().section("Reply Bodies").partition("wrote")[2].partition("Assumed")[0]
    assert "Tuesday" in quote and "3pm" in quote


def test_a_yes_that_is_put_as_a_question_stays_held_without_an_answer(world):
    world.receive("Roof", "Could we talk at 11am on March 11?", offset="America/Los_Angeles")
    assert "If so, that works" in world.run().body("Roof")
    world.send("Roof")
    world.at("5 07:00").receive("Fence", "Can we meet on March 11 at 1pm?", LEE)
    assert world.run()["Fence"]["outcome"] == "propose-alternatives"
