"""All that can be known of the inbox without opening a thread, in one round trip."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from functools import partial
from html import unescape
from typing import Any

from pydantic import AliasPath, Field

from automation.domain.mail import Identity, Owner, Person
from automation.domain.mailbox import CALENDAR_PART, SCHEDULING_WORDS, Failure, Inbox, LeftOpen, Listing, StoredDraft
from automation.domain.searches import SEARCHES
from automation.sources.google.answers import ApiCall, GoogleAnswer, ListAnswer
from automation.sources.google.client import ApiClient
from automation.sources.google.faults import Fault
from automation.sources.html_text import html_to_text

PAGE_SIZE = 500
MAX_LISTED = 2_000

# Updates and Forums stay in: Gmail files recruiters and team lists there.
_NOISE = "-category:promotions -category:social"
_HINTS = {
    name: "({})".format(" OR ".join(f'"{one}"' if " " in one else one for one in phrases))
    for name, phrases in SEARCHES.items()
}
_HINTS[CALENDAR_PART] = "filename:ics"
_WHOLE = ("messages", SCHEDULING_WORDS, "filed")  # between them, these lists hold all mail that counts
_PLAIN_ADDRESS = re.compile(r"[\w.+'=-]+@[\w.-]+")  # any other could be read as search syntax
_LONGEST_ALTERNATIVES = 1_200  # characters; Google's client turns a longer GET into a POST, which the guard refuses
_CLOCK_SKEW = timedelta(days=1)  # between a Date header and the time at which Gmail took the mail
# The run can go on without these, and says so.
_DISPENSABLE = {
    **dict.fromkeys([*_HINTS, "new"], "A search that ranks the inbox"),
    SCHEDULING_WORDS: "The search for scheduling words",
    "threads": "The previews of the inbox",
    **dict.fromkeys(["written to", "sent"], "The search of your sent mail"),
    "aliases": "Your aliases and signatures",
}


class GmailProfile(GoogleAnswer):
    email_address: str


class SendAs(GoogleAnswer):
    send_as_email: str
    display_name: str = ""
    signature: str = ""
    verification_status: str = ""


class ListedItem(GoogleAnswer):
    """A thread or a message, as its list gives it."""

    id: str
    thread_id: str = ""
    snippet: str = ""


class GmailDraft(GoogleAnswer):
    id: str
    message_id: str = Field("", validation_alias=AliasPath("message", "id"))
    thread_id: str = Field("", validation_alias=AliasPath("message", "threadId"))

    @property
    def stored(self) -> StoredDraft:
        return StoredDraft(self.id, self.message_id)


def survey_inbox(client: ApiClient, users: Any, since: datetime, follow: LeftOpen) -> tuple[Inbox, dict[str, str]]:
    """Also gives the thread that each draft lies in now. Raises Fault. `users` is that resource of Gmail's service."""
    answers: dict[str, Any] = client.read_each(_calls(users, since, follow))
    if _may_have_gone_elsewhere(answers, follow):
        answers |= client.read_each({"written to": _search(users.messages(), _sent_to_waiting_people(since, follow))})
    faults = {name: answer for name, answer in answers.items() if isinstance(answer, Fault)}
    for name, fault in faults.items():
        # A draft is never updated, so a signature that the next run can read is worth the wait.
        if name not in _DISPENSABLE or (name == "aliases" and fault.is_passing):
            raise fault
    found = {name: _entries(answer) for name, answer in answers.items()}
    sent = {one.id for one in found["sent"]}
    received_words = _by_thread(one for one in found[SCHEDULING_WORDS] if one.id not in sent)
    found[SCHEDULING_WORDS] = _in_the_inbox(found[SCHEDULING_WORDS], answers["messages"], answers["filed"])
    ours_last = sorted(found["drafts"], key=lambda draft: draft.id in follow.drafts)  # of two in a thread, ours counts
    drafts = {follow.drafts.get(draft.id, draft.thread_id): draft for draft in ours_last if draft.thread_id}
    unsent = {draft.message_id for draft in found["drafts"]}
    listings = _listings(found)
    in_inbox = frozenset(one.thread_id for one in (*listings, *found.get("older", ())))
    return Inbox(
        owner=_owner(answers["profile"].email_address.lower(), found["aliases"]),
        listings=listings,
        failures=tuple(dict.fromkeys(Failure(_DISPENSABLE[name], str(fault)) for name, fault in faults.items())),
        cut_short=bool(answers["messages"].next_page_token),
        message_ids=_by_thread(one for name in _WHOLE for one in found[name] if one.id not in unsent),
        drafts={thread_id: draft.stored for thread_id, draft in drafts.items()},
        written_to=frozenset(one.thread_id for one in found.get("written to", ())),
        in_inbox=in_inbox,
        answered_and_filed=frozenset(_by_thread(found["sent"]).keys() & received_words) - in_inbox,
    ), {thread_id: draft.thread_id for thread_id, draft in drafts.items()}


