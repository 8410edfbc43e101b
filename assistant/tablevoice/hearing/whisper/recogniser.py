"""Decides what was said from two witnesses: Whisper's decoder, and our phone head on its encoder.

The decoder knows words but hears what it is prompted to hear. The phone head knows only sounds, so it is
hard to talk into anything. Thresholds are log odds; docs/hearing.md says how they were set.
"""

import random
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tablevoice.hearing import alignment
from tablevoice.hearing.phone_search import best_sentences
from tablevoice.hearing.phones import phones_in
from tablevoice.hearing.recogniser import CLEAR, LIKELY, SUSPECTED, Clip, Reading, Span
from tablevoice.hearing.silero import WEIGHTS
from tablevoice.hearing.whisper import files
from tablevoice.hearing.whisper.decoder import Decoder, Tree
from tablevoice.hearing.whisper.encoder import FRAME_SECONDS, Encoded, Encoder
from tablevoice.hearing.whisper.search import search
from tablevoice.inference import open_session
from tablevoice.language.grammar import Grammar, Parse
from tablevoice.language.lexicon import Lexicon
from tablevoice.language.words import letters
from tablevoice.problems import Problem
from tablevoice.sound import RATE, Samples

_PROMPT_TOKENS = 200
_TOKENS_A_SECOND = 7  # more than anyone says; it stops a decoder that loops
_SHORTLIST = 3  # sentences found by sound, beside what the decoder's beam finds
_CANDIDATES = 10
_PHONE_WEIGHT = 0.35  # against the decoder's 1, in choosing between sentences
_WORD_BONUS = 0.9  # the decoder pays for every word, which would favour short sentences
_DECODER_WEIGHT = 2  # against the phone head's 1, in telling a command from talk

# The misfit that is forgiven: so much for each phone, less a fixed part, since talk fits a short word easily.
_SURE_MISFIT = 5.6, 5.0
_DOUBTFUL_MISFIT = 6.0, 3.5
_SURE_EVIDENCE, _SURE_EVIDENCE_AMID_TALK = -3.5, 1.5
_DOUBTFUL_EVIDENCE = -1.5  # below those
_UNASKED_WEIGHT = 2.5  # a command that was not asked for must be said more clearly
_SURE_MARGIN = 1.2  # over the next meaning

_WORTH_A_LOOK = -3.2  # the phone head's fit of a call, for each phone
_SECOND_TRY_PENALTY = 1.5  # towards CLEAR
_LONGEST_CALL_SECONDS = 2.5  # drawn out
_CALL_MARGINS = 0.25, 0.35  # seconds before the first phone and after the last


@dataclass(frozen=True)
class _Candidate:
    parse: Parse
    decoder: float
    phones: float
    length: int

    @property
    def score(self) -> float:
        return self.decoder + _PHONE_WEIGHT * self.phones + self.parse.odds + _WORD_BONUS * len(self.parse.words)

    @property
    def evidence(self) -> float:
        """What is added to the unprompted decoder's odds to tell a command from talk."""
        return 2 * self.phones / max(1, self.length) + _UNASKED_WEIGHT * max(-1, self.parse.odds)

    def fits(self, each_phone: float, fixed: float) -> bool:
        return _DECODER_WEIGHT * self.decoder + self.phones + self.parse.odds >= fixed - each_phone * self.length


