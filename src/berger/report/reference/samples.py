"""The two invented events behind every worked example."""

from collections.abc import Iterable

from berger.model.event import Event, Player
from berger.model.games import Bye, Game, Outcome, PlayerId, Result
from berger.model.regulations import Regulations, System
from berger.pairing.schedule import scheduled
from berger.ranking import Ranking, rank
from berger.report import standings
from berger.report.grid import OUTCOME_MARKS, Grid
from berger.report.language import Language, marked
from berger.report.reference.markup import Html, table
from berger.report.working import Working, measures, working

ANNA, BORIS, VERA, GLEB, DINA, EGOR = range(1, 7)
_PLAYERS = {
    ANNA: (marked("Anna"), 1910),
    BORIS: (marked("Boris"), 1845),
    VERA: (marked("Vera"), 1780),
    GLEB: (marked("Gleb"), 1720),
    DINA: (marked("Dina"), 1655),
    EGOR: (marked("Egor"), 1540),
}
# Round by round, in the order of the Berger table.
_ROUND_ROBIN = (
    ("1/2-1/2", "0-1", "1-0"),
    ("0-1", "-/+", "1/2-1/2"),
    ("1/2-1/2", "0-1", "1-0"),
    ("0-1", "1-0", "1-0"),
    ("1/2-1/2", "1/2-1/2", "0-1"),
)
_SWISS = (
    ((ANNA, GLEB, "1-0"), (DINA, BORIS, "0-1"), (VERA, EGOR, "1/2-1/2")),
    ((BORIS, ANNA, "1/2-1/2"), (GLEB, VERA, "0-1")),
    ((ANNA, VERA, "1-0"), (EGOR, BORIS, "-/+"), (GLEB, DINA, "1/2-1/2")),
    ((DINA, ANNA, "1/2-1/2"), (VERA, BORIS, "1/2-1/2")),
)
_SWISS_BYES = (
    Bye(DINA, Outcome.HALF_BYE, 2),
    Bye(EGOR, Outcome.PAIRING_BYE, 2),
    Bye(GLEB, Outcome.PAIRING_BYE, 4),
    Bye(EGOR, Outcome.ZERO_BYE, 4),
)


def name(player: PlayerId, lang: Language) -> str:
    return lang.text(_PLAYERS[player][0])


def _players(lang: Language) -> tuple[Player, ...]:
    return tuple(
        Player(number, name(number, lang), number, rating) for number, (_, rating) in _PLAYERS.items()
    )


def round_robin(lang: Language) -> Event:
    event = scheduled(Event(_players(lang))).event
    results = (Result(result) for round_ in _ROUND_ROBIN for result in round_)
    games = (game._replace(result=result) for game, result in zip(event.games, results, strict=True))
    return event._replace(games=tuple(games))


def swiss(lang: Language) -> Event:
    games = tuple(
        Game(white, black, Result(result), round=number, first_is_white=True)
        for number, round_ in enumerate(_SWISS, start=1)
        for white, black, result in round_
    )
    return Event(_players(lang), games, Regulations(System.SWISS, rounds=len(_SWISS)), byes=_SWISS_BYES)


def ranked(event: Event, codes: Iterable[str]) -> Ranking:
    return rank(event._replace(regulations=event.regulations._replace(tiebreaks=tuple(codes))))


def working_of(event: Event, code: str, player: PlayerId, lang: Language) -> Working:
    return working(measures(ranked(event, [code]))[0], player, lang)


def results_table(event: Event, lang: Language) -> Html:
    """A row for each player, with the result and the opponent in each round."""
    ranking = rank(event)
    numbers = range(1, ranking.table.rounds + 1)
    rows = []
    for player in event.players:
        record = ranking.table.records[player.id]
        cells = {
            number: f"{OUTCOME_MARKS[outcome]} {name(opponent, lang)}"
            if outcome in OUTCOME_MARKS
            else f"{lang.ratio(units, ranking.table.scale)} ({lang.text('no opponent')})"
            for number, opponent, outcome, units in zip(
                record.rounds(), record.opponents, record.outcomes, record.units, strict=True
            )
        }
        points = standings.figure_text(ranking.points, player.id, lang)
        rows.append([player.name, str(player.rating), points, *(cells[number] for number in numbers)])
    head = [lang.text("Player"), lang.text("Rating"), lang.text("Points")]
    head += [lang.text("Round {number}", number=number) for number in numbers]
    return table(Grid(head, rows, words=(0, *range(3, len(head)))), standings.summary(ranking, lang))
