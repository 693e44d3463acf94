"""Lists of words as regular expressions."""

import re


def any_of(phrases: str) -> re.Pattern[str]:
    """From patterns parted by commas. Each matches whole words, in any case."""
    choices = "|".join(" ".join(phrase.split()) for phrase in phrases.split(","))
    return re.compile(rf"(?<![\w'-])(?:{choices})(?![\w-])", re.I)
