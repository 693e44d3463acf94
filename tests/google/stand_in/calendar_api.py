"""The methods of Calendar that the product may call, over an Account."""

from datetime import UTC, datetime, timedelta
from urllib.parse import unquote

from automation.domain.spans import Span, merge
from tests.google.stand_in.account import ADDRESS, ZONE
from tests.google.stand_in.answers import ApiError, page

CALENDAR_METHODS = {
    "calendar.calendarList.list": ("GET", "calendar/v3/users/me/calendarList", 0),
    "calendar.calendars.get": ("GET", "calendar/v3/calendars/primary", 0),
    "calendar.events.list": ("GET", "calendar/v3/calendars/([^/]+)/events", 0),
    "calendar.freebusy.query": ("POST", "calendar/v3/freeBusy", 0),
}
MOST_CALENDARS = 50  # in one free/busy query


def add_calendar(account, id, name=None, *, owned=True):
    """A further calendar, or without a name a colleague's. It takes events as the account does."""
    other = account.other_calendars[id] = type(account)()
    other.calendar = {"id": id, "summary": name, "accessRole": "owner" if owned and name else "freeBusyReader"}
    return other


class CalendarApi:
    def calendarList_list(self, call):
        own = {"id": ADDRESS, "summary": ADDRESS, "accessRole": "owner", "primary": True}
        others = [each.calendar for each in self.account.other_calendars.values() if each.calendar["summary"]]
        shown = [each for each in others if not each.get("hidden") or call.parameters.get("showHidden") == "true"]
        return page(call, "items", [own, *shown])

    def calendars_get(self, call):
        return self.account.calendar

    def events_list(self, call, id):
        holder = self._holder(unquote(id))
        if not holder or holder.calendar.get("accessRole") == "freeBusyReader":
            raise ApiError(404, "notFound", "Not Found")
        asked = _range(call.parameters) if "timeMin" in call.parameters else None
        events = [event for event in holder.events if not asked or _span(event).overlaps(asked)]
        return {"timeZone": self.account.calendar["timeZone"], "items": [], **page(call, "items", events)}

    def freebusy_query(self, call):
        asked, ids = _range(call.body), [item["id"] for item in call.body["items"]]
        if asked.length > timedelta(days=60):
            raise ApiError(400, "timeRangeTooLong")
        calendars = {id: _periods(self._holder(id), asked) for id in ids[:MOST_CALENDARS]}
        calendars |= {id: _failed("tooManyCalendarsRequested") for id in ids[MOST_CALENDARS:]}
        return {"kind": "calendar#freeBusy", "calendars": calendars}

    def _holder(self, id):
        return self.account if id in ("primary", ADDRESS) else self.account.other_calendars.get(id)


def _periods(holder, asked):
    if not holder:
        return _failed("notFound")
    taken = [_span(event) for event in holder.events if _takes_time(event)]
    taken += [Span(*period) for period in holder.bare_busy]
    clipped = merge(part for span in taken if (part := span.intersection(asked)))
    return {"busy": [{"start": _stamp(span.start), "end": _stamp(span.end)} for span in clipped]}


def _failed(reason):
    return {"busy": [], "errors": [{"domain": "global", "reason": reason}]}


def _range(values):
    return Span(datetime.fromisoformat(values["timeMin"]), datetime.fromisoformat(values["timeMax"]))


def _span(event):
    moments = (datetime.fromisoformat(event[edge].get("dateTime") or event[edge]["date"]) for edge in ("start", "end"))
    return Span(*(moment if moment.tzinfo else moment.replace(tzinfo=ZONE) for moment in moments))


def _takes_time(event):
    declined = any(each.get("self") and each["responseStatus"] == "declined" for each in event.get("attendees", ()))
    is_note = event.get("transparency") == "transparent" or event.get("eventType") in ("workingLocation", "birthday")
    return not (declined or is_note or event["status"] == "cancelled")


def _stamp(moment):
    return f"{moment.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"
