"""Scenes in which a command is said, or something else is, after more or less talk."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple
from unittest.mock import patch

import numpy as np
from hassil.expression import TextChunk

from benchmarks.table_talk import waiting_states
from tablevoice.app import phrasebook
from tablevoice.cli.measuring import listen_through
from tablevoice.devices.recording import Recording
from tablevoice.dialogue.commands import ALWAYS
from tablevoice.hearing.asr.whisper import commands
from tablevoice.hearing.heard import Vocabulary
from tablevoice.language.dispatcher import Dispatcher, Expected
from tablevoice.language.examples import Other
from tablevoice.language.grammar import Begin, Grammar, Intent
from tablevoice.language.lexicon import load_lexicon
from tablevoice.rules.engine.referee import Called
from tablevoice.rules.engine.steps import Tier
from tablevoice.sound import RATE, Samples
from training import corpus, rooms, synthetic
from training.judges.fitting import Trial
from training.judges.scenes import Part, Scenes, recogniser, seconds

JUDGE = commands.JUDGE
ABLATIONS = {
    "the prompted decoder": ("decoder", "behind_greedy", "behind_best"),
    "the unprompted decoder": ("unprompted", "llr"),
    "the LLR": ("llr",),
    "the phone head": ("ctc", "ctc_per_phone", "phones_left_over"),
    "the context": ("gap", "talk", "louder", "cut"),
}
ALLOWED_ODDS = -0.7  # as the dispatcher gives a command that was not asked for
NUMBERS = synthetic.SHORT_ANSWERS.split()[1:9]
SAID_SHARE = 0.8  # of the words and phrases that stand alone, when the game has just asked for one


class Target(NamedTuple):
    kind: str
    dry: Samples
    grammar: Grammar
    intents: tuple[Intent, ...]  # none if it is no command


class CommandScenes(Scenes):
    def __init__(self, split: corpus.Split, seed: int) -> None:
        super().__init__(split, seed)
        self._dispatcher = Dispatcher(phrasebook.templates(own=False), load_lexicon().spellings)
        self._words = corpus.spans(self.sentences, 0.3, 0.9, 1)
        self._by_word = {each.text: [x for x in self._words if x.text == each.text] for each in self._words}
        self._phrases = [each for each in corpus.spans(self.sentences, 0.7, 3, 6) if len(each.words) > 1]
        self._phones = recogniser()._whisper.phones

    @cached_property
    def _states(self) -> list[Expected]:
        waits = waiting_states().values()
        return [Expected((*each.offers, *ALWAYS), each.following) for each in waits if not each.until_spoken]

    @cached_property
    def _remarks(self) -> list[str]:
        examples = phrasebook.examples(self._dispatcher.templates, own=False).labelled
        return [text for text, label in examples if label.name in (Other.TALK, Other.UNUSABLE) and len(text) < 28]

    def _menu(self, asked: list[str], allowed: list[str]) -> Grammar:
        """Texts that sound the same are one entry."""
        grammar = self._dispatcher._grammar(Expected(ALWAYS if self.often(0.3) else ()))
        opening, said, _ = self._dispatcher._frame(grammar)
        for texts, odds in ((asked, 0), (allowed, ALLOWED_ODDS)):
            for text in texts:
                begun = grammar.link(opening, grammar.node(), Begin(self._intent(text), odds))
                grammar.link(grammar.add(begun, TextChunk(text), {}, {}), said)
        grammar.examples = list(dict.fromkeys(asked))
        return grammar

    def _intent(self, text: str) -> Intent:
        return Intent(str(self._phones(text)))

    def _childlike(self, said: corpus.Utterance) -> Samples:
        """Young children draw their words out, and stop between them."""
        random, sound = self.random, said.sound
        if self.often(0.35):
            words = (said.span(place, 1).sound for place in range(len(said.words)))
            gaps = random.exponential(0.12, len(said.words)).clip(0, 0.5)
            sound = np.concatenate([np.pad(x, (0, round(gap * RATE))) for x, gap in zip(words, gaps, strict=True)])
        return self.voice(sound, stretch=random.uniform(1, 1.6) if self.often(0.6) else 1)

    def _reworded(self, said: corpus.Utterance) -> str:
        words = list(said.words)
        words[self.random.integers(len(words))] = self.any(list(self._by_word))
        return " ".join(words)

    def _real(self, kind: str, overheard: list[str]) -> Target:
        """A word or a phrase, and a menu of others like it, which it may be on."""
        random, stock = self.random, list(self._by_word) if kind == "word" else [x.text for x in self._phrases]
        said = self.any(self._by_word[self.any(stock)] if kind == "word" else self._phrases)
        others = [self.any(stock) for _ in range(random.integers(3, 12 if kind == "word" else 24))]
        allowed, meant = [self.any(stock) for _ in range(random.choice([0, 8]))], said.text
        if len(said.words) > 3 and self.often(0.15):  # a child who gets one word of a long option wrong still means it
            meant = self._reworded(said)
        if self.often(SAID_SHARE):
            (allowed if self.often(0.2) else others).append(meant)
            others += [self._reworded(said)] * (meant == said.text and kind == "phrase" and self.often(0.3))
        elif kind == "word" and self.often(0.4):
            others = list(NUMBERS)
        elif kind == "phrase" and self.often(0.3):  # an option is only part of what was said
            others.append(" ".join(said.words[: max(1, len(said.words) - 2)]))
        grammar = self._menu([*others, *overheard], allowed)
        if kind == "word" and self.often(0.05):
            return Target("noise", self.voice(self.outburst(said.sound), 1), grammar, ())
        sounds_alike = (each for each in (meant, *others, *overheard, *allowed) if grammar.parse(each))
        parse = next((grammar.parse(x) for x in sounds_alike if self._phones(x) == self._phones(meant)), None)
        return Target(kind, self._childlike(said), grammar, parse.intents if parse else ())

    def _number(self) -> Target:
        """The readers seldom say one, so most are synthetic. Half are clipped at both ends, as a curt answer is."""
        text, grammar = self.any(NUMBERS), self._menu(NUMBERS, [])
        real = self._by_word.get(text) if self.often(0.3) else None
        dry = self.any(real).sound if real else self.synthesised(text)
        dry = rooms.trim(dry, self.random.uniform(10, 22)) if self.often(0.5) else dry
        return Target("number", self.voice(dry, stretch=self.random.uniform(0.7, 1.3)), grammar, (self._intent(text),))

    def _wording(self, expected: Expected, *, asked: bool) -> str:
        offers = [each for each in expected.offers if each.tier is Tier.ASKED or not asked] or expected.offers
        part = self._dispatcher._write_out(self.any(offers), False)

        def walk(node: int) -> list[str]:
            edges, may_end = part.words_from(node)
            if not edges or (may_end and self.often(0.6)):
                return []
            _, word, target = self.any(edges)
            return [word, *walk(target)]

        return " ".join(min((walk(part.START) for _ in range(self.any([1, 3, 10]))), key=len)) or "help"

    def _synthetic(self) -> Target:
        """One of our games' own commands, or a remark."""
        expected = self.any(self._states)
        grammar = self._dispatcher.grammar(expected)
        if self.often(SAID_SHARE):
            text = self._wording(expected, asked=self.often(0.75))
            text = f"{self.any(['um', 'oh', 'okay'])}, {text}" if self.often(0.08) else text
            if self.often(0.06):
                text = f"{text}{self.any([', I mean ', ' I mean '])}{self._wording(expected, asked=True)}"
        else:
            text = self.any(self._remarks if self.often(0.5) else list(self._by_word))
        parse = grammar.parse(text)
        return Target("synthetic", self.voice(self.synthesised(text)), grammar, parse.intents if parse else ())

    def scene(self) -> tuple[Target, str, tuple[float, float], Samples]:
        """The target, what is round it, when it is said, and the sound."""
        random, parts, onset = self.random, list[Part](), 0.6
        before = [self.any(self.sentences) for _ in range(random.choice([0, 1, 2], p=[0.62, 0.3, 0.08]))]
        for each in before:
            parts.append((onset, random.integers(1, 4), self.voice(each.sound) * 10 ** (random.normal(0, 2.5) / 20)))
            onset += seconds(parts[-1][2]) + random.choice([random.uniform(0.25, 1), random.uniform(0.3, 3)])
        overheard = [self.any(each.words) for each in before if self.often(0.3)]
        kind = random.choice(["word", "phrase", "number", "synthetic"], p=[0.38, 0.27, 0.15, 0.2])
        make = {"number": self._number, "synthetic": self._synthetic}.get(kind)
        target = make() if make else self._real(kind, overheard)
        parts.append((onset, 0, target.dry))
        if under := bool(before) and self.often(0.3):
            talk = self.voice(self.any(self.sentences).sound) * 10 ** (-random.uniform(6, 16) / 20)
            parts.append((max(0.1, onset - random.uniform(0, 0.8) * seconds(talk)), 2, talk))
        setting = "over talk" if under else "after talk" if before else "in quiet"
        return target, setting, (onset, onset + seconds(target.dry)), self.mixed(parts)


