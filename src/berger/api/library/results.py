"""What a table answers with. These records are frozen, and may gain fields in later releases."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from berger import audit, outlook
from berger.api.library.event import Player, public_player
from berger.awards.rating_change import RatingResult
from berger.export import Export
from berger.report import audit as audit_words
from berger.report import explanation
from berger.report.language import Language
from berger.report.outlook.needs import NeedsInWords
from berger.report.problems import word

Players = Mapping[int, Player]


@dataclass(frozen=True, kw_only=True)
class Encounter:
    """A game, a bye or a pair's total, from one player's side."""

    opponent: Player | None  # None in a bye
    round: int | None
    colour: str | None  # "white" or "black"
    outcome: str | None  # such as "win", "forfeit-loss" or "half-bye"; None for a total
    points: Fraction


@dataclass(frozen=True, kw_only=True)
class Working:
    """How one figure of one player comes about."""

    player: Player
    code: str
    name: str
    value: Fraction | None
    article: str  # of FIDE C.07
    lines: tuple[str, ...]
    formula: str


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """str() gives all of it as text, with its tables."""

    reasons: tuple[str, ...]  # why the players stand as they do
    working: tuple[Working, ...]
    _text: str = field(repr=False)

    def __str__(self) -> str:
        return self._text


@dataclass(frozen=True, kw_only=True)
class Difference:
    player: Player
    kind: str  # "place", "points" or "tiebreak"
    code: str | None  # of the tie-break
    stated: int | Fraction
    computed: int | Fraction | None
    reason: str


@dataclass(frozen=True, kw_only=True)
class Audit:
    checked: bool  # False if the file states nothing that could be checked
    tiebreaks: tuple[str, ...]  # the list that the places were checked by
    differences: tuple[Difference, ...]
    verdict: str
    notes: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Chances:
    player: Player
    best: int
    worst: int
    exact: bool  # otherwise the two are safe outer bounds
    status: str  # towards the top places, as in the JSON of `berger outlook`
    needs: tuple[str, ...]


@dataclass(frozen=True, kw_only=True)
class Outlook:
    exact: bool
    top: int
    players: tuple[Chances, ...]  # in the present order, without those who are struck out


@dataclass(frozen=True, kw_only=True)
class RatingChange:
    """Over the games played against rated opponents. The last three are None for an unrated player."""

    player: Player
    games: int
    points: Fraction
    performance: int
    k_factor: int | None
    expected: Fraction | None
    change: Fraction | None


def delivered(written: Export, lang: Language) -> bytes:
    """For an `export` method: whatever the format cuts or drops is told to its caller in a UserWarning."""
    for problem in written.warnings:
        warnings.warn(word(problem, lang), stacklevel=3)
    return written.content


def public_explanation(
    sections: Sequence[explanation.Section],
    players: Players,
    figures: Mapping[int, Mapping[str, Fraction | None]],
) -> Explanation:
    working = tuple(
        Working(
            player=players[section.player],
            code=figure.code,
            name=figure.name,
            value=figures[section.player][figure.code],
            article=figure.article,
            lines=tuple(figure.lines),
            formula=figure.formula,
        )
        for section in sections
        if section.player is not None
        for figure in section.figures
    )
    reasons = tuple(step.text for section in sections for step in section.steps)
    return Explanation(reasons=reasons, working=working, _text=explanation.as_text(sections))


def public_audit(found: audit.Audit, players: Players, lang: Language) -> Audit:
    differences = tuple(
        Difference(
            player=players[difference.player],
            kind=difference.kind,
            code=difference.column.code if difference.column else None,
            stated=difference.stated,
            computed=difference.computed,
            reason=finding.reason,
        )
        for difference, finding in zip(found.differences, audit_words.findings(found, lang), strict=True)
    )
    return Audit(
        checked=found.has_checked,
        tiebreaks=tuple(column.code for column in found.ranking.columns),
        differences=differences,
        verdict=audit_words.verdict(found, lang),
        notes=tuple(audit_words.notes(found, lang)),
    )


def public_outlook(found: outlook.Outlook, players: Players, lang: Language) -> Outlook:
    words = NeedsInWords(found, lang)
    needs = {each.player: tuple(words.lines(each)) for each in found.needs}
    chances = tuple(
        Chances(
            player=players[each.player],
            best=each.best.bound.rank,
            worst=each.worst.bound.rank,
            exact=each.best.is_exact and each.worst.is_exact,
            status=str(each.status(found.top)),
            needs=needs.get(each.player, ()),
        )
        for each in found.chances
    )
    return Outlook(exact=found.is_exact, top=found.top, players=chances)


def public_rating_change(result: RatingResult) -> RatingChange:
    change = result.change
    return RatingChange(
        player=public_player(result.player),
        games=result.games,
        points=result.points,
        performance=result.performance,
        k_factor=change.k_factor if change else None,
        expected=change.expected if change else None,
        change=change.rating_points if change else None,
    )
