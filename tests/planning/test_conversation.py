"""The fold, on readings that are made by hand: right ones, and those of a reader that errs."""

from dataclasses import replace
from datetime import time, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from automation.domain.conversation import Agreement, ConversationTable, Pointer, Reply, Turn
from automation.domain.decision import Outcome
from automation.domain.mail import Message, Person
from automation.domain.policy import Policy
from automation.domain.request import Act, Constraints, Doubt, DoubtKind, Intent, Kind, Proposal, Request, Timing
from automation.domain.spans import DailyWindow, Span
from automation.planning.conversation import fold
from tests.run.world import ZONE, moment

OWNER, KIM, DEV = Person("alex@acme.example"), Person("kim@heron.example"), Person("dev@acme.example")
THURSDAY, FRIDAY, LATER = (Span.lasting(moment(at), timedelta(minutes=30)) for at in ("4 14:00", "5 10:00", "4 14:15"))
ALL_FRIDAY = Proposal(moment("5 00:00"), moment("6 00:00"), whole_day=True)


def says(who, what=Kind.NONE, *times, to=None, ours=None, also_asks=(), **timing):
    kind, act = (Kind.NONE, what) if isinstance(what, Act) else (what, Act.NOTHING)
    proposals = tuple(Proposal(one.start) if isinstance(one, Span) else one for one in times)
    request = Request(Intent(kind, "Then?", act=act, also_asks=also_asks), Timing(ZONE, proposals=proposals, **timing))
    return who, to or (KIM if who == OWNER else OWNER), request, ours


def talk(*turns):
    def turn(number, who, to, request, ours):
        sent = moment("1 08:00") + timedelta(minutes=number)
        message = Message(str(number), "", sent, who, "", "", to=(to,), from_owner=who == OWNER)
        return Turn(message, request, ours, pointer=Pointer(calls_off=request.intent.withdraws))

    return fold(ConversationTable(), [turn(number, *one) for number, one in enumerate(turns)], Policy(ZONE))


def starts(conversation):
    return [proposal.start for proposal in conversation.open.request.timing.proposals]


ASKS = says(KIM, Kind.SCHEDULE, THURSDAY)
AGREED = (ASKS, says(OWNER, Act.ACCEPTS))
OFFERED = (says(KIM, Kind.SCHEDULE), says(OWNER, Kind.SCHEDULE, THURSDAY, FRIDAY))


@pytest.mark.parametrize("reading", [Kind.NONE, Kind.MAYBE, Kind.SCHEDULE, Act.NUDGES])
def test_an_answer_that_neither_declines_nor_proposes_holds_the_time(reading):
    table = talk(ASKS, says(OWNER, reading)).table
    assert (table.agreed, table.agreement) == (THURSDAY, Agreement.PRESUMED)


def test_a_yes_holds_the_best_guess_of_an_unsure_reading():
    doubt = Doubt(DoubtKind.UNSURE, "", "", (Proposal(THURSDAY.start),))
    assert talk(says(KIM, Kind.SCHEDULE, doubts=(doubt,)), says(OWNER, Act.ACCEPTS)).table.agreed == THURSDAY


@pytest.mark.parametrize("answer", [(Act.DECLINES,), (Kind.SCHEDULE, FRIDAY), (Kind.SCHEDULE, ALL_FRIDAY)])
def test_a_refusal_or_another_time_frees_the_one_asked_for(answer):
    after = talk(ASKS, says(OWNER, *answer))
    assert not after.open and THURSDAY not in (after.table.agreed, *after.table.offered)


@pytest.mark.parametrize("answer", [(Act.ACCEPTS, ALL_FRIDAY), (Kind.NONE, ALL_FRIDAY), (Kind.NONE, FRIDAY)])
def test_a_stray_time_in_the_owners_answer_frees_nothing(answer):
    assert talk(ASKS, says(OWNER, *answer)).table.agreed == THURSDAY


def test_a_colleagues_yes_to_our_offer_leaves_the_choice_to_the_asker():
    after = talk(*OFFERED, says(DEV, Act.ACCEPTS, THURSDAY), says(KIM, Act.ACCEPTS, FRIDAY))
    assert (after.table.agreed, after.open) == (FRIDAY, None)


