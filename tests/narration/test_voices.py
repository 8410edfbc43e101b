import queue
import threading
from contextlib import closing
from itertools import combinations

import numpy as np
import pytest

from tablevoice.games.pokemon.card_box import power_cards
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.language.lexicon import load_lexicon
from tablevoice.language.normalise import letters
from tablevoice.narration import voices
from tablevoice.narration.cast import load_cast
from tablevoice.narration.cues import Speech
from tablevoice.narration.live_playback import LivePlayback
from tablevoice.narration.synthesiser import Synthesiser
from tablevoice.narration.system_voice import SystemVoice
from tablevoice.sound import RATE, VOICE_RATE, resample
from tests.conftest import need
from tests.speech import whisper


def words_in(samples):
    return whisper().transcribe(Clip(0, np.pad(resample(samples, VOICE_RATE, RATE), RATE // 4))).text.lower()


def test_every_pokemon_and_both_calls_are_in_the_lexicon():
    entries = load_lexicon().entries
    names = ["Jumanji", "Ubongo", "Pokémon", *(card.name for card in power_cards())]
    assert [name for name in names if not (entries[letters(name)].phonemes and entries[letters(name)].spoken_as)] == []


def test_the_lexicon_overrules_espeak_in_either_accent():
    lexicon = load_lexicon()
    assert lexicon.phonemes("Pikachu's Ubongo!") == "pˈiːkətʃˌuːz uːbˈɒŋɡoʊ!"
    assert lexicon.phonemes("Ubongo, Bulbasaur.", "en") == "uːbˈɒŋɡəʊ, bˈʌlbəsˌɔː."


def test_piper_can_be_understood_and_takes_no_markup_from_text():
    said = words_in(voices.PiperVoice(load_lexicon()).speak("Pikachu has a [[yellow]] <hat>."))
    assert "yellow hat" in said


def test_what_was_prepared_is_not_made_again_when_it_is_said():
    made = queue.SimpleQueue()

    class Voice:
        def speak(self, text, *_):
            made.put(text)
            return np.ones(100, np.float32)

    with closing(LivePlayback(Synthesiser(Voice(), {}, load_cast()))) as playback:
        playback.prepare([Speech("Maya is first!")])
        assert made.get(timeout=30) == "Maya is first!"
        assert not playback.busy
        playback.say([Speech("Maya is first!"), Speech("Leo is second!")])
        assert made.get(timeout=30) == "Leo is second!"


def pitch_of(samples):
    """The median, by autocorrelation of the louder frames."""
    frames = samples[: len(samples) // 1024 * 1024].reshape(-1, 1024)
    loud = frames[frames.std(axis=1) > frames.std(axis=1).max() / 3]
    likeness = np.fft.irfft(np.abs(np.fft.rfft(loud, 2048)) ** 2)[:, 45:400]
    return VOICE_RATE / np.median(45 + likeness.argmax(axis=1))


def test_every_character_can_be_understood_and_differs_from_the_others_in_pitch_or_pace():
    synthesiser, found = Synthesiser(voices.BestVoice(load_lexicon()), {}, load_cast()), {}
    for name in load_cast().voices:
        samples = synthesiser.render(Speech("We are going over the mountain in the morning.", name))
        assert "mountain in the morning" in words_in(samples), name
        found[name] = np.log([pitch_of(samples), len(samples)])
    assert len(found) > 1
    assert [pair for pair in combinations(found, 2) if np.abs(found[pair[0]] - found[pair[1]]).max() < 0.06] == []


def test_a_narrator_who_takes_a_characters_voice_swaps_with_that_character():
    cast = load_cast()
    assert (cast.part(None, "woman"), cast.part("woman", "woman")) == (cast.voices["woman"], cast.voices["narrator"])


def test_the_system_voice_takes_over_when_piper_hangs(monkeypatch, caplog):
    need("espeak-ng")
    monkeypatch.setattr(voices, "_HUNG_SECONDS", 0)
    monkeypatch.setattr(voices.PiperVoice, "speak", lambda *_: threading.Event().wait())
    assert "time" in words_in(voices.BestVoice(load_lexicon()).speak("What time is it now?"))
    assert "it hung" in caplog.text


def test_the_system_voice_speaks_and_takes_no_markup_from_text():
    need("espeak-ng")
    voice = SystemVoice(load_lexicon())
    plain, marked = voice.speak("What time is it now?"), voice.speak("What [[time]] is <it> now?")
    assert "time" in words_in(plain)
    assert len(marked) == pytest.approx(len(plain), rel=0.02)


def test_the_system_voice_takes_over_when_piper_cannot_load(tmp_path, monkeypatch, caplog):
    need("espeak-ng")
    (tmp_path / "piper").mkdir()
    for suffix in (".onnx", ".onnx.json"):
        (tmp_path / "piper" / f"{voices.DEFAULT_PIPER_VOICE}{suffix}").write_text("damaged")
    whisper()
    monkeypatch.setenv("TABLEVOICE_MODELS", str(tmp_path))
    assert "time" in words_in(voices.BestVoice(load_lexicon()).speak("What time is it now?"))
    assert "the system's voice takes over" in caplog.text
