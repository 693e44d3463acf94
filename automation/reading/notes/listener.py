"""Follow the plans in a note, clause by clause, as they are made, filled in, moved and called off."""

import re
from dataclasses import replace
from datetime import datetime

from automation.domain.marks import Marks, Phrase
from automation.domain.notes import Note
from automation.reading import cues
from automation.reading.cues import Change
from automation.reading.notes import vocabulary
from automation.reading.notes.aspects import days_in
from automation.reading.notes.clauses import NoteClause, clauses_of
from automation.reading.notes.corrections import agree, as_a_move
from automation.reading.notes.dating import Dating, with_clocks, with_dating
from automation.reading.notes.details import EventDetails, details_in, lead_in, with_partner
from automation.reading.notes.layout import Medium, NotePassage, passages_of
from automation.reading.notes.marking import marks_in, without_times
from automation.reading.notes.plan import NotedPlan
from automation.reading.notes.titles import split_at_purpose
from automation.reading.notes.vocabulary import BLANK, content_words, name_the_same, names_an_occasion
from automation.reading.patterns import any_of

IN_MIND = 6  # for how many clauses "it" and a bare time still speak of a plan
IN_ONE_BREATH = 3
REMEMBERED = 40  # how many plans back one is looked for by its name

_OPENS = r"\W*(?:(?:and|but|so|oh|no|also|wait|actually|okay),? ){0,3}"
_PRONOUN = re.compile(rf"{_OPENS}(?:it|that|which|this one|s?he'(?:d|ll)|\w+ (?:it|that)(?=,))\b", re.I)
_SAYS_MORE = re.compile(rf"{_OPENS}(?:it|that|at|in|on|with|location|bring|about|agenda|invite|we'll be)\b", re.I)
_IN_ADDITION = re.compile(r"\W*(?:and|also|then|plus)\b|.*\b(?:again|another|next one)\b", re.I)
_SETTLES_ON = any_of("now, no, better, works?, let's, say, (?:can|could) (?:we|do), it's, then(?=.?$)")
_SOMEONE_ELSE_CANNOT = re.compile(r"\b(?!(?:i|we|but|that|it|\w+day)\b)\w+ (?:can't|cannot|won't)", re.I)
_UNSETTLED = re.compile(r"\?|\b(?:if|whether|might|may|maybe|could|should|(?:need|have|want)s? to|remind)\b", re.I)
_SECOND_OF_TWO = re.compile(r"and [^,]* (?:are|were) ")  # "lunch at 12 | and the demo at 3 are off"
_SUGGESTS = re.compile(r"\?$|\b(?:let's|could)\b", re.I)
_DENIED = re.compile(rf"\b(?:no|not an?) (?={vocabulary.OCCASION.pattern})", re.I)
_ARRIVAL = any_of("arriv(?:es|al|ing), gets, getting, land(?:s|ing)?")


def plans_in(note: Note, now: datetime) -> list[NotedPlan]:
    """Everything that might be an event, with whatever was said of it later."""
    listener = _Listener()
    for passage, dating in with_dating(passages_of(note), note, now):
        listener.hear(passage, dating)
    return listener.plans


