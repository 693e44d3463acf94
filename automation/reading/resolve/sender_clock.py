"""Whose clock the sender's times are on. The best evidence comes first: the message, the thread, the envelope."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.marks import Marks, Phrase
from automation.domain.request import Intent, ZoneEvidence
from automation.reading.grammar import Side, read_times
from automation.reading.grammar.marked import meaning_of, zones_in
from automation.reading.grammar.parts import Zone
from automation.reading.grammar.zone_names import COUNTRIES
from automation.reading.grammar.zones import place_in
from automation.reading.text.page import Page, Section

SIGNATURE_READ = 600  # characters
TEXT_READ = 3000

# An offset stands for the first of these that has it, so that a clock change before the meeting does not bend a time.
_LIKELY_ZONES = """America/New_York America/Chicago America/Los_Angeles America/Denver Europe/London CET Europe/Athens
    Asia/Kolkata Australia/Sydney Pacific/Auckland""".split()
_LIVES_IN = re.compile(
    r"\b(?:(?:[Ii]['’]?m|I am|[Ww]e['’]re|[Ww]e are)(?: \w+ed)? (?:in|on the|out of)"
    r"|(?:[Gg]reetings|[Rr]egards|[Ww]riting|[Hh]ello) from) ([A-Z]\w+(?: [A-Z]\w+)?)(?=[.,!;]| (?:so|and|but|now)\b)"
)
_NUMBER = re.compile(r"\+ ?(\d{2,3})[\d ().-]{7}")
_MOVING_VERB = re.compile(
    r"\b(?:push|delay|postpon|bump|slip|slid|defer|bring|pull|prepon|advanc)\w*(?=[^.?!]*$)", re.I
)


@dataclass(frozen=True)
class SenderClock:
    zone: tzinfo  # the sender's own
    evidence: ZoneEvidence
    owner_zone: tzinfo
    reader_zone: tzinfo  # "your time", which is the owner's unless the owner writes
    unnamed: tzinfo  # the clock of a time that names none
    in_doubt: bool = False  # such a time may as well be on the owner's clock
    owner_sections: frozenset[int] = frozenset()  # what the owner wrote is on the owner's clock
    by_owner: bool = False

    @classmethod
    def of_owner(cls, now: datetime) -> "SenderClock":
        assert now.tzinfo
        return cls(now.tzinfo, ZoneEvidence.OWNER, now.tzinfo, now.tzinfo, now.tzinfo, by_owner=True)


def find_sender_clock(marks: Marks, page: Page, intent: Intent, owner_zone: tzinfo) -> SenderClock:
    sent = page.message.sent
    is_here = intent.visiting or page.new.from_owner
    zone, evidence, in_doubt = (
        (owner_zone, ZoneEvidence.OWNER, False) if is_here else _whereabouts(marks, page, owner_zone)
    )
    owners = frozenset(n for n, section in enumerate(page.sections) if section.from_owner and n > 1)
    reader = _reader_zone(page, owner_zone)
    clock = SenderClock(zone, evidence, owner_zone, reader, zone, in_doubt, owners, page.new.from_owner)
    phrases = [
        *filter(None, [marks.zone]),
        *(phrase for option in (*marks.at, *marks.within, *marks.old) for phrase in option),
    ]
    here = [named for phrase in phrases for named in zones_in(phrase.text, phrase.said_at)]
    is_english = not any(meaning_of(phrase.text, phrase.said_at).is_foreign for phrase in phrases)  # "14h est bon"
    here += _unmarked_zones(page.new, [phrase for phrase in phrases if phrase.section == 1]) if is_english else ()
    if any(named.side is Side.READER for named in here) and not any(named.zone for named in here):
        return replace(clock, unnamed=reader, in_doubt=False)
    for section in (page.new, *(page.earlier if is_english and not is_here else ())):
        found = here if section is page.new else _unmarked_zones(section, None)
        if named := [each.zone for each in found if each.zone and each.side is not Side.READER]:
            # A sender who names the owner's zone is being polite, and is still where they are.
            own = next((each for each in named if _offset(each, sent) != _offset(owner_zone, sent)), None)
            if not page.new.from_owner and (own or (evidence is ZoneEvidence.OWNER and section.from_sender)):
                zone, evidence = own or named[0], ZoneEvidence.NAMED if section is page.new else ZoneEvidence.THREAD
            return replace(clock, zone=zone, evidence=evidence, unnamed=named[0], in_doubt=False)
    return clock


def verb_of_shift(marks: Marks, page: Page) -> str:
    """ "By an hour" has its direction from the verb, which may stand too far off to be in the phrase."""
    shift = marks.shift
    if not shift or shift.section >= len(page.sections):
        return ""
    verb = _MOVING_VERB.search(page.sections[shift.section].text[max(shift.start - 80, 0) : shift.start])
    return verb[0] if verb else ""


def _reader_zone(page: Page, owner_zone: tzinfo) -> tzinfo:
    """In the owner's own message, "your time" is the other side's."""
    theirs = (section.sent.tzinfo for section in page.earlier if page.new.from_owner and not section.from_owner)
    return next(filter(None, theirs), owner_zone)


def _unmarked_zones(section: Section, beside: list[Phrase] | None) -> Iterator[Zone]:
    """A zone that a reader overlooked still counts. That of a launch or a flight, beside no marked phrase, does not."""
    found = read_times(section.text[:TEXT_READ], section.sent)
    for mention in found.mentions:
        is_marked = beside is None or any(mention.start < each.end and each.start < mention.end for each in beside)
        if mention.hours and is_marked:
            yield from (
                Zone(each.zone, each.side) for each in (mention, mention.echo) if each and (each.zone or each.side)
            )
    yield from (Zone(named.zone, named.side) for named in found.zones)


def _whereabouts(marks: Marks, page: Page, owner_zone: tzinfo) -> tuple[tzinfo, ZoneEvidence, bool]:
    """The zone, its evidence and whether it is in doubt. Exchange writes +0000 for everyone."""
    sent = page.message.sent
    offset, own_offset = sent.utcoffset() or timedelta(), _offset(owner_zone, sent)
    going = [named.zone for named in zones_in(marks.place.text, sent) if named.zone] if marks.place else []
    if going and _offset(going[0], sent) != offset:
        return going[0], ZoneEvidence.NAMED, _offset(going[0], sent) != own_offset
    places = [*going, *_places(page, weak_signs=offset != own_offset)]
    if offset != own_offset and (agreeing := [place for place in places if _offset(place, sent) == offset]):
        return agreeing[0], ZoneEvidence.SIGNATURE, False
    if offset and offset != own_offset:
        likely = (zone for zone in map(ZoneInfo, _LIKELY_ZONES) if _offset(zone, sent) == offset)
        return next(likely, timezone(offset)), ZoneEvidence.OFFSET, True
    if places and _offset(places[0], sent) != own_offset:
        return places[0], ZoneEvidence.SIGNATURE, True
    return owner_zone, ZoneEvidence.OWNER, False


def _places(page: Page, *, weak_signs: bool) -> Iterator[tzinfo]:
    """Only "I'm in London" or a number abroad speaks against a Date header in the owner's own zone."""
    for section in (section for section in page.sections[1:] if section.from_sender):
        signature = section.signature[:SIGNATURE_READ] or section.text[-200:].partition("\n\n")[2]
        names = [*[signature] * weak_signs, *_LIVES_IN.findall(section.text[:TEXT_READ])]
        yield from filter(None, map(place_in, names))
        numbers = _NUMBER.findall(signature)
        yield from (ZoneInfo(key) for code, _, key in COUNTRIES if any(one.startswith(code) for one in numbers))
    country = page.message.sender.domain.rpartition(".")[2]
    yield from (ZoneInfo(key) for _, domain, key in COUNTRIES if weak_signs and domain == country)


def _offset(zone: tzinfo, moment: datetime) -> timedelta | None:
    return moment.astimezone(zone).utcoffset()
