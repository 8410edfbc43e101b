"""Makes the filler model that the rescorer compares words with: python -m training.filler

It is the mean of Whisper's encodings of made-up syllables, so it sounds like a word, but like none in particular.
"""

import random

import numpy as np

from tablevoice.hearing.asr.whisper import model_cache
from tablevoice.hearing.asr.whisper.encoder import Encoder
from tablevoice.hearing.asr.whisper.model import FILLER
from tablevoice.sound import RATE
from training import rooms
from training.corpus import FLITE_VOICES, flite
from training.features import augmented

SYLLABLES = 96
LEAD, LENGTH = round(0.15 * RATE), round(0.64 * RATE)
STARTS = ("", *"bdfghjklmnprstvw", "sh", "th")
VOWELS = (*"aeiou", "oo", "ee", "ay", "igh", "ow")
ENDS = ("", "", *"bdfgklmnpst")


def main() -> None:
    chance, noise, encoder = (
        random.Random(0),
        np.random.default_rng(0),
        Encoder(model_cache.ensure(model_cache.ENGLISH)),
    )
    total = None
    for index in range(SYLLABLES):
        syllable = "".join(map(chance.choice, (STARTS, VOWELS, ENDS)))
        said = augmented(rooms.trim(flite(syllable, FLITE_VOICES[index % len(FLITE_VOICES)]), 25), noise)
        heard = np.pad(said, (LEAD, LENGTH))[:LENGTH] + 0.2 * rooms.clatter(LENGTH, noise)
        caches = np.array(encoder.unpadded(heard)[1])
        total = caches if total is None else total + caches
    np.savez_compressed(FILLER, *(total / SYLLABLES).astype(np.float16))


if __name__ == "__main__":
    main()
