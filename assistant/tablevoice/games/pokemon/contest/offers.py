"""What a Trainer may say when choosing a card or naming a power, and why the rest is refused."""

from collections.abc import Iterator, Sequence, Sized
from dataclasses import dataclass, replace

from tablevoice.games.pokemon.contest import commands, events
from tablevoice.games.pokemon.contest.cards import DIE_SIDES, PowerCard
from tablevoice.games.pokemon.contest.contestants import Contestant
from tablevoice.games.pokemon.contest.questions import AskStrongest, compare_cards
from tablevoice.rules.engine.answers import Yes
from tablevoice.rules.engine.chance import Rolled
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, ask, offer
from tablevoice.rules.engine.table_game import Left

MOST_CHOICES_SAID = 3
ANY_ROLL = offer(Rolled, number=range(1, DIE_SIDES + 1))
_ROLL_TOO_SOON = ANY_ROLL.refused(lambda _: events.PowerFirst())
_PLACES = {"first": 0, "second": 1, "third": 2, "last": -1}


@dataclass(frozen=True)
class ByPlace(Command):
    """For a child who cannot say the name: "the first one"."""

    place: str

    def among(self, names: Sequence[str]) -> str:
        return names[_PLACES[self.place]]


def by_place(names: Sized) -> Offer:
    return offer(ByPlace, place=(place for place, index in _PLACES.items() if index < len(names))).unlisted()


def choose_card(
    trainer: str, cards: Sequence[PowerCard], box: Sequence[PowerCard], taken: Sequence[PowerCard] = ()
) -> Play[PowerCard | None]:
    """None if the Trainer leaves. Where two cards have one name, the earlier is meant."""
    names = tuple(dict.fromkeys(card.name for card in cards))
    aliases = {card.name: card.also for card in reversed([*cards, *taken])}
    gone = offer(commands.ChoosePokemon, pokemon=(card.name for card in taken if card.name not in names))
    absent = [card.name for card in box if card.name not in aliases]
    more = len(names) > MOST_CHOICES_SAID
    while True:
        said = names[:MOST_CHOICES_SAID]
        offers = (
            offer(commands.ChoosePokemon, pokemon=names).also_called(aliases),
            gone.also_called(aliases).refused(lambda chosen: events.AlreadyTaken(chosen.pokemon)),
            offer(commands.ChoosePokemon, pokemon=absent).refused(lambda chosen: events.NotHereToday(chosen.pokemon)),
            offer(AskStrongest).answered(lambda _: compare_cards(cards)),
            *([offer(commands.SomebodyElse).unlisted()] if more else []),
            by_place(said) if len(names) > 1 else offer(Yes).unlisted(),
        )
        try:
            move = yield from ask(
                Wait(events.PickPokemon(trainer, said, more), offers, trainer, free_choice=True, skippable=False)
            )
        except Left:
            return None
        match move.command:
            case commands.SomebodyElse():
                names = names[MOST_CHOICES_SAID:] + said
                continue
            case commands.ChoosePokemon():
                chosen = move.command.pokemon
            case ByPlace():
                chosen = move.command.among(said)
            case _:
                chosen = names[0]
        yield events.PokemonPicked(trainer, chosen)
        return next(card for card in cards if card.name == chosen)


def any_power(contestants: Sequence[Contestant]) -> Offer:
    powers = (power.name for each in contestants for pokemon in each.team for power in pokemon.powers)
    owned = (pokemon.name for each in contestants if each.trainer for pokemon in each.team)
    return offer(commands.UsePower, power=powers, pokemon=owned)


def any_switch(contestants: Sequence[Contestant]) -> Offer:
    return offer(commands.ChoosePokemon, pokemon=(pokemon.name for each in contestants for pokemon in each.team))


def with_roll(trainer: Contestant, *, awaited: bool) -> Offer:
    powers = (power.name for power in trainer.pokemon.powers)
    both = offer(commands.UseAndRoll, power=powers, number=range(1, DIE_SIDES + 1))
    return replace(both.spoken_only(), awaited=awaited)


def power_offers(trainer: Contestant, foes: Sequence[Contestant], others: Sequence[Offer]) -> Iterator[Offer]:
    """Whatever of `others` is not the Trainer's to say is refused."""
    targets = [name for foe in foes for name in (foe.name, foe.pokemon.name)]
    ready = trainer.ready()
    for pokemon in (trainer.pokemon, *(each for each in ready if each is not trainer.pokemon)):
        powers = (power.name for power in pokemon.powers)
        usable = offer(commands.UsePower, power=powers, pokemon=[pokemon.name], target=targets)
        usable = replace(usable, redundant=("target",)) if len(foes) == 1 else usable
        yield usable if pokemon is trainer.pokemon else usable.unlisted()
    aliases = {each.name: each.card.also for each in ready if each.card}
    yield offer(commands.ChoosePokemon, pokemon=(each.name for each in ready)).also_called(aliases).unlisted()
    yield by_place(trainer.pokemon.powers)
    fainted = [each.name for each in trainer.team if each.fainted]

    def why_not(wanted: commands.UsePower | commands.ChoosePokemon) -> Event:
        if wanted.pokemon in fainted:
            return events.HasFainted(wanted.pokemon)
        if wanted.pokemon and wanted.pokemon not in (each.name for each in trainer.team):
            return events.NotOnTeam(wanted.pokemon)
        assert isinstance(wanted, commands.UsePower)
        if owner := next((each for each in trainer.team if each.fainted and each.power(wanted.power)), None):
            return events.HasFainted(owner.name)
        return events.UnknownPower(wanted.pokemon or trainer.pokemon.name, wanted.power)

    yield from (each.refused(why_not) for each in others)
    yield _ROLL_TOO_SOON
