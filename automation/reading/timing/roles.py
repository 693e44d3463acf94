"""What a time is there for, told by the words of its clause. A list of times stands in the clause as one mark."""

import re
from enum import Enum, auto

MARK = "§"


class Role(Enum):
    PROPOSED = auto()
    PLANNED = auto()  # said to be the meeting's time already: to be confirmed, or moved away from
    MOVED_FROM = auto()
    RULED_OUT = auto()
    PRESENT = auto()  # when the sender is in town
    DEADLINE = auto()
    NOT_BEFORE = auto()
    UNMARKED = auto()  # no word says; it may go on from the clause before
    UNRELATED = auto()


def _words(pattern: str) -> re.Pattern[str]:
    """Spaces count; a line break and the indent after it do not."""
    return re.compile(r"\b(?:" + re.sub(r"\n *", "", pattern) + r")(?!\w)")


_EVENT = (
    "meeting|mtg|call|chat|sync|catch-?up|lunch|dinner|coffee|interview|session|review|demo|appointment|check-?in"
    "|1:1|one-on-one|kick-?off|workshop|visit|slot|time|discussion|conversation|breakfast|drinks|invite|invitation"
)
MEETS = _words(
    """meet|meets|(?:get|getting|come) together|talk|chat|speak|discuss|catch up|connect|sync|touch base|sit down|visit
    |(?:hop|jump|get) on|go (?:over|through)|walk (?:\\w+ )?through|(?:stop|come|swing|drop|pop) (?:by|in|over|down|up|round)
    |(?:a|quick|short|phone|conference|video|zoom|teams|conf) (?:call|meeting|session)|call you|see you|join|attend|huddle
    |lunch|dinner|breakfast|coffee|drinks?|beers?|interview|schedule|set (?:\\w+ )?up|arrange|book|pencil|grab|regroup
    |(?:some|any|find|have|got|make|spare) (?:time|a (?:few )?min\\w*|a sec\\w*|a moment)|calendar|reconvene|steal|borrow"""
)
_OFFERS = _words(
    """free|available|avail|availability|open|openings?|flexible|slots?|options?|windows?|(?:how|what) about|how(?:'?s| is| does)
    |(?:can|could|shall|should|would)(?: \\w+)? (?:do|make|try|say|come|manage|offer|take|start|go)|let'?s|propos\\w+|suggest\\w*
    |prefer\\w*|ideally|maybe|perhaps|say|try|aim|shoot|works?|suits?|alternatively|otherwise|instead|any ?time|sometime
    |(?:good|fine|ok|okay|best|better|great) (?:for|on|with|time|is)|(?:i'?m|am|are you|you|be) (?:around|good|in the office)
    |any chance|still (?:on|good|ok|okay|set)|confirm\\w*|up for|make it|thinking|earliest|only"""
)
_BUSY = _words(
    """can'?t|cannot|can not|couldn'?t|won'?t|unable|unavailable|no longer|never|avoid
    |(?:not|n't|\\w+n't)(?: be| going to be)? (?:\\w+ly )?(?:available|free|able|around|in|here|good|work|possible|do|make|have)
    |(?<!work )(?<!figure )(?<!go )(?<!check )(?<!find )(?<!reach )(?<!hang )(?<!it )(?<!this )(?<!sort )(?<!carve )out|ooo|away
    |(?:i'?m|am|be|is|are|we'?re) (?:\\w+ )?(?:off|gone|shut|closed|at (?:an?|the) \\w+|booked|teaching|with (?:an?|the) \\w+)
    |busy|(?:double|fully)[- ]booked|booked (?:up|solid)|tied up|slammed|swamped|packed|blocked|stuck|back[- ]to[- ]backs?
    |travell?ing|on the road|vacation|holiday|pto|(?:on|annual) leave|jury duty|conflicts?|clash\\w*|commitments?
    |in (?:an? |another |\\w+ )?(?:meetings?|deposition|training|class|court|workshops?|interviews|offsite|surgery|clinic)
    |(?:have|has|had|got|'ve) (?:got )?(?:an?|another|my) (?:[\\w']+ ){0,2}(?:meeting|appointment|appt|call|class|flight|thing|stop)
    |(?:have|has) (?:class|meetings|plans|calls)|dentist|doctor|school run"""
)
_OTHER_BUSINESS = _words(
    """due|deadline|expir\\w+|send|sent|sending|submit\\w*|deliver\\w*|launch\\w*|releas\\w+|ship\\w*|publish\\w*|clos(?:es?|ing)
    |renew\\w*|fil(?:e|ed|ing)|sign|finish\\w*|complet\\w+|ready|effective|go(?:es)? (?:live|out)|fl(?:y|ies|ying|ight)|land\\w*
    |leav(?:e|es|ing)|depart\\w*|arriv\\w+|was|were|did|met|spoke|talked|discussed|mentioned|said|saw|received|thanks? (?:you )?for
    |ahead of|prepar\\w+|prep|regarding|re|since|respond|reply|rsvp|get back|know by|email|e-mail|follow up|have a (?:good|great|nice)
    |enjoy\\w*|hope|happy(?! to| hour)|as of|dated|report|numbers"""
)
MOVES = _words(
    """mov(?:e|ed|ing)|push\\w*|re-?schedul\\w+|shift\\w*|bump|postpon\\w+|chang(?:e|ed|ing)|switch\\w*|swap|slide|delay|put off
    |re-?arrang\\w+|re-?book|bring|pull|cancel\\w*|defer|resched|punt"""
)
_IS_PLANNED = _words(
    f"""(?:is|are|'re|'s|was|were|been|have|had|'ve|'d|currently|originally|meeting|call) (?:\\w+ )?(?:set|scheduled|planned|booked|down|confirmed)
    |(?:have|has|got) (?:you|us)|(?:our|the|your) (?:[\\w-]+ ){{0,2}}(?:{_EVENT}) (?:is|will be|on|at|for)|our(?: [\\w-]+){{0,3}}(?= $)|we meet|we(?:'re| are) meeting
    |will (?:be held|meet|take place)|when:|date:|time:|reminder"""
)
_IS_PRESENT = _words(
    """in town|(?:be|am|i'?m|is|are|we'?re|being) (?:back )?(?:in|here|there|visiting)|coming (?:to|in\\w*|down|up)"""
)
_EXCEPTS = re.compile(
    r"(?:\b(?:except|excluding|other than|apart from|aside from|besides|not|no|bar|outside(?: of)?)"
    r"|\b(?:any|every|all) ?\w* (?:\w+ )?but|§ but)(?: (?:for|on|at|from|between|the|a|this))* $"
)
_REPLACES = re.compile(r"\b(?:instead of|rather than|in place of|as opposed to)(?: \w+){0,2} $")
_BOUNDS = re.compile(
    r"\b(?:(?P<deadline>before|by|prior to|no later than|ahead of)|after|following|starting|back(?: in the office| in)?(?: on| from)?)(?: the)? $"
)
_THEN_BAD = re.compile(
    r"""(?:'s)?[ :,-]*(?:(?:now|also|both|all|really|unfortunately|just|actually|sadly)\ )*
    (?:(?:is|are|'s|looks?|seems?|will\ be|would\ be|might\ be|has|got|is\ looking|is\ getting)\ (?:\w+\ ){0,3}?
        (?:out|bad|booked|full|packed|busy|tough|tricky|difficult|hard|tight|off|gone|taken|shot|blocked|impossible|crazy|mess
        |holiday|slammed|jammed|nuts|hectic|rough|write-off|no[-\ ]go|problem|not|no|unavailable|solid|wall)\b
      |(?:does|do|wo|is|are|would|ca|will|may|might)\ ?(?:n'?t|not)\b|no\ longer|not\ (?:possible|available|good|great)|no\ good
      |(?:i|we|he|she)(?:'m|'re|\ am|\ are|'s|\ is|'ll\ be|\ will\ be)\ (?:\w+\ )?(?:out|off|away|at\ (?:the|an?)|travell?ing|busy|booked|tied|not|in\ (?:an?|meetings))\b
      |(?:i|we)\ (?:can'?t|cannot|have\ (?:an?|another))\b|(?:unavailable|booked|busy|ooo|out|full)\W*$|clashes|conflicts|fell\ through)""",
    re.X,
)
_THEN_GOOD = re.compile(
    r"""[ :,-]*(?:(?:also|both|all|still|really|either|then|instead)\ )*
    (?:(?:would\ |could\ |should\ |will\ |might\ |may\ )?(?:\w+\ )?(?:works?|suits?|fits?)\b
      |(?:(?:is|are|'s|be|looks?|sounds?|seems?)\ |(?:would|could|should|will|might)\ (?:\w+\ )?be\ )?(?:\w+\ ){0,2}?
        (?:good|fine|ok|okay|great|best|better|free|open|clear|available|perfect|ideal|easier|easiest|possible|convenient|doable|preferred)\b
      |if\ (?:you|that|possible|it)|instead|(?:i|we)(?:'m|\ am|\ can|\ could)\b)""",
    re.X,
)
_NAMES_A_THING = re.compile(
    r"'s \w|s? (?:deadline|launch|release|board|report|filing|numbers|version|email|e-mail|memo|draft|letter|is (?:the|a|our|my))\b"
)
_SUPPOSES = re.compile(r"\b(?:if|unless|in case)\b[^,]*$")
_PIVOT = re.compile(r"\b(?:to|until|till|til|for|into)(?: \w+){0,3},? $")


