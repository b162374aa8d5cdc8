"""Whether a text is a person's name, and whose."""

import re
from collections.abc import Sequence
from functools import lru_cache

from berger.formats.text import plain
from berger.model.limits import MAX_PLAYERS

NAMES_CACHED = 3 * MAX_PLAYERS  # so that the largest field is read no slower for each game
CHILDRENS_YEARS = range(2005, 2031)  # of birth; such a number is seldom a rating
YEARS = range(1920, CHILDRENS_YEARS.stop)
_ORGANISATION = (
    r"(?:школ[аы]|шк|лицей|лицея|гимнази[яи]|[мг][а-я]?оу|[сон]ош|дюсш|сшор|колледж|интернат|центр|клуб|цо|класс"
    r"|команда|университет|school|academy|college|club|team|class|lyceum|gymnasium|primary|high|ps)"
)
# Who signs a sheet, and what a chat says around the results.
_NO_PLAYER = re.compile(
    r"(?i)\b(?:судья|арбитр|секретарь|руководитель|организатор|директор|тренер|учитель|педагог|подпись|составила?"
    r"|ответственн\w+|утверждаю|победитель|чемпион(?:ка)?|молод(?:ец|цы)|умница|ура|поздравля\w+|спасибо|место"
    r"|начало|сч[её]т|пользу|выиграла?|победила?|проиграла?|примечание|кабинет|зал"
    r"|arbiter|secretary|organi[sz]er|director|coach|teacher|signed|signature|winner|champion|congrat\w+|thanks"
    r"|venue|room|place|score|note|wins|(?-i:won|lost|well))\b"
)
_PARTICLES = frozenset(
    {"van", "von", "der", "den", "de", "del", "della", "da", "di", "dos", "du", "la", "le", "el", "al", "bin"}
    | {"ter", "ten", "zu", "y", "jr", "sr", "junior", "senior", "мл", "ст", "младший", "старший", "младшая"}
    | {"старшая", "оглы", "кызы", "фон", "ван", "де"}
)
_ENDINGS = ("", *"аеиуыюяйь", "ом", "ым", "им", "ем", "ой", "ей", "ий", "ый", "ая", "ую", "ого", "ому")
_WORD = re.compile(r"[^\W\d_½]+(?:['’-][^\W\d_½]+)*")
# 1. or =3rd or 2–3-е место
_PLACE = (
    r"(?:[=#(]|T-?)?(\d{1,4})(?: ?[-–] ?\d{1,4})?(?P<suffix>st|nd|rd|th|(?:-?(?:ое|е|й)|er?|[º°])(?= ))?"
    r"=?(?: место| place)?(?:[.):] ?| (?:[-–—] )?)(?=[^\W\d])"
)
LEADING_PLACE = re.compile(_PLACE)
_TOTAL = r"(?:total|sum|summe|average|итого?|всего|сумма)\W*$"
_FOOTER = rf"[#*†¹²]|{_TOTAL}|.{{0,12}}\b(?:arbiter|судья|секретарь|schiedsrichter)\b"


def is_organisation(text: str) -> bool:
    return bool(re.search(rf"(?i)\b{_ORGANISATION}\b|№", text))


def awaits_number(text: str) -> bool:
    """As «Лицей» does in «Лицей 1535»."""
    return bool(re.search(rf"(?i)(?:\b{_ORGANISATION}\.?|№|#|\bno\.)$", text))


def is_full_name(text: str) -> bool:
    words = _WORD.findall(text)
    is_plain = not any(map(str.isdecimal, text)) and not is_organisation(text)
    return 2 <= len(words) <= 5 and is_plain and not lower_case_words(text)


@lru_cache(maxsize=NAMES_CACHED)
def is_no_player(text: str) -> bool:
    return bool(_NO_PLAYER.search(text[:200]))


@lru_cache(maxsize=NAMES_CACHED)
def lower_case_words(text: str) -> tuple[str, ...]:
    """Those that no name has, where names are written with capitals."""
    words = _WORD.findall(re.sub(r"\([^()]*\)|\S*\d\S*", " ", text[:200]))
    return tuple(word for word in words if word.islower() and word not in _PARTICLES)


def without_places(names: Sequence[str]) -> list[str]:
    """Names that all start with a number or a place. A shared place may be written only once."""
    if [name.partition(" ")[0].rstrip(".") for name in names[:3]] == ["I", "II", "III"]:
        return [re.sub(r"^[IVX]+\.? (?:место )?(?=\w)", "", name) for name in names]
    matches = [LEADING_PLACE.match(name) for name in names]
    ordinals = sum(bool(match and match["suffix"]) for match in matches)
    if all(matches) or 2 * ordinals > len(names):
        bare = [name[m.end() :] if m else name.lstrip("= ") for name, m in zip(names, matches, strict=True)]
        if len(set(bare)) > 1:  # unlike 1st Team and 2nd Team
            return bare
    return list(names)


def without_footnote(name: str) -> str:
    """Without a medal before it, or a star after it."""
    if name[-1:].isalpha() and name[:1].isalpha():
        return name
    return re.sub(r"^(?:[🥇🥈🥉🏆] ?|\*\*)(?=\w)|(?<=[^\W\d]|\.) ?(?:[*†¹²³]{1,3}\)?|\[\w\])$", "", name)


@lru_cache(maxsize=NAMES_CACHED)
def stems(word: str) -> frozenset[str]:
    """Two forms of a Russian name, such as Петров and Петровым, have one of these in common."""
    word = word.casefold().replace("ё", "е").removesuffix("'s").removesuffix("’s")
    return frozenset(word.removesuffix(end) for end in _ENDINGS if not end or len(word) - len(end) > 1)


def words_of(text: str) -> list[str]:
    return _WORD.findall(text[:200])


def named_in(text: str, names: Sequence[str]) -> list[int]:
    """Which of the names the text mentions most fully, in any grammatical case."""
    said = {stem for word in words_of(text) for stem in stems(word)}
    counts = [sum(len(word) > 1 and not said.isdisjoint(stems(word)) for word in words_of(n)) for n in names]
    return [index for index, count in enumerate(counts) if count == max(counts) > 0]


def is_footer(text: str) -> bool:
    """A total, a footnote or an arbiter's signature."""
    return bool(re.match(_FOOTER, plain(text[:80])))
