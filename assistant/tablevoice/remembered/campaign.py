"""Each group's journey through the story book: checklists, fainted Pokémon, and what the story remembers."""

from pydantic import Field

from tablevoice import folders
from tablevoice.language.words import letters
from tablevoice.rules.engine.records import Record
from tablevoice.storage import Store, Stored
from tablevoice.story.setup import StorySetup
from tablevoice.story.words import EpisodeResult

HOME_GROUP = "home"  # for those who name none


class Checklist(Record):
    pokemon: tuple[str, ...] = ()  # as `find_card` takes them, the one that goes first at the front
    fainted: tuple[str, ...] = ()
    handed_out: bool = False
    answers: dict[str, str] = Field(default_factory=dict)


class Campaign(Record):
    checklists: dict[str, Checklist] = Field(default_factory=dict)
    played: tuple[int, ...] = ()
    recap: str | None = None
    last_players: tuple[str, ...] = ()
    facts: dict[str, str] = Field(default_factory=dict)

    def name_of(self, trainer: str) -> str | None:
        return next((each for each in self.checklists if letters(each) == letters(trainer)), None)


class Campaigns(Stored):
    groups: dict[str, Campaign] = Field(default_factory=dict)

    def name_of(self, group: str) -> str:
        return next((each for each in self.groups if letters(each) == letters(group)), group)

    def of(self, group: str | None) -> Campaign:
        return self.groups.get(self.name_of(group or HOME_GROUP)) or Campaign()


def _store() -> Store[Campaigns]:
    return Store(folders.home() / "campaigns.json", Campaigns)


def stored() -> Campaigns:
    return _store().read()


def groups() -> dict[str, Campaign]:
    return stored().groups


def campaign_of(group: str | None) -> Campaign:
    return stored().of(group)


def keep(setup: StorySetup, result: EpisodeResult) -> None:
    """Nothing is ever taken off a checklist, so keeping a game twice, or an old one late, loses nothing."""

    def change(stored: Campaigns) -> Campaigns:
        group = stored.name_of(setup.group or HOME_GROUP)
        return Campaigns(groups=stored.groups | {group: _after(stored.of(group), setup, result)})

    _store().update(change)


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
        }
        return Campaigns(groups=stored.groups | {group: old.model_copy(update=renamed)})

    if groups():
        _store().update(change)


def _after(before: Campaign, setup: StorySetup, result: EpisodeResult) -> Campaign:
    checklists, number, decided = dict(before.checklists), setup.episode.number, setup.episode.kept
    for trainer, team in result.teams.items():
        known = before.name_of(trainer) or setup.past_of(trainer).stored_as
        old = checklists.pop(known or "", None) or Checklist()
        # Until there is a checklist, a child who starts again starts with the new Pokémon alone.
        earlier = old.pokemon if old.handed_out or not team else ()
        by_name = {each.rstrip("123456789 "): None for each in team}
        checklists[trainer] = Checklist(
            pokemon=(*team, *(each for each in earlier if each.rstrip("123456789 ") not in by_name)),
            fainted=result.fainted[trainer],
            handed_out=old.handed_out or setup.with_checklists,
            answers={name: said for name, said in old.answers.items() if name not in decided} | result.answers[trainer],
        )
    return Campaign(
        checklists=checklists,
        played=tuple(sorted({*before.played, *([number] if number and result.finished else [])})),
        recap=result.recap if result.finished else before.recap,
        last_players=tuple(result.teams),
        facts={name: said for name, said in before.facts.items() if name not in decided} | result.facts,
    )
