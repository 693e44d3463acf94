"""An owner's correction of one item, such as "6 pm today", "its on zoom now" or "Ann can't make it"."""

import re
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from automation.domain.errors import UsageError
from automation.domain.review import Item, Status
from automation.domain.spans import Span
from automation.reading.grammar import DayForm
from automation.reading.notes import cues
from automation.reading.notes.clauses import CORRECTION
from automation.reading.notes.details import REMINDER, details_in, lead_in, names_in, with_people
from automation.reading.notes.placing import DAY, OpenTimeError, in_series, span_of, whole_days
from automation.reading.notes.repeats import rule_in, without_repeats
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import said_in, times_in, without_times
from automation.reading.notes.titles import BLANK

EXAMPLES = '"6 pm today", "location is Zoom", "add Alex", "title is Budget review" or "remind me an hour before"'
LONGEST_STRETCH = timedelta(hours=8)  # beyond it, "until 1" for a 2 pm event is a slip

_IS = r"(?: is| should be| to|:| =)"
_THE = r"(?:(?:change|set|update|make) )?(?:the )?"
_IT_IS = r"(?:(?:it'?s|it is|we're(?: meeting| doing it)?|make it|(?:it'?s? )?(?:mov|swit|chang)\w+(?: it)? to) )?"
_JOINT = re.compile(r"(; |, (?:and |but )?|\. | and | but | so | (?=at |in |on |with ))", re.I)
_ASIDES = re.compile(
    r"^(?:(?:oh|ok(?:ay)?|actually|sorry|oops|wait|no wait|no(?:pe)?(?=,)|wrong (?:day|time)|also|and|please|pls|just|can you|let's)\b[,:]? )+"
    r"|(?:,? (?:now|instead|please|pls|thanks|too|as well|after all|any ?more|actually|same (?:room|place)))*[.!]*$",
    re.I,
)
_TEXTS = {  # a field, and the words that give it as it stands
    "notes": rf"(?:add (?:a )?)?notes?(?: to self)?{_IS}? (.+)|((?:bring|don't forget|remember to|need to|agenda|wear|prepare)\b.+)",
    "title": rf"(?:{_THE}(?:title|name){_IS}|rename(?: it)?(?: to| as)?|(?:call|name) it(?! off$)|it'?s called) "
    r"['\"“]?(.+?)['\"”]?",
    "location": rf"{_THE}(?:location|place|venue|where|room(?={_IS} ))(?:{_IS})? (?:now )?(?:at |in |on )?(.+)",
}
_WITHOUT = r"(?:no|without|(?:remove|drop|delete|cancel|clear|skip|turn off|(?:don't|no) need(?: for)?)(?: the| an?)?)"
_CLEARED: dict[str, dict[str, object]] = {
    rf"{_WITHOUT} (?:reminder|alarm|alert|notification)s?(?: needed)?|(?:don't|no need to) remind me|reminders? off": {
        "lead_minutes": None
    },
    rf"{_WITHOUT} (?:location|place|room)": {"location": ""},
    rf"{_WITHOUT} repeats?|(?:just |only )?(?:this )?once|(?:not|doesn't|don't|stop) (?:repeat|recur)\w*": {
        "recurrence": ""
    },
}
_LEAD = re.compile(rf"^{_THE}(?:reminder|lead)(?: time)?{_IS}?", re.I)
_SOMEWHERE = re.compile(rf"{_IT_IS}(?:now )?(?P<at>(?:at|in|on|via|over) )?(?:the )?(?P<place>.+?)(?:,? not .+)?", re.I)
_BY_WIRE = re.compile(r"(?:an? )?(?:phone|video)(?: call)?|virtual|remote", re.I)
_ADD = re.compile(
    r"(?:add|invite|with|include|plus|loop in|\+) ?(?:attendees? )?(.+?)(?: to it| as an attendee)?"
    r"|(.+?)(?:(?:'s| is| are| will| will be)? (?:also )?(?:coming|joining|joins?)(?: us)?| is(?: in)?)",
    re.I,
)
_REMOVE = re.compile(
    r"(?:remove|without|drop|uninvite|minus|no|not) (.+)|take (.+) o(?:ff|ut)(?: it)?"
    r"|(.+?)(?:'s| is| are)? (?:can'?t|cannot|won'?t|isn'?t|aren'?t|not|no longer|dropped|declined|cancell?ed|out)"
    r"(?: (?:be|able|to|make|making|it|come|coming|join|joining|attend|attending|there|out))*",
    re.I,
)
_SWAP = re.compile(
    r"(?:replace|swap) (?P<old>.+) (?:with|for) (?P<new>.+)"
    r"|(?:it'?s )?(?:with |add |invite )?(?P<other>.+?)(?: is coming)?,? (?:instead of|not) (?P<out>.+)",
    re.I,
)
_NAMES = re.compile(
    r"(?:(?!(?:an?|to|for|it|its|in|at|on|as|is|i|but|reminder|link|agenda|slides)\b)[^\s\d]\S*(?: |$)){1,9}", re.I
)
_BARE_HOUR = re.compile(rf"^{_IT_IS}(?=\d{{1,4}}(?:,? not .*)?$)|(?<=not )(?=\d\d?$)", re.I)
_MOVES, _STRETCHES = cues.any_of("by, late, later, earlier"), cues.any_of("longer, extend(?: it)? by")
_UNSURE = cues.any_of("or, maybe, perhaps, sometime, might, if")
_SAID_OF_TIMES = frozenset(
    """move moved change changed reschedule rescheduled push pushed bump shift delay delayed postpone postponed bring
    pull earlier later extend longer shorten running runs goes long lasts last takes only length duration end ends finish finishes date repeat repeats
    meant""".split()
)


