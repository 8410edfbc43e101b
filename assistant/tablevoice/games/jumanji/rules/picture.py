"""What lies on the table in Jumanji, for a view to draw."""

from dataclasses import dataclass

from tablevoice.games.jumanji.rules.board import Board
from tablevoice.games.jumanji.rules.cards import GRID_SPACES, DangerCard
from tablevoice.games.jumanji.rules.dangers import Dangers
from tablevoice.games.jumanji.rules.pawns import Pawns
from tablevoice.games.jumanji.rules.rescue import Rescue
from tablevoice.games.jumanji.rules.virtual_board import VirtualBoard
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class PathPicture:
    color: str
    spaces: tuple[str, ...]  # "start", then "blank", "jungle", "five or eight" or "rhino", and last "center"
    player: str | None  # None where nobody plays this color
    pawn: int | None  # an index into `spaces`


@dataclass(frozen=True)
class CardPicture:
    riddle: str
    symbol: str
    number: int


@dataclass(frozen=True)
class RescuerPicture:
    player: str
    face: str | None  # what their virtual die shows; None before its first roll, and for a real die
    matched: bool
    rolls_left: int | None  # None against a timer, and for a real die


@dataclass(frozen=True)
class JumanjiPicture(Picture):
    players: tuple[str, ...]
    active: str
    paths: tuple[PathPicture, ...]  # none when the pawns are on the family's own board
    crossings: tuple[tuple[tuple[str, int], ...], ...]  # each is the (color, index) pairs that are one space
    blocked: str | None  # the rhino stands one space ahead of this player's pawn; None when it is at home
    card: CardPicture | None  # in play; None between rescues, and with the printed cards
    rescuers: tuple[RescuerPicture, ...]  # none between rescues
    hourglass_wild: bool
    grid: tuple[CardPicture | None, ...]  # None for a card whose face we do not know
    grid_spaces: int


def picture_of(board: Board, dangers: Dangers, rescue: Rescue | None, *, hourglass_wild: bool) -> JumanjiPicture:
    paths, crossings = _paths(board.pawns) if isinstance(board, VirtualBoard) else ((), ())
    return JumanjiPicture(
        players=board.company.present,
        active=board.active,
        paths=paths,
        crossings=crossings,
        blocked=board.blocked,
        card=_card(dangers.in_play),
        rescuers=tuple(_rescuer(rescue, each) for each in rescue.present) if rescue else (),
        hourglass_wild=rescue.hourglass_wild if rescue else hourglass_wild,
        grid=tuple(map(_card, dangers.grid)),
        grid_spaces=GRID_SPACES,
    )


def _paths(pawns: Pawns) -> tuple[tuple[PathPicture, ...], tuple[tuple[tuple[str, int], ...], ...]]:
    layout = pawns.layout
    players = {seat: each for seat, each in enumerate(pawns.company.seats) if each in pawns.company.present}
    paths = tuple(
        PathPicture(
            path.color,
            tuple(map(path.kind_of, range(path.center + 1))),
            players.get(seat),
            pawns.spaces[players[seat]] if seat in players else None,
        )
        for seat, path in enumerate(layout.paths)
    )
    return paths, tuple(tuple((layout.paths[seat].color, space) for seat, space in each) for each in layout.shared())


def _card(card: DangerCard | None) -> CardPicture | None:
    return CardPicture(card.riddle, card.symbol, card.number) if card else None


def _rescuer(rescue: Rescue, player: str) -> RescuerPicture:
    die = rescue.die_of(player)
    return RescuerPicture(player, die.face, die.matched, rescue.rolls_left(player))
