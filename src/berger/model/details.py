"""A player's details by key: the name of a known field, or KEPT and the heading of an entry list's column."""

import re
from collections.abc import Iterable

from berger.model.event import Player
from berger.model.names import loose_key

KNOWN = ("title", "birth", "sex", "club", "federation", "rating", "national_id", "fide_id")
KEPT = "kept:"
_SEXES = {
    "m": r"m|male|man|boy|[мю]|муж\w*|мальчики?|юнош[аи]",
    "f": r"[fw]|female|woman|girl|[жд]|жен\w*|дев\w*",
}


def detail(player: Player, key: str) -> str:
    """As written. Empty where the player has none."""
    if key in KNOWN:
        return str(getattr(player, key) or "")
    return next((cell.value for cell in player.kept if KEPT + cell.heading == key), "")


def sex_named(text: str) -> str | None:
    key = loose_key(text)
    return next((sex for sex, spellings in _SEXES.items() if re.fullmatch(spellings, key)), None)


def filled_keys(players: Iterable[Player]) -> list[str]:
    """The details that somebody has: the known ones, then the kept ones in the order of the list."""
    players = list(players)
    known = [key for key in KNOWN if any(getattr(player, key) for player in players)]
    return known + list(dict.fromkeys(KEPT + cell.heading for p in players for cell in p.kept if cell.value))


def value_key(value: str) -> str:
    """Equal for one club or school as different people type it, such as «Лицей № 1535» and «лицей 1535»."""
    return loose_key(value.replace("№", "").replace("#", ""))
