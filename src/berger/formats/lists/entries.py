"""A list of players without results, from which an event is started."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from berger.formats.found import Reading, check_field
from berger.formats.lists.particulars import is_date, is_rank, parted, sex_in
from berger.formats.people import (
    CHILDRENS_YEARS,
    YEARS,
    awaits_number,
    is_no_player,
    is_organisation,
    lower_case_words,
    without_footnote,
    without_places,
    words_of,
)
from berger.formats.sheets import Row, column_letters
from berger.formats.tables.blocks import Block, is_name
from berger.formats.tables.cells import games_in, is_crossed_out
from berger.formats.tables.columns import Columns
from berger.formats.tables.entrants import entrants_of, is_footer, players_of
from berger.formats.tables.headings import role_in_header, role_of, roles_of
from berger.formats.tables.notations import has_colour
from berger.formats.text import TITLES, quoted, rating, tidy
from berger.formats.traces import is_mark
from berger.formats.uses import Use
from berger.model.event import Event, KeptCell, Player
from berger.model.names import name_key
from berger.model.problems import InputError, Problem

_NAME_ROLES = {"name", "surname", "given"}
_RESULT_ROLES = {"points", "result", "white", "black", "opponent", "round", "winner", "game", "loses"}
_ENTRY = re.compile(
    r"(?:\d{1,4}[.)]? ?(?=\D)|[-–—•*] )?(.+?)(?:[ ,;(–—-]+(\d{3,4})\)?)??(?:[ ,;(–—-]+(\d{3,4})\)?)?[,;]?"
)
_BORN = re.compile(
    r"(?i)[ ,(–—-]+(?:(?:b\.|born|род\.|jg\.?) ?((?:19|20)\d\d)|((?:19|20)\d\d) ?г(?:\.? ?р|ода рождения)?)"
    r"\.?\)?(?!\w)"
)
_TITLE = (
    r"(?i)\b(?:список|заявка|участники|турнир|первенство|list|entries|entrants|participants|tournament)\b"
)
_LONGEST_NAME, _MOST_WORDS, _TOP_ROWS = 80, 6, 20
_FAR_BELOW_A_YEAR = 1800  # beside ratings under this, 2015 is no rating


def headed_entries(use: Use) -> Reading | None:
    """A table with a heading for the names. One with points or results is not a list of entries."""
    sheet = use.sheet
    index = next((index for index, row in enumerate(sheet.rows[:_TOP_ROWS]) if _is_header(row)), None)
    if index is None and "name" not in sheet.chosen.values():
        return None
    if index is None:
        index = 0 if sheet.rows and any(map(role_in_header, sheet.rows[0].cells)) else -1
    header, rows = sheet.rows[index] if index >= 0 else Row(0, []), sheet.rows[index + 1 :]
    roles = roles_of(dict(enumerate(header.cells[:40])), sheet.chosen)
    scored = [
        column
        for column, role in roles.items()
        if header.cell(column).rstrip(".")[-1:].isdecimal() and not role
        if any(games_in(row.cell(column)) in ("1", "=", "0") for row in rows)
    ]

    def has_results(row: Row) -> bool:
        return _has_results(
            Row(row.line, [cell for c, cell in enumerate(row.cells) if roles.get(c) in (None, "name")])
        )

    if not rows or _RESULT_ROLES & set(roles.values()) or len(scored) > 1 or any(map(has_results, rows)):
        return None
    if len(header.cells) > 1 and all(len(row.cells) == 1 for row in rows) and "name" not in roles.values():
        return None  # «Фамилия, имя» over plain lines
    if _are_pairings([row.cells for row in rows]):
        return None
    use.header, use.rows = header, rows
    columns = Columns(Block(sheet, [], header, rows, None), has_results, use)
    numbered = columns.numbers and any(row.cell(columns.numbers[0]) for row in rows)

    def is_entry(row: Row) -> bool:
        name = columns.name(row)
        is_signature = not (
            numbered and row.cell(columns.numbers[0]).rstrip(".").isdecimal()
        ) and _is_signature(name)
        return (
            is_name(name) and not is_signature and not is_footer(row.cells[0]) and row.cells != header.cells
        )

    use.rows = [row for row in rows if row.cells != header.cells]
    return _reading(players_of(entrants_of(use, columns, is_entry), columns), columns.warnings)


def _is_header(row: Row) -> bool:
    roles = [role for cell in row.cells[:40] if (role := role_of(cell))]
    loose = [
        role
        for cell in row.cells[:40]
        if not any(map(str.isdecimal, cell)) and (role := role_in_header(cell))
    ]
    return len(row.cells) > 1 and bool(
        _NAME_ROLES & set(roles) or (len(loose) > 1 and _NAME_ROLES & set(loose))
    )


def is_heading(line: str) -> bool:
    """A pasted heading row, such as «№ Фамилия Имя Год рождения», whatever parts its cells."""
    words = words_of(line)
    known = [
        word
        for word in words
        if role_of(word) or word.lower() in ("рождения", "отчество", "г", "р", "of", "и", "о")
    ]
    is_about_names = any(role_of(word) in _NAME_ROLES for word in words) or role_of(line) in _NAME_ROLES
    is_plain = not any(map(str.isdecimal, line))
    is_loose = role_in_header(line) in _NAME_ROLES and bool(lower_case_words(line))
    return (
        is_plain
        and is_about_names
        and (3 * len(known) > 2 * len(words) or is_loose or role_of(line) is not None)
    )


def _is_signature(line: str) -> bool:
    return "___" in line or is_no_player(" ".join(line.replace(",", " , ").split()[:2]).partition(",")[0])


def _has_results(row: Row) -> bool:
    after_name = row.cells[next((i for i, cell in enumerate(row.cells) if is_name(cell)), 0) :]
    words = [
        word for cell in after_name for word in cell.split() if not word.isalpha() or is_crossed_out(word)
    ]
    marks = [word for word in words if len(word) < 4 and word != "-" and games_in(word) is not None]
    return len(marks) > 2 or "½" in row.text() or any(map(has_colour, words))


def bare_entries(use: Use) -> Reading | None:
    """A name on each line, perhaps with a number before it and a rating after. None if any line is not."""
    rows = [(row, "\t".join(row.cells).strip(" \u00a0")) for row in use.sheet.rows]
    if any(
        _RESULT_ROLES & set(map(role_of, re.split(r"[\t;,|]| {2,}", line))) for _, line in rows[:_TOP_ROWS]
    ):
        return None  # a table of totals, or an empty one
    if rows and (rows[0][1].endswith(":") or re.search(_TITLE, rows[0][1])):
        rows = rows[1:]
    use.header = next((row for row, line in rows[:_TOP_ROWS] if is_heading(line)), use.header)
    rows = [(row, line) for row, line in rows if row.line > use.header.line and not is_heading(line)]
    while len(rows) > 2 and (_is_signature(rows[-1][1]) or _is_footnote(rows[-1][1], rows[0][1])):
        use.talk.insert(0, rows.pop()[0])
    use.rows, lines = [row for row, _ in rows], [line for _, line in rows]
    if (
        len(lines) == 1
        and lines[0].count(",") + lines[0].count(";") > 1
        and len(parted(lines[0].replace(";", ","))) == 1
    ):
        lines = re.split("[,;]", lines[0].rstrip("."))
    if _are_pairings([re.split("[\t;]", line) for line in lines]):
        return None
    lines = without_places(lines)
    if not all(map(entry, lines[:50])):
        return None
    check_field(len(lines))
    players = [player for line in lines if (player := entry(line))]
    if len(players) < len(lines):
        return None
    if _are_sentences(players):
        raise InputError(Problem("unclear-game", line=rows[0][0].line, facts={"text": quoted(lines[0])}))
    return _reading(*_with_years_of_birth(players, use.header.text()))


def typed_entries(lines: Sequence[str]) -> Reading:
    """Where the user has said that each line is a player, however odd."""
    listed = [entry(line) or Player(0, line) for line in lines if not is_heading(line)]
    players, warnings = _with_years_of_birth(listed, next(filter(is_heading, lines), ""))
    return Reading(Event(tuple(players)), tuple(warnings), "names")


def _are_pairings(rows: Sequence[Sequence[str]]) -> bool:
    """Two columns share their names, and another has scores."""
    columns = [{row[c].strip() for row in rows[:200] if c < len(row)} - {""} for c in range(8)]
    names = [{cell for cell in cells if len(cell) > 2 and is_name(cell)} for cells in columns]
    has_scores = any(len(cells) > 1 and 3 * sum(map(is_mark, cells)) >= 2 * len(cells) for cells in columns)
    return has_scores and any(2 * len(a & b) >= max(len(a), len(b), 3) for a, b in combinations(names, 2))


def _is_footnote(line: str, first: str) -> bool:
    return is_footer(line) and line[0] != first[0]


def _are_sentences(players: Sequence[Player]) -> bool:
    """As "Amy crushed Sam" and "Sam outplayed Jack" are, in which a name comes first and last."""
    words = [p.name.split() for p in players if p.name.count(" ") > 1 and lower_case_words(p.name)]
    firsts, lasts = ({own[end][:4] for own in words if own[end][0].isupper()} for end in (0, -1))
    return 2 * len(words) > len(players) and not firsts.isdisjoint(lasts)


def _with_years_of_birth(players: Sequence[Player], heading: str) -> tuple[Sequence[Player], list[Problem]]:
    """A number that could be a child's year of birth is one, unless a heading or ratings near it say no."""
    headed = {"birth", "rating"} & set(map(role_of, [*words_of(heading), *re.findall(r"г\.? ?р\b", heading)]))
    span = YEARS if headed == {"birth"} else () if headed == {"rating"} else CHILDRENS_YEARS
    years = {player for player in players if player.rating in span and not player.birth}
    if not years:
        return players, []
    if not headed and max((p.rating or 0 for p in players if p not in years), default=0) >= _FAR_BELOW_A_YEAR:
        return players, [Problem("rating-or-year", players=tuple(p.name for p in players if p in years))]
    dated = [p._replace(rating=None, birth=str(p.rating)) if p in years else p for p in players]
    return dated, [] if headed else [Problem("years-of-birth")]


