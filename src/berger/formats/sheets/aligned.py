"""Tables whose cells are parted only by blanks: lined up in columns, or just one after another."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from berger.formats.captions import ROUND_WORD
from berger.formats.headings import role_of
from berger.formats.sheets import Sheet, check_cells, rows_of
from berger.formats.sheets.delimited import is_rule
from berger.formats.tables.cells import is_crossed_out
from berger.formats.text import TITLES, is_code, plain, rating, whole

# A word, or one of the few things that have a blank inside: Round 1, 12 w 1, + 12B, 1½ of 2.
_WORD = re.compile(
    rf"(?i:(?:{ROUND_WORD}|r) \d{{1,3}}|\d{{1,3}}\. {ROUND_WORD}\.?)(?!\S)"
    r"|\d{1,4} ?[wbsбч] ?[01½=+−-](?!\S)"
    r"|[-+=<>] {1,3}\d{1,4}[BN](?!\S)|\S+ (?:of|из) \d+(?!\S)|\S+"
)
_RESULT = re.compile(
    r"[-+=½01x×х*·.#■]{1,8}|[0-3](?:[.,][05]0?)?|1/2|(?:ann|анн)\."
    r"|\d+ ?[a-zбч] ?[-+=½01]|[-+=<>wld] *[wb]?\d+[wbn]?|\S+ (?:of|из) \d+"
)
_PHRASE = re.compile(r"\S+(?: \S+)*")
_LINES_SAMPLED = 60
Span = tuple[int, int]
RawRows = Iterator[tuple[int, list[str]]]


class _Line(NamedTuple):
    number: int
    words: list[str]
    spans: list[Span]
    is_header: bool
    has_results: bool


def aligned_sheets(lines: list[str]) -> Iterator[Sheet]:
    if _has_names_as_headings(lines):
        yield Sheet(rows_of(chain.from_iterable(map(_by_columns, _blocks(lines, _PHRASE)))))
    blocks = _blocks(list(_spread(lines)), _WORD)
    if any(line.has_results or line.is_header for block in blocks for line in block):
        yield Sheet(rows_of(chain.from_iterable(map(_by_columns, blocks))))
        yield Sheet(rows_of(chain.from_iterable(map(_by_count, blocks))))


def _has_names_as_headings(lines: list[str]) -> bool:
    """Names of several words are told from one another only by the wider gaps between them."""
    rows = [list(filter(_is_text, _PHRASE.findall(line[:300]))) for line in lines[:_LINES_SAMPLED]]
    names = {row[0] for row in rows if row and " " in row[0]}
    return any(len(names.intersection(row)) > 1 for row in rows)


def _spread(lines: list[str]) -> Iterator[str]:
    """Under a header such as 123456789012 each result is one character, with no blanks between."""
    start = end = 0
    for line in lines:
        if (
            (header := re.search(r"(?<!\S)1234\d*(?!\S)", line))
            and ("1234567890" * 10).startswith(header[0])
            and line[: header.start()].isspace()
        ):
            start, end = header.span()
        yield f"{line[:start]}{' '.join(line[start:end])}{line[end:]}" if end else line


def spaced_sheet(lines: list[str]) -> Sheet:
    """For a table of words, where two or more blanks part the cells."""
    return Sheet(
        rows_of((number, re.split(" {2,}", line.strip())) for number, line in enumerate(lines, start=1))
    )


def _is_result(word: str) -> bool:
    return bool(_RESULT.fullmatch(plain(word)))


def _is_text(word: str) -> bool:
    return any(map(str.isalpha, word)) and not _is_result(word)


def _blocks(texts: list[str], word_pattern: re.Pattern[str]) -> list[list[_Line]]:
    """A header starts a block, and so does the line above the first results if there is no clear one."""
    blocks: list[list[_Line]] = [[]]
    is_result: dict[str, bool] = {}
    count = 0
    for number, text in enumerate(texts, start=1):
        if is_rule(text):
            continue
        matches = list(word_pattern.finditer(text.expandtabs().replace("\u00a0", " ")))
        words = [match[0] for match in matches]
        count += len(words)
        check_cells(count)
        is_result.update({word: _is_result(word) for word in set(words) - is_result.keys()})
        is_header = _is_header(words)
        has_results = not is_header and sum(map(is_result.__getitem__, words)) >= 2
        if is_header:
            blocks.append([])
        blocks[-1].append(_Line(number, words, [match.span() for match in matches], is_header, has_results))
    start = next((index for index, line in enumerate(blocks[0]) if line.has_results), 0)
    if start and len(blocks[0][start - 1].words) > 2:
        blocks[:1] = [
            blocks[0][: start - 1],
            [blocks[0][start - 1]._replace(is_header=True), *blocks[0][start:]],
        ]
    return [block for block in blocks if block]


def _is_header(words: list[str]) -> bool:
    if len(words) < 3 or (whole(words[0]) and any(map(_is_text, words[:2]))):  # a numbered player
        return False
    text = f" {' '.join(words)} "
    headings = sum(role_of(word) is not None for word in words[:12] if not word.isdecimal())
    is_counting = (
        " 1 2 3 " in text
        and ("0" not in words or " 8 9 0 " in text)
        and (" 4 " in text or not any(map(_is_text, words)))
    )
    return is_counting or (headings >= 2 and whole(words[0]) is None) or (headings > 0 and " 1 2 " in text)


def _by_columns(block: list[_Line]) -> RawRows:
    """Columns are what lies between the gutters that run through all the lines with results."""
    body = [line for line in block if line.has_results]
    columns = _joined({span for line in body for span in line.spans})
    header = block[0].spans if block[0].is_header else []
    if not columns and not header:
        yield from ((line.number, [" ".join(line.words)]) for line in block)
        return
    check_cells(len(block) * (len(columns) + len(header)))
    columns = _with_whole_names(columns, body, header)
    columns = _with_empty_columns(columns, header)
    for line in block:
        yield line.number, _cells(line, columns)


def _joined(spans: set[Span]) -> list[Span]:
    columns: list[Span] = []
    for start, end in sorted(spans):
        if columns and start <= columns[-1][1]:
            columns[-1] = columns[-1][0], max(end, columns[-1][1])
        else:
            columns.append((start, end))
    return columns


def _nearest(span: Span, columns: list[Span]) -> tuple[int, int]:
    """The column that a word overlaps most, and by how much; less than 1 if it only lies near."""
    after = bisect_right(columns, (span[1], 0))
    near = range(max(after - 3, 0), min(after + 1, len(columns)))
    overlaps = {index: min(span[1], columns[index][1]) - max(span[0], columns[index][0]) for index in near}
    best = max(overlaps, key=overlaps.__getitem__)
    return best, overlaps[best]


def _cells(line: _Line, columns: list[Span]) -> list[str]:
    cells: list[list[str]] = [[] for _ in columns]
    for word, span in zip(line.words, line.spans, strict=True):
        cells[_nearest(span, columns)[0]].append(word)
    return [" ".join(words) for words in cells]


def _with_whole_names(columns: list[Span], body: list[_Line], header: list[Span]) -> list[Span]:
    """The blanks inside names may happen to line up, which makes a false gutter."""
    contents = [
        list(filter(None, cells)) for cells in zip(*(_cells(line, columns) for line in body), strict=True)
    ]
    headed = {_nearest(span, columns)[0] for span in header} if columns else set()
    merged: list[Span] = []
    follows_name = False
    for index, (column, cells) in enumerate(zip(columns, contents, strict=True)):
        is_name = any(map(_is_text, cells[:50])) and not all(map(is_code, cells))
        is_stray = 2 * len(cells) < len(body) and bool(header)
        if follows_name and column[0] == merged[-1][1] + 1 and index not in headed and (is_name or is_stray):
            merged[-1] = merged[-1][0], column[1]
        else:
            merged.append(column)
            follows_name = is_name
    return merged


def _with_empty_columns(columns: list[Span], header: list[Span]) -> list[Span]:
    """A heading with nothing under it is a column of its own, unless it just misses a narrow one."""
    if not columns:
        return header
    places = [(span, *_nearest(span, columns)) for span in header]
    headed = {index for _, index, overlap in places if overlap > 0}
    empty = [
        span
        for span, index, overlap in places
        if overlap <= 0 and (index in headed or overlap < -1 or columns[index][1] - columns[index][0] > 5)
    ]
    return sorted(columns + empty)


def _by_count(block: list[_Line]) -> RawRows:
    """Each line is a number, a title, a name and the remaining words, which line up from the right."""
    rows = {line.number: _parted(line.words) for line in block if line.has_results}
    width = max((len(tail) for _, tail in rows.values()), default=0)
    labels: list[str] = []
    if block[0].is_header:
        words = block[0].words
        start = next((i for i, word in enumerate(words) if role_of(word) not in _LEADING_ROLES), len(words))
        labels = words[start:]
        width = len(labels)
        first = words[0] if role_of(words[0]) in ("number", "start", "rank") else ""
        yield block[0].number, [first, "", "", *labels]
    check_cells(len(block) * width)
    lacks_diagonal = "1" in labels and all(
        len(tail) == width - 1 and not any(map(is_crossed_out, tail)) for _, tail in rows.values()
    )
    first_result = diagonal = labels.index("1") if "1" in labels else 0
    players = len(rows) if str(len(rows)) in labels else 0
    for line in block[1:] if block[0].is_header else block:
        if line.number not in rows:
            yield line.number, _parted(line.words)[0]
            continue
        lead, tail = rows[line.number]
        if lacks_diagonal:
            tail.insert(diagonal, "")
        elif players:
            tail = _in_cells(tail, first_result, diagonal, players, width)
        diagonal += 1
        surplus = len(tail) - width
        if surplus == 1 or (surplus == 2 and not any(map(_is_result, tail[:2]))):  # a name such as Fritz 16
            ending = [word for word in tail[:surplus] if not (len(word) == 4 and rating(word))]
            lead[2], tail = " ".join([lead[2], *ending]), tail[surplus:]
        yield line.number, [*lead, *[""] * (width - len(tail)), *tail]


def _in_cells(words: list[str], first: int, own: int, players: int, width: int) -> list[str]:
    """A row that stops at the diagonal, or has several games in each cell, shows that by its crosses."""
    crosses = [index for index, word in enumerate(words) if is_crossed_out(word)]
    after = first + players - own - 1
    if crosses == [own] and len(words) + after == width:
        return [*words[: own + 1], *[""] * after, *words[own + 1 :]]
    more, left_over = divmod(len(words) - width - len(crosses) + 1, max(players - 1, 1))
    start = first + (own - first) * (more + 1)
    if more < 1 or left_over or crosses[:1] != [start]:
        return words
    marks = iter(words[first:start] + words[start + len(crosses) :])
    cells = [" ".join(islice(marks, more + 1)) for _ in range(players - 1)]
    cells.insert(own - first, words[start])
    return [*words[:first], *cells, *marks]


_LEADING_ROLES = ("number", "start", "rank", "title", "name", "surname", "given")


def _parted(words: list[str]) -> tuple[list[str], list[str]]:
    words = list(words)
    number = words.pop(0) if words and re.fullmatch(r"\d+[.)]?(?:[-–]\d+\.?)?", words[0]) else ""
    title = words.pop(0) if words and words[0] in TITLES else ""
    end = next((i for i, word in enumerate(words) if i and not _is_text(word)), len(words))
    while end > 2 and is_code(words[end - 1]):
        end -= 1
    return [number, title, " ".join(words[:end])], words[end:]
