"""Says a game's own lines. The latest is held back, so that whatever listens next can listen through it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field

from tablevoice.games.kit.rules.events import GameLine, GameSound
from tablevoice.rules.engine.records import SOUND
from tablevoice.rules.engine.steps import Event, Move, Play, Wait


@dataclass
class Lines:
    fill: Callable[[str], str] = field(compare=False)
    ask: Callable[[Wait], Play[Move]] = field(compare=False)
    _held: list[Event] = field(default_factory=list)
    _taken: Counter[tuple[str, ...]] = field(default_factory=Counter)
    last_text: str = ""

    def pieces(self, text: str) -> list[Event]:
        # Sounds are split off before any name is filled in, so a name or a card is never markup.
        parts = ((index % 2, part.strip()) for index, part in enumerate(SOUND.split(text)))
        return [GameSound(part) if is_sound else GameLine(self.fill(part)) for is_sound, part in parts if part]

    def one_of(self, texts: tuple[str, ...]) -> str:
        self._taken[texts] += 1
        return texts[(self._taken[texts] - 1) % len(texts)]

    def say(self, *events: Event) -> Play[None]:
        """A sound is no reason to wait, so it goes with the words that follow it."""
        if any(not isinstance(each, GameSound) for each in self._held):
            yield from self.finish()
        self._held += events
        self.last_text = next((x.text for x in reversed(events) if isinstance(x, GameLine)), self.last_text)

    def lead_up(self, text: str) -> Play[str]:
        """Says all but the last words of a question, which it returns."""
        *before, last = self.pieces(text) or [GameLine("")]
        yield from self.finish()
        yield from before if isinstance(last, GameLine) else (*before, last)
        return last.text if isinstance(last, GameLine) else ""

    def release(self) -> Play[Event | None]:
        """All but the last of what is held is told. The caller must wait with that as its prompt."""
        held, self._held = self._held, []
        yield from held[:-1]
        return held[-1] if held else None

    def finish(self) -> Play[None]:
        if last := (yield from self.release()):
            yield from self.ask(Wait(last, until_spoken=True))

    def drop(self) -> None:
        self._held = []
