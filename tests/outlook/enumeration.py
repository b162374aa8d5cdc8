"""The outlook against plain enumeration, which ranks every ending with the engine and knows no bounds.

python -m tests.outlook.enumeration [--events 500] [--most-open 8] [--first-seed 0]
"""

import argparse
import sys
from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

from berger.model.event import Decision
from berger.model.games import Award, PairTotal, Result
from berger.model.regulations import Scoring
from berger.outlook import look_ahead
from berger.ranking import rank
from berger.ranking.binding import bound
from berger.report.language import language
from berger.report.outlook.needs import NeedsInWords
from berger.rules.kinds import table_of
from tests.invented import round_robin
from tests.outlook.sentences import Ending, possible_tiers

RESULTS = (Result.FIRST_WINS, Result.DRAW, Result.SECOND_WINS)
_USUAL_LISTS = ("SB", "DE,WIN,SB", "DE,SB,KS", "KS,DE,SB", "WIN,DE", "SB,DE,KS,WIN", "DE,SB,DE", "")
_CODES = (
    "DE DE SB SB/C1 SB/C2 KS KS/L+1 KS/L-2 WIN WON BPG BWG PS PS/C1 REP STD TPN/R ARO/C1 TPR PTP APRO RTNG"
)
_CODES_OF_2024 = "BH BH/C1 BH/M1 BH/M2 AOB AOB/F FB/C1"
_ODD_SCORINGS = ((1, 1, 0), (1, 0, 0), (3, 2, 1), (5, 2, 0), (3, 2, 0))
_STATUSES = {
    "outright": "secured",
    "outright shared": "share-secured",
    "shared": "shared",
    "out outright": "possible",
    "out outright shared": "possible",
    "out shared": "share-possible",
    "out": "out",
}


def unfinished(seed, most_open):
    """A seeded round robin with from 1 to most_open open games, and now and then something unusual."""
    rng = Random(f"outlook {seed}")
    event = round_robin(seed)
    regulations, ids = event.regulations, [player.id for player in event.players]
    absent = {player.id for player in event.players if player.withdrawn}
    # Many draws make many ties.
    draws = rng.choice([0, 0.4, 0.8])
    games = [
        game._replace(result=Result.DRAW) if game.result is not Result.OPEN and rng.random() < draws else game
        for game in event.games
    ]
    playable = [index for index, game in enumerate(games) if absent.isdisjoint(game.pair)]
    count = min(rng.randint(1, most_open), len(playable))
    opened = playable[-count:] if rng.random() < 0.7 else rng.sample(playable, count)
    for index in playable:
        if index in opened or rng.random() < 0.02:
            games[index] = games[index]._replace(result=Result.OPEN if index in opened else Result.ANNULLED)

    codes = [code for code in rng.choice(_USUAL_LISTS).split(",") if code]
    if rng.random() < 0.15:
        regulations = regulations._replace(scoring=Scoring(*map(Fraction, rng.choice(_ODD_SCORINGS))))
    if rng.random() < 0.4:
        codes = rng.sample(f"{_CODES} {_CODES_OF_2024 * (regulations.rules == '2024')}".split(), 3)
    elif rng.random() < 0.3:
        games = [game for game in games if game.result is not Result.OPEN]
    elif "WIN" not in codes and regulations.scoring == Scoring() and games[0].result is Result.DRAW:
        pair = games[0][:2]
        if all(game.result is Result.DRAW for game in games if set(game.pair) == set(pair)):
            games = [game for game in games if set(game.pair) != set(pair)]
            half = Fraction(regulations.cycles, 2)
            event = event._replace(totals=(PairTotal(*pair, regulations.cycles, (half, half)),))
    if rng.random() < 0.15:
        bonuses = [Fraction(rng.choice([-2, 0, 0, 1]), 2) for _ in ids]
        event = event._replace(
            players=tuple(p._replace(bonus=b) for p, b in zip(event.players, bonuses, strict=True))
        )
    if rng.random() < 0.2:
        order = rng.sample(ids, rng.randint(2, len(ids)))
        event = event._replace(decisions=(Decision("play-off", tuple((player,) for player in order)),))
    if rng.random() < 0.1 and games:
        event = event._replace(
            awards=(Award(games[-1].first, games[-1].round, Fraction(rng.randint(0, 4), 2)),)
        )
    event = event._replace(games=tuple(games), regulations=regulations._replace(tiebreaks=tuple(codes)))
    return bound(event) if rng.random() < 0.5 else event  # as a file has its play-offs, or as a flag


