"""Berger and its peers on the same generated files, with a check that the answers agree.

python -m benchmarks.engine [--repeats N] [WORK...]
"""

import argparse
import compileall
import json
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

import berger
from benchmarks import events, teams
from benchmarks.processes import BERGER, Command, Cost, in_turn

HERE = Path(__file__).parent


class Kind(NamedTuple):
    """One list of tie-breaks as each program spells it."""

    codes: str
    checker_flag: str
    core_arguments: str
    flags: tuple[str, ...] = ()  # ours


ROUND_ROBIN = Kind(
    "DE,WIN,SB,KS", "--pre-determined", "round_robin direct_encounter wins sonneborn_berger koya"
)
SWISS = Kind(
    "BH/C1,BH,SB,DE,WIN", "--swiss", "swiss buchholz_cut1 buchholz sonneborn_berger direct_encounter wins"
)
TEAMS = Kind("EMGSB/C1,MPvGP,BH/C1", "--swiss", "", ("--teams",))
SWISS_ROUNDS = 11
ENCODING = ("--encoding", "utf-8")  # the peers detect none either


class Bench:
    def __init__(self, folder: Path, repeats: int) -> None:
        self.folder, self.repeats = folder, repeats

    def generate(self, arguments: str) -> str:
        """The file of "rr", "swiss", "teams" or "pgn" and a number of competitors."""
        kind, players = arguments.split()
        path = self.folder / f"{kind}-{players}.{'pgn' if kind == 'pgn' else 'trf'}"
        if kind == "teams":
            path.write_text("".join(teams.swiss_trf(int(players), SWISS_ROUNDS)))
        elif not path.exists():
            count = int(players)
            event = events.swiss(count, SWISS_ROUNDS) if kind == "swiss" else events.round_robin(count)
            path.write_text("".join(events.as_pgn(event) if kind == "pgn" else events.as_trf(event)))
        return str(path)

    def ours(self, arguments: str, kind: Kind) -> Command:
        path = self.generate(arguments)
        return [
            BERGER,
            "standings",
            path,
            *ENCODING,
            *kind.flags,
            "--tiebreaks",
            kind.codes,
            "--format",
            "json",
        ]

    def against_checker(self, arguments: str, kind: Kind) -> str:
        path = self.generate(arguments)
        checker = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, kind.checker_flag]
        codes = kind.codes.split(",")
        ours, theirs = in_turn(
            [self.ours(arguments, kind), [*checker, "--tiebreak", "PTS", *codes]], self.repeats
        )
        rows = sorted(
            json.loads(theirs.output)["tiebreakResult"]["competitors"],
            key=lambda row: (row["rank"], row["cid"]),
        )
        expected = [
            [
                row["rank"],
                *(
                    float(v)
                    for code, v in zip(["PTS", *codes], row["tiebreakScore"], strict=True)
                    if code != "DE"
                ),
            ]
            for row in rows
        ]
        return _versus(
            "gacrux", ours, theirs, [[row["rank"], *_figures(row)] for row in _rows(ours)] == expected
        )

    def against_core(self, arguments: str, kind: Kind) -> str:
        peer = [sys.executable, str(HERE / "peer_tiebreak_core.py"), self.generate(arguments)]
        ours, theirs = in_turn([self.ours(arguments, kind), peer + kind.core_arguments.split()], self.repeats)
        agree = [[row["name"], *_figures(row)] for row in _rows(ours)] == json.loads(theirs.output)
        return _versus("tiebreak-core", ours, theirs, agree)

    def against_python_chess(self, arguments: str) -> str:
        path = self.generate(arguments)
        commands = [
            [BERGER, "standings", path, *ENCODING, "--format", "json"],
            [sys.executable, str(HERE / "peer_pgn.py"), path],
        ]
        ours, theirs = in_turn(commands, self.repeats)
        agree = {row["name"]: row["points"] for row in _rows(ours)} == json.loads(theirs.output)
        return _versus("chess", ours, theirs, agree)

    def growth(self, small: str, large: str, kind: Kind) -> str:
        less, more = in_turn([self.ours(small, kind), self.ours(large, kind)], self.repeats)
        times = (
            f"{more.seconds / less.seconds:.1f}× the time, {more.megabytes / less.megabytes:.1f}× the memory"
        )
        return f"{less} | {more} | {times}"

    def start(self, arguments: str) -> str:
        commands = [
            [BERGER, "standings", self.generate(arguments), *ENCODING],
            [sys.executable, "-c", "pass"],
        ]
        ours, bare = in_turn(commands, 5 * self.repeats)
        return f"{ours} | bare Python: {bare} | {ours.seconds / bare.seconds:.1f}× the time"


def _rows(cost: Cost) -> list[dict[str, Any]]:
    rows: list[dict[str, Any]] = json.loads(cost.output)["standings"]
    return rows


def _figures(row: dict[str, Any]) -> list[float]:
    return [row["points"], *(value for code, value in row["tiebreaks"].items() if code != "DE")]


def _versus(peer: str, ours: Cost, theirs: Cost, agree: bool) -> str:
    verdict = "same answers" if agree else "THE ANSWERS DIFFER"
    return f"{ours} | {peer}: {theirs} | {theirs.seconds / ours.seconds:.1f}× as fast, {verdict}"


def works(bench: Bench) -> Iterator[tuple[str, Callable[[], str]]]:
    swiss, big_swiss = "swiss 1000", "swiss 9999"
    yield "Round robin of 100", lambda: bench.against_checker("rr 100", ROUND_ROBIN)
    yield "Swiss of 1,000", lambda: bench.against_checker(swiss, SWISS)
    yield "Team Swiss of 200", lambda: bench.against_checker("teams 200", TEAMS)
    yield "Round robin of 100", lambda: bench.against_core("rr 100", ROUND_ROBIN)
    yield "Swiss of 1,000", lambda: bench.against_core(swiss, SWISS)
    yield "Round robin of 316", lambda: bench.against_core("rr 316", ROUND_ROBIN)
    yield "Swiss of 9,999", lambda: bench.against_core(big_swiss, SWISS)
    yield "Growth, round robin of 100 to 316", lambda: bench.growth("rr 100", "rr 316", ROUND_ROBIN)
    yield "Growth, round robin of 316 to 1,000", lambda: bench.growth("rr 316", "rr 1000", ROUND_ROBIN)
    yield "Growth, Swiss of 1,000 to 9,999", lambda: bench.growth(swiss, big_swiss, SWISS)
    yield "PGN of 100,128 games", lambda: bench.against_python_chess("pgn 448")
    yield "Table of 12", lambda: bench.start("rr 12")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", metavar="WORK", help="run the rows whose name has this text")
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    compileall.compile_dir(Path(berger.__file__).parent, quiet=1)  # as pip did for the peers
    print("| Work | Berger | Compared with | Ratio |\n|---|---|---|---|")
    lines = []
    with tempfile.TemporaryDirectory() as folder:
        for name, work in works(Bench(Path(folder), options.repeats)):
            if not options.only or any(text in name for text in options.only):
                lines.append(f"| {name} | {work()} |")
                print(lines[-1], flush=True)
    return any("DIFFER" in line for line in lines)


if __name__ == "__main__":
    sys.exit(main())
