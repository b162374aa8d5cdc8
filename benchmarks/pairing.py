"""`berger pair` against bare gacrux, on round 5 of a Swiss whose earlier rounds are Dutch too.

python -m benchmarks.pairing [--repeats N] [PLAYERS...]
"""

import argparse
import compileall
import json
import sys
import tempfile
from pathlib import Path
from random import Random

import berger
from benchmarks import events
from benchmarks.processes import BERGER, in_turn
from berger.export import write
from berger.model.event import Event
from berger.model.games import Bye, Outcome, Result
from berger.model.regulations import Regulations, System
from berger.pairing.swiss.rounds import pair_next
from berger.report.language import language

PLAYED, ROUNDS = 4, 9


def under_way(count: int) -> Event:
    rng = Random(1)
    players = events.field(count, rng)
    event = Event(players, regulations=Regulations(System.SWISS, rounds=ROUNDS))
    for round_ in range(1, PLAYED + 1):
        byes = (Bye(p.id, Outcome.HALF_BYE, round_) for p in players if rng.random() < events.BYES_ASKED_FOR)
        event = pair_next(event._replace(byes=(*event.byes, *byes))).event
        games = list(event.games)
        for seat, game in enumerate(games):
            if game.result is Result.OPEN:
                result = events.result_of(players[game.first - 1], players[game.second - 1], rng)
                is_forfeit = rng.random() < events.FORFEITS
                games[seat] = game._replace(result=Result.FIRST_WINS_BY_FORFEIT if is_forfeit else result)
        event = event._replace(games=tuple(games))
    return event


def compare(count: int, folder: Path, repeats: int) -> bool:
    path = folder / f"swiss-{count}.trf"
    path.write_bytes(write(under_way(count), "trf26", language("en")).content)
    commands = [
        [BERGER, "pair", str(path), "--encoding", "utf-8", "--format", "json"],
        [sys.executable, "-m", "gacrux.pairingchecker", "-i", str(path), "-b", "utf-8", "-p", "-m", "dutch"],
    ]
    ours, theirs = in_turn(commands, repeats)
    answer = json.loads(ours.output)
    pairs = [[game["white"], game["black"]] for game in answer["games"]]
    pairs += [[answer["bye"], 0]] if answer["bye"] else []
    agree: bool = pairs == json.loads(theirs.output)["pairingResult"]["pairs"]
    verdict = "same pairs" if agree else "THE PAIRS DIFFER"
    print(
        f"| {count} | {ours} | {theirs} | {ours.seconds / theirs.seconds:.2f}× the time, {verdict} |",
        flush=True,
    )
    return agree


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="*", type=int, default=[26, 150, 600, 1000])
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    compileall.compile_dir(Path(berger.__file__).parent, quiet=1)  # as pip did for gacrux
    print("| Players | Berger | gacrux | Ratio (goal: 1.3×) |\n|--:|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        agreed = [compare(count, Path(folder), options.repeats) for count in options.players]
    return not all(agreed)


if __name__ == "__main__":
    sys.exit(main())
