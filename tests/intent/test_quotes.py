import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.mail import Thread
from automation.reading.text.page import page_of
from automation.reading.text.quotes import quotations, split_body
from automation.reading.text.sentences import split_sentences
from tests.resolve.mails import CHICAGO, OWNER, mail

OLD = "Can we meet on Tuesday at 2?"
HISTORIES = [
    f"On Mon, Mar 1, 2027 at 9:00 AM Sam <sam@partner.example> wrote:\n> {OLD}",
    f"On Mon, Mar 1, 2027 at 9:00 AM Sam Ortiz <\nsam@partner.example> wrote:\n\n> {OLD}",
    f"On 1 Mar 2027, at 09:00, Sam wrote:\n\n{OLD}",
    f"Sam Ortiz wrote:\n\n{OLD}",
    f"Am 01.03.2027 um 09:00 schrieb Sam:\n> {OLD}",
    f"-----Original Message-----\nFrom: Sam\nSent: Monday\n\n{OLD}",
    f"________________________________\nFrom: Sam\nSent: Monday, March 1, 2027 9:00 AM\nTo: Alex\nSubject: Hi\n\n{OLD}",
    f"Da: Sam\nInviato: lunedì 1 marzo 2027 09:00\nOggetto: Ciao\n\n{OLD}",
    f"Van: Sam\nVerzonden: maandag 1 maart 2027 09:00\nOnderwerp: Hoi\n\n{OLD}",
    f"Begin forwarded message:\n\nFrom: Sam <sam@partner.example>\nDate: March 1, 2027\n\n{OLD}",
    f"   Sam Ortiz      To:  Alex\n   03/01/2027     cc:\n                  Subject: Hi\n\n{OLD}",
]


@pytest.mark.parametrize("history", HISTORIES)
def test_history_is_not_new(history):
    body = split_body(f"That suits me.\n\n{history}")
    assert body.new == "That suits me."
    assert body.quoted.endswith(OLD)


@pytest.mark.parametrize("history", HISTORIES[:-1])
def test_the_latest_quoted_message_comes_without_headers_or_older_mail(history):
    quoted = split_body(f"Fine.\n\n{history}\n\n-----Original Message-----\nFrom: Kim\n\nOlder.").quoted
    assert "\n".join(quotations(quoted)[0].lines).strip() == OLD


def test_answers_between_quoted_lines_count():
    text = "On Mar 1, 2027, Sam wrote:\n> Which day?\nTuesday.\n> What time?\n\nAt 3.\n"
    assert split_body(text).new == "Tuesday.\n\nAt 3."


def test_the_unmarked_rest_of_a_wrapped_quote_is_quoted():
    marked = "> I will be on your campus for the whole of next week and I was hoping that"
    text = f"No.\n\n{marked}\nwe could meet on Tuesday.\n>\n> Sam"
    assert split_body(text).new == "No."


@pytest.mark.parametrize(
    "text",
    [
        "I can do these:\n> Tue 2pm\n> Wed 10am",
        "The slot is\nFrom: 2pm\nTo: 3pm",
        "On Monday at 3:00 I could come by.\nWould that work?",
        "Thanks!\nCould we meet on Tuesday at 2?",
        "Here is when I can.\nTuesday\n10:00\nWednesday\n14:00",
    ],
)
def test_slots_are_not_taken_for_history_or_signature(text):
    assert split_body(text).new == text


@pytest.mark.parametrize(
    "signature",
    [
        "Best regards,\nSam",
        "--\nSam",
        "Sent from my iPhone",
        "Sam Ortiz\nHead of Sales | Partner Ltd",
        "Sam\nWorking hours: 7am-3pm",
        "Sam\nOpen Mon-Thu 7:30-5",
        "This email is confidential and meant for its addressee.\nCall us Monday to Friday.",
    ],
)
def test_a_signature_is_marked_and_kept(signature):
    body = split_body(f"{OLD}\n\n{signature}")
    assert (body.new, body.signature) == (OLD, signature)


def test_a_postscript_is_new():
    assert split_body("The file is attached.\n\nBest,\nSam\n\nP.S. Lunch soon?").new.endswith("P.S. Lunch soon?")


