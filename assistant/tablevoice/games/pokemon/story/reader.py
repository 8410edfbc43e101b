"""Gives an episode's words to whoever reads them: the Narrator and the cast, or a parent."""

from collections import Counter
from dataclasses import dataclass, field

from tablevoice.games.pokemon.story import events
from tablevoice.games.pokemon.story.episode import Episode
from tablevoice.games.pokemon.story.memory import StoryMemory
from tablevoice.rules.engine.answers import ReadOn, Skip
from tablevoice.rules.engine.records import SOUND, as_key
from tablevoice.rules.engine.steps import Play, Shown, Wait, offer
from tablevoice.rules.engine.timers import tell


@dataclass
class Reader:
    episode: Episode
    memory: StoryMemory
    parent: bool
    scene_opening: str | None = None  # the Narrator's first words in this scene
    _unread: bool = False
    _handed_over: bool = False
    _taken: Counter[tuple[str, ...]] = field(default_factory=Counter)

    def without_sounds(self, text: str) -> str:
        return " ".join(self.memory.fill(SOUND.sub(" ", text)).split())

    def show(self, text: str, by: str | None = None, *, note: bool = False) -> Play[None]:
        # A note has no sounds, so its angle brackets are its own.
        if shown := " ".join(self.memory.fill(text).split()) if note else self.without_sounds(text):
            yield Shown(f"{by}: {shown}" if by else shown, note)
            self._unread = self.parent

    def catch_up(self) -> Play[None]:
        """Waits for a parent to finish reading, before the Narrator speaks or listens."""
        if self._unread:
            yield from self.hand_over()

    def hand_over(self) -> Play[None]:
        """It says what to do only once, and never prompts, which would be to talk over the reader."""
        if not self._handed_over:
            yield events.YourTurnToRead()
        yield Wait(events.YourTurnToRead(), (offer(ReadOn), offer(Skip).unlisted()), quiet=True)
        self._unread, self._handed_over = False, True

    def _pieces(self, text: str, by: str | None) -> list[events.Passage | events.StorySound]:
        # Sounds are split off before any name is filled in, so a name or an answer is never markup.
        voice = self.episode.voice_of(by)
        return [
            events.StorySound(as_key(part)) if index % 2 else events.Passage(self.memory.fill(part.strip()), voice)
            for index, part in enumerate(SOUND.split(text))
            if part.strip()
        ]

    def say(self, text: str, by: str | None = None) -> Play[None]:
        self.scene_opening = self.scene_opening or (None if by else self.without_sounds(text))
        if self.parent:
            yield from self.show(text, by)
            return
        pieces = self._pieces(text, by)
        last = max((index for index, each in enumerate(pieces) if isinstance(each, events.Passage)), default=-1)
        for index, piece in enumerate(pieces):
            if index == last:
                yield from tell(piece)
            else:
                yield piece

    def say_one_of(self, lines: tuple[str, ...], by: str | None = None) -> Play[None]:
        if lines:
            self._taken[lines] += 1
            yield from self.say(lines[(self._taken[lines] - 1) % len(lines)], by)

    def lead_up(self, text: str, by: str | None) -> Play[events.Passage]:
        """Says all of a question but its last words, which are the prompt. A parent reads the whole of it."""
        pieces = self._pieces(text, by)
        last = next((each for each in reversed(pieces) if isinstance(each, events.Passage)), events.Passage("", None))
        if self.parent:
            yield from self.show(text, by)
            yield from self.catch_up()
        else:
            yield from (each for each in pieces if each is not last)
        return last

    def introduce(self, text: str, by: str | None) -> Play[None]:
        """Says something after which the Narrator will speak or listen."""
        yield from self.say(text, by)
        yield from self.catch_up()
