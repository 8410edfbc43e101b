"""Audio files as recorders make them, and as they break."""

import struct

import numpy as np
import pytest
import soundfile
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tablevoice.cli.doctor import judge_level
from tablevoice.files.recordings import AUDIO_SUFFIXES, check_sound, read_speech, read_whole
from tablevoice.problems import FileProblem, Problem
from tablevoice.sound import RATE

CODINGS = [
    *((".wav", width) for width in ("PCM_U8", "PCM_16", "PCM_24", "PCM_32", "FLOAT", "DOUBLE", "ULAW")),
    *((".flac", width) for width in ("PCM_16", "PCM_24")),
    (".ogg", "VORBIS"),
    (".mp3", "MPEG_LAYER_III"),
]


def sweep(rate, seconds=1):
    time = np.arange(rate * seconds) / rate
    return 0.5 * np.sin(2 * np.pi * (200 + 600 * time / seconds) * time) * np.hanning(len(time))


@pytest.mark.parametrize(("suffix", "coding"), CODINGS)
@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (11025, 2), (44100, 2), (48000, 1), (96000, 6)])
def test_any_rate_width_and_channels_give_the_same_sound(tmp_path, suffix, coding, rate, channels, caplog):
    if suffix in (".mp3", ".ogg") and rate > 48000:
        rate, channels = 32000, 2
    soundfile.write(path := tmp_path / f"Zoë's{suffix.upper()}", np.tile(sweep(rate)[:, None], channels), rate, coding)
    read = read_whole(path)
    assert len(read) == RATE and not caplog.text
    assert np.corrcoef(read, sweep(RATE))[0, 1] > 0.99 and np.abs(read).max() == pytest.approx(0.5, abs=0.06)


@pytest.mark.parametrize("suffix", AUDIO_SUFFIXES)
def test_a_recording_that_is_cut_off_is_named_and_read_as_far_as_it_goes(tmp_path, suffix, caplog):
    soundfile.write(path := tmp_path / f"a{suffix}", np.random.default_rng(0).normal(0, 0.1, 6 * RATE), RATE)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    assert RATE < len(read_whole(path)) < 4 * RATE
    assert f"{path}: it is cut off" in caplog.text
    with pytest.raises(FileProblem, match="cut off"):
        check_sound(path)


def test_a_wav_that_was_written_to_a_pipe_is_not_taken_for_cut_off(tmp_path):
    soundfile.write(path := tmp_path / "a.wav", sweep(RATE), RATE)
    data = path.read_bytes()
    path.write_bytes(data[:40] + struct.pack("<I", 0xFFFFFFFF) + data[44:])
    assert check_sound(path)


@pytest.mark.parametrize("whole", [0, 36])
@pytest.mark.parametrize(("coding", "channels"), [("PCM_16", 1), ("PCM_24", 2), ("FLOAT", 1)])
def test_a_wav_whose_header_gives_its_length_as_0_is_read_whole(tmp_path, whole, coding, channels, caplog):
    soundfile.write(path := tmp_path / "a.wav", np.tile(sweep(RATE), (channels, 1)).T, RATE, coding)
    data = bytearray(path.read_bytes())
    length = data.index(b"data") + 4
    data[4:8], data[length : length + 4] = struct.pack("<I", whole), bytes(4)
    path.write_bytes(data)
    assert read_whole(path) == pytest.approx(sweep(RATE), abs=1e-3)
    assert (path.read_bytes(), caplog.text) == (data, "")


@pytest.mark.parametrize(("other", "share"), [(-1, 1), (-0.8, 1), (1, 1), (0, 0.5)])
def test_channels_are_mixed_unless_they_cancel(tmp_path, other, share):
    soundfile.write(path := tmp_path / "a.wav", np.outer(sweep(RATE), [1, other]), RATE)
    for samples in (read_whole(path), np.concatenate(list(read_speech(path, mono=True)))):
        assert samples == pytest.approx(share * sweep(RATE), abs=1e-3)


@pytest.mark.parametrize(("gain", "peak", "warning"), [(0.1, 0.05, None), (0.002, 0.18, "faint"), (0, 0, "silence")])
def test_a_faint_recording_is_made_louder_and_named(tmp_path, gain, peak, warning, caplog):
    soundfile.write(path := tmp_path / "a.wav", gain * sweep(RATE), RATE)
    assert np.abs(np.concatenate(list(read_speech(path, mono=True)))).max() == pytest.approx(peak, abs=0.005)
    assert [warning in each and str(path) in each for each in caplog.messages] == [True] * bool(warning)


@pytest.mark.parametrize(
    ("name", "samples", "rate", "message"),
    [
        ("a.wav", 0, RATE, "is empty"),
        ("a.mp3", None, RATE, "is empty"),
        ("a.wav", 9000, 1, "4000 to 384000"),
        ("a.flac", 61 * RATE, RATE, "60 seconds at most"),
    ],
)
def test_empty_and_outlandish_audio_is_refused(tmp_path, name, samples, rate, message):
    (path := tmp_path / name).touch()
    if samples is not None:
        soundfile.write(path, np.zeros(samples), rate)
    with pytest.raises(FileProblem, match=message):
        check_sound(path)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.sampled_from(AUDIO_SUFFIXES), st.integers(0, 120), st.binary(max_size=8), st.integers(1, 9000))
def test_damaged_audio_gives_sound_or_a_message(tmp_path, suffix, at, garbage, length):
    if not (clean := tmp_path / f"clean{suffix}").exists():
        soundfile.write(clean, sweep(8000), 8000)
    data = clean.read_bytes()
    (path := tmp_path / f"a{suffix}").write_bytes((data[:at] + garbage + data[at + len(garbage) :])[:length])
    try:
        assert np.isfinite(read_whole(path)).all()
    except FileProblem as problem:
        assert problem.path == path


@pytest.mark.parametrize(("gain", "cure"), [(0, "privacy settings"), (0.003, "Turn it up"), (9, "Turn it down")])
def test_the_doctor_tells_a_denied_a_quiet_and_a_clipping_microphone(gain, cure):
    assert judge_level(sweep(RATE)) == "peak -6 dB"
    with pytest.raises(Problem, match=cure):
        judge_level((sweep(RATE) * gain).clip(-1, 1))
