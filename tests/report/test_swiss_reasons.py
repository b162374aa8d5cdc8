import pytest

from berger.model.event import Event, Player
from berger.model.games import Result
from berger.model.regulations import Regulations, System
from berger.model.swiss import Swiss
from berger.pairing.swiss.position import Pairing
from berger.pairing.swiss.rounds import pair_next, rearranged
from berger.report.language import language
from berger.report.swiss.papers import board_finder
from berger.report.swiss.reasons import Reasons

EN = language("en")
ANN, BOB, CYD, DAN, EVE = range(1, 6)


def with_results(event, *results):
    games = [game._replace(result=Result(result)) for game, result in zip(event.games, results, strict=False)]
    return event._replace(games=(*games, *event.games[len(games) :]))


@pytest.fixture(scope="module")
def second():
    """Ann 1-0 Cyd, Dan 0-1 Bob, and the bye for Eve. Her bye was a float, so Bob goes down next:

    Eve - Ann, Bob - Cyd, and the bye for Dan.
    """
    players = tuple(Player(n, name, n) for n, name in enumerate(["Ann", "Bob", "Cyd", "Dan", "Eve"], start=1))
    event = Event(players, regulations=Regulations(System.SWISS, rounds=3), swiss=Swiss(first_colour="white"))
    return pair_next(with_results(pair_next(event).event, "1-0", "0-1")).event


def test_a_colour_that_is_due(second):
    assert Reasons(second, 2, EN).of(ANN) == [
        "Score group: 1 point (3 players).",
        "The opponent is from the same group: Eve.",
        "Has Black. Ann is due Black, having had White once more. "
        "Eve has played no game, and is due neither colour.",
    ]


def test_a_float_and_its_cause(second):
    assert Reasons(second, 2, EN).of(BOB)[1] == (
        "Floats down: the opponent, Cyd, is from the group with 0 points. "
        "An odd number of players have this score or more, so somebody has to go down."
    )
    assert Reasons(second, 2, language("ru")).of(CYD)[1] == "Подъём: соперник — Bob, из группы выше (1 очко)."


def test_of_two_equal_claims_the_higher_player_gets_the_colour(second):
    assert Reasons(second, 2, EN).of(CYD)[2].endswith("higher by points and then by start number: Bob.")


def test_the_bye(second):
    assert Reasons(second, 2, EN).of(DAN)[1:3] == [
        "Left without an opponent, which is worth 1 point.",
        "The field is odd, and the bye goes to the lowest score that may have it.",
    ]


def test_after_a_correction_the_points_are_still_those_of_the_pairing(second):
    lines = Reasons(with_results(second, "0-1"), 2, EN).of(ANN)
    assert lines[0].startswith("An earlier result has changed since.")
    assert lines[1:] == Reasons(second, 2, EN).of(ANN)


def test_a_change_by_hand_is_not_put_down_to_the_rules(second):
    made = rearranged(second, 2, Pairing(((ANN, BOB), (CYD, DAN)), EVE))
    assert [warning.code for warning in made.warnings] == ["pair-second-bye"]
    reasons = Reasons(made.event, 2, EN)
    assert reasons.of(ANN)[0] == "This was set by hand."
    assert reasons.of(ANN)[-1].endswith("The rules would give the colours the other way round.")
    assert reasons.of(EVE)[-1] == "The rules would not allow it, after round 1."


def test_a_rematch_by_hand_is_stored_with_a_warning(second):
    made = rearranged(second, 2, Pairing(((CYD, ANN), (BOB, EVE)), DAN))
    assert [(warning.code, warning.round) for warning in made.warnings] == [("pair-rematch", 1)]
    assert len({game.key for game in made.event.games}) == 4


def test_a_result_follows_its_players_when_they_change_colours(second):
    game = rearranged(second, 1, Pairing(((CYD, ANN), (DAN, BOB)), EVE)).event.games[0]
    assert (game.pair, game.result) == ((CYD, ANN), Result.SECOND_WINS)


def test_everybody_finds_their_board(second):
    assert board_finder(second, 2, EN, has_byes=True).grid.rows == [
        ["Ann", "1", "Black", "Eve"],
        ["Bob", "2", "White", "Cyd"],
        ["Cyd", "2", "Black", "Bob"],
        ["Dan", "", "", "Odd-field bye"],
        ["Eve", "1", "White", "Ann"],
    ]
