"""Trains the overlap detector on fresh mixtures: python -m training.overlap.train STEPS"""

import sys

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from tablevoice.hearing import WEIGHTS
from training.overlap.mixtures import Example, Simulator
from training.overlap.network import OverlapDetector

BATCH = 16
FRAMES = 45, 50, 60, 80
REPORT_EVERY = 200


def losses_of(detector: OverlapDetector, examples: list[Example]) -> torch.Tensor:
    spectra, joins, louder, voiced, pitches = (
        torch.from_numpy(np.stack(each)) for each in zip(*(vars(each).values() for each in examples), strict=True)
    )
    with torch.autocast("cpu", torch.bfloat16):
        predicted = detector(spectra)
    predicted_joins, predicted_louder, predicted_pitches = (each.float() for each in predicted)
    alone, predicted_alone, predicted_joined = (
        joins[:, -1],
        predicted_joins[:, -1],
        predicted_joins[:, :-1].logsumexp(1),
    )
    whether = -(alone * predicted_alone + (1 - alone) * predicted_joined).mean()
    when = -(joins[:, :-1] * (predicted_joins[:, :-1] - predicted_joined[:, None])).sum(1).mean()
    which = cross_entropy(predicted_louder, louder, voiced, reduction="sum") / voiced.sum()
    # The louder voice and the pitches are auxiliary targets, which play does not use.
    return torch.stack([whether, 0.4 * when, which, 20 * cross_entropy(predicted_pitches, pitches)])


def export(detector: OverlapDetector) -> None:
    outputs = ["joins", "louder", "pitches"]
    frames = {"spectra": {2: "frames"}} | {name: {1: f"{name}_frames"} for name in outputs}
    example = torch.zeros(1, 2, 50, 512)
    torch.onnx.export(
        detector,
        example,
        WEIGHTS / "overlap.onnx",
        input_names=["spectra"],
        output_names=outputs,
        dynamic_axes=frames,
        dynamo=False,
    )


def main(steps: int) -> None:
    torch.manual_seed(0)
    torch.set_flush_denormal(True)
    detector, simulator, recent = OverlapDetector().to(memory_format=torch.channels_last), Simulator(0), []
    optimiser = torch.optim.AdamW(detector.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.03)
    for step in range(1, steps + 1):
        losses = losses_of(detector, [simulator.example(FRAMES[step % len(FRAMES)]) for _ in range(BATCH)])
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(detector.parameters(), 2)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % REPORT_EVERY == 0:
            print(step, torch.stack(recent[-REPORT_EVERY:]).mean(0).numpy().round(3), flush=True)
    export(detector)


if __name__ == "__main__":
    main(int(sys.argv[1]))
