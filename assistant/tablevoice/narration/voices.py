"""The narrator's voice: Piper, with the system's own to take over."""

import json
import logging
import re
import threading
import unicodedata
from concurrent.futures import Future
from functools import cache, partial
from pathlib import Path
from typing import Protocol

import numpy as np

from tablevoice.files import folders
from tablevoice.files.downloads import fetch, from_hub
from tablevoice.inference import LOW_LATENCY_THREADS, open_session, release_memory
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.system_voice import SystemVoice
from tablevoice.sound import VOICE_RATE, Samples, resample

log = logging.getLogger(__name__)

DEFAULT_PIPER_VOICE = "en_US-john-medium"  # of the medium voices tried, the clearest on one-word lines
MEGABYTES = 63  # of each
_SHORT_LINE_PHONEMES = 14
_SHORT_LINE_STRETCH = 1.2
_NOISE = 0.45  # Piper's own 0.667 is livelier, but slurs more
_HUNG_SECONDS, _HUNG_SECONDS_A_LETTER = 20, 0.1  # some twenty times what a sentence needs
_PIPER_COMMIT = "787e2bde51f316fdd6727dbe37b765f37c766413"
# The checksums of each voice's model and of its settings.
_PIPER_VOICES = {
    "en_US-ljspeech-medium": (
        "6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22",
        "141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860",
    ),
    "en_US-john-medium": (
        "789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988",
        "af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a",
    ),
}


class Voice(Protocol):
    def speak(self, text: str, speed: float = 1, model: str = DEFAULT_PIPER_VOICE) -> Samples:
        """One sentence, at VOICE_RATE."""


def piper_path(name: str) -> Path:
    return folders.models() / "piper" / f"{name}.onnx"


def piper_model(name: str = DEFAULT_PIPER_VOICE) -> Path:
    locale, speaker, quality = name.split("-")
    for suffix, sha256 in zip((".onnx", ".onnx.json"), _PIPER_VOICES[name], strict=True):
        source = f"{locale[:2]}/{locale}/{speaker}/{quality}/{name}{suffix}"
        fetch(
            from_hub("rhasspy/piper-voices", _PIPER_COMMIT, source, sha256),
            piper_path(name).with_name(name + suffix),
        )
    return piper_path(name)


class PiperVoice:
    def __init__(self, lexicon: Lexicon, name: str = DEFAULT_PIPER_VOICE) -> None:
        import piper

        model = piper_model(name)
        config = piper.PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text("utf-8")))
        # Optimising this graph would take a second of every start, and makes it no faster.
        self._piper = piper.PiperVoice(open_session(model, threads=LOW_LATENCY_THREADS, optimise=False), config)
        self._settings = piper.SynthesisConfig
        self._lexicon = lexicon

    def speak(self, text: str, speed: float = 1) -> Samples:
        # Piper is given phonemes, never text, so nothing in a name or a story can be read as its markup.
        phonemes = unicodedata.normalize("NFD", self._lexicon.phonemes(text, self._piper.config.espeak_voice))
        known = [each for each in phonemes if each in self._piper.config.phoneme_id_map]
        if not re.search(r"\w", "".join(known)):
            return np.zeros(0, np.float32)
        # Piper learnt from long sentences. It garbles a lone word unless that has room round it and time to be said.
        stretch = _SHORT_LINE_STRETCH if len(known) <= _SHORT_LINE_PHONEMES else 1
        settings = self._settings(length_scale=stretch / speed, noise_scale=_NOISE)
        audio = self._piper.phoneme_ids_to_audio(self._piper.phonemes_to_ids([" ", *known, " "]), settings)
        release_memory()
        return resample(np.asarray(audio, np.float32), self._piper.config.sample_rate, VOICE_RATE)


class BestVoice:
    """Piper for as long as it works, and the system's voice from then on."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._spare = SystemVoice(lexicon)
        self._piper = cache(partial(PiperVoice, lexicon))  # a voice that no line needs takes no memory
        self._works = True
        try:
            self._piper(DEFAULT_PIPER_VOICE)
            for name in _PIPER_VOICES:  # all now, so that no story needs the network later
                piper_model(name)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            self._give_up(error)

    def _give_up(self, error: Exception) -> None:
        self._works = False
        cause = " ".join(str(error).split())[:300] or "it hung"
        log.warning("Piper cannot speak, so the system's voice takes over. (%s)", cause)

    def speak(self, text: str, speed: float = 1, model: str = DEFAULT_PIPER_VOICE) -> Samples:
        if self._works:
            spoken: Future[Samples] = Future()

            def work() -> None:
                try:
                    spoken.set_result(self._piper(model).speak(text, speed))
                except Exception as error:
                    spoken.set_exception(error)

            # In a thread of its own, which can be left behind if it hangs.
            threading.Thread(target=work, name="piper", daemon=True).start()
            try:
                return spoken.result(_HUNG_SECONDS + _HUNG_SECONDS_A_LETTER * len(text))
            except Exception as error:
                self._give_up(error)
        return self._spare.speak(text, speed)
