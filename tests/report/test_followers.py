import gzip
import json
import re

import pytest

from benchmarks import events
from berger.api.hosting import publish, working
from berger.formats.event_file import to_document
from berger.model.event import KeptCell, Player
from berger.model.games import Result
from tests import team_notation
from tests.host.support import event, with_result

PUBLIC = {"id", "name", "club", "rating", "number", "withdrawn", "bonus"}
KINDS = {
    "round robin": events.round_robin(6, open_rounds=2),
    "swiss": events.swiss(8, 3),
    "league": team_notation.LEAGUE,
    "team swiss": team_notation.SWISS,
}


def published(document):
    return publish(json.dumps(document).encode(), None, results_only=False, tag="1-a", saved=0)


def text_of(document, section, lang="en"):
    html = re.search(f'<section id="{section}">.*?</section>', published(document).pages[lang])[0]
    return " ".join(re.sub("<.*?>", " ", html).split())


@pytest.mark.parametrize("kind", KINDS)
def test_no_other_field_of_a_player_reaches_a_follower(kind):
    """Each field is filled, those that are yet to be added too, and nothing that goes out may change."""
    texts = [
        field for field, default in Player._field_defaults.items() if default == "" and field not in PUBLIC
    ]
    private = {**dict.fromkeys(texts, "2016"), "k_factor": 37, "kept": (KeptCell("Phone", "555"),)}
    plain = KINDS[kind]._replace(
        players=tuple(p._replace(club="Rook", rating=1234) for p in KINDS[kind].players)
    )
    filled = to_document(
        plain._replace(players=tuple(player._replace(**private) for player in plain.players))
    )
    made = published({**filled, "shelved": {"players": [{"name": "Left"}]}, "log": [{"id": "step"}]})
    assert {"birth", "sex", "fide_id", "national_id"} <= private.keys()
    expected = published(to_document(plain))
    assert (made.pages, made.standings) == (expected.pages, expected.standings)
    assert working(made.document, "en") == working(expected.document, "en")
    assert all("Rook · 1234" in page for page in made.pages.values())


def test_names_stay_text():
    nasty = '<img src=x onerror="1">{x}'
    document = to_document(team_notation.LEAGUE)
    for each in (*document["players"], *document["teams"], document["info"]):
        each["name"] = nasty
    single = event(
        players=[{"id": n, "name": nasty, "club": nasty} for n in range(1, 5)], info={"place": nasty}
    )
    for page in (*published(document).pages.values(), *published(single).pages.values()):
        assert "<img" not in page
        assert "&lt;img" in page


def test_a_finished_round_stays_in_view_until_the_next_has_a_result():
    assert text_of(event(), "round") == "Round 2 Board White Res. Black 1 Dee Cyd 2 Ann Bob"
    assert text_of(event(), "previous").endswith("1 Ann 1–0 Dee 2 Bob 1–0 Cyd")
    assert 'id="previous"' not in published(with_result(event(), 2, "0-1")).pages["en"]


def test_a_swiss_shows_its_last_round_and_the_bye():
    document = event("swiss", byes=[{"player": 5, "outcome": "pairing-bye", "round": 2}])
    document["players"].append({"id": 5, "name": ""})
    assert text_of(with_result(document, 0, "*"), "round", "ru").endswith(
        "2 Ann Bob Игрок 5 : без игры, 1 очко"
    )


def test_a_match_shows_its_score_and_boards_from_the_first_teams_side():
    assert text_of(to_document(team_notation.LEAGUE), "round").startswith(
        "Round 3 No. Match Res. 1 B 3 : 1 D 1 B1 1–0 D1 2 B2 0–1 D2 3 B3 1–0 D3 4 B4 1–0 D4 2 C 1 : 3 A"
    )


@pytest.mark.parametrize(
    "whole", [events.swiss(60, 11), events.round_robin(60)], ids=["swiss", "round robin"]
)
def test_sixty_players_take_under_50_kb(whole):
    players = [
        p._replace(name=f"Константинопольская{p.id * 7919} Анна", club=f"Школа № {p.id}")
        for p in whole.players
    ]
    regulations = whole.regulations._replace(tiebreaks=("DE", "SB", "WIN", "PS", "ARO"))
    made = published(to_document(whole._replace(players=tuple(players), regulations=regulations)))
    assert made.results == sum(game.result is not Result.OPEN for game in whole.games)
    assert (
        max(len(gzip.compress(page.encode(), 6)) for page in made.pages.values()) < 43_000
    )  # 7 kB of assets


def test_the_table_is_called_final_only_after_the_last_round():
    def heading(rounds):
        swiss = KINDS["swiss"]
        regulations = swiss.regulations._replace(rounds=rounds, tiebreaks=("BH/C1",))
        return text_of(to_document(swiss._replace(regulations=regulations)), "standings", "ru")

    assert heading(4).startswith("Положение участников")
    assert heading(3).startswith("Итоговая таблица")
    assert "Очки Усеч. Бухгольц 1 " in heading(3)
