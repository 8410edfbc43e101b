"""What the page shows of the tools."""

from dataclasses import dataclass

from tablevoice.app.tools.toolbox import Toolbox
from tablevoice.rules.engine.scores import Score
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class ToolsPicture(Picture):
    beside = True

    dice: tuple[tuple[int, bool], ...]  # each face, and whether it is kept
    sides: int
    card: tuple[str, str | None] | None  # the words and the picture of the last that was drawn; never its answer
    cards_left: int | None
    scores: tuple[Score, ...]
    leaders: tuple[str, ...]
    play_to: int | None
    order: tuple[str, ...]
    turn: str | None
    word: str | None
    tally: tuple[Score, ...]

    @classmethod
    def of(cls, box: Toolbox) -> "ToolsPicture":
        pad, out, piles = box.scorer.pad, box.cards.out, box.cards.piles.get(box.cards.current)
        return cls(
            tuple((face, place in box.dice.kept) for place, face in enumerate(box.dice.faces)),
            box.dice.last.sides,
            (out[-1].say, out[-1].picture) if out else None,
            len(piles.contents) if piles else None,
            tuple(Score(*each) for each in pad.points.items()),
            pad.leaders(pad.points) if any(pad.points.values()) else (),
            pad.play_to,
            tuple(box.turns.order),
            box.turns.player,
            box.calls.word,
            box.calls.tally,
        )
