"""One voice or two in a simulated room, with the training targets for each mixture."""

from dataclasses import dataclass

import numpy as np

from tablevoice.hearing.callers.overlap import HOP, LEAD_SECONDS, spectra
from tablevoice.sound import RATE, Samples
from training import corpus, rooms

PITCHES = np.geomspace(65, 720, 84)  # Hz, half a semitone apart
_FFT_SIZE = 1 << 15
_PITCH_HOP = RATE // 100
_ROOMS, _NOISES = 600, 400
_LEAST_OVERLAP = 0.1  # seconds
_NEW_ROOM_SHARE = 0.3  # how often a word is played in a new room, which is the slow part


@dataclass(frozen=True)
class Example:
    spectra: Samples
    joins: Samples  # the probability that the second voice begins in each frame, and last that there is none
    louder: Samples  # by frames: the second voice's share of the power
    voiced: Samples  # by frames: how far the voices stand out of the noise, from 0 to 1
    pitches: Samples  # frames by PITCHES


def _frame_power(samples: Samples) -> Samples:
    return np.square(np.pad(samples, HOP // 2).reshape(-1, HOP)).mean(axis=1)


def _room(random: np.random.Generator) -> Samples:
    """A room's frequency response, with a faster decay at high frequencies and a random microphone."""
    click, seconds, direct_db = np.ones(1, np.float32), random.uniform(0.25, 0.8), random.triangular(-11, -5, 10)
    low, high = (
        np.fft.rfft(rooms.reverberate(click, random, each, direct_db), _FFT_SIZE)
        for each in (seconds, seconds * random.uniform(0.5, 1))
    )
    hertz = np.fft.rfftfreq(_FFT_SIZE, 1 / RATE)
    blend, octaves = np.clip(hertz / 1500 - 0.5, 0, 1), np.log2(np.maximum(hertz, 62.5) / 62.5)
    colour = np.interp(octaves, np.arange(8), random.normal(0, 3, 8)) + random.normal(0.5, 1.3) * octaves
    return (((1 - blend) * low + blend * high) * 10 ** (colour / 20)).astype(np.complex64)


def _noise(random: np.random.Generator) -> Samples:
    """Clatter, often with an echo of its own, and with the whine of a motor in it."""
    noise, time = rooms.clatter(3 * RATE, random), np.arange(3 * RATE) / RATE
    if random.random() < 0.3:
        tones = random.uniform(50, 400) * random.integers(1, 9, (4, 1))
        noise = noise + (random.uniform(0, 0.6, (4, 1)) * np.sin(2 * np.pi * tones * time)).sum(axis=0)
    noise = rooms.colour(noise.astype(np.float32), random, 3, random.uniform(0, 3))
    if random.random() < 0.6:
        noise = rooms.reverberate(noise, random, random.uniform(0.25, 0.7), -6)[: 3 * RATE]
    return noise / noise.std()


class Simulator:
    """Draws random training examples from the vocoded words."""

    def __init__(self, seed: int) -> None:
        self._random = random = np.random.default_rng(seed)
        self._words = corpus.load("vocoded")
        self._rooms = [_room(random) for _ in range(_ROOMS)]
        self._rooms += [np.fft.rfft(seat, _FFT_SIZE) for room in corpus.load("rooms-train") for seat in room]
        self._noises = [_noise(random) for _ in range(_NOISES)]
        self._played: dict[int, tuple[Samples, float, float]] = {}

    def _any(self, choices: list):
        return choices[self._random.integers(len(choices))]

    def _heard(self, rendition: tuple, onset: float, length: int) -> tuple[Samples, Samples, float]:
        """At unit level across the room: the sound, its pitch in each frame, and how long it was spoken for."""
        if id(rendition) not in self._played or self._random.random() < _NEW_ROOM_SHARE:
            factor = np.exp(self._random.uniform(-0.13, 0.2))
            dry = rooms.raise_voice(rendition[0].astype(np.float32), factor)[: _FFT_SIZE - RATE // 2]
            wet = np.fft.irfft(np.fft.rfft(dry, _FFT_SIZE) * self._any(self._rooms))
            self._played[id(rendition)] = wet / rooms.speech_level(wet), factor, len(dry) / RATE
        (wet, factor, seconds), start = self._played[id(rendition)], round(onset * RATE)
        placed = np.pad(wet, (max(0, start), length))[max(0, -start) :][:length]
        steps = np.round((np.arange(length // HOP + 1) * HOP - start) * factor / _PITCH_HOP).astype(int)
        pitch = np.pad(rendition[1].astype(np.float32), 1)[np.clip(steps + 1, 0, len(rendition[1]) + 1)]
        return placed, pitch * factor, seconds

    def _second(self, versions: list, onset: float, room: float, length: int) -> tuple[Samples, Samples, float]:
        """The second voice. It usually says the same words, soon after the first."""
        random = self._random
        gap = random.uniform(0, min(room, random.choice([0.07, 0.2, 0.5, 1.2])))
        rendition = self._any(versions if random.random() < 0.55 else self._any(self._words))
        sound, pitch, _ = self._heard(rendition, onset + gap, length)
        return sound * 10 ** (random.uniform(-11, 11) / 20), pitch, onset + gap

    def _background(self, length: int) -> Samples:
        random = self._random
        noise = np.roll(self._any(self._noises), random.integers(3 * RATE))[:length]
        noise = noise * 10 ** (-random.triangular(6, 14, 36) / 20)
        for _ in range(random.choice([0, 0, 0, 1, 2, 3])):  # talk across the room is not an overlap
            onset = random.uniform(-0.7, length / RATE - 0.2)
            talk = self._heard(self._any(self._any(self._words)), onset, length)[0]
            noise = noise + talk * 10 ** (-random.uniform(12 if onset < 0 else 17, 27) / 20)
        return noise

    def example(self, frames: int) -> Example:
        random, length = self._random, (frames - 1) * HOP
        versions, onset = list(self._any(self._words)), LEAD_SECONDS + random.uniform(-0.14, 0.06)
        real = random.random() < 0.3  # the recording comes first, and is rougher than its conversions
        first, pitch, seconds = self._heard(versions.pop(0 if real else random.integers(len(versions))), onset, length)
        second, pitches, joins = np.zeros_like(first), [pitch], np.zeros(frames + 1, np.float32)
        if random.random() < 0.5:
            room = min(seconds - _LEAST_OVERLAP, length / RATE - onset - 0.3)
            second, pitch, joined = self._second(versions, onset, max(0, room), length)
            joins[:-1] = np.exp(-0.5 * (np.arange(frames) - joined * RATE / HOP) ** 2)
            pitches.append(pitch)
        else:
            joins[-1] = 1
        noise = self._background(length)
        mixed = first + second + noise
        if random.random() < 0.15:
            mixed = np.clip(mixed / np.abs(mixed).max() / random.uniform(0.2, 0.8), -1, 1)
        one, two, hum = map(_frame_power, (first, second, noise))
        audible = [
            np.clip(np.log10(own / (hum + rest / 10 + own.max() / 300 + 1e-9) + 1e-9) + 0.5, 0, 1)
            for own, rest in ((one, two), (two, one))
        ]
        marks = [
            np.exp(-0.5 * (np.log(np.maximum(each, 1)[:, None] / PITCHES) / 0.03) ** 2) * shown[:, None]
            for each, shown in zip(pitches, audible, strict=False)
        ]
        voiced = (one + two) / (one + two + 3 * hum + (one + two).max() / 30)
        parts = joins / joins.sum(), two / (one + two + 1e-9), voiced, np.max(marks, axis=0)
        return Example(spectra(mixed.astype(np.float32)), *(each.astype(np.float32) for each in parts))
