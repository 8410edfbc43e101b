"""What lies on the table in Jumanji, for a view to draw."""

from dataclasses import dataclass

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
    rolls_left: int | None  # None against a timer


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
