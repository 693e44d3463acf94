"""The words that say what a time is there for. They are matched in lower case, with § in the place of each time."""

import re

MARK = "§"


def _pattern(text: str) -> re.Pattern[str]:
    """Spaces count, but a line break and its indent do not."""
    return re.compile(re.sub(r"\n *", "", text))


def _words(text: str) -> re.Pattern[str]:
    return _pattern(rf"(?<![\w'])(?:{text})(?!\w)")


_BE = r"(?:\w+'(?:m|re|s)|im|am|is|are|be)(?: (?:\w+ly|also|now|just|still|all|pretty|both|already|going to be))?"
_EVENT = """(?:meeting|mtg|call|chat|sync|catch-?up|lunch|dinner|coffee|interview|session|review|demo|appointment|appt
    |check-?in|1:1|one-on-one|kick-?off|workshop|visit|slot|time|discussion|conversation|breakfast|drinks|training|start)"""

# Anywhere before the time.
MEETS = _words(
    r"""meet|meeting(?= §| you)|(?:get|getting|come) together|talk|chat|speak|discuss|catch(?:ing)? up|connect|sync|touch base
    |sit (?:down|with)|visit|(?:hop|jump|get) on|go (?:over|through)|walk (?:\w+ )?through|show you|pick your brains?
    |(?:stop|come|swing|drop|pop) (?:by|in|over|down|up|round|out)|(?:call|see|with|ring|phone|catch) you|join|attend|huddle
    |(?:a|quick|short|phone|conference|video|zoom|teams|conf) (?:call|meeting|session|zoom)|lunch|dinner|breakfast|coffee
    |drinks?|beers?|interview|schedule|set (?:\w+ )?up|arrange|book|pencil|grab|regroup|reconvene|steal|borrow|hook up|pair
    |(?:some|any|find|have|got|make|spare) (?:time|a (?:few )?min\w*|a sec\w*|a moment)|your (?:calendar|diary|schedule)
    |(?:i|we)(?: do)?(?: have|'ve got| got)(?= $)|(?:\d+|an|half an) ?(?:min\w*|hour)"""
)
WISHES = _words(
    r"""can|could|shall|should|would|\w+'d|might|let'?s|want\w*|wanna|like to|love to|hop(?:e|ing) (?:to|we)|needs?|able to
    |happy to|keen|why don'?t|recommend|please|possible|interest\w*|makes sense|that we"""
)
OFFERS = _words(
    rf"""(?<!feel )(?<!toll )free|available|avail|availability|{_BE} (?:wide )?(?:open(?! to \w+ing)|around|good|flexible|clear)|openings?|slots
    |options?|windows?|(?:how|what) about|how(?:'?s| is| does)|are you around|(?:can|could|shall|should|would|let'?s|able to|don'?t we)
    (?: \w+){{0,2}} (?:do|make(?= $| it| that| time)|try|say|come|manage|offer|start|plan (?:on|for)|go (?:with|for|to(?= $)))
    |(?:to|we) (?:do|try|make)(?= $| it)|thinking(?: of| about| maybe)?(?= $)|become|target(?:ing)?|(?:which|that) leaves|(?:invite|invitation|hold|placeholder) (?:for|on)|pencil\w*(?: \w+)? in
    |(?:works?|best|good|convenient|suits?)(?: best)? (?:for )?you|good time|let'?s|(?:can|could|shall) we|propos(?:e|ing)|suggest(?:ing)?
    |prefer\w*|ideally|say|aim|shoot|works? (?:for \w+ )?(?:is|are|would be)|alternatively|otherwise|any ?time|failing that
    |(?:good|fine|best|better) (?:for me|times?|days?)|any chance|still (?:on|good|ok|okay|set|in|right)|up for|make it|keep
    |^(?:when|date|time):|rain ?check|(?:have|has|got) (?:some )?(?:time|room|space|a gap|a slot)|offer(?:ed|ing)|on for"""
)
BUSY = _words(
    rf"""can'?t|cannot|can not|couldn'?t|won'?t|unable|unavailable|no longer|never|avoid|no way
    |(?:not|\w+n't)(?: be| going to(?: be)?| gonna)? (?:\w+ly )?(?:available|free|able|around|in|here|good|work|possible|do|make|have|meet)
    |{_BE} (?:out|off|away|gone|shut|closed|full|at (?:an?|the) \w+|with (?:an?|the) \w+|booked(?! (?:in )?for)|committed|taken)
    |^(?:out|off|away)|out of (?:the )?(?:office|town|country|pocket)|ooo|busy|(?:double|fully)[- ]book\w*|booked (?:up|solid)
    |tied up|slammed|swamped|packed|blocked|stuck|back[- ]to[- ]backs?|travell?ing|on the road|vacation|on holiday|pto
    |(?:on|annual) leave|jury duty|conflicts?|clash\w*|commitments?|teach(?:ing)?|dentist|doctor'?s?|school run|made plans
    |in (?:an? |another |\w+ )?(?:meetings|deposition|training|class|court|workshops?|interviews|offsite|surgery|clinic)
    |in (?:an?|another) \w* ?meeting|(?:came|come|cropped) up(?! and| to)|i(?:'m| am| will be|'ll be) meeting (?!you|with you)\w+
    |(?:i|he|she|i've|he's|she's)(?: now| already| also)? (?:have|has|had|got)(?: got)? (?:an?|another|my|class|meetings|plans|calls)
    (?! (?:\w+ )?(?:gap|slot|window|opening|few|couple|bit|little|hour|half|free|spare|question|idea))"""
)
TURNS_TO_OFFER = _words(
    r"(?:can|could|shall) (?:we|you|do)|(?:how|what) about|let'?s|are you|(?:i'?m|am|and) (?:free|available|open)"
)
OTHER_BUSINESS = _words(
    r"""due|deadline|expir\w+|send|sent|sending|submit\w*|deliver\w*|launch\w*|releas\w+|ships?|publish\w*|clos(?:es?|ing)
    |renew\w*|fil(?:e|ed|ing)|sign|finish\w*|complet\w+|ready|effective|go(?:es)? (?:live|out)|fl(?:y|ies|ying|ight)|land\w*
    |leav(?:e|es|ing)|depart\w*|arriv\w+|was(?! (?:hoping|wondering|thinking))|were(?! (?:hoping|wondering|thinking))|spoke|talked
    |^did(?! you (?:still )?want)|(?<!hoped to )(?<!if you )had(?! hoped| in mind)|discussed|saw|received|thanks? (?:you )?for|ahead of|in advance of|prior to|before (?:the|our|my|your|we|i|he|she|they|it)
    |prepar\w+|prep for|regarding|(?:know|tell me|hear|answer)(?= $)|since|respond|reply|rsvp|get back|e-?mail|contact|have a (?:good|great|nice)|enjoy\w*
    |happy(?! to| hour)|as of|dated|(?:office|working|opening|business) hours|hours(?=:)|^(?:\w+ )?open(?=:? $)"""
)
MOVES = _words(
    r"""mov(?:e|ed|ing)(?!-)|push\w*|re-?schedul\w+|shift\w*|bump|p(?:ost|re)pon\w+|chang(?:e|ed|ing)|switch\w*|swap|slide|delay
    |put off|re-?arrang\w+|re-?book|(?:bring|pull)(?! .{1,15} (?:by|along|over|to))|put(?= .{0,30}\b(?:forward|back)\b)|trade|cancel\w*|defer|resched|punt"""
)
IS_PLANNED = _words(
    rf"""(?:scheduled|planned|booked|set|confirmed|calendared|pencill?ed|locked)(?: in| up)? (?:for|on|at|to)|down for|(?:have|has|got) (?:you|us)
    |(?:our|your) (?:[\w-]+ ){{0,2}}{_EVENT}|{_EVENT} (?:is|will be)|we meet|we(?:'re| are)(?: still)? meeting|see you(?= (?:\w+ )?$)
    |will (?:be held|meet|take place)|confirm\w*|it is"""
)
IS_PRESENT = _words(
    rf"in town|{_BE} (?:back |down |up )?(?:in|here|there|visiting|downtown)|at your (?:office|place|site)|coming (?:to|in\w*|down|up)"
)
WAS_MEANT = _words(
    r"""(?:was|were) (?:going|supposed|meant|planning|due) to|(?:we|i) (?:had |'d )?(?:said|agreed|planned)|originally|initially
    |(?:'re|are|am) (?:supposed|meant|due) to|miss"""
)
SUPPOSES = _pattern(r"\b(?:if|unless|in case)\b[^,]*$")
ABOUT_THE_READER = _pattern(r"\b(?:if|are|do|unless) you\b|^why")

