"""The one module that knows gacrux. It is slow to import, so import it only to pair or explain a round.

gacrux wants competitors numbered from 1 without gaps, and points as decimals, so both are mapped.
"""

from collections.abc import Iterator
from decimal import Decimal
from fractions import Fraction
from math import lcm
from typing import Any, NamedTuple

from gacrux.gacruxexeptions import GacruxNoLegalPairing
from gacrux.pairingdutch import pairing_dutch
from gacrux.pairingfideteam import pairing_fideteam

from berger.model.games import Outcome
from berger.model.numbers import runs
from berger.model.regulations import Scoring
from berger.pairing.swiss.position import Competitor, Meeting, Pairing, Position, Progress, Side

_LETTERS = {
    **dict.fromkeys((Outcome.WIN, Outcome.FORFEIT_WIN, Outcome.FULL_BYE), "W"),
    **dict.fromkeys((Outcome.DRAW, Outcome.HALF_BYE), "D"),
    **dict.fromkeys((Outcome.FORFEIT_LOSS, Outcome.ZERO_BYE), "Z"),
    Outcome.LOSS: "L",
    Outcome.PAIRING_BYE: "P",
}
_TEAM_BYES = {
    Outcome.PAIRING_BYE: "PG",
    Outcome.FULL_BYE: "FG",
    Outcome.HALF_BYE: "HG",
    Outcome.ZERO_BYE: "ZG",
}
# A match's own game points count only if it lists a game. This one is on no board, and adds nothing.
_NO_GAME = {"id": 0, "round": 0, "white": {"cid": 0}, "black": None, "played": False}
_ROUNDS_OF_THE_ENDING = 2  # some rules ease in the last round, and those for teams in the last two


class Standing(NamedTuple):
    """What the engine knows of a competitor before the round."""

    colours: str  # w or b for each game played
    due: str  # w, b, or empty for no preference
    strength: int  # of that preference: 0 mild, 1 strong, 2 absolute
    is_top_scorer: bool  # in the last round only

    @property
    def is_absolute(self) -> bool:
        return self.strength == 2


def pair(position: Position, progress: Progress | None = None) -> Pairing | None:
    """None if no pairing is legal."""
    engine, field = _engine(position), len(position.present) + 1
    pair_bracket = engine.pair_bracket

    def reported(level: int, waiting: list[object], *rest: object) -> object:
        if progress:
            progress(1 - len(waiting) / field)
        return pair_bracket(level, waiting, *rest)

    engine.pair_bracket = reported
    try:
        brackets = engine.compute_pairing(False)
    except GacruxNoLegalPairing:
        return None
    ids = (0, *position.competitors)
    pairs = sorted((pair for bracket in brackets for pair in bracket["pairs"]), key=lambda p: p["board"])
    boards = tuple((ids[pair["w"]], ids[pair["b"]]) for pair in pairs if pair["b"])
    return Pairing(boards, next((ids[pair["w"]] for pair in pairs if not pair["b"]), None))


class Record:
    """The engine's facts and colour rules for a round, without the search for its pairs."""

    def __init__(self, position: Position) -> None:
        self._engine = engine = _engine(position._replace(apart=()))
        table = engine.get_crosstable([], False, 0)
        table.create_edge = lambda *_: None  # one for every two competitors, which only the search needs
        known, _ = table.init_engine(engine.tournament, position.round, 1, engine.topcolor, "cid")
        self._known = dict(zip(position.competitors, known[1:], strict=False))

    def standing(self, competitor: Competitor) -> Standing:
        known = self._known[competitor]
        due, strength = ("", 0) if known["cop"] == "nc" else known["cop"]
        return Standing(known["csq"].strip(), due, int(strength), bool(known["top"]))

    def colours(self, one: Competitor, other: Competitor) -> tuple[Competitor, str]:
        """Who of the two gets White, and by which rule: E.1 to E.5, or 4.3.1 to 4.3.9 for teams."""
        given = self._engine.color_allocation(self._known[one], self._known[other])
        return one if given["w"] == self._known[one]["cid"] else other, given["colorrule"]


def _engine(position: Position) -> Any:
    options = {"experimental": [], "verbose": 0}
    tournament = _Translation(position).tournament()
    return (pairing_fideteam if position.teams else pairing_dutch)(tournament, position.round, options)