class _Listener:
    def __init__(self) -> None:
        self.plans: list[NotedPlan] = []
        self._last: NotedPlan | None = None  # the plan in mind
        self._topic: NotedPlan | None = None  # what has been named since, without a time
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

    @property
    def _topic_is_an_occasion(self) -> bool:
        return bool(self._topic and names_an_occasion(self._topic.title))

    def _hear(self, clause: NoteClause, passage: NotePassage, dating: Dating, lead_up: str) -> None:
        words, listed = without_times(clause.text, dating.written), marks_in(clause.text, dating.written)
        cue = cues.change_in(_DENIED.sub("there is no ", split_at_purpose(words)[0]))
        cue = None if cue and clause.corrects and cue.change is not Change.REFUSED else cue
        details = details_in(words.replace(cue.words, BLANK) if cue else words, lead_in(clause.text, dating.written))
        if names_an_occasion(details.title):
            details = with_partner(details, lead_up)
        position = passage.position_at(clause.offset)
        said = NotedPlan(details, listed[0], clause.text, clause.sentence, position, dating, passage.medium)
        is_put = said.is_timed and (_SUGGESTS.search(said.words) or vocabulary.PROPOSES.search(said.words))
        said.proposal = said.words if is_put else ""
        last = self._last
        if clause.supposes and self._stands_despite(said):
            return
        if last and last.proposal and not (self._opens_an_item and said.title) and agree(last.marks, said.marks):
            answer = clause.sentence.split(last.proposal)[-1]
            last.answers += (answer,) if answer not in last.answers else ()
        if cue or (said.marks.shift and not said.title and (clause.corrects or cues.REPLACES.search(said.words))):
            self._call_off(said, cue.change if cue else Change.MOVED)
        elif last and said.has_hour and _ends_the_journey(said, last):
            last.marks = replace(last.marks, deadline=said.marks.at)
        elif not said.is_timed:
            self._note(said)
        elif known := self._meant_by(said, corrects=clause.corrects):
            if said.words.endswith("?") or known.is_off or not agree(known.marks, said.marks):
                known.is_off, known.proposal, known.answers = False, said.proposal, ()
            known.take_in(said)
            self._keep_in_mind(known)
        else:
            self._open(said, listed)

    def _stands_despite(self, supposed: NotedPlan) -> bool:
        """A fallback neither moves the plan in mind nor calls it off."""
        last = self._last
        if not last or not last.has_hour or last.is_off:
            return False
        return not names_an_occasion(supposed.title) or name_the_same(supposed.title, last.title)

    def _open(self, plan: NotedPlan, listed: list[Marks]) -> None:
        last = self._last
        only_lists = plan.has_day and not without_times(plan.words, plan.dating.written).strip(f"{BLANK} .")
        goes_on_listing = only_lists and self._since_last == 1 and not self._opens_an_item
        is_another = _IN_ADDITION.match(plan.words) or goes_on_listing
        if last and is_another and not (plan.title or plan.details.attendees):
            plan.details = last.details.updated(plan.details)
        plan.earlier = next((each for each in reversed(self.plans[-REMEMBERED:]) if each.has_day), None)
        in_one_breath = not self._opens_an_item and self._since_last <= IN_ONE_BREATH
        plan.follows_on = last is not None and in_one_breath and (last is plan.earlier or last.follows_on)
        self.plans += [replace(plan, marks=marks) for marks in listed]
        self._last_indent = self._indent
        self._keep_in_mind(self.plans[-1])

    def _keep_in_mind(self, plan: NotedPlan) -> None:
        self._last, self._topic, self._since_last = plan, None, 0

    def _meant_by(self, said: NotedPlan, *, corrects: bool) -> NotedPlan | None:
        """The plan that a clause with a time goes on about, if it opens none of its own."""
        last, topic = self._last, self._topic
        is_an_answer = last and last.proposal and agree(last.marks, said.marks) and not self._opens_an_item
        is_bare = not said.title or _PRONOUN.match(said.words) or (is_an_answer and not names_an_occasion(said.title))
        was_just_named = self._since_topic == 1 and said.medium is not Medium.TALK
        if corrects and topic and self._since_topic == 1 and (known := self._named(topic)):
            return known  # "the kickoff is now at 11"
        if corrects and last and not self._topic_is_an_occasion:
            return last
        is_last_whole = not last or (last.has_hour and said.has_day and not last.is_off)
        if topic and is_bare and (self._topic_is_an_occasion or (was_just_named and is_last_whole)):
            self._open(topic, [topic.marks])
            return self._last
        if last and is_bare:
            return last if self._goes_on(last, said) else None
        if last and not (last.title or last.has_hour or self._opens_an_item) and self._since_last == 1:
            return last  # "Tomorrow. The dentist at 3."
        known, is_changed = self._named(said), cues.REPLACES.search(said.words) or " now " in said.words
        return known if known and (agree(known.marks, said.marks) or known.is_off or is_changed) else None

    def _goes_on(self, last: NotedPlan, said: NotedPlan) -> bool:
        """A bare time fills a gap. It takes another's place only if it says so: "I'll be there at 6" does not."""
        if last.is_off or (agree(last.marks, said.marks) and not (self._opens_an_item and last.has_hour)):
            return True
        proposes = said.medium is not Medium.TYPED and (said.words.endswith("?") or not content_words(last.title))
        replaces = cues.REPLACES.search(said.words) or _SETTLES_ON.search(said.words)
        return bool(proposes or replaces) and not _IN_ADDITION.match(said.words)

    def _named(self, said: NotedPlan) -> NotedPlan | None:
        named = [each for each in self.plans[-REMEMBERED:] if name_the_same(each.title, said.title)]
        return max(reversed(named), key=lambda each: agree(each.marks, said.marks), default=None)

    def _call_off(self, said: NotedPlan, change: Change) -> None:
        """A plan that is moved is off too, until the next clause gives its new time."""
        if self._last and self._since_last == 1 and change is Change.CANCELLED and _SECOND_OF_TWO.match(said.words):
            self._last.is_off = True
        has_subject = bool(said.title) and not _PRONOUN.match(said.words)
        if change is Change.REFUSED:
            has_subject = names_an_occasion(said.title)
        if not has_subject and self._topic and self._topic_is_an_occasion:
            said, has_subject = self._topic, True
        known = self._named(said) if has_subject else self._last
        if known and _SOMEONE_ELSE_CANNOT.search(said.words) and len(known.details.attendees) != 1:
            return
        verb = Phrase(without_times(said.words, said.dating.written), said.dating.written)
        move = as_a_move(said.marks, verb) if change is Change.MOVED else Marks()
        if not (known and agree(known.marks, said.marks)):
            if not has_subject and (known or not said.has_day):
                return
            self._open(said, [replace(said.marks, length=move.length) if move.shift else said.marks])
            known = self.plans[-1]
        if change is not Change.REFUSED and not _UNSETTLED.search(said.sentence):
            known.given_up = known.given_up or known.marks
        known.marks, known.is_off = replace(known.marks, shift=move.shift, mover=move.mover), not move.shift
        self._keep_in_mind(known)

    def _note(self, said: NotedPlan) -> None:
        """A clause without a time may say more of the last plan, or name the next."""
        last, details = self._last, said.details
        is_nested = self._on_new_line and not self._opens_an_item
        says_more = is_nested or _SAYS_MORE.match(said.words) or vocabulary.DAY_UNKNOWN.search(said.words)
        if self._topic and not said.title:
            self._topic.take_in(said)
        elif last and (says_more or not said.title) and self._since_last <= IN_ONE_BREATH:
            notes = said.words.strip(" .") if said.title and not details.location else ""
            marks = replace(said.marks, at=()) if said.title else said.marks
            last.take_in(replace(said, details=replace(details, title="", notes=notes), marks=marks))
        elif last and details.lead_minutes is not None:
            last.details = last.details.updated(EventDetails(lead_minutes=details.lead_minutes))
        elif names_an_occasion(said.title) and self._on_new_line and _is_agenda(said.dating):
            self._open(said, [said.marks])
        elif names_an_occasion(said.title) or not self._topic_is_an_occasion:
            self._topic, self._since_topic = said if said.title else None, 0


def _ends_the_journey(said: NotedPlan, last: NotedPlan) -> bool:
    return bool(_ARRIVAL.fullmatch(said.title) and last.has_hour and vocabulary.TRAVEL.search(last.sentence))


def _is_agenda(dating: Dating) -> bool:
    """Under a day to come, "Lunch with Al" is a plan. Under a journal's date it is a memory."""
    return len(days_in(dating.heading)) == 1 and not dating.is_journal
