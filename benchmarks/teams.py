"""An invented team Swiss of any size, the same at every run, and as a TRF-26."""

from collections.abc import Iterator
from random import Random

from benchmarks import events
from berger.model.event import Event, Player
from berger.model.games import Game, Outcome, Result
from berger.model.regulations import Regulations, System

BOARDS = 4
_RESULTS = (Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS)


def swiss_trf(teams: int, rounds: int, seed: int = 1) -> Iterator[str]:
    """The pairings and byes are those of an individual Swiss, and each of its games becomes a match."""
    rng, frame = Random(seed), events.swiss(teams, rounds, seed)
    rosters = {team.id: range(BOARDS * (team.id - 1) + 1, BOARDS * team.id + 1) for team in frame.players}
    players = tuple(Player(n, f"Entrant{n:04}, Sam", n, 2000) for roster in rosters.values() for n in roster)
    games = [
        Game(*(pair[::-1] if board % 2 else pair), rng.choice(_RESULTS), round=match.round)
        for match in frame.games
        for board, pair in enumerate(zip(rosters[match.first], rosters[match.second], strict=True))
    ]
    for line in events.as_trf(Event(players, tuple(games), Regulations(System.SWISS))):
        yield line.replace("Individual", "Team")
    yield from (f"142 {rounds}\n", "192 CUSTOM_TEAM_SWISS_MP\n", f"352 {'WB' * (BOARDS // 2)}\n")
    for team, roster in rosters.items():
        yield f"013 {f'Club {team:03}':32}{' '.join(f'{player:4}' for player in roster)}\n"
    allocated = {bye.round: bye.player for bye in frame.byes if bye.outcome is Outcome.PAIRING_BYE}
    yield f"320  1.0  2.0 {' '.join(f'{allocated.get(round_, 0):03}' for round_ in range(1, rounds + 1))}\n"
    for bye in frame.byes:
        if bye.outcome is not Outcome.PAIRING_BYE:
            yield f"240 {events.TRF_MARKS[bye.outcome]} {bye.round:03} {bye.player:04}\n"
