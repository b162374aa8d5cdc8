"""The table of clubs in words."""

from berger.awards.clubs import club_table
from berger.ranking import Place, Ranking
from berger.report.details import heading
from berger.report.grid import Grid
from berger.report.language import Language
from berger.report.papers import Part
from berger.report.standings import place_text


def clubs_part(ranking: Ranking, key: str, best: int, lang: Language) -> Part | None:
    clubs = club_table(ranking, key, best)
    if not clubs:
        return None

    def counted(place: Place) -> str:
        return lang.text(
            "{name} ({points}, place {place})",
            name=ranking.table.players[place.player].name,
            points=lang.number(ranking.score(place.player)),
            place=place_text(place),
        )

    head = [lang.text("Place"), heading(key, lang), lang.text("Points"), lang.text("Who counts")]
    rows = [
        [place_text(club.place), club.name, lang.number(club.points), "; ".join(map(counted, club.counted))]
        for club in clubs
    ]
    rule = lang.plural(
        "The points of the best {count} player count.",
        "The points of the best {count} players are added up.",
        best,
    )
    ties = lang.text("On equal points, the better place of the best player decides, then that of the next.")
    return Part(lang.text("Clubs"), Grid(head, rows, words=(1, 3)), [f"{rule} {ties}"])
