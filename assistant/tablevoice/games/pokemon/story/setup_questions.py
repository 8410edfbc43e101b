"""Asks aloud which group is playing, and which episode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tablevoice.rules.engine.answers import No, Yes, agrees
from tablevoice.rules.engine.steps import Command, Event, Play, Wait, ask, offer


@dataclass(frozen=True)
class PickEpisode(Command):
    number: int


@dataclass(frozen=True)
class IsItGroup(Event):
    group: str


@dataclass(frozen=True)
class EpisodeOffered(Event):
    number: int
    title: str
    next: bool


@dataclass(frozen=True)
class WhichEpisode(Event):
    first: int
    last: int


class SumsOffered(Event): ...


def group_among(groups: Sequence[str]) -> Play[str | None]:
    for group in groups:
        if (yield from agrees(IsItGroup(group))):
            return group
    return None


def episode_among(titles: Mapping[int, Callable[[], str]], first: int) -> Play[int]:
    """A title is only looked up when it is said, since that means reading its episode."""
    number, by_number = first, offer(PickEpisode, number=titles)
    while True:
        question = EpisodeOffered(number, titles[number](), number == first)
        said = (yield from ask(Wait(question, (offer(Yes), offer(No), by_number.unlisted())))).command
        if isinstance(said, Yes):
            return number
        if isinstance(said, No):
            said = (yield from ask(Wait(WhichEpisode(min(titles), max(titles)), (by_number,)))).command
        assert isinstance(said, PickEpisode)
        number = said.number
