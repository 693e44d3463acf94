"""What headers and forms of address say, before the text is weighed."""

import re
from collections.abc import Sequence

from automation.domain.mail import Message, Owner, Person, Thread
from automation.domain.no_draft import NoDraft

GROUP = 3  # a time put to so many people is not the owner's to move

_BULK_HEADERS = ("list-unsubscribe", "list-id", "x-campaign-id", "x-mailchimp-id")
_BULK_RANKS = ("bulk", "list", "junk")
_GROUP_HEADERS = ("list-id", "list-post", "list-unsubscribe", "mailing-list", "x-beenthere")
_GROUP_FOOTER = re.compile(r"You received this message because you are subscribed to|To unsubscribe from this group")
_REPLY_HEADERS = ("x-autoreply", "x-autorespond", "x-failed-recipients")
_ROBOT = re.compile(r"no[-_.]?reply|do[-_.]?not[-_.]?reply|^(?:mailer-daemon|postmaster|notifications?|newsletters?)@")
_DESKS = frozenset(
    """account accounts alerts announce announcements billing bookings community delivery digest events facilities hello
    info it mail marketing membership news notify offers orders product promo receipts reminders reservations rsvp
    security service shipping status support team track tracking updates webinar webinars workplace""".split()
)
_LIST_FOOTER = re.compile(
    r"""(?-i:\bUnsubscribe\b) | \bto\ unsubscribe\b | \bunsubscribe\ (?:here|at\ any)
      | \b(?:manage|update)\ (?:your\ )?(?:(?:e-?mail\ )?preferences|e-?mail\ settings|subscription)\b
      | \bopt\ out\ of\ (?:these|future)\b | \bleave\ this\ (?:group|list)\b | \byou\ receive\ this\ (?:as|because)\b
      | ^(?:sent|mailed|this\ \w+\ (?:goes|was\ sent))\ to\ (?:all|\d[\d,]+)\ \w
      | ^(?:dear|hi|hello)\ (?:members|alumni|subscribers|graduates|community)\b
      | \bview\ (?:this\ \w+\ )?in\ (?:your\ )?browser\b | \b(?:receiving|getting|received)\ this\ (?:\w+\ )?because\b
      | \bthis\ is\ an\ automat(?:ed|ic)\b | \bdo\ not\ reply\ to\ this\b | \bmailbox\ is\ not\ monitored\b""",
    re.I | re.X | re.M,
)
_AUTOMATIC_SUBJECT = re.compile(
    r"(?:abwesenheitsnotiz|automatische antwort|réponse automatique|auto(?:matic)?[- ]?(?:reply|response)"
    r"|out of (?:the )?office(?: auto-?reply| re)?|undeliverable) ?[:/]",
    re.I,
)
_FORWARDED = re.compile(r"(?:\w{1,4} ?: *){0,5}(?:fwd?|wg|tr|rv|enc|i|vb|doorst|pd|转发|転送) ?:", re.I)
_INVITATION_SUBJECT = re.compile(r"(?:updated )?invitation(?: with note| from [^:]{1,40})?: .* @ ", re.I)
_NAME = re.compile(r"[^\W\d_]{2,}")
_NO_NAMES = frozenset({"all", "team", "everyone", "staff", "me", "hi", "hello"})  # "Hi all" to all@ includes the owner
_CALLED_BY_NAME = re.compile(
    r"""(?:(?:hi|hey|hello|dear|and|also),?\ |@)?
        (?P<names>\w+(?:(?:,|,?\ and|\ &|\ ?/)\ ?(?-i:[A-Z])\w+){0,5})
        (?:!?$ | \ ?[,:–—] | \ - | \ (?:can|could|would|are|do)\ you)""",
    re.I | re.X,
)


def machine_origin(message: Message, owner: Owner | None = None) -> NoDraft | None:
    """Why no person is waiting for an answer, if so."""
    headers = message.headers
    if is_invitation(message):
        return None
    is_bulk = any(name in headers for name in _BULK_HEADERS) or headers.get("precedence", "").lower() in _BULK_RANKS
    if is_bulk and not (owner and _came_by_own_group(message, owner)):
        return NoDraft.BULK
    return NoDraft.AUTOMATIC if _is_automatic(message) or _ROBOT.search(message.sender.address) else None