class _UnclearError(Exception):
    """The question to put to the owner."""


def edited(item: Item, words: str, now: datetime, usual_length: timedelta) -> Item:
    """Raises UsageError, with the question to answer, unless every word of the edit is understood."""
    try:
        return _Editor(now.astimezone(item.zone), usual_length).apply(item, " ".join(words.replace("’", "'").split()))
    except _UnclearError as error:
        raise UsageError(f"Nothing changed: {error}", f"You can say {EXAMPLES}.") from error
    except OpenTimeError as error:
        question = 'Which time do you mean? Give it in full, such as "March 4 at 7 pm".'
        raise UsageError(f"Nothing changed: {error}.", question) from error


@dataclass(frozen=True)
class _Editor:
    now: datetime
    usual_length: timedelta

    def apply(self, item: Item, words: str) -> Item:
        """The words are cut at the first joint that has a whole edit on each side."""
        for joint in () if self._is_only_a_time(words) else list(_JOINT.finditer(words))[:8]:
            if joint[0] == " " and re.match("|".join(_TEXTS.values()), words, re.I):
                continue
            try:
                first, rest = words[: joint.start()], words[joint.end() :]
                if not (self._is_only_a_time(first) and self._is_only_a_time(_JOINT.split(rest)[0])):
                    return self.apply(self._apply_one(item, first), rest)
            except _UnclearError:
                if joint[0] == "; ":
                    raise
        return self._apply_one(item, words)

    def _apply_one(self, item: Item, words: str) -> Item:
        edit = _ASIDES.sub("", words)
        for name, pattern in _TEXTS.items():
            if said := re.fullmatch(pattern, edit, re.I):
                text = f"{item.notes * (name == 'notes')} {said[said.lastindex or 0]}".strip()
                if said.lastindex == 1 or not times_in(edit, self.now):  # "bring it forward an hour"
                    return replace(item, **{name: text})  # type: ignore[arg-type]
        for cleared in (fields for pattern, fields in _CLEARED.items() if re.fullmatch(pattern, edit, re.I)):
            return replace(item, **cleared)  # type: ignore[arg-type]
        if REMINDER.fullmatch(reminder := _LEAD.sub("reminder", edit)) and (lead := lead_in(reminder, self.now)):
            return replace(item, lead_minutes=lead)
        if _UNSURE.search(edit) or edit.endswith("?"):
            raise _UnclearError(f'"{edit}" settles nothing. What should it be?')
        if self._is_only_a_time(edit):
            return self._retimed(item, _BARE_HOUR.sub("at ", edit))
        rest = set(cues.content_words(cues.CANCELLED.sub(" ", edit))) - {"meeting", "event", "whole"}
        if (
            cues.change_in(edit) is cues.CANCELLED
            and rest <= set(cues.content_words(item.title)) - {name.lower() for name in item.attendees}
            and not edit.lower().startswith("no ")
        ):
            return replace(item, status=Status.DISCARDED)
        if BLANK not in without_times(edit, self.now) and (changed := _with_place_or_people(item, edit)):
            return changed
        raise _UnclearError(f'"{edit}" was not understood. What should change?')

    def _is_only_a_time(self, words: str) -> bool:
        rest = without_repeats(without_times(_BARE_HOUR.sub("at ", _ASIDES.sub("", words)), self.now), BLANK)
        return (
            BLANK in rest
            and not set(cues.content_words(rest)) - _SAID_OF_TIMES
            and not re.match(r"(?i)no\b[^,]*$|can'?t", rest)
        )

    def _retimed(self, item: Item, edit: str) -> Item:
        said, old = SaidTime(self.now), SaidTime.of(item, self.now)
        for words in CORRECTION.split(re.sub(r"(?i)\b(?:mov|chang|push)\w+ (?:it )?from (.+) to ", r"\1, no, ", edit)):
            newer, *more = said_in(_BARE_HOUR.sub("at ", words), self.now)
            said = replace(said.updated(newer), doubt="it names several times") if more else said.updated(newer)
        if re.fullmatch(rf"(?i)(?:it'?s )?not[ a-z]{{0,4}} {BLANK}+", without_times(edit, self.now)):
            raise _UnclearError(f'"{edit}" settles nothing. What should it be?')
        is_moved = said.shift or (not said.form and (cues.MOVED.search(edit) or _MOVES.search(edit)))
        step = said.step_by(edit) if is_moved else None
        if said.length and old.length and _STRETCHES.search(edit):
            step, said = None, replace(said, length=old.length + said.length, shift="")
        said = replace(said, length=None) if step else said
        is_vague = (said.part_of_day and not said.hour and not (said.form and old.agrees_with(said))) or (
            step and step.either_way
        )
        if is_vague or (said == SaidTime(self.now) and not (step or rule_in(edit, ()))):
            raise OpenTimeError(f'"{edit}" names no single time')
        when, rule = old.updated(said), rule_in(edit, said.weekly_on)
        if said.form is DayForm.WEEKDAY and not said.period and when.days != said.days:
            raise OpenTimeError("that weekday may be the next one, or the one in the event's own week")
        when = in_series(when, rule, self.now.date()) if rule else when
        if not said.hour and when.form and (item.all_day or cues.SAYS_ALL_DAY.search(edit)):
            span = whole_days(
                when if said.period or said.last_day or not item.span else replace(when, length=item.span.length)
            )
        else:  # the title says "dinner" and may settle a bare hour; that a review is by day is too little
            span = span_of(when, cues.DAYTIME.sub("", f"{item.title} {edit}"), self.now, self.usual_length)
        if said.end and not said.hour and span.length > LONGEST_STRETCH:
            raise OpenTimeError("that end lies before the start")
        if not (item.all_day or rule) and (said.last_day or (said.length and said.length > span.length + DAY)):
            raise OpenTimeError("an event with an hour lasts a day at most")
        all_day = not said.hour and (item.all_day or bool(cues.SAYS_ALL_DAY.search(edit)))
        span = Span(*(edge.astimezone(item.zone) + step.by for edge in (span.start, span.end))) if step else span
        item = replace(
            item,
            span=span,
            all_day=all_day,
            recurrence=rule or item.recurrence,
            takes_time=item.takes_time or not all_day,
        )
        if not item.occurrences(span):
            raise _UnclearError('it repeats on other days. Do you mean "every Friday" or the like?')
        if (span.end if all_day else span.start) < self.now and not item.recurrence:
            raise OpenTimeError("that time has passed")
        return replace(item, known_day=None, reason="", clash="")


def _with_place_or_people(item: Item, edit: str) -> Item | None:
    where = _SOMEWHERE.fullmatch(edit)
    if where and (
        where["at"]
        or _BY_WIRE.fullmatch(where["place"])
        or details_in(f", {where['place']}", None).location == where["place"]
    ):  # "Zoom", "room 5"
        return replace(item, location=where["place"])
    gone = come = ""
    if said := _SWAP.fullmatch(edit):
        gone, come = said["old"] or said["out"], said["new"] or said["other"]
    if (said := _REMOVE.fullmatch(edit)) and not (
        gone and cues.content_words(gone) and gone not in ("coming", "joining")
    ):
        gone, come = said[said.lastindex or 0], ""
    elif not gone and (said := _ADD.fullmatch(edit)):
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


def _attendee(item: Item, name: str) -> str:
    meant = [each for each in item.attendees if name.lower() in (each.lower(), *each.lower().split())]
    if len(meant) != 1:
        raise _UnclearError(f"who is {name}? The attendees are: {', '.join(item.attendees) or 'none'}.")
    return meant[0]
