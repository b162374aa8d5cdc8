"""The rows of a list of games in columns."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from berger.formats.captions import GROUP_HEADING, cycle_heading, is_play_off, round_heading
from berger.formats.ledger import Ledger
from berger.formats.ledger.remarks import winner_named, with_remark
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side
from berger.formats.lists.cells import is_result, is_ticked, is_two_sided, share
from berger.formats.lists.layout import Layout
from berger.formats.lists.planner import Pair
from berger.formats.people import is_footer, is_no_player, lower_case_words, named_in, without_footnote
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import OPPOSITE, by_forfeit, colour_of, is_bye, mark_of, parse_result, score_of
from berger.formats.tables.blocks import is_name
from berger.formats.text import fide_id, plain, quoted, rating, whole
from berger.formats.traces import casts_doubt
from berger.formats.uses import Use
from berger.model.games import OUTCOMES, Result, pair_count
from berger.model.names import name_key
from berger.model.problems import Problem
from berger.model.regulations import Scoring

Names = tuple[str, str]
# Unlike 1:00, which is what a spreadsheet makes of 1:0.
_CLOCK = r"(?!12:0[01].*am)(?:[2-9]|[12]\d)[:.][0-5]\d(?::00)?(?: ?[ap]m)?"


class GameRows:
    """The rows under one header. The round and the event hold until a row names another."""

    def __init__(self, sheet: Sheet, header: Row, layout: Layout, ledger_of: Callable[[str], Ledger]) -> None:
        self._sheet, self._header, self._layout, self._ledger_of = sheet, header, layout, ledger_of
        self._uses: dict[str, Use] = {}
        self._awaited: Counter[tuple[object, ...]] = Counter()
        self._counts: Counter[str] = Counter()
        self._points: Scoring | None = None  # in which a lone score is written, if not as 1, ½ and 0
        self._has_only_signs = False

    def add(self, rows: Sequence[Row], round_: str, event: str, scoring: Scoring | None) -> None:
        layout, last = self._layout, None
        self._counts = Counter(name for row in rows for name in layout.names_in(row))
        scores = {row.cell(c) for pair in layout.games if None in pair for c in pair for row in rows}
        self._points = (
            scoring if scoring and scoring.win != 1 and scoring.win in map(score_of, scores) else None
        )
        self._has_only_signs = {"+", "-"} <= scores <= {"+", "-", "=", ""}
        for row in rows:
            row = _with_whole_halves(row, layout)
            names = layout.names_in(row)
            results = [self._score(row, pair) for pair in layout.games]
            has_result = any(map(is_result, results))
            is_title = not all(names) or not (has_result or self._counts[names[1]] > 1)
            if not all(names) and (group := group_of(row)):
                event = group
                continue
            event = row.cell(layout.event) or event
            ledger, use = self._ledger(event)
            if is_title and (number := _round_in(row, names, has_result)):
                round_ = str(number)
            elif is_title and not has_result and cycle_heading(row.text()):
                ledger.suspicion = Suspicion.NONE
            elif is_play_off(row.text()) and ledger.games.lines:
                round_ = row.text()
            elif self._is_a_game(row, names, "".join(results[:1]), ledger):
                round_ = row.cell(layout.round) or round_
                use.rows.append(row)
                self._add_games(row, names, results, round_, ledger)
                last = ledger, row
            elif ledger.games.lines and is_name(row.text()) and not _is_signature(row):
                use.talk.append(row)
        if last and len(rows) > 2:
            self._check_last(*last, rows)

    def _check_last(self, ledger: Ledger, last: Row, rows: Sequence[Row]) -> None:
        """A lone 1 after whole scores is a 1-0 that was cut off."""
        for pair in self._layout.games[:1]:
            names, result = self._layout.names_in(last), self._score(last, pair)
            is_lone = result in ("0", "1") and not any(map(is_bye, names))
            if is_lone and share([row for row in rows if row is not last], pair[0] or 0, is_two_sided) == 1:
                ledger.fault(Problem("bad-result", line=last.line, players=names, facts={"text": result}))

    def _ledger(self, event: str) -> tuple[Ledger, Use]:
        ledger, layout = self._ledger_of(event), self._layout
        if event not in self._uses:
            self._uses[event] = use = Use(self._sheet, header=self._header)
            use.roles, ledger.has_colours = layout.roles, layout.has_colours
            ledger.uses.append(use)
            ledger.warnings += layout.warnings
            if len(layout.games) > 1:
                ledger.suspicion = Suspicion.NONE
            elif ledger.suspicion is Suspicion.SAME_COLOURS and (layout.is_winner_first or layout.is_dated):
                ledger.suspicion = Suspicion.SAME_ROUND
        return ledger, self._uses[event]

    def _score(self, row: Row, pair: Pair) -> str:
        white, black = row.cell(pair[0]), row.cell(pair[1])
        if white and black:
            return f"{white}:{black}"
        score = white or black
        if self._has_only_signs:  # nobody forfeits every decided game
            score = {"+": "1", "-": "0"}.get(score, score)
        if self._points and (points := score_of(score)) in self._points.game_points:
            score = "1½0"[self._points.game_points.index(points)]
        if black and not is_two_sided(score) and (mark := mark_of(plain(score[:20]))):
            return (
                f"{OPPOSITE[mark]}:{mark}" if mark in "1=0+-" and (mark != "-" or pair[0] is None) else score
            )
        return "" if re.fullmatch(_CLOCK, score.lower()) else score

    def _is_a_game(self, row: Row, names: Names, result: str, ledger: Ledger) -> bool:
        if all(names) and (is_result(result) or any(map(row.cell, self._layout.verdicts))):
            return True
        if is_footer(row.cells[0]) and not is_result(result):
            return False
        has_round = bool(whole(row.cell(self._layout.round)))
        if not all(names):
            return is_two_sided(result) or (any(names) and (is_result(result) or has_round))
        strangers = [name for name in names if self._counts[name] == 1 and not ledger.knows(name)]
        if not has_round and any(map(is_no_player, strangers)):
            return False
        if len(strangers) == 2 and not has_round and ledger.games.lines:
            has_capitals = not any(map(lower_case_words, list(self._counts)[:2]))
            has_rounds = self._layout.round is not None
            is_complete = len(ledger.games.lines) >= pair_count(len(ledger.field())) > 1
            is_last = row.line >= self._sheet.rows[-2:][0].line
            is_apart = row.follows_gap + has_rounds + is_complete > 1 and (row.follows_gap or not result)
            if (has_capitals and any(map(lower_case_words, names))) or (is_last and is_apart):
                return False
        return not all(name.startswith("(") or not any(map(str.isalnum, name)) for name in names)

    def _add_games(self, row: Row, names: Names, results: list[str], round_: str, ledger: Ledger) -> None:
        layout = self._layout
        first = self._agreed(row, names, results[:1], ledger)
        for remark in self._remarks(row, names):
            if first is not None:
                first = ledger.noted(with_remark(first, remark, names, is_apart=True), row.line)
        if first is None or (layout.is_from_both_sides and self._is_second_view(names, first, round_)):
            return
        # The score stands between Black and White, or is in the row of a player who had Black.
        is_between = any(
            layout.black < (column or 0) < layout.white and other is None for column, other in layout.games
        )
        if (is_between or colour_of(row.cell(layout.colour))) and is_two_sided(first):
            ledger.doubt_order(names, first, row.line)
        white, black = (
            _side(
                names[i], row.cell(layout.fide_ids[i]), row.cell(layout.ratings[i]), row.cell(layout.tags[i])
            )
            for i in (0, 1)
        )
        for index, result in enumerate([first, *results[1:]]):
            number = whole(round_) if len(results) > 1 else None
            label = str((number - 1) * len(results) + index + 1) if number else round_
            ledger.add(white, black, result, label, row.line)

    def _remarks(self, row: Row, names: Names) -> Iterator[str]:
        """A heading such as "Forfeit" is itself the remark, where a yes or a name stands under it."""
        for column in self._layout.remarks:
            heading, cell = self._header.cell(column), row.cell(column)
            if casts_doubt(heading) and (cell.lower() in ("yes", "y", "true", "да") or named_in(cell, names)):
                yield heading
            yield cell

    def _agreed(self, row: Row, names: Names, results: list[str], ledger: Ledger) -> str | None:
        """The result that all the columns which give one agree on. None after a fault."""
        layout = self._layout
        said = {
            next(c for c in pair if c is not None): result
            if is_result(result)
            else winner_named(result, names)
            for pair, result in zip(layout.games, results, strict=False)
        }
        said |= {pair[0] or 0: self._score(row, pair) for pair in layout.witnesses}
        said |= {c: result for c, result in layout.ticks.items() if is_ticked(row.cell(c))}
        for column, is_winner in layout.verdicts.items():
            said[column] = winner_named(row.cell(column), names if is_winner else names[::-1])
            if parse_result(said[column][:100]) is None:
                facts = {**self._sheet.column_facts(self._header, column), "text": quoted(said[column])}
                ledger.fault(Problem("unknown-winner", line=row.line, players=names, facts=facts))
                return None
        if len(said) == 1 and not layout.is_winner_first:
            return next(iter(said.values()))
        given = {c: result for c, result in said.items() if ledger.parsed(result) is not Result.OPEN}
        outcomes = {by_forfeit(ledger.parsed(result) or Result.OPEN) for result in given.values()}
        if layout.is_winner_first and outcomes <= {
            Result.FIRST_WINS_BY_FORFEIT,
            Result.SECOND_WINS_BY_FORFEIT,
        }:
            return "+/-" if any("+" in result for result in given.values()) else "1-0"
        if len(outcomes) > 1 and Result.OPEN not in outcomes and Result.ANNULLED not in outcomes:
            columns = tuple(self._sheet.column_facts(self._header, column)["column"] for column in given)
            ledger.fault(Problem("columns-differ", line=row.line, players=names, facts={"columns": columns}))
            return None
        return next(iter(given.values()), "")

    def _is_second_view(self, names: Names, result: str, round_: str) -> bool:
        outcomes = OUTCOMES.get(parse_result(result[:100]) or Result.OPEN, ())
        player, opponent = map(name_key, names)
        if self._awaited[player, opponent, outcomes, round_]:
            self._awaited[player, opponent, outcomes, round_] -= 1
            return True
        self._awaited[opponent, player, outcomes[::-1], round_] += 1
        return False


def group_of(row: Row) -> str:
    """The name in a title such as "Group B", or nothing."""
    match = GROUP_HEADING.fullmatch(row.text()[:100])
    return match[1] if match else ""


def _round_in(row: Row, names: Names, has_result: bool) -> int | None:
    """A title may spread over the columns of the names."""
    if all(names):
        return round_heading(names[0])
    return round_heading(row.text(), anywhere=not has_result and sum(map(bool, row.cells)) == 1)


def _is_signature(row: Row) -> bool:
    return is_footer(row.text()) or is_footer(row.cells[0])


@lru_cache(maxsize=4096)
def _side(name: str, id_: str, elo: str, tag: str) -> Side:
    if not name.strip('-/"«»“”?. ') and not is_bye(name):  # a ditto mark
        return Side("")
    bare = without_footnote(name)
    return Side(bare, fide_id(id_), rating(elo), tag="*" if name.endswith("*") and bare != name else tag)


def _with_whole_halves(row: Row, layout: Layout) -> Row:
    """A comma that parts the cells also cuts an unquoted 0,5 in two."""
    if len(row.cells) <= layout.width:
        return row
    for column in sorted(column for pair in layout.games for column in pair if column is not None):
        while (
            len(row.cells) > layout.width
            and re.fullmatch(r"(?:0,5\D+)?0", row.cell(column))
            and re.fullmatch(r"5(?:\D+0)?", row.cell(column + 1))
        ):
            cells = row.cells
            row = row._replace(
                cells=[*cells[:column], ",".join(cells[column : column + 2]), *cells[column + 2 :]]
            )
    return row
