"""What only a team event asks for: rosters from pasted text, and board prizes."""

import re
from collections import Counter
from collections.abc import Iterator

from berger.api.papers import part_json
from berger.api.reading import entrants
from berger.api.words import Json, messages
from berger.model.limits import MAX_TEAMS
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking
from berger.report.language import Language
from berger.report.teams.board_prizes import board_prize_parts

_INDENT = r"\n[ \t]+\S"
_TEAM_LABEL = r"(?i)^(?:team|команда): *(.+)"
_SEAT_LABEL = r"(?i)^(?:(?:\d+\S* )?(?:board|доска)(?: ?\d+)?|reserves?|запасн\w+|captain|капитан): *"


def board_prizes(ranking: Ranking, lang: Language) -> list[Json]:
    return [part_json(part) for part in board_prize_parts(ranking, lang)]


def rosters(typed: str, lang: Language) -> list[Json]:
    """Each way to read it: teams above their players, players with a column of teams, or names alone."""
    blocks = list(_blocks(typed))
    if blocks and [len(block) > 1 for block in blocks] == [False, True] * (len(blocks) // 2):
        # Perhaps there is an empty line under each name.
        spaced = [name + players for name, players in zip(blocks[::2], blocks[1::2], strict=True)]
        return [_of_blocks(spaced, lang), _of_blocks(blocks, lang)]
    if len(blocks) > 1 or re.search(f":|{_INDENT}", typed):
        return [_of_blocks(blocks, lang)]
    lines = blocks[0] if blocks else []
    names_alone = [[line] for line in lines]
    listed = entrants("\n".join(lines), lang) if re.search(r"[\t;,]", "".join(lines[:1])) else None
    if listed and all(player.get("club") for player in listed["players"]):
        has_headings = len(listed["players"]) < len(lines)
        return [_by_club(listed, lang), *([] if has_headings else [_of_blocks(names_alone, lang)])]
    return [_of_blocks(names_alone, lang), *([_of_blocks(blocks, lang)] if len(lines) > 1 else [])]


def _reading(found: list[Json], warnings: list[Json], lang: Language) -> Json:
    if len(found) > MAX_TEAMS:
        raise InputError(Problem("too-many-teams", facts={"count": len(found), "limit": MAX_TEAMS}))
    return {"rosters": found, "warnings": [*warnings, *messages(list(_in_two_teams(found)), lang)]}


def _of_blocks(blocks: list[list[str]], lang: Language) -> Json:
    """A team's name may end in a number, so it is not read as a player with a rating."""
    found, warnings = [], []
    for name, *lines in blocks:
        read = entrants("\n".join(lines), lang) if lines else {"players": [], "warnings": []}
        found.append({"name": _team_name(name), "members": read["players"]})
        warnings += read["warnings"]
    return _reading(found, warnings, lang)


def _by_club(listed: Json, lang: Language) -> Json:
    teams: dict[str, Json] = {}
    for player in listed["players"]:
        team = teams.setdefault(name_key(player["club"]), {"name": player["club"], "members": []})
        team["members"].append(player)
    return _reading(list(teams.values()), listed["warnings"], lang)


def _blocks(typed: str) -> Iterator[list[str]]:
    """A team begins after an empty line, with a colon after its name, or above indented lines."""
    block: list[str] = []
    is_indented = bool(re.search(_INDENT, typed))
    for line in typed.splitlines():
        text = re.sub(_SEAT_LABEL, "", re.sub(_TEAM_LABEL, r"\1:", line.strip()))
        name, colon, rest = text.partition(":")
        if block and (colon or not line.strip() or (is_indented and not line[0].isspace())):
            yield block
            block = []
        if colon:
            block = [name, *filter(str.strip, rest.split(";" if ";" in rest else ","))]
        elif text:
            block.append(text)
    if block:
        yield block


def _team_name(line: str) -> str:
    return " ".join(re.sub(r"^\d{1,3}[.)]\s+(?=\S)", "", line.strip()).split())


def _in_two_teams(found: list[Json]) -> Iterator[Problem]:
    """They may be namesakes, so both are entered."""
    seats = [
        (name_key(member["name"]), member["name"], team["name"])
        for team in found
        for member in team["members"]
    ]
    for key, count in Counter(key for key, _, _ in seats).items():
        if count > 1:
            names, teams = zip(*((name, team) for each, name, team in seats if each == key), strict=True)
            code = "player-in-two-teams" if len(set(teams)) > 1 else "twice-in-roster"
            yield Problem(code, players=tuple(dict.fromkeys(teams)), facts={"player": names[0]})
