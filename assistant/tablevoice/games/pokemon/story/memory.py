"""What a story remembers: whose turn it is, facts, and the words to weave into later lines."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tablevoice.games.pokemon.contest.contestants import Pokemon
from tablevoice.games.pokemon.story.setup import StorySetup
from tablevoice.rules.engine.company import Company
from tablevoice.rules.engine.records import PLACEHOLDER, as_key

OWN_WORDS = ("trainers", "trainer", "pokemon", "number")
HELPER = "helper"  # ours too, unless the episode remembers something under that name
OWN_FACTS = ("alone", "fainted")
YES, NO = ("yes", "true"), ("no", "false", "")


def ability_fact(ability: str) -> str:
    return f"can_{as_key(ability)}"


@dataclass(frozen=True)
class Condition:
    fact: str
    wanted: bool

    @classmethod
    def of(cls, written: str) -> "Condition":
        key = as_key(written)
        return cls(key.removeprefix("not_"), not key.startswith("not_"))


@dataclass
class StoryMemory:
    company: Company
    teams: dict[str, list[Pokemon]]
    facts: dict[str, str] = field(default_factory=dict)  # those that are true, with their words
    answers: dict[str, dict[str, str]] = field(default_factory=dict)  # each Trainer's own facts
    fallbacks: dict[str, str] = field(default_factory=dict)
    number: int = 0
    last_choice: str | None = None
    _helper: Pokemon | None = None  # the last that was found able to do something
    _own_names: set[str] = field(default_factory=set)  # the episode's facts, which come before any meaning of ours
    _current: str | None = None
    _last_turn: int = -1  # a seat

    def recall(self, setup: StorySetup) -> None:
        earlier = {as_key(name): words for name, words in setup.episode.earlier.items()}
        self.fallbacks, self._own_names = dict(earlier), setup.episode.facts
        self.facts = {name: "" for name, words in earlier.items() if as_key(words) in YES}
        self.facts |= {name: words for name, words in setup.facts.items() if name in earlier}
        for trainer in self.teams:
            self.recall_trainer(setup, trainer)

    def recall_trainer(self, setup: StorySetup, trainer: str) -> None:
        earlier, own = set(map(as_key, setup.episode.earlier)), setup.past_of(trainer).answers
        self.answers.setdefault(trainer, {name: words for name, words in own.items() if name in earlier})

    @property
    def trainer(self) -> str:
        """The one whom `{trainer}` means."""
        return self._current if self._current and self._current in self.company.present else self.company.present[0]

    def point_at(self, trainer: str) -> None:
        self._current = trainer

    def pass_turn(self) -> str:
        seats = list(self.teams)
        while True:
            self._last_turn = (self._last_turn + 1) % len(seats)
            if seats[self._last_turn] in self.company.present:
                self._current = seats[self._last_turn]
                return self._current

    def everyone(self) -> Iterable[str]:
        """Each in turn becomes `{trainer}`, unless they have left by then."""
        for trainer in self.company.each_seat():
            if trainer in self.company.present:
                self._current = trainer
                yield trainer

    @property
    def pokemon(self) -> Pokemon | None:
        team = self.teams[self.trainer]
        return next((each for each in team if not each.fainted), team[0] if team else None)

    def remember(self, name: str, words: str, *, own: bool = False) -> None:
        (self.answers[self.trainer] if own else self.facts)[as_key(name)] = words

    def forget(self, name: str, *, own: bool = False) -> None:
        """Its words stay, for any line that still has them in it."""
        for facts in [self.answers[self.trainer]] if own else [self.facts, *self.answers.values()]:
            if words := facts.pop(as_key(name), ""):
                self.fallbacks.setdefault(as_key(name), words)

    def holds(self, conditions: Iterable[str]) -> bool:
        return all(self._is_true(each.fact) == each.wanted for each in map(Condition.of, conditions))

    def _is_ability(self, fact: str) -> bool:
        return fact.startswith("can_") and fact not in self._own_names

    def _able(self, fact: str) -> list[Pokemon]:
        """Those of the Trainer who last had a turn come first."""
        trainers = sorted(self.company.present, key=lambda each: each != self.trainer) if self._is_ability(fact) else ()
        awake = (pokemon for each in trainers for pokemon in self.teams[each] if not pokemon.fainted)
        return [each for each in awake if each.card and fact in map(ability_fact, each.card.can)]

    def lacks(self, conditions: Iterable[str]) -> str | None:
        """What no Pokémon here can do, if that is all that keeps these from holding."""
        failing = [Condition.of(each) for each in conditions if not self.holds([each])]
        only = failing and all(each.wanted and self._is_ability(each.fact) for each in failing)
        return failing[0].fact.removeprefix("can_").replace("_", " ") if only else None

    def names_of_able(self, conditions: Iterable[str]) -> list[str]:
        """A child may name the Pokémon, or its power, and not say what it is to do."""
        able = (pokemon for each in conditions for pokemon in self._able(as_key(each)))
        return [name for each in able for name in (each.name, *(power.name for power in each.powers))]

    def _is_true(self, fact: str) -> bool:
        if able := self._able(fact):
            self._helper = able[0]
            return True
        owned = [pokemon for each in self.company.present for pokemon in self.teams[each]]
        if fact == "alone":
            return len(self.company.present) == 1
        if fact == "fainted":
            return any(each.fainted for each in owned)
        is_owned = any(fact == f"has_{as_key(each.name)}" for each in owned)
        return is_owned or fact in self.facts or fact in self.answers[self.trainer]

    def fill(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda name: self._words_for(as_key(name[1])), text)

    def _words_for(self, name: str) -> str:
        match name:
            case "trainers":
                *others, last = self.company.present
                return f"{', '.join(others)} and {last}" if others else last
            case "trainer":
                return self.trainer
            case "helper" if name not in self._own_names:
                return self._helper.name if self._helper else self._words_for("pokemon")
            case "pokemon":
                return self.pokemon.name if self.pokemon else "Pokémon"
            case "number":
                return str(self.number)
        return self.answers[self.trainer].get(name) or self.facts.get(name) or self.fallbacks.get(name, "")