@pytest.mark.parametrize("reading", [Kind.SCHEDULE, Kind.MAYBE])
def test_naming_the_agreed_time_again_reopens_nothing(reading):
    assert talk(*AGREED, says(KIM, reading, THURSDAY)).open.request.intent.kind is Kind.MAYBE


def test_the_owner_cannot_accept_their_own_offer():
    assert talk(*OFFERED, says(OWNER, Act.ACCEPTS, FRIDAY)).table.offered == (THURSDAY, FRIDAY)


@pytest.mark.parametrize("reading", [Act.ACCEPTS, Kind.NONE])
def test_a_yes_that_cannot_be_matched_keeps_every_offered_time_for_its_sender(reading):
    table = talk(*OFFERED, says(KIM, reading), says(OWNER, Act.ACCEPTS)).table
    assert table.one_is_taken and table.offered == (THURSDAY, FRIDAY)


@pytest.mark.parametrize(("kind", "earlier"), [(Kind.SCHEDULE, (THURSDAY,)), (Kind.RESCHEDULE, ())])
def test_a_second_meeting_frees_the_first_only_if_it_is_a_move(kind, earlier):
    table = talk(*AGREED, says(KIM, kind, FRIDAY), says(OWNER, Act.ACCEPTS)).table
    assert (table.agreed, table.earlier) == (FRIDAY, earlier)


AFTERNOONS = Constraints(only=(DailyWindow(time(12), time(18)),), deadline=moment("5 17:00"))


@pytest.mark.parametrize("answered", [[], [says(OWNER, Kind.SCHEDULE, THURSDAY)]])
def test_earlier_limits_and_length_bind_a_later_round_unless_it_names_such_a_time(answered):
    first = [says(KIM, Kind.SCHEDULE, constraints=AFTERNOONS, minutes=45), *answered]
    timing = talk(*first, says(KIM, Kind.RESCHEDULE, ALL_FRIDAY)).open.request.timing
    assert (timing.minutes, replace(timing.constraints, ruled_out=())) == (45, AFTERNOONS)
    assert [span.start for span in timing.constraints.ruled_out] == [THURSDAY.start] * len(answered)
    limits = talk(*first, says(KIM, Kind.SCHEDULE, Proposal(moment("8 09:00")))).open.request.timing.constraints
    assert (limits.only, limits.deadline) == ((), None)


def test_a_request_for_other_times_rules_out_those_that_were_offered():
    assert talk(*OFFERED, says(KIM, Kind.SCHEDULE)).open.request.timing.constraints.ruled_out == (THURSDAY, FRIDAY)


def test_an_hour_without_a_day_in_answer_to_an_offer_is_not_taken_for_today():
    after = talk(*OFFERED, says(KIM, Kind.SCHEDULE, Proposal(moment("1 11:15"), day_assumed=True)))
    assert after.open.request.intent.kind is Kind.MAYBE


def test_a_word_to_a_colleague_answers_nothing():
    assert starts(talk(ASKS, says(OWNER, Act.ACCEPTS, to=DEV))) == [THURSDAY.start]


@pytest.mark.parametrize("reading", [(Act.DECLINES,), (Act.ACCEPTS, FRIDAY), (Kind.NONE,)])
def test_our_own_wording_counts_whatever_the_reader_makes_of_it(reading):
    ours = Reply(Outcome.CONFIRM, "", (THURSDAY,))
    assert talk(ASKS, says(OWNER, *reading, ours=ours)).table.agreed == THURSDAY


@given(st.lists(st.tuples(st.sampled_from([KIM, DEV, OWNER]), st.sampled_from([*Kind, Act.ACCEPTS, Act.NUDGES]))))
def test_no_message_that_names_no_time_and_says_no_no_frees_an_agreed_time(later):
    assert talk(*AGREED, *(says(who, what) for who, what in later)).table.agreed == THURSDAY


@given(
    st.lists(st.tuples(st.sampled_from([KIM, DEV]), st.sampled_from([Kind.NONE, Kind.MAYBE, Act.ACCEPTS, Act.NUDGES])))
)
def test_no_such_message_changes_an_open_request(later):
    after = talk(ASKS, *(says(who, what) for who, what in later))
    assert (starts(after), after.open.asked_in, after.open.message.sender) == ([THURSDAY.start], "0", KIM)


