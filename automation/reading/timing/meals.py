"""The hours that a meal implies."""

import re
from datetime import time

from automation.domain.request import Occasion
from automation.reading.grammar import Hours, Shape

_WINDOWS = {
    Occasion.BREAKFAST: Hours(Shape.PART_OF_DAY, time(7), time(9, 30)),
    Occasion.LUNCH: Hours(Shape.PART_OF_DAY, time(11, 30), time(13, 30)),
    Occasion.DINNER: Hours(Shape.PART_OF_DAY, time(17), time(21)),
    Occasion.DRINKS: Hours(Shape.PART_OF_DAY, time(17), time(21)),
}
_NAMED = re.compile(
    r"\b(?P<beside>(?:after|before|except(?: for)?|not|than|post|but|side of|avoid|outside) )?"
    r"(?:(?P<breakfast>breakfasts?)|(?P<lunch>lunch)|(?P<dinner>dinner|supper)"
    r"|(?P<drinks>drinks?|beers?|pints?|happy hour|cocktails?))\b"
    r"(?P<follows> (?:after(?:wards)?(?! ?\w)|(?:is |will be )?(?:provided|included|served)))?",
    re.I,
)


def meal_hours(words: str, occasion: Occasion) -> Hours | None:
    """Those of the last meal in `words`, else of the occasion. "Any time except lunch" is no meal."""
    named = list(_NAMED.finditer(words))
    meals = [Occasion(str(match.lastgroup)) for match in named if not (match["beside"] or match["follows"])]
    return _WINDOWS[meals[-1]] if meals else None if named else _WINDOWS.get(occasion)
