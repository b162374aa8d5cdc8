"""Dates as tournament files write them."""

import re

Day = tuple[int, int, int]  # year, month, day; 0 where the text leaves a part out

_MONTHS = (
    *("jan|янв", "feb|фев", "mar|мар", "apr|апр", "may|ма[йя]", "jun|июн"),
    *("jul|июл", "aug|авг", "sep|сен", "oct|окт", "nov|ноя", "dec|дек"),
)
_MONTH = "(?<![^\\W\\d])(?:" + "|".join(f"({month})" for month in _MONTHS) + ")"  # «воскресенье» has a «сен»
_IN_FIGURES = r"^\D*[0-9]+[./-] ?[0-9]+[./-] ?[0-9]{2}"
_DAY_AND_WORD = r"[0-9]\W*[^\W\d]{3,}\W*[0-9]{4}"  # a month in a language that we do not know


def parse_day(text: str) -> Day | None:
    """Read 2026/03/01, 1953.??.??, 28. 07. 2005, May 29, 2020 or 1 апреля 2026. Never fails."""
    numbers = re.findall(r"[0-9]+", text)[:3]
    years = [number for number in numbers if len(number) == 4]
    if not years:
        return None
    rest = [int(number) for number in numbers if len(number) <= 2]
    is_in_figures = re.search(_IN_FIGURES, text) or not any(map(str.isalpha, text))
    words = "" if is_in_figures else text.lower()
    if words and (named := re.search(_MONTH, words)):
        rest.insert(0, named.lastindex or 0)
    elif words and re.search(_DAY_AND_WORD, words):
        rest = []
    elif numbers[0] != years[0]:
        rest.reverse()
    month, day = [*rest, 0, 0][:2]
    return (int(years[0]), month, day) if month <= 12 and day <= 31 else (int(years[0]), 0, 0)
