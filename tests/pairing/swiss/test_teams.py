"""Whole team Swisses, paired by the engine and checked here without it."""

from collections import Counter, defaultdict
from fractions import Fraction
from random import Random

import pytest

import berger
from berger.export import write
from berger.formats.event_file import from_document, to_document
from berger.model.event import Event
from berger.model.problems import InputError
from berger.model.regulations import Regulations, System
from berger.model.team_view import team_view, whole_event
from berger.model.teams import Team, TeamRules
from berger.pairing.swiss.rounds import pair_next
from berger.ranking import rank
from berger.report.language import language
from tests.team_notation import team_event


def played_through(count, rounds, primary, seed):
    rng = Random(seed)
    teams = tuple(Team(10 * number, f"Club {number}", number) for number in range(1, count + 1))
    event = Event(
        (), regulations=Regulations(System.SWISS, rounds=rounds, teams=TeamRules(4, primary)), teams=teams
    )
    for _ in range(rounds):
        view = team_view(event)
        made = pair_next(view)
        yield rank(view), made.pairing
        event = from_document(to_document(made.event))
        points = [Fraction(rng.randint(0, 8), 2) for _ in event.matches]
        matches = (
            m._replace(score=m.score or (p, 4 - p)) for m, p in zip(event.matches, points, strict=True)
        )
        event = event._replace(matches=tuple(matches))


@pytest.mark.parametrize("primary", ["MP", "GP"])
@pytest.mark.parametrize(("count", "rounds"), [(9, 5), (14, 6)])
def test_no_rematch_one_bye_and_fair_colours(count, rounds, primary):
    met, byes, colours = Counter(), Counter(), defaultdict(str)
    for before, pairing in played_through(count, rounds, primary, seed=count):
        assert len(pairing.boards) == count // 2
        met.update(map(frozenset, pairing.boards))
        if pairing.bye is not None:
            eligible = [team for team in before.places if team not in byes]
            assert before.score(pairing.bye) == min(map(before.score, eligible))
            byes[pairing.bye] += 1
        for white, black in pairing.boards:
            balance = {team: 2 * colours[team].count("w") - len(colours[team]) for team in (white, black)}
            if colours[white][-2:] != "bb" and colours[black][-2:] != "ww":
                assert balance[white] <= balance[black]
            colours[white] += "w"
            colours[black] += "b"
    assert max(met.values()) == 1
    assert sorted(byes.values()) == [1] * rounds * (count % 2)


def test_the_primary_score_makes_the_score_groups():
    event = team_event("A-E 4:0, B-F 2½:1½, C-G 4:0, D-H 2½:1½", system="swiss")
    by_games = event._replace(regulations=event.regulations._replace(teams=TeamRules(4, "GP")))
    made = pair_next(team_view(by_games))
    assert set(map(frozenset, made.pairing.boards)) == set(map(frozenset, [(1, 3), (2, 4), (6, 8), (5, 7)]))
    assert len(whole_event(made.event).matches) == 8


def test_a_team_file_is_paired_by_teams_alone():
    event = team_event("A-C 1111, B-D 11==", system="swiss")
    file = write(team_view(event), "trf26", language("en")).content
    file = file.replace(b"142 1", b"142 3")
    games = berger.pair(file, teams=True).to_dict()["games"]
    assert [sorted((game["white"], game["black"])) for game in games] == [[1, 2], [3, 4]]
    with pytest.raises(InputError, match="its teams are paired"):
        berger.pair(file)
