"""What a further message makes of a request that the owner has not answered yet."""

from dataclasses import replace
from datetime import timedelta

from automation.domain.conversation import OpenRequest, SpokenOf, Turn
from automation.domain.mail import Message
from automation.domain.no_draft import NoDraft
from automation.domain.request import Act, Constraints, DoubtKind, Kind, Request, Timing
from automation.planning.conversation.limits import narrowed, with_earlier_limits
from automation.planning.conversation.named_times import rules_out_any

FORGOTTEN_AFTER = timedelta(days=7)  # a request that the thread has talked past for so long is only mentioned


def after_further_message(asked: OpenRequest, turn: Turn, said: Request) -> OpenRequest:
    message = turn.message
    intent, is_asker = said.intent, message.sender.address == asked.message.sender.address
    if is_asker:
        questions = (one for one in intent.also_asks if intent.act is not Act.NUDGES or one != intent.words)
        asked = replace(asked, request=_also_asking(asked.request, *asked.request.intent.also_asks, *questions))
    request, is_late = asked.request, _is_late(asked, message)
    corrects = is_asker and intent.accepts and said.timing.all_named and not asked.is_unsure
    corrects = corrects and not narrowed(request.timing, _as_guessed(said.timing))
    if corrects and request.timing.proposals and not said.timing.doubts:  # "Make that Friday" reads like a yes
        said = replace(said, intent=replace(request.intent, words=intent.words))
    asks_afresh = intent.kind.asks_to_meet and intent.act is Act.NOTHING and (is_late or asked.is_unsure)
    if asks_afresh or _changes(said, request):
        newer = _as_changed(request, said, is_asker=is_asker, is_late=is_late)
        return OpenRequest(newer, message, asked.open_from, message.id)
    if is_asker and intent.act is Act.NUDGES:
        return replace(asked, message=message)
    asked = replace(asked, later_mail=message)
    if is_asker and intent.kind.asks_to_meet:
        return replace(asked, message=message)
    if corrects or (is_asker and intent.may_decline):
        return replace(asked, request=only_mentioned(request, NoDraft.MAY_CORRECT), asked_in=message.id)
    if is_late:
        return replace(asked, request=only_mentioned(request, NoDraft.MAY_BE_OPEN), asked_in=message.id)
    return _after_the_askers_remark(asked, turn, said) if is_asker else _after_anothers_remark(asked, message, said)


def _after_the_askers_remark(asked: OpenRequest, turn: Turn, said: Request) -> OpenRequest:
    request, left = asked.request, None
    if rules_out_any(said, [time.span() for time in request.timing.all_named]):
        left = narrowed(request.timing, said.timing)
    elif not _speaks_of(request.timing, turn.spoken_of):
        return asked
    request = replace(request, timing=left) if left else only_mentioned(request, NoDraft.MAY_CORRECT)
    return replace(asked, request=request, message=turn.message, asked_in=turn.message.id)


def _after_anothers_remark(asked: OpenRequest, message: Message, said: Request) -> OpenRequest:
    request, act = asked.request, said.intent.act
    left = narrowed(request.timing, said.timing) if act in (Act.ACCEPTS, Act.DECLINES) else None
    if left and left.proposals != request.timing.proposals:
        return replace(asked, request=replace(request, timing=left), asked_in=message.id)
    if act is Act.DECLINES:
        return replace(asked, request=only_mentioned(request, NoDraft.OTHERS_DECLINE), asked_in=message.id)
    return asked


def is_beside(asked: OpenRequest, turn: Turn, said: Request) -> bool:
    """It is a word with the owner behind the asker's back, or rules out a day that was never asked for."""
    if turn.is_under_a_forward and all(one.address != asked.message.sender.address for one in turn.message.people):
        return not asked.is_unsure
    timing = asked.request.timing
    is_other_day = said.intent.act is Act.DECLINES and said.timing.constraints.ruled_out and not turn.spoken_of.a_zone
    left = narrowed(timing, said.timing) if is_other_day and not any(one.until for one in timing.proposals) else None
    return left is not None and left.proposals == timing.proposals


def only_mentioned(request: Request, why: NoDraft) -> Request:
    """It goes into the report, and gets no draft."""
    return replace(request, intent=replace(request.intent, kind=Kind.MAYBE, reason=why, act=Act.NOTHING))


def _is_late(asked: OpenRequest, message: Message) -> bool:
    times = asked.request.timing.proposals
    have_passed = bool(times) and all((time.until or time.start) <= message.sent for time in times)
    return have_passed or message.sent - asked.message.sent > FORGOTTEN_AFTER


def _speaks_of(asked: Timing, spoken_of: SpokenOf) -> bool:
    """Whatever the asker says of their own day, hour or clock may take it back: "The 10 o'clock just went"."""
    days = {time.start.astimezone(asked.zone).date() for time in asked.all_named}
    hours = {time.start.astimezone(asked.zone).hour for time in asked.all_named if not time.until}
    return bool(days & spoken_of.days or hours & spoken_of.hours or (hours and spoken_of.a_zone))


def _changes(said: Request, request: Request) -> bool:
    """Else it only asks again, or is about something else."""
    new, old = said.timing, request.timing
    times, old_times = ({(time.start, time.until) for time in timing.all_named} for timing in (new, old))
    is_about_the_time = bool(times or new.doubts) or said.intent.kind is Kind.RESCHEDULE
    return said.intent.kind is not Kind.NONE and (
        (is_about_the_time and times != old_times)
        or said.intent.owner_only not in (None, request.intent.owner_only)
        or replace(new.constraints, words=()) not in (Constraints(), replace(old.constraints, words=()))
        or new.minutes not in (None, old.minutes)
        or new.shift not in (None, old.shift)
    )


def _as_changed(request: Request, said: Request, *, is_asker: bool, is_late: bool) -> Request:
    """Someone else narrows the asker's choice where they can. The asker's new words keep their earlier limits."""
    is_ambiguous = any(doubt.kind is not DoubtKind.UNSURE or not doubt.readings for doubt in said.timing.doubts)
    may_narrow = not (is_asker or said.intent.owner_only or is_ambiguous)
    if may_narrow and (left := narrowed(request.timing, _as_guessed(said.timing))):
        return replace(request, timing=left)
    newer = _also_asking(said, *request.intent.also_asks or said.intent.also_asks)
    if is_late or not is_asker:
        return newer
    return replace(newer, timing=with_earlier_limits(said.timing, request.timing.constraints, request.timing.minutes))


def _as_guessed(timing: Timing) -> Timing:
    return replace(timing, proposals=tuple(timing.all_named))


def _also_asking(request: Request, *questions: str) -> Request:
    return replace(request, intent=replace(request.intent, also_asks=tuple(dict.fromkeys(questions))))
