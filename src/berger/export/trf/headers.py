"""The records of a TRF that describe the tournament and its scoring."""

import re
from collections.abc import Iterator

from berger.export.trf.fields import date_field, one_line, points_field
from berger.export.trf.players import MARKS
from berger.formats.systems import PARTIAL_ROUND_ROBINS, system_named
from berger.model.event import Event
from berger.model.games import highest_round, rounds_per_cycle
from berger.model.regulations import Scoring, System
from berger.pairing.berger_tables import berger_table
from berger.ranking import Column, Ranking
from berger.rules.table import Table
from berger.tiebreaks.registry import DEFINITIONS, canonical_code

_FIRST_DATE = 91
_SAME_TYPES = {
    "FIDE_ROUNDROBIN": "BERGER_ROUNDROBIN",
    "BERGER_ROUNDROBIN_G1": "BERGER_ROUNDROBIN",
    "BERGER_ROUNDROBIN_G2": "BERGER_DOUBLEROUNDROBIN",
}
_KINDS_299 = str.maketrans("1=0U", "WDLP")


def header_lines(ranking: Ranking, *, is_26: bool) -> list[str]:
    table = ranking.table
    lines = info_lines(ranking.event, f"Individual: {_type_in_words(table)}", is_26=is_26)
    lines += scoring_records(table, is_26=is_26)
    lines += _order_records(ranking) if is_26 else ()
    return [*lines, f"### FIDE C.07, {table.edition.name} edition"]


def info_lines(event: Event, kind: str, *, is_26: bool) -> list[str]:
    info = event.info
    records = {
        "012": info.name,
        "022": info.place,
        "032": info.federation,
        "042": date_field(info.start),
        "052": date_field(info.end),
        "062": str(len(event.players)),
        "072": str(sum(bool(player.rating) for player in event.players)),
        "092": kind,
        "102": info.arbiter,
    }
    lines = [f"{code} {one_line(text)}" for code, text in records.items() if text.strip() or code == "012"]
    later = [("112", deputy) for deputy in info.deputies]
    if not is_26 or info.time_control != info.time_control_code:
        later.append(("122", info.time_control))
    if is_26:
        later += [("182", info.paired_by), ("222", info.time_control_code)]
    lines += [f"{code} {one_line(text)}" for code, text in later if text.strip()]
    if any(dates := round_dates(event)):
        lines.append(("132".ljust(_FIRST_DATE) + "  ".join(day.ljust(8) for day in dates)).rstrip())
    return lines


def round_dates(event: Event) -> list[str]:
    """As YY/MM/DD. In an event of one day, every round is on that day."""
    info, start = event.info, date_field(event.info.start)
    if not any(info.round_dates) and start == date_field(info.end) and not start.endswith("00"):
        return [start[2:]] * highest_round(event.games)
    # A date with a year of two digits came from a TRF in an order that we cannot know.
    as_read = (text if re.fullmatch(r"[0-9]{2}([./-][0-9]{2}){2}", text) else "" for text in info.round_dates)
    return [date_field(text)[2:] or kept for text, kept in zip(info.round_dates, as_read, strict=True)]


def _type_code(table: Table) -> str:
    """The type that the source stated stays while it is true. Unknown pairings are never called Dutch."""
    stated = one_line(table.event.info.type_code)
    if table.everybody_meets:
        found = _round_robin_type(table.event)
        is_partial = any(word in stated.lower() for word in PARTIAL_ROUND_ROBINS)
        return stated if is_partial or _SAME_TYPES.get(stated) == found else found
    is_swiss = system_named(stated.lower()) is System.SWISS and "TEAM" not in stated
    return stated if is_swiss else "CUSTOM_SWISS"


def _type_in_words(table: Table) -> str:
    if not table.everybody_meets:
        return "Swiss System"
    return "Double Round Robin" if table.event.regulations.cycles == 2 else "Round Robin"


