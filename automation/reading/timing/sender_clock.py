"""Whose clock the sender's times are on."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.mail import Message
from automation.domain.request import ZoneEvidence
from automation.reading.times import Mention, Side
from automation.reading.times.zones import place_in
from automation.reading.timing.passage import Passage
from automation.reading.timing.roles import Role

_COUNTRIES = [
    row.split()
    for row in """44 uk Europe/London, 353 ie Europe/Dublin, 351 pt Europe/Lisbon, 33 fr Europe/Paris, 49 de Europe/Berlin,
    31 nl Europe/Amsterdam, 32 be Europe/Brussels, 34 es Europe/Madrid, 39 it Europe/Rome, 41 ch Europe/Zurich,
    43 at Europe/Vienna, 45 dk Europe/Copenhagen, 46 se Europe/Stockholm, 47 no Europe/Oslo, 48 pl Europe/Warsaw,
    420 cz Europe/Prague, 358 fi Europe/Helsinki, 30 gr Europe/Athens, 90 tr Europe/Istanbul, 972 il Asia/Jerusalem,
    971 ae Asia/Dubai, 91 in Asia/Kolkata, 65 sg Asia/Singapore, 852 hk Asia/Hong_Kong, 86 cn Asia/Shanghai,
    81 jp Asia/Tokyo, 82 kr Asia/Seoul, 61 au Australia/Sydney, 64 nz Pacific/Auckland, 27 za Africa/Johannesburg,
    234 ng Africa/Lagos, 254 ke Africa/Nairobi, 55 br America/Sao_Paulo, 52 mx America/Mexico_City""".split(",")
]
_GUESSED_FROM_OFFSET = ("America/New_York", "America/Chicago", "America/Los_Angeles", "America/Denver", "Asia/Kolkata")
_IS_IN = re.compile(
    r"\b(?:[Ii]['’]?m|I am|[Ww]e['’]re|[Ww]e are|I['’]ll be)(?: \w+){0,2} (?:in|on the|out of) ([A-Z][\w ]{1,15})"
)


@dataclass(frozen=True)
class SenderClock:
    zone: tzinfo  # the sender's own
    evidence: ZoneEvidence
    owner_zone: tzinfo
    unnamed: tzinfo  # the clock of a time that names none
    in_doubt: bool = False  # such a time may as well be on the owner's clock
    is_owners: bool = False  # the owner wrote the words

    @classmethod
    def of_owner(cls, zone: tzinfo, passage: Passage) -> "SenderClock":
        named = _named_zone(passage)
        return cls(
            named or zone, ZoneEvidence.NAMED if named else ZoneEvidence.OWNER, zone, named or zone, is_owners=True
        )

    def zone_of(self, mention: Mention) -> tzinfo:
        return mention.zone or {Side.READER: self.owner_zone, Side.WRITER: self.zone, None: self.unnamed}[mention.side]


def find_sender_clock(passage: Passage, before: list[Passage], message: Message, owner_zone: tzinfo) -> SenderClock:
    if named := _named_zone(passage):
        return SenderClock(named, ZoneEvidence.NAMED, owner_zone, named)
    zone, evidence, in_doubt = _from_envelope(passage, message, owner_zone)
    if any(said.mention.side is Side.READER for said in passage.said) or any(
        z.side is Side.READER for z in passage.zones
    ):
        return SenderClock(zone, evidence, owner_zone, owner_zone)
    for other in reversed(before):
        if (named := _named_zone(other)) and (other.turn.from_sender or named != owner_zone):
            return SenderClock(named, ZoneEvidence.THREAD, owner_zone, named)
        if named:
            return SenderClock(zone, evidence, owner_zone, owner_zone)
    return SenderClock(zone, evidence, owner_zone, zone, in_doubt)


def _named_zone(passage: Passage) -> tzinfo | None:
    said = sorted(passage.said, key=lambda each: each.role is not Role.PROPOSED)
    beside = [
        each.mention.zone
        for each in said
        if each.mention.side is not Side.READER and each.role not in (Role.UNRELATED, Role.UNMARKED)
    ]
    return next(filter(None, [*beside, *(named.zone for named in passage.zones)]), None)


def _from_envelope(passage: Passage, message: Message, owner_zone: tzinfo) -> tuple[tzinfo, ZoneEvidence, bool]:
    sent, offset = message.sent, message.sent.utcoffset() or timedelta()
    if _offset(owner_zone, sent) == offset:
        abroad = [zone for zone in (*_dialled(passage), *_venues(passage)) if _offset(zone, sent) != offset]
        return (abroad[0], ZoneEvidence.SIGNATURE, True) if abroad else (owner_zone, ZoneEvidence.OWNER, False)
    places = _places(passage, message)
    if agreeing := next((place for place in places if _offset(place, sent) == offset), None):
        return agreeing, ZoneEvidence.SIGNATURE, False
    if offset:
        guesses = (zone for zone in map(ZoneInfo, _GUESSED_FROM_OFFSET) if _offset(zone, sent) == offset)
        return next(guesses, timezone(offset)), ZoneEvidence.OFFSET, True
    if places and _offset(places[0], sent) != _offset(owner_zone, sent):
        return places[0], ZoneEvidence.SIGNATURE, True
    return owner_zone, ZoneEvidence.OWNER, False


def _places(passage: Passage, message: Message) -> list[tzinfo]:
    """Where the signature, a telephone number or the domain puts the sender."""
    named = [place_in(_signature(passage)), *_venues(passage)]
    country = message.sender.domain.rpartition(".")[2]
    return [
        *filter(None, named),
        *_dialled(passage),
        *(ZoneInfo(key) for _, domain, key in _COUNTRIES if domain == country),
    ]


def _signature(passage: Passage) -> str:
    return passage.turn.signature or passage.turn.text[-200:].partition("\n\n")[2]


def _dialled(passage: Passage) -> list[tzinfo]:
    numbers = re.findall(r"\+ ?(\d{2,3})[\d ().-]{7}", _signature(passage))
    return [ZoneInfo(key) for code, _, key in _COUNTRIES if any(number.startswith(code) for number in numbers)]


def _venues(passage: Passage) -> list[tzinfo]:
    """ "I'm in London" and "let's meet in New York at 4" put the hours in doubt."""
    sentences = dict.fromkeys(said.sentence for said in passage.in_role(Role.PROPOSED) if said.has_start)
    places = [*_IS_IN.findall(passage.turn.text), *re.findall(r"\bin ([A-Z][\w ]{1,15})", " ".join(sentences))]
    return list(filter(None, map(place_in, places[:5])))


def _offset(zone: tzinfo, moment: datetime) -> timedelta | None:
    return moment.astimezone(zone).utcoffset()
