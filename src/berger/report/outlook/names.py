"""What players and open games are called in a sentence."""

from collections import Counter
from collections.abc import Sequence

from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.names import name_key
from berger.outlook import Outlook
from berger.report.language import Language


def short_names(event: Event) -> dict[PlayerId, str]:
    """The surname of "Carlsen, Magnus" if nobody else has it. Namesakes get their numbers."""
    surnames = {player.id: player.name.partition(",")[0].strip() or player.name for player in event.players}
    same_surname = Counter(name_key(surname) for surname in surnames.values())
    same_name = Counter(name_key(player.name) for player in event.players)
    names = {}
    for row, player in enumerate(event.players, start=1):
        if same_name[name_key(player.name)] > 1:
            names[player.id] = f"{player.name} (#{player.number or row})"
        else:
            is_enough = same_surname[name_key(surnames[player.id])] == 1
            names[player.id] = surnames[player.id] if is_enough else player.name
    return names


def either(items: Sequence[str], lang: Language) -> str:
    """A, B or C."""
    *others, last = items
    return lang.text("{others} or {last}", others=", ".join(others), last=last) if others else last


class Names:
    def __init__(self, outlook: Outlook, lang: Language) -> None:
        self._games, self._lang = outlook.games, lang
        self._meetings = Counter(frozenset(game.pair) for game in outlook.games)
        self.players = short_names(outlook.ranking.event)

    def game(self, index: int) -> str:
        game = self._games[index]
        return self.dated(f"{self.players[game.first]} – {self.players[game.second]}", index)

    def dated(self, words: str, index: int) -> str:
        """Words about a game, with its round if the same two have another game open."""
        game = self._games[index]
        if self._meetings[frozenset(game.pair)] == 1:
            return words
        if game.round:
            return self._lang.text("{game} in round {number}", game=words, number=game.round)
        return self._lang.text("{game} in cycle {number}", game=words, number=game.cycle)
