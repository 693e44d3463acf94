import pytest

from automation.domain.errors import UsageError
from automation.domain.mail import Person
from automation.domain.mailbox import Draft, Failure
from automation.sources.files import mail, stored_mail
from automation.sources.files.mail import FileMailbox, read_threads
from tests.files.mails import OWNER, SINCE, eml, mbox, refs, save

ASK = eml("ask", "Can we meet?", clock="05:00")
ANSWER = eml("answer", clock="05:30", From=OWNER, To="kim@example.org", References=refs("ask"))
AGAIN = eml("again", "Thanks!", References=refs("ask", "answer"))


@pytest.fixture
def mailbox(tmp_path):
    def of(addresses=(OWNER,), **messages):
        return FileMailbox(save(tmp_path / "mail", **messages), tmp_path / "drafts", addresses)

    return of


def subjects(path):
    return [[message.subject for message in found.thread.messages] for found in read_threads([path])]


def opened(mailbox):
    return list(mailbox.open([listing.thread_id for listing in mailbox.survey(SINCE).listings]).values())


def test_a_folder_a_maildir_and_an_mbox_give_the_same_threads(tmp_path):
    (tmp_path / "all").write_bytes(mbox(AGAIN, ANSWER, ASK))
    for name, content in {"new/1": AGAIN, ".Sent/cur/2:2,S": ANSWER, "cur/3:2,RS": ASK, "tmp/4": eml("half")}.items():
        (tmp_path / "maildir" / name).parent.mkdir(parents=True)
        (tmp_path / "maildir" / name).write_bytes(content)
    save(tmp_path / "folder", a=AGAIN, b=ANSWER, c=ASK, copy=ASK)
    assert [subjects(tmp_path / name) for name in ("all", "maildir", "folder")] == [[["ask", "answer", "again"]]] * 3


def test_a_chain_of_replies_without_references_is_one_thread(tmp_path):
    chain = {f"m{n}": eml(f"m{n}", clock=f"06:{n:02}", In_Reply_To=refs(f"m{n - 1}")) for n in range(1, 40)}
    assert subjects(save(tmp_path / "mail", **chain)) == [list(chain)]


def test_replies_that_name_each_other_are_read(tmp_path):
    save(tmp_path / "mail", a=eml("a", In_Reply_To=refs("b")), b=eml("b", In_Reply_To=refs("a")))
    assert sorted(subject for thread in subjects(tmp_path / "mail") for subject in thread) == ["a", "b"]


def test_a_thread_keeps_its_id_as_it_grows_and_as_its_start_is_deleted(mailbox, tmp_path):
    before, after = mailbox(ask=ASK).survey(SINCE), mailbox(answer=ANSWER, again=AGAIN).survey(SINCE)
    (first,), (grown,) = before.listings, after.listings
    (tmp_path / "mail" / "ask.eml").unlink()
    assert first.thread_id == grown.thread_id
    assert before.message_ids[first.thread_id] < after.message_ids[grown.thread_id]
    assert mailbox().survey(SINCE).listings == (grown,)


def test_the_slice_is_recent_inbound_mail_newest_first(mailbox):
    own = eml("own", From=OWNER, To="kim@example.org")
    inbox = mailbox(ask=ASK, news=eml("news", "Fresh\n figures"), old=eml("old", day="1 Feb"), own=own).survey(SINCE)
    seen = [(listing.snippet, listing.matches_scheduling_words) for listing in inbox.listings]
    assert (seen, inbox.cut_short) == ([("Fresh figures", False), ("Can we meet?", True)], False)


def test_a_slice_past_the_limit_says_so(mailbox, monkeypatch):
    monkeypatch.setattr(mail, "MAX_LISTED_THREADS", 1)
    inbox = mailbox(ask=ASK, news=eml("news")).survey(SINCE)
    assert ([listing.snippet for listing in inbox.listings], inbox.cut_short) == (["Hello"], True)


