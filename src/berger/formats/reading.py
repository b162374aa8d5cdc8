"""Any file to an event. The format is recognised by content.

The other readers are imported when needed: they would add half to the time of a small TRF.
"""

import io
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

from berger.formats.accounts import settled
from berger.formats.choices import NO_CHOICES, Choices
from berger.formats.decoding import UTF_8, Encoding, detected_encoding, named_encoding
from berger.formats.found import Found, Reading, check_size, choose
from berger.formats.text import split_lines, without_colours
from berger.formats.trf import read_trf
from berger.formats.uses import Account
from berger.model.limits import MAX_EVENT_FILE_BYTES, MAX_OTHER_BYTES, MAX_PGN_BYTES, MEGABYTE
from berger.model.problems import InputError, Problem

__all__ = ["Reading", "read"]

Progress = Callable[[float], None]
_HEAD_BYTES = 64 * 1024
_ZIP, _OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_FOREIGN = {
    b"%PDF": "PDF",
    b"\x89PNG": "PNG",
    b"\xff\xd8\xff": "JPEG",
    b"GIF8": "GIF",
    b"{\\rtf": "RTF",
    b"\x1f\x8b": "gzip",
    b"Rar!\x1a": "RAR",
    b"7z\xbc\xaf": "7z",
}


def read(
    source: bytes | BinaryIO,
    *,
    file: str | None = None,
    encoding: str | None = None,
    event: str | None = None,
    choices: Choices = NO_CHOICES,
    progress: Progress | None = None,
    show: Callable[[Account], object] | None = None,
) -> Reading:
    """Read the only event of a file, or the one named.

    file is only for messages. progress is given the share done, from 0 to 1, if the size is known.
    show is given the account of the file's lines and columns, even if it is then refused.
    """
    stream = io.BytesIO(source) if isinstance(source, bytes | bytearray) else source
    used = None
    try:
        find_events, used = _opened(stream, encoding, choices, progress)
        found, names = choose(find_events(), event)
        reading = settled(found, choices, show)._replace(events=names)
    except InputError as error:
        problems = used.noted_among(error.problems) if used else error.problems
        raise type(error)(*(problem._replace(file=file) for problem in problems)) from None
    if used:
        reading = used.noted_in(reading)
    return reading._replace(warnings=tuple(problem._replace(file=file) for problem in reading.warnings))


def _opened(
    stream: BinaryIO, spelling: str | None, choices: Choices, progress: Progress | None
) -> tuple[Callable[[], list[Found]], Encoding | None]:
    """The encoding comes before the events, so that a refusal of them can name it."""
    size = _size(stream)
    head = _read_up_to(stream, _HEAD_BYTES)
    named = None if spelling is None else named_encoding(spelling)
    for signature, kind in _FOREIGN.items():
        if head.startswith(signature):
            raise InputError(Problem("foreign-format", facts={"format": kind}))
    is_workbook = head.startswith((_ZIP, _OLE))
    start = (named or UTF_8).skim(head)
    if not is_workbook and _is_pgn(start):  # too large to be decoded whole
        check_size(size or 0, MAX_PGN_BYTES)
        from berger.formats.pgn import read_pgn

        found, encoding = read_pgn(_pgn_chunks(head, stream, size, progress), named, choices)
        return lambda: found, encoding
    limit = size_limit(start)
    check_size(size or 0, limit)
    data = head + _read_up_to(stream, limit + 1 - len(head))
    check_size(len(data), limit)
    if is_workbook:
        from berger.formats.documents import read_workbook

        return lambda: read_workbook(data, choices), None
    encoding = named or detected_encoding(data)
    return lambda: _read_text(encoding.decode(data), choices), encoding


def size_limit(start: str) -> int:
    """Of anything but a PGN. Our own JSON names its format first."""
    is_ours = re.match(r'\W*?\{\s*+"format"\s*+:\s*+"berger-', start[:1000])
    return MAX_EVENT_FILE_BYTES if is_ours else MAX_OTHER_BYTES


def _read_text(text: str, choices: Choices) -> list[Found]:
    text = without_colours(text).lstrip("\ufeff").rstrip("\x1a\0")
    if "```" in text:  # copied from a chat with its fence
        text = "\n".join("" if line.startswith("```") else line for line in split_lines(text))
    start = text.lstrip()[:_HEAD_BYTES]
    if not start:
        raise InputError(Problem("empty-file"))
    if start.count("\0") > 1 + len(start) // 100:
        raise InputError(Problem("not-text"))
    if start.startswith(("{", "[{")) and start.lstrip("[{ \t\r\n").startswith(('"', "}")):
        from berger.formats.saved import read_saved

        return read_saved(text)
    if _is_trf(start):
        return [read_trf(text, choices)]
    if _is_pgn(start):  # in UTF-16, whose tags cannot be picked out before decoding
        from berger.formats.pgn import read_pgn

        return read_pgn([text.encode()], UTF_8, choices)[0]
    from berger.formats.documents import read_document

    return read_document(text, choices)


def _is_pgn(start: str) -> bool:
    if "[" not in start or start.lstrip("\ufeff \t\r\n").startswith("<"):
        return False
    return bool(re.search(r'(?i)(?<![^\s\]\ufeff])\[ ?(?:Event|White|Black)\s{0,9}["“]', start))


def _is_trf(start: str) -> bool:
    if "001" not in start and "012" not in start:
        return False
    codes = {line.lstrip()[:4].rstrip() for line in split_lines(start)}
    is_numbered_list = "002" in codes
    return not is_numbered_list and not codes.isdisjoint(("001", "012"))


def _size(stream: BinaryIO) -> int | None:
    if not stream.seekable():
        return None
    start = stream.tell()
    size = stream.seek(0, io.SEEK_END) - start
    stream.seek(start)
    return size


def _read_up_to(stream: BinaryIO, count: int) -> bytes:
    """A pipe may give less than is asked for."""
    parts = []
    while count > 0 and (part := stream.read(min(count, MEGABYTE))):
        parts.append(part)
        count -= len(part)
    return b"".join(parts)


def _pgn_chunks(
    head: bytes, stream: BinaryIO, size: int | None, progress: Progress | None
) -> Iterator[bytes]:
    chunk, done = head, 0
    while chunk:
        done += len(chunk)
        check_size(done, MAX_PGN_BYTES)
        yield chunk
        if progress and size:
            progress(min(done / size, 1))
        chunk = _read_up_to(stream, MEGABYTE)
