from datetime import date
from zoneinfo import ZoneInfo

from automation.domain.spans import Span

CHICAGO = ZoneInfo("America/Chicago")
OWNER = "alex@example.com"
MARCH = Span.days(date(2027, 3, 1), date(2027, 3, 31), CHICAGO)


def ics(*events, head=""):
    """Each event is its lines, apart by spaces or line breaks; `~` stands for a space."""
    blocks = [
        f"BEGIN:VEVENT {'' if 'UID:' in event else f'UID:e{n}'} {event} END:VEVENT" for n, event in enumerate(events)
    ]
    lines = f"BEGIN:VCALENDAR VERSION:2.0 {head} {' '.join(blocks)} END:VCALENDAR".split()
    return "".join(f"{line.replace('~', ' ')}\r\n" for line in lines)


def on_the_clock(span):
    start, end = span.start.astimezone(CHICAGO), span.end.astimezone(CHICAGO)
    return f"{start:%d %H:%M}-{end:%H:%M}" if start.date() == end.date() else f"{start:%d %H:%M}-{end:%d %H:%M}"
