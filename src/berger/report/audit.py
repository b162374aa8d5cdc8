"""An audit in words, and as JSON."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from berger.audit import COLUMNS, DEFAULT, Audit, Difference
from berger.audit.columns import ColumnCheck
from berger.audit.trials import Fit
from berger.model.regulations import System
from berger.ranking import make_column
from berger.report import standings, tiebreak_names
from berger.report.grid import NO_VALUE
from berger.report.language import Language
from berger.report.problems import some_of
from berger.report.reasons import Reasons
from berger.report.standings_json import basis_json, json_number
from berger.report.working import working
from berger.tiebreaks.criterion import Measure


class Finding(NamedTuple):
    """One difference."""

    player: str
    subject: str
    stated: str
    computed: str
    reason: str

    def sentence(self, lang: Language) -> str:
        return lang.text(
            "{player}. {subject}: {stated} in the file, {computed} by the results.", **self._asdict()
        )


def verdict(audit: Audit, lang: Language) -> str:
    """Places come first, with the list that they go by, and last what could not be checked."""
    if not audit.has_checked:
        return lang.text(
            "The file states no places, points or known tie-breaks for this table, "
            "so there is nothing to check."
        )
    unchecked = list(_unchecked(audit, lang))
    sentences = list(_about_places(audit, lang))
    if count := len(audit.differences):
        sentences.append(
            lang.plural(
                "{count} difference between what the file states and what its results give.",
                "{count} differences between what the file states and what its results give.",
                count,
            )
        )
    elif sentences or unchecked:
        sentences.append(lang.text("These agree with the results: {checked}.", checked=_checked(audit, lang)))
    else:
        sentences.append(
            lang.text(
                "No differences. Checked against the results: {checked}.", checked=_checked(audit, lang)
            )
        )
    if audit.places.ranks and not audit.off_own_list and not _misplaced(audit):
        sentences.append(
            lang.text("The places were checked by {codes}.", codes=_list_text(audit.checked_list, lang))
        )
    if unchecked:
        sentences.append(lang.text("Not checked: {things}.", things="; ".join(unchecked)))
    return " ".join(sentences)


def _list_text(codes: Sequence[str], lang: Language) -> str:
    return tiebreak_names.codes_in_text(codes, lang) or lang.text("points alone")


def _misplaced(audit: Audit) -> int:
    return sum(difference.kind == "place" for difference in audit.differences)


def _about_places(audit: Audit, lang: Language) -> Iterator[str]:
    """The standings may go by another list than the one that the file was checked by."""
    by_list = {audit.own_list: len(audit.off_own_list), audit.checked_list: _misplaced(audit)}
    for codes, count in by_list.items():
        fields = {"codes": _list_text(codes, lang), "players": len(audit.places.ranks)}
        if count:
            yield lang.plural(
                "Ranked by {codes}, {count} of {players} players has another place than in the file.",
                "Ranked by {codes}, {count} of {players} players have another place than in the file.",
                count,
                **fields,
            )
        elif audit.off_own_list and codes != audit.better_list:
            yield lang.text("Ranked by {codes}, no place contradicts the file.", **fields)
    if audit.better_list is not None:
        yield lang.text("The file's places follow from {codes}.", codes=_list_text(audit.better_list, lang))


def _checked(audit: Audit, lang: Language) -> str:
    places = (
        0 if audit.off_own_list else len(audit.places.ranks) - len(audit.places.parted(audit.ranking.places))
    )
    counts = [(lang.text("places"), places), (lang.text("points"), audit.points_stated)]
    counts += [(column.label, len(column.stated)) for column in audit.columns if column.code]
    players = len(audit.ranking.places)
    checked = [  # a cell that is empty or could not be read is not vouched for
        lang.text("{what} (only {count} of {players})", what=what, count=count, players=players)
        if count < players
        else what
        for what, count in counts
        if count
    ]
    return lang.listing(checked) or lang.text("the order by points")


def _unchecked(audit: Audit, lang: Language) -> Iterator[str]:
    if level := len(audit.places.parted(audit.ranking.places)):
        yield lang.plural(
            "the place of {count} player who is level by {codes}",
            "the places of {count} players who are level by {codes}",
            level,
            codes=_list_text(audit.checked_list, lang),
        )
    for column in audit.columns:
        if column.code is None:
            yield lang.text("the column “{label}”", label=column.label)


def notes(audit: Audit, lang: Language) -> list[str]:
    """What was assumed, what could not be checked, and what else would give the file's figures."""
    found = [note for column in audit.columns for note in _column_notes(audit, column, lang)]
    return found + list(_place_notes(audit, lang)) if audit.places.ranks else found


def _column_notes(audit: Audit, column: ColumnCheck, lang: Language) -> Iterator[str]:
    label, fits = column.label, _fits_text(audit, column.fits, lang)
    if column.code is None:
        yield lang.text(
            "The column “{label}” was not checked: no tie-break that applies here gives its figures.",
            label=label,
        )
    elif not column.named:
        name = standings.column_titles(make_column(audit.ranking.table, column.code), lang)[1]
        yield lang.text(
            "The column “{label}” is not named, and by its figures was checked as {code} ({name}).",
            label=label,
            code=column.code,
            name=name,
        )
    if not column.fits and len(column.differing) == len(column.stated):
        yield lang.text(
            "No figure in the column “{label}” agrees. It may hold another formula under the same name.",
            label=label,
        )
    if column.fits and (column.differing or column.code is None or len(column.fits) > 1):
        yield lang.text("The whole column “{label}” follows from: {fits}.", label=label, fits=fits)


