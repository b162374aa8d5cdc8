"""The records of a TRF that change points: scoring (162, XXS, BB*), byes (240) and abnormal points (299)."""

import re
from collections.abc import Iterator
from fractions import Fraction

from berger.formats.cards import BYE_MARKS, NO_RESULT, NOBODY, Card, check_rounds
from berger.formats.text import figure, whole
from berger.formats.trf.headers import Record, Records, bad_record
from berger.model.games import Award, PlayerId
from berger.model.problems import InputError, Problem
from berger.model.regulations import Scoring

# What replaces a kind of result's points, by kind, round and player. 0 stands for every round or player.
Replacements = dict[tuple[str, int, PlayerId], Fraction]

# The kinds of result that each key sets: W, D, L over the board, + and - by forfeit, and the byes F, H, Z, U.
_KINDS_162 = {"W": "W+F", "D": "DH", "L": "L", "A": "-Z", "Z": "-Z", "P": "U", "X": ""}
_KINDS_XXS = {
    "W": "W+F",
    "D": "DH",
    "L": "L",
    "WW": "W",
    "BW": "W",
    "WD": "D",
    "BD": "D",
    "WL": "L",
    "BL": "L",
    "FW": "+",
    "FL": "-",
    "FPB": "F",
    "HPB": "H",
    "ZPB": "Z",
    "PAB": "U",
}
_KINDS_BB = {"BBW": "W+F", "BBD": "DH", "BBL": "L", "BBZ": "Z", "BBF": "-", "BBU": "U"}
_GAME_KINDS = {"1": "W", "=": "D", "0": "L", NO_RESULT: ""}
_BYE_KINDS = {"U": "U", **dict.fromkeys("F+1W", "F"), **dict.fromkeys("H=D", "H")}
# Record 299 after its type: FIDE's columns, the tighter ones of Sharly Chess, and fields parted by blanks.
_LAYOUTS_299 = (
    r"  [ \d.,-]{4}  ([ \d.,+-]{3}\d)  ([ \d]{2}[ \d])( [ \d]*)",
    r" [ \d.,-]{4} ([ \d.,+-]{3}\d) ([ \d]{2}[ \d])( [ \d]*)",
    r" ++(?:-?\d++[.,]\d++ ++)?([-+]?\d++[.,]\d++) ++(\d*+)([ \d]*)",
)


def stated_points(
    records: Records, cards: list[Card]
) -> tuple[Scoring | None, tuple[Award, ...], dict[PlayerId, Fraction]]:
    """The scoring if the file states one, the rounds that are worth something else, and bonuses."""
    values = _values_162(records["162"]) or _values_of_programs(records)
    scoring = _scoring(values) if values else None
    replacements: Replacements = {}
    if scoring:
        usual = {"+": scoring.win, "F": scoring.win, "H": scoring.draw, "Z": scoring.absence}
        replacements = {(k, 0, 0): values[k] for k in usual if values.get(k, usual[k]) != usual[k]}
    bonuses: dict[PlayerId, Fraction] = {}
    known = {card.player for card in cards}
    for record in records["299"]:
        kind, points, round_, players = _abnormal_points(record, known)
        for player in players or [0]:
            if kind:
                replacements[kind, round_, player] = points
            else:
                bonuses[player] = bonuses.get(player, 0) + points
    if everybody := bonuses.pop(0, None):
        bonuses = {player: bonuses.get(player, 0) + everybody for player in known}
    return scoring, tuple(_awards(cards, replacements)) if replacements else (), bonuses


def _pairs(record: Record, keys: dict[str, str]) -> Iterator[tuple[str, Fraction]]:
    words = re.findall(r"[A-Z]+|[^A-Z\s=]+", record[1][3:].upper())
    for key, text in zip(words[::2], [*words[1::2], ""], strict=False):
        value = figure(text)
        if key not in keys or value is None:
            raise bad_record(record)
        yield key, value


def _values_162(records: list[Record]) -> dict[str, Fraction]:
    return {kind: value for r in records for key, value in _pairs(r, _KINDS_162) for kind in _KINDS_162[key]}


