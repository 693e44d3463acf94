"""A mention's role in the light of the whole message: its heading, the next sentence, the kind of request."""

from itertools import filterfalse

from automation.domain.request import Intent, Kind
from automation.reading.grammar import DayForm, Shape
from automation.reading.timing import cues, message_cues
from automation.reading.timing.choosing import chosen_for_meeting
from automation.reading.timing.clauses import CLAUSE_LOOKED_AT, plain
from automation.reading.timing.roles import role_in
from automation.reading.timing.said import Clause, Role, Said
from automation.reading.timing.turns import Turn

SHORT_HEADING = 60  # characters; a longer one is a sentence about something else too
VERB_REACH = 9  # words; a past tense further back may be another clause's

_UNDECIDED = (Role.UNMARKED, Role.LIKELY, Role.PLANNED, Role.PRESENT)


def weighed(said: list[Said], sentences: list[str], turn: Turn, intent: Intent, *, shifts: bool) -> list[Said]:
    if turn.is_phrase:
        return [each.as_(_in_phrase(each)) for each in said]
    placed: list[Said] = []
    for each in filterfalse(_has_happened, said):
        is_beside_the_point = _is_past(each, turn) or (placed and _dates_an_aside(placed[-1], each))
        placed.append(each.as_(Role.UNRELATED if is_beside_the_point else _in_message(each, sentences, intent.kind)))
    return chosen_for_meeting(placed, intent, shifts=shifts)


def _in_phrase(said: Said) -> Role:
    """In a subject or a search, a time needs no cue."""
    if said.role is Role.UNRELATED and cues.DEADLINE(said.clause.lead):
        return Role.DEADLINE
    return Role.PROPOSED if said.role in _UNDECIDED else said.role


def _is_past(said: Said, turn: Turn) -> bool:
    """Or a letter's date line. A past date that is asked for with its hour is a slip, and stays to be asked about."""
    today = turn.sent.date()
    is_date_line = said.days == (today,) and said.sentence == said.words and said.words.endswith(str(today.year))
    is_slip = said.role is Role.PROPOSED and said.clause.is_question and said.has_start and said.form is DayForm.DATE
    return is_date_line or (bool(said.days) and said.days[-1] < today and not is_slip)


def _has_happened(said: Said) -> bool:
    """ "The tiles came on Saturday" means the last one."""
    clause = said.clause
    could_be_either = said.form is DayForm.WEEKDAY or said.mention.lacks_month
    is_told = said.role is Role.UNMARKED and not clause.is_question and len(clause.own_lead.split()) < VERB_REACH
    return could_be_either and is_told and bool(cues.HAPPENED(clause.own_lead) or clause.tail.startswith(" was "))


def _dates_an_aside(previous: Said, said: Said) -> bool:
    """An hour alone, right after a day that is beside the point, is that day's."""
    is_alone = said.clause.is_bare and not (said.has_day or said.clause.asks)
    return is_alone and previous.role is Role.UNRELATED and previous.has_day and said.place - previous.place <= 1


def _in_message(said: Said, sentences: list[str], kind: Kind) -> Role:
    role, clause = said.role, said.clause
    rest = plain(said.sentence[said.mention.end : said.mention.end + CLAUSE_LOOKED_AT])
    if role is Role.PROPOSED and not clause.is_question and message_cues.TAKES_IT_BACK(rest):
        return Role.RULED_OUT
    if role in (Role.PRESENT, Role.UNMARKED) and said.form is DayForm.WEEKDAY and message_cues.OTHER_DAYS_SUIT(rest):
        return Role.RULED_OUT
    if role is Role.PROPOSED and kind is Kind.SCHEDULE and not clause.asks and cues.MOVES(clause.lead):
        return Role.LIKELY  # something else is moving
    if said.own_words.startswith(("by ", "before ")) and cues.ASKS_FOR_A_REPLY(clause.own_lead):
        return Role.UNRELATED
    if role is Role.UNMARKED and said.is_habit and "only" in clause.text:
        return Role.PROPOSED
    is_a_name = said.sentence in ("Sun", "Mon", "Noon") and said.place + 1 == len(sentences)
    if is_a_name or (role is not Role.RULED_OUT and _are_opening_hours(said)):
        return Role.UNRELATED
    next_line = "".join(sentences[said.place + 1 : said.place + 2])
    verdict = plain(next_line) if said.sentence.rstrip(":") == said.words else rest if not clause.lead else ""
    if message_cues.IS_A_REFUSAL(verdict):
        return Role.RULED_OUT
    says_more = not said.hours and clause.tail.startswith((", ", " in ", " at ", " with ", " - in "))  # "Wed in Basel"
    if role in (Role.UNMARKED, Role.LIKELY) and clause.is_bare and not says_more:
        return _under_heading(next((line for line in reversed(sentences[: said.place]) if line.endswith(":")), ""))
    if role is Role.PLANNED and kind is Kind.RESCHEDULE:
        return Role.MOVED_FROM
    if role is Role.PRESENT and said.has_start and kind is Kind.CONFIRM:
        return Role.PLANNED
    following = [plain(sentence[:CLAUSE_LOOKED_AT]) for sentence in sentences[said.place + 1 : said.place + 3]]
    is_told = role is Role.UNRELATED and said.is_on_the_clock and said.has_day and not cues.DEADLINE(clause.lead)
    if is_told and kind is Kind.CONFIRM and message_cues.ASKS_TO_CONFIRM_IT("".join(following[:1])):
        return Role.UNMARKED  # "The delivery is on Friday at 9. Please confirm"
    return Role.LIKELY if _is_asked_about(said, " ".join([rest, *following]), kind) else role


def _are_opening_hours(said: Said) -> bool:
    """ "Mon-Fri 9-5", as under a name."""
    hours = said.hours
    is_all_day = bool(hours and hours.end and hours.shape is Shape.RANGE and hours.end.hour - hours.start.hour > 5)
    return is_all_day and said.form is DayForm.WEEKDAY and len(said.days) > 3 and len(said.clause.lead.split()) < 2


def _under_heading(heading: str) -> Role:
    """The items of a list are proposed, unless a time at the end of its heading would be ruled out or unrelated."""
    if len(heading) > SHORT_HEADING:
        return Role.PROPOSED
    if message_cues.LISTS_OTHER_THINGS(plain(heading)):
        return Role.UNRELATED
    role = role_in(Clause(f"{plain(heading[:-1])} ", "", is_question=False, in_request=False))
    return role if role in (Role.RULED_OUT, Role.UNRELATED) else Role.PROPOSED


def _is_asked_about(said: Said, following: str, kind: Kind) -> bool:
    """ "The committee meets at 2. Does that work?" and "I have a call at 2, can you join?"."""
    if said.role is Role.RULED_OUT:
        return bool(said.hours and cues.HAS_A_MEETING(said.clause.lead) and message_cues.INVITES(following))
    is_stated = said.role is Role.UNMARKED or (said.role is Role.PLANNED and kind is Kind.SCHEDULE)
    if said.hours:
        return is_stated and bool(message_cues.ASKS_ABOUT_IT(following) or message_cues.INVITES(following))
    is_a_choice = len(said.days) > 1 or len(said.words) > len(said.own_words)
    return is_stated and bool(message_cues.INVITES(following) or (is_a_choice and message_cues.ASKS_WHICH(following)))
