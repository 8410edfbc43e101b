"""Asks a player's name, says it back, and settles any name that could be confused with another word."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import Literal

from tablevoice.rules.engine.answers import Answered, Named, No, Nobody, Yes, agrees
from tablevoice.rules.engine.records import Name, Record
from tablevoice.rules.engine.steps import Command, Event, Play, Wait, ask, offer

_TRIES = 2  # before an animal is offered
_LONGEST_NAME = 20  # letters; more than this is talk,
_MOST_WORDS = 3  # and so is more than this


class CommonNames(Record):
    version: int = 1
    names: tuple[Name, ...]


@dataclass(frozen=True)
class MyNameIs(Command):
    button_style = "text box"
    name: str


class PickMyName(Command): ...


@dataclass(frozen=True)
class IsThatYourName(Event):
    name: str


class NameMissed(Event): ...


class SayNameAgain(Event): ...


@dataclass(frozen=True)
class AnimalOffered(Event):
    name: str
    asked_for: bool


@dataclass(frozen=True)
class NameQueried(Event):
    name: str
    muddle: str  # the kind of `NameClash`
    other: str | None
    suggestion: str


@dataclass(frozen=True)
class NameClash:
    kind: Literal["same", "alike", "word"]  # as another's name, near to one, or something that the game listens for
    other: str | None = None


@dataclass(frozen=True)
class NameDialogue:
    animals: tuple[str, ...]
    preambles: tuple[str, ...]  # what people say before their name, in the order said
    clash: Callable[[str, Sequence[str]], NameClash | None]  # of a name, beside the others at the table
    known: tuple[str, ...] = ()  # from other evenings. They are listened for, and so come out spelt as before.
    common: tuple[str, ...] = ()  # listened for on the first try only, since a rarer name is taken for one of them
    endings: tuple[str, ...] = ()  # what people say after their name

    def ask(self, prompt: Event, others: Sequence[str], *, may_decline: bool = False) -> Play[str | None]:
        free = [each for each in self.animals if not any(each in other.split() for other in others)] or self.animals
        animals, refused, tries = cycle(free), list(others), 0
        while True:
            known = [each for each in self.known if each not in refused]
            offers = (
                *([offer(Nobody)] if may_decline else []),
                offer(Answered),
                offer(PickMyName),
                offer(Named, player=known).unlisted(),
                offer(MyNameIs, name=(*known, *(() if tries else self.common))).unlisted(),
                *(offer(each).refused(lambda _: NameMissed()) for each in (Yes, No)),
            )
            name: str | None
            match (yield from ask(Wait(prompt, offers, suggested=self.animals))).command:
                case Nobody():
                    return None
                case Answered(text):
                    name = self.name_in(text)
                case Named(player) | MyNameIs(player):
                    name = player
                case _:
                    name = None
            if name and (settled := (yield from self._settle(name, others, free[0]))):
                return settled
            if name == "":
                yield NameMissed()
            refused.append(name or "")
            prompt, tries = SayNameAgain(), tries + 1
            if name is None or tries >= _TRIES:
                animal = next(animals)
                if (yield from agrees(AnimalOffered(animal, asked_for=name is None))):
                    return animal

    def _settle(self, name: str, others: Sequence[str], animal: str) -> Play[str | None]:
        if not (yield from agrees(IsThatYourName(name))):
            return None
        if not (clash := self.clash(name, others)):
            return name
        if (yield from agrees(NameQueried(name, clash.kind, clash.other, f"{animal} {name}"))):
            return f"{animal} {name}"
        return None if clash.kind == "same" else name

    def name_in(self, answer: str) -> str:
        """Empty if the words are not a name. A recogniser writes a noise in brackets."""
        said = " ".join(answer.replace("’", "'").translate(dict.fromkeys(map(ord, ',.!?"“”'), " ")).split())
        for preamble in self.preambles:
            if said.casefold().startswith(f"{preamble} "):
                said = said[len(preamble) + 1 :]
        for ending in self.endings:
            if said.casefold().endswith(f" {ending}"):
                said = said[: -len(ending) - 1]
        words = list(dict.fromkeys(each[0].upper() + each[1:] for each in said.split()))
        name = " ".join(words)
        fits = len(name) <= _LONGEST_NAME and len(words) <= _MOST_WORDS and any(map(str.isalnum, name))
        return name if fits and name.isprintable() and not set(name) & set("[]()<>{}*♪") else ""
