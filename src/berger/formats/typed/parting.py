"""The two names in a typed line."""

import re
from collections.abc import Set
from functools import lru_cache
from itertools import islice

from berger.formats.ledger.roster import Side
from berger.formats.people import NAMES_CACHED, without_footnote
from berger.formats.spellings import is_bye, scoring_of
from berger.formats.text import rating
from berger.formats.typed.chatter import DASH, RESULT, VERSUS
from berger.formats.typed.lines import Line
from berger.model.names import name_key

_MOST_CUTS = 12
_AROUND_NAMES = " ,;:-–—|/"
_QUOTES = '"«»“”'
_NOT_IN_A_NAME = re.compile(rf" {DASH} |: | [x×*=½0](?: |$)| \d \d|\d:\d|^~")
# From the surest way of parting two names to the least sure.
PARTINGS = (
    VERSUS,
    r"[–—]| -|- | : | / |;| [x×х] ",
    "[-:/]",
    ", ?",
    " ",
)
Pair = tuple[Side, Side]


@lru_cache(maxsize=NAMES_CACHED)
def side_of(text: str) -> Side:
    text = re.sub(r"^_(\w.*)_$", r"\1", text.strip(_AROUND_NAMES))
    name = without_footnote(text.strip("* ") if text.startswith("*") else text).strip("* ")
    if name.startswith(tuple(_QUOTES)) and not set(name[1:-1]) & set(_QUOTES):
        name = name.strip(_QUOTES)
    if match := re.fullmatch(r"(.+?) ?\((\d{3,4})\)", name):
        return Side(match[1], rating=rating(match[2]), tag=match[2])
    return Side(name, tag="*" if text.endswith("*") and not text.startswith("*") else "")


@lru_cache(maxsize=NAMES_CACHED)
def may_be_player(side: Side) -> bool:
    is_short = len(side.name) <= 80 and side.name.count(" ") < 6 and any(map(str.isalpha, side.name))
    return is_short and not RESULT.search(side.name) and not _NOT_IN_A_NAME.search(side.name)


def is_between(line: Line) -> bool:
    """Ivanov 1-0 Petrov."""
    before, after = side_of(line.before), side_of(re.sub(r"^ ?\(.*\)\W*$", "", line.after))
    is_remark = before.name[:1].isupper() and after.name[:1].islower() and after.name.islower()
    is_remark &= not is_bye(after.name)
    is_remark |= bool(re.match(r"(?i)(?:в пользу|in favou?r of|to|for|побед\w+|выиграла?) ", after.name))
    has_words = all(any(map(str.isalpha, side.name)) for side in (before, after))
    return has_words and not is_remark and not re.search(f"{VERSUS}|[–—]", before.name)


def pair_in(line: Line, known: Set[str], partings: tuple[str, ...] = PARTINGS) -> Pair | None:
    is_sound = scoring_of(line.result) is not None
    if is_between(line):
        before, after = side_of(line.before), side_of(re.sub(r"^ ?\(.*\)\W*$", "", line.after))
        return (before, after) if is_sound and may_be_player(before) and may_be_player(after) else None
    if RESULT.search(line.after):
        return None
    text = line.before if any(map(str.isalpha, line.before)) else line.after
    return _parted(
        text.strip(_AROUND_NAMES), known, tuple(p for p in partings if is_sound or p in PARTINGS[:2])
    )


def _parted(text: str, known: Set[str], partings: tuple[str, ...]) -> Pair | None:
    """A hyphen or a blank may be inside a name, so there the cut that leaves known players wins."""

    def familiar(pair: Pair) -> int:
        return sum(name_key(side.name) in known for side in pair)

    found = []
    for parting in partings:
        cuts = islice(re.finditer(parting, text), _MOST_CUTS)
        pairs = [(side_of(text[: cut.start()]), side_of(text[cut.end() :])) for cut in cuts]
        pairs = [pair for pair in pairs if all(map(may_be_player, pair))]
        if len(pairs) > 1 or name_key(text) in known or (parting in PARTINGS[3:] and known):
            pairs = [pair for pair in pairs if familiar(pair) == max(map(familiar, pairs)) > 0]
        if len(pairs) == 1 and parting in PARTINGS[:2]:
            return pairs[0]
        found += pairs if len(pairs) == 1 else []
    return max(found, key=familiar, default=None)


def surest_names(games: list[Line]) -> set[str]:
    """From the lines that are parted beyond doubt, or else in the way that suits the most of them."""
    best: list[Pair] = []
    for parting in PARTINGS:
        pairs = [pair for line in games if (pair := pair_in(line, frozenset(), (parting,)))]
        best = max(best, pairs, key=len)
        if len(best) == len(games) or (best and parting == VERSUS):
            break
    return {name_key(side.name) for pair in best for side in pair}
