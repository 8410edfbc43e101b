"""The n-best list: the sentences of a grammar that a clip might be, scored by the decoder and the phone head."""

import random
from typing import NamedTuple

from tablevoice.hearing.asr import ctc
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.asr.whisper.beam_search import search
from tablevoice.hearing.asr.whisper.model import Whisper
from tablevoice.language.grammar import Grammar, Parse
from tablevoice.language.normalise import letters

_PROMPT_TOKENS = 200
_N_BEST = 10  # from the decoder's beam
_PHONE_WEIGHT = 0.35  # the decoder's is 1
_WORD_BONUS = 0.9  # offsets the decoder's bias towards short sentences
PRIOR_WEIGHT = 2.5  # of the grammar's prior: a command that was not asked for must be said more clearly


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
        return self.decoder + _PHONE_WEIGHT * self.ctc + self.parse.odds + _WORD_BONUS * len(self.parse.words)

    def fits(self, per_phone: float, offset: float) -> bool:
        """Whether its cost is within `per_phone` for each phone, less `offset`, since talk fits short words easily."""
        return 2 * self.decoder + self.ctc + self.parse.odds >= offset - per_phone * self.length


def n_best(whisper: Whisper, clip: Clip, grammar: Grammar, by_phones: list[str]) -> tuple[str, list[Candidate]]:
    """Whisper's own transcript, and the sentences of both searches, best first."""
    # The prompt is shuffled, because after "One. Two. Three." the decoder would expect "Four."
    examples = random.Random(0).sample(grammar.examples, len(grammar.examples))
    prompt = [token for each in examples[:_PROMPT_TOKENS] for token in whisper.tokens.sentence(each)]
    tree = whisper.tree(clip, prompt[:_PROMPT_TOKENS])
    decoded = search(tree, grammar, clip.seconds, whole=False)
    scores = decoded.sentences
    missed = [text for text in by_phones if letters(text) not in scores]
    best = [*sorted(scores, key=lambda spelled: -scores[spelled])[:_N_BEST], *map(letters, by_phones)]
    written = [whisper.tokens.sentence(whisper.lexicon.as_written(text)) for text in missed]
    scores |= zip(map(letters, missed), tree.scores(written), strict=True)
    parses = [(parse, scores[spelled]) for spelled in dict.fromkeys(best) if (parse := grammar.parse(spelled))]
    phones = [whisper.phones(" ".join(parse.words)) for parse, _ in parses]
    candidates = [
        Candidate(parse, score, fit, len(sounds), decoded.score - score)
        for (parse, score), fit, sounds in zip(parses, ctc.align(whisper.frames(clip), phones), phones, strict=True)
    ]
    return decoded.transcript + ("" if decoded.ended else "…"), sorted(candidates, key=lambda each: -each.score)
