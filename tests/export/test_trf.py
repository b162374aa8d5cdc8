from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from berger import export
from berger.formats.reading import read
from berger.model.event import Event, Info, Player
from berger.model.games import Award, Outcome, PairTotal, Result
from berger.model.problems import InputError
from berger.model.regulations import Scoring
from berger.pairing.schedule import scheduled
from berger.ranking import rank
from berger.report.language import language
from berger.report.standings_json import as_json
from berger.rules.earlier import after_round
from tests.export import checker
from tests.export.events import with_player, with_regulations, with_result
from tests.notation import FIVE_WITH_A_FORFEIT, HALF, SWISS_OF_EIGHT, round_robin

FIVE = FIVE_WITH_A_FORFEIT
CLICKED = round_robin("Ann 1-0 Bob", "Bob ½-½ Cyd", "Cyd +/- Ann")
SEEDS = st.integers(0, 10**6)


def written(event, format_="trf26", **options):
    made = export.write(event, format_, language("en"), **options)
    codes = [warning.code for warning in made.warnings]
    assert codes.pop() == "trf-not-for-rating"  # none of these events has all that FIDE asks for
    return made.content, codes


def read_back(event, format_="trf26", **options):
    return read(written(event, format_, **options)[0]).event


def refusal(event, **options):
    with pytest.raises(InputError) as caught:
        written(event, **options)
    return caught.value.problems[0].code


def games_by_name(table):
    return {(*table.names(game.pair), *game[2:]) for game in table.games}


def test_the_columns_are_those_of_the_format():
    event = with_player(FIVE, 1, title="WGM", sex="w", federation="FRA", fide_id="612345", birth="5.3.1987")
    content, warnings = written(event._replace(info=Info("Cup", start="1 April 2026")))
    lines = content.decode().split("\r\n")
    assert warnings == []
    assert {"012 Cup", "042 2026/04/01", "142 5", "192 BERGER_ROUNDROBIN", "202 SB"} < set(lines)
    assert (
        "001    1 wWGM Ann                               2200 FRA      612345 1987/03/05  2.5    2"
        "  0000 - Z     2 w 1     3 b =     4 w 0     5 b 1"
    ) in lines


@given(SEEDS)
def test_trf26_keeps_games_regulations_and_standings(seed):
    before = rank(checker.seeded_event(seed))
    after = rank(read_back(before.event))
    assert games_by_name(after.table) == games_by_name(before.table)
    assert set(after.event.byes) >= set(before.event.byes)
    assert after.event.regulations._replace(rounds=None) == before.event.regulations._replace(rounds=None)
    assert as_json(after)["standings"] == as_json(before)["standings"][: len(before.places)]


@given(SEEDS)
def test_trf16_keeps_games_system_and_scoring(seed):
    before = rank(checker.seeded_event(seed))
    after = rank(read_back(before.event, "trf16"))
    assert games_by_name(after.table) == games_by_name(before.table)
    kept = after.event.regulations._replace(rounds=None, tiebreaks=before.event.regulations.tiebreaks)
    assert kept == before.event.regulations._replace(rounds=None)


@pytest.mark.parametrize("format_", ["trf26", "trf16"])
@pytest.mark.parametrize("seed", range(12))
def test_the_reference_checker_reads_the_same_standings(seed, format_):
    assert checker.differences(checker.seeded_event(seed), format_) == []


def withdrawn_after(round_):
    games = [g._replace(result=Result.OPEN) if 5 in g[:2] and g.round > round_ else g for g in FIVE.games]
    return with_player(FIVE._replace(games=tuple(games)), 5, withdrawn=True)


def marathon():
    """Two of its totals are 102½, which the four columns of the points cannot hold."""
    event = scheduled(Event(tuple(Player(n, f"Name {n}", n) for n in range(1, 105)))).event
    results = {-1: Result.FIRST_WINS, 1: Result.SECOND_WINS}
    games = [g._replace(result=results[1 if g.first > g.second else -1]) for g in event.games]
    return with_result(event._replace(games=tuple(games)), 1, 2, Result.DRAW)


@pytest.mark.parametrize(
    ("event", "warnings"),
    [
        (
            with_regulations(
                FIVE, scoring=Scoring(Fraction(3), Fraction(1)), tiebreaks=("DE", "SB", "KS/L1")
            ),
            [],
        ),
        (with_regulations(SWISS_OF_EIGHT, scoring=Scoring(pairing_bye=HALF)), []),
        (with_regulations(SWISS_OF_EIGHT, tiebreaks=("ARO",), unrated_rating=1400), []),
        (with_regulations(FIVE, tiebreaks=()), []),
        (with_player(FIVE, 1, bonus=Fraction(-1)), []),
        (with_player(FIVE, 1, name="Иванова Ёлка"), []),
        (withdrawn_after(1), ["trf-struck-out"]),
        (withdrawn_after(2), ["trf-withdrawn"]),
        (with_result(FIVE, 1, 2, Result.ANNULLED), ["trf-annulled"]),
        (
            FIVE._replace(games=tuple(g._replace(first_is_white=g[:2] != (4, 5)) for g in FIVE.games)),
            ["trf-nominal-colours"],
        ),
        (marathon(), []),
    ],
)
def test_the_reference_checker_agrees_on_uncommon_events(event, warnings):
    assert written(event)[1] == warnings
    assert checker.differences(event, "trf26") == []


