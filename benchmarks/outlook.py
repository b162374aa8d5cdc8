"""How much faster the outlook is than ranking every ending, on invented events.

python -m benchmarks.outlook [--seeds 20]

Times are processor times, and cover the places, the conditions in words and the grid.
"""

import argparse
from random import Random
from statistics import median
from time import process_time

from benchmarks.events import round_robin
from berger.outlook import look_ahead
from berger.outlook.bounds.position import PICKS
from berger.outlook.endings import Endings
from berger.ranking import Ranking, rank
from berger.ranking.options import Options, apply_options
from berger.report.language import language
from berger.report.outlook import as_json

FIELDS = ((14, 2), (20, 1))  # players, and open rounds
LISTS = ("DE,WIN,SB", "DE,SB,KS")
ENDINGS_TIMED = 500
PATIENCE = 120  # seconds by the wall clock, so that a busy machine cuts no search short


def generated(players: int, rounds: int, seed: int, tiebreaks: str) -> Ranking:
    event = round_robin(players, rounds, seed)
    return rank(apply_options(event, Options(tiebreaks=tiebreaks)))


def enumeration_seconds(ranking: Ranking) -> float:
    """For all endings, at the rate at which the engine ranks a random sample of them."""
    endings, rng = Endings(ranking), Random(0)
    sample = [rng.choices(PICKS, k=len(endings.games)) for _ in range(ENDINGS_TIMED)]
    start = process_time()
    for ending in sample:
        assert rank(endings.event(ending)).places
    return (process_time() - start) / ENDINGS_TIMED * float(len(PICKS) ** len(endings.games))


def measure(ranking: Ranking) -> tuple[bool, float, float]:
    start = process_time()
    answer = as_json(look_ahead(ranking, seconds=PATIENCE), language("en"))
    return answer["exact"], process_time() - start, enumeration_seconds(ranking)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    options = parser.parse_args()
    print("| Players | Open games | Tie-breaks | Exact | Median, s | Slowest, s | Enumeration, s | Ratio |")
    print("|--:|--:|---|--:|--:|--:|--:|--:|")
    for players, rounds in FIELDS:
        for tiebreaks in LISTS:
            seeds = range(1, options.seeds + 1)
            runs = [measure(generated(players, rounds, seed, tiebreaks)) for seed in seeds]
            exact, seconds, enumeration = zip(*runs, strict=True)
            ratio = median(slow / quick for _, quick, slow in runs)
            print(
                f"| {players} | {players // 2 * rounds} | {tiebreaks} | {sum(exact)} of {len(runs)} "
                f"| {median(seconds):.2f} | {max(seconds):.2f} | {median(enumeration):.0f} | {ratio:,.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
