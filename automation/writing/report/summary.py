"""The summary: one line for each thing to do, the most urgent first, and no reply in two lines."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import timedelta
from enum import Enum

from automation.domain.memory import State, ThreadRecord
from automation.domain.run_result import RunResult
from automation.domain.spans import Span
from automation.writing.report.words import day_of, later_mail, rationale_of, sender_of, sentences, subject_of
from automation.writing.time_words import TimeWords, counted, joined

SEND_AHEAD = timedelta(hours=1)
NAMED = 5  # people in a line


class _ToDo(Enum):
    """What is to be done without hurry, in the order of the lines."""

    SEND = "**Ready to send:** the draft{s} to {names}."
    PASTE = "**Ready to paste:** the wording for {names}."
    ADD_A_LINE = "**Add a line** for {names}, who also asked something else."
    CHECK = "**Check** the time{s} in the draft{s} to {names}: the mail was not read with certainty."
    FINISH = "**Finish** your own draft{s} to {names}."
    ANSWER = "**Answer** {names} yourself."
    READ = "**Read** the mail from {names}: it may answer your offer."
    MEND = "**Mend** what stands under Blockers, to get the draft{s} for {names}."
    RUN_AGAIN = "**Run again** to get the draft{s} for {names}."
    BOOK = "**Put on your calendar** the time{s} agreed with {names}."
    FOLLOW_UP = "**Follow up** with {names}: your offer has had no answer."
    IGNORE = "**Answer or ignore** {names}: it looks like a sales pitch."


@dataclass(frozen=True)
class Summary:
    result: RunResult
    times: TimeWords

    def markdown(self) -> str:
        if self.result.blocker:
            return "The run is blocked and nothing was drafted. The step that clears it is under Blockers."
        records = sorted(self.result.records, key=lambda record: not record.stale)
        urgent = {record.thread_id: line for record in records if (line := self._urgent(record))}
        rest = [record for record in records if record.thread_id not in urgent]
        first = [*self._double_bookings(), *urgent.values(), *self._offers_that_yield()]
        lines = [*first, *self._unread(), *self._routine(rest)]
        but = ", but for those whose drafts you discarded" if self.result.in_state(State.DISCARDED) else ""
        return "\n".join(f"- {line}" for line in lines) or f"No request is open{but}."

    def _double_bookings(self) -> Iterator[str]:
        for record in self.result.records:
            if record.table.agreed and self.result.is_double_booked(record):
                start = f"**Double booking:** {self.times.short(record.table.agreed)} is agreed with"
                pairs = [pair for pair in self.result.agreed_twice if record in pair]
                yield from (f"{start} both {self._names(two)}. Move one of them." for two in pairs if two[0] is record)
                yield from () if pairs else [f"{start} {self._names([record])}, and now taken. Move one of the two."]

    def _urgent(self, record: ThreadRecord) -> str:
        """Empty for a thread that can wait."""
        wording, gist = record.wording, record.gist
        by, later = self._send_by(wording.slots) if wording else "", later_mail(record)
        add = " First add a line, as they also ask something else." if gist.also_asks else ""
        if record.stale:
            remedy = f"Paste the new wording over it{by}" if wording else "Delete or rewrite it"
            if record.state is State.CLOSED and record.remarks.why:
                remedy = f"Delete it, as {record.remarks.why}"
            line = f"**Do not send** the draft to {self._names([record])}: {rationale_of(record)}. {remedy}."
            return sentences(line, later)
        if wording and later:
            return f"**Check, then send** the reply to {self._names([record])}{by}.{add} {later}"
        if wording and (by or wording.missed):
            when = by or " soon: the time that they asked for has passed"
            return f"**Send** the reply to {self._names([record])}{when}.{add}"
        if gist.earliest and self.result.is_to_answer_today(record):
            clock = self.times.clock(self.times.local(gist.earliest))
            return f"**Answer** {self._names([record])} yourself, before {clock} today."
        return ""

    def _send_by(self, slots: Iterable[Span]) -> str:
        if not (today := [slot.start for slot in slots if self.times.local(slot.start).date() == self.times.today]):
            return ""
        latest = self.times.local(min(today) - SEND_AHEAD)
        return f" {f'by {self.times.clock(latest)}' if latest > self.result.now else 'now'}: it names a time today"

    def _offers_that_yield(self) -> Iterator[str]:
        for record in self.result.records:
            agreed = record.wording.slots if record.wording and record.wording.outcome.says_yes else ()
            for other in (one for one in self.result.records if agreed and one is not record):
                for time in (one for one in other.table.offered if any(map(one.overlaps, agreed))):
                    offer, taker = self.times.short(time, with_end=False), self._names([record])
                    yield f"**Tell** {self._names([other])} that your offer of {offer} is off: it goes to {taker}."

    def _unread(self) -> Iterator[str]:
        if gap := self.result.coverage.gap:
            first, last = (day_of(end, self.times) for end in (gap.start, gap.end))
            days = first if first == last else f"{first} to {last}"
            yield f"**Look through** your mail of {days}: it was not read, as no run took place for over 7 days."
        if failures := self.result.failures:
            yield f"**Check** {counted(len(failures), 'item')} that could not be read, under Blockers."

    def _routine(self, records: list[ThreadRecord]) -> Iterator[str]:
        for task in _ToDo:
            if some := [record for record in records if self._to_do(record) is task]:
                # Agreed times pile up over a week, and their own section lists them.
                people = len({record.gist.who for record in some})
                names = f"{people} people" if task is _ToDo.BOOK and people > 2 else self._names(some)
                yield task.value.format(names=names, s="s" if len(some) > 1 else "")
        if likely := self.result.coverage.likely_unopened:
            yield f"**Run again** to open {counted(likely, 'more thread')} that may ask to meet."

    def _to_do(self, record: ThreadRecord) -> _ToDo | None:
        match record.state:
            case State.WAITING if not record.wording or record.wording.by_hand:
                return _ToDo.FINISH
            case State.WAITING | State.MARKDOWN_ONLY if record.gist.also_asks:
                return _ToDo.ADD_A_LINE
            case State.WAITING | State.MARKDOWN_ONLY if record.wording and record.wording.is_a_guess:
                return _ToDo.CHECK
            case State.WAITING | State.MARKDOWN_ONLY:
                return _ToDo.SEND if record.draft else _ToDo.PASTE
            case State.MENTIONED if record.gist.is_pitch:
                return _ToDo.IGNORE
            case State.MENTIONED:
                return _ToDo.READ if record.gist.is_small_talk else _ToDo.ANSWER
            case State.DEFERRED if record.remarks.why:
                return _ToDo.MEND
            case State.DEFERRED | State.FAILED:
                return _ToDo.RUN_AGAIN
        if record.table.to_book and not self.result.is_double_booked(record):
            return _ToDo.BOOK
        return _ToDo.FOLLOW_UP if record.follow_up else None

    def _names(self, records: Iterable[ThreadRecord]) -> str:
        """With the subject, where one person has several threads that ask something of the owner."""
        active = [one.gist.who for one in self.result.records if one.stale or self._to_do(one)]
        people = ((sender_of(one), subject_of(one, 30), active.count(one.gist.who)) for one in records)
        names = [f"{who} ({subject})" if threads > 1 else who for who, subject, threads in people]
        return joined(names if len(names) <= NAMED + 1 else [*names[:NAMED], f"{len(names) - NAMED} more"])
