"""Signs that a whole reading is unsafe: something stands near a proposal that no rule has accounted for.

No sign says what the sender meant. Each only turns a reading into a question. Those here are in the words around a
proposal, and those of `strays` in the other times of the message.
"""

import re
from dataclasses import replace
from datetime import timedelta

from automation.domain.request import Doubt, DoubtKind, Timing
from automation.reading.grammar import DayForm, Shape
from automation.reading.timing import cues, message_cues, strays, warning_cues
from automation.reading.timing.clauses import plain
from automation.reading.timing.passage import Passage
from automation.reading.timing.placing import WEEK, WHICH_WEEK
from automation.reading.timing.said import Role, Said

FAR_OFF = timedelta(10)  # few people name one day for a meeting further ahead, and no hour
LOOKED_AHEAD = 80  # characters

_NAMES_A_CLOCK = re.compile(
    r"(?<=[\w,] |.\()(?!Christmas|Easter|Face)[A-Z][\w.]+(?<!day) (?:time|clock)\b"
    r"|(?:\d|[ap]m|,|[Aa]ll|[Bb]oth) our time"
)


def with_misgivings(timing: Timing, proposed: list[Said], passage: Passage) -> Timing:
    """At most one. None is about the owner's own words, or about a time that "an hour later" has worked out."""
    if timing.doubts or passage.turn.is_phrase:
        return timing
    placed = [said for said in proposed if said.days and said.words in said.sentence]
    for sign, reason in (*_HARDLY_MEANT.items(), *_PERHAPS_MEANT.items()):
        if unsafe := next((said for said in placed if sign(said, passage)), None):
            doubt = Doubt(DoubtKind.NOT_UNDERSTOOD, unsafe.words, reason)
            return replace(timing, doubts=(doubt,), proposals=() if sign in _HARDLY_MEANT else timing.proposals)
    return timing


def _words_after(said: Said, passage: Passage) -> str:
    return passage.text.partition(plain(said.words))[2][:LOOKED_AHEAD]


def _dates_the_topic(said: Said, passage: Passage) -> bool:
    """ "Can we meet to plan the offsite on March 22?", and "before Friday's review"."""
    if warning_cues.NAMES_A_THING(said.clause.tail) and said.clause.lead.endswith(("before ", "after ")):
        return True
    topic = warning_cues.TOPIC_BEFORE(said.clause.lead)
    if not topic or said.day_borrowed or cues.OFFERS(topic[0]) or passage.is_settled:
        return False
    is_far = len(said.days) == 1 and not said.hours and said.days[0] > passage.today + FAR_OFF
    return is_far or bool(warning_cues.HAS_A_DATE(said.clause.tail if topic[0].endswith(" the ") else topic[0]))


def _is_the_topics_day(said: Said, passage: Passage) -> bool:
    return not said.hours and _dates_the_topic(said, passage)


def _is_negated(said: Said, passage: Passage) -> bool:
    """ "I don't think Tuesday will work"."""
    clause = said.clause
    return not (clause.is_question or passage.is_settled) and bool(warning_cues.NEGATES(clause.own_lead))


def _is_only_told(said: Said, passage: Passage) -> bool:
    """ "I already moved us to Wednesday" and "coffee at 8 is beyond me" say something else than that it suits."""
    clause = said.clause
    if clause.is_question or cues.THEN_GOOD(clause.tail):
        return bool(warning_cues.ASKS_SOMETHING_ELSE(clause.lead))
    is_judged = warning_cues.HAS_A_VERDICT(clause.tail) and not (passage.is_settled or cues.OFFERS(clause.tail))
    is_an_end = said.own_words.startswith(("til", "until")) and said.shape is not Shape.AFTER
    is_an_end &= not (cues.OFFERS(clause.lead) or clause.is_bare)
    return bool(is_judged or is_an_end or (warning_cues.LOOKS_BACK(clause.lead) and " will " not in clause.lead))


def _is_corrected(said: Said, passage: Passage) -> bool:
    """ "Thursday at 2? Oops, Friday"."""
    later = [plain(other.sentence) for other in passage.in_role(*strays.UNEXPLAINED) if other.place > said.place]
    words = _words_after(said, passage)
    return any(map(warning_cues.THINKS_AGAIN, later)) or bool(warning_cues.RETRACTS(words)) or "scratch that" in words


def _may_keep_its_hour(said: Said, passage: Passage) -> bool:
    """ "Friday, at the usual hour"."""
    had_an_hour = any(old.has_start for old in passage.in_role(Role.MOVED_FROM))
    keeps = warning_cues.KEEPS_THE_HOUR(passage.text) or (had_an_hour and warning_cues.THE_HOUR(passage.text))
    shares_another = " or " in said.words and said.has_start and said.clause.tail.startswith(" same time")
    return bool(keeps and not said.hours) or (shares_another and said.words[0].isdecimal())


def _may_keep_its_weekday(said: Said, passage: Passage) -> bool:
    """ "The same night next week", where no earlier night is known."""
    return said.form is DayForm.PERIOD and bool(message_cues.SAME_WEEKDAY(said.clause.lead))


