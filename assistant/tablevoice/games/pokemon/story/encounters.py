"""The steps that bring Pokémon: starters, gifts, duels and contests."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tablevoice.games.pokemon.contest.cards import PowerCard, find_card
from tablevoice.games.pokemon.contest.contest import Contest
from tablevoice.games.pokemon.contest.contestants import Contestant, Pokemon
from tablevoice.games.pokemon.contest.game import MOST_TRAINERS
from tablevoice.games.pokemon.contest.offers import choose_card
from tablevoice.games.pokemon.contest.participation import Participation
from tablevoice.games.pokemon.contest.sizing import WINS, size_foes, usual_rounds
from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.games.pokemon.story.step import Foe, StoryContest
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Play

TRAINERS, FOES = "trainers", "foes"
_UNHURRIED_WINS = 0.6  # an obstacle with no limit is sized to fall a little before the usual rounds are up


@dataclass
class Encounters:
    setup: StorySetup = field(repr=False)
    teams: dict[str, list[Pokemon]]
    participation: Participation

    @property
    def present(self) -> dict[str, list[Pokemon]]:
        return {each: self.teams[each] for each in self.participation.company.present}

    def card(self, name: str) -> PowerCard:
        card = find_card(self.setup.cards, name)
        assert card, "the episode was checked against these cards"
        return card

    def hand_out(self, names: Sequence[str] = ()) -> Play[None]:
        """A card for each Trainer who has none. If they run out, the same ones are offered again."""
        cards = list(map(self.card, names) if names else self.setup.cards[:MOST_TRAINERS])
        taken: list[PowerCard] = []
        for trainer in self.participation.company.each_seat():
            team = self.teams[trainer]
            if not team and trainer in self.present:
                if not cards:
                    cards, taken = taken, []
                self.participation.asked(trainer)
                if card := (yield from choose_card(trainer, cards, self.setup.cards, taken)):
                    cards.remove(card)
                    taken.append(card)
                    team.append(Pokemon.of(card))

    def give(self, names: Sequence[str]) -> Play[None]:
        cards = list(map(self.card, names))
        if len(cards) == 1:
            for team in self.present.values():
                self._add(team, cards[0])
            yield events.Befriended(cards[0].name, self.setup.with_checklists)
            return
        for trainer in self.participation.company.each_seat():
            team = self.teams[trainer]
            new = [card for card in cards if card.name not in (each.name for each in team)]
            if new and trainer in self.present:
                self.participation.asked(trainer)
                if card := (yield from choose_card(trainer, new, self.setup.cards)):
                    self._add(team, card)

    @staticmethod
    def _add(team: list[Pokemon], card: PowerCard) -> None:
        if card.name not in (each.name for each in team):
            team.append(Pokemon.of(card))

    def revive(self) -> None:
        for team in self.present.values():
            for pokemon in team:
                pokemon.fainted, pokemon.hits = False, 0

    def _foe(self, foe: Foe, trainers: int) -> Contestant:
        pokemon = Pokemon.of(self.card(foe.pokemon)) if foe.pokemon else Pokemon(foe.obstacle or "", 0)
        pokemon.hit_points = foe.flees_at or foe.hit_points or pokemon.hit_points
        pokemon.hit_points += foe.extra_per_trainer * (trainers - 1)
        pokemon.flees = foe.flees or bool(foe.flees_at)
        wanted = set(map(as_key, foe.powers))
        # A family's own card may have none of the powers that the episode names. Then it uses both of its own.
        pokemon.powers = tuple(power for power in pokemon.powers if as_key(power.name) in wanted) or pokemon.powers
        return Contestant(None, [pokemon], FOES, aims_at=foe.target)

    def contest(self, rules: StoryContest) -> Contest:
        trainers = [Contestant(trainer, team, TRAINERS) for trainer, team in self.present.items()]
        party = [each.pokemon for each in trainers if not each.out]
        foes = [self._foe(foe, len(trainers)) for foe in rules.foes]
        rounds, in_turn = rules.rounds, rules.style == "one at a time"
        if rules.sized:
            wins = WINS[rules.difficulty] if rules.can_be_lost else _UNHURRIED_WINS
            usual = rounds or usual_rounds(rules.size, len(party))
            size = size_foes(party, [each.pokemon for each in foes], usual, wins, one_at_a_time=in_turn)
            rounds = rounds or (size.rounds if rules.can_be_lost else None)
            for foe, hit_points in zip(foes, size.hit_points, strict=True):
                foe.pokemon.hit_points = hit_points
        return Contest(
            [*trainers, *foes], self.participation, rounds, in_turn, gentle=rules.sized, sums=self.setup.sums
        )

    def duels(self, rules: StoryContest) -> list[Contest]:
        ready = [Contestant(trainer, team, trainer) for trainer, team in self.present.items()]
        ready = [each for each in ready if not each.out]
        rounds = rules.rounds or usual_rounds(rules.size, max(2, len(ready)))
        ready += [self._foe(rules.foes[0], 1)] if len(ready) % 2 else []
        pairs = zip(ready[::2], ready[1::2], strict=True)
        return [Contest(list(pair), self.participation, rounds, sums=self.setup.sums) for pair in pairs]

    def catch(self, wild: Sequence[Pokemon], trainers: Sequence[Contestant]) -> Play[None]:
        for pokemon in wild:
            assert pokemon.card
            for trainer in trainers:
                self._add(trainer.team, pokemon.card)
            yield events.Caught(pokemon.name, self.setup.with_checklists)
