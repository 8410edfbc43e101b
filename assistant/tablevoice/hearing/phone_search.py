"""Searches a grammar by sound alone, word by word. It finds the sentences that the decoder's beam, led by
its prompt and its taste in words, drops before they have had a chance."""

from collections.abc import Callable

import numpy as np

from tablevoice.hearing.alignment import Phones, extend
from tablevoice.language.grammar import Grammar
from tablevoice.sound import Samples

_BEAM = 8
_MOST_WORDS = 20
_PROGRESS = 0.15  # for each frame covered, or a start that has explained nothing yet would look best
_DEPTH = 30  # log odds behind the best whole sentence, past which a start is dropped


def best_sentences(frames: Samples, grammar: Grammar, phones_of: Callable[[str], Phones], count: int) -> list[str]:
    costs = frames - frames.max(axis=1, keepdims=True)
    # The words so far and the node that they reach; and for each frame, the odds of having said them by then.
    starts: list[tuple[str, int]] = [("", grammar.START)]
    said_by = np.concatenate([[0], costs[:, 0].cumsum()])[None]
    whole: dict[str, float] = {}
    for _ in range(_MOST_WORDS):
        onward: dict[tuple[str, str], tuple[int, list[int]]] = {}
        for row, (text, node) in enumerate(starts):
            for _, word, target in grammar.words_from(node)[0]:
                if phones_of(word):
                    onward.setdefault((text, word), (row, []))[1].append(target)
        if not onward:
            break
        steps = list(onward.items())
        reached = extend(costs, said_by[[row for _, (row, _) in steps]], [phones_of(word) for (_, word), _ in steps])
        for ((text, word), (_, targets)), odds in zip(steps, reached[:, -1].tolist(), strict=True):
            if any(grammar.words_from(each)[1] for each in targets):
                whole[f"{text} {word}".strip()] = odds
        promise = (reached + _PROGRESS * np.arange(reached.shape[1])).max(axis=1)
        floor = max(whole.values(), default=-np.inf) - _DEPTH + _PROGRESS * len(costs)
        kept = [index for index in np.argsort(-promise)[:_BEAM].tolist() if promise[index] > floor]
        rows = [(index, target) for index in kept for target in dict.fromkeys(steps[index][1][1])]
        starts = [(" ".join(steps[index][0]).strip(), target) for index, target in rows]
        said_by = reached[[index for index, _ in rows]]
    return sorted(whole, key=lambda text: -whole[text])[:count]
