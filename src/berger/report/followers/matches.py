"""The same sections for teams: a match lists its boards, and players have cards beside their teams'."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from berger.model.event import Player
from berger.model.games import RESULTS, Game, PlayerId, Result
from berger.model.teams import Board, Seat
from berger.ranking import Ranking
from berger.report.followers.parts import Parts, details_of, link_to
from berger.report.grid import NO_VALUE
from berger.report.language import Language
from berger.report.reference.markup import Html, tag
from berger.tiebreaks.teams import of_teams


class TeamParts(Parts):
    prefix = "t"

    def __init__(self, ranking: Ranking, lang: Language) -> None:
        super().__init__(ranking, lang)
        table = self.teams = of_teams(ranking.table)
        self.whole, self.sheets = table.whole, {sheet.match.key: sheet for sheet in table.counted_sheets()}
        self.member_links = {player.id: link_to(player, Parts.prefix) for player in self.whole.players}
        self.rosters = {team.id: team.roster for team in self.whole.teams}
        self.coloured = {game.match for game in self.whole.games if game.first_is_white}

    def _head(self, games: Sequence[Game]) -> list[str]:
        return [self.lang.text("No."), self.lang.text("Match"), self.lang.text("Res."), ""]

    def _rows(self, game: Game, board: str) -> str:
        score, boards = self._score(game), []
        if sheet := self.sheets.get(game.key):
            score = " : ".join(map(self.lang.number, sheet.points)) if any(sheet.points) else score
            boards = [self._board(each, game.key in self.coloured) for each in sheet.boards]
        first, second = self.links[game.first], self.links[game.second]
        return f'<tr class="match"><td>{board}<td>{first}<td>{score}<td>{second}{"".join(boards)}'

    def _board(self, board: Board, has_colours: bool) -> str:
        first, second = board.seats
        result = RESULTS[first.outcome, second.outcome] if first.outcome and second.outcome else Result.OPEN
        has_colours = has_colours and (first.has_black or second.has_black)
        left, right = self._seat(first, has_colours), self._seat(second, has_colours)
        return f"<tr><td>{board.number}{left}<td>{self.scores[result]}{right}"

    def _seat(self, seat: Seat, has_colour: bool) -> str:
        if seat.player is None:
            return f"<td>{NO_VALUE}"
        colour = (' class="black"' if seat.has_black else ' class="white"') if has_colour else ""
        return f"<td{colour}>{self.member_links[seat.player]}"

    def _about(self, player: Player) -> str:
        return tag("ol", *(tag("li", Html(self.member_links[member])) for member in self.rosters[player.id]))

    def cards(self) -> Iterator[Html]:
        yield from super().cards()
        points: Counter[PlayerId | None] = Counter()
        for seat in (seat for sheet in self.sheets.values() for b in sheet.boards for seat in b.seats):
            points[seat.player] += self.teams.board_worth[seat.outcome]
        for team, roster in self.rosters.items():
            for member in map(self.teams.members.__getitem__, roster):
                own = Fraction(points[member.id], self.teams.scale)
                scored = self.lang.plural("{count} point", "{count} points", own)
                about = tag("p", Html(self.links[team])), Html(details_of(member))
                yield tag(
                    "article", tag("h3", f"{member.name}: {scored}"), *about, id=f"{Parts.prefix}{member.id}"
                )
