"""Reads the public recordings, and finds where each word of them begins."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile

from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.asr.whisper.encoder import FRAME_SECONDS
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.spectrum import HOP, smooth
from tablevoice.language.lexicon import Lexicon
from tablevoice.sound import RATE, Samples
from training.corpus import Utterance

YOUNGEST = 10  # younger speakers, and the corpus's test split, are kept for measuring
_FRAME = round(FRAME_SECONDS * RATE)
_SEARCHED = 5 * _FRAME  # before a word's first phone is emitted


def _table(path: Path) -> dict[str, str]:
    return dict(line.strip().split(None, 1) for line in path.read_text().splitlines())


def _emissions(frames: Samples, phones: tuple[int, ...]) -> list[int]:
    """The frame at which each phone is first emitted, by Viterbi alignment."""
    states = np.zeros(2 * len(phones) + 1, int)
    states[1::2] = phones
    skipping = np.where(states[2:] != states[:-2], 0, -np.inf)
    paths, ways, steps = np.full(len(states), -np.inf), np.full((3, len(states)), -np.inf), []
    paths[0] = 0
    for scores in frames[:, states]:
        ways[0], ways[1, 1:], ways[2, 2:] = paths, paths[:-1], paths[:-2] + skipping
        steps.append(ways.argmax(axis=0))
        paths = ways.max(axis=0) + scores
    state, first = len(states) - 2 + int(paths[-2:].argmax()), {}
    for frame in reversed(range(len(frames))):
        first[state] = frame
        state -= int(steps[frame][state])
    return [first[state] for state in range(1, len(states), 2)]


def _edges(whisper: Whisper, samples: Samples, words: tuple[str, ...]) -> tuple[int, ...]:
    """Words are parted at the quietest moment just before a word's first phone."""
    phones = [whisper.phones(word) for word in words]
    emitted = [each * _FRAME for each in _emissions(whisper.frames(Clip(0, samples)), sum(phones, ()))]
    power = smooth(np.square(samples[: len(samples) // HOP * HOP]).reshape(-1, HOP).mean(axis=1), 2)
    edges = [max(0, emitted[0] - 2 * _SEARCHED)]
    for first in np.cumsum([len(each) for each in phones[:-1]]):
        earliest = max(emitted[first - 1] + _FRAME, emitted[first] - _SEARCHED) // HOP
        edges.append(HOP * (earliest + int(power[earliest : emitted[first] // HOP + 1].argmin())))
    last = emitted[-1] // HOP
    faded = np.flatnonzero(power[last:] < power[edges[-1] // HOP :].max() / 1000)
    return (*edges, min(len(samples), HOP * (last + min(35, 5 + int(np.append(faded, 99)[0])))))


def speechocean(folder: Path) -> Iterator[Utterance]:
    """In order of age."""
    ages, speakers, texts, files = (_table(folder / "train" / x) for x in ("spk2age", "utt2spk", "text", "wav.scp"))
    whisper = Whisper("base", Lexicon())
    for name in sorted(texts, key=lambda each: (int(ages[speakers[each]]), each)):
        if int(ages[speakers[name]]) >= YOUNGEST:
            samples = soundfile.read(folder / files[name], dtype="float32")[0]
            words = tuple(re.sub(r"\bi\b", "I", texts[name].lower()).split())
            whole = Utterance(speakers[name], words, samples.astype(np.float16), _edges(whisper, samples, words))
            yield whole.span(0, len(words))


def alexa(folder: Path) -> Iterator[Utterance]:
    """Many people calling one word, each in four files running."""
    for path in sorted((folder / "audio/alexa").glob("*.flac"), key=lambda each: int(each.stem)):
        try:
            samples = soundfile.read(path, dtype="float32")[0]
        except soundfile.LibsndfileError:
            continue  # a few of the files are damaged
        power = smooth(np.square(samples[::4]), 120)
        loud = 4 * np.flatnonzero(power > power.max() / 400)
        bursts = np.split(loud, np.flatnonzero(np.diff(loud) > RATE // 4) + 1)
        word = max(bursts, key=lambda each: power[each // 4].sum())
        if 0.35 < (word[-1] - word[0]) / RATE < 1.5:
            yield Utterance(f"caller {int(path.stem) // 4}", ("alexa",), samples[word[0] : word[-1]].astype(np.float16))
