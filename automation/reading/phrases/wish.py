"""The owner's own words about a meeting to find."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import chain

from automation.domain.errors import UsageError
from automation.domain.mail import Person
from automation.domain.marks import Marks, Phrase
from automation.domain.openings import Wish
from automation.domain.request import Doubt, DoubtKind, Intent, Kind, Occasion, Timing
from automation.reading.grammar.marked import meaning_of, zones_in
from automation.reading.grammar.parts import Days, Zone
from automation.reading.phrases.marker import CUT, LONGEST_TEXT, mark_own_words, spelled_out, values_in
from automation.reading.resolve import timing_at

LONGEST_MEETING = 8 * 60  # minutes

_ADDRESS = re.compile(
    r"(?<![\w.+'-])(?:\b(?P<name>[A-Z]\w+(?: [A-Z]\w+)?) <)?(?P<address>[\w.+'-]+@[\w-]+(?:\.[\w-]+)+)>?"
)
_COUNT = re.compile(r"\b(\d+|one|two|three|four|five|six|ten) (?:options?|slots?|times|choices|suggestions)\b", re.I)
_NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "ten": 10}
_CHECK = re.compile(
    r"\b(?:conflicts?|clash\w*|(?<!when )am i \w+|do i have|what'?s on|anything (?:on|at)|(?:free|open|ok) ?\?)", re.I
)
_PLACE = re.compile(
    r"\b(?:in|from) (?:the )?(\w+ \w+)|\b(?:in|from) (?:the )?(\w+)|\b(\w+) (?:team|office|folks)\b", re.I
)
_THEIRS = re.compile(r"\b(?:their|his|her) (?=time|morning|afternoon|evening|end of)(?:time)?", re.I)
_IN_A_WISH = {  # what these words mean where a meeting is looked for
    r"(^(?!10)|quick |need )([1-9][05])(?= (?:w|with|for|next|this|to[dm])\b|,|$)": r"\1\2 min",
    r"(min(?:ute)?s?|h(?:ou)?rs?) (late|early) ": r"\1, \2 ",
    r"\bafter (?:my|the|our) (?=\d)": "after ",
    r"\b(?:when )?am i (?:busy|free|out|off|available)\b|\bany ?day\b|\bwhenever$": "",
}
_OCCASION = re.compile(rf"\b({'|'.join(Occasion)})\b(?! ?time)", re.I)
_FILLER = """a an the me my i i'm im we us you it its it's is are am be do does can could would will have has need needs
    want like let's lets find give get got show set up book schedule grab check any some something anything sometime
    anytime time times slot slots block free open busy available availability clear ok okay good quick short long brief
    please pls thanks with w w/ for to at on in of from and or but if possible only just maybe ideally preferably prefer
    works work then what what's whats when where how about around there he he's she she's they they're who who's based
    meet meeting call chat talk catch conflicts conflict clash clashes else either also too re""".split()
_WORD = rf"(?!(?:{'|'.join(_FILLER)}|team|office|folks)\b)[^\W\d_][\w'’.-]*"
_NAME = (
    rf"(?:the )?{_WORD}(?-i:(?: [A-Z][\w'’-]+)?)(?: team| office| folks)?(?: \([^)]*\)|(?-i: (?:from|at) [A-Z]\w+))?"
)
_NAMES = re.compile(
    rf"\b(?:with|w/?|meet|call|see|and(?<=\0 and)) ?\b({_NAME}(?:(?:, {_NAME})*,? (?:and|&|\+) {_NAME})?)", re.I
)
_TOPIC = re.compile(r"\b(?:about|to (?:discuss|go over|review|talk about)|re:?|regarding) +([^\0,;?]+)", re.I)
_PADDING = re.compile(rf"^(?:(?:{'|'.join(_FILLER)})(?![\w'-])|\W)+|(?:(?<![\w'-])(?:{'|'.join(_FILLER)})|\W)+$", re.I)


def read_wish(text: str, now: datetime) -> Wish:
    if len(text := spelled_out(text)) > LONGEST_TEXT:
        raise UsageError(f"A wish takes at most {LONGEST_TEXT} characters.", "Say only who, how long and when.")
    people = [Person(found["address"].lower(), found["name"] or "") for found in _ADDRESS.finditer(text)]
    count, theirs, is_check = _COUNT.search(text), _THEIRS.search(text), bool(_CHECK.search(text))
    text = _COUNT.sub(CUT, _ADDRESS.sub(CUT, text))
    for pattern, plain in _IN_A_WISH.items():
        text = re.sub(pattern, plain, text, flags=re.I)
    marked = mark_own_words(_THEIRS.sub(" ", text), now, ranges_are_meetings=is_check)
    place, rest = _place(marked.marks, marked.rest, now)
    occasion = next((Occasion(word.lower()) for word in _OCCASION.findall(rest) if word != "meeting"), Occasion.MEETING)
    timing, unclear = _timing(marked.marks, place if theirs else None, occasion, now)
    found = _TOPIC.search(rest)
    topic = re.sub(r"(?:\s+(?:on|in|at|for|sometime))*[\s.]*$| with .*", "", found[1]) if found else ""
    rest = rest[: found.start()] + CUT + rest[found.start(1) + len(topic) :] if found else rest
    names = [name for listed in _NAMES.findall(rest) for name in re.split(r",? (?:and|&|\+) |, ", listed)]
    people += [Person("", name.title() if name.islower() else name) for name in map(_bare, names) if name]
    left = [words for part in re.split(r"[\0,;]", _NAMES.sub(CUT, rest)) if (words := _telling(part))]
    title = left.pop(0) if left and not topic and not meaning_of(left[0], now).is_whole else ""
    zones = values_in([place] if place else list(chain(*marked.marks.at, *marked.marks.within)), Zone)
    their_zone = next((zone.zone for zone in zones if zone.zone), None)
    unread = [*marked.unread, *left, *([theirs[0].strip()] if theirs and not their_zone else [])]
    unread += [marked.marks.shift.text] if marked.marks.shift else []
    wanted = int(_NUMBERS.get(count[1].lower(), count[1])) if count else None
    who = tuple(dict.fromkeys(people))
    return Wish(timing, who, occasion, topic, title, their_zone, wanted, is_check, tuple(unread), unclear)


def _timing(marks: Marks, clock: Phrase | None, occasion: Occasion, now: datetime) -> tuple[Timing, tuple[Doubt, ...]]:
    """Words with two meanings are searched in both. Hours without a day hold for the coming days."""
    intent = Intent(Kind.SCHEDULE, occasion=occasion)
    on_their_clock = [clock] if clock else []
    marks = replace(
        marks,
        shift=None,
        at=tuple((*one, *on_their_clock) for one in marks.at),
        within=tuple((*one, *on_their_clock) for one in marks.within),
    )
    timing = timing_at(marks, now, intent)
    named = [days for one in marks.within for days in values_in(one, Days)]
    if marks.within and all(days.is_weekly for days in named) and not marks.series:
        soon = [Phrase(words, now, section=0) for words in ("the next 5 days", *["today"] * (not named))]
        timing = timing_at(
            replace(marks, within=tuple((days, *one) for days in soon for one in marks.within)), now, intent
        )
    if marks.length and not 0 < (timing.minutes or 0) <= LONGEST_MEETING:
        raise UsageError(
            f'"{marks.length.text}" is no length for a meeting.', 'Give up to 8 hours, such as "45 minutes".'
        )
    for doubt in timing.doubts:
        if not doubt.readings or doubt.kind in (DoubtKind.WEEKDAY_AGAINST_DATE, DoubtKind.NO_SUCH_DATE):
            raise UsageError(
                f'"{doubt.words}" is unclear: {doubt.reason}.', "Say it with a date, such as March 3 at 2pm."
            )
    return replace(timing, proposals=tuple(timing.all_named), doubts=()), timing.doubts


def _place(marks: Marks, rest: str, now: datetime) -> tuple[Phrase | None, str]:
    """Where the other side is. The grammar takes a town only with its capital, and the owner may type none."""
    for found in () if marks.place else _PLACE.finditer(rest):
        words = found[found.lastindex or 0]
        for name in (words, words.split()[0]):
            if zones_in(name.title(), now) and meaning_of(name.title(), now).is_whole:
                return Phrase(name.title(), now, section=0), rest.replace(name, CUT)
    return marks.place, rest


def _bare(name: str) -> str:
    """Without their firm. A group is nobody to greet or invite."""
    is_group = re.search(r"^the |\b(?:team|office|folks)\b", name, re.I)
    return "" if is_group else re.split(r" \(| from | at ", name)[0].rstrip(".")


def _telling(words: str) -> str:
    """Without the words of asking around them; nothing where they only name the occasion."""
    core = _PADDING.sub("", words)
    if not core[1:] or _OCCASION.fullmatch(core):
        return ""
    ending = re.match(r" (?:up|call|meeting|chat|talk)\b", words.partition(core)[2], re.I)
    return core + ending[0] if ending else "" if core.lower() in ("team", "office", "folks") else core
