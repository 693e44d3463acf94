"""`protect`: read the days, scan them, queue the proposed blocks and report."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from automation.app.busy_time import BusyReader
from automation.app.review import open_review
from automation.app.voice import VoiceBook
from automation.domain.protection import Level, ProposedBlock, ScanTerms
from automation.domain.review import ReviewItem, ReviewStatus
from automation.planning.protection.day import lay_out
from automation.planning.protection.moves import days_near, moves, to_move
from automation.planning.protection.scan import scan
from automation.planning.rules import Situation
from automation.store.settings import Settings
from automation.store.wording import load_templates
from automation.writing.protection import ScanCoverage, ScanWriter


@dataclass(frozen=True)
class ProtectResult:
    report: str
    json: dict[str, object]
    needs_owner: bool


def protect(reader: BusyReader, dates: Sequence[date], level: Level | None = None) -> ProtectResult:
    home, settings, policy, now = reader.home, reader.settings, reader.policy, reader.now
    terms, addresses = terms_from(settings, level), [*reader.addresses, *settings.addresses]
    busy = reader.read([policy.whole_day(day) for day in dates]).plus(reader.held())
    days = [lay_out(day, busy, policy, now, addresses) for day in dates]
    outlines = [day.outline(day.protected_time()) for day in days]
    coverage = ScanCoverage(outlines, (*busy.gaps, *busy.remarks), busy.has_events, owner_known=bool(addresses))
    writer = ScanWriter(
        load_templates(home), policy, VoiceBook(home).voice(settings, policy.zone), now, terms, settings.name
    )
    with open_review(home, settings, now) as review:
        settled = {item.id for item in review.queue.current(now) if item.status is not ReviewStatus.PENDING}
        found = scan(days, terms, settled)
        if terms.level is not Level.GENTLE:
            # What an earlier scan proposed for a day that this one cannot see may still hold.
            seen = {day.date for day in days if day.unknown != (day.whole,)}
            review.queue.withdraw_proposals(seen, but={block.id for block in found.blocks}, now=now)
            review.queue.offer((_item(block, writer) for block in found.blocks), now)
    needs_owner = bool(found.violations or found.findings or coverage.unknown_days or not busy.has_events)
    if near := [days_near(meeting, policy) for meeting in to_move(found)]:  # most scans need no further days
        busy = reader.read(near).plus(reader.held())
    notes = list(moves(found, Situation(policy, busy, now)))
    return ProtectResult(
        writer.report(found, notes, coverage, home.review), writer.as_json(found, notes, coverage), needs_owner
    )


def terms_from(settings: Settings, level: Level | None) -> ScanTerms:
    own, general = settings.protect, timedelta(minutes=settings.meetings.buffer_minutes)
    return ScanTerms(
        level=level or Level(own.level),
        buffer=general or ScanTerms.buffer if own.buffer_minutes is None else timedelta(minutes=own.buffer_minutes),
        prep=timedelta(minutes=own.prep_minutes),
        follow_up=timedelta(minutes=own.follow_up_minutes),
    )


def _item(block: ProposedBlock, writer: ScanWriter) -> ReviewItem:
    policy = writer.policy
    zone = policy.zone_on(policy.local(block.span.start).date())
    return ReviewItem(
        block.id, block.type, block.title, zone, block.span, " ".join(map(writer.rationale, block.answers))
    )
