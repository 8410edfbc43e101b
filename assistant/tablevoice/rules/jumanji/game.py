"""A turn of Jumanji: the four kinds of space, the rescue, and the Doomsday Grid."""

from dataclasses import dataclass, field
from itertools import count, cycle

from pydantic import Field

from tablevoice.rules.engine.answers import No, Nobody, Yes
from tablevoice.rules.engine.chance import Deck, Rolled, RollForMe, asking_for_roll, roll, throw_die
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import Name, Setup
from tablevoice.rules.engine.steps import Elapsed, Event, Play, Result, Timer, Wait, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import count_in, last_word
from tablevoice.rules.engine.turns import others_from_left, whose_turn
from tablevoice.rules.jumanji import words
from tablevoice.rules.jumanji.cards import GRID_SPACES, DangerCard
from tablevoice.rules.jumanji.center import Center, Won

DIE_SIDES = 8
SPACES = ("blank", "jungle", "five or eight", "rhino")
_FREEING_ROLLS = (5, 8)
_OUT_OF_TURN = offer(words.Landed, space=SPACES).refused(lambda _: words.NotYet())


class JumanjiSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=2, max_length=4)
    dangers: tuple[DangerCard, ...]
    seconds: float = Field(default=8, gt=0)


@dataclass
class Jumanji(TableGame):
    setup: JumanjiSetup
    deck: Deck[DangerCard] = field(init=False)
    center: Center = field(init=False)
    in_play: DangerCard | None = None
    grid: list[DangerCard] = field(default_factory=list)
    blocked: str | None = None

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup, fewest=2)
        self.deck = Deck("danger", list(self.setup.dangers))
        self.center = Center(self.setup.players)

    @property
    def hourglass_wild(self) -> bool:
        return len(self.setup.players) > 2

    def standing(self) -> Event:
        return words.GridStanding(len(self.grid), GRID_SPACES - len(self.grid))

    def rules(self) -> Play[Result]:
        yield words.JumanjiBegan(self.setup.players, self.hourglass_wild)
        try:
            yield from self._turns()
        except Won as won:
            return words.JumanjiResult(won.player, len(self.grid))
        yield words.JungleWon()
        yield from last_word()
        return words.JumanjiResult(None, len(self.grid))

    def _turns(self) -> Play[None]:
        space = None
        for turn in count():
            player = self.center.active = whose_turn(self.setup.players, turn)
            space, reported = None, space
            match reported or (yield from self._move(player)):
                case "blank":
                    yield from self._blank(player)
                case "jungle":
                    yield from self._jungle(player)
                case "five or eight":
                    yield from self._five_or_eight(player)
                case "rhino":
                    space = yield from self._rhino(player)
            if len(self.grid) == GRID_SPACES:
                return

    def _move(self, player: str) -> Play[str | None]:
        """The space whose directions apply."""
        if player == self.blocked:
            wait = Wait(words.RollPastRhino(player), (_OUT_OF_TURN,), turn=player)
            number = yield from roll(wait, DIE_SIDES, self.setup.dice, self.center.ask)
            yield words.RhinoRoll(player, number, freed=number % 2 == 0)
            if number % 2:
                space = yield from self._space(words.WhichSpace(player), player)
                return None if space == "rhino" else space
            self.blocked = None
        elif self.setup.dice == "table":
            if space := (yield from self._space(words.RollAndMove(player), player)):
                return space
            yield words.MovePawn(player, (yield from throw_die(DIE_SIDES, player)))
        else:
            yield words.MovePawn(player, (yield from throw_die(DIE_SIDES, player)))
        return (yield from self._space(words.WhereLanded(player), player))

    def _space(self, prompt: Event, player: str) -> Play[str | None]:
        other = {words.RollAndMove: RollForMe, words.WhichSpace: words.AtStart}.get(type(prompt))
        offers = offer(words.Landed, space=SPACES), *([offer(other).unlisted()] if other else [])
        move = yield from self.center.ask(Wait(prompt, offers, turn=player))
        return move.command.space if isinstance(move.command, words.Landed) else None

    def _blank(self, player: str) -> Play[None]:
        rescuers = others_from_left(self.setup.players, player)
        card, saved = yield from self._rescue("blank", player, rescuers)
        if not saved:
            if len(self.grid) < GRID_SPACES:
                yield words.Retreated(player, card.number, rhino_follows=player == self.blocked)
            yield self._grid_grew()

    def _jungle(self, player: str) -> Play[None]:
        while len(self.grid) < GRID_SPACES:
            _, saved = yield from self._rescue("jungle", player, self.setup.players)
            if saved:
                return
            yield self._grid_grew()

    def _grid_grew(self) -> Event:
        return words.GridGrew(len(self.grid), GRID_SPACES - len(self.grid))

    def _rescue(self, space: str, player: str, rescuers: tuple[str, ...]) -> Play[tuple[DangerCard, bool]]:
        card = self.in_play = yield from self.deck.draw()
        task = words.RollToRescue(rescuers, card.symbol, self.hourglass_wild, everyone=player in rescuers)
        yield words.DangerDrawn(space, card.riddle, card.symbol, card.number)
        yield task
        timer = Timer((yield from count_in(ask=self.center.ask)), self.setup.seconds)
        verdicts = offer(words.Rescued), offer(words.Failed)
        move = yield from self.center.ask(Wait(task, verdicts, turn=player, timer=timer, quiet=True))
        if isinstance(move.command, Elapsed):
            answers = *verdicts, offer(Yes).unlisted(), offer(No).unlisted(), _OUT_OF_TURN
            move = yield from self.center.ask(Wait(words.HowDidItGo(card.symbol), answers, player))
        saved = isinstance(move.command, words.Rescued | Yes)
        (self.deck.discards if saved else self.grid).append(card)
        self.in_play = None
        yield words.RescueEnded(saved)
        if saved:
            if movers := tuple(each for each in rescuers if each != self.blocked):
                self.center.just_advanced = True
                yield words.Advanced(movers, card.number)
            if self.blocked in rescuers:
                yield words.HeldByRhino(self.blocked)
        return card, saved

    def _five_or_eight(self, player: str) -> Play[None]:
        yield words.Sinking(player)
        for roller in cycle(others_from_left(self.setup.players, player)):
            # Virtual dice wait for "roll" here: only the table can see when the pawn is back at START.
            wait = Wait(words.RollFiveOrEight(roller, player), (offer(words.AtStart), _OUT_OF_TURN), turn=roller)
            table = self.setup.dice == "table"
            if not table:
                wait = Wait(words.AskToRoll(roller, player), (offer(RollForMe), *wait.offers), turn=roller)
            move = yield from self.center.ask(asking_for_roll(wait, DIE_SIDES) if table else wait)
            match move.command:
                case words.AtStart():
                    yield words.BackAtStart(player)
                    return
                case Rolled(number):
                    pass
                case _:
                    number = yield from throw_die(DIE_SIDES, roller)
            yield words.SinkingRoll(number, player, number in _FREEING_ROLLS, player == self.blocked)
            if number in _FREEING_ROLLS:
                return

    def _rhino(self, player: str) -> Play[str | None]:
        """Moving the rhino is optional, so the next player may just play on: that space is returned."""
        offers = [offer(words.Block, player=self.setup.players), offer(Nobody)]
        others = others_from_left(self.setup.players, player)
        if others[0] != self.blocked and self.setup.dice == "table":
            offers.append(offer(words.Landed, space=SPACES[:-1]).unlisted())
        move = yield from self.center.ask(Wait(words.WhomToBlock(player, others), tuple(offers), turn=player))
        match move.command:
            case words.Landed(space):
                return space
            case words.Block(blocked):
                self.blocked = blocked
                yield words.RhinoPlaced(blocked)
            case _:
                yield words.RhinoPlaced(None)
        return None
