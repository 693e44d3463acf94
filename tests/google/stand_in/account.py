"""One person's mail and calendar, and what they and their correspondents do to them."""

import re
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

    @cached_property
    def mime(self):
        return message_from_bytes(self.raw, policy=policy.default)

    @cached_property
    def text(self):
        body = self.mime.get_body(("plain", "html"))
        return body.get_content().replace("\r\n", "\n") if body else ""

    @cached_property
    def words(self):
        """What a search looks at."""
        return " {} ".format(" ".join(re.findall(r"\w+", f"{self.mime['Subject']} {self.text}".lower())))


class Account:
    def __init__(self):
        self.now = NOW
        self.mail: list[Mail] = []
        self.events: list[dict] = []
        self.bare_busy: list[tuple[datetime, datetime]] = []  # in free/busy, with no event to show for it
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
        self.mail.append(mail := Mail(id, thread or id, list(labels), self.now - ago, raw))
        return mail

    def thread(self, thread_id):
        return [mail for mail in self.mail if mail.thread_id == thread_id]

    def drafts(self, thread_id=None):
        return [mail for mail in self.mail if "DRAFT" in mail.labels and thread_id in (None, mail.thread_id)]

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
