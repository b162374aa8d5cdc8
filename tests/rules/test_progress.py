import pytest

from berger.model.games import Game, Result
from berger.rules.progress import round_reached


@pytest.mark.parametrize(
    ("rounds", "reached"),
    [("... ...", 0), ("w.. ...", 0), ("ww. ..w", 1), ("w. w. ..", 2), ("w. ww ww", 3)],
)
def test_the_round_reached_is_the_last_that_is_half_done(rounds, reached):
    games = [
        Game(1, 2, Result("1-0" if mark == "w" else "*"), round=number)
        for number, marks in enumerate(rounds.split(), start=1)
        for mark in marks
    ]
    assert round_reached(games) == reached
