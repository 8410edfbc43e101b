"""How many words and answers a story's contest takes: python -m benchmarks.contests

Simulated children play one wild Pokémon and then two villains, under each revision of the rules. They give the roll
with the power once they have been told that they may.
"""

import tempfile
from pathlib import Path
from statistics import fmean

from tablevoice.games.pokemon.contest.game import REVISION
from tablevoice.games.pokemon.report import Simulator

GAMES = 60
EPISODE = """
title: Contests
scenes:
  wild: [contest: {foes: Oddish, win: villains, lose: villains}]
  villains: [center: Rest., contest: {foes: [Koffing, Geodude], size: big, lose: [Oh.]}, end: Done.]
"""

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder) / "contests.yaml").write_text(EPISODE, "utf-8")
        for revision in range(1, REVISION + 1):
            simulator = Simulator(str(path), revision=revision)
            games = [simulator.one(trainers, game) for trainers in (1, 2, 3, 4) for game in range(GAMES)]
            words, answers = fmean(x.contest_words for x in games) / 2, fmean(x.contest_answers for x in games) / 2
            print(f"Revision {revision}: {words:.0f} words and {answers:.1f} answers a contest")
