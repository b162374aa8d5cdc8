"""The teams of a PGN: a match is the games of one round between a WhiteTeam and a BlackTeam."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from berger.formats.found import refuse
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side
from berger.formats.ledger.rounds import Pairings, stated_rounds
from berger.formats.spellings import is_bye
from berger.formats.teams.fixtures import Fixture, fixture, with_cycles, with_teams
from berger.formats.text import whole
from berger.model.event import Event
from berger.model.games import Game, PlayerId
from berger.model.names import name_key
from berger.model.problems import InputError, Problem
from berger.model.team_integrity import about_match
from berger.model.teams import Match, Team, TeamId, TeamRules

Listed = tuple[Event, list[Problem]]


class _Tags(NamedTuple):
    white: str
    black: str
    round: int | None
    board: int | None
    line: int


class _Seated(NamedTuple):
    game: Game
    tags: _Tags
    teams: tuple[TeamId, TeamId]


def team_event(
    as_players: Callable[[], Listed],
    listed: Callable[..., Listed],
    games: Pairings,
    sides: Sequence[Side],
    tagged: Mapping[int, tuple[str, ...]],
    *,
    wanted: bool,
) -> Listed:
    """Individual events have team tags too. Unless teams are wanted, tags that make no matches pass."""
    kept = [
        i
        for i, pair in enumerate(zip(games.whites, games.blacks, strict=True))
        if not any(is_bye(sides[s].name) for s in pair)
    ]
    rounds, tags = stated_rounds(games.labels), []
    for index in kept:
        white, black, board = (text.strip("?") for text in tagged.get(index, ("", "", "")))
        tags.append(_Tags(white, black, rounds[index], whole(board), games.lines[index]))
    try:
        usual: Listed | None = as_players()
    except InputError:
        usual = None
    try:
        every_game, warnings = listed(
            games.only(kept)._replace(labels=[""] * len(kept)), suspicion=Suspicion.NONE
        )
        event = _with_tags(usual and usual[0], every_game, tags)
    except InputError:
        if wanted:
            raise
        return usual or as_players()
    if not wanted and event.regulations.teams and event.regulations.teams.boards < 2:
        return usual or as_players()
    is_usual = usual and len(usual[0].games) == len(event.games)
    return event, usual[1] if usual and is_usual else warnings


def _with_tags(as_players: Event | None, every_game: Event, tags: Sequence[_Tags]) -> Event:
    """The tags run parallel to `every_game`, which has no rounds and so has lost no game for a copy.

    Two players may meet twice in a match, which a list of players' games refuses or takes for a slip.
    """
    names: dict[str, str] = {}
    for each in tags:
        names.setdefault(name_key(each.white), each.white)
        names.setdefault(name_key(each.black), each.black)
    ids = {key: id_ for id_, key in enumerate(names, start=1)}
    players = {player.id: player.name for player in every_game.players}
    refuse(
        [
            Problem(
                "pgn-game-outside-match", line=each.line, players=(players[game.first], players[game.second])
            )
            for game, each in zip(every_game.games, tags, strict=True)
            if not (each.white and each.black and each.round)
        ]
    )
    distinct = {
        (each.round, each.board, game.pair): _Seated(
            game, each, (ids[name_key(each.white)], ids[name_key(each.black)])
        )
        for game, each in zip(every_game.games, tags, strict=True)
    }
    by_fixture: defaultdict[Fixture, list[_Seated]] = defaultdict(list)
    for seated in distinct.values():
        by_fixture[fixture(seated.tags.round or 0, *seated.teams)].append(seated)
    size = max(map(len, by_fixture.values()), default=1)
    boards = [_by_board(by_fixture[key], size) for key in sorted(by_fixture)]
    matches = with_cycles(_match(each) for each in boards)
    rosters = _rosters(boards, players, list(names.values()))
    teams = [Team(id_, names[key], roster=rosters[id_]) for key, id_ in ids.items()]
    same = Counter((s.game.pair, s.game.result) for s in distinct.values())
    event = (
        as_players if as_players and Counter((g.pair, g.result) for g in as_players.games) == same else None
    )
    event = event or every_game._replace(games=tuple(seated.game for seated in distinct.values()))
    return with_teams(
        event._replace(games=_placed(event.games, matches, boards)), teams, matches, TeamRules(size)
    )


def _by_board(games: list[_Seated], size: int) -> list[tuple[int, _Seated]]:
    """By the Board tag, else by the order in the file. Some files number the boards of the whole hall."""
    stated = [seated.tags.board or 0 for seated in games]
    if not all(stated):
        stated = list(range(1, len(games) + 1))
    elif max(stated) > size:
        stated = [sorted(set(stated)).index(number) + 1 for number in stated]
    return sorted(zip(stated, games, strict=True), key=lambda each: each[0])


def _match(boards: list[tuple[int, _Seated]]) -> Match:
    number, seated = boards[0]
    white, black = seated.teams if number % 2 else seated.teams[::-1]
    return Match(white, black, round=seated.tags.round, first_is_white=True)


def _placed(
    games: Sequence[Game], matches: list[Match], boards: list[list[tuple[int, _Seated]]]
) -> tuple[Game, ...]:
    """Games of one pair with the same colours and result are told apart by their order."""
    places: defaultdict[object, deque[tuple[str, int]]] = defaultdict(deque)
    for match, each in zip(matches, boards, strict=True):
        for number, seated in each:
            places[seated.game.pair, seated.game.result].append((match.key, number))
    found = [(game, places[game.pair, game.result].popleft()) for game in games]
    return tuple(game._replace(match=key, board=number) for game, (key, number) in found)


def _rosters(
    boards: list[list[tuple[int, _Seated]]], players: dict[PlayerId, str], names: list[str]
) -> dict[TeamId, tuple[PlayerId, ...]]:
    team_of: dict[PlayerId, TeamId] = {}
    sat: defaultdict[TeamId, defaultdict[PlayerId, list[int]]] = defaultdict(lambda: defaultdict(list))
    above: Counter[tuple[PlayerId, PlayerId]] = Counter()
    problems = []
    for each in boards:
        line_ups: defaultdict[TeamId, dict[PlayerId, None]] = defaultdict(dict)
        for number, seated in each:
            for player, team in zip(seated.game.pair, seated.teams, strict=True):
                sat[team][player].append(number)
                line_ups[team][player] = None
                if (first := team_of.setdefault(player, team)) != team:
                    tags = seated.tags
                    problem = about_match(
                        "plays-for-two-teams",
                        (tags.white, tags.black),
                        tags.round,
                        board=number,
                        player=players[player],
                    )
                    problems.append(
                        problem._replace(line=tags.line, players=(names[first - 1], names[team - 1]))
                    )
        for line_up in line_ups.values():
            above.update(combinations(line_up, 2))
    refuse(problems)
    return {team: _in_order(own, above) for team, own in sat.items()}


def _in_order(
    sat: dict[PlayerId, list[int]], above: Counter[tuple[PlayerId, PlayerId]]
) -> tuple[PlayerId, ...]:
    """Next comes whoever least often sat below one of the rest, and among those the higher boards."""
    rest = sorted(sat, key=lambda player: (max(sat[player]), sum(sat[player]) / len(sat[player])))
    below = {player: sum(above[other, player] for other in rest) for player in rest}
    roster = []
    while rest:
        roster.append(chosen := min(rest, key=below.__getitem__))
        rest.remove(chosen)
        for player in rest:
            below[player] -= above[chosen, player]
    return tuple(roster)
