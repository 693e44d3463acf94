"""Generated later rounds: a request, a list of times as our replies give it, and the answer to either.

Picking the right line of a list takes more examples than anyone would write out.
"""

import random
from collections.abc import Iterator
from datetime import date, timedelta
from typing import Any, NamedTuple

ROUNDS = 1800

REQUESTS = """Can we meet on {day} at {hour}? | Could we talk {day} at {hour}? | Are you free {day}, {hour}, for a call?
| Does {day} at {hour} work for you? | Would {hour} on {day} suit? | Are we still on for {day} at {hour}?"""
OPEN_REQUESTS = (
    "When are you free? | Could we find time next week? | It would be good to talk this week. | Can we meet?"
)
LEAD_INS = """Would one of these suit you? | Happy to talk. Would one of these work for you? All are Central Time.
| That time doesn't work for me, sorry. Would one of these suit you? | Glad to meet. How about one of these?"""
TAKING = """{} works for me. | {} please. | {} is good. | Let's do {}. | I'll take {}, thanks. | Thanks! {} is perfect.
| {} it is. | {} suits me best. See you then. | Great, let's go with {}. | {}, if that's still free.
| Sorry, I meant {}."""
CHANGING = """{}, but could we make it {}? | {} please, although could we say {}? | {} is best, but at {}?
| Thanks. Could we do {}, only {}?"""
MINUTES = "quarter past | half past | quarter to | 15 minutes later | half an hour earlier"
ANY = """Any of those is fine. | Any of those work for me, whichever is easiest. | All of them work, you pick.
| I can do any of these. Your choice! | Whichever suits you, they're all fine."""
YES = """Yes | Yes! | Sure | Sure. | Ok | OK, see you then. | Yep, works for me. | Sounds good | That works.
| Perfect, thanks. | That's right, thanks. | Fine by me | Confirmed. | Yes please | Great! | Works | Happy to.
| Of course, talk then"""
NO = """Sorry, I can't. | Sorry, I can't make it. | No, that doesn't work. | Afraid not. | I'm not free then, sorry.
| That won't work for me. | No can do | I'll have to pass. | Unfortunately I'm booked then."""
NONE_OF_THEM = "None of those work, sorry. | I can't do any of these, I'm afraid. | Sadly all of those are taken."
CALLING_OFF = """Sorry, I have to cancel. | Never mind, we no longer need to meet. | I need to call this off, apologies.
| Please cancel, it is sorted. | No need to meet after all. | I'm sorry, I have to cancel our meeting. | Let's drop it.
| Something came up and I can't make it any more. | Disregard my last mail, we solved it. | The call is off."""
NOTHING = """Let me check and come back to you. | Thanks, I'll check and get back to you. | I'll ask the others first.
| Will look at my calendar tonight. | PS the deck is attached. | Looping in my assistant.
| Not sure yet, bear with me."""
AGREEING = """Yes, {day} at {hour} Central Time works for me. | {day} at {hour} suits me well.
| Sure. {day} at {hour} is fine. | Thank you. {day}, {hour} Eastern Time would suit me well.
| Yes, {day} at {hour} still works for me. See you then."""
EXCUSES = """ | | Sorry! | Something has come up. | I do apologize.
| My manager would like to join, and she has a conflict. | I have been called to another meeting at that time.
| Apologies, I double-booked myself. | Our client has just moved a call on top of it.
| I'm afraid the director is now unavailable then. | Change of plan on my side."""
MOVING = """Could we do {} instead? | Might {} be possible? | Can we move it to {}? | Would {} work? | Any chance of {}?
| Could we make it {}? | How about {}? | Is {} an option?"""
SHIFTING = "Could we go {}? | Can we start {}? | Could we make it {}? | Would {} be all right? | Mind if we meet {}?"
SHIFTS = "an hour later | half an hour later | 30 minutes earlier | an hour earlier | 15 minutes later | a week later"
EXCEPTING = """Anything but {} works. | Any of them except {}. | Not {}, either of the others is fine.
| All fine apart from {}. | Any day other than {}, please. | {} is out, but the rest are good."""
ORDINALS = {
    0: "The first one | The first | The earliest | Option 1 | The top one",
    1: "The second one | The second | Option 2 | The 2nd slot",
    -1: "The last one | The last of those | The latest one",
}


class Slot(NamedTuple):
    weekday: str
    day: str
    hour: str
    short_hour: str


def generated_rounds() -> Iterator[dict[str, Any]]:
    """In the format of written/."""
    dice = random.Random(0)
    for _ in range(ROUNDS):
        asked, *offered = _slots(dice, 1 + dice.choice([2, 3, 3]))
        request = _one_of(REQUESTS, dice).format(day=dice.choice(asked[:2]), hour=asked.hour)
        roll, agreed = dice.random(), _one_of(AGREEING, dice).format(day=asked.day, hour=asked.hour)
        if roll < 0.5:
            history = [agreed, request] if roll < 0.37 else [request]
            text, labels = _move(asked, offered[0], dice) if roll < 0.25 else _answer_to_one(asked, history, dice)
        else:
            text, labels = _answer_to_list(offered, dice)
            history = [_offer(offered, dice), dice.choice([request, _one_of(OPEN_REQUESTS, dice)])]
        quoted = [f"{'> ' * depth}{line}" for depth, one in enumerate(history, 1) for line in one.splitlines()]
        yield {"subject": "Re: Plans", "text": "\n".join([text, "", *quoted]), "request": "none", **labels}


