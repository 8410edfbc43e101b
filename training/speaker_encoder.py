"""Trains the speaker encoder: python -m training.speaker_encoder STEPS

It learns to name the first voice in a print, whatever the word and the room, and even if another voice joins it. Each
speaker at each of several vocal tract lengths counts as a different person.
"""

import sys
from collections import defaultdict

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr.recogniser import Clip
from tablevoice.hearing.callers.prints import USED_BANDS, VoicePrint
from tablevoice.sound import RATE, Samples
from training import corpus, rooms
from training.acoustics import Acoustics, narrowband

FACTORS = 0.87, 1, 1.14, 1.3, 1.48
WIDTH, EMBEDDING, BATCH, POOL = 160, 64, 64, 6000
FRESH_EACH_STEP = 28  # simulating a room is slower than learning from it, so an example is used more than once
SCALE, MARGIN = 16, 0.15  # of the additive-margin softmax
LEAD, LENGTH = round(0.3 * RATE), round(1.25 * RATE)
REPORT_EVERY = 200


def _layer(inputs: int, size: int, stride: int = 1, dilation: int = 1) -> nn.Module:
    filters = nn.Conv1d(inputs, WIDTH, size, stride, dilation * (size // 2), dilation, bias=False)
    return nn.Sequential(filters, nn.BatchNorm1d(WIDTH), nn.ReLU())


class SpeakerEncoder(nn.Module):
    """A time-delay network with attentive statistics pooling."""

    def __init__(self) -> None:
        super().__init__()
        self.first = _layer(2 * USED_BANDS + 1, 3, 2)
        self.blocks = nn.ModuleList(_layer(WIDTH, 3, dilation=each) for each in (1, 2, 4))
        self.attention = nn.Sequential(nn.Conv1d(WIDTH, 32, 1), nn.Tanh(), nn.Conv1d(32, WIDTH, 1))
        self.last = nn.Sequential(nn.BatchNorm1d(2 * WIDTH), nn.Dropout(0.1), nn.Linear(2 * WIDTH, EMBEDDING))

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        x = self.first(features)
        for block in self.blocks:
            x = x + block(x)
        x, weights = x.float(), self.attention(x).float().softmax(2)
        mean = (weights * x).sum(2)
        spread = ((weights * x * x).sum(2) - mean * mean).clamp(1e-4).sqrt()
        return functional.normalize(self.last(torch.cat([mean, spread], 1)).float())


class Prints:
    def __init__(self) -> None:
        self._acoustics, voices = Acoustics("train", 1), defaultdict(list)
        synthetic = (x for x in corpus.load("synthetic") if x.speaker != "espeak" and len(x.samples) > 0.35 * RATE)
        for each in (*corpus.spans(corpus.real("train"), 0.35, 1, 2), *synthetic):
            voices[each.speaker].append(each.samples[:RATE])
        self.people = [(words, factor) for words in voices.values() for factor in FACTORS]

    def _said(self, person: int, start: int) -> Samples:
        acoustics, (words, factor) = self._acoustics, self.people[person]
        dry = rooms.trim(acoustics.any(words).astype(np.float32), 25)
        dry = rooms.raise_voice(dry, factor * acoustics.random.uniform(0.97, 1.03))[: round(0.85 * RATE)]
        return np.pad(acoustics.heard(dry, acoustics.response()[: RATE * 2 // 5]), (start, LENGTH))[:LENGTH]

    def example(self) -> tuple[Samples, int]:
        random = self._acoustics.random
        person, other = random.integers(len(self.people), size=2)
        mixed = self._said(person, LEAD)
        if random.random() < 0.3:
            second = self._said(other, LEAD + round(random.uniform(0.13, 0.55) * RATE))
            mixed = mixed + second * 10 ** (random.uniform(-6, 8) / 20)
        mixed = np.resize(narrowband(mixed), LENGTH) if random.random() < 0.25 else mixed
        mixed = mixed + self._acoustics.noise(LENGTH) * 10 ** (-random.triangular(6, 16, 36) / 20)
        found = VoicePrint.of(Clip(0, mixed), LEAD / RATE + random.normal(0, 0.02))
        octaves = random.normal(0, 0.5, 5)  # another microphone
        gain = np.exp(np.interp(np.linspace(0, 4, USED_BANDS), np.arange(5), octaves)).astype(np.float32)
        return VoicePrint(found.power * gain, found.background * gain).features(), person


def main(steps: int) -> None:
    torch.manual_seed(0)
    prints, encoder, random, recent = Prints(), SpeakerEncoder(), np.random.default_rng(0), []
    centres = nn.Parameter(0.1 * torch.randn(len(prints.people), EMBEDDING))
    optimiser = torch.optim.AdamW([*encoder.parameters(), centres], weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps, pct_start=0.05)
    pool = [prints.example() for _ in range(BATCH * 10)]
    for step in range(1, steps + 1):
        pool = [*pool[-POOL:], *(prints.example() for _ in range(FRESH_EACH_STEP))]
        features, people = zip(*(pool[each] for each in random.integers(len(pool), size=BATCH)), strict=True)
        with torch.autocast("cpu", torch.bfloat16):
            embedded = encoder(torch.from_numpy(np.array(features)))
        cosines, wanted = embedded @ functional.normalize(centres).T, torch.tensor(people)
        loss = functional.cross_entropy(SCALE * (cosines - MARGIN * functional.one_hot(wanted, len(centres))), wanted)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        recent.append([loss.item(), (cosines.argmax(1) == wanted).float().mean().item()])
        if step % REPORT_EVERY == 0:
            print(step, np.mean(recent[-REPORT_EVERY:], 0).round(3), flush=True)
    example, names = torch.from_numpy(pool[0][0][None]), {"input_names": ["features"], "output_names": ["embedding"]}
    torch.onnx.export(encoder, example, WEIGHTS / "speaker.onnx", **names, dynamo=False)


if __name__ == "__main__":
    main(int(sys.argv[1]))
