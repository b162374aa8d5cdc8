"""The library: a thin, stable face on the engine. docs/library.md is its manual."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, overload

from berger.api.loading import Loaded, Source, load, read_source
from berger.api.words import worded
from berger.model.games import PlayerId
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking
from berger.ranking.options import Number, Options, find_players
from berger.report import standings as report
from berger.report.language import LANGUAGES, Language, language
from berger.report.problems import word

__all__ = ["InputError", "Row", "Standings", "schedule", "standings"]


class Row:
    """One player's line. A player whose results are struck out has no rank, points or figures."""

    __slots__ = ("name", "points", "rank", "tiebreaks")

    def __init__(self, ranking: Ranking, player: PlayerId, name: str) -> None:
        place = ranking.places.get(player)
        self.rank: int | None = place.rank if place else None
        self.name: str = name
        self.points: Fraction | None = ranking.score(player) if place else None
        self.tiebreaks: Mapping[str, Fraction | None] = {c.code: c.value(player) for c in ranking.columns}

    def __repr__(self) -> str:
        return (
            f"Row(rank={self.rank}, name={self.name!r}, points={self.points!r}, tiebreaks={self.tiebreaks})"
        )


class Standings(Sequence[Row]):
    """The rows in order of place, as berger.standings returns them. str() gives the table as text."""

    def __init__(self, loaded: Loaded, lang: Language) -> None:
        self._ranking = ranking = loaded.ranking
        self._lang = lang
        self._list_is_given = loaded.list_is_given
        names = {player.id: player.name for player in ranking.event.players}
        self._rows = [Row(ranking, p, names[p]) for p in (*ranking.places, *ranking.table.struck)]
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

    def to_dict(self) -> dict[str, Any]:
        """What `berger standings --format json` prints."""
        return report.as_json(self._ranking)

    def explain(self, name: str | None = None, other: str | None = None) -> str:
        """The reasons and the working of the whole table, of one player, or of a pair."""
        from berger.report import explanation

        if name is None:
            return explanation.as_text(explanation.explain_table(self._ranking, self._lang))
        with worded(self._lang):
            players = find_players(self._ranking.event, name, other)
        return explanation.as_text(explanation.explain_players(self._ranking, players, self._lang))

    def check(self) -> dict[str, Any]:
        """What `berger check --format json` prints."""
        from berger.audit import audit
        from berger.report.audit import as_json

        return as_json(audit(self._ranking.event, list_is_given=self._list_is_given), self._lang)

    def outlook(self, *, top: int = 1, time_limit: float = 10.0) -> dict[str, Any]:
        """What `berger outlook --format json` prints. The limit is in seconds."""
        from berger.outlook import look_ahead
        from berger.report.outlook import as_json

        with worded(self._lang):
            return as_json(look_ahead(self._ranking, top, time_limit), self._lang)

    def export(self, format: str, *, berger_order: bool = False) -> bytes:
        """What `berger convert` writes. Whatever the format cuts or drops is told in a UserWarning."""
        import warnings

        from berger.export import write

        with worded(self._lang):
            written = write(self._ranking.event, format, self._lang, berger_order=berger_order)
        for problem in written.warnings:
            warnings.warn(word(problem, self._lang), stacklevel=2)
        return written.content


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
    event: str | None = None,
    encoding: str | None = None,
    lang: str = "en",
) -> Standings:
    """Rank an event given as a path, bytes, a binary file or rows of (white, black, result).

    An option beats what the file says. Bad input raises InputError, whose text names the cause.
    """
    words = _language(lang)
    options = Options(
        tiebreaks, system, rules, scoring, unrated_rating, withdrawn, play_offs, lots, after_round
    )
    with worded(words):
        return Standings(load(read_source(source, encoding, event), options, words), words)


def schedule(players: int, *, cycles: int = 1, swap: bool = True) -> dict[str, Any]:
    """The Berger table, as `berger schedule --format json` prints it."""
    from berger.pairing.berger_tables import berger_table
    from berger.report.papers.tables import as_json

    with worded(language("en")):
        return as_json(berger_table(players, cycles, swap))


def _language(code: str) -> Language:
    if code not in LANGUAGES:
        with worded(language("en")):
            raise InputError(Problem("bad-option", facts={"option": "lang", "value": str(code)}))
    return language(code)
