"""Fine-tunes the sentence encoder on intents/examples/: python -m training.adapter [EPOCHS]

It trains a low-rank adapter (LoRA) and a projection, by a cosine softmax over the examples' labels. It needs PyTorch.
"""

import random
import sys
from collections import Counter

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from tokenizers import Tokenizer
from torch import nn
from torch.nn import functional

from tablevoice.app import phrasebook
from tablevoice.files import library
from tablevoice.files.document import read_document
from tablevoice.language.adapter import linear_layers
from tablevoice.language.encoder import ADAPTER, VECTORS, fetch_encoder
from tablevoice.language.examples import Other
from tablevoice.language.mentions import STAND_INS
from training import example_vectors

RANK, WIDTH, HEADS, LAYERS, BATCH = 16, 128, 12, 6, 64
TEMPERATURE = 0.08
LEARNING_RATE = 2e-3
# These intents are the usual answers to a question, so they may be worded as any answer is.
ANSWERS = (
    *(
        "Rolled",
        "Flipped",
        "Named",
        "ChooseGame",
        "PlayerCount",
        "Landed",
        "ChooseRule",
        "ChallengeCards",
        "CardSymbol",
    ),
    *("CardNumber", "DrewGem", "PickLevel", "UsePower", "ChoosePokemon", "Choose", "Counted", "PickEpisode"),
)


