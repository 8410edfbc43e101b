"""Plays the corpus in simulated rooms and encodes it: python -m training.features FOLDER SIZE SEED COUNT"""

import pickle
import sys
from pathlib import Path

import numpy as np

from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.hearing.asr.whisper.encoder import Encoder
from tablevoice.sound import RATE, Samples, resample
from training import rooms

Clip = tuple[str, tuple[int, ...], Samples]
# How often each synthesiser is drawn from. Piper's voices are the most like people.
SHARES = {"flite": 3.0, "espeak": 0.8}
PIPER_SHARE = 2.0


def augmented(samples: Samples, random: np.random.Generator) -> Samples:
    """Speed perturbation, band limiting, clipped word ends, random equalisation and reverberation."""
    factor = random.uniform(0.85, 1.15) if random.random() < 0.55 else random.uniform(1.1, 1.55)
    samples = rooms.raise_voice(samples.astype(np.float32), factor)
    if random.random() < 0.25:
        samples = resample(resample(samples, RATE, RATE / 2), RATE / 2, RATE)
    if random.random() < 0.3 and len(trimmed := rooms.trim(samples, random.uniform(10, 25))) > RATE // 8:
        samples = trimmed
    samples = rooms.colour(samples, random, 4, random.normal(0, 1.2))
    if random.random() < 0.85:
        samples = rooms.reverberate(samples, random, random.uniform(0.15, 0.7), random.uniform(-6, 9))
    return samples / rooms.speech_level(samples)


def mixture(samples: Samples, other: Samples, random: np.random.Generator) -> Samples:
    speech = np.pad(
        augmented(samples, random), (int(random.uniform(0.1, 0.5) * RATE), int(random.uniform(0, 0.15) * RATE))
    )
    if random.random() < 0.15:
        behind = np.resize(np.roll(augmented(other, random), random.integers(RATE)), len(speech))
        speech = speech + behind * 10 ** (-random.uniform(8, 20) / 20)
    mixed = speech + rooms.clatter(len(speech), random) * 10 ** (-random.triangular(0, 10, 35) / 20)
    peak = np.abs(mixed).max() * (random.uniform(0.15, 0.7) if random.random() < 0.15 else 1)
    return np.clip(mixed / peak, -1, 1).astype(np.float32)


def main(folder: Path, size: str, seed: int, count: int) -> None:
    random, encoder = np.random.default_rng(seed), Encoder(model_cache.ensure(size))
    voices: dict[str, list[Clip]] = {
        path.stem: pickle.loads(path.read_bytes()) for path in sorted(folder.glob("*.clips"))
    }
    shares = np.array([SHARES.get(name, PIPER_SHARE) for name in voices])

    def any_clip() -> Clip:
        clips = voices[random.choice(list(voices), p=shares / shares.sum())]
        return clips[random.integers(len(clips))]

    examples = []
    for _ in range(count):
        _, phones, samples = any_clip()
        if random.random() < 0.03:
            phones, heard = (), rooms.clatter(RATE, random)
        else:
            heard = mixture(samples, any_clip()[2], random)
        examples.append((encoder.encode(heard).features.astype(np.float16), phones))
    (folder / f"{size}-{seed}.features").write_bytes(pickle.dumps(examples))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]), int(sys.argv[4]))
