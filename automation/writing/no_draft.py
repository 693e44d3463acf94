"""Why a mail gets no reply from us, in the words of the report."""

from automation.domain.no_draft import NoDraft
from automation.domain.request import OwnerOnly

_WORDS = {
    NoDraft.NO_REQUEST: "it asks for no meeting",
    NoDraft.UNSURE: "it may be a request",
    NoDraft.ACCEPTS: "the sender only accepts",
    NoDraft.DECLINES: "the sender only declines",
    NoDraft.WITHDRAWS: "the sender calls it off",
    NoDraft.ASKS_TO_CALL_OFF: "it asks to call the meeting off",
    NoDraft.BULK: "bulk mail",
    NoDraft.AUTOMATIC: "automatic mail",
    NoDraft.CALENDAR_NOTICE: "a calendar notice",
    NoDraft.UNREAD_COUNTER: "it proposes a new time",
    NoDraft.OTHER_LANGUAGE: "not in English",
    NoDraft.FOR_SOMEONE_ELSE: "the question is for someone else",
    NoDraft.ONLY_COPIED: "you are only copied",
    NoDraft.MODEL_SAYS_NONE: "your model sees no request in it, but the built-in reader does",
    NoDraft.OWNER_WROTE_LAST: "you wrote last",
    NoDraft.MAY_BE_OPEN: "an earlier request may still be open",
    NoDraft.MAY_ANSWER: "it may answer your reply about the time",
    NoDraft.MAY_CHANGE: "it may change the time that was agreed",
    NoDraft.MAY_CORRECT: "a later message may change it",
    NoDraft.HANDS_ON: "it brings someone else in, and your offer stands",
    NoDraft.TURNS_DOWN: "it turns the time down and names no other",
    NoDraft.OTHERS_DECLINE: "someone else has said no to it",
    NoDraft.NOT_UNDERSTOOD: "its time was not understood well enough to reply",
    NoDraft.AFTER_HOURS: "it is a plan for an evening or a weekend",
    NoDraft.FIXED_TIME: "the time is not yours to move",
    NoDraft.SHORT_NOTICE: "it is at short notice, and you are free then",
    NoDraft.PASSED: "it asks to confirm a time that has passed",
    NoDraft.PROMISED: "they have a yes for that time in another thread",
    NoDraft.CALENDAR_UNKNOWN: "your calendar is not known for those days",
    NoDraft.ONLY_FREE_BUSY: "free/busy alone cannot tell this meeting from a conflict",
    NoDraft.SEVERAL_MEETINGS: "it may mean one of several meetings",
    NoDraft.ANOTHER_TIME: "your calendar has them at another time that day",
    NoDraft.PLACEHOLDER: "your calendar has an entry then that may be this meeting",
    NoDraft.NO_SUCH_MEETING: "it changes the place of a meeting that is not on your calendar",
    NoDraft.UNKNOWN_EVENT: "its time hangs on an event that is not on your calendar",
    NoDraft.AWAY: "the meeting is on a day when your calendar says that you are away",
    NoDraft.NO_ROOM: "nothing is free within your hours at the times that were read",
    NoDraft.OFFER_GIVEN_AWAY: "they take a time that you offered, and someone else has had a yes for it since",
    NoDraft.NO_WHOLE_DAY: "it needs more of a day than you have free",
}


def reason_in_words(reason: NoDraft | OwnerOnly | None) -> str:
    if isinstance(reason, OwnerOnly):
        return f"it is {reason}"
    return _WORDS[reason] if reason else ""
