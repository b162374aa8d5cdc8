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


class TeamParts(Parts):
    prefix = "t"

    def __init__(self, ranking: Ranking, lang: Language) -> None:
        super().__init__(ranking, lang)
        assert ranking.event.source
        self.whole, self.sheets = ranking.event.source.event, ranking.event.source.sheets
        self.members = {player.id: player for player in self.whole.players}
        self.member_links = {player.id: link_to(player, Parts.prefix) for player in self.whole.players}
        self.rosters = {team.id: team.roster for team in self.whole.teams}
        self.coloured = {game.match for game in self.whole.games if game.first_is_white}

    def _head(self, games: Sequence[Game]) -> list[str]:
        return [
            self.lang.text("No."),
            self.lang.text("Player"),
            self.lang.text("Res."),
            self.lang.text("Player"),
        ]

    def _rows(self, game: Game, board: str) -> str:
        sheet = self.sheets.get(game.key)
        score, boards = self._score(game), []
        # A withdrawal may have decided the match otherwise than its sheet says.
        if sheet and sheet.result is game.result and not sheet.match.ruling:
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
        worth = self.whole.regulations.scoring.points()
        outcomes = Counter(
            (seat.player, seat.outcome)
            for sheet in self.sheets.values()
            for board in sheet.boards
            for seat in board.seats
            if not sheet.match.ruling
        )
        points: dict[PlayerId | None, Fraction] = dict.fromkeys(self.members, Fraction(0))
        for (player, outcome), count in outcomes.items():
            if player is not None and outcome:
                points[player] += count * worth[outcome]
        for team, roster in self.rosters.items():
            for member in (self.members[player] for player in roster):
                scored = self.lang.plural("{count} point", "{count} points", points[member.id])
                about = tag("p", Html(self.links[team])), Html(details_of(member))
                yield tag(
                    "article", tag("h3", f"{member.name}: {scored}"), *about, id=f"{Parts.prefix}{member.id}"
                )
