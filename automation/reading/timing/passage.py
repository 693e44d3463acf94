"""The times in one message's own words, each with its role."""

import re
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property

from automation.domain.request import Intent, Kind
from automation.reading.grammar import DayForm, Found, NamedZone, read_times
from automation.reading.text.sentences import split_sentences
from automation.reading.timing import cues, message_cues
from automation.reading.timing.carrying import with_days_carried
from automation.reading.timing.clauses import plain, said_in, with_move_parted
from automation.reading.timing.implied import as_meant, on_one_clock, with_restatements_joined
from automation.reading.timing.lengths import Shift, is_too_long, long_meeting, meeting_length, shift_by, shift_to_next
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.placing import with_days_placed
from automation.reading.timing.said import Role, Said, in_role
from automation.reading.timing.turns import Turn
from automation.reading.timing.weighing import weighed

MENTIONS_READ = 60  # in one message
SHORT_SENTENCE = 40  # characters; a length in one is about the meeting

_NUMERIC_DATE = re.compile(r"(?<![\d/])(?!24/7)(\d\d?)/(\d\d?)\b")
_LIST_MARK = re.compile(r"^(?:[-*•·▪◦–—>+o]|\(?(?:\d|[a-zA-Z])[.)]|option \w[:.)]) ", re.I)


@dataclass
class Passage:
    turn: Turn
    intent: Intent
    said: list[Said] = field(default_factory=list)
    zones: list[NamedZone] = field(default_factory=list)  # named beside no hour
    unread: list[str] = field(default_factory=list)  # time words in the sentences that ask
    minutes: int | None = None
    minutes_words: str = ""
    shift: Shift | None = None

    @property
    def today(self) -> date:
        return self.turn.sent.date()

    @cached_property
    def text(self) -> str:
        return plain(" ".join(self.turn.text.split()))

    @property
    def is_settled(self) -> bool:
        """The sender speaks of a time that is agreed."""
        return self.intent.kind is Kind.CONFIRM or self.intent.accepts

    def in_role(self, *roles: Role) -> list[Said]:
        return in_role(self.said, *roles)

    def adding(self, more: list[Said], role: Role) -> "Passage":
        return replace(self, said=[*self.said, *(said.as_(role) for said in more)])


def read_passage(turn: Turn, intent: Intent) -> Passage:
    passage, day_first = Passage(turn, intent), _writes_day_first(turn.text)
    sentences = [_LIST_MARK.sub("", sentence) for sentence in split_sentences(turn.text)]
    unread: dict[int, list[str]] = {}
    asking = set()
    for place, sentence in enumerate(sentences):
        meal = meal_hours(sentence, intent.occasion)
        usual, week = meal.start if meal else None, _week_named_last(passage.said)
        found = read_times(
            with_move_parted(sentence), turn.sent, usual=usual, day_first=day_first, week=max(week, default=None)
        )
        in_request = turn.is_phrase or (len(sentence) > 3 and sentence in intent.words)
        room = max(MENTIONS_READ - len(passage.said), 0)
        said = said_in(sentence, place, found.mentions[:room], in_request=in_request)
        wanted = _week_named_last(passage.in_role(Role.PROPOSED))
        passage.said += (meant for each in said for meant in as_meant(each, passage.today, wanted))
        unread[place] = [sentence[start:end] for start, end in found.unread]
        asking |= {place} if in_request else set()
        is_proposal = any(each.role is Role.PROPOSED or each.clause.is_bare for each in said)
        _note_the_rest(passage, sentence, found, asks=in_request or is_proposal or _asks_to_move(sentence))
    said = weighed(passage.said, sentences, turn, intent, shifts=passage.shift is not None)
    said = on_one_clock(with_restatements_joined(said), passage.zones, passage.text)
    passage.said = with_days_carried(with_days_placed(said))
    passage.unread += _unread_that_counts(unread, asking, passage.in_role(Role.PROPOSED))
    return passage


def _asks_to_move(sentence: str) -> bool:
    return sentence.endswith("?") and bool(cues.MOVES(plain(sentence)))


def _week_named_last(said: list[Said]) -> tuple[date, ...]:
    return next((each.days for each in reversed(said) if each.form is DayForm.PERIOD), ())


def _unread_that_counts(unread: dict[int, list[str]], asking: set[int], proposed: list[Said]) -> list[str]:
    """That of the sentences that ask or propose, and a range in the one after a proposal that it could narrow."""
    places = asking | {said.place for said in proposed}
    following = {said.place + 1 for said in proposed if not said.has_start}
    return [
        words
        for place, found in unread.items()
        for words in found
        if place in places or (place in following and not words.isdecimal())
    ]


def _writes_day_first(text: str) -> bool | None:
    """A 25/3 elsewhere in the message settles its 3/4."""
    pairs = [(int(a), int(b)) for a, b in _NUMERIC_DATE.findall(text)]
    orders = {a > 12 for a, b in pairs if min(a, b) <= 12 < max(a, b) <= 31}
    return orders.pop() if len(orders) == 1 else None


def _note_the_rest(passage: Passage, sentence: str, found: Found, *, asks: bool) -> None:
    words = plain(sentence)
    passage.zones += found.zones
    if found.mentions and message_cues.CORRECTS(words) and passage.in_role(Role.PROPOSED, Role.LIKELY)[1:]:
        passage.unread.append(sentence)
    if asks:
        step = shift_to_next(words)
        if step and not any(step.words in words[each.start : each.end] for each in found.mentions):
            passage.shift = passage.shift or step
        passage.minutes, passage.minutes_words = long_meeting(words) or (passage.minutes, passage.minutes_words)
    for length in found.lengths[:MENTIONS_READ]:
        passage.shift = passage.shift or shift_by(sentence, length)
        if asks and not passage.shift and is_too_long(sentence, length):
            passage.unread.append(sentence[length.start : length.end])
        minutes = None if passage.minutes else meeting_length(sentence, length)
        if minutes and (asks or len(sentence) < SHORT_SENTENCE or cues.WISHES(words) or message_cues.NEEDS_TIME(words)):
            passage.minutes, passage.minutes_words = minutes, sentence[length.start : length.end]
