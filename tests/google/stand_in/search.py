"""Gmail's search box: whole words and phrases, operators, -, OR, (all of) and {any of}.

Gmail takes an unknown operator for a word. Here it is a ValueError, so that a slip in a query fails its test.
"""

import re
from datetime import datetime, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

_TOKEN = re.compile(r'[(){}]|(?<![^\s({])-(?=\S)|\w+:|"[^"]*"|[^\s(){}"]+')
_HEADERS = {"subject": ["Subject"], "from": ["From"], "to": ["To", "Cc", "Bcc"], "cc": ["Cc"], "bcc": ["Bcc"]}
_HEADERS |= {"list": ["List-Id"], "deliveredto": ["Delivered-To"], "rfc822msgid": ["Message-ID"]}
_DAYS = {"h": 1 / 24, "d": 1, "m": 30, "y": 365}


def search(mails, query, now):
    matches = _all_of(_TOKEN.findall(query)[::-1], None, "", now)
    hidden = set() if re.search(r"\bin:(anywhere|trash|spam)", query) else {"TRASH", "SPAM"}
    return [mail for mail in mails if hidden.isdisjoint(mail.labels) and matches(mail)]


def _all_of(tokens, closing, operator, now):
    """OR binds tighter than the space between terms."""
    groups = []
    while (token := tokens[-1] if tokens else None) != closing:
        if token is None:
            raise ValueError(f"The search lacks a {closing}.")
        if token in ("OR", "AND"):
            tokens.pop()
        if token != "OR" and not (closing == "}" and groups):
            groups.append([])
        groups[-1].append(_term(tokens, operator, now))
    del tokens[-1:]
    return lambda mail: all(any(term(mail) for term in group) for group in groups)


def _term(tokens, operator, now):
    token = tokens.pop()
    if token == "-":
        inner = _term(tokens, operator, now)
        return lambda mail: not inner(mail)
    if token in ("(", "{"):
        return _all_of(tokens, ")" if token == "(" else "}", operator, now)
    if token.endswith(":"):
        return _term(tokens, token[:-1].lower(), now)
    return _condition(operator, token.strip('"'), now)


def _condition(operator, value, now):
    match operator, value.lower():
        case "", _:
            words = _words(value)
            return lambda mail: words in _everything(mail)
        case header, _ if header in _HEADERS:
            words = _words(value)
            return lambda mail: any(words in _words(_header(mail, name)) for name in _HEADERS[header])
        case "in", "anywhere":
            return lambda mail: True
        case "in" | "is" | "label", name:
            return lambda mail: ("DRAFT" if name == "drafts" else name.upper()) in mail.labels
        case "category", name:
            return lambda mail: f"CATEGORY_{name.upper()}" in mail.labels
        case "after" | "newer_than", _:
            return lambda mail: mail.received > _moment(value, now)
        case "before" | "older_than", _:
            return lambda mail: mail.received < _moment(value, now)
        case ("has", "attachment") | ("filename", _):
            name = "" if operator == "has" else value.lower()
            return lambda mail: any(name in file.lower() for part in mail.mime.walk() if (file := part.get_filename()))
    raise ValueError(f"The stand-in does not know the search term {operator}:{value}.")


def _moment(value, now):
    if value.isdecimal():
        return datetime.fromtimestamp(int(value), now.tzinfo)
    if value[-1] in _DAYS:
        return now - timedelta(days=int(value[:-1]) * _DAYS[value[-1]])
    return datetime.strptime(value, "%Y/%m/%d").replace(tzinfo=ZoneInfo("America/Los_Angeles"))


def _header(mail, name):
    return " ".join(value for key, value in mail.mime.raw_items() if key.lower() == name.lower())


def _everything(mail):
    if "searched" not in vars(mail):
        mail.searched = _words(f"{mail.mime['From']} {mail.mime['Subject']} {mail.text}")
    return mail.searched


@lru_cache(maxsize=4096)
def _words(text):
    """Punctuation and case count for nothing, and no word is stemmed."""
    return " {} ".format(" ".join(re.findall(r"\w+", text.lower())))
