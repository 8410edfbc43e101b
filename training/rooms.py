"""Simulated rooms and noise, shared by training, the benchmarks and the tests."""

import numpy as np

from tablevoice.sound import RATE, Samples, resample


def convolve(samples: Samples, response: Samples) -> Samples:
    length = len(samples) + len(response)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[:length].astype(np.float32)


def reverberate(samples: Samples, random: np.random.Generator, seconds: float = 0.4, direct_db: float = 0) -> Samples:
    """The direct sound, a few early reflections, and a tail that falls 60 dB in `seconds`."""
    time = np.arange(int(seconds * RATE)) / RATE
    tail = random.standard_normal(len(time)) * 10 ** (-3 * time / seconds) * (time > 0.003)
    tail[random.integers(20, 400, 6)] += random.uniform(3, 12, 6)
    response = tail / np.linalg.norm(tail) * 10 ** (-direct_db / 20)
    response[0] = 1
    return convolve(samples, response.astype(np.float32))


def colour(samples: Samples, random: np.random.Generator, spread_db: float, slope_db: float = 0) -> Samples:
    """A smooth random equaliser, which imitates another microphone. The slope is per octave."""
    size = 1 << len(samples).bit_length()
    octaves = np.log2(np.maximum(np.fft.rfftfreq(size, 1 / RATE), 62.5) / 62.5)
    gain = np.interp(octaves, np.arange(8), random.normal(0, spread_db, 8)) + slope_db * octaves
    return np.fft.irfft(np.fft.rfft(samples, size) * 10 ** (gain / 20))[: len(samples)].astype(np.float32)


def clatter(length: int, random: np.random.Generator) -> Samples:
    """Coloured noise of unit power, with knocks and ringing crockery in it."""
    noise = colour(random.standard_normal(length).astype(np.float32), random, 3, random.uniform(-6, -1))
    noise /= noise.std()
    for _ in range(random.poisson(1.2 * length / RATE)):
        start = random.integers(length)
        time = np.arange(min(length - start, RATE // 2)) / RATE
        if random.random() < 0.5:
            ring = np.sin(2 * np.pi * random.uniform(700, 7500, (4, 1)) * time).mean(axis=0)
            hit = ring * np.exp(-time / random.uniform(0.03, 0.2))
        else:
            hit = random.standard_normal(len(time)) * np.exp(-time / random.uniform(0.004, 0.05))
        noise[start : start + len(time)] += random.uniform(0.5, 5) * hit
    return noise / noise.std()


def speech_level(samples: Samples) -> float:
    """The amplitude of the louder frames, so that pauses do not count."""
    power = np.square(samples[: len(samples) // 320 * 320].reshape(-1, 320)).mean(axis=1)
    return float(np.sqrt(power[power >= power.max() / 100].mean() + 1e-12))


def trim(samples: Samples, below_db: float = 45) -> Samples:
    loud = np.flatnonzero(np.abs(samples) >= np.abs(samples).max() * 10 ** (-below_db / 20))
    return samples[loud[0] : loud[-1] + 1]


def raise_voice(samples: Samples, factor: float) -> Samples:
    """Higher in pitch and formants, and quicker, as from a smaller speaker."""
    return resample(samples, RATE * factor, RATE)
