"""Learning how the owner writes from their own messages, and keeping it in the home folder."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from zoneinfo import ZoneInfo

from pydantic import TypeAdapter, ValidationError

from automation.disk import write_atomically
from automation.domain.mail import Message, Owner, Thread
from automation.domain.voice import Manner, Voice
from automation.reading.intent.envelope import machine_origin
from automation.reading.manner import manner_of, opens_with_sign_off
from automation.store.home import Home
from automation.store.owner_policy import voice_from
from automation.store.settings import Settings

THREADS_KEPT = 200
THREADS_COUNTED = 15  # for each habit, the newest that show it
EDIT_WEIGHT = 3  # changing our words says more than happening to use others


@dataclass(frozen=True)
class _Sample:
    own: Manner = field(default_factory=Manner)  # how the owner wrote in one thread
    ours: tuple[Manner, ...] = ()  # and how our replies for it did


_JSON = TypeAdapter(dict[str, _Sample])  # by thread id, the newest last


class VoiceBook:
    def __init__(self, home: Home) -> None:
        self._path, self._changed, self._samples = home.root / "voice.json", False, dict[str, _Sample]()
        with suppress(OSError, ValidationError):  # it holds nothing that is not learned again
            self._samples = _JSON.validate_json(self._path.read_bytes())

    def learn(self, threads: Iterable[Thread], owner: Owner) -> None:
        """From the owner's messages and edited drafts. What they left as we wrote it teaches nothing."""
        for thread in sorted(threads, key=lambda thread: thread.messages[-1].sent):
            sample = self._samples.get(thread.id, _Sample())
            written = [one for one in thread.messages[-10:] if one.from_owner and not machine_origin(one)]
            for message in (*written, *([thread.draft] if thread.draft and sample.ours else [])):
                shown = asdict(_own_manner(message, owner)).items()
                new = {key: one for key, one in shown if one not in (None, *(getattr(x, key) for x in sample.ours))}
                sample = replace(sample, own=replace(sample.own, **new))
            self._put(thread.id, sample)

    def wrote(self, thread_id: str, text: str) -> None:
        """Note a reply of ours, so that it is not taken for the owner's own words once it is sent."""
        sample = self._samples.get(thread_id, _Sample())
        self._put(thread_id, replace(sample, ours=tuple(dict.fromkeys([*sample.ours, manner_of(text)]))))

    def save(self) -> None:
        if self._changed:
            newest = dict(list(self._samples.items())[-THREADS_KEPT:])
            write_atomically(self._path, _JSON.dump_json(newest, exclude_none=True))

    def voice(self, settings: Settings, zone: ZoneInfo) -> Voice:
        return voice_from(settings, zone, self.learned())

    def learned(self) -> Manner:
        """For each habit, what the owner does most. The newest wins a tie."""
        habits = {}
        for key in vars(Manner()):
            shown = [one for one in reversed(self._samples.values()) if getattr(one.own, key) is not None]
            newest = shown[:THREADS_COUNTED]
            votes = [getattr(one.own, key) for one in newest for _ in range(EDIT_WEIGHT if one.ours else 1)]
            habits[key] = max(votes, key=votes.count, default=None)
        return Manner(**habits)

    def _put(self, thread_id: str, sample: _Sample) -> None:
        if sample != self._samples.get(thread_id, _Sample()):
            self._samples.pop(thread_id, None)
            self._samples[thread_id], self._changed = sample, True


def _own_manner(message: Message, owner: Owner) -> Manner:
    """ "Thanks, Kim" signs nothing, and a sign-off that Gmail's signature holds is not to be added again."""
    manner = manner_of(message.text)
    name = (manner.signed or "").lower()
    is_theirs = any(name in one.label.lower().replace("@", " ").split() for one in (*message.to, *message.cc))
    if not name or is_theirs or not (manner.sign_off or name[:2] in owner.person.label.lower()):
        return replace(manner, sign_off=None, signed=None)
    in_signature = any(opens_with_sign_off(identity.signature_text) for identity in owner.identities)
    return replace(manner, sign_off=None) if in_signature else manner
