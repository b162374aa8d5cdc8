"""A typed line without what a messenger, a page or its writer put around the game."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from berger.formats.spellings import (
    ABSENT_WORD,
    ANNULLED_WORD,
    COLOUR_WORDS,
    FORFEIT_WORD,
    is_bye,
    parse_result,
    scoring_of,
)
from berger.formats.text import tidy
from berger.model.names import name_key

DASH = "[-–—−‒‑]"
VERSUS = rf"(?i: (?:{DASH}{{1,2}}|vs?\.?|versus|против|gegen|contre) )"
LETTER = r"[^\W\d_½]"
SCORE = r"(?:1/2|\d{1,2}(?:[.,]\d)?½?|½|=)"
_SIGN = rf"(?:\+|{DASH})"
RESULT = re.compile(
    rf"(?i)(?<![\w/.])\(?(?:(?!\d\d?[-:]\d\d){SCORE} ?(?:{DASH}|:) ?{SCORE}|{_SIGN} ?[:/] ?{_SIGN}"
    rf"|\+ ?{DASH}{{1,2}}|{DASH}{{1,2}} ?\+)"
    rf"(?![\w/]|[.,:-]\d)\)?"
    rf"(?: ?(?:\([^()\d]{{1,40}} (?={ABSENT_WORD}))?\(?(?:{FORFEIT_WORD}|{ANNULLED_WORD})\)?(?!\w| on time))?"
    r"|(?<= )(?:1/2|½|=|0[.,]5|\*|ничья|вничью|draw|remis|nulle|отложена|перенесена|postponed|adjourned"
    r"|annulled|cancell?ed|аннулирована|отменена|анн|(?-i:ann))(?=[.!]*$)"
)
_NOON = r"(?: ?[ap]\.? ?m\b\.?)"
_CLOCK = rf"(?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d)?{_NOON}?"
_DATE = r"(?:\d{1,2}[./]\d{1,2}[./]\d{2,4}|\d{4}[-/.]\d\d[-/.]\d\d)"
_DAY = rf"(?:сегодня|вчера|today|yesterday|{_DATE})"
# What WhatsApp, Telegram, Discord, VK and their like put before a message or above it.
_STAMP = re.compile(
    rf"(?i)\[[^][]{{0,30}}{_CLOCK}[^][]{{0,30}}\] ?(?:[^:]{{1,40}}(?<! ): )?|\[{_DATE}\] ?"
    rf"|{_DATE},? (?:(?:в |at )?(?:{_CLOCK}|\d\d\.\d\d) - [^:]{{1,40}}: )?"
    rf"|.{{1,60}}, \[[^][]{{0,30}}{_CLOCK}\]:?$|.{{1,40}} [-—] {_DAY},?(?: at| в)? {_CLOCK}$"
    rf"|(?:[^-–—:\d]{{1,40}} )?(?:{_DATE},? )?{_CLOCK}$"
)
_TWO_NAMES = re.compile(rf"{LETTER}.{{0,12}}{VERSUS}{LETTER}")
_PLAIN_SCORE = r"(?:1/2|0[.,]5|[0-3½]) ?[-:–] ?(?:1/2|0[.,]5|[0-3½])(?!\d)"
_TYPED_GAME = re.compile(
    rf"(?:{VERSUS}|[–—]){LETTER}\D{{0,60}}(?: \d+)? +(?:{_PLAIN_SCORE}|[-+][/:][-+])\s*$"
)
_COLOUR = "|".join(COLOUR_WORDS)
_CAPITAL = "[A-ZА-ЯЁ]"
# Each pattern with what replaces it.
_REWRITINGS = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"\[([^][]*)\]\([^()]*\)", r"\1"),  # a link in Markdown
        (rf"^<[^<>]{{1,40}}> (?={LETTER})| <[^<>]{{1,40}} (?:edited|изменено)>$", ""),
        (rf"(?i)^{_CLOCK} (?:- )?|,? (?:в|с|at|from) {_CLOCK}(?!\w)", ""),
        (rf"(?i),? \(?(?![01]:0[01]$){_CLOCK}(?!\w)\)?", ""),  # 1:00 may be a mistyped result
        (rf"^R(\d{{1,2}})[.:]? (?={LETTER})", r"Round \1 "),
        (rf"({LETTER}\.?)(?=(?![23]){_PLAIN_SCORE}$)", r"\1 "),  # Petrov1-0
        (rf"(?i)(?: ?\.\.+| ?…| =|,? (?:сч[её]т|результат|result|score):?) (?={_PLAIN_SCORE})", " "),
        (rf" \[({SCORE})\]({VERSUS}[^][]{{1,80}}) \[({SCORE})\]$", r" (\1)\2 (\3)"),  # no footnotes
        (r"(?<!\S)\.5\b|(?<=5[-:])\.5\b|1[⁄\\]2", "½"),
        (
            rf"(?i)\b({_COLOUR})(?::| {DASH}) ([^:]{{1,80}}?)[,;]? "
            rf"({_COLOUR})(?::| {DASH}) (\D{{0,80}}?{LETTER}\.?)"
            rf"(?=[,;]? {DASH}? ?[\d½+=]|$)",
            r"\2 (\1) - \4 (\3)",
        ),  # White: Ann, Black: Bob
        (
            rf"^(\d{{1,3}}\.? \D+ (?:{DASH}|{_PLAIN_SCORE}) )\d{{1,3}}\.? (?={_CAPITAL})",
            r"\1",
        ),  # 1 Ann - 4 Bob
        (r"(?i)([-:–] ?(?:½|1/2|0[.,]5)),? \(?(?:ничья|draw(?: agreed)?)\b\)?", r"\1"),
        (rf"(?i)^(\D+) (?:=|ничья|draw|remis) (?!.*{VERSUS})(?={LETTER}\D*$)", r"\1 ½-½ "),
    )
]


def is_typed_game(line: str) -> bool:
    """Beyond doubt, so that it cannot be a row of a table."""
    return len(line) < 200 and bool(_TYPED_GAME.search(line))


def without_stamp(text: str) -> str:
    stamp = _STAMP.match(text)
    return text[stamp.end() :] if stamp else text


def bare_line(raw: str) -> str:
    text = without_stamp(tidy(_without_pictures(_from_cells(raw))))
    for pattern, replacement in _REWRITINGS:
        text = pattern.sub(replacement, text)
    return text


def without_senders(texts: Sequence[str]) -> list[str]:
    """Olga: Ivanov - Petrov 1:0. In "Ivanov: Petrov 1:0" the colon parts the players."""
    parts = [text.partition(": ") for text in texts]
    leads = Counter(
        name_key(lead)
        for lead, _, message in parts
        if message and not lead.endswith(" ") and not re.search(f"{VERSUS}|[–—]|{_PLAIN_SCORE}", lead)
    )
    if not leads:
        return list(texts)
    names = [RESULT.split(message)[0].strip() for _, _, message in parts]
    are_players = any(name_key(name) in leads for name in names)
    # Two words are two players, and not one's full name, if a word stands now first and now last.
    firsts, lasts = ({name.split(" ")[end] for name in names if " " in name} for end in (0, -1))
    is_chat = not are_players and (
        not firsts.isdisjoint(lasts) or all(name.count(" ") > 2 for name in names if name)
    )

    def is_sent(lead: str, message: str, name: str) -> bool:
        if not message or name_key(lead) not in leads or is_bye(lead):
            return False
        is_between = re.search(rf"{LETTER}\S* {_PLAIN_SCORE} (?=[^\W\d])(?![a-zа-яё])", message)
        is_joined = not are_players and re.search(rf"{LETTER}\.?[-–—]{LETTER}", name)
        is_talk = not RESULT.search(message) and not is_bye(message)
        return bool(
            _TWO_NAMES.search(message) or is_between or is_joined or is_talk or (is_chat and " " in name)
        )

    return [
        message if is_sent(lead, message, name) else text
        for text, (lead, _, message), name in zip(texts, parts, names, strict=True)
    ]


def _without_pictures(text: str) -> str:
    if max(text, default="") < "←" or not any(map(str.isalpha, text)):
        return text
    text = re.sub("\\d\ufe0f?\u20e3|[\ufe0f←-⇿]", "\0", text)
    text = "".join("\0" if s > "⇿" and unicodedata.category(s) in ("So", "Sk") else s for s in text)
    return re.sub(" ?\0[\0\u200d]*+:", ":", text).replace("\0", " ")


def _from_cells(raw: str) -> str:
    """A row of a table, which has both names in one cell or is parted only by wide gaps."""
    if not re.search(r"[\t;|]|  ", raw):
        return raw
    cells = [cell.strip(' "') for cell in re.split(r"[\t;|]", raw)]
    pairs = [cell for cell in cells if _TWO_NAMES.search(cell)]
    results = [cell for cell in cells if len(cell) > 2 and not cell.isalnum() and parse_result(cell[:100])]
    if len(pairs) == len(results) == 1:
        return f"{pairs[0]} {results[0]}"
    if pairs:
        return raw
    *before, last = re.split(r" *\t[ \t]*| {2,}", raw.strip())
    names = [cell for cell in before if re.search(LETTER, cell)]
    is_game = len(names) == 2 and scoring_of(last) and not any(map(RESULT.fullmatch, before))
    return f"{names[0]} — {names[1]} {last}" if is_game else raw
