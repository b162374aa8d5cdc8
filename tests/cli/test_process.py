"""What only a whole process shows: its streams and its signals."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

EVENT = Path(__file__).parents[2] / "examples" / "swiss.trf"


def berger(prelude, *arguments):
    script = f"import os, signal, sys\n{prelude}\nfrom berger.cli import run\nsys.exit(run())"
    return subprocess.run([sys.executable, "-c", script, *map(str, arguments)], capture_output=True)


def test_a_stream_that_translates_line_ends_does_not_double_those_of_a_csv():
    out = berger(r"sys.stdout.reconfigure(newline='\r\n')", "schedule", 4, "--format=csv").stdout
    assert out.count(b"\r") == out.count(b"\r\n") == 4


def test_ctrl_c_while_the_engine_loads_prints_no_traceback():
    prelude = (
        "sys.addaudithook(lambda e, a: e == 'import' and a[0] == 'berger.model' and signal.raise_signal(2))"
    )
    done = berger(prelude, "standings", EVENT)
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.skipif(os.name == "nt", reason="Windows ends a process without telling it")
def test_sigterm_leaves_no_draft_behind(tmp_path):
    prelude = "os.fsync = lambda _: signal.raise_signal(signal.SIGTERM)"
    done = berger(prelude, "convert", EVENT, tmp_path / "out.json", "--encoding=utf-8")
    assert (done.returncode, done.stderr, list(tmp_path.iterdir())) == (143, b"", [])
