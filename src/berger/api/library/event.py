"""An event as programs see it. These records are frozen, and may gain fields in later releases."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from berger.formats.found import Reading
from berger.model import event as model
from berger.model.scoresheets import scoresheets
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.problems import word


@dataclass(frozen=True, kw_only=True)
class Player:
    """A text that the source does not give is empty, and a number is None."""

    id: int  # unique in the event, unlike the name
    name: str
    number: int | None  # the start number
    rating: int | None
    title: str
    club: str
    federation: str
    fide_id: str
    national_id: str
    birth: str  # a year or a date, as written
    sex: str
    withdrawn: bool
    other: Mapping[str, str] = field(hash=False)  # the entry list's other columns, by heading


@dataclass(frozen=True, kw_only=True)
class Game:
    """The result is from the first player's side: 1-0, 1/2-1/2, +/- and so on, or * while it is open."""

    first: Player
    second: Player
    result: str
    white: Player | None  # None where the colours are unknown
    black: Player | None
    round: int | None
    board: int | None


@dataclass(frozen=True, kw_only=True)
class Team:
    id: int
    name: str
    number: int | None
    roster: tuple[Player, ...]  # in board order


@dataclass(frozen=True, kw_only=True)
class Match:
    first: Team  # has White on the first board, where the colours are known
    second: Team
    result: str  # as of a game
    points: tuple[Fraction, Fraction]  # the game points made on the boards; none in a forfeited match
    round: int | None
    games: tuple[Game, ...]


@dataclass(frozen=True, kw_only=True)
class Regulations:
    system: str | None  # "round-robin" or "swiss"; None if it is left to be inferred
    cycles: int
    rounds: int | None  # as scheduled
    rules: str  # the edition of FIDE C.07
    scoring: tuple[Fraction, Fraction, Fraction]  # a win, a draw and a loss
    tiebreaks: tuple[str, ...]


def public_player(player: model.Player) -> Player:
    return Player(
        id=player.id,
        name=player.name,
        number=player.number,
        rating=player.rating,
        title=player.title,
        club=player.club,
        federation=player.federation,
        fide_id=player.fide_id,
        national_id=player.national_id,
        birth=player.birth,
        sex=player.sex,
        withdrawn=player.withdrawn,
        other={cell.heading: cell.value for cell in player.kept},
    )


class Event:
    """What berger.read found. It cannot be changed: pass options to berger.standings instead."""

    def __init__(self, reading: Reading, lang: Language) -> None:
        self._reading = reading
        self._lang = lang

    def __repr__(self) -> str:
        event = self._reading.event
        return f"<Event {self.name!r}: {len(event.players)} players, {len(event.games)} games>"

    @property
    def name(self) -> str:
        return self._reading.event.info.name

    @property
    def place(self) -> str:
        return self._reading.event.info.place

    @property
    def dates(self) -> tuple[str, str]:
        """The first day and the last, as written."""
        return self._reading.event.info.start, self._reading.event.info.end

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self._players.values())

    @property
    def games(self) -> tuple[Game, ...]:
        """Each game once. Byes, and a pair's total over several games, are in Row.games."""
        return self._games

    @cached_property
    def teams(self) -> tuple[Team, ...]:
        """Empty for an individual event."""
        return tuple(
            Team(
                id=team.id,
                name=team.name,
                number=team.number,
                roster=tuple(self._players[p] for p in team.roster),
            )
            for team in with_default_names(self._reading.event, self._lang).teams
        )

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        event, teams = self._reading.event, {team.id: team for team in self.teams}
        games = defaultdict(list)
        for stored, game in zip(event.games, self.games, strict=True):
            games[stored.match].append(game)
        return tuple(
            Match(
                first=teams[sheet.match.first],
                second=teams[sheet.match.second],
                result=str(sheet.result),
                points=sheet.points,
                round=sheet.match.round,
                games=tuple(sorted(games[key], key=lambda game: game.board or 0)),
            )
            for key, sheet in scoresheets(event).items()
        )

    @property
    def regulations(self) -> Regulations:
        own = self._reading.event.regulations
        return Regulations(
            system=str(own.system) if own.system else None,
            cycles=own.cycles,
            rounds=own.rounds,
            rules=own.rules,
            scoring=own.scoring.game_points,
            tiebreaks=own.tiebreaks,
        )

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the reader guessed or left out."""
        return tuple(word(warning, self._lang) for warning in self._reading.warnings)

    @cached_property
    def _players(self) -> dict[int, Player]:
        named = with_default_names(self._reading.event, self._lang)
        return {player.id: public_player(player) for player in named.players}

    @cached_property
    def _games(self) -> tuple[Game, ...]:
        players = self._players
        return tuple(
            Game(
                first=players[game.first],
                second=players[game.second],
                result=str(game.result),
                white=players[game.first] if game.first_is_white else None,
                black=players[game.second] if game.first_is_white else None,
                round=game.round,
                board=game.board,
            )
            for game in self._reading.event.games
        )
