"""Trains the rival finder on fresh scenes: python -m training.rivals.train FOLDER STEPS"""

import sys
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from training.phone_head import WEIGHTS
from training.rivals.network import RivalFinder
from training.rivals.scenes import Lesson, Stage

BATCH, WORKERS = 16, 2
FRAMES = 45, 50, 60, 80
REPORT_EVERY = 200


def losses_of(finder: RivalFinder, lessons: list[Lesson]) -> torch.Tensor:
    spectra, joins, louder, voiced, pitches = (
        torch.from_numpy(np.stack(each)) for each in zip(*(vars(each).values() for each in lessons), strict=True)
    )
    said_joins, said_louder, said_pitches = finder(spectra)
    alone, said_alone, said_joined = joins[:, -1], said_joins[:, -1], said_joins[:, :-1].logsumexp(1)
    whether = -(alone * said_alone + (1 - alone) * said_joined).mean()
    when = -(joins[:, :-1] * (said_joins[:, :-1] - said_joined[:, None])).sum(1).mean()
    which = cross_entropy(said_louder, louder, voiced, reduction="sum") / voiced.sum()
    # Play uses neither the louder voice nor the pitches. They are asked for to teach it what a voice is.
    return torch.stack([whether, 0.4 * when, which, 20 * cross_entropy(said_pitches, pitches)])


def export(finder: RivalFinder) -> None:
    outputs = ["joins", "louder", "pitches"]
    frames = {"spectra": {2: "frames"}} | {name: {1: f"{name}_frames"} for name in outputs}
    example = torch.zeros(1, 2, 50, 512)
    torch.onnx.export(
        finder,
        example,
        WEIGHTS / "rivals.onnx",
        input_names=["spectra"],
        output_names=outputs,
        dynamic_axes=frames,
        dynamo=False,
    )


def learn(worker: int, finder: RivalFinder, folder: Path, steps: int) -> None:
    """Each worker changes the one network, without waiting for the others."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    stage, recent = Stage(folder, worker), []
    optimiser = torch.optim.AdamW(finder.parameters(), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, total_steps=steps, pct_start=0.03)
    for step in range(1, steps + 1):
        losses = losses_of(finder, [stage.lesson(FRAMES[step % len(FRAMES)]) for _ in range(BATCH)])
        optimiser.zero_grad()
        losses.sum().backward()
        torch.nn.utils.clip_grad_norm_(finder.parameters(), 2)
        optimiser.step()
        schedule.step()
        recent.append(losses.detach())
        if step % REPORT_EVERY == 0 and worker == 0:
            print(step, torch.stack(recent[-REPORT_EVERY:]).mean(0).numpy().round(3), flush=True)
            torch.save(finder.state_dict(), folder / "finder.pt")


def main(folder: Path, steps: int) -> None:
    torch.manual_seed(0)
    finder = RivalFinder().to(memory_format=torch.channels_last).share_memory()
    if (folder / "finder.pt").exists():  # it goes on from where it was stopped
        finder.load_state_dict(torch.load(folder / "finder.pt"))
    torch.multiprocessing.spawn(learn, (finder, folder, steps), WORKERS)
    export(finder)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
