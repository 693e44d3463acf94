"""Where to look for times: inside the sender's own windows, or near what they asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta

from automation.domain.policy import Policy
from automation.domain.request import Occasion, Proposal, Timing
from automation.domain.spans import WORKING_WEEK, DailyWindow, Span
from automation.planning.rules import Situation
from automation.planning.series import later_dates, taken_later
from automation.planning.slots import SlotSearch, constrained, find_slots, try_slots, within_daily

NEAR_WORKING_DAYS = 3
OPEN_WORKING_DAYS = 5
FAR_WORKING_DAYS = 10
BEFORE_ASKED_DAY = timedelta(days=3)
FURTHEST_AHEAD = timedelta(days=2 * 366)

MEAL_LENGTH = timedelta(hours=1)
MEALS = {  # the meal's hours, and its usual start
    Occasion.BREAKFAST: (DailyWindow(time(7), time(9, 30)), time(8)),
    Occasion.LUNCH: (DailyWindow(time(11, 30), time(14)), time(12)),
    Occasion.DINNER: (DailyWindow(time(17), time(21)), time(18, 30)),
    Occasion.DRINKS: (DailyWindow(time(17), time(21)), time(17, 30)),
}
_SHORTENED = {timedelta(minutes=30): timedelta(minutes=25), timedelta(minutes=60): timedelta(minutes=50)}


def usual_length(occasion: Occasion, policy: Policy) -> timedelta:
    if occasion in MEALS:
        return MEAL_LENGTH
    length = policy.default_length
    return _SHORTENED.get(length, length) if policy.short_meetings else length


def occasion_at(occasion: Occasion, timing: Timing) -> Occasion:
    """A "dinner" at ten in the morning is a meeting about one."""
    hours = [one.span(timedelta()).widened(MEAL_LENGTH) for one in timing.all_named]
    is_mealtime = occasion not in MEALS or not hours or within_daily(hours, [MEALS[occasion][0]], timing.zone)
    return occasion if is_mealtime else Occasion.MEETING


def days_needed(timing: Timing, situation: Situation, *, wide: bool = True) -> list[Span]:
    """The time that an answer may depend on. Unless `wide`, only the days near what was asked for."""
    policy, today = situation.policy, situation.today
    moments = [proposal.start for proposal in (*timing.all_named, timing.moved_from) if proposal]
    moments += [timing.constraints.not_before] if timing.constraints.not_before else []
    moments += [situation.now] if wide or not timing.proposals else []
    moments += [moment + timing.shift for moment in moments if timing.shift]
    days = {max(policy.local(moment).date(), today) for moment in moments if moment < situation.now + FURTHEST_AHEAD}
    near = NEAR_WORKING_DAYS if timing.proposals else situation.tier.within_days or OPEN_WORKING_DAYS
    reach = situation.tier.wait_days + (1 + FAR_WORKING_DAYS if wide else near)
    spans = [_days(max(day - BEFORE_ASKED_DAY, today), policy.working_day_after(day, reach), policy) for day in days]
    return [*spans, *(later for span in spans for later in later_dates(span, timing))]


@dataclass(frozen=True)
class Offers:
    """Times for one meeting, on the sender's constraints and the owner's terms."""

    timing: Timing
    length: timedelta
    situation: Situation
    occasion: Occasion = Occasion.MEETING
    moving: Span | None = None  # where the meeting is now

    def in_windows(self, *, several: bool = False) -> list[Span]:
        """The best time inside the hours that the sender gave, whatever their daytime."""
        windows = [window for window in self.timing.proposals if window.until and not window.whole_day]
        search = replace(self._search([one.span() for one in windows]), their_zone=None)
        if {self._day(one.start) for one in windows} == {self.situation.today}:  # who asks for today wants it soon
            search = replace(search, near=max(windows[0].start, self.situation.now), near_clock=True)
        return self._best([search if several else replace(search, count=1)], enough=1)

    def on_days(self) -> list[Span]:
        """Times on the days that the sender left open."""
        days = [day for day in self.timing.proposals if day.whole_day]
        not_too_soon = [day for day in days if self._day(day.start) >= self._first_day or self._says_today(day)]
        searches = [self._search([day.span() for day in some]) for some in (not_too_soon, days)]
        weekend = not any(day.start.weekday() in WORKING_WEEK for day in days)
        return self._best(
            [replace(search, on_their_weekend=weekend, any_of_the_days=True) for search in searches], enough=1
        )

    def on_their_days(self) -> list[Span]:
        """Times at any hour of the days that the sender named or may mean."""
        days = {one.start.date(): one.start.tzinfo or self.timing.zone for one in self.timing.all_named}
        search = self._search([Span.days(day, day, zone) for day, zone in days.items()])
        return self._best([search], enough=1)

    def nearby(self) -> list[Span]:
        """Times of our own choosing, near what was asked for."""
        searches = list(self.searches())
        # Weeks on, a clock change may open a sliver of shared daytime. It is better to ask.
        return [] if self._shares_no_daytime(searches[0]) else self._best(searches, enough=2)

    @property
    def windows_are_cut_days(self) -> bool:
        """What a departure leaves of one day of several is no wish for those hours."""
        days = {one.words for one in self.timing.proposals if one.whole_day and one.words}
        windows = {one.words for one in self.timing.proposals if one.until and not one.whole_day}
        return bool(windows) and windows <= days

    def allows(self, slot: Span) -> bool:
        """Whether the sender's constraints do."""
        return any(window.covers(slot) for window in constrained([slot], self.timing.constraints, self.timing.zone))

    def rules_out(self, slot: Span) -> bool:
        """A time that the sender named themselves stands against their general limits, but not against this."""
        return any(map(slot.overlaps, self.timing.constraints.ruled_out))

    def searches(self) -> Iterator[SlotSearch]:
        """First where the tier and the sender's wish put the meeting, then further afield."""
        policy, tier, aim = self.situation.policy, self.situation.tier, self._aim
        asked_today = aim is not None and self._day(aim.start) == self.situation.today
        soonest = self.situation.today if asked_today else policy.working_day_after(self.situation.today)
        centre = self._day(min(self._not_before, self.situation.now + FURTHEST_AHEAD))
        first = max(self._first_day if tier.wait_days else soonest, centre - BEFORE_ASKED_DAY if aim else centre)
        within = (tier.within_days or OPEN_WORKING_DAYS) - 1
        near = policy.working_day_after(max(first, centre), NEAR_WORKING_DAYS if aim else within)
        far = policy.working_day_after(max(first, centre), FAR_WORKING_DAYS)
        deadline = self.timing.constraints.deadline
        is_urgent = deadline and self._day(deadline) <= soonest
        for days in ((first, near), (first, far), (self.situation.today if is_urgent else soonest, far)):
            search = self._search([_days(*days, policy)])
            yield replace(search, near=aim.start, near_clock=True) if aim and not aim.until else search

    def _best(self, searches: Sequence[SlotSearch], enough: int) -> list[Span]:
        best: list[Span] = []
        for search in searches:
            best = max(best, self._for_every_date(search) or find_slots(search, self.situation), key=len)
            if len(best) >= min(enough, search.count):
                break
        return best

    def _for_every_date(self, search: SlotSearch) -> list[Span]:
        """Starts of a series whose next dates are all free."""
        if not self.timing.repeats:
            return []
        free = [part for one in search.windows for part in one.without(taken_later(one, self.timing, self.situation))]
        return find_slots(replace(search, windows=free), self.situation)

    def _shares_no_daytime(self, search: SlotSearch) -> bool:
        ours, shared = (try_slots(one, self.situation) for one in (replace(search, their_zone=None), search))
        return any(ours) and not any(shared)

    def _search(self, windows: Sequence[Span]) -> SlotSearch:
        policy, aim = self.situation.policy, self._aim
        open_windows = constrained(windows, self.timing.constraints, self.timing.zone)
        if self.moving:
            open_windows = [piece for window in open_windows for piece in window.without([self.moving])]
        search = SlotSearch(open_windows, self.length, policy.slots_in_reply, their_zone=self.timing.zone)
        if self.occasion not in MEALS:
            return replace(search, near=aim.start) if aim and self._day(aim.start) > self.situation.today else search
        hours, usual = MEALS[self.occasion]
        day = self._day(aim.start) if aim else self.situation.today
        at_mealtime = within_daily(open_windows, [hours], policy.zone_on(day))
        return replace(
            search, windows=at_mealtime, near=datetime.combine(day, usual, policy.zone_on(day)), near_clock=True
        )

    @property
    def _not_before(self) -> datetime:
        day_after = self.moving.start + timedelta(days=1) if self.moving else None  # a move rarely means sooner
        wish = self._aim.start if self._aim else day_after
        return max(filter(None, [self.situation.now, wish, self.timing.constraints.not_before]))

    @property
    def _aim(self) -> Proposal | None:
        """The sender's first wish that is still ahead, else the last that has passed."""
        proposals = self.timing.proposals
        ahead = (one for one in proposals if (one.until or one.start) > self.situation.now)
        return next(ahead, proposals[-1] if proposals else None)

    @property
    def _first_day(self) -> date:
        return self.situation.policy.working_day_after(self.situation.today, 1 + self.situation.tier.wait_days)

    def _says_today(self, day: Proposal) -> bool:
        return self._day(day.start) == self.situation.today and "today" in day.words.lower()

    def _day(self, moment: datetime) -> date:
        return self.situation.policy.local(moment).date()


def _days(first: date, last: date, policy: Policy) -> Span:
    return Span(policy.whole_day(first).start, policy.whole_day(last).end)
