"""What a thread says beside the marks, as the values that the resolver needs: whose clock, and which days."""

from datetime import tzinfo
from functools import partial

from automation.domain.marks import Marks
from automation.domain.request import Intent
from automation.reading.resolve.surroundings import Surroundings
from automation.reading.surroundings.days import dates_named, days_discussed
from automation.reading.surroundings.sender_clock import find_sender_clock
from automation.reading.text import quoting
from automation.reading.text.page import Page


def surroundings_of(marks: Marks, page: Page, intent: Intent, zone: tzinfo) -> Surroundings:
    """`zone` is the owner's."""
    discussed, put_forward = days_discussed(page)
    return Surroundings(
        page.new.sent,
        find_sender_clock(marks, page, intent, zone),
        intent.kind,
        intent.occasion,
        dates_named=(*dates_named(page), *discussed),
        discussed=discussed,
        put_forward=put_forward,
        quote=partial(quoting.quote, page),
        clause=partial(quoting.clause, page),
    )
