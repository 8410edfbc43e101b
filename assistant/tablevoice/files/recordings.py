"""Audio files in and out."""

import logging
import mmap
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import numpy as np
import soundfile
import soxr

from tablevoice.problems import FileProblem
from tablevoice.sound import RATE, VOICE_RATE, Samples

log = logging.getLogger(__name__)

AUDIO_SUFFIXES = (".wav", ".flac", ".ogg", ".mp3")
MOST_SOUND_SECONDS = 60
_BLOCK_FRAMES = 8192
_RATES = range(4000, 384_001)
_MOST_CHANNELS = 32
_STREAMED_BYTES = 0x7FFF_0000  # a recorder that writes to a pipe gives a length of about 2 or 4 GB for "unknown"
_LONGEST_HEADER_BYTES = 4096
_CANCELLING = 0.25  # of the energy that the mean of unrelated channels would have
_FAINT_DB, _RAISED_DB = -45, -15  # at the peak
_SURE_SHARE = 0.9  # an MP3's length may be an estimate


class _ReadStraightThrough(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """Otherwise soundfile seeks after every block, and an MP3's decoder loses the sound that follows."""
        return False


def _with_unknown_length(path: Path) -> mmap.mmap:
    """Some recorders that stream a WAV leave its length as 0. Only the copy in memory is changed."""
    with path.open("rb") as file:
        wav = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
    if (chunk := wav.find(b"data\0\0\0\0", 0, _LONGEST_HEADER_BYTES)) > 0:
        wav[4:8] = wav[chunk + 4 : chunk + 8] = _STREAMED_BYTES.to_bytes(4, "little")
    return wav


def _open(path: Path) -> soundfile.SoundFile:
    if not path.is_file():
        raise FileProblem(path, (None, "there is no such file"))
    if not path.stat().st_size:
        raise FileProblem(path, (None, "the recording is empty"))
    try:
        file = _ReadStraightThrough(path)
        if not file.frames and file.format in ("WAV", "WAVEX"):
            file.close()
            file = _ReadStraightThrough(_with_unknown_length(path))
    except (soundfile.LibsndfileError, TypeError, UnicodeError) as error:  # the others are for a name such as x.raw
        raise FileProblem(path, (None, "this is not audio that can be read: use WAV, FLAC, Ogg or MP3")) from error
    if not file.frames:
        cause = "the recording is empty"
    elif file.samplerate not in _RATES or file.channels > _MOST_CHANNELS:
        cause = f"audio can have {_RATES[0]} to {_RATES[-1]} samples a second, and {_MOST_CHANNELS} channels at most"
    else:
        return file
    file.close()
    raise FileProblem(path, (None, cause))


def channels_in(path: Path) -> int:
    with _open(path) as file:
        return int(file.channels)


def _read(file: soundfile.SoundFile) -> Samples:
    return np.asarray(np.nan_to_num(file.read(_BLOCK_FRAMES, dtype="float32", always_2d=True)).clip(-1, 1))


def _cut_off(file: soundfile.SoundFile, frames_read: int) -> bool:
    """libsndfile reads most cut-off files without complaint, and only makes a note of it."""
    if sizes := re.search(r"(?m)^ ?(?:data|SSND) : (\d+) \(should be (\d+)\)", file.extra_info):
        return int(sizes[2]) + 1 < int(sizes[1]) < _STREAMED_BYTES
    promised = file.frames * _SURE_SHARE if file.frames < _STREAMED_BYTES else 0
    return "Junk after the last page" in file.extra_info or frames_read < promised


def read_blocks(path: Path, rate: int = RATE, *, whole: bool = False) -> Iterator[Samples]:
    """Samples by channels, a block at a time, so that a long recording takes no more memory than a short one.

    One that is cut off is read as far as it goes, with a warning, unless it has to be `whole`.
    """
    with _open(path) as file:
        resampler, frames, broken = soxr.ResampleStream(file.samplerate, rate, file.channels), 0, False
        while True:
            try:
                block = _read(file)
            except soundfile.LibsndfileError:
                block, broken = np.zeros((0, file.channels), np.float32), True
            yield block if file.samplerate == rate else resampler.resample_chunk(block, last=not len(block))
            if not len(block):
                break
            frames += len(block)
        if broken or _cut_off(file, frames):
            problem = FileProblem(path, (None, f"it is cut off or damaged after {frames / file.samplerate:.1f} s"))
            if whole or not frames:
                raise problem
            log.warning("%s", problem)


def _survey(path: Path) -> tuple[Samples, float]:
    """The weight to give each channel in a mix, and the peak. Channels that would cancel are not mixed."""
    with _open(path) as file:
        count, peak = file.channels, 0.0
        energies, mixed = np.zeros(count), 0.0
        with suppress(soundfile.LibsndfileError):  # `read_blocks` tells of that
            while len(block := _read(file)):
                energies += np.square(block).sum(axis=0)
                mixed, peak = mixed + float(np.square(block.mean(axis=1)).sum()), max(peak, float(np.abs(block).max()))
    cancel = mixed < _CANCELLING * energies.mean() / count
    return np.asarray(np.eye(count)[energies.argmax()] if cancel else np.full(count, 1 / count), np.float32), peak


def read_speech(path: Path, *, mono: bool) -> Iterator[Samples]:
    """As `read_blocks`, at a level that hearing can use."""
    weights, peak = _survey(path)
    gain = 10 ** (_RAISED_DB / 20) / peak if 0 < peak < 10 ** (_FAINT_DB / 20) else 1
    if not peak:
        log.warning("%s: there is only silence in this recording", path)
    elif gain > 1:
        log.warning("%s: this recording is very faint (%.0f dB), so words may be missed", path, 20 * np.log10(peak))
    for block in read_blocks(path):
        yield (block @ weights if mono else block) * np.float32(gain)


def read_whole(path: Path, rate: int = RATE) -> Samples:
    return np.asarray(np.concatenate(list(read_blocks(path, rate))) @ _survey(path)[0], np.float32)


def check_sound(path: Path) -> Path:
    """A sound is held in memory whole, so it has to be short."""
    samples = 0
    for block in read_blocks(path, whole=True):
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

    def write(samples: Samples) -> None:
        try:
            file.write(samples)
        except (soundfile.LibsndfileError, AssertionError) as error:  # soundfile asserts that all was written
            raise FileProblem(path, (None, "cannot write any more of it: the disk may be full")) from error

    with file:
        yield write
