"""Are taps 50 ms apart ordered right over slow links? Four phones in Chromium race through proxies on loopback.

uv run python -m benchmarks.taps [GAMES]
"""

import os
import statistics
import sys
import tempfile
from contextlib import closing

from tests.page.browsing import chromium
from tests.page.program import Program
from tests.page.slow_link import GAP_SECONDS, LINKS, RACING, race

_ROUNDS = 9


def main(games: int) -> None:
    with chromium() as browser, tempfile.TemporaryDirectory() as home:
        os.environ["TABLEVOICE_HOME"] = home
        for name, links in LINKS.items():
            gaps = []
            for game in range(games):
                with closing(Program(*RACING)) as program:
                    gaps += race(browser, program, links, _ROUNDS, seed=10 * game)
            errors = [1000 * abs(gap - GAP_SECONDS) for gap in gaps]
            print(
                f"{name}: {sum(gap > 0 for gap in gaps)} of {len(gaps)} in order; "
                f"the gap is off by {statistics.median(errors):.0f} ms (median), {max(errors):.0f} ms (worst)",
                flush=True,
            )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2)
