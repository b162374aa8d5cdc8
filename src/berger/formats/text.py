"""Lines, names and numbers as people and their programs leave them."""

import re
import unicodedata
from fractions import Fraction

from berger.model.limits import MAX_RATING
from berger.model.numbers import parse_number

TITLES = frozenset({"GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM"})
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV")
_INVISIBLE = dict.fromkeys(map(ord, "\0\u00ad\u200b\u200e\u200f\u2060\ufeff"))
_PLAIN_SIGNS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **dict.fromkeys(map(ord, "−–—‒‑‐―"), ord("-")),
    ord("⁄"): ord("/"),
}
_MOST_QUOTED = 40


def split_lines(text: str) -> list[str]:
    """Unlike str.splitlines, which also splits on U+0085 and others."""
    return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")


def without_colours(text: str) -> str:
    """Text copied from a terminal may keep its colour codes."""
    return re.sub(r"\x1b\[[0-9;]{0,20}m", "", text) if "\x1b" in text else text


def tidy(text: str) -> str:
    """In NFC, with single blanks, and without invisible characters."""
    if not text.isprintable():
        text = without_colours(text).translate(_INVISIBLE)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def plain(text: str) -> str:
    """For comparing: tidy, in lower case, with one kind of dash and of digit."""
    text = tidy(text).lower()
    return text if text.isascii() else text.translate(_PLAIN_SIGNS).replace("¹/₂", "½")


def is_code(word: str) -> bool:
    """A title, in the new or the old spelling, or a federation."""
    is_federation = len(word) == 3 and word.isascii() and word.isalpha() and word.isupper()
    return is_federation or word in TITLES or word in ("g", "m", "f", "c", "wg", "wm", "wf", "wc")


def quoted(text: str) -> str:
    """Short enough for a message."""
    text = tidy(text)
    return text if len(text) <= _MOST_QUOTED else f"{text[:_MOST_QUOTED]}…"


def figure(text: str) -> Fraction | None:
    """A number, also as a spreadsheet may write it: 2,5 or 2.5E+00."""
    text = plain(text)
    mantissa, _, exponent = text.partition("e")
    if exponent and re.fullmatch(r"[-+]?0?[0-9]", exponent):
        value = parse_number(mantissa)
        return None if value is None else value * Fraction(10) ** int(exponent)
    return parse_number(text)


def whole(text: str) -> int | None:
    """A count or a serial number: 12, 12. or 12.0."""
    digits = text.strip()
    if not digits:
        return None
    digits = digits.rstrip(".)")
    if digits.isdecimal() and len(digits) <= 15:
        return int(digits)
    value = figure(digits) if digits[:1].isdecimal() else None
    return value.numerator if value is not None and value.denominator == 1 else None


def roman(text: str) -> int | None:
    return _ROMAN.index(text) + 1 if text in _ROMAN else None


def rating(text: str) -> int | None:
    """None for an unrated player. A letter may follow the figure, as in 1840 N."""
    value = whole(text)
    if value is None and text.strip():
        match = re.fullmatch(r"\(?([0-9])[ ,.]?([0-9]{2,3}) ?[a-z*)]{0,2}", plain(text))
        value = int(match[1] + match[2]) if match else None
    return value if value and value <= MAX_RATING else None


def fide_id(text: str) -> str:
    """Empty for the zeros and question marks that stand for none."""
    return str(whole(text) or "")
