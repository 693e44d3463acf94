import re
import sqlite3
import sys

import pytest
from filelock import FileLock

from automation.cli.terminal import render
from automation.store import home as home_module
from tests.run.world import LEE

FIXED = [
    "# Gmail Meeting Request Draft Assistant",
    "## Summary",
    "## Drafts Created Or Prepared",
    "## Reply Bodies",
    "## Clarifications Needed",
    "## Blockers Or Setup Gaps",
]
REQUEST = "Can we meet Tuesday at 2pm?"


def headings(report):
    return re.findall(r"^##? .*", report, re.MULTILINE)


def test_an_empty_inbox_gives_the_fixed_parts_alone(world):
    world.receive("Old", REQUEST)
    run = world.at("20 07:00").run()
    assert (run.status, headings(run.report), run.section("Summary")) == ("ready", FIXED, "No request is open.")


def test_the_senders_words_stand_apart_from_what_was_assumed(world):
    world.busy("2 13:30", 90)
    world.receive("Roof", REQUEST)
    assert world.run().section("Reply Bodies").splitlines()[-1] == (
        f'Kim wrote "{REQUEST}" You are busy until 3:00 PM. Assumed: 30 minutes, Central Time.'
    )


def test_a_time_today_says_by_when_to_send(world):
    world.receive("Roof", "Can we meet today at 3pm?")
    assert world.run().section("Summary").startswith("- **Send** the reply to Kim Roe by 2:00 PM")


def test_an_item_is_shown_in_full_once_a_day_and_the_first_report_is_kept(world):
    world.receive("Roof", "Can we meet Friday at 2pm?")
    first = world.run().report
    assert "Hi Kim" in first and "Hi Kim" not in world.at("1 09:00").run().report
    assert (world.home / "reports" / "today.md").read_text() == first
    tomorrow = world.at("2 07:00").run().report
    assert "Hi Kim" in tomorrow and (world.home / "reports" / "today.md").read_text() == tomorrow


def test_a_request_is_found_under_forty_newer_threads(world):
    world.receive("Roof", REQUEST)
    for number in range(40):
        world.receive(f"Invoice {number}", "The invoice is attached.", LEE)
    run = world.run()
    assert (run.status, run["Roof"]["draft"]) == ("ready", "created")
    assert "20 of 41 threads opened, 21 not opened (none with scheduling words)" in run.report


def test_a_likely_thread_left_unopened_makes_the_run_partial(world):
    world.settings("[limits]\nthreads = 1")
    world.receive("Roof", REQUEST)
    world.receive("Fence", "Can we meet Friday at 9am?", LEE)
    assert [world.run().status, world.run().status] == ["partial", "ready"]


@pytest.mark.parametrize(
    ("mail", "shown"),
    [
        ("Want to get dinner on Saturday at 7?", "You are free Sat Mar 6, 7:00-8:00 PM."),
        ("Want to get dinner on Friday at 7?", "Not Fri Mar 5, 7:00 PM: you are busy until 8:00 PM."),
        ("Let's talk. Book a slot here: https://calendly.com/kim/30min", "You are free Tue Mar 2, 9:00 AM-5:00 PM"),
    ],
)
def test_what_only_the_owner_can_answer_is_shown_with_the_calendars_side(world, mail, shown):
    world.busy("5 19:00")
    world.receive("Plans", mail)
    assert shown in world.run().section("Yours To Answer") and not world.drafts()


def test_back_to_backs_today_point_to_protect(world):
    world.receive("Notes", "The notes are attached.")
    world.busy("1 09:00", guest="kim@heron.example")
    assert "protect" not in world.run().report
    world.busy("1 10:00", guest="lee@finch.example")
    assert "`meeting-drafts protect`" in world.run().section("Also")


