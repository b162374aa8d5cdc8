"""FIDE's Tournament Report File: TRF-26, or TRF-16 with the two JaVaFo lines that most readers know."""

from collections.abc import Iterator

from berger.export import losses
from berger.export.trf.for_rating import missing_for_rating
from berger.export.trf.headers import abnormal_points, header_lines
from berger.export.trf.national import national_lines
from berger.export.trf.pairing import pairing_records
from berger.export.trf.players import player_lines
from berger.export.trf.reported import reported
from berger.export.trf.teams import team_file
from berger.formats.trf.decisions import LABELS
from berger.model.problems import InputError, Problem
from berger.model.team_view import team_view, whole_event
from berger.ranking import Ranking, rank
from berger.report.language import Language


def write(ranking: Ranking, lang: Language, *, is_26: bool, berger_order: bool) -> tuple[str, list[Problem]]:
    """The players of a team event are written with their teams, unless a TRF cannot hold those."""
    left_out: list[Problem] = []
    if ranking.event.regulations.teams:
        view = team_view(ranking.event)
        try:
            lines, warnings = team_file(view, is_26=is_26, berger_order=berger_order)
            return _text(lines), [
                *warnings,
                *losses.of_trf(rank(view, lenient=True), lang, is_26=is_26),
                *missing_for_rating(whole_event(view), lang),
            ]
        except InputError as error:
            if ranking.event.source or not ranking.event.games:
                raise
            left_out = [Problem("trf-teams-left-out"), *error.problems]
    report = reported(ranking, is_26=is_26, berger_order=berger_order)
    players, cuts = player_lines(report.ranking, is_26=is_26)
    lines = [
        *header_lines(report.ranking, is_26=is_26),
        *(f"### {remark}" for remark in report.remarks),
        *_decision_comments(report.ranking),
        *players,
    ]
    if is_26:
        lines += national_lines(report.ranking.event)
    if not ranking.table.everybody_meets:
        lines += pairing_records(report.ranking.event, is_26=is_26)
    lines += abnormal_points(report.ranking.table)
    warnings = [*report.warnings, *cuts, *losses.of_trf(ranking, lang, is_26=is_26)]
    warnings += missing_for_rating(report.ranking.event, lang)
    return _text(lines), [*left_out, *warnings]


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\r\n" for line in lines)


def _decision_comments(ranking: Ranking) -> Iterator[str]:
    """Only for the ties that were settled, each with the players who were level."""
    for group in ranking.tree.walk() if ranking.event.decisions else ():
        if group.split_by is ranking.decisions:
            numbers = ([str(ranking.table.players[p].number) for p in part.players] for part in group.parts)
            yield f"### {LABELS[ranking.decision_of(group).kind]}: {' > '.join(map(' = '.join, numbers))}"
