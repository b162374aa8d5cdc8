"""Standings and their rows."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from typing import Any, overload

from berger.api import audit, explanation, export, outlook
from berger.api.library import arguments, results
from berger.api.library.boards import BoardResult, board_results
from berger.api.library.event import Player, public_player
from berger.api.library.reading import Source, reading_of
from berger.api.library.report import Prize, Report
from berger.api.loading import Loaded, load
from berger.api.report import prepared
from berger.api.report_options import ReportOptions
from berger.api.words import worded
from berger.awards.rating_change import rating_results
from berger.export import tables
from berger.export.layouts.html import html_fragment
from berger.model.games import Game
from berger.model.team_view import whole_event
from berger.outlook import Outlook
from berger.ranking import Ranking
from berger.ranking.options import Number, Options
from berger.report import audit as audit_words
from berger.report import outlook as outlook_words
from berger.report import standings as report
from berger.report import standings_json
from berger.report.language import Language
from berger.report.problems import word


class Row:
    """One player's line. A player whose results are struck out has no rank, points, figures or games."""

    __slots__ = ("_players", "_ranking", "name", "player", "points", "rank", "tiebreaks")

    def __init__(self, ranking: Ranking, player: Player, players: results.Players) -> None:
        self._ranking, self._players = ranking, players
        place = ranking.places.get(player.id)
        self.player: Player = player
        self.rank: int | None = place.rank if place else None
        self.name: str = player.name
        self.points: Fraction | None = ranking.score(player.id) if place else None
        self.tiebreaks: Mapping[str, Fraction | None] = {c.code: c.value(player.id) for c in ranking.columns}

    @property
    def games(self) -> tuple[results.Encounter, ...]:
        """Whatever counts for the player, in order of round."""
        found = () if self.rank is None else self._encounters()
        return tuple(sorted(found, key=lambda met: met.round or 0))

    def _encounters(self) -> Iterator[results.Encounter]:
        table, own = self._ranking.table, self.player.id
        record = table.records[own]
        for entry, round_, opponent, outcome, units in zip(
            record.entries, record.rounds(), record.opponents, record.outcomes, record.units, strict=True
        ):
            colour = None
            if isinstance(entry, Game) and entry.first_is_white:
                colour = "white" if entry.first == own else "black"
            yield results.Encounter(
                opponent=self._players.get(opponent),
                round=round_,
                colour=colour,
                outcome=str(outcome) if outcome else None,
                points=Fraction(units, table.scale),
            )

    def __repr__(self) -> str:
        return (
            f"Row(rank={self.rank}, name={self.name!r}, points={self.points!r}, tiebreaks={self.tiebreaks})"
        )


