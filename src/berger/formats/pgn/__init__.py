"""PGN: the tags of any number of games. Moves are skipped, not played."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from itertools import accumulate, chain
from typing import NamedTuple

from berger.formats.choices import Choices
from berger.formats.decoding import UTF_8, Encoding, detected_encoding
from berger.formats.found import MOST_PROBLEMS, Found, Reading, refuse
from berger.formats.ledger.event import listed_event
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side
from berger.formats.ledger.rounds import Pairings
from berger.formats.pgn.collect import Collector, RawEvent
from berger.formats.pgn.scan import TAG
from berger.formats.pgn.teams import team_event
from berger.formats.pgn.verdict import Ending, verdict
from berger.formats.sheets import sheet_of_lines
from berger.formats.systems import system_named
from berger.formats.text import fide_id, rating, tidy
from berger.formats.uses import Account
from berger.model.event import Info
from berger.model.games import Result
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.regulations import System

Decode = Callable[[bytes], str]


class _Words(NamedTuple):
    """What the whole file says, once its encoding is known."""

    encoding: Encoding
    sides: list[Side]
    verdicts: dict[Ending, tuple[Result | None, Problem | None]]


def read_pgn(
    chunks: Iterable[bytes], named: Encoding | None, choices: Choices
) -> tuple[list[Found], Encoding]:
    collected = Collector(chunks, named)
    if not collected.events:
        raise InputError(Problem("no-games"))
    # A named encoding has been turned into UTF-8 on the way in.
    encoding = UTF_8 if named else detected_encoding(collected.sample())
    decode = partial(_value, encoding)
    sides = [
        Side(decode(name), fide_id(decode(id_)), rating(decode(elo)), decode(title).strip("-?"))
        for name, id_, elo, title in collected.sides
    ]
    words = _Words(encoding, sides, {end: verdict(end, encoding.skim) for end in collected.endings})
    parts: dict[str, tuple[str, list[RawEvent]]] = {}
    for tags, raw in collected.events.items():
        name = ", ".join(filter(None, (decode(tag).strip("?") for tag in tags)))
        parts.setdefault(name_key(name), (name, []))[1].append(raw)
    strays = sheet_of_lines((line, tidy(encoding.skim(text))) for line, text in collected.strays)
    account = partial(Account, [choices.applied_to(strays)])
    found = [
        Found(name, partial(_read, name, raws, words, choices), account) for name, raws in parts.values()
    ]
    return found, named or encoding


def _value(encoding: Encoding, value: bytes) -> str:
    text = encoding.decode(value)
    return tidy(re.sub(r'\\(["\\])', r"\1", text) if "\\" in text else text)


def _games(raws: list[RawEvent], words: _Words, choices: Choices) -> tuple[Pairings, list[Problem]]:
    """With the warnings about them. A game that the user skips may keep its faults."""
    whites, blacks, results, labels, lines = (
        list(chain.from_iterable(parts)) for parts in zip(*(raw.columns for raw in raws), strict=True)
    )
    notes = [
        (problem._replace(players=tuple(_value(words.encoding, name) for name in names)), is_fault)
        for raw in raws
        for problem, names, is_fault in raw.notes
    ]
    for index, ending in enumerate(results if words.verdicts else ()):
        if isinstance(ending, Ending):
            results[index], problem = words.verdicts[ending]
            if problem:
                players = words.sides[whites[index]].name, words.sides[blacks[index]].name
                notes.append((problem._replace(line=lines[index], players=players), results[index] is None))
    notes = sorted((n for n in notes if not choices.skips(n[0].line or 0)), key=lambda n: n[0].line or 0)
    refuse([problem for problem, is_fault in notes if is_fault])
    rounds = words.encoding.skim(b"\r".join(labels)).split("\r")[: len(labels)]  # no \r is left in the file
    return Pairings(whites, blacks, results, rounds, lines), [problem for problem, _ in notes[:MOST_PROBLEMS]]


def _read(name: str, raws: list[RawEvent], words: _Words, choices: Choices) -> Reading:
    games, notes = _games(raws, words, choices)
    sides, decode = words.sides, partial(_value, words.encoding)
    starts = accumulate((len(raw.columns[0]) for raw in raws), initial=0)
    teams = {
        start + i: tags for raw, start in zip(raws, starts, strict=False) for i, tags in raw.teams.items()
    }
    if choices.skip_lines:  # a game goes by the line of its first tag
        kept = [index for index, line in enumerate(games.lines) if not choices.skips(line)]
        games, teams = games.only(kept), {new: teams[old] for new, old in enumerate(kept) if old in teams}
    suspicion = Suspicion.NONE if choices.count_repeats else Suspicion.SAME_ROUND
    first, last = _all_tags(raws[0].first, decode), _all_tags(raws[-1].last, decode)
    kind = first.get("eventtype", "").lower()
    system = System.ROUND_ROBIN if kind.startswith("tourn") else system_named(kind)
    listed = partial(listed_event, sides, merges=choices.merges, system=system)
    as_players = partial(listed, games, suspicion=suspicion)
    tagged = {index: tuple(map(decode, tags)) for index, tags in teams.items()}
    event, warnings = (
        team_event(as_players, listed, games, sides, tagged, wanted=bool(choices.teams))
        if teams and choices.teams is not False
        else as_players()
    )
    site = first.get("site", "")
    dates = sorted(filter(None, (first.get("eventdate"), first.get("date"), last.get("date")))) or [""]
    info = Info(
        name,
        place="" if "://" in site else site,
        start=dates[0],
        end=dates[-1] if dates[-1] != dates[0] else "",
        time_control=first.get("timecontrol", ""),
    )
    return Reading(event._replace(info=info), (*notes, *warnings), "pgn")


def _all_tags(text: bytes, decode: Decode) -> dict[str, str]:
    tags = {key.decode().lower(): decode(value) for key, value in re.findall(TAG, text)}
    return {key: value for key, value in tags.items() if value.strip("?.-")}
