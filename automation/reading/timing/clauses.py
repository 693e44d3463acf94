"""One sentence to its mentions, each with a role and the words around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from typing import Any

from automation.domain.spans import dates_between
from automation.reading.times import DayForm, Found, Hours, Mention, Shape, Side, read_times
from automation.reading.timing.cues import ENDS_BY, MARK, MOVES, OFFERS, THEN_GOOD, UP_TO
from automation.reading.timing.roles import Clause, Role, role_in

CLAUSE_LOOKED_AT = 160  # characters on each side of a mention
MENTIONS_READ = 60  # in one message

_BREAK = re.compile(
    r"""[;!?]|\.\.\.?|(?<!§)\s[-–—]+\s(?!§)|\s[-–—]+\s(?=\S+\ \S+\ \S+\ )|--|—|\((?!§)|(?<!§)\)
      | ,?\s(?=(?:so|because|since|however|although|though|whereas|unless|as\ (?:i|we|he|she|my)|which|given|while)\b)
      | (?<!any\ day)(?<!anytime)(?<!any\ time)(?<!every\ day)(?<!anything),?\s(?=but\ (?!§\W*$))
      | (?:,|\sand|\sthen)\s(?=(?:and\ |then\ )?(?:i|we|you|he|she|they|it|my|the\ \w+\ is|can|could|would|will|shall|let|lets
            |how|what|are|is|am|do|does|please|maybe|any\ chance|want|need|if|im|free)\b)
      | (?<=§),\s(?=§)""",
    re.X,
)
_OWN_VERB = re.compile(
    r" (?:is|works|would|could|should|looks|might|will|suits|doesn|won|isn|I)\b|['’]s (?:fine|good|better)"
)
_TOWARDS = re.compile(r" (?:(to|until|till)|for) ", re.I)
_ONLY = re.compile(r"\b(?:only|usually|generally|normally|typically|never|always|any day|every day|daily|most days)\b")
_NAMES_A_MEETING = re.compile(r"(?:day|tomorrow)['’]s \d")  # "Thursday's 2pm"
_ANY_DAY_BUT = re.compile(r"\b(?:any ?(?:day|time|thing)|every day) (?:but|except)")
_FREE = re.compile(r"\b(?:free|available|open|around|any ?time)\b")


@dataclass(frozen=True)
class Said:
    mention: Mention
    role: Role
    words: str  # the mention's list, as written
    sentence: str
    place: int = 0  # of the sentence in its message
    clause: Clause = Clause()

    def with_(self, **changes: Any) -> "Said":
        """With these fields of its mention changed."""
        return replace(self, mention=replace(self.mention, **changes))

    def as_(self, role: Role) -> "Said":
        return replace(self, role=role)

    def shares_list(self, other: "Said") -> bool:
        return (self.place, self.words) == (other.place, other.words)

    def narrows(self, other: "Said") -> bool:
        """ "Tuesday at 2" narrows "next week" and "Tuesday afternoon"."""
        inner, outer = self.mention, other.mention
        if self.shares_list(other) or not inner.days or not set(inner.days) <= set(outer.days):
            return False
        if not outer.hours:
            return bool(inner.hours) or len(inner.days) < len(outer.days)
        if outer.hours.shape is not Shape.PART_OF_DAY or not inner.hours or inner.hours.shape is Shape.PART_OF_DAY:
            return False
        return outer.hours.end is not None and outer.hours.start <= inner.hours.start < outer.hours.end

    @property
    def has_day(self) -> bool:
        return self.mention.form is not DayForm.NONE

    @property
    def has_start(self) -> bool:
        return self.mention.hours is not None and self.mention.hours.shape in (Shape.EXACT, Shape.RANGE)

    @property
    def is_loose(self) -> bool:
        """ "In April" bounds the times that we offer, and names none."""
        return self.mention.form is DayForm.PERIOD and len(self.mention.days) > 12

    @property
    def is_habit(self) -> bool:
        """ "I can only do afternoons" holds for every day."""
        if self.has_day or not self.mention.hours or self.mention.hours.shape is Shape.EXACT:
            return False
        plural = re.search(r"(?:mornings|afternoons|evenings)\b", self.words, re.I)
        return bool(plural or _ONLY.search(self.clause.lead + self.clause.tail))


def read_sentence(
    sentence: str, now: datetime, usual: time | None, day_first: bool | None, *, asks: bool
) -> tuple[list[Said], Found]:
    found = read_times(_with_move_parted(sentence), now, usual=usual, day_first=day_first)
    lists = list(_lists(found.mentions[:MENTIONS_READ], sentence))
    spans = [_span(mentions, sentence) for mentions in lists]
    said: list[Said] = []
    for mentions, (start, end), clause in zip(lists, spans, _clauses(sentence, spans, asks=asks), strict=True):
        role = role_in(clause)
        if said and MARK in clause.lead:
            role = _after(said[-1], mentions[0], clause, role)
        if role in (Role.UNMARKED, Role.LIKELY) and _is_a_choice(mentions, sentence[start:end]):
            role = Role.PROPOSED
        if role is Role.PROPOSED and _NAMES_A_MEETING.search(sentence, start, end) and not THEN_GOOD.match(clause.tail):
            role = Role.PLANNED
        said += (_as_meant(Said(each, role, sentence[start:end], sentence, 0, clause), now) for each in mentions)
    return [each for one in said for each in _with_its_week(one)], found


def _after(previous: Said, mention: Mention, clause: Clause, role: Role) -> Role:
    """The role of a second time in one clause."""
    words = clause.own_lead.split()
    adds_hour = mention.form is DayForm.NONE and not previous.has_start
    if role is Role.UNMARKED and (len(words) <= 3 or "or" in words or (adds_hour and words[-1] in ("at", "from"))):
        is_new_hour = previous.role is Role.PLANNED and adds_hour and clause.is_question and OFFERS.search(clause.lead)
        return Role.PROPOSED if is_new_hour else previous.role
    is_topic = (
        previous.has_day and mention.form is not DayForm.NONE and len(words) > 3 and not {"or", "and"} & set(words)
    )
    if (
        is_topic
        and role in (Role.PROPOSED, Role.LIKELY)
        and not (OFFERS.search(clause.own_lead) or THEN_GOOD.match(clause.tail))
    ):
        return {Role.PROPOSED: Role.UNMARKED, Role.RULED_OUT: Role.UNMARKED}.get(previous.role, role)
    return role


def _with_its_week(said: Said) -> list[Said]:
    """ "Any day but Friday next week" also proposes next week."""
    days = said.mention.days
    if not (said.role is Role.RULED_OUT and days and "week" in said.words and _ANY_DAY_BUT.search(said.clause.lead)):
        return [said]
    monday = days[0] - timedelta(days[0].weekday())
    week = said.with_(days=tuple(dates_between(monday, monday + timedelta(4))), form=DayForm.PERIOD).as_(Role.PROPOSED)
    if said.mention.form is DayForm.PERIOD or said.has_start:
        return [said]
    return [week, said.with_(hours=None)] if said.words.endswith("s") else [week.with_(hours=None), said]


def _is_a_choice(mentions: list[Mention], words: str) -> bool:
    return len(mentions) > 1 and all(each.hours and each.days for each in mentions) and " or " in words


def _as_meant(said: Said, now: datetime) -> Said:
    """What the words around a time add to it."""
    mention, hours, lead = said.mention, said.mention.hours, said.clause.lead
    words = said.sentence[mention.start : mention.end].lower()
    if not hours:
        runs_up_to = said.role in (Role.PROPOSED, Role.PRESENT) and UP_TO.search(lead) and not MOVES.search(lead)
        days = tuple(dates_between(now.date(), mention.days[-1])) if runs_up_to and mention.days else ()
        return said.with_(days=days, form=DayForm.PERIOD) if days else said
    if (
        not said.has_day
        and said.role is not Role.PROPOSED
        and hours.shape in (Shape.EXACT, Shape.BEFORE)
        and ENDS_BY.search(lead)
    ):
        return said.with_(hours=Hours(Shape.AFTER, hours.end or hours.start, time())).as_(Role.RULED_OUT)
    if hours.shape is Shape.EXACT and hours.start < time(17) and _FREE.search(lead) and re.search(r"\bfrom \d", words):
        return said.with_(hours=replace(hours, shape=Shape.AFTER, end=time(17)))
    if hours.shape is Shape.PART_OF_DAY and lead.endswith("your "):
        return said.with_(side=Side.READER)
    if hours.end and " by " in words and str(mention.zone).startswith(("Africa/", "Asia/")):
        return said.with_(hours=Hours(Shape.EXACT, hours.end))  # "Monday by 4pm" is "at 4pm" there
    return said


def _with_move_parted(sentence: str) -> str:
    """In "push our 2 to 3:15" the "to" makes no range. The offsets stay as they are."""
    move = MOVES.search(_plain(sentence))
    towards = _TOWARDS.search(sentence, move.end()) if move else None
    if not towards or not towards[1]:
        return sentence
    return f"{sentence[: towards.start()]}!{sentence[towards.start() + 1 :]}"


def _lists(mentions: tuple[Mention, ...], sentence: str) -> Iterator[list[Mention]]:
    """ "I can't do Tuesday, Wednesday works" holds two lists, though only a comma parts them."""
    current: list[Mention] = []
    for index, mention in enumerate(mentions):
        is_last = index + 1 == len(mentions) or not mentions[index + 1].joined
        gap = sentence[current[-1].end : mention.start].strip() if current else ""
        own_clause = gap in (",", ", and", ";", "-") and is_last and _OWN_VERB.match(sentence, mention.end)
        if current and (own_clause or not mention.joined):
            yield current
            current = []
        current.append(mention)
    if current:
        yield current


def _span(mentions: list[Mention], sentence: str) -> tuple[int, int]:
    start, end = mentions[0].start, mentions[-1].end
    return start, end + (
        sentence.count("(", start, end) > sentence.count(")", start, end) and sentence.startswith(")", end)
    )


def _clauses(sentence: str, spans: list[tuple[int, int]], *, asks: bool) -> Iterator[Clause]:
    edges = [0, *(edge for span in spans for edge in span), len(sentence)]
    between = [_plain(sentence[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    masked, at = MARK.join(between), -1
    for words in between[:-1]:
        at += len(words) + 1
        lead = _BREAK.split(masked[max(at - CLAUSE_LOOKED_AT, 0) : at + 1])[-1][:-1]
        rest = masked[at : at + CLAUSE_LOOKED_AT]
        tail = _BREAK.split(rest)[0][1:]
        yield Clause(lead.lstrip(), tail, is_question=rest[len(tail) + 1 :].startswith("?"), in_request=asks)


def _plain(text: str) -> str:
    """In lower case, character for character."""
    return text.replace("İ", "i").lower().replace("’", "'").replace(MARK, " ")