def test_the_owner_is_whom_the_mail_went_to(mailbox):
    box = mailbox((), ask=ASK, answer=ANSWER, other=eml("other", day="1 Feb", From="lee@example.org"))
    inbox, (thread,) = box.survey(SINCE), opened(box)
    assert inbox.owner.person == Person(OWNER)  # what others call them is not their name
    assert [message.from_owner for message in thread.messages] == [False, True]
    assert inbox.message_ids[thread.id] == {message.id for message in thread.messages}


def test_an_owner_that_was_guessed_is_named(mailbox):
    assert mailbox((), ask=ASK).write_mode.endswith(f"drafts, as {OWNER} (pass --me if that is not you)")
    assert mailbox().write_mode.endswith("drafts")


def test_a_sender_who_copies_themselves_is_not_the_owner(tmp_path):
    (found,) = read_threads([save(tmp_path / "mail", a=eml("a", Cc="kim@example.org"))])
    assert found.owner.person.address == OWNER


def test_the_owner_need_not_stand_first(mailbox):
    box = mailbox((), a=eml("a", To=f"lee@example.org, {OWNER}"), b=eml("b", To="pat@example.org", Cc=OWNER))
    assert box.survey(SINCE).owner.person.address == OWNER


def test_an_empty_folder_is_an_empty_inbox(mailbox):
    assert mailbox(()).survey(SINCE).listings == ()


def test_in_several_peoples_mail_each_thread_has_its_own_owner(tmp_path):
    people = {name: eml(name, From="a@example.com", To=f"{name}@example.com") for name in "bcd"}
    found = read_threads([save(tmp_path / "mail", a=eml("a", To="list@example.com", Delivered_To=OWNER), **people)])
    assert [one.owner.person.address.partition("@")[0] for one in found] == ["alex", "b", "c", "d"]


def test_an_unreadable_message_is_named_and_the_rest_goes_on(mailbox, tmp_path):
    box = mailbox(ask=ASK, junk=b"\x00\x01", undated=eml("undated", Date="soon"), nameless=eml("nameless", From=None))
    folder = tmp_path / "mail"
    assert box.survey(SINCE).failures == (
        Failure(f"{folder}/junk.eml", "it is not a mail message"),
        Failure(f"{folder}/undated.eml", "it has no readable Date"),
    )
    failure, thread = opened(box)
    assert (failure, thread.subject) == (Failure(f"{folder}/nameless.eml", "it has no From address"), "ask")


def test_a_message_that_vanishes_during_the_run_is_a_failure(mailbox, tmp_path):
    box = mailbox(ask=ASK)
    box.survey(SINCE)
    (tmp_path / "mail" / "ask.eml").unlink()
    assert opened(box)[0].reason == "it cannot be opened (No such file or directory)"


def test_spam_trash_and_unsent_drafts_are_left_out(tmp_path):
    marked = [eml("spam", X_Gmail_Labels="Spam,Unread"), eml("gone", X_Mozilla_Status="0009")]
    (tmp_path / "all.mbox").write_bytes(mbox(*marked, eml("kept", X_Gmail_Labels="Inbox,Drafts of the book")))
    (tmp_path / "cur").mkdir()
    (tmp_path / "cur" / "1:2,ST").write_bytes(eml("trashed"))
    assert subjects(tmp_path) == [["kept"]]


@pytest.mark.parametrize("chunk", [7, 64, 1 << 20])
def test_an_mbox_is_cut_at_separators_only(tmp_path, monkeypatch, chunk):
    monkeypatch.setattr(stored_mail, "_CHUNK_BYTES", chunk)
    (tmp_path / "a.mbox").write_bytes(mbox(eml("a", "Hi\n\nFrom 2:00 on\nTuesday: free\n>From 3 too"), eml("b")))
    texts = [found.thread.messages[0].text.strip() for found in read_threads([tmp_path / "a.mbox"])]
    assert texts == ["Hi\n\nFrom 2:00 on\nTuesday: free\nFrom 3 too", "Hello"]


