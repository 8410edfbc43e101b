"""The tones and noises that the sounds in audio/ are built from."""

from collections.abc import Callable, Sequence

import numpy as np

from tablevoice.sound import VOICE_RATE

BRASS, BELL, REED = (1, 0.7, 0.5, 0.3, 0.15), (1, 0, 0.25), tuple(1 / number for number in range(1, 25))
random = np.random.default_rng(1)


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE


def curve(seconds: float, *points: float) -> np.ndarray:
    """A line through evenly spaced points."""
    return np.interp(times(seconds), np.linspace(0, seconds, len(points)), points)


def tone(hertz: np.ndarray, harmonics: Sequence[float] = (1,)) -> np.ndarray:
    phase = 2 * np.pi * np.cumsum(hertz) / VOICE_RATE
    return sum(
        level * np.sin(number * phase) * (number * hertz < VOICE_RATE / 2) for number, level in enumerate(harmonics, 1)
    )


def note(hertz: float, seconds: float, decay: float, harmonics: Sequence[float] = (1,)) -> np.ndarray:
    t = times(seconds)
    edges = np.minimum(1, np.minimum(t / 0.003, (seconds - t) / 0.01))
    return tone(curve(seconds, hertz, hertz), harmonics) * np.exp(-t / decay) * edges


def glide(seconds: float, *hertz: float, harmonics: Sequence[float] = (1,)) -> np.ndarray:
    return tone(curve(seconds, *hertz), harmonics) * curve(seconds, 0, 1, 1, 0.8, 0.5, 0)


def drum(hertz: float) -> np.ndarray:
    """A skin drops in pitch as it settles. The overtones let a laptop's small speaker carry it."""
    t = times(0.35)
    phase = 2 * np.pi * np.cumsum(hertz * (1 + 0.6 * np.exp(-t / 0.02))) / VOICE_RATE
    skin = np.sin(phase) + 0.6 * np.sin(1.59 * phase) + 0.4 * np.sin(2.3 * phase)
    return skin * np.exp(-t / 0.07) + 0.5 * random.standard_normal(len(t)) * np.exp(-t / 0.006)


def resonate(samples: np.ndarray, *hertz: float, octaves: float = 0.4) -> np.ndarray:
    """Keeps what lies near those frequencies, as a throat or a wooden box does."""
    bins = np.maximum(np.fft.rfftfreq(len(samples), 1 / VOICE_RATE), 1)
    gain = sum(np.exp(-0.5 * np.square(np.log2(bins / each) / octaves)) for each in hertz)
    kept = np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))
    return kept / kept.std()


def noise(seconds: float, hertz: float, octaves: float = 0.7) -> np.ndarray:
    return resonate(random.standard_normal(len(times(seconds))), hertz, octaves=octaves)


def thud(seconds: float, hertz: float, octaves: float = 0.7) -> np.ndarray:
    return noise(seconds, hertz, octaves) * np.exp(-5 * times(seconds) / seconds)


def sweep(seconds: float, *hertz: float, octaves: float = 0.2) -> np.ndarray:
    """Noise whose pitch moves, made by fading from one band to the next."""
    path = np.log2(curve(seconds, *hertz))
    bands = np.arange(path.min(), path.max() + 0.1, 0.1)
    return sum(noise(seconds, 2**band, octaves) * np.exp(-np.square((path - band) / 0.15)) for band in bands)


def wobble(seconds: float, hertz: float, depth: float) -> np.ndarray:
    return 1 + depth * np.sin(2 * np.pi * hertz * times(seconds))


def arrange(peak: float, *parts: tuple[float, np.ndarray]) -> np.ndarray:
    starts = [round(start * VOICE_RATE) for start, _ in parts]
    mixed = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mixed[start : start + len(part)] += part
    return mixed * peak / np.abs(mixed).max()


def scatter(seconds: float, count: int, make: Callable[[], np.ndarray]) -> np.ndarray:
    return arrange(1, *((random.uniform(0, seconds), random.uniform(0.3, 1) * make()) for _ in range(count)))


def swell(samples: np.ndarray, peak: float, *levels: float) -> np.ndarray:
    return arrange(peak, (0, samples * curve(len(samples) / VOICE_RATE, *levels)))
