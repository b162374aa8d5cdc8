"""A stream of PGN cut into games. One pattern takes a whole game, and Python then works on columns."""

import codecs
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import accumulate, repeat
from operator import add
from typing import NamedTuple

from berger.formats.decoding import Encoding
from berger.model.limits import MAX_OTHER_BYTES
from berger.model.problems import InputError, Problem

_ESSENTIAL = ("Event", "Round", "White", "Black", "Result")
_WANTED = (
    *_ESSENTIAL,
    *("WhiteElo", "BlackElo", "WhiteFideId", "BlackFideId", "WhiteTitle", "BlackTitle"),
    *("Termination", "Section", "WhiteTeam", "BlackTeam", "Board"),
)
# Groups that repeat possessively are also atomic: before 3.11.5 Python loses its place in them otherwise.
# A value runs up to the first bare quote that a bracket follows, since writers forget to escape the others.
# They also forget to double a backslash, so an escaped quote does end a value if it ends the line's tag.
_PLAIN = r'[^"\\\n]*+'
_VALUE = rf'{_PLAIN}(?>(?:\\\\|\\"(?! *+\][ \t]*+(?:\n|\Z))|\\|"(?! *+\])){_PLAIN}){{0,200}}+'
TAG = rf'\[ *+(\w++)[ \t]*+"({_VALUE})" *+\]'.encode()
_ESCAPED_LINE = r"(?<![^\n])%[^\n]*+"
_MOST_TAGS = 50


class Batch(NamedTuple):
    """Consecutive games, by columns."""

    lines: Sequence[int]
    headers: Sequence[bytes]  # all the tags of each game
    tags: Mapping[str, Sequence[bytes]]  # the values of each wanted tag; empty where a game lacks it
    moves: Sequence[bytes]


@cache
def _any_game() -> re.Pattern[bytes]:
    wanted = (rf'(?i:{tag})[ \t]*+"({_VALUE})' for tag in _WANTED)
    # An essential tag that is seen again starts the next game: some files have neither moves nor empty lines.
    once = "|".join(
        rf"(?({index + 2})(?!)|{tag})" if index < len(_ESSENTIAL) else tag for index, tag in enumerate(wanted)
    )
    once_ahead = "".join(rf"(?({group})(?!(?i:{tag})\b))" for group, tag in enumerate(_ESSENTIAL, start=2))
    other = rf'(?!(?i:{"|".join(_ESSENTIAL)})\b)\w++[ \t]*+"{_VALUE}'
    # Comments may stand between tags. After the last tag they belong to the moves.
    between = rf"(?>(?:\{{[^{{}}]*+\}}|;[^\n]*+|{_ESCAPED_LINE})\s*+)++(?=\[ *+{once_ahead}(?!Event )\w)"
    tag = rf'\[ *+(?:{once}|{other})" *+\][ \t]*+\n?(?:\s++(?!\[Event ))?(?:{between})?'
    # A comment may hold anything but a brace. One that was never closed ends at the next line of tags.
    comment = r"\{[^{}]*+(?:\}|\Z)|\{[^}\n]*+(?>\n(?!\[\w++ \")[^}\n]*+)*+"
    moves = rf'(?>[^\[{{;%]++|{comment}|;[^\n]*+|{_ESCAPED_LINE}|%|\[(?! *+\w++[ \t]*+"{_VALUE}" *+\]))*+'
    return re.compile(rf"(?=[\s\S])((?:{tag})*)({moves})".encode())


def _regular_games(text: bytes, line: int) -> Batch | None:
    """For tidy text in which every game has the tags of the first. It saves 40% of a big file's time."""
    names = [name.decode() for name in re.findall(rb'(?m)^\[(\w+) "', text[:5000].partition(b"\n\n")[0])]
    if len(names) > _MOST_TAGS or len(set(names)) < len(names) or not set(names) >= set(_ESSENTIAL):
        return None
    tags = "".join(rf'\[{name} "({"" if name in _WANTED else "?:"}[^"]*+)"\]\n' for name in names)
    rows = re.findall(rf"({tags})((?>[^\[{{;%]++|\{{[^{{}}]*+\}})++)".encode(), text)
    if not rows:
        return None
    batch = _batch(rows, [name for name in names if name in _WANTED], line)
    return batch if sum(map(len, batch.headers)) + sum(map(len, batch.moves)) == len(text) else None


def _batch(rows: list[tuple[bytes, ...]], names: Sequence[str], line: int) -> Batch:
    headers, *values, moves = zip(*rows, strict=True)
    heights = map(add, *(map(bytes.count, part, repeat(b"\n")) for part in (headers, moves)))
    tags = {**dict.fromkeys(_WANTED, (b"",) * len(rows)), **dict(zip(names, values, strict=True))}
    return Batch(list(accumulate(heights, initial=line)), headers, tags, moves)


def batches_in(chunks: Iterable[bytes], encoding: Encoding | None) -> Iterator[Batch]:
    """A batch has one more line number than games: that of the text which follows it."""
    line, rest, is_regular = 1, b"", True
    waiting: list[bytes] = []
    for chunk in _with_plain_line_ends(_as_utf_8(chunks, encoding) if encoding else chunks):
        waiting.append(chunk)
        if sum(map(len, waiting)) < len(rest):  # so that a huge game is not scanned again and again
            continue
        rest = b"".join([rest, *waiting])
        waiting.clear()
        end = rest.rfind(b"\n\n[Event ") + 2
        batch = _regular_games(rest[:end], line) if is_regular else None
        is_regular = batch is not None or line == 1  # anything may stand before the first game
        # The last game may go on in the next chunk, and so may the one before it, if a tag was cut.
        if not batch and (rows := _any_game().findall(rest)[:-2]):
            batch, end = _batch(rows, _WANTED, line), sum(len(row[0]) + len(row[-1]) for row in rows)
        if batch:
            yield batch
            line, rest = batch.lines[-1], rest[end:]
        if len(rest) > MAX_OTHER_BYTES:
            raise InputError(Problem("pgn-endless-game", line=line))
    if rest := b"".join([rest, *waiting]):
        yield _regular_games(rest, line) or _batch(_any_game().findall(rest), _WANTED, line)


def _as_utf_8(chunks: Iterable[bytes], encoding: Encoding) -> Iterator[bytes]:
    if encoding.name == "utf-8":
        yield from chunks
        return
    try:
        yield from map(str.encode, codecs.iterdecode(chunks, encoding.name))
    except UnicodeError:
        raise encoding.refusal() from None


def _with_plain_line_ends(chunks: Iterable[bytes]) -> Iterator[bytes]:
    held = b""
    for chunk in chunks:
        chunk = held + chunk
        held = b"\r" if chunk.endswith(b"\r") else b""
        chunk = chunk.removesuffix(b"\r")
        yield chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if b"\r" in chunk else chunk
