"""Lessons, and questions about the rules. What they say is in stories/lessons/."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from tablevoice.app.errands.common import ErrandDone
from tablevoice.app.lobby.commands import ChooseGame
from tablevoice.rules.engine.answers import Enough, Skip
from tablevoice.rules.engine.interlude import Interlude
from tablevoice.rules.engine.records import AnyCase, OneOrMore, Record, Text
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Result, Wait, ask, offer
from tablevoice.rules.engine.timers import tell

FACT = re.compile(r"\{(\w+)\}")
Facts = Mapping[str, str]  # the options in use, as they are written after `when`
_Values = Annotated[tuple[Annotated[Text, AnyCase], ...], OneOrMore]


class Passage(Record):
    when: dict[str, _Values] = Field(default_factory=dict)
    unless: dict[str, _Values] = Field(default_factory=dict)
    say: Text

    def fits(self, facts: Facts) -> bool:
        barred = any(facts[name] in values for name, values in self.unless.items())
        return not barred and all(facts[name] in values for name, values in self.when.items())

    def filled(self, facts: Facts) -> str:
        return FACT.sub(lambda name: facts[name[1]], self.say)


class Rule(Passage):
    about: _Values = ()  # things: "what does THING do?"
    ask: _Values = ()  # whole questions


class LessonFile(Record):
    version: int = 1
    game: _Values
    lesson: tuple[Passage, ...] = ()
    rules: tuple[Rule, ...] = ()


@dataclass(frozen=True)
class TeachUs(Command):
    game: str | None = None


class NextStep(Command): ...


@dataclass(frozen=True)
class AskAbout(Command):
    topic: str


@dataclass(frozen=True)
class AskRule(Command):
    sentence_values = True

    question: str


@dataclass(frozen=True)
class RuleTold(Event):
    text: str


@dataclass(frozen=True)
class WhichLesson(Event):
    games: tuple[str, ...]


@dataclass(frozen=True)
class LessonStep(Event):
    text: str
    last: bool


@dataclass(frozen=True)
class ReadyForMore(Event):
    step: int


def rule_questions(rules: Iterable[tuple[Rule, Facts]]) -> tuple[Offer, ...]:
    """Of the rules that are asked for in the same words, the first that fits is told."""
    told: dict[str, RuleTold] = {}
    topics: dict[str, tuple[str, ...]] = {}
    questions: dict[str, tuple[str, ...]] = {}
    for rule, facts in rules:
        for found, ways in ((topics, rule.about), (questions, rule.ask)):
            if ways and ways[0] not in told and rule.fits(facts):
                told[ways[0]], found[ways[0]] = RuleTold(rule.filled(facts)), ways[1:]
    return (
        offer(AskAbout, topic=topics).also_called(topics).answered(lambda asked: told[asked.topic]),
        offer(AskRule, question=questions).also_called(questions).answered(lambda asked: told[asked.question]),
    )


@dataclass
class Teaching(Interlude):
    lessons: Mapping[str, Sequence[str]]  # the steps, by game. If there are several, it asks which.

    def play(self) -> Play[Result]:
        game = next(iter(self.lessons))
        if len(self.lessons) > 1:
            offers = offer(ChooseGame, game=self.lessons), offer(Enough).unlisted()
            chosen = (yield from ask(Wait(WhichLesson(tuple(self.lessons)[:3]), offers))).command
            if not isinstance(chosen, ChooseGame):
                return ErrandDone(None)
            game = chosen.game
        *steps, last = self.lessons[game]
        for number, step in enumerate(steps, 1):
            yield LessonStep(step, last=False)
            move = yield from ask(Wait(ReadyForMore(number), (offer(NextStep), offer(Enough), offer(Skip).unlisted())))
            if isinstance(move.command, Enough):
                return ErrandDone(None)
        yield from tell(LessonStep(last, last=True))
        return ErrandDone(None)
