"""Asks aloud which group is playing, and which episode."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from tablevoice.rules.engine.answers import No, Yes
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, ask, offer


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


@dataclass(frozen=True)
class SumsOffered(Event): ...


def _yes_or_no(question: Event, *others: Offer) -> Play[Command]:
    return (yield from ask(Wait(question, (offer(Yes), offer(No), *others)))).command


def group_among(groups: Sequence[str]) -> Play[str | None]:
    for group in groups:
        if isinstance((yield from _yes_or_no(IsItGroup(group))), Yes):
            return group
    return None


def episode_among(titles: Mapping[int, Callable[[], str]], first: int) -> Play[int]:
    """A title is only looked up when it is said, since that means reading its episode."""
    number, by_number = first, offer(PickEpisode, number=titles)
    while True:
        said = yield from _yes_or_no(EpisodeOffered(number, titles[number](), number == first), by_number.unlisted())
        if isinstance(said, Yes):
            return number
        if isinstance(said, No):
            said = (yield from ask(Wait(WhichEpisode(min(titles), max(titles)), (by_number,)))).command
        assert isinstance(said, PickEpisode)
        number = said.number


def wants_sums() -> Play[bool]:
    return isinstance((yield from _yes_or_no(SumsOffered())), Yes)