def is_aside(thread: Thread, index: int) -> bool:
    """A reaction, an automatic reply or the owner's forward stands in a thread without being a turn in it."""
    message = thread.messages[index]
    is_automatic = _is_automatic(message) or (message.from_owner and message.headers.get("precedence") == "bulk")
    if message.is_reaction or (is_automatic and not message.event):
        return True
    if not (message.from_owner and is_forwarded(message)):
        return False
    inbound = [one for one in thread.messages[:index] if not one.from_owner]
    before_it = [one for one in inbound if not is_forwarded(one)]
    waiting = {person.address for one in before_it or inbound[:1] for person in (one.sender, *one.reply_to)}
    return bool(waiting) and waiting.isdisjoint(person.address for person in message.people)


def is_forwarded(message: Message) -> bool:
    """Or an answer to such a mail."""
    return bool(_FORWARDED.match(message.subject))


def _came_by_own_group(message: Message, owner: Owner) -> bool:
    """A group such as sales@ marks all that it passes on as a list's mail, and names itself as that list."""
    lists = re.split(r"[\s<>:;,]", " ".join(message.headers.get(name, "") for name in _GROUP_HEADERS).lower())
    names = {re.sub(r"[+-]unsubscribe@", "@", name).replace("@", ".") for name in lists}
    return any(owner.owns(one.address) and one.address.replace("@", ".") in names for one in (*message.to, *message.cc))


def _is_automatic(message: Message) -> bool:
    headers = message.headers
    return (
        not headers.get("auto-submitted", "no").lower().startswith("no")
        or headers.get("precedence", "").lower() == "auto_reply"
        or any(name in headers for name in _REPLY_HEADERS)
        or bool(_AUTOMATIC_SUBJECT.match(message.subject))
    )


def has_list_footer(text: str) -> bool:
    return bool(_LIST_FOOTER.search(above_group_footer(text)))


def above_group_footer(text: str) -> str:
    """Google Groups' own footer says nothing of the sender: the headers tell whether that group is the owner's."""
    return _GROUP_FOOTER.split(text, maxsplit=1)[0]


def is_from_desk(message: Message) -> bool:
    """An address such as events@ mostly sends to many, although a person may write from it."""
    return message.sender.local_part in _DESKS


def is_invitation(message: Message) -> bool:
    return bool(message.event or _INVITATION_SUBJECT.match(message.subject))


def goes_to_group(message: Message) -> bool:
    return len({person.address for person in (*message.to, *message.cc)} - {message.sender.address}) >= GROUP


def is_only_copied(message: Message, owner: Owner) -> bool:
    """Or greeted by a name that may be the owner's or someone else's."""
    owner = owner.as_reached_by(message)
    if _may_be_alias(message, owner):
        return bool(_named_in(message.text.strip().partition("\n")[0][:40], message.to, owner))
    in_to, in_cc = (any(owner.owns(person.address) for person in people) for people in (message.to, message.cc))
    return bool(message.to) and in_cc and not in_to


def _may_be_alias(message: Message, owner: Owner) -> bool:
    """Mail to one unknown address that was delivered to the owner looks the same for an alias as for a Bcc."""
    is_lone = len(message.to) == 1 and not message.cc and "bcc" not in message.headers
    return is_lone and "delivered-to" in message.headers and not owner.owns(message.to[0].address)


def addressee(sentences: Sequence[str], message: Message, owner: Owner) -> Person | None:
    """Who is spoken to at the end of these sentences: the recipient last called by name.

    The owner need only be mentioned, if the mail is to them.
    """
    owner = owner.as_reached_by(message)
    if _may_be_alias(message, owner):
        return None
    own = [person for person in message.to if owner.owns(person.address)]
    recipients = sorted((*message.to, *message.cc), key=lambda person: not owner.owns(person.address))
    for sentence in reversed(sentences):
        called = _CALLED_BY_NAME.match(sentence)
        if named := _named_in(sentence, own, owner) or (called and _named_in(called["names"], recipients, owner)):
            return owner.person if owner.owns(named.address) else named
    return None


def _named_in(text: str, people: Sequence[Person], owner: Owner) -> Person | None:
    words = set(_NAME.findall(text.lower()))
    return next((person for person in people if words & _names_of(person, owner)), None)


def _names_of(person: Person, owner: Owner) -> set[str]:
    known_as = identity.person.name if (identity := owner.identity_of(person.address)) else ""
    return set(_NAME.findall(f"{person.name} {known_as} {person.local_part}".lower())) - _NO_NAMES