def entry(line: str) -> Player | None:
    line = line[:1000]
    if born := _BORN.search(line):
        line = line[: born.start()] + line[born.end() :]
    cells = list(map(tidy, re.split("[\t;]", line)))
    column = next((index for index, cell in enumerate(cells) if is_name(cell) and cell not in TITLES), None)
    if column is None or _has_results(Row(0, re.split("[\t;,|]", line))):
        return None
    cells[column : column + 1] = parted(cells[column])
    if len(cells[column]) > _LONGEST_NAME or not (match := _ENTRY.fullmatch(cells[column])):
        return None
    name, numbers = match[1], [number for number in (match[2], match[3]) if number]
    if numbers and awaits_number(name):
        name = cells[column][match.start(1) : match.end(2 if match[2] else 3)]
        numbers.pop(0)
    if (
        len(name.split()) > _MOST_WORDS
        or re.search(r'[<>{}\[\]=:!?|"\\\x00-\x1f]|,.*,|,\d|\d,\S| \d+[.,][05]$', name)
        or re.search(r" (?:[01½]|1/2) ?[-–—] ?(?:[01½]|1/2)(?!\w)", name)
    ):
        return None
    title, _, rest = name.partition(" ")
    name, title = (rest, title) if title in TITLES and rest else (name, "")
    club = ""
    if (parts := re.fullmatch(r"(.+?)(?:, | \(| [-–—] )(.+?\d)\)?", name)) and not is_organisation(parts[1]):
        name, club = (parts[1], parts[2]) if is_organisation(parts[2]) else (name, "")
    player = Player(
        0, without_footnote(name), title=title, club=club, birth=born[1] or born[2] if born else ""
    )
    others = {c: cell for c, cell in enumerate(cells) if cell and (c > column or cell in TITLES)}
    return _with_details(
        player,
        [*(("", number) for number in numbers), *((column_letters(c), cell) for c, cell in others.items())],
    )


