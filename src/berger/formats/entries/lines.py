"""A player on each line, with no columns to say what is what."""

import re
from collections.abc import Sequence

from berger.formats.entries.checks import (
    NAME_ROLES,
    RESULT_ROLES,
    TOP_ROWS,
    are_pairings,
    entered,
    holds_results,
    is_signature_line,
)
from berger.formats.entries.numbers import with_numbers_placed
from berger.formats.entries.particulars import is_date, is_rank, parted, sex_in
from berger.formats.found import Reading, check_field
from berger.formats.headings import role_in_header, role_of
from berger.formats.people import (
    CHILDRENS_YEARS,
    awaits_number,
    is_footer,
    is_organisation,
    lower_case_words,
    without_footnote,
    without_places,
    words_of,
)
from berger.formats.sheets import Row, column_letters
from berger.formats.tables.blocks import is_name
from berger.formats.text import TITLES, quoted, rating, tidy
from berger.formats.typed.chatter import VERSUS
from berger.formats.uses import Use
from berger.model.event import Event, KeptCell, Player
from berger.model.problems import InputError, Problem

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
_LONGEST_NAME, _MOST_WORDS = 80, 6


def is_heading(line: str) -> bool:
    """A pasted heading row, such as «№ Фамилия Имя Год рождения», whatever parts its cells."""
    words = words_of(line)
    known = [
        word
        for word in words
        if role_of(word) or word.lower() in ("рождения", "отчество", "г", "р", "of", "и", "о")
    ]
    is_about_names = any(role_of(word) in NAME_ROLES for word in words) or role_of(line) in NAME_ROLES
    is_plain = not any(map(str.isdecimal, line))
    is_loose = role_in_header(line) in NAME_ROLES and bool(lower_case_words(line))
    return (
        is_plain
        and is_about_names
        and (3 * len(known) > 2 * len(words) or is_loose or role_of(line) is not None)
    )


def bare_entries(use: Use) -> Reading | None:
    """A name on each line, perhaps with a number before it and a rating after. None if any line is not."""
    rows = [(row, "\t".join(row.cells).strip(" \u00a0")) for row in use.sheet.rows]
    if any(RESULT_ROLES & set(map(role_of, re.split(r"[\t;,|]| {2,}", line))) for _, line in rows[:TOP_ROWS]):
        return None  # a table of totals, or an empty one
    if rows and is_heading(top := rows[0][1]) and "points" in map(role_of, top.split()):
        return None
    if rows and (rows[0][1].endswith(":") or re.search(_TITLE, rows[0][1])):
        rows = rows[1:]
    use.header = next((row for row, line in rows[:TOP_ROWS] if is_heading(line)), use.header)
    rows = [(row, line) for row, line in rows if row.line > use.header.line and not is_heading(line)]
    while len(rows) > 2 and (is_signature_line(rows[-1][1]) or _is_footnote(rows[-1][1], rows[0][1])):
        use.talk.insert(0, rows.pop()[0])
    use.rows, lines = [row for row, _ in rows], [line for _, line in rows]
    if (
        len(lines) == 1
        and lines[0].count(",") + lines[0].count(";") > 1
        and len(parted(lines[0].replace(";", ","))) == 1
    ):
        lines = re.split("[,;]", lines[0].rstrip("."))
    if are_pairings([re.split("[\t;]", line) for line in lines]):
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
    return entered(*with_numbers_placed(players, use.header.text()))


def typed_entries(lines: Sequence[str]) -> Reading:
    """Where the user has said that each line is a player, however odd."""
    listed = [entry(line) or Player(0, line) for line in lines if not is_heading(line)]
    players, warnings = with_numbers_placed(listed, next(filter(is_heading, lines), ""))
    return Reading(Event(tuple(players)), tuple(warnings), "names")


def _is_footnote(line: str, first: str) -> bool:
    return is_footer(line) and line[0] != first[0]


def _are_sentences(players: Sequence[Player]) -> bool:
    """As "Amy crushed Sam" and "Sam v Jack W" are, in which a name is now the first and now the other."""
    pairs = [match for p in players if (match := re.match(rf"(\w+).*?{VERSUS}(\w+)", p.name))]
    if 2 * len(pairs) > len(players) and {m[1] for m in pairs} & {m[2] for m in pairs}:
        return True
    words = [p.name.split() for p in players if p.name.count(" ") > 1 and lower_case_words(p.name)]
    firsts, lasts = ({own[end][:4] for own in words if own[end][0].isupper()} for end in (0, -1))
    return 2 * len(words) > len(players) and not firsts.isdisjoint(lasts)


def entry(line: str) -> Player | None:
    line = line[:1000]
    if born := _BORN.search(line):
        line = line[: born.start()] + line[born.end() :]
    cells = list(map(tidy, re.split("[\t;]", line)))
    column = next((index for index, cell in enumerate(cells) if is_name(cell) and cell not in TITLES), None)
    if column is None or holds_results(Row(0, re.split("[\t;,|]", line))):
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
