"""Scenes in which a word is called, and talk in which it is not."""

from collections import Counter
from unittest.mock import patch

from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.hearing.asr.recogniser import CLEAR, CLEAR_IN_TALK, Clip
from tablevoice.hearing.asr.whisper import keyword_spotting
from tablevoice.hearing.heard import Vocabulary
from tablevoice.hearing.tuning import Races
from tablevoice.language.grammar import Grammar
from tablevoice.sound import Samples
from training import corpus, synthetic
from training.judges.fitting import Trial
from training.judges.scenes import Part, Scenes, recogniser, seconds

JUDGE = keyword_spotting.JUDGE
ABLATIONS = {
    "the decoder": ("unprompted", "llr"),
    "the phone head": ("ctc", "ctc_per_phone", "ctc_alone"),
    "what is said round it": ("phones_before", "phones_after"),
}
WORDS_A_SENTENCE = 12  # talk is searched for many words, since encoding it is the slow part
TALK_WEIGHT = 2  # a table talks for far longer between calls than these scenes do


class CallScenes(Scenes):
    def __init__(self, split: corpus.Split, seed: int) -> None:
        super().__init__(split, seed)
        phones, spans = recogniser()._whisper.phones, corpus.spans(self.sentences, 0.35, 1.1, 2)
        self.words = [each for each in spans if len(each.words) == 1 and len(phones(each.text)) >= 4]
        self._unheard = [each for each in spans if any(corpus.split_of_word(x) != "train" for x in each.words)]

    def any_word(self) -> str:
        return self.any([synthetic.made_up(self.chance), self.any(self._unheard).text, self.any(self.words).text])

    def call(self) -> tuple[str, str, Samples]:
        """Its kind, the word, and the sound."""
        if self.often(0.25):
            word = synthetic.made_up(self.chance)
            name = f", {self.any(self.words).text}" if self.often(0.3) else ""
            return "synthetic", word, self.voice(self.synthesised(word + name), stretch=self.any([1, 1, 1.6]))
        if self.often(0.4):
            return "real", "alexa", self.voice(self.any(self.any(self.callers)).sound)
        said = self.any(self._unheard if self.often(0.5) else self.words)
        return "cut from reading", said.text, self.voice(said.sound, stretch=self.random.uniform(1, 1.3))


def play(split: corpus.Split, seed: int, count: int) -> tuple[list[Trial], dict[str, Counter]]:
    scenes, trials, propose = CallScenes(split, seed), [], keyword_spotting.proposals
    random, tallies = scenes.random, {"talk": Counter()}

    def noting(whisper, clip, word):
        found = propose(whisper, clip, word)
        for (start, end), evidence in found:
            right = bool(span) and span[0] - 0.15 < (start + end) / 2 < span[1]
            trials.append(Trial([evidence], [right], 1 if span else TALK_WEIGHT))
        return found

    with patch.object(keyword_spotting, "proposals", noting):
        for _ in range(count):
            (kind, word, dry), parts, onset = scenes.call(), list[Part](), 0.6
            if amid := scenes.often(0.25):
                talk = scenes.any([each for each in scenes.sentences if word not in each.text])
                parts = [(onset, 1, scenes.voice(talk.sound) * 10 ** (-random.uniform(3, 14) / 20))]
                onset += random.uniform(0, seconds(parts[0][2]))
            elif scenes.often(0.2):  # a rival's call, just behind
                parts = [(onset + random.uniform(0.1, 0.5), 1, scenes.voice(dry) * 10 ** (random.normal(-1, 3) / 20))]
            sound = scenes.mixed([*parts, (onset, 0, dry)])
            if scenes.often(0.25):
                sound = sound.clip(-(peak := abs(sound).max() * random.uniform(0.15, 0.6)), peak)
            span = onset, onset + seconds(dry) + 0.5 * bool(parts and not amid)
            heard = listen_through(Recording([sound]), recogniser(), Vocabulary(Grammar(), word))
            outcome = "caught" if any(each.calls for each in heard) else "missed"
            tallies.setdefault(f"{kind} calls{' over talk' * amid}", Counter())[outcome] += 1

            span, said = None, scenes.any(scenes.sentences if scenes.often(0.6) else scenes.words)
            dry = scenes.voice(said.sound if scenes.often(0.9) else scenes.outburst(said.sound))
            clip = Clip(0, scenes.mixed([(0.4, 0, dry)])[:, 0], 0.4).between(0, seconds(dry) + 0.55)
            for _ in range(WORDS_A_SENTENCE if seconds(dry) > 1.5 else 2):
                word = scenes.any_word()
                if not any(each[:4] in said.text for each in word.split()):
                    needed = CLEAR if clip.seconds < Races.MAX_SHOUT_SECONDS else CLEAR_IN_TALK
                    false = sum(each.score >= needed for each in recogniser().spot(clip, word))
                    tallies["talk"].update({"false calls": false, "seconds": clip.seconds})
    return trials, tallies
