"""What a reader finds in a file, and the choice between several events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from berger.formats.uses import Account
from berger.model.event import Event
from berger.model.limits import MAX_PLAYERS, MAX_ROUND_ROBIN_PLAYERS, MEGABYTE
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.regulations import System

MOST_PROBLEMS = 1000  # a reader stops looking after so many


class Reading(NamedTuple):
    event: Event
    warnings: tuple[Problem, ...]
    format: str  # event, backup, trf, pgn, crosstable, by-round, games or names
    encoding: str | None = None  # None for a workbook
    encoding_guessed: bool = False
    events: tuple[str, ...] = ()  # all the names, if the file holds several events


class Found(NamedTuple):
    """One event of a file. Its faults count only if it is the one chosen."""

    name: str
    read: Callable[[], Reading]
    account: Callable[[], Account] = Account


class SeveralEventsError(InputError):
    @property
    def names(self) -> tuple[str, ...]:
        names = self.problems[0].facts["events"]
        return names if isinstance(names, tuple) else ()


def choose(found: Sequence[Found], wanted: str | None) -> tuple[Found, tuple[str, ...]]:
    """By the whole name, then by a part of it that only one event has, then by position.

    With the names of all the events, if there are several.
    """
    names = _distinct([event.name for event in found])
    if wanted is None:
        if len(found) > 1:
            raise SeveralEventsError(Problem("several-events", facts={"events": names}))
        return found[0], ()
    key = name_key(wanted)
    for matches in (
        [index for index, name in enumerate(names) if name_key(name) == key],
        [index for index, name in enumerate(names) if key in name_key(name)],
        [index for index, event in enumerate(found) if key == str(index + 1)],
        [0] if len(found) == 1 and not found[0].name else [],
    ):
        if len(matches) == 1:
            return found[matches[0]], names if len(found) > 1 else ()
    raise InputError(Problem("no-such-event", facts={"name": wanted, "events": names}))


def _distinct(names: list[str]) -> tuple[str, ...]:
    taken: dict[str, str] = {}
    for position, name in enumerate(names, start=1):
        label = name
        while not label or name_key(label) in taken:
            label = f"{label} #{position}".lstrip()
        taken[name_key(label)] = label
    return tuple(taken.values())


def refuse(problems: Sequence[Problem]) -> None:
    if problems:
        raise InputError(*problems[:MOST_PROBLEMS])


def check_field(players: int, system: System | None = None) -> None:
    limit = MAX_ROUND_ROBIN_PLAYERS if system is System.ROUND_ROBIN else MAX_PLAYERS
    if players > limit:
        raise InputError(Problem("too-many-players", facts={"count": players, "limit": limit}))


def check_size(size: int, limit: int, code: str = "file-too-large") -> None:
    if size > limit:
        raise InputError(Problem(code, facts={"limit": limit // MEGABYTE}))
