"""The check of the owner's model: where text goes, and how it reads a dozen invented mails beside our own reader."""

import json
import os
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from automation.app.doctor.check import Caution
from automation.disk import read_text
from automation.domain.mail import Identity, Message, Owner, Person, Thread
from automation.domain.request import Request
from automation.reading.marks.model_answer import MailAnswer, RejectedError
from automation.reading.marks.model_reading import MailForModel
from automation.reading.message import read_message
from automation.sources.model import ModelClient
from automation.store.home import Home
from automation.store.model_settings import ModelSettings
from automation.store.wording import load_prompt

_ZONE = ZoneInfo("America/Chicago")
_SENT = datetime(2027, 3, 1, 8, tzinfo=_ZONE)  # a Monday
_OWNER = Owner((Identity(Person("alex@example.com")),))


def probe_model(home: Home, model: ModelSettings | None) -> str:
    if not model:
        return "Off. Nothing leaves this machine but calls to Google."
    detail = f"{'Mail' if model.reads == 'all' else 'Unclear mail'} and notes are sent to {model.destination}."
    if model.key_variable and not os.environ.get(model.key_variable, "").strip():
        remedy = "Set the variable that model.key_variable names, for scheduled runs too."
        raise Caution(f"{detail} Its key is missing.", remedy)
    if model.reads != "all":
        return f'{detail} With reads = "all" it would be the first reader.'
    return _trial(model, load_prompt(home, "mail.md"), detail)


def _trial(model: ModelSettings, prompt: str, detail: str) -> str:
    """Without the kept answers, which would hide a server that is down."""
    cases = [json.loads(line) for line in read_text(Path(__file__).with_name("trial_mail.jsonl")).splitlines()]
    mails = [MailForModel(_thread_of(case), 0, _OWNER, _ZONE, reads_all=True) for case in cases]
    client = ModelClient(model.model_copy(update={"max_calls": len(cases)}))
    answers = client.ask(prompt, {mail.question: mail.thread.subject for mail in mails}, MailAnswer)
    if not answers:
        remedy = "Check that the server runs, and check model.base_url, model.name and the key."
        raise Caution(f"{detail} {client.notes[0]}", remedy)
    we_got = it_got = 0
    for case, mail in zip(cases, mails, strict=True):
        ours, answer = read_message(mail.thread, 0, _OWNER, _ZONE), answers.get(mail.question)
        we_got += _is_right(ours, case)
        with suppress(RejectedError):
            it_got += bool(answer and _is_right(mail.reading(answer, ours), case))
    detail += f" Of {len(cases)} invented mails it read {it_got} right, and the built-in reader {we_got}."
    if it_got < we_got:
        remedy = 'Choose a stronger model, or take reads = "all" out of [model].'
        raise Caution(f"{detail} It reads worse than the built-in reader.", remedy)
    return detail


def _thread_of(case: dict[str, Any]) -> Thread:
    message = Message("1", "", _SENT, Person("sam@example.org"), case["subject"], case["text"], to=(_OWNER.person,))
    return Thread("1", (message,))


def _is_right(request: Request, case: dict[str, Any]) -> bool:
    if case["request"] == "none":
        return not request.intent.kind.asks_to_meet
    times = [
        f"{one.start.astimezone(_ZONE):%m-%d %H:%M}" + (f"-{one.until.astimezone(_ZONE):%H:%M}" if one.until else "")
        for one in request.timing.proposals
    ]
    return request.intent.kind.asks_to_meet and not request.timing.doubts and sorted(times) == case["times"]
