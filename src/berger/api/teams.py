"""What only a team event asks for: rosters from pasted text, and board prizes."""

import re
from collections import Counter
from collections.abc import Iterator

from berger.api.reading import entrants
from berger.api.words import Json, messages
from berger.model.limits import MAX_TEAMS
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.ranking import Ranking
from berger.report.explanation import grid_json
from berger.report.language import Language
from berger.report.teams.sheets import board_prize_parts


def board_prizes(ranking: Ranking, lang: Language) -> list[Json]:
    return [{**part._asdict(), "grid": grid_json(part.grid)} for part in board_prize_parts(ranking, lang)]


def rosters(typed: str, lang: Language) -> Json:
    """Each team's name with its players below; a list of players with a column of teams; or names alone."""
    blocks, warnings, found = list(_blocks(typed)), [], []
    if len(blocks) > MAX_TEAMS:
        raise InputError(Problem("too-many-teams", facts={"count": len(blocks), "limit": MAX_TEAMS}))
    if len(blocks) == 1 and not re.search(r":|\n[ \t]+\S", typed):
        found = _listed(blocks[0], lang)
    for name, *lines in () if found else blocks:
        read = entrants("\n".join(lines), lang) if lines else {"players": [], "warnings": []}
        found.append({"name": _team_name(name), "members": read["players"]})
        warnings += read["warnings"]
    return {"rosters": found, "warnings": [*warnings, *messages(list(_in_two_teams(found)), lang)]}


def _blocks(typed: str) -> Iterator[list[str]]:
    """A team begins after an empty line, with a colon after its name, or above indented lines."""
    block: list[str] = []
    is_indented = bool(re.search(r"\n[ \t]+\S", typed))
    for line in typed.splitlines():
        name, colon, rest = line.partition(":")
        if block and (colon or not line.strip() or (is_indented and not line[0].isspace())):
            yield block
            block = []
        if colon:
            block = [name, *filter(str.strip, rest.split(";" if ";" in rest else ","))]
        elif line.strip():
            block.append(line.strip())
    if block:
        yield block


def _team_name(line: str) -> str:
    return " ".join(re.sub(r"^\d{1,3}[.)]\s+(?=\S)", "", line.strip()).split())


def _listed(lines: list[str], lang: Language) -> list[Json]:
    """A team's name may end in a number, so bare names are not read as players with ratings."""
    players = entrants("\n".join(lines), lang)["players"] if re.search(r"[\t;,]", lines[0]) else []
    if not players or not all(player.get("club") for player in players):
        return [{"name": _team_name(line), "members": []} for line in lines]
    teams: dict[str, Json] = {}
    for player in players:
        teams.setdefault(name_key(player["club"]), {"name": player["club"], "members": []})["members"].append(
            player
        )
    return list(teams.values())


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
            yield Problem(code, players=teams, facts={"player": names[0]})
