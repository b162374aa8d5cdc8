"""The short guide to organising a round robin."""

from collections.abc import Iterator
from fractions import Fraction

from berger.awards.prizes import Finish, payouts
from berger.model.regulations import PRIZE_METHODS, Draw, Prizes
from berger.pairing.berger_tables import berger_table
from berger.report.grid import Grid
from berger.report.language import Language, marked
from berger.report.papers import regulations
from berger.report.reference import markup, samples
from berger.report.reference.markup import Html, bullets, calculator, link, tag
from berger.report.standings import place_text

FIELDS = (4, 5, 6, 8, 10, 11, 12, 16)
ORDER = ("DE", "SB", "KS")
PRIZES = tuple(map(Fraction, (3000, 1800, 1200)))
_METHOD_NAMES = {"place": marked("By place"), "equal": marked("Equally"), "hort": marked("Hort system")}
_TO_DECIDE = (
    marked("The number of cycles, the time control, and how late a player may arrive."),
    marked("The points for a win, a draw and a loss."),
    marked("The tie-breaks in their order, and what happens if players are still level."),
    marked("What happens when somebody withdraws, and by when a postponed game must be played."),
    marked("The prizes, and how players level on points divide them."),
)
_DURING_PLAY = (
    marked("Post the pairings before each round, and enter each result as soon as the game ends."),
    marked(
        "Record a player's absence as a forfeit, not as an ordinary loss: the opponent gets the point, but "
        "the game is not rated."
    ),
    marked(
        "If somebody leaves, record a withdrawal and keep them on the list. With less than half of their "
        "games completed, their results count for nobody; from half on, the rest are forfeited."
    ),
    marked("Tie-break figures keep moving until the last game ends, so announce no prize before that."),
)


def body(lang: Language) -> Iterator[Html]:
    text = lang.text
    yield tag("h2", text("1. Count the rounds"))
    yield tag(
        "p", text("Everybody meets everybody once in a cycle. A second cycle doubles the rounds and games.")
    )
    yield _sizes(lang)
    yield tag("h2", text("2. Write the regulations"))
    yield tag("p", text("Settle these before the first round, and let every player see them:"))
    yield bullets(map(text, _TO_DECIDE))
    event = samples.round_robin(lang)._replace(draw=Draw("lots"), prizes=Prizes(PRIZES, "hort"))
    wording = regulations.paragraph(samples.ranked(event, ORDER), lang)
    yield markup.example(text("One possible wording"), tag("p", wording))
    yield tag("p", link(calculator(lang, "players"), text("Get this paragraph for your own event")))
    yield tag("h2", text("3. Draw the numbers"))
    yield tag(
        "p",
        text(
            "Draw lots in front of the players: the numbers fix the colours and the order of games. With 9 "
            "to 24 players, the Varma tables restrict the draw so that team-mates do not meet in the last "
            "three rounds. Announce any such restriction beforehand."
        ),
    )
    yield tag("p", link("tables.html", text("Berger tables")))
    yield tag("h2", text("4. Play"))
    yield bullets(map(text, _DURING_PLAY))
    yield tag("h2", text("5. Hand out the prizes"))
    yield tag(
        "p",
        text(
            "Money can follow the tie-breaks, be shared equally among players level on points, or be divided "
            "by the Hort system, halfway between the two. Here is one fund paid in each way."
        ),
    )
    yield _prizes(lang)
    yield tag(
        "p",
        text(
            "Print the final report for the chief arbiter to sign, and save a backup. A rating officer will "
            "ask for the TRF file."
        ),
    )


def _sizes(lang: Language) -> Html:
    head = [
        lang.text("Players in all"),
        lang.text("Rounds in all"),
        lang.text("Boards"),
        lang.text("Games in all"),
    ]
    rows = []
    for players in FIELDS:
        table = berger_table(players)
        rounds, boards = len(table), len(table[0].boards)
        rows.append([str(figure) for figure in (players, rounds, boards, rounds * boards)])
    return markup.table(Grid(head, rows, words=()), head[1])


def _prizes(lang: Language) -> Html:
    ranking = samples.ranked(samples.round_robin(lang), ORDER)
    places = list(ranking.places.values())
    finishes = [Finish(place.rank, ranking.score(place.player)) for place in places]
    columns = [payouts(finishes, Prizes(PRIZES, method)) for method in PRIZE_METHODS]
    rows = [
        [place_text(place), samples.name(place.player, lang), *map(lang.number, (finish.points, *paid))]
        for place, finish, *paid in zip(places, finishes, *columns, strict=True)
        if any(paid)
    ]
    head = [lang.text("Place"), lang.text("Player"), lang.text("Points")]
    head += [lang.text(_METHOD_NAMES[method]) for method in PRIZE_METHODS]
    return markup.table(Grid(head, rows, words=(1,)), lang.text("Prize money"))
