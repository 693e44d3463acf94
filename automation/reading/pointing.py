"""How a mail points back at a time without naming it in full. That is counted out, as the network miscounts."""

import re

from automation.domain.conversation import Pointer
from automation.domain.marks import Phrase
from automation.reading import cues
from automation.reading.excepting import ALL_BUT, Excepted, how_excepted
from automation.reading.grammar import DayForm, Mention
from automation.reading.grammar.marked import values_in
from automation.reading.grammar.parts import WrittenDays
from automation.reading.text.page import Section

_IN_ORDER = {0: "first former earliest", 1: "second middle", 2: "third", -1: "last latter latest"}
_PLACES = {word: place for place, words in _IN_ORDER.items() for word in words.split()}
_PLACE = re.compile(
    rf"""\b(?P<named>{"|".join(_PLACES)})\ (?:one|option|slot|suggestion|of\ th[eo]se|of\ the\ (?:two|three|times))\b
      | (?<!\bon\ )(?<!\bat\ )\b(?:the|your)\ (?P<alone>{"|".join(_PLACES)})
        (?=(?:\ time)?(?:\ (?:please|works|is|suits|would)\b|\s*[^\w\s]|$))
      | \b(?:option|slot|number)\ \#?(?P<number>[123])\b(?![:.]\d)""",
    re.I | re.X,
)
_ANY = re.compile(
    r"\b(?:(?:any|all|either|both) of (?:those|these|them)|whichever|you (?:pick|choose)"
    r"|(?:either|both|all (?:three|3))(?: one| times?| slots?| options?)? (?:is|are|works?|suits?|would))\b",
    re.I,
)
DENIAL = re.compile(r"n['’]t\b|\b(?:not|no|none|cannot|except|out|bad|unable|apart from|anything but)\b", re.I)
_HEDGE = re.compile(r"\b(?:any|either|both|or|others?|rest|if)\b", re.I)
_QUALIFIES_A_DAY = re.compile(r"\d|\b(?:at|by|until|till|before|after|week|but|later|earlier)\b", re.I)
_NAMES_THE_MEETING = re.compile(r"\b(?:meet|our\b|make (?:it|the)|after all|c[ao]me up)", re.I)
_FURTHER_MEETING = re.compile(
    r"\b(?:also (?:meet|talk|speak|have|book|set up|find)"
    r"|(?:another|second|separate|additional) (?:meeting|call|session))\b",
    re.I,
)
_SENTENCE_END = re.compile(r"[.?!]\s|\n\n")


def places_in(text: str) -> list[tuple[int, re.Match[str]]]:
    """Each index into a list of times, as "the second one" or "the latter" gives it, with its words."""
    found = ((match, match["named"] or match["alone"]) for match in _PLACE.finditer(text))
    return [(_PLACES[word.lower()] if word else int(match["number"]) - 1, match) for match, word in found]


def pointer_in(new: Section) -> Pointer:
    text, places = new.text, places_in(new.text)
    days = [mention for mention in new.times.mentions if mention.form is not DayForm.NONE]
    takes_any = any(_ANY.search(one) and not DENIAL.search(one) for one in _SENTENCE_END.split(text))
    pointer = Pointer(
        takes_any=takes_any and not (places or days),
        replaces=bool(cues.REPLACES.search(text)) and not cues.ADDS.search(text),
        adds=bool(_FURTHER_MEETING.search(text)) and not cues.change_in(text),
        calls_off=bool(cues.change_in(text) or _NAMES_THE_MEETING.search(text)),
        names_no_week=bool(days) and all(mention.form is DayForm.WEEKDAY for mention in days),
    )
    spans = [*(words.span() for _, words in places), *((mention.start, mention.end) for mention in days)]
    if len(spans) != 1:
        return pointer
    lead = text[: spans[0][0]]
    leads = (one.start() for one in ALL_BUT.finditer(lead) if places and one.end() == len(lead))
    if any(how_excepted(text, start, *spans[0]) is Excepted.OUT for start in leads):
        return pointer._replace(excepted=places[0][0])
    rest = _SENTENCE_END.split(lead)[-1] + _SENTENCE_END.split(text[spans[0][1] :])[0]
    if DENIAL.search(rest) or _HEDGE.search(rest):
        return pointer
    if places:
        place, words = places[0]
        may_be_a_date = (words["alone"] or "").lower() in ("first", "second", "third")
        return pointer._replace(place=place, day=place + 1 if may_be_a_date else None)
    timed = [mention for mention in new.times.mentions if mention.hours]
    is_plain = not timed or (timed == days and not (days[0].zone or days[0].side or days[0].echo))
    return _at_day(pointer, days[0], new) if is_plain and not _QUALIFIES_A_DAY.search(rest) else pointer


def _at_day(pointer: Pointer, mention: Mention, new: Section) -> Pointer:
    """Only "Wednesday" and "the 23rd" point, alone or with a start. A day that is named in full speaks for itself."""
    words = Phrase(new.text[mention.start : mention.end], new.sent)
    if mention.hours and mention.hours.end:
        return pointer
    hour = mention.hours.start if mention.hours else None
    match values_in([words], WrittenDays):
        case [WrittenDays(weekdays=[weekday]) as days] if days.is_bare_weekday:
            return pointer._replace(weekday=weekday, hour=hour)
        case [WrittenDays(written=written) as days] if written and days.lacks_month:
            return pointer._replace(day=written.day, hour=hour)
    return pointer
