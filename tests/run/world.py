"""A mail folder, a calendar file and a clock, and the things that an owner does with them."""

import json
from datetime import UTC, datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from email.utils import format_datetime
from pathlib import Path
from zoneinfo import ZoneInfo

from click.testing import CliRunner

from automation.cli.main import main
from tests.files.calendars import ics

ZONE = ZoneInfo("America/Chicago")
OWNER = "alex@example.com"
KIM = "Kim Roe <kim@heron.example>"
LEE = "Lee Tan <lee@finch.example>"


def moment(text):
    """A time in March 2027, such as "2 14:00". The 1st is a Monday."""
    day, clock = text.split()
    return datetime.fromisoformat(f"2027-03-{int(day):02}T{clock}").replace(tzinfo=ZONE)


class Run:
    def __init__(self, result):
        assert result.exit_code == 0, result.output
        self.json = json.loads(result.stdout)
        self.status = self.json["status"]
        self.rows = {row["subject"].removeprefix("Re: "): row for row in self.json["threads"]}
        self.report = Path(self.json["report"]).read_text()

    def __getitem__(self, subject):
        return self.rows[subject]

    def slots(self, subject):
        spans = [map(datetime.fromisoformat, (slot["start"], slot["end"])) for slot in self[subject]["slots"]]
        return [f"{start.day} {start:%H:%M}-{end:%H:%M}" for start, end in spans]

    def body(self, subject):
        """The reply between greeting and signature."""
        return "\n\n".join(self[subject]["reply"].split("\n\n")[1:-1])

    def section(self, title):
        return self.report.partition(f"## {title}\n")[2].partition("\n## ")[0].strip()


class World:
    def __init__(self, folder):
        self.mail, self.calendar, self.home = folder / "mail", folder / "calendar.ics", folder / "home"
        self.mail.mkdir()
        self.home.mkdir(exist_ok=True)
        self.now = moment("1 07:00")
        self.events, self.threads, self.count = [], {}, 0

    def at(self, text):
        self.now = moment(text)
        return self

    def settings(self, text):
        (self.home / "config.toml").write_text(text)

    def busy(self, start, minutes=60, guest=None, more=""):
        start = (moment(start) if isinstance(start, str) else start).astimezone(UTC)
        times = f"DTSTART:{start:%Y%m%dT%H%M%SZ} DTEND:{start + timedelta(minutes=minutes):%Y%m%dT%H%M%SZ}"
        self.events.append(f"{times} SUMMARY:Orthodontist {f'ATTENDEE:mailto:{guest}' if guest else ''} {more}")

    def receive(self, subject, body, sender=KIM, offset=None, **headers):
        earlier = self.threads.setdefault(subject, [])
        message = EmailMessage()
        fields = {"From": sender, "To": f"Alex Morgan <{OWNER}>", "Subject": f"{'Re: ' * bool(earlier)}{subject}"}
        for name, value in (fields | headers).items():
            message[name.replace("_", "-")] = value
        if earlier:
            message["References"] = " ".join(earlier)
        message.set_content(body)
        self._deliver(subject, message, offset)

    def answer_by_hand(self, subject, body, to=KIM):
        self.receive(subject, body, sender=f"Alex Morgan <{OWNER}>", To=to)

    def drafts(self):
        """By subject. Two drafts for one thread would be a broken promise."""
        found = [(self._parsed(path), path) for path in (self.home / "drafts").glob("*.eml")]
        by_subject = {message["Subject"].removeprefix("Re: "): path for message, path in found}
        assert len(by_subject) == len(found)
        return by_subject

    def draft(self, subject):
        return self._parsed(self.drafts()[subject])

    def send(self, subject):
        message = self.draft(subject)
        self.discard(subject)
        del message["Date"]
        self._deliver(subject, message)

    def edit(self, subject, text):
        message = self.draft(subject)
        message.clear_content()
        message.set_content(text)
        self.drafts()[subject].write_bytes(bytes(message))

    def discard(self, subject):
        self.drafts()[subject].unlink()

    def archive(self, subject):
        for message_id in self.threads.pop(subject):
            (self.mail / f"{message_id[1:].partition('@')[0]}.eml").unlink()

    def invoke(self, *flags):
        self.calendar.write_text(ics(*self.events), newline="")
        sources = ["--mail", self.mail, "--calendar", self.calendar, "--me", OWNER, "--home", self.home]
        words = ["run", *sources, "--timezone", ZONE.key, "--now", self.now.isoformat(), *flags]
        return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)

    def run(self, *flags):
        return Run(self.invoke("--json", *flags))

    def _deliver(self, subject, message, offset=None):
        self.count += 1
        self.now += timedelta(seconds=1)
        message["Message-ID"] = f"<m{self.count}@example.org>"
        message["Date"] = format_datetime(self.now.astimezone(ZoneInfo(offset) if offset else ZONE))
        (self.mail / f"m{self.count}.eml").write_bytes(bytes(message))
        self.threads.setdefault(subject, []).append(message["Message-ID"])

    def _parsed(self, path):
        return message_from_bytes(path.read_bytes(), policy=policy.default)
