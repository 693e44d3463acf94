"""What passes between the product and the stand-in fits the discovery documents in Google's client."""

import json
import re
from datetime import date, datetime
from email.message import EmailMessage

import pytest

from automation.sources.google.scopes import LIST_CALENDARS, PREFIX
from tests.google.helpers import INES, THIS_WEEK, WEEK_AGO, drafts_for, some_threads
from tests.google.stand_in.account import ZONE
from tests.google.stand_in.api import METHODS
from tests.google.stand_in.sign_in import described, discovery

TYPES = {"string": str, "integer": int, "boolean": bool, "array": list, "object": dict}
FORMATS = {
    "date": date.fromisoformat,
    "date-time": lambda text: datetime.fromisoformat(text).tzinfo,
    "byte": re.compile(r"[\w-]*=*").fullmatch,
    "int64": str.isdecimal,
    "uint64": str.isdecimal,
}


def misfits(value, schema, api, where=""):
    schema = api["schemas"][schema["$ref"]] if "$ref" in schema else schema
    if type(value) is not TYPES[schema["type"]] or value not in schema.get("enum", [value]):
        yield f"{where} is {value!r}"
    elif isinstance(value, list):
        for item in value:
            yield from misfits(item, schema["items"], api, where)
    elif isinstance(value, dict):
        for key, item in value.items():
            known = schema.get("properties", {}).get(key) or schema.get("additionalProperties")
            yield from misfits(item, known, api, f"{where}.{key}") if known else [f"{where}.{key} is unknown"]
    elif schema.get("format") in FORMATS and not FORMATS[schema["format"]](value):
        yield f"{where} is no {schema['format']}"


def misfits_of_call(call):
    api, method = discovery(call.id.partition(".")[0]), described(call.id)
    path = re.sub(r"\{\w+\}", "[^/]+", api["servicePath"] + method["path"])
    if call.verb != method["httpMethod"] or not re.fullmatch(path, call.path):
        yield f"{call.verb} {call.path}"
    for name, text in call.parameters.items():
        schema = (api["parameters"] | method.get("parameters", {}))[name]
        yield from misfits(text if schema["type"] == "string" else json.loads(text), schema, api, name)
    if "request" in method:
        yield from misfits(call.body, method["request"], api, "request")
    yield from misfits(call.answer, method["response"], api, "answer")


@pytest.fixture
def calls(google, connected):
    """Every method that the stand-in has, with every kind of content."""
    account, large = google.account, EmailMessage()
    large["From"] = INES
    large.set_content(("x" * 69 + "\n") * 3000)
    large.add_attachment(b"\x00", maintype="image", subtype="png", filename="plot.png")
    threads = [account.store(large.as_bytes()).thread_id, *some_threads(google, 1)]
    account.add_event("Levels", "2027-03-02T10:00", guests=["ines@kestrel.example"])
    account.add_all_day_event("Field day", "2027-03-03", "2027-03-04")
    google.fail("messages.list", "short page")
    google.fail("freebusy.query", "error in a 200", times=1)
    mailbox, calendar = connected()
    mailbox.save_drafts(drafts_for(threads))
    mailbox.survey(WEEK_AGO)
    mailbox.open(threads)
    google.sign_in.granted.append(PREFIX + LIST_CALENDARS.scope)
    calendar.profile()
    calendar.others()
    calendar.busy([THIS_WEEK], ZONE, [])
    return [call for call in google.calls if call.id not in ("token", "batch")]


def test_every_request_and_answer_fits_the_discovery_documents(calls):
    assert {call.id for call in calls} == set(METHODS)
    assert [(call.id, misfit) for call in calls for misfit in misfits_of_call(call)] == []


def test_the_check_sees_a_wrong_key_type_or_format():
    answer = {"threadID": "1", "labelIds": "INBOX", "internalDate": "today"}

    assert list(misfits(answer, {"$ref": "Message"}, discovery("gmail"))) == [
        ".threadID is unknown",
        ".labelIds is 'INBOX'",
        ".internalDate is no int64",
    ]