# Right before the time.
EXCEPTS = _pattern(
    r"""(?:\b(?:except|excluding|other than|apart|aside|besides|nothing|neither|nor|(?<!if )(?<!why )(?<!or )not|bar|outside(?: of)?)
    |\b(?:any|every|all) ?\w* (?:\w+ )?but|§ but)(?: (?:for|on|at|from|between|in|the|a|maybe))* $"""
)
ENDS_BY = _pattern(
    r"\b(?:hard stop|stop|done|finish\w*|wrap(?:ped)?(?: up)?|leave|leaving|head(?:ing)? (?:out|off)|run|be out|go)(?: at| by)? $"
)
REPLACES = _pattern(r"\b(?:instead of|rather than|in place of|as opposed to)(?: (?:on|at|the|our|meeting))* $")
DEADLINE = _pattern(
    r"\b(?:before|(?<!come )(?<!stop )(?<!swing )(?<!drop )(?<!pop )by|prior to|no later than|ahead of)(?: cob| eob| close of play)? $"
)
NOT_BEFORE = _pattern(
    r"\b(?:after|(?P<returns>(?:(?:be|am|is|'m|'re|'s|gets?|only|not) |^)back|returns?|returning)(?: (?:in the office|in|on|from))*) $"
)
SAYS_WHEN_IT_IS = _pattern(r"(?<!that)(?<!it)(?: is| are| will be|'s)(?: (?:on|at|from))? $")
NAMES_A_PREFERENCE = _words(
    r"best|better|earliest|soonest|only|free|open\w*|avail\w+|prefer\w+|options?|slots?|times|suggestion|proposal|how|what|works?|when"
)
BESIDE_A_MEETING = _pattern(r"\b(?:after|before|following) (?:the|my|our|your) $")
ASKS_ONLY = _pattern(
    r"(?:(?:does|do|is|are|would|will|can|could|you|u|we|it|be|there|how|about|on|at|or|and|so|maybe|perhaps|any|anything|something)\W+)*"
)
RESTATES = _pattern(r"(?:that|which|it)(?:'s| is| would be| should be| will be) $")
TOWARDS = _pattern(r"(?:\b(?:to|until|till|til|into)(?: \w+){0,4}|\bfor(?: some ?(?:other )?time)?(?: on)?|->|→),? $")
OUR_MEETING = _pattern(
    rf"(?<!have )(?<!do )(?<!hold )(?<!schedule )(?<!make )\b(?:our|your) (?:[\w-]+ ){{0,2}}{_EVENT}(?: (?:on|at|of))? $"
)
UP_TO = _pattern(r"\b(?:(?P<until>until|till|til|before)|through|thru) $")
FIXED_FOR = _pattern(r"\b(?:scheduled|planned|booked|set|had|meeting|call) for $")
DETERMINER = _pattern(r"\b(?P<word>the|our|my|your|his|her|their|an?|that) $")
LINKS_ONLY = _pattern(
    r"""\W*(?:(?:so|or|and|but|then|also|maybe|perhaps|possibly|either|any|on|at|in|the|from|just|only|else|even|all|yes to
    |if not|one|some ?time|anything|anywhere|something|say|like|for me|around|w/)\W+)*"""
)

