import pytest

from berger.awards.categories import belongs, places_in
from berger.model.event import KeptCell, Player
from berger.model.regulations import Category
from tests.notation import ranked, round_robin

GIRLS = Category(1, sex="f", born_from=2016)


@pytest.mark.parametrize(
    ("sex", "birth", "expected"),
    [
        ("ж", "2016", True),
        ("Жен.", "31.12.2017", True),
        ("w", "2016/00/00", True),
        ("f", "31.12.2015", False),
        ("м", "", False),
        ("ж", "", None),
        ("", "2016", None),
    ],
)
def test_girls_born_2016_or_later(sex, birth, expected):
    assert belongs(Player(1, "", sex=sex, birth=birth), GIRLS) is expected


@pytest.mark.parametrize(
    ("rating", "under", "over"), [(None, True, False), (1600, True, True), (1601, False, True)]
)
def test_the_unrated_are_below_any_rating_and_both_ends_are_inside(rating, under, over):
    player = Player(1, "", rating=rating)
    assert belongs(player, Category(1, rating_to=1600)) is under
    assert belongs(player, Category(1, rating_from=1600)) is over


def test_a_kept_column_matches_however_it_was_typed():
    player = Player(1, "", kept=(KeptCell("Тренер", "Фёдоров А. Б."),))
    assert belongs(player, Category(1, detail="kept:Тренер", value="федоров аб"))
    assert not belongs(player, Category(1, detail="club", value="Фёдоров А. Б."))


def test_a_place_shared_overall_is_shared_in_the_category():
    event = round_robin("Al 1-0 Bea", "Al 1-0 Di", "Bea ½-½ Di")
    event = event._replace(players=tuple(p._replace(sex="m" if p.id == 1 else "f") for p in event.players))
    assert places_in(ranked(event), Category(1, sex="f")) == [(2, 1, 2), (3, 1, 2)]
