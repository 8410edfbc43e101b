"""The score pad. A name gets a line of its own when it is first said."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from tablevoice.app.tools.tool import Known, Tool, ToolCommand, who_is_here
from tablevoice.dialogue.commands import AskScore
from tablevoice.language.normalise import spelling_in
from tablevoice.rules.engine.scores import Score, ScorePad
from tablevoice.rules.engine.steps import Command, Event, Move, Offer, Play, offer

MOST_LINES = 12
POINTS = range(100_000)


@dataclass(frozen=True)
class PointsCommand(ToolCommand):
    open_slot = "player"

    player: str
    points: int


class AddPoints(PointsCommand): ...


class TakePoints(PointsCommand): ...


class SetPoints(PointsCommand): ...


@dataclass(frozen=True)
class AskPoints(ToolCommand):
    harmless = True

    player: str


class KeepScore(ToolCommand): ...


@dataclass(frozen=True)
class WhoWins(ToolCommand):
    best: str  # highest or lowest


@dataclass(frozen=True)
class PlayTo(ToolCommand):
    points: int


class ClearScores(ToolCommand): ...


@dataclass(frozen=True)
class PointsChanged(Event):
    player: str
    change: int  # never below zero
    taken: bool
    points: int


@dataclass(frozen=True)
class PadStanding(Event):
    leaders: tuple[str, ...]
    level: bool
    scores: tuple[Score, ...]


@dataclass(frozen=True)
class PadReady(Event):
    example: str  # of a name to say


@dataclass(frozen=True)
class PadRules(Event):
    lowest_wins: bool
    play_to: int | None


@dataclass(frozen=True)
class TotalReached(Event):
    play_to: int
    winners: tuple[str, ...]
    level: bool


class PadFull(Event): ...


@dataclass
class Scorer(Tool):
    commands = (AddPoints, TakePoints, SetPoints, KeepScore, WhoWins, PlayTo, ClearScores)

    pad: ScorePad = field(default_factory=ScorePad)

    def offers(self, known: Known) -> Iterator[Offer]:
        lines = tuple(self.pad.points)
        yield offer(AddPoints, player=lines, points=(1, 5, 10)).tapped_only()
        yield offer(TakePoints, player=lines, points=(1,)).tapped_only()
        names = (*lines, *(each for each in (*known.seated, *known.names) if not spelling_in(lines, each)))
        yield from (
            offer(kind, player=names, points=POINTS).spoken_only() for kind in (AddPoints, TakePoints, SetPoints)
        )
        yield offer(AskPoints, player=lines).spoken_only()
        yield offer(KeepScore).spoken_only() if lines else offer(KeepScore)
        yield offer(PlayTo, points=POINTS[1:]).spoken_only()
        if lines:
            yield offer(WhoWins, best=("highest" if self.pad.lowest_wins else "lowest",)).tapped_only()
            yield offer(PlayTo, points=(10, 50, 100)).tapped_only()
            yield offer(ClearScores)
        yield offer(WhoWins, best=("highest", "lowest")).spoken_only()

    def shared_offers(self) -> Iterable[Offer]:
        return [offer(AskScore)] if self.pad.points else []

    def _standing(self) -> PadStanding:
        ahead = self.pad.leaders(self.pad.points)
        return PadStanding(ahead, len(ahead) > 1, self.pad.ranked(self.pad.points))

    def answer(self, command: Command, now: float) -> Event | None:
        match command:
            case AskScore() if self.pad.points:
                return self._standing()
            case AskPoints(player):
                return PointsChanged(player, 0, False, self.pad.points[player])
            case PointsCommand(player) if len(self.pad.points) >= MOST_LINES and not spelling_in(
                self.pad.points, player
            ):
                return PadFull()
        return None

    def use(self, move: Move) -> Play[None]:
        pad, won_before = self.pad, self._winners()
        match command := move.command:
            case PointsCommand(said, points):
                player = spelling_in(pad.points, said) or said
                taken, replaces = isinstance(command, TakePoints), isinstance(command, SetPoints)
                change = points - pad.points.get(player, 0) if replaces else -points if taken else points
                yield PointsChanged(
                    player, 0 if pad.add(player, change) == change or replaces else points, taken, pad.points[player]
                )
            case KeepScore():
                for player in (players := (yield from who_is_here())[0])[: MOST_LINES - len(pad.points)]:
                    pad.add(spelling_in(pad.points, player) or player, 0)
                yield from map(PadReady, players[:1])
            case ClearScores():
                pad.points = dict.fromkeys(pad.points, 0)
                yield from map(PadReady, list(pad.points)[:1])
            case WhoWins(best):
                pad.lowest_wins = best == "lowest"
                yield PadRules(pad.lowest_wins, pad.play_to)
            case PlayTo(points):
                pad.play_to = points
                yield PadRules(pad.lowest_wins, points)
        if pad.play_to and (winners := self._winners()) and winners != won_before:
            yield TotalReached(pad.play_to, winners, len(winners) > 1)

    def _winners(self) -> tuple[str, ...]:
        """The pad stays open after that, since the others may have points of this round still to add."""
        return self.pad.leaders(self.pad.points) if self.pad.is_reached(self.pad.points) else ()

    def recap(self, now: float) -> Event | None:
        return self._standing() if any(self.pad.points.values()) else None
