"""A table with people round it, in one split's rooms and voices."""

import random as stdlib_random
from collections import defaultdict
from functools import cache, cached_property

import numpy as np

from tablevoice.hearing.asr.whisper.backend import WhisperRecogniser
from tablevoice.language.lexicon import load_lexicon
from tablevoice.sound import RATE, Samples
from training import corpus, rooms, synthetic
from training.acoustics import SEATS, Acoustics, childlike, narrowband

Part = tuple[float, int, Samples]  # an onset, a seat, and dry speech
SYNTHETIC_VOICES = *synthetic.FLITE_VOICES, "en_US-john-medium", "en_US-ljspeech-medium"


@cache
def recogniser() -> WhisperRecogniser:
    return WhisperRecogniser(None, load_lexicon())


def seconds(samples: Samples) -> float:
    return len(samples) / RATE


class Scenes(Acoustics):
    def __init__(self, split: corpus.Split, seed: int) -> None:
        super().__init__(split, seed)
        self.split, self.sentences = split, corpus.real(split)
        self.chance = stdlib_random.Random(f"{split} {seed}")

    def often(self, share: float) -> bool:
        return self.random.random() < share

    @cached_property
    def callers(self) -> list[list[corpus.Utterance]]:
        """Each one's four calls."""
        found = defaultdict(list)
        for each in corpus.callers(self.split):
            found[each.speaker].append(each)
        return [each for each in found.values() if len(each) == 4]

    def any_factor(self) -> float:
        """Half of the voices are raised to a child's."""
        return self.random.uniform(1.12, 1.45) if self.often(0.5) else 1

    def voice(self, samples: Samples, factor: float | None = None, stretch: float = 1) -> Samples:
        """At unit level, and beginning on its first sample."""
        samples, factor = rooms.trim(samples, 35), factor or self.any_factor()
        samples = samples if factor == stretch == 1 else childlike(samples, factor, stretch)
        return samples / rooms.speech_level(samples)

    def synthesised(self, text: str, voice: str | None = None) -> Samples:
        voice = voice or self.any(SYNTHETIC_VOICES if self.often(0.5) else synthetic.FLITE_VOICES)
        return synthetic.say(text if voice.startswith("en_") else load_lexicon().respelled(text), voice, self.chance)

    def any_snr(self) -> float:
        return self.random.triangular(6, 12, 32)

    def mixed(
        self, parts: list[Part], room: list | None = None, snr: float | None = None, *, narrow: bool | None = None
    ) -> Samples:
        """Samples by channels. A room holds each seat's impulse response, or one for each microphone."""
        room, snr = room or self.any(self.rooms), snr or self.any_snr()
        narrow = self.often(0.15) if narrow is None else narrow
        length = round((max(onset + seconds(dry) for onset, _, dry in parts) + 0.6) * RATE)
        mixed = np.zeros((length, len(room[0]) if isinstance(room[0], list) else 1), np.float32)
        for onset, seat, dry in parts:
            responses = room[seat % SEATS] if mixed.shape[1] > 1 else [room[seat % SEATS]]
            wet = [rooms.convolve(narrowband(dry) if narrow else dry, each) for each in responses]
            gain = rooms.speech_level(dry) / np.median(list(map(rooms.speech_level, wet)))
            start = round(onset * RATE)
            for channel, each in enumerate(wet):
                mixed[start : start + len(each), channel] += gain * each[: length - start]
        noise = np.stack([self.noise(length) for _ in range(mixed.shape[1])], axis=1)
        return np.clip(0.04 * (mixed + noise * 10 ** (-snr / 20)), -1, 1).astype(np.float32)
