"""Trains the CTC phone head on Whisper's encoder: python -m training.phone_head FOLDER SIZE EPOCHS

Only this script needs PyTorch.
"""

import pickle
import random
import sys
from pathlib import Path

import torch
from torch import nn

from tablevoice.hearing import WEIGHTS
from tablevoice.hearing.asr.phones import PHONES

WIDTH = 256
BATCH = 32
HELD_OUT_BATCHES = 20


class PhoneHead(nn.Module):
    """Its receptive field is 300 ms: enough for a phone, too little to learn the training words."""

    def __init__(self, features: int) -> None:
        super().__init__()
        self.first = nn.Sequential(nn.Conv1d(features, WIDTH, 1), nn.GELU())
        self.blocks = nn.ModuleList(
            nn.Sequential(nn.Conv1d(WIDTH, WIDTH, 3, padding=dilation, dilation=dilation), nn.GELU(), nn.Dropout(0.1))
            for dilation in (1, 2, 4)
        )
        self.last = nn.Conv1d(WIDTH, len(PHONES), 1)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        x = self.first(features.transpose(1, 2))
        for block in self.blocks:
            x = x + block(x)
        return self.last(x).transpose(1, 2).float().log_softmax(-1)


def loss_of(head: PhoneHead, batch: list) -> torch.Tensor:
    features = nn.utils.rnn.pad_sequence([torch.from_numpy(each) for each, _ in batch], batch_first=True)
    with torch.autocast("cpu", torch.bfloat16):
        scores = head(features.bfloat16())
    targets = torch.tensor([phone for _, phones in batch for phone in phones])
    lengths = [len(each) for each, _ in batch], [len(phones) for _, phones in batch]
    total = nn.functional.ctc_loss(scores.transpose(0, 1), targets, *lengths, reduction="sum", zero_infinity=True)
    return total / max(1, len(targets))


def main(folder: Path, size: str, epochs: int) -> None:
    torch.manual_seed(0)
    random.seed(0)
    examples = [each for path in sorted(folder.glob(f"{size}-*.features")) for each in pickle.loads(path.read_bytes())]
    examples.sort(key=lambda example: len(example[0]))
    batches = [examples[start : start + BATCH] for start in range(0, len(examples), BATCH)]
    random.shuffle(batches)
    held_out, batches = batches[:HELD_OUT_BATCHES], batches[HELD_OUT_BATCHES:]
    width = examples[0][0].shape[1]
    head = PhoneHead(width)
    optimiser = torch.optim.AdamW(head.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=epochs * len(batches), pct_start=0.1)
    for epoch in range(epochs):
        head.train()
        for batch in random.sample(batches, len(batches)):
            optimiser.zero_grad()
            loss_of(head, batch).backward()
            nn.utils.clip_grad_norm_(head.parameters(), 1)
            optimiser.step()
            schedule.step()
        head.eval()
        with torch.no_grad():
            print(
                f"epoch {epoch + 1}: {sum(loss_of(head, each) for each in held_out) / len(held_out):.3f}",
                flush=True,
            )
    frames = {"features": {1: "frames"}, "phones": {1: "frames"}}
    torch.onnx.export(
        head,
        torch.zeros(1, 50, width),
        WEIGHTS / f"phones-{size}.onnx",
        input_names=["features"],
        output_names=["phones"],
        dynamic_axes=frames,
        dynamo=False,
    )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3]))
