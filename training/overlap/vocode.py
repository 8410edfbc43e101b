"""Resynthesises recorded words in several voices: python -m training.overlap.vocode SHARE FOLDER SEED COUNT

SHARE is a `usr/share` that holds the data of KLettres, KTuberling and Tux Paint's stamps. Needs `pyworld`.
"""

import pickle
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np
import pyworld
import soundfile

from tablevoice.hearing.spectrum import HOP, smooth
from tablevoice.sound import RATE, Samples, resample, silence
from training import rooms

Rendition = tuple[Samples, Samples]  # the sound, and its pitch every 10 ms, which is 0 where it has none
STEP_MS = 10
LONGEST_SECONDS = 1.5
CONVERSIONS = 2
MARGIN_STEPS = 6  # the pitch tracker needs a run-up


def speakers(share: Path) -> list[list[Path]]:
    """Each language of each program is mostly one person."""
    found = defaultdict(list)
    for root in (share / "klettres", share / "ktuberling/sounds"):
        for path in sorted(root.glob("*/**/*.*")):
            if path.suffix in (".ogg", ".wav", ".opus"):
                found[root, path.relative_to(root).parts[0]].append(path)
    for path in sorted(share.glob("tuxpaint/**/*_desc*.ogg")):
        found[path.stem.partition("_desc")[2]].append(path)
    return [paths for paths in found.values() if len(paths) > 10]


def dry(path: Path) -> Samples:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    samples = resample(samples[:, 0] - samples[:, 0].mean(), rate, RATE)
    power = smooth(np.square(samples[::4]), 80)  # over 20 ms, so that a click of the recorder is not the word
    loud = 4 * np.flatnonzero(power > power.max() / 300)
    words = [each for each in np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 8) + 1) if len(each) > RATE // 50]
    samples = samples[words[0][0] : words[-1][-1]]
    return samples / rooms.speech_level(samples)


def phrase(paths: list[Path], random: np.random.Generator) -> Samples:
    """Often a second word follows, at another pitch and level, as a name does a call."""
    first = random.integers(len(paths) - 1)
    samples = dry(paths[first])
    if len(samples) < 0.35 * RATE or (len(samples) < 0.9 * RATE and random.random() < 0.6):
        pause = silence(max(0, random.uniform(-0.1, 0.3)))
        samples = np.concatenate([samples, pause, dry(paths[first + 1]) * 10 ** (random.normal(0, 3) / 20)])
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


def main(share: Path, folder: Path, seed: int, count: int) -> None:
    random, people = np.random.default_rng(seed), speakers(share)
    shares = np.sqrt([len(paths) for paths in people])
    words = []
    for person in random.choice(len(people), count, p=shares / shares.sum()):
        try:
            words.append(versions(phrase(people[person], random), random))
        except (soundfile.LibsndfileError, IndexError, ValueError):
            continue  # a few of the files are damaged or empty
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{seed}.voices").write_bytes(pickle.dumps([each for each in words if each]))


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
