"""Training examples: words as a laptop on a noisy table would hear them."""

from collections.abc import Iterator

import numpy as np

from tablevoice.hearing.asr.whisper.encoder import TRAILING_FRAMES, levelled
from tablevoice.hearing.spectrum import mel_power
from tablevoice.sound import RATE, Samples
from training import corpus, rooms
from training.acoustics import Acoustics, narrowband

Example = tuple[Samples, str]  # a log-mel spectrogram, and its words
_REAL_SHARE = 0.5
_BATCH_FRAMES, _SORTED_TOGETHER = 1300, 300


class Examples:
    def __init__(self, seed: int) -> None:
        self._acoustics = Acoustics("train", seed)
        self._random, self._any = self._acoustics.random, self._acoustics.any
        self._real, self._synthetic = corpus.real("train"), corpus.load("synthetic")
        self._outbursts = [self._acoustics.outburst(self._any(self._real).sound) for _ in range(400)]

    def _words(self) -> corpus.Utterance:
        if self._random.random() > _REAL_SHARE:
            return self._any(self._synthetic)
        while True:
            whole = self._any(self._real)
            count = min(len(whole.words), self._any([1, 1, 1, 2, 2, 3, 4, 6]))
            span = whole.span(self._random.integers(len(whole.words) - count + 1), count)
            # A word that was all but swallowed cannot be known without its neighbours.
            if len(span.samples) > 0.26 * RATE and all(corpus.split_of_word(x) == "train" for x in span.words):
                return span

    def _voice(self, samples: Samples, factor: float) -> Samples:
        random = self._random
        samples = rooms.raise_voice(samples, factor)
        if random.random() < 0.2 and len(trimmed := rooms.trim(samples, random.uniform(12, 25))) > RATE // 6:
            samples = trimmed
        if random.random() < 0.1:  # a shout that overloads the voice or the microphone
            samples = np.tanh(random.uniform(2, 6) * samples / np.abs(samples).max()).astype(np.float32)
        return narrowband(samples) if random.random() < 0.2 else samples

    def _mixture(self, samples: Samples) -> Samples:
        random, acoustics = self._random, self._acoustics
        lead, tail = round(random.triangular(0.03, 0.1, 0.45) * RATE), round(random.triangular(0, 0.05, 0.25) * RATE)
        speech = acoustics.heard(samples) if random.random() < 0.85 else samples / rooms.speech_level(samples)
        mixed = np.pad(speech, (lead, tail))[: lead + len(samples) + tail]
        if random.random() < 0.25:
            talk = self._any(self._real if random.random() < 0.7 else self._synthetic).sound
            talk = np.resize(np.roll(talk, random.integers(len(talk))), len(mixed))
            mixed = mixed + acoustics.heard(talk)[: len(mixed)] * 10 ** (-random.uniform(5, 20) / 20)
        mixed = mixed + acoustics.noise(len(mixed)) * 10 ** (-random.triangular(2, 12, 40) / 20)
        mixed = rooms.colour(mixed, random, 3, random.normal(0, 1))
        peak = np.abs(mixed).max() * (random.uniform(0.15, 0.7) if random.random() < 0.1 else 1)
        return np.clip(mixed / peak, -1, 1).astype(np.float32)

    def example(self) -> Example:
        random = self._random
        factor = random.uniform(0.87, 1.12) if random.random() < 0.5 else random.uniform(1.1, 1.5)
        if (kind := random.random()) < 0.015:
            text, heard = "", self._acoustics.noise(RATE)
        elif kind < 0.06:
            text, heard = "", self._mixture(self._any(self._outbursts))
        else:
            words = self._words()
            text, heard = words.text, self._mixture(self._voice(words.sound, factor))
        # Raising a voice quickens it, but children speak slowly, and they draw out a word that stands alone.
        power, stretch = mel_power(heard), max(1, factor) * random.uniform(0.85, 1.15 if " " in text else 1.45)
        places = np.linspace(0, power.shape[1] - 1.001, 2 * round(power.shape[1] * stretch / 2))
        before, share = places.astype(int), (places % 1).astype(np.float32)
        stretched = (1 - share) * power[:, before] + share * power[:, before + 1]
        return levelled(np.pad(stretched, ((0, 0), (0, 2 * TRAILING_FRAMES))))[0], text

    def batches(self) -> Iterator[list[Example]]:
        while True:
            batches: list[list[Example]] = [[]]
            for each in sorted((self.example() for _ in range(_SORTED_TOGETHER)), key=lambda x: x[0].shape[1]):
                if (len(batches[-1]) + 1) * each[0].shape[1] > 2 * _BATCH_FRAMES:
                    batches.append([])
                batches[-1].append(each)
            yield from (batches[each] for each in self._random.permutation(len(batches)))
