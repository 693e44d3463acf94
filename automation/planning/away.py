"""Days on which the owner is away, by all-day events that the calendar shows as free. In doubt, they are."""

import re
from collections.abc import Iterable

from automation.domain.calendar import Busy, BusyTime, DayNote
from automation.domain.first_names import FIRST_NAMES
from automation.domain.policy import Policy

_LEAVE = r"ooo|oof|pto|ooto|a/l|out[ -]of[ -](?:the )?office|leave|sabbatical|sick|away|off(?![ -]?site)|out$"
_CLOSED = r"office (?:is )?closed|not working|unavailable"
_HOLIDAY = r"vacation|vacay|holidays?|hols|honeymoon|urlaub|congés?|vacances|vacaciones|vakantie"
_TRIP = r"trip|travel(?:l?ing)?|off[ -]?site|retreat|out of town|flight|fly(?:ing)? to"
_AWAY = re.compile(rf"\b(?:{_LEAVE}|{_HOLIDAY}|{_CLOSED}|(?P<trip>{_TRIP}))\b")
_ONLY_ABOUT_IT = re.compile(
    r"""^(?:book|plan|request|submit|approve|cancel|pay|buy|pack|renew|confirm|remind\w*)\b
      | \b(?:party|deadline|due|planning|expenses?|insurance|policy|request|cards?|gifts?|school|kids|game)\b
      | \b(?:kick|sign|drop|cut|hand|pay|one|send|write|play)[ -]?off\b | \bleave\ (?:a|the|keys?|feedback)\b""",
    re.VERBOSE,
)
# "Zofia OOO" and "Zofia is on vacation" are about a person, where "Sofia vacation" may be about a place.
_SUBJECT = re.compile(rf"\W*(\w+)(?: \w+)??(?:['’]s | (?:is|on) | (?!leave)(?:{_LEAVE})\b)")
_OCCASION_OF = re.compile(rf"\w+['’]s\b(?![\w ]*\b(?:{_LEAVE}|{_HOLIDAY}|{_TRIP}))")  # "PTO - Anna's wedding"
_COMPANY = re.compile(r"(?<=.)\b(?:with |w/|visiting |to see |to visit |for |\w+ (?:is )?cover).*")  # not who is away
_NOBODY = frozenset(
    """all am annual back business christmas conference day days easter everyone father friday full going half i
    long maternity me medical monday mother my new office on our out paid parental paternity personal pm president
    st staff study summer taking tentative thanksgiving thursday time tuesday unpaid veteran wedding wednesday week
    work""".split()
)
_EVERYONE = frozenset("team company family bank public".split())


def days_away(busy: BusyTime, own_names: Iterable[str], policy: Policy) -> list[Busy]:
    """`own_names` are the owner's names and addresses."""
    own = {word for name in own_names for word in _words(name.partition("@")[0])}
    guests = {one.label for entry in busy.entries for one in entry.attendees} if busy.day_notes else ()
    others = FIRST_NAMES.union(*(_words(guest.partition("@")[0])[:1] for guest in guests)) - _NOBODY
    notes = (note for note in busy.day_notes if note.out_of_office or _says_away(note, own, others, policy))
    return [Busy(note.span, note.source, title=note.title, all_day=True, away=True) for note in notes]


def _says_away(note: DayNote, own: set[str], others: frozenset[str], policy: Policy) -> bool:
    title = _OCCASION_OF.sub("", _COMPANY.sub("", note.title[:200].lower())).strip()
    found, words = _AWAY.search(title), set(_words(title))
    if not found or _ONLY_ABOUT_IT.search(title):
        return False
    if found["trip"] and any(trip.first <= policy.local(note.span.start).date() <= trip.last for trip in policy.trips):
        return False  # the settings say how the owner works on that trip
    if words & _EVERYONE or any(name.startswith(word) for name in own for word in words - _NOBODY if len(word) > 2):
        return True
    if note.organizer and not note.organizer.uses_public_mail and not found["trip"]:
        return False  # a colleague tells the team of their own leave
    subject = _SUBJECT.match(title)
    is_about_someone = subject and subject[1] not in _NOBODY and subject.end(1) < found.start()
    return not (is_about_someone or words & others)


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", text.lower())
