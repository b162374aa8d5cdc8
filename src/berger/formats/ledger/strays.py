"""Names in a list of games that may be nobody's, or several people's."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from berger.formats.ledger.roster import Side
from berger.formats.ledger.rounds import Pairings
from berger.formats.spellings import is_bye
from berger.model.names import name_key
from berger.model.problems import Problem

_FIRST_PERSON = frozenset({"я", "мы", "мой", "моя", "наш", "наша", "сын", "дочь", "дочка", "me", "myself"})
_USUAL_GAMES = 3


def strays(sides: list[Side], games: Pairings, *, is_typed: bool) -> Iterator[Problem]:
    keys = [name_key(side.name) for side in sides]
    counts = Counter(map(keys.__getitem__, chain(games.whites, games.blacks)))
    # Among the letters of the alphabet, I is one more.
    pronouns = _FIRST_PERSON if "h" in counts else _FIRST_PERSON | {"i"}
    names = {key: side.name for key, side in zip(keys, sides, strict=True)}
    for key, name in names.items():
        if (key in pronouns or name.lower().startswith(("мой ", "моя ", "my son", "my daughter"))) and counts[
            key
        ] > 1:
            yield Problem("first-person", players=(name,))
    if 1 not in counts.values() or sorted(counts.values())[len(counts) // 2] < _USUAL_GAMES:
        return
    (_, most), (_, usual) = counts.most_common(2)
    for white, black, line in zip(games.whites, games.blacks, games.lines, strict=True):
        rare, other = sorted((keys[white], keys[black]), key=counts.__getitem__)
        # A cheer such as "Go Ann 1-0" leaves Ann with more games than anybody else.
        is_odd = counts[rare] == 1 and (counts[other] == 1 or (is_typed and counts[other] == most > usual))
        if is_odd and not is_bye(names[rare]) and not is_bye(names[other]):
            yield Problem("player-once", line=line, players=(names[rare],))
