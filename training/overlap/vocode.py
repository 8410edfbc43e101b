"""Resynthesises words of the corpus in several voices: python -m training.overlap.vocode COUNT"""

import sys

import numpy as np
import pyworld

from tablevoice.hearing.spectrum import HOP
from tablevoice.sound import RATE, Samples, silence
from training import corpus, rooms

Rendition = tuple[Samples, Samples]  # the sound, and its pitch every 10 ms, which is 0 where it has none
STEP_MS = 10
LONGEST_SECONDS = 1.5
CONVERSIONS = 2
REAL_SHARE = 0.7
MARGIN_STEPS = 6  # the pitch tracker needs a run-up


def phrase(words: list[corpus.Utterance], random: np.random.Generator) -> Samples:
    """Often a second word follows, at another pitch and level, as a name does a call."""
    place = random.integers(len(words) - 1)
    samples, after = (rooms.trim(each.sound, 30) for each in words[place : place + 2])
    samples = samples / rooms.speech_level(samples)
    if len(samples) < 0.9 * RATE and random.random() < 0.5 and words[place].speaker == words[place + 1].speaker:
        pause, gain = silence(max(0, random.uniform(-0.1, 0.3))), 10 ** (random.normal(0, 3) / 20)
        samples = np.concatenate([samples, pause, after * gain / rooms.speech_level(after)])
    return samples[: int(LONGEST_SECONDS * RATE)]


def random_curve(length: int, knots: int, spread: float, random: np.random.Generator) -> Samples:
    return np.interp(np.linspace(0, 1, length), np.linspace(0, 1, knots), random.normal(0, spread, knots))


def converted(pitch: Samples, envelope: Samples, aperiodicity: Samples, random: np.random.Generator) -> Rendition:
    """The same words at another pace and pitch, with another intonation and vocal tract length."""
    pace = np.exp(random_curve(int(len(pitch) * random.uniform(0.85, 1.35)), 5, 0.2, random)).cumsum()
    frames = np.round((pace - pace[0]) / (pace[-1] - pace[0]) * (len(pitch) - 1)).astype(int)
    middle = np.exp(random.uniform(np.log(85), np.log(480)))
    tune = (pitch[frames] / np.median(pitch[pitch > 0])) ** random.uniform(0.3, 1.2)
    sung = np.clip(middle * tune * np.exp(random_curve(len(frames), 5, 0.1, random)), 65, 750) * (pitch[frames] > 0)
    warp = np.clip((middle / np.median(pitch[pitch > 0])) ** 0.25 * random.uniform(0.88, 1.15), 0.75, 1.5)
    bins = np.minimum(np.round(np.arange(envelope.shape[1]) / warp).astype(int), envelope.shape[1] - 1)
    loudness = np.exp(random_curve(len(frames), 6, 0.7, random))[:, None]
    parts = (
        envelope[frames][:, bins] * loudness,
        aperiodicity[frames] ** random.uniform(0.7, 1.5),
    )
    return pyworld.synthesize(sung, *map(np.ascontiguousarray, parts), RATE, STEP_MS), sung


def versions(samples: Samples, random: np.random.Generator) -> list[Rendition]:
    """The recording itself, and then its conversions. There are none if it has too little voice in it."""
    precise = np.pad(samples, MARGIN_STEPS * HOP).astype(float)
    rough, times = pyworld.dio(precise, RATE, 65, 600, frame_period=STEP_MS, allowed_range=0.2)
    if (rough > 0).sum() < 20:
        return []
    # The tracker gives up too easily, so its gaps are filled, and the aperiodicity shows where there is no voice.
    pitch = pyworld.stonemask(precise, np.interp(times, times[rough > 0], rough[rough > 0]), times, RATE)
    envelope, aperiodicity = (each(precise, pitch, times, RATE) for each in (pyworld.cheaptrick, pyworld.d4c))
    analysis = [
        each[MARGIN_STEPS:-MARGIN_STEPS] for each in (pitch * (aperiodicity[:, 0] < 0.5), envelope, aperiodicity)
    ]
    if (analysis[0] > 0).sum() < 20:
        return []
    made = [(samples, analysis[0]), *(converted(*analysis, random) for _ in range(CONVERSIONS))]
    if not all(np.isfinite(each).all() for each, _ in made):
        return []
    return [((each / rooms.speech_level(each)).astype(np.float16), sung.astype(np.float16)) for each, sung in made]


def main(count: int) -> None:
    random = np.random.default_rng(0)
    real = corpus.spans(corpus.real("train"), 0.45, 1.3)
    synthetic = [each for each in corpus.load("synthetic") if 0.45 < len(each.samples) / RATE < 1.3]
    words = (
        versions(phrase(real if random.random() < REAL_SHARE else synthetic, random), random) for _ in range(count)
    )
    corpus.save("vocoded", list(filter(None, words)))


if __name__ == "__main__":
    main(int(sys.argv[1]))
