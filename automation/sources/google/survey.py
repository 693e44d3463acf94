"""All that can be known of the inbox without opening a thread, in one batch."""

from collections.abc import Mapping
from datetime import datetime
from html import unescape
from typing import Any

from automation.domain.mail import Failure, Identity, Inbox, Listing, Owner, Person
from automation.domain.scheduling_words import SCHEDULING_WORDS
from automation.sources.google.answers import Aliases, Answer, Entry, Page, Profile, SendAs
from automation.sources.google.client import Call, Client
from automation.sources.google.faults import Fault
from automation.sources.html_text import html_to_text

PAGE_SIZE = 500
MAX_LISTED = 2_000
MAX_PAGES = 200  # pages can be short, even empty

# Updates and Forums stay in: Gmail files recruiters and team lists there.
_NOISE = "-category:promotions -category:social"
_ANY_WORD = "({})".format(" OR ".join(f'"{word}"' if " " in word else word for word in SCHEDULING_WORDS))
# The run can go on without these, and says so.
_DISPENSABLE = {
    "words": "The search for scheduling words",
    "threads": "The previews of the inbox",
    "aliases": "Your aliases and signatures",
}


def survey_inbox(client: Client, users: Any, since: datetime) -> Inbox:
    """Raises Fault. `users` is that resource of the Gmail service."""
    after = f"after:{int(since.timestamp())}"  # a written date would mean midnight Pacific
    inbox = f"in:inbox {after} {_NOISE}"
    messages = users.messages()
    lists = _Lists(
        messages=(messages, {"q": inbox}),
        words=(messages, {"q": f"{inbox} {_ANY_WORD}"}),
        threads=(users.threads(), {"q": inbox}),
        sent=(messages, {"q": f"in:sent {after}"}),
        drafts=(users.drafts(), {}),
    )
    calls: dict[str, Call[Any]] = {
        "profile": Call(users.getProfile(userId="me"), Profile),
        "aliases": Call(users.settings().sendAs().list(userId="me"), Aliases),
        **{name: lists.call(name) for name in lists.entries},
    }
    answers: dict[str, Answer | Fault] = {}
    while calls:
        fresh = client.read_all(calls)
        answers |= fresh
        calls = lists.take(fresh)

    faults = {name: answer for name, answer in answers.items() if isinstance(answer, Fault)}
    for name, fault in faults.items():
        # A draft is never updated, so a signature that the next run can read is worth the wait.
        if name not in _DISPENSABLE or (name == "aliases" and fault.is_passing):
            raise fault
    profile, aliases = answers["profile"], answers["aliases"]
    assert isinstance(profile, Profile)
    drafts = {entry.message.thread_id: entry.message.id for entry in lists.entries["drafts"] if entry.message}
    return Inbox(
        owner=_owner(profile.email_address.lower(), aliases.send_as if isinstance(aliases, Aliases) else []),
        listings=_listings(lists.entries),
        drafted=frozenset(drafts),
        draft_versions=drafts,  # Gmail gives a draft a new message with each edit
        newest_sent=_newest_by_thread(lists.entries["sent"]),
        failures=tuple(Failure(_DISPENSABLE[name], str(fault)) for name, fault in faults.items()),
        cut_short="messages" in lists.cut_short,
    )


class _Lists:
    """Several lists, paged side by side."""

    def __init__(self, **queries: tuple[Any, dict[str, str]]) -> None:
        self._queries = queries
        self._rounds = 0
        self.entries: dict[str, list[Entry]] = {name: [] for name in queries}
        self.cut_short: set[str] = set()

    def call(self, name: str, page_token: str | None = None) -> Call[Page]:
        resource, parameters = self._queries[name]
        return Call(resource.list(userId="me", maxResults=PAGE_SIZE, pageToken=page_token, **parameters), Page)

    def take(self, answers: Mapping[str, Answer | Fault]) -> dict[str, Call[Page]]:
        """Keep the pages among `answers`, and return the calls for the next ones."""
        self._rounds += 1
        calls = {}
        for name, page in answers.items():
            if not isinstance(page, Page):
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


def _listings(entries: Mapping[str, list[Entry]]) -> tuple[Listing, ...]:
    snippets = {entry.id: unescape(entry.snippet) for entry in entries["threads"]}
    likely = {entry.thread_id for entry in entries["words"]}
    # The search reaches further back than a list that was cut short.
    newest = _newest_by_thread([*entries["messages"], *entries["words"]])
    return tuple(Listing(id, message_id, snippets.get(id, ""), id in likely) for id, message_id in newest.items())


def _newest_by_thread(newest_first: list[Entry]) -> dict[str, str]:
    newest: dict[str, str] = {}
    for message in newest_first:
        newest.setdefault(message.thread_id, message.id)
    return newest


def _owner(account: str, aliases: list[SendAs]) -> Owner:
    """The account's own address comes first: the ledger is keyed on it, and the default alias can change."""
    usable = {alias.send_as_email.lower(): alias for alias in aliases if alias.verification_status != "pending"}
    name = usable[account].display_name if account in usable else ""
    identities = {account: Identity(Person(account))}
    for address, alias in usable.items():
        signature = html_to_text(alias.signature) if alias.signature else ""
        identities[address] = Identity(Person(address, alias.display_name or name), alias.signature, signature)
    return Owner(tuple(identities.values()))
