import json
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from berger.cli.commands import main
from scripts.catalogues import compile_all

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
compile_all()


class Run(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def cli(capsys, monkeypatch):
    """Run the command line in this process, in English unless --lang says otherwise."""
    monkeypatch.setenv("LC_ALL", "C")

    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return Run(status, *capsys.readouterr())

    return run
