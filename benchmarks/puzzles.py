"""How long Ubongo's boards take to make and to print, and how alike their difficulty is.

python -m benchmarks.puzzles [SET]
"""

import statistics
import sys
import time

from tablevoice.games.ubongo.printing import Order, print_ubongo
from tablevoice.games.ubongo.rules.generator import BOARDS, RECIPES, board
from tablevoice.games.ubongo.rules.solver import Solver
from tablevoice.printing.sheet import Sheet

TARGET_SECONDS = 10  # for 36 two-sided boards, from nothing to a finished PDF


def main(board_set: int) -> int:
    seconds = {}
    print("level   CPU s  effort: least  median  most  solutions: median  most")
    for level in RECIPES:
        began = time.process_time()
        boards = [board(level, number, board_set) for number in range(1, BOARDS + 1)]
        seconds[level] = time.process_time() - began
        searches = [solver.search(pieces) for each in boards for solver in [Solver(each.cells)] for pieces in each.sets]
        efforts, ways = [each.effort for each in searches], [len(each.solutions) for each in searches]
        print(
            f"{level:7} {seconds[level]:5.2f} {min(efforts):14.0f} {statistics.median(efforts):7.0f}"
            f" {max(efforts):5.0f} {statistics.median(ways):18.0f} {max(ways):5}"
        )
    began, sheet = time.process_time(), Sheet("a4", "Benchmark")
    print_ubongo(sheet, Order(("easy", "hard"), 15, board_set, ("pieces", "boards", "solutions")))
    size, drawing = len(sheet.finish()), time.process_time() - began
    total = seconds["easy"] + seconds["hard"] + drawing
    print(f"36 two-sided boards: {total:.1f} CPU s, of which {drawing:.1f} is the PDF ({size // 1000} kB)")
    return int(total >= TARGET_SECONDS)


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 1))
