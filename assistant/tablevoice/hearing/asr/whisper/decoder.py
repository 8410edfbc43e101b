"""Whisper's decoder with tree attention: each token attends to its own branch and to the audio."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tablevoice.hearing.asr.whisper.encoder import Encoded
from tablevoice.hearing.asr.whisper.tokens import Tokens
from tablevoice.inference import LOW_LATENCY_THREADS, open_session
from tablevoice.sound import Samples

_NEVER = -1e4


class Decoder:
    def __init__(self, folder: Path) -> None:
        self.session = open_session(folder / "decoder.onnx", threads=LOW_LATENCY_THREADS)
        self.tokens = Tokens(folder)
        self.pasts = [port.name for port in self.session.get_inputs() if port.name.startswith("past")]


class TokenTree:
    """A prefix tree of the texts decoded for one clip, with their key-value cache."""

    def __init__(self, decoder: Decoder, encoded: Encoded, prompt: Sequence[int] = ()) -> None:
        self.tokens, self._decoder, self._audio = decoder.tokens, decoder, encoded.audio
        heads, _, width = encoded.audio["audio_k0"].shape
        self._past = dict.fromkeys(decoder.pasts, np.zeros((heads, 0, width), np.float32))
        self._branches: list[list[int]] = []  # for each node, the nodes from the root to itself
        self._opening = self.tokens.opening(prompt)
        self.root = len(self._opening) - 1

    def open(self) -> Samples:
        """Plants the tree. Returns the log probabilities of the first token."""
        first: Samples = self.grow(self._opening, range(-1, self.root), rows=[self.root])[0]
        self._first = first
        return first

    def __len__(self) -> int:
        return len(self._branches)

    def grow(self, tokens: Sequence[int], parents: Sequence[int], rows: Sequence[int] | None = None) -> Samples:
        """Adds nodes, numbered on from `len(self)`. Returns the log probabilities of what follows each."""
        first = len(self)
        for node, parent in enumerate(parents, first):
            self._branches.append([*self._branches[parent], node] if parent >= 0 else [node])
        bias = np.full((len(tokens), len(self)), _NEVER, np.float32)
        for row, branch in enumerate(self._branches[first:]):
            bias[row, branch] = 0
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": np.array([len(branch) - 1 for branch in self._branches[first:]], np.int64),
            "rows": np.array(rows or range(len(tokens)), np.int64),
            "bias": bias,
        }
        logits, *caches = self._decoder.session.run(None, inputs | self._audio | self._past)
        self._past = {
            name: np.concatenate([self._past[name], new], 1) for name, new in zip(self._past, caches, strict=True)
        }
        logits = logits[:, : self.tokens.end + 1]
        logits[:, self.tokens.not_speech] = _NEVER
        logits -= logits.max(axis=1, keepdims=True)
        return np.asarray(logits - np.log(np.exp(logits).sum(axis=1, keepdims=True)), np.float32)

    def scores(self, texts: Sequence[Sequence[int]]) -> list[float]:
        """The log probability of each text and then any ending. It takes one pass, even if the tree is not yet open."""
        opening = [] if len(self) else self._opening
        nodes: dict[tuple[int, ...], int] = {(): self.root}
        for text in texts:
            for length in range(1, len(text) + 1):
                nodes.setdefault(tuple(text[:length]), len(self) + len(opening) + len(nodes) - 1)
        fresh = list(nodes)[1:]
        tokens = [*opening, *(each[-1] for each in fresh)]
        parents = [*range(-1, len(opening) - 1), *(nodes[each[:-1]] for each in fresh)]
        grown = self.grow(tokens, parents, range(max(0, len(opening) - 1), len(tokens)))
        after = dict(zip(nodes, grown if opening else [self._first, *grown], strict=True))
        endings = (np.logaddexp.reduce(after[tuple(text)][self.tokens.endings]) for text in texts)
        return [
            float(ending + sum(after[tuple(text[:place])][token] for place, token in enumerate(text)))
            for text, ending in zip(texts, endings, strict=True)
        ]
