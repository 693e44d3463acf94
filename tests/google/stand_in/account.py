"""One person's mail and calendar, and what they and their correspondents do to them."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from email import message_from_bytes, policy
from email.message import EmailMessage
from functools import cached_property
from itertools import count
from zoneinfo import ZoneInfo

ADDRESS = "robin@fernhill.example"
ZONE = ZoneInfo("America/Chicago")
NOW = datetime(2027, 3, 1, 7, 0, tzinfo=ZONE)  # a Monday


@dataclass
class Mail:
    id: str
    thread_id: str
    labels: list[str]
    received: datetime
    raw: bytes
    draft_id: str = ""  # outlasts edits

    @cached_property
    def mime(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @cached_property
    def text(self):
        body = self.mime.get_body(("plain", "html"))
        return body.get_content().replace("\r\n", "\n") if body else ""


class Account:
    def __init__(self):
        self.now = NOW
        self.mail: list[Mail] = []
        self.events: list[dict] = []
        self.bare_busy: list[tuple[datetime, datetime]] = []  # in free/busy, with no event to show for it
        self.other_calendars = {}  # see calendar_api.add_calendar
        self.calendar = {"kind": "calendar#calendar", "id": ADDRESS, "timeZone": ZONE.key}
        self.aliases = [
            {
                "sendAsEmail": ADDRESS,
                "displayName": "Robin Ashby",
                "signature": "<div>Robin Ashby<br>Fernhill Surveying</div>",
                "isPrimary": True,
                "isDefault": True,
            }
        ]
        self.in_order = True  # Gmail does not promise that its lists are newest first
        self._numbers = count(0x1A0000)

    def receive(self, sender, subject, text, *, thread=None, ago=timedelta(hours=1), labels=("INBOX",), **headers):
        """Further headers are keywords: Reply_To="..." ."""
        mime = EmailMessage()
        earlier = [mail.mime["Message-ID"] for mail in self.thread(thread) if "DRAFT" not in mail.labels]
        fields = {"From": sender, "To": f"Robin Ashby <{ADDRESS}>", "Subject": subject, "Date": self.now - ago}
        fields["Message-ID"] = f"<{next(self._numbers):x}@mail.example>"
        if earlier:
            fields |= {"In-Reply-To": earlier[-1], "References": " ".join(earlier)}
        for name, value in (fields | {name.replace("_", "-"): value for name, value in headers.items()}).items():
            mime[name] = value
        mime.set_content(text)
        return self.store(mime.as_bytes(), thread=thread, ago=ago, labels=labels)

    def store(self, raw, *, thread=None, ago=timedelta(), labels=("INBOX",)):
        id = f"{next(self._numbers):x}"
        self.mail.append(mail := Mail(id, thread or id, list(labels), self.now - ago, raw, f"r-{id}"))
        return mail

    def thread(self, thread_id):
        return [mail for mail in self.mail if mail.thread_id == thread_id]

    def drafts(self, thread_id=None):
        drafts = (mail for mail in self.mail if "DRAFT" in mail.labels and "TRASH" not in mail.labels)
        return [mail for mail in drafts if thread_id in (None, mail.thread_id)]

    def edit(self, draft, *, text=None, subject=None):
        """Each edit makes a new message, and one of the subject a new thread too."""
        mime = message_from_bytes(draft.raw, policy=policy.default)
        if text is not None:
            mime.clear_content()
            mime.set_content(text)
        if subject is not None:
            mime.replace_header("Subject", subject)
        self.discard(draft)
        edited = self.store(mime.as_bytes(), thread=draft.thread_id if subject is None else None, labels=["DRAFT"])
        edited.draft_id = draft.draft_id
        return edited

    def archive(self, thread_id):
        self._relabel(thread_id, "INBOX", [])

    def snooze(self, thread_id):
        self._relabel(thread_id, "INBOX", ["SNOOZED"])

    def unsnooze(self, thread_id):
        """The mail comes back with its old id and date."""
        self._relabel(thread_id, "SNOOZED", ["INBOX"])

    def trash(self, thread_id):
        for mail in self.thread(thread_id):
            mail.labels = [*(label for label in mail.labels if label != "INBOX"), "TRASH"]

    def auto_reply(self, thread_id, sender, text="I am away this week, and will answer when I am back."):
        return self._add(thread_id, sender, "Away Re: ", text, Auto_Submitted="auto-replied", Precedence="bulk")

    def forward(self, thread_id, to, text="For your information."):
        quoted = f"{text}\n\n---------- Forwarded message ---------\n{self.thread(thread_id)[0].text}"
        return self._add(thread_id, ADDRESS, "Fwd: ", quoted, To=to)

    def react(self, thread_id, sender):
        mail = self._add(thread_id, sender, "Re: ", "👍\n\nReacted via Gmail")
        mail.mime.add_alternative('{"version": 1, "emoji": "👍"}', subtype="vnd.google.email-reaction+json")
        mail.raw = mail.mime.as_bytes()
        return mail

    def _add(self, thread_id, sender, prefix, text, **headers):
        first = self.thread(thread_id)[0].mime
        how = {"labels": ["SENT"], "To": first["From"]} if sender == ADDRESS else {}
        subject = f"{prefix}{first['Subject']}"
        return self.receive(sender, subject, text, thread=thread_id, ago=timedelta(), **how | headers)

    def _relabel(self, thread_id, old, new):
        for mail in self.thread(thread_id):
            if old in mail.labels:
                mail.labels = [*(label for label in mail.labels if label != old), *new]

    def discard(self, draft):
        self.mail.remove(draft)

    def send(self, draft):
        self.discard(draft)
        return self.store(draft.raw, thread=draft.thread_id, labels=["SENT"])

    def add_event(self, title, start, minutes=60, *, guests=(), answer="accepted", **fields):
        """`start` is on the owner's clock, such as "2027-03-03T14:00". `fields` are Google's own."""
        begins = datetime.fromisoformat(start).replace(tzinfo=ZONE)
        id = f"{next(self._numbers):x}"
        event = {"kind": "calendar#event", "id": id, "iCalUID": f"{id}@google.com", "status": "confirmed"}
        event["summary"] = title
        event["start"] = {"dateTime": begins.isoformat()}
        event["end"] = {"dateTime": (begins + timedelta(minutes=minutes)).isoformat()}
        if guests:
            event["organizer"] = {"email": guests[0]}
            event["attendees"] = [{"email": guest, "responseStatus": "accepted"} for guest in guests]
            event["attendees"].append({"email": ADDRESS, "self": True, "responseStatus": answer})
        self.events.append(event := event | fields)
        return event

    def add_all_day_event(self, title, first, day_after, **fields):
        event = self.add_event(title, first, **fields)
        event |= {"start": {"date": first}, "end": {"date": day_after}}
        return event
