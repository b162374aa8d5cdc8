import pytest

from berger.model.event import Event, Player
from berger.model.finding import find_player
from berger.model.problems import InputError

NAMES = Event(
    tuple(Player(n, name, n) for n, name in enumerate(["Ким Пётр", "Ким", "Lee, Al", "Lee, Al"], start=1))
)


@pytest.mark.parametrize(("name", "player"), [("ким", 2), ("петр", 1), ("Пётр  Ким", 1), ("#4", 4)])
def test_a_player_is_found_by_name_part_or_number(name, player):
    assert find_player(NAMES, name) == player


@pytest.mark.parametrize(
    ("name", "code"), [("Lee, Al", "ambiguous-player"), ("Le", "unknown-player"), ("", "unknown-player")]
)
def test_a_name_that_fits_two_or_none_is_refused(name, code):
    with pytest.raises(InputError) as refusal:
        find_player(NAMES, name)
    assert refusal.value.problems[0].code == code


def test_a_player_whose_row_is_anothers_start_number_is_found_by_name():
    event = Event((Player(1, "Ann", 2), Player(2, "Bob")))
    assert [find_player(event, name) for name in ("Ann", "Bob")] == [1, 2]
