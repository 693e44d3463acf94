import pytest

from automation.domain.request import DoubtKind, Intent, Kind, ZoneEvidence
from tests.resolve.mails import mail, outcome, own_mail, resolved, short
from tests.timing.mails import timing_of

AT = [["Thursday", "11"]]


@pytest.mark.parametrize(
    ("offset", "ending", "reading", "zone", "evidence"),
    [
        ("-06:00", "", "Mar 4 11:00", "America/Chicago", ZoneEvidence.OWNER),
        ("+00:00", "", "Mar 4 11:00", "America/Chicago", ZoneEvidence.OWNER),
        ("-08:00", "", "asks: which zone", "America/Los_Angeles", ZoneEvidence.OFFSET),
        ("-08:00", "\n\nThanks,\nKim\nRoe Labs, Seattle", "Mar 4 13:00", "America/Los_Angeles", ZoneEvidence.SIGNATURE),
        ("+00:00", "\n\nThanks,\nKim\n+44 20 7946 0001", "Mar 4 05:00", "Europe/London", ZoneEvidence.SIGNATURE),
        ("+00:00", "\n\nThanks,\nKim\nRoe AG, Zurich", "asks: which zone", "Europe/Zurich", ZoneEvidence.SIGNATURE),
        ("-06:00", "\n\nThanks,\nKim\n+44 20 7946 0001", "asks: which zone", "Europe/London", ZoneEvidence.SIGNATURE),
        ("+01:00", " All times Central.", "Mar 4 11:00", "CET", ZoneEvidence.OFFSET),
        ("-06:00", " All times Eastern.", "Mar 4 10:00", "America/New_York", ZoneEvidence.NAMED),
    ],
)
def test_the_best_evidence_gives_the_senders_clock(offset, ending, reading, zone, evidence):
    timing = resolved(mail(f"Is Thursday at 11 good?{ending}", f"2027-03-01T09:00{offset}"), at=AT)
    assert (outcome(timing), str(timing.zone), timing.zone_evidence) == (reading, zone, evidence)


def test_a_zone_that_the_reader_overlooked_still_counts():
    assert outcome(resolved("Thursday at 11 Eastern?", at=AT)) == "Mar 4 10:00"


def test_the_zone_of_something_else_does_not():
    assert outcome(resolved("The launch is Friday at 9am PT. Thursday at 11?", at=AT)) == "Mar 4 11:00"


def test_a_zone_named_earlier_in_the_thread_holds():
    timing = resolved("Tuesday at 10 Eastern?", own_mail("I can't, sorry."), "Then Thursday at 11?", at=AT)
    assert (outcome(timing), timing.zone_evidence) == ("Mar 4 10:00", ZoneEvidence.THREAD)


def test_the_signature_of_an_earlier_message_holds():
    first = mail("Could we have a demo soon?\n\nRegards,\nAnanya\nM: +91 98450 55501", "2027-02-25T06:00+00:00")
    assert str(resolved(first, mail("Gentle reminder.", "2027-03-01T06:00+00:00")).zone) == "Asia/Kolkata"


def test_a_visitor_is_on_the_owners_clock():
    timing = resolved(
        mail("Thursday at 11?", "2027-03-01T09:00-05:00"), intent=Intent(Kind.SCHEDULE, visiting=True), at=AT
    )
    assert (outcome(timing), str(timing.zone)) == ("Mar 4 11:00", "America/Chicago")


def test_where_the_sender_will_be_puts_the_zone_in_doubt():
    [doubt] = resolved("I'll be in Lisbon. Thursday at 11?", at=AT, place="Lisbon").doubts
    assert (doubt.kind, short(doubt.readings)) == (DoubtKind.WHICH_ZONE, "Mar 4 05:00, Mar 4 11:00")


def test_what_the_owner_offered_is_on_the_owners_clock():
    answer = mail("That works for me.\n\nThanks,\nKim\nRoe Labs, Seattle", "2027-03-01T09:00-08:00")
    assert outcome(resolved(own_mail("Thursday at 11?"), answer, at=AT)) == "Mar 4 11:00"


def test_ist_from_ireland_is_asked_about():
    [doubt] = resolved(mail("June 3 at 3pm IST?", "2027-06-01T09:00+01:00"), at=[["June 3", "3pm", "IST"]]).doubts
    assert short(doubt.readings) == "Jun 3 09:00, Jun 3 04:30"


def test_an_unknown_zone_beside_a_marked_hour_is_asked_about():
    assert [doubt.words for doubt in resolved("Thursday at 11 Tromsø time?", at=AT).doubts] == ["Tromsø time"]


@pytest.mark.parametrize("marked", [["11am", "PT"], ["1pm"]])
def test_a_second_clock_that_the_reader_overlooked_is_still_compared(marked):
    assert outcome(resolved("Thursday at 11am PT / 1pm ET?", at=[["Thursday", *marked]])) == "asks: zone against zone"


@pytest.mark.parametrize(("first", "reading"), [("10am CT", "asks: which zone"), ("10am ET", "Mar 4 10:00")])
def test_a_bare_hour_is_asked_about_where_our_reply_led_with_another_clock_than_the_sender(first, reading):
    asked = mail(f"Is Thursday at {first} good?", "2027-03-01T08:00-05:00")
    offer = own_mail("Sorry, no. Would Friday at 1:00 PM Eastern Time (12:00 PM Central Time) do?")
    answer = mail("Could we do Thursday at 11?", "2027-03-01T09:30-05:00")
    assert outcome(resolved(asked, offer, answer, at=[["Thursday", "11"]])) == reading


def test_a_state_in_an_address_is_no_zone():
    timing = resolved("Come to 88 Pearl Street, Hartford, CT. Thursday at 10?", at=[["Thursday", "10"]])
    assert timing.zone_evidence is ZoneEvidence.OWNER


def test_a_visitor_is_still_on_our_clock_in_the_second_round():
    first = mail("I'm over from London next week. Coffee on Wednesday at 5?", "2027-03-01T14:00+01:00")
    second = mail("Could we say Tuesday at 11?", "2027-03-01T15:00+01:00")
    assert outcome(resolved(first, second, at=[["Tuesday", "11"]])) == "Mar 2 11:00"


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("5pm IST (Israel time)", "09:00"),
        ("11pm CST (that's China Standard Time)", "09:00"),
        ("11pm PST, Philippine time", "09:00"),
        ("11am PST, Paris time is 8pm", "13:00"),
        ("11am PT - Paris will join", "13:00"),
    ],
)
def test_a_short_zone_name_has_the_meaning_that_is_spelled_out_after_it(words, start):
    assert outcome(timing_of(f"Can we do Thursday at {words}?")) == f"Mar 4 {start}"
