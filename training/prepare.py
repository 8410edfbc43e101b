"""Gathers the speech and the rooms for all other training: python -m training.prepare SPEECHOCEAN WAKE_WORD_BENCHMARK

The two folders are clones of jimbozhang/speechocean762 and Picovoice/wake-word-benchmark.
"""

import random
import sys
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np

from tablevoice.app import phrasebook
from tablevoice.sound import RATE
from training import acoustics, corpus, real, synthetic

SYNTHETIC = {"en_US-john-medium": 1500, "en_US-ljspeech-medium": 1500, "espeak": 1200} | dict.fromkeys(
    synthetic.FLITE_VOICES, 1000
)


def gather_real(speechocean: Path, wake_words: Path) -> None:
    corpus.save("real", list(real.speechocean(speechocean)))
    corpus.save("alexa", list(real.alexa(wake_words)))


def synthesise(voice: str) -> list[corpus.Utterance]:
    chance, examples = random.Random(voice), phrasebook.examples(phrasebook.templates(own=False), own=False)
    sentences = [each for each, _ in examples.labelled if len(each) < 40 and not {"x", "sam"} & set(each.split())]
    words, made = synthetic.common_words(), []
    while len(made) < SYNTHETIC[voice]:
        text = synthetic.any_text(words, sentences, chance)
        allowed = all(corpus.split_of_word(word) == "train" for word in text.split())
        if allowed and len(samples := synthetic.say(text, voice, chance)) > RATE // 8:
            made.append(corpus.Utterance(voice, tuple(text.split()), samples.astype(np.float16)))
    return made


def main(speechocean: Path, wake_words: Path) -> None:
    with ProcessPoolExecutor() as pool:
        jobs = [pool.submit(gather_real, speechocean, wake_words)]
        jobs += [pool.submit(acoustics.make_rooms, split) for split in ("train", *corpus.HELD_OUT)]
        corpus.save("synthetic", [each for made in pool.map(synthesise, SYNTHETIC) for each in made])
        for job in jobs:
            job.result()


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
