from fractions import Fraction

import pytest

from berger.model.games import Outcome
from berger.model.problems import InputError
from berger.model.regulations import Scoring
from berger.pairing.swiss import adapter
from berger.pairing.swiss.position import Meeting, Pairing, Position, Side, TeamPairing, baku, baku_group
from berger.pairing.swiss.search import find_pairing

ONE, HALF, NIL = Fraction(1), Fraction(1, 2), Fraction(0)


def won(round_, white, black):
    return Meeting(round_, Side(white, Outcome.WIN, ONE), Side(black, Outcome.LOSS, NIL))


def refusal(position):
    with pytest.raises(InputError) as error:
        find_pairing(position)
    return error.value.problems[0].code


def test_round_1_sets_the_upper_half_against_the_lower_whatever_the_ids():
    position = Position(1, 3, (2**40, 7, 0, 90, 3))
    assert find_pairing(position) == Pairing(((2**40, 0), (90, 7)), 3)
    assert find_pairing(position._replace(white_first=False)) == Pairing(((0, 2**40), (7, 90)), 3)


@pytest.mark.parametrize("worth", [NIL, Fraction(1, 3), HALF, ONE])
def test_nobody_gets_the_bye_twice_whatever_it_is_worth(worth):
    meetings = (won(1, 1, 2), Meeting(1, Side(3, Outcome.PAIRING_BYE, worth)))
    assert find_pairing(Position(2, 3, (1, 2, 3), meetings, scoring=Scoring(pairing_bye=worth))).bye == 2


def test_the_bye_goes_to_the_lowest_score_and_then_to_whoever_played_more():
    meetings = (won(1, 1, 3), won(1, 2, 4), Meeting(1, Side(5, Outcome.ZERO_BYE, NIL)))
    assert find_pairing(Position(2, 5, (1, 2, 3, 4, 5), meetings)).bye == 4


def test_a_forfeited_game_may_be_paired_again():
    forfeit = Meeting(1, Side(1, Outcome.FORFEIT_WIN, ONE), Side(2, Outcome.FORFEIT_LOSS, NIL))
    assert find_pairing(Position(2, 2, (1, 2), (forfeit,))).boards == ((1, 2),)


@pytest.mark.parametrize("rounds", [None, 1, 2])
def test_a_played_game_is_never_repeated(rounds):
    assert refusal(Position(2, rounds, (1, 2), (won(1, 1, 2),))) == "pair-impossible"


def test_a_penalty_below_zero_only_lowers_the_player():
    position = Position(1, 3, (1, 2, 3, 4, 5), bonuses={1: Fraction(-2)})
    assert find_pairing(position).bye == 1


def test_baku_gives_82_of_161_a_point_in_three_rounds_of_nine_and_a_half_in_two():
    group = baku_group(tuple(range(1, 162)))
    assert group[-1] == 82
    assert [(a.points, list(a.rounds)) for a in baku(group, 9, ONE)] == [(1, [1, 2, 3]), (HALF, [4, 5])]


def test_baku_pairs_round_1_by_quarters():
    field = tuple(range(1, 9))
    position = Position(1, 3, field, accelerations=baku(baku_group(field), 3, ONE))
    assert find_pairing(position).boards == ((1, 3), (4, 2), (5, 7), (8, 6))


def test_relaxing_lets_the_largest_group_go_first():
    position = Position(1, 3, (1, 2, 3, 4, 5, 6), apart=((1, 2, 3, 5), (1, 4)))
    assert refusal(position) == "pair-apart-impossible"
    assert {1, 4} not in map(set, find_pairing(position, relax=True).boards)


def test_an_answer_that_breaks_a_rule_is_not_used(monkeypatch):
    monkeypatch.setattr(adapter, "pair", lambda *_: Pairing(((1, 2), (3, 4))))
    assert refusal(Position(2, 3, (1, 2, 3, 4), (won(1, 2, 1),))) == "pair-engine-fault"
    assert refusal(Position(1, 3, (1, 2, 3, 4), apart=((3, 4),))) == "pair-engine-fault"
    assert refusal(Position(1, 3, (1, 2, 3, 4, 5))) == "pair-engine-fault"


def test_too_large_a_field_is_refused():
    assert refusal(Position(1, 9, tuple(range(1001)))) == "pair-too-many"


def test_the_record_knows_whose_colour_is_due():
    record = adapter.Record(Position(2, 3, (1, 2, 3, 4), (won(1, 1, 3), won(1, 4, 2))))
    assert record.standing(1) == adapter.Standing("w", "b", 1, is_top_scorer=False)
    assert record.colours(1, 2) == (2, "E.1")
    assert record.colours(1, 4) == (4, "E.4")


@pytest.mark.parametrize(("scores", "lowest"), [("mp+gp", 3), ("gp+mp", 2)])
def test_the_bye_of_teams_follows_their_primary_score(scores, lowest):
    def match(white, black, games):
        sides = (Side(white, Outcome.WIN, 2 * ONE, games), Side(black, Outcome.LOSS, NIL, 4 - games))
        return Meeting(1, *sides)

    bye = Meeting(1, Side(5, Outcome.PAIRING_BYE, ONE, Fraction(3)))
    meetings = (match(1, 3, Fraction(5, 2)), match(4, 2, Fraction(4)), bye)
    scoring = Scoring(2 * ONE, ONE, pairing_bye=ONE)
    pairing = find_pairing(
        Position(2, 4, (1, 2, 3, 4, 5), meetings, scoring=scoring, teams=TeamPairing(4, scores=scores))
    )
    assert (set(pairing.boards[0]), pairing.bye) == ({1, 4}, lowest)
