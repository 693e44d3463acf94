"""The methods of Gmail and Calendar that the product may call, over an Account."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from html import escape

from tests.google.stand_in.account import ADDRESS
from tests.google.stand_in.answers import ApiError
from tests.google.stand_in.answers import page as _page
from tests.google.stand_in.calendar_api import CALENDAR_METHODS, CalendarApi
from tests.google.stand_in.search import search

_ME = "gmail/v1/users/me"
# Each method's verb, path and Gmail quota units, by its id in the discovery documents.
METHODS = {
    "gmail.users.getProfile": ("GET", f"{_ME}/profile", 1),
    "gmail.users.settings.sendAs.list": ("GET", f"{_ME}/settings/sendAs", 1),
    "gmail.users.threads.list": ("GET", f"{_ME}/threads", 10),
    "gmail.users.threads.get": ("GET", rf"{_ME}/threads/(\w+)", 40),
    "gmail.users.messages.list": ("GET", f"{_ME}/messages", 5),
    "gmail.users.messages.attachments.get": ("GET", rf"{_ME}/messages/(\w+)/attachments/([\w-]+)", 20),
    "gmail.users.drafts.list": ("GET", f"{_ME}/drafts", 5),
    "gmail.users.drafts.create": ("POST", f"{_ME}/drafts", 10),
    **CALENDAR_METHODS,
}
FULL_THREAD_UNITS = 120
INLINE_BYTES = 200_000  # a larger body is handed out as an attachment


def route(verb, path):
    """The method's id and the ids in its path."""
    for id, (its_verb, pattern, _) in METHODS.items():
        if verb == its_verb and (match := re.fullmatch(pattern, path)):
            return id, match.groups()
    return f"unknown.{verb} {path}", ()


def short_name(method_id):
    """threads.get for gmail.users.threads.get."""
    return ".".join(method_id.replace(".users", "").split(".")[1:][-2:])


class Api(CalendarApi):
    """Each method is named after its short name, and takes the Call and the ids in its path."""

    def __init__(self, account):
        self.account = account

    def getProfile(self, call):
        return {"emailAddress": ADDRESS, "messagesTotal": len(self.account.mail), "historyId": "4711"}

    def sendAs_list(self, call):
        return {"sendAs": self.account.aliases}

    def messages_list(self, call):
        return _page(call, "messages", [{"id": mail.id, "threadId": mail.thread_id} for mail in self._search(call)])

    def threads_list(self, call):
        newest = {mail.thread_id: mail for mail in self.account.mail}
        ids = dict.fromkeys(mail.thread_id for mail in self._search(call))
        return _page(call, "threads", [{"id": id, "snippet": _snippet(newest[id]), "historyId": "4711"} for id in ids])

    def threads_get(self, call, id):
        if not (mails := self.account.thread(id)):
            raise ApiError(404, "notFound", "Requested entity was not found.")
        is_full = call.parameters.get("format", "full") == "full"
        return {"id": id, "historyId": "4711", "messages": [_message(mail, is_full) for mail in mails]}

    def attachments_get(self, call, message_id, id):
        (mail,) = (mail for mail in self.account.mail if mail.id == message_id)
        data = _content(list(mail.mime.walk())[int(id.rpartition("-")[2])])
        return {"size": len(data), "data": urlsafe_b64encode(data).decode()}

    def drafts_list(self, call):
        return _page(call, "drafts", [_draft(mail) for mail in reversed(self.account.drafts())])

    def drafts_create(self, call):
        message = call.body["message"]
        if not self.account.thread(message["threadId"]):
            raise ApiError(404, "notFound", "Requested entity was not found.")
        return _draft(
            self.account.store(urlsafe_b64decode(message["raw"]), thread=message["threadId"], labels=["DRAFT"])
        )

    def _search(self, call):
        try:
            found = search(self.account.mail, call.parameters.get("q", ""), self.account.now)
        except ValueError as error:
            raise ApiError(400, "invalidArgument", str(error)) from error
        return sorted(found, key=lambda mail: (mail.received, mail.id), reverse=self.account.in_order)


def _snippet(mail):
    return escape(" ".join(mail.text.split())[:200])


def _draft(mail):
    return {"id": mail.draft_id, "message": {"id": mail.id, "threadId": mail.thread_id}}


def _message(mail, is_full):
    message = {"id": mail.id, "threadId": mail.thread_id, "labelIds": mail.labels, "snippet": _snippet(mail)}
    message["internalDate"] = str(int(mail.received.timestamp() * 1000))
    return message | {"payload": _payload(mail, mail.mime)} if is_full else message


def _payload(mail, part):
    headers = [{"name": name, "value": str(value)} for name, value in part.items()]
    payload = {"mimeType": part.get_content_type(), "filename": part.get_filename() or "", "headers": headers}
    if part.is_multipart():
        return payload | {"body": {"size": 0}, "parts": [_payload(mail, child) for child in part.get_payload()]}
    data = _content(part)
    if payload["filename"] or len(data) > INLINE_BYTES:
        return payload | {
            "body": {"size": len(data), "attachmentId": f"{mail.id}-{list(mail.mime.walk()).index(part)}"}
        }
    return payload | {"body": {"size": len(data), "data": urlsafe_b64encode(data).decode()}}


def _content(part):
    """Text is UTF-8 with CRLF, whatever the part's headers go on saying."""
    content = part.get_content()
    return re.sub(r"\r?\n", "\r\n", content).encode() if isinstance(content, str) else content
