"""Invented mail, calendars and notes that no model was trained on. A `scale` of 1 gives a usual size."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from random import Random

from tests.google.stand_in.account import ADDRESS, NOW, Account

NAMES = "Ines Malik Hana Dara Tobias Priit Zoe Omar Lena Kofi Marta Yusuf Greta".split()
MONDAY = NOW.replace(hour=0, tzinfo=None)

# Each thread is a subject and its messages. The last is the sender's, and the owner wrote every other one before it.
REQUESTS = (
    ("Boundary survey", "The quote is attached. It holds for thirty days.",
     "Thanks, the board has seen it and has two questions about the fence line. Could we meet on Wednesday, March 3 at "
     "11:00 AM Central Time to go over them? Half an hour should do."),
    ("Easement", "The county wants the drainage easement redrawn before it records the plat. Are you free for a call "
     "on Thursday at 2, or else Friday morning? I am on site all of Wednesday."),
    ("Flood map", "Can we talk tomorrow at 10?"),
    ("Site plan", "Here is the first sketch of the site plan.", "Thanks. I have marked two changes to the driveway.",
     "Both are in. I would like to walk you through the result before it goes to the client. When do you have 45 "
     "minutes next week? Afternoons are best for me, but not Monday."),
    ("Kick-off", "We have signed, and are keen to get going. Would Tuesday, March 9 at 9:30am Pacific work for a "
     "kick-off call? Please also send your insurance certificate."),
)  # fmt: skip
OTHERS = (
    ("Parcel plans", "The revised plans are in the shared folder.", "Do the contours come from last year's flight?",
     "They do, so treat them as rough until the new data is processed. The north boundary now follows the old fence."),
    ("Notes from Friday's meeting", "We agreed to stake the east line first. The crew starts on March 8, and the "
     "client gets the drawings by the end of the month. Tell me if I have missed anything from the discussion."),
    ("Invoice 2291", "Your invoice is overdue.", "It went out with last week's payments.", "Found it, sorry."),
    ("Thanks", "It was good to meet you at the fair. I have passed your card to our planning office."),
    ("Total station", "Which of the two instruments goes in for calibration?", "The older one. It drifts.",
     "The workshop will collect it, and lend us another for the two weeks that it takes."),
    ("Title report", "Could you send me the title report for the Miller lot when you have a moment?"),
    ("Call with the county", "How did the call go?", "Well. They accept the old monuments.",
     "Great, then I will tell the client today and update the schedule."),
    ("Parking", "The car park is closed on Thursday from 7am to noon for resurfacing. Please use the street."),
    ("Draft report", "The draft is ready for your comments.", "Section 3 needs the datum. Otherwise it reads well.",
     "I have added the datum and a table of the control points. The appendix is still the old one, because the "
     "scans have not come back. If nothing else turns up, it goes out as it is."),
    ("Field crew", "Two of the crew are ill, so the Hollis job will slip by a few days. The client knows."),
    ("Licence renewal", "Have you had the renewal form?", "Not yet.", "I will ask the board to send it again."),
    ("Drone data", "The point cloud is uploaded.", "It opens, but the western tiles are missing.",
     "The upload had stalled. All 48 tiles are there now, and the checksums match."),
    ("Introduction", "My colleague takes over the Larchwood account from April. She has all the files."),
)  # fmt: skip
NEWSLETTER = "This month: new rules on flood maps, a review of three rovers, and our webinar on March 18 at 1pm. " * 30
CHATTER = (
    "so the numbers for the north parcel came in a bit under what we had thought",
    "yeah and {} said the client is fine with that as long as the drawings are clean",
    "we looked at that last Tuesday and there were about 14 points that did not close",
    "I think {} still has to send the invoice by Friday",
    "okay um let me share my screen so that you can see the second sheet",
)


def fill_inbox(account: Account, scale: int) -> None:
    """Twenty threads for each unit of scale: five requests, thirteen other conversations and two newsletters."""
    chance = Random(scale)
    for copy in range(scale):
        for subject, *texts in (*REQUESTS, *OTHERS):
            name, thread, quoted, age = chance.choice(NAMES), None, "", timedelta(minutes=chance.randrange(30, 1200))
            them = f"{name} Varga <{name.lower()}@firm{chance.randrange(1000)}.example>"
            for left, text in zip(range(len(texts) - 1, -1, -1), texts, strict=True):
                sender, to, signed = (ADDRESS, name, "Robin") if left % 2 else (them, "Robin", name)
                body = f"Hi {to},\n\n{text.replace('.', f' (job {copy}).', bool(copy))}\n\nBest,\n{signed}\n{quoted}"
                how = {"labels": ["SENT"], "To": them} if left % 2 else {}
                title, ago = "Re: " * bool(thread) + subject, age + timedelta(hours=5 * left)
                thread = account.receive(sender, title, body, thread=thread, ago=ago, **how).thread_id
                quoted = f"\nOn {NOW - ago:%a, %b %d, %Y at %H:%M}, {sender} wrote:\n> " + body.replace("\n", "\n> ")
        for paper in ("news@surveyor.example", "digest@maps.example"):
            account.receive(paper, f"Issue {copy}", NEWSLETTER, List_Unsubscribe=f"<mailto:{paper}>")


def meetings(days: range, each_day: int) -> Iterator[tuple[datetime, int, list[str]]]:
    """The start, minutes and guests of each. `days` count from this Monday. More meetings make shorter ones."""
    chance = Random(each_day)
    for day in (day for day in days if day % 7 < 5):
        for _ in range(each_day):
            start = MONDAY + timedelta(days=day, hours=8, minutes=5 * chance.randrange(120))
            guests = [f"{name.lower()}@fernhill.example" for name in chance.sample(NAMES, 3)]
            yield start, chance.choice([25, 30, 30, 60]) * 6 // each_day, guests


def fill_calendar(account: Account, scale: int) -> None:
    for number, (start, minutes, guests) in enumerate(meetings(range(28), 6 * scale)):
        account.add_event(f"Meeting {number}", start.isoformat(), minutes, guests=guests)


def event(uid: object, start: datetime, minutes: int, guests: list[str], rule: str = "") -> str:
    lines = [f"UID:{uid}", f"DTSTART;TZID=America/Chicago:{start:%Y%m%dT%H%M%S}", f"DURATION:PT{minutes}M"]
    lines += [f"SUMMARY:Meeting {uid}", f"DESCRIPTION:{'Notes and the way to dial in. ' * 10}"]
    lines += [f"ATTENDEE;PARTSTAT=ACCEPTED:mailto:{guest}" for guest in guests] + [f"RRULE:{rule}"] * bool(rule)
    return "\n".join(["BEGIN:VEVENT", *lines, "END:VEVENT\n"])


def years_of_events(years: int) -> Iterator[str]:
    """Six meetings on each working day. One in 300 begins a weekly series that never ends."""
    for number, meeting in enumerate(meetings(range(28 - 364 * years, 28), 6)):
        yield event(number, *meeting, rule="" if number % 300 else "FREQ=WEEKLY")


def minutely_rules(count: int) -> Iterator[str]:
    return (event(number, MONDAY - timedelta(days=30 + number), 1, [], "FREQ=MINUTELY") for number in range(count))


def calendar_file(events: Iterator[str]) -> str:
    return f"BEGIN:VCALENDAR\nX-WR-CALNAME:{ADDRESS}\nX-WR-TIMEZONE:America/Chicago\n{''.join(events)}END:VCALENDAR\n"


def transcript(scale: int) -> str:
    """Half an hour of talk for each unit of scale, in which ten meetings are planned."""
    chance, lines = Random(scale), []
    for number in range(10 * scale):
        lines += [f"{chance.choice(CHATTER).format(chance.choice(NAMES))}." for _ in range(30)]
        day = MONDAY + timedelta(days=1 + number)
        lines.append(f"Let's have a review with {chance.choice(NAMES)} on {day:%B} {day.day} at two thirty.")
    return "\n".join(lines)