def _is_counted_from(said: Said, passage: Passage) -> bool:
    """ "The board sits on Thursday. Are you free the day before?"."""
    if warning_cues.BETWEEN_MEETINGS(said.clause.lead):
        return True
    step = warning_cues.COUNTS_FROM_SOMETHING(plain(f"{said.sentence} {passage.intent.words}"))
    return step is not None and not any(step[0].removeprefix("the ") in plain(other.words) for other in passage.said)


def _is_placed_by_other_words(said: Said, passage: Passage) -> bool:
    """ "The week you're back", and no date that says which that is."""
    is_dated = (
        said.form is DayForm.DATE and not said.day_borrowed and not warning_cues.POINTS_ELSEWHERE(plain(said.sentence))
    )
    return not is_dated and bool(warning_cues.POINTS_ELSEWHERE(passage.text))


def _is_narrowed(said: Said, passage: Passage) -> bool:
    """ "Next week? The back half is better", and a range of hours that was not read as one."""
    if said.is_on_the_clock or any(other.follows(said) and (other.hours or other.days[1:]) for other in passage.said):
        return False
    words = _words_after(said, passage)
    return bool(warning_cues.A_RANGE(words) or (not said.hours and warning_cues.NARROWS(words)))


def _leaves_an_hour_unread(said: Said, passage: Passage) -> bool:
    """The request says "our 10", and no time of the message has those figures."""
    hour = warning_cues.AN_HOUR(plain(passage.intent.words))
    return hour is not None and not any(hour[0].split()[-1] in other.words for other in passage.said)


def _may_be_the_other_half(said: Said, passage: Passage) -> bool:
    """ "At 8, when the kids are in bed"."""
    if not (said.hours and said.hours.half_guessed and said.has_start):
        return False
    if said.hours.start.hour > 21:
        return True
    if said.hours.start.hour < 12:
        return bool(warning_cues.OF_THE_EVENING(passage.text))
    return said.hours.start.hour > 16 and bool(warning_cues.OF_THE_MORNING(passage.text))


def _may_be_any_day(said: Said, passage: Passage) -> bool:
    """ "Would 4 suit? I'll confirm which day"."""
    return said.day_assumed and bool(warning_cues.LEAVES_THE_DAY_OPEN(passage.text))


def _may_be_a_later_week(said: Said, passage: Passage) -> bool:
    """ "Let's wait until I'm back. Thursday?"."""
    if said.form is not DayForm.WEEKDAY or said.days[0] > passage.today + WEEK:
        return False
    waits = warning_cues.WAITS(passage.text) and not passage.in_role(Role.NOT_BEFORE, Role.RULED_OUT)
    return bool(waits or warning_cues.ANOTHER_WEEK(plain(said.sentence)))


def _may_be_on_another_clock(said: Said, passage: Passage) -> bool:
    """A zone is named, in words that were not read as one."""
    is_read = passage.zones or any(other.mention.zone or other.mention.side for other in passage.said)
    return said.is_on_the_clock and not is_read and bool(_NAMES_A_CLOCK.search(passage.turn.text))


# The question must not name these times back as if they would do.
_HARDLY_MEANT = {
    _is_the_topics_day: "it may be the day of what the meeting is about",
    _is_negated: "it stands beside a negation",
    _is_corrected: "later words may correct it",
    _is_counted_from: "the meeting may be counted from it",
    _is_placed_by_other_words: "it rests on words that could not be placed",
    strays.is_beside_a_shift: "the meeting is to move by an amount, and it is not clear to when",
    strays.is_what_moves: "it may be the time that the meeting moves from",
    strays.is_taken_back: "later words rule that day out",
    strays.is_not_what_is_asked: "the question names another time",
}
_PERHAPS_MEANT = {
    _dates_the_topic: "it may be the time of what the meeting is about",
    _is_only_told: "it is not clear that this time is wanted",
    _may_keep_its_hour: "it may keep an hour that is not written out",
    _may_keep_its_weekday: "it keeps a weekday that is not written out",
    _is_narrowed: "only a part of it may be meant",
    _leaves_an_hour_unread: "the request names an hour that could not be placed",
    _may_be_the_other_half: "it does not say morning or evening",
    _may_be_any_day: "no day is named",
    _may_be_a_later_week: WHICH_WEEK,
    _may_be_on_another_clock: "the mail names a time zone that could not be placed",
    strays.has_another_hour: "an hour named nearby may bear on it",
    strays.has_a_limit: "an hour named elsewhere in the mail may bear on it",
    strays.has_another_day: "it may be on another day that is named nearby",
    strays.has_an_exception: "a day named nearby may be excepted",
    strays.has_hours_after_an_exception: "it is not clear which days the hours are for",
    strays.has_another_week: WHICH_WEEK,
    strays.is_one_of_two_versions: "the mail gives the meeting two times",
    strays.is_an_odd_one_out: "it may be the time of something else",
}
