"""The day's events from notes, at a glance."""

from collections.abc import Sequence
from zoneinfo import ZoneInfo

from automation.domain.policy import Policy
from automation.domain.review import Item
from automation.writing.cards import Cards, whole_days
from automation.writing.time_words import TimeWords


def digest(cards: Cards, today: Sequence[Item], pending: Sequence[Item]) -> str:
    def row(item: Item, *, with_day: bool) -> dict[str, object]:
        words = TimeWords(Policy(item.zone), cards.voice, cards.now)
        day = words.day(item.day, short=True) if item.day and with_day else ""
        hours = words.hours(item.span) if item.span else "time open"
        place = {"location": item.location, "note": f"clash: {item.clash}" if item.clash else item.reason}
        return {
            "id": item.id,
            "title": item.title,
            "status": item.status,
            "when": whole_days(item, words, short=True) or f"{day}, {hours}".lstrip(", "),
            **place,
        }

    listed = {item.id for item in today}
    return cards.templates.render(
        "review/digest.md.j2",
        day=TimeWords(Policy(ZoneInfo("UTC")), cards.voice, cards.now).day(cards.now.date()),
        today=[row(item, with_day=False) for item in today],
        later=[row(item, with_day=True) for item in pending if item.id not in listed],
    )
