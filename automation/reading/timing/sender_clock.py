"""Whose clock the sender's times are on."""

import re
from dataclasses import dataclass
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from automation.domain.mail import Message
from automation.domain.request import ZoneEvidence
from automation.reading.grammar import Side
from automation.reading.timing.passage import Passage
from automation.reading.timing.said import Role, Said
from automation.reading.timing.whereabouts import Whereabouts

# An offset stands for the first of these that has it, so that a clock change before the meeting does not bend a time.
_LIKELY_ZONES = """America/New_York America/Chicago America/Los_Angeles America/Denver Europe/London CET Europe/Athens
    Asia/Kolkata Australia/Sydney Pacific/Auckland""".split()
_OTHER_MEANINGS = {"IST": ("Europe/Dublin", "Asia/Jerusalem"), "CST": ("Asia/Shanghai",), "AST": ("Asia/Riyadh",)}


@dataclass(frozen=True)
class SenderClock:
    zone: tzinfo  # the sender's own
    evidence: ZoneEvidence
    owner_zone: tzinfo
    unnamed: tzinfo  # the clock of a time that names none
    in_doubt: bool = False  # such a time may as well be on the owner's clock
    sent: datetime | None = None  # where the envelope puts the sender

    @classmethod
    def of_owner(cls, zone: tzinfo, passage: Passage) -> "SenderClock":
        named = next(iter(_named_zones(passage)), None)
        return cls(named or zone, ZoneEvidence.NAMED if named else ZoneEvidence.OWNER, zone, named or zone)

    def zone_of(self, said: Said) -> tzinfo:
        sides = {Side.READER: self.owner_zone, Side.WRITER: self.zone, None: self.unnamed}
        return said.mention.zone or sides[said.mention.side]

    def other_meaning(self, said: Said) -> tzinfo | None:
        """ "IST" in a mail from Ireland is hardly India's."""
        sent = self.sent
        keys = [key for name, keys in _OTHER_MEANINGS.items() if re.search(rf"\b{name}\b", said.words) for key in keys]
        return next((zone for zone in map(ZoneInfo, keys) if sent and _offset(zone, sent) == sent.utcoffset()), None)


def find_sender_clock(passage: Passage, before: list[Passage], message: Message, owner_zone: tzinfo) -> SenderClock:
    """The best evidence first: the message, "your time", the thread, the envelope."""
    zone, evidence, in_doubt = _from_envelope(Whereabouts(passage, message), message.sent, owner_zone)
    sent = message.sent.astimezone(zone)
    says_your_time = any(said.mention.side is Side.READER for said in passage.said)
    for other in (passage, *(() if says_your_time else reversed(before))):
        if named := _named_zones(other) or (_stated_zones(other) if other is not passage else []):
            # A sender who names the owner's zone is being polite, and is still where they are.
            own = next((each for each in named if _offset(each, sent) != _offset(owner_zone, sent)), None)
            if own or (evidence is ZoneEvidence.OWNER and other.turn.from_sender):
                zone, evidence = own or named[0], ZoneEvidence.NAMED if other is passage else ZoneEvidence.THREAD
            return SenderClock(zone, evidence, owner_zone, named[0], sent=sent)
    return SenderClock(
        zone, evidence, owner_zone, owner_zone if says_your_time else zone, in_doubt and not says_your_time
    )


def _named_zones(passage: Passage) -> list[tzinfo]:
    """Those of the meeting's times first. The zone of a launch or a flight says nothing."""
    related = [said for said in passage.said if said.role not in (Role.UNRELATED, Role.UNMARKED) or not said.hours]
    mentions = [said.mention for said in sorted(related, key=lambda said: said.role is not Role.PROPOSED)]
    beside = [
        each.zone for mention in mentions for each in (mention, mention.echo) if each and each.side is not Side.READER
    ]
    return list(filter(None, [*beside, *(named.zone for named in passage.zones)]))


def _stated_zones(earlier: Passage) -> list[tzinfo]:
    """ "Locked in: Tuesday at 9 PT", where the message names no other time for the meeting."""
    stated = [] if earlier.in_role(Role.PROPOSED, Role.PLANNED) else earlier.in_role(Role.UNMARKED)
    return [said.mention.zone for said in stated if said.has_start and said.mention.zone]


def _from_envelope(where: Whereabouts, sent: datetime, owner_zone: tzinfo) -> tuple[tzinfo, ZoneEvidence, bool]:
    """The zone, its evidence and whether it is in doubt. Exchange writes +0000 for everyone."""
    offset, own_offset = sent.utcoffset() or timedelta(), _offset(owner_zone, sent)
    places = where.all() if offset != own_offset else where.stated() if where.matters else []
    if offset != own_offset and (agreeing := [place for place in places if _offset(place, sent) == offset]):
        return agreeing[0], ZoneEvidence.SIGNATURE, False
    if offset and offset != own_offset:
        likely = (zone for zone in map(ZoneInfo, _LIKELY_ZONES) if _offset(zone, sent) == offset)
        return next(likely, timezone(offset)), ZoneEvidence.OFFSET, True
    if places and _offset(places[0], sent) != own_offset:
        return places[0], ZoneEvidence.SIGNATURE, True
    return owner_zone, ZoneEvidence.OWNER, False


def _offset(zone: tzinfo, moment: datetime) -> timedelta | None:
    return moment.astimezone(zone).utcoffset()
