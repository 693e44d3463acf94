"""How the owner's time may be used."""

from collections.abc import Container
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from automation.domain.mail import Person
from automation.domain.spans import WORKING_WEEK, DailyWindow, Span, windows_on

DEFAULT_HOURS = (DailyWindow(time(9), time(17), WORKING_WEEK),)
FULL_DAY = timedelta(hours=6)  # a meeting this long is offered days, not hours


@dataclass(frozen=True)
class Tier:
    name: str = "default"
    members: tuple[str, ...] = ()  # addresses and domains, in lower case
    rank: int = 2  # higher matters more
    wait_days: int = 0  # working days before the first time that we volunteer
    within_days: int | None = None  # working days inside which offers should fall
    same_day: bool = True
    may_use_protected: bool = False
    prep: timedelta = timedelta()
    formal: bool = False

    @property
    def is_vip(self) -> bool:
        return self.name == "vip"


@dataclass(frozen=True)
class Trip:
    first: date
    last: date
    zone: ZoneInfo


@dataclass(frozen=True)
class Policy:
    zone: ZoneInfo
    hours: tuple[DailyWindow, ...] = DEFAULT_HOURS
    far_hours: tuple[DailyWindow, ...] = ()  # further hours on working days, only for people far away
    breaks: tuple[DailyWindow, ...] = ()
    holidays: Container[date] = ()
    notice: timedelta = timedelta(hours=2)
    default_length: timedelta = timedelta(minutes=30)
    short_meetings: bool = False  # 25 and 50 minutes where the length is ours to choose
    buffer: timedelta = timedelta()
    daily_cap: timedelta | None = None
    focus: tuple[DailyWindow, ...] = ()
    habits: tuple[DailyWindow, ...] = ()
    tiers: tuple[Tier, ...] = ()
    trips: tuple[Trip, ...] = ()
    slots_in_reply: int = 3

    def zone_on(self, day: date) -> ZoneInfo:
        return next((trip.zone for trip in self.trips if trip.first <= day <= trip.last), self.zone)

    def local(self, moment: datetime) -> datetime:
        """The moment on the owner's clock, wherever they are then."""
        for trip in self.trips:
            if trip.first <= (away := moment.astimezone(trip.zone)).date() <= trip.last:
                return away
        return moment.astimezone(self.zone)

    def whole_day(self, day: date) -> Span:
        return Span.days(day, day, self.zone_on(day))

    def working_spans(self, day: date) -> list[Span]:
        return [] if day in self.holidays else windows_on(self.hours, day, self.zone_on(day))

    def working_day_after(self, day: date, count: int = 1) -> date:
        while count > 0:
            day += timedelta(days=1)
            count -= bool(self.working_spans(day))
        return day

    def working_days_later(self, moment: datetime, count: int) -> datetime:
        local = self.local(moment)
        return datetime.combine(self.working_day_after(local.date(), count), local.timetz())

    def tier_of(self, person: Person) -> Tier:
        """An address beats a domain, and a domain takes in its subdomains."""
        labels = person.domain.split(".")
        keys = (person.address, *(".".join(labels[n:]) for n in range(len(labels))))
        return next((tier for key in keys for tier in self.tiers if key in tier.members), Tier())
