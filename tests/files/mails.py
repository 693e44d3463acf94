from datetime import UTC, datetime

OWNER = "alex@example.com"
SINCE = datetime(2027, 2, 22, tzinfo=UTC)


def eml(id, body="Hello", day="1 Mar", clock="06:00", **headers):
    """A header's underscores stand for hyphens, and None leaves it out."""
    fields = {
        "Message_ID": f"<{id}@example.org>",
        "Date": f"{day} 2027 {clock}:00 -0600",
        "From": "Kim Roe <kim@example.org>",
        "To": f"Alex Morgan <{OWNER}>",
        "Subject": id,
    } | headers
    lines = [f"{name.replace('_', '-')}: {value}\n" for name, value in fields.items() if value is not None]
    return "".join(lines).encode() + b"\n" + (body.encode() if isinstance(body, str) else body) + b"\n"


def mbox(*messages):
    return b"".join(b"From kim@example.org Mon Mar  1 12:00:00 2027\n" + message + b"\n" for message in messages)


def refs(*ids):
    return " ".join(f"<{id}@example.org>" for id in ids)


def save(folder, **messages):
    folder.mkdir(parents=True, exist_ok=True)
    for name, content in messages.items():
        (folder / f"{name}.eml").write_bytes(content)
    return folder
