"""What to call someone. No name is better than a wrong one."""

import re

from automation.domain.first_names import FIRST_NAMES
from automation.domain.mail import Person
from automation.domain.voice import Manner

_TITLES = {"dr": "Dr.", "prof": "Professor", "professor": "Professor", "mr": "Mr.", "mrs": "Mrs.", "ms": "Ms."}
_SUFFIXES = frozenset("jr sr ii iii phd md mba esq cpa pmp rn dds".split())
_NOT_A_PERSON = frozenset(
    """account accounts admin admissions agency appointments assistant associates bank billing board booking bookings
    careers center centre clinic club co college committee company consulting contact corp council customer dental
    department dept desk events finance foundation front gmbh group health hello help hiring hr inc info institute it
    lab labs legal llc llp ltd mail marketing media news noreply no-reply notifications of office operations ops
    partners practice reception recruiting recruitment sales scheduler scheduling school secretary service services
    solutions studio success support systems talent team the university conference congress editorial forum global
    international journal society summit""".split()
)
_AFTERTHOUGHT = re.compile(r"[(\[|<@].*| (?:-|–|via|from|at|on behalf of) .*")
_NAME_WORD = re.compile(r"[^\W\d_]+(?:['’-][^\W\d_]+)*\.?")
_LONGEST_NAME = 80


def name_to_greet(person: Person) -> str:
    """The first name, or a title with the last name; empty unless it is surely a person's."""
    words = _name_words(person.name[:_LONGEST_NAME])
    title = _TITLES.get(words[0].lower().rstrip(".")) if words else None
    if not 1 <= len(words) <= 5 or not all(map(_NAME_WORD.fullmatch, words)) or _is_an_office(words, person):
        return ""
    if title:
        return f"{title} {_cased(words[-1])}" if len(words) > 1 else ""
    if len(words) > 1 and words[0].isupper() and words[1].istitle() and len(words[0]) > 2:
        words = words[1:]  # DUPONT Marie
    first = words[0]
    is_initials = len(first) < 2 or first.endswith(".") or (first.isupper() and len(first) == 2)
    is_login = len(words) == 1 and not first.istitle()
    return "" if is_initials or is_login or first.lower() == first.upper() else _cased(first)


def name_that_signs(person: Person, manner: Manner, own_name: str) -> str:
    """The name below the mail where it surely is one, else the one in its header. "Thanks, Alex" signs nothing."""
    is_office = person.local_part in _NOT_A_PERSON
    name = name_to_greet(Person(f"@{person.domain}" if is_office else person.address, manner.signed or ""))
    word = name.lower().rpartition(" ")[2]
    is_a_name = manner.sign_off or word in FIRST_NAMES or word[:3] in f"{person.name.lower()} {person.local_part}"
    is_owners = word in own_name.lower().split() and word not in person.name.lower().split()
    if name and person.local_part == "".join(signed := (manner.signed or "").lower().split()) and len(signed) == 2:
        given = person.name.rpartition(" ")[0]  # Mei Lin, of Mei Lin Koh
        name = given if given == manner.signed else name
    return name if name and is_a_name and not is_owners else name_to_greet(person)


def name_in_text(address: str, text: str) -> str:
    """The name that a mail opens with, where the address starts with it too."""
    greeted = re.match(r"\s*(?:(?:Hi|Hello|Hey|Dear) )?([A-Z][a-z]{2,20})\b", text)
    known = greeted and address.startswith(greeted[1].lower()) and greeted[1].lower() not in _NOT_A_PERSON
    return greeted[1] if greeted and known else ""


def _name_words(name: str) -> list[str]:
    parts = [part.split() for part in _AFTERTHOUGHT.sub("", name).strip("'\" ").split(",")]
    parts = [words for words in parts if words and words[0].lower().replace(".", "") not in _SUFFIXES]
    if len(parts) == 2 and len(parts[0]) == 1:
        return [*parts[1], *parts[0]]  # Okafor, Sam
    # "Garcia Lopez, Ana" and "Ana Garcia, Acme" cannot be told apart.
    return parts[0] if len(parts) == 1 else []


def _is_an_office(words: list[str], person: Person) -> bool:
    mailbox = person.address.partition("@")[0]
    lowered = [word.lower().rstrip(".") for word in words]
    named_after_domain = len(lowered[0]) > 2 and person.domain.startswith(lowered[0]) and lowered[0] not in mailbox
    return mailbox in _NOT_A_PERSON or named_after_domain or any(word in _NOT_A_PERSON for word in lowered)


def _cased(word: str) -> str:
    return word.title() if word.isupper() or word.islower() else word