class Encoder(nn.Module):
    """BERT, with the very weights that the product runs, turned back from 8 bits."""

    def __init__(self, graph):
        super().__init__()
        stored = {each.name: torch.tensor(numpy_helper.to_array(each).astype(np.float32)) for each in graph.initializer}

        def weight(name):
            return (stored[f"{name}_quantized"] - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"]

        self.stored = stored
        self.tables = [weight(f"embeddings.{each}_embeddings.weight") for each in ("word", "position", "token_type")]
        self.linear, self.down, self.up = {}, nn.ParameterDict(), nn.ParameterDict()
        for name, (_, node) in linear_layers(graph).items():
            matrix = weight(node.input[1].removesuffix("_quantized"))
            self.linear[name] = matrix.bfloat16(), stored[f"{name[1:].replace('/', '.')}.bias"]
            self.down[name.replace(".", ":")] = torch.randn(len(matrix), RANK) / len(matrix) ** 0.5
            self.up[name.replace(".", ":")] = torch.zeros(RANK, matrix.shape[1])
        self.projection = nn.Parameter(nn.init.orthogonal_(torch.empty(self.tables[0].shape[1], WIDTH)))

    def dense(self, x, name):
        (matrix, bias), key = self.linear[name], name.replace(".", ":")
        return x @ matrix + bias + x @ self.down[key] @ self.up[key]

    def norm(self, x, name):
        gain, bias = (self.stored[f"{name}.LayerNorm.{each}"] for each in ("weight", "bias"))
        return functional.layer_norm(x.float(), gain.shape, gain, bias, 1e-12)

    def forward(self, ids):
        present = ids > 0
        x = self.norm(self.tables[0][ids] + self.tables[1][: ids.shape[1]] + self.tables[2][0], "embeddings")
        for layer in range(LAYERS):
            path, name = f"/encoder/layer.{layer}", f"encoder.layer.{layer}"
            parts = (self.dense(x, f"{path}/attention/self/{each}") for each in ("query", "key", "value"))
            query, key, value = (each.unflatten(-1, (HEADS, -1)).transpose(1, 2) for each in parts)
            weights = (query @ key.mT / query.shape[-1] ** 0.5).masked_fill(~present[:, None, None], -1e4).softmax(-1)
            mixed = (weights @ value).transpose(1, 2).flatten(2)
            x = self.norm(
                x + self.drop(self.dense(mixed, f"{path}/attention/output/dense")), f"{name}.attention.output"
            )
            wide = functional.gelu(self.dense(x, f"{path}/intermediate/dense"))
            x = self.norm(x + self.drop(self.dense(wide, f"{path}/output/dense")), f"{name}.output")
        return functional.normalize(((x * present[..., None]).sum(1) @ self.projection).float())

    def drop(self, x):
        return functional.dropout(x, 0.1, self.training)

    def save(self):
        halves = {"down": self.down, "up": self.up}
        weights = {f"{key.replace(':', '.')}/{half}": each for half in halves for key, each in halves[half].items()}
        weights["projection"] = self.projection
        np.savez_compressed(ADAPTER, **{name: each.detach().half().numpy() for name, each in weights.items()})


def rivals(classes, examples):
    """Which classes must be told apart. Those that are never on offer together may share their wordings."""
    home = {
        name: path.stem
        for path in library.files_in("intents", library.YAML, own=False)
        for name in read_document(path).data["intents"]
    }
    carriers = Counter(label[:2] for text, label in examples if set(text.split()) & set(STAND_INS.values()))
    sizes = Counter(label[:2] for _, label in examples)

    def overlap(one, other):
        homes = home.get(one[0]), home.get(other[0])
        if one[0] == Other.FREE_ANSWER:
            return homes[1] != "table"
        if one[0] == Other.ANSWER:
            return other[0] not in set(Other) and other[0] in ANSWERS and carriers[other] > sizes[other] / 2
        return None not in homes and "table" not in homes and homes[0] != homes[1]

    return torch.tensor([[a == b or not (overlap(a, b) or overlap(b, a)) for b in classes] for a in classes])


def varied(sentence, asides):
    """As it might be said, or misheard: with a word lost, or run into a remark to somebody else."""
    words = sentence.split()
    if len(words) > 5 and random.random() < 0.25:
        words.pop(random.randrange(len(words)))
    if random.random() < 0.15:
        aside = random.choice(asides).split()
        words = [*words, *aside] if random.random() < 0.5 else [*aside, *words]
    return " ".join(words)


def main(epochs=5):
    torch.manual_seed(0)
    random.seed(0)
    folder = fetch_encoder()
    tokenizer, encoder = (
        Tokenizer.from_file(str(folder / "tokenizer.json")),
        Encoder(onnx.load(folder / "model_quantized.onnx").graph),
    )
    tokenizer.enable_padding()
    examples = list(phrasebook.examples(phrasebook.templates(own=False), own=False).labelled)
    classes = list(dict.fromkeys(label[:2] for _, label in examples))
    allowed, number = rivals(classes, examples), {each: index for index, each in enumerate(classes)}
    talk = (text for text, label in examples if label.name == Other.TALK and len(text.split()) < 8)
    asides = [text for text in talk if not set(text.split()) & {STAND_INS["number"], STAND_INS["choice"]}]

    def embed(sentences):
        with torch.autocast("cpu", torch.bfloat16):
            return encoder(torch.tensor([each.ids for each in tokenizer.encode_batch(sentences)]))

    with torch.no_grad():  # each class begins at the mean of a few of its examples
        firsts = ([text for text, label in examples if label[:2] == each][:24] for each in classes)
        centres = nn.Parameter(torch.stack([embed(each).mean(0) for each in firsts]))
    optimiser = torch.optim.AdamW([*encoder.parameters(), centres], weight_decay=0.02)
    steps = epochs * -(-len(examples) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, total_steps=steps, pct_start=0.1)
    for epoch in range(epochs):
        said = sorted(
            ((varied(text, asides), number[label[:2]]) for text, label in examples),
            key=lambda each: len(each[0]) + 12 * random.random(),
        )
        batches, losses = [said[start : start + BATCH] for start in range(0, len(said), BATCH)], []
        for batch in random.sample(batches, len(batches)):
            sentences, wanted = zip(*batch, strict=True)
            wanted = torch.tensor(wanted)
            logits = embed(sentences) @ functional.normalize(centres).T / TEMPERATURE
            loss = functional.cross_entropy(logits.masked_fill(~allowed[wanted], -1e4), wanted)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            losses.append(loss.item())
        print(f"epoch {epoch + 1}: {np.mean(losses):.3f}", flush=True)
    encoder.save()
    VECTORS.unlink(missing_ok=True)
    example_vectors.main()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
