"""Plays an episode with simulated children, to see how long it takes and how often they win."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

from tablevoice.games.pokemon.contest.cards import DIE_SIDES
from tablevoice.games.pokemon.contest.commands import UseAndRoll, UsePower
from tablevoice.games.pokemon.contest.events import HitSum
from tablevoice.games.pokemon.contest.game import MOST_TRAINERS
from tablevoice.games.pokemon.contest.participation import Counted
from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.game import StoryGame
from tablevoice.games.pokemon.story.memory import Condition
from tablevoice.games.pokemon.story.setup import Past, StorySetup
from tablevoice.problems import Problem
from tablevoice.rules.engine.answers import Answered
from tablevoice.rules.engine.records import as_key
from tablevoice.rules.engine.steps import Chance, Command, Elapsed, Event, Move, Shown, Wait, choices

ANSWER_SECONDS = 6  # what a child's answer is taken to last
_NAMES = ("Maya", "Leo", "Sam", "Nina", "Omar", "Ruth")
_COUNTS_RIGHT = 0.7
_ANSWERS = Answered("marshmallows"), Answered("...mumble", sure=False)
_OWN_IDEA = Answered("We could juggle some turnips")
_STUCK, _UNFORESEEN = 0.15, 0.25  # how often children have no idea, and one that the author did not think of

# Gives the sentences and sounds of an event, each with its length in seconds.
Voice = Callable[[Event], Iterable[tuple[str, float]]]


@dataclass
class SimulatedGame:
    """One game. Its times and its transcript are empty unless it had a voice."""

    won: bool = False
    finished: bool = False  # it reached an `end`
    ending: str | None = None  # the words of that step, as written
    ideas: list[str] = field(default_factory=list)  # those of the author's that they had
    contest_words: int = 0  # that were said to them in contests
    contest_answers: int = 0
    scenes: list[str] = field(default_factory=list)
    seconds: float = 0
    longest_wait: float = 0  # without a turn for the children
    longest_wait_in: str = ""  # the scene in which that ended
    transcript: list[str | Command] = field(default_factory=list)


@dataclass(frozen=True)
class Figures:
    trainers: int
    games: int
    won: float
    minutes: float
    longest_minutes: float
    longest_wait: float
    longest_wait_in: str
    scenes: frozenset[str]
    endings: frozenset[str]

    @classmethod
    def of(cls, trainers: int, games: Sequence[SimulatedGame]) -> "Figures":
        minutes = [each.seconds / 60 for each in games if each.transcript]
        slowest = max(games, key=lambda each: each.longest_wait)
        scenes = frozenset(scene for each in games for scene in each.scenes)
        endings = frozenset(each.ending for each in games if each.ending)
        times = fmean(minutes or [0]), max(minutes, default=0), slowest.longest_wait, slowest.longest_wait_in
        return cls(trainers, len(games), fmean(each.won for each in games), *times, scenes, endings)


def any_party(setup: StorySetup, trainers: int, chance: random.Random) -> StorySetup:
    """Children who might sit down to this episode: their teams, and what they did in earlier ones."""
    episode, players = setup.episode, _NAMES[:trainers]
    tested = {Condition.of(each).fact for step in episode.steps.values() for _, each in step.conditions()}
    teams = {}
    if not any(step.starters for step in episode.steps.values()):
        friends = [card for card in setup.cards if f"has_{as_key(card.name)}" in tested and chance.random() < 0.5]
        for player in players:
            caught = chance.sample(setup.cards, min(len(setup.cards), chance.choice((0, 2))))
            team = (chance.choice(setup.cards[:MOST_TRAINERS]), *caught, *friends)
            teams[player] = tuple({card.name: card for card in team}.values())
    facts = {as_key(name): "" for name in episode.earlier if chance.random() < 0.5}
    pasts = dict.fromkeys(players, Past(has_checklist=True))
    return setup.model_copy(update={"players": players, "teams": teams, "facts": facts, "pasts": pasts})


def simulate(setup: StorySetup, chance: random.Random, voice: Voice | None = None) -> SimulatedGame:
    story = StoryGame(setup)
    table, steps = _SimulatedTable(story, chance, voice), story.rules()
    answer: Any = None
    while True:
        try:
            step = steps.send(answer)
        except StopIteration as over:
            table.game.won, table.game.finished = over.value.won, over.value.finished
            table.game.ending = story.ending.text if story.ending else None
            return table.game
        if isinstance(step, Chance):
            answer = chance.randrange(step.options)
        elif isinstance(step, Wait):
            answer = Move(table.answer(step), table.game.seconds)
        else:
            answer = None
            table.listen(step)


@dataclass
class _SimulatedTable:
    story: StoryGame
    chance: random.Random
    voice: Voice | None
    game: SimulatedGame = field(default_factory=SimulatedGame)
    _waited: float = 0
    _last: Command | None = None

    def listen(self, event: Event) -> None:
        game = self.game
        if isinstance(event, events.SceneBegan):
            game.scenes.append(event.scene)
        elif isinstance(event, events.IdeaTaken):
            game.ideas.append(event.idea)
        elif isinstance(event, events.StoryTooLong):
            raise Problem(f"The story went round and round in {game.scenes[-1]!r}: give that loop a way out.")
        for text, seconds in self.voice(event) if self.voice and not isinstance(event, Shown) else ():
            game.transcript.append(text)
            game.seconds += seconds
            game.contest_words += (
                len(text.split()) if self.story.contest and not isinstance(event, events.Passage) else 0
            )
            self._waited += seconds
            if self._waited > game.longest_wait:
                game.longest_wait, game.longest_wait_in = self._waited, "".join(game.scenes[-1:])

    def answer(self, wait: Wait) -> Command:
        if not wait.quiet:
            self.listen(wait.prompt)
        said = None if wait.until_spoken or (isinstance(self._last, Counted) and wait.timer) else self._words(wait)
        self._last = said
        if not said:
            self.game.seconds += wait.timer.seconds if wait.timer else 0
            return Elapsed()
        self.game.seconds, self._waited = self.game.seconds + ANSWER_SECONDS, 0
        self.game.contest_answers += bool(self.story.contest)
        self.game.transcript += [said] if self.voice else []
        return said

    def _words(self, wait: Wait) -> Command | None:
        prompt, slip = wait.prompt, 0
        if isinstance(prompt, events.CountQuestion | HitSum):
            slip = self.chance.random() > _COUNTS_RIGHT
            right = prompt.before + prompt.hits if isinstance(prompt, HitSum) else prompt.answer
            return Counted(abs(right - slip))
        if isinstance(prompt, events.WhatDoYouDo):
            luck = self.chance.random()
            return (
                None if luck < _STUCK else _OWN_IDEA if luck < _STUCK + _UNFORESEEN else self.chance.choice(wait.likely)
            )
        options = list(choices(wait.offers))
        said = self.chance.choice(_ANSWERS if options == [Answered()] else options) if options else None
        if isinstance(said, UsePower) and self.story.participation.knows_one_breath:
            both = UseAndRoll(said.power, self.chance.randint(1, DIE_SIDES))
            return both if wait.offer_for(both) else said
        return said
