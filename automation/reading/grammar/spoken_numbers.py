"""Numbers and clock times that are spelled out over several words."""

from collections.abc import Iterator

from automation.reading.grammar.tokens import Token


def with_numbers_joined(tokens: list[Token]) -> Iterator[Token]:
    """First "forty-five" becomes 45, then "three 45" becomes 3:45."""
    joined = _with_tens_joined(tokens)
    index = 0
    while index < len(joined):
        token = joined[index]
        clock, count = _spoken_clock(joined[index : index + 4]) if token.form.isdecimal() else ("", 1)
        yield Token(clock, token.text, token.start, joined[index + count - 1].end) if clock else token
        index += count


def _with_tens_joined(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    for token in tokens:
        back = 2 if len(joined) > 1 and joined[-1].text == "-" else 1
        tens = joined[-back] if joined else token
        if token.spelled and token.form[1:] in ("", "th") and token.is_number and _is_tens(tens):
            joined[-back:] = [Token(tens.form[0] + token.form, tens.text, tens.start, token.end)]
        else:
            joined.append(token)
    return joined


def _is_tens(token: Token) -> bool:
    return token.spelled and token.form in ("20", "30", "40", "50")


def _spoken_clock(tokens: list[Token]) -> tuple[str, int]:
    """The clock time that the tokens open with, and how many of them it takes."""
    hour, *rest = tokens
    forms = [token.form for token in rest] + ["", "", ""]
    if hour.spelled and forms[0] == "hundred" and (forms[1] == "hours" or 12 < int(hour.form) < 20):
        return f"{int(hour.form):02}:00", 2
    if not hour.spelled or int(hour.form) > 12:
        return "", 1
    if forms[0] in ("oh", "o") and len(forms[1]) == 1 and forms[1].isdecimal():
        return f"{hour.form}:0{forms[1]}", 3
    at = int(bool(rest) and rest[0].text == "-" and forms[1] in ("15", "30", "45"))
    if forms[at].isdecimal() and rest[at].spelled and 10 <= int(forms[at]) < 60 and "minutes" not in forms[at:]:
        return f"{hour.form}:{forms[at]}", at + 2
    return "", 1
