"""Why players who are level on points stand as they do, read off the ranking's own tree."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from berger.model.games import PlayerId
from berger.ranking import Ranking
from berger.ranking.tree import Group
from berger.report import tiebreak_names
from berger.report.grid import NO_VALUE, OUTCOME_MARKS, Grid
from berger.report.language import Language, marked
from berger.report.problems import MOST_NAMES_SHOWN, some_of
from berger.report.standings import figure_text, mini_total, place_text
from berger.report.teams import figures as team_figures
from berger.report.teams.names import LEVEL_ON
from berger.rules.table import Table
from berger.rules.withdrawal import departure
from berger.tiebreaks.boards import BoardCriterion, TopBoardResults
from berger.tiebreaks.criterion import Criterion, Measure, Players
from berger.tiebreaks.direct_encounter import DirectEncounter, MiniTable
from berger.tiebreaks.teams import of_teams

LARGEST_MINI_TABLE = 24
# Russian declines a name here, so the common ones have a message each.
_DECIDES = {
    "SB": marked("the Sonneborn-Berger coefficient decides — {values}"),
    "BH": marked("the Buchholz score decides — {values}"),
    "DE": marked("the direct encounter decides — {values}"),
}


class Step(NamedTuple):
    text: str
    table: Grid | None = None


class Reasons:
    def __init__(self, ranking: Ranking, lang: Language) -> None:
        self.ranking = ranking
        self.table = ranking.table
        self.lang = lang
        self._mini_tables: dict[tuple[Criterion, int], tuple[MiniTable, bool]] = {}

    @cached_property
    def _paths(self) -> dict[PlayerId, list[Group]]:
        """From each player's score group down to their leaf. An audit asks about thousands of players."""
        paths: dict[PlayerId, list[Group]] = defaultdict(list)
        for tie in self.ranking.score_groups:
            for group in tie.walk():
                for player in group.players:
                    paths[player].append(group)
        return paths

    def ties(self) -> list[Group]:
        return [group for group in self.ranking.score_groups if len(group.players) > 1]

    def of_tie(self, tie: Group) -> list[Step]:
        return [step for group in tie.walk() for step in self._of_group(group, is_first=group is tie)]

    def of_player(self, player: PlayerId) -> list[Step]:
        if player in self.table.struck:
            return [self._struck_out(player)]
        path = self._paths[player]
        return [step for group in path for step in self._of_group(group, is_first=group is path[0])]

    def of_pair(self, one: PlayerId, other: PlayerId) -> list[Step]:
        if struck := [player for player in (one, other) if player in self.table.struck]:
            return [self._struck_out(player) for player in struck]
        pair = tuple(sorted((one, other), key=lambda player: self.ranking.places[player].rank))
        shared = [
            own for own, others in zip(self._paths[one], self._paths[other], strict=False) if own is others
        ]
        if not shared:
            points = [figure_text(self.ranking.points, player, self.lang) for player in pair]
            text = self.lang.text("points decide — {values}", values=self._compared(points))
            return [Step(f"{self._names(pair)}: {text}.")]
        return self._sentences(
            pair, [clause for group in shared for clause in self._clauses(group, pair)], True
        )

    def headline(self, player: PlayerId) -> str:
        name = self._name(player)
        if player in self.table.struck:
            return self.lang.text("{name}: no place", name=name)
        points = self.lang.plural("{count} point", "{count} points", self.ranking.score(player))
        place = place_text(self.ranking.places[player])
        return self.lang.text("{name}: place {place}, {points}", name=name, place=place, points=points)

    def _struck_out(self, player: PlayerId) -> Step:
        left = departure(self.ranking.event, player)
        return Step(
            self.lang.text(
                "{name}: withdrew with {completed} of {scheduled} games completed, less than half, "
                "so the results count for nobody (FIDE C.05, article 6.6).",
                name=self._name(player),
                completed=left.completed,
                scheduled=left.scheduled,
            )
        )

    def _of_group(self, group: Group, is_first: bool) -> list[Step]:
        if len(group.players) < 2:
            return []
        players = group.in_order()
        return self._sentences(players, list(self._clauses(group, players)), is_first)

    def _sentences(self, players: Players, clauses: list[Step], is_first: bool) -> list[Step]:
        """The first clause joins the opening; each later one is a sentence of its own."""
        lang, (first, *rest) = self.lang, clauses
        fields = {"players": self._names(players), "clause": first.text}
        if is_first and self.table.score in LEVEL_ON:
            points = figure_text(self.ranking.points, players[0], lang)
            opening = lang.text(LEVEL_ON[self.table.score], points=points, **fields)
        elif is_first:
            opening = lang.plural(
                "{players} are level on points ({count}); {clause}.",
                "{players} are level on points ({count}); {clause}.",
                self.ranking.score(players[0]),
                **fields,
            )
        else:
            opening = lang.text("{players} are still level; {clause}.", **fields)
        return [
            Step(opening, first.table),
            *(Step(f"{tiebreak_names.capitalised(text)}.", table) for text, table in rest),
        ]

    def _clauses(self, group: Group, players: Players) -> Iterator[Step]:
        """What each criterion did in this group to these of its players."""
        for criterion in (*group.tried, group.split_by):
            separates = criterion is group.split_by and bool(group.parts) and self._parts_them(group, players)
            if isinstance(criterion, BoardCriterion):
                yield self._by_boards(criterion, group, players, separates)
            elif isinstance(criterion, Measure) and criterion is not self.ranking.points:
                yield self._by_measure(criterion, group, players, separates)
            elif isinstance(criterion, DirectEncounter):
                yield self._by_encounter(criterion, group, players, separates)
            elif criterion is self.ranking.decisions and separates:
                yield self._by_decision(group, players)
        if not group.parts:
            yield self._shared(players)

    def _parts_them(self, group: Group, players: Players) -> bool:
        depth = next(depth for depth, each in enumerate(self._paths[players[0]]) if each is group)
        return len({self._paths[player][depth + 1].place for player in players}) > 1

    def _by_boards(self, criterion: BoardCriterion, group: Group, players: Players, separates: bool) -> Step:
        lang = self.lang
        if reason := team_figures.why_not_applied(criterion, group.players, lang):
            return Step(reason)
        grid = team_figures.board_grid(of_teams(criterion.table), players, lang)
        if isinstance(criterion, Measure):
            return self._by_measure(criterion, group, players, separates)._replace(table=grid)
        assert isinstance(criterion, TopBoardResults)
        where, values = team_figures.compared_boards(criterion, group.players, players, lang)
        if separates:
            return Step(f"{self._decides(criterion, group, values)} ({where})", grid)
        if where:
            name = f"{tiebreak_names.name(criterion.tiebreak, lang)} ({where})"
            text = lang.text(
                "the {tiebreak} does not separate them ({value} each)", tiebreak=name, value=values[0]
            )
            return Step(text)
        return Step(team_figures.boards_level(criterion, lang), grid)

    def _by_decision(self, group: Group, players: Players) -> Step:
        lang = self.lang
        parts = [tuple(player for player in part.in_order() if player in players) for part in group.parts]
        order = lang.text(", then ").join(self._names(part) for part in parts if part)
        if self.ranking.decision_of(group).kind == "lots":
            return Step(lang.text("the drawing of lots gave the order: {order}", order=order))
        return Step(lang.text("the play-off gave the order: {order}", order=order))

    def _shared(self, players: Players) -> Step:
        lang, place = self.lang, place_text(self.ranking.places[players[0]])
        if halted := self.ranking.halted_by:
            return Step(
                lang.text(
                    "the list stops at {code}, so they share places {place}", code=halted.code, place=place
                )
            )
        return Step(lang.text("no tie-break is left, so they share places {place}", place=place))

    def _by_measure(self, measure: Measure, group: Group, players: Players, separates: bool) -> Step:
        lang, name = self.lang, tiebreak_names.name(measure.tiebreak, self.lang)
        if separates:
            return Step(
                self._decides(measure, group, [figure_text(measure, player, lang) for player in players])
            )
        value = figure_text(measure, players[0], lang)
        if value == NO_VALUE:
            return Step(lang.text("the {tiebreak} cannot be computed for them", tiebreak=name))
        return Step(
            lang.text("the {tiebreak} does not separate them ({value} each)", tiebreak=name, value=value)
        )

    def _decides(self, criterion: Criterion, group: Group, values: list[str]) -> str:
        """The values are those of the whole group, or of two players whom it separated."""
        name = tiebreak_names.name(criterion.tiebreak, self.lang)
        if len(values) > MOST_NAMES_SHOWN:
            compared = self.lang.text("from {first} to {last}", first=values[0], last=values[-1])
        else:
            compared = self._compared(values)
        if len(values) > len(group.parts):
            return self.lang.text(
                "the {tiebreak} separates only some of them — {values}", tiebreak=name, values=compared
            )
        if criterion.tiebreak.code in _DECIDES and not self.table.score:
            return self.lang.text(_DECIDES[criterion.tiebreak.code], values=compared)
        return self.lang.text("the {tiebreak} decides — {values}", tiebreak=name, values=compared)

    def _by_encounter(
        self, criterion: DirectEncounter, group: Group, players: Players, separates: bool
    ) -> Step:
        if (key := (criterion, id(group))) not in self._mini_tables:
            mini = criterion.mini_table(group.players)
            self._mini_tables[key] = mini, criterion.needs_certain_lead(mini)
        lang, (mini, needs_certain_lead) = self.lang, self._mini_tables[key]
        name = tiebreak_names.name(criterion.tiebreak, lang)
        if not any(mini.meetings.values()):
            return Step(
                lang.text("the {tiebreak} does not apply, as no game between them counts", tiebreak=name)
            )
        totals = [mini_total(criterion.table, mini, player, lang) for player in players]
        if separates:
            text = self._decides(criterion, group, totals)
            if needs_certain_lead:
                text += lang.text(
                    " (not all have met, so only a lead that the missing games could not undo counts)"
                )
        elif needs_certain_lead:
            text = lang.text(
                "the {tiebreak} does not separate them, as not all have met and the missing games "
                "could change the order",
                tiebreak=name,
            )
        else:
            text = lang.text(
                "the {tiebreak} does not separate them ({value} each)", tiebreak=name, value=totals[0]
            )
        if len(players) < len(group.players):
            count = len(group.players)
            among = lang.plural("among {count} tied player", "among {count} tied players", count)
            text = f"{among} {text}"
        return Step(text, self._mini_grid(criterion.table, mini, group))

    def _mini_grid(self, table: Table, mini: MiniTable, group: Group) -> Grid | None:
        if len(group.players) > LARGEST_MINI_TABLE:
            return None
        lang, players = self.lang, group.in_order()
        total = lang.text("Sum of averages") if mini.is_averaged else lang.text("Points")
        numbers = [str(number) for number in range(1, len(players) + 1)]
        rows = [
            [
                f"{number}. {name}",
                *(self._mini_cell(table, mini, player, other) for other in players),
                mini_total(table, mini, player, lang),
            ]
            for number, player, name in zip(numbers, players, self.table.names(players), strict=True)
        ]
        return Grid([lang.text("Player"), *numbers, total], rows)

    def _mini_cell(self, table: Table, mini: MiniTable, player: PlayerId, opponent: PlayerId) -> str:
        if player == opponent:
            return "×"
        record = table.records[player]
        marks = []
        for index in mini.meetings[player].get(opponent, ()):
            mark = OUTCOME_MARKS.get(outcome) if (outcome := record.outcomes[index]) else None
            marks.append(
                mark if mark in ("+", "−") else self.lang.ratio(record.units[index], self.table.scale)
            )
        return " ".join(marks)

    def _name(self, player: PlayerId) -> str:
        """From the event, as the table lacks those who are struck out."""
        if player in self.table.players:
            return self.table.players[player].name
        return next(each.name for each in self.ranking.event.players if each.id == player)

    def _names(self, players: Players) -> str:
        return some_of(self.table.names(players), self.lang)

    def _compared(self, values: list[str]) -> str:
        values = [self.lang.text("no value") if value == NO_VALUE else value for value in values]
        if len(values) == 2:
            return self.lang.text("{first} against {second}", first=values[0], second=values[1])
        return self.lang.text("{values} respectively", values=self.lang.listing(values))
