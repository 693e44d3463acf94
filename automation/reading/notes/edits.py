"""An owner's correction of one item, such as "6 pm today", "its on zoom now" or "Ann can't make it"."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from automation.domain.errors import UsageError
from automation.domain.review import ReviewItem, ReviewStatus
from automation.reading import cues
from automation.reading.notes.details import REMINDER, details_in, lead_in, names_in, with_people
from automation.reading.notes.marking import times_in
from automation.reading.notes.placing import OpenTimeError
from automation.reading.notes.retiming import IT_IS, is_only_a_time, retimed
from automation.reading.notes.vocabulary import content_words
from automation.reading.patterns import any_of

EXAMPLES = '"6 pm today", "location is Zoom", "add Alex", "title is Budget review" or "remind me an hour before"'
MOST_JOINTS = 10

_IS = r"(?: is| should be|(?: has)? changed to| to|:| =)"
_THE = r"(?:(?:change|set|update|make) )?(?:the )?"
_JOINT = re.compile(r"(; |, (?:and |but )?|\. | and | but | so | (?=at |in |on |with ))", re.I)
_ASIDES = re.compile(
    r"^(?:(?:oh|ok(?:ay)?|actually|sorry|oops|wait|no wait|no(?:pe)?(?=,)|wrong (?:day|time)"
    r"|also|and|please|pls|just|can you|let's|i(?= don'?t)|\w+ (?:asked|wants) to)\b[,:]? )+"
    r"|(?:,? (?:now|instead|please|pls|thanks|too|as well|after all|any ?more|actually|same (?:room|place)))*[.!]*$",
    re.I,
)
_NO = r"(?:no|without|(?:remove|drop|delete|cancel|clear|skip|turn off|(?:don't|no) need(?: for)?)(?: the| an?)?)"
_TEXT = re.compile(  # each group is the field that takes its words as they stand
    rf"(?:add (?:a )?)?notes?(?: to self)?{_IS}? (?P<notes>.+)"
    rf"|{_THE}(?:location|place|venue|where|room(?={_IS} )){_IS}? (?:now )?(?:at |in |on )?(?P<location>.+)"
    rf"|(?:{_THE}(?:title|name){_IS}|rename(?: it)?(?: to| as)?|(?:call|name) it(?! off$)|it'?s called)"
    r" ['\"“]?(?P<title>.+?)['\"”]?",
    re.I,
)
_REMARK = any_of("bring, don't forget, remember to, need to, agenda, wear, prepare")
_CLEARED: dict[str, dict[str, Any]] = {
    rf"{_NO} (?:reminder|alarm|alert|notification)s?(?: needed)?|(?:don't|no need to) remind me": {
        "lead_minutes": None
    },
    rf"{_NO} (?:location|place|room)": {"location": ""},
    rf"{_NO} repeats?|(?:only )?(?:this )?once|(?:not|doesn't|don't|stop) (?:repeat|recur)\w*": {"recurrence": ""},
}
_LEAD = re.compile(rf"^{_THE}(?:reminder|lead)(?: time)?{_IS}?", re.I)
_SOMEWHERE = re.compile(
    rf"{IT_IS}(?:now )?(?P<at>(?:at|in|on|via|over|use) )?(?:the )?(?P<place>.+?)(?:,? not .+)?", re.I
)
_BY_WIRE = re.compile(r"(?:an? )?(?:phone|video)(?: call)?|virtual|remote", re.I)
_ADD = re.compile(
    r"(?:add|invite|with|include|plus|cc|loop in|\+) ?(?:attendees? )?(.+?)(?: to it| as an attendee)?"
    r"|(.+?)(?:(?:'s| is| are| will| will be)? (?:also )?(?:coming|join(?:s|ing)?|there)(?: us)?| is(?: in)?)",
    re.I,
)
_REMOVE = re.compile(
    r"(?:remove|without|drop|uninvite|minus|no|not) (.+)|take (.+) o(?:ff|ut)(?: it)?"
    r"|(.+?)(?:'s| is| are)? (?:(?:ca|wo|is|are)n'?t|cannot|not|no longer|dropped|declined|cancell?ed|bailed|out|sick)"
    r"(?: (?:be|able|to|make|making|it|come|coming|join|joining|attend|attending|there|out))*",
    re.I,
)
_SWAP = re.compile(
    r"(?:replace|swap) (?P<old>.+) (?:with|for) (?P<new>.+)"
    r"|(?:it'?s )?(?:with |add |invite )?(?P<other>.+?)(?: is(?: coming)?)?,? "
    r"(?:instead of|not|replac(?:es|ing)) (?!\w+ing$)(?P<out>.+)",
    re.I,
)
_ONLY = re.compile(r"(?:it'?s )?(?:(?:just|only|me and) )+(.+)", re.I)
_NAMES = re.compile(
    r"(?:(?!(?:an?|to|for|it|its|in|at|on|as|is|i|but|reminder|link|agenda|slides)\b)[^\s\d]\S*(?: |$)){1,9}", re.I
)
_UNSURE = any_of("or, maybe, perhaps, sometime, might, if")


class _UnclearError(Exception):
    """The question to put to the owner."""


def edited(item: ReviewItem, words: str, now: datetime, usual_length: timedelta) -> ReviewItem:
    """Raises UsageError, with the question to answer, unless every word of the edit is understood."""
    try:
        return _with_all(item, " ".join(words.replace("’", "'").split()), now.astimezone(item.zone), usual_length)
    except _UnclearError as error:
        raise UsageError(f"Nothing changed: {error}", f"You can say {EXAMPLES}.") from error
    except OpenTimeError as error:
        question = 'Which time do you mean? Give it in full, such as "March 4 at 7 pm".'
        raise UsageError(f"Nothing changed: {error}.", question) from error


def _with_all(item: ReviewItem, words: str, now: datetime, usual_length: timedelta) -> ReviewItem:
    """The words are cut at the first joint that has a whole edit on each side, but never inside a time."""
    joints = list(_JOINT.finditer(words))
    for joint in joints if len(joints) <= MOST_JOINTS and not is_only_a_time(_ASIDES.sub("", words), now) else ():
        first, rest = words[: joint.start()], words[joint.end() :]
        is_inside_a_time = is_only_a_time(first, now) and is_only_a_time(_JOINT.split(rest)[0], now)
        try:
            if not (is_inside_a_time or (joint[0] == " " and (_TEXT.match(words) or _REMARK.match(words)))):
                return _with_all(_with_one(item, first, now, usual_length), rest, now, usual_length)
        except _UnclearError:
            if joint[0] == "; ":
                raise
    return _with_one(item, words, now, usual_length)


def _with_one(item: ReviewItem, words: str, now: datetime, usual_length: timedelta) -> ReviewItem:
    edit = _ASIDES.sub("", words)
    if (said := _TEXT.fullmatch(edit)) and not said["notes"]:
        return replace(item, title=said["title"] or item.title, location=said["location"] or item.location)
    if said or (_REMARK.match(edit) and not times_in(edit, now)):
        return replace(item, notes=f"{item.notes} {said['notes'] if said else edit}".strip())
    for cleared in (fields for pattern, fields in _CLEARED.items() if re.fullmatch(pattern, edit, re.I)):
        return replace(item, **cleared)
    if REMINDER.fullmatch(reminder := _LEAD.sub("reminder", edit)) and (lead := lead_in(reminder, now)):
        return replace(item, lead_minutes=lead)
    if _UNSURE.search(edit) or edit.endswith("?"):
        raise _UnclearError(f'"{edit}" settles nothing. What should it be?')
    if is_only_a_time(edit, now):
        return retimed(item, edit, now, usual_length)
    itself = {"meeting", "event", "whole", *content_words(item.title.partition(" with ")[0])}
    cue = cues.change_in(edit) if edit[:3].lower() != "no " else None
    if cue and cue.change is cues.Change.CANCELLED and set(content_words(edit.replace(cue.words, " "))) <= itself:
        return replace(item, status=ReviewStatus.DISCARDED)
    if not times_in(edit, now) and (changed := _with_place(item, edit) or _with_people(item, edit)):
        return changed
    raise _UnclearError(f'"{edit}" was not understood. What should change?')


def _with_place(item: ReviewItem, edit: str) -> ReviewItem | None:
    """Without "at" or the like, only what is plainly a place: "Zoom", "room 5"."""
    if not (said := _SOMEWHERE.fullmatch(edit)):
        return None
    is_plain = _BY_WIRE.fullmatch(said["place"]) or details_in(f", {said['place']}", None).location == said["place"]
    return replace(item, location=said["place"]) if said["at"] or is_plain else None


def _with_people(item: ReviewItem, edit: str) -> ReviewItem | None:
    gone = come = ""
    if said := _SWAP.fullmatch(edit):
        gone, come = said["old"] or said["out"], said["new"] or said["other"]
    elif said := _ONLY.fullmatch(edit):
        gone = ", ".join(set(item.attendees) - {_attendee(item, name) for name in names_in(said[1])})
    elif said := _REMOVE.fullmatch(edit):
        gone = said[said.lastindex or 0]
    elif said := _ADD.fullmatch(edit):
        come = said[said.lastindex or 0]
    if not (gone or come) or not all(_NAMES.fullmatch(names) for names in (gone, come) if names):
        return None
    left = {_attendee(item, name) for name in names_in(gone)}
    added = [name for name in names_in(come) if name.lower() not in map(str.lower, item.attendees)]
    people = (*(name for name in item.attendees if name not in left), *added)
    # A title that names the people would go on naming one who is not coming.
    base, _, named = item.title.rpartition(" with ")
    is_outdated = left and set(names_in(named)) <= set(item.attendees)
    return replace(item, attendees=people, title=with_people(base, people) if base and is_outdated else item.title)


def _attendee(item: ReviewItem, name: str) -> str:
    meant = [each for each in item.attendees if name.lower() in (each.lower(), *each.lower().split())]
    if len(meant) != 1:
        raise _UnclearError(f"who is {name}? The attendees are: {', '.join(item.attendees) or 'none'}.")
    return meant[0]