def test_a_hostile_subject_stays_text(world):
    subject = "=?utf-8?q?a=7Cb_=60c=60_=3Cb=3E_=1B=5B31m_=0ABcc=3A_spy=40evil=2Eexample?="
    headers = f"From: kim@heron.example\nTo: alex@example.com\nDate: 1 Mar 2027 06:00 -0600\nSubject: {subject}"
    (world.mail / "1.eml").write_text(f"{headers}\n\n{REQUEST}")
    report = world.run().report
    assert r"### a\|b \`c\` \<b\> Bcc: spy@evil.example" in report and "\x1b" not in report
    (draft,) = map(world.draft, world.drafts())
    assert (draft["Subject"], draft["Bcc"]) == ("Re: a|b `c` <b> Bcc: spy@evil.example", None)


def test_one_unreadable_message_is_named_and_the_rest_goes_on(world):
    world.receive("Roof", REQUEST)
    (world.mail / "torn.eml").write_bytes(b"\x00\x01\x02")
    run = world.run()
    assert (run.status, run["Roof"]["draft"]) == ("partial", "created")
    assert "torn.eml" in run.section("Blockers Or Setup Gaps")


def test_a_failed_draft_is_named_and_made_by_the_next_run(world):
    world.receive("Roof", REQUEST)
    (world.home / "drafts").write_text("in the way")
    run = world.run()
    assert (run.status, run["Roof"]["draft"]) == ("partial", "failed")
    (world.home / "drafts").unlink()
    assert world.run()["Roof"]["draft"] == "created"


def test_an_unreadable_calendar_blocks_the_run(world):
    world.receive("Roof", REQUEST)
    world.events.append("DTSTART:someday")
    result = world.invoke("--quiet")
    assert result.exit_code == 1 and "- Status: blocked" in result.stdout and not world.drafts()
    assert headings(result.stdout) == FIXED


@pytest.mark.parametrize("damage", ["not a database", "newer", "entry"])
def test_a_ledger_that_cannot_be_read_blocks_the_run_and_is_left_alone(world, damage):
    world.receive("Roof", REQUEST)
    world.run()
    path = world.home / "ledger.sqlite3"
    with sqlite3.connect(path) as ledger:
        ledger.execute("PRAGMA user_version = 99" if damage == "newer" else "UPDATE threads SET entry = '{}'")
    if damage == "not a database":
        path.write_bytes(b"garbage " * 999)
    before = path.read_bytes()
    result = world.invoke()
    assert result.exit_code == 1 and "ledger.sqlite3" in result.stderr and path.read_bytes() == before


def test_without_a_login_the_report_names_the_command(cli, home):
    result = cli("run")
    assert result.exit_code == 1
    assert "`meeting-drafts login`" in (home / "reports" / "latest.md").read_text()


def test_a_second_run_on_the_same_home_leaves_with_a_message(world, monkeypatch):
    monkeypatch.setattr(home_module, "LOCK_WAIT_SECONDS", 0)
    world.receive("Roof", REQUEST)
    with FileLock(world.home / "run.lock"):
        result = world.invoke()
    assert result.exit_code == 1 and "Another meeting-drafts run" in result.stderr and not world.drafts()


def test_quiet_prints_only_what_cannot_wait(world):
    world.receive("Roof", REQUEST)
    assert world.invoke("--quiet").output == ""
    world.busy("2 14:00")
    assert "Do not send" in world.invoke("--quiet").output
    assert world.invoke("--quiet").output == ""


def test_after_run_gets_the_reports_path(world):
    heard = world.home / "heard"
    world.settings(f"after_run = ['{sys.executable}', '-c', 'import sys; open(\"{heard}\", \"w\").write(sys.argv[1])']")
    world.receive("Roof", REQUEST)
    assert world.run().json["report"] == heard.read_text()


def test_a_failing_after_run_is_named_and_loses_nothing(world):
    world.settings('after_run = "no-such-notifier"')
    world.receive("Roof", REQUEST)
    result = world.invoke()
    assert result.exit_code == 0 and "after_run" in result.stderr and world.drafts()


@pytest.mark.parametrize(
    "flags", [["--mail", "nowhere"], ["--calendar", "nowhere.ics"], ["--timezone", "Nowhere"], ["--me", "alex"]]
)
def test_wrong_usage_gets_one_line(world, flags):
    world.receive("Roof", REQUEST)
    result = world.invoke(*flags)
    assert (result.exit_code, len(result.stderr.splitlines()), result.stdout) == (2, 1, "")


