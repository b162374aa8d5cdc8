"""New events from old ones: the same players, those who qualified, or an entry list cut into groups."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from berger.awards.people import Entry, people_of
from berger.model.event import Event, Info, Player
from berger.model.games import OUTCOMES, Game, PairTotal, PlayerId
from berger.model.problems import InputError, Problem, bad_option
from berger.model.regulations import System
from berger.model.team_view import team_view, whole_event
from berger.model.teams import Match, Team
from berger.ranking import Ranking

FEWEST_IN_A_GROUP = 2


Entrant = tuple[Event, Player]  # in a team view, the player is a team


def _fresh(model: Event, entrants: Sequence[Entrant]) -> Event:
    """With the model's rules, officials and prizes, and nothing that happened in it."""
    if model.source is None:
        return _with_players(model, [player for _, player in entrants])
    players: list[Player] = []
    teams = []
    for row, (view, entrant) in enumerate(entrants, start=1):
        own = whole_event(view)
        roster = next(team.roster for team in own.teams if team.id == entrant.id)
        teams.append(
            Team(row, entrant.name, roster=tuple(len(players) + at + 1 for at in range(len(roster))))
        )
        players += sorted((p for p in own.players if p.id in roster), key=lambda p: roster.index(p.id))
    return team_view(_with_players(whole_event(model), players)._replace(teams=tuple(teams)))


def _with_players(model: Event, players: Sequence[Player]) -> Event:
    entrants = (
        player._replace(id=row, number=None, withdrawn=False, bonus=Fraction(0))
        for row, player in enumerate(players, start=1)
    )
    return Event(
        tuple(entrants),
        regulations=model.regulations._replace(system_inferred=False),
        info=_undated(model.info),
        prizes=model.prizes,
        categories=model.categories,
        report=model.report,
    )


def _undated(info: Info) -> Info:
    """The place, the officials and the time control."""
    kept = ("place", "federation", "time_control", "pace", "arbiter", "arbiter_category")
    return Info(**{field: getattr(info, field) for field in (*kept, "secretary", "secretary_category")})


def _all_play_all(event: Event, cycles: int) -> Event:
    """Buchholz is not for a round robin, so a Swiss's tie-breaks stay behind."""
    own = event.regulations
    kept = tuple(code for code in own.tiebreaks if not code.startswith(("BH", "FB", "AOB"))) or ("SB",)
    changed = own._replace(system=System.ROUND_ROBIN, cycles=cycles, rounds=None, tiebreaks=kept)
    return event._replace(regulations=changed)


def next_event(rankings: Sequence[Ranking], top: int | None, carry: bool) -> tuple[Event, list[Problem]]:
    """Everybody as listed, or the top so many of each event. Those form a round robin, as a final does."""
    if not rankings or (top is not None and top < 1):
        raise bad_option("top", top)
    entries = _entries(rankings, top)
    person = {entry: p for p in people_of([each.event for each in rankings]).people for entry in p}
    players = {Entry(at, p.id): p for at, ranking in enumerate(rankings) for p in ranking.event.players}
    entrants = {person[entry]: (rankings[entry.event].event, players[entry]) for entry in entries}
    if len(entrants) < FEWEST_IN_A_GROUP:
        raise InputError(Problem("next-too-few"))
    first = rankings[0]
    event = _fresh(first.event, list(entrants.values()))
    if top is None and not carry and not first.table.everybody_meets:
        regulations = event.regulations._replace(system=first.table.system, cycles=1)
        return event._replace(regulations=regulations), []
    event = _all_play_all(event, first.table.cycles or 1)
    if carry:
        ids = {each: row for row, each in enumerate(entrants, start=1)}
        event = _with_mutual_results(event, rankings, {entry: ids[person[entry]] for entry in entries})
    if top is None:
        return event, []
    times = Counter(person[entry] for entry in entries)
    repeated = tuple(player.name for each, (_, player) in entrants.items() if times[each] > 1)
    once = [Problem("next-one-player", players=repeated)] if repeated else []
    return event, [*_cautions(rankings, top), *once]


def _entries(rankings: Sequence[Ranking], top: int | None) -> list[Entry]:
    if top is None:
        return [Entry(at, player.id) for at, each in enumerate(rankings) for player in each.event.players]
    placed = [(p.rank, Entry(at, p.player)) for at, each in enumerate(rankings) for p in each.places.values()]
    return [entry for rank, entry in sorted(placed, key=lambda pair: pair[0]) if rank <= top]


def _cautions(rankings: Sequence[Ranking], top: int) -> Iterator[Problem]:
    if any(ranking.table.provisional for ranking in rankings):
        yield Problem("next-provisional")
    for ranking in rankings:
        if level := [place.player for place in ranking.places.values() if place.rank <= top < place.last]:
            yield Problem("next-shared-place", players=ranking.table.names(level))


def _with_mutual_results(event: Event, rankings: Sequence[Ranking], ids: dict[Entry, PlayerId]) -> Event:
    """The games keep their colours and lose their rounds. They were rated once already."""
    games: list[Game] = []
    totals: list[PairTotal] = []
    matches: list[Match] = []
    source: dict[frozenset[PlayerId], int] = {}  # a pair that met in several events brings the first's games
    for at, ranking in enumerate(rankings):
        meetings: list[Game | PairTotal] = [*ranking.table.games, *ranking.event.totals]
        for met in meetings:
            first, second = (ids.get(Entry(at, player)) for player in met.pair)
            if first is None or second is None or source.setdefault(frozenset((first, second)), at) != at:
                continue
            if (met.games if isinstance(met, PairTotal) else met.cycle) > event.regulations.cycles:
                raise InputError(Problem("next-cycles-differ", players=ranking.table.names(met.pair)))
            if isinstance(met, PairTotal):
                totals.append(met._replace(first=first, second=second))
            elif met.result in OUTCOMES and ranking.event.source:
                sheet = ranking.event.source.sheets.get(met.key)
                played = sheet.points if sheet and sheet.has_own_points else None
                ruling = None if played else met.result
                matches.append(Match(first, second, met.cycle, score=played, ruling=ruling))
            elif met.result in OUTCOMES:
                games.append(
                    Game(first, second, met.result, met.cycle, None, met.first_is_white, rated=False)
                )
    return whole_event(event)._replace(games=tuple(games), totals=tuple(totals), matches=tuple(matches))


def groups(event: Event, count: int) -> list[Event]:
    """Round robins of even strength: by rating, and then as listed, dealt out there and back like a snake."""
    field = sorted((p for p in event.players if not p.withdrawn), key=lambda player: -(player.rating or 0))
    if not 2 <= count <= len(field) // FEWEST_IN_A_GROUP:
        raise InputError(Problem("groups-count", facts={"count": count, "players": len(field)}))
    dealt: list[list[Player]] = [[] for _ in range(count)]
    for row, player in enumerate(field):
        lap, seat = divmod(row, count)
        dealt[~seat if lap % 2 else seat].append(player)
    cycles = 1 if event.regulations.system is System.SWISS else event.regulations.cycles
    unpaid = tuple(each._replace(amounts=()) for each in event.categories)  # or each group would pay the fund
    return [
        _all_play_all(_fresh(event, [(event, p) for p in players]), cycles)._replace(
            info=event.info, prizes=None, categories=unpaid
        )
        for players in dealt
    ]
