import subprocess
import sys

from tests.google.gmail_days import THURSDAY, GmailDays


def test_a_rerun_with_nothing_new_does_without_the_reader(google):
    days = GmailDays(google)
    days.receive("Survey", THURSDAY)
    days.run()

    words = [sys.executable, "-X", "importtime", "-m", "automation", "run", "--now", days.account.now.isoformat()]
    done = subprocess.run(words, capture_output=True, text=True, check=True)

    assert "Survey" in done.stdout
    assert [name for name in ("onnxruntime", "automation.reading.grammar") if name in done.stderr] == []
