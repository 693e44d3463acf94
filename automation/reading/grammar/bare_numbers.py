"""Whether a number with no colon and no am or pm is an hour: "at 3" is, and "the 3 of us" is not."""

import re
from dataclasses import dataclass, replace

from automation.reading.grammar.mentions import HoursShape
from automation.reading.grammar.parts import TimePart, WrittenDays, WrittenHours, Zone
from automation.reading.grammar.tokens import Token, Tokens
from automation.reading.grammar.words import COUNTED, FOLLOWERS

_AFTER_AT = re.compile(r"(?:^| )at (?:around |about |say |like |maybe )?$")
_CUES = frozenset(
    """around about say for do does is would to it our my your try make maybe of than like said says prefer runs
    's free become except but not anything anytime available open got otherwise else perhaps ideally office
    calls meetings busy workshops interviews training class clinic court teaching booked clear by up
    anywhere either > →""".split()
)
_LONGER_CUE = re.compile(r"(?:any time|(?:than|instead of) the|(?:our|the) (?:usual|regular|standing|weekly)) $")
_PARTS_OF_DAYS = ("mornings", "afternoons", "evenings")
_OPEN = ("before ", "after ", "until ", "between ")
_ONLY_NUMBERS = re.compile(  # "13-17", "9-10, 3-4", "10 or 11?"
    r"\d\d?(?:\.\d\d)? (?:- \d\d?(?:\.\d\d)? (?:(?:or|and|,) \d\d? - \d\d? )*|(?:(?:or|,) \d\d? )+\? )"
)
_OWN_CUES = frozenset("from between after post past before until by around about say no not".split())
# What follows the 4 of "4 works" at the start of a clause.
_VERDICTS = frozenset("? is isn't works doesn't would won't then ok okay instead".split())
_IN_LIST = re.compile(r"(?:[,\n] |(?:, )?(?:or |and |/ ))(?:at )?")
_AFTER_DAY = re.compile(r"(?:[,:(\n-] |'s )*")
_SMALL_NUMBERS = re.compile(r"(?:\D*(?:[1-9]|1[0-2]) )+")
_YEAR = re.compile(r"\b(?:19|20)\d\d ")


def with_hours_recognised(parts: list[TimePart], tokens: Tokens) -> list[TimePart]:
    """One hour vouches for the next in its list, so the parts are gone through in both directions."""
    parts = list(parts)
    for index in [*range(len(parts)), *reversed(range(len(parts)))]:
        part, clocks = parts[index], parts[index].value
        if isinstance(clocks, WrittenHours) and clocks.bare:
            before, after = parts[index - 1] if index else None, next(iter(parts[index + 1 : index + 2]), None)
            if _Number(part, clocks, before, after, tokens).is_hour():
                parts[index] = part._replace(value=replace(clocks, bare=False))
    return parts


def may_be_hour(part: TimePart, tokens: Tokens) -> bool:
    """A small number that counts nothing and names nothing."""
    previous = tokens[part.first - 1]
    is_range = part.stop - part.first > 2 and not previous.text.endswith("s")  # but not "slides 4-9"
    stands_alone = tokens[part.stop].form in FOLLOWERS and (previous.form in FOLLOWERS or is_range)
    is_address = all(tokens[part.stop + n].text.istitle() and len(tokens[part.stop + n].text) > 1 for n in (0, 1))
    stands_alone |= previous.form == "at" and tokens[part.stop].text[:1].isupper() and not is_address
    is_small = _SMALL_NUMBERS.fullmatch(tokens.between(part.first, part.stop))
    return stands_alone and bool(is_small) and not tokens[part.stop - 1].spelled


