"""A contest, round by round: everyone names a power, everyone rolls, and only then does anyone faint."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from tablevoice.rules.engine.chance import COIN_SIDES, Flipped, Rolled, flip, pick, roll
from tablevoice.rules.engine.records import Dice
from tablevoice.rules.engine.steps import Event, Offer, Play, Wait, ask, offer
from tablevoice.rules.pokemon import words
from tablevoice.rules.pokemon.cards import DIE_SIDES, Effect
from tablevoice.rules.pokemon.contestants import Contestant, Pokemon

_ANY_ROLL = offer(Rolled, number=range(1, DIE_SIDES + 1))


@dataclass
class Contest:
    contestants: list[Contestant]  # in rolling order: Trainers from the Narrator's left, then foes
    dice: Dice

    @property
    def standing(self) -> list[Contestant]:
        return [each for each in self.contestants if not each.out]

    def hit_standing(self) -> Event:
        counts = (words.HitCount(self._label(e), e.pokemon.hits, e.pokemon.hit_points) for e in self.standing)
        return words.HitStanding(tuple(counts))

    def play(self) -> Play[str | None]:
        """The side that is left, or None for a draw. The hits stay on the cards until `return_tokens`."""
        for each in self.standing:
            yield words.Entered(each.trainer, each.pokemon.name, each.pokemon.hit_points, not each.pokemon.powers)
        for number in count(1):
            if len({each.side for each in self.standing}) < 2:
                break
            yield words.ContestRound(number)
            attackers = [each for each in self.standing if each.pokemon.powers]
            for each in attackers:
                yield from self._name_power(each) if each.trainer else self._foe_picks(each)
            for each in attackers:
                yield from self._attack(each)
            yield from self._check_fainting()
        return self.standing[0].side if self.standing else None

    def return_tokens(self) -> None:
        for pokemon in self._all_pokemon():
            pokemon.hits = 0

    def _all_pokemon(self) -> Iterator[Pokemon]:
        return (pokemon for each in self.contestants for pokemon in each.team)

    def _foes_of(self, contestant: Contestant) -> list[Contestant]:
        return [each for each in self.standing if each.side != contestant.side]

    def _label(self, contestant: Contestant) -> str:
        """Two Pikachu in one contest are told apart by their Trainers."""
        name = contestant.pokemon.name
        twins = sum(each.pokemon.name == name for each in self.contestants) > 1
        return f"{contestant.trainer}'s {name}" if twins and contestant.trainer else name

    def _any_power(self) -> Offer:
        teams = [pokemon for each in self.contestants if each.trainer for pokemon in each.team]
        powers = (power.name for pokemon in self._all_pokemon() for power in pokemon.powers)
        return offer(words.UsePower, power=powers, pokemon=(pokemon.name for pokemon in teams))

    def _power_offers(self, trainer: Contestant) -> Iterator[Offer]:
        foes = self._foes_of(trainer)
        targets = [name for foe in foes for name in (foe.name, foe.pokemon.name)]
        for pokemon in (trainer.pokemon, *(each for each in trainer.ready() if each is not trainer.pokemon)):
            powers = (power.name for power in pokemon.powers)
            usable = offer(words.UsePower, power=powers, pokemon=[pokemon.name], target=targets)
            yield usable if pokemon is trainer.pokemon else usable.unlisted()
        yield offer(words.ChoosePokemon, pokemon=(each.name for each in trainer.ready())).unlisted()
        fainted = [each.name for each in trainer.team if each.fainted]

        def why_not(wanted: words.UsePower | words.ChoosePokemon) -> Event:
            if wanted.pokemon in fainted:
                return words.HasFainted(wanted.pokemon)
            if wanted.pokemon and wanted.pokemon not in (each.name for each in trainer.team):
                return words.NotOnTeam(wanted.pokemon)
            assert isinstance(wanted, words.UsePower)
            if owner := next((each for each in trainer.team if each.fainted and each.power(wanted.power)), None):
                return words.HasFainted(owner.name)
            return words.UnknownPower(wanted.pokemon or trainer.pokemon.name, wanted.power)

        yield self._any_power().refused(why_not)
        yield offer(words.ChoosePokemon, pokemon=(each.name for each in self._all_pokemon())).refused(why_not)
        yield _ANY_ROLL.refused(lambda _: words.PowerFirst())

    def _name_power(self, trainer: Contestant) -> Play[None]:
        assert trainer.trainer
        while True:
            powers = tuple(power.name for power in trainer.pokemon.powers)
            prompt = words.NamePower(trainer.trainer, trainer.pokemon.name, powers)
            following = self._any_power(), _ANY_ROLL
            move = yield from ask(
                Wait(prompt, tuple(self._power_offers(trainer)), trainer.trainer, following=following)
            )
            match move.command:
                case words.ChoosePokemon(name):
                    yield from self._switch(trainer, [each for each in trainer.ready() if each.name == name])
                case words.UsePower(power, name, target):
                    able = [each for each in trainer.ready() if each.power(power) and name in (None, each.name)]
                    yield from self._switch(trainer, able)
                    trainer.power = trainer.pokemon.power(power)
                    foes = self._foes_of(trainer)
                    named = [foe for foe in foes if target in (foe.name, foe.pokemon.name)]
                    last = [foe for foe in foes if foe is trainer.target]
                    place = self.contestants.index(trainer)
                    to_the_left = [foe for foe in foes if self.contestants.index(foe) > place]
                    trainer.target = (named or last or to_the_left or foes)[0]
                    yield words.PowerNamed(trainer.trainer, trainer.pokemon.name, power)
                    return

    def _switch(self, trainer: Contestant, wanted: list[Pokemon]) -> Play[None]:
        if trainer.trainer and trainer.pokemon not in wanted:
            trainer.in_play = trainer.team.index(wanted[0])
            yield words.Switched(trainer.trainer, trainer.pokemon.name)

    def _foe_picks(self, foe: Contestant) -> Play[None]:
        foe.power = yield from pick("foe power", foe.pokemon.powers)
        targets = self._foes_of(foe)
        match foe.aims_at:
            case "first":
                foe.target = targets[0]
            case "strongest":
                foe.target = max(targets, key=lambda each: each.pokemon.hit_points - each.pokemon.hits)
            case _:
                foe.target = yield from pick("foe target", targets)

    def _attack(self, attacker: Contestant) -> Play[None]:
        power, label = attacker.power, self._label(attacker)
        assert power
        # No child is left out: one whose Pokémon has fainted rolls for the foe.
        benched = [each.trainer for each in self.contestants if each.trainer and each.out]
        roller = attacker.trainer or (benched[0] if benched else None)
        dice: Dice = self.dice if roller else "virtual"
        switch = offer(words.ChoosePokemon, pokemon=(each.name for each in self._all_pokemon()))
        too_late = tuple(each.refused(lambda _: words.PowersAreSet()) for each in (self._any_power(), switch))
        following = _ANY_ROLL, offer(Flipped, side=COIN_SIDES)
        if not attacker.trainer:
            yield words.FoeAttacks(label, power.name)
        while True:
            prompt = words.RollForPower(roller or "", label, power.name, power.faces, not attacker.trainer)
            number = yield from roll(Wait(prompt, too_late, roller, following=following), DIE_SIDES, dice)
            yield words.PowerRolled(label, power.name, number, number in power.faces)
            if number not in power.faces:
                return
            yield from self._apply(power, attacker)
            again = power.attack_again
            if power.yellow:
                side = yield from flip(
                    Wait(words.FlipForMore(roller or ""), too_late, roller, following=following), dice
                )
                yield words.CoinLanded(side)
                if side == "yellow":
                    yield from self._apply(power.yellow, attacker)
                    again = again or power.yellow.attack_again
            if not again:
                return
            yield words.AttacksAgain(label)

    def _apply(self, effect: Effect, attacker: Contestant) -> Play[None]:
        target, own = attacker.target, attacker.pokemon
        assert target
        if effect.hits:
            target.pokemon.hits += effect.hits
            total = target.pokemon.hits
            yield words.Hit(self._label(target), effect.hits, total, first=total == effect.hits)
        if effect.heal:
            healed = min(effect.heal, own.hits)
            own.hits -= healed
            yield words.Healed(self._label(attacker), healed, own.hits)

    def _check_fainting(self) -> Play[None]:
        for each in self.standing:
            pokemon = each.pokemon
            if pokemon.flees_at is not None and pokemon.hits >= pokemon.flees_at:
                how = "fled"
            elif pokemon.hits >= pokemon.hit_points:
                how, pokemon.fainted = "fainted" if pokemon.powers else "cleared", True
            else:
                continue
            each.out = True
            yield words.LeftContest(self._label(each), each.trainer, how)
