"""The final report and a season's table, as programs see them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from berger.api import report, season
from berger.api.library import arguments
from berger.api.library.event import Player, public_player
from berger.api.loading import Loaded
from berger.api.words import FILE_FORMATS, FORMATS, worded
from berger.awards.categories import places_in
from berger.awards.prize_list import OVERALL, list_of
from berger.awards.season import Season as Table
from berger.export.sheets import sheet_fragment
from berger.report.final import data
from berger.report.final import season as season_words
from berger.report.final.categories import category_name
from berger.report.final.prizes import PrizeWords
from berger.report.language import Language
from berger.report.problems import word


@dataclass(frozen=True, kw_only=True)
class Prize:
    player: Player
    category: str | None  # None for an overall prize
    place: int | None  # None for somebody who only has a share of a pool
    amount: Fraction
    reason: str


@dataclass(frozen=True, kw_only=True)
class Category:
    name: str
    ranks: Mapping[Player, int] = field(hash=False)  # in order of place


@dataclass(frozen=True, kw_only=True)
class SeasonRow:
    rank: int
    name: str
    player: Player  # as last entered
    points: Fraction
    results: tuple[Fraction | None, ...]  # in each event, whether it counts or not


def _format(name: object, known: tuple[str, ...], lang: Language) -> str:
    with worded(lang):
        if (format := arguments.string("format", name).lower()) not in known:
            raise arguments.refusal("format", name)
    return format


class Report:
    """What `berger report` prints. str() gives it as text."""

    def __init__(self, loaded: Loaded, players: Mapping[int, Player], lang: Language) -> None:
        self._ranking, self._lang = loaded.ranking, lang
        words = PrizeWords(loaded.ranking, lang)
        self.warnings: tuple[str, ...] = tuple(word(warning, lang) for warning in loaded.warnings)
        self.categories: tuple[Category, ...] = tuple(
            Category(
                name=category_name(each, lang),
                ranks={players[place.player]: place.rank for place in places_in(loaded.ranking, each)},
            )
            for each in loaded.ranking.event.categories
        )
        self.prizes: tuple[Prize, ...] = tuple(
            Prize(
                player=players[win.player],
                category=None if list_of(win) == OVERALL else words.list_name(list_of(win)),
                place=place.rank if (place := words.place(win)) else None,
                amount=win.amount,
                reason=words.full_reason(win),
            )
            for win in words.awards.wins
        )

    def __str__(self) -> str:
        return self.export("text").decode().rstrip("\n")

    def _repr_html_(self) -> str:
        return sheet_fragment(report.sheet(self._ranking, self._lang), self._lang)

    def to_dict(self) -> dict[str, Any]:
        return data.as_json(self._ranking, self._lang)

    def export(self, format: str) -> bytes:
        """As xlsx, html, markdown, csv, json or text."""
        return report.file(self._ranking, _format(format, FILE_FORMATS, self._lang), self._lang)

    def diplomas(self, format: str = "html") -> bytes:
        """In HTML each prints on a page of its own."""
        return report.diplomas_file(self._ranking, _format(format, FORMATS, self._lang), self._lang)


class Season:
    """What `berger season` prints. str() gives it as text."""

    def __init__(self, table: Table, title: str, lang: Language) -> None:
        self._table, self._title, self._lang = table, title, lang
        events = range(len(table.rankings))
        self.provisional: bool = table.provisional
        self.rows: tuple[SeasonRow, ...] = tuple(
            SeasonRow(
                rank=line.rank,
                name=line.player.name,
                player=public_player(line.player),
                points=line.points,
                results=tuple(line.results[at].points if at in line.results else None for at in events),
            )
            for line in table.lines
        )
        self.warnings: tuple[str, ...] = tuple(word(each, lang) for each in season.cautions(table, lang))
        # By the key that answers each, in `same` or `different`.
        self.questions: Mapping[str, str] = {
            str(each.facts["key"]): word(each, lang) for each in season.questions(table, lang)
        }

    def __str__(self) -> str:
        return self.export("text").decode().rstrip("\n")

    def _repr_html_(self) -> str:
        return sheet_fragment(season_words.sheet(self._table, self._title, self._lang), self._lang)

    def to_dict(self) -> dict[str, Any]:
        return season.as_json(self._table, self._lang)

    def export(self, format: str) -> bytes:
        """As xlsx, html, markdown, csv, json or text."""
        format = _format(format, FILE_FORMATS, self._lang)
        return season.file(self._table, self._title, format, self._lang)