def role_in(lead: str, tail: str, *, asks: bool) -> Role:
    """`lead` and `tail` are the lower-case words of the clause before and after the mark."""
    if _REPLACES.search(lead):
        return Role.MOVED_FROM
    if _EXCEPTS.search(lead):
        return Role.RULED_OUT
    if _THEN_BAD.match(tail):
        return Role.UNRELATED if _SUPPOSES.search(lead) else Role.RULED_OUT
    own = lead.rpartition(MARK)[2]
    if (move := _last(MOVES, lead)) > max(_last(_BUSY, own) + len(lead) - len(own) if _BUSY.search(own) else -1, -1):
        if _PIVOT.search(lead, move) and not re.search(
            r"\b(?:scheduled|planned|booked|set|had|meeting|call) for $", lead
        ):
            return Role.PROPOSED
        if _last(_OFFERS, lead) < move:
            return Role.MOVED_FROM
    if bound := _BOUNDS.search(lead):
        wanted = asks or MEETS.search(lead) or _OFFERS.search(lead) or _THEN_GOOD.match(tail)
        if bound["deadline"]:
            return (
                Role.DEADLINE
                if MEETS.search(lead) and _last(_OTHER_BUSINESS, lead) < _last(MEETS, lead)
                else Role.UNRELATED
            )
        if wanted or bound[0].startswith("back"):
            return Role.NOT_BEFORE
    return _by_nearest_cue(own, tail, asks=asks)