class Standings(Sequence[Row]):
    """The rows in order of place, as berger.standings returns them. str() gives the table as text."""

    def __init__(self, loaded: Loaded, lang: Language) -> None:
        self._loaded = loaded
        self._ranking = ranking = loaded.ranking
        self._lang = lang
        self._players = players = {player.id: public_player(player) for player in ranking.event.players}
        self._rows = [Row(ranking, players[p], players) for p in (*ranking.places, *ranking.table.struck)]
        self.provisional: bool = ranking.table.provisional
        self.system: str = str(ranking.table.system)
        self.rules: str = ranking.table.edition.name
        self.warnings: tuple[str, ...] = tuple(word(warning, lang) for warning in loaded.warnings)

    def __len__(self) -> int:
        return len(self._rows)

    @overload
    def __getitem__(self, index: int) -> Row: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Row]: ...
    def __getitem__(self, index: int | slice) -> Row | Sequence[Row]:
        return self._rows[index]

    def __str__(self) -> str:
        return report.as_text(self._ranking, self._lang)

    def __repr__(self) -> str:
        return f"Standings({self._rows!r})"

    def _repr_html_(self) -> str:
        return self.to_html()

    def to_dict(self) -> dict[str, Any]:
        """What `berger standings --format json` prints."""
        return standings_json.as_json(self._ranking)

    def to_html(self) -> str:
        """A fragment for a page of your own: one <div class="berger">, with no script and no style."""
        return html_fragment(tables.standings_blocks(self._ranking, self._lang), self._lang)

    def explanation(self, name: str | None = None, other: str | None = None) -> results.Explanation:
        """The reasons and the working of the whole table, of one player, or of a pair."""
        with worded(self._lang):
            names = arguments.optional_string("name", name), arguments.optional_string("other", other)
            sections = explanation.explain(self._ranking, self._lang, *names)
        return results.public_explanation(sections, self._players, self._figures)

    @cached_property
    def _figures(self) -> dict[int, dict[str, Fraction | None]]:
        points = self._ranking.points.tiebreak.code
        return {row.player.id: {points: row.points, **row.tiebreaks} for row in self._rows}

    def explain(self, name: str | None = None, other: str | None = None) -> str:
        """The same as text."""
        return str(self.explanation(name, other))

    def audit(self) -> results.Audit:
        """Whether the places and figures that the file states follow from its results."""
        return results.public_audit(audit.check(self._loaded), self._players, self._lang)

    def check(self) -> dict[str, Any]:
        """The same as `berger check --format json` prints it."""
        return audit_words.as_json(audit.check(self._loaded), self._lang)

    def chances(self, *, top: int = 1, time_limit: float = 10.0) -> results.Outlook:
        """Who can still finish where. After the limit, in seconds, the answer is safe bounds."""
        return results.public_outlook(self._look_ahead(top, time_limit), self._players, self._lang)

    def outlook(self, *, top: int = 1, time_limit: float = 10.0) -> dict[str, Any]:
        """The same as `berger outlook --format json` prints it."""
        return outlook_words.as_json(self._look_ahead(top, time_limit), self._lang)

    def _look_ahead(self, top: int, time_limit: float) -> Outlook:
        with worded(self._lang):
            limits = arguments.whole("top", top), arguments.real("time_limit", time_limit)
            return outlook.look_ahead(self._ranking, *limits)

    def report(
        self,
        *,
        details: str | Iterable[str] | None = None,
        sections: str | Iterable[str] | None = None,
        categories: Iterable[str] | None = None,
        prizes: str | Iterable[Number] | None = None,
        prize_method: str | None = None,
        several_prizes: bool | None = None,
        clubs: int | None = None,
        clubs_by: str | None = None,
        arbiter: str | None = None,
        secretary: str | None = None,
    ) -> Report:
        """The final report. The options mean what the flags of `berger report` do."""
        with worded(self._lang):
            options = ReportOptions(
                details=None if details is None else arguments.strings("details", details),
                sections=None if sections is None else arguments.strings("sections", sections),
                categories=None if categories is None else arguments.strings("categories", categories),
                prizes=None if prizes is None else arguments.numbers("prizes", prizes),
                prize_method=arguments.optional_string("prize_method", prize_method),
                several_prizes=several_prizes,
                clubs=None if clubs is None else arguments.whole("clubs", clubs),
                clubs_by=arguments.optional_string("clubs_by", clubs_by),
                arbiter=arguments.optional_string("arbiter", arbiter),
                secretary=arguments.optional_string("secretary", secretary),
            )
            return Report(prepared(self._loaded, options, self._lang), self._players, self._lang)

    def prizes(
        self, amounts: str | Iterable[Number] | None = None, *, method: str | None = None
    ) -> tuple[Prize, ...]:
        """Who wins what, of the event's own prizes or of these."""
        return self.report(prizes=amounts, prize_method=method).prizes

    def board_prizes(
        self, *, order: str | None = None, least_games: int | None = None
    ) -> tuple[BoardResult, ...]:
        """Each board's players, best first, by "points" or by "performance". Only for a table of teams."""
        with worded(self._lang):
            return board_results(self._ranking, order, least_games)

    def rating_changes(self) -> tuple[results.RatingChange, ...]:
        """For everybody who met a rated opponent, in the order of the entry list."""
        return tuple(map(results.public_rating_change, rating_results(whole_event(self._ranking.event))))

    def export(self, format: str, *, berger_order: bool = False) -> bytes:
        """What `berger convert` writes. Whatever the format cuts or drops is told in a UserWarning."""
        with worded(self._lang):
            format = arguments.string("format", format)
            written = export.write(self._ranking.event, format, self._lang, berger_order=berger_order)
        return results.delivered(written, self._lang)


def standings(
    source: Source,
    *,
    tiebreaks: str | Iterable[str] | None = None,
    system: str | None = None,
    rules: str | int | None = None,
    scoring: str | Iterable[Number] | None = None,
    unrated_rating: int | None = None,
    withdrawn: Iterable[str] = (),
    play_offs: Iterable[Sequence[str]] = (),
    lots: Iterable[Sequence[str]] = (),
    after_round: int | None = None,
    teams: bool = False,
    primary: str | None = None,
    match_scoring: str | Iterable[Number] | None = None,
    boards: int | None = None,
    event: str | None = None,
    encoding: str | None = None,
    columns: Mapping[str | int, str] | None = None,
    skip_lines: Iterable[int | str] = (),
    count_repeats: bool = False,
    lang: str = "en",
) -> Standings:
    """Rank an Event, or anything that berger.read takes.

    An option beats what the file says. Bad input raises InputError, whose text names the cause.
    """
    words = arguments.chosen_language(lang, of_teams=bool(teams))
    options = Options(
        tiebreaks=tiebreaks,
        system=system,
        rules=rules,
        scoring=scoring,
        unrated_rating=unrated_rating,
        withdrawn=withdrawn,
        play_offs=play_offs,
        lots=lots,
        after_round=after_round,
        teams=bool(teams),
        primary=primary,
        match_scoring=match_scoring,
        boards=boards,
    )
    with worded(words):
        options = arguments.checked(options)
        choices = arguments.choices(columns, skip_lines, options.scoring, count_repeats, teams)
        return Standings(load(reading_of(source, event, encoding, choices), options, words), words)
