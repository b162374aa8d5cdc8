"""FIDE's eight titles, and the older and the French ways of writing them."""

from berger.formats.text import TITLES

_OTHER_SPELLINGS = {
    "G": "GM",
    "M": "IM",
    "F": "FM",
    "C": "CM",
    "WG": "WGM",
    "WM": "WIM",
    "WF": "WFM",
    "WC": "WCM",
    "GF": "WGM",
    "MF": "WIM",
    "FF": "WFM",
    "CF": "WCM",
}


def fide_title(text: str) -> str:
    """Empty for anything else, such as a national grade."""
    title = text.strip().upper()
    return title if title in TITLES else _OTHER_SPELLINGS.get(title, "")
