"""Short mails that lean on an earlier one: a yes, a never-mind, a thank-you, a nudge."""

import re

_ACCEPTS = re.compile(
    r"""(?<!if\ )(?<!if\ that\ )(?<!if\ this\ )(?<!if\ it\ )(?<!what\ )(?<!which\ )\bworks\b(?!\ (?:best|better
          |for\ you))
      | \b(?:sounds|is|'s|would\ be|will\ be)\ (?:good|great|fine|perfect|ideal|ok(?:ay)?)\b
      | \b(?:see|talk\ to|speak\ to)\ (?:you|ya|u)\ (?:then|there|at|on|tomorrow|\w{3,6}day)\b
      | \b(?:talk|speak)\ then\b
      | \blet'?s\ (?:do|go\ with|say)\b | \bcount\ me\ in\b | (?:\d|day|noon|tomorrow|\d\ ?[ap]m)\ it\ is[.!,]
      | \b(?:I'll|I\ will)\ (?:be\ there\b|take\b(?!\ (?:them|a|care|this|over|notes|it\ \w+)\b))
      | \b(?:sent|accepted|updated)\ (?:the|an|your|you\ an)\ invit | \binvite\ sent\b
      | ^\W*(?:perfect|confirmed|booked|deal)\b""",
    re.I | re.X,
)
_WITHDRAWS = re.compile(
    r"""\bnever\ ?mind\b | \bno\ (?:longer\ )?need\ (?:to\ (?:meet|talk|chat|speak)
          |for\ (?:a|the|our)\ (?:call|meeting))
      | \b(?:don't|do\ not|won't)\ need\ (?:to\ (?:meet|talk)|(?:a|the|our)\ (?:call|meeting))
      | (?:\bto|\bI'll|\blet'?s|\bplease|\bI'm|\bI\ am|\bwe\ can|^)\ ?\b(?:cancel(?:l?ing)?|call(?:ing)?\ off
          |skip(?:ping)?|scrap)\b
      | \b(?:meeting|call|lunch|it)\ (?:is|has\ been)\ (?:cancell?ed|off)\b | \b(?:disregard|ignore)\ my\b
      | \bscratch\ that\b
      | \b(?:can't|cannot|won't\ be\ able\ to)\ (?:make|attend|meet)\b | \b(?:figured|sorted|worked)\ it\ out\b""",
    re.I | re.X,
)
_NUDGES = re.compile(
    r"""\bbump(?:ing)?\b | \b(?:following|follow)[ -]up\b(?!\ (?:on|from|to)\ our)
      | \b(?:circling|checking)\ (?:back|in)\b | \b(?:nudg|resurfac|chas)(?:e|ing)\b
      | \bany\ (?:updates?|news|thoughts|luck|word)\b | \btop\ of\ your\ inbox\b
      | \b(?:gentle|friendly)\ (?:reminder|ping)\b
      | \b(?:did\ you|chance\ to)\ (?:see|get)\ (?:my|this|the\ below)\b
      | \bin\ case\ (?:this|it|you)\ (?:got|was|missed|slipped)\b""",
    re.I | re.X,
)
_THANKS_FOR_MEETING = re.compile(
    r"""\b(?:thanks?(?:\ you)?(?:\ again|\ so\ much)?\ for|(?:great|good|nice|lovely)(?:\ to)?|enjoyed)
        \ (?:meet(?:ing)?|talk(?:ing)?|chat(?:ting)?|see(?:ing)?\ you|lunch|coffee|(?:the|our)\ (?:call|chat|meeting)
            |(?:your|the|making)\ time\ (?:today|yesterday))\b""",
    re.I | re.X,
)


def accepts(sentence: str) -> bool:
    return not sentence.endswith("?") and bool(_ACCEPTS.search(sentence.replace("’", "'")))


def withdraws(sentence: str) -> bool:
    return not sentence.lower().startswith("if ") and bool(_WITHDRAWS.search(sentence.replace("’", "'")))


def thanks_for_meeting(sentence: str) -> bool:
    return bool(_THANKS_FOR_MEETING.search(sentence))


def nudges(sentence: str) -> bool:
    return bool(_NUDGES.search(sentence))
