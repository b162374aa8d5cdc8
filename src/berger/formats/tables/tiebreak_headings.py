"""Which tie-break a column holds, by its heading or the legend under the table."""

import re

from berger.formats.headings import heading_key
from berger.formats.text import plain

_TIEBREAK_HEADINGS = {
    "SB": "sb berger sonnebornberger soberg sobe sonnberg sonneborn sbscore neustadtl бергер берг кб "
    "коэфбергера коэффбергера коэффициентбергера кбергера",
    "BH": "bh buchholz buch buchh bhz bu бухгольц бухг бух коэффициентбухгольца",
    "BH/C1": "усечбухгольц усечбухг усеченныйбухгольц усеченныйкоэффициентбухгольца бухгольцусеч",
    "DE": "de direct directencounter h2h личнаявстреча личная лв",
    "KS": "ks koya койя",
    "WIN": "win wins победы побед количествопобед siege victoires",
    "PS": "ps progressive progress прогресс cu",
    **{
        code: code.lower() for code in ("WON", "BPG", "BWG", "ARO", "AOB", "APRO", "APPO", "PTP", "FB", "REP")
    },
}
_TIEBREAKS = {heading: code for code, headings in _TIEBREAK_HEADINGS.items() for heading in headings.split()}
_NUMBERED_TIEBREAK = r"(?:tb|tie-? ?break|wtg|wertung|доп\.?(?: показатель)?|дп|départage|dep)\.? ?(\d)"
# Phrases of a legend, the more specific first. Buchholz "with parameter" may be cut in any way.
_LEGEND_PHRASES = (
    (r"buchholz.*(?:param|sum|average)|(?:average|sum).*buchholz|fore buchholz|median", None),
    ("sonneborn|berger|бергер", "SB"),
    ("усеч.*бухгольц|бухгольц.*усеч", "BH/C1"),
    ("buchholz|бухгольц", "BH"),
    ("direct encounter|direkte begegnung|личн", "DE"),
    ("koya|койя", "KS"),
    ("(?:victories|wins).*black|побед.*черн", "BWG"),
    ("black|черн", "BPG"),
    ("victories|number of wins|побед|siege", "WIN"),
    ("progressive|прогресс", "PS"),
)


def is_tiebreak(heading: str) -> bool:
    return bool(tiebreak_of(heading, {}) or re.fullmatch(_NUMBERED_TIEBREAK, plain(heading)))


def tiebreak_of(heading: str, legend: dict[str, str]) -> str | None:
    """The code for SB, "Buchholz C1" or, with the legend, TB2."""
    text = plain(heading[:60])
    if numbered := re.fullmatch(_NUMBERED_TIEBREAK, text):
        return legend.get(numbered[1])
    if modified := re.fullmatch(r"(.+?)[ /-]*(?:(c|m)(?:ut|edian)?[ -]?|-)([12])", text):
        code = _TIEBREAKS.get(heading_key(modified[1]))
        return code and f"{code.partition('/')[0]}/{(modified[2] or 'c').upper()}{modified[3]}"
    return _TIEBREAKS.get(heading_key(text))


def legend_in(lines: list[str]) -> dict[str, str]:
    """Codes by number, from lines such as "Tie Break1: Direct Encounter (DE)"."""
    legend = {}
    for line in lines:
        if match := re.match(
            rf"\W{{0,3}}{_NUMBERED_TIEBREAK} ?[:=-] ?(.+)", plain(line[:300]).replace("ё", "е")
        ):
            named = (_TIEBREAKS.get(word) for word in re.findall(r"\((\w{2,4})\)", match[2]))
            phrased = (code for phrase, code in _LEGEND_PHRASES if re.search(phrase, match[2]))
            if code := next(filter(None, named), None) or next(phrased, None):
                cut = re.search(r"cut[ -]?([12])", match[2])
                legend[match[1]] = f"{code.partition('/')[0]}/C{cut[1]}" if cut else code
    return legend
