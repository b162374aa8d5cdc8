"""What to press to run a Swiss or a team event. Controls go by their labels, in quotes."""

from collections.abc import Iterable, Iterator

from berger.report.language import Language, marked
from berger.report.reference.markup import Html, bullets, calculator, link, tag

_SWISS = (
    marked("Choose “My events”, “New event” and “Swiss”."),
    marked(
        "Paste the names, one on each line, and press “Add to the list”. A year of birth, a rating and a "
        "school may follow a name."
    ),
    marked("Set the “Number of rounds”, and check the “Tie-breaks” against your regulations."),
    marked("On “Rounds”, untick whoever is absent, press “Pair round 1” and then “Confirm the pairs”."),
    marked("Enter every result, go on to the next round, and pair it in the same way."),
    marked("On “Report”, press “Print or PDF”. The diplomas are under “Diplomas and sheets”."),
)
_SWISS_CASES = (
    marked("Somebody is late, misses a round or leaves: tick or untick them before you pair the round."),
    marked("A forfeit or a postponed game: press the fourth button of the board."),
    marked("A wrong result: correct it in its round. Later pairings stay."),
    marked(
        "Age groups in one event: on “Report”, open “Prizes and categories” and “Add a category” for each. "
        "An overall winner gets no second prize in a group, unless you untick “One prize a player”."
    ),
    marked("Groups that play apart: make an event for each."),
)
_TEAMS = (
    marked("Choose “My events”, “New event” and “Round robin”."),
    marked("In “Settings”, set “Who competes” to “Teams”."),
    marked("On “Teams”, paste each team's name with its players below it, in board order, and press “Add”."),
    marked("Press “Make the schedule”. For a Swiss, choose “Swiss” instead, and pair each round in turn."),
    marked("On “Rounds”, enter the result of each board. Tap a match for its line-ups or a forfeit."),
    marked("On “Report”, press “Print or PDF”. The diplomas are under “Diplomas and sheets”."),
)


def _numbered(steps: Iterable[str], lang: Language) -> Iterator[Html]:
    yield tag("ol", *(tag("li", lang.text(step)) for step in steps))
    yield tag("p", link(calculator(lang, "events"), lang.text("Start an event")))


def swiss(lang: Language) -> Iterator[Html]:
    yield from _numbered(_SWISS, lang)
    yield tag("h2", lang.text("Common cases"))
    yield bullets(map(lang.text, _SWISS_CASES))
    yield tag("p", link("buchholz.html", lang.text("Buchholz in Swiss events")))


def teams(lang: Language) -> Iterator[Html]:
    return _numbered(_TEAMS, lang)
