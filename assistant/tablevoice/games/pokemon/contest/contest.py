"""A contest, round by round: everyone names a power, everyone rolls, and only then does anyone faint."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from tablevoice.games.pokemon.contest import commands, events, stakes
from tablevoice.games.pokemon.contest.cards import DIE_SIDES, Effect, Power
from tablevoice.games.pokemon.contest.contestants import Contestant, Pokemon
from tablevoice.games.pokemon.contest.offers import ANY_ROLL, ByPlace, any_power, any_switch, power_offers, with_roll
from tablevoice.games.pokemon.contest.participation import HIGHEST_COUNT, Participation
from tablevoice.games.pokemon.contest.questions import FacesNeeded
from tablevoice.games.pokemon.contest.sizing import foe_attacks
from tablevoice.rules.engine.answers import WhatIsNeeded
from tablevoice.rules.engine.chance import COIN_SIDES, Flipped, Rolled, pick
from tablevoice.rules.engine.steps import Move, Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.table_game import Left

_ANY_THROW = ANY_ROLL, offer(Flipped, side=COIN_SIDES)
_NEARLY_HITS = 3  # what one good roll can make
_HEAD_START = 1 / 3  # of a foe's hit points
_TIMES_POWERS_ARE_READ = 3  # after this, only to a child who hesitates or asks
_SAME_BREATH_SECONDS = 2  # from the start of a power to the start of its roll


@dataclass
class Contest:
    contestants: list[Contestant]  # in rolling order: Trainers from the Narrator's left, then foes
    participation: Participation
    rounds: int | None = None  # after these, it is over with no winner
    one_at_a_time: bool = False
    gentle: bool = False  # foes attack no more often than the Trainers' number can bear
    sums: bool = False
    round: int = 0
    newcomers: list[Contestant] = field(default_factory=list)  # they enter at the start of the next round
    _foe_turns: int = 0
    _last_hit: str = ""
    _named: set[str] = field(default_factory=set)  # Trainers who have named a power
    _just_named: tuple[Contestant, float] | None = None  # and when; their roll may be about to follow
    _to_roll: list[Contestant] = field(default_factory=list)  # in this bout, from the one who is attacking

    @property
    def standing(self) -> list[Contestant]:
        present = self.participation.company.present
        return [each for each in self.contestants if not each.out and (not each.trainer or each.trainer in present)]

    @property
    def decided(self) -> bool:
        return len({each.side for each in self.standing}) < 2

    def label(self, contestant: Contestant) -> str:
        """Two Pikachu in one contest are told apart by their Trainers."""
        name = contestant.pokemon.name
        twins = sum(each.pokemon.name == name for each in self.contestants) > 1
        return f"{contestant.trainer}'s {name}" if twins and contestant.trainer else name

    def hit_standing(self, of: Iterable[Contestant] | None = None) -> events.HitStanding:
        counted = self.standing if of is None else of
        counts = (events.HitCount(self.label(each), each.pokemon.hits, each.pokemon.hit_points) for each in counted)
        return events.HitStanding(tuple(counts))

    def introduce(self, contestants: Iterable[Contestant], owner: str | None = None) -> Play[None]:
        yield from self._entrances(contestants, owner)
        if self.rounds:
            yield events.RoundsAllowed(self.rounds)

    def _entrances(self, contestants: Iterable[Contestant], owner: str | None = None) -> Play[None]:
        another = False
        for each in contestants:
            own = each.pokemon
            yield events.Entered(each.trainer, own.name, own.hit_points, not own.powers, own.flees, owner, another)
            another = not each.trainer

    def give_head_start(self, against: Iterable[Contestant]) -> Play[None]:
        for place, each in enumerate(each for each in against if each.pokemon.hit_points > 1):
            each.pokemon.hits = round(_HEAD_START * each.pokemon.hit_points)
            yield events.HeadStart(self.label(each), each.pokemon.hits, another=place > 0)

    def play(self, between: Callable[[int], Play[None]] | None = None) -> Play[str | None]:
        """The side that is left, or None for a draw or when the rounds run out.

        The hits stay on the cards until `return_tokens`.
        """
        while not self.decided:
            if self.round == self.rounds:
                yield events.OutOfRounds()
                return None
            if self.round:
                yield from between(self.round) if between else self._encourage()
            yield from self._admit_newcomers()
            self.round += 1
            yield events.ContestRound(self.round, self.round == self.rounds)
            trainers = [each for each in self.standing if each.trainer]
            yield from self._tip(trainers)
            for seat, bout in enumerate([[each] for each in trainers] if self.one_at_a_time else [trainers]):
                if not self.decided:
                    yield from self._bout(bout, self._foes_up(len(bout), self.round + seat))
        return self.standing[0].side if self.standing else None

    def _tip(self, trainers: list[Contestant]) -> Play[None]:
        """Once a game, when the children have seen how a round goes."""
        taking_part = self.participation
        roller = next((each for each in trainers if taking_part.is_real(each.trainer)), None)
        if taking_part.quick and self.round == 2 and roller and not taking_part.knows_one_breath:
            taking_part.knows_one_breath = True
            yield events.OneBreathTip(roller.pokemon.powers[0].name)

    def _admit_newcomers(self) -> Play[None]:
        """Against other Trainers, a fresh Pokémon would be unfair, so it begins with their average of hits."""
        for new in [each for each in self.newcomers if each.trainer in self.participation.company.present]:
            self.newcomers.remove(new)
            rivals = [each.pokemon.hits for each in self._foes_of(new) if each.trainer]
            self.contestants.insert(sum(bool(each.trainer) for each in self.contestants), new)
            vars(self).pop("_any_choice", None)
            vars(self).pop("_too_late", None)
            yield from self._entrances([new])
            if hits := min(sum(rivals) // max(1, len(rivals)), new.pokemon.hit_points - 1):
                new.pokemon.hits = hits
                yield events.JoinsWithHits(self.label(new), hits)

    def return_tokens(self) -> None:
        for each in self.contestants:
            for pokemon in each.team:
                pokemon.hits = 0

    def _encourage(self) -> Play[None]:
        foes = [each.pokemon for each in self.standing if not each.trainer]
        if len(foes) == 1 and foes[0].hits and foes[0].hits_left <= _NEARLY_HITS:
            yield events.NearlyThere(foes[0].hits_left)

    def _foes_up(self, trainers: int, beat: int) -> list[Contestant]:
        foes = [each for each in self.standing if not each.trainer and each.pokemon.powers]
        if not self.gentle:
            return foes
        attacks = min(len(foes), foe_attacks(trainers, beat))
        self._foe_turns += attacks
        return [foes[turn % len(foes)] for turn in range(self._foe_turns - attacks, self._foe_turns)]

    def _bout(self, trainers: list[Contestant], foes: list[Contestant]) -> Play[None]:
        self._just_named = None
        for each in trainers:
            each.roll = None
            # After the last power, a lone number would be taken for the first Trainer's roll.
            last = each is trainers[-1] and len(trainers) > 1
            if not (self._can_act(each) and (yield from self._name_power(each, last=last))):
                each.power = None
        targets = [each for each in trainers if self._can_act(each)]
        for each in foes if targets else ():
            yield from self._foe_picks(each, targets)
        self._to_roll = [*targets, *foes] if targets else []
        while self._to_roll:
            if self._can_act(each := self._to_roll[0]) and each.power:
                yield from self._attack(each, each.power)
            del self._to_roll[0]
        yield from self._check_fainting()

    def _can_act(self, contestant: Contestant) -> bool:
        """Anyone may leave the table at any moment, and that may settle the contest."""
        return not self.decided and any(each is contestant for each in self.standing)

    def _foes_of(self, contestant: Contestant) -> list[Contestant]:
        return [each for each in self.standing if each.side != contestant.side]

    @cached_property
    def _any_choice(self) -> tuple[Offer, Offer]:
        return any_power(self.contestants), any_switch(self.contestants)

    @cached_property
    def _too_late(self) -> tuple[Offer, ...]:
        return tuple(each.refused(lambda _: events.PowersAreSet()) for each in self._any_choice)

    def _name_power(self, trainer: Contestant, *, last: bool) -> Play[bool]:
        """False if the Trainer leaves, or is skipped."""
        name = trainer.trainer
        assert name
        foes = self._foes_of(trainer)
        spare = next((each.name for each in reversed(trainer.ready()) if each is not trainer.pokemon), None)
        # One reminder a contest that Pokémon can be switched is enough.
        spare = None if self._named else spare
        while True:
            self.participation.asked(name)
            powers = tuple(power.name for power in trainer.pokemon.powers)
            self.participation.times_asked[name, trainer.pokemon.name] += 1
            known = self.participation.times_asked[name, trainer.pokemon.name] > _TIMES_POWERS_ARE_READ
            prompt = events.NamePower(name, trainer.pokemon.name, powers, name not in self._named, spare, known)
            offers = tuple(power_offers(trainer, foes, self._any_choice))
            rolls = self.participation.quick and self.participation.is_real(name)
            offers = (with_roll(trainer, awaited=last), *offers) if rolls else offers
            try:
                move = yield from self._after_any_roll(
                    Wait(prompt, offers, name, following=(self._any_choice[0], ANY_ROLL), free_choice=True)
                )
            except Left:
                return False
            self._named.add(name)
            spare, said = None, move.command
            if isinstance(said, commands.ChoosePokemon):
                yield from self._switch(trainer, [each for each in trainer.ready() if each.name == said.pokemon])
                continue
            if isinstance(said, commands.UseAndRoll):
                yield from self._use(trainer, commands.UsePower(said.power))
                yield from self._note_roll(trainer, said.number)
                return True
            said = commands.UsePower(said.among(powers)) if isinstance(said, ByPlace) else said
            assert isinstance(said, commands.UsePower)
            yield from self._use(trainer, said)
            self._just_named = (trainer, move.at) if rolls else None
            return True

    def _after_any_roll(self, wait: Wait) -> Play[Move]:
        """A child who draws breath between her power and her roll says the roll when the next child is being asked."""
        while self._just_named:
            move = yield from ask(replace(wait, offers=(ANY_ROLL.spoken_only(), *wait.offers)))
            (trainer, named_at), self._just_named = self._just_named, None
            if not isinstance(move.command, Rolled):
                return move
            if move.at - named_at < _SAME_BREATH_SECONDS:
                yield from self._note_roll(trainer, move.command.number)
            else:
                yield events.PowerFirst()
        return (yield from ask(wait))

    def _note_roll(self, trainer: Contestant, number: int) -> Play[None]:
        trainer.roll, self.participation.knows_one_breath = number, True
        yield events.RollNoted(number)

    def _use(self, trainer: Contestant, said: commands.UsePower) -> Play[None]:
        able = [each for each in trainer.ready() if each.power(said.power) and said.pokemon in (None, each.name)]
        yield from self._switch(trainer, able)
        trainer.power, foes = trainer.pokemon.power(said.power), self._foes_of(trainer)
        named = [foe for foe in foes if said.target in (foe.name, foe.pokemon.name)]
        last = [foe for foe in foes if foe is trainer.target]
        to_the_left = [foe for foe in foes if self.contestants.index(foe) > self.contestants.index(trainer)]
        trainer.target = next(iter(named or last or to_the_left or foes), None)
        yield events.PowerNamed(trainer.name, trainer.pokemon.name, said.power)

    def _switch(self, trainer: Contestant, wanted: list[Pokemon]) -> Play[None]:
        if trainer.trainer and trainer.pokemon not in wanted:
            trainer.in_play = trainer.team.index(wanted[0])
            yield events.Switched(trainer.trainer, trainer.pokemon.name)

    def _foe_picks(self, foe: Contestant, targets: list[Contestant]) -> Play[None]:
        foe.power = yield from pick("foe power", foe.pokemon.powers)
        match foe.aims_at:
            case "first":
                foe.target = targets[0]
            case "strongest":
                foe.target = max(targets, key=lambda each: each.pokemon.hits_left)
            case _:
                foe.target = yield from pick("foe target", targets)

    def _roller_for(self, attacker: Contestant) -> str | None:
        """No child is left out: those whose Pokémon have fainted take turns to roll for the foe."""
        present = self.participation.company.present
        benched = [each.trainer for each in self.contestants if each.trainer in present and each.out]
        return attacker.trainer or (benched[self.round % len(benched)] if benched else None)

    def _matters(self, attacker: Contestant, *effects: Effect) -> bool:
        if not self.participation.quick:
            return True
        target = self._target_of(attacker)
        does = any(stakes.does_anything(each, attacker, target, self._to_roll) for each in effects)
        return does and not stakes.is_settled(self.standing, self._to_roll)

    def _attack(self, attacker: Contestant, power: Power) -> Play[None]:
        label, roller, again = self.label(attacker), self._roller_for(attacker), False
        while self._matters(attacker, *power.effects):
            if again:
                yield events.AttacksAgain(label)
            elif not attacker.trainer:
                yield events.FoeAttacks(label, power.name)
            if not (yield from self._works(attacker, power)):
                return
            yield from self._apply(power, attacker)
            again, more = power.attack_again, power.yellow
            if more and self._matters(attacker, *(power.effects if more.attack_again else (more,))):
                flip = events.FlipForMore(roller or "")
                side = yield from self.participation.flip(Wait(flip, self._too_late, roller, following=_ANY_THROW))
                yield events.CoinLanded(side)
                if side == "yellow":
                    yield from self._apply(more, attacker)
                    again = again or more.attack_again
            if not again:
                return

    def _works(self, attacker: Contestant, power: Power) -> Play[bool]:
        number, attacker.roll = attacker.roll, None
        if number or (self.participation.quick and len(power.faces) == DIE_SIDES):
            works = not number or number in power.faces
            yield events.PowerDecided(power.name, works)
            return works
        label, roller, for_foe = self.label(attacker), self._roller_for(attacker), not attacker.trainer
        need = offer(WhatIsNeeded).answered(lambda _: FacesNeeded(power.name, power.faces))
        prompt = events.RollForPower(roller or "", label, power.name, power.faces, for_foe)
        number = yield from self.participation.roll(Wait(prompt, (*self._too_late, need), roller, following=_ANY_THROW))
        if not self._can_act(attacker):
            return False
        unseen = not (for_foe or self.participation.is_real(roller))
        yield events.PowerRolled(label, power.name, number, number in power.faces, for_foe, unseen)
        return number in power.faces

    def _target_of(self, attacker: Contestant) -> Contestant:
        """Hits are not wasted on somebody who has left, or on a foe that already has enough."""
        target, foes = attacker.target, self._foes_of(attacker)
        assert target
        worthwhile = [each for each in foes if each.trainer or each.pokemon.hits_left > 0]
        if worthwhile and not any(each is target for each in worthwhile):
            attacker.target = target = worthwhile[0]
        return target

    def _apply(self, effect: Effect, attacker: Contestant) -> Play[None]:
        if effect.hits:
            target = self._target_of(attacker)
            label, before = self.label(target), target.pokemon.hits
            total, child = before + effect.hits, attacker.trainer
            practising = self.sums and before and total <= HIGHEST_COUNT
            if practising and child and child in self.participation.company.present:
                yield from self.participation.count(events.HitSum(child, label, before, effect.hits), child, total)
            else:
                yield events.Hit(label, effect.hits, total, first=not before, same=label == self._last_hit)
            target.pokemon.hits, self._last_hit = total, label
        if effect.heal:
            own = attacker.pokemon
            healed = min(effect.heal, own.hits)
            own.hits -= healed
            yield events.Healed(self.label(attacker), healed, own.hits)

    def _check_fainting(self) -> Play[None]:
        for each in self.standing:
            pokemon = each.pokemon
            if pokemon.hits_left <= 0:
                each.out, pokemon.fainted = True, not pokemon.flees
                how = "fled" if pokemon.flees else "fainted" if pokemon.powers else "cleared"
                yield events.LeftContest(self.label(each), each.trainer, how)
