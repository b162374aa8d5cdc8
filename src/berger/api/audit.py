"""Do a file's own places and figures follow from its results?"""

from itertools import islice

from berger.api.loading import Loaded
from berger.api.words import Json, json_text
from berger.audit import DEFAULT, GIVEN, Audit, audit
from berger.export.layouts import Block, Heading, render
from berger.export.tables import basis
from berger.model.event import Event
from berger.model.problems import Problem
from berger.ranking.cautions import cautions
from berger.report import audit as report
from berger.report.grid import Grid
from berger.report.language import Language


def check(loaded: Loaded) -> Audit:
    return audit(loaded.ranking.event, list_is_given=loaded.list_is_given)


def warnings(loaded: Loaded, found: Audit, after_round: int | None) -> list[Problem]:
    """The audit reports wrong totals itself, and may have ranked by the file's columns."""
    kept = [warning for warning in loaded.warnings if warning.code != "wrong-total"]
    if after_round is not None and not found.has_checked:
        kept.append(Problem("check-after-round", round=after_round))
    return [*kept, *(each for each in cautions(found.ranking) if each not in kept)]


def view(event: Event, most: int, lang: Language) -> Json:
    """With the first so many differences in words."""
    found = audit(event)
    findings = islice(report.findings(found, lang), most)
    return {
        "verdict": report.verdict(found, lang),
        "isClean": not (found.differences or found.off_own_list),
        "tiebreaks": found.better_list,
        "count": len(found.differences),
        "notes": report.notes(found, lang),
        "differences": [{"text": finding.sentence(lang), "reason": finding.reason} for finding in findings],
    }


def printed(found: Audit, format: str, lang: Language) -> str:
    if format == "json":
        return json_text(report.as_json(found, lang))
    return render(_blocks(found, format, lang), format, lang)


def _blocks(found: Audit, format: str, lang: Language) -> list[Block]:
    findings = list(report.findings(found, lang))
    rules = basis(found.ranking, lang)
    summary = [report.verdict(found, lang), *report.notes(found, lang)]
    if found.better_list and found.list_source != GIVEN:
        summary.append(
            lang.text("To get the file's places, add --tiebreaks {codes}.", codes=",".join(found.better_list))
        )
    elif found.list_source == DEFAULT and any(difference.kind == "place" for difference in found.differences):
        summary.append(lang.text("To check the places by the event's own list, give it with --tiebreaks."))
    above: list[Block] = [Heading(found.ranking.event.info.name), rules, *summary]
    if format == "text":
        return [*above, *(f"{finding.sentence(lang)} {finding.reason}".rstrip() for finding in findings)]
    head = [lang.text("Player"), lang.text("What"), lang.text("In the file"), lang.text("By the results")]
    grid = Grid([*head, lang.text("Reason")], [list(finding) for finding in findings], words=(0, 1, 4))
    if format == "csv":
        return [grid, *summary, rules]
    return [*above, grid] if findings else above