def _calls(users: Any, since: datetime, follow: LeftOpen) -> dict[str, ApiCall[Any]]:
    messages = users.messages()
    return {
        "profile": ApiCall(partial(users.getProfile, userId="me"), GmailProfile),
        "aliases": ApiCall(partial(users.settings().sendAs().list, userId="me"), ListAnswer[SendAs]),
        **{name: _search(messages, query) for name, query in _queries(since, follow).items()},
        "threads": _search(users.threads(), _inbox_after(since)),
        # A draft that went unlisted would pass for discarded, so this list is read to its end.
        "drafts": ApiCall(partial(users.drafts().list, userId="me", maxResults=PAGE_SIZE), ListAnswer[GmailDraft]),
    }


def _search(resource: Any, query: str) -> ApiCall[ListAnswer[ListedItem]]:
    request = partial(resource.list, userId="me", maxResults=PAGE_SIZE, q=query)
    return ApiCall(request, ListAnswer[ListedItem], enough=MAX_LISTED)


def _queries(since: datetime, follow: LeftOpen) -> dict[str, str]:
    inbox = _inbox_after(since)
    queries = {"messages": inbox, "filed": f"-in:inbox {_after(since)} {_NOISE}", "sent": f"in:sent {_after(since)}"}
    queries |= {name: f"{inbox} {hint}" for name, hint in _HINTS.items()}
    queries[SCHEDULING_WORDS] = f"{_after(since)} {_NOISE} {_HINTS[SCHEDULING_WORDS]}"  # for filed mail too
    queries["new"] = _inbox_after(follow.new_since(since))
    if follow.oldest_open and follow.oldest_open <= since:
        queries["older"] = f"{_inbox_after(follow.oldest_open - _CLOCK_SKEW)} before:{int(since.timestamp()) + 1}"
    return queries


def _may_have_gone_elsewhere(answers: Mapping[str, Any], follow: LeftOpen) -> bool:
    """A draft of ours is gone. If it was sent under another subject, it began a new thread."""
    waiting = [draft for draft in _entries(answers["drafts"]) if draft.id in follow.drafts]
    elsewhere = {one.thread_id for one in _entries(answers["sent"])} - set(follow.drafts.values())
    return len(waiting) < len(follow.waiting_people) and bool(elsewhere)


def _sent_to_waiting_people(since: datetime, follow: LeftOpen) -> str:
    people = " OR ".join(f"to:{one}" for one in sorted({*follow.waiting_people}) if _PLAIN_ADDRESS.fullmatch(one))
    to = f"({people})" if 0 < len(people) < _LONGEST_ALTERNATIVES else ""
    return f"in:sent {_after(follow.last_run or since)} {to}"


def _in_the_inbox(
    messages: list[ListedItem], inbox: ListAnswer[ListedItem], filed: ListAnswer[ListedItem]
) -> list[ListedItem]:
    """Beyond a list of the inbox that was cut short, they are those that are not filed."""
    if inbox.next_page_token and not filed.next_page_token:
        outside = {one.id for one in filed.entries}
        return [one for one in messages if one.id not in outside]
    inside = {one.id for one in inbox.entries}
    return [one for one in messages if one.id in inside]


def _entries(answer: object) -> list[Any]:
    return answer.entries if isinstance(answer, ListAnswer) else []


def _inbox_after(moment: datetime) -> str:
    return f"in:inbox {_after(moment)} {_NOISE}"


def _after(moment: datetime) -> str:
    return f"after:{int(moment.timestamp())}"  # a written date would mean midnight Pacific


def _by_thread(messages: Iterable[ListedItem]) -> dict[str, frozenset[str]]:
    ids: dict[str, set[str]] = {}
    for message in messages:
        ids.setdefault(message.thread_id, set()).add(message.id)
    return {thread_id: frozenset(found) for thread_id, found in ids.items()}


def _listings(entries: Mapping[str, list[ListedItem]]) -> tuple[Listing, ...]:
    snippets = {entry.id: unescape(entry.snippet) for entry in entries["threads"]}
    hits = {name: {entry.thread_id for entry in entries[name]} for name in (*_HINTS, "new")}
    # The search reaches further back than a list that was cut short.
    ids = dict.fromkeys(entry.thread_id for entry in (*entries["messages"], *entries[SCHEDULING_WORDS]))
    found_by = {id: frozenset(name for name in _HINTS if id in hits[name]) for id in ids}
    return tuple(Listing(id, snippets.get(id, ""), found_by[id], is_new=id in hits["new"]) for id in ids)


def _owner(account: str, aliases: list[SendAs]) -> Owner:
    """The account's own address comes first: the ledger is keyed on it, and the default alias can change."""
    usable = {alias.send_as_email.lower(): alias for alias in aliases if alias.verification_status != "pending"}
    name = usable[account].display_name if account in usable else ""
    identities = {account: Identity(Person(account))}
    for address, alias in usable.items():
        signature = html_to_text(alias.signature) if alias.signature else ""
        identities[address] = Identity(Person(address, alias.display_name or name), alias.signature, signature)
    return Owner(tuple(identities.values()))
