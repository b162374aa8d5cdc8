"""What stands over some of the games: a round, a cycle, a group or a play-off."""

import re
from functools import lru_cache

from berger.formats.text import plain

ROUND_WORD = r"(?:round|runde|ronde|ronda|rnd|rde?|тур|раунд|tour)"
_PLAY_OFF = (
    r"(?i:\W{0,9}(?:play.?offs?|tie.?breaks?|armageddon|stichkampf|тай.?брейки?|плей.?офф|армагеддон"
    r"|(?:супер)?финал|finale?|доп(?:олнительный|\.)? ?матч"
    r"|матч(?= за))(?: ?\(.{1,40}\)| (?:за|for|um) .{1,30}| \d)?\W{0,9})"
)
_COUNTED = (
    *("i|one|first|перв(?:ый|ого)", "ii|two|second|втор(?:ой|ого)", "iii|three|third|трет(?:ий|ьего)"),
    *("iv|four|fourth|четв[её]рт(?:ый|ого)", "v|five|fifth|пят(?:ый|ого)", "vi|six|sixth|шест(?:ой|ого)"),
    *(
        "vii|seven|seventh|седьм(?:ой|ого)",
        "viii|eight|eighth|восьм(?:ой|ого)",
        "ix|nine|ninth|девят(?:ый|ого)",
    ),
    *("ten|tenth|десят(?:ый|ого)", "xi|eleven|eleventh|одиннадцат(?:ый|ого)"),
)
_ROUND = (
    rf"\b{ROUND_WORD}а?(?:\.? ?[№#]? ?(\d{{1,4}})(?!\d)| ({'|'.join(_COUNTED)})\b(?! \w))"
    rf"|\b(?:(\d{{1,4}})(?:\.|-?(?:[ыои]?й|о?го|st|nd|rd|th|e|ère|ème))? ?"
    rf"|({'|'.join(_COUNTED)}) ){ROUND_WORD}а?\b"
)
_BEFORE_A_ROUND = (
    r"\W{0,9}(?:(?:результаты|итоги|пары|партии|протокол|жеребьевка"
    r"|results|pairings?|games|paarung\w*|ergebnisse)"
    r"(?: of| for| der)?(?: the)?:? (?:- )?)?"
)
_CYCLE = r"(?i)\b(?:круга?|cycle|leg|half|durchgang|hinrunde|rückrunde|aller|retour)\b"
GROUP_HEADING = re.compile(
    r"(?i)\W*((?:group|section|division|gruppe|groupe|poule|(?:под)?группа|дивизион|лига) \W*\w{1,9}"
    r"|мальчики|девочки|юноши|девушки|мужчины|женщины|boys|girls|men|women|u ?\d\d?|до \d\d? лет)\W*"
)


@lru_cache(maxsize=1024)
def is_play_off(heading: str) -> bool:
    return bool(re.fullmatch(_PLAY_OFF, heading))


@lru_cache(maxsize=1024)
def round_heading(text: str, *, anywhere: bool = False) -> int | None:
    """The number in "Round 3", "3. Runde", "Третий тур" or "Тур № 3: 5 марта".

    In a title other words may come first. In a chat they would make it talk about a round.
    """
    text = plain(text[:120]).replace("ё", "е")
    if not re.search(ROUND_WORD, text):
        return None
    match = re.match(rf"{'.*?' if anywhere else _BEFORE_A_ROUND}(?:{_ROUND})", text)
    number = match and next(filter(None, match.groups()))
    if not number or number.isdecimal():
        return int(number) if number else None
    return next(n for n, pattern in enumerate(_COUNTED, start=1) if re.fullmatch(pattern, number))


def after_round(heading: str) -> str:
    return re.sub(rf"(?i)^.*?(?:{_ROUND})[^\w+]*", "", heading, count=1)


def without_round(title: str) -> str:
    return re.sub(f"(?i){_ROUND}", "", title).strip(" ,.:;-–—()")


def cycle_heading(text: str) -> bool:
    return bool(re.search(_CYCLE, text[:120]))
