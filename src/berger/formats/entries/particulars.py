"""What is typed after a name with no heading to explain it: «Петрова Анна 2016 ж Лицей 1535»."""

import re

from berger.formats.people import awaits_number, is_full_name, is_organisation, lower_case_words
from berger.formats.text import TITLES
from berger.model.details import sex_named

_SEX = r"м|муж|мужской|мальчик|m|male|boy|ж|жен|женский|девочка|f|female|girl"  # that no name has
_DATE = r"\d\d?[./]\d\d?[./](?:19|20)\d\d|(?:19|20)\d\d-\d\d-\d\d"
_RANK = r"(?:[1-3]|i{1,3})(?:-?й)? ?(?:юн(?:ошеский)?\.?(?: ?разряд| ?р\.?)?|разряд|р\.?)|кмс|б/р"
_FORM = r"(?:1[01]|[1-9])[ -]?(?:[«\"]?[а-е][»\"]?(?: класс)?|класс)"
_TITLE = f"(?-i:{'|'.join(sorted(TITLES))})"
_KNOWN = re.compile(rf"(?i)(?:{_DATE}|{_RANK}|{_TITLE}|{_FORM}|\d{{3,4}}|(?:{_SEX})\.?)(?= |$)")
_GAP = re.compile(r"(?<=[^\W\d]|\.)(?:, ?| [-–—] | ?\(| )")
_BREAK = re.compile(r", ?| [-–—] | ?[()] ?")
_LONGEST_LINE = 200


def sex_in(cell: str) -> str:
    return (sex_named(cell) or "") if re.fullmatch(rf"(?i)(?:{_SEX})\.?", cell) else ""


def is_date(cell: str) -> bool:
    return bool(re.fullmatch(_DATE, cell))


def is_rank(cell: str) -> bool:
    return bool(re.fullmatch(rf"(?i){_RANK}", cell))


def _cells(phrase: str) -> list[str]:
    """Each known detail, and each run of other words between them."""
    cells: list[str] = []
    words: list[str] = []
    while phrase:
        known = None if awaits_number(" ".join(words)) else _KNOWN.match(phrase)
        taken = known[0] if known else phrase.partition(" ")[0]
        if known:
            cells, words = [*cells, " ".join(words), taken], []
        else:
            words.append(taken)
        phrase = phrase[len(taken) :].strip()
    return list(filter(None, [*cells, " ".join(words)]))


def _follows_name(name: str, gap: str, cell: str) -> bool:
    """A capital letter may be an initial, IM a surname, and «Белая Ладья Клуб» a team."""
    if cell == "IM" and gap == " ":
        return False
    if sex_in(cell):
        return cell.islower()
    if _KNOWN.fullmatch(cell):
        return is_full_name(name) or len(cell) > 3
    is_set_off = gap != " " or cell[0].islower() or (name.count(" ") > 1 and " " in cell)
    return is_full_name(name) and is_organisation(cell if gap != " " else cell.split()[0]) and is_set_off


def _is_detail(cell: str) -> bool:
    """Not a score, nor a second player."""
    return bool(_KNOWN.fullmatch(cell)) or is_organisation(cell) or (cell.isalpha() and len(cell) > 2)


def parted(line: str) -> list[str]:
    """The name and then each detail. Where that is in doubt, the whole line alone."""
    for gap in _GAP.finditer(line if len(line) <= _LONGEST_LINE else ""):
        name = re.sub(r"^\d{1,4}[.)]? ?|^[-–—•*] ", "", line[: gap.start()])
        if any(map(str.isdecimal, name)) or is_organisation(name) or lower_case_words(name):
            break
        cells = [cell for phrase in _BREAK.split(line[gap.end() :]) for cell in _cells(phrase.strip())]
        if name and cells and _follows_name(name, gap[0], cells[0]):
            is_sure = any(map(sex_in, cells)) or any(map(is_organisation, cells)) or is_date(cells[0])
            if all(map(_is_detail, cells)) and (is_sure or all(map(_KNOWN.fullmatch, cells))):
                return [line[: gap.start()], *cells]
            break
    return [line]
