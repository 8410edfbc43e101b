"""A stock of simulated rooms, voices and noises for each split. No split has another's rooms."""

import subprocess
import zlib

import numpy as np

from tablevoice.files import library
from tablevoice.files.recordings import read_whole
from tablevoice.sound import RATE, Samples, resample
from training import corpus, rooms

SEATS = 4


def shoebox(random: np.random.Generator, *, seated: bool = False) -> list[list[Samples]]:
    """Impulse responses round a table by the image-source method, by seat and then by microphone."""
    import pyroomacoustics

    size, seconds = random.uniform([3, 3, 2.3], [7, 6, 3.2]), random.uniform(0.25, 0.7)
    absorption, order = pyroomacoustics.inverse_sabine(seconds, size)
    room = pyroomacoustics.ShoeBox(
        size, RATE, materials=pyroomacoustics.Material(absorption), max_order=min(order, 30), use_rand_ism=True
    )
    middle, turn = np.append(size[:2] / 2 + random.uniform(-0.3, 0.3, 2), 0.8), random.uniform(0, 7)
    reach, near = random.uniform(0.6, 1.1), random.uniform(0.12, 0.35) if seated else 0
    for seat in range(SEATS):
        angle = turn + 2 * np.pi * seat / SEATS + random.normal(0, 0.12)
        outwards = np.array([np.cos(angle), np.sin(angle), 0])
        mouth = middle + reach * outwards + [0, 0, random.uniform(0.15, 0.45)]
        room.add_source(mouth)
        if seated:
            room.add_microphone(mouth - near * random.uniform(0.7, 1.3) * (outwards + np.array([0, 0, 0.6])))
    if not seated:
        room.add_microphone(middle + np.append(random.uniform(-0.15, 0.15, 2), 0.05))
    room.compute_rir()
    return [[each[seat][: round(0.6 * RATE)].astype(np.float32) for each in room.rir] for seat in range(SEATS)]


def make_rooms(split: corpus.Split) -> None:
    random, count = np.random.default_rng(zlib.crc32(split.encode())), 120 if split == "train" else 25
    corpus.save(f"rooms-{split}", [[each[0] for each in shoebox(random)] for _ in range(count)])
    corpus.save(f"seats-{split}", [shoebox(random, seated=True) for _ in range(0 if split == "train" else 12)])


def childlike(samples: Samples, factor: float, stretch: float = 1) -> Samples:
    """Higher in pitch and formants by `factor`, and `stretch` times as long. It needs the sox program."""
    raw = ["-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    quiet = (0.3 * samples / (np.abs(samples).max() + 1e-9)).astype(np.float32).tobytes()
    done = subprocess.check_output(["sox", "-R", *raw, *raw, "tempo", "-s", f"{1 / factor / stretch:.3f}"], input=quiet)
    return rooms.raise_voice(np.frombuffer(done, np.float32), factor)


class Acoustics:
    def __init__(self, split: corpus.Split, seed: int) -> None:
        self.random = random = np.random.default_rng([zlib.crc32(split.encode()), seed])
        self.rooms = corpus.load(f"rooms-{split}")
        self._noises = [self._new_noise() for _ in range(150)]
        self._sounds = [x for x in map(read_whole, library.sounds().values()) if len(x) > RATE // 4 and x.any()]
        self._tails = [
            rooms.reverberate(np.ones(1, np.float32), random, random.uniform(0.15, 0.7), random.uniform(-6, 9))
            for _ in range(100)
        ]

    def any(self, choices):
        return choices[self.random.integers(len(choices))]

    def _new_noise(self) -> Samples:
        random = self.random
        noise = rooms.colour(rooms.clatter(4 * RATE, random), random, 3, random.uniform(0, 3))
        if random.random() < 0.3:  # a motor
            tones = random.uniform(50, 400) * random.integers(1, 9, (4, 1)) * np.arange(len(noise)) / RATE
            noise = noise / noise.std() + (random.uniform(0, 0.6, (4, 1)) * np.sin(2 * np.pi * tones)).sum(axis=0)
        if random.random() < 0.6:
            noise = rooms.convolve(noise, self.any(self.any(self.rooms)))[RATE // 4 : 4 * RATE]
        return (noise / noise.std()).astype(np.float32)

    def noise(self, length: int) -> Samples:
        """Of unit power."""
        return np.resize(np.roll(self.any(self._noises), self.random.integers(4 * RATE)), length)

    def outburst(self, speech: Samples) -> Samples:
        """A short sound that is no word: one of our sound effects, or a syllable made into a yelp or a wail."""
        random = self.random
        source = self.any(self._sounds) if random.random() < 0.4 else speech
        length = round(random.uniform(0.15, 0.9 if source is not speech else 0.25) * RATE)
        start = min(max(0, int(np.abs(source).argmax()) - length // 3), max(0, len(source) - length))
        piece = source[start : start + length][:: random.choice([1, -1]) if source is speech else 1]
        piece = piece * np.hanning(len(piece)).astype(np.float32) ** 0.3
        if source is not speech:
            return rooms.raise_voice(piece, random.uniform(0.7, 1.5))
        factor = random.uniform(1.7, 3.2)
        cry = childlike(np.pad(piece, (0, RATE // 20)), factor, random.uniform(0.8, 3))
        rough = np.tanh(random.uniform(1, 10) * cry / (np.abs(cry).max() + 1e-9)).astype(np.float32)
        return np.tile(np.pad(rough, (0, random.integers(RATE // 6))), random.choice([1, 1, 2, 3]))[: 2 * RATE]

    def response(self) -> Samples:
        return self.any(self.any(self.rooms)) if self.random.random() < 0.7 else self.any(self._tails)

    def heard(self, samples: Samples, response: Samples | None = None) -> Samples:
        """Across a room, at unit level."""
        wet = rooms.convolve(samples, self.response() if response is None else response)
        return wet / rooms.speech_level(wet)


def narrowband(samples: Samples) -> Samples:
    return resample(resample(samples, RATE, RATE / 2), RATE / 2, RATE)
