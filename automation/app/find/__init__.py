"""`find`: read the wish, read the calendar, choose the slots and write the reply."""

from dataclasses import dataclass, replace
from pathlib import Path

from automation.app.busy_time import BusyReader
from automation.app.voice import VoiceBook
from automation.disk import write_atomically
from automation.domain.calendar import BusyTime
from automation.domain.errors import UsageError
from automation.domain.openings import Openings
from automation.domain.protection import Outline
from automation.planning.openings import days_touched, find_openings, tier_for, time_needed
from automation.planning.protection.day import lay_out
from automation.planning.rules import Situation
from automation.reading.phrases.wish import read_wish
from automation.store.wording import load_templates
from automation.writing.invitation import as_ics
from automation.writing.openings import OpeningsWriter


@dataclass(frozen=True)
class FindResult:
    report: str
    json: dict[str, object]


def find(reader: BusyReader, words: str, pick: int | None = None) -> FindResult:
    policy, settings, now = reader.policy, reader.settings, reader.now
    wish = read_wish(words, now)
    situation = Situation(policy, BusyTime(), now, tier_for(wish, policy))
    situation = replace(situation, busy=reader.read(time_needed(wish, situation), wish.people).plus(reader.held()))
    openings = find_openings(wish, situation)
    writer = OpeningsWriter(
        load_templates(reader.home),
        policy,
        VoiceBook(reader.home).voice(settings, policy.zone),
        now,
        wish,
        situation.tier,
        settings.name,
    )
    invitation = None
    if pick:
        openings = _picked(openings, pick)
        invitation = _write_invitation(openings, writer, reader.home.root / "invitations")
    gaps = [*writer.gaps(), *situation.busy.gaps, *situation.busy.remarks]
    report = writer.report(openings, _outlines(openings, situation), gaps, invitation)
    return FindResult(report, writer.as_json(openings, gaps, invitation))


def _picked(openings: Openings, number: int) -> Openings:
    if number > len(openings.slots):
        raise UsageError(f"There is no slot {number}.", "Run it without --pick to see the slots.")
    return replace(openings, slots=(openings.slots[number - 1],))


def _write_invitation(openings: Openings, writer: OpeningsWriter, folder: Path) -> Path:
    event = writer.event(openings.slots[0])
    path = folder / f"{writer.times.local(event.span.start):%Y-%m-%d}-{event.id}.ics"
    write_atomically(path, as_ics(event, writer.now))
    return path


def _outlines(openings: Openings, situation: Situation) -> list[Outline]:
    policy = situation.policy
    dates = days_touched(openings.searched, policy)
    days = (lay_out(day, situation.busy, policy, situation.now) for day in dates)
    return [day.outline(day.windows([*policy.focus, *policy.habits])) for day in days]