def _by_nearest_cue(lead: str, tail: str, *, asks: bool) -> Role:
    if _NAMES_A_THING.match(tail):
        return Role.PLANNED if re.match(rf"'s (?:\w+ ){{0,2}}(?:{_EVENT})\b", tail) else Role.UNRELATED
    wanted = max(_last(MEETS, lead), _last(_OFFERS, lead))
    busy = _last(_BUSY, lead)
    if (
        busy >= 0
        and not _offers_again(lead[busy:])
        and not re.search(r"\b(?:if|are|do|unless) you\b|^why", lead[:busy])
    ):
        return Role.RULED_OUT
    if _THEN_GOOD.match(tail):
        return Role.PROPOSED
    cues = {
        Role.PLANNED: _last(_IS_PLANNED, lead) if not re.search(r"\b(?:can|could|shall|should) we meet", lead) else -1,
        Role.PROPOSED: wanted,
        Role.PRESENT: _last(_IS_PRESENT, lead),
        Role.UNRELATED: _last(_OTHER_BUSINESS, lead),
    }
    role = max(cues, key=cues.__getitem__)
    if cues[role] >= 0:
        return role
    return Role.PROPOSED if asks or MEETS.search(tail) else Role.UNMARKED


def _offers_again(rest: str) -> bool:
    """After "I'm out", a new subject or a question turns the clause: "I'm out today can we do"."""
    return bool(
        re.search(
            r"\b(?:(?:can|could|shall) (?:we|you|do)|(?:how|what) about|let'?s|are you|(?:i'?m|am|and) (?:free|available|open))\b",
            rest,
        )
    )


def _last(pattern: re.Pattern[str], text: str) -> int:
    """Where the last match ends, or -1."""
    return max((match.end() for match in pattern.finditer(text)), default=-1)