@dataclass(frozen=True)
class _Number:
    part: TimePart
    clocks: WrittenHours
    before: TimePart | None
    after: TimePart | None
    tokens: Tokens

    def is_hour(self) -> bool:
        forms, lead_in = self._forms(self.part.first, self.part.stop), self._forms(self.part.first - 3, self.part.first)
        follows_at, joined = bool(_AFTER_AT.search(lead_in)), self._joined
        counts = self._next.form in COUNTED or (self._last.spelled and self._next.form in _PARTS_OF_DAYS)
        if counts or (_YEAR.search(forms) and not (joined and follows_at)):
            return False
        if isinstance(joined, Zone) and (not joined.needs_clock or (joined.side and not joined.only_restates)):
            return True
        if self._needs_no_cue() or (isinstance(joined, Zone) and self._is_a_range):
            return True
        excepts = self._forms(self.part.stop, self.part.stop + 2) in ("other than ", "apart from ")
        if not (joined or excepts or self._next.form in FOLLOWERS):
            is_address = self._next.text[:1].isupper() or self._next.start == self._last.end
            is_dotted = "." in forms and (follows_at or self._has_time_beside())  # "Thursday 14.00 budget"
            return is_dotted or (follows_at and not is_address and forms != "1 " and len(forms) < 4)
        return follows_at or (not self._is_pronoun and self._has_cue())

    def _needs_no_cue(self) -> bool:
        """A stretch right after its day, or a sentence of nothing but small numbers."""
        before = self.before
        follows_day = before is not None and isinstance(before.value, WrittenDays) and before.stop == self.part.first
        is_stretch = self.clocks.shape is HoursShape.RANGE or self._forms(self.part.first, self.part.stop).startswith(
            _OPEN
        )
        return self._is_small and bool((follows_day and is_stretch) or _ONLY_NUMBERS.fullmatch(self.tokens.line[:200]))

    def _has_cue(self) -> bool:
        previous = self.tokens[self.part.first - 1].form
        opens_clause = previous in (".", "?", "!", ",") or (
            previous == "only" and self.clocks.shape is HoursShape.RANGE
        )
        has_a_place = self._next.form == "at" and self.tokens[self.part.stop + 1].form not in ("most", "least", "a")
        if opens_clause and (self._next.form in _VERDICTS or has_a_place) and not self._last.spelled:
            return self._is_small
        if self._has_time_beside() or (self._next.form in ("window", "slot", "instead", "rather") and self._is_small):
            return True
        if _LONGER_CUE.search(self._forms(self.part.first - 3, self.part.first)):
            return self._is_small
        if previous in ("have", "has", ":") and self._is_a_range:
            return True
        if previous == "have" and self.after and self._forms(self.part.stop, self.after.first) == "or ":
            return self._is_small and self.clocks.first is not None and self.clocks.first.hour > 3  # not "1 or 2"
        cue = self.tokens[self.part.first - 2].form if previous == "," else previous
        return (
            self._is_small
            and (cue in _CUES or self.tokens[self.part.first].form in _OWN_CUES)
            and self._next.form != "of"
        )

    def _has_time_beside(self) -> bool:
        if not (self._is_small or self.clocks.shape is not HoursShape.EXACT or len(self._last.form) > 2):
            return False
        before, after = self.before, self.after
        previous = self.tokens[self.part.first - 1].form
        follows_noun = (
            previous.isalpha() and previous.islower() and previous not in FOLLOWERS | _CUES | {"meet", "talk"}
        )
        is_number = self.clocks.shape is HoursShape.EXACT and self._last.form.isdecimal()
        is_code = is_number and (len(self._last.form) > 2 or follows_noun)  # "1700 12/13", "round 2 Thursday"
        gap_before = self._forms(before.stop, self.part.first) if before else "."
        gap_after = self._forms(self.part.stop, after.first) if after else "."
        return bool(
            (before and _sets_the_day(before) and _AFTER_DAY.fullmatch(gap_before))
            or (after and _sets_the_day(after) and gap_after in ("", "on ", "in ") and not is_code)
            or (before and _is_hour(before) and _IN_LIST.fullmatch(gap_before))
            or (after and _is_hour(after) and _IN_LIST.fullmatch(gap_after))
        )

    def _forms(self, first: int, stop: int) -> str:
        return self.tokens.between(first, stop)

    @property
    def _last(self) -> Token:
        return self.tokens[self.part.stop - 1]

    @property
    def _next(self) -> Token:
        return self.tokens[self.part.stop]

    @property
    def _joined(self) -> object:
        """The day or zone that follows at once."""
        return (
            self.after.value if self.after and self.after.first == self.part.stop and not self.after.is_bare else None
        )

    @property
    def _is_pronoun(self) -> bool:
        """ "The one", "dinner for two"."""
        is_word = self._last.spelled and self.part.stop - self.part.first == 1
        previous = self.tokens[self.part.first - 1].form
        is_one = self._last.spelled and self._last.form == "1" and self.tokens[self.part.first].form in ("1", "by")
        return is_one or (is_word and previous in ("for", "of", "to", "our", "my", "your"))

    @property
    def _is_a_range(self) -> bool:
        return self.clocks.shape is HoursShape.RANGE and self._is_small and not self._last.spelled

    @property
    def _is_small(self) -> bool:
        """A bare 15 or 30 is more often minutes, but "15 to 18" lies in a working day."""
        first, last = self.clocks.first, self.clocks.last
        if first and last and 7 <= first.hour < last.hour <= 19:
            return True
        return all(clock.hour <= 12 or clock.minute for clock in (first, last) if clock)


def _sets_the_day(part: TimePart) -> bool:
    return isinstance(part.value, WrittenDays) or (
        isinstance(part.value, WrittenHours) and part.value.part_of_day is not None
    )


def _is_hour(part: TimePart) -> bool:
    return not (_sets_the_day(part) or part.is_bare)