def test_a_struck_out_player_and_their_games_stay_in_the_comments():
    text = written(withdrawn_after(1))[0].decode()
    assert "### Not counted, round 1: Bob - Eve 1-0" in text
    assert text.count("\n001 ") == 4


@pytest.mark.parametrize("format_", ["trf26", "trf16"])
def test_the_rounds_of_a_field_that_shrank_are_not_taken_for_more_cycles(format_):
    event = scheduled(Event(FIVE.players, regulations=FIVE.regulations._replace(cycles=3))).event
    games = [game if 5 in game.pair else game._replace(result=Result.DRAW) for game in event.games]
    back = rank(read_back(with_player(event._replace(games=tuple(games)), 5, withdrawn=True), format_))
    assert (back.event.regulations.cycles, back.table.provisional) == (3, False)


def test_rounds_and_colours_are_made_up_only_on_request():
    assert refusal(CLICKED) == "trf-needs-order"
    content, warnings = written(CLICKED, berger_order=True)
    assert warnings == ["trf-berger-order"]
    assert b"192 BERGER_ROUNDROBIN" in content
    assert as_json(rank(read(content).event)) == as_json(rank(CLICKED))


def test_the_berger_order_changes_nothing_that_is_known():
    assert written(FIVE, berger_order=True) == written(FIVE)


def test_what_the_berger_tables_cannot_supply_is_refused():
    unordered = SWISS_OF_EIGHT._replace(games=tuple(g._replace(round=None) for g in SWISS_OF_EIGHT.games))
    summed = with_regulations(
        Event(CLICKED.players, totals=(PairTotal(1, 2, 2, (HALF, 3 * HALF)),)), cycles=2
    )
    assert refusal(unordered, berger_order=True) == "trf-swiss-needs-order"
    assert refusal(summed, berger_order=True) == "trf-needs-games"
    assert refusal(Event(())) == "trf-nobody"


@pytest.mark.parametrize("cycles", [1, 2, 3])
@pytest.mark.parametrize("format_", ["trf26", "trf16"])
def test_an_unfinished_event_reads_back_unfinished(format_, cycles):
    event = after_round(with_regulations(FIVE, cycles=cycles), 3)
    assert written(event, format_)[1] == ["trf-unfinished"]
    assert as_json(rank(read_back(event, format_))) == as_json(rank(event))


def test_unrated_games_bonuses_and_special_points_read_back():
    event = with_player(SWISS_OF_EIGHT, 2, bonus=-HALF)._replace(
        awards=(Award(1, 1, HALF), Award(3, 5, HALF)),
        games=tuple(game._replace(rated=game.round > 1) for game in SWISS_OF_EIGHT.games),
    )
    back = read_back(event)
    assert (set(back.games), back.awards, back.players) == (set(event.games), event.awards, event.players)


def test_a_free_round_is_written_as_an_absence():
    assert {bye.outcome for bye in read_back(FIVE).byes} == {Outcome.ZERO_BYE}


@pytest.mark.parametrize(
    ("event", "format_", "warning"),
    [
        (with_player(FIVE, 1, name="N" * 34), "trf26", "trf-names-cut"),
        (with_player(FIVE, 1, federation="France"), "trf26", "trf-details-dropped"),
        (with_player(FIVE, 1, title="КМС"), "trf26", "trf-titles-dropped"),
        (with_player(FIVE, 1, number=9), "trf26", "trf-renumbered"),
        (with_player(FIVE, 1, club="Rook"), "trf26", "export-drops"),
        (with_regulations(SWISS_OF_EIGHT, rules="2024"), "trf26", "trf-edition"),
        (with_regulations(FIVE, scoring=Scoring(draw=Fraction(1, 3))), "trf26", "trf-uncommon-points"),
        (with_regulations(FIVE, tiebreaks=("DE", "SB")), "trf16", "trf16-tiebreaks"),
        (with_regulations(FIVE, scoring=Scoring(Fraction(3), Fraction(1))), "trf16", "trf16-scoring"),
        (with_player(FIVE, 1, bonus=HALF), "trf16", "trf16-bonuses"),
    ],
)
def test_whatever_is_cut_or_dropped_is_said(event, format_, warning):
    content, warnings = written(event, format_)
    assert warnings == [warning]
    assert len(read(content).event.games) == len(event.games)


def test_a_line_break_in_any_text_starts_no_record():
    event = with_player(FIVE, 1, name="Ann\r\n162  W 9.0")._replace(
        info=Info("Cup\n162  W 9.0", arbiter="\x85202 DE")
    )
    assert read_back(event).regulations._replace(rounds=None) == FIVE.regulations


def test_many_annulled_games_take_one_warning_and_so_hide_no_other():
    event = with_result(with_result(FIVE, 1, 2, Result.ANNULLED), 3, 4, Result.ANNULLED)
    [warning, _] = export.write(event, "trf26", language("en")).warnings
    assert sorted(warning.facts["games"]) == ["Ann – Bob", "Cyd – Dan"]
