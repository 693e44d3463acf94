"""What to call an event, from a clause in which times and details have been blanked out."""

import re
from itertools import pairwise

from automation.reading.notes import vocabulary
from automation.reading.notes.vocabulary import BLANK, content_words, names_an_occasion
from automation.reading.patterns import any_of

LONGEST_TITLE = 9  # words

_OPENERS = any_of(
    """after that, afterwards, followed by, by the way, one more thing, note to self, heads up, don't forget,
    do not forget, remind me, make sure, let us, let me (?:think|see), don't cancel, set up, plan on,
    planning (?:on|to), (?:how|what) about, why don't, when(?:'s| is), (?:i|we|you)(?:'ve|'ll|'m|'re|'d)?,
    \\w+ (?:said|says|mentioned|told me)(?= \\w), (?:she|he|they) wants?, said, does, talked, discussed,
    book(?= an? (?:meet|call)), get(?:ting)?(?= (?:coffee|lunch|dinner|drinks)), a, about, actually, add, agreed,
    already, alright, around, up for, settled, also, am, an, and, another, anyway, are, at, basically, be, because,
    booked, btw, but, can, could, definitely, do, doing, finally, for, from, go(?! over| through), going, gonna, got,
    gotta, grab, grabbing, had, has, have, having, hey, hi, in, is, it's, just, let's, lets, like, maybe, might, must,
    my, needs?, now, of, oh, ok, okay, on, only, our, please, plus, probably, put, quick, really, remember, reminder,
    right, scheduled?, shall, should, siri, so, sorry, still, supposed, that, the, then, there(?:'s)?, think, thinking,
    this, to, wait, wanna, want, was, well, will, works?(?= for), would, yeah, yes, your, s"""
)
_OPENING = re.compile(rf"(?:{_OPENERS.pattern}|'s\b|[\W_])*+", re.I)
_CLOSERS = frozenset(
    """is are will be going gonna to at on in from for the a an this that and of it has have been got was set scheduled
    booked planned starts start starting begins happening now still around about like sometime every each next by with
    then so or i we takes place agreed confirmed called said until till not instead my calendar down again please
    actually also re right after before anymore but all - – — @""".split()
)
_PURPOSE = any_of(
    "to (?:go over|go through|discuss|talk|look|review|plan|walk|check|sign|catch), about, re, regarding, bring, agenda"
)
_BREAK = re.compile(rf"{BLANK}+|[,;!?()]|(?<!\b[DMS][rts])(?<!Mrs)\.(?= |$)|: | [-–—]+ ")
_CHORE_FOR = re.compile(rf"{vocabulary.CHORE.pattern}.*? (?:before|for|after|ahead of) (?=the |my |our )", re.I)
_CHORES_LISTED_FIRST = re.compile(
    rf"(?:{vocabulary.CHORE_WITHOUT_AN_HOUR.pattern}[^,{BLANK}]*, )+(?P<rest>[^,{BLANK}]+){BLANK}", re.I
)
_OF_A_SENTENCE = any_of(
    """\\w+'(?:ll|d|m|re|ve), (?:it|that|there|he|she|what|let)'s, i, we, you, he, she, they, it, is, are, was, were,
    be, been, will, would, can, could, should, has, have, had, do, does, said, says, told, that, which, what, who,
    there, just, so, gonna, going, hoping, wants?, wanted, needs?, also, really, like, again, free, guy, lady"""
)
_BESIDE_A_NOUN = re.compile(rf"{_OF_A_SENTENCE.pattern}|\b(?:the|an?|our|my|your|some|to|about)\b", re.I)
_COMES_BY = re.compile(r"(?:'s| is| are| will(?: be)?)? (?:com(?:es?|ing)|stop(?:s|ping)?|dropping)(?: by| round)?$")
_IS_VISITING = re.compile(r"(?<=\w) (?:is|are|will be)(?= visiting| staying| coming over)")
_ONLY_MEETING = re.compile(
    r"(?:\w+ and I (?:are|will|should) )?meet(?:ing)?(?: up)?(?: (?:him|her|them|you))?|see you.*", re.I
)


def without_opening(words: str) -> str:
    """ "So I need to call Sam" is about "call Sam"."""
    opening = _OPENING.match(words)
    return words[opening.end() :] if opening else words


def title_and_notes(words: str) -> tuple[str, str]:
    """The title is the first stretch that names an occasion, else the first that names anything."""
    main, purpose = split_at_purpose(words)
    if (listed := _CHORES_LISTED_FIRST.match(main)) and names_an_occasion(listed["rest"]):
        main = main[listed.start("rest") :]
    is_about_one = purpose.startswith("about the ") and names_an_occasion(purpose)
    if is_about_one and BLANK not in main and not names_an_occasion(main):
        main, purpose = words[len(main) :], ""
    stretches = [each for each in map(_trimmed, _BREAK.split(main)) if content_words(each)]
    if not stretches:
        return "", purpose
    title = next(filter(names_an_occasion, stretches), stretches[0])
    later = [each for each in stretches[stretches.index(title) + 1 :] if len(content_words(each)) > 1]
    if (chore := _CHORE_FOR.match(title)) and names_an_occasion(title[chore.end() :]):
        title = _trimmed(title[chore.end() :])
    title = "meeting" if _ONLY_MEETING.fullmatch(title := _shortened(title)) else title
    return title[:1].upper() + title[1:], ", ".join(filter(None, [*later, purpose]))


def split_at_purpose(words: str) -> tuple[str, str]:
    for found in _PURPOSE.finditer(words):
        before, after = words[: found.start()], _BREAK.split(words[found.end() :].lstrip(":"))[0]
        follows_a_time = BLANK in before and found[0].startswith("to ")
        if (follows_a_time or content_words(without_opening(before))) and content_words(after):
            return before, " ".join(words[found.start() :].replace(BLANK, " ").split()).strip(" .,")
    return words, ""


def _trimmed(stretch: str) -> str:
    words = without_opening(stretch).split()
    while words and words[-1].lower().rstrip(":") in _CLOSERS:
        words.pop()
    return " ".join(words).rstrip(":")


def _shortened(title: str) -> str:
    """Of a sentence or a ramble, the words around the occasion, else those nearest to the time."""
    title = _IS_VISITING.sub("", visitor if content_words(visitor := _COMES_BY.sub("", title)) else title)
    if names_an_occasion(title) and (_OF_A_SENTENCE.search(title) or len(title.split()) > LONGEST_TITLE):
        title = next(filter(names_an_occasion, reversed(_BESIDE_A_NOUN.split(title))), title)
    words = title.split()
    if any(one == other for one, other in pairwise(words)) and len(words) > 3:  # a speaker's false starts
        words = list(reversed(dict.fromkeys(reversed(words))))
    return _trimmed(" ".join(words[-LONGEST_TITLE:])) or title