# Right after the time.
THEN_BAD = _pattern(
    r"""[ :,-]*(?:(?:now|also|both|all|really|unfortunately|just|actually|sadly) )*
    (?:(?:is|are|'s|looks?|seems?|will be|would be|might be|has|got) (?:\w+ ){0,3}?
        (?:out|bad|booked|full|packed|busy|tough|tricky|difficult|hard|tight|off|gone|taken|shot|blocked|impossible|crazy|mess
        |holiday|slammed|jammed|nuts|hectic|rough|write-off|no-go|problem|not|no|unavailable|solid|wall|spoken|toast|clash\w*
        |conflict|back-to-back|awful|terrible|nightmare|wash|premature|too \w+)\b
      |(?:does|do|wo|is|are|would|ca|will|may|might) ?(?:n'?t|not)\b|no longer|not (?:possible|available|good|great)|no good
      |(?:i|we|he|she)(?:'m|'re| am| are|'s| is|'ll be| will be) (?:\w+ )?
        (?:out|off|away|at (?:the|an?)|on (?:the|an?|leave|call)|travell?ing|busy|booked|tied|not|teaching|in (?:an?|meetings))\b
      |(?:i|we) (?:can'?t|cannot|have (?:an?|another) (?!gap|slot|window|open))|(?:unavailable|booked|busy|ooo|out|full)\W*$|off\b|clashes|conflicts
      |fell through)"""
)
THEN_GOOD = _pattern(
    r"""[ :,-]*(?:(?:also|both|all|still|really|either|then|instead) )*
    (?:(?:would |could |should |will |might |may )?(?:\w+ )?(?:works?|suits?|fits?)\b(?! through)
      |(?:(?:is|are|'s|be|looks?|sounds?|seems?) |(?:would|could|should|will|might) (?:\w+ )?be )?(?:\w+ ){0,2}?
        (?:good|fine|ok|okay|great|best|better|free|open|clear|available|perfect|ideal|easier|easiest|possible|convenient|doable
        |preferred|preferable|suitable|lovely|yours|alright|all right|an option|only)\b
      |does\W*$|if (?:you|that|possible|it)|instead|(?:i|we)(?: can| could) (?:do|meet|make)\b)"""
)
THEN_OTHER = _pattern(
    r" (?:was|were|went|it was|is (?:the|our|my) (?!best|only|first|earliest|prefer)|is due|is when)"
    r"| to (?:find|set up|schedule|arrange|fix|pick|agree on) (?:a|the|some) ?(?:time|date|day)"
    r"| (?:i|we)(?:'m|'re| am| are| have|'ve|'ll be| will be) (?!.{0,20}(?:free|open|around|available|flexible|good|clear|time|room|gap|slot|window|town|office|here|there|§))"
)
THEN_LITTLE = _pattern(
    r""",|\W*(?:$|§|(?:please|pls|maybe|perhaps|or|and|then|either|both|that|too|also|only|for|on|at|in|via|over|any ?time|all|with
    |whenever|ideally|preferably|latest|earliest|onwards?|sharp|local|though|still|again|but|except|not|\d+)\b)"""
)
THEN_EVENT = _pattern(rf"(?:'s|s)? (?:[\w-]+ ){{0,2}}{_EVENT}\b")
THEN_NOUN = _pattern(
    r"""'s (?!fine|good|ok|out|no|best|better)\w| (?!(?:at|on|in|to|for|or|and|is|are|if|with|would|works?|instead|please|then|as|
    so|but|be|suits?|still|ok|okay|that|which|when|from|after|before|of|i|we|you|free|open|available|could|will|either)\b)[a-z]"""
)

# Whole sentences.
LISTS_OTHER_THINGS = _words(
    r"agenda|key dates|timeline|milestones?|deadlines?|itinerary|flights?|run of show|next steps|action items"
)
CORRECTS = _words(r"scratch that|strike that|i meant?(?=,? \w+day| \d)|correction|no,? wait|make that")
ASKS_ABOUT_IT = _pattern(
    r"""\b(?:(?:that|this|these|those|either|any of|it|one of)\b.{0,25}\b(?:works?|suits?|ok|okay|good|possible|convenient|sound|fit)
    |which\b|can you (?:make|attend|join|come)|one of th[oe]se|(?<!when )(?<!time )(?<!days )are you (?:in|free|available|able|interested)|you in\b|doable|any preference|(?:that|this|it) work)"""
)
