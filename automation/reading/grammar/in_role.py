"""A role settles a phrase's first words. Ruled out, "not before 10" lies before 10; as a start, "by 3" is 3."""

import re

from automation.domain.marks import Phrase
from automation.reading.grammar.marked import meaning_of

LEAVING = re.compile(
    r"\b(?:on (?P<first>\w+day) )?"
    r"(?:I(?:['’]m| am| do)? (?:(?:have|need|got) to |must )?(?:leav(?:e|ing)|fly(?:ing)?|head(?:ing)? (?:out|off))"
    r"|(?:until |till )?(?:s?he|we|they) (?:(?:ha(?:s|ve)|needs?) to |must )?(?:leaves?|fly|flies|departs?)"
    r"|(?:I|but|and) (?:have to|need to|must) (?:go|run|drop|leave)|hard stop"
    r"|(?<!is )(?<!are )(?<!m )(?<!be )(?:ending|finishing|wrapping up|that ends)"
    r"|(?:my|our|his|her|their) (?:flight|train|plane)(?: home| back)? (?:leaves|departs|is))"
    r"(?: out| off| back| home| work| town| the office)?(?: (?:for|to) (?:the |an? )?\w+)?"
    r"(?P<day>(?: (?:on|this|next|the|\w+day|tomorrow|morning|afternoon|\d\d?(?:st|nd|rd|th)))*) (?:at|by|around) ",
    re.I,
)

BEFORE_AN_EVENT = re.compile(r"\b(before|ahead of|prior to) ((?:[^\W\d]+ ){1,4})(?:on |\()", re.I)

_RETURN = re.compile(r"^(?:back|returns?)(?: on)? ")
_DENIAL = re.compile(r"^not?\s+(?=before|b4|until|till|later|earlier)", re.I)
_LEADS_TO_START = re.compile(r"^(?:by|until|till|ahead of|from(?!.*(?:\bto\b|-)))\s+", re.I)
_PUT_OFF = re.compile(r"^(?:until|till)\s+(?!\d\d?\b|\d+[ap]m|noon|lunch)", re.I)  # "leave it until Friday"
_NEEDS_AT = re.compile(r"(?:five|ten) to |\d\d?(?: \d\d| ?h)", re.I)
_TWO_HOURS = re.compile(r"[\d:]+(?: ?[ap]m)? and [\d:]+(?: ?[ap]m)?", re.I)


def as_meant_in(role: str, phrase: Phrase, *, is_a_move: bool) -> str:
    """The phrase in words that mean the same without the role."""
    text = phrase.text
    if role == "ruled_out":
        text = LEAVING.sub(r"\g<first>\g<day> after ", text).strip()
        return _DENIAL.sub("", _RETURN.sub("until ", text))
    if role in ("at", "old"):
        return "at " * bool(_NEEDS_AT.match(text)) + _LEADS_TO_START.sub("", text)
    event = BEFORE_AN_EVENT.match(text)
    if event and not meaning_of(event[2], phrase.said_at).choices[0]:  # "before the launch on Monday"
        text = f"{event[1]} {text[event.end() :]}"
    if role == "within" and is_a_move:
        text = _PUT_OFF.sub("", text)
    return "between " * bool(role == "within" and _TWO_HOURS.fullmatch(text)) + text
