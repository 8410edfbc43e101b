"""Finds episodes: ours, and the user's, which add to them or replace them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path

from tablevoice.files import library
from tablevoice.files.document import Document, read_document
from tablevoice.games.pokemon.card_box import our_power_cards, power_cards
from tablevoice.games.pokemon.contest.cards import PowerCard
from tablevoice.games.pokemon.story.check import Assets, load_episode
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.setup_questions import Story
from tablevoice.language.lexicon import load_lexicon
from tablevoice.narration.cast import load_cast
from tablevoice.problems import Problem
from tablevoice.rules.engine.records import as_key

FOLDER = "stories/pokemon/episodes"


@dataclass
class StoryBook:
    cards: Sequence[PowerCard]

    @cached_property
    def assets(self) -> Assets:
        cast = load_cast()
        return Assets(self.cards, library.sounds(), cast.voices, cast.hints, replaced=our_power_cards)

    @cached_property
    def _ours(self) -> dict[int, Path]:
        """Their names begin with their numbers, so only the one that is wanted is read."""
        return {int(path.name[:2]): path for path in library.files_in(FOLDER, library.YAML, own=False)}

    @cached_property
    def own(self) -> dict[Path, Episode]:
        """The user's. A broken one stops no other."""
        return dict(library.load_own(FOLDER, lambda document: (document.path, load_episode(document, self.assets))))

    @property
    def files(self) -> dict[int, Path]:
        own = {episode.number: path for path, episode in self.own.items() if episode.number}
        return dict(sorted((self._ours | own).items()))

    def shelf(self) -> list[Story]:
        """Only the top of each of ours is looked at, which is many times quicker than checking it."""

        def story(path: Path) -> Story:
            if own := self.own.get(path):
                return Story(str(own.number or path), own.number, own.title, own.about, own.also)
            top = read_document(path).data
            return Story(top["number"], int(top["number"]), top["title"], top["about"], tuple(top["also"]))

        return list(map(story, (*self.files.values(), *(path for path, each in self.own.items() if not each.number))))

    def read(self, path: Path) -> Episode:
        return self.own.get(path) or load_episode(read_document(path), self.assets)

    def find(self, wanted: str) -> Episode:
        """By number, by file, or by the name of a file in the user's folder."""
        if re.fullmatch("[0-9]{1,9}", wanted := wanted.strip()):
            if int(wanted) not in self.files:
                raise Problem(f"There is no episode {wanted}. See which there are with: tablevoice episodes")
            return self.read(self.files[int(wanted)])
        named = (each for each in library.files_in(FOLDER, library.YAML) if as_key(each.stem) == as_key(wanted))
        path = Path(wanted).expanduser() if wanted.startswith("~/") else Path(wanted)
        return load_episode(read_document(next(named, path) if not _exists(path) else path), self.assets)

    def next_after(self, played: Sequence[int]) -> int:
        """The one after the furthest that was played, or else one that was missed, or else the first again."""
        unplayed = [number for number in self.files if number not in played]
        return next((each for each in unplayed if each > max(played, default=0)), (unplayed or list(self.files))[0])


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return False


def check_episode(document: Document) -> Episode:
    """As for playing, and it also listens to whether the choices sound alike."""
    assets = StoryBook(power_cards()).assets
    return load_episode(document, replace(assets, pronounce=cache(load_lexicon().phonemes)))
