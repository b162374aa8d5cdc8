import pytest

from berger.formats.event_file import from_document, to_document
from berger.model.problems import InputError
from berger.ranking import rank
from tests.notation import by_round

REMATCH = by_round(
    "swiss", "Ann 0 2w1 3w1 2b=", "Bob 0 1b0 4w1 1w=", "Cyd 0 4w= 1b0 4b1", "Dan 0 3b= 2b0 3w0"
)


def written_by_hand(**regulations):
    document = to_document(REMATCH)
    games = [{key: game[key] for key in game if key != "cycle"} for game in reversed(document["games"])]
    return {**document, "regulations": regulations, "games": games}


def test_a_rematch_written_by_hand_gets_the_ids_that_a_reader_gives():
    event = from_document(written_by_hand(system="swiss"))
    assert {game.key: game for game in event.games} == {game.key: game for game in REMATCH.games}
    assert [rank(event).score(player) for player in (1, 2, 3, 4)] == [2.5, 1.5, 1.5, 0.5]


def test_a_rematch_stored_as_a_second_cycle_stays_as_it_is():
    assert from_document({**to_document(REMATCH), "version": 1}) == REMATCH


def test_a_round_robin_of_one_cycle_holds_no_rematch():
    with pytest.raises(InputError, match="event-repeated-game"):
        from_document(written_by_hand(system="round-robin"))


def test_two_games_cannot_share_an_id():
    document = written_by_hand(system="swiss")
    document["games"][0]["id"] = document["games"][1]["id"] = "a"
    with pytest.raises(InputError, match="event-repeated-game-id"):
        from_document(document)
