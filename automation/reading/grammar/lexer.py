"""Text to tokens, each spelled one way: "Tues" is W1, "March" M3, "twelfth" 12th and "three thirty" 3:30."""

import re
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from automation.reading.grammar.spoken_numbers import with_numbers_joined
from automation.reading.grammar.tokens import Token, Tokens
from automation.reading.grammar.words import DAY_PATTERNS, MONTHS, NUMBERS, SHORT_WEEKDAYS, SYNONYMS, WEEKDAYS

OPAQUE = "_"  # an address, a price, a telephone number or a room

_TOKEN = re.compile(
    r"""(?P<opaque>(?:https?://|www\.)\S+ | \w[\w.+-]{0,63}@[a-z][\w-]*+\.[\w.-]+ | [$€£\#]\d[\d.,]*+ | 24/7
            | \d{3}[-.]\d{3}[-.]\d{4} | \d{3}-(?!1[0-2][0-5][05])\d{4}
            | \d-[2-9]\d{3} | \d{1,3}(?:,\d{3})++ | \d{5,}+ | 1[:-]1(?![\d:]) | (?:1|one)[- ]on[- ](?:1|one))
      | (?P<newline>\n\s*+(?:(?:[-*•·▪◦–—>]|\(?[\da-z]\)|\d\.(?=\s))[ \t]*+)?)
      | (?P<offset>(?:utc|gmt)\ ?[-+−]\ ?\d\d?(?::?\d\d)?(?!\d))
      | (?P<half>(?<![^\W\d])[ap](?:\.\ ?m\b\.?|m\b) | (?<=\d)[ap]\b)
      | (?P<texted>2(?:mrw|moro|morrow)\b)
      | (?P<iso>\d{4}-\d\d-\d\d(?:T(?=\d))?)
      | (?P<ordinal>\d\d?\ ?(?:st|nd|rd|th)\b)
      | (?P<number>\d\d?-\d\d?-(?:20\d\d|0\d)\b | \d\d?h\d\d\b | \d,5(?=\ ?h)
            | \d\d?(?:[:;]\d\d){1,2}+
            | \d{1,4}+(?:[./]\d{1,4}+(?!:\d)){0,2}+)
      | (?P<word>w/[cob]\b | b/w\b | b4\b | o['’]clock | [^\W\d_]++(?:['’](?:t|m|d|ll|ve|re)\b)?)
      | (?P<possessive>['’]s\b)
      | \S""",
    re.I | re.X,
)
_VERB_AFTER_MAY = re.compile(
    r"\s+(?:i|we|you|be|not|have|need|want|work|suit|also|still|well|take|get)\b(?!['’])", re.I
)
_BEFORE_PLAIN_WORD = frozenset("i we he she they you the have has just".split())  # "we sat", "the sun"
_ENDS_AN_HOUR = re.compile(r"\s*(?:[.,;?!)\n]|$|is |would |works)")  # "3pm+"
_ENDS_A_NOUN = re.compile(r"[a-z]-[a-z]", re.I)
_SURNAME = re.compile(r" (?!(?:Jan|Feb|Ma[ry]|Apr|Ju[nl]|Aug|Sep|Oct|Nov|Dec))[A-Z][a-z]")  # "Sun Li"
_LIKE_A_DAY = re.compile(r"(?:m[on]|t[ueh]|we[dn]|f[ri]|sa[tu])\w{1,6}(?:ay|ya|dy)|tom\w{2,6}w")
_DAY_NAMES = [*(name for name in WEEKDAYS if name.endswith("day")), "tomorrow"]
_DATE_AHEAD = re.compile(r"\.?,? ?\d\d?[./]\d|[-/](?:Tu?|W|Th|F)\b")
_TWO_DAYS = re.compile(r"(\d\d?)(/)(\d\d?)")  # "May 4/5"
_RANGE_GOES_ON = re.compile(r" ?(?:[-–—]|to|until|till?|and) ?(?:\d|noon)")
_MONTH_NAMES = [name for name in MONTHS if len(name) > 3 and name != "sept"]
_DAY_NUMBER_AHEAD = re.compile(r" \d\d?(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m)")


def lex(text: str, *, marked: bool = False) -> Tokens:
    tokens: list[Token] = []
    for match in _TOKEN.finditer(text):
        previous = tokens[-1] if tokens else Token(".", "", -1, -1)
        touches = previous.end == match.start()
        if touches and match[0] == "." and (_is_abbreviation(previous) or _is_inside_range(previous, match)):
            continue
        if touches and match.lastgroup == "number" and _is_code(previous):
            tokens[-1] = Token(OPAQUE, previous.text + match[0], previous.start, match.end())
        elif match.lastgroup == "number" and previous.is_month and (days := _TWO_DAYS.fullmatch(match[0])):
            tokens += (Token(days[n], days[n], *(match.start() + at for at in days.span(n))) for n in (1, 2, 3))
        else:
            tokens += (Token(form, match[0], *match.span()) for form in _forms(match, previous))
    return Tokens(list(with_numbers_joined(tokens)), marked=marked)


