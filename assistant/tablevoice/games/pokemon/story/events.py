"""What happens in a story."""

from dataclasses import dataclass

from tablevoice.games.pokemon.contest.events import HitStanding
from tablevoice.rules.engine.steps import Event, Result


@dataclass(frozen=True)
class WelcomeBack(Event):
    missed: tuple[str, ...]  # those who were not here last time


@dataclass(frozen=True)
class OpeningVisit(Event):
    pokemon: tuple[str, ...]


@dataclass(frozen=True)
class NewTrainers(Event):
    trainers: tuple[str, ...]


@dataclass(frozen=True)
class ChecklistsGiven(Event):
    trainers: tuple[str, ...]


class ReadyToBegin(Event): ...


@dataclass(frozen=True)
class EpisodeBegan(Event):
    title: str
    number: int | None


@dataclass(frozen=True)
class SceneBegan(Event):
    opens_scene = True

    scene: str


@dataclass(frozen=True)
class Passage(Event):
    text: str
    voice: str | None


@dataclass(frozen=True)
class StorySound(Event):
    sound: str


class YourTurnToRead(Event): ...


@dataclass(frozen=True)
class OpenQuestion(Event):
    text: str
    voice: str | None


@dataclass(frozen=True)
class QuestionPassed(Event):
    answered: bool


@dataclass(frozen=True)
class CountQuestion(Event):
    text: str | None  # None when a parent has read it
    voice: str | None
    answer: int


@dataclass(frozen=True)
class StoryChoice(Event):
    options: tuple[str, ...]


@dataclass(frozen=True)
class StoryYesOrNo(Event):
    question: str


@dataclass(frozen=True)
class ChoiceMade(Event):
    option: str


@dataclass(frozen=True)
class YesOrNoSaid(Event):
    yes: bool | None  # None if only one child was asked, who needs no telling


class AllAgreed(Event): ...


@dataclass(frozen=True)
class TurnToChoose(Event):
    trainer: str
    following: str  # whose turn it is next time


@dataclass(frozen=True)
class WhatDoYouDo(Event):
    text: str | None  # None when a parent has read it
    voice: str | None
    hints: tuple[str, ...]


@dataclass(frozen=True)
class IdeasOffered(Event):
    hints: tuple[str, ...]


@dataclass(frozen=True)
class IdeaTaken(Event):
    idea: str


@dataclass(frozen=True)
class NobodyCan(Event):
    ability: str


@dataclass(frozen=True)
class OwnIdea(Event):
    words: str | None  # None unless they were heard surely, and can be said back


@dataclass(frozen=True)
class OwnIdeaNeeds(Event):
    lowest: int  # on the die


@dataclass(frozen=True)
class OwnIdeaTried(Event):
    works: bool


@dataclass(frozen=True)
class AnswerNotKept(Event):
    heard: bool  # surely, so it was only too long
    fallback: str


@dataclass(frozen=True)
class StorySoFar(Event):
    title: str
    about: str | None
    choice: str | None
    passage: str | None  # that the scene began with
    hits: tuple[HitStanding, ...]  # one, during a contest


class StoriesComeLater(Event): ...


@dataclass(frozen=True)
class RollInStory(Event):
    trainer: str


@dataclass(frozen=True)
class FlipInStory(Event):
    trainer: str


@dataclass(frozen=True)
class StoryRolled(Event):
    number: int


@dataclass(frozen=True)
class StoryFlipped(Event):
    side: str


@dataclass(frozen=True)
class SearchBegan(Event):
    needs: int
    tries: int


@dataclass(frozen=True)
class SearchStands(Event):
    found: bool
    needs: int  # still
    told: bool  # the episode had words for this flip


@dataclass(frozen=True)
class HazardBegan(Event):
    faces: tuple[int, ...]


@dataclass(frozen=True)
class HazardPassed(Event):
    trainer: str


@dataclass(frozen=True)
class HazardHit(Event):
    pokemon: str | None
    hits: int


@dataclass(frozen=True)
class RivalRolled(Event):
    rival: str
    number: int


@dataclass(frozen=True)
class RollOffTied(Event):
    trainers: tuple[str, ...]


@dataclass(frozen=True)
class RollOffWon(Event):
    trainer: str | None


@dataclass(frozen=True)
class SitsOut(Event):
    trainers: tuple[str, ...]
    foe_rolls: bool


@dataclass(frozen=True)
class DuelEnded(Event):
    pokemon: str | None  # the one that made more hits


@dataclass(frozen=True)
class AfterContest(Event):
    how: str  # won, lost, catching or practised


@dataclass(frozen=True)
class Caught(Event):
    pokemon: str
    checklists: bool


@dataclass(frozen=True)
class Befriended(Event):
    pokemon: str
    checklists: bool


class ContestSkipped(Event): ...


class Revived(Event): ...


class AllFainted(Event): ...


class StoryTooLong(Event): ...


@dataclass(frozen=True)
class EpisodeResult(Result):
    ending: str  # the last scene
    won: bool
    finished: bool  # it reached an `end`
    teams: dict[str, tuple[str, ...]]
    fainted: dict[str, tuple[str, ...]]
    recap: str | None
    facts: dict[str, str]  # those to keep, with their words
    answers: dict[str, dict[str, str]]  # likewise, for each Trainer
    last_chooser: str | None = None
