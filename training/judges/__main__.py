"""Fits one judge, or measures hearing with it: python -m training.judges JUDGE fit|choose|report SCENES

JUDGE is commands, calls, voices or seats. The last two build on the judge of calls, so fit that first.
"""

import importlib
import os
import sys
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat

from training import corpus
from training.judges.fitting import Trial, fit


def gather(name: str, split: corpus.Split, count: int) -> list[Trial]:
    """Plays the scenes through hearing as it stands, and shows how that did."""
    play, workers = importlib.import_module(f"training.judges.{name}").play, int(os.environ.get("WORKERS", "2"))
    with ProcessPoolExecutor(workers) as pool:
        results = list(pool.map(play, repeat(split), range(workers), repeat(count // workers)))
    tallies = defaultdict(Counter)
    for kind, tally in (each for _, found in results for each in found.items()):
        tallies[kind].update(tally)
    for kind, tally in sorted(tallies.items()):
        print(f"{split}: {kind}:", ", ".join(f"{outcome} {number:.0f}" for outcome, number in sorted(tally.items())))
    trials = [each for found, _ in results for each in found]
    corpus.save(f"trials-{name}-{split}", trials)
    return trials


def main(name: str, split: corpus.Split, count: int) -> None:
    trials = gather(name, split, count)
    if split == "fit":
        module = importlib.import_module(f"training.judges.{name}")
        fit(module.JUDGE, trials, gather(name, "choose", count // 3), module.ABLATIONS)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2], int(sys.argv[3]))
