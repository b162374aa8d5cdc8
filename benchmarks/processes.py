"""CPU time and peak memory of whole processes. Needs Linux or macOS."""

import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

Command = Sequence[str]
BERGER = str(Path(sys.executable).with_name("berger"))

# A child's peak memory starts from its parent's, so a small process does the starting.
_LAUNCHER = """
import os, sys
_, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
sys.exit(os.waitstatus_to_exitcode(status))
"""
_MAXRSS_PER_MEGABYTE = 1024**2 if sys.platform == "darwin" else 1024


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    output: bytes

    def __str__(self) -> str:
        return f"{self.seconds * 1000:,.0f} ms, {self.megabytes:.0f} MB"


def _once(command: Command, statuses: Sequence[int]) -> Cost:
    done = subprocess.run([sys.executable, "-S", "-c", _LAUNCHER, *command], capture_output=True)
    if done.returncode not in statuses:
        done.check_returncode()
    seconds, peak = done.stderr.split()[-2:]
    return Cost(float(seconds), int(peak) / _MAXRSS_PER_MEGABYTE, done.stdout)


def in_turn(commands: Sequence[Command], repeats: int, statuses: Sequence[int] = (0,)) -> list[Cost]:
    """The median cost of each command. They take turns, so that a busy spell slows all alike."""
    runs = [[_once(command, statuses) for command in commands] for _ in range(repeats)]
    return [
        Cost(
            median(cost.seconds for cost in costs), median(cost.megabytes for cost in costs), costs[0].output
        )
        for costs in zip(*runs, strict=True)
    ]
