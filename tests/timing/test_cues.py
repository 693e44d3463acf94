import pytest

from automation.reading.timing import cues, message_cues, warning_cues
from automation.reading.timing.phrases import Cue


@pytest.mark.parametrize("module", [cues, message_cues, warning_cues])
def test_every_cue_compiles_and_needs_words(module):
    """They are compiled when first needed, so a broken one could otherwise wait for a rare mail."""
    matching = {name for name, cue in vars(module).items() if isinstance(cue, Cue) and cue("zzz qqq")}
    assert matching <= {"THEN_NO_NOUN"}
