"""Asks aloud which group is playing, and which story."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from tablevoice.games.pokemon.contest.offers import MOST_CHOICES_SAID, ByPlace, by_place
from tablevoice.games.pokemon.story.commands import ListStories
from tablevoice.rules.engine.answers import No, Yes, agrees
from tablevoice.rules.engine.steps import Command, Event, Offer, Play, Wait, ask, offer


@dataclass(frozen=True)
class Story:
    """An episode as it stands on the shelf."""

    flag: str  # what `--episode` finds it by
    number: int | None
    title: str
    about: str | None = None
    also: tuple[str, ...] = ()


@dataclass(frozen=True)
class PickEpisode(Command):
    number: int


@dataclass(frozen=True)
class PickStory(Command):
    harmless = True  # the title is said back for a yes or a no

    title: str


class SameStory(Command): ...


class MoreStories(Command): ...


@dataclass(frozen=True)
class IsItGroup(Event):
    group: str


@dataclass(frozen=True)
class EpisodeOffered(Event):
    number: int | None
    title: str
    next: bool
    about: str | None = None


@dataclass(frozen=True)
class WhichEpisode(Event):
    first: int
    last: int


@dataclass(frozen=True)
class StoriesListed(Event):
    titles: tuple[str, ...]
    count: int | None  # of them all, said only at the top of the list


class NoLastStory(Event): ...


class SumsOffered(Event): ...


def group_among(groups: Sequence[str]) -> Play[str | None]:
    for group in groups:
        if (yield from agrees(IsItGroup(group))):
            return group
    return None


@dataclass
class Shelf:
    stories: Sequence[Story]
    following: Story
    last: Story | None  # that was played

    def _titles(self) -> dict[str, Story]:
        """The family's own come first, since nobody else will suggest them, and then ours from the next one on."""
        at = self.stories.index(self.following)
        ordered = sorted((*self.stories[at:], *self.stories[:at]), key=lambda each: each.number is not None)
        return {each.title: each for each in ordered}

    def requests(self) -> tuple[Offer, ...]:
        """What may be said before anybody has asked, as in the lobby."""
        again = offer(SameStory) if self.last else offer(SameStory).refused(lambda _: NoLastStory())
        return offer(PickStory, title=self._titles()).spoken_only(), offer(ListStories).unlisted(), again.unlisted()

    def choose(self, said: Command | None, questions: tuple[Offer, ...]) -> Play[Story]:
        """`said` is what has been asked for already, if anything has."""
        titles, numbered = self._titles(), {each.number: each for each in self.stories if each.number}
        ways = {title: (*each.also, *filter(None, [each.about])) for title, each in titles.items()}
        by_title, by_number = offer(PickStory, title=titles).also_called(ways), offer(PickEpisode, number=numbered)
        always = (*self.requests()[1:], *questions)
        story, listed, page = self.following, 0, tuple[str, ...]()
        while True:
            match said:
                case Yes():
                    return story
                case SameStory() if self.last:
                    return self.last
                case No():
                    wait = Wait(WhichEpisode(min(numbered), max(numbered)), (by_title, by_number, *always))
                case ListStories() | MoreStories():
                    listed = listed if isinstance(said, MoreStories) and listed < len(titles) else 0
                    page = tuple(titles)[listed : listed + MOST_CHOICES_SAID]
                    offers = offer(PickStory, title=page), offer(MoreStories), by_place(page), by_number.unlisted()
                    question = StoriesListed(page, None if listed else len(titles))
                    wait = Wait(question, (*offers, replace(by_title, buttons=False), *always), free_choice=True)
                    listed += len(page)
                case _:
                    story = titles[said.among(page)] if isinstance(said, ByPlace) else story
                    story = titles[said.title] if isinstance(said, PickStory) else story
                    story = numbered[said.number] if isinstance(said, PickEpisode) else story
                    offered = EpisodeOffered(story.number, story.title, said is None, story.about if said else None)
                    others = by_number.unlisted(), replace(by_title, buttons=False), *always
                    wait = Wait(offered, (offer(Yes), offer(No), *others))
            said = (yield from ask(wait)).command
