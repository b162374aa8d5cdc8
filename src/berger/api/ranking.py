"""Standings and their reasons, as a screen shows them."""

from collections.abc import Sequence

from berger.api.words import Json, messages
from berger.formats.records import plain
from berger.model.event import Event
from berger.model.games import PlayerId
from berger.model.problems import InputError, Problem
from berger.model.regulations import Regulations
from berger.ranking import Ranking, rank
from berger.ranking.binding import bound, settled_ties
from berger.ranking.cautions import SYSTEM_GUESSED, cautions
from berger.ranking.tree import Group
from berger.report import standings as report
from berger.report import tiebreak_names
from berger.report.explanation import explain_player, figures_json, figures_of, section_json, steps_json
from berger.report.language import Language
from berger.report.problems import word
from berger.report.reasons import Reasons
from berger.rules.progress import round_reached
from berger.rules.withdrawal import departure
from berger.tiebreaks.presets import offered, presets
from berger.tiebreaks.registry import parse_code
from berger.tiebreaks.requirements import lack
from berger.tiebreaks.teams import as_applied


def _deciding_columns(ranking: Ranking) -> dict[PlayerId, int]:
    """For each player, the column that parted them from the last of those who were level with them."""
    columns = {column.criterion: index for index, column in enumerate(ranking.columns) if column.criterion}
    return {
        part.players[0]: columns[group.split_by.owner]
        for group in ranking.tree.walk()
        if group.split_by and group.split_by.owner in columns
        for part in group.parts
        if len(part.players) == 1
    }


def view(ranking: Ranking, lang: Language) -> Json:
    table, warnings = ranking.table, cautions(ranking)
    of_teams = {"pointsHeader": report.points_title(ranking, lang), "nameHeader": lang.text("Player")}
    ties = Reasons(ranking, lang).ties()
    levels = {player: level for level, tie in enumerate(ties) for player in tie.players}
    deciding = _deciding_columns(ranking)
    titles = [report.column_titles(column, lang) for column in ranking.columns]
    return {
        "provisional": table.provisional,
        "openGames": table.open_games,
        "system": table.system,
        "askSystem": any(warning.code in SYSTEM_GUESSED for warning in warnings),
        "askTiebreaks": bool(table.score or not table.everybody_meets)
        and ranking.event.regulations.tiebreaks == Regulations().tiebreaks,
        "rules": table.edition.name,
        "summary": report.summary(ranking, lang),
        "notes": report.notes(ranking, lang),
        "lastRound": table.last_round,
        "roundReached": round_reached(ranking.event.games),
        "columns": [
            {"code": column.code, "header": header, "name": name}
            | ({"amongTied": True} if column.is_among_tied else {})
            for column, (header, name) in zip(ranking.columns, titles, strict=True)
        ],
        "rows": [
            {**row._asdict(), "level": levels.get(row.id), "decidedBy": deciding.get(row.id)}
            for row in report.rows(ranking, lang)
        ],
        "forfeited": [
            {"first": game.first, "second": game.second, "cycle": game.cycle, "result": game.result}
            for game in table.settled_by_withdrawal()
        ],
        **(of_teams if table.score else {}),
        "decisions": [{"applies": bool(settled)} for settled in settled_ties(ranking)],
        "warnings": messages(warnings, lang),
    }


def binding(event: Event) -> Json:
    """The event's decisions, each with its ties, as the document stores them."""
    return {"decisions": plain(bound(event).decisions)}


def _unbroken(ranking: Ranking, tie: Group) -> list[Json]:
    """Where a play-off or lots can be recorded. While games are open, only an earlier one can be changed."""
    decisions = ranking.decisions
    groups = [
        {
            "players": group.in_order(),
            "decision": decisions.applicable(group.players, group.place),
            "tie": decisions.tie(group.players, group.place)._asdict(),
        }
        for group in tie.walk()
        if len(group.players) > 1 and group.split_by in (None, decisions)
    ]
    return [group for group in groups if not ranking.table.provisional or group["decision"] is not None]


def reasons(ranking: Ranking, working_of: Sequence[PlayerId], lang: Language) -> Json:
    worded = Reasons(ranking, lang)
    return {
        "ties": [
            {
                "players": tie.in_order(),
                "steps": steps_json(worded.of_tie(tie)),
                "unbroken": _unbroken(ranking, tie),
            }
            for tie in worded.ties()
        ],
        "working": [
            {"id": player, "figures": figures_json(figures_of(ranking, player, lang, in_full=False))}
            for player in working_of
            if player in ranking.table.players
        ],
    }


def _check_player(event: Event, player: PlayerId) -> None:
    """The page may ask about a player whom an undo has just removed."""
    if all(each.id != player for each in event.players):
        raise InputError(Problem("event-unknown-id", facts={"id": player}))


def explain(ranking: Ranking, player: PlayerId, other: PlayerId | None, lang: Language) -> Json:
    _check_player(ranking.event, player)
    section, worded = explain_player(ranking, player, lang), Reasons(ranking, lang)
    tie = next((tie for tie in worded.ties() if player in tie.players), None)
    rivals = [rival for rival in tie.in_order() if rival != player] if tie else []
    if other in rivals:
        section = section._replace(steps=worded.of_pair(player, other))
    unbroken = [group for group in _unbroken(ranking, tie) if player in group["players"]] if tie else []
    return {
        **section_json(section),
        "columns": [column.code for column in ranking.columns],
        "rivals": rivals,
        "unbroken": unbroken[0] if unbroken else None,
    }


def _choice(ranking: Ranking, code: str, lang: Language) -> Json:
    try:
        tiebreak = parse_code(code)
    except InputError as error:
        return {
            "code": code,
            "name": code,
            "meaning": "",
            "lacks": word(error.problems[0], lang),
            "variant": True,
        }
    problem = lack(ranking.table, tiebreak)
    return {
        "code": code,
        "name": tiebreak_names.capitalised(tiebreak_names.name(as_applied(tiebreak, ranking.table), lang)),
        "meaning": tiebreak_names.meaning(tiebreak, lang),
        "lacks": word(problem, lang) if problem else None,
        "variant": code != tiebreak.name,
    }


def choices(ranking: Ranking, lang: Language) -> Json:
    codes = dict.fromkeys([*offered(ranking.table), *(column.code for column in ranking.columns)])
    return {
        "presets": [
            {"name": tiebreak_names.list_name(preset, ranking.table, lang), "codes": preset}
            for preset in presets(ranking.table)
        ],
        "choices": [_choice(ranking, code, lang) for code in codes],
    }


def withdrawal(event: Event, player: PlayerId, lang: Language) -> Json:
    """What would follow if the player left now."""
    _check_player(event, player)
    players = tuple(each._replace(withdrawn=True) if each.id == player else each for each in event.players)
    after = rank(event._replace(players=players), lenient=True)
    struck, left = player in after.table.struck, departure(event, player)
    counts = {"completed": left.completed, "scheduled": left.scheduled}
    if not after.table.has_half_rule:
        text = lang.text("In a Swiss all results stand, and every later round is a zero-point bye.")
    elif struck:
        text = lang.text(
            "Games completed: {completed} of {scheduled}, less than half. The results stay in the crosstable "
            "but count for nobody, and the player gets no place.",
            **counts,
        )
    else:
        text = lang.text(
            "Games completed: {completed} of {scheduled}, at least half. The results stand, and the "
            "opponents win the remaining games by forfeit.",
            **counts,
        )
    return {"text": text, "struck": struck, "after": view(after, lang)}