def test_everything_in_the_home_is_private(world):
    world.receive("Roof", REQUEST)
    world.run()
    assert {path.stat().st_mode & 0o077 for path in world.home.rglob("*")} == {0}


def test_only_the_days_needed_are_read_and_more_where_those_are_full(world):
    world.receive("Roof", REQUEST)
    assert "Mon Mar 1 to Fri Mar 5;" in world.run("--dry-run").report
    world.busy("1 00:00", 9 * 24 * 60)
    run = world.run()
    assert "Mon Mar 1 to Wed Mar 17;" in run.report and run.slots("Roof")[0] == "10 14:00-14:30"


def test_a_report_that_cannot_be_saved_is_an_error_that_loses_nothing(world):
    world.receive("Roof", REQUEST)
    (world.home / "history").write_text("in the way")
    result = world.invoke()
    assert result.exit_code == 1 and "Cannot write" in result.stderr
    assert "- Status: ready" in (world.home / "reports" / "latest.md").read_text()
    (world.home / "history").unlink()
    assert "Hi Kim" in world.run().report and len(world.drafts()) == 1


def test_a_double_booking_opens_the_report_and_is_never_quiet(world):
    world.receive("Roof", REQUEST)
    world.run()
    world.send("Roof")
    assert world.invoke("--quiet").output == ""
    world.busy("2 14:00", 60)
    assert "**Double booking:** Tue Mar 2, 2:00-2:30 PM is agreed with Kim Roe" in world.invoke("--quiet").output


def test_an_hour_without_a_day_is_shown_as_assumed(world):
    world.receive("Roof", "Can we meet at 3pm?")
    assert "Assumed: the day on which they wrote, 30 minutes, Central Time." in world.run().report


def test_what_else_they_ask_is_beside_the_reply_and_the_summary_tells_the_drafts_apart(world):
    world.receive("Roof", f"{REQUEST} What's your day rate?")
    world.receive("Fence", "Can we meet Friday at 9am? Thanks a lot.", LEE)
    run = world.run()
    assert (run["Roof"]["also_asks"], run["Fence"]["also_asks"]) == (["What's your day rate?"], [])
    assert run.section("Summary").splitlines() == [
        "- **Ready to send:** the draft to Lee Tan.",
        "- **Add a line** for Kim Roe, who also asked something else.",
    ]
    assert 'Kim also asks "What\'s your day rate?"' in run.section("Reply Bodies")


def test_a_stale_draft_has_one_line_and_a_person_with_two_threads_has_them_named(world):
    world.receive("Roof", REQUEST)
    world.receive("Fence", "Can we meet Friday at 9am?")
    world.run()
    world.receive("Roof", "Sorry, could we do today at 3pm instead?")
    assert world.run().section("Summary").splitlines() == [
        "- **Do not send** the draft to Kim Roe (Roof): a newer message has arrived. "
        "Paste the new wording over it by 2:00 PM: it names a time today.",
        "- **Ready to send:** the draft to Kim Roe (Fence).",
    ]


def test_a_deferred_request_shows_free_time_and_the_command_that_drafts_it_first(world):
    world.settings("[limits]\ndrafts = 1")
    for day in (2, 3, 4):
        world.receive(f"Plot {day}", f"Can we meet on March {day} at 2pm?", f"kim@site{day}.example")
    run = world.run()
    last = run["Plot 4"]["id"]
    shown = f"You are free Thu Mar 4, 2:00-2:30 PM. For its draft now, run `meeting-drafts run --redo {last}`."
    assert shown in run.section("Deferred")
    run = world.run("--redo", last)
    assert (run["Plot 3"]["draft"], run["Plot 4"]["draft"]) == ("deferred", "created")


def test_the_likeliest_threads_that_were_not_opened_are_named(world):
    world.settings("[limits]\nthreads = 1")
    world.receive("Roof", REQUEST)
    world.receive("Fence", REQUEST, LEE)
    assert f'"{REQUEST}"' in world.run().section("Likeliest Of The Threads Not Opened")


