"""A CTC beam search along a grammar. It finds sentences that Whisper's language model would prune too early."""

from collections.abc import Callable

import numpy as np

from tablevoice.hearing.asr.ctc import Phones, empty_prefix, extend
from tablevoice.hearing.tuning import PhoneSearch
from tablevoice.language.grammar import Grammar
from tablevoice.sound import Samples


def best_sentences(frames: Samples, grammar: Grammar, phones_of: Callable[[str], Phones], count: int) -> list[str]:
    # Each prefix has its words, the node that they reach, and a row of scores.
    prefixes, scores = [("", grammar.START)], empty_prefix(frames)
    whole: dict[str, float] = {}
    for _ in range(PhoneSearch.MAX_WORDS):
        onward: dict[tuple[str, str], tuple[int, list[int]]] = {}
        for row, (text, node) in enumerate(prefixes):
            for _, word, target in grammar.words_from(node)[0]:
                if phones_of(word):
                    onward.setdefault((text, word), (row, []))[1].append(target)
        if not onward:
            break
        steps = list(onward.items())
        reached = extend(frames, scores[[row for _, (row, _) in steps]], [phones_of(word) for (_, word), _ in steps])
        for ((text, word), (_, targets)), score in zip(steps, reached[:, -1].tolist(), strict=True):
            if any(grammar.words_from(each)[1] for each in targets):
                whole[f"{text} {word}".strip()] = score
        rank = (reached + PhoneSearch.FRAME_BONUS * np.arange(reached.shape[1])).max(axis=1)
        floor = (
            max(whole.values(), default=-np.inf) - PhoneSearch.PRUNING_MARGIN + PhoneSearch.FRAME_BONUS * len(frames)
        )
        kept = [index for index in np.argsort(-rank)[: PhoneSearch.BEAM].tolist() if rank[index] > floor]
        rows = [(index, target) for index in kept for target in dict.fromkeys(steps[index][1][1])]
        prefixes = [(" ".join(steps[index][0]).strip(), target) for index, target in rows]
        scores = reached[[index for index, _ in rows]]
    return sorted(whole, key=lambda text: -whole[text])[:count]
