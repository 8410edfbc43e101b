"""Whatever can be said, as buttons, and which of them a player's phone may press."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from itertools import islice, product

from tablevoice.conversation.announcer import Outlook
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.referee import Called, TooClose, WhoCalled
from tablevoice.rules.engine.steps import Command, Offer, Tier, Value
from tablevoice.rules.engine.timers import CountIn

_MOST_BUTTONS_AN_OFFER = 120
_ALWAYS_LARGE = {"RollForMe", "FlipForMe", "StartListening"}  # too obvious for the narrator to list, but not to show
# Done by the player whom they name, whoever's turn it is.
_PERSONAL = {"Called", "RollRescue", "GiveUp", "Hint", "DescribeBoard", "WhereAmI", "WhatDoINeed"}
_ANYONE_MAY = {"Repeat", "Help", "Pause", "GoOn", "WhoseTurn", "AskScore", "TimeLeft"}


@dataclass(frozen=True)
class Button:
    intent: str
    slots: tuple[tuple[str, Value], ...]
    label: str
    large: bool
    early: bool = False  # a buzzer during the count-in: there to rest a finger on, and a false start if pressed

    @property
    def player(self) -> Value | None:
        return dict(self.slots).get("player")

    @property
    def personal(self) -> bool:
        return self.intent in _PERSONAL and self.player is not None

    def is_for(self, player: str, turn: str | None) -> bool:
        """A phone makes its player's moves, and answers what the whole table is asked, but never speaks for another."""
        if self.personal:
            return self.player == player
        if self.intent in _ANYONE_MAY:
            return True
        return self.large and (turn == player or (turn is None and self.player in (None, player)))


def buttons_for(outlook: Outlook, phrase: Callable[[Command], str]) -> tuple[Button, ...]:
    offers, found = outlook.expected.offers, {}
    for offer in offers:
        early = offer.kind is Called and isinstance(outlook.prompt, CountIn)
        if offer.kind is Answered or (offer.tier is Tier.REFUSED and not early):
            continue
        racing = offer.kind is Called and isinstance(outlook.prompt, WhoCalled | TooClose)
        large = offer.tier is Tier.ASKED or offer.kind.__name__ in _ALWAYS_LARGE or racing
        for slots in islice(_fillings(offer), _MOST_BUTTONS_AN_OFFER):
            command = offer.kind(**dict(slots))
            if next(each for each in offers if each.admits(command)) is offer:
                label = f"{command.word}! {command.player}" if isinstance(command, Called) else phrase(command)
                found[command] = Button(offer.kind.__name__, slots, label, large or offer.tier is Tier.REFUSED, early)
    return tuple(found.values())


def _fillings(offer: Offer) -> Iterator[tuple[tuple[str, Value], ...]]:
    """Every way to fill the slots that matter. The rest only let more be said in one breath."""
    needed = {each.name for each in fields(offer.kind) if each.default is MISSING} | {"player"}
    slots = [
        [(name, value) for value in values]
        for index, (name, values) in enumerate(offer.slots)
        if index == 0 or name in needed or (name == "target" and len(values) > 1)
    ]
    return product(*slots)
