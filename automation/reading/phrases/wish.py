"""The owner's own words about a meeting to find."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import chain

from automation.domain.errors import UsageError
from automation.domain.mail import ADDRESS, Person
from automation.domain.marks import Marks, Phrase
from automation.domain.openings import Wish
from automation.domain.request import Doubt, DoubtKind, Intent, Kind, Occasion, Timing
from automation.reading.grammar.marked import meaning_of, values_in, zones_in
from automation.reading.grammar.parts import WrittenDays, Zone
from automation.reading.grammar.words import NUMBERS
from automation.reading.phrases.marker import CUT, LONGEST_TEXT, MarkedWords, mark_own_words, spelled_out
from automation.reading.phrases.subject import OCCASION, read_subject
from automation.reading.resolve import timing_at

LONGEST_MEETING = 8 * 60  # minutes

_ADDRESSED = re.compile(rf"(?:\b(?P<name>[A-Z]\w+(?: [A-Z]\w+)?) <)?(?P<address>{ADDRESS.pattern})>?")
_COUNT_WORDS = {word: int(form) for word, form in NUMBERS.items() if form.isdecimal()} | {"couple of": 2, "few": 3}
_COUNT = re.compile(rf"\b(\d+|{'|'.join(_COUNT_WORDS)}) (?:options?|slots?|times?|choices|suggestions)\b", re.I)
_CHECK = re.compile(
    r"\b(?:conflicts?|clash\w*|(?<!when )am i \w+|do i have|have i got|what'?s on|anything (?:on|at))"
    r"|\b(?:free|open|ok) ?\?|^(?:is|are|does|would|will) .*\b(?:free|open|clear|ok|okay|work|taken)\b"
    r"|^(?:check|can i do|free|is there anything)\b|\blook like\b",
    re.I,
)
_TOWN = re.compile(r"\b(?:in|from) (?:the )?(\w+(?: \w+)?)|\b(\w+) (?:team|office|folks)\b", re.I)
_WHERE_THEY_ARE = re.compile(r"\b(?:s?he|they|who)(?:['’]s|['’]re| is| are)? (?:based )?in ([^\0,;)]+)", re.I)
_THEIRS = re.compile(r"\b(?:their|his|her) (?=time|morning|afternoon|evening|end of)(?:time)?", re.I)
_URGENT = re.compile(
    r"\b(?:urgent(?:ly)?|(?:the )?(?:earliest|soonest)|(?:first|next) (?:available|free|open))\b", re.I
)
_IN_A_WISH = {  # what these words mean where a meeting is looked for
    r"(^(?!10)|quick |need )([1-9][05]|five|ten|fifteen|twenty)(?= (?:w|with|for|next|this|to[dm]\w*)\b|,|$)": (
        r"\1\2 min"
    ),
    r"\b([1-9][05])['’](?!\w)": r"\1 min",
    r"(min(?:ute)?s?|h(?:ou)?rs?) (late|early) ": r"\1, \2 ",
    r"\bafter (?:my|the|our) (?=\d)": "after ",
    r"\b(?:(?:have|need|got) to )?(?:leav(?:e|ing)|hard stop|done|finish(?:ed)?|wrap(?:ped)? up) (?:at|by) ": "before ",
    r"\b(?:when )?am i (?:busy|free|out|off|available)\b|\bany ?day\b(?! but)|\bwhenever$": "",
    r"\bany ?(?:day|time|thing) but\b|\bw/o\b": "except",
    r"\b(?:deadline:?(?: is)?|due(?: by)?) (?=the \d|to[dm]|mon|tue|wed|thu|fri)": "by ",
}


def read_wish(text: str, now: datetime) -> Wish:
    if len(text := spelled_out(text)) > LONGEST_TEXT:
        raise UsageError(f"A wish takes at most {LONGEST_TEXT} characters.", "Say only who, how long and when.")
    addressed = [Person(found["address"].lower(), found["name"] or "") for found in _ADDRESSED.finditer(text)]
    count, is_check = _COUNT.search(text), _CHECK.search(text) is not None
    text = _COUNT.sub(CUT, _ADDRESSED.sub(CUT, text))
    marked, on_their_clock = _with_town(_marked(text, now, is_check), now), _THEIRS.search(text)
    marks, subject = marked.marks, read_subject(marked.rest, now)
    occasions = (Occasion(word.lower()) for word in OCCASION.findall(marked.rest))
    occasion = next((one for one in occasions if one is not Occasion.MEETING), Occasion.MEETING)
    timing, unclear = _timing(marks, marks.place if on_their_clock else None, occasion, now)
    zones = values_in([marks.place] if marks.place else list(chain(*marks.at, *marks.within)), Zone)
    their_zone = next((zone.zone for zone in zones if zone.zone), None)
    unread = [*marked.unread, *subject.unread]
    if on_their_clock and not their_zone:
        unread.append(on_their_clock[0].strip())
    if marks.shift:
        unread.append(marks.shift.text)
    return Wish(
        timing,
        people=tuple(dict.fromkeys([*addressed, *subject.people])),
        occasion=occasion,
        topic=subject.topic,
        title=subject.title,
        title_is_guessed=subject.title_is_guessed,
        their_zone=their_zone,
        count=int(_COUNT_WORDS.get(count[1].lower(), count[1])) if count else None,
        is_check=is_check,
        ruled_out=tuple(" ".join(phrase.text for phrase in option) for option in marks.ruled_out),
        unread=tuple(unread),
        unclear=unclear,
    )


def _marked(text: str, now: datetime, is_check: bool) -> MarkedWords:
    """ "Urgent" and "first available" mean "asap", unless days are named too."""
    for pattern, plain in _IN_A_WISH.items():
        text = re.sub(pattern, plain, text, flags=re.I)
    text = _THEIRS.sub(" ", text)
    marked = mark_own_words(text, now, ranges_are_meetings=is_check)
    if _URGENT.search(text) and not values_in(list(chain(*marked.marks.at, *marked.marks.within)), WrittenDays):
        return mark_own_words(spelled_out(_URGENT.sub("asap,", text)), now, ranges_are_meetings=is_check)
    return marked


def _with_town(marked: MarkedWords, now: datetime) -> MarkedWords:
    """Where the other side is. The grammar takes a town only with its capital, and the owner may type none."""
    if marked.marks.place:
        return marked
    for found in _TOWN.finditer(marked.rest):
        words = found[1] or found[2]
        for name in (words, words.split()[0]):
            if zones_in(name.title(), now) and meaning_of(name.title(), now).is_whole:
                marks = replace(marked.marks, place=Phrase(name.title(), now, section=0))
                return replace(marked, marks=marks, rest=marked.rest.replace(name, CUT))
    unknown = [town.strip() for town in _WHERE_THEY_ARE.findall(marked.rest)]
    return replace(marked, rest=_WHERE_THEY_ARE.sub(CUT, marked.rest), unread=(*marked.unread, *unknown))


def _timing(marks: Marks, clock: Phrase | None, occasion: Occasion, now: datetime) -> tuple[Timing, tuple[Doubt, ...]]:
    """Words with two meanings are searched in both. Hours without a day hold for the coming days."""
    at, within = (tuple((*one, clock) if clock else one for one in each) for each in (marks.at, marks.within))
    named = values_in(list(chain(*within)), WrittenDays)
    if all(days.is_weekly for days in named) and not marks.series:
        soon = ["the next 5 days"] if named else ["the next 5 days", "today"]
        within = tuple((Phrase(words, now, section=0), *one) for words in soon for one in within)
    timing = timing_at(replace(marks, at=at, within=within, shift=None), now, Intent(Kind.SCHEDULE, occasion=occasion))
    if marks.length and not 0 < (timing.minutes or 0) <= LONGEST_MEETING:
        remedy = 'Give up to 8 hours, such as "45 minutes".'
        raise UsageError(f'"{marks.length.text}" is no length for a meeting.', remedy)
    for doubt in timing.doubts:
        if not doubt.readings or doubt.kind in (DoubtKind.WEEKDAY_AGAINST_DATE, DoubtKind.NO_SUCH_DATE):
            remedy = "Say it with a date, such as March 3 at 2pm."
            raise UsageError(f'"{doubt.words}" is unclear: {doubt.reason}.', remedy)
    return replace(timing, proposals=tuple(timing.all_named), doubts=()), timing.doubts
