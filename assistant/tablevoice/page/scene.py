"""All that the page draws of one moment of play."""

from dataclasses import dataclass, replace

from tablevoice.page.buttons import Button
from tablevoice.rules.engine.table_game import Picture


@dataclass(frozen=True)
class Scene:
    question: int = 0  # counts up, so that a late tap cannot answer the next question
    prompt: str = ""
    turn: str | None = None
    players: tuple[tuple[str, int], ...] = ()  # each with the number of their colour and emblem
    kind: str = ""  # of picture
    picture: Picture | None = None
    buttons: tuple[Button, ...] = ()
    free: bool = False  # any words are an answer
    suggested: tuple[str, ...] = ()  # answers for a child who cannot type
    outcome: tuple[str, ...] | None = None  # as `Event.outcome`, once the game has ended
    tools: Picture | None = None
    quiet: bool = False  # the table has not been asked anything

    def for_phone(self, player: str | None) -> "Scene":
        if player not in dict(self.players):
            return replace(self, buttons=(), free=False)
        assert player
        buttons = tuple(each for each in self.buttons if each.is_for(player, self.turn))
        return replace(self, buttons=buttons, free=self.free and self.turn in (None, player))
