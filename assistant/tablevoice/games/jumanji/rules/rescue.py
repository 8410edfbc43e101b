"""One rescue: the count-in, the timer, and the dice, whether they are the family's or the assistant's."""

import math
from dataclasses import dataclass, field

from tablevoice.games.jumanji.rules import commands, events
from tablevoice.games.jumanji.rules.cards import HOURGLASS, RESCUE_FACES
from tablevoice.rules.engine.answers import No, Yes
from tablevoice.rules.engine.chance import pick
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Ask, Command, Elapsed, Event, Move, Offer, Play, Timer, Wait, offer
from tablevoice.rules.engine.timers import count_in

ROLLS_WITHOUT_TIMER = 6  # for each rescuer
HAND_SECONDS = 1.0  # a hand rolls about once a second
_TUMBLE_SECONDS = 0.7  # the shortest time between two rolls, so that hammering a key gains little
_MOST_BOUNCES = 3  # the most throws that one shout can count for


@dataclass(frozen=True)
class RollRescue(Command):
    """With no name, it rolls every virtual die that has not matched."""

    tapped_by = "named"
    button_style = "buzzer"
    pressable = True
    any_shout = True
    player: str | None = None


class TryRescue(RollRescue):
    """With no timer the rolls are counted, so the word must be heard."""

    any_shout = False


@dataclass(frozen=True)
class TakeMyDie(Command):
    """ "Roll for me", from a player whose die is real."""

    tapped_by = "named"
    player: str | None = None


class WhoseDie(Event): ...


@dataclass(frozen=True)
class DiceLanded(Event):
    players: tuple[str, ...]
    faces: tuple[str, ...]
    matched: tuple[str, ...]
    misses: tuple[str, ...]  # the faces of the rest
    by_hourglass: bool  # all who matched did it so


@dataclass(frozen=True)
class SixRolls(Event):
    dice: str


@dataclass(frozen=True)
class RollAgain(Event):
    players: tuple[str, ...]
    rolls_left: int


@dataclass(frozen=True)
class StillRolling(Event):
    players: tuple[str, ...]


@dataclass(frozen=True)
class MatchCounted(Event):
    player: str | None
    to_go: int


class AnyMoreMatches(Event): ...


@dataclass
class RescueDie:
    face: str | None = None
    matched: bool = False
    throws: int = 0
    thrown_at: float = -math.inf


