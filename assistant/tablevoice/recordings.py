"""Audio files in and out."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tablevoice.problems import FileProblem
from tablevoice.sound import RATE, VOICE_RATE, Samples

AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
MOST_SOUND_SECONDS = 60
_BLOCK_FRAMES = 8192


def _open(path: Path) -> soundfile.SoundFile:
    if not path.is_file():
        raise FileProblem(path, (None, "there is no such file"))
    try:
        file = soundfile.SoundFile(path)
    except soundfile.LibsndfileError as error:
        raise FileProblem(path, (None, "this is not audio that can be read: use WAV, FLAC, Ogg or MP3")) from error
    if not file.frames:
        file.close()
        raise FileProblem(path, (None, "the recording is empty"))
    return file


def channels_in(path: Path) -> int:
    with _open(path) as file:
        return int(file.channels)


def read_blocks(path: Path, rate: int = RATE) -> Iterator[Samples]:
    """Samples by channels, a block at a time, so that a long recording takes no more memory than a short one."""
    with _open(path) as file:
        resampler = soxr.ResampleStream(file.samplerate, rate, file.channels)
        while True:
            try:
                block = np.nan_to_num(file.read(_BLOCK_FRAMES, dtype="float32", always_2d=True), posinf=1, neginf=-1)
            except soundfile.LibsndfileError as error:
                raise FileProblem(path, (None, "the recording is damaged or cut off")) from error
            yield block if file.samplerate == rate else resampler.resample_chunk(block, last=not len(block))
            if not len(block):
                return


def read_whole(path: Path, rate: int = RATE) -> Samples:
    return np.asarray(np.concatenate(list(read_blocks(path, rate))).mean(axis=1), np.float32)


def check_sound(path: Path) -> Path:
    """A sound is held in memory whole, so it has to be short."""
    samples = 0
    for block in read_blocks(path):
        if (samples := samples + len(block)) > MOST_SOUND_SECONDS * RATE:
            raise FileProblem(path, (None, f"a sound can last {MOST_SOUND_SECONDS} seconds at most: cut it shorter"))
    return path


@contextmanager
def writing(path: Path) -> Iterator[Callable[[Samples], object]]:
    if path.suffix.lower() not in (".wav", ".flac", ".ogg"):
        raise FileProblem(path, (None, "end the name with .wav, .flac or .ogg"))
    try:
        file = soundfile.SoundFile(path, "w", VOICE_RATE, 1)
    except soundfile.LibsndfileError as error:
        raise FileProblem(path, (None, "cannot write there: check that the folder exists and is yours")) from error
    with file:
        yield file.write
