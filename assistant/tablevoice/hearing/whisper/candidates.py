"""The sentences of a grammar that a clip might be, each with what the decoder and the phone head make of it."""

import random
from dataclasses import dataclass

from tablevoice.hearing import alignment
from tablevoice.hearing.recogniser import Clip
from tablevoice.hearing.whisper.model import Whisper, most_tokens
from tablevoice.hearing.whisper.search import search
from tablevoice.language.grammar import Grammar, Parse
from tablevoice.language.normalise import letters

_PROMPT_TOKENS = 200
_CANDIDATES = 10  # from the decoder's beam
_PHONE_WEIGHT = 0.35  # against the decoder's 1, in choosing between sentences
_WORD_BONUS = 0.9  # the decoder pays for every word, which would favour short sentences
_DECODER_WEIGHT = 2  # against the phone head's 1, in telling a command from talk
UNASKED_WEIGHT = 2.5  # a command that was not asked for must be said more clearly


@dataclass(frozen=True)
class Candidate:
    parse: Parse
    decoder: float
    phones: float
    length: int  # in phones
    behind: float  # the decoder's own transcript, in its log odds

    @property
    def said(self) -> str:
        return " ".join(self.parse.words)

    @property
    def score(self) -> float:
        return self.decoder + _PHONE_WEIGHT * self.phones + self.parse.odds + _WORD_BONUS * len(self.parse.words)

    @property
    def evidence(self) -> float:
        """What is added to the unprompted decoder's odds to tell a command from talk."""
        return 2 * self.phones / max(1, self.length) + UNASKED_WEIGHT * max(-1, self.parse.odds)

    def fits(self, each_phone: float, fixed: float) -> bool:
        return _DECODER_WEIGHT * self.decoder + self.phones + self.parse.odds >= fixed - each_phone * self.length


def candidates_for(whisper: Whisper, clip: Clip, grammar: Grammar, by_sound: list[str]) -> tuple[str, list[Candidate]]:
    """Whisper's own transcript; and what its beam finds, with the sentences that were found by sound, best first."""
    # Shuffled, because after "One. Two. Three." the decoder would expect "Four."
    examples = random.Random(0).sample(grammar.examples, len(grammar.examples))
    prompt = [token for each in examples[:_PROMPT_TOKENS] for token in whisper.sentence(each)][:_PROMPT_TOKENS]
    tree = whisper.tree(clip, prompt)
    found = search(tree, grammar, most_tokens(clip), whole=False)
    scores = dict(found.sentences)
    missed = [text for text in by_sound if letters(text) not in scores]
    best = [*sorted(scores, key=lambda spelled: -scores[spelled])[:_CANDIDATES], *map(letters, by_sound)]
    written = [whisper.sentence(whisper.lexicon.as_written(text)) for text in missed]
    scores |= zip(map(letters, missed), tree.scores(written), strict=True)
    parses = [(parse, scores[spelled]) for spelled in dict.fromkeys(best) if (parse := grammar.parse(spelled))]
    phones = [whisper.phones(" ".join(parse.words)) for parse, _ in parses]
    fits = alignment.fits(whisper.listen(clip)[1], phones)
    candidates = [
        Candidate(parse, score, fit, len(sounds), found.odds - score)
        for (parse, score), fit, sounds in zip(parses, fits, phones, strict=True)
    ]
    text = whisper.vocabulary.text(found.transcript) + ("" if found.ended else "…")
    return text, sorted(candidates, key=lambda each: -each.score)
