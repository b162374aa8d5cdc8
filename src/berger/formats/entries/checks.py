"""What tells a list of players from one of results, in columns or in lines."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from berger.formats.found import Reading, check_field
from berger.formats.people import is_no_player
from berger.formats.sheets import Row
from berger.formats.tables.blocks import is_name
from berger.formats.tables.cells import games_in, is_crossed_out
from berger.formats.tables.notations import has_colour
from berger.formats.traces import is_mark
from berger.model.event import Event, Player
from berger.model.names import name_key
from berger.model.problems import Problem

NAME_ROLES = {"name", "surname", "given"}
RESULT_ROLES = {"points", "result", "white", "black", "opponent", "round", "winner", "game", "loses"}
TOP_ROWS = 20


def is_signature_line(line: str) -> bool:
    return "___" in line or is_no_player(" ".join(line.replace(",", " , ").split()[:2]).partition(",")[0])


def holds_results(row: Row) -> bool:
    after_name = row.cells[next((i for i, cell in enumerate(row.cells) if is_name(cell)), 0) :]
    words = [
        word for cell in after_name for word in cell.split() if not word.isalpha() or is_crossed_out(word)
    ]
    marks = [word for word in words if len(word) < 4 and word != "-" and games_in(word) is not None]
    return len(marks) > 2 or "½" in row.text() or any(map(has_colour, words))


def are_pairings(rows: Sequence[Sequence[str]]) -> bool:
    """Two columns share their names, and another has scores."""
    columns = [{row[c].strip() for row in rows[:200] if c < len(row)} - {""} for c in range(8)]
    names = [{cell for cell in cells if len(cell) > 2 and is_name(cell)} for cells in columns]
    has_scores = any(len(cells) > 1 and 3 * sum(map(is_mark, cells)) >= 2 * len(cells) for cells in columns)
    return has_scores and any(2 * len(a & b) >= max(len(a), len(b), 3) for a, b in combinations(names, 2))


def entered(players: Sequence[Player], warnings: Sequence[Problem]) -> Reading | None:
    if len(players) < 2:
        return None
    check_field(len(players))
    counts = Counter(name_key(player.name) for player in players)
    repeated = {name_key(p.name): p.name for p in players if counts[name_key(p.name)] > 1}
    notes = (*(Problem("name-repeated", players=(name,)) for name in repeated.values()), *warnings)
    return Reading(Event(tuple(p._replace(id=id_) for id_, p in enumerate(players, start=1))), notes, "names")
