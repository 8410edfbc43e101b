"""Trains the adapter and the phone head together: python -m training.whisper.train SIZE STEPS

The losses are CTC on the phones, and the decoder's cross-entropy on the words. The head starts from the one that ships.
"""

import sys
import time
from functools import cache

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr.phones import phones_in
from tablevoice.hearing.asr.whisper import encoder, model_cache
from tablevoice.hearing.asr.whisper.tokens import Tokens
from tablevoice.language.lexicon import Lexicon
from training import corpus
from training.whisper.examples import Example, Examples
from training.whisper.network import AdaptedWhisper, PhoneHead

LEARNING_RATE, REPORT_EVERY = 1.5e-3, 100
PHONE_WEIGHT = 0.7
COMMON_TOKENS = 4000  # the softmax is over these and those of the corpus, which is far quicker than over all


class Trainer:
    def __init__(self, size: str) -> None:
        source, converted = corpus.FOLDER / f"whisper-{size}", model_cache.ensure(size)
        model_cache.fetch_weights(size, source)
        self.size, self.tokens = size, Tokens(converted)
        self.whisper = AdaptedWhisper(source / "model.safetensors", converted / "padding.npz")
        embeddings = self.whisper.frozen["decoder.embed_tokens.weight"]
        self.head = PhoneHead(embeddings.shape[1])
        shipped = onnx.load(WEIGHTS / f"phones-{size}.onnx").graph.initializer
        self.head.load_state_dict({each.name: torch.tensor(numpy_helper.to_array(each)) for each in shipped})
        words = {word for name in ("real", "synthetic") for each in corpus.load(name) for word in each.words}
        used = {token for word in words for x in (word, word.capitalize()) for token in self.tokens.encode(f" {x}")}
        self.endings = [*(self.tokens.encode(mark)[0] for mark in ".!?"), self.tokens.end]
        others = sorted((used | set(range(COMMON_TOKENS))) - set(self.endings))
        self.places = {token: place for place, token in enumerate(others, 1)}  # any ending has place 0
        self.vocabulary = embeddings[self.endings + others]
        lexicon = Lexicon()
        self.phones = cache(lambda text: phones_in(lexicon.phonemes(text)))

    def losses(self, batch: list[Example]) -> torch.Tensor:
        frames = [mel.shape[1] // 2 for mel, _ in batch]
        longest = -(-max(frames) // 8) * 8  # fewer shapes, so fewer kernels are compiled
        mels = np.array([np.pad(mel, ((0, 0), (0, 2 * longest - mel.shape[1])), "edge") for mel, _ in batch])
        biases = [np.pad(encoder.padding_bias(x), (0, longest - x), constant_values=-1e4) for x in frames]
        bias = torch.from_numpy(np.array(biases)).bfloat16()[:, None, None]
        features = self.whisper.encode(torch.from_numpy(mels).bfloat16(), bias)
        with torch.autocast("cpu", torch.bfloat16):
            scores = self.head(features).transpose(0, 1)
        phones = [self.phones(text) for _, text in batch]
        targets = torch.tensor(sum(phones, ()), dtype=torch.long)
        lengths = [each - encoder.TRAILING_FRAMES for each in frames], list(map(len, phones))
        by_phones = functional.ctc_loss(scores, targets, *lengths, reduction="sum", zero_infinity=True)
        opening = self.tokens.opening(())
        written = [self.tokens.sentence(text, "") if text else [] for _, text in batch]
        wanted = [[-1] * (len(opening) - 1) + [*map(self.places.get, x), 0 if x else -1] for x in written]
        labels = pad_sequence(list(map(torch.tensor, wanted)), True, -1)
        inputs = pad_sequence([torch.tensor(opening + each) for each in written], True)
        logits = (self.whisper.decode(inputs, features, bias)[labels >= 0] @ self.vocabulary.T).float()
        ending = logits[:, : len(self.endings)].logsumexp(1, True)
        logits = torch.cat([ending, logits[:, len(self.endings) :]], 1)
        by_words = functional.cross_entropy(logits, labels[labels >= 0], reduction="sum")
        return torch.stack([PHONE_WEIGHT * by_phones / max(1, len(targets)), by_words / max(1, len(logits))])

    def export(self, folder) -> None:
        np.savez_compressed(folder / f"adapter-{self.size}.npz", **self.whisper.changes())
        torch.onnx.export(
            self.head,
            torch.zeros(1, 50, self.vocabulary.shape[1]),
            folder / f"phones-{self.size}.onnx",
            input_names=["features"],
            output_names=["phones"],
            dynamic_axes={"features": {1: "frames"}, "phones": {1: "frames"}},
            dynamo=False,
        )


def main(size: str, steps: int) -> None:
    torch.manual_seed(0)
    trainer, began, recent = Trainer(size), time.monotonic(), []
    parameters = [*trainer.whisper.adapter.values(), *trainer.head.parameters()]
    optimiser = torch.optim.AdamW(parameters, weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps, pct_start=0.07)
    for step, batch in zip(range(1, steps + 1), Examples(0).batches(), strict=False):
        losses = trainer.losses(batch)
        optimiser.zero_grad()
        losses.sum().backward()
        if torch.nn.utils.clip_grad_norm_(parameters, 1).isfinite():
            optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % REPORT_EVERY == 0:
            mean = torch.stack(recent[-REPORT_EVERY:]).mean(0).numpy().round(3)
            print(step, mean, f"{time.monotonic() - began:.0f} s", flush=True)
            trainer.export(corpus.FOLDER)
    trainer.export(WEIGHTS)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
