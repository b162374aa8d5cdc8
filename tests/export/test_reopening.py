"""An export opens with the same places, or else both it and the preview say so."""

import os
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from berger import export
from berger.api.reading import view
from berger.formats.reading import read
from berger.model.event import Decision
from berger.model.games import Result
from berger.pairing.schedule import scheduled
from berger.ranking import rank
from berger.report.language import language
from berger.report.problems import word_all
from tests.export.events import with_player, with_regulations
from tests.notation import FIVE_WITH_A_FORFEIT as FIVE
from tests.notation import SWISS_OF_EIGHT, round_robin

TABLES = ["csv", "xlsx", "html", "markdown"]
CIRCLE = scheduled(round_robin("Ann 1-0 Anna", "Anna 1-0 Cyd", "Cyd 1-0 Ann")).event
PLAYED_OFF = CIRCLE._replace(decisions=(Decision("play-off", ((3,), (1, 2))), Decision("lots", ((2,), (1,)))))
LEFT = with_player(
    FIVE._replace(
        games=tuple(g._replace(result=Result.OPEN) if 5 in g.pair and g.round > 2 else g for g in FIVE.games)
    ),
    5,
    withdrawn=True,
)
# Ann, Bob, Cyd and Dan have 2 points each, and direct encounter needs a second mini-table.
TWO_MINI_TABLES = scheduled(
    round_robin(
        *("Ann 1-0 Bob", "Ann 1-0 Cyd", "Dan 1-0 Ann", "Bob 1-0 Cyd", "Bob 1-0 Dan", "Cyd 1-0 Dan"),
        *("Cyd 1-0 Eve", "Dan 1-0 Eve", "Eve 1-0 Ann", "Eve 1-0 Bob"),
    )
).event
CARRIED = {
    "a play-off and lots": PLAYED_OFF,
    "wins with Black": with_regulations(FIVE, tiebreaks=("BWG", "TPN")),
    "progressive scores": with_regulations(FIVE, tiebreaks=("PS",)),
    "colours and a withdrawal": with_regulations(LEFT, tiebreaks=("BPG",)),
    "a penalty": with_player(FIVE, 4, bonus=Fraction(-1, 2)),
    "direct encounter": with_regulations(TWO_MINI_TABLES, tiebreaks=("DE", "SB")),
}


def places(event):
    ranking = rank(event, lenient=True)
    return {ranking.table.players[player].name: place.rank for player, place in ranking.places.items()}


def previewed(content):
    return [warning["code"] for warning in view(content, language("en"))["preview"]["warnings"]]


@pytest.mark.parametrize("lang", ["en", "ru"])
@pytest.mark.parametrize("format_", [*TABLES, "trf26"])
@pytest.mark.parametrize("name", CARRIED)
def test_what_decides_places_is_carried(name, format_, lang):
    made = export.write(CARRIED[name], format_, language(lang))
    assert places(read(made.content).event) == places(CARRIED[name])
    assert "export-places-differ" not in [warning.code for warning in made.warnings]
    assert previewed(made.content) == []


@pytest.mark.parametrize("format_", ["csv", "trf16"])
def test_each_decision_keeps_its_kind_and_its_players(format_):
    back = read(export.write(PLAYED_OFF, format_, language("en")).content).event
    assert back.decisions == PLAYED_OFF.decisions


COLOURS_ALONE = FIVE._replace(games=tuple(game._replace(round=None) for game in FIVE.games), byes=())


@pytest.mark.parametrize(
    ("event", "format_"),
    [
        *((with_regulations(COLOURS_ALONE, tiebreaks=("BWG",)), format_) for format_ in TABLES),
        (with_regulations(FIVE, tiebreaks=("BWG",)), "trf16"),
        (with_regulations(SWISS_OF_EIGHT, tiebreaks=("TPN/R",)), "csv"),
    ],
)
def test_what_a_format_cannot_hold_is_said_to_change_places_on_both_sides(event, format_):
    made = export.write(event, format_, language("en"))
    assert places(read(made.content).event) != places(event)
    assert made.warnings[0].code == "export-places-differ"
    assert "другие места" in word_all(made.warnings, language("ru"))[0]
    assert "places-will-differ" in previewed(made.content)


def test_a_file_too_large_to_open_again_is_said_to_be():
    event = with_player(FIVE, 1, club="Rook " * 2**20 * 4)
    assert "export-too-large" in [each.code for each in export.write(event, "html", language("en")).warnings]


def test_only_a_workbook_loads_zipfile_which_the_page_must_download():
    code = "import sys, berger.export.writers; sys.exit('zipfile' in sys.modules)"
    source = {"PYTHONPATH": str(Path(export.__file__).parents[2])}
    assert (
        subprocess.run([sys.executable, "-S", "-c", code], env=os.environ | source, check=False).returncode
        == 0
    )
