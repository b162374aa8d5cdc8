"""The start numbers of a Swiss: FIDE C.04.2, initial order and late entries."""

from random import Random

from berger.formats.trf.titles import fide_title
from berger.model.event import Event, Player
from berger.model.games import Outcome
from berger.model.names import alphabetical, name_key
from berger.model.regulations import Draw
from berger.model.swiss import Swiss
from berger.pairing.draw import drawn, from_one, numbered

_TITLES = ("GM", "IM", "WGM", "FM", "WIM", "CM", "WFM", "WCM")
_RUSSIAN_TITLES = {"МГ": "GM", "ММ": "IM", "МФ": "FM"}
_LOTS = range(100_000, 1_000_000)


def numbering(event: Event) -> str:
    """rating, lots or list: as chosen, or else what suits the entry list."""
    if event.swiss and event.swiss.numbering:
        return event.swiss.numbering
    if any(player.number is not None for player in event.players):
        return "list"
    rated = sum(bool(player.rating) for player in event.players)
    if 2 * rated >= len(event.players):
        return "rating"
    return "list" if event.games else "lots"


def with_start_numbers(event: Event) -> Event:
    """Before round 1 all are numbered. Later, only those who have no number yet."""
    method, swiss, players = numbering(event), event.swiss or Swiss(), event.players
    has_numbers = any(player.number is not None for player in players)
    if method == "list" or (event.games and has_numbers):
        if method == "rating":  # a number from the end of the list lasts only until the first pairing
            paired = {player for game in event.games for player in game.pair}
            paired.update(bye.player for bye in event.byes if bye.outcome is Outcome.PAIRING_BYE)
            players = tuple(p if p.id in paired else p._replace(number=None) for p in players)
        return event._replace(players=_with_late_entrants(players, by_rating=method == "rating"))
    if method == "rating":
        players = from_one(sorted(players, key=_strength))
    else:
        # The same list draws the same lots, so that looking twice shows one pairing.
        names = " ".join(sorted(name_key(player.name) for player in players))
        seed = _LOTS[int(Random(names).random() * len(_LOTS))] if swiss.seed is None else swiss.seed
        players, swiss = drawn(event, Draw("lots", seed))[0].players, swiss._replace(seed=seed)
    return event._replace(players=players, swiss=swiss._replace(numbering=method))


def _strength(player: Player) -> tuple[int, int, list[str]]:
    title = _RUSSIAN_TITLES.get(player.title.strip().upper()) or fide_title(player.title)
    by_title = _TITLES.index(title) if title in _TITLES else len(_TITLES)
    return -(player.rating or 0), by_title, alphabetical(player.name)


def _with_late_entrants(players: tuple[Player, ...], *, by_rating: bool) -> tuple[Player, ...]:
    numbers = [player.number for player in players if player.number is not None]
    if len(set(numbers)) < len(numbers) or 0 in numbers:
        return numbered(players)
    late = [player for player in players if player.number is None]
    if not (late and by_rating):
        given = {player.id: number for number, player in enumerate(late, start=max(numbers, default=0) + 1)}
        return tuple(player._replace(number=given.get(player.id, player.number)) for player in players)
    order = list(numbered(player for player in players if player.number is not None))
    for entrant in late:
        weaker = (seat for seat, player in enumerate(order) if _strength(player) > _strength(entrant))
        order.insert(next(weaker, len(order)), entrant)
    return from_one(order)
