"""`make cassettes`: record the product's runs against the stand-in."""

from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from automation.cli.main import main
from tests.google import morning
from tests.google.cassettes import FOLDER, RUN, cassette
from tests.google.stand_in import StandIn


def record_all(folder):
    with StandIn() as google, TemporaryDirectory() as homes:

        def record(name, home, exit_code):
            (home := Path(homes, home)).mkdir(exist_ok=True)
            google.log_in(home)
            (path := folder / f"{name}.yaml").unlink(missing_ok=True)
            with cassette(path, "all"):
                environment = {"MEETING_DRAFTS_GOOGLE_ROOT": google.root, "MEETING_DRAFTS_HOME": str(home)}
                result = CliRunner().invoke(main, RUN, env=environment, catch_exceptions=False)
            assert result.exit_code == exit_code, result.output
            google.heal()

        morning.fill(google.account)
        google.fail("token", "dead token")
        record("dead-token", "blocked", 1)
        google.fail("freebusy.query", "api off")
        record("calendar-off", "blocked", 1)
        record("first-run", "working", 0)
        google.account.add_event("Board meeting", "2027-03-03T11:00")
        record("time-taken", "working", 0)


if __name__ == "__main__":
    record_all(FOLDER)
    print(f"Recorded {', '.join(sorted(path.name for path in FOLDER.iterdir()))}")
