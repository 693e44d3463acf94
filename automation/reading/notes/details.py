"""The title, place, people and reminder in a clause whose times have been blanked out with NULs."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta

from automation.reading.notes import cues
from automation.reading.notes.repeats import REPEATS_IN_WORDS
from automation.reading.times import read_times

LONGEST_TITLE = 9  # words

REMINDER = re.compile(
    r"""\b(?:(?:with\ |and\ )?(?:set\ |give\ me\ |add\ )?(?:an?\ |the\ )?(?:remind(?:er)?|alert|alarm|ping|notify|warn|nudge|heads[- ]up)(?:\ me|\ us)?:?
        \ (?P<lead>(?:[\w.-]+\ ){0,5}?(?:\d*(?:minutes?|mins?|hours?|hrs?)|days?|weeks?|\d+[mh]))
        (?:\ (?:before(?:hand)?|ahead(?:\ of\ time)?|early|earlier|prior|in\ advance)\b|(?=\ ?(?:$|[.,;)])))
      |(?:with\ )?(?:an?\ )?(?P<sized>(?:[\w-]+|half\ an)[- ](?:minutes?|min|hours?|day)'?s?)\ (?:reminder|warning|alert|heads[- ]up|notice))""",
    re.I | re.X,
)
_FUNCTION_WORDS = """a about after also an and are around as at because before bring but by can don't for from have i i'll i'm if in is it
    it's let's me need no not of oh okay on or please re remind should so starting that that's the then there this to until
    us was we we'll which will with you him her them my our your his their every next sharp instead again too though tomorrow
    today tonight sometime actually yeah right now still over via regarding""".split()
_WORD = rf"(?!(?i:{'|'.join(_FUNCTION_WORDS)})(?![\w'-]))\w[\w'&-]*"
_PROPER = r"(?!I\b)(?:(?:St|Dr|Mr|Mrs|Ms|Prof|Mt)\.|[A-ZÀ-Þ][\w'&-]*)"
_NAME = rf"(?:[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+|@?{_PROPER}(?: {_PROPER}){{0,2}}|(?:(?:dr|doctor|aunt|uncle)\.? |my )?{_WORD}|the (?:{_WORD} )?team)"
_PEOPLE = re.compile(
    rf"(?:\b(?i:with|invite|inviting)|\b[wW]/) ?(?<!\w)(?P<names>{_NAME}(?:(?:, {_NAME}){{0,8}},? (?:and|&|\+) {_NAME}|(?:, {_PROPER}(?=,|\.|$)){{1,8}})?)"
)
_MET = re.compile(
    rf"\b(?i:meet|meeting|see|seeing|call|calling|visit|visiting|interview|interviewing) (?P<names>{_PROPER}(?: {_PROPER})?(?: and {_PROPER})?)"
    rf"|\b(?:meet|(?<=m )meeting|seeing) (?P<plain>(?!up\b){_WORD})|(?P<subject>{_PROPER}) and I\b"
)
_ONLINE = r"(?i:zoom|(?:microsoft |ms )?teams|google meet|meet(?=\W*$)|skype|webex|facetime|slack|discord|whatsapp)"
_ROOMS = r"(?i:room|rm|office|hall|lab|lobby|library|cafeteria|cafe|kitchen|building|studio|park|auditorium|boardroom|suite|lounge|gym|annex)"
_PLACE = re.compile(
    rf"""\b(?i:(?:location|place|venue|where)(?:\ is|:))\ (?P<stated>[^;\0]{{1,120}})
      |(?:\b(?:on|over|via|in)\ |\(|,\ )(?P<online>{_ONLINE})\b\)?
      |(?:\b(?:on|at|via)\ )?(?P<link>https?://[^\s)]+)
      |(?:\bin\ (?:the\ |our\ |my\ )?|,\ |\()(?P<room>(?:{_WORD}\ ){{0,2}}{_ROOMS}\b(?:\ (?:[A-Zb-z]|\d\w*|one|two|three|four|five|six|{_PROPER})\b)?)\)?
      |(?:(?<!look\ )(?<!looking\ )(?<!good\ )\bat\ |@\ )(?:the\ )?(?!(?:least|all|some|once|moment|latest|earliest|end|same|usual\ time|half|quarter)\b)
        (?P<at>(?:\d+\ )?{_PROPER}(?:\ (?:(?:of|on|de|la|&)\ )?(?:{_PROPER}|\d\w*)){{0,4}}(?:\ (?:place|house|warehouse|station|store|campus|{_ROOMS})\b)?
          |(?:my\ |our\ |his\ |her\ |their\ )?(?!\d){_WORD}(?:\ {_WORD}){{0,2}})
      |\bin\ (?:the\ )?(?P<town>{_PROPER}(?:\ (?:{_PROPER}|\d\w*)){{0,3}})""",
    re.X,
)
DETAILS_AFTER_A_TIME = re.compile(rf"(?: (?:with|at|in|on)(?: the)? {_WORD}(?: and {_PROPER})?)+")

