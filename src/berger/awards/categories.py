"""Who belongs to a category, and in what order."""

from berger.awards.contenders import contenders
from berger.awards.sharing import shared_places
from berger.model.dates import parse_day
from berger.model.details import detail, sex_named, value_key
from berger.model.event import Player
from berger.model.regulations import Category
from berger.ranking import Place, Ranking


def birth_year(player: Player) -> int | None:
    day = parse_day(player.birth)
    return day[0] if day else None


def _within(value: int | None, low: int | None, high: int | None) -> bool | None:
    if low is None and high is None:
        return True
    return None if value is None else (low or value) <= value <= (high or value)


def belongs(player: Player, category: Category) -> bool | None:
    """None if only a missing sex or year of birth keeps the player out."""
    sex = sex_named(player.sex)
    met = [
        not category.sex or (None if sex is None else sex == category.sex),
        _within(birth_year(player), category.born_from, category.born_to),
        _within(player.rating or 0, category.rating_from, category.rating_to),
        not category.detail or value_key(detail(player, category.detail)) == value_key(category.value),
    ]
    if False in met:
        return False
    return None if None in met else True


def places_in(ranking: Ranking, category: Category) -> list[Place]:
    """In the order of the overall standings. Those who share a place there share one here."""
    members = (p for p in contenders(ranking) if belongs(ranking.table.players[p.player], category))
    placed = shared_places(members, key=lambda place: place.rank)
    return [Place(place.player, rank, last) for rank, last, place in placed]


def undecided(ranking: Ranking, category: Category) -> list[Player]:
    return [player for player in ranking.table.players.values() if belongs(player, category) is None]
