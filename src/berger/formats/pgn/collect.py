"""One pass over a PGN that keeps a few numbers for each game.

Words stay bytes until the end, when all of them together show the encoding.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, groupby, islice
from operator import not_
from typing import Any, NamedTuple

from berger.formats.decoding import Encoding
from berger.formats.found import MOST_PROBLEMS
from berger.formats.pgn.scan import Batch, batches_in
from berger.formats.pgn.verdict import COMMENT, PLAYED, USUAL_RESULTS, Ending, ending_of, flaw
from berger.model.games import Result
from berger.model.problems import InputError, Problem

RawSide = tuple[bytes, ...]  # the name, FIDE id, rating and title
TEAM_TAGS = ("WhiteTeam", "BlackTeam", "Board")
_UNKNOWN = frozenset({b"", b"?", b"??", b"???", b" "})
_SCORE, _WORD = rb"[012\xbd] ?[-:] ?[01\xc2\xbd]", rb"[A-Za-z\x80-\xff]{3,}+(?![0-9])"
_SHORTEST_STRAY = 12


class Note(NamedTuple):
    problem: Problem
    names: tuple[bytes, ...]
    is_fault: bool


class RawEvent:
    def __init__(self) -> None:
        self.first = self.last = b""  # the tags of its first and last games
        # The columns of Pairings, but a result may still be an Ending, and the labels are bytes.
        self.columns: tuple[list[Any], ...] = ([], [], [], [], [])
        self.notes: list[Note] = []
        self.teams: dict[int, tuple[bytes, ...]] = {}  # TEAM_TAGS, by the index of a game that has any


class _Sides(dict[RawSide, int]):
    def __missing__(self, side: RawSide) -> int:
        return self.setdefault(side, len(self))


class Collector:
    def __init__(self, chunks: Iterable[bytes], encoding: Encoding | None) -> None:
        self.sides = _Sides()
        self.events: dict[tuple[bytes, bytes], RawEvent] = {}  # by the Event and Section tags
        self.strays: list[tuple[int, bytes]] = []  # lines that give a result and belong to no game
        self.endings: set[Ending] = set()
        self._current = RawEvent()
        batch = None
        for batch in batches_in(chunks, encoding):
            self._take(batch)
        if batch:
            self._check_the_end(batch)

    def sample(self) -> bytes:
        """Enough to show the encoding: the names, some whole tags, and the words of the unusual games."""
        words = {side[0] for side in self.sides}
        words.update(end.tag for end in self.endings if end.tag not in USUAL_RESULTS)
        words.update(end.reason.rpartition(b" ")[0] for end in self.endings)  # the last word may be cut
        for event in self.events.values():
            words.update((event.first, event.last), (tags[0] for tags in event.teams.values()))
        return b"\n".join(sorted(words))

    def _take(self, batch: Batch) -> None:
        results, notes, odd = _results(batch)
        self.endings.update(found for index in odd if isinstance(found := results[index], Ending))
        self.strays += islice(_strays(batch, odd), max(MOST_PROBLEMS - len(self.strays), 0))
        whites, blacks = (
            zip(*(batch.tags[side + part] for part in ("", "FideId", "Elo", "Title")), strict=True)
            for side in ("White", "Black")
        )
        columns: tuple[Sequence[Any], ...] = (
            list(map(self.sides.__getitem__, whites)),
            list(map(self.sides.__getitem__, blacks)),
            results,
            batch.tags["Round"],
            batch.lines,
        )
        end = 0
        for (event, section), run in groupby(zip(batch.tags["Event"], batch.tags["Section"], strict=True)):
            start, end = end, end + len(list(run))
            kept = results[start:end]
            own = [notes[index] for index in range(start, end) if index in notes] if notes else []
            if any(kept) or any(note.is_fault for note in own):  # placeholders make no event
                self._enter(_event_name(event, batch, start), section)
                self._current.first = self._current.first or batch.headers[start]
                self._current.last = batch.headers[end - 1]
            self._current.notes += own[: max(MOST_PROBLEMS - len(self._current.notes), 1)]
            if any(batch.tags["WhiteTeam"][start:end]):
                tags = compress(zip(*(batch.tags[tag][start:end] for tag in TEAM_TAGS), strict=True), kept)
                self._current.teams.update(enumerate(tags, start=len(self._current.columns[0])))
            for column, values in zip(self._current.columns, columns, strict=True):
                column.extend(compress(values[start:end], kept))

    def _enter(self, event: bytes, section: bytes) -> None:
        """A game without an event belongs to that of the game before it, or else of the next."""
        if not self.events:
            self.events[event, section] = self._current
        elif event or section:
            if (b"", b"") in self.events:
                self.events[event, section] = self.events.pop((b"", b""))
            self._current = self.events.setdefault((event, section), RawEvent())

    def _check_the_end(self, batch: Batch) -> None:
        code, line = flaw(batch.moves[-1], is_last=True), batch.lines[-2]
        if code == "pgn-open-comment":
            raise InputError(Problem(code, line=line))
        if code == "pgn-cut-off" or not (batch.tags["Result"][-1] or batch.moves[-1].strip()):
            self._current.notes.append(Note(Problem("pgn-cut-off", line=line), (), is_fault=False))


def _event_name(event: bytes, batch: Batch, index: int) -> bytes:
    """A broadcast names each game's event after its round or its players."""
    event = event.removesuffix(b": %b - %b" % (batch.tags["White"][index], batch.tags["Black"][index]))
    return b"" if event in _UNKNOWN or re.match(rb"(?i)round \d+(?::|$)", event) else event


