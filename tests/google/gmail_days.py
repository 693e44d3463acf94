"""An owner at work in the Gmail stand-in, the people who write to them, and the job that runs in between."""

from datetime import timedelta

from click.testing import CliRunner

from automation.cli.main import main
from tests.google.stand_in.account import ADDRESS
from tests.run.world import Run

KIM = "Kim Roe <kim@heron.example>"
BOB = "Bob Lund <bob@tern.example>"
COLLEAGUE = "Dev Rao <dev@fernhill.example>"
THURSDAY = "Can we meet on Thursday, March 4 at 2pm CT?"


class GmailDays:
    """Threads go by their subjects."""

    def __init__(self, google):
        self.google, self.account, self.ids, self.senders = google, google.account, {}, {}

    def wait(self, **time):
        self.account.now += timedelta(**time)

    def receive(self, subject, text, sender=None, **headers):
        self.wait(minutes=1)
        sender, thread = sender or self.senders.get(subject, KIM), self.ids.get(subject)
        title = f"Re: {subject}" if thread else subject
        mail = self.account.receive(sender, title, text, thread=thread, ago=timedelta(), **headers)
        self.ids[subject] = mail.thread_id
        self.senders.setdefault(subject, sender)

    def write(self, subject, text):
        self.receive(subject, text, ADDRESS, To=self.senders[subject], labels=["SENT"])

    def draft(self, subject):
        return next(iter(self.account.drafts(self.ids[subject])), None)

    def send(self, subject, /, **edits):
        self.wait(minutes=1)
        draft = self.account.edit(self.draft(subject), **edits) if edits else self.draft(subject)
        del draft.mime["Date"]
        draft.mime["Date"], draft.mime["Message-ID"] = self.account.now, f"<{draft.id}@sent.example>"
        draft.raw = draft.mime.as_bytes()
        return self.account.send(draft)

    def invoke(self, *words):
        self.wait(minutes=1)
        self.google.heal()
        return CliRunner().invoke(main, [*words, "--now", self.account.now.isoformat()], catch_exceptions=False)

    def run(self, *flags):
        return Run(self.invoke("run", "--json", *flags))

    def bob_gets_a_yes(self, text=THURSDAY):
        self.receive("Fence", text, BOB)
        return self.run()["Fence"]["outcome"] in ("confirm", "accept-with-normalization")