@pytest.mark.parametrize("columns", [60, 80, 100, 125, 160])
def test_no_word_of_the_table_breaks_in_a_terminal(world, capsys, monkeypatch, columns):
    world.receive("Quarterly responsibilities", "Can we meet on Thursday, March 3 at 9:30am?")
    world.receive("Fence", REQUEST, LEE)
    table = world.run("--dry-run").section("Drafts Created Or Prepared")
    monkeypatch.setenv("COLUMNS", str(columns))
    render(table)
    shown = capsys.readouterr().out
    assert set(re.findall(r"\w[\w-]+", table)) <= set(re.findall(r"\w[\w-]+", shown))
    assert max(map(len, shown.splitlines())) <= columns


def test_a_time_outside_the_question_is_quoted_in_its_own_sentence(world):
    world.receive("Roof", "The tiles came. I have room on Thursday at 10am for a call. Does that work for you?")
    assert 'wrote "I have room on Thursday at 10am for a call.' in world.run().section("Reply Bodies")


def test_the_quoted_sentences_keep_their_order_and_lose_their_bullets(world):
    world.receive("Roof", "Could we meet at one of these times?\n\n- Thursday at 10am\n- Friday at 2pm")
    quoted = "Could we meet at one of these times? ... Thursday at 10am ... Friday at 2pm"
    assert f'Kim wrote "{quoted}"' in world.run().section("Reply Bodies")


def test_a_name_that_starts_with_the_surname_is_turned_round(world):
    world.receive("Roof", REQUEST, '"Nair, Priti" <pnair@heron.example>')
    assert world.run().section("Summary") == "- **Ready to send:** the draft to Priti Nair."


def test_a_meeting_that_is_moved_into_itself_is_no_double_booking(world):
    world.busy("2 14:00", 60, guest="kim@heron.example")
    world.receive("Roof", "Could we move our meeting on Tuesday from 2pm to 2:30pm?")
    assert world.run().slots("Roof") == ["2 14:30-15:30"]
    world.send("Roof")
    assert "Double booking" not in world.run().report
    world.busy("2 15:00", 30)
    assert "Double booking" in world.run().report


def test_whoever_loses_an_offered_time_is_to_be_told(world):
    world.receive("Roof", "Can we meet on Thursday?")
    first = world.run()["Roof"]["slots"][0]["start"][11:16]
    world.send("Roof")
    world.receive("Fence", f"Can we meet on Thursday at {first}?", LEE)
    told = r"- \*\*Tell\*\* Kim Roe that your offer of Thu Mar 4, .* is off: it goes to Lee Tan\."
    assert re.match(told, world.run().section("Summary"))


def test_a_meeting_that_is_called_off_is_quoted_once(world):
    world.receive("Roof", "Sorry, I have to cancel our meeting on Tuesday.")
    run = world.run()
    assert 'called off. Kim wrote "Sorry, I have to cancel' in run.section("Also") and run.report.count("Roof") == 1


def test_an_agreed_thread_is_not_listed_again_as_needing_no_reply(world):
    world.receive("Roof", REQUEST)
    world.run()
    world.send("Roof")
    run = world.run()
    assert "Roof" in run.section("Agreed But Not On Your Calendar") and not run.section("No Reply Needed")


def test_what_only_the_owner_can_answer_comes_first_if_it_is_today(world):
    world.receive("Fence", REQUEST, LEE)
    world.receive("Plans", "Want to get dinner tonight at 7?")
    assert "## Summary\n\n- **Answer** Kim Roe yourself, before 7:00 PM today." in world.invoke("--quiet").output


def test_a_time_that_only_the_owner_could_answer_is_said_to_have_passed(world):
    world.receive("Plans", "Want to get dinner tonight at 7?")
    world.run()
    assert world.at("2 07:00").run().section("Yours To Answer").endswith('7?" Mon Mar 1, 7:00 PM has passed.')
