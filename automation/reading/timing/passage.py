"""The times in one message's own words, each with its role."""

import re
from dataclasses import dataclass, field, replace

from automation.domain.request import Intent, Kind
from automation.reading.sentences import split_sentences
from automation.reading.times import Found, NamedZone, Side
from automation.reading.timing import cues
from automation.reading.timing.carrying import with_days_carried
from automation.reading.timing.clauses import MENTIONS_READ, Said, read_sentence
from automation.reading.timing.lengths import Shift, meeting_length, shift_by, shift_to_next
from automation.reading.timing.meals import meal_hours
from automation.reading.timing.roles import Role
from automation.reading.timing.turns import Turn

SHORT_HEADING = 60  # characters

_NUMERIC_DATE = re.compile(r"(?<![\d/])(\d\d?)/(\d\d?)\b")
_LIST_MARK = re.compile(r"^(?:[-*•·▪◦–—>+o]|\(?(?:\d|[a-zA-Z])[.)]|option \w[:.)]) ", re.I)
_SAME_TIME = re.compile(
    r"(?<!do them at the )\bsame (?:\w+ (?:and|&) )?(?:time|slot|hour)\b|\bkeep(?:ing)? the time\b", re.I
)
_ALTERNATIVE = re.compile(r"^(?:or|otherwise|alternatively|if not|if that)\b|\b(?:can|could) also\b|\binstead\b", re.I)
_NEEDS_TIME = re.compile(r"\b(?:take|need|plan|allow|block|tops|max|enough|should do)")


@dataclass
class Passage:
    turn: Turn
    said: list[Said] = field(default_factory=list)
    zones: list[NamedZone] = field(default_factory=list)  # named beside no hour
    unread: list[str] = field(default_factory=list)  # time words in the sentences that ask
    minutes: int | None = None
    minutes_words: str = ""
    shift: Shift | None = None
    same_time: bool = False

    def in_role(self, *roles: Role) -> list[Said]:
        return [said for said in self.said if said.role in roles]

    def adding(self, more: list[Said], role: Role) -> "Passage":
        return replace(self, said=[*self.said, *(said.as_(role) for said in more)])


def read_passage(turn: Turn, intent: Intent, *, all_meant: bool = False) -> Passage:
    """With `all_meant`, as in a subject, a time needs no cue to be proposed."""
    passage = Passage(turn, same_time=bool(_SAME_TIME.search(turn.text)))
    day_first, heading = _writes_day_first(turn.text), Role.PROPOSED
    sentences = [_LIST_MARK.sub("", sentence) for sentence in split_sentences(turn.text)]
    for place, sentence in enumerate(sentences):
        asks = all_meant or (len(sentence) > 3 and sentence in intent.words)
        meal = meal_hours(sentence, intent.occasion)
        read, found = read_sentence(sentence, turn.sent, meal.start if meal else None, day_first, asks=asks)
        asked_about = any(cues.ASKS_ABOUT_IT.search(other.lower()) for other in sentences[place + 1 : place + 3])
        said = [
            replace(
                each, place=place, role=_settled(each, heading, intent, turn, meant=all_meant, asked_about=asked_about)
            )
            for each in read[: MENTIONS_READ - len(passage.said)]
        ]
        if sentence.endswith(":") and not said:
            heading = _role_of_heading(sentence, turn)
        passage.said += said
        _note_the_rest(passage, sentence, found, asks=asks or any(each.role is Role.PROPOSED for each in said))
    passage.said = with_days_carried(_with_restatements(_with_fallback(passage, intent)))
    return passage


def _writes_day_first(text: str) -> bool | None:
    pairs = [(int(a), int(b)) for a, b in _NUMERIC_DATE.findall(text.replace("24/7", ""))]
    orders = {a > 12 for a, b in pairs if min(a, b) <= 12 < max(a, b) <= 31}
    return orders.pop() if len(orders) == 1 else None


def _role_of_heading(heading: str, turn: Turn) -> Role:
    """The items of a list are proposed, unless a time at the end of its heading would be ruled out or unrelated."""
    if cues.LISTS_OTHER_THINGS.search(heading.lower()) and len(heading) < SHORT_HEADING:
        return Role.UNRELATED
    said, _ = read_sentence(f"{heading[:-1]} tomorrow", turn.sent, None, None, asks=False)
    is_negative = said and said[-1].role in (Role.RULED_OUT, Role.UNRELATED) and len(heading) < SHORT_HEADING
    return said[-1].role if is_negative else Role.PROPOSED


