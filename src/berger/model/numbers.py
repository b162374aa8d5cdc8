"""Exact numbers to and from text."""

import re
from collections.abc import Iterable, Iterator
from fractions import Fraction
from itertools import groupby

GLYPHS = {Fraction(1, 4): "¼", Fraction(1, 2): "½", Fraction(3, 4): "¾"}
_GLYPH_VALUES = {glyph: value for value, glyph in GLYPHS.items()}
_NUMBER = r"([-−+]?)(?:(\d{1,15})?(?:[.,](\d{1,15})| ?([¼½¾]))?|(?:(\d{1,15}) )?(\d{1,15})/([1-9]\d{0,14}))"


def parse_number(text: str) -> Fraction | None:
    """Read 2, 2.5, 2,5, 2½, 5/2 or 2 1/2. Anything else gives None."""
    digits, _, tenths = text.strip().partition(".")
    if text.isascii() and digits.isdigit() and (tenths or "0").isdigit() and len(text) <= 15:
        return Fraction(int(digits + tenths), 10 ** len(tenths))  # the usual case needs no pattern compiled
    match = re.fullmatch(_NUMBER, text.strip(), re.ASCII)
    if match is None or not any(match.groups()[1:]):
        return None
    sign, whole, decimals, glyph, mixed, numerator, denominator = match.groups()
    value = Fraction(int(whole or mixed or 0))
    if decimals:
        value += Fraction(int(decimals), 10 ** len(decimals))
    elif glyph:
        value += _GLYPH_VALUES[glyph]
    elif numerator:
        value += Fraction(int(numerator), int(denominator))
    return -value if sign in ("-", "−") else value


def round_half_up(value: Fraction) -> int:
    """As FIDE rounds. Python's own round goes to the even neighbour."""
    return (2 * value.numerator + value.denominator) // (2 * value.denominator)


def decimal_text(value: Fraction, places: int = 3) -> str:
    """With a point, no trailing zeros and at most so many decimals."""
    scaled = round_half_up(abs(value) * 10**places)
    whole, rest = divmod(scaled, 10**places)
    digits = f"{whole}.{rest:0{places}}".rstrip("0").rstrip(".")
    return f"-{digits}" if value < 0 and scaled else digits


def exact_text(value: Fraction) -> str:
    """A decimal where that loses nothing, otherwise a ratio such as 1/3."""
    return decimal_text(value, 6) if 10**6 % value.denominator == 0 else str(value)


def runs(numbers: Iterable[int]) -> Iterator[tuple[int, int]]:
    """The first and last of each stretch of consecutive numbers."""
    for _, seats in groupby(enumerate(sorted(set(numbers))), key=lambda seat: seat[1] - seat[0]):
        run = [number for _, number in seats]
        yield run[0], run[-1]
