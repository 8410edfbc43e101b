"""Playback that takes a fixed time a word, so that a game from a file is the same on every run."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING

from tablevoice.narration.cues import Cue, Sound, Speech, StorytellerFault, VoiceSettings
from tablevoice.narration.mixer import Mixer
from tablevoice.sound import VOICE_RATE, Samples

if TYPE_CHECKING:
    from tablevoice.narration.storyteller import Storyteller
    from tablevoice.narration.synthesiser import Synthesiser

# About the pace of the default voice.
_WORD_SECONDS = 0.35
_SENTENCE_SECONDS = 0.45
_SOUND_SECONDS = 1.0


def seconds_for(cue: Cue) -> float:
    return len(cue.text.split()) * _WORD_SECONDS + _SENTENCE_SECONDS if isinstance(cue, Speech) else _SOUND_SECONDS


class NarrationTrack:
    """Renders what a `PacedPlayback` says, each cue in its own time, and hands the sound on."""

    def __init__(
        self, synthesiser: "Synthesiser", write: Callable[[Samples], object], storyteller: "Storyteller | None" = None
    ) -> None:
        self.settings = VoiceSettings()
        self.mixer = Mixer(self.settings)
        self._synthesiser, self.storyteller = synthesiser, storyteller
        self._write = write
        self._written = 0

    def run_to(self, now: float) -> None:
        if (count := round(now * VOICE_RATE) - self._written) > 0:
            self._write(self.mixer.pull(count))
            self._written += count

    def _render(self, cue: Cue, speed: float) -> Samples:
        if self.storyteller and self.settings.storyteller and isinstance(cue, Speech) and cue.story:
            self.storyteller.expect([(cue, speed)])
            if (told := self.storyteller.take((cue, speed), lambda: True)) is not None:
                return told
        return self._synthesiser.render(cue, speed, self.settings.voice)

    def begin(self, cue: Cue, seconds: float) -> None:
        samples = self._render(cue, self.settings.speed)
        if isinstance(cue, Speech):
            if (overrun := len(samples) / VOICE_RATE / seconds) > 1:
                samples = self._render(cue, self.settings.speed * overrun)
            self.mixer.queue(samples)
        else:
            self.mixer.overlay(samples)


class PacedPlayback:
    latency = 0.0

    def __init__(self, track: NarrationTrack | None = None) -> None:
        self.settings = track.settings if track else VoiceSettings()
        self._track = track
        self._waiting: deque[Cue] = deque()
        self._begun: list[str] = []
        self._now = self._free_at = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._waiting) or self._now < self._free_at

    @property
    def storyteller_fault(self) -> StorytellerFault | None:
        return self._track.storyteller.fault if self._track and self._track.storyteller else None

    def foresee(self, sentences: Iterable[Speech]) -> None:
        """Nothing is gained, since a file's clock stands still while a sentence is synthesised."""

    def advance(self, now: float) -> list[str]:
        if self._track:
            self._track.run_to(now)
        self._now = now
        self._begin_next()
        begun, self._begun = self._begun, []
        return begun

    def _begin_next(self) -> None:
        if self._waiting and self._now >= self._free_at:
            cue = self._waiting.popleft()
            seconds = seconds_for(cue) / self.settings.speed
            self._free_at = self._now + seconds
            self._begun += [cue.text] if isinstance(cue, Speech) else []
            if self._track:
                self._track.begin(cue, seconds)

    def say(self, cues: Sequence[Cue]) -> None:
        self._waiting += cues
        self._begin_next()

    def prepare(self, cues: Iterable[Cue]) -> None:
        """As for `foresee`."""

    def chime(self, sound: str) -> None:
        if self._track:
            self._track.begin(Sound(sound), 0)

    def stop(self) -> None:
        self._waiting.clear()
        self._free_at = self._now
        if self._track:
            self._track.mixer.clear()

    def hold(self, held: bool) -> None:
        """A recording cannot hear the narrator, so there is nobody to make way for."""
