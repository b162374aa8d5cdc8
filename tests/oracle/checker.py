"""FIDE's reference checker (PyPI gacrux), run as a separate program on a TRF that is written here."""

import json
import subprocess
import sys
import tempfile
from fractions import Fraction
from pathlib import Path

from berger.model.games import OUTCOMES, Outcome, Result
from berger.model.regulations import System

_CODES = dict(zip(Outcome, "1=0+-UFHZ", strict=True))
_START_DATES = {"2026": "2026-03-01", "2024": "2024-08-01"}  # by which the checker picks the edition


def _rounds(event):
    """For each player and round: the TRF block and the outcome."""
    cells = {player.id: {} for player in event.players}
    numbers = {player.id: number for number, player in enumerate(event.players, start=1)}
    for game in event.games:
        assert game.result is not Result.OPEN, "the checker takes an open game for a double forfeit"
        for player, opponent, colour, outcome in zip(
            game.pair, game.pair[::-1], "wb", OUTCOMES[game.result], strict=True
        ):
            cells[player][game.round] = (f"{numbers[opponent]:4} {colour} {_CODES[outcome]}", outcome)
    for bye in event.byes:
        cells[bye.player][bye.round] = (f"0000 - {_CODES[bye.outcome]}", bye.outcome)
    last = max(game.round for game in event.games)
    absent = ("0000 - Z", Outcome.ZERO_BYE)
    return {
        player: [own.get(round_, absent) for round_ in range(1, last + 1)] for player, own in cells.items()
    }


def _trf(event):
    scoring, rounds = event.regulations.scoring, _rounds(event)
    lines = [f"042 {_START_DATES[event.regulations.rules]}"]
    lines.append(
        f"162  W{float(scoring.win):4.1f}    D{float(scoring.draw):4.1f}    L{float(scoring.loss):4.1f}"
    )
    for number, player in enumerate(event.players, start=1):
        points = float(sum(scoring.points()[outcome] for _, outcome in rounds[player.id]))
        blocks = "".join(f"  {block}" for block, _ in rounds[player.id])
        lines.append(
            f"001 {number:4}      {player.name:33} {player.rating:4}{points:32.1f} {number:4}{blocks}"
        )
    return "\n".join(lines) + "\n"


def ask(event, codes, after_round=None):
    """For each player, in the event's order: the rank, and the points followed by each code's value."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "event.trf")
        path.write_text(_trf(event))
        system = "--swiss" if event.regulations.system is System.SWISS else "--pre-determined"
        command = [
            sys.executable,
            "-m",
            "gacrux.tiebreakchecker",
            "-i",
            path,
            system,
            "--tiebreak",
            "PTS",
            *codes,
        ]
        command += ["--current-round", str(after_round)] if after_round else []
        answer = json.loads(subprocess.run(command, capture_output=True, check=False).stdout)
    assert answer["status"]["code"] == 0, answer["status"]
    return [
        (each["rank"], [None if value is None else Fraction(str(value)) for value in each["tiebreakScore"]])
        for each in sorted(answer["tiebreakResult"]["competitors"], key=lambda each: each["cid"])
    ]