def _scheduled_rounds(table: Table) -> int | None:
    if not table.everybody_meets:
        return table.final_round
    event = table.event
    last = highest_round(event.games)
    per_cycle = rounds_per_cycle(len(table.players))
    planned = event.regulations.cycles * per_cycle
    # Once a player is left out, the rounds played may look like more cycles of a smaller field.
    return None if last > planned and last % per_cycle == 0 else max(planned, last)


def _values(scoring: Scoring) -> dict[str, str]:
    """By the symbols of record 162. Empty for the usual scoring."""
    if scoring == Scoring():
        return {}
    points = scoring._replace(pairing_bye=scoring.win if scoring.pairing_bye is None else scoring.pairing_bye)
    return {key: points_field(value) for key, value in zip("WDLAP", points, strict=True) if value is not None}


def _javafo_records(table: Table) -> Iterator[str]:
    if rounds := _scheduled_rounds(table):
        yield f"XXR {rounds}"
    if values := _values(table.event.regulations.scoring):
        keys = {"W": "W", "D": "D", "WL": "L", "BL": "L", "FL": "A", "ZPB": "A", "PAB": "P"}
        yield "XXS " + " ".join(f"{key}={values[symbol].strip()}" for key, symbol in keys.items())


def scoring_records(table: Table, *, is_26: bool) -> Iterator[str]:
    """The number of rounds, and the points for a game."""
    if not is_26:
        yield from _javafo_records(table)
        return
    if rounds := _scheduled_rounds(table):
        yield f"142 {rounds}"
    if values := _values(table.event.regulations.scoring):
        yield "162  " + "    ".join(symbol + points for symbol, points in values.items())


def _order_records(ranking: Ranking) -> Iterator[str]:
    table, regulations = ranking.table, ranking.event.regulations
    yield f"192 {_type_code(table)}"
    codes = [_code(column, regulations.unrated_rating) for column in ranking.columns]
    yield f"202 {','.join(codes)}" if codes else "212 PTS"


def _code(column: Column, unrated_rating: int | None) -> str:
    """The substitute for unrated players has no record, so it goes into each code that uses it."""
    if column.criterion is None:
        return one_line(column.code)
    tiebreak = column.criterion.tiebreak
    if "U" in DEFINITIONS[tiebreak.name].modifiers and not tiebreak.unrated_rating:
        tiebreak = tiebreak._replace(unrated_rating=unrated_rating)
    return canonical_code(tiebreak)


def _round_robin_type(event: Event) -> str:
    cycles = event.regulations.cycles
    if _follows_berger_table(event, swapped=False):
        return {1: "BERGER_ROUNDROBIN", 2: "BERGER_DOUBLEROUNDROBIN"}.get(
            cycles, f"BERGER_ROUNDROBIN_G{cycles}"
        )
    is_fide_double = cycles == 2 and _follows_berger_table(event, swapped=True)
    return "FIDE_DOUBLEROUNDROBIN" if is_fide_double else "CUSTOM_ROUNDROBIN"


def _follows_berger_table(event: Event, *, swapped: bool) -> bool:
    if len(event.players) < 2:
        return False
    numbers = {player.id: player.number for player in event.players}
    rounds = berger_table(len(numbers), event.regulations.cycles, swapped)
    boards = {(round_.number, white, black) for round_ in rounds for white, black in round_.boards}
    return all((game.round, numbers[game.first], numbers[game.second]) in boards for game in event.games)


def abnormal_points(table: Table) -> Iterator[str]:
    """Record 299: a round that is worth something else to one player, or a bonus, which has no type."""
    for award in table.event.awards:
        player, round_ = award.player, award.round
        record = table.records[player]
        if round_ in (rounds := record.rounds()) and (outcome := record.outcomes[rounds.index(round_)]):
            kind = MARKS[outcome].translate(_KINDS_299)
            points = points_field(award.points)
            yield f"299 {kind}        {points}  {round_:03} {table.players[player].number:4}"
    for each in table.players.values():
        if each.bonus:
            yield f"299          {points_field(each.bonus)}  000 {each.number:4}"
