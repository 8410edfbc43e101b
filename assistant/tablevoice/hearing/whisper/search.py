"""Two searches in step: a beam along the grammar, and Whisper's own free transcript to measure it against."""

from dataclasses import dataclass

import numpy as np

from tablevoice.hearing.whisper.decoder import Tree
from tablevoice.language.grammar import Grammar, Position
from tablevoice.sound import Samples

_BEAM = 8
_BEAM_DEPTH = 9.0  # log odds behind the best, past which a branch is dropped
_HOPELESS = 22.0  # log odds behind the free transcript, past which it is table talk


@dataclass(frozen=True)
class _Branch:
    score: float
    tokens: tuple[int, ...]
    parent: int
    letters: str = ""
    position: Position | None = None  # None on the free branch
    punctuated: bool = False


@dataclass(frozen=True)
class Found:
    transcript: tuple[int, ...]
    ended: bool
    odds: float  # of the transcript
    sentences: dict[str, float]  # by their letters, summed over the ways of writing each


def search(tree: Tree, grammar: Grammar, most_tokens: int, *, whole: bool = True) -> Found:
    """Unless the `whole` transcript is wanted, it breaks off where the last sentence of the grammar does."""
    free, end = _Branch(0, (), tree.root), tree.vocabulary.end
    live: list[tuple[_Branch, int, Samples]] = [
        (free, tree.root, tree.first),
        (_Branch(0, (), tree.root, position=grammar.start), tree.root, tree.first),
    ]
    sentences: dict[str, float] = {}
    for _ in range(most_tokens):
        growing: list[_Branch] = []
        options: list[_Branch] = []
        for branch, node, after in live:
            if branch.position is None:
                token = int(after.argmax())
                free = _Branch(branch.score + float(after[token]), (*branch.tokens, token), node)
                growing += [free] if token != end else []
                continue
            onward = tree.vocabulary.onward(grammar, branch.position)
            if onward.may_end:
                ended = branch.score + float(after[end])
                sentences[branch.letters] = float(np.logaddexp(sentences.get(branch.letters, -np.inf), ended))
            scores = after[onward.tokens]
            for index in np.argsort(-scores)[: 2 * _BEAM].tolist():
                spelled = onward.letters[index]
                if spelled or not branch.punctuated:
                    tokens, score = (
                        (*branch.tokens, int(onward.tokens[index])),
                        branch.score + float(scores[index]),
                    )
                    options.append(
                        _Branch(
                            score,
                            tokens,
                            node,
                            branch.letters + spelled,
                            onward.positions[index],
                            not spelled,
                        )
                    )
        best = max([*sentences.values(), *(each.score for each in options)], default=0)
        floor = max(best - _BEAM_DEPTH, free.score - _HOPELESS)
        growing += [each for each in _merged(options)[:_BEAM] if each.score > floor]
        if not any(whole or each.position for each in growing):
            break
        first = len(tree)
        grown = tree.grow([each.tokens[-1] for each in growing], [each.parent for each in growing])
        live = [(each, first + index, grown[index]) for index, each in enumerate(growing)]
    return Found(tuple(token for token in free.tokens if token != end), end in free.tokens, free.score, sentences)


def _merged(options: list[_Branch]) -> list[_Branch]:
    """ "Five", "five" and "5" are one branch, with the likeliest spelling and the odds of all three."""
    merged: dict[tuple[str, bool], _Branch] = {}
    for each in sorted(options, key=lambda option: -option.score):
        key = each.letters, each.punctuated
        kept = merged.setdefault(key, each)
        if kept is not each:
            score = float(np.logaddexp(kept.score, each.score))
            merged[key] = _Branch(score, kept.tokens, kept.parent, kept.letters, kept.position, kept.punctuated)
    return sorted(merged.values(), key=lambda option: -option.score)
