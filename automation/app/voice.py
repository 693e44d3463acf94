"""Learning how the owner writes from their own messages, and keeping it in the home folder."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any
from zoneinfo import ZoneInfo

from pydantic import BaseModel, ConfigDict, ValidationError

from automation.disk import write_atomically
from automation.domain.mail import Message, Owner, Thread
from automation.domain.policy import Voice
from automation.domain.voice import Manner
from automation.reading.intent.envelope import machine_origin
from automation.reading.manner import manner_of, opens_with_sign_off
from automation.store.home import Home
from automation.store.owner_policy import voice_from
from automation.store.settings import Settings

THREADS_KEPT = 200
THREADS_COUNTED = 15  # for each habit, the newest that show it
EDIT_WEIGHT = 3  # changing our words says more than happening to use others


class _Sample(BaseModel):
    """One thread: how the owner wrote in it, and how our replies for it did."""

    model_config = ConfigDict(defer_build=True)

    own: Manner = Manner()
    ours: tuple[Manner, ...] = ()


class _Samples(BaseModel):
    model_config = ConfigDict(defer_build=True)

    threads: dict[str, _Sample] = {}  # by thread id, the newest last


class VoiceBook:
    def __init__(self, home: Home) -> None:
        self._path, self._changed = home.root / "voice.json", False
        self._samples: dict[str, _Sample] = {}
        with suppress(OSError, ValidationError):  # it holds nothing that is not learned again
            self._samples = _Samples.model_validate_json(self._path.read_bytes()).threads

    def learn(self, threads: Iterable[Thread], owner: Owner) -> None:
        """From the owner's messages and edited drafts. What they left as we wrote it teaches nothing."""
        for thread in sorted(threads, key=lambda thread: thread.messages[-1].sent):
            sample = self._samples.get(thread.id, _Sample.model_construct())
            written = [one for one in thread.messages[-10:] if one.from_owner and not machine_origin(one)]
            own = sample.own
            for message in (*written, *([thread.draft] if thread.draft and sample.ours else [])):
                own = replace(own, **_unlike(_own_manner(message, owner), sample.ours))
            if own != sample.own:
                self._put(thread.id, own, sample.ours)

    def wrote(self, thread_id: str, text: str) -> None:
        """Note a reply of ours, so that it is not taken for the owner's own words once it is sent."""
        sample, manner = self._samples.get(thread_id, _Sample.model_construct()), manner_of(text)
        if manner not in sample.ours:
            self._put(thread_id, sample.own, (*sample.ours, manner))

    def save(self) -> None:
        if self._changed:
            newest = dict(list(self._samples.items())[-THREADS_KEPT:])
            write_atomically(self._path, _Samples(threads=newest).model_dump_json(exclude_none=True))

    def voice(self, settings: Settings, zone: ZoneInfo) -> Voice:
        return voice_from(settings, zone, self.learned())

    def learned(self) -> Manner:
        """For each habit, what the owner does most. The newest wins a tie."""
        habits = {}
        for habit in asdict(Manner()):
            shown = [one for one in reversed(self._samples.values()) if getattr(one.own, habit) is not None]
            votes = Counter(
                getattr(one.own, habit)
                for one in shown[:THREADS_COUNTED]
                for _ in range(EDIT_WEIGHT if one.ours else 1)
            )
            habits[habit] = votes.most_common(1)[0][0] if votes else None
        return Manner(**habits)

    def _put(self, thread_id: str, own: Manner, ours: tuple[Manner, ...]) -> None:
        self._samples.pop(thread_id, None)
        self._samples[thread_id], self._changed = _Sample(own=own, ours=ours), True


def _own_manner(message: Message, owner: Owner) -> Manner:
    manner = manner_of(message.text)
    if any(opens_with_sign_off(identity.signature_text) for identity in owner.identities):
        manner = replace(manner, sign_off=None)
    # "Thanks, Kim" signs nothing.
    names = " ".join(one.label for one in (*message.to, *message.cc)).lower()
    is_theirs = manner.signed and manner.signed.lower() in names.replace("@", " ").split()
    if is_theirs or not manner.signed:
        return replace(manner, sign_off=None, signed=None)
    is_own = manner.signed.lower()[:2] in f"{owner.person.name.lower()} {owner.person.local_part}"
    return manner if is_own or manner.sign_off else replace(manner, signed=None)


def _unlike(manner: Manner, ours: Iterable[Manner]) -> dict[str, Any]:
    shown = {habit: value for habit, value in asdict(manner).items() if value is not None}
    return {habit: value for habit, value in shown.items() if all(getattr(one, habit) != value for one in ours)}
