"""The table formats keep names and results."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from berger import export
from berger.audit import audit
from berger.formats.reading import read
from berger.model.event import Event, Player
from berger.model.games import OUTCOMES, Game, PairTotal, Result
from berger.model.regulations import Regulations, Scoring, System
from berger.ranking import rank
from berger.report.language import LANGUAGES, language
from berger.report.standings_json import basis_json
from tests import invented
from tests.export.events import with_regulations

pytestmark = pytest.mark.parametrize("format_", ["csv", "xlsx", "html", "markdown"])

NAMES = [
    *(
        "Ann Lee",
        "Carlsen, Magnus",
        "Иванова Ёлка",
        "O'Neil",
        'Bob "Rook" Ray',
        "A; B",
        "李 伟",
        "van_der*Berg",
        "Max_x0041_",
    ),
    *("=1+1", "<b>", "a|b", "@cat", "-dash", "back\\slash", "R&amp;D", "[x](y)"),
]
LANGS = st.sampled_from([language(code) for code in LANGUAGES])
QUICK = settings(max_examples=40)


@st.composite
def fields(draw):
    names = draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=6, unique=True))
    ratings, clubs = st.sampled_from([None, 1500]), st.sampled_from(["", "", "Ладья"])
    return tuple(Player(n, name, n, draw(ratings), club=draw(clubs)) for n, name in enumerate(names, start=1))


@st.composite
def round_robins(draw):
    players, cycles = draw(fields()), draw(st.integers(1, 3))
    meetings = product(combinations(range(1, len(players) + 1), 2), range(1, cycles + 1))
    games = tuple(Game(*pair, draw(st.sampled_from(Result)), cycle) for pair, cycle in meetings)
    scoring = draw(st.sampled_from([Scoring(), Scoring(Fraction(3), Fraction(1))]))
    return Event(players, games, Regulations(System.ROUND_ROBIN, cycles=cycles, scoring=scoring))


@st.composite
def summed_round_robins(draw):
    players, cycles = draw(fields()), draw(st.integers(2, 4))
    halves = {pair: draw(st.integers(0, 2 * cycles)) for pair in combinations(range(1, len(players) + 1), 2)}
    totals = [
        PairTotal(*pair, cycles, (Fraction(h, 2), cycles - Fraction(h, 2))) for pair, h in halves.items()
    ]
    return Event(players, (), Regulations(System.ROUND_ROBIN, cycles=cycles), totals=tuple(totals))


@st.composite
def swisses(draw):
    event = invented.swiss(draw(st.integers(0, 10**6)))
    is_coloured, unscored = draw(st.booleans()), draw(st.sampled_from([Result.OPEN, Result.ANNULLED]))
    *games, last = (game._replace(first_is_white=is_coloured) for game in event.games)
    return event._replace(games=(*games, last._replace(result=unscored)))


def read_back(event, format_, lang):
    return read(export.write(event, format_, lang).content).event


def results(event, *, with_rounds=False):
    """Each player's side of everything that has a result, by name."""
    names = {player.id: player.name for player in event.players}
    sides = Counter((names[bye.player], bye.round, bye.outcome) for bye in event.byes)
    for game in event.games:
        when = (game.round, game.first_is_white and names[game.first]) if with_rounds else game.cycle
        outcomes = OUTCOMES.get(game.result, [game.result] * 2)
        if with_rounds or game.result is not Result.OPEN:
            sides.update(
                zip(
                    map(names.get, game.pair),
                    map(names.get, game.pair[::-1]),
                    [when] * 2,
                    outcomes,
                    strict=True,
                )
            )
    for total in event.totals:
        sides.update(
            zip(
                map(names.get, total.pair),
                map(names.get, total.pair[::-1]),
                [total.games] * 2,
                total.points,
                strict=True,
            )
        )
    return sides


def particulars(event):
    return [(player.name, player.rating, player.club) for player in event.players]


@QUICK
@given(round_robins() | summed_round_robins(), LANGS)
def test_a_round_robin_reads_back(format_, event, lang):
    back = read_back(event, format_, lang)
    assert particulars(back) == particulars(event)
    assert results(back) == results(event)
    assert back.regulations == event.regulations
    assert rank(back).places == rank(event).places


@QUICK
@given(swisses(), LANGS)
def test_a_swiss_reads_back_with_rounds_colours_and_byes(format_, event, lang):
    event = with_regulations(event, tiebreaks=("BH/C1", "DE", "SB"))
    back = read_back(event, format_, lang)
    assert sorted(particulars(back)) == sorted(particulars(event))
    assert results(back, with_rounds=True) == results(event, with_rounds=True)
    assert basis_json(rank(back)) == basis_json(rank(event))
    assert audit(back).differences == []