def _settled(said: Said, heading: Role, intent: Intent, turn: Turn, *, meant: bool, asked_about: bool) -> Role:
    days, role = said.mention.days, said.role
    if meant:
        if role is Role.UNRELATED and cues.DEADLINE.search(said.clause.lead):
            return Role.DEADLINE
        return Role.PROPOSED if role in (Role.UNMARKED, Role.LIKELY, Role.PLANNED, Role.PRESENT) else role
    if days and days[-1] < turn.sent.date():
        return Role.UNRELATED
    if days == (turn.sent.date(),) and said.sentence == said.words and said.words.endswith(str(turn.sent.year)):
        return Role.UNRELATED  # a letter's date line
    if role is Role.PRESENT and said.has_start and intent.kind is Kind.CONFIRM:
        return Role.PROPOSED
    if role is Role.UNMARKED and said.clause.is_bare:
        return heading
    is_stated = role is Role.UNMARKED or (role is Role.PLANNED and intent.kind is Kind.SCHEDULE)
    if is_stated and asked_about and said.mention.hours:
        return Role.LIKELY
    if (
        role is Role.PROPOSED
        and intent.kind is Kind.SCHEDULE
        and not said.clause.asks
        and cues.MOVES.search(said.clause.lead)
    ):
        return Role.LIKELY
    if role is Role.PLANNED:
        return Role.MOVED_FROM if intent.kind is Kind.RESCHEDULE else role
    return role


def _note_the_rest(passage: Passage, sentence: str, found: Found, *, asks: bool) -> None:
    passage.zones += found.zones
    if found.mentions and cues.CORRECTS.search(sentence.lower()):
        passage.unread.append(sentence)
    if asks:
        passage.unread += (sentence[start:end] for start, end in found.unread)
        passage.shift = passage.shift or shift_to_next(sentence)
    about_meeting = (
        asks or len(sentence) < 40 or cues.WISHES.search(sentence.lower()) or _NEEDS_TIME.search(sentence.lower())
    )
    for length in found.lengths:
        passage.shift = passage.shift or shift_by(sentence, length)
        if about_meeting and not passage.minutes and (minutes := meeting_length(sentence, length)):
            passage.minutes, passage.minutes_words = minutes, sentence[length.start : length.end]


def _with_fallback(passage: Passage, intent: Intent) -> list[Said]:
    """Weaker evidence counts where it narrows a proposal, or where nothing is proposed in so many words."""
    proposed = [said for said in passage.in_role(Role.PROPOSED) if said.has_day or said.has_start]
    likely = passage.in_role(Role.LIKELY)
    is_settled = intent.kind is Kind.CONFIRM or intent.accepts
    planned = [said for said in passage.in_role(Role.PLANNED) if is_settled or said.clause.asks]
    if is_settled and planned and not any(said.has_start and said.clause.asks for said in proposed):
        meant = [said for said in planned if said.place == planned[0].place or said.clause.asks]
    elif proposed:
        meant = [said for said in likely if _goes_with(said, proposed)]
    elif likely:
        best = min(likely, key=lambda said: (not said.clause.asks, not said.has_day, said.place))
        chosen = [said for said in likely if said.place == best.place]
        meant = [*chosen, *(said for said in likely if _goes_with(said, chosen))]
    elif intent.kind is Kind.RESCHEDULE or passage.shift:
        meant = []
    else:
        unmarked = passage.in_role(Role.UNMARKED) if is_settled else []
        stated = [said for said in unmarked if said.has_start] or [said for said in unmarked if said.clause.asks]
        meant = planned or stated[:1] or passage.in_role(Role.PRESENT)
    return [said.as_(Role.PROPOSED) if said in meant else said for said in passage.said]


def _with_restatements(said: list[Said]) -> list[Said]:
    """ "That's 10 for you" says the time before it again, and the two must agree."""
    kept: list[Said] = []
    for each in said:
        again = each.mention
        if kept and kept[-1].has_start and each.has_start and cues.RESTATES.search(each.clause.lead):
            side = Side.READER if each.clause.tail.startswith(" for you") else again.side
            if again.zone or side:
                kept[-1] = kept[-1].with_(echo=replace(again, side=side))
                continue
        kept.append(each)
    return kept


def _goes_with(said: Said, proposed: list[Said]) -> bool:
    if _ALTERNATIVE.search(said.sentence):
        return True
    return any(said.narrows(other) or (not said.has_day and not other.has_start) for other in proposed)
