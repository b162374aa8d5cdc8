"""What each tie-break is called and what it means."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from berger.model.problems import InputError
from berger.report.language import Language, marked
from berger.report.teams import names as for_teams
from berger.rules.table import Table
from berger.tiebreaks.criterion import Tiebreak
from berger.tiebreaks.presets import OLYMPIAD
from berger.tiebreaks.registry import ALL_DEFINITIONS, POINTS, canonical_code, parse_code
from berger.tiebreaks.teams import as_applied


class Wording(NamedTuple):
    header: str  # of a column
    name: str  # as it stands inside a sentence
    meaning: str


_WORDINGS = {
    "PTS": Wording(marked("Points"), marked("points"), marked("The sum of the player's results.")),
    "DE": Wording(
        marked("Direct"),
        marked("direct encounter"),
        marked("Points in the games between the tied players."),
    ),
    "WIN": Wording(
        marked("Wins"),
        marked("number of wins"),
        marked("Rounds that gave a win's points, forfeits and full-point byes included."),
    ),
    "WON": Wording(marked("Won"), marked("number of games won"), marked("Wins over the board only.")),
    "BPG": Wording(
        marked("Black games"),
        marked("number of games with Black"),
        marked("Games played over the board with Black."),
    ),
    "BWG": Wording(
        marked("Black wins"),
        marked("number of wins with Black"),
        marked("Games won over the board with Black."),
    ),
    "PS": Wording(
        marked("Progressive"),
        marked("progressive score"),
        marked("The sum of the player's score after each round, so early points weigh more."),
    ),
    "REP": Wording(
        marked("Rounds"),
        marked("number of rounds elected to play"),
        marked("All rounds except requested byes and forfeit losses."),
    ),
    "STD": Wording(
        marked("Standard"),
        marked("standard score"),
        marked("The score counted as 1, ½ and 0, whatever the event's scoring."),
    ),
    "TPN": Wording(marked("Start no."), marked("start number"), marked("The lower start number is better.")),
    "BH": Wording(marked("Buchholz"), marked("Buchholz score"), marked("The sum of all opponents' points.")),
    "AOB": Wording(
        marked("Opp. Buchholz"),
        marked("average Buchholz of opponents"),
        marked("The mean Buchholz score of the opponents met over the board."),
    ),
    "FB": Wording(
        marked("Fore Buchholz"),
        marked("Fore Buchholz score"),
        marked("Buchholz as if every game of the last round were drawn."),
    ),
    "SB": Wording(
        marked("Berger"),
        marked("Sonneborn-Berger coefficient"),
        marked("Each opponent's points, times the points scored against that opponent."),
    ),
    "KS": Wording(
        marked("Koya"),
        marked("Koya system"),
        marked("Points against the opponents who scored at least half of the possible points."),
    ),
    "ARO": Wording(
        marked("Opp. rating"),
        marked("average rating of opponents"),
        marked("The mean rating of the opponents met over the board."),
    ),
    "TPR": Wording(
        marked("Performance"),
        marked("performance rating"),
        marked("The opponents' mean rating, raised or lowered by the percentage scored."),
    ),
    "PTP": Wording(
        marked("Perfect perf."),
        marked("perfect performance"),
        marked("The lowest rating that is expected to score as much against these opponents."),
    ),
    "APRO": Wording(
        marked("Opp. performance"),
        marked("average performance of opponents"),
        marked("The mean performance rating of the opponents met over the board."),
    ),
    "APPO": Wording(
        marked("Opp. perfect perf."),
        marked("average perfect performance of opponents"),
        marked("The mean perfect performance of the opponents met over the board."),
    ),
    "RTNG": Wording(marked("Rating"), marked("rating"), marked("The higher rating is better.")),
    **{code: Wording(*texts) for code, texts in for_teams.WORDINGS.items()},
}
_OWN_HEADERS = {"BH/C1": marked("Buchholz C1"), "BH/C2": marked("Buchholz C2")}
_CUTS = {
    (1, 0): marked("without the weakest opponent"),
    (2, 0): marked("without the two weakest opponents"),
    (1, 1): marked("without the weakest and the strongest opponent"),
    (2, 2): marked("without the two weakest and the two strongest opponents"),
}
_ROUND_CUTS = {1: marked("without round 1"), 2: marked("without rounds 1 and 2")}
_REVERSED = {
    "TPN": marked("The higher start number is better."),
    "RTNG": marked("The lower rating is better."),
}


def _qualifiers(tiebreak: Tiebreak, lang: Language) -> list[str]:
    qualifiers = [lang.text(for_teams.ON_SCORE[tiebreak.score])] if tiebreak.score else []
    if tiebreak.divisor:
        qualifiers.append(lang.text(for_teams.WITH_DIVISOR, divisor=tiebreak.divisor))
    if low := tiebreak.low_cuts:
        qualifiers.append(
            lang.text(_ROUND_CUTS[low] if tiebreak.name == "PS" else _CUTS[low, tiebreak.high_cuts])
        )
    if tiebreak.limit:
        step = f"{'+' if tiebreak.limit > 0 else ''}{lang.number(Fraction(tiebreak.limit, 2))}"
        qualifiers.append(lang.text("with the threshold moved by {step}", step=step))
    if tiebreak.forfeits_are_games:
        qualifiers.append(lang.text("with forfeits counted as games"))
    if tiebreak.fore:
        qualifiers.append(lang.text("with the last round taken as drawn"))
    if tiebreak.reverse:
        qualifiers.append(lang.text("in reverse order"))
    if tiebreak.unrated_rating:
        qualifiers.append(lang.text("with {rating} for the unrated", rating=tiebreak.unrated_rating))
    return qualifiers


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def name(tiebreak: Tiebreak, lang: Language) -> str:
    """As it stands inside a sentence, such as "Buchholz score without the weakest opponent"."""
    return f"{lang.text(_WORDINGS[tiebreak.name].name)} {', '.join(_qualifiers(tiebreak, lang))}".rstrip()


def header(tiebreak: Tiebreak, lang: Language) -> str:
    code = canonical_code(tiebreak)
    if code in _OWN_HEADERS:
        return lang.text(_OWN_HEADERS[code])
    modifiers = code.replace(":", "/").partition("/")[2]
    return f"{lang.text(_WORDINGS[tiebreak.name].header)} {modifiers}".rstrip()


def codes_in_text(codes: Sequence[str], lang: Language, table: Table | None = None) -> str:
    """FIDE's codes shorten English names, and tell other readers nothing by themselves."""

    def named(code: str) -> str:
        try:
            return f"{header(as_applied(parse_code(code), table), lang)} ({code})"
        except InputError:
            return code

    return ", ".join(codes if lang.code == "en" else map(named, codes))


def meaning(tiebreak: Tiebreak, lang: Language) -> str:
    if tiebreak.reverse:
        return lang.text(_REVERSED[tiebreak.name])
    return ", ".join([lang.text(_WORDINGS[tiebreak.name].meaning)[:-1], *_qualifiers(tiebreak, lang)]) + "."


def article(tiebreak: Tiebreak, lang: Language) -> str:
    if tiebreak.code == POINTS.code:
        return ""
    return lang.text("C.07, article {number}", number=ALL_DEFINITIONS[tiebreak.name].article)


def list_name(codes: Sequence[str], table: Table, lang: Language) -> str:
    if list(codes) == ["SB"]:
        return lang.text("The Berger coefficient alone")
    name = " → ".join(header(as_applied(parse_code(code), table), lang) for code in codes)
    return f"{name}. {lang.text(for_teams.OLYMPIAD_NOTE)}" if tuple(codes) == OLYMPIAD else name