def _values_of_programs(records: Records) -> dict[str, Fraction]:
    values: dict[str, Fraction] = {}
    for code, kinds in _KINDS_BB.items():
        for record in records[code]:
            if (value := figure(record[1][3:])) is None:
                raise bad_record(record)
            values.update(dict.fromkeys(kinds, value))
    if records["XXS"]:
        values.setdefault("U", Fraction(1))  # JaVaFo's bye does not follow the win
    by_colour = {
        colour + kind: usual
        for kind, usual in zip("WDL", Scoring().game_points, strict=True)
        for colour in "WB"
    }
    for record in records["XXS"]:
        for key, value in _pairs(record, _KINDS_XXS):  # a later key overrides an earlier one
            values.update(dict.fromkeys(_KINDS_XXS[key], value))
            by_colour.update((each, value) for each in (key, f"W{key}", f"B{key}") if each in by_colour)
    if any(by_colour[f"W{kind}"] != by_colour[f"B{kind}"] for kind in "WDL"):
        raise InputError(Problem("trf-points-by-colour", line=records["XXS"][0][0]))
    return values


def _scoring(values: dict[str, Fraction]) -> Scoring:
    fields = {"win": "W", "draw": "D", "loss": "L", "absence": "-", "pairing_bye": "U"}
    scoring = Scoring(**{field: values[kind] for field, kind in fields.items() if kind in values})
    return scoring._replace(pairing_bye=None) if scoring.pairing_bye == scoring.win else scoring


def start_numbers(text: str, record: Record, known: set[PlayerId]) -> list[PlayerId]:
    numbers = [whole(word) for word in text.split()]
    if not known.issuperset(number for number in numbers if number != 0):
        raise bad_record(record)
    return [number for number in numbers if number]


def _abnormal_points(record: Record, known: set[PlayerId]) -> tuple[str, Fraction, int, list[PlayerId]]:
    line = record[1].ljust(24) + " "
    kind = line[4].strip().upper().replace("P", "U")
    match = next(filter(None, (re.fullmatch(layout, line[5:]) for layout in _LAYOUTS_299)), None)
    points = figure(match[1]) if match else None
    if match is None or points is None or kind not in "WDLFHZU+-":
        raise bad_record(record)
    return kind, points, whole(match[2]) or 0, start_numbers(match[3], record, known)


def _awards(cards: list[Card], replacements: Replacements) -> Iterator[Award]:
    for player, _, _, opponents, _, marks in cards:
        for round_, (opponent, mark) in enumerate(zip(opponents, marks, strict=True), start=1):
            kind = _BYE_KINDS.get(mark, "Z") if opponent == NOBODY else _GAME_KINDS.get(mark, mark)
            for key in ((kind, round_, player), (kind, 0, player), (kind, round_, 0), (kind, 0, 0)):
                if key in replacements:
                    yield Award(player, round_, replacements[key])
                    break


def with_announced_byes(cards: list[Card], records: list[Record]) -> list[Card]:
    """Record 240 fills a blank round, and must agree with one that is filled."""
    if not records:
        return cards
    known = {card.player for card in cards}
    announced: dict[PlayerId, list[tuple[int, str, int]]] = {}
    rounds = len(cards[0].marks)
    for record in records:
        mark, round_, players = [*record[1][3:].upper().split(maxsplit=2), "", "", ""][:3]
        if mark not in ("F", "H", "Z") or not (number := whole(round_)):
            raise bad_record(record)
        rounds = max(rounds, number)
        for player in start_numbers(players, record, known):
            announced.setdefault(player, []).append((number, mark, record[0]))
    check_rounds(len(cards), rounds)
    return [_with_byes(card, rounds, announced.get(card.player, [])) for card in cards]


def _with_byes(card: Card, rounds: int, byes: list[tuple[int, str, int]]) -> Card:
    opponents = card.opponents + [NOBODY] * (rounds - len(card.opponents))
    marks = list(card.marks.ljust(rounds))
    for round_, mark, line in byes:
        written = marks[round_ - 1]
        if opponents[round_ - 1] != NOBODY or BYE_MARKS.get(written, BYE_MARKS[mark]) != BYE_MARKS[mark]:
            raise InputError(Problem("trf-bye-differs", line=line, round=round_, players=(card.name,)))
        marks[round_ - 1] = mark
    return card._replace(opponents=opponents, colours=card.colours.ljust(rounds), marks="".join(marks))
