"""The paragraph for an event's regulations."""

from berger.model.event import Event
from berger.model.regulations import Draw
from berger.ranking import Ranking
from berger.report.language import Language, marked
from berger.report.papers.tables import swap_note
from berger.report.standings import column_name
from berger.report.teams.figures import paragraph_of_teams
from berger.rules.teams import TeamTable

_DRAWS = {
    "lots": marked("Start numbers are drawn by lots."),
    "rating": marked("Start numbers follow the ratings."),
    "club": marked(
        "Start numbers are drawn by the Varma tables, which keep players of one club from meeting in the "
        "last three rounds."
    ),
    "federation": marked(
        "Start numbers are drawn by the Varma tables, which keep players of one federation from meeting in "
        "the last three rounds."
    ),
}
PRIZE_RULES = {
    "place": marked("Prize money goes by place; players who share a place share its prizes equally."),
    "equal": marked("Players level on points share the prizes for their places equally."),
    "hort": marked(
        "Players level on points divide prize money by the Hort system: each keeps half of the prize for "
        "their place, and the other halves are shared equally."
    ),
}


def paragraph(ranking: Ranking, lang: Language) -> str:
    event, table = ranking.event, ranking.table
    win, draw, loss = (lang.number(points) for points in event.regulations.scoring.game_points)
    sentences = _pairing(event, lang) if table.everybody_meets else _swiss(event, lang)
    if control := event.info.time_control.strip(" ."):
        sentences.append(lang.text("Time control: {control}.", control=control))
    sentences.append(
        lang.text("A win scores {win}, a draw {draw} and a loss {loss}.", win=win, draw=draw, loss=loss)
    )
    if isinstance(table, TeamTable):
        sentences.append(paragraph_of_teams(table, lang))
    sentences += _ties(ranking, lang)
    if table.has_half_rule:
        sentences.append(
            lang.text(
                "The results of a player who withdraws before completing half of their games do not count; "
                "after that they stand, and the remaining games are lost by forfeit."
            )
        )
    if event.prizes and event.prizes.amounts:
        sentences.append(lang.text(PRIZE_RULES[event.prizes.method]))
    return " ".join(filter(None, sentences))


def _pairing(event: Event, lang: Language) -> list[str]:
    cycles, draw = event.regulations.cycles, event.draw or Draw()
    return [
        lang.plural(
            "The event is a round robin in {count} cycle, paired by the Berger tables.",
            "The event is a round robin in {count} cycles, paired by the Berger tables.",
            cycles,
        )
        if cycles > 1
        else lang.text("The event is a round robin in 1 cycle, paired by the Berger tables."),
        swap_note(len(event.players), cycles, draw.swapped, lang),
        lang.text(_DRAWS.get(draw.apart if draw.method == "varma" else draw.method, "")),
    ]


def _swiss(event: Event, lang: Language) -> list[str]:
    sentences = [lang.text("The event is played by the Swiss system.")]
    if rounds := event.regulations.rounds:
        sentences.append(lang.text("Number of rounds: {count}.", count=rounds))
    if all(game.paired for game in event.games):
        sentences.append(lang.text("Pairings follow the Dutch system (FIDE Handbook, C.04.3)."))
    if event.swiss and event.swiss.baku:
        sentences.append(lang.text("The Baku acceleration method is used."))
    if (worth := event.regulations.scoring.pairing_bye) is not None:
        sentences.append(lang.text("The bye of an odd field scores {points}.", points=lang.number(worth)))
    return sentences


def _ties(ranking: Ranking, lang: Language) -> list[str]:
    regulations = ranking.event.regulations
    names = [(column_name(column, lang), column.code) for column in ranking.columns]
    listed = [code if name == code else f"{name} ({code})" for name, code in names]
    if len(listed) > 1:
        listed = [f"{number}) {entry}" for number, entry in enumerate(listed, start=1)]
    sentences = [] if ranking.table.score else [lang.text("Places go by points.")]
    if listed:
        sentences.append(
            lang.text("Players level on points are ranked by: {tiebreaks}.", tiebreaks="; ".join(listed))
        )
    sentences.append(
        lang.text("Tie-breaks follow the FIDE Handbook, C.07, {edition} edition.", edition=regulations.rules)
    )
    if rating := regulations.unrated_rating:
        sentences.append(lang.text("In them, an unrated player counts as rated {rating}.", rating=rating))
    return [
        *sentences,
        lang.text("Players who stay level share their places, unless a play-off or lots decide."),
    ]