@given(st.text())
def test_a_quoted_mail_adds_nothing_new(text):
    quoted = "\n".join(f"> {line}" for line in text.splitlines())
    assert split_body(f"Noted.\n\nOn Mar 1, 2027, Sam wrote:\n{quoted}").new == "Noted."


@pytest.mark.parametrize(
    "sentences",
    [
        ["Dr. Lee is free on Tue. at 2 p.m. EST.", "Does that work?"],
        ["I land at 3 p.m.", "We could meet after that."],
        ["I am free at 9 a.m. or 2 p.m. on Friday."],
        ["Friday 26.03. is a holiday."],
        ["I propose 22.03. 14:00."],
        ["I propose Monday, 3. May at noon."],
        ["I am free at 3.", "May I call you then?"],
        ["Let us say 15.30.", "Friday is out."],
    ],
)
def test_a_full_stop_ends_a_sentence_only_where_a_reader_would_stop(sentences):
    assert split_sentences(" ".join(sentences)) == sentences


def test_wrapped_lines_are_joined_and_list_items_stand_alone():
    text = (
        "We would like to go through the whole of the plan with you on\nTuesday, at one of these times:\n- 10am\n- 2pm"
    )
    first = "We would like to go through the whole of the plan with you on Tuesday, at one of these times:"
    assert split_sentences(text) == [first, "- 10am", "- 2pm"]


@given(st.text())
def test_sentences_lose_no_word(text):
    assert " ".join(split_sentences(text)).split() == text.split()


@pytest.mark.parametrize(
    "header",
    [
        "发件人: Sam <sam@partner.example>\n发送时间: 2027年3月1日 6:40\n收件人: Kim\n主题: Contract",
        "Den 1. mar. 2027 kl. 06:40 skrev Sam <sam@partner.example>:",
        "On March 1, 2027 at 6:40 AM, Sam (sam@partner.example) said:",
        "2027-03-01 6:40 GMT-06:00 Sam <sam@partner.example>:",
        "Date: Mon, 1 Mar 2027 06:40:00 -0600\nSubject: Contract\nFrom: sam@partner.example\nTo: kim@acme.example",
        '"Ortiz, Sam" <sam@partner.example> 03/01/27 06:40AM >>>',
        "Sam Ortiz\n03/01/2027 06:40 AM\nTo: Kim Roe/ACME, Jo\nPark/ACME\ncc:\nSubject: Contract",
    ],
)
def test_a_quoted_message_is_a_dated_section_without_its_header(header):
    page = page_of(
        Thread("", (mail(f"That is bad for me.\n\n{header}\n\n{OLD}", "2027-03-04T09:00-06:00"),)), 0, OWNER, CHICAGO
    )
    assert [(each.text, each.sent.day) for each in page.sections[1:]] == [("That is bad for me.", 4), (OLD, 1)]


@pytest.mark.parametrize("above", ["", "Sam rekao:", "Saatja: Sam\nSaadetud: 1. märts", "-------"])
def test_a_copy_of_an_earlier_message_is_history_whatever_stands_above_it(above):
    wrapped = OLD.replace(" on ", "\non ")
    assert (
        split_body(f"That is bad for me.\n\n{above}\n{wrapped}", [f"{OLD}\n\nThanks,\nSam"]).new
        == "That is bad for me."
    )


def test_a_message_that_is_sent_again_is_still_new():
    assert split_body(OLD, [OLD]).new == OLD


def test_a_slot_copied_from_our_offer_is_still_new():
    offer = "Glad to meet. Would one of these work?\n\n- Thursday, March 4 at 2:00 PM\n- Friday, March 5 at 10:00 AM"
    answer = "This one, please:\n\n- Thursday, March 4 at 2:00 PM"
    assert split_body(answer, [offer]).new == answer


@pytest.mark.parametrize("mark", ["    ", "\t", "| "])
def test_a_request_below_a_quote_without_the_usual_marks_is_new(mark):
    text = f"On 1 March 2027 06:40, Sam <sam@partner.example> wrote:\n\n{mark}Here is the draft.\n\n{OLD}"
    assert split_body(text).new == OLD


def test_a_further_mark_opens_an_older_message():
    body = split_body("Yes.\n> Or Friday?\n> > Tuesday?\n> Either suits.")
    assert [each.lines for each in quotations(body.quoted, body.depths)] == [
        ["Or Friday?", "Either suits."],
        ["Tuesday?"],
    ]
