"""Sizes foes to the Pokémon at the table, from the odds on their cards.

Left to the rulebook, one foe could never beat six Trainers and would often beat one. So a sized contest has a limit
of rounds, and its foes get the hit points that the Trainers will make in those rounds with the wanted chance.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import zip_longest

from tablevoice.games.pokemon.contest.cards import DIE_SIDES, Power
from tablevoice.games.pokemon.contest.contestants import Pokemon

Odds = tuple[float, ...]  # a probability distribution: the chance of no hits, of one, of two...

WINS = {"easy": 0.92, "fair": 0.85, "hard": 0.77}
# For one to six Trainers. With three, these give the printed book's wild Pokémon of 8 hits and obstacle of 15.
_ROUNDS = {"short": (4, 3, 2, 2, 2, 2), "small": (6, 4, 3, 3, 2, 2), "big": (9, 6, 5, 4, 3, 3)}
_MOST_HITS = 99  # as on a card; more are counted as this many
_FEWEST_HIT_POINTS = 2
_SPARE_HITS = 1  # about what the hit that beats one foe of several has left over
_MOST_EXTRA_ROUNDS = 6
_LONGEST_CHAIN = 5  # of attacking again; longer ones are too rare to count
_NEVER = 1e-6


@dataclass(frozen=True)
class Size:
    rounds: int
    hit_points: tuple[int, ...]  # for each foe


def usual_rounds(size: str, trainers: int) -> int:
    return _ROUNDS[size][trainers - 1]


def foe_attacks(trainers: int, beat: int) -> int:
    """How many foes of a sized contest attack at once. Against one Trainer, they rest on every other beat."""
    return 1 - beat % 2 if trainers == 1 else min(2, trainers // 2)


def size_foes(
    party: Sequence[Pokemon], foes: Sequence[Pokemon], rounds: int, wins: float, *, one_at_a_time: bool
) -> Size:
    """If the foes are too many for so few rounds, it allows more."""
    spare, fewest = _SPARE_HITS * (len(foes) - 1), _FEWEST_HIT_POINTS * len(foes)
    attackers = [foe for foe in foes if foe.powers]
    blow = _hits_a_turn(tuple(power for foe in attackers for power in foe.powers))
    for allowed in range(rounds, rounds + _MOST_EXTRA_ROUNDS + 1):
        made: Odds = (1.0,)
        for seat, pokemon in enumerate(party):
            facing, first_beat = (1, seat + 1) if one_at_a_time else (len(party), 1)
            attacks = tuple(min(len(attackers), foe_attacks(facing, first_beat + n)) for n in range(allowed))
            aimed = _mix((1 / facing, blow), (1 - 1 / facing, (1.0,)))
            made = _add(made, _hits_made(pokemon.powers, pokemon.hits_left, aimed, attacks, len(party) == 1))
        total = min(range(1, len(made) + 1), key=lambda hits: round(abs(sum(made[hits:]) - wins), 9)) - spare
        if total >= fewest:
            break
    each, over = divmod(max(total, fewest), len(foes))
    return Size(allowed, tuple(each + (index < over) for index in range(len(foes))))


@lru_cache(maxsize=512)
def _hits_made(powers: tuple[Power, ...], hit_points: int, aimed: Odds, attacks: tuple[int, ...], alone: bool) -> Odds:
    """Until it faints. A lone Trainer's hits in the round of fainting make a draw at best, so they do not count."""
    turn = _hits_a_turn(powers)
    taken: Odds = (1.0,)
    made: Odds = (1.0,)
    standing, endings = 1.0, []
    for count in attacks:
        for _ in range(count):
            taken = _add(taken, aimed)
        after, still = _add(made, turn), sum(taken[:hit_points])
        endings.append((standing - still, made if alone else after))
        made, standing = after, still
    return _mix(*endings, (standing, made))


@lru_cache(maxsize=128)
def _hits_a_turn(powers: tuple[Power, ...]) -> Odds:
    """For a child who picks among them blindly."""
    return _mix(*((1 / len(powers), _hits_of(power, _LONGEST_CHAIN)) for power in powers)) or (1.0,)


def _hits_of(power: Power, chain: int) -> Odds:
    coin = power.yellow
    again = _hits_of(power, chain - 1) if chain and (power.attack_again or (coin and coin.attack_again)) else (1.0,)

    def making(hits: int, attacks_again: bool) -> Odds:
        return (0.0,) * hits + (again if attacks_again else (1.0,))

    red = making(power.hits, power.attack_again)
    yellow = making(power.hits + coin.hits, power.attack_again or coin.attack_again) if coin else red
    works = len(power.faces) / DIE_SIDES
    return _mix((1 - works, (1.0,)), (works / 2, red), (works / 2, yellow))


def _mix(*parts: tuple[float, Odds]) -> Odds:
    columns = zip_longest(*([share * chance for chance in odds] for share, odds in parts), fillvalue=0.0)
    return tuple(map(sum, columns))


def _add(one: Odds, other: Odds) -> Odds:
    """The distribution of a sum, by convolution."""
    total = [0.0] * (len(one) + len(other) - 1)
    possible = [(more, chance) for more, chance in enumerate(other) if chance > _NEVER]
    for hits, first in enumerate(one):
        if first > _NEVER:
            for more, second in possible:
                total[hits + more] += first * second
    return (*total[:_MOST_HITS], sum(total[_MOST_HITS:])) if len(total) > _MOST_HITS else tuple(total)
