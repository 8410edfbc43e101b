"""A contest on its own, with no story: each Trainer for themselves, or one against a wild Pokémon."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import Field

from tablevoice.rules.engine.chance import pick
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import Name, Setup
from tablevoice.rules.engine.steps import Event, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.table_game import TableGame
from tablevoice.rules.engine.timers import last_word
from tablevoice.rules.pokemon import words
from tablevoice.rules.pokemon.cards import PowerCard
from tablevoice.rules.pokemon.contest import Contest
from tablevoice.rules.pokemon.contestants import Contestant, Pokemon

MOST_TRAINERS = 6
_MOST_CHOICES_SAID = 4


def choose_card(trainer: str, cards: Sequence[PowerCard], taken: Sequence[PowerCard] = ()) -> Play[PowerCard]:
    """Where two cards have one name, the earlier is meant."""
    names = tuple(dict.fromkeys(card.name for card in cards))
    aliases = {card.name: card.also for card in reversed([*cards, *taken])}
    gone = offer(words.ChoosePokemon, pokemon=(card.name for card in taken if card.name not in names))
    offers = (
        offer(words.ChoosePokemon, pokemon=names).also_called(aliases),
        gone.also_called(aliases).refused(lambda chosen: words.AlreadyTaken(chosen.pokemon)),
    )
    move = yield from ask(Wait(words.PickPokemon(trainer, names[:_MOST_CHOICES_SAID]), offers, trainer))
    assert isinstance(move.command, words.ChoosePokemon)
    yield words.PokemonPicked(trainer, move.command.pokemon)
    return next(card for card in cards if card.name == move.command.pokemon)


class ContestSetup(Setup):
    players: tuple[Name, ...] = Field(min_length=1, max_length=MOST_TRAINERS)
    cards: tuple[PowerCard, ...]
    teams: dict[str, tuple[PowerCard, ...]] = Field(default_factory=dict)  # whoever has none is asked


@dataclass
class FreeContest(TableGame):
    setup: ContestSetup
    contest: Contest = field(init=False)

    def __post_init__(self) -> None:
        self.company = Company.of(self.setup)
        self.contest = Contest([], self.setup.dice)

    def standing(self) -> Event:
        return self.contest.hit_standing()

    def rules(self) -> Play[Result]:
        contestants = self.contest.contestants
        for trainer in self.setup.players:
            team = self.setup.teams.get(trainer) or [(yield from choose_card(trainer, self.setup.cards))]
            contestants.append(Contestant(trainer, [Pokemon.of(card) for card in team], side=trainer))
        if len(contestants) == 1:
            own = [pokemon.name for pokemon in contestants[0].team]
            wild = [card for card in self.setup.cards if card.name not in own] or self.setup.cards
            contestants.append(Contestant(None, [Pokemon.of((yield from pick("wild", wild)))], side=""))
        yield from self.contest.play()
        hits = {each.trainer: each.pokemon.hits for each in contestants if each.trainer}
        self.contest.return_tokens()
        winner = next(iter(self.contest.standing), None)
        yield words.ContestWon(winner.trainer if winner else None, winner.pokemon.name if winner else None)
        yield from last_word()
        return words.ContestResult(winner.trainer if winner else None, hits)
