"""Why a mail gets no reply from us. The report's words for each are in writing/no_draft.py."""

from enum import Enum, auto


class NoDraft(Enum):
    # By the mail itself:
    NO_REQUEST = auto()
    UNSURE = auto()
    ACCEPTS = auto()
    DECLINES = auto()
    WITHDRAWS = auto()
    BULK = auto()
    AUTOMATIC = auto()
    CALENDAR_NOTICE = auto()
    UNREAD_COUNTER = auto()
    OTHER_LANGUAGE = auto()
    FOR_SOMEONE_ELSE = auto()
    ONLY_COPIED = auto()
    MODEL_SAYS_NONE = auto()
    # By its place in the conversation:
    OWNER_WROTE_LAST = auto()
    MAY_BE_OPEN = auto()
    MAY_ANSWER = auto()
    MAY_CHANGE = auto()
    MAY_CORRECT = auto()
    HANDS_ON = auto()
    TURNS_DOWN = auto()
    ASKS_TO_CALL_OFF = auto()
    OTHERS_DECLINE = auto()
    # By the time that it asks for:
    NOT_UNDERSTOOD = auto()
    AFTER_HOURS = auto()
    FIXED_TIME = auto()
    SHORT_NOTICE = auto()
    PASSED = auto()
    PROMISED = auto()
    CALENDAR_UNKNOWN = auto()
    ONLY_FREE_BUSY = auto()
    SEVERAL_MEETINGS = auto()
    ANOTHER_TIME = auto()
    PLACEHOLDER = auto()
    NO_SUCH_MEETING = auto()
    UNKNOWN_EVENT = auto()
    AWAY = auto()
    NO_WHOLE_DAY = auto()
    NO_ROOM = auto()
    OFFER_GIVEN_AWAY = auto()
