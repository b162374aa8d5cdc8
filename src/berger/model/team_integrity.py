"""What must hold between teams, matches and games. Each problem names the team, the round and the board."""

from collections import Counter
from collections.abc import Iterator

from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.limits import MAX_TEAMS
from berger.model.problems import Fact, Problem
from berger.model.scoresheets import teams_of_players
from berger.model.teams import Match, TeamId, TeamRules


def team_problems(event: Event) -> list[Problem]:
    rules = event.regulations.teams
    if rules is None:
        has_parts = event.teams or event.matches or event.team_byes or event.team_decisions
        return [Problem("event-missing-key", facts={"path": "regulations.teams"})] if has_parts else []
    check = _Check(event, rules)
    return list(check.teams()) or list(check.matches()) or list(check.boards())


def about_match(code: str, teams: tuple[str, str], round_: int | None, **facts: Fact) -> Problem:
    """Its message names the two teams and the round as {match}."""
    return Problem(code, round=round_, players=teams, facts={**facts, "match": " – ".join(teams)})


class _Check:
    def __init__(self, event: Event, rules: TeamRules) -> None:
        self.event = event
        self.rules = rules
        self.team_names = {team.id: team.name or f"#{team.number or team.id}" for team in event.teams}
        self.names = {player.id: player.name or f"#{player.id}" for player in event.players}

    def about(self, code: str, match: Match, **facts: Fact) -> Problem:
        teams = self.team_names[match.first], self.team_names[match.second]
        return about_match(code, teams, match.round, **facts)

    def teams(self) -> Iterator[Problem]:
        event = self.event
        if len(event.teams) > MAX_TEAMS:
            yield Problem("too-many-teams", facts={"count": len(event.teams), "limit": MAX_TEAMS})
        ids = Counter(team.id for team in event.teams)
        yield from (Problem("team-repeated-id", facts={"id": id_}) for id_ in ids if ids[id_] > 1)
        named = {team for match in event.matches for team in match.pair}
        named.update(bye.player for bye in event.team_byes)
        named.update(award.team for award in event.team_awards)
        named.update(team for decision in event.team_decisions for part in decision.order for team in part)
        named.update(row.player for row in (event.team_stated.rows if event.team_stated else ()))
        yield from (Problem("team-unknown-id", facts={"id": id_}) for id_ in sorted(named - ids.keys()))
        stated = event.team_stated
        if stated and any(len(row.figures) != len(stated.columns) for row in stated.rows):
            yield Problem("event-bad-value", facts={"path": "team_stated.rows"})
        listed: dict[PlayerId, str] = {}
        for team in event.teams:
            name = self.team_names[team.id]
            for player in team.roster:
                if player not in self.names:
                    yield Problem("team-unknown-player", players=(name,), facts={"id": player})
                elif player in listed:
                    code = "twice-in-roster" if team.roster.count(player) > 1 else "player-in-two-teams"
                    yield Problem(code, players=(listed[player], name), facts={"player": self.names[player]})
                listed[player] = name

    def matches(self) -> Iterator[Problem]:
        event, scoring = self.event, self.event.regulations.scoring
        most = self.rules.boards * max(scoring.win + scoring.loss, 2 * scoring.draw)
        met: set[object] = set()
        for match in event.matches:
            marks = {match.key, (frozenset(match.pair), match.cycle)}
            if match.first == match.second:
                yield self.about("team-meets-itself", match)
            elif not met.isdisjoint(marks):
                yield self.about("match-repeated", match)
            elif match.cycle > self.rules.cycles:
                yield self.about("match-extra-cycle", match, cycle=match.cycle)
            elif match.score and (min(match.score) < 0 or sum(match.score) > most):
                own, other = match.score
                yield self.about(
                    "score-exceeds-boards", match, own=own, other=other, boards=self.rules.boards
                )
            met |= marks
        seats = [(team, match.round) for match in event.matches if match.round for team in match.pair]
        seats += [(bye.player, bye.round) for bye in event.team_byes if bye.round]
        for (team, round_), count in Counter(seats).items():
            if count > 1:
                yield Problem("team-twice-in-round", round=round_, players=(self.team_names[team],))

    def boards(self) -> Iterator[Problem]:
        team_of, size = teams_of_players(self.event), self.rules.boards
        matches = {match.key: match for match in self.event.matches}
        taken: Counter[str] = Counter()
        boards: list[tuple[str, int | None, tuple[PlayerId, ...]]] = [
            (game.match, game.board, game.pair) for game in self.event.games if game.match
        ]
        boards += [(key, w.board, (w.player,)) for key, match in matches.items() for w in match.walkovers]
        for key, board, players in boards:
            if (match := matches.get(key)) is None:
                yield Problem("match-unknown", facts={"id": key})
                continue
            taken[key] += 1
            number = board or taken[key]
            if number > size or taken[key] > size:
                yield self.about("board-beyond-match", match, board=max(number, taken[key]), boards=size)
            sides: list[TeamId] = [match.first, match.second]
            for player in players:
                if (team := team_of.get(player)) is not None and team in sides:
                    sides.remove(team)
                else:
                    name = self.names.get(player, f"#{player}")
                    yield self.about("player-not-in-match", match, board=number, player=name)
