"""When a reading is unsure, with the network's scores written out so that no weights are involved."""

from functools import partial
from itertools import product

import pytest

from automation.domain.mail import Thread
from automation.domain.request import Intent, Kind
from automation.reading.learned.excerpt import excerpt_of
from automation.reading.learned.network import ROLES, Scores
from automation.reading.marks.builtin import mark
from automation.reading.marks.risk import best_reading
from automation.reading.message import request_with
from automation.reading.text.page import page_of
from tests.resolve.mails import CHICAGO, OWNER, mail, outcome, own_mail

SURE, LIKELY, UNLIKELY, NEVER = 9, 1, -1, -9
UNSURE = "asks: a likely reading that is not sure"
OFFER = "Would one of these suit you?\n\n- Wednesday, March 10 at 11:00 AM\n- Thursday, March 11 at 2:00 PM"


def read(text, *, earlier="", link=NEVER, apart=(), **odds_by_role):
    """Each role maps phrases to their log-odds. Every pair of phrases but those `apart` has the log-odds `link`."""
    page = page_of(Thread("t", (*([own_mail(earlier)] if earlier else []), mail(text))), -1, OWNER, CHICAGO)
    excerpt = excerpt_of(page)
    roles = [[NEVER] * len(ROLES) for _ in excerpt.tokens]
    for role, phrases in odds_by_role.items():
        for words, odds in phrases.items():
            section = 1 if words in text else 2
            start = page.sections[section].text.index(words)
            for token in excerpt.indexes(section, start, start + len(words)):
                roles[token][ROLES.index(role)], roles[token][ROLES.index("exact")] = odds, SURE
    links = [[link] * len(roles) for _ in roles]
    for pair in apart:
        for one, other in product(*(excerpt.indexes(1, text.index(w), text.index(w) + len(w)) for w in pair)):
            links[one][other] = NEVER
    resolve = partial(request_with, page=page, intent=Intent(Kind.SCHEDULE), zone=CHICAGO)
    asking = next(sentence for sentence in text.split(". ") if "?" in sentence)
    return outcome(best_reading(mark(page, Scores(excerpt, {}, roles, links), asking), resolve).timing)


@pytest.mark.parametrize(("odds", "reading"), [(SURE, "Mar 2, Mar 4"), (LIKELY, UNSURE), (UNLIKELY, "Mar 4")])
def test_to_name_a_doubtful_day_is_unsure_and_to_miss_one_is_not(odds, reading):
    assert read("Tuesday is so-so. Could we meet Thursday?", proposed={"Tuesday": odds, "Thursday": SURE}) == reading


def test_a_time_in_the_request_is_never_taken_for_left_open():
    assert read("Could we meet on Thursday?") == UNSURE
    assert read("The report went out on Thursday. When could we meet?") == "no time"


def test_a_reading_that_rules_out_all_it_proposes_is_unsure():
    text = "I have no class on Wednesdays. Is March 10 good?"
    assert read(text, proposed={"March 10": SURE}, ruled_out={"Wednesdays": SURE}) == UNSURE


def test_an_hour_is_not_put_on_today_beside_a_proposed_day():
    text = "Could we talk tomorrow? I am thinking of 4pm."
    assert read(text, proposed={"tomorrow": SURE, "4pm": SURE}) in (UNSURE, "Mar 2 16:00")


def test_a_day_of_return_is_not_passed_over():
    assert read("I am back on the 9th. Is Thursday good?", proposed={"Thursday": SURE}) == UNSURE


def test_a_weekday_may_be_the_one_that_the_offer_dates():
    assert read("Could we say Thursday?", earlier=OFFER, proposed={"Thursday": SURE}) in (UNSURE, "Mar 11")


@pytest.mark.parametrize(("words", "reading"), [("The latter", "Mar 11 14:00"), ("The first one", "Mar 10 11:00")])
def test_an_ordinal_is_counted_whichever_line_the_network_takes(words, reading):
    picked = {"Wednesday, March 10": SURE, "2:00 PM": SURE}
    assert read(f"{words}, if I may?", earlier=OFFER, link=SURE, proposed=picked) == reading


def test_a_date_of_the_senders_own_replaces_the_offered_one_that_the_network_joins_to_it():
    words = {"Thursday the 25th": SURE, "9": SURE, "Thursday, March 11": SURE}
    assert read("Is Thursday the 25th at 9 possible?", earlier=OFFER, link=SURE, proposed=words) == "Mar 25 09:00"


def test_two_days_that_cannot_be_one_are_asked_about_where_the_network_joins_them():
    words = {"April 5": SURE, "the 6th": SURE}
    assert read("I land April 5. Is the 6th good?", link=SURE, proposed=words) == "asks: which day"


def test_an_hour_keeps_its_own_day_where_the_network_joins_it_to_another_too():
    text = "Our Friday slot is too early. Could we try 1pm, or else Wednesday at 11?"
    hours = {"1pm": SURE, "11": SURE}
    proposed, apart = {"Friday": SURE, "Wednesday": SURE, **hours}, [("1pm", "Wednesday"), ("1pm", "11")]
    assert read(text, link=SURE, apart=apart, proposed=proposed, exact=hours) == "Mar 5 13:00, Mar 3 11:00"


def test_each_weekday_gets_the_date_that_falls_on_it():
    words = dict.fromkeys(["Tuesday", "Wednesday", "the 9th", "10th"], SURE)
    text = "Is Tuesday or Wednesday any good, by which I mean the 9th or 10th?"
    assert read(text, link=2, proposed=words) == "Mar 9, Mar 10"


def test_a_week_in_the_new_text_is_not_lost_to_the_date_of_the_offer():
    picked = {"Thursday, March 11": SURE, "2pm": SURE}
    assert read("Could it be the 2pm, but the week after next?", earlier=OFFER, link=SURE, proposed=picked) == UNSURE


def test_afternoons_with_no_role_are_not_passed_over():
    assert read("Is Thursday good? I only have afternoons.", proposed={"Thursday": SURE}) == UNSURE


def test_mornings_that_are_out_are_out_on_every_day():
    text = "Is Thursday good? Tuesday is gone, and mornings are impossible."
    roles = {"proposed": {"Thursday": SURE}, "ruled_out": {"Tuesday": SURE, "mornings": SURE}}
    assert read(text, link=SURE, **roles) == "Mar 4 12:00-00:00"
