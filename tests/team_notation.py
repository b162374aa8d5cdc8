"""Team events written in a few lines."""

from collections import Counter
from fractions import Fraction

from berger.model.event import Event, Player
from berger.model.games import Bye, Game, Outcome, Result
from berger.model.integrity import check_integrity
from berger.model.numbers import parse_number
from berger.model.regulations import Regulations, System
from berger.model.rematches import with_rematches
from berger.model.teams import Match, Team, TeamRules
from tests import notation

_RESULTS = {"1": "1-0", "=": "1/2-1/2", "0": "0-1", "+": "+/-", "-": "-/+", "x": "-/-", "*": "*"}
_TURNED = str.maketrans("10+-", "01-+")
_BYES = {"U": Outcome.PAIRING_BYE, "F": Outcome.FULL_BYE, "H": Outcome.HALF_BYE, "Z": Outcome.ZERO_BYE}


def team_event(*rounds, system="round-robin", boards=4, **rules):
    """A round: matches such as "A-B 1=0+" (by board, for A), "A-B 3:1" or "A-B +/-", and byes such as "C U".

    Team A has the id 1 and the players A1 (id 101), A2 and so on.
    """
    matches, games, byes, met = [], [], [], Counter()
    for round_, line in enumerate(rounds, start=1):
        for sides, result in map(str.split, line.split(", ")):
            ids = [ord(letter) - ord("@") for letter in sides.split("-")]
            if len(ids) == 1:
                byes.append(Bye(ids[0], _BYES[result], round_))
                continue
            met[frozenset(ids)] += 1
            match = Match(*ids, cycle=met[frozenset(ids)], round=round_, first_is_white=True)
            if ":" in result:
                match = match._replace(score=tuple(map(parse_number, result.split(":"))))
            elif "/" in result:
                match = match._replace(ruling=Result(result))
            else:
                games += [_game(match, board, mark) for board, mark in enumerate(result, start=1)]
            matches.append(match)
    ids = sorted({team for match in matches for team in match.pair} | {bye.player for bye in byes})
    teams = [Team(n, chr(n + ord("@")), n, tuple(range(100 * n + 1, 100 * n + boards + 1))) for n in ids]
    rules = TeamRules(boards, cycles=max(met.values()), **rules)
    event = Event(
        tuple(Player(p, f"{team.name}{p % 100}") for team in teams for p in team.roster),
        tuple(games),
        Regulations(System(system), teams=rules),
        teams=tuple(teams),
        matches=tuple(matches),
        team_byes=tuple(byes),
    )
    check_integrity(event := with_rematches(event))
    return event


def _game(match, board, mark):
    white, black = (100 * team + board for team in match.pair)
    if board % 2 == 0:
        white, black, mark = black, white, mark.translate(_TURNED)
    return Game(white, black, Result(_RESULTS[mark]), 1, match.round, True, board=board, match=match.key)


def ranked(event, tiebreaks="", **options):
    return notation.ranked(event, tiebreaks, teams=True, **options)


def figures(event, code, **options):
    [column] = ranked(event, code, **options).columns
    return [column.value(team.id) for team in event.teams]


def order(event, tiebreaks, **options):
    return notation.order(event, tiebreaks, teams=True, **options)


HALF = Fraction(1, 2)
LEAGUE = team_event("A-D =0=1, B-C 1010", "D-C 010=, A-B 1001", "B-D 1011, C-A 0010")
SWISS = team_event(
    "A-C 111, B-D 110, E U", "A-B 1=0, E-D 101, C U", "A-E +/-, B-C 11=", system="swiss", boards=3
)
