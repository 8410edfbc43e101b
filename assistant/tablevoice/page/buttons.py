"""Whatever can be said, as buttons, and which of them a player's phone may press. `Command` has the traits."""

from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from itertools import combinations, islice, product

from tablevoice.dialogue.output import PromptState
from tablevoice.page.labels import Label
from tablevoice.rules.engine.answers import Named
from tablevoice.rules.engine.referee import Called, TooClose, WhoCalled
from tablevoice.rules.engine.steps import Command, Event, Offer, Tapper, Tier, Value
from tablevoice.rules.engine.timers import CountIn

Slots = tuple[tuple[str, Value], ...]

_MOST_BUTTONS_AN_OFFER = 200


@dataclass(frozen=True)
class Button:
    intent: str
    slots: Slots
    label: Label
    large: bool
    early: bool  # a buzzer during the count-in: there to rest a finger on, and a false start if pressed
    harmless: bool  # it is answered on the spot, and changes nothing
    buzzer: bool  # it counts when the finger lands
    tapped_by: Tapper
    players: tuple[Value, ...]  # those whom it names

    @property
    def personal(self) -> bool:
        """It is done by the player whom it names, whoever's turn it is."""
        return self.tapped_by == "named" and bool(self.players)

    def is_for(self, player: str, turn: str | None) -> bool:
        """A phone makes its player's moves, and answers what the whole table is asked, but never speaks for another."""
        if self.personal or (self.harmless and self.players):
            return self.players == (player,)
        if self.harmless or self.tapped_by == "anyone":
            return True
        if turn == player:
            return self.large or self.tapped_by == "turn"
        return self.large and turn is None and self.players in ((), (player,))


def buttons_for(state: PromptState, label: Callable[[Command], Label]) -> tuple[Button, ...]:
    offers, prompt, found = state.expected.addressed.offers, state.wait.prompt, {}
    for offer in offers:
        kind, early = offer.kind, offer.kind is Called and isinstance(prompt, CountIn)
        if kind.button_style in ("text box", "none") or not offer.buttons or (offer.tier is Tier.REFUSED and not early):
            continue
        rivals = [each for each in offers if each.kind is kind and (each.buttons or each.tier is Tier.REFUSED)]
        # Where any name may be given, the names that the family knows are the likeliest answers.
        large = _is_large(offer, prompt) or (kind is Named and state.expected.free)
        for slots, plain in islice(_fillings(offer), _MOST_BUTTONS_AN_OFFER):
            command = kind(**dict(slots))
            tier = next((each.tier for each in rivals if each.admits(command)), None)
            if command not in found and tier is offer.tier:
                players = tuple(value for slot, value in slots if slot in kind.player_slots)
                traits = bool(offer.reply), kind.button_style == "buzzer", kind.tapped_by
                found[command] = Button(kind.__name__, slots, label(command), large and plain, early, *traits, players)
    return tuple(found.values())


def _is_large(offer: Offer, prompt: Event) -> bool:
    # A race goes on under the referee's questions.
    racing = offer.kind is Called and (offer.tier is Tier.REFUSED or isinstance(prompt, WhoCalled | TooClose))
    return offer.tier is Tier.ASKED or offer.kind.button_style == "large" or racing


def _fillings(offer: Offer) -> Iterator[tuple[Slots, bool]]:
    """Every way to fill the slots that matters, and whether it is one of the plain ones that a prompt asks for."""
    kind, slots = offer.kind, dict(offer.slots)
    needed = {each.name for each in fields(kind) if each.default is MISSING} | {*list(slots)[:1]}
    needed |= {"player"} if kind is Called else set()
    plain = list(product(*([(name, value) for value in values] for name, values in offer.slots if name in needed)))
    yield from ((each, True) for each in plain)
    for name, values in (each for each in offer.slots if each[0] not in needed):
        if name in kind.other_slots:
            yield from ((((name, value),), False) for value in values)
        elif name in ("player", *kind.target_slots) and len(values) > 1:
            yield from (((*each, (name, value)), False) for value in values for each in plain)
    for count in range(2, len(slots.keys() & kind.player_slots) + 1):
        groups = combinations(slots["player"], count)
        yield from ((tuple(zip(kind.player_slots, group, strict=False)), False) for group in groups)
