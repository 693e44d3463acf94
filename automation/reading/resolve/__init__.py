"""Marks to times, limits and doubts.

`sender_clock`, `overlooked` and `turned` read the mail itself. After them only marks are seen: `pieces` has the grammar
read each phrase, `days` and `hours` intersect the phrases of one option, `options` places each option among the others,
`limits` gathers what binds every offer, `doubts` finds what must be asked, and `timing` puts it all together.
"""

from datetime import datetime, tzinfo

from automation.domain.marks import Marks
from automation.domain.request import Intent, Kind, Timing
from automation.reading.resolve import overlooked
from automation.reading.resolve.pieces import Setting
from automation.reading.resolve.sender_clock import SenderClock, find_sender_clock
from automation.reading.resolve.timing import resolve
from automation.reading.resolve.turned import with_limits_turned
from automation.reading.text.page import Page

_ASKING = Intent(Kind.SCHEDULE)


def timing_of(marks: Marks, page: Page, intent: Intent, zone: tzinfo) -> Timing:
    """`zone` is the owner's."""
    marks = with_limits_turned(overlooked.without_crossed_days(marks, page), page)
    discussed, put_forward = overlooked.days_discussed(page)
    clock = find_sender_clock(marks, page, intent, zone)
    setting = Setting(
        page.new.sent,
        clock,
        intent.kind,
        intent.occasion,
        overlooked.verb_of_shift(marks, page),
        dates_named=(*overlooked.dates_named(page), *discussed),
        discussed=discussed,
        put_forward=put_forward,
        only_then=overlooked.insists(marks, page),
        only_afterwards=overlooked.asks_for_afterwards(marks, page),
        texts=[section.text for section in page.sections],
    )
    marks = overlooked.with_unnamed_day(overlooked.with_unknown_zones(marks, page), page)
    marks = overlooked.with_strays_doubted(overlooked.without_zoned_copies(marks), page)
    return resolve(overlooked.with_same_time(marks, page, intent.kind), setting)


def timing_at(marks: Marks, now: datetime, intent: Intent = _ASKING) -> Timing:
    """For the owner's own words, which come with no mail. `now` carries their zone."""
    return resolve(marks, Setting(now, SenderClock.of_owner(now), intent.kind, intent.occasion, is_mail=False))