def _place_notes(audit: Audit, lang: Language) -> Iterator[str]:
    ranking = audit.ranking
    codes = ", ".join(column.code for column in ranking.columns)
    if audit.list_source == COLUMNS and len(ranking.columns) < len(audit.columns):
        yield lang.text(
            "The file names no tie-break list, so the places were checked only by what comes "
            "before “{label}”.",
            label=audit.columns[len(ranking.columns)].label,
        )
    elif audit.list_source == COLUMNS:
        yield lang.text(
            "The file names no tie-break list, so its columns were taken for it: {codes}.", codes=codes
        )
    elif audit.list_source == DEFAULT:
        yield lang.text(
            "The file names no tie-break list, so the places were checked by {codes}.", codes=codes
        )
    if audit.list_source == DEFAULT and audit.columns:
        yield lang.text("Its columns, taken from left to right, would give other places.")
    if parted := audit.places.parted(ranking.places):
        yield lang.text(
            "The file gives separate places to players whom this list leaves level, which is not counted as "
            "a difference: {players}.",
            players=some_of(ranking.table.names(parted), lang),
        )
    if audit.order_fits:
        yield lang.text(
            "The stated order follows from: {fits}. Only common lists were tried, so others may fit too.",
            fits=_fits_text(audit, audit.order_fits, lang),
        )
    elif not audit.places.follow_points(ranking):
        yield lang.text("The stated places do not follow the points, so no tie-break list can give them.")
        if all(audit.places.ranks.get(player.id) == player.number for player in ranking.event.players):
            yield lang.text("They repeat the start numbers, so the file may hold no standings at all.")
    elif any(difference.kind == "place" for difference in audit.differences):
        yield lang.text(
            "None of the common lists gives the stated order in either edition. It may follow from a "
            "play-off, from a rarer list or from older rules."
        )


def _fits_text(audit: Audit, fits: Sequence[Fit], lang: Language) -> str:
    """Such as "DE, SB; (SB; SB, DE) in the 2024 edition". The event's own rules go without saying."""
    table = audit.ranking.table
    by_rules: dict[tuple[System, str], list[str]] = {}
    for fit in fits:
        by_rules.setdefault((fit.system, fit.rules), []).append(
            ", ".join(fit.codes) or lang.text("points alone")
        )
    editions: dict[tuple[System, tuple[str, ...]], list[str]] = {}  # that are fitted by the same lists
    for (system, rules), lists in by_rules.items():
        editions.setdefault((system, tuple(lists)), []).append(rules)

    def worded(system: System, lists: tuple[str, ...], rules: str) -> str:
        codes = "; ".join(lists)
        if system is table.system and rules == table.edition.name:
            return codes
        codes = f"({codes})" if len(lists) > 1 else codes
        if system is table.system:
            return lang.text("{codes} in the {edition} edition", codes=codes, edition=rules)
        if system is System.SWISS:
            return lang.text("{codes} by the Swiss rules of {edition}", codes=codes, edition=rules)
        return lang.text("{codes} by the rules of a round robin", codes=codes)

    return "; ".join(worded(*basis, lang.listing(names)) for basis, names in editions.items())


def findings(audit: Audit, lang: Language) -> Iterator[Finding]:
    ranking, reasons = audit.ranking, Reasons(audit.ranking, lang)
    names = {player.id: player.name for player in ranking.event.players}
    columns = {c.code: make_column(ranking.table, c.code) for c in audit.columns if c.code and c.differing}
    for difference in audit.differences:
        player, stated = difference.player, lang.number(difference.stated)
        if difference.kind == "place":
            place = ranking.places.get(player)
            found = standings.place_text(place) if place else lang.text("no place")
            yield Finding(names[player], lang.text("Place"), stated, found, _why_placed(difference, reasons))
            continue
        measure = columns[difference.column.code or ""].criterion if difference.column else ranking.points
        if isinstance(measure, Measure):
            figure = working(measure, player, lang, in_full=False)
            formula = lang.text("Working: {formula}", formula=figure.formula) if figure.formula else ""
            reason = " ".join(f"{line.rstrip('.')}." for line in (*figure.lines, formula) if line)
            value = lang.text("no value") if figure.value == NO_VALUE else figure.value
            yield Finding(names[player], figure.name, stated, value, reason)


def _why_placed(difference: Difference, reasons: Reasons) -> str:
    player, rival = difference.player, difference.rival
    steps = reasons.of_player(player) if rival is None else reasons.of_pair(player, rival)
    return " ".join(step.text for step in steps) or f"{reasons.headline(player)}."


def as_json(audit: Audit, lang: Language) -> dict[str, Any]:
    """Only "verdict", "notes" and each "reason" depend on the language."""

    def fits(found: Sequence[Fit]) -> list[dict[str, Any]]:
        return [{"tiebreaks": [*fit.codes], "system": str(fit.system), "rules": fit.rules} for fit in found]

    columns = [
        {"label": column.label, "code": column.code, "named": bool(column.named), "fits": fits(column.fits)}
        for column in audit.columns
    ]
    differences = [
        {
            "kind": difference.kind,
            "name": finding.player,
            "code": difference.column.code if difference.column else None,
            "stated": json_number(difference.stated),
            "computed": None if difference.computed is None else json_number(difference.computed),
            "reason": finding.reason,
        }
        for difference, finding in zip(audit.differences, findings(audit, lang), strict=True)
    ]
    return {
        **basis_json(audit.ranking),
        "tiebreaks_from": audit.list_source,
        "provisional": audit.ranking.table.provisional,
        "checked": audit.has_checked,
        "differences": differences,
        "columns": columns,
        "order_fits": fits(audit.order_fits),
        "verdict": verdict(audit, lang),
        "notes": notes(audit, lang),
    }
