"""Synthesises clean speech with known phones: python -m training.corpus FOLDER VOICE COUNT

VOICE is flite, espeak (both programs must be installed) or one of Piper's voices.
"""

import io
import pickle
import random
import subprocess
import sys
import zlib
from pathlib import Path

import numpy as np
import soundfile
from tokenizers import Tokenizer

from tablevoice.hearing.asr.phones import phones_in
from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.voices import PiperVoice
from tablevoice.sound import RATE, VOICE_RATE, Samples, resample
from training.rooms import trim

FLITE_VOICES = ("slt", "rms", "awb", "kal16")
ESPEAK_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt4")
# The shortest answers are the hardest, so they get a larger share.
SHORT_ANSWERS = "one two three four five six seven eight nine ten yes no red yellow heads tails"


def run_synthesiser(command: list[str]) -> Samples:
    samples, rate = soundfile.read(io.BytesIO(subprocess.check_output(command)), dtype="float32")
    return resample(samples, rate, RATE)


def flite(text: str, voice: str, stretch: float = 1) -> Samples:
    settings = ["--setf", f"duration_stretch={stretch}"]
    return run_synthesiser(["flite", "-voice", voice, *settings, "-t", text, "-o", "/dev/stdout"])


def common_words() -> list[str]:
    """Whisper's whole-word tokens, which are in order of frequency."""
    tokenizer = Tokenizer.from_file(str(model_cache.ensure("base") / "tokenizer.json"))
    pieces = (tokenizer.id_to_token(index) for index in range(256, 22_000))
    words = (piece[1:].lower() for piece in pieces if piece.startswith("Ġ"))
    return [word for word in words if word.isascii() and word.isalpha() and len(word) > 1 and set(word) & set("aeiouy")]


def sentence(words: list[str], chance: random.Random) -> str:
    def word() -> str:
        if chance.random() < 0.12:  # a made-up name
            starts = ["", *"bdfghjklmnprstvwyz", "ch", "sh", "sn", "gl", "br", "th"]
            syllables = range(chance.randint(2, 3))
            vowels = ["a", "e", "i", "o", "u", "oo", "ee", "oy", "ow", "ar", "an", "on"]
            return "".join(chance.choice(starts) + chance.choice(vowels) for _ in syllables)
        return words[int(len(words) * chance.random() ** 2.5)]

    if chance.random() < 0.1:
        return chance.choice(SHORT_ANSWERS.split()) + chance.choice(".!?")
    length = chance.choice([1, 1, 1, 1, 2, 2, 3, 4, 5, 7])
    return " ".join(word() for _ in range(length)) + chance.choice("..!!?")


def main(folder: Path, voice: str, count: int) -> None:
    chance, words, lexicon = random.Random(zlib.crc32(voice.encode())), common_words(), Lexicon()
    piper = None if voice in ("flite", "espeak") else PiperVoice(lexicon, voice)
    clips = []
    for _ in range(count):
        text, stretch = sentence(words, chance), chance.uniform(0.85, 1.7)
        if piper:
            samples = resample(piper.speak(text, stretch**-0.7), VOICE_RATE, RATE)
        elif voice == "flite":
            samples = flite(text, chance.choice(FLITE_VOICES), stretch)
        else:
            variant = f"en-us+{chance.choice(ESPEAK_VARIANTS)}"
            settings = ["-s", str(int(170 / stretch)), "-p", str(chance.randint(25, 95))]
            samples = run_synthesiser(["espeak-ng", "-v", variant, *settings, "--stdout", text])
        if len(clip := trim(samples)) > RATE // 8:
            clips.append((text, phones_in(lexicon.phonemes(text)), (clip / np.abs(clip).max()).astype(np.float16)))
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{voice}.clips").write_bytes(pickle.dumps(clips))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
