"""The time reader: text to days, hours, zones and lengths. It knows nothing of mail, and abstains where it is unsure.

    found = read_times("Tues or Weds at half past two, for 45 min", now)

`found.mentions` holds one `Mention` for each alternative (here two, both at 14:30), `found.lengths` each `Length`,
`found.zones` the zones that stand beside no hour, and `found.unread` the time words that no rule could use. All carry
character offsets. A mention whose day is in doubt has a `problem` and no `days`. Nothing is dropped for being past.

`lexer` spells each word one way, `scanner` finds the parts by the `*_rules`, `grammar` joins them into lists of
alternatives, and `resolver` turns those into dates and clock times.

Two more ways in serve marks. `find_phrases` lists the phrases for a reader to point at, and `marked.meaning_of` says
what one of them means, in English or one of the `languages`.
"""

from datetime import datetime, time

from automation.reading.grammar.grammar import compose
from automation.reading.grammar.lexer import lex
from automation.reading.grammar.mentions import (
    ClockSide,
    DayForm,
    FoundTimes,
    Hours,
    HoursShape,
    Length,
    Mention,
    NamedZone,
    TimeProblem,
)
from automation.reading.grammar.occasions import usual_hour
from automation.reading.grammar.phrases import FoundPhrase, PhraseKind, Phrases, find_phrases
from automation.reading.grammar.resolver import resolve
from automation.reading.grammar.scanner import scan

__all__ = [
    "ClockSide",
    "DayForm",
    "FoundPhrase",
    "FoundTimes",
    "Hours",
    "HoursShape",
    "Length",
    "Mention",
    "NamedZone",
    "PhraseKind",
    "Phrases",
    "TimeProblem",
    "find_phrases",
    "read_times",
    "usual_hour",
]


def read_times(text: str, now: datetime, *, usual: time | None = None) -> FoundTimes:
    """Read `text` as written at `now`, on the writer's clock.

    An hour without am or pm is the one nearer to `usual` (19:00 for a dinner; midday unless given).
    """
    tokens = lex(text)
    parts, lengths, unread = scan(tokens, now)
    phrases, zones = compose(parts, tokens)
    return FoundTimes(tuple(resolve(phrases, now, usual)), tuple(lengths), tuple(zones), tuple(unread))
