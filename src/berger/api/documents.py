"""To and from the event document, which the page and the host hold."""

from berger.api.loading import Options, Reading
from berger.api.words import Json
from berger.formats.event_file import from_document, to_document
from berger.model.event import Event
from berger.model.team_view import team_view
from berger.ranking import Ranking, rank
from berger.ranking.binding import bound
from berger.ranking.options import apply_options
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.rules.earlier import after_round

__all__ = ["Event", "Ranking"]


def as_document(reading: Reading, options: Options) -> Json:
    """What was read, as an event file. It need not be fit to rank: the page can mend it."""
    return to_document(bound(apply_options(bound(reading.event), options)))


def event_of(document: object, lang: Language | None = None, *, teams: bool = False) -> Event:
    """Check an event document. With a language, every player who has no name yet gets a label.

    With `teams`, a team event gives its team view.
    """
    event = from_document(document)
    event = with_default_names(event, lang) if lang else event
    return team_view(event) if teams else event


def ranking_of(event: Event, last_round: int | None = None) -> Ranking:
    """For an event that is being edited: a tie-break that cannot be computed is only a warning."""
    return rank(event if last_round is None else after_round(event, last_round), lenient=True)