def _with_details(player: Player, cells: list[tuple[str, str]]) -> Player:
    """Cells without headings, each with its column's letter."""
    date = "" if player.birth else next((cell for _, cell in cells if is_date(cell)), "")
    player = player._replace(birth=player.birth or date)
    numbers = [cell for _, cell in cells if len(cell) > 2 and rating(cell)]
    # With nothing else beside it, a capital letter may be an initial.
    sex = next(
        (cell for _, cell in cells if sex_in(cell) and (cell.islower() or numbers or player.birth)), ""
    )
    year = next(
        (n for n in numbers if rating(n) in CHILDRENS_YEARS and len(numbers) > 1 and not player.birth), ""
    )
    elo = next((number for number in numbers if number != year), "")
    title = next((cell for _, cell in cells if cell in TITLES or is_rank(cell)), player.title)
    club = player.club or next((cell for _, cell in cells if is_organisation(cell)), "")
    known = (date, sex, year, elo, title, club)
    kept = tuple(KeptCell(letter, cell) for letter, cell in cells if letter and cell not in known)
    return player._replace(
        rating=rating(elo), birth=player.birth or year, sex=sex_in(sex), title=title, club=club, kept=kept
    )


def _reading(players: Sequence[Player], warnings: Sequence[Problem]) -> Reading | None:
    if len(players) < 2:
        return None
    check_field(len(players))
    counts = Counter(name_key(player.name) for player in players)
    repeated = {name_key(p.name): p.name for p in players if counts[name_key(p.name)] > 1}
    notes = (*(Problem("name-repeated", players=(name,)) for name in repeated.values()), *warnings)
    return Reading(Event(tuple(p._replace(id=id_) for id_, p in enumerate(players, start=1))), notes, "names")
