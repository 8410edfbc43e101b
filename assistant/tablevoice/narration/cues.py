"""What the narrator does, one thing at a time, and the playback that sounds it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol


@dataclass(frozen=True)
class Speech:
    text: str  # one sentence
    voice: str | None = None  # one of audio/voices.yaml, or the narrator's own
    story: bool = False  # part of a story's own text


@dataclass(frozen=True)
class Sound:
    name: str


Cue = Speech | Sound
REPLAY = "replay"  # the one sound that is not a file: the last race
NARRATOR = "narrator"  # the usual voice
Talk = Literal["brief", "usual", "chatty"]  # short lines from the start, once they are known, or never
StorytellerFault = Literal["missing", "slow", "broken"]


@dataclass
class VoiceSettings:
    speed: float = 1.0
    volume: float = 0.7  # of full scale, which leaves room for "louder"
    voice: str = NARRATOR  # one of `Cast.narrators`
    talk: Talk = "usual"
    storyteller: bool = False  # stories are told in the livelier voice


class Playback(Protocol):
    settings: VoiceSettings

    @property
    def busy(self) -> bool: ...

    @property
    def latency(self) -> float:
        """Seconds from giving a cue to its being heard at the table."""

    @property
    def storyteller_fault(self) -> StorytellerFault | None:
        """Why stories cannot be told in the livelier voice, as far as is known yet."""

    def foresee(self, sentences: Iterable[Speech]) -> None:
        """What a story may say next, likeliest first. It is worked through lazily, and only for the storyteller."""

    def advance(self, now: float) -> list[str]:
        """Keeps time, and returns the sentences that have begun since it was last called."""

    def say(self, cues: Sequence[Cue]) -> None:
        """After whatever is still being said."""

    def prepare(self, cues: Iterable[Cue]) -> None:
        """Gets them ready while there is nothing to say."""

    def chime(self, sound: str) -> None:
        """At once, over whatever is being said."""

    def stop(self) -> None: ...

    def hold(self, held: bool) -> None:
        """Falls quiet, but keeps its place."""
