"""Follow the plans in a note, clause by clause, as they are made, filled in, moved and called off."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

from automation.domain.notes import Note
from automation.reading.notes import cues
from automation.reading.notes.clauses import NoteClause, clauses_of
from automation.reading.notes.dating import Dating, with_clocks, with_dating
from automation.reading.notes.details import Details, details_in, lead_in, with_partner
from automation.reading.notes.layout import Medium, NotePassage, passages_of
from automation.reading.notes.plan import Plan
from automation.reading.notes.said_time import SaidTime
from automation.reading.notes.times import said_in, without_times
from automation.reading.notes.titles import BLANK, split_at_purpose

IN_MIND = 6  # for how many clauses "it" and a bare time still speak of a plan
IN_ONE_BREATH = 3
REMEMBERED = 40  # how many plans back one is looked for by its name

_OPENS = r"\W*(?:(?:and|but|so|oh|no|also|wait|actually|okay),? ){0,3}"
_PRONOUN = re.compile(rf"{_OPENS}(?:it|that|which|this one|s?he'(?:d|ll))\b", re.I)
_SAYS_MORE = re.compile(rf"{_OPENS}(?:it|that|at|in|on|with|location|bring|about|agenda|invite|we'll be)\b", re.I)
_IN_ADDITION = re.compile(r"\W*(?:and|also|then|plus)\b|.*\b(?:again|another|next one)\b", re.I)
_INSTEAD = cues.any_of("instead, now, actually")
_REPLACES = cues.any_of(
    "instead, now, actually, no, sorry, better, works?, let's, say, (?:can|could) (?:we|do), it's, then(?=.?$)"
)
_SOMEONE_ELSE_CANNOT = re.compile(r"\b(?!(?:i|we|but|that|it|\w+day)\b)\w+ (?:can't|cannot|won't)", re.I)
_UNSETTLED = re.compile(r"\?|\b(?:if|whether|might|may|maybe|could|should|(?:need|have|want)s? to|remind)\b", re.I)
_SECOND_OF_TWO = re.compile(r"and [^,]* (?:are|were) (?:both )?(?:cancell?ed|off)\b")
_PLAIN_YES = cues.any_of("yes(?=\\W+(?:that|it|i)), works, i can do")
_ARRIVAL = cues.any_of("arriv(?:es|al|ing), gets, getting, land(?:s|ing)?")


def plans_in(note: Note, now: datetime) -> list[Plan]:
    """Everything that might be an event, with whatever was said of it later."""
    listener = _Listener()
    for passage, dating in with_dating(passages_of(note), note, now):
        listener.hear(passage, dating)
    return listener.plans


class _Listener:
    def __init__(self) -> None:
        self.plans: list[Plan] = []
        self._last: Plan | None = None  # the plan in mind
        self._topic: Plan | None = None  # what has been named since, without a time
        self._since_last = self._since_topic = 0  # clauses
        self._last_indent = self._indent = 0
        self._on_new_line = True

    def hear(self, passage: NotePassage, dating: Dating) -> None:
        if self._last and self._last.dating is not dating:
            self._last = self._topic = None
        self._on_new_line, self._indent = True, passage.indent
        text = with_clocks(passage.text, dating)
        for clause in clauses_of(text, dating.written, is_talk=passage.medium is Medium.TALK):
            if clause.after_a_gap:
                self._last = self._topic = None
            self._hear(clause, passage, dating, text[max(0, clause.offset - 60) : clause.offset + 12])
            self._on_new_line = False
            self._since_last += 1
            self._since_topic += 1
            self._last = self._last if self._since_last <= IN_MIND else None
            self._topic = self._topic if self._since_topic <= IN_MIND else None

    @property
    def _opens_an_item(self) -> bool:
        """The clause starts a line that is not indented under the plan in mind."""
        return self._on_new_line and self._indent <= self._last_indent

    def _hear(self, clause: NoteClause, passage: NotePassage, dating: Dating, lead_up: str) -> None:
        words, whens = without_times(clause.text, dating.written), said_in(clause.text, dating.written)
        change = cues.change_in(split_at_purpose(words)[0])
        change = None if clause.corrects and change is not cues.REFUSED else change
        details = details_in(change.sub(BLANK, words) if change else words, lead_in(clause.text, dating.written))
        if cues.names_an_occasion(details.title):
            details = with_partner(details, lead_up)
        position = passage.position_at(clause.offset)
        said = Plan(details, whens[0], clause.text, clause.sentence, position, dating, passage.medium)
        said.is_asked = said.words.endswith("?") or bool(cues.PROPOSES.search(said.words))
        if clause.supposes and self._stands_despite(said):
            return
        if self._last and not (said.is_timed or change) and self._is_put_off(self._last, said):
            return
        if change:
            self._call_off(said, change)
        elif self._last and said.when.hour and _ends_the_journey(said, self._last):
            self._last.when = replace(self._last.when, end=said.when.start)
        elif not said.is_timed:
            self._note(said)
        elif known := self._meant_by(said, corrects=clause.corrects):
            known.take_in(said)
            known.is_off, known.is_asked = False, said.is_asked
            self._keep_in_mind(known)
        else:
            self._open(said, whens)

    def _is_put_off(self, plan: Plan, answer: Plan) -> bool:
        """A yes makes a plan of a proposal. After "let me check" it takes a plain one, since "okay" ends any talk."""
        words = answer.words
        is_open = words.startswith("but") or re.search(r"(?i)\b(?:let's|could)\b", plan.words)
        takes_back = plan.medium is Medium.TALK and is_open and self._since_last < IN_ONE_BREATH
        if (plan.is_asked or takes_back) and cues.PUT_OFF.search(words):
            plan.is_off = True
            return True
        if plan.is_asked and not answer.is_asked and (_PLAIN_YES if plan.is_off else cues.ASSENT).search(words):
            plan.is_asked = plan.is_off = False
        return False

    def _stands_despite(self, supposed: Plan) -> bool:
        """A fallback neither moves the plan in mind nor calls it off."""
        last = self._last
        if not last or not last.when.hour or last.is_off:
            return False
        return not cues.names_an_occasion(supposed.title) or cues.name_the_same(supposed.title, last.title)

    def _open(self, plan: Plan, whens: list[SaidTime]) -> None:
        last = self._last
        only_lists = plan.when.form and not without_times(plan.words, plan.dating.written).strip(f"{BLANK} .")
        goes_on_listing = only_lists and self._since_last == 1 and not self._opens_an_item
        is_another = _IN_ADDITION.match(plan.words) or goes_on_listing
        if last and is_another and not (plan.title or plan.details.attendees):
            plan.details = last.details.updated(plan.details)
        plan.earlier = next((each for each in reversed(self.plans[-REMEMBERED:]) if each.when.form), None)
        in_one_breath = not self._opens_an_item and self._since_last <= IN_ONE_BREATH
        plan.follows_on = last is not None and in_one_breath and (last is plan.earlier or last.follows_on)
        self.plans += [replace(plan, when=when) for when in whens]
        self._last_indent = self._indent
        self._keep_in_mind(self.plans[-1])

    def _keep_in_mind(self, plan: Plan) -> None:
        self._last, self._topic, self._since_last = plan, None, 0

    def _meant_by(self, said: Plan, *, corrects: bool) -> Plan | None:
        """The plan that a clause with a time goes on about, if it opens none of its own."""
        last, topic = self._last, self._topic
        is_bare = not said.title or bool(_PRONOUN.match(said.words))
        if corrects and topic and self._since_topic == 1 and (known := self._named(topic)):
            return known  # "the kickoff is now at 11"
        if last and corrects and (not topic or (self._since_last <= 2 and not cues.names_an_occasion(topic.title))):
            return last
        last_is_whole = not last or (last.when.hour and said.when.form and not last.is_off)
        was_just_named = last_is_whole and self._since_topic == 1 and said.medium is not Medium.TALK
        if topic and is_bare and (cues.names_an_occasion(topic.title) or was_just_named):
            self._open(topic, [topic.when])
            return self._last
        if last and is_bare:
            return last if corrects or self._goes_on(last, said) else None
        if last and not (last.title or last.when.hour or self._opens_an_item) and self._since_last == 1:
            return last  # "Tomorrow. The dentist at 3."
        known = self._named(said)
        is_restated = known and (known.when.agrees_with(said.when) or known.is_off or _INSTEAD.search(said.words))
        return known if is_restated else None

    def _goes_on(self, last: Plan, said: Plan) -> bool:
        """A bare time fills a gap. It takes another's place only if it says so: "I'll be there at 6" does not."""
        if last.is_off or (last.when.agrees_with(said.when) and not (self._opens_an_item and last.when.hour)):
            return True
        proposes = said.medium is not Medium.TYPED and (said.words.endswith("?") or not cues.content_words(last.title))
        return bool(proposes or _REPLACES.search(said.words)) and not _IN_ADDITION.match(said.words)

    def _named(self, said: Plan) -> Plan | None:
        named = [each for each in self.plans[-REMEMBERED:] if cues.name_the_same(each.title, said.title)]
        return max(reversed(named), key=lambda each: each.when.agrees_with(said.when), default=None)

    def _call_off(self, said: Plan, change: re.Pattern[str]) -> None:
        """A plan that is moved is off too, until the next clause gives its new time."""
        if self._last and self._since_last == 1 and change is cues.CANCELLED and _SECOND_OF_TWO.match(said.words):
            self._last.is_off = True
        has_subject = bool(said.title) and not _PRONOUN.match(said.words)
        if change is cues.REFUSED:
            has_subject = cues.names_an_occasion(said.title)
        if not has_subject and self._topic and cues.names_an_occasion(self._topic.title):
            said, has_subject = self._topic, True
        known = self._named(said) if has_subject else self._last
        if known and _SOMEONE_ELSE_CANNOT.search(said.words) and len(known.details.attendees) != 1:
            return
        if not (known and known.when.agrees_with(said.when)):
            if not has_subject and (known or not said.when.form):
                return
            self._open(said, [replace(said.when, length=None) if change is cues.MOVED else said.when])
            known = self.plans[-1]
        step = said.when.step_by(said.words) if change is cues.MOVED else None
        known.shift += step.by if step else timedelta()
        known.is_off = not step
        if change is not cues.REFUSED and not _UNSETTLED.search(said.sentence):
            known.given_up = known.given_up or known.when
        self._keep_in_mind(known)

    def _note(self, said: Plan) -> None:
        """A clause without a time may say more of the last plan, or name the next."""
        last, details = self._last, said.details
        is_nested = self._on_new_line and not self._opens_an_item
        says_more = not said.title or is_nested or _SAYS_MORE.match(said.words) or cues.DAY_UNKNOWN.search(said.words)
        if self._topic and not said.title:
            self._topic.take_in(said)
        elif last and says_more and self._since_last <= IN_ONE_BREATH:
            notes = said.words.strip(" .") if said.title and not details.location else ""
            when = SaidTime(said.when.said_at, length=said.when.length, end=said.when.end) if said.title else said.when
            last.take_in(replace(said, details=replace(details, title="", notes=notes), when=when))
        elif last and details.lead_minutes is not None:
            last.details = last.details.updated(Details(lead_minutes=details.lead_minutes))
        elif cues.names_an_occasion(said.title) and self._on_new_line and _is_agenda(said.dating):
            self._open(said, [said.when])
        elif cues.names_an_occasion(said.title) or not (self._topic and cues.names_an_occasion(self._topic.title)):
            self._topic, self._since_topic = said if said.title else None, 0


def _ends_the_journey(said: Plan, last: Plan) -> bool:
    return bool(_ARRIVAL.fullmatch(said.title) and last.when.hour and cues.TRAVEL.search(last.sentence))


def _is_agenda(dating: Dating) -> bool:
    """Under a day to come, "Lunch with Al" is a plan. Under a journal's date it is a memory."""
    return len(dating.heading.days) == 1 and not dating.is_journal
