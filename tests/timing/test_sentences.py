r"""The built-in marker and the resolver together, on sentences that the marker was also trained on.

Each file of cases holds pairs of lines: a mail sent on Monday, March 1, 2027 at 08:00 in Chicago, and its reading.
In a mail, \n is a line break, and what stands before >> is the owner's earlier message. Where more than one reading
is right, | parts them. A question is never wrong, but most sentences must get their reading without one.
"""

from pathlib import Path

import pytest

from automation.domain.request import Kind
from tests.timing.mails import outcome, own_mail, timing_of

FILES = sorted((Path(__file__).parent / "cases").iterdir())
KINDS = {"moves": Kind.RESCHEDULE, "confirmations": Kind.CONFIRM}
LEAST_ANSWERED = 0.68  # of those in each file that have an answer; a few lie so near the bar that processors differ


def reading(text, kind):
    *earlier, newest = text.replace("\\n", "\n").split(" >> ")
    return by_day(outcome(timing_of(*map(own_mail, earlier), newest, kind=kind)))


def by_day(times):
    """What is left of a whole day starts or ends at midnight, and is offered like a working day."""
    return times.replace(" 00:00-", " 08:00-").replace("-00:00", "-17:00")


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_sentence_gets_its_reading_or_a_question(path):
    lines = path.read_text(encoding="utf-8").splitlines()
    expected = {text: by_day(right.strip()).split(" | ") for text, right in zip(lines[::2], lines[1::2], strict=True)}
    read = {text: reading(text, KINDS.get(path.stem, Kind.SCHEDULE)) for text in expected}
    answers = {text: times for text, times in read.items() if not times.startswith("asks")}
    assert {text: times for text, times in answers.items() if times not in expected[text]} == {}
    assert len(answers) >= LEAST_ANSWERED * sum(not right[0].startswith("asks") for right in expected.values())