@pytest.mark.parametrize(("who", "agreed"), [(KIM, None), (OWNER, None), (DEV, THURSDAY)])
def test_only_those_who_agreed_a_time_can_call_it_off(who, agreed):
    assert talk(*AGREED, says(who, Act.WITHDRAWS)).table.agreed == agreed


def test_a_time_stays_held_until_its_move_is_answered():
    moving = (*AGREED, says(KIM, Kind.RESCHEDULE, FRIDAY))
    assert talk(*moving).table.agreed == talk(*moving, says(KIM, Act.WITHDRAWS)).table.agreed == THURSDAY
    assert talk(*moving, says(OWNER, Act.ACCEPTS)).table.agreed == FRIDAY


@pytest.mark.parametrize("pick", [FRIDAY, ALL_FRIDAY, Proposal(moment("1 10:00"), day_assumed=True)])
def test_an_acceptance_is_matched_against_the_offer(pick):
    after = talk(*OFFERED, says(KIM, Act.ACCEPTS, pick))
    assert (after.table.agreed, after.table.offered, after.open) == (FRIDAY, (), None)


@pytest.mark.parametrize("times", [(LATER,), (THURSDAY, FRIDAY)])
def test_a_yes_to_another_time_or_to_several_is_ours_to_answer(times):
    after = talk(*OFFERED, says(KIM, Act.ACCEPTS, *times))
    assert (after.table.agreed, after.open.request.intent.kind) == (None, Kind.SCHEDULE)
    assert starts(after) == [one.start for one in times]


@pytest.mark.parametrize("reading", [Act.ACCEPTS, Kind.MAYBE, Kind.NONE])
def test_an_answer_to_an_offer_that_names_no_time_is_mentioned_and_the_offer_stands(reading):
    after = talk(*OFFERED, says(KIM, reading))
    assert (after.open.request.intent.kind, after.table.offered) == (Kind.MAYBE, (THURSDAY, FRIDAY))


def test_an_assistant_may_pick_and_later_cancel():
    assistant = Person("debbie@heron.example")
    picked = (*OFFERED, says(KIM), says(assistant, Act.ACCEPTS, FRIDAY))
    assert (talk(*picked).table.agreed, talk(*picked).open) == (FRIDAY, None)
    assert talk(*picked, says(assistant, Act.WITHDRAWS)).table.agreed is None


@pytest.mark.parametrize(
    "answer",
    [
        says(DEV, Act.ACCEPTS, ALL_FRIDAY),
        says(DEV, Kind.SCHEDULE, ALL_FRIDAY),
        says(DEV, Kind.MAYBE, doubts=(Doubt(DoubtKind.UNSURE, "", "", (ALL_FRIDAY,)),)),
        says(DEV, Act.DECLINES, constraints=Constraints(ruled_out=(THURSDAY.widened(timedelta(hours=9)),))),
    ],
)
def test_a_colleague_who_answers_first_narrows_the_choice(answer):
    assert starts(talk(says(KIM, Kind.SCHEDULE, THURSDAY, FRIDAY), answer)) == [FRIDAY.start]


def test_side_questions_gather_beside_the_request():
    after = talk(says(KIM, Kind.SCHEDULE, THURSDAY, also_asks=("Rate?",)), says(KIM, also_asks=("Deck?",)))
    assert after.open.request.intent.also_asks == ("Rate?", "Deck?")


@pytest.mark.parametrize("who", [KIM, OWNER])
def test_a_no_about_another_day_frees_nothing(who):
    no = says(who, Act.DECLINES, constraints=Constraints(ruled_out=(FRIDAY,)))
    assert talk(*AGREED, no).table.agreed == THURSDAY
    if who == KIM:
        assert talk(ASKS, no).open.asked_in == "0"


@pytest.mark.parametrize(("act", "agreed"), [(Act.DECLINES, THURSDAY), (Act.WITHDRAWS, None)])
@pytest.mark.parametrize("who", [KIM, OWNER])
def test_a_no_to_a_side_question_frees_nothing(who, act, agreed):
    *_, request, _ = says(who, act)
    message = Message("9", "", moment("2 08:00"), who, "", "", from_owner=who == OWNER)
    turn = Turn(message, request, follows_a_question=True, pointer=Pointer(calls_off=True))
    assert fold(talk(*AGREED).table, [turn], Policy(ZONE)).table.agreed == agreed