class WhisperRecogniser:
    def __init__(self, size: str | None, lexicon: Lexicon) -> None:
        size = (size or files.DEFAULT_SIZE).casefold()
        folder = files.ensure(size)
        try:
            self._encoder, self._decoder = Encoder(folder), Decoder(folder)
        except Exception as error:  # ONNX Runtime's errors share no narrower base
            raise Problem(f"Whisper's files are damaged. Delete {folder}, and they will be fetched again.") from error
        self._vocabulary = self._decoder.vocabulary
        self._lexicon = lexicon
        self._head = open_session(WEIGHTS / f"phones-{size}.onnx")
        self._phones = lru_cache(maxsize=1024)(lambda text: phones_in(lexicon.phonemes(text)))
        self._listen = lru_cache(maxsize=4)(self._encode)
        hiss = self._encoder.encode(np.random.default_rng(0).standard_normal(RATE // 2).astype(np.float32))
        self._prior = lru_cache(maxsize=512)(lambda text: self._odds(hiss, text))

    def _encode(self, clip: Clip) -> tuple[Encoded, Samples]:
        encoded = self._encoder.encode(clip.samples)
        return encoded, self._head.run(None, {"features": encoded.features[None]})[0][0]

    def _sentence(self, text: str, ending: str = ".") -> list[int]:
        return self._vocabulary.tokens(f" {text[:1].upper()}{text[1:]}{ending}")

    def follow(self, clip: Clip, grammar: Grammar) -> None:
        """Whisper reads an utterance whole."""

    def transcribe(self, clip: Clip) -> str:
        found = search(Tree(self._decoder, self._listen(clip)[0], []), Grammar(), _most_tokens(clip))
        return self._vocabulary.text(found.transcript)

    def read(self, clip: Clip, grammar: Grammar, *, amid_talk: bool = False) -> Reading:
        encoded, frames = self._listen(clip)
        if not frames.argmax(axis=1).any():
            return Reading("")
        text, candidates = self._candidates(clip, encoded, frames, grammar)
        best = max(candidates, key=lambda each: each.score, default=None)
        if not best or not best.fits(*_DOUBTFUL_MISFIT):
            return Reading(text)
        rival = max((each.score for each in candidates if each.parse.intents != best.parse.intents), default=-np.inf)
        said = " ".join(best.parse.words)
        evidence = self._unprompted_odds(encoded, self._lexicon.as_written(said)) + best.evidence
        evidence -= _SURE_EVIDENCE_AMID_TALK if amid_talk else _SURE_EVIDENCE
        if amid_talk and len(best.parse.intents) > 1:  # "one, two" is somebody counting
            return Reading(text)
        if evidence < _DOUBTFUL_EVIDENCE:
            return Reading(text)
        return Reading(
            said, best.parse, best.fits(*_SURE_MISFIT) and evidence >= 0 and best.score - rival >= _SURE_MARGIN
        )

    def _candidates(
        self, clip: Clip, encoded: Encoded, frames: Samples, grammar: Grammar
    ) -> tuple[str, list[_Candidate]]:
        # Shuffled, because after "One. Two. Three." the decoder would expect "Four."
        examples = random.Random(0).sample(grammar.examples, len(grammar.examples))
        prompt = [token for each in examples[:_PROMPT_TOKENS] for token in self._sentence(each)][:_PROMPT_TOKENS]
        tree = Tree(self._decoder, encoded, prompt)
        found = search(tree, grammar, _most_tokens(clip))
        scores = dict(found.sentences)
        by_sound = best_sentences(frames, grammar, self._phones, _SHORTLIST)
        missed = [text for text in by_sound if letters(text) not in scores]
        best = [*sorted(scores, key=lambda spelled: -scores[spelled])[:_CANDIDATES], *map(letters, by_sound)]
        written = [self._sentence(self._lexicon.as_written(text)) for text in missed]
        scores |= zip(map(letters, missed), tree.scores(written), strict=True)
        parses = [(parse, scores[spelled]) for spelled in dict.fromkeys(best) if (parse := grammar.parse(spelled))]
        phones = [self._phones(" ".join(parse.words)) for parse, _ in parses]
        return self._vocabulary.text(found.transcript), [
            _Candidate(parse, score, fit, len(sounds))
            for (parse, score), fit, sounds in zip(parses, alignment.fits(frames, phones), phones, strict=True)
        ]

    def spot(self, clip: Clip, word: str) -> list[Span]:
        phones, frames = self._phones(word), self._listen(clip)[1]
        sounding = np.flatnonzero(frames.argmax(axis=1))
        if not phones or not len(sounding):
            return []
        longest = round(_LONGEST_CALL_SECONDS / FRAME_SECONDS)
        places = [
            (each.first, each.last) for each in alignment.spots(frames, phones, _WORTH_A_LOOK * len(phones), longest)
        ]
        spans = [Span(clip.start + first * FRAME_SECONDS, clip.start + last * FRAME_SECONDS) for first, last in places]
        # Each stretch is cut out and heard on its own, so that the talk round it cannot count against it.
        crops = (clip.between(span.start - _CALL_MARGINS[0], span.end + _CALL_MARGINS[1]) for span in spans)
        found = [(span, self._call_odds(crop, word)) for span, crop in zip(spans, crops, strict=True)]
        if clip.seconds <= _LONGEST_CALL_SECONDS and all(odds < CLEAR for _, odds in found):
            # The phone head may have missed the word, or found only part of it.
            whole = Span(clip.start + sounding[0] * FRAME_SECONDS, clip.start + sounding[-1] * FRAME_SECONDS)
            odds = self._call_odds(clip, word)
            odds = min(odds, max(odds - _SECOND_TRY_PENALTY, LIKELY))
            found = [(whole, odds)] if all(odds > other for _, other in found) else found
        return [replace(span, odds=odds) for span, odds in found if odds >= SUSPECTED]

    def _call_odds(self, clip: Clip, word: str) -> float:
        encoded, frames = self._listen(clip)
        phones = self._phones(word)
        return self._unprompted_odds(encoded, word.lower()) + alignment.fits(frames, [phones])[0] / len(phones)

    def _unprompted_odds(self, encoded: Encoded, text: str) -> float:
        """A prompt would put the words into the decoder's mouth. What it gives them with nothing to hear is
        taken off, so that rare words are not punished."""
        return self._odds(encoded, text) - self._prior(text)

    def _odds(self, encoded: Encoded, text: str) -> float:
        ways = [self._sentence(text, ending) for ending in ("!", ".", "")]
        return float(np.logaddexp.reduce(Tree(self._decoder, encoded, []).scores(ways)))


def _most_tokens(clip: Clip) -> int:
    return 8 + round(_TOKENS_A_SECOND * clip.seconds)
