"""The system's own voice, through pyttsx3. It can hang, so each sentence is rendered in a child process."""

import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tablevoice.language.lexicon import Lexicon
    from tablevoice.sound import Samples

_PATIENCE_SECONDS = 20
_WORDS_A_MINUTE = 160
_CURES = {
    "win32": "Add a voice in Settings, under Time & language, then Speech.",
    "darwin": "Choose a voice in System Settings, under Accessibility, then Spoken Content.",
    "linux": "Install it with: sudo apt install espeak-ng",
}


class SystemVoice:
    def __init__(self, lexicon: "Lexicon") -> None:
        self._lexicon = lexicon

    def speak(self, text: str, speed: float = 1, model: str = "") -> "Samples":
        """The system has one voice, whichever `model` is asked for."""
        # Late, because the child process runs this module and needs none of them.
        import soundfile

        from tablevoice.problems import Problem
        from tablevoice.sound import VOICE_RATE, resample

        with tempfile.TemporaryDirectory() as scratch:
            file = Path(scratch) / "sentence.wav"
            command = [sys.executable, "-m", __name__, str(file), str(round(_WORDS_A_MINUTE * speed))]
            words = self._lexicon.respelled(text).encode()
            try:
                subprocess.run(command, input=words, capture_output=True, timeout=_PATIENCE_SECONDS, check=True)
                samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
            except (subprocess.SubprocessError, soundfile.LibsndfileError) as error:
                raise Problem(
                    f"The system's voice does not work. {_CURES.get(sys.platform, _CURES['linux'])}"
                ) from error
        return resample(samples.mean(axis=1), rate, VOICE_RATE)


def _render(text: str, file: str, words_a_minute: int) -> None:
    import pyttsx3

    engine, finished = pyttsx3.init(), threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    engine.setProperty("rate", words_a_minute)
    engine.save_to_file(text, file)
    engine.runAndWait()
    # espeak writes the file after `runAndWait` returns. Windows' SAPI has written it by now, and never says so.
    if engine.driver_name != "sapi5":
        finished.wait()


if __name__ == "__main__":
    _render(sys.stdin.buffer.read().decode(), sys.argv[1], int(sys.argv[2]))