def test_a_draft_is_one_private_file_with_a_safe_name(mailbox, tmp_path):
    box = mailbox(ask=ASK)
    id = opened(box)[0].id
    for body in (b"first", b"second"):
        assert (
            box.save_drafts([Draft(id, b"Subject: Re: ../Q2 | =?utf-8?q?`pl=C3=A1n`?=\n\n" + body)])
            == box.survey(SINCE).drafts
        )
    (file,) = (tmp_path / "drafts").iterdir()
    assert (file.name, file.stat().st_mode & 0o777, file.read_bytes()[-5:]) == (f"q2-plan-{id}.eml", 0o600, b"first")
    assert file.read_bytes().startswith(b"X-Unsent: 1\nSubject: ")
    assert (set(box.survey(SINCE).drafts), opened(box)[0].has_draft, box.draft_location(id)) == ({id}, True, str(file))


def test_a_draft_that_cannot_be_written_is_a_failure(mailbox, tmp_path):
    (tmp_path / "drafts").touch()
    assert "Cannot write" in mailbox().save_drafts([Draft("a", b"\n")])["a"].reason


def test_our_own_drafts_are_not_mail(tmp_path):
    box = FileMailbox(save(tmp_path, ask=ASK), save(tmp_path / "drafts", answer=ANSWER), [OWNER])
    assert len(opened(box)[0].messages) == 1


def test_a_path_without_mail_is_wrong_usage(tmp_path):
    with pytest.raises(UsageError, match="There is no mail at"):
        subjects(tmp_path / "none")
    (tmp_path / "note.msg").touch()
    with pytest.raises(UsageError, match=r"only files such as note\.msg"):
        subjects(tmp_path)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (mbox(ASK, AGAIN).replace(b"\n", b"\r"), "old Mac line ends"),
        (mbox(ASK, AGAIN).decode().encode("utf-16"), "UTF-16"),
        (b"PK\x03\x04", "is an archive"),
        (b"Dear diary\n", "does not open with a From line"),
    ],
)
def test_an_mbox_that_cannot_be_cut_is_refused_and_never_read_as_one_message(tmp_path, content, cause):
    (tmp_path / "a.mbox").write_bytes(content)
    with pytest.raises(UsageError, match=cause):
        subjects(tmp_path / "a.mbox")


def test_a_thread_archived_in_a_maildir_is_followed_but_not_listed(tmp_path):
    for folder, name, content in (("cur", "1", eml("news")), (".Archive/cur", "2", ASK)):
        (tmp_path / "mail" / folder).mkdir(parents=True)
        (tmp_path / "mail" / folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    box = FileMailbox(tmp_path / "mail", tmp_path / "drafts", [OWNER])

    inbox = box.survey(SINCE)
    (archived,) = inbox.message_ids.keys() - inbox.in_inbox

    assert {listing.thread_id for listing in inbox.listings} == inbox.in_inbox
    assert {message.id for message in box.open([archived])[archived].messages} == inbox.message_ids[archived]
    assert box.open(["0" * 16])["0" * 16].is_gone


def test_of_the_archived_threads_those_about_a_meeting_that_the_owner_answered_are_named(mailbox):
    archived = {"X_Gmail_Labels": "Archived"}

    def answer(name):
        return eml(f"re-{name}", "Yes", From=OWNER, To="kim@example.org", References=refs(name), **archived)

    asks = {name: eml(name, "Can we meet?", clock="05:00", **archived) for name in ("answered", "ignored")}
    box = mailbox(**asks, news=eml("news", **archived), yes=answer("answered"), thanks=answer("news"))

    named = box.open(list(box.survey(SINCE).answered_and_filed))
    assert [thread.subject for thread in named.values()] == ["answered"]
