"""Where the sender's own words, signature and address put them."""

import re
from dataclasses import dataclass
from datetime import tzinfo
from zoneinfo import ZoneInfo

from automation.domain.mail import Message
from automation.reading.grammar.zones import place_in
from automation.reading.timing.passage import Passage
from automation.reading.timing.said import Role

PLACES_READ = 5
CHARACTERS_READ = 600  # of a signature or a sentence

_COUNTRIES = [  # dialling code, domain and zone
    row.split()
    for row in """44 uk Europe/London, 353 ie Europe/Dublin, 351 pt Europe/Lisbon, 33 fr Europe/Paris,
    49 de Europe/Berlin, 31 nl Europe/Amsterdam, 32 be Europe/Brussels, 34 es Europe/Madrid, 39 it Europe/Rome,
    41 ch Europe/Zurich, 43 at Europe/Vienna, 45 dk Europe/Copenhagen, 46 se Europe/Stockholm, 47 no Europe/Oslo,
    48 pl Europe/Warsaw, 420 cz Europe/Prague, 358 fi Europe/Helsinki, 30 gr Europe/Athens, 90 tr Europe/Istanbul,
    972 il Asia/Jerusalem, 971 ae Asia/Dubai, 91 in Asia/Kolkata, 65 sg Asia/Singapore, 852 hk Asia/Hong_Kong,
    86 cn Asia/Shanghai, 81 jp Asia/Tokyo, 82 kr Asia/Seoul, 61 au Australia/Sydney, 64 nz Pacific/Auckland,
    27 za Africa/Johannesburg, 234 ng Africa/Lagos, 254 ke Africa/Nairobi, 55 br America/Sao_Paulo,
    52 mx America/Mexico_City""".split(",")
]
_IS_IN = re.compile(
    r"\b(?:[Ii]['’]?m|I am|[Ww]e['’]re|[Ww]e are|I['’]ll be)(?: \w+){0,2} (?:in|on the|out of) ([A-Z][\w ]{1,15})"
    r"|\b(?:[Gg]reetings|[Rr]egards|[Ww]riting|[Hh]ello) from ([A-Z][\w ]{1,15})"
)
_NUMBER = re.compile(r"\+ ?(\d{2,3})[\d ().-]{7}")


@dataclass(frozen=True)
class Whereabouts:
    passage: Passage
    message: Message

    def stated(self) -> list[tzinfo]:
        """What speaks even against a Date header: "I'm in London", a city beside the hour, a number abroad."""
        sentences = dict.fromkeys(said.sentence for said in self.passage.in_role(Role.PROPOSED) if said.has_start)
        names = [
            *map("".join, _IS_IN.findall(self.passage.turn.text)),
            *(sentence[:CHARACTERS_READ] for sentence in sentences),
        ]
        numbers = _NUMBER.findall(self._signature)
        dialled = [key for code, _, key in _COUNTRIES if any(number.startswith(code) for number in numbers)]
        return [*filter(None, map(place_in, names[:PLACES_READ])), *map(ZoneInfo, dialled)]

    @property
    def matters(self) -> bool:
        """Only a time on the clock can be wrong by a zone."""
        return any(said.is_on_the_clock for said in self.passage.in_role(Role.PROPOSED))

    def all(self) -> list[tzinfo]:
        country = self.message.sender.domain.rpartition(".")[2]
        registered = [ZoneInfo(key) for _, domain, key in _COUNTRIES if domain == country]
        return [*filter(None, [place_in(self._signature)]), *self.stated(), *registered]

    @property
    def _signature(self) -> str:
        """Where none was recognised, the last lines may still be one."""
        turn = self.passage.turn
        return turn.signature[:CHARACTERS_READ] or turn.text[-200:].partition("\n\n")[2]
