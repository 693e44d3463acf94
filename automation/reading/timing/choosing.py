"""Which of a message's times are meant for the meeting. Leaving one out makes a weaker reply, and never a false one."""

from automation.domain.request import Intent, Kind
from automation.reading.grammar import DayForm, Shape
from automation.reading.timing import cues, message_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.said import Role, Said, in_role


def chosen_for_meeting(said: list[Said], intent: Intent, *, shifts: bool) -> list[Said]:
    moves, is_settled = intent.kind is Kind.RESCHEDULE, intent.kind is Kind.CONFIRM or intent.accepts
    said = _recast(said, _outranked(said), Role.LIKELY)
    said = _recast(said, _next_best(said, is_settled=is_settled, moves=moves or shifts), Role.PROPOSED)
    said = _recast(said, _events_ahead(said), Role.DEADLINE)
    return _recast(said, _unmarked_old_time(said), Role.MOVED_FROM) if moves else said


def _recast(said: list[Said], some: list[Said], role: Role) -> list[Said]:
    return [each.as_(role) if each in some else each for each in said]


def _proposed(said: list[Said]) -> list[Said]:
    return [each for each in in_role(said, Role.PROPOSED) if each.has_day or each.has_start]


def _outranked(said: list[Said]) -> list[Said]:
    """Where a question names a time, what other sentences state counts only if it adds to that."""
    asked = [each for each in _proposed(said) if each.clause.is_question]
    if not asked or _offers_another(asked[0].sentence[: asked[0].mention.start]):
        return []
    stated = [each for each in in_role(said, Role.PROPOSED) if all(each.place != other.place for other in asked)]
    return [each for each in stated if not (each.clause.is_bare or each.clause.in_request or each.is_habit)]


def _next_best(said: list[Said], *, is_settled: bool, moves: bool) -> list[Said]:
    """Weaker evidence counts where it adds to a proposal, or where nothing is proposed in so many words."""
    proposed, likely = _proposed(said), in_role(said, Role.LIKELY)
    planned = [each for each in in_role(said, Role.PLANNED) if is_settled or each.clause.asks]
    asked = [each for each in proposed if each.clause.asks]
    is_finer = any(each.has_start for each in planned) or not any(each.has_day for each in asked)
    if is_settled and planned and is_finer and not any(each.has_start for each in asked):
        planned = [each for each in planned if each.has_start] or planned
        return [each for each in planned if each.place == planned[0].place or each.clause.asks]
    if likely and not proposed:
        best = min(likely, key=lambda each: (not each.clause.asks, not each.has_day, each.place))
        proposed = [each for each in likely if each.place == best.place]
    if proposed:
        return [*proposed, *_additions(said, proposed)]
    if moves:
        return _room(said)
    return planned or (_stated(said) if is_settled else []) or _stays(said) or _room(said)


def _additions(said: list[Said], proposed: list[Said]) -> list[Said]:
    here = [each for each in in_role(said, Role.PRESENT) if cues.IS_HERE(each.clause.lead)]
    candidates = [*in_role(said, Role.LIKELY), *(each for each in here if each.shape is not Shape.EXACT)]
    added = [each for each in candidates if _adds_to(each, proposed)]
    return [each for each in candidates if any(map(each.shares_list, added))]


def _adds_to(said: Said, proposed: list[Said]) -> bool:
    """It narrows a proposal, or one of the two is the other's alternative."""
    loose = [other for other in proposed if not other.has_start and other.place <= said.place + 1]
    picks_from_week = said.form is DayForm.WEEKDAY and any(other.form is DayForm.PERIOD for other in loose)
    adds_hours = not said.has_day and any(other.place <= said.place or not said.has_start for other in loose)
    if picks_from_week or adds_hours or any(map(said.narrows, proposed)):
        return True
    if said.has_start and said.place + 1 == proposed[0].place and _offers_another(proposed[0].sentence):
        return True  # it is the first choice
    return all(other.place <= said.place for other in proposed[:1]) and _offers_another(said.sentence)


def _stated(said: list[Said]) -> list[Said]:
    unmarked = in_role(said, Role.UNMARKED)
    stated = [each for each in unmarked if each.has_start] or [each for each in unmarked if each.clause.asks]
    return stated[:1] or _only_time(said)


def _only_time(said: list[Said]) -> list[Said]:
    """Whatever is to be confirmed, it is hardly another than the one time that the mail names."""
    dated = [each for each in said if each.has_day]
    is_plain = len(dated) == 1 and len(dated[0].days) == 1 and dated[0].role is Role.UNMARKED
    return dated if is_plain else []


def _stays(said: list[Said]) -> list[Said]:
    """The days in town, unless something unexplained is said of one of them."""
    absences = {each.place for each in in_role(said, Role.RULED_OUT)}
    stays = [
        each
        for each in in_role(said, Role.PRESENT)
        if not (each.place in absences and each.clause.lead.startswith("and "))
    ]
    return [] if any(each.narrows(stay) for each in in_role(said, Role.UNMARKED) for stay in stays) else stays


def _room(said: list[Said]) -> list[Said]:
    """In a request, a week or a few ranges of hours are rarely anything but room for the meeting."""
    unmarked = [
        each for each in in_role(said, Role.UNMARKED) if each.hours or not cues.SAYS_WHEN_IT_IS(each.clause.lead)
    ]
    listed = [each for each in unmarked if each.shares_list(unmarked[-1])]
    is_a_week = all(each.form is DayForm.PERIOD and len(each.days) == 5 for each in listed)
    are_ranges = len(listed) > 1 and all(each.shape is Shape.RANGE and len(each.days) <= 1 for each in listed)
    return listed if is_a_week or are_ranges else []


def _events_ahead(said: list[Said]) -> list[Said]:
    """ "Next week, before the audit on Thursday" ends on Wednesday."""
    proposed = _proposed(said)
    if not proposed or any(each.form is not DayForm.PERIOD for each in proposed):
        return []
    events = [each for each in in_role(said, Role.UNRELATED, Role.UNMARKED) if len(each.days) == 1]
    return [each for each in events if each.place == proposed[0].place and cues.BEFORE_AN_EVENT(each.clause.lead)]


def _unmarked_old_time(said: list[Said]) -> list[Said]:
    """A move has an old time. Where no word marks one, it is the first of two in a sentence that offers no choice."""
    proposed = [each for each in _proposed(said) if each.has_day]
    others = [each for each in proposed if not each.shares_list(proposed[0])]
    if not others or in_role(said, Role.MOVED_FROM, Role.RULED_OUT) or proposed[0].clause.is_bare:
        return []
    first, second, rest = proposed[0], others[0], proposed[0].sentence[proposed[0].mention.end :]
    is_choice = second.place != first.place or second.narrows(first) or " or " in rest or _offers_another(rest)
    return [] if is_choice else [each for each in proposed if each.shares_list(first)]


def _offers_another(words: str) -> bool:
    return bool(message_cues.IS_ALTERNATIVE(plain(words)))