def _one_of(wordings: str, dice: random.Random) -> str:
    return " ".join(dice.choice(wordings.split("|")).split())


def _slots(dice: random.Random, count: int) -> list[Slot]:
    monday, is_british = date(2027, 1, 4) + timedelta(weeks=dice.randrange(50)), dice.random() < 0.3
    days = [monday + timedelta(n) for n in [dice.randrange(5), *sorted(dice.sample(range(5), count - 1))]]
    slots = []
    for day, hour in zip(days, dice.sample(range(9, 17), count), strict=True):
        minute, twelve, half = dice.choice([0, 0, 30]), hour % 12 or 12, "AM" if hour < 12 else "PM"
        short = f"{twelve}{'.' if is_british else ':'}30" if minute else str(twelve)
        written = f"{day:%A} {day.day} {day:%B}" if is_british else f"{day:%A, %B} {day.day}"
        slots.append(
            Slot(f"{day:%A}", written, short + half.lower() if is_british else f"{twelve}:{minute:02} {half}", short)
        )
    return slots


def _offer(slots: list[Slot], dice: random.Random) -> str:
    if dice.random() < 0.25:
        return f"I could do {' or '.join(f'{slot.day} at {slot.hour}' for slot in slots)}."
    return "\n".join([_one_of(LEAD_INS, dice), "", *(f"- {slot.day} at {slot.hour}" for slot in slots)])


def _answer_to_one(slot: Slot, answered: list[str], dice: random.Random) -> tuple[str, dict[str, Any]]:
    option = [[slot.day if slot.day in answered[0] else slot.weekday, slot.hour]]
    return dice.choice([
        (_one_of(YES, dice), {"act": "accepts", "marks": {"at": option}}),
        (_one_of(NO, dice), {"act": "declines", "marks": {"ruled_out": option}}),
        (_one_of(CALLING_OFF, dice), {"act": "withdraws"}),
        (_one_of(NOTHING, dice), {}),
    ])  # fmt: skip


def _move(old: Slot, new: Slot, dice: random.Random) -> tuple[str, dict[str, Any]]:
    """Of a time that the message before has agreed to."""
    day, shift, moving = dice.choice(new[:2]), _one_of(SHIFTS, dice), _one_of(MOVING, dice)
    text, marks = dice.choice([
        *[(moving.format(f"{day} at {new.short_hour}"), {"at": [[day, new.short_hour]]})] * 2,
        *[(_one_of(SHIFTING, dice).format(shift), {"shift": shift})] * 2,
        (moving.format(day), {"within": [[day]]}),
        (moving.format(f"the same time on {day}"), {"at": [[day, old.hour]]}),
    ])  # fmt: skip
    labels = {"request": "reschedule", "marks": {**marks, "old": [[old.day, old.hour]]}}
    return f"{_one_of(EXCUSES, dice)} {text}".strip(), labels


def _answer_to_list(slots: list[Slot], dice: random.Random) -> tuple[str, dict[str, Any]]:
    every, roll = [[slot.day, slot.hour] for slot in slots], dice.random()
    ordinals = ORDINALS | (
        {0: f"{ORDINALS[0]} | The former", -1: "The latter | The later one"} if len(slots) == 2 else {}
    )
    place = dice.choice(list(ordinals))
    slot = slots[place]
    naming, option = dice.choice([
        *[(_one_of(ordinals[place], dice), every[place])] * 4,
        (slot.weekday, [slot.weekday, *every[place]]),
        (f"The {slot.weekday} one", [slot.weekday, *every[place]]),
        (f"{slot.weekday} at {slot.short_hour}", [slot.weekday, slot.short_hour, slot.day]),
        (f"The {slot.short_hour} slot", [slot.day, slot.short_hour]),
    ])  # fmt: skip
    if roll < 0.5:
        return _one_of(TAKING, dice).format(naming), {"act": "accepts", "marks": {"at": [option]}}
    if roll < 0.63:
        marks = {"at": [one for one in every if one != every[place]], "ruled_out": [[slot.weekday]]}
        return _one_of(EXCEPTING, dice).format(slot.weekday), {"request": "schedule", "marks": marks}
    if roll < 0.78:
        minute = _one_of(MINUTES, dice)
        return _one_of(CHANGING, dice).format(naming, minute), {
            "request": "schedule",
            "marks": {"at": [[*option, minute]]},
        }
    return dice.choice([
        (_one_of(ANY, dice), {"request": "schedule", "marks": {"at": every}}),
        (_one_of(NONE_OF_THEM, dice), {"act": "declines", "marks": {"ruled_out": every}}),
        (_one_of(CALLING_OFF, dice), {"act": "withdraws"}),
        (_one_of(NOTHING, dice), {}),
    ])  # fmt: skip