def finished(event, games, picks):
    played = [game for game in event.games if game not in games]
    results = [game._replace(result=RESULTS[pick]) for game, pick in zip(games, picks, strict=True)]
    return event._replace(games=(*played, *results))


def every_ending(event, games):
    """By its picks, each ending's places and what the conditions may say of it."""
    now, endings = rank(event), {}
    for picks in product(range(3), repeat=len(games)):
        ranking = rank(finished(event, games, picks))
        assert not ranking.table.open_games
        points = {player: ranking.score(player) for player in ranking.places}
        gained = {player: points[player] - now.score(player) for player in points}
        endings[picks] = ranking.places, Ending(games, picks, points, gained)
    return endings


def check_places(outlook, endings):
    for player, best, worst in outlook.chances:
        marks = [places[player][1:] for places, _ in endings.values()]
        for extreme, further in ((best, min), (worst, max)):
            assert extreme.is_exact
            assert extreme.bound == tuple(map(further, zip(*marks, strict=True)))
            assert endings[extreme.ending][0][player][1:] == extreme.place == further(marks)


def _tier(place, top):
    return "outright" if place.last <= top else "shared" if place.rank <= top else "out"


def check_statuses(outlook, endings):
    contenders = {needs.player for needs in outlook.needs}
    for chances in outlook.chances:
        tiers = {_tier(places[chances.player], outlook.top) for places, _ in endings.values()}
        assert chances.status(outlook.top) == _STATUSES[" ".join(sorted(tiers))]
        assert (chances.player in contenders) == (len(tiers) > 1)


def check_needs(outlook, endings, needs, tally):
    player = needs.player
    tiers = {picks: _tier(places[player], outlook.top) for picks, (places, _) in endings.items()}
    lines = NeedsInWords(outlook, language("en")).lines(needs)
    is_complete = "to list" not in lines[-1]
    lines = lines if is_complete else lines[:-1]
    for picks, (_, ending) in endings.items():
        said = [each for line in lines if (each := possible_tiers(line, player, ending))]
        assert len(said) == 1 or not (said or is_complete)
        assert all(tiers[picks] in possible for possible in said)
    for game in needs.games():
        assert any(tiers[picks] != tiers[(*picks[:game], 0, *picks[game + 1 :])] for picks in tiers)
    tally.update("lines that say there is more" if "more ways" in line else "other lines" for line in lines)


def check_grid(deciders, endings):
    for cell_picks, cell in deciders.cells.items():
        winners = [
            {player for player, place in places.items() if place.rank == 1}
            for picks, (places, _) in endings.items()
            if tuple(picks[game] for game in deciders.games) == cell_picks
        ]
        assert set(cell.winners) == set.union(*winners)
        assert cell.is_certain == all(each == winners[0] for each in winners)


def compare(seed, most_open):
    """Raises AssertionError on any difference, and returns a count of what was checked."""
    event = unfinished(seed, most_open)
    tally = Counter(events=1)
    endings = None
    for top in (1, 2 + seed % 2):
        outlook = look_ahead(rank(event), top, seconds=600)
        assert len(outlook.games) == table_of(event).open_games
        endings = endings or every_ending(event, outlook.games)
        check_places(outlook, endings)
        check_statuses(outlook, endings)
        for needs in outlook.needs:
            check_needs(outlook, endings, needs, tally)
        if outlook.deciders:
            check_grid(outlook.deciders, endings)
            tally["grids"] += top == 1
    tally["endings"] += len(endings)
    tally[f"events with {len(outlook.games)} open"] += 1
    return tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=500)
    parser.add_argument("--most-open", type=int, default=8)
    parser.add_argument("--first-seed", type=int, default=0)
    options = parser.parse_args()
    tally, failed = Counter(), []
    for seed in range(options.first_seed, options.first_seed + options.events):
        try:
            tally += compare(seed, options.most_open)
        except AssertionError:
            failed.append(seed)
    sys.stdout.writelines(f"{count:>9} {name}\n" for name, count in sorted(tally.items()))
    sys.exit(f"These seeds differ: {failed}" if failed else 0)


if __name__ == "__main__":
    main()
