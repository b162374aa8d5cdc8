"""The position of a team Swiss (FIDE C.04.6), where every round has two scores."""

from fractions import Fraction

from berger.model.event import Event
from berger.model.games import Outcome
from berger.model.regulations import System
from berger.model.teams import GAME_POINTS, MATCH_POINTS, SCORES
from berger.pairing.swiss.position import Meeting, Position, Side, TeamPairing
from berger.rules.system import SystemChoice
from berger.rules.teams import TeamSwissTable, TeamTable


def of_teams(position: Position, view: Event) -> Position:
    """From the position that takes the teams of the view for players."""
    table = TeamSwissTable(view, SystemChoice(System.SWISS))
    in_matches, in_games = _Points(table.on(MATCH_POINTS)), _Points(table.on(GAME_POINTS))

    def scored(side: Side, round_: int) -> Side:
        return side._replace(points=in_matches.of(side, round_), game_points=in_games.of(side, round_))

    meetings = (Meeting(m.round, *(scored(side, m.round) for side in m.sides)) for m in position.meetings)
    colours, scores = variant(table)
    return position._replace(
        meetings=tuple(meetings),
        scoring=in_matches.table.scoring(),
        teams=TeamPairing(
            table.rules.boards, view.regulations.scoring, "+".join(scores).lower(), colours.lower()
        ),
    )


def variant(table: TeamTable) -> tuple[str, list[str]]:
    """The rules on colours and the scores that pair, as TRF record 192 names them."""
    words = table.event.info.type_code.upper().split("_")
    has_one_score = "FIDE" in words and sum(word in SCORES for word in words) == 1
    scores = [table.score] if has_one_score else [table.score, table.rules.secondary]
    return "TYPEB" if "TYPEB" in words else "TYPEA", scores


def primary_win(view: Event) -> Fraction:
    return TeamSwissTable(view, SystemChoice(System.SWISS)).scoring().points()[Outcome.WIN]


class _Points:
    def __init__(self, table: TeamTable) -> None:
        self.table = table
        self._units = {
            (team, round_): units
            for team, record in table.records.items()
            for round_, units in zip(record.rounds(), record.units, strict=True)
        }

    def of(self, side: Side, round_: int) -> Fraction:
        """A postponed match is not in the table, and counts by the outcome that the pairing gives it."""
        return Fraction(
            self._units.get((side.competitor, round_), self.table.worth[side.outcome]), self.table.scale
        )
