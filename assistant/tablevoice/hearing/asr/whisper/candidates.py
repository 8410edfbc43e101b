"""The n-best list: the sentences of a grammar that a clip might be, scored by the decoder and the phone head."""

import random
from typing import NamedTuple

from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.asr.whisper.beam_search import search
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.hearing.tuning import Decoding
from tablevoice.language.grammar import Grammar, Parse
from tablevoice.language.normalise import letters


class Candidate(NamedTuple):
    parse: Parse
    decoder: float  # log probability
    ctc: float
    length: int  # in phones
    behind_greedy: float  # log probability below the decoder's unconstrained transcript

    @property
    def text(self) -> str:
        return " ".join(self.parse.words)

    @property
    def score(self) -> float:
        return (
            self.decoder
            + Decoding.PHONE_WEIGHT * self.ctc
            + self.parse.odds
            + Decoding.WORD_BONUS * len(self.parse.words)
        )


def n_best(whisper: Whisper, clip: Clip, grammar: Grammar, by_phones: list[str]) -> tuple[str, list[Candidate]]:
    """Whisper's own transcript, and the sentences of both searches, best first."""
    # The prompt is shuffled, because after "One. Two. Three." the decoder would expect "Four."
    examples = random.Random(0).sample(grammar.examples, len(grammar.examples))
    prompt = [token for each in examples[: Decoding.PROMPT_TOKENS] for token in whisper.tokens.sentence(each)]
    tree = whisper.tree(clip, prompt[: Decoding.PROMPT_TOKENS])
    decoded = search(tree, grammar, clip.seconds, whole=False)
    scores = decoded.sentences
    missed = [text for text in by_phones if letters(text) not in scores]
    best = [*sorted(scores, key=lambda spelled: -scores[spelled])[: Decoding.N_BEST], *map(letters, by_phones)]
    written = [whisper.tokens.sentence(whisper.lexicon.as_written(text), "") for text in missed]
    scores |= zip(map(letters, missed), tree.scores(written) if missed else (), strict=True)
    parses = [(parse, scores[spelled]) for spelled in dict.fromkeys(best) if (parse := grammar.parse(spelled))]
    phones = [whisper.phones(" ".join(parse.words)) for parse, _ in parses]
    candidates = [
        Candidate(parse, score, fit, len(sounds), decoded.score - score)
        for (parse, score), fit, sounds in zip(parses, ctc.align(whisper.frames(clip), phones), phones, strict=True)
    ]
    return decoded.transcript + ("" if decoded.ended else "…"), sorted(candidates, key=lambda each: -each.score)
