"""All that can be known of the inbox without opening a thread, in one round trip."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from html import unescape
from typing import Any

from automation.domain.mail import Identity, Owner, Person
from automation.domain.mailbox import CALENDAR_PART, SCHEDULING_WORDS, Failure, Follow, Inbox, Listing, StoredDraft
from automation.domain.searches import SEARCHES
from automation.sources.google.answers import Aliases, GoogleAnswer, ListedItem, ListPage, Profile, SendAs
from automation.sources.google.client import Call, Client
from automation.sources.google.faults import Fault
from automation.sources.html_text import html_to_text

PAGE_SIZE = 500
MAX_LISTED = 2_000
MAX_PAGES = 200  # pages can be short, even empty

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
    "written to": "The search of your sent mail",
    "aliases": "Your aliases and signatures",
}


def survey_inbox(client: Client, users: Any, since: datetime, follow: Follow) -> tuple[Inbox, dict[str, str]]:
    """Also gives the thread that each draft lies in now. Raises Fault. `users` is that resource of Gmail's service."""
    messages = users.messages()
    lists = _Lists(
        **{name: (messages, {"q": query}) for name, query in _queries(since, follow).items()},
        threads=(users.threads(), {"q": _inbox_after(since)}),
        drafts=(users.drafts(), {}),
    )
    calls: dict[str, Call[Any]] = {
        "profile": Call(users.getProfile(userId="me"), Profile),
        "aliases": Call(users.settings().sendAs().list(userId="me"), Aliases),
        **{name: lists.call(name) for name in lists.entries},
    }
    answers: dict[str, GoogleAnswer | Fault] = {}
    while calls:
        fresh = client.read_all(calls)
        answers |= fresh
        calls = lists.take(fresh)

    faults = {name: answer for name, answer in answers.items() if isinstance(answer, Fault)}
    for name, fault in faults.items():
        # A draft is never updated, so a signature that the next run can read is worth the wait.
        if name not in _DISPENSABLE or (name == "aliases" and fault.is_passing):
            raise fault
    profile, aliases, found = answers["profile"], answers["aliases"], lists.entries
    assert isinstance(profile, Profile)
    stored = [(StoredDraft(one.id, one.message.id), one.message.thread_id) for one in found["drafts"] if one.message]
    stored.sort(key=lambda pair: pair[0].id in follow.drafts)  # of two drafts in a thread, ours counts
    drafts = {follow.drafts.get(draft.id, thread_id): draft for draft, thread_id in stored}
    places = {follow.drafts.get(draft.id, thread_id): thread_id for draft, thread_id in stored}
    unsent = {draft.version for draft, _ in stored}
    listings = _listings(found)
    return Inbox(
        owner=_owner(profile.email_address.lower(), aliases.send_as if isinstance(aliases, Aliases) else []),
        listings=listings,
        failures=tuple(dict.fromkeys(Failure(_DISPENSABLE[name], str(fault)) for name, fault in faults.items())),
        cut_short="messages" in lists.cut_short,
        message_ids=_by_thread(one for name in _WHOLE for one in found[name] if one.id not in unsent),
        drafts=drafts,
        written_to=frozenset(one.thread_id for one in found.get("written to", ())),
        in_inbox=frozenset(one.thread_id for one in (*listings, *found.get("older", ()))),
    ), places


def _queries(since: datetime, follow: Follow) -> dict[str, str]:
    inbox = _inbox_after(since)
    queries = {"messages": inbox, "filed": f"-in:inbox {_after(since)} {_NOISE}"}
    queries |= {name: f"{inbox} {hint}" for name, hint in _HINTS.items()}
    queries["new"] = _inbox_after(follow.new_since(since))
    if follow.oldest_open and follow.oldest_open <= since:
        queries["older"] = f"{_inbox_after(follow.oldest_open - _CLOCK_SKEW)} before:{int(since.timestamp()) + 1}"
    if people := " OR ".join(f"to:{one}" for one in sorted({*follow.waiting_people}) if _PLAIN_ADDRESS.fullmatch(one)):
        to = f"({people})" if len(people) < _LONGEST_ALTERNATIVES else ""
        queries["written to"] = f"in:sent {_after(follow.last_run or since)} {to}"
    return queries


def _inbox_after(moment: datetime) -> str:
    return f"in:inbox {_after(moment)} {_NOISE}"


def _after(moment: datetime) -> str:
    return f"after:{int(moment.timestamp())}"  # a written date would mean midnight Pacific


def _by_thread(messages: Iterable[ListedItem]) -> dict[str, frozenset[str]]:
    ids: dict[str, set[str]] = {}
    for message in messages:
        ids.setdefault(message.thread_id, set()).add(message.id)
    return {thread_id: frozenset(found) for thread_id, found in ids.items()}


class _Lists:
    """Several lists, paged side by side."""

    def __init__(self, **queries: tuple[Any, dict[str, str]]) -> None:
        self._queries = queries
        self._rounds = 0
        self.entries: dict[str, list[ListedItem]] = {name: [] for name in queries}
        self.cut_short: set[str] = set()

    def call(self, name: str, page_token: str | None = None) -> Call[ListPage]:
        resource, parameters = self._queries[name]
        return Call(resource.list(userId="me", maxResults=PAGE_SIZE, pageToken=page_token, **parameters), ListPage)

    def take(self, answers: Mapping[str, GoogleAnswer | Fault]) -> dict[str, Call[ListPage]]:
        """Keep the pages among `answers`, and return the calls for the next ones."""
        self._rounds += 1
        calls = {}
        for name, page in answers.items():
            if not isinstance(page, ListPage):
                continue
            self.entries[name] += page.entries
            # A draft that went unlisted would pass for discarded, so that list is read to its end.
            is_enough = name != "drafts" and len(self.entries[name]) >= MAX_LISTED
            if page.next_page_token and is_enough:
                self.cut_short.add(name)
            elif page.next_page_token and self._rounds >= MAX_PAGES:
                raise Fault(500, f"its list of {name} has no end")
            elif page.next_page_token:
                calls[name] = self.call(name, page.next_page_token)
        return calls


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
