"""One sentence to its mentions, each with a role and the words around it."""

import re
from collections.abc import Iterator, Sequence

from automation.reading.grammar import DayForm, Mention
from automation.reading.timing import cues
from automation.reading.timing.roles import role_in
from automation.reading.timing.said import Clause, Role, Said

CLAUSE_LOOKED_AT = 160  # characters on each side of a mention
FEW_WORDS = 3

_BREAK = re.compile(
    r"""[;!?] | \.\.\.? | -- | — | \((?!§) | (?<!§)\) | (?<=§),\s(?=§) | ,\s(?=§\?)
      | (?<!§)\s[-–]\s(?!§) | \s[-–]\s(?=\S+\ \S+\ \S+\ )
      | (?<!less)(?<!not),?\s(?=(?:so|because|since|however|(?:al)?though|whereas|unless|as\ (?:i|we|s?he|my)|which
            |given|while)\b)
      | (?<!any\ day)(?<!anytime)(?<!any\ time)(?<!every\ day)(?<!anything)(?<!any\ §)
        ,?\s(?=but\ (?!§\W*$))
      | (?:,|\sand|\sthen)\s(?=(?:and\ |then\ )?(?:i|im|we|you|s?he|they|it|my|the\ \w+\ is|can|could|would|will|shall
            |lets?|how|what|are|is|am|do|does|please|maybe|any\ chance|want|need|if|free|try)\b)""",
    re.X,
)
_OWN_VERB = re.compile(
    r" (?:is|works|[wc]ould|should|looks|might|will|suits|doesn|won|isn|not so|I)\b|['’]s (?:fine|good|bet)"
)
_ASIDE = re.compile(r" \([^()§]*\)")
_OPENS_QUESTION = re.compile(r"\s*(?:can|could|would|will|shall|are|do) (?:you|we)\b")
_TARGET = re.compile(r" (?:(to|until|till)|for) ", re.I)
_FOR_ANOTHER_MEETING = re.compile(r" for an? \d")  # "in town on Friday for a 10:00"
_ANY_BUT = re.compile(r"\b(?:any|every) \w+ but (?:on )?$")  # "any morning but Thursday"
_NAMES_A_MEETING = re.compile(r"(?:day|tomorrow)['’]s \d")  # "Thursday's 2pm"


def plain(text: str) -> str:
    """As the cues expect it, character for character."""
    return text.replace("İ", "i").lower().replace("’", "'").replace(cues.MARK, " ")


def with_move_parted(sentence: str) -> str:
    """In "push our 2 to 3:15" the "to" makes no range. The offsets stay as they are."""
    move = cues.MOVES(plain(sentence))
    target = _TARGET.search(sentence, move.end()) if move else None
    return f"{sentence[: target.start()]}!{sentence[target.start() + 1 :]}" if target and target[1] else sentence


def said_in(sentence: str, place: int, mentions: Sequence[Mention], *, in_request: bool) -> list[Said]:
    lists = list(_lists(mentions, sentence))
    spans = [_span(listed, sentence) for listed in lists]
    said: list[Said] = []
    for listed, (start, end), clause in zip(lists, spans, _clauses(sentence, spans, in_request), strict=True):
        words, role = sentence[start:end], role_in(clause)
        if said and cues.MARK in clause.lead:
            role = _following(said[-1], listed[0], clause, role)
        if said and _ANY_BUT.search(plain(sentence[said[-1].mention.start : start])):
            role = Role.RULED_OUT
        is_a_choice = len(listed) > 1 and " or " in words and all(each.hours and each.days for each in listed)
        if is_a_choice and role in (Role.UNMARKED, Role.LIKELY):
            role = Role.PROPOSED
        if role is Role.PROPOSED and _NAMES_A_MEETING.search(words) and not cues.THEN_GOOD(clause.tail):
            role = Role.PLANNED
        if role is Role.PRESENT and _FOR_ANOTHER_MEETING.search(words):
            role = Role.UNMARKED
        said += (Said(mention, role, words, clause, sentence, place) for mention in listed)
    return said


def _following(previous: Said, mention: Mention, clause: Clause, role: Role) -> Role:
    """The role of a second list in one clause: it goes on from the first, or is what the meeting is about."""
    words, has_day = clause.own_lead.split(), mention.form is not DayForm.NONE
    adds_hour = not has_day and not previous.has_start
    if has_day and previous.has_day and words[:2] == ["for", "the"]:
        return Role.UNRELATED  # "a dry run on Wednesday for the demo on Thursday"
    if cues.BESIDE_A_MEETING(clause.lead) or (previous.role is Role.NOT_BEFORE and has_day and mention.hours):
        return role
    if role is Role.UNMARKED and (
        len(words) <= FEW_WORDS
        or "or" in words
        or (adds_hour and (words[-1] in ("at", "from") or len(words) <= 2 * FEW_WORDS))
    ):
        is_new = previous.role is Role.PLANNED and clause.is_question and cues.CAN(clause.lead)
        return Role.PROPOSED if is_new else previous.role  # "could we start Friday's review at 9?"
    stands_apart = has_day and previous.has_day and len(words) > FEW_WORDS and not {"or", "and"} & set(words)
    is_topic = stands_apart and not (cues.OFFERS(clause.own_lead) or cues.THEN_GOOD(clause.tail))
    is_settled = previous.role in (Role.PROPOSED, Role.RULED_OUT)
    return Role.UNMARKED if is_topic and is_settled and role in (Role.PROPOSED, Role.LIKELY) else role


def _lists(mentions: Sequence[Mention], sentence: str) -> Iterator[list[Mention]]:
    """ "I can't do Tuesday, Wednesday works" holds two lists, though only a comma parts them."""
    current: list[Mention] = []
    for mention, following in zip(mentions, [*mentions[1:], None], strict=False):
        gap = sentence[current[-1].end : mention.start].strip() if current else ""
        is_last = not (following and following.joined)
        has_own_verb = is_last and gap in (",", ", and", ";", "-") and _OWN_VERB.match(sentence, mention.end)
        if current and (has_own_verb or not mention.joined):
            yield current
            current = []
        current.append(mention)
    if current:
        yield current


def _span(listed: list[Mention], sentence: str) -> tuple[int, int]:
    """With the closing bracket of "Thursday (3/4)"."""
    start, end = listed[0].start, listed[-1].end
    is_open = sentence.count("(", start, end) > sentence.count(")", start, end)
    return start, end + (is_open and sentence.startswith(")", end))


def _since_last_break(before: str, rest: str) -> str:
    """What follows decides too: "busy today, but Friday is clear" has a break, and "all week but Friday" has none."""
    ends = (found.end() for found in _BREAK.finditer(before + rest))
    return before[max((end for end in ends if end <= len(before)), default=0) :]


def _clauses(sentence: str, spans: list[tuple[int, int]], in_request: bool) -> Iterator[Clause]:
    edges = [0, *(edge for span in spans for edge in span), len(sentence)]
    between = [plain(sentence[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    masked, mark = cues.MARK.join(between), -1
    for words in between[:-1]:
        mark += len(words) + 1
        rest = masked[mark : mark + CLAUSE_LOOKED_AT]
        lead = _since_last_break(_ASIDE.sub("", masked[max(mark - CLAUSE_LOOKED_AT, 0) : mark]), rest)
        tail = _BREAK.split(rest)[0][1:]
        is_question = rest.startswith("?", len(tail) + 1) or (
            masked.endswith("?") and bool(_OPENS_QUESTION.match(lead))
        )
        yield Clause(lead.lstrip(), tail, is_question, in_request)
