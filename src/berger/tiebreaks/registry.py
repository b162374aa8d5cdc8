"""Every tie-break code: its article, its modifiers, what it needs and what computes it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from berger.model.problems import InputError, Problem
from berger.model.teams import GAME_POINTS, SCORES
from berger.rules.table import Table
from berger.tiebreaks import boards, opposition, own_record, rating, teams
from berger.tiebreaks.criterion import Criterion, Tiebreak
from berger.tiebreaks.direct_encounter import DirectEncounter
from berger.tiebreaks.extended_encounter import BOARD_STAGES, ExtendedEncounter

POINTS = Tiebreak("PTS", "PTS")
ORGANISERS_OWN = "OTHER_"

# What a tie-break may need of an event, besides each pair's points.
GAMES, ROUNDS, COLOURS, NUMBERS, RATINGS, SWISS = "games", "rounds", "colours", "numbers", "ratings", "swiss"
TEAMS, PLAYERS, BOARDS, DUMMIES = "teams", "players", "boards", "dummies"


class Definition(NamedTuple):
    article: str
    criterion: type[Criterion]
    modifiers: tuple[str, ...] = ()  # K, L and U take a number
    needs: tuple[str, ...] = ()


_CUTS = ("C1", "C2")
_MEDIANS = (*_CUTS, "M1", "M2")

DEFINITIONS = {
    "DE": Definition("6", DirectEncounter, ("P",)),
    "WIN": Definition("7.1", own_record.Wins, needs=(GAMES,)),
    "WON": Definition("7.2", own_record.GamesWon, needs=(GAMES,)),
    "BPG": Definition("7.3", own_record.GamesWithBlack, needs=(GAMES, COLOURS)),
    "BWG": Definition("7.4", own_record.WinsWithBlack, needs=(GAMES, COLOURS)),
    "PS": Definition("7.5", own_record.ProgressiveScore, _CUTS, (GAMES, ROUNDS)),
    "REP": Definition("7.6", own_record.RoundsElectedToPlay, needs=(GAMES,)),
    "STD": Definition("7.7", own_record.StandardPoints, needs=(GAMES,)),
    "TPN": Definition("7.8", own_record.PairingNumber, ("R",), (NUMBERS,)),
    "BH": Definition("8.1", opposition.Buchholz, (*_MEDIANS, "P"), (SWISS, GAMES)),
    "AOB": Definition("8.2", opposition.AverageOfOpponentsBuchholz, ("F",), (SWISS, GAMES)),
    "FB": Definition("8.3", opposition.ForeBuchholz, (*_MEDIANS, "P"), (SWISS, GAMES, ROUNDS)),
    "SB": Definition("9.1", opposition.SonnebornBerger, (*_CUTS, "P")),
    "KS": Definition("9.2", opposition.Koya, ("L",)),
    "ARO": Definition("10.1", rating.AverageRating, (*_MEDIANS, "U"), (GAMES, RATINGS)),
    "TPR": Definition("10.2", rating.Performance, ("U",), (GAMES, RATINGS)),
    "PTP": Definition("10.3", rating.PerfectPerformance, ("U",), (GAMES, RATINGS)),
    "APRO": Definition("10.4", rating.AveragePerformance, ("U",), (GAMES, RATINGS)),
    "APPO": Definition("10.5", rating.AveragePerfectPerformance, ("U",), (GAMES, RATINGS)),
    "RTNG": Definition("10.6", rating.Rating, ("R", "U"), (RATINGS,)),
}
TEAM_DEFINITIONS = {
    **dict.fromkeys(("MPVGP", "MPTS", "GPTS"), Definition("13.1", teams.Score)),
    **dict.fromkeys(
        ("EMMSB", "EMGSB", "EGMSB", "EGGSB"), Definition("13.2", teams.ExtendedSonnebornBerger, (*_CUTS, "P"))
    ),
    **{
        name: Definition("13.3", ExtendedEncounter, ("P",), (BOARDS,) if by_boards else ())
        for name, by_boards in BOARD_STAGES.items()
    },
    "SSSC": Definition("13.4", teams.ScoresAndStrength, ("K", "F", "P"), (DUMMIES,)),
    "BC": Definition("12.1", boards.BoardCount, needs=(BOARDS,)),
    "TBR": Definition("12.2", boards.TopBoardResults, needs=(BOARDS,)),
    "BBE": Definition("12.3", boards.BottomBoardElimination, needs=(BOARDS,)),
}
ALL_DEFINITIONS = DEFINITIONS | TEAM_DEFINITIONS
COUNTING_GAMES = ("WIN", "WON", "BPG", "BWG")  # on game points they look at every board
_FORMER_NAMES = {"GE": "REP"}
_SWITCHES = {"P": "forfeits_are_games", "F": "fore", "R": "reverse"}


def is_for_teams(tiebreak: Tiebreak) -> bool:
    return tiebreak.name in TEAM_DEFINITIONS or tiebreak.score is not None


def counts_single_games(table: Table, tiebreak: Tiebreak) -> bool:
    return tiebreak.name in COUNTING_GAMES and (tiebreak.score or table.score) == GAME_POINTS


def criterion_of(table: Table, tiebreak: Tiebreak) -> Criterion:
    """For a table that lacks nothing that the tie-break needs."""
    kind = (
        teams.CountOfGames
        if counts_single_games(table, tiebreak)
        else ALL_DEFINITIONS[tiebreak.name].criterion
    )
    return kind(teams.of_teams(table).on(tiebreak.score) if tiebreak.score else table, tiebreak)


def needs(tiebreak: Tiebreak) -> tuple[str, ...]:
    wanted = ALL_DEFINITIONS[tiebreak.name].needs
    if is_for_teams(tiebreak):
        wanted = (TEAMS, *wanted)
    if RATINGS in wanted:
        wanted = (PLAYERS, *wanted)
    if tiebreak.low_cuts:
        wanted = (GAMES, *wanted)  # a cut takes out one game, which a pair's total hides
    return (*wanted, ROUNDS) if tiebreak.fore else wanted


def listed_codes(codes: Iterable[str]) -> list[str]:
    """In upper case and without PTS: points always come first."""
    tidied = ("".join(code.split()).upper() for code in codes)
    return [code for code in tidied if code and code != POINTS.code]


def parse_code(code: str) -> Tiebreak:
    """Read an upper-case code. The handbook's BH-C1 is BH/C1."""
    name, *modifiers = re.split(r"/|-(?=[A-Z])", code) if "-" in code else code.split("/")
    name, colon, score = name.partition(":")
    name = _FORMER_NAMES.get(name, name)
    if name not in ALL_DEFINITIONS:
        if code.startswith(ORGANISERS_OWN):
            raise InputError(Problem("tiebreak-of-organiser", facts={"code": code}))
        raise InputError(
            Problem("unknown-tiebreak", facts={"code": code, "known": ", ".join(ALL_DEFINITIONS)})
        )
    if colon and (score not in SCORES or name not in DEFINITIONS):
        raise InputError(
            Problem("unknown-modifier", facts={"code": code, "modifier": f":{score}", "name": name})
        )
    settings: dict[str, int] = {}
    for modifier in modifiers:
        setting = _read_modifier(modifier, ALL_DEFINITIONS[name].modifiers)
        if not setting or setting.keys() & settings.keys():
            raise InputError(
                Problem("unknown-modifier", facts={"code": code, "modifier": modifier, "name": name})
            )
        settings.update(setting)
    return Tiebreak(code, name, score=score or None)._replace(**settings)  # type: ignore[arg-type]


