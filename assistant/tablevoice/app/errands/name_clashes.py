"""Which names would be muddled with each other, or with what the table says in play."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

from tablevoice.app.catalogue import GAMES
from tablevoice.app.errands.player_names import NameClash
from tablevoice.app.lobby.commands import Everyone
from tablevoice.dialogue.commands import ALWAYS
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.normalise import in_latin, letters
from tablevoice.rules.engine.answers import No, Nobody, Yes
from tablevoice.rules.engine.chance import COIN_SIDES, Flipped, Rolled
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import offer

_ALIKE = 0.8  # of their letters: Maya and Mya are, Sam and Pam are not
_HIGHEST_ROLL = 12


def clash_finder(dispatcher: Dispatcher) -> Callable[[str, Sequence[str]], NameClash | None]:
    calls = offer(Called, word=(entry.call for entry in GAMES.values() if entry.call))
    chance = offer(Rolled, number=range(1, _HIGHEST_ROLL + 1)), offer(Flipped, side=COIN_SIDES)
    in_play = Expected((*ALWAYS, *map(offer, (Yes, No, Nobody, Everyone)), calls, *chance))

    def clash(name: str, others: Sequence[str]) -> NameClash | None:
        own, spelt = letters(in_latin(name)), {letters(in_latin(other)): other for other in others}
        if own in spelt:
            return NameClash("same", spelt[own])
        for theirs, other in spelt.items():
            if own.startswith(theirs) or theirs.startswith(own) or SequenceMatcher(None, own, theirs).ratio() >= _ALIKE:
                return NameClash("alike", other)
        return NameClash("word") if dispatcher.grammar(in_play).parse(name) else None

    return clash


def warnings(players: Sequence[str], dispatcher: Dispatcher) -> Iterator[str]:
    """For names that were typed, where play begins with no question."""
    clash = clash_finder(dispatcher)
    for seat, name in enumerate(players):
        match clash(name, players[:seat]):
            case NameClash("word"):
                yield f'{name} is also a word that games listen for. If that causes mix-ups, say "rename {name}".'
            case NameClash(_, other):
                yield f'{other} and {name} sound alike. If they are mixed up, say "rename {name}".'