@dataclass
class Rescue:
    company: Company
    active: str
    rescuers: tuple[str, ...]
    symbol: str | None  # None for a printed card that nobody has read out, when all the dice are real
    seconds: float  # 0 is no timer
    hourglass_wild: bool
    dice: dict[str, RescueDie] = field(init=False)  # the virtual ones
    timer: Timer | None = None
    time_up: bool = False
    matched: set[str] = field(default_factory=set)  # those whose real dice are known to have matched
    unnamed_matches: int = 0  # each "I got it" counts for one more of the real dice
    _just_counted: bool = False

    def __post_init__(self) -> None:
        self.dice = {each: RescueDie() for each in self.rescuers if self.company.dice_of(each) == "virtual"}

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(each for each in self.rescuers if each in self.company.present)

    @property
    def _rolling(self) -> tuple[str, ...]:
        return tuple(each for each in self.present if each in self.dice and not self.dice[each].matched)

    @property
    def _by_hand(self) -> tuple[str, ...]:
        """Those whose real dice are still to be heard of."""
        unheard = tuple(each for each in self.present if each not in self.dice and each not in self.matched)
        return unheard if len(unheard) > self.unnamed_matches else ()

    def rolls_left(self, player: str) -> int | None:
        return None if self.seconds or player not in self.dice else ROLLS_WITHOUT_TIMER - self.dice[player].throws

    @property
    def task(self) -> events.RollToRescue:
        everyone = self.active in self.rescuers
        crew = events.Crew(self.rescuers, len(self.rescuers), None if everyone else self.active)
        dice = "table" if len(self.dice) < len(self.rescuers) else "virtual"
        return events.RollToRescue(
            self.rescuers, self.symbol, crew, events.Target(self.symbol, self.hourglass_wild), dice
        )

    def play(self, ask: Ask, *others: Offer) -> Play[bool]:
        """True if everyone matched. `others` are listened for once the rolling is over, and must have replies."""
        yield self.task
        if self.seconds:
            began = yield from count_in(ask=ask)
            self.timer = Timer(began, max(self.company.seconds_for(each, self.seconds) for each in self.rescuers))
        while self._rolling or self._by_hand:
            if any(self.time_up or self.rolls_left(each) == 0 for each in self._rolling):
                return False
            move = yield from ask(self._wait(others))
            if isinstance(move.command, commands.Failed | No):
                return False
            yield from self._take(move)
        return True

    def _wait(self, others: tuple[Offer, ...]) -> Wait:
        offers: list[Offer] = []
        if self._rolling:
            # Those who have matched shout on, and must not be taken for somebody else.
            kind = RollRescue if self.timer else TryRescue
            offers.append(offer(kind, player=(each for each in self.present if each in self.dice)))
        if self._by_hand:
            by_hand = (each for each in self.present if each not in self.dice)
            offers += (
                offer(commands.Rescued),
                offer(commands.Failed),
                offer(commands.GotMatch, player=by_hand).unlisted(),
            )
            if self.symbol and not self.time_up:
                offers.append(offer(TakeMyDie, player=self._by_hand).unlisted())
        if self.timer and not self.time_up:
            return Wait(self.task, tuple(offers), self.active, self.timer, quiet=True)
        thrown = any(die.throws for die in self.dice.values())
        prompt: Event
        if self._just_counted and not self._rolling:
            prompt = AnyMoreMatches()
        elif not self.timer and not thrown:
            prompt = SixRolls("mixed" if self._rolling and self._by_hand else "virtual" if self._rolling else "table")
        elif self._rolling:
            prompt = RollAgain(self._rolling, max(self.rolls_left(each) or 0 for each in self._rolling))
        else:
            prompt = events.HowDidItGo(self._by_hand if self.dice else (), self.time_up)
        if not self._rolling:
            offers += offer(Yes).unlisted(), offer(No).unlisted(), *others
        return Wait(prompt, tuple(offers), self.active)

    def _take(self, move: Move) -> Play[None]:
        self._just_counted = isinstance(move.command, commands.GotMatch)
        match move.command:
            case Elapsed():
                self.time_up = True
            case RollRescue(player):
                yield from self._throw(tuple(each for each in self._rolling if player in (each, None)), move.at)
            case TakeMyDie(None) if len(self._by_hand) > 1:
                yield WhoseDie()
            case TakeMyDie(player):
                owners = tuple(each for each in self._by_hand if player in (each, None))
                self.dice |= {each: RescueDie() for each in owners}
                yield from self._throw(owners, move.at)
            case commands.GotMatch() | commands.Rescued() | Yes():
                yield from self._count(move.command)

    def _count(self, report: Command) -> Play[None]:
        player = None
        if not isinstance(report, commands.GotMatch):
            self.matched.update(self._by_hand)
        elif player := report.player:
            self.matched.add(player)
        else:
            self.unnamed_matches += 1
        if self._by_hand:
            yield MatchCounted(player, len(self._by_hand) - self.unnamed_matches)
        elif self._rolling and self.timer:
            yield StillRolling(self._rolling)

    def die_of(self, player: str) -> RescueDie:
        return self.dice.get(player) or RescueDie(matched=player not in self._by_hand)

    def _throw(self, players: tuple[str, ...], at: float) -> Play[None]:
        players = tuple(each for each in players if not self.timer or at - self.dice[each].thrown_at >= _TUMBLE_SECONDS)
        for player in players:
            die = self.dice[player]
            die.thrown_at = at
            for _ in range(self._bounces(die, at)):
                die.throws += 1
                die.face = yield from pick(f"rescue {self.company.seats.index(player) + 1}", RESCUE_FACES)
                die.matched = die.face == self.symbol or (die.face == HOURGLASS and self.hourglass_wild)
                if die.matched:
                    break
        if players:
            faces = {each: self.dice[each].face or "" for each in players}
            matched = tuple(each for each in players if self.dice[each].matched)
            misses = tuple(face for each, face in faces.items() if each not in matched)
            by_hourglass = {faces[each] for each in matched} == {HOURGLASS}
            yield DiceLanded(players, tuple(faces.values()), matched, misses, by_hourglass)

    def _bounces(self, die: RescueDie, at: float) -> int:
        """A shout, and hearing it, are slower than a hand. So a die makes up the throws that it has missed."""
        if not self.timer:
            return 1
        by_hand = 1 + math.floor((at - self.timer.began) / HAND_SECONDS)
        return min(_MOST_BOUNCES, max(1, by_hand - die.throws))
