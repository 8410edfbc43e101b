"""Whether a roll or a flip could still change anything, so that nobody is asked for one that cannot."""

import math
from collections.abc import Sequence

from tablevoice.games.pokemon.contest.cards import Effect
from tablevoice.games.pokemon.contest.contestants import Contestant


def _most(contestant: Contestant, effect: str) -> float:
    """Of hits or of healing, in its whole attack."""
    effects = contestant.power.effects if contestant.power else ()
    once: int = sum(getattr(each, effect) for each in effects)
    return math.inf if once and any(each.attack_again for each in effects) else once


def is_beaten(contestant: Contestant, to_roll: Sequence[Contestant]) -> bool:
    healing = _most(contestant, "heal") if any(each is contestant for each in to_roll) else 0
    return contestant.pokemon.hits_left + healing <= 0


def is_settled(standing: Sequence[Contestant], to_roll: Sequence[Contestant]) -> bool:
    """Whatever is still rolled, the contest ends with this round, and the same Pokémon faint."""
    left = [each for each in standing if not is_beaten(each, to_roll)]
    return len({each.side for each in left}) < 2 and all(
        each.pokemon.hits_left > sum(_most(foe, "hits") for foe in to_roll if foe.side != each.side) for each in left
    )


def does_anything(effect: Effect, attacker: Contestant, target: Contestant, to_roll: Sequence[Contestant]) -> bool:
    hurts = effect.hits and not is_beaten(target, to_roll)
    return bool(hurts or (effect.heal and attacker.pokemon.hits))