class _Translation:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.numbers = {competitor: number for number, competitor in enumerate(position.competitors, start=1)}
        self.sides = [side for meeting in position.meetings for side in meeting.sides]
        amounts = [
            *position.scoring.points().values(),
            *(position.teams.game_scoring.points().values() if position.teams else ()),
            *position.bonuses.values(),
            *(acceleration.points for acceleration in position.accelerations),
            *(points for side in self.sides for points in (side.points, side.game_points)),
        ]
        self.scale = lcm(*{amount.denominator for amount in amounts})

    def units(self, points: Fraction) -> Decimal:
        return Decimal(points.numerator * self.scale // points.denominator)

    def tournament(self) -> dict[str, Any]:
        position = self.position
        # Past its number of rounds, gacrux would let a pair meet twice.
        rounds = max(position.rounds or position.round + _ROUNDS_OF_THE_ENDING, position.round)
        meetings = [self.meeting(meeting) for meeting in position.meetings]
        groups = ({self.numbers[competitor] for competitor in group} for group in position.apart)
        tournament = {
            "tournamentType": "Swiss",
            "teamTournament": False,
            "numRounds": rounds,
            "currentRound": position.round - 1,
            "topColor": "w" if position.white_first else "b",
            "topColorExplicit": True,
            "competitors": list(self.competitors()),
            "scoreSystem": {"game": self.scoring(position.scoring)},
            "gameList": meetings,
            "accelerated": {"values": list(self.accelerations())},
            "prohibited": [{"firstRound": 1, "lastRound": rounds, "competitors": group} for group in groups],
        }
        if teams := position.teams:
            byes = {
                _TEAM_BYES[s.outcome]: self.units(s.game_points)
                for s in self.sides
                if s.outcome in _TEAM_BYES
            }
            tournament |= {
                "teamTournament": True,
                "teamSize": teams.boards,
                "pairingSystem": [teams.scores, teams.colours],
                "scoreSystem": {
                    "match": self.scoring(position.scoring) | byes,
                    "game": self.scoring(teams.game_scoring),
                },
                "matchList": meetings,
                "gameList": [_NO_GAME],
            }
        return tournament

    def scoring(self, scoring: Scoring) -> dict[str, Decimal]:
        return {_LETTERS[outcome]: self.units(points) for outcome, points in scoring.points().items()}

    def competitors(self) -> Iterator[dict[str, Any]]:
        position = self.position
        # The bye is an opponent with -1 points, whom nobody may sink to, so penalties lift the whole field.
        amounts = [
            *position.bonuses.values(),
            *(side.points for side in self.sides),
            *(acceleration.points for acceleration in position.accelerations),
            position.scoring.absence * position.round,
        ]
        lift = -sum(amount for amount in amounts if amount.numerator < 0)
        keys = ("points", "gpoints" if position.teams and position.teams.scores[0] == "g" else "mpoints")
        for competitor, number in self.numbers.items():
            bonus = self.units(position.bonuses.get(competitor, Fraction(0)) + lift)
            adjustment = {"round": 0, "pairing": True, "mpoints": 0, "gpoints": 0}
            yield {
                "cid": number,
                "random": number,
                "present": competitor not in position.absent,
                "cplayers": [],
                "adjust": [adjustment | dict.fromkeys(keys, bonus)],
            }

    def meeting(self, meeting: Meeting) -> dict[str, Any]:
        return {
            "round": meeting.round,
            "white": self.side(meeting.white),
            "black": self.side(meeting.black) if meeting.black else None,
            # Marked as played, the bye cannot come to anybody twice, whatever it is worth.
            "played": meeting.was_played or meeting.white.outcome is Outcome.PAIRING_BYE,
            "games": [_NO_GAME["id"]],
        }

    def side(self, side: Side) -> dict[str, Any]:
        return {
            "cid": self.numbers[side.competitor],
            "result": _LETTERS[side.outcome],
            "score": self.units(side.points),
            "gpoints": self.units(side.game_points),
        }

    def accelerations(self) -> Iterator[dict[str, Any]]:
        for acceleration in self.position.accelerations:
            points = self.units(acceleration.points)
            for first, last in runs(self.numbers[competitor] for competitor in acceleration.competitors):
                yield {
                    "gamePoints": points,
                    "matchPoints": points,
                    "firstRound": acceleration.rounds.start,
                    "lastRound": acceleration.rounds.stop - 1,
                    "firstCompetitor": first,
                    "lastCompetitor": last,
                }
