"""Fits a judge by maximum likelihood, which makes its probabilities calibrated."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tablevoice.hearing.judge import Evidence, Judge

HIDDEN, MEMBERS = 8, 4  # an ensemble of small networks, which is stored as one
PENALTIES = 1, 3, 10


class Trial(NamedTuple):
    options: Sequence[Evidence]
    right: Sequence[bool]  # none is, for talk or noise
    weight: float = 1


def _trained(trials: list[Trial], witnesses: list[str], penalty: float) -> dict[str, np.ndarray]:
    import torch

    rows = np.arcsinh([[each.get(name, 0) for name in witnesses] for trial in trials for each in trial.options])
    mean, spread = rows.mean(0), rows.std(0) + 1e-3
    x = torch.tensor((rows - mean) / spread, dtype=torch.float32)
    owner = torch.tensor([place for place, trial in enumerate(trials) for _ in trial.options])
    right = torch.tensor([float(each) for trial in trials for each in trial.right])
    none, weight = (torch.tensor(each) for each in zip(*((not any(t.right), t.weight) for t in trials), strict=True))

    def member(seed: int) -> list[np.ndarray]:
        torch.manual_seed(seed)
        shapes = (len(witnesses), HIDDEN), (HIDDEN,), (HIDDEN,), (len(witnesses),), ()
        parts = hidden, hidden_bias, output, direct, bias = [(0.2 * torch.randn(s)).requires_grad_() for s in shapes]
        optimiser = torch.optim.LBFGS(parts, max_iter=150, history_size=10, line_search_fn="strong_wolfe")

        def loss() -> torch.Tensor:
            optimiser.zero_grad()
            odds = (torch.tanh(x @ hidden + hidden_bias) @ output + x @ direct + bias).clamp(-40, 40).exp()
            every = torch.ones(len(trials)).index_add(0, owner, odds)
            true = none.float().index_add(0, owner, odds * right)
            size = 2 * hidden.square().sum() + 0.5 * output.square().sum() + 0.5 * direct.square().sum()
            total = ((weight * (every.log() - true.log())).sum() + penalty * size) / len(trials)
            total.backward()
            return total

        optimiser.step(loss)
        return [each.detach().numpy() for each in parts]

    hidden, hidden_bias, output, direct, bias = zip(*map(member, range(MEMBERS)), strict=True)
    return {
        "witnesses": np.array(witnesses),
        "mean": mean,
        "spread": spread,
        "hidden": np.hstack(hidden),
        "hidden_bias": np.hstack(hidden_bias),
        "output": np.hstack(output) / MEMBERS,
        "direct": np.mean(direct, 0),
        "bias": np.mean(bias),
    }


def log_loss(weights: dict[str, np.ndarray], trials: list[Trial]) -> float:
    judge = Judge("")
    judge.weights = weights

    def surprise(trial: Trial) -> float:
        chances = np.array(judge.probabilities(trial.options))
        return -np.log(1e-6 + (chances[list(trial.right)].sum() if any(trial.right) else max(0, 1 - chances.sum())))

    return float(np.average(list(map(surprise, trials)), weights=[each.weight for each in trials]))


def fit(judge: Judge, trials: list[Trial], held_out: list[Trial], ablations: dict[str, tuple[str, ...]]) -> None:
    """Also shows how much worse it would be without each group of witnesses. The final fit uses both splits."""
    witnesses = sorted({name for trial in trials for each in trial.options for name in each})
    losses = {each: log_loss(_trained(trials, witnesses, each), held_out) for each in PENALTIES}
    penalty = min(losses, key=losses.get)
    print(f"{len(trials)} trials. Log loss on {len(held_out)} others: {losses[penalty]:.4f} (penalty {penalty})")
    for name, left_out in ablations.items():
        kept = [each for each in witnesses if each not in left_out]
        print(f"  without {name}: {log_loss(_trained(trials, kept, penalty), held_out):.4f}")
    np.savez(judge.path, **_trained(trials + held_out, witnesses, penalty))
