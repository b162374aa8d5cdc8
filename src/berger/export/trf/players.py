"""Record 001: a player with their points, rank and rounds."""

from collections.abc import Mapping

from berger.export.trf.fields import date_field, one_line, points_field
from berger.export.trf.national import both_ratings
from berger.formats.trf.titles import fide_title
from berger.model.event import Player
from berger.model.games import OUTCOMES, Outcome, PlayerId, Result, highest_round
from berger.model.problems import Problem
from berger.ranking import Ranking
from berger.rules.table import Table

MARKS = dict(zip(Outcome, "1=0+-UFHZ", strict=True))
_UNRATED = str.maketrans("1=0", "WDL")
_NAME_WIDTH = 33
_ABSENT = "0000 - Z"
_ADJOURNED = "X"


def player_lines(
    ranking: Ranking, *, is_26: bool, marks: Mapping[tuple[PlayerId, int], str] | None = None
) -> tuple[list[str], list[Problem]]:
    """With a warning for whatever does not fit its columns. `marks` are for rounds without an opponent."""
    players, rounds = ranking.event.players, _rounds(ranking.table, is_26=is_26)
    for (id_, round_), mark in (marks or {}).items():
        rounds[id_][round_ - 1] = f"0000 - {mark}"
    counted = ranking.table.rounds
    lines = []
    for player in players:
        points = points_field(ranking.score(player.id))
        # FIDE's checker accepts blank points, but not 102.5 spilling out of its four columns.
        # It also refuses a total that leaves out an adjourned game, or the bye of a round without results.
        written = "".join(block[-1] for block in rounds[player.id])
        is_unsettled = is_26 and (_ADJOURNED in written or written[counted:].strip(" Z"))
        standing = (
            f" {points if len(points) == 4 and not is_unsettled else '':4} {ranking.places[player.id].rank:4}"
        )
        rating = both_ratings(player, ranking.event.info)[0] if is_26 else player.rating
        lines.append("  ".join([_particulars(player, rating) + standing, *rounds[player.id]]))
    warnings = []
    if cut := tuple(player.name for player in players if len(one_line(player.name)) > _NAME_WIDTH):
        warnings.append(Problem("trf-names-cut", players=cut, facts={"limit": _NAME_WIDTH}))
    if titled := tuple(p.name for p in players if p.title.strip() and not fide_title(p.title)):
        warnings.append(Problem("trf-titles-dropped", players=titled))
    if unfit := tuple(player.name for player in players if not _details_fit(player)):
        warnings.append(Problem("trf-details-dropped", players=unfit))
    return lines, warnings


def _details(player: Player) -> list[str]:
    """The sex, title, federation, FIDE number and birth date, each blank if its columns cannot hold it."""
    sex = {"m": "m", "w": "w", "f": "w"}.get(player.sex.lower(), "")
    federation = one_line(player.federation)
    federation = federation if len(federation) <= 3 else ""
    return [sex, fide_title(player.title), federation, fide_number(player), date_field(player.birth)]


def fide_number(player: Player) -> str:
    is_number = player.fide_id.isascii() and player.fide_id.isdecimal() and len(player.fide_id) <= 11
    return player.fide_id if is_number else ""


def _details_fit(player: Player) -> bool:
    sex, _, *others = _details(player)
    given = (player.sex, player.federation, player.fide_id, player.birth)
    return all(written or not text.strip() for text, written in zip(given, (sex, *others), strict=True))


def _particulars(player: Player, rating: int | None) -> str:
    """Columns 1 to 79."""
    sex, title, federation, fide_id, birth = _details(player)
    name = one_line(player.name)[:_NAME_WIDTH].ljust(_NAME_WIDTH)
    start = f"001 {player.number:4} {sex:1}{title:>3} {name}"
    return f"{start} {rating or '':>4} {federation:3} {fide_id:>11} {birth:10}"


def _rounds(table: Table, *, is_26: bool) -> dict[PlayerId, list[str]]:
    """Each player's blocks. In a Swiss, nobody is absent from a round that is not paired yet."""
    event = table.event
    paired = highest_round(event.games)
    byes = [bye for bye in event.byes if not is_26 or (bye.round or 0) <= paired]  # record 240 has the rest
    last = max(paired, highest_round(byes))
    open_marks = 2 * _ADJOURNED if is_26 and not table.everybody_meets else "  "
    blocks = {player: [_ABSENT] * paired + [" " * len(_ABSENT)] * (last - paired) for player in table.players}
    for bye in byes:
        blocks[bye.player][(bye.round or 0) - 1] = f"0000 - {MARKS[bye.outcome]}"
    for game in event.games:
        if game.result is Result.ANNULLED:
            continue
        marks = "".join(MARKS[outcome] for outcome in OUTCOMES.get(game.result, ()))
        marks = marks or (open_marks if game.postponed else "  ")
        marks = marks if game.rated else marks.translate(_UNRATED)
        for player, opponent, colour, mark in zip(game.pair, reversed(game.pair), "wb", marks, strict=True):
            blocks[player][(game.round or 0) - 1] = f"{table.players[opponent].number:4} {colour} {mark}"
    return blocks
