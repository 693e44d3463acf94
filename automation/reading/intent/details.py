"""What sort of meeting it is: the occasion, the place and the topic."""

import re
from collections.abc import Sequence

from automation.domain.request import EventBound, Occasion

_NOT_THE_OCCASION = re.compile(
    r"""\b(?:thanks?\ (?:you\ )?(?:again\ )?for|enjoyed|I\ have|I've\ got
          |I'm\ (?:at|on|out\ for|(?:going|heading|off)\ to)|virtual|zoom)\ (?:(?:an?|the|our)\ )?
        (?:lunch|breakfast|dinner|coffee|drinks|call)\b
      | \b\w+\ (?:yesterday|last\ (?:night|week)|was\ )
      | \blunch[ -]?(?:time|break|hour)\b | \b(?:give\ (?:me|us)\ a|good|on)[ -]call\b | \bcall\ (?:me|us)\b""",
    re.I | re.X,
)
# A meal is the meeting after words such as these, and only a time of day or another matter after the rest.
_INVITES_TO = r"""(?:(?:^|[.?!,:/-])\ ?|\b(?:for|over|to|get|grab|grabbing|getting|do|doing|have|having|about|of|fancy
          |buy\ you|our|your|or
    |\w+day(?:'s)?|tomorrow's|move|push|reschedule|make|rain\ check\ on)\ )(?:(?:an?|some|that|quick|early|late
          |working|few)\ ){0,3}"""
_OCCASIONS = {
    occasion: re.compile(rf"{words}\b", re.I | re.X | re.M)
    for occasion, words in {
        Occasion.LUNCH: rf"{_INVITES_TO}(?:lunch(?:eon)?|bite|sandwich)",
        Occasion.BREAKFAST: rf"{_INVITES_TO}breakfast",
        Occasion.DINNER: rf"{_INVITES_TO}(?:dinner|supper)",
        Occasion.DRINKS: rf"{_INVITES_TO}(?:drinks?|beers?|pint|cocktails?|happy\ hour|glass\ of\ wine)",
        Occasion.COFFEE: rf"{_INVITES_TO}(?:coffee|tea|cuppa)",
        Occasion.CALL: r"""\b(?:call|phone|zoom|skype|webex|google\ meet|on\ teams|teams\ meeting|video|facetime
            |(?:we|to)\ speak)""",
        Occasion.MEETING: r"\b(?:meeting|interview|workshop|session|demo)",
    }.items()
}
_AT_THEIR_PLACE = re.compile(
    r"""\b(?:at|to|by|in|visit)\ (?:our|my|their|his|her)\ (?:\w+\ )?(?:offices?|hq|headquarters|campus|plant|site
          |studio|place|house|facility|lab)\b
      | \b(?:visit\ us|site\ visit|on-?site|in[ -]person|come\ (?:over|in|out)|downtown|restaurant|caf[eé]|hotel)\b
      | \bat\ \d{1,5}\ (?:\w+\ ){1,3}(?:street|st|avenue|ave|road|rd|blvd)\b""",
    re.I | re.X,
)
_WITHOUT_TRAVEL = re.compile(
    r"\b(?:(?:at|to|by|in) your (?:office|desk|floor|place)|come to you"
    r"|zoom|virtual|remote(?:ly)?|cafeteria|canteen)\b",
    re.I,
)
_BY_PHONE = re.compile(
    r"""\b(?:I(?:'ll|\ will|\ can)\ (?:call|ring|phone)\ your?|(?:call|ring|phone)\ (?:me|my)
          |(?:by|on\ the|over\ the)\ phone|phone\ (?:call|chat)|we\ record)\b""",
    re.I | re.X,
)
_SET_EVENT = re.compile(
    r"""\b(?:board\ meeting|all[ -]hands|town\ hall|webinar|panel|keynote|ceremony|gala|summit|seminars?|hearing
          |deposition|hosting
          |off-?site|committee|concert|conference(?!\ (?:call|room|line))|will\ (?:be\ held|take\ place))\b""",
    re.I | re.X,
)
_CANNOT_MOVE = re.compile(
    r"""\b(?:(?:time|date|slot)\ is\ fixed|(?:can't|cannot)\ (?:be\ (?:moved|changed)|move)
          |confirm\ (?:your\ attendance|(?:that\ |whether\ |if\ )?you\ (?:will|can)\ (?:be\ )?attend(?:ing)?)|rsvp
          |(?:has|have)\ been\ (?:scheduled|allocated|assigned|listed|set)\ (?:for|on|at))\b""",
    re.I | re.X,
)
_ATTENDING = re.compile(
    r"\b(?:attend\w*|join|be there|speak (?:at|on)|present|come to|make it|presence|sit (?:in|on))\b", re.I
)
# Words that end an event's name, or show that a time or a clause stands in its place.
_NO_EVENT = r"""(?:on|at|in|to|for|of|with|and|or|if|so|is|as|please|i|we|you|s?he|they|it|that|then|this|next|the
    |an?|all|today|tomorrow|tonight|noon|midday|morning|afternoon|evening|lunch\w*|work|hours|end|close|eo[dwm]|cob
    |week\w*|month|\w+day|mon|tues?|weds?|thu\w?s?|fri|jan\w*|feb\w*|mar(?:ch)?|apr(?:il)?|may|june?|july?
    |aug(?:ust)?|sep\w*|oct\w*|nov\w*|dec(?:ember)?|starts?|begins?|opens?|kicks)\b"""
