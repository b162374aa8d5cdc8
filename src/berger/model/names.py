"""When two spellings are one name."""

import unicodedata


def name_key(name: str) -> str:
    """Equal for names that differ only by case, spacing or Unicode normalisation."""
    return "".join(unicodedata.normalize("NFKC", name).casefold().split())


_NOISE = str.maketrans("ё", "е", ',."«»“”')


def loose_key(text: str) -> str:
    """Also ignores what lists typed by different people differ in: ё, commas, full stops and quotes."""
    return name_key(text).translate(_NOISE)


def alphabetical(name: str) -> list[str]:
    """Word by word, so that Ivanov stands before Ivanova. Accents do not count, except on й."""
    words = (name_key(word) for word in name.replace(",", " ").split())
    return ["".join(c if c == "й" else unicodedata.normalize("NFD", c)[0] for c in word) for word in words]
