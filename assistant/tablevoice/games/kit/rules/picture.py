"""What the page shows of a game that is written in YAML. It never holds a card's answer."""

from dataclasses import dataclass

from tablevoice.rules.engine.scores import Score
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class Face:
    words: str
    picture: str | None


@dataclass(frozen=True)
class Ticket:
    player: str
    number: int
    rows: tuple[tuple[Face, ...], ...]


@dataclass(frozen=True)
class KitPicture(Picture):
    title: str
    emblem: str | None
    round: int
    rounds: int | None
    card: Face | None
    draws: int  # so that the same card twice running is seen to be a new one
    scores: tuple[Score, ...]  # none for a game with no points
    play_to: int | None
    tickets: tuple[Ticket, ...]
    drawn: tuple[Face, ...]  # for a game with tickets, in order
    winners: tuple[str, ...]
