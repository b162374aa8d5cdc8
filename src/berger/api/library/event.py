"""An event as programs see it. These records are frozen, and may gain fields in later releases."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property

from berger.formats.found import Reading
from berger.model import event as model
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
