"""A team event as a TRF: the players' lines, and the records that make teams and matches of them."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from berger.export.trf.fields import one_line, points_field
from berger.export.trf.headers import info_lines, scoring_records
from berger.export.trf.national import national_lines
from berger.export.trf.pairing import as_paired, pairing_records
from berger.export.trf.players import MARKS, player_lines
from berger.export.trf.reported import with_numbers
from berger.export.trf.team_games import players_event
from berger.model.event import Event
from berger.model.games import OUTCOMES, Outcome, PlayerId, Result, highest_round
from berger.model.problems import Problem
from berger.model.team_view import score_code, team_view, whole_event
from berger.model.teams import GAME_POINTS, MATCH_POINTS, SCORES, TeamRules
from berger.pairing.schedule import scheduled
from berger.pairing.swiss.teams import variant
from berger.ranking import Ranking, rank
from berger.tiebreaks.registry import canonical_code, parse_code
from berger.tiebreaks.teams import of_teams

_NAME_WIDTH = 32
_KINDS_299 = str.maketrans("1=0U", "WDLP")


def team_file(view: Event, *, is_26: bool, berger_order: bool) -> tuple[list[str], list[Problem]]:
    warnings = []
    ranking = rank(view, lenient=True)
    if berger_order and ranking.table.everybody_meets and not all(game.round for game in ranking.table.games):
        ranking = rank(team_view(whole_event(scheduled(view).event)), lenient=True)
        warnings.append(Problem("trf-berger-order"))
    if struck := tuple(team.name for team in view.players if team.id in ranking.table.struck):
        warnings.append(Problem("trf-struck-out", players=struck))
    records = _Records(_as_counted(ranking))
    players, marks = players_event(records.table, is_26=is_26)
    records.numbers = {player.id: player.number or 0 for player in players.players}
    lines, cuts = player_lines(rank(players, lenient=True), is_26=False, marks=marks)
    head = [*info_lines(players, f"Team: {records.system()}", is_26=is_26), f"082 {len(records.teams)}"]
    if is_26:
        lines = [
            *head,
            *records.rules(),
            *lines,
            *national_lines(players),
            *records.teams_26(),
            *records.rounds(),
        ]
    else:
        lines = [*head, *scoring_records(records.table, is_26=False), *lines, *records.teams_16()]
        warnings += [Problem("trf16-team-rules")] * records.needs_26()
    if cut := tuple(team.name for team in view.players if len(one_line(team.name)) > _NAME_WIDTH):
        warnings.append(Problem("trf-names-cut", players=cut, facts={"limit": _NAME_WIDTH}))
    return [*lines, f"### FIDE C.07, {ranking.table.edition.name} edition"], [*warnings, *cuts]


def _as_counted(ranking: Ranking) -> Ranking:
    """A TRF cannot mark a withdrawal: its forfeits are written in, and a struck-out team is left out."""
    table = ranking.table
    view = table.event if table.everybody_meets else as_paired(table.event)._replace(info=table.event.info)
    teams = [team._replace(withdrawn=False) for team in view.players if team.id in table.players]
    games = [
        game
        for game in table.games
        if game.result is not Result.ANNULLED and (game.round or game.result is not Result.OPEN)
    ]
    view = view._replace(
        players=with_numbers(teams),
        games=tuple(games),
        byes=() if table.everybody_meets else view.byes,
        regulations=view.regulations._replace(system=table.system),
        decisions=tuple(
            d for d in view.decisions if all(t in table.players for part in d.order for t in part)
        ),
    )
    return rank(team_view(whole_event(view)), lenient=True)


class _Records:
    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self.table = of_teams(ranking.table)
        self.view = ranking.event
        self.teams = {team.id: team for team in self.view.teams}
        self.numbers: dict[PlayerId, int] = {}  # of the players

    def system(self) -> str:
        if not self.table.everybody_meets:
            return "Swiss System"
        return "Double Round Robin" if self.table.cycles == 2 else "Round Robin"

    def _type_code(self) -> str:
        """Pairings are called FIDE's only if they are ours, or their file said so."""
        table, view = self.table, self.view
        if table.everybody_meets:
            return "CUSTOM_TEAM_ROUNDROBIN"
        if "FIDE" not in view.info.type_code.upper() and not all(game.paired for game in view.games):
            return f"CUSTOM_TEAM_SWISS_{table.score}"
        colours, scores = variant(table)
        return "_".join(
            ["FIDE_TEAM", colours, *scores, *(["BAKU"] if view.swiss and view.swiss.baku else [])]
        )

    def rules(self) -> Iterator[str]:
        rules = self.table.rules
        yield from scoring_records(self.table, is_26=True)
        yield f"192 {self._type_code()}"
        codes = (
            canonical_code(parse_code(c.code)) if c.criterion else one_line(c.code)
            for c in self.ranking.columns
        )
        yield f"212 {','.join([score_code(rules.primary), *codes])}"
        yield "352 " + "".join("W" if rules.is_white(board) else "B" for board in range(1, rules.boards + 1))
        yield "362 TW{}   TD{}   TL{}".format(*map(points_field, rules.match_points))

    def _roster(self, roster: tuple[PlayerId, ...]) -> str:
        return " ".join(f"{self.numbers[player]:4}" for player in roster)

    def teams_16(self) -> Iterator[str]:
        for team in self.teams.values():
            yield f"013 {one_line(team.name):{_NAME_WIDTH}.{_NAME_WIDTH}}{self._roster(team.roster)}"

    def teams_26(self) -> Iterator[str]:
        for team in self.teams.values():
            tables = (self.table.on(score) for score in SCORES)
            totals = " ".join(
                f"{points_field(Fraction(table.points(team.id), table.scale)):>6}" for table in tables
            )
            start = f"310 {team.number:3} {one_line(team.name):{_NAME_WIDTH}.{_NAME_WIDTH}} {'':5} {'':6}"
            place = self.ranking.places[team.id].rank
            yield f"{start} {totals} {place:3}  {self._roster(team.roster)}".rstrip()

    def rounds(self) -> Iterator[str]:
        table, view = self.table, self.view
        if not table.everybody_meets:
            yield from self._byes()
            yield from (line for line in pairing_records(view, is_26=True) if not line.startswith("240"))
        yield from self.line_ups()
        for game in view.games:
            if game.result in OUTCOMES and not table.sheet(game):
                white, black = (self.teams[team].number for team in game.pair)
                yield f"330 {game.result.replace('/', '')} {game.round:3} {white:3} {black:3}"
        yield from self._abnormal_points()

    def _byes(self) -> Iterator[str]:
        listed = defaultdict(list)
        for bye in self.view.byes:
            listed[bye.round or 0, MARKS[bye.outcome]].append(self.teams[bye.player].number or 0)
        for (round_, mark), teams in sorted(listed.items()):
            if mark != "U":
                yield f"240 {mark} {round_:03} " + " ".join(f"{team:04}" for team in sorted(teams))
        worth = (self.table.on(score).scoring().points()[Outcome.PAIRING_BYE] for score in SCORES)
        last = max([highest_round(self.view.games), *(round_ for round_, mark in listed if mark == "U")])
        allocated = (listed.get((r, "U"), [0])[0] for r in range(1, last + 1))
        yield " ".join(["320", *map(points_field, worth), *(f"{team:03}" for team in allocated)])

    def line_ups(self) -> Iterator[str]:
        """Record 300, for a line-up that is short or out of roster order."""
        size = self.table.rules.boards
        for sheet in self.table.sheets.values():
            for side, team in enumerate(sheet.match.pair if sheet.boards and not sheet.match.ruling else ()):
                seated = {board.number: board.seats[side].player for board in sheet.boards}
                line_up = [seated.get(number) for number in range(1, size + 1)]
                if line_up != [player for player in self.teams[team].roster if player in line_up]:
                    own, other = (self.teams[each].number for each in (team, sheet.match.pair[1 - side]))
                    players = " ".join("0000" if p is None else f"{self.numbers[p]:4}" for p in line_up)
                    yield f"300 {sheet.match.round:3} {own:3} {other:3} {players}"

    def _abnormal_points(self) -> Iterator[str]:
        for team in self.teams.values():
            if team.bonus or team.game_bonus:
                points = "  ".join(map(points_field, (team.bonus, team.game_bonus)))
                yield f"299    {points}  000 {team.number:4}"
        for award in self.view.team_awards:
            records = [self.table.on(score).records.get(award.team) for score in (MATCH_POINTS, GAME_POINTS)]
            if records[0] and records[1] and award.round in (rounds := records[0].rounds()):
                kind = MARKS[records[0].outcomes[rounds.index(award.round)] or Outcome.ZERO_BYE]
                points = "  ".join(
                    "    " if p is None else points_field(p) for p in (award.match_points, award.game_points)
                )
                number = self.teams[award.team].number
                yield f"299 {kind.translate(_KINDS_299)}  {points}  {award.round:03} {number:4}"

    def needs_26(self) -> bool:
        rules = self.table.rules
        usual = TeamRules(rules.boards, cycles=rules.cycles)
        bye = self.table.on(MATCH_POINTS).scoring(), self.table.on(GAME_POINTS).scoring()
        is_usual = (rules.primary, rules.match_points) == (usual.primary, usual.match_points)
        has_others = any(self.line_ups()) or any(self._abnormal_points())
        return has_others or not is_usual or any(scoring.pairing_bye != scoring.draw for scoring in bye)
