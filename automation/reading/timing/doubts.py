"""Where a time must be asked about before anyone promises it."""

import re
from datetime import datetime, time, timedelta, tzinfo

from automation.domain.request import Doubt, DoubtKind, Proposal, ZoneEvidence
from automation.reading.times import DayForm, Problem, Shape, Side
from automation.reading.timing.clauses import Said
from automation.reading.timing.moves import moved_by
from automation.reading.timing.passage import Passage
from automation.reading.timing.proposals import proposals_on
from automation.reading.timing.roles import Role
from automation.reading.timing.sender_clock import SenderClock

SMALL_HOURS_END = time(2, 30)

_OF_ANOTHER_WEEK = re.compile(
    r"(?:that|following) §|the § (?:after|before|following|of)|§,? (?:of |in )?the (?:following week|week (?:after|before))"
)
_TOMORROW = re.compile(r"\b(?:tomm?or|tmr|tmw)", re.I)
_WEEKDAY = re.compile(r"\b(?:mon|tue|wed|thu|fri|sat|sun)", re.I)


def doubt_about(said: Said, sent: datetime, clock: SenderClock, *, exact: bool) -> Doubt | None:
    mention, zone = said.mention, clock.zone_of(said.mention)
    hours = mention.hours
    if problem := mention.problem or _which_day(said, sent, zone):
        return Doubt(
            problem.kind, said.words, problem.reason, tuple(proposals_on(problem.days, hours, zone, said, exact=exact))
        )
    if not hours or not mention.days:
        return None
    own = proposals_on(mention.days, hours, zone, said, exact=exact)
    if mention.echo and (other := _other_reading(said, own[0], clock, exact=exact)):
        return Doubt(DoubtKind.ZONE_AGAINST_ZONE, said.words, "the two times are not the same moment", (own[0], other))
    if (
        mention.side is Side.WRITER
        and not mention.zone
        and clock.evidence is ZoneEvidence.OWNER
        and not clock.is_owners
    ):
        return Doubt(DoubtKind.NOT_UNDERSTOOD, said.words, "nothing says which zone the sender is in")
    if clock.in_doubt and not mention.zone and mention.side is None and hours.shape is not Shape.PART_OF_DAY:
        ours = proposals_on(mention.days, hours, clock.owner_zone, said, exact=exact)
        return Doubt(
            DoubtKind.WHICH_ZONE, said.words, "the sender seems to be in another zone and names none", (own[0], ours[0])
        )
    return None


def _which_day(said: Said, sent: datetime, zone: tzinfo) -> Problem | None:
    """Where the words name one day and the moment of writing suggests another."""
    mention, words = said.mention, said.sentence[said.mention.start : said.mention.end]
    leans_on_something = _OF_ANOTHER_WEEK.search(f"{said.clause.lead}§{said.clause.tail}")
    if mention.form is DayForm.WEEKDAY and leans_on_something and (mention.days[0] - sent.date()).days < 8:
        return Problem(DoubtKind.NOT_UNDERSTOOD, "it does not say which week")
    if len(mention.days) != 1 or not said.has_start or not mention.hours:
        return None
    day, there = mention.days[0], sent.astimezone(zone)
    if mention.form is DayForm.WEEKDAY and day == sent.date() + timedelta(7) and mention.hours.start > there.time():
        return Problem(DoubtKind.WHICH_DAY, "it was written on that weekday", (sent.date(), day))
    if mention.form is not DayForm.RELATIVE or not _TOMORROW.search(words) or _WEEKDAY.search(words):
        return None
    if there.date() > sent.date() and mention.side is not Side.READER:
        return Problem(DoubtKind.WHICH_DAY, "it was tomorrow there already", (day, day + timedelta(1)))
    if there.date() == sent.date() and there.time() < SMALL_HOURS_END and there.utcoffset() == sent.utcoffset():
        return Problem(DoubtKind.WHICH_DAY, "it was written just after midnight", (sent.date(), day))
    return None


def _other_reading(said: Said, own: Proposal, clock: SenderClock, *, exact: bool) -> Proposal | None:
    """What the time in brackets means, where that is another moment."""
    echo = said.mention.echo
    if not echo or not echo.hours or (echo.side is Side.WRITER and not echo.zone):
        return None
    there: datetime = own.start.astimezone(clock.zone_of(echo))
    apart = (there.hour - echo.hours.start.hour) * 60 + there.minute - echo.hours.start.minute
    if echo.hours.shape is Shape.PART_OF_DAY or apart % (720 if echo.hours.half_guessed else 1440) == 0:
        return None
    return proposals_on((there.date(),), echo.hours, clock.zone_of(echo), said, exact=exact)[0]


def _left_over(passage: Passage) -> list[str]:
    """Hours that no cue explains, where they may be the answer: in the request itself, or beside a whole day."""
    proposed = passage.in_role(Role.PROPOSED)
    open_days = [said for said in proposed if said.has_day and not said.mention.hours]
    return [
        said.words
        for said in passage.in_role(Role.UNMARKED, Role.LIKELY)
        if said.mention.hours
        and (
            (not proposed and said.clause.in_request)
            or any(
                abs(day.place - said.place) <= 1
                and said.mention.days in ((), day.mention.days)
                and (said.mention.hours.shape is not Shape.PART_OF_DAY or not said.has_day or said.clause.asks)
                for day in open_days
            )
        )
    ]


def doubts_about_wording(passage: Passage, clock: SenderClock) -> list[Doubt]:
    doubts = [
        Doubt(DoubtKind.NOT_UNDERSTOOD, words, f'"{words}" was not understood')
        for words in [*passage.unread, *_left_over(passage)][:1]
    ]
    if (shift := passage.shift) and shift.either_way and not passage.in_role(Role.PROPOSED):
        old = [said for said in passage.in_role(Role.MOVED_FROM) if said.mention.days]
        moved = [(said, moved_by(said.mention, by)) for said in old[:1] for by in (-shift.by, shift.by) if by]
        readings = [proposals_on(new.days, new.hours, clock.zone_of(new), said, exact=True)[0] for said, new in moved]
        doubts.append(
            Doubt(DoubtKind.NOT_UNDERSTOOD, shift.words, "it is not clear where the meeting moves", tuple(readings))
        )
    return doubts
