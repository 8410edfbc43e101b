"""Synthesises the sounds in audio/: uv run python tools/make_sounds.py"""

from pathlib import Path

import numpy as np
import soundfile

from tablevoice.sound import VOICE_RATE

AUDIO = Path(__file__).parent.parent / "audio"
random = np.random.default_rng(1)


def times(seconds: float) -> np.ndarray:
    return np.arange(round(seconds * VOICE_RATE)) / VOICE_RATE


def note(hertz: float, seconds: float, decay: float, harmonics: tuple[float, ...] = (1,)) -> np.ndarray:
    t = times(seconds)
    tone = sum(level * np.sin(2 * np.pi * hertz * number * t) for number, level in enumerate(harmonics, 1))
    edges = np.minimum(1, np.minimum(t / 0.003, (seconds - t) / 0.01))
    return tone * np.exp(-t / decay) * edges


def drum(hertz: float) -> np.ndarray:
    """A skin drops in pitch as it settles. The overtones let a laptop's small speaker carry it."""
    t = times(0.35)
    phase = 2 * np.pi * np.cumsum(hertz * (1 + 0.6 * np.exp(-t / 0.02))) / VOICE_RATE
    skin = np.sin(phase) + 0.6 * np.sin(1.59 * phase) + 0.4 * np.sin(2.3 * phase)
    return skin * np.exp(-t / 0.07) + 0.5 * random.standard_normal(len(t)) * np.exp(-t / 0.006)


def arrange(peak: float, *parts: tuple[float, np.ndarray]) -> np.ndarray:
    starts = [round(start * VOICE_RATE) for start, _ in parts]
    mixed = np.zeros(max(start + len(part) for start, (_, part) in zip(starts, parts, strict=True)))
    for start, (_, part) in zip(starts, parts, strict=True):
        mixed[start : start + len(part)] += part
    return mixed * peak / np.abs(mixed).max()


def sounds() -> dict[str, np.ndarray]:
    brass, bell = (1, 0.7, 0.5, 0.3, 0.15), (1, 0, 0.25)
    beats = ((0, 130), (0.2, 175), (0.3, 175), (0.45, 130), (0.65, 110))
    rising = ((0, 392), (0.12, 523), (0.24, 659))
    return {
        "drums": arrange(0.9, *((start, drum(hertz)) for start, hertz in beats)),
        # High and brief, above the band of the voice, so that it never masks a call.
        "tick": arrange(0.35, (0, note(5600, 0.03, 0.008)), (0, note(7100, 0.03, 0.006))),
        "time_up": arrange(0.7, *((start, note(hertz, 0.5, 0.18, bell)) for start, hertz in ((0, 880), (0.16, 587)))),
        "heard": arrange(0.2, (0, note(1568, 0.06, 0.03)), (0.05, note(2093, 0.08, 0.03))),
        "gems": arrange(
            0.4,
            *((0.07 * n, note(hz, 0.4, 0.1, bell)) for n, hz in enumerate((1568, 2093, 1760, 2637, 3136))),
        ),
        "fanfare": arrange(
            0.7,
            *((start, note(hertz, 0.14, 0.3, brass)) for start, hertz in rising),
            *((0.38, note(hertz, 0.75, 0.45, brass)) for hertz in (523, 659, 784)),
        ),
        "dice": arrange(
            0.5,
            *((0.5 * (1 - 0.72**n), 0.85**n * note(random.uniform(900, 1500), 0.04, 0.006, brass)) for n in range(8)),
        ),
        "coin": arrange(0.3, (0, note(3520, 0.45, 0.14)), (0, note(3537, 0.45, 0.14)), (0.32, note(2800, 0.15, 0.03))),
    }


if __name__ == "__main__":
    for name, samples in sounds().items():
        soundfile.write(AUDIO / f"{name}.flac", samples, VOICE_RATE, "PCM_16")
