from berger.model.event import Event, Player
from berger.ranking.tree import grow
from tests.notation import FIVE_WITH_A_FORFEIT, order, ranked, round_robin


def among_all(*games, code="DE", system="round-robin"):
    """Direct encounter on a group that holds every player, whatever their points."""
    ranking = ranked(round_robin(*games), code, system=system)
    tree = grow(tuple(ranking.table.players), [ranking.columns[0].criterion])
    return " ".join("=".join(ranking.table.names(leaf.players)) for leaf in tree.leaves())


def test_6_1_only_the_games_inside_the_tie_count():
    assert order(FIVE_WITH_A_FORFEIT, "DE") == "Dan Ann Bob Cyd Eve"


def test_6_2_it_is_applied_again_to_those_still_level():
    assert among_all("A 1-0 B", "B 1-0 C", "B 1-0 D", "A ½-½ C", "A ½-½ D", "C ½-½ D") == "A B C=D"


def test_6_2_a_circle_stays_level():
    assert among_all("A 1-0 B", "B 1-0 C", "C 1-0 A") == "A=B=C"


def test_6_1_2_repeated_meetings_count_as_their_average():
    assert among_all("A 1-0 B", "A 1-0 B", "B 1-0 C", "C 1-0 A", system="swiss") == "A=B=C"


def test_6_1_2_thirds_are_compared_exactly():
    games = [f"{a} {result} {b}" for a, b in ("AB", "BC", "CA") for result in ("1-0", "1-0", "0-1")]
    assert among_all(*games) == "A=B=C"


def test_6_3_a_swiss_leader_who_cannot_be_caught_is_placed():
    assert among_all("A 1-0 B", "A 1-0 C", system="swiss") == "A B=C"


def test_6_3_a_swiss_leader_who_could_be_caught_is_not():
    assert among_all("A 1-0 B", "B ½-½ C", system="swiss") == "A=B=C"


def test_6_3_nobody_is_separated_for_being_certainly_last():
    assert among_all("A 1-0 C", "B 1-0 C", system="swiss") == "A=C=B"


def test_6_1_1_a_forfeit_counts_in_a_swiss_only_with_p():
    assert among_all("A +/- B") == "A B"
    assert among_all("A +/- B", system="swiss") == "A=B"
    assert among_all("A +/- B", system="swiss", code="DE/P") == "A B"


def test_an_event_without_games_is_one_shared_place():
    assert order(Event((Player(1, "Ann"), Player(2, "Bob"))), "DE,SB,KS") == "Ann=Bob"


def test_6_3_a_swiss_leader_who_could_just_be_equalled_is_not_placed():
    # A has 1 from B. C, who lost to B and has not met A, could reach exactly 1; B has 1 and no game left.
    assert among_all("A 1-0 B", "B 1-0 C", system="swiss") == "A=B=C"