def _is_abbreviation(token: Token) -> bool:
    word = token.text.lower()
    if word == "kl":  # Scandinavian for "at"
        return True
    is_short = not word.endswith("day") if token.is_weekday else len(word) == 3 or word == "sept"
    return (token.is_weekday or token.is_month) and is_short and word != "may"


def _is_inside_range(previous: Token, stop: re.Match[str]) -> bool:
    """The full stop of "10 am. - 11 am."."""
    return previous.form in ("am", "pm") and bool(_RANGE_GOES_ON.match(stop.string, stop.end()))


def _is_code(token: Token) -> bool:
    """The letters of "Q2" or "EB3907", but not those of "Mar3"."""
    return token.form.isalpha() and token.text.isalpha() and token.form not in ("at", "am", "pm", "to", "kw", "cw")


def _forms(match: re.Match[str], previous: Token) -> list[str]:
    text = match[0].lower().replace("’", "'")
    match match.lastgroup:
        case "opaque":
            return [OPAQUE]
        case "newline":
            return ["\n"]
        case "offset":
            return ["UTC" + text[3:].replace(" ", "").replace("−", "-")]
        case "texted":
            return ["tomorrow"]
        case "half":
            return [f"{text[0]}m"]
        case "iso":
            return [text[:10]]
        case "ordinal":
            return [f"{int(text[:-2])}th"]
        case "word":
            return _word_forms(text, match, previous)
    if text == "+" and previous.end == match.start() and _ENDS_AN_HOUR.match(match.string, match.end()):
        return ["onwards"]
    return [SYNONYMS.get(text, text) if len(text) == 1 else text.replace(";", ":").replace(",", ".")]


def _word_forms(word: str, match: re.Match[str], previous: Token) -> list[str]:
    if not word.isascii():
        return [normalize("NFKD", word).encode("ascii", "ignore").decode() or OPAQUE]
    if _is_no_time_word(word, match, previous):
        return [word if word not in ("in", "up") else OPAQUE]
    if word == "eve" and (previous.is_weekday or previous.form in ("this", "tomorrow") or match.string == "eve"):
        return ["evening"]
    if word.startswith("beg") and word.endswith("ing") and match.string.startswith((" at ", " from "), match.end()):
        return ["starting"]
    if match[0] in DAY_PATTERNS:
        return DAY_PATTERNS[match[0]].split()
    if word.endswith("days") and word[:-1] in WEEKDAYS:
        return [WEEKDAYS[word[:-1]], "PLURAL"]
    if match[0] in SHORT_WEEKDAYS and (_DATE_AHEAD.match(match.string, match.end()) or _ends_range(match, previous)):
        return [SHORT_WEEKDAYS[match[0]]]
    if known := WEEKDAYS.get(word) or MONTHS.get(word) or NUMBERS.get(word) or SYNONYMS.get(word):
        return [known]
    if word.endswith("ish") and (stem := NUMBERS.get(word[:-3], word[:-3])) in ("noon", "midday", *NUMBERS.values()):
        return [stem, "ish"]
    beside_number = previous.is_number or previous.form == "of" or _DAY_NUMBER_AHEAD.match(match.string, match.end())
    return [_respelled_month(word) if beside_number and word[0] in "jfmasond" and len(word) > 3 else _respelled(word)]


def _is_no_time_word(word: str, match: re.Match[str], previous: Token) -> bool:
    """It only looks like one: "we sat", "Sun Li", "may I", "our check-in a day later"."""
    if word in ("sat", "sun"):
        is_plain = previous.form in _BEFORE_PLAIN_WORD and not match[0].istitle()
        return is_plain or bool(_SURNAME.match(match.string, match.end()))
    if word in ("in", "up"):
        return previous.text == "-" and bool(_ENDS_A_NOUN.match(match.string, max(match.start() - 2, 0)))
    return word == "may" and bool(_VERB_AFTER_MAY.match(match.string, match.end()))


@lru_cache(maxsize=4096)
def _respelled_month(word: str) -> str:
    """Two letters swapped or one astray. "Marcy" and "marsh" are further off than that."""
    for name in _MONTH_NAMES:
        is_near = name[0] == word[0] and len(word) > 4 and get_close_matches(word, [name], cutoff=0.85)
        if is_near or sorted(word) == sorted(name):
            return MONTHS[name]
    return _respelled(word)


def _respelled(word: str) -> str:
    """A mistyped day that went unseen would put its hour on the wrong day."""
    if not _LIKE_A_DAY.fullmatch(word):
        return word
    close = get_close_matches(word, _DAY_NAMES, n=1, cutoff=0.82)
    return WEEKDAYS.get(close[0], close[0]) if close else word


def _ends_range(match: re.Match[str], previous: Token) -> bool:
    return previous.text in ("-", "/") and match.string[max(previous.start - 1, 0)] in "MTWuoen"
