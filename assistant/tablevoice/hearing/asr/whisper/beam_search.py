"""A beam search along the grammar, run in step with an unconstrained greedy decode to compare it with."""

from typing import NamedTuple

import numpy as np

from tablevoice.hearing.asr.whisper.decoder import TokenTree
from tablevoice.hearing.tuning import Decoding
from tablevoice.language.grammar import Grammar, Position


class _Branch(NamedTuple):
    score: float
    tokens: tuple[int, ...]
    parent: int
    letters: str = ""
    position: Position | None = None  # None on the greedy branch
    punctuated: bool = False


class Decoded(NamedTuple):
    transcript: str  # the greedy decode
    ended: bool
    score: float  # its log probability
    length: int  # in tokens
    sentences: dict[str, float]  # log probabilities by their letters, summed over the ways of writing each


def search(tree: TokenTree, grammar: Grammar, seconds: float, *, whole: bool = True) -> Decoded:
    """Unless the `whole` transcript is wanted, it stops when no branch of the grammar is left."""
    greedy, end = _Branch(0, (), tree.root), tree.tokens.end
    opened = tree.open()
    live = [(each, tree.root, opened) for each in (greedy, greedy._replace(position=grammar.start))]
    sentences: dict[str, float] = {}
    for _ in range(8 + round(Decoding.TOKENS_A_SECOND * seconds)):
        growing: list[_Branch] = []
        options: list[_Branch] = []
        for branch, node, after in live:
            if branch.position is None:
                token = int(after.argmax())
                greedy = _Branch(branch.score + float(after[token]), (*branch.tokens, token), node)
                growing += [greedy] if token != end else []
                continue
            allowed = tree.tokens.allowed(grammar, branch.position)
            if allowed.may_end:
                ended = branch.score + float(after[end])
                sentences[branch.letters] = float(np.logaddexp(sentences.get(branch.letters, -np.inf), ended))
            for index in np.argsort(-after[allowed.ids])[: 2 * Decoding.BEAM].tolist():
                token, spelled, position = allowed.steps[index]
                if spelled or not branch.punctuated:
                    score, tokens = branch.score + float(after[token]), (*branch.tokens, token)
                    options.append(_Branch(score, tokens, node, branch.letters + spelled, position, not spelled))
        best = max([*sentences.values(), *(each.score for each in options)], default=0)
        floor = max(best - Decoding.BEHIND_BEST, greedy.score - Decoding.BEHIND_GREEDY)
        growing += [each for each in _merged(options)[: Decoding.BEAM] if each.score > floor]
        if not any(whole or each.position for each in growing):
            break
        first = len(tree)
        grown = tree.grow([each.tokens[-1] for each in growing], [each.parent for each in growing])
        live = [(each, first + index, grown[index]) for index, each in enumerate(growing)]
    written = [token for token in greedy.tokens if token != end]
    return Decoded(tree.tokens.decode(written), end in greedy.tokens, greedy.score, len(written), sentences)


def _merged(options: list[_Branch]) -> list[_Branch]:
    """Makes one branch of "Five", "five" and "5", with the likeliest spelling and the summed probability."""
    merged: dict[tuple[str, bool], _Branch] = {}
    for each in sorted(options, key=lambda option: -option.score):
        key = each.letters, each.punctuated
        kept = merged.get(key)
        merged[key] = kept._replace(score=float(np.logaddexp(kept.score, each.score))) if kept else each
    return sorted(merged.values(), key=lambda option: -option.score)
