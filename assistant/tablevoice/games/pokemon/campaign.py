"""Each group's journey through the story book: checklists, fainted Pokémon, and what the story remembers."""

from collections.abc import Iterable

from pydantic import Field, field_validator

from tablevoice.files import folders
from tablevoice.files.storage import Store, Stored
from tablevoice.games.pokemon.contest.cards import card_label
from tablevoice.games.pokemon.story.events import EpisodeResult
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.language.normalise import merge_spellings, spelling_in
from tablevoice.rules.engine.records import Record

HOME_GROUP = "home"  # for those who name none


def name_in(label: str) -> str:
    """`Pikachu 2` is a Pikachu."""
    return label.rstrip("123456789 ")


def _missing_from(team: Iterable[str], others: Iterable[str]) -> tuple[str, ...]:
    """Those of the others that a team has no card of."""
    names = set(map(name_in, team))
    return tuple(each for each in others if name_in(each) not in names)


class Checklist(Record):
    pokemon: tuple[str, ...] = ()  # as `find_card` takes them, the one that goes first at the front
    fainted: tuple[str, ...] = ()
    handed_out: bool = False
    answers: dict[str, str] = Field(default_factory=dict)

    def merged(self, other: "Checklist") -> "Checklist":
        return Checklist(
            pokemon=(*self.pokemon, *_missing_from(self.pokemon, other.pokemon)),
            fainted=self.fainted,
            handed_out=self.handed_out or other.handed_out,
            answers=other.answers | self.answers,
        )


class Campaign(Record):
    checklists: dict[str, Checklist] = Field(default_factory=dict)
    played: tuple[int, ...] = ()
    recap: str | None = None
    last_title: str | None = None
    last_players: tuple[str, ...] = ()
    last_chooser: str | None = None  # who had their way the last time that they disagreed
    facts: dict[str, str] = Field(default_factory=dict)

    @field_validator("checklists")
    @classmethod
    def _one_each(cls, checklists: dict[str, Checklist]) -> dict[str, Checklist]:
        return merge_spellings(checklists, Checklist.merged)

    def name_of(self, trainer: str) -> str | None:
        return spelling_in(self.checklists, trainer)


class Campaigns(Stored):
    groups: dict[str, Campaign] = Field(default_factory=dict)

    def name_of(self, group: str) -> str:
        return spelling_in(self.groups, group) or group

    def of(self, group: str | None) -> Campaign:
        return self.groups.get(self.name_of(group or HOME_GROUP)) or Campaign()


def store() -> Store[Campaigns]:
    return Store(folders.home() / "campaigns.json", Campaigns)


def stored() -> Campaigns:
    return store().read_or_empty()


def knows(trainer: str) -> bool:
    return any(each.name_of(trainer) for each in stored().groups.values())


def keep(setup: StorySetup, result: EpisodeResult) -> None:
    """Nothing is ever taken off a checklist, so keeping a game twice, or an old one late, loses nothing."""

    def change(stored: Campaigns) -> Campaigns:
        group = stored.name_of(setup.group or HOME_GROUP)
        return Campaigns(groups=stored.groups | {group: _after(stored, group, setup, result)})

    store().update(change)


def rename(was: str, now: str) -> None:
    """Where several groups have a child of that name, `keep` renames the right one when her episode ends."""

    def change(stored: Campaigns) -> Campaigns:
        theirs = [(group, each, name) for group, each in stored.groups.items() if (name := each.name_of(was))]
        if len(theirs) != 1 or theirs[0][1].name_of(now):
            return stored
        group, old, name = theirs[0]
        renamed = {
            "checklists": {now if each == name else each: checklist for each, checklist in old.checklists.items()},
            "last_players": tuple(now if each == name else each for each in old.last_players),
            "last_chooser": now if old.last_chooser == name else old.last_chooser,
        }
        return Campaigns(groups=stored.groups | {group: old.model_copy(update=renamed)})

    if stored().groups:
        store().update(change)


def _after(stored: Campaigns, group: str, setup: StorySetup, result: EpisodeResult) -> Campaign:
    before, number, decided = stored.of(group), setup.episode.number, setup.episode.kept
    checklists = dict(before.checklists)
    gains: list[tuple[str, tuple[str, ...]]] = []
    for trainer, team in result.teams.items():
        known, began_as = before.name_of(trainer), setup.past_of(trainer).stored_as
        owner = (setup.seat_owners or {}).get(trainer)
        if not owner and began_as and (first := before.name_of(began_as)) not in (None, known):
            # Either `rename` could not tell which group's child was meant, or this is another person.
            namesakes = sum(bool(each.name_of(began_as)) for each in stored.groups.values())
            known, owner = (first, None) if namesakes > 1 and not known else (known, first)
        if owner:
            # The team stays its owner's. Whoever played it keeps only what it gained.
            brought = (card_label(setup.cards, card) for card in setup.teams.get(trainer, ()))
            gains += (owner, team), (trainer, _missing_from(brought, team))
            continue
        old = checklists.pop(known or "", None) or Checklist()
        # Until there is a checklist, a child who starts again starts with the new Pokémon alone.
        earlier = old.pokemon if old.handed_out or not team else ()
        checklists[trainer] = Checklist(
            pokemon=(*team, *_missing_from(team, earlier)),
            fainted=result.fainted[trainer],
            handed_out=old.handed_out or setup.with_checklists,
            answers={name: said for name, said in old.answers.items() if name not in decided} | result.answers[trainer],
        )
    for trainer, gained in (each for each in gains if each[1]):
        name = spelling_in(checklists, trainer) or trainer
        new = Checklist(pokemon=gained, handed_out=setup.with_checklists)
        checklists[name] = checklists.get(name, Checklist()).merged(new)
    return Campaign(
        checklists=checklists,
        played=tuple(sorted({*before.played, *([number] if number and result.finished else [])})),
        recap=result.recap if result.finished else before.recap,
        last_title=setup.episode.title,
        last_players=tuple(result.teams),
        last_chooser=result.last_chooser,
        facts={name: said for name, said in before.facts.items() if name not in decided} | result.facts,
    )
