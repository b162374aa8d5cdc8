from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from berger.awards.prize_list import awards
from berger.awards.prizes import Finish, payouts
from berger.model.event import Player
from berger.model.regulations import Category, Prizes, System
from berger.model.report import Diploma, Report
from berger.ranking import rank
from berger.report.final.diplomas import diplomas
from berger.report.final.prizes import PrizeWords
from berger.report.language import language
from tests import invented
from tests.notation import round_robin


def money(*amounts):
    return tuple(map(Fraction, amounts))


def event(order, overall=(), girls=(), **rules):
    """ "Ann Bob=Cyd": the earlier player wins, and those joined by = draw. A name with * is a girl's."""
    level = {name: at for at, part in enumerate(order.split()) for name in part.split("=")}
    made = round_robin(
        *(f"{a} {'½-½' if level[a] == level[b] else '1-0'} {b}" for a, b in combinations(level, 2))
    )
    return made._replace(
        players=tuple(
            p._replace(name=p.name.strip("*"), sex="ж" if "*" in p.name else "м") for p in made.players
        ),
        prizes=Prizes(money(*overall), places=0 if overall else 3, **rules),
        categories=(Category(1, "Girls", sex="f", amounts=money(*girls), places=0 if girls else 2),),
    )


def wins(made):
    words = PrizeWords(rank(made), language("en"))
    return [(words.ranking.table.players[win.player].name, win, words) for win in words.awards.wins]


def paid(made):
    totals = {}
    for name, win, _ in wins(made):
        if win.amount:
            totals[name] = totals.get(name, 0) + win.amount
    return totals


def honours(made):
    return [
        (name, win.honour.prize.list, words.place(win).rank) for name, win, words in wins(made) if win.honour
    ]


def reason(made, wanted):
    return next(words.full_reason(win) for name, win, words in wins(made) if name == wanted)


def test_somebody_who_never_came_to_a_swiss_gets_no_prize_and_no_diploma():
    made = event("Al Bea* Cy Dan")
    made = made._replace(
        players=(*made.players, Player(9, "Absent", sex="f", withdrawn=True)),
        regulations=made.regulations._replace(system=System.SWISS),
        prizes=Prizes(places=1),
        report=Report(diploma=Diploma(everyone=True)),
    )
    assert 9 in rank(made).places
    assert honours(made) == [("Al", 0, 1), ("Bea", 1, 1)]
    pages = diplomas(rank(made), language("en"))
    assert [line.text for page in pages for line in page.lines if line.role == "name"] == [
        "Al",
        "Bea",
        "Cy",
        "Dan",
    ]


def test_a_medal_in_a_category_passes_to_the_next_girl():
    made = event("Al Bea* Cy Di* Eva* Fay*")
    assert honours(made) == [("Al", 0, 1), ("Bea", 0, 2), ("Cy", 0, 3), ("Di", 1, 1), ("Eva", 1, 2)]
    assert reason(made, "Di") == (
        "Place 2 in the category, and 4 in the standings. Higher, but with another prize: Bea."
    )


def test_with_several_prizes_each_list_stands_alone():
    made = event("Al Bea* Cy Di*", (100, 60), (50, 20), several=True)
    assert paid(made) == {"Al": 100, "Bea": 60 + 50, "Di": 20}


def test_the_larger_prize_is_taken_and_the_other_passes_down():
    made = event("Al Bea* Cy Di*", (100, 30), (50,))
    assert paid(made) == {"Al": 100, "Bea": 50, "Cy": 30}
    assert honours(made) == [("Al", 0, 1), ("Cy", 0, 3), ("Bea", 1, 1)]
    assert "larger than the overall one" in reason(made, "Bea")


def test_between_equal_prizes_the_overall_one_is_taken():
    assert paid(event("Bea* Cy Di*", (50,), (50,))) == {"Bea": 50, "Di": 50}


@pytest.mark.parametrize("order", ["Al=Bea* Cy Di*", "Bea*=Al Cy Di*"])
def test_a_tied_girl_brings_her_prize_into_the_pool_wherever_she_is_listed(order):
    made = event(order, (100,), (50,))
    assert paid(made) == {"Al": 75, "Bea": 75}
    assert "Pool 1: 100 (Overall, prize 1) + 50 (Girls, prize 1) = 150." in reason(made, "Al")


def test_each_tied_player_brings_in_one_prize_only():
    assert paid(event("Al=Bea* Cy Di*", (100, 60), (50,))) == {"Al": 80, "Bea": 80, "Di": 50}


def test_a_girl_keeps_her_prize_if_the_pool_would_give_her_less():
    made = event("Al=Bob=Bea* Cy", (60,), (50,))  # a third of 110 is less than 50
    assert paid(made) == {"Al": 30, "Bob": 30, "Bea": 50}
    assert "Takes 50 (Girls, prize 1) alone" in reason(made, "Bea")


def test_a_categorys_prize_is_never_shared_with_a_tie_that_has_none_of_its_players():
    assert paid(event("Al=Bob Bea*", (100,), (50,))) == {"Al": 50, "Bob": 50, "Bea": 50}


def test_hort_gives_half_by_place_and_shares_the_rest():
    made = event("Bea*=Al Cy", (100,), (60,), method="hort")
    made = made._replace(regulations=made.regulations._replace(tiebreaks=("TPN",)))
    assert paid(made) == {"Bea": 50 + 40, "Al": 30 + 40}


@pytest.mark.parametrize("seed", range(60))
def test_no_money_is_made_or_lost_and_the_order_of_the_list_does_not_matter(seed):
    rng, made = Random(seed), invented.either(seed)

    def amounts():
        return money(*sorted((840 * rng.randint(1, 9) for _ in range(rng.randint(1, 3))), reverse=True))

    rules = Prizes(amounts(), rng.choice(["place", "equal", "hort"]), unit=Fraction(1, 720720))
    made = made._replace(prizes=rules, regulations=made.regulations._replace(tiebreaks=("WIN",)))
    alone = rank(made, lenient=True)
    finishes = [Finish(place.rank, alone.score(place.player)) for place in alone.places.values()]
    expected = dict(zip(alone.places, payouts(finishes, rules), strict=True))
    assert {win.player: win.amount for win in awards(alone).wins if win.amount} == {
        player: amount for player, amount in expected.items() if amount
    }

    categories = tuple(Category(n, rating_to=rng.randint(1600, 2500), amounts=amounts()) for n in range(3))
    made = made._replace(categories=categories)
    found = awards(rank(made, lenient=True))
    pools = {id(win.pool): win.pool for win in found.wins if win.pool}.values()
    brought = [prize for pool in pools for prize in pool.prizes]
    assert len(set(brought)) == len(brought)
    assert found.paid == sum(prize.amount for prize in brought) <= found.fund
    assert len({win.player for win in found.wins}) == len(found.wins)
    turned = made._replace(players=tuple(p._replace(number=100 - p.number) for p in made.players))
    assert {win.player: win.amount for win in awards(rank(turned, lenient=True)).wins} == {
        win.player: win.amount for win in found.wins
    }
