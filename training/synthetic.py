"""Synthetic speech, from the flite and espeak-ng programs and from Piper."""

import io
import random
import subprocess
from functools import cache

import soundfile
from tokenizers import Tokenizer

from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.language.lexicon import Lexicon
from tablevoice.narration.voices import PiperVoice
from tablevoice.sound import RATE, VOICE_RATE, Samples, resample
from training.rooms import trim

FLITE_VOICES = ("slt", "rms", "awb", "kal16")
ESPEAK_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt4")
# The shortest answers are the hardest, so they get a larger share.
SHORT_ANSWERS = "zero one two three four five six seven eight nine ten eleven twelve yes no"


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


def made_up(chance: random.Random) -> str:
    starts = ["", *"bdfghjklmnprstvwyz", "ch", "sh", "sn", "gl", "br", "th"]
    vowels = ["a", "e", "i", "o", "u", "oo", "ee", "oy", "ow", "ar", "an", "on"]
    return "".join(chance.choice(starts) + chance.choice(vowels) for _ in range(chance.randint(2, 3)))


def any_text(words: list[str], sentences: list[str], chance: random.Random) -> str:
    def word() -> str:
        return made_up(chance) if chance.random() < 0.1 else words[int(len(words) * chance.random() ** 2.5)]

    kind = chance.random()
    if kind < 0.12:
        return chance.choice(SHORT_ANSWERS.split())
    if kind < 0.35:
        return chance.choice(sentences)
    return " ".join(word() for _ in range(chance.choice([1, 1, 1, 1, 1, 2, 2, 3])))


@cache
def _piper(name: str) -> PiperVoice:
    return PiperVoice(Lexicon(), name)


def say(text: str, voice: str, chance: random.Random) -> Samples:
    """`voice` is one of Flite's, espeak or one of Piper's. The pace and the intonation vary."""
    text, stretch = text + chance.choice("..!!?"), chance.uniform(0.85, 1.5)
    if voice in FLITE_VOICES:
        return trim(flite(text, voice, stretch))
    if voice != "espeak":
        return trim(resample(_piper(voice).speak(text, stretch**-0.7), VOICE_RATE, RATE))
    settings = ["-v", f"en-us+{chance.choice(ESPEAK_VARIANTS)}", "-s", str(int(170 / stretch))]
    return trim(run_synthesiser(["espeak-ng", *settings, "-p", str(chance.randint(25, 95)), "--stdout", text]))
