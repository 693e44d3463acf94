"""What speaks against a slot, in words for the owner."""

from automation.domain.objections import Objection, Reason

# Each reason, under the one of the four rules that scripts are told.
_WORDS = {
    "overlap": {
        Reason.UNKNOWN: "your calendar is not known for then",
        Reason.BUSY: "you are busy",
        Reason.BUSY_ALL_DAY: "you are busy all day",
        Reason.AWAY: 'your calendar says "{name:.60}"',
        Reason.COLLEAGUE_BUSY: "{name} is busy",
        Reason.PROMISED: "it is promised to {name}",
        Reason.ON_OFFER: "it is on offer to {name}",
        Reason.ASKED_FOR: "{name} asked for it too",
    },
    "outside hours": {
        Reason.PAST: "it has passed",
        Reason.HOLIDAY: "it is a public holiday",
        Reason.OUTSIDE_HOURS: "it is outside your working hours",
        Reason.TOO_FEW_HOURS: "too little of your working hours lies in that range",
        Reason.BREAK: "it falls in your break",
        Reason.FAR_AWAY_HOURS: "it lies in the hours that you keep for people far away",
        Reason.NOTICE: "it leaves you too little notice",
        Reason.SAME_DAY: "the {name} tier gets no same-day meetings",
        Reason.DAILY_CAP: "it would pass your cap on meeting hours",
    },
    "focus window": {Reason.FOCUS: "it is protected for focus", Reason.PROTECTED: "it is protected for {name}"},
    "buffer": {
        Reason.BUFFER: "it leaves no buffer beside another meeting",
        Reason.PREPARATION: "it leaves no room to prepare",
        Reason.TRAVEL: "it leaves under 30 minutes to get there or back",
        Reason.BACK_TO_BACK: "it is back-to-back with another meeting",
    },
}
_IN_BRIEF = {
    "overlap": "conflict detected",
    "outside hours": "outside working hours",
    "focus window": "protected time",
    "buffer": "no room around it",
    Reason.BREAK: "in your break",
    Reason.NOTICE: "too little notice",
    Reason.SAME_DAY: "too little notice",
    Reason.DAILY_CAP: "the day is full",
}


def rule_of(reason: Reason) -> str:
    return next(rule for rule, reasons in _WORDS.items() if reason in reasons)


def objection_in_words(objection: Objection) -> str:
    return _WORDS[rule_of(objection.reason)][objection.reason].format(name=objection.name)


def reason_in_brief(reason: Reason) -> str:
    """Short enough for a table."""
    return _IN_BRIEF.get(reason) or _IN_BRIEF[rule_of(reason)]
