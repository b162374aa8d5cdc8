"""A language: its catalogue of messages, plurals, numbers and lists."""

import gettext
import os
import re
from collections.abc import Iterable
from fractions import Fraction
from functools import cache

from berger.model.dates import parse_day
from berger.model.numbers import decimal_text

_DECIMAL_MARKS = {"en": ".", "ru": ","}
LANGUAGES = tuple(_DECIMAL_MARKS)
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")
_DATE_FORMS = {"en": "{day} {name} {year}", "ru": "{day:02}.{month:02}.{year}"}
# Not 03/04/2026, which is two dates in two countries.
_PLAIN_DATE = r"\d{4}([-/.])[\d?]{1,2}\1[\d?]{1,2}|\d\d?\. ?\d\d?\. ?\d{4}|(1[3-9]|[23]\d)/\d\d?/\d{4}"
_QUARTERS = ("", "¼", "½", "¾")


def marked(message: str) -> str:
    """Mark a message for the catalogue where it is defined; Language.text translates it later."""
    return message


def _filled(message: str, fields: dict[str, object]) -> str:
    """An initial's full stop also ends the sentence."""
    text = message.format_map(fields)
    if ".." not in text:
        return text
    for key in (key for key, value in fields.items() if str(value).endswith(".")):
        message = message.replace(f"{{{key}}}.", f"{{{key}}}")
    return message.format_map(fields)


class Language:
    """Messages are English templates with {named} fields. Nothing inside a field is interpreted."""

    def __init__(self, code: str, decimals: bool = False) -> None:
        self.code = code
        self.decimals = decimals  # 2.5 and 5.25, in place of 2½ and 5¼
        self.decimal_mark = _DECIMAL_MARKS[code]
        self._catalogue = None
        if code != "en":
            folder = os.path.join(os.path.dirname(os.path.dirname(__file__)), "locale")
            with open(os.path.join(folder, code, "berger.mo"), "rb") as compiled:
                self._catalogue = gettext.GNUTranslations(compiled)

    def __reduce__(self) -> tuple[object, ...]:
        """By its code, as a catalogue cannot be pickled."""
        return language, (self.code, self.decimals)

    def text(self, message: str, /, **fields: object) -> str:
        if self._catalogue and message:
            message = self._catalogue.gettext(message)
        return _filled(message, fields)

    def plural(self, one: str, many: str, count: int | Fraction, /, **fields: object) -> str:
        """Choose the form that suits count, which the message may show as {count}."""
        # In both languages a fraction takes the form that 2 takes.
        whole = abs(count.numerator) if count.denominator == 1 else 2
        if self._catalogue:
            message = self._catalogue.ngettext(one, many, whole)
        else:
            message = one if whole == 1 or 0 < count < 1 else many
        return _filled(message, {"count": self.number(count), **fields})

    def number(self, value: int | Fraction) -> str:
        """With ¼, ½ or ¾ where that is exact, otherwise as a decimal."""
        return self.ratio(value, 1)

    def ratio(self, units: int | Fraction, scale: int) -> str:
        """The number units/scale, without making a Fraction of it."""
        quarters, rest = divmod(4 * abs(units.numerator), units.denominator * scale)
        if rest or self.decimals:
            return self.decimal(Fraction(units, scale)).replace("-", "−")
        whole, part = divmod(quarters, 4)
        return f"{'−' if units < 0 else ''}{whole if whole or not part else ''}{_QUARTERS[part]}"

    def decimal(self, value: int | Fraction, places: int = 3) -> str:
        return decimal_text(Fraction(value), places).replace(".", self.decimal_mark)

    def date(self, written: str) -> str:
        """What is not plainly one date stays as it was written."""
        text = written.strip().removesuffix(" 00:00:00")
        found = parse_day(text) if re.fullmatch(_PLAIN_DATE, text) else None
        if found is None:
            return written
        year, month, day = found
        if not (month and day):
            return written if re.search(r"\D0?[1-9]", text) else str(year)
        return _DATE_FORMS[self.code].format(day=day, month=month, name=_MONTHS[month - 1], year=year)

    def listing(self, items: Iterable[str]) -> str:
        """A, B and C. Semicolons part the items if these hold commas, as "Carlsen, Magnus" does."""
        words = list(items)
        if len(words) < 2:
            return "".join(words)
        separator = "; " if any("," in word for word in words) else ", "
        return self.text("{others} and {last}", others=separator.join(words[:-1]), last=words[-1])


@cache
def language(code: str, decimals: bool = False) -> Language:
    return Language(code, decimals)