def _commands(intents: tuple[Intent, ...]) -> tuple[Intent, ...]:
    return tuple(each for each in intents if each.name != Called.__name__)


def play(split: corpus.Split, seed: int, count: int) -> tuple[list[Trial], dict[str, Counter]]:
    scenes, trials, tallies, weigh = CommandScenes(split, seed), [], {}, commands.evidence

    def noting(whisper, clip, candidates, context):
        found = weigh(whisper, clip, candidates, context)
        covered = min(end, clip.end) - max(start, clip.start) > 0.6 * (end - start)
        trials.append(Trial(found, [covered and each.parse.intents == target.intents for each in candidates]))
        return found

    for _ in range(count):
        target, setting, (start, end), sound = scenes.scene()
        with patch.object(commands, "evidence", noting):
            heard = list(listen_through(Recording([sound]), recogniser(), Vocabulary(target.grammar)))
        acted = tuple(intent for each in heard if each.sure for intent in each.intents)
        wanted, asked = _commands(target.intents), any(each.intents for each in heard)
        outcome = ("right" if acted == wanted else "wrong") if acted else "asked" if asked else "ignored"
        name = f"{target.kind} {'on' if wanted else 'off'} the menu, {setting}"
        tallies.setdefault(name, Counter())[outcome] += 1
    return trials, tallies
