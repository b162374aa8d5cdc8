"""Who competes for prizes and diplomas."""

from berger.model.games import Bye, PlayerId
from berger.ranking import Place, Ranking


def contenders(ranking: Ranking) -> list[Place]:
    """In order of place, without those who were entered and never came."""
    table = ranking.table

    def never_came(player: PlayerId) -> bool:
        is_over = table.players[player].withdrawn or not table.provisional
        was_paired = any(not isinstance(entry, Bye) for entry in table.records[player].entries)
        return is_over and not was_paired and not ranking.score(player)

    return [place for place in ranking.places.values() if not never_came(place.player)]
