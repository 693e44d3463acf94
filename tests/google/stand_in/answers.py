"""Errors and pages, as both APIs give them."""


class ApiError(Exception):
    def __init__(self, status, reason, message=""):
        self.status = status
        entry = {"domain": "global", "reason": reason, "message": message}
        self.answer = {"error": {"code": status, "message": message, "errors": [entry]}}


def page(call, key, entries):
    """Like Gmail's, an empty list has no key. A short page is empty at first, then one entry long."""
    token = call.parameters.get("pageToken")
    start = int(token or 0)
    end = start + (bool(token) if call.fault == "short page" else int(call.parameters.get("maxResults", 100)))
    page = {key: entries[start:end]} if entries[start:end] else {}
    return page | {"nextPageToken": str(end)} if end < len(entries) else page
