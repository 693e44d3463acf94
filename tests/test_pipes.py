import os
import subprocess
import sys

from tests.files.calendars import ics

MAIL = """From: Łukasz Żak <lukasz@kestrel.example>
To: alex@example.com
Subject: Plot
Date: Mon, 1 Mar 2027 06:00:00 -0600
Message-ID: <1@kestrel.example>

Can we meet on Thursday, March 4 at 2pm CT?
"""


def test_a_pipe_gets_utf_8_whatever_its_code_page(tmp_path):
    (tmp_path / "a.eml").write_text(MAIL, encoding="utf-8")
    (tmp_path / "a.ics").write_text(ics(head="X-WR-TIMEZONE:America/Chicago"))
    run = ["run", "--mail", "a.eml", "--calendar", "a.ics", "--me", "alex@example.com", "--now", "2027-03-01T07:00"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}

    done = subprocess.run(
        [sys.executable, "-m", "automation", *run], cwd=tmp_path, env=environment, capture_output=True
    )

    assert (done.returncode, done.stderr) == (0, b"") and "Łukasz Żak" in done.stdout.decode()
