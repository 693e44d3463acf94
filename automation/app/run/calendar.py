"""Reading the days that matter, and holding every draft and agreement against them."""

from collections.abc import Sequence
from dataclasses import replace

from automation.app.run.state import Progress, Run
from automation.background import in_background
from automation.domain.decision import MeetingAsk
from automation.domain.memory import State
from automation.planning.decide.brief import days_to_read
from automation.planning.memory.on_calendar import checked, times_to_watch
from automation.planning.rules import Situation
from automation.store.wording import templates_of_a_run


def check_promised_times(run: Run, progress: Progress) -> Progress:
    if progress.opened or times_to_watch(progress.records.values(), run.now):
        progress = read_days(run, progress, [*to_answer(progress), *progress.unanswered])
    situation = Situation(run.policy, progress.busy, run.now)
    return replace(progress, records=checked(progress.records, run.owner, situation))


def to_answer(progress: Progress) -> list[MeetingAsk]:
    records = ((ask, progress.records[ask.thread.id]) for ask in progress.asks)
    return [ask for ask, record in records if record.state is State.DEFERRED and record.is_in_view]


def read_days(run: Run, progress: Progress, asks: Sequence[MeetingAsk], *, wide: bool = False) -> Progress:
    """Today, the times that are held, and the days that these requests need. Nothing is read twice."""
    situation = Situation(run.policy, progress.busy, run.now)
    days = [run.policy.whole_day(situation.today), *times_to_watch(progress.records.values(), run.now)]
    days += [day for ask in asks for day in days_to_read(ask, situation, wide=wide)]
    people = [person for ask in asks if run.settings.check_colleagues for person in ask.people]
    if not any(day.without(progress.days_read) for day in days) and set(people) <= set(progress.people_checked):
        return progress
    run.options.show_step("Reading the calendar")
    if asks:
        in_background(run.templates.prepare, templates_of_a_run())  # while the calendar is on its way
    days, people = [*progress.days_read, *days], [*progress.people_checked, *people]
    return replace(
        progress, busy=run.busy_reader.read(days, people), days_read=tuple(days), people_checked=tuple(people)
    )
