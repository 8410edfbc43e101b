import numpy as np
import pytest

from tablevoice.hearing.endpointing import Endpointer
from tablevoice.hearing.vad import FRAME, VoiceDetector
from tablevoice.sound import RATE
from tests.speech import LEO


def test_silero_rests_in_a_quiet_room_and_wakes_for_a_faint_voice(monkeypatch):
    asked, speech = [], VoiceDetector._silero
    monkeypatch.setattr(VoiceDetector, "_silero", lambda self, frame: asked.append(frame) or speech(self, frame))
    audio, voice = np.random.default_rng(0).normal(0, 0.002, 640 * FRAME).astype(np.float32), LEO.says("I got a five")
    audio[18 * RATE :][: len(voice)] += 0.003 * voice
    segments = [each for each in map(Endpointer().feed, audio.reshape(-1, FRAME)) if each]
    assert segments[0].start == pytest.approx(18, abs=0.15)
    assert len(asked) < 640 / 4
