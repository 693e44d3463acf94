import json

import pytest

from automation.domain.errors import UsageError
from tests.notes.hearing import events, heard

VTT = """WEBVTT

NOTE the call on Friday at 9 is only a comment

intro
00:03.000 --> 00:06.000 align:start
<v Ida>That covers the numbers.

01:02:08.000 --> 01:02:12.000
<v Ben>Let's have a <i>Q&amp;A</i> session on Thursday

01:02:12.000 --> 01:02:15.000
<v Ben>at two p.m.
"""
ROLLING = """WEBVTT

00:00:00.000 --> 00:00:02.000
 
so the<00:00:00.500><c> site</c> visit is

00:00:02.000 --> 00:00:04.000
so the site visit is
on friday at

00:00:04.000 --> 00:00:06.000
on friday at
ten thirty
"""  # noqa: W293 - caption services write such a line
SRT = (
    "1\n00:00:00,000 --> 00:00:04,000\nThe site visit is on Friday at\n2\n00:00:04,000 --> 00:00:08,000\nten thirty.\n"
)
SEGMENTS = [{"start": 0.0, "text": " The site visit is on Friday"}, {"start": 4.0, "text": " at 10.30."}]


def test_an_event_may_span_cues_and_says_where_it_was_heard():
    (item,) = events(VTT, name="call.vtt")
    assert heard(VTT) == "Q&A session 03-04 14:00"
    assert (item.heard.file, item.heard.position, item.heard.medium) == ("call.vtt", "cue 2 at 01:02:08", "audio")


@pytest.mark.parametrize(
    "text",
    [
        ROLLING,
        SRT,
        json.dumps({"text": "", "segments": SEGMENTS}),
        json.dumps({"text": "The site visit is on Friday at 10.30."}),
        json.dumps({"transcription": [{"offsets": {"from": 0}, "text": "The site visit is on Friday at 10.30."}]}),
        "[00:00.000 --> 00:04.000]  The site visit is on Friday\n[00:04.000 --> 00:06.000]  at 10.30.",
        "[00:00:03] Ida: When is the site visit?\n[00:00:09] Ben: Friday at 10:30.",
        "Ida: When is the site visit?\nBen: Friday at 10:30.\nIda: Thanks.",
    ],
)
def test_every_kind_of_transcript_gives_the_same_event(text):
    assert heard(text) == "Site visit 03-05 10:30"


@pytest.mark.parametrize("text", ['{"text": "cut sho', '{"name": "a package"}', "[1, 2]"])
def test_json_that_is_no_transcript_is_named(text):
    with pytest.raises(UsageError, match=r"memo\.json is not a transcript"):
        events(text, name="memo.json")


def test_colour_codes_and_decomposed_accents_change_nothing():
    assert heard("\x1b[32mDinner with Ine\u0301s Friday at 7\x1b[0m") == "Dinner with In\u00e9s 03-05 19:00"
