"""Whatever can be said, as buttons, and which of them a player's phone may press."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from itertools import combinations, islice, product

from tablevoice.conversation.announcer import Outlook
from tablevoice.rules.engine.answers import Answered, Named
from tablevoice.rules.engine.referee import Called, TooClose, WhoCalled
from tablevoice.rules.engine.steps import Command, Event, Offer, Tier, Value
from tablevoice.rules.engine.timers import CountIn

Slots = tuple[tuple[str, Value], ...]

_MOST_BUTTONS_AN_OFFER = 200
_NAMES = ("player", "second", "third", "fourth")
_INSTEAD = ("seconds", "sides")  # slots that may be given in place of the first
_AIMED_AT = ("player", "target")  # slots that may be added to it
_TYPED = {"Answered", "MyNameIs"}  # the box for typing stands for these
_ALWAYS_LARGE = {"RollForMe", "FlipForMe", "DrawForMe", "StartListening"}  # the narrator does not list them
# Who may press what on a phone. Anything that is not asked for and not listed here is for the table's own page.
_BY_THE_NAMED = {
    "Called",
    "Named",
    "RollRescue",
    "TakeMyDie",
    "TryRescue",
    "AtCenter",
    "GiveUp",
    "Hint",
    "HasBoard",
    "GotMatch",
}
_BY_ANYONE = {"Repeat", "Help", "Pause", "GoOn", "WhoseTurn", "AskScore", "TimeLeft", "Rescued", "Failed"}
_IN_TURN = {"ChoosePokemon", "AtStart", "RolledPair", "RollSoMany", "SendRhinoHome"}


@dataclass(frozen=True)
class Button:
    intent: str
    slots: Slots
    label: str
    large: bool
    early: bool = False  # a buzzer during the count-in: there to rest a finger on, and a false start if pressed
    harmless: bool = False  # it is answered on the spot, and changes nothing

    @property
    def names(self) -> tuple[Value, ...]:
        return tuple(value for slot, value in self.slots if slot in _NAMES)

    @property
    def personal(self) -> bool:
        """It is done by the player whom it names, whoever's turn it is."""
        return self.intent in _BY_THE_NAMED and bool(self.names)

    def is_for(self, player: str, turn: str | None) -> bool:
        """A phone makes its player's moves, and answers what the whole table is asked, but never speaks for another."""
        if self.personal or (self.harmless and self.names):
            return self.names == (player,)
        if self.harmless or self.intent in _BY_ANYONE:
            return True
        if turn == player:
            return self.large or self.intent in _IN_TURN
        return self.large and turn is None and self.names in ((), (player,))


def buttons_for(outlook: Outlook, phrase: Callable[[Command], str]) -> tuple[Button, ...]:
    offers, found = outlook.expected.offers, {}
    naming = any(each.kind is Answered for each in offers)
    for offer in offers:
        early = offer.kind is Called and isinstance(outlook.prompt, CountIn)
        if offer.kind.__name__ in _TYPED or (offer.tier is Tier.REFUSED and not early):
            continue
        rivals = [each for each in offers if each.kind is offer.kind]
        large = _is_large(offer, outlook.prompt) or (naming and offer.kind is Named)
        for slots, plain in islice(_fillings(offer), _MOST_BUTTONS_AN_OFFER):
            command = offer.kind(**dict(slots))
            if next(each for each in rivals if each.admits(command)) is offer:
                label = f"{command.word}! {command.player}" if isinstance(command, Called) else phrase(command)
                found[command] = Button(offer.kind.__name__, slots, label, large and plain, early, bool(offer.reply))
    return tuple(found.values())


def _is_large(offer: Offer, prompt: Event) -> bool:
    # A race goes on under the referee's questions.
    racing = offer.kind is Called and (offer.tier is Tier.REFUSED or isinstance(prompt, WhoCalled | TooClose))
    return offer.tier is Tier.ASKED or offer.kind.__name__ in _ALWAYS_LARGE or racing


def _fillings(offer: Offer) -> Iterator[tuple[Slots, bool]]:
    """Every way to fill the slots that matters, and whether it is one of the plain ones that a prompt asks for."""
    slots = dict(offer.slots)
    needed = {each.name for each in fields(offer.kind) if each.default is MISSING} | {*list(slots)[:1]}
    needed |= {"player"} if offer.kind is Called else set()
    plain = list(product(*([(name, value) for value in values] for name, values in offer.slots if name in needed)))
    yield from ((each, True) for each in plain)
    for name, values in offer.slots:
        if name in _INSTEAD and name not in needed:
            yield from ((((name, value),), False) for value in values)
        elif name in _AIMED_AT and name not in needed and len(values) > 1:
            yield from (((*each, (name, value)), False) for value in values for each in plain)
    for count in range(2, len(slots.keys() & _NAMES) + 1):
        yield from ((tuple(zip(_NAMES, group, strict=False)), False) for group in combinations(slots["player"], count))
