"""Which of our boards each player has, with which pieces, and the help that they have had with it."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from tablevoice.games.ubongo.rules import commands, descriptions, events
from tablevoice.games.ubongo.rules.generator import BOARDS, FACES, SETS, board
from tablevoice.games.ubongo.rules.house_rules import HouseRules, UbongoSetup
from tablevoice.games.ubongo.rules.pieces import PIECES, Placement, Puzzle
from tablevoice.rules.engine.chance import pick, roll, throw_die
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, offer
from tablevoice.rules.engine.table_game import Left, TableGame

_HELP = (commands.Hint, commands.HintAgain, commands.DescribeBoard, commands.WhichPieces)
FOR_ONE_PLAYER = (*_HELP, commands.HasBoard, commands.GiveUp)  # without a name, the table is asked who spoke


@dataclass
class Dealer:
    house_rules: HouseRules
    board_set: int
    puzzles: dict[str, Puzzle] = field(default_factory=dict)
    hinted: Counter[str] = field(default_factory=Counter)  # how many pieces of the present puzzle
    picked_up: dict[str, int] = field(default_factory=dict)  # boards that players say they have, for the next deal
    last_dealt: int = 0

    def upcoming(self, players: tuple[str, ...]) -> dict[str, int]:
        """Boards are dealt in order, so that a printed pile need not be searched."""
        pile = (number % BOARDS + 1 for number in count(self.last_dealt))
        free = (number for number in pile if number not in self.picked_up.values())
        return {player: self.picked_up.get(player) or next(free) for player in players}

    def plates(self, players: tuple[str, ...], *, first: bool = False) -> tuple[events.Plate, ...]:
        """What each player is told to pick up. With the box that is only which side, and only once."""
        house_rules = self.house_rules
        if house_rules.boards == "printed":
            return tuple(
                events.Plate(each, house_rules.level_of(each), n) for each, n in self.upcoming(players).items()
            )
        if house_rules.boards == "box" and first and house_rules.levels:
            return tuple(events.Plate(each, house_rules.level_of(each), None) for each in players)
        return ()

    def deal(self, players: tuple[str, ...], roller: str, *, at_once: bool = False) -> Play[None]:
        """`at_once` leaves no time to report a real die."""
        boards, real_die = self.house_rules.boards, self.house_rules.company.dice_of(roller) == "table"
        if boards == "box" and real_die:
            yield events.RollForPieces(roller)
            return
        self.puzzles = {}
        if boards == "page":
            if not self.last_dealt:  # nothing was printed, so every game can have other boards
                self.board_set = yield from pick("set", SETS)
            face = yield from pick("die", range(1, FACES + 1))
        else:
            face = yield from (self._roll(roller) if real_die and not at_once else throw_die(FACES, roller))
            yield events.PiecesChosen(face, alone=len(players) == 1)
        if boards != "box":
            numbers = self.upcoming(players)
            self.last_dealt, self.picked_up = numbers[players[-1]], {}
            for player, number in numbers.items():
                self._give(player, number, face)

    def _roll(self, roller: str) -> Play[int]:
        try:
            return (yield from roll(Wait(events.RollForFace(roller), turn=roller, skippable=False), FACES, "table"))
        except Left:
            return (yield from throw_die(FACES, None))

    def _give(self, player: str, number: int, face: int) -> None:
        self.puzzles[player] = board(self.house_rules.level_of(player), number, self.board_set).puzzle(face)
        self.hinted[player] = 0

    def hints_of(self, player: str) -> tuple[Placement, ...]:
        return descriptions.hints_for(self.puzzles[player])[: self.hinted[player]] if self.hinted[player] else ()

    def _swaps(self, players: tuple[str, ...]) -> tuple[Offer, ...]:
        swap = offer(commands.HasBoard, number=range(1, BOARDS + 1), player=players).unlisted()
        return (swap,) if self.house_rules.boards == "printed" else ()

    def before_deal(self, players: tuple[str, ...]) -> tuple[Offer, ...]:
        """A printed board is in hand before the timer starts, so it can be described at leisure."""
        if self.house_rules.boards != "printed":
            return ()

        def describe(asked: commands.DescribeBoard) -> Event:
            if not asked.player and len(players) > 1:
                return descriptions.WhoseBoard(players[0])
            player = asked.player or players[0]
            shape = board(self.house_rules.level_of(player), self.upcoming(players)[player], self.board_set).cells
            return descriptions.board_described(player, shape)

        return *self._swaps(players), offer(commands.DescribeBoard, player=players).answered(describe)

    def pick_up(self, player: str, number: int) -> Event:
        self.picked_up[player] = number
        return events.BoardChanged(player, number)

    def while_puzzling(self, players: tuple[str, ...]) -> tuple[Offer, ...]:
        if self.house_rules.boards == "box":
            kinds = commands.Hint, commands.DescribeBoard
            return tuple(offer(kind, player=players).refused(lambda _: events.CannotSeePlate()) for kind in kinds)
        return *(offer(kind, player=players).unlisted() for kind in _HELP), *self._swaps(players)

    def questions(self) -> tuple[Offer, ...]:
        looks = offer(commands.DescribePiece, piece=PIECES).answered(lambda it: descriptions.PieceDescribed(it.piece))
        boards, players = self.house_rules.boards, self.house_rules.company.present
        which = offer(commands.WhichPieces, player=players).answered(lambda _: events.PiecesOnPlate()).spoken_only()
        too_hard = offer(commands.TooHard).answered(lambda _: events.Encouraged(boards, players[0]))
        return too_hard, *([] if boards == "page" else [which]), *([] if boards == "box" else [looks])

    def help(self, asked: Command, player: str) -> Event:
        """The answer to anything in `while_puzzling`."""
        puzzle = self.puzzles[player]
        match asked:
            case commands.HasBoard(number):
                self._give(player, number, puzzle.face)
                return events.BoardChanged(player, number)
            case commands.DescribeBoard():
                return descriptions.board_described(player, puzzle.cells)
            case commands.WhichPieces():
                return descriptions.PiecesListed(player, puzzle.pieces)
        if isinstance(asked, commands.Hint) or not self.hinted[player]:
            self.hinted[player] = min(self.hinted[player] + 1, len(descriptions.hints_for(puzzle)))
        return descriptions.hint_given(player, puzzle, self.hinted[player] - 1)


@dataclass
class DealtGame(TableGame):
    """What the game of nine rounds and the solo games share."""

    setup: UbongoSetup

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup)
        self.house_rules = HouseRules.of(self.setup, self.company)
        self.dealer = Dealer(self.house_rules, self.setup.board_set)