def test_a_correction_that_is_read_as_a_yes_changes_the_request_or_unsettles_it():
    assert starts(talk(ASKS, says(KIM, Act.ACCEPTS, FRIDAY))) == [FRIDAY.start]
    doubt = Doubt(DoubtKind.UNSURE, "", "", (Proposal(FRIDAY.start),))
    after = talk(ASKS, says(KIM, Act.ACCEPTS, doubts=(doubt,))).open
    assert after.is_unsure and after.asked_in == "1"


@pytest.mark.parametrize("reading", [Kind.NONE, Kind.MAYBE, Kind.SCHEDULE, Act.ACCEPTS, Act.NUDGES])
def test_a_later_mail_that_seems_to_change_nothing_is_kept_for_the_owner_unless_it_nudges(reading):
    assert (talk(ASKS, says(KIM, reading)).open.later_mail is None) == (reading is Act.NUDGES)


def test_a_time_that_the_asker_rules_out_in_passing_leaves_their_request():
    aside = says(KIM, constraints=Constraints((THURSDAY,)))
    assert starts(talk(says(KIM, Kind.SCHEDULE, THURSDAY, FRIDAY), aside)) == [FRIDAY.start]
    assert talk(ASKS, aside).open.is_unsure
    assert talk(says(KIM, Kind.SCHEDULE, FRIDAY), aside).open.asked_in == "0"


def test_an_agreed_time_that_is_ruled_out_in_passing_stays_held_and_is_mentioned():
    after = talk(*AGREED, says(KIM, constraints=Constraints((THURSDAY,))))
    assert after.table.agreed == THURSDAY and after.open.is_unsure
    assert talk(*AGREED, says(KIM, constraints=Constraints((FRIDAY,)))).open is None


def test_the_owners_thanks_move_no_agreed_time_whatever_time_the_reader_finds_in_them():
    assert talk(*OFFERED, says(KIM, Act.ACCEPTS, THURSDAY), says(OWNER, Act.ACCEPTS, FRIDAY)).table.agreed == THURSDAY


def test_the_owners_yes_to_a_choice_of_times_keeps_them_all():
    table = talk(says(KIM, Kind.SCHEDULE, THURSDAY, FRIDAY), says(OWNER, Act.ACCEPTS)).table
    assert table.one_is_taken and table.offered == (THURSDAY, FRIDAY)


def test_a_yes_that_names_a_time_to_the_owners_open_question_is_a_request():
    after = talk(says(OWNER, Kind.SCHEDULE), says(KIM, Act.ACCEPTS, FRIDAY))
    assert (after.table.agreed, starts(after)) == (None, [FRIDAY.start])


def test_the_owners_thanks_do_not_settle_a_pick_that_we_only_guessed():
    guess = Doubt(DoubtKind.UNSURE, "", "", (Proposal(LATER.start),))
    table = talk(*OFFERED, says(KIM, Act.ACCEPTS, doubts=(guess,)), says(OWNER, Act.ACCEPTS)).table
    assert (table.agreed, table.one_is_taken, table.offered) == (None, True, (THURSDAY, FRIDAY))


@pytest.mark.parametrize(("who", "agreement"), [(OWNER, Agreement.PRESUMED), (KIM, Agreement.SAID)])
def test_what_may_be_a_no_keeps_the_time_held_and_reaches_the_report(who, agreement):
    _, to, request, _ = says(who)
    after = talk(*AGREED, (who, to, replace(request, intent=replace(request.intent, may_decline=True)), None))
    assert (after.table.agreed, after.table.agreement, bool(after.open)) == (THURSDAY, agreement, who == KIM)


@pytest.mark.parametrize(("words", "is_mentioned"), [("May we skip it?", True), ("I have to cancel.", False)])
def test_who_asks_leave_to_call_it_off_awaits_an_answer(words, is_mentioned):
    who, to, request, _ = says(KIM, Act.WITHDRAWS)
    after = talk(*AGREED, (who, to, replace(request, intent=replace(request.intent, words=words)), None))
    assert (after.table.agreed, bool(after.open)) == (None, is_mentioned)


def test_who_confirms_another_time_than_the_agreed_one_gets_no_yes():
    assert talk(*AGREED, says(KIM, Kind.CONFIRM, LATER)).open.is_unsure
    assert not talk(*AGREED, says(KIM, Kind.CONFIRM, THURSDAY)).open.is_unsure
