"""The records of a TRF that describe the tournament."""

import re
from collections.abc import Iterator

from berger.formats.systems import PARTIAL_ROUND_ROBINS, system_named
from berger.formats.text import quoted, tidy, whole
from berger.model.event import Info
from berger.model.games import rounds_per_cycle
from berger.model.limits import MAX_CYCLES, MAX_ROUNDS
from berger.model.problems import InputError, Problem
from berger.model.regulations import EDITION_NAMES, Regulations, System

Record = tuple[int, str]  # the line's number and its text
Records = dict[str, list[Record]]  # by code; empty for a code that the file lacks
_FIRST_DATE, _ROUND_WIDTH = 91, 10


def bad_record(record: Record) -> InputError:
    return InputError(Problem("trf-bad-record", line=record[0], facts={"text": quoted(record[1])}))


def first_data(records: Records, *codes: str) -> Record:
    """The data of the first of these records that has any."""
    filled = ((number, tidy(line[3:])) for code in codes for number, line in records[code])
    return next((record for record in filled if record[1]), (0, ""))


def info_of(records: Records) -> Info:
    name, place, federation, start, end, arbiter = (
        first_data(records, code)[1] for code in ("012", "022", "032", "042", "052", "102")
    )
    return Info(
        name,
        place,
        federation,
        start,
        end,
        arbiter,
        time_control=first_data(records, "122", "222")[1],
        round_dates=_round_dates(records["132"][0][1]) if records["132"] else (),
        deputies=tuple(filter(None, (tidy(line[3:]) for _, line in records["112"]))),
        paired_by=first_data(records, "182")[1],
        type_code=first_data(records, "192")[1].upper(),
        time_control_code=first_data(records, "222")[1],
    )


def _round_dates(line: str) -> tuple[str, ...]:
    """Each stands above its round. Those of a line that was not padded simply follow one another."""
    dates: list[str] = []
    found = list(re.finditer(r"[0-9]{1,4}(?:[./-] ?[0-9]{1,4}){2}", line[3 : MAX_ROUNDS * _ROUND_WIDTH]))
    for date in found:
        if found[0].start() + 3 >= _FIRST_DATE - 2:
            dates += [""] * (round((date.start() + 3 - _FIRST_DATE) / _ROUND_WIDTH) - len(dates))
        is_short = re.fullmatch("[0-9]{2}/[0-9]{2}/[0-9]{2}", date[0])
        dates.append(("19" if date[0] > "70" else "20") + date[0] if is_short else date[0])
    return tuple(dates)


def regulations_of(records: Records) -> Regulations:
    line, coded = first_data(records, "192")
    coded = coded.lower()
    if "knockout" in coded or "doubleswiss" in coded:
        raise InputError(Problem("trf-unsupported-type", line=line, facts={"text": quoted(coded.upper())}))
    worded = first_data(records, "092")[1].lower()
    system = system_named(coded) or system_named(worded)
    if system is None and coded.startswith("fide_team"):
        system = System.SWISS
    regulations = Regulations(system, rounds=_rounds(records))
    for edition in EDITION_NAMES:  # no record states it, so our own files have a comment
        if any(f"C.07, {edition} edition" in comment for _, comment in records["###"]):
            regulations = regulations._replace(rules=edition)
    if system is System.ROUND_ROBIN:
        regulations = regulations._replace(cycles=min(cycles_of(records, len(records["001"])), MAX_CYCLES))
    codes = _ranking_order(records)
    return regulations._replace(tiebreaks=tuple(c for c in codes if c != "PTS")) if codes else regulations


def _rounds(records: Records) -> int | None:
    rounds = whole(first_data(records, "142", "XXR")[1])
    return rounds if rounds and rounds <= MAX_ROUNDS else None


def cycles_of(records: Records, competitors: int) -> int:
    coded, worded = (first_data(records, code)[1].lower() for code in ("192", "092"))
    if "_g" in coded and (stated := whole(coded.rpartition("_g")[2])):
        return stated
    if "double" in (coded or worded):
        return 2
    cycles, left_over = divmod(_rounds(records) or 0, max(rounds_per_cycle(competitors), 1))
    return cycles if cycles and not left_over else 1


def _ranking_order(records: Records) -> list[str]:
    return first_data(records, "212", "202")[1].upper().replace(",", " ").replace(";", " ").split()


def header_warnings(records: Records) -> Iterator[Problem]:
    line, text = first_data(records, "062")
    stated, found = whole(text.partition(" ")[0]), len(records["001"])
    if stated and stated != found:
        yield Problem("trf-player-count", line=line, facts={"stated": stated, "found": found})
    line, text = first_data(records, "212")
    if text and [*_ranking_order(records), ""][0] not in ("PTS", "MPTS", "GPTS"):
        yield Problem("trf-points-not-first", line=line)
    line, text = first_data(records, "192")
    if "team" in text.lower() and not (records["013"] or records["310"]):
        yield Problem("trf-teams-ignored")
    if any(word in text.lower() for word in PARTIAL_ROUND_ROBINS):
        yield Problem("trf-not-all-meet", line=line)
