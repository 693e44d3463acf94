"""Reading the days that matter, and holding every draft and agreement against them."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.run.desk import Desk, Progress
from automation.domain.decision import Ask
from automation.domain.memory import State
from automation.planning.decide import days_to_read
from automation.planning.memory.on_calendar import checked, times_to_watch
from automation.planning.rules import Situation


def check_calendar(desk: Desk, progress: Progress) -> Progress:
    if progress.opened or times_to_watch(progress.records.values(), desk.now):
        progress = read_days(desk, progress, [*to_answer(progress), *progress.unanswered])
    situation = Situation(desk.policy, progress.busy, desk.now)
    return replace(progress, records=checked(progress.records, desk.inbox.owner, situation))


def to_answer(progress: Progress) -> list[Ask]:
    return [ask for ask in progress.asks if progress.records[ask.thread.id].state is State.DEFERRED]


def read_days(desk: Desk, progress: Progress, asks: Sequence[Ask], *, wide: bool = False) -> Progress:
    """Today, the times that are held, and the days that these requests need. Nothing is read twice."""
    situation = Situation(desk.policy, progress.busy, desk.now)
    days = [desk.policy.whole_day(situation.today), *times_to_watch(progress.records.values(), desk.now)]
    days += [day for ask in asks for day in days_to_read(ask, situation, wide=wide)]
    people = [person for ask in asks if desk.job.settings.check_colleagues for person in ask.people]
    if not any(day.without(progress.days_read) for day in days) and set(people) <= set(progress.people_checked):
        return progress
    desk.job.step("Reading the calendar")
    days, people = [*progress.days_read, *days], [*progress.people_checked, *people]
    return replace(
        progress, busy=desk.busy_reader.read(days, people), days_read=tuple(days), people_checked=tuple(people)
    )
