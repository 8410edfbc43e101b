import numpy as np
import pytest

from tablevoice import library
from tablevoice.hearing.recogniser import Clip
from tablevoice.language.words import letters
from tablevoice.narration import voices
from tablevoice.narration.system_voice import SystemVoice
from tablevoice.sound import RATE, VOICE_RATE, resample
from tests.conftest import need
from tests.speech import whisper


def words_in(samples):
    return whisper().transcribe(Clip(0, np.pad(resample(samples, VOICE_RATE, RATE), RATE // 4))).lower()


def test_every_pokemon_and_both_calls_are_in_the_lexicon():
    entries = library.lexicon().entries
    names = ["Jumanji", "Ubongo", "Pokémon", *(card.name for card in library.power_cards())]
    assert [name for name in names if not (entries[letters(name)].phonemes and entries[letters(name)].spoken_as)] == []


def test_the_lexicon_overrules_espeak_in_either_accent():
    lexicon = library.lexicon()
    assert lexicon.phonemes("Pikachu's Ubongo!") == "pˈiːkətʃˌuːz uːbˈɒŋɡoʊ!"
    assert lexicon.phonemes("Ubongo, Bulbasaur.", "en") == "uːbˈɒŋɡəʊ, bˈʌlbəsˌɔː."


def test_piper_can_be_understood_and_takes_no_markup_from_text():
    said = words_in(voices.PiperVoice(library.lexicon()).speak("Pikachu has a [[yellow]] <hat>."))
    assert "yellow hat" in said


def test_the_system_voice_speaks_and_takes_no_markup_from_text():
    need("espeak-ng")
    voice = SystemVoice(library.lexicon())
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
    assert "time" in words_in(voices.BestVoice(library.lexicon()).speak("What time is it now?"))
    assert "the system's voice takes over" in caplog.text
