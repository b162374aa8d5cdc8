"""When two spellings are one name."""

import unicodedata


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing or Unicode normalisation."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


_NOISE = str.maketrans("ё", "е", ',."«»“”')


def loose_key(text: str) -> str:
    """Also ignores what lists typed by different people differ in: ё, commas, full stops and quotes."""
    return name_key(text).translate(_NOISE)
