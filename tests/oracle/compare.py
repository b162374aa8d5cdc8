"""Compare the engine with FIDE's reference checker on invented events.

    python -m tests.oracle.compare 2000

A difference is either one of the checker's known faults, listed in docs/agreement.md, or unexplained.
"""

import sys
from collections import Counter
from fractions import Fraction
from random import Random

from berger.model.games import OUTCOMES, OVER_THE_BOARD, Result
from berger.model.regulations import System
from berger.rules.withdrawal import forfeits, struck_out, with_forfeits
from berger.tiebreaks.presets import OFFERED
from tests import invented
from tests.notation import ranked
from tests.oracle import checker

AVERAGE_PRECISION = Fraction(51, 10000)  # the checker rounds AOB to two or three decimals


def as_the_checker_needs_it(event):
    """It has no 50% rule, so the forfeits are written in and a struck-out player is taken out."""
    gone = struck_out(event)
    games = [game for game in with_forfeits(event.games, forfeits(event)) if not set(gone) & set(game.pair)]
    assert all(game.result is not Result.OPEN for game in games)
    return event._replace(players=tuple(p for p in event.players if p.id not in gone), games=tuple(games))


def known_fault(event, codes, of_ranks):
    regulations, players = event.regulations, len(event.players)
    rounds = max(game.round for game in event.games)
    if any(code.startswith("KS") for code in codes) and regulations.system is System.ROUND_ROBIN:
        scheduled = regulations.cycles * (players - 1 + players % 2)
        if rounds != scheduled or (players % 2 == 0 and rounds % players == 0):
            return "Koya threshold taken from the number of rounds"
    if of_ranks and "DE" in codes and regulations.cycles == 3:
        return "direct encounter averaged in finite decimals"
    if of_ranks and any(code.startswith("AOB") for code in codes):
        return "ranked by a rounded AOB"
    return None


def _is_fore(code):
    return code.startswith("FB") or code == "AOB/F"


def _ends_with_a_played_game(event, last):
    final = last or max(game.round for game in event.games)
    return any(game.round == final and OUTCOMES[game.result][0] in OVER_THE_BOARD for game in event.games)


def _values(event, codes, last, tally):
    theirs_event = as_the_checker_needs_it(event)
    ranking = ranked(event, codes, after_round=last)
    for player, (_, (points, *values)) in zip(
        theirs_event.players, checker.ask(theirs_event, codes, last), strict=True
    ):
        if ranking.score(player.id) != points:
            yield f"points of {player.name}: {ranking.score(player.id)}, the checker has {points}"
        for column, theirs in zip(ranking.columns, values, strict=True):
            ours = column.value(player.id)
            tolerance = AVERAGE_PRECISION if column.code.startswith("AOB") else 0
            tally["values"] += 1
            if ours == theirs or (None not in (ours, theirs) and abs(ours - theirs) <= tolerance):
                continue
            if fault := known_fault(theirs_event, [column.code], of_ranks=False):
                tally[f"values, {fault}"] += 1
            else:
                yield f"{column.code} of {player.name}: {ours}, the checker has {theirs}"


def _ranks(event, codes, last, tally):
    theirs_event = as_the_checker_needs_it(event)
    places = ranked(event, codes, after_round=last).places
    ours = [places[player.id].rank for player in theirs_event.players]
    theirs = [rank for rank, _ in checker.ask(theirs_event, codes, last)]
    tally["rankings"] += 1
    if ours != theirs and (fault := known_fault(theirs_event, codes, of_ranks=True)):
        tally[f"rankings, {fault}"] += 1
    elif ours != theirs:
        yield f"ranks by {codes}: {ours}, the checker has {theirs}"


def unexplained_differences(seed, tally):
    event, rng = invented.either(seed), Random(seed)
    system = event.regulations.system
    codes = [*OFFERED[system], *(["KS", "KS/L+1"] if system is System.SWISS else [])]
    last = (
        rng.randint(1, event.regulations.rounds - 1)
        if system is System.SWISS and rng.random() < 0.15
        else None
    )
    if not _ends_with_a_played_game(as_the_checker_needs_it(event), last):
        tally["events left out, as the checker drops a last round with no game played"] += 1
        return []
    tally[f"events, {system}, {event.regulations.rules}"] += 1
    plain = [code for code in codes if not _is_fore(code)]
    # The checker's copy of the event is renumbered when a player is struck out.
    numbered = [code for code in plain if not (code.startswith("TPN") and struck_out(event))]
    found = list(_values(event, [code for code in numbered if not code.startswith("DE")], last, tally))
    if system is System.SWISS:
        # In the checker a Fore Buchholz changes the values after it, so it is asked for alone.
        found += _values(event, [rng.choice([code for code in codes if _is_fore(code)])], last, tally)
    encounter = rng.choice([code for code in codes if code.startswith("DE")])
    for listed in ([encounter, rng.choice(plain), encounter], rng.sample(plain, 3)):
        found += _ranks(event, listed, last, tally)
    return found


def main(count):
    tally = Counter()
    for seed in range(count):
        for difference in unexplained_differences(seed, tally):
            tally["unexplained"] += 1
            sys.stdout.write(f"seed {seed}: {difference}\n")
    sys.stdout.writelines(f"{number:9} {kind}\n" for kind, number in sorted(tally.items()))
    return bool(tally["unexplained"])


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1])))
