"""The table of places: its headers and rows in words, and as aligned text."""

from collections import defaultdict
from fractions import Fraction
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.model.problems import InputError
from berger.model.regulations import Scoring, System
from berger.ranking import Column, Place, Ranking
from berger.report import tiebreak_names
from berger.report.grid import NO_VALUE, Grid
from berger.report.language import Language, marked
from berger.report.plain import printable
from berger.report.teams.figures import basis
from berger.rules.table import Table
from berger.rules.teams import TeamTable
from berger.tiebreaks.criterion import Measure, Tiebreak
from berger.tiebreaks.direct_encounter import DirectEncounter, MiniTable
from berger.tiebreaks.registry import parse_code

_SYSTEM_NAMES = {System.ROUND_ROBIN: marked("Round robin"), System.SWISS: marked("Swiss system")}


class Row(NamedTuple):
    id: PlayerId
    name: str
    rank: int | None  # None for a player who is struck out
    place: str
    points: str
    figures: list[str]


def place_text(place: Place) -> str:
    return str(place.rank) if place.rank == place.last else f"{place.rank}–{place.last}"


def figure_text(measure: Measure, player: PlayerId, lang: Language) -> str:
    units = measure.units(player)
    if isinstance(units, int):
        return lang.ratio(units, measure.scale)
    # An unrounded average is always a decimal, so that its column keeps one style.
    return lang.decimal(units / measure.scale) if isinstance(units, Fraction) else NO_VALUE


def _tiebreak(column: Column) -> Tiebreak | None:
    try:
        return column.criterion.tiebreak if column.criterion else parse_code(column.code)
    except InputError:
        return None


def column_name(column: Column, lang: Language) -> str:
    """As it stands inside a sentence. A code that we cannot read stands for itself."""
    tiebreak = _tiebreak(column)
    return tiebreak_names.name(tiebreak, lang) if tiebreak else column.code


def column_titles(column: Column, lang: Language) -> tuple[str, str]:
    """The header and the full name."""
    tiebreak = _tiebreak(column)
    header = tiebreak_names.header(tiebreak, lang) if tiebreak else column.code
    return header, tiebreak_names.capitalised(column_name(column, lang))


def points_title(ranking: Ranking, lang: Language) -> str:
    """For teams it names the primary score."""
    return tiebreak_names.header(ranking.points.tiebreak, lang)


def _column_texts(ranking: Ranking, column: Column, lang: Language) -> dict[PlayerId, str]:
    if isinstance(column.criterion, Measure):
        return {player: figure_text(column.criterion, player, lang) for player in ranking.places}
    if column.criterion is None:
        return {}
    if isinstance(column.criterion, DirectEncounter):
        return _encounter_texts(ranking, column.criterion, lang)
    places = ranking.tree.places_given_by(column.criterion)  # marked, so that nobody takes them for points
    return {player: lang.text("#{place}", place=place) for player, place in places.items()}


def mini_total(table: Table, mini: MiniTable, player: PlayerId, lang: Language) -> str:
    return lang.ratio(mini.totals[player], table.scale * (mini.weight if mini.is_averaged else 1))


def _encounter_texts(ranking: Ranking, criterion: DirectEncounter, lang: Language) -> dict[PlayerId, str]:
    """The points in each mini-table that moved the player, such as "2 → 1" after a second, smaller one."""
    totals: dict[PlayerId, list[str]] = defaultdict(list)
    for group in ranking.tree.walk():
        if group.split_by is criterion:
            mini = criterion.mini_table(group.players)
            # Behind the certain leaders of a Swiss, the points say nothing of the order.
            parts = [p for p in group.parts if len(p.players) == 1 or not criterion.needs_certain_lead(mini)]
            for player in (player for part in parts for player in part.players):
                totals[player].append(mini_total(criterion.table, mini, player, lang))
    return {player: " → ".join(texts) for player, texts in totals.items()}


