"""What headers and forms of address say, before the text is weighed."""

import re

from automation.domain.mail import Message, Owner, Person

GROUP = 3  # a time put to so many people is not the owner's to move

_BULK_HEADERS = ("list-unsubscribe", "list-id", "x-campaign-id", "x-mailchimp-id")
_REPLY_HEADERS = ("x-autoreply", "x-autorespond", "x-failed-recipients")
_ROBOT = re.compile(r"no[-_.]?reply|do[-_.]?not[-_.]?reply|^(?:mailer-daemon|postmaster|notifications?|newsletters?)@")
_AUTOMATIC_SUBJECT = re.compile(
    r"(?:automatic reply|auto(?:matic)?[- ]?(?:reply|response)|out of (?:the )?office(?: auto-?reply)?|undeliverable) ?:",
    re.I,
)
_CALENDAR_NOTICE = re.compile(r"(?:(?:tentatively )?accepted|declined|cancell?ed(?: event)?(?: with note)?):", re.I)
_INVITATION_SUBJECT = re.compile(r"(?:updated )?invitation(?: with note| from [^:]{1,40})?: .* @ ", re.I)
_INVITATION_TEXT = re.compile(r"\s*When: .{1,200}\n(?:.{0,200}\n)?Where: ")
_CALLED_BY_NAME = re.compile(
    r"(?:(?:hi|hey|hello|dear|and|also),? |@)?(\w+)(?: ?[,:–—]| -| (?:can|could|are|do) you)", re.I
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
    automatic = (
        not headers.get("auto-submitted", "no").lower().startswith("no")
        or any(name in headers for name in _REPLY_HEADERS)
        or _AUTOMATIC_SUBJECT.match(message.subject)
        or _ROBOT.search(message.sender.address)
    )
    return "automatic mail" if automatic else ""


def is_invitation(message: Message) -> bool:
    return message.has_invitation or bool(_INVITATION_SUBJECT.match(message.subject))


def quotes_invitation(message: Message) -> bool:
    """Outlook writes an invitation's time and place above its text."""
    return bool(_INVITATION_TEXT.match(message.text))


def goes_to_group(message: Message) -> bool:
    return len({person.address for person in (*message.to, *message.cc)} - {message.sender.address}) >= GROUP


def is_only_copied(message: Message, owner: Owner) -> bool:
    def reaches_owner(people: tuple[Person, ...]) -> bool:
        return any(owner.owns(person.address) for person in people)

    return bool(message.to) and reaches_owner(message.cc) and not reaches_owner(message.to)


def addressee(sentences: list[str], message: Message, owner: Owner) -> Person | None:
    """The recipient who was last called by name at the start of one of these sentences."""
    recipients = sorted((*message.to, *message.cc), key=lambda person: not owner.owns(person.address))
    for sentence in reversed(sentences):
        if called := _CALLED_BY_NAME.match(sentence + ","):
            if named := next((person for person in recipients if called[1].lower() in names_of(person, owner)), None):
                return named
    return None


def names_of(person: Person, owner: Owner) -> set[str]:
    known_as = identity.person.name if (identity := owner.identity_of(person.address)) else ""
    return set(re.findall(r"[^\W\d_]{2,}", f"{person.name} {known_as} {person.address.partition('@')[0]}".lower()))
