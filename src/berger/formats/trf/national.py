"""Record 172 and the national lines: a second rating for each player, and which of the two counts."""

import re
from collections.abc import Callable

from berger.formats.text import quoted, rating, tidy, whole
from berger.formats.trf.headers import Records, bad_record, first_data
from berger.model.event import Info, National, Player
from berger.model.problems import Problem

Rating = int | None

# From the FIDE rating and the national one. OTHER is a method that no program can follow.
METHODS: dict[str, Callable[[Rating, Rating], Rating]] = {
    "FIDE": lambda fide, _: fide,
    "NRO": lambda _, national: national,
    "FIDON": lambda fide, national: fide or national,
    "NIDOF": lambda fide, national: national or fide,
    "HBFN": lambda *both: max(filter(None, both), default=None),
    "LBFN": lambda *both: min(filter(None, both), default=None),
    "OTHER": lambda fide, _: fide,
}
_NAME_START, _NAME_END = 14, 47


def with_national_ratings(
    players: list[Player], info: Info, records: Records
) -> tuple[list[Player], Info, list[Problem]]:
    """A player's rating becomes the one that record 172 chooses, as in FIDE's checker."""
    numbers = {player.id for player in players}
    line, text = first_data(records, "172")
    federation, method = [*text.upper().split(), "", ""][:2]
    if text and (method not in METHODS or not _is_federation(federation)):
        raise bad_record(records["172"][0])
    listed = [code for code, lines in records.items() if _is_federation(code) and _are_national(lines)]
    federation = federation or next(iter(listed), "")
    if not federation:
        return players, info, []
    lines = {}
    for record in records[federation]:
        if (number := whole(record[1][4:8])) not in numbers or number in lines:
            raise bad_record(record)
        lines[number] = record[1]
    warnings = [
        Problem("trf-national-ignored", line=records[code][0][0], facts={"text": code})
        for code in listed
        if code != federation
    ]
    method = method or "FIDE"
    if method != "FIDE":
        code = "trf-national-other" if method == "OTHER" else "trf-national-ratings"
        warnings.append(Problem(code, line=line, facts={"text": quoted(text)}))
    players = [_with_line(player, lines.get(player.id, ""), method) for player in players]
    return players, info._replace(rating_federation=federation, rating_method=method), warnings


def _is_federation(code: str) -> bool:
    is_extension = code.startswith(("XX", "BB"))
    return len(code) == 3 and code.isascii() and code.isalpha() and not is_extension


def _are_national(lines: list[tuple[int, str]]) -> bool:
    """A ruler or a legend may start with three letters too."""
    return bool(lines) and all(line[3:4] == " " and line[4:8].lstrip().isdecimal() for _, line in lines)


def _with_line(player: Player, line: str, method: str) -> Player:
    line = _padded_by_characters(line)
    national = National(
        rating=rating(line[48:52]),
        fide_rating=player.rating,
        sex=line[9:10].strip(),
        title=line[10:13].strip(),
        name=tidy(line[_NAME_START:_NAME_END]),
        origin=line[53:56].strip(),
        birth=line[69:79].strip(),
    )
    chosen = METHODS[method](player.rating, national.rating)
    return player._replace(rating=chosen, national_id=line[57:68].strip(), national=national)


def _padded_by_characters(line: str) -> str:
    """Some writers pad a name by bytes, which brings the rating into its columns."""
    by_bytes = len(line.encode()[:_NAME_END].decode(errors="ignore"))
    for end in (_NAME_END, by_bytes):
        if re.fullmatch(r" [ 0-9]{3}[0-9] ?", line[end : end + 6]):
            return line[:end].ljust(_NAME_END) + line[end:]
    return line
