"""The next round of a Swiss, as programs see it."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any

from berger.api import export, swiss
from berger.api.library import arguments
from berger.api.library.event import Event, Game, Player
from berger.api.words import worded
from berger.formats.found import Reading
from berger.model.problems import Problem
from berger.ranking.options import find_player
from berger.report.labels import with_default_names
from berger.report.language import Language
from berger.report.problems import word
from berger.report.swiss.reasons import Reasons


class Pairing:
    """What berger.pair made."""

    def __init__(self, made: swiss.PairedRound, warnings: Iterable[Problem], lang: Language) -> None:
        self._made = made
        self._warnings = (*warnings, *made.warnings)
        self._lang = lang

    def __repr__(self) -> str:
        return f"<Pairing of round {self.round}: {len(self.games)} games>"

    @property
    def round(self) -> int:
        return self._made.round

    @cached_property
    def event(self) -> Event:
        """With this round added, and its games open."""
        return Event(Reading(self._made.event, (), "json"), self._lang)

    @property
    def games(self) -> tuple[Game, ...]:
        """In board order."""
        return tuple(game for game in self.event.games if game.round == self.round)

    @property
    def bye(self) -> Player | None:
        """Who is left without an opponent in an odd field."""
        return next((player for player in self.event.players if player.id == self._made.pairing.bye), None)

    @property
    def warnings(self) -> tuple[str, ...]:
        return tuple(word(warning, self._lang) for warning in self._warnings)

    def reasons(self, name: str) -> tuple[str, ...]:
        """The player's score group, any float, and why this colour or the bye."""
        with worded(self._lang):
            named = with_default_names(self._made.event, self._lang)
            return tuple(self._reasons.of(find_player(named, arguments.string("name", name))))

    def export(self, format: str) -> bytes:
        """The event with this round added, such as "trf" or "json"."""
        with worded(self._lang):
            return export.write(self._made.event, arguments.string("format", format), self._lang).content

    def to_dict(self) -> dict[str, Any]:
        """As `berger pair --format json` prints it."""
        return swiss.as_json(self._made, self._lang)

    @cached_property
    def _reasons(self) -> Reasons:
        return Reasons(with_default_names(self._made.event, self._lang), self.round, self._lang)