def rows(ranking: Ranking, lang: Language) -> list[Row]:
    """In order of place, then the players who are struck out."""
    columns = [_column_texts(ranking, column, lang) for column in ranking.columns]
    ranked = [
        Row(
            player,
            ranking.table.players[player].name,
            place.rank,
            place_text(place),
            figure_text(ranking.points, player, lang),
            [texts.get(player, NO_VALUE) for texts in columns],
        )
        for player, place in ranking.places.items()
    ]
    struck = (player for player in ranking.event.players if player.id in ranking.table.struck)
    return ranked + [Row(p.id, p.name, None, NO_VALUE, NO_VALUE, [NO_VALUE] * len(columns)) for p in struck]


def scoring_text(scoring: Scoring, lang: Language) -> str:
    return "–".join(lang.number(points) for points in scoring.game_points)


def _system_text(table: Table, lang: Language) -> str:
    system = lang.text(_SYSTEM_NAMES[table.system])
    if table.system_inferred:
        system = lang.text("{system} (inferred)", system=system)
    if (cycles := table.cycles or 1) > 1:
        return f"{system}, {lang.plural('{count} cycle', '{count} cycles', cycles)}"
    return system


def summary(ranking: Ranking, lang: Language) -> str:
    """The system, scoring, tie-break order and edition, which every output names."""
    table = ranking.table
    codes = tiebreak_names.codes_in_text([column.code for column in ranking.columns], lang, table)
    parts = [
        _system_text(table, lang),
        *([basis(table, lang)] if isinstance(table, TeamTable) else []),
        lang.text("scoring {scoring}", scoring=scoring_text(table.event.regulations.scoring, lang)),
        lang.text("tie-breaks: {codes}", codes=codes) if codes else lang.text("no tie-breaks"),
        lang.text("FIDE C.07, {edition} edition", edition=table.edition.name),
    ]
    return " · ".join(parts)


def status(ranking: Ranking, lang: Language) -> str:
    """Empty for a final table."""
    if count := ranking.table.open_games:
        return lang.plural(
            "Provisional: {count} game is open.", "Provisional: {count} games are open.", count
        )
    return lang.text("Provisional: rounds remain to be played.") if ranking.table.provisional else ""


def notes(ranking: Ranking, lang: Language) -> list[str]:
    """What the rows do not show by themselves."""
    found = []
    for player in ranking.event.players:
        if player.id in ranking.table.struck:
            text = lang.text(
                "{name}: withdrew before half of the games; the results do not count.", name=player.name
            )
            found.append(text)
        elif player.withdrawn and ranking.table.has_half_rule:
            found.append(lang.text("{name}: withdrew; the remaining games are forfeited.", name=player.name))
        if player.bonus and player.id not in ranking.table.struck:
            amount = f"{'+' if player.bonus > 0 else ''}{lang.number(player.bonus)}"
            found.append(
                lang.text(
                    "{name}: the points include a bonus or penalty of {amount}.",
                    name=player.name,
                    amount=amount,
                )
            )
    for group in ranking.tree.walk() if ranking.event.decisions else ():
        if group.split_by is ranking.decisions:
            names = lang.listing(ranking.table.names(group.in_order()))
            if ranking.decision_of(group).kind == "lots":
                found.append(lang.text("{players}: placed by drawing of lots.", players=names))
            else:
                found.append(lang.text("{players}: placed by a play-off.", players=names))
    return found


def grid(ranking: Ranking, lang: Language) -> Grid:
    head = [lang.text("Place"), lang.text("Player"), points_title(ranking, lang)]
    head += [column_titles(column, lang)[0] for column in ranking.columns]
    return Grid(
        head, [[row.place, row.name, row.points, *row.figures] for row in rows(ranking, lang)], words=(1,)
    )


def as_text(ranking: Ranking, lang: Language) -> str:
    above = [ranking.event.info.name, summary(ranking, lang), status(ranking, lang)]
    blocks = [[printable(line) for line in above if line], grid(ranking, lang).lines()]
    blocks.append([printable(note) for note in notes(ranking, lang)])
    return "\n\n".join("\n".join(block) for block in blocks if block)
