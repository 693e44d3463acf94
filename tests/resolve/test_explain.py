from automation.domain.mail import Thread
from automation.domain.request import Intent, Kind
from automation.reading.marks.locate import locate
from automation.reading.message import request_with
from automation.reading.text.page import page_of
from automation.writing.facts import facts_as_text
from tests.resolve.mails import CHICAGO, OWNER, mail


def test_explain_shows_each_mark_its_maker_and_the_way_to_the_times():
    thread, intent = Thread("", (mail("Thursday at 3 or Friday at 7?"),)), Intent(Kind.SCHEDULE)
    page = page_of(thread, 0, OWNER, CHICAGO)
    marks = locate({"at": [["Thursday", "3"], ["Friday", "7"]]}, page.sections, "your model")
    request = request_with(marks, page, intent, CHICAGO)
    lines = [" ".join(line.split()) for line in facts_as_text(thread, request, CHICAGO, explain=True).splitlines()]
    assert 'mark at: "Thursday" in the new text of Mon 2027-03-01, by your model' in lines
    assert lines[-2] == (
        'option at: "Thursday" + "3" -> Thu 2027-03-04, 15:00 in America/Chicago, morning or evening was guessed'
        " -> Thu 2027-03-04 15:00"
    )
    assert lines[-1].endswith("-> a question: it does not say morning or evening")
    assert "mark" not in facts_as_text(thread, request, CHICAGO)