def _results(batch: Batch) -> tuple[list[Result | Ending | None], dict[int, Note], set[int]]:
    """None for what is no game. Only the games that are unusual in some way are looked at one by one."""
    written, moves = batch.tags["Result"], batch.moves
    results: list[Result | Ending | None] = list(map(USUAL_RESULTS.get, written))
    is_usual = zip(
        results,
        map(bytes.endswith, map(bytes.rstrip, moves), written),
        map(PLAYED.match, moves),
        strict=True,
    )
    unusual = set(compress(count(), map(not_, map(all, is_usual))))
    for names in (batch.tags["White"], batch.tags["Black"]):
        if not _UNKNOWN.isdisjoint(names):
            unusual.update(index for index, name in enumerate(names) if name in _UNKNOWN)
    text = b"".join(moves)
    if _count_results(text) > len(moves) - len(unusual):
        unusual.update(index for index, own in enumerate(moves) if _count_results(own) > 1)
    if b"\n[" in text:
        unusual.update(index for index, text in enumerate(moves) if re.search(rb"\n\[\w", text))
    notes = {}
    for index in unusual:
        if isinstance(found := _examined(batch, index), Note):
            notes[index], found = found, None
        results[index] = found
    return results, notes, unusual


def _count_results(text: bytes) -> int:
    return text.count(b"1-0") + text.count(b"0-1") + text.count(b"2-1/")


def _strays(batch: Batch, odd: set[int]) -> Iterator[tuple[int, bytes]]:
    """A game typed between two games, or the moves of one that has lost its tags."""
    for index in sorted(odd):
        if len(moves := batch.moves[index]) < _SHORTEST_STRAY and batch.headers[index]:
            continue
        bare = re.sub(COMMENT, lambda comment: b"\n" * comment[0].count(b"\n"), moves).split(b"\n")
        first = batch.lines[index] + batch.headers[index].count(b"\n")
        scored = [(line, text) for line, text in enumerate(bare, start=first) if re.search(_SCORE, text)]
        own = next((found for found in scored if not re.search(_WORD, found[1])), None)
        yield from (found for found in scored if found != own or not batch.headers[index])


def _examined(batch: Batch, index: int) -> Result | Ending | Note | None:
    tag, moves, line = batch.tags["Result"][index], batch.moves[index], batch.lines[index]
    names = tuple(name for side in ("White", "Black") if (name := batch.tags[side][index]) not in _UNKNOWN)
    if b"[" in moves and (code := flaw(moves, is_last=False)):
        return Note(Problem(code, line=line), names, is_fault=True)
    if len(names) == 2:
        return ending_of(tag, batch.tags["Termination"][index], moves)
    if tag == b"*" or not (tag or names):  # a placeholder for a game to come
        return None
    code = "missing-opponent" if names else "pgn-nameless-game"
    return Note(Problem(code, line=line), names, is_fault=bool(names))