_BOUND = re.compile(
    rf"""\b(?:(?P<before>before|ahead\ of|prior\ to)|after)\ (?:(?:the|our|your|my|his|her|their)\ )?
        (?:(?:this|next)\ )?(?:\w+'s\ )?(?P<event>(?!{_NO_EVENT})[a-z][\w-]+
          (?:\ (?!{_NO_EVENT})[a-z][\w-]+){{0,2}})[^.?!]*""",
    re.I | re.X,
)

# Only things that anyone is happy to go over: a topic is repeated in the owner's voice.
_TOPICS = """agenda agreement analysis budget comments contract data deck design designs details document draft estimate
    feedback figures findings forecast integration launch metrics migration mockups model notes numbers onboarding
    options partnership plan plans presentation pricing priorities project proposal prototype questions quote redlines
    renewal report requirements results roadmap rollout schedule scope slides spec strategy terms timeline""".split()
_QUALIFIERS = """new latest revised updated final annual quarterly open next project product marketing sales hiring test
    survey audit research security technical pilot release training""".split()
_TOPIC = re.compile(
    rf"""(?i:\b(?:discuss|review|go\ (?:over|through)|(?:talk|chat)\ (?:about|through)
          |(?:walk|run|take)\ (?:you\ |me\ )?through))
        \ (?P<whose>the|my|your)\ (?P<what>(?:(?:Q[1-4]|[A-Z]{{3}}|{"|".join(_QUALIFIERS + _TOPICS)})\ ){{0,2}}
            (?:{"|".join(_TOPICS)}))
        (?=[.?!]|$|\ (?i:with\ you|together|today|tomorrow|some\ ?time|(?:this|next)\ week|(?:on\ )?\w{{3,6}}day)\b)""",
    re.X,
)
_TURNED = {"the": "the", "my": "your", "your": "my"}


def occasion_of(texts: Sequence[str]) -> Occasion:
    """The first occasion named, in texts that are ordered from the most telling to the least."""
    for text in texts:
        plain = _NOT_THE_OCCASION.sub(" ", text)
        if found := [
            (match.start(), occasion) for occasion, words in _OCCASIONS.items() if (match := words.search(plain))
        ]:
            named = [occasion for _, occasion in sorted(found) if occasion is not Occasion.MEETING]
            return named[0] if named else Occasion.MEETING
    return Occasion.MEETING


def is_elsewhere(occasion: Occasion, new: str) -> bool:
    if occasion is Occasion.CALL or _WITHOUT_TRAVEL.search(new):
        return False
    return occasion is not Occasion.MEETING or bool(_AT_THEIR_PLACE.search(new))


def is_set_event(asking: str, text: str) -> bool:
    return bool(_CANNOT_MOVE.search(text) or (_ATTENDING.search(asking) and _SET_EVENT.search(text)))


def bound_of(sentences: Sequence[str]) -> EventBound | None:
    found = next(filter(None, map(_BOUND.search, sentences)), None)
    return EventBound(found["event"], bool(found["before"]), found[0]) if found else None


def makes_the_call(text: str) -> bool:
    """Then nobody needs a link."""
    return bool(_BY_PHONE.search(text))


def topic_of(sentences: Sequence[str]) -> str:
    found = next(filter(None, map(_TOPIC.search, sentences)), None)
    return f"{_TURNED[found['whose']]} {found['what']}" if found else ""
