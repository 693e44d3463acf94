"""What headers and forms of address say, before the text is weighed."""

import re
from collections.abc import Sequence

from automation.domain.mail import Aside, Message, Owner, Person, Thread

GROUP = 3  # a time put to so many people is not the owner's to move

_BULK_HEADERS = ("list-unsubscribe", "list-id", "x-campaign-id", "x-mailchimp-id")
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
_CALENDAR_NOTICE = re.compile(r"(?:(?:tentatively )?accepted|declined|cancell?ed(?: event)?(?: with note)?):", re.I)
_INVITATION_SUBJECT = re.compile(r"(?:updated )?invitation(?: with note| from [^:]{1,40})?: .* @ ", re.I)
_NAME = re.compile(r"[^\W\d_]{2,}")
_NO_NAMES = frozenset({"all", "team", "everyone", "staff", "me", "hi", "hello"})  # "Hi all" to all@ includes the owner
_CALLED_BY_NAME = re.compile(
    r"""(?:(?:hi|hey|hello|dear|and|also),?\ |@)?
        (?P<names>\w+(?:(?:,|,?\ and|\ &|\ ?/)\ ?(?-i:[A-Z])\w+){0,5})
        (?:!?$ | \ ?[,:–—] | \ - | \ (?:can|could|would|are|do)\ you)""",
    re.I | re.X,
)


def machine_origin(message: Message) -> str:
    """Why no person is waiting for an answer, or nothing."""
    headers = message.headers
    if _CALENDAR_NOTICE.match(message.subject):
        return "a calendar notice"
    if is_invitation(message):
        return ""
    if any(name in headers for name in _BULK_HEADERS) or headers.get("precedence", "").lower() in (
        "bulk",
        "list",
        "junk",
    ):
        return "bulk mail"
    return "automatic mail" if _is_automatic(message) or _ROBOT.search(message.sender.address) else ""


def aside_at(thread: Thread, index: int) -> Aside | None:
    message = thread.messages[index]
    if message.is_reaction:
        return Aside.REACTION
    if _is_automatic(message) and not message.has_invitation:
        return Aside.RESPONDER
    if message.from_owner and _FORWARDED.match(message.subject):
        inbound = [one for one in thread.messages[:index] if not one.from_owner]
        before_it = [one for one in inbound if not _FORWARDED.match(one.subject)]
        waiting = {person.address for one in before_it or inbound[:1] for person in (one.sender, *one.reply_to)}
        if waiting and waiting.isdisjoint(person.address for person in message.people):
            return Aside.FORWARD
    return None


def _is_automatic(message: Message) -> bool:
    headers = message.headers
    return (
        not headers.get("auto-submitted", "no").lower().startswith("no")
        or headers.get("precedence", "").lower() == "auto_reply"
        or any(name in headers for name in _REPLY_HEADERS)
        or bool(_AUTOMATIC_SUBJECT.match(message.subject))
    )


def has_list_footer(text: str) -> bool:
    return bool(_LIST_FOOTER.search(text))


def is_from_desk(message: Message) -> bool:
    """An address such as events@ mostly sends to many, although a person may write from it."""
    return message.sender.address.partition("@")[0] in _DESKS


def is_invitation(message: Message) -> bool:
    return message.has_invitation or bool(_INVITATION_SUBJECT.match(message.subject))


def goes_to_group(message: Message) -> bool:
    return len({person.address for person in (*message.to, *message.cc)} - {message.sender.address}) >= GROUP


def is_only_copied(message: Message, owner: Owner) -> bool:
    def reaches_owner(people: tuple[Person, ...]) -> bool:
        return any(owner.owns(person.address) for person in people)

    return bool(message.to) and reaches_owner(message.cc) and not reaches_owner(message.to)


def addressee(sentences: Sequence[str], message: Message, owner: Owner) -> Person | None:
    """Who is spoken to at the end of these sentences: the recipient last called by name.

    The owner need only be mentioned, if the mail is to them.
    """
    own = [person for person in message.to if owner.owns(person.address)]
    recipients = sorted((*message.to, *message.cc), key=lambda person: not owner.owns(person.address))
    for sentence in reversed(sentences):
        called = _CALLED_BY_NAME.match(sentence)
        if named := _named_in(sentence, own, owner) or (called and _named_in(called["names"], recipients, owner)):
            return named
    return None


def _named_in(text: str, people: Sequence[Person], owner: Owner) -> Person | None:
    words = set(_NAME.findall(text.lower()))
    return next((person for person in people if words & _names_of(person, owner)), None)


def _names_of(person: Person, owner: Owner) -> set[str]:
    known_as = identity.person.name if (identity := owner.identity_of(person.address)) else ""
    return set(_NAME.findall(f"{person.name} {known_as} {person.address.partition('@')[0]}".lower())) - _NO_NAMES