def _read_modifier(modifier: str, allowed: tuple[str, ...]) -> dict[str, int] | None:
    letter, number = modifier[:1], modifier[1:]
    if letter == "L" and letter in allowed and re.fullmatch(r"[+-]?[0-9]{1,3}", number):
        return {"limit": int(number)}
    if letter == "U" and letter in allowed and re.fullmatch(r"[1-9][0-9]{0,3}", number):
        return {"unrated_rating": int(number)}
    if letter == "K" and letter in allowed and re.fullmatch(r"[1-9][0-9]{0,2}", number):
        return {"divisor": int(number)}
    if modifier in allowed and modifier in _MEDIANS:
        return {"low_cuts": int(number), "high_cuts": int(number) if letter == "M" else 0}
    return {_SWITCHES[modifier]: True} if modifier in allowed and modifier in _SWITCHES else None


def canonical_code(tiebreak: Tiebreak) -> str:
    """The spelling of TRF-26, whichever was asked for."""
    name = "MPvGP" if tiebreak.name == "MPVGP" else tiebreak.name
    parts = [f"{name}:{tiebreak.score}" if tiebreak.score else name]
    if tiebreak.divisor:
        parts.append(f"K{tiebreak.divisor}")
    if tiebreak.low_cuts:
        parts.append(f"{'M' if tiebreak.high_cuts else 'C'}{tiebreak.low_cuts}")
    if tiebreak.limit:
        parts.append(f"L{tiebreak.limit:+}")
    parts += [letter for letter, switch in _SWITCHES.items() if getattr(tiebreak, switch)]
    if tiebreak.unrated_rating:
        parts.append(f"U{tiebreak.unrated_rating}")
    return "/".join(parts)
