"""Days on which the owner is away, by all-day events that the calendar shows as free."""

import re
from collections.abc import Iterable

from automation.domain.calendar import Busy, BusyTime, DayNote
from automation.domain.policy import Policy

_LEAVE = r"ooo|oof|pto|ooto|a/l|out[ -]of[ -](?:the )?office|leave|sabbatical|sick|away|off(?![ -]?site)|out$"
_HOLIDAY = r"vacation|vacay|holidays?|hols|honeymoon|urlaub|congés?|vacances|vacaciones|vakantie"
_TRIP = r"trip|travel(?:l?ing)?|off[ -]?site|retreat|out of town|flight|fly(?:ing)? to"
_AWAY = re.compile(rf"\b(?:(?P<leave>{_LEAVE})|(?P<trip>{_TRIP})|{_HOLIDAY})\b", re.IGNORECASE)
_ONLY_ABOUT_IT = re.compile(
    r"""^(?:book|plan|request|submit|approve|cancel|pay|buy|pack|renew|confirm|remind\w*)\b
      | \b(?:birthday|party|deadline|due|planning|expenses?|insurance|policy|request|cards?|gifts?|school|kids?)\b
      | \b(?:kick|sign|drop|cut|hand|pay|one|send|write|play)[ -]?off\b | \bleave\ (?:a|the|keys?|feedback)\b""",
    re.IGNORECASE | re.VERBOSE,
)
_NAME = r"([A-ZÀ-Þ][\w.]+)(?: [A-ZÀ-Þ]\w+)??"
# Where a title says whose absence it is. Beside "vacation" or "trip" a bare name may as well be a place.
_WHOSE = re.compile(rf"^\W*{_NAME}(?:['’]s |\s*[:\]–—|]| - | (?i:is|on|in|to|at|{_LEAVE})\b)")
_WHOSE_LEAVE = re.compile(rf"(?i:{_LEAVE})\W+{_NAME}\W*$")
_NOBODY = frozenset(
    """all am annual back bank business christmas company day days easter everyone fall family federal full going half
    maternity me medical my national new office on our out paid parental paternity personal pm president public spring
    st st. staff study summer team tentative thanksgiving time unpaid veteran week winter work monday tuesday wednesday
    thursday friday""".split()
)


def days_away(busy: BusyTime, own_names: Iterable[str], policy: Policy) -> list[Busy]:
    """`own_names` are the owner's names and addresses."""
    own = {word for name in own_names for word in re.findall(r"[^\W\d_]+", name.partition("@")[0].lower())}
    known = {one.label.partition("@")[0].split()[0].lower() for entry in busy.entries for one in entry.attendees}
    notes = (note for note in busy.day_notes if note.out_of_office or _says_away(note, own, known - own, policy))
    return [Busy(note.span, note.source, title=note.title, all_day=True, away=True) for note in notes]


def _says_away(note: DayNote, own: set[str], others: set[str], policy: Policy) -> bool:
    title = note.title[:200].strip()
    found, words = _AWAY.search(title), set(re.findall(r"\w+", title.lower()))
    if not found or (_ONLY_ABOUT_IT.search(title) and not re.search(r"\bwith\b", title)):
        return False
    if found["trip"] and any(trip.first <= policy.local(note.span.start).date() <= trip.last for trip in policy.trips):
        return False  # the settings say how the owner works on that trip
    if words & (own | {"team", "company", "family", "bank", "public"}):
        return True
    if note.organizer and not note.organizer.uses_public_mail and not found["trip"]:
        return False  # a colleague tells the team of their own leave
    whose = _WHOSE.search(title) or _WHOSE_LEAVE.search(title)
    name = whose[1].lower() if whose else ""
    if name and name not in _NOBODY and not _AWAY.search(name):
        return any(len(name) > 2 and word.startswith(name) for word in own)
    return "with" in words or not words & others
