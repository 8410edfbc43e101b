"""Whisper's encoder, at a cost in proportion to the length of the speech.

Whisper was trained on 30 s windows and fails on shorter ones. But the padding barely depends
on the speech, so it is encoded once, subsampled, and weighted to stand for all the frames it replaces.
"""

from pathlib import Path
from typing import NamedTuple

import numpy as np

from tablevoice.hearing.spectrum import HOP, mel_power
from tablevoice.inference import LOW_LATENCY_THREADS, open_session
from tablevoice.sound import RATE, Samples

FRAME_SECONDS = 2 * HOP / RATE
_WINDOW_FRAMES = 1500
_KEPT_PADDING = slice(100, _WINDOW_FRAMES, 16)
TRAILING_FRAMES = 10  # of real silence after the speech, where the decoder looks for its end
_PEAK_LOG_POWER = 1.2  # every utterance is scaled to this, so its silence equals the stored padding
_LOG_RANGE = 8


class Encoded(NamedTuple):
    features: Samples  # frames by width
    audio: dict[str, Samples]  # the decoder's inputs


def levelled(power: Samples) -> Samples:
    """The encoder's input, from a mel spectrogram."""
    logs = np.log10(np.maximum(power, 1e-12))
    return np.asarray((np.maximum(logs - logs.max(), -_LOG_RANGE)[None] + _PEAK_LOG_POWER + 4) / 4, np.float32)


def write_padding(graph: Path, path: Path, heads: int) -> None:
    """Encode a whole window that holds one second of hum, and keep a sample of the silence after it."""
    session = open_session(graph)
    time = np.arange(RATE) / RATE
    hum = np.sin(np.pi * time) * np.sum([np.sin(2 * np.pi * 140 * n * time) / n for n in range(1, 30)], axis=0)
    past = [port.name for port in session.get_inputs() if port.name.startswith("past")]
    names = [port.name for port in session.get_outputs()][1:]
    inputs = {
        "mel": levelled(mel_power(hum.astype(np.float32), 2 * _WINDOW_FRAMES)),
        "positions": np.arange(_WINDOW_FRAMES, dtype=np.int64),
        "bias": np.zeros(1, np.float32),
    } | dict.fromkeys(past, np.zeros((heads, 0, 64), np.float32))
    caches = zip(names, session.run(names, inputs), strict=True)
    np.savez(path, **{n.replace("new", "past"): cache[:, _KEPT_PADDING] for n, cache in caches})


class Encoder:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "encoder.onnx", threads=LOW_LATENCY_THREADS)
        with np.load(folder / "padding.npz") as stored:
            self._past = {name: stored[name] for name in stored if name.startswith("past")}
            self._audio = {name: stored[name] for name in stored if name.startswith("audio")}

    def encode(self, samples: Samples) -> Encoded:
        spoken = len(samples) // (2 * HOP) + 1
        frames = spoken + TRAILING_FRAMES
        inputs = {
            "mel": levelled(mel_power(samples, 2 * frames)),
            "positions": np.arange(frames, dtype=np.int64),
            "bias": padding_bias(frames),
        }
        features, *caches = self._session.run(["features", *self._audio], inputs | self._past)
        audio = {
            name: np.concatenate([padding, cache], axis=1)
            for (name, padding), cache in zip(self._audio.items(), caches, strict=True)
        }
        return Encoded(features[:spoken], audio | {"audio_bias": padding_bias(frames)})


def padding_bias(frames: int) -> Samples:
    kept = len(range(_WINDOW_FRAMES)[_KEPT_PADDING])
    bias = np.zeros(kept + frames, np.float32)
    bias[:kept] = np.log((_WINDOW_FRAMES - frames) / kept)
    return bias
