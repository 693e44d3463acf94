"""A Monday morning's mail and calendar, for the cassettes and the benchmark. The people are invented."""

from datetime import timedelta

from tests.google.stand_in.account import ADDRESS

ALIAS = "bookings@fernhill.example"

_NEWS = """\
Hi Robin,

The revised plans are in the shared folder. The north boundary now follows the old fence line, and the drainage
easement is drawn as the county asked. The contours near the pond still come from last year's flight, so treat
them as rough until the new data is processed.

The client has paid the second invoice, and the title company has what it needs from us.

Priit
"""


def fill(account, others=1):
    """Five requests and `others` threads that ask for nothing. Returns the requests' messages by name."""
    account.aliases.append({"sendAsEmail": ALIAS, "verificationStatus": "accepted", "signature": "Fernhill Bookings"})
    account.add_event("Dentist", "2027-03-04T14:00")
    account.add_event("Walkthrough", "2027-03-02T15:00", guests=["tobias@larchwood.example"])
    for number in range(others):
        sender, subject, thread = "Priit Saar <priit@fernhill.example>", f"Parcel {number + 1} plans", None
        for hours in (30, 20, 10):
            thread = account.receive(sender, subject, _NEWS, thread=thread, ago=timedelta(hours=hours)).thread_id
    quote = account.receive(
        ADDRESS,
        "Boundary survey",
        "The quote is attached.",
        ago=timedelta(days=3),
        labels=["SENT"],
        To="ines@kestrel.example",
    )
    return {
        "free": account.receive(
            "Ines Varga <ines@kestrel.example>",
            "Re: Boundary survey",
            "Hi Robin,\n\nCould we meet on Wednesday, March 3 at 11:00 AM Central Time to go over it?\n\nInes",
            thread=quote.thread_id,
            Cc=f"Zoë Brandt <zoe@kestrel.example>, {ALIAS}",
        ),
        "taken": account.receive(
            "Malik Oduya <malik@quarrylane.example>",
            "Easement call",
            "Hi Robin,\n\nAre you free for a call on Thursday, March 4 at 2:00 PM Central Time?\n\nMalik",
        ),
        "relative": account.receive(
            "Hana Kovac <hana@millrace.example>",
            "Flood map",
            "Hi Robin,\n\nCan we talk tomorrow at 10?\n\nHana",
            To=ALIAS,
            Reply_To="Hana Kovac <h.kovac@millrace.example>",
        ),
        "unclear": account.receive(
            "Dara Quill <dara@stonecrop.example>",
            "Site plan",
            "Hi Robin,\n\nCan we meet on Friday, March 4 at 9:30 AM Central Time?\n\nDara",
        ),
        "on the calendar": account.receive(
            "Tobias Renn <tobias@larchwood.example>",
            "Walkthrough",
            "Hi Robin,\n\nAre we still on for Tuesday, March 2 at 3:00 PM Central Time?\n\nTobias",
        ),
    }
