"""The words that make a reading unsafe. They are wide on purpose: a match costs a question, and never a wrong time."""

from automation.reading.timing.phrases import Cue

TOPIC_BEFORE = Cue(
    r"""(?<!how )(?<!what )about, discuss, regarding, re, (?:go|run|talk|walk) (?:over|through), help(?: me| us)? with,
    to (?:plan|prep(?:are)?|review|rehearse|organi[sz]e|debrief|finali[sz]e|sort out)(?: for)?""",
    r"\b%s (?:the|our|my|your|his|her|their) (?:(?:[\w'-]+ ){1,4}(?:on|in) )?$",
)
HAS_A_DATE = Cue(
    r"""off-?site, retreat, launch, release, trip, visit, talk, keynote, presentation, pitch, conference, summit, event,
    party, wedding, hearing, trial, deposition, audit, inspection, exam, webinar, workshop, meeting, interview, demo,
    go-live, deadline, closing, ceremony, (?:that|which) \w+, starting, happening, coming up"""
)
NEGATES = Cue(
    r"""(?<!why )(?<!if you )(?<!if we )(?<!you )\w+n't(?! mind| wait| (?:you|we|it)\b), (?<!or )(?<!if )(?<!why )not,
    nothing, never, doubt\w*, unlikely, hardly, struggl\w+""",
    r"\b%s\b[^,:]{0,40}$",
)
THINKS_AGAIN = Cue(
    r"""^(?:or |no,? )?(?:actually|oops|whoops|sorry|wait|err?|hmm+|edit|update), second thoughts?, typo, my mistake,
    i meant?, or rather, (?:is|be) (?:even )?better"""
)
ANOTHER_NUMBER = Cue(r"(?:actually|oops|whoops|or rather|sorry|no),? (?:\w+ ){0,3}\d\d?(?! min)", r"^%s\b")
KEEPS_THE_HOUR = Cue(
    r"""(?:usual|regular|normal|original|old) (?:time|hour|slot)(?=\W*[?,.]), as (?:usual|before|planned)(?=\W*[?]),
    (?:only|just) the (?:day|date), everything else, same (?:again|deal|drill|arrangement)"""
)
OF_THE_WRITER = Cue("i, im, i'm, i've, i'll, my")
ANOTHER_WEEK = Cue(r"not this, but (?:the )?next(?=[?,.]), (?:the )?(?:next|following) one, wrong week, that week")
IS_A_TARGET = Cue(r"for, by, before, due, end of, ahead of, until")
OFFERS_A_CHOICE = Cue(
    r"""or, also, too, otherwise, else, if, alternatively, failing, avail\w+, open, works?, suits?, fine, good, best,
    better, prefer\w*, (?:can|could) (?:do|meet|make), (?:\w+'m|am) free"""
)
