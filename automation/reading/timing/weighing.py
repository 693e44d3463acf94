"""Which of a message's times are meant for the meeting, where their own clause does not settle it."""

from itertools import pairwise

from automation.domain.request import Intent, Kind
from automation.reading.times import DayForm, Shape
from automation.reading.timing import cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.roles import role_in
from automation.reading.timing.said import Clause, Role, Said, in_role
from automation.reading.timing.turns import Turn

SHORT_HEADING = 60  # characters; a longer one is a sentence about something else too

_UNDECIDED = (Role.UNMARKED, Role.LIKELY, Role.PLANNED, Role.PRESENT)


def weighed(said: list[Said], sentences: list[str], turn: Turn, intent: Intent, *, shifts: bool) -> list[Said]:
    if turn.is_phrase:
        return [each.as_(_in_phrase(each)) for each in said]
    said = [each.as_(_in_message(each, sentences, turn, intent.kind)) for each in said]
    said = [
        each.as_(Role.UNRELATED) if _dates_an_aside(last, each) else each for last, each in pairwise([*said[:1], *said])
    ]
    meant = _next_best(
        said, is_settled=intent.kind is Kind.CONFIRM or intent.accepts, moves=shifts or intent.kind is Kind.RESCHEDULE
    )
    return [each.as_(Role.PROPOSED) if each in meant else each for each in said]


def _in_phrase(said: Said) -> Role:
    """In a subject or a search, a time needs no cue."""
    if said.role is Role.UNRELATED and cues.DEADLINE(said.clause.lead):
        return Role.DEADLINE
    return Role.PROPOSED if said.role in _UNDECIDED else said.role


def _in_message(said: Said, sentences: list[str], turn: Turn, kind: Kind) -> Role:
    role, today = said.role, turn.sent.date()
    is_date_line = said.days == (today,) and said.sentence == said.words and said.words.endswith(str(today.year))
    is_mistyped = role is Role.PROPOSED and said.clause.is_question and said.has_start and said.form is DayForm.DATE
    if is_date_line or (said.days and said.days[-1] < today and not is_mistyped):
        return Role.UNRELATED
    if role is Role.UNMARKED and said.is_habit and "only" in said.clause.text:
        return Role.PROPOSED
    opens_sentence = not said.hours and said.clause.tail.startswith(", ")  # "Today, Dana and I agreed"
    if role in (Role.UNMARKED, Role.LIKELY) and said.clause.is_bare and not opens_sentence:
        return _under_heading(next((line for line in reversed(sentences[: said.place]) if line.endswith(":")), ""))
    if role is Role.PLANNED and kind is Kind.RESCHEDULE:
        return Role.MOVED_FROM
    if role is Role.PRESENT and said.has_start and kind is Kind.CONFIRM:
        return Role.PLANNED
    if role is Role.PROPOSED and kind is Kind.SCHEDULE and not said.clause.asks and cues.MOVES(said.clause.lead):
        return Role.LIKELY  # something else is moving
    return Role.LIKELY if said.hours and _is_asked_about(said, sentences, kind) else role


def _is_asked_about(said: Said, sentences: list[str], kind: Kind) -> bool:
    """ "The committee meets at 2. Does that work?" and "I have a call at 2, can you join?"."""
    following = plain(" ".join([said.sentence[said.mention.end :], *sentences[said.place + 1 : said.place + 3]])[:400])
    if said.role is Role.RULED_OUT:
        return "have a" in said.clause.lead and bool(cues.INVITES(following))
    is_stated = said.role is Role.UNMARKED or (said.role is Role.PLANNED and kind is Kind.SCHEDULE)
    return is_stated and bool(cues.ASKS_ABOUT_IT(following))


def _dates_an_aside(previous: Said, said: Said) -> bool:
    """An hour alone, right after a day that is beside the point, is that day's."""
    is_alone = said.clause.is_bare and not (said.has_day or said.clause.asks)
    return is_alone and previous.role is Role.UNRELATED and previous.has_day and said.place - previous.place <= 1


def _under_heading(heading: str) -> Role:
    """The items of a list are proposed, unless a time at the end of its heading would be ruled out or unrelated."""
    if len(heading) > SHORT_HEADING:
        return Role.PROPOSED
    if cues.LISTS_OTHER_THINGS(plain(heading)):
        return Role.UNRELATED
    role = role_in(Clause(f"{plain(heading[:-1])} ", "", is_question=False, in_request=False))
    return role if role in (Role.RULED_OUT, Role.UNRELATED) else Role.PROPOSED


def _next_best(said: list[Said], *, is_settled: bool, moves: bool) -> list[Said]:
    """Weaker evidence counts where it adds to a proposal, or where nothing is proposed in so many words."""
    proposed = [each for each in in_role(said, Role.PROPOSED) if each.has_day or each.has_start]
    planned = [each for each in in_role(said, Role.PLANNED) if is_settled or each.clause.asks]
    likely = in_role(said, Role.LIKELY)
    if is_settled and planned and not any(each.has_start and each.clause.asks for each in proposed):
        return [each for each in planned if each.place == planned[0].place or each.clause.asks]
    if likely and not proposed:
        best = min(likely, key=lambda each: (not each.clause.asks, not each.has_day, each.place))
        proposed = [each for each in likely if each.place == best.place]
    if proposed or moves:
        hours_present = [
            each for each in in_role(said, Role.PRESENT) if not each.has_day and each.shape is not Shape.EXACT
        ]
        return [*proposed, *(each for each in (*likely, *hours_present) if _adds_to(each, proposed))]
    unmarked = in_role(said, Role.UNMARKED) if is_settled else []
    stated = [each for each in unmarked if each.has_start] or [each for each in unmarked if each.clause.asks]
    return planned or stated[:1] or in_role(said, Role.PRESENT)


def _adds_to(said: Said, proposed: list[Said]) -> bool:
    open_days = [other for other in proposed if not other.has_start and other.place <= said.place + 1]
    narrows = any(map(said.narrows, proposed)) or bool(open_days and not said.has_day)
    return narrows or bool(cues.IS_ALTERNATIVE(plain(said.sentence)))
