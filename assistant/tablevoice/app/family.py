"""What is remembered of the family from one evening to the next."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import asdict
from typing import Annotated, Any

from pydantic import Field, JsonValue, field_validator

from tablevoice.dialogue.voice_settings import SPEEDS, VOLUMES
from tablevoice.files import folders
from tablevoice.files.storage import Store, Stored
from tablevoice.language.normalise import merge_spellings, spelling_in
from tablevoice.narration.cues import Talk, VoiceSettings
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import MOST_EXTRA_TIME, Dice, Name, Record
from tablevoice.rules.engine.steps import Game
from tablevoice.rules.engine.table_game import TableGame

_MOST_PEOPLE = 20  # each is listened for when a name is asked; those who have not played for longest are let go


class Person(Record):
    rolled_for: bool = False
    extra_time: Annotated[int, Field(ge=0, le=MOST_EXTRA_TIME)] = 0

    def merged(self, other: "Person") -> "Person":
        return Person(rolled_for=self.rolled_for or other.rolled_for, extra_time=max(self.extra_time, other.extra_time))


class LastTime(Record):
    players: tuple[Name, ...]
    dice: Dice = "table"
    options: dict[str, JsonValue] = Field(default_factory=dict)  # by flag
    finished: bool = False


class Family(Stored):
    table: tuple[Name, ...] = ()  # who played last, in seating order
    people: dict[Name, Person] = Field(default_factory=dict)  # the latest to play come last
    games: dict[str, LastTime] = Field(default_factory=dict)
    finished: bool = False  # the last game that was begun or resumed
    speed: Annotated[float, Field(ge=SPEEDS[0], le=SPEEDS[1])] = VoiceSettings.speed
    volume: Annotated[float, Field(ge=VOLUMES[0], le=VOLUMES[1])] = VoiceSettings.volume
    voice: Name = VoiceSettings.voice
    talk: Talk = VoiceSettings.talk
    storyteller: bool = VoiceSettings.storyteller

    @field_validator("people")
    @classmethod
    def _one_entry_each(cls, people: dict[str, Person]) -> dict[str, Person]:
        return merge_spellings(people, Person.merged)

    def person(self, name: str) -> Person:
        return self.people.get(spelling_in(self.people, name) or name, Person())

    def rolled_for(self, players: Sequence[str]) -> tuple[str, ...]:
        return tuple(each for each in players if self.person(each).rolled_for)

    def extra_time(self, players: Sequence[str]) -> dict[str, int]:
        return {each: steps for each in players if (steps := self.person(each).extra_time)}

    def but(self, **changes: Any) -> "Family":
        return self.model_copy(update=changes)

    def with_people(self, changes: Mapping[str, Mapping[str, Any]]) -> "Family":
        changed = {
            spelling_in(self.people, name) or name: self.person(name).model_copy(update=each)
            for name, each in changes.items()
        }
        others = {name: person for name, person in self.people.items() if name not in changed}
        return self.but(people=dict(list((others | changed).items())[-_MOST_PEOPLE:]))

    def seated(self, players: Sequence[str], rolled_for: Collection[str] | None = None) -> "Family":
        """With no `rolled_for`, nobody was asked."""
        changes = {each: {} if rolled_for is None else {"rolled_for": each in rolled_for} for each in players}
        return self.with_people(changes).but(table=tuple(players), finished=False)

    def renamed(self, was: str, now: str) -> "Family":
        known = spelling_in(self.people, was)
        return self.but(people={now if name == known else name: person for name, person in self.people.items()})


def family_store() -> Store[Family]:
    return Store(folders.home() / "family.json", Family)


class FamilyMemory:
    """The family as it is tonight, whether or not the file can be used. With no store, nothing is read or kept."""

    def __init__(self, store: Store[Family] | None = None, fault: Callable[[Problem], None] = lambda _: None) -> None:
        self.family = Family()
        self._store, self._fault = store, fault
        self._unkept: list[Callable[[Family], Family]] = []
        try:
            self.family = store.read() if store else self.family
        except Problem as problem:
            fault(problem)

    def note(self, change: Callable[[Family], Family]) -> None:
        """What cannot be kept now is tried again with the next change."""
        before, self.family = self.family, change(self.family)
        if not self._store or self.family == before:
            return
        self._unkept.append(change)
        try:
            self._store.update(self._with_unkept)
            self._unkept.clear()
        except Problem as problem:
            self._fault(problem)

    def _with_unkept(self, stored: Family) -> Family:
        for change in self._unkept:
            stored = change(stored)
        return stored

    def restore_voice(self, voice: VoiceSettings, narrators: Collection[str]) -> None:
        kept = self.family
        voice.speed, voice.volume, voice.talk = kept.speed, kept.volume, kept.talk
        voice.storyteller = kept.storyteller
        voice.voice = kept.voice if kept.voice in narrators else voice.voice

    def note_changes(self, voice: VoiceSettings, game: Game) -> None:
        """Keeps what the table changes aloud: how the narrator speaks, and who gets extra time."""
        now = asdict(voice)
        self.note(lambda family: family.but(**now))
        if isinstance(game, TableGame):
            # Somebody who has taken over a seat plays with its extra time, which is not theirs to keep.
            company, known = game.company, self.family
            steps = {each: company.extra_time.get(each, 0) for each in company.present if each not in company.stand_ins}
            changes = {name: {"extra_time": n} for name, n in steps.items() if n != known.person(name).extra_time}
            self.note(lambda family: family.with_people(changes))
