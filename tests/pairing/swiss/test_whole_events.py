"""Seeded events, played to the end. Each round is paired again from its files, by us and by gacrux."""

from fractions import Fraction
from random import Random

import pytest
from gacrux.pairingdutch import pairing_dutch
from gacrux.trf2json import trf2json

from berger.audit.pairings import audit_pairings
from berger.export import write
from berger.formats.reading import read
from berger.model.event import Event, Player
from berger.model.games import Bye, Outcome, Result
from berger.model.regulations import Regulations, Scoring, System
from berger.model.swiss import Apart, Swiss
from berger.pairing.swiss.rounds import pair_next
from berger.report.language import language
from berger.report.swiss.reasons import Reasons

RESULTS = [*[Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS] * 6, "+/-", "-/+", "-/-"]
BYES = [Outcome.HALF_BYE, Outcome.ZERO_BYE, Outcome.FULL_BYE]
THREE, ONE, HALF = Fraction(3), Fraction(1), Fraction(1, 2)
EVENTS = {
    "plain": (Scoring(), Swiss()),
    "3-1-0 with a bye worth a draw": (Scoring(THREE, ONE, pairing_bye=ONE), Swiss(first_colour="black")),
    "a bye worth nothing, by lot": (Scoring(pairing_bye=Fraction(0)), Swiss(numbering="lots")),
    "3-2-1": (Scoring(THREE, 2 * ONE, ONE), Swiss()),
    "Baku": (Scoring(), Swiss(baku=True)),
    "clubs apart": (Scoring(pairing_bye=HALF), Swiss(apart=(Apart(clubs=True, last_round=3),))),
}


def entrant(rng):
    id_ = rng.getrandbits(40)
    return Player(id_, f"Entrant {id_}", rating=rng.randint(1400, 2400), club=rng.choice("ABCDEFG"))


def disturbed(event, round_, rng):
    """Somebody joins, somebody leaves or returns, and byes are asked for."""
    players = [p._replace(withdrawn=not p.withdrawn) if rng.random() < 0.04 else p for p in event.players]
    players += [entrant(rng)] if round_ in (2, 3) else []
    byes = [Bye(p.id, rng.choice(BYES), round_) for p in players if not p.withdrawn and rng.random() < 0.06]
    return event._replace(players=tuple(players), byes=(*event.byes, *byes))


def played(event, rng):
    """One game of each round waits for the next."""
    games = [g._replace(result=Result(rng.choice(RESULTS)), postponed=False) for g in event.games]
    games = [new if old.result is Result.OPEN else old for old, new in zip(event.games, games, strict=True)]
    games[-1] = games[-1]._replace(result=Result.OPEN, postponed=True)
    return event._replace(games=tuple(games))


def by_numbers(made):
    numbers = {None: 0} | {player.id: player.number for player in made.event.players}
    bye = [] if made.pairing.bye is None else [(made.pairing.bye, None)]
    return [(numbers[white], numbers[black]) for white, black in (*made.pairing.boards, *bye)]


def by_gacrux(trf, round_):
    reader = trf2json()
    reader.parse_file(trf.decode(), 0)
    assert reader.get_status() == 0
    engine = pairing_dutch(reader.get_tournament(1), round_, {"experimental": [], "verbose": 0})
    pairs = [pair for bracket in engine.compute_pairing(False) for pair in bracket["pairs"]]
    return [(pair["w"], pair["b"]) for pair in sorted(pairs, key=lambda pair: pair["board"])]


def exported(event, format):
    return write(event, format, language("en")).content


@pytest.mark.parametrize("name", EVENTS)
def test_every_round_pairs_the_same_after_export_and_import(name):
    rng, (scoring, swiss) = Random(name), EVENTS[name]
    regulations = Regulations(System.SWISS, rounds=6, scoring=scoring)
    event = Event(tuple(entrant(rng) for _ in range(21)), regulations=regulations, swiss=swiss)
    for round_ in range(1, 7):
        event = disturbed(event, round_, rng)
        made, trf = pair_next(event), exported(event, "trf26")
        assert by_numbers(pair_next(read(trf).event)) == by_numbers(made)
        assert by_numbers(pair_next(read(exported(event, "json")).event)) == by_numbers(made)
        assert by_gacrux(trf, round_) == by_numbers(made)
        assert by_gacrux(exported(made.event, "trf26"), round_) == by_numbers(made)
        assert audit_pairings(made.event).rounds[-1][1:] == ((), (), True)
        reasons = Reasons(made.event, round_, language("en"))
        assert "rules would" not in str([reasons.of(player.id) for player in event.players])
        event = played(made.event, rng)


def test_whoever_has_left_gets_no_point_for_a_bye_announced_before():
    players = tuple(Player(n, f"Pupil {n}", n, withdrawn=n == 4) for n in range(1, 5))
    byes = (Bye(3, Outcome.HALF_BYE, 1), Bye(4, Outcome.HALF_BYE, 1))
    event = Event(players, (), Regulations(System.SWISS, rounds=2), byes=byes)
    assert pair_next(event).event.byes == byes[:1]
    assert [bye for bye in read(exported(event, "trf26")).event.byes if bye.outcome is Outcome.HALF_BYE] == [
        byes[0]
    ]
