"""The order of the calls in one race, and what is still in doubt about it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

OVERLAP = "overlap"  # the evidence for a call that was only sensed under the one before it
EAR_SECONDS = 0.02  # people cannot order two sounds that are closer than this, so neither do we


@dataclass(frozen=True)
class Call:
    player: str | None
    onset: float
    evidence: str  # for who it was: name, voice, seat, key, table, alone, overlap or none
    error: float = 0  # seconds by which the onset may be off
    confidence: float = 1

    @classmethod
    def unclaimed(cls, onset: float, error: float) -> "Call":
        return cls(None, onset, "none", error, confidence=0)


@dataclass
class Race:
    runners: tuple[str, ...]
    calls: list[Call] = field(default_factory=list)  # first to last; one at most for each runner
    decided: set[frozenset[str | None]] = field(default_factory=set)  # pairs that the table put in order
    untimed: set[float] = field(default_factory=set)  # onsets that only hold a place in the order
    latest: Call | None = None  # what "that" means in "that was Leo"
    began: float = -math.inf  # a call before this is a false start, however late it is recognised
    ends: dict[str, float] = field(default_factory=dict)  # for each runner who has a timer

    @property
    def order(self) -> tuple[str, ...]:
        return tuple(call.player for call in self.calls if call.player)

    @property
    def unclaimed(self) -> list[Call]:
        return [call for call in self.calls if call.player is None]

    def call_of(self, player: str | None) -> Call | None:
        return next((call for call in self.calls if player and call.player == player), None)

    def in_time(self, player: str, onset: float) -> bool:
        return onset < self.ends.get(player, math.inf)

    def could_have_made(self, onset: float) -> tuple[str, ...]:
        """The runners with no place yet whose time had not run out."""
        return tuple(each for each in self.runners if each not in self.order and self.in_time(each, onset))

    def enter(self, call: Call) -> bool:
        """False for a repeat: one person's earliest call is their only one."""
        if earlier := self.call_of(call.player):
            if earlier.onset <= call.onset:
                return False
            self.calls.remove(earlier)
        place = next((index for index, other in enumerate(self.calls) if other.onset > call.onset), len(self.calls))
        self.calls.insert(place, call)
        self.latest = call
        if call.evidence == OVERLAP and not call.error:
            self.untimed.add(call.onset)
        return True

    def attribute(self, call: Call, players: Iterable[str]) -> None:
        """The table says whose call it was: nobody's, or that of several at once."""
        self.calls.remove(call)
        self.latest = None
        for player in players:
            self.enter(replace(call, player=player, evidence="table", confidence=1))

    def drop_needless_doubts(self) -> None:
        """Once everyone has a place, a later call can only be a repeat."""
        while set(self.runners) <= set(self.order) and self.calls and self.calls[-1].player is None:
            self.calls.pop()

    def withdraw(self, player: str) -> None:
        if call := self.call_of(player):
            self.attribute(call, ())

    def put_before(self, player: str, rivals: Iterable[str]) -> None:
        ahead = [call for call in self.calls if call.player in set(rivals) | {player}]
        place = self.calls.index(ahead[0])
        own = self.call_of(player)
        if own:
            self.calls.remove(own)
        self.calls.insert(place, replace(own or ahead[0], player=player, evidence="table", confidence=1))
        self.decided |= {frozenset((player, call.player)) for call in ahead}

    def too_close(self) -> tuple[str, ...]:
        """The first run of callers whose order the timing cannot tell."""
        run: list[str] = []
        for first, second in pairwise(self.calls):
            blurred = abs(second.onset - first.onset) <= max(first.error, second.error, EAR_SECONDS)
            if blurred and first.player and second.player and {first.player, second.player} not in self.decided:
                run += [first.player, second.player]
            elif run:
                break
        return tuple(dict.fromkeys(run))

    @property
    def settled(self) -> tuple[str, ...]:
        """The places from the first that are beyond doubt."""
        close = self.too_close()
        return tuple(
            filter(None, takewhile(lambda player: player and player not in close, (c.player for c in self.calls)))
        )

    @property
    def sure(self) -> bool:
        return not self.unclaimed and not self.too_close()
