"""Invented events of any size, the same at every run, and as the files that the peers read."""

from collections.abc import Iterator
from random import Random

from berger.model.event import Event, Player
from berger.model.games import OUTCOMES, Bye, Game, Outcome, Result, highest_round
from berger.model.regulations import Regulations, System
from berger.pairing.berger_tables import berger_table

DRAWS, FORFEITS, BYES_ASKED_FOR = 0.3, 0.02, 0.03  # shares of the games, and of the players in a round
TRF_MARKS = dict(zip(Outcome, "1=0+-UFHZ", strict=True))
POINTS = {outcome: float(points) for outcome, points in Regulations().scoring.points().items()}
MOVES = "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. e3 O-O 5. Bd3 d5 6. Nf3 c5 7. O-O Nc6 8. a3 Bxc3 9. bxc3 dxc4\n" * 4


def field(count: int, rng: Random) -> tuple[Player, ...]:
    ratings = sorted((rng.randint(1500, 2600) for _ in range(count)), reverse=True)
    return tuple(Player(n, f"Entrant{n:04}, Sam", n, rating) for n, rating in enumerate(ratings, start=1))


def result_of(white: Player, black: Player, rng: Random) -> Result:
    """The stronger player wins as often as Elo's curve says."""
    if rng.random() < DRAWS:
        return Result.DRAW
    odds = 10 ** (((black.rating or 0) - (white.rating or 0)) / 400)
    return Result.FIRST_WINS if rng.random() < 1 / (1 + odds) else Result.SECOND_WINS


def round_robin(count: int, open_rounds: int = 0, seed: int = 1) -> Event:
    rng = Random(seed)
    players, table = field(count, rng), berger_table(count)
    games = []
    for round_ in table:
        for white, black in round_.boards:
            is_played = round_.number <= len(table) - open_rounds
            result = result_of(players[white - 1], players[black - 1], rng) if is_played else Result.OPEN
            games.append(Game(white, black, result, round=round_.number, first_is_white=True))
    return Event(players, tuple(games), Regulations(System.ROUND_ROBIN))


def swiss(count: int, rounds: int, seed: int = 1) -> Event:
    """Neighbours in the table meet unless they have met. Standings need no more of a Swiss pairing."""
    rng = Random(seed)
    players = field(count, rng)
    scores = {player.id: 0.0 for player in players}
    met: set[frozenset[int]] = set()
    games, byes = [], []
    for round_ in range(1, rounds + 1):
        away = {
            p: rng.choice((Outcome.HALF_BYE, Outcome.ZERO_BYE))
            for p in scores
            if rng.random() < BYES_ASKED_FOR
        }
        waiting = sorted(scores.keys() - away.keys(), key=lambda p: (scores[p], rng.random()))
        while waiting:
            player = waiting.pop()
            fresh = (at for at in reversed(range(len(waiting))) if {player, waiting[at]} not in met)
            if (at := next(fresh, None)) is None:
                away[player] = Outcome.PAIRING_BYE
                continue
            white, black = rng.sample((player, waiting.pop(at)), 2)
            met.add(frozenset((white, black)))
            result = result_of(players[white - 1], players[black - 1], rng)
            if rng.random() < FORFEITS:
                result = rng.choice((Result.FIRST_WINS_BY_FORFEIT, Result.SECOND_WINS_BY_FORFEIT))
            games.append(Game(white, black, result, round=round_, first_is_white=True))
            for side, outcome in zip((white, black), OUTCOMES[result], strict=True):
                scores[side] += POINTS[outcome]
        for player, outcome in away.items():
            byes.append(Bye(player, outcome, round_))
            scores[player] += POINTS[outcome]
    return Event(players, tuple(games), Regulations(System.SWISS, rounds=rounds), byes=tuple(byes))


def as_trf(event: Event) -> Iterator[str]:
    """A finished event as TRF-16. Not by our own writer, so that the peers' input owes it nothing."""
    rounds = highest_round(event.games)
    cells = {player.id: [(0, "-", Outcome.ZERO_BYE)] * rounds for player in event.players}
    for game in event.games:
        for own, other, colour, outcome in zip(
            game.pair, game.pair[::-1], "wb", OUTCOMES[game.result], strict=True
        ):
            cells[own][(game.round or 0) - 1] = (other, colour, outcome)
    for bye in event.byes:
        cells[bye.player][(bye.round or 0) - 1] = (0, "-", bye.outcome)
    kind = "Swiss" if event.regulations.system is System.SWISS else "Round Robin"
    yield from ("012 Invented\n", "042 2026/06/01\n", f"092 Individual: {kind}\n")
    for player in event.players:
        own_cells = cells[player.id]
        points = sum(POINTS[outcome] for _, _, outcome in own_cells)
        results = "".join(f"  {other or '0000':>4} {colour} {TRF_MARKS[o]}" for other, colour, o in own_cells)
        entrant = f"001 {player.id:4}      {player.name:33} {player.rating:4}"
        yield f"{entrant}{'':27}{points:5.1f}{'':5}{results}\n"


def as_pgn(event: Event) -> Iterator[str]:
    names = {player.id: player.name for player in event.players}
    for game in event.games:
        tags = {"Event": "Invented", "Site": "?", "Date": "2026.06.01", "Round": game.round}
        tags |= {"White": names[game.first], "Black": names[game.second], "Result": game.result}
        yield from (f'[{tag} "{value}"]\n' for tag, value in tags.items())
        yield f"\n{MOVES}{game.result}\n\n"
