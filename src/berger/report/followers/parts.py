"""The sections of the followers' page: rounds, standings, reasons and cards."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from html import escape

from berger.model.event import Player
from berger.model.games import Game, Result
from berger.ranking import Ranking
from berger.report import standings
from berger.report.explanation import figures_of
from berger.report.language import Language
from berger.report.papers.schedule import score_text
from berger.report.reasons import Reasons
from berger.report.reference.markup import Html, paragraphs, reasons, tag
from berger.rules.progress import round_reached


def _current_round(rounds: dict[int, list[Game]], is_known_ahead: bool) -> int:
    """A Swiss is paired a round at a time. Elsewhere a game left behind does not hold it back."""
    if not is_known_ahead:
        return max(rounds)
    reached = round_reached(game for games in rounds.values() for game in games)
    due = (
        number
        for number, games in rounds.items()
        if number >= reached and any(game.result is Result.OPEN and not game.postponed for game in games)
    )
    return min(due, default=max(rounds))


def link_to(player: Player, prefix: str) -> str:
    return f'<a href="#{prefix}{player.id}">{escape(player.name)}</a>'


def details_of(player: Player) -> str:
    text = " · ".join(str(part) for part in (player.club, player.rating) if part)
    return tag("small", text) if text else ""


class Parts:
    """Rows are written as strings: a large event has thousands, and they are made for every result."""

    prefix = "p"  # of a card's id

    def __init__(self, ranking: Ranking, lang: Language) -> None:
        self.ranking = ranking
        self.table = ranking.table
        self.lang = lang
        self.reasons = Reasons(ranking, lang)
        self.players = {player.id: player for player in ranking.event.players}
        self.links = {player.id: link_to(player, self.prefix) for player in self.players.values()}
        self.scores = {result: score_text(result, lang) for result in Result}

    def sections(self) -> Iterator[Html]:
        lang, rounds = self.lang, self._games_by_round()
        unscheduled = [game for game in rounds.pop(0, []) if game.result is not Result.OPEN]
        current = _current_round(rounds, self.table.everybody_meets) if rounds else 0
        titles = {number: lang.text("Round {number}", number=number) for number in sorted(rounds)}
        # Until a round has a result, the results of the one before are the news.
        is_fresh = rounds and all(game.result is Result.OPEN for game in rounds[current])
        previous = current - 1 if is_fresh and current - 1 in rounds else 0
        others = [
            self._folded(f"round-{number}", title, *self._round(number, rounds[number]))
            for number, title in titles.items()
            if number not in (current, previous)
        ]
        if unscheduled:
            others.append(self._folded("games", lang.text("Results"), self._boards(unscheduled, 0)))
        ties = list(self._ties())
        places = lang.text("Standings") if self.table.provisional else lang.text("Final standings")
        sections = {
            "round": (titles.get(current, ""), list(self._round(current, rounds[current])) if rounds else []),
            "previous": (
                titles.get(previous, ""),
                list(self._round(previous, rounds[previous])) if previous else [],
            ),
            "standings": (places, list(self._standings())),
            "reasons": (lang.text("How the places were decided"), ties),
            "others": (lang.text("Other rounds") if rounds else lang.text("Games"), others),
        }
        shown = {id_: section for id_, section in sections.items() if section[1]}
        labels = {"standings": lang.text("Table"), "reasons": lang.text("Reasons")}
        labels["others"] = lang.text("Rounds") if rounds else lang.text("Games")
        links = (
            tag("a", labels.get(id_, shown[id_][0]), href=f"#{id_}") for id_ in shown if id_ != "previous"
        )
        yield tag("nav", *links)
        for id_, (title, content) in shown.items():
            yield tag("section", tag("h2", title), *content, id=id_)

    def _games_by_round(self) -> dict[int, list[Game]]:
        """With the forfeits of those who withdrew. Games that have no round are under 0."""
        forfeits = {game.key: game for game in self.table.settled_by_withdrawal()}
        rounds = defaultdict(list)
        for game in self.ranking.event.games:
            rounds[game.round or 0].append(forfeits.get(game.key, game) if forfeits else game)
        return rounds

    @staticmethod
    def _folded(id_: str, title: str, *content: Html) -> Html:
        return tag("details", tag("summary", title), *content, id=id_)

    def _head(self, games: Sequence[Game]) -> list[str]:
        lang, has_colours = self.lang, all(game.first_is_white for game in games)
        first, second = [lang.text("White"), lang.text("Black")] if has_colours else [lang.text("Player")] * 2
        return [lang.text("Board"), first, lang.text("Res."), second]

    def _score(self, game: Game) -> str:
        return self.scores[game.result] or (self.lang.text("postponed") if game.postponed else "")

    def _rows(self, game: Game, board: str) -> str:
        return (
            f"<tr><td>{board}<td>{self.links[game.first]}<td>{self._score(game)}<td>{self.links[game.second]}"
        )

    def _boards(self, games: Sequence[Game], number: int) -> Html:
        head = tag("tr", *(tag("th", text) for text in self._head(games)))
        numbered = sorted(enumerate(games, start=1), key=lambda each: each[1].board or each[0])
        rows = "".join(
            self._rows(game, str(game.board or index) if number else "") for index, game in numbered
        )
        body = Html(f"<tbody>{rows}</tbody>")
        return tag("table", tag("thead", head), body, class_="boards", data_round=str(number or ""))

    def _round(self, number: int, games: Sequence[Game]) -> Iterator[Html]:
        yield self._boards(games, number)
        busy = {player for game in games for player in game.pair}
        byes = {bye.player: bye.outcome for bye in self.table.byes if bye.round == number}
        for player in self.players.values():
            if player.id in busy or (player.withdrawn and player.id not in byes):
                continue
            remark = self.lang.text("no game")
            if player.id in byes:
                points = Fraction(self.table.worth[byes[player.id]], self.table.scale)
                remark += ", " + self.lang.plural("{count} point", "{count} points", points)
            yield tag("p", Html(self.links[player.id]), f": {remark}", class_="free", data_round=str(number))

    def _standings(self) -> Iterator[Html]:
        ranking, lang = self.ranking, self.lang
        titles = [standings.column_titles(column, lang) for column in ranking.columns]
        points = standings.points_title(ranking, lang)
        head = [tag("th", text) for text in (lang.text("Place"), lang.text("Player"), points)]
        head += [tag("th", header, title=name) for header, name in titles]
        rows = "".join(
            f"<tr><td>{row.place}<td>{self.links[row.id]}{details_of(self.players[row.id])}"
            f"<td>{'<td>'.join([row.points, *row.figures])}"
            for row in standings.rows(ranking, lang)
        )
        table = tag("table", tag("thead", tag("tr", *head)), Html(f"<tbody>{rows}</tbody>"), class_="places")
        yield tag("p", lang.text("Tap a name to see the player's games, or to follow them."), class_="note")
        yield tag(
            "div", table, class_="scroller", role="group", aria_label=lang.text("Standings"), tabindex="0"
        )
        notes = [
            standings.status(ranking, lang),
            *standings.notes(ranking, lang),
            standings.summary(ranking, lang),
        ]
        yield from (tag("p", note, class_="note") for note in notes if note)

    def _about(self, player: Player) -> str:
        return details_of(player)

    def _ties(self) -> Iterator[Html]:
        """Before the first result everybody is level, which needs no reason."""
        if any(record.entries for record in self.table.records.values()):
            for tie in self.reasons.ties():
                players = " ".join(f"{self.prefix}{player}" for player in tie.players)
                yield tag("div", *reasons(self.reasons.of_tie(tie)), class_="tie", data_players=players)

    def cards(self) -> Iterator[Html]:
        """The script adds to a card the player's rows from the rounds, their tie and their working."""
        for player in self.players.values():
            headline = tag("h3", self.reasons.headline(player.id))
            yield tag("article", headline, Html(self._about(player)), id=f"{self.prefix}{player.id}")

    def working(self) -> Iterator[Html]:
        for player in self.players:
            for figure in figures_of(self.ranking, player, self.lang, in_full=False):
                lines = paragraphs(*figure.lines, figure.formula)
                heading = tag("h4", f"{figure.name}: {figure.value}")
                yield tag("div", heading, *lines, class_="working", data_of=f"{self.prefix}{player}")
