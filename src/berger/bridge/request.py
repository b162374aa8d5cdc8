"""What an operation is given, and what one that makes a file answers with."""

from typing import Any, NamedTuple

from berger.api.documents import Event, Ranking, event_of, ranking_of
from berger.api.loading import Progress
from berger.api.words import Json, Language, language, speaking

# The page asks several questions about each state of the event, one after another.
_latest: list[tuple[object, Ranking]] = []


class Request(dict[str, Any]):
    """The arguments by name."""

    def __init__(self, arguments: Json, data: bytes | None, progress: Progress | None) -> None:
        super().__init__(arguments)
        regulations = self["event"].get("regulations") if isinstance(self.get("event"), dict) else None
        is_of_teams = isinstance(regulations, dict) and regulations.get("teams") is not None
        self.lang: Language = speaking(
            language(self["lang"], self.get("decimals", False)), of_teams=is_of_teams
        )
        self.data = data
        self.progress = progress

    def event(self) -> Event:
        """The "event" argument, with a label for every player who has no name yet.

        Of a team event it is the view whose players are the teams.
        """
        return event_of(self["event"], self.lang, teams=True)

    def stored_event(self) -> Event:
        """Without those labels, which must not become names in an answer that is stored."""
        return event_of(self["event"], teams=True)

    def ranking(self) -> Ranking:
        """Of the event, as it stood after the round "afterRound" if that is given."""
        key = (self.lang.code, self.get("afterRound"), self["event"])
        if not _latest or _latest[0][0] != key:
            _latest[:] = [(key, ranking_of(self.event(), self.get("afterRound")))]
        return _latest[0][1]


class Download(NamedTuple):
    value: Json
    content: bytes
