"""Performance and the expected change of rating (FIDE B.02, articles 8.1 to 8.3)."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from berger.model.dates import parse_day
from berger.model.event import Event, Info, Player
from berger.model.games import OUTCOMES, PlayerId
from berger.rules.ratings import HALF_POINTS, expected_percent, performance

WIDEST_GAP = 400
NO_LIMIT_FROM_RATING, NO_LIMIT_SINCE = 2650, (2025, 10, 1)
# In rapid and blitz, a game this uneven is not rated if either player is above the rating.
UNRATED_GAP, UNRATED_ABOVE_RATING, UNRATED_SINCE = 600, 2600, (2024, 12, 1)
LOW_K, USUAL_K, LOW_K_FROM_RATING = 10, 20, 2400
JUNIOR_K, JUNIOR_BELOW_RATING, JUNIOR_THROUGH_AGE = 40, 2300, 18
MOST_K_TIMES_GAMES = 700


class Encounter(NamedTuple):
    """A game over the board against a rated opponent."""

    opponent_rating: int
    half_points: int
    is_rated: bool


class Change(NamedTuple):
    k_factor: int
    expected: Fraction  # points, in the games that are rated
    rating_points: Fraction


class RatingResult(NamedTuple):
    player: Player
    games: int
    points: Fraction
    performance: int
    change: Change | None  # None without a rating or a rated game


def rating_results(event: Event) -> list[RatingResult]:
    """For everybody who met a rated opponent. The games of a player who is struck out still count."""
    ratings = {player.id: player.rating for player in event.players}
    met: dict[PlayerId, list[Encounter]] = defaultdict(list)
    for game in event.games:
        for player, opponent, outcome in zip(
            game.pair, game.pair[::-1], OUTCOMES.get(game.result, ()), strict=False
        ):
            if outcome in HALF_POINTS and (rating := ratings[opponent]):
                met[player].append(Encounter(rating, HALF_POINTS[outcome], game.rated))
    return [_result(player, met[player.id], event.info) for player in event.players if player.id in met]


def _result(player: Player, met: Sequence[Encounter], info: Info) -> RatingResult:
    half_points = sum(game.half_points for game in met)
    achieved = performance([game.opponent_rating for game in met], half_points)
    return RatingResult(player, len(met), Fraction(half_points, 2), achieved, _change(player, met, info))


def _change(player: Player, met: Sequence[Encounter], info: Info) -> Change | None:
    if (own := player.rating) is None:
        return None
    rated = [game for game in met if game.is_rated and not _is_too_uneven(own, game.opponent_rating, info)]
    if not rated:
        return None
    expected = Fraction(sum(expected_percent(_gap(own, game.opponent_rating, info)) for game in rated), 100)
    k_factor = min(player.k_factor or _assumed_k(own, player.birth, info), MOST_K_TIMES_GAMES // len(rated))
    scored = Fraction(sum(game.half_points for game in rated), 2)
    return Change(k_factor, expected, k_factor * (scored - expected))


def _assumed_k(rating: int, birth: str, info: Info) -> int:
    """8.3.3, as far as an event tells: it does not know who is new to the list, or once had 2400."""
    born, played = parse_day(birth), parse_day(info.start) or parse_day(info.end)
    year = played[0] if played else date.today().year
    if born and rating < JUNIOR_BELOW_RATING and 0 <= year - born[0] <= JUNIOR_THROUGH_AGE:
        return JUNIOR_K
    return LOW_K if rating >= LOW_K_FROM_RATING else USUAL_K


def _applies(since: tuple[int, int, int], info: Info) -> bool:
    """An event without a date is taken to be played now."""
    day = parse_day(info.start)
    return day is None or (day[0], day[1] or 12, day[2] or 31) >= since


def _gap(own: int, opponent: int, info: Info) -> int:
    if info.pace == "standard" and own >= NO_LIMIT_FROM_RATING and _applies(NO_LIMIT_SINCE, info):
        return own - opponent
    return max(-WIDEST_GAP, min(WIDEST_GAP, own - opponent))


def _is_too_uneven(own: int, opponent: int, info: Info) -> bool:
    is_uneven = abs(own - opponent) >= UNRATED_GAP and max(own, opponent) > UNRATED_ABOVE_RATING
    return is_uneven and info.pace != "standard" and _applies(UNRATED_SINCE, info)
