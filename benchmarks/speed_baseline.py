"""The yardstick: a run's calls, one after another, with Google's client. It reads no mail and decides nothing.

Usage: speed_baseline.py ROOT TOKEN_FILE EPOCH_SECONDS
"""

import json
import sys
from base64 import urlsafe_b64encode
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

from google.oauth2.credentials import Credentials
from googleapiclient.discovery import build_from_document
from googleapiclient.discovery_cache import get_static_doc


def main(root: str, token_file: str, epoch_seconds: str) -> None:
    now = datetime.fromtimestamp(int(epoch_seconds), UTC)
    credentials = Credentials(None, token_uri=f"{root}token", **json.loads(Path(token_file).read_text()))

    def service(name: str, version: str) -> Any:
        document = json.loads(get_static_doc(name, version)) | {"rootUrl": root}
        return build_from_document(document, credentials=credentials)

    users, calendar = service("gmail", "v1").users(), service("calendar", "v3")
    threads, drafts = users.threads(), users.drafts()
    inbox = f"in:inbox after:{int((now - timedelta(days=7)).timestamp())}"
    week = {"timeMin": now.isoformat(), "timeMax": (now + timedelta(days=7)).isoformat()}

    calendar.calendars().get(calendarId="primary").execute()
    users.getProfile(userId="me").execute()
    users.settings().sendAs().list(userId="me").execute()
    drafts.list(userId="me").execute()
    threads.list(userId="me", q=f"{inbox} (meet OR call)").execute()
    listed = threads.list(userId="me", q=inbox).execute()["threads"][:20]
    for thread in listed:
        threads.get(userId="me", id=thread["id"]).execute()
    calendar.freebusy().query(body={**week, "items": [{"id": "primary"}]}).execute()
    calendar.events().list(calendarId="primary", singleEvents=True, **week).execute()
    raw = urlsafe_b64encode(b"Subject: Re: Meeting\r\n\r\nThat works for me.\r\n").decode()
    for thread in listed[:5]:
        drafts.create(userId="me", body={"message": {"threadId": thread["id"], "raw": raw}}).execute()


if __name__ == "__main__":
    main(*sys.argv[1:])
