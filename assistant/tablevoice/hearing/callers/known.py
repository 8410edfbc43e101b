"""What is known of the players' voices and seats, and the records in which it goes to and from the worker."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import NamedTuple

import numpy as np

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.callers.prints import Enrolled, VoicePrint
from tablevoice.hearing.heard import Vocabulary
from tablevoice.hearing.tuning import Races
from tablevoice.sound import RATE


class Snapshot(NamedTuple):
    prints: Enrolled
    seats: Mapping[int, str]


class Learnt(NamedTuple):
    prints: tuple[tuple[str, VoicePrint], ...] = ()
    seat: tuple[int, str] | None = None
    race: Clip | None = None


@dataclass
class KnownCallers:
    """It outlives any one game, and is changed only on the loop's thread."""

    prints: dict[str, dict[str, list[VoicePrint]]] = field(default_factory=dict)  # by word, then by player
    seats: dict[int, str] = field(default_factory=dict)  # by channel
    enrolment: dict[str, list[VoicePrint]] = field(default_factory=lambda: defaultdict(list))  # by player
    last_race: Clip | None = None  # for "play it back"

    def __post_init__(self) -> None:
        self.prints = defaultdict(dict, self.prints)

    def snapshot(self, vocabulary: Vocabulary) -> Snapshot:
        known = self.prints.get(vocabulary.word or "", {})
        prints = {player: tuple(each) for player, each in known.items() if player in vocabulary.players}
        return Snapshot(MappingProxyType(prints), MappingProxyType(dict(self.seats)))

    def apply(self, learnt: Learnt) -> None:
        for player, new in learnt.prints:
            self.enrolment[player] = [*self.enrolment[player], new][-Races.PRINTS_A_PLAYER :]
        if learnt.seat:
            self.seats.setdefault(*learnt.seat)
        if clip := learnt.race:
            if (race := self.last_race) and clip.start - race.end < Races.SAME_RACE_SECONDS:
                before = max(0, round((clip.start - race.start) * RATE))
                clip = Clip(race.start, np.concatenate([np.pad(race.samples, (0, before))[:before], clip.samples]))
            self.last_race = clip.between(clip.end - Races.MAX_REPLAY_SECONDS)