_OPENING = re.compile(
    r"""(?:(?:and|then|also|so|but|plus|oh|ok|okay|yeah|yes|right|well|hey|hi|alright|anyway|actually|wait|just|please|now|like|maybe|first|finally
      |after\ that|afterwards|followed\ by|because|by\ the\ way|btw|one\ more\ thing|basically|quick|reminder|note\ to\ self|heads\ up|siri|sorry
      |don't\ forget|do\ not\ forget|remember|remind\ me|make\ sure|(?:i|we|you)(?:'ve|'ll|'m|'re|'d)?|there(?:'s)?|it's|its|let's|let\ us|lets
      |am|is|are|be|will|would|can|could|shall|should|must|might|have|has|having|got|gotta|need|needs|want|wanna|going|gonna|supposed|thinking|think|was
      |do|doing|grab|grabbing|schedule|scheduled|set\ up|add|put|booked|agreed|plan\ on|planning\ (?:on|to)|how\ about|what\ about|why\ don't|go|still
      |to|that|about|of|for|on|at|in|from|a|an|the|my|our|this|another|really|probably|definitely|only|already|get(?=\ (?:coffee|lunch|dinner|drinks))
      |book(?=\ (?:a|an)\ (?:meeting|call))|(?:she|he|they)\ (?:said|says|wants?))(?![\w'-])|[\W_])*+""",
    re.I | re.X,
)
_CLOSING_WORDS = frozenset(
    """is are will be going gonna to at on in from for the a an this that and of it has have been got was set scheduled booked planned starts
    start starting begins happening now still around about like sometime every each next by with then so or i we 's s takes place
    confirmed moved pushed rescheduled back until till not instead my calendar down again please actually also""".split()
)
_PURPOSE = re.compile(
    r"\b(?:to (?:go over|discuss|talk|look|review|plan|walk|go through|check|sign|catch)|about|re\b:?|regarding|bring|agenda)\b",
    re.I,
)
_BREAK = re.compile(r"\0+|[,;!?()]|(?<!\b[DMS][rts])(?<!Mrs)\.(?= |$)|: | [-–—]+ ")


@dataclass(frozen=True)
class Details:
    title: str = ""
    location: str = ""
    attendees: tuple[str, ...] = ()
    notes: str = ""
    lead_minutes: int | None = None


def details_in(words: str, now: datetime) -> Details:
    lead = lead_in(words, now)
    words = REPEATS_IN_WORDS.sub(
        lambda found: found[0] if found["adverb"] and words[found.end() : found.end() + 2].strip().isalpha() else "\0",
        REMINDER.sub("\0", words),
    )
    place = _PLACE.search(words)
    words = f"{words[: place.start()]}\0{words[place.end() :]}" if place else words
    company = _PEOPLE.search(words)
    people = names_in(company["names"]) if company else ()
    if met := _MET.search(words):
        people = (*names_in(met["names"] or met["plain"] or met["subject"]), *people)
    title, notes = _title_and_notes(f"{words[: company.start()]}\0{words[company.end() :]}" if company else words)
    if title and company and len(people) < 4:
        title = f"{title} with {company['names']}"
    location = place[place.lastgroup or 0].strip(" .,") if place else ""
    return Details(title, location, tuple(dict.fromkeys(people)), notes, lead)


def lead_in(words: str, now: datetime) -> int | None:
    found = REMINDER.search(words)
    lengths = (
        read_times(re.sub(r"\bthe (?=day|week)", "a ", found["lead"] or found["sized"]), now).lengths if found else ()
    )
    return lengths[0].duration // timedelta(minutes=1) if lengths else None


def names_in(words: str) -> tuple[str, ...]:
    names = (name.strip(" .").removeprefix("@") for name in re.split(r",|\band\b|[&+] ", words))
    return tuple(
        name.title() if name.islower() and "@" not in name and not name.startswith(("the ", "my ")) else name
        for name in names
        if name
    )


def _title_and_notes(words: str) -> tuple[str, str]:
    """The title is the first stretch that names an occasion, else the first that names anything."""
    purpose = next(
        (
            found
            for found in _PURPOSE.finditer(words)
            if cues.content_words(words[: found.start()]) and cues.content_words(_BREAK.split(words[found.end() :])[0])
        ),
        None,
    )
    main, rest = (words[: purpose.start()], words[purpose.start() :]) if purpose else (words, "")
    stretches = [each for each in map(_trimmed, _BREAK.split(main)) if cues.content_words(each)]
    title = next(filter(cues.names_an_occasion, stretches), stretches[0] if stretches else "")
    later = stretches[stretches.index(title) + 1 :] if title else []
    notes = ", ".join(filter(None, [*later, " ".join(rest.replace("\0", " ").split()).strip(" .,")]))
    shown = " ".join(_around_the_occasion(title.split()))
    return shown[:1].upper() + shown[1:], notes


def _trimmed(stretch: str) -> str:
    opening = _OPENING.match(stretch)
    words = stretch[opening.end() if opening else 0 :].split()
    while words and words[-1].lower().strip("-–—:@") in {"", *_CLOSING_WORDS}:
        words.pop()
    return " ".join(words).removeprefix("s ").removesuffix("'s" if len(words) == 1 else "").rstrip(":")


def _around_the_occasion(words: list[str]) -> list[str]:
    if len(words) <= LONGEST_TITLE:
        return words
    named = max((index for index, word in enumerate(words) if cues.names_an_occasion(word)), default=len(words))
    return _trimmed(" ".join(words[max(0, min(named - 2, len(words) - 4)) :][:LONGEST_TITLE])).split()
