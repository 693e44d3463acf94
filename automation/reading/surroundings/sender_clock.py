"""Whose clock the sender's times are on. The best evidence comes first: the message, the thread, the envelope."""

import re
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.marks import Marks
from automation.domain.request import Intent, Occasion, ZoneEvidence
from automation.reading.grammar import ClockSide
from automation.reading.grammar.marked import meaning_of, zones_in
from automation.reading.grammar.parts import Zone
from automation.reading.grammar.zone_names import COUNTRIES
from automation.reading.grammar.zones import place_in
from automation.reading.resolve.surroundings import SenderClock, ZonedHour
from automation.reading.text.page import TIMES_READ, Page, Section

SIGNATURE_READ = 600  # characters

# An offset stands for the first of these that has it, so that a clock change before the meeting does not bend a time.
_LIKELY_ZONES = """America/New_York America/Chicago America/Los_Angeles America/Denver Europe/London CET Europe/Athens
    Asia/Kolkata Australia/Sydney Pacific/Auckland""".split()
_LIVES_IN = re.compile(
    r"\b(?:(?:[Ii]['’]?m|I am|[Ww]e['’]re|[Ww]e are)(?: \w+ed)? (?:in|on the|out of)"
    r"|(?:[Gg]reetings|[Rr]egards|[Ww]riting|[Hh]ello) from) ([A-Z]\w+(?: [A-Z]\w+)?)(?=[.,!;)]| (?:so|and|but|now)\b)"
)
_COMES = re.compile(
    r"\b(?:I|[Ww]e)\b(?:(?!you|back)[^.?!]){0,25}\b(?:(?:stop|drop|swing) by|be (?:in town|visiting)|over from"
    r"|in your (?:area|city|town)|(?:m|am|re|be) in (?P<place>[A-Z]\w+(?: [A-Z]\w+)?))"
)
_NUMBER = re.compile(r"\+ ?(\d{2,3})[\d ().-]{7}")


def find_sender_clock(marks: Marks, page: Page, intent: Intent, owner_zone: tzinfo) -> SenderClock:
    sent, is_here = page.message.sent, intent.visiting or page.new.from_owner or _is_coming(page, intent, owner_zone)
    options = (*marks.at, *marks.within, *marks.old)
    phrases = [*filter(None, [marks.zone]), *(phrase for option in options for phrase in option)]
    is_english = not any(meaning_of(phrase.text, phrase.said_at).is_foreign for phrase in phrases)  # "14h est bon"
    read = [_zones_of(n, section) if is_english else ([], []) for n, section in enumerate(page.sections)]
    zone, evidence, in_doubt = (
        (owner_zone, ZoneEvidence.OWNER, False) if is_here else _whereabouts(marks, page, owner_zone)
    )
    owners = frozenset(n for n, section in enumerate(page.sections) if section.from_owner)
    zoned = tuple(hour for hours, _ in read for hour in hours)
    clock = SenderClock(zone, evidence, owner_zone, _reader_zone(page, owner_zone), None, in_doubt, owners, zoned)
    # The zone of a launch or a flight, beside no marked phrase, says nothing.
    here = [named for phrase in phrases for named in zones_in(phrase.text, phrase.said_at)]
    here += [*(hour.zone for hour in zoned if any(map(hour.holds, phrases))), *read[1][1]]
    if any(named.side is ClockSide.READER for named in here) and not any(named.zone for named in here):
        return replace(clock, named=clock.reader_zone, in_doubt=False)
    earlier = [[*(hour.zone for hour in hours), *alone] for hours, alone in ([] if is_here else read[2:])]
    naming = [
        (section, named)
        for section, found in zip(page.sections[1:], [here, *earlier], strict=False)
        if (named := [each.zone for each in found if each.zone and each.side is not ClockSide.READER])
    ]
    if not naming:
        return clock
    section, named = naming[0]
    # A sender who names the owner's zone is being polite, and is still where they are.
    own = next((each for each in named if _offset(each, sent) != _offset(owner_zone, sent)), None)
    is_new = section is page.new and not (marks.zone and marks.zone.is_earlier)
    if not page.new.from_owner and (own or (evidence is ZoneEvidence.OWNER and section.from_sender)):
        zone, evidence = own or named[0], ZoneEvidence.NAMED if is_new else ZoneEvidence.THREAD
    # Our reply may have put the times on another clock than the sender did.
    theirs = next((zones[0] for writer, zones in naming if writer.from_sender), named[0])
    differs = section.from_owner and _offset(theirs, sent) != _offset(named[0], sent)
    return replace(clock, zone=zone, evidence=evidence, named=named[0], in_doubt=differs)


def _is_coming(page: Page, intent: Intent, owner_zone: tzinfo) -> bool:
    """A visitor says so once, and is still one in later rounds."""
    if intent.occasion is Occasion.CALL:
        return False
    for section in (section for section in page.sections[1:] if section.from_sender):
        for words in _COMES.finditer(section.text[:TIMES_READ]):
            places = [each.zone for each in zones_in(words["place"], section.sent)] if words["place"] else [owner_zone]
            if any(place and _offset(place, section.sent) == _offset(owner_zone, section.sent) for place in places):
                return True
    return False


def _reader_zone(page: Page, owner_zone: tzinfo) -> tzinfo:
    """In the owner's own message, "your time" is the other side's."""
    theirs = (section.sent.tzinfo for section in page.earlier if page.new.from_owner and not section.from_owner)
    return next(filter(None, theirs), owner_zone)


def _zones_of(index: int, section: Section) -> tuple[list[ZonedHour], list[Zone]]:
    """Those beside an hour, and those that stand alone."""
    found = section.times
    pairs = (pair for each in found.mentions for pair in ((each, each.echo), (each.echo, each)))
    hours = [
        ZonedHour(index, each.start, each.end, Zone(each.zone, each.side), echo)
        for each, echo in pairs
        if each and each.hours and (each.zone or each.side)
    ]
    return hours, [Zone(named.zone, named.side) for named in found.zones]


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
        yield from filter(None, [place_in(signature) if weak_signs else None, *zones_lived_in(section)])
        numbers = _NUMBER.findall(signature)
        yield from (ZoneInfo(key) for code, _, key in COUNTRIES if any(one.startswith(code) for one in numbers))
    country = page.message.sender.domain.rpartition(".")[2]
    yield from (ZoneInfo(key) for _, domain, key in COUNTRIES if weak_signs and domain == country)


def zones_lived_in(section: Section) -> list[tzinfo]:
    return list(filter(None, map(place_in, _LIVES_IN.findall(section.text[:TIMES_READ]))))


def _offset(zone: tzinfo, moment: datetime) -> timedelta | None:
    return moment.astimezone(zone).utcoffset()
