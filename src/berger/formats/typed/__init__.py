"""Games as people type them: "Иванов — Петров 1:0", one to a line, among other talk."""

import re
from collections import Counter

from berger.formats.captions import GROUP_HEADING, cycle_heading, round_heading
from berger.formats.choices import Choices
from berger.formats.ledger import Ledger, are_apart
from berger.formats.ledger.remarks import WINS, winner_in, with_remark
from berger.formats.ledger.repeats import Suspicion
from berger.formats.ledger.roster import Side
from berger.formats.people import is_no_player, lower_case_words
from berger.formats.sheets import Row, Sheet
from berger.formats.spellings import is_bye, parse_result, score_of, scoring_of
from berger.formats.text import quoted
from berger.formats.traces import casts_doubt
from berger.formats.typed.cast import Cast
from berger.formats.typed.chatter import DASH, RESULT, VERSUS
from berger.formats.typed.lines import (
    LONGEST_LINE,
    Line,
    lines_of,
)
from berger.formats.typed.parting import (
    PARTINGS,
    Pair,
    is_between,
    may_be_player,
    pair_in,
    side_of,
    surest_names,
)
from berger.formats.typed.sentences import Sentence, may_be_names, sentence_in
from berger.formats.uses import Use
from berger.model.games import Result, pair_count
from berger.model.names import name_key
from berger.model.problems import Problem

_LONGEST_HEADING = 40
# Only fields that are apart become events here, so these looser headings will do too.
_SECTION = re.compile(r"(?i)\W*(open|major|minor|u(?:nder)? ?\d{1,4}|\d[-–\d]{0,4} класс\w?)\W*")
_FINAL = re.compile(r"(?i)\W*(finale?|финал)\W*")


def typed_events(sheet: Sheet, choices: Choices) -> list[Ledger]:
    """One, unless headings such as "Group B" part the games into fields that have no player in common."""
    if (whole := _Typed(sheet, sheet.rows, choices).ledger()) is None:
        return []
    sections = _sections(sheet.rows)
    if sum(bool(_group(name)) for name in sections) < 2:
        return [whole]
    ledgers = {
        name: ledger for name, rows in sections.items() if (ledger := _Typed(sheet, rows, choices).ledger())
    }
    if not are_apart([ledger for name, ledger in ledgers.items() if _group(name)]):
        return [whole]
    for name, ledger in ledgers.items():
        ledger.name = name
    return list(ledgers.values())


def _group(text: str) -> re.Match[str] | None:
    return GROUP_HEADING.fullmatch(text) or _SECTION.fullmatch(text)


def _sections(rows: list[Row]) -> dict[str, list[Row]]:
    """The lines under each heading. A round's heading holds for the groups that follow it."""
    sections: dict[str, list[Row]] = {"": []}
    names: dict[str, str] = {}
    name, round_ = "", list[Row]()
    for row in rows:
        text = row.text()
        if heading := len(text) < _LONGEST_HEADING and (_group(text) or _FINAL.fullmatch(text)):
            name = names.setdefault(name_key(heading[1]), heading[1])
            sections.setdefault(name, []).extend(round_)
            continue
        if round_heading(text) and not RESULT.search(text[:LONGEST_LINE]) and (round_ or not name):
            round_ = [row]
        sections[name].append(row)
    return sections


class _Typed:
    """The lines with results show who plays. The others are then judged by that."""

    def __init__(self, sheet: Sheet, rows: list[Row], choices: Choices) -> None:
        self._ledger, self._use = Ledger(choices), Use(sheet)
        self._ledger.uses.append(self._use)
        self._ledger.is_typed = True
        self._lines = lines = list(lines_of(rows))
        self._sentences = _sentences_in(lines)
        is_game = [bool(line.result and not s) for line, s in zip(lines, self._sentences, strict=True)]
        surest = surest_names([line for line, is_so in zip(lines, is_game, strict=True) if is_so])
        self._pairs = [
            pair_in(line, surest) if is_so else None for line, is_so in zip(lines, is_game, strict=True)
        ]
        self._offers = [None if line.result else pair_in(line, surest, PARTINGS[:2]) for line in lines]
        sides = [side for pair in self._pairs if pair for side in pair]
        told = sum(map(bool, self._sentences))
        self._is_told = 2 * told > len(sides) and 4 * told > len(lines) - sum(is_game)  # mostly in words
        self._cast = Cast(sides + (self._told_names() if self._is_told else []) or self._scheduled_names())
        sure = [pair for pair in self._pairs if pair and all(map(self._cast.knows, pair))]
        self._met = {_key(pair) for pair in sure}
        self._is_complete = len(self._met) >= pair_count(len(self._cast.known)) > 1
        self._seated = {
            (line.round, name_key(side.name))
            for line, pair in zip(lines, self._pairs, strict=True)
            for side in pair or ()
        }
        self._offered = Counter(name_key(side.name) for pair in self._offers if pair for side in pair)
        self._offered.update(name_key(side.name) for line in lines if (side := _free_player(line.text)))

    def _told_names(self) -> list[Side]:
        told = [sentence for sentence in self._sentences if sentence]
        texts = [s.subject for s in told] + [s.object for s in told if not _is_declined(s.object)]
        has_capitals = not "".join(texts).islower()
        return [
            s
            for s in map(side_of, texts)
            if may_be_player(s) and not (has_capitals and lower_case_words(s.name))
        ]

    def _scheduled_names(self) -> list[Side]:
        """Those of a schedule. Unlike "name - club", it has rounds or a name on both sides."""
        pairs = [
            pair for line in self._lines if not line.result and (pair := pair_in(line, set(), PARTINGS[:1]))
        ]
        whites, blacks = ({name_key(pair[side].name) for pair in pairs} for side in (0, 1))
        is_schedule = whites & blacks or any(line.round for line in self._lines)
        titles = {side for i, pair in enumerate(self._offers) if pair and self._is_title(i) for side in pair}
        return [side for pair in pairs for side in pair if side not in titles] if is_schedule else []

    def _is_title(self, index: int) -> bool:
        """What follows "Round 3" is the day and the room, if the games have lines of their own."""
        if not self._lines[index].is_heading or index + 1 == len(self._lines):
            return False
        following = self._lines[index + 1]
        return not following.is_heading and bool(following.result or self._offers[index + 1])

    def ledger(self) -> Ledger | None:
        """None if no line is a game."""
        if not self._cast.known and not any(map(_has_two_results, self._lines)) and not any(self._pairs):
            return None
        for index, line in enumerate(self._lines):
            if pair := self._pairs[index]:
                self._add_game(line, pair)
            elif sentence := self._sentences[index]:
                self._add_sentence(line, sentence)
            elif (free := _free_player(line.text)) and (self._cast.knows(free) or free.name.istitle()):
                self._add(line, (free, Side("BYE")), "")
            elif not line.result and cycle_heading(line.text) and not self._offers[index]:
                self._ledger.suspicion = (
                    Suspicion.NONE if self._ledger.games.lines else self._ledger.suspicion
                )
            elif offer := self._offers[index]:
                self._add_offer(line, offer, self._is_title(index))
            else:
                self._add_other(line)
        # "BH : Buchholz *" is a legend, and no game to come.
        is_legend = set(self._ledger.games.results) == {Result.OPEN} and not any(
            re.search(f"{VERSUS}|[–—]", line.text) for line in self._lines
        )
        return self._ledger if self._ledger.problems or (self._ledger.games.lines and not is_legend) else None

    def _add(self, line: Line, pair: Pair, result: str) -> None:
        self._use.rows.append(line.row)
        self._ledger.add(*pair, result, line.round, line.row.line)

    def _skip(self, line: Line) -> None:
        """Talk before the first game is a title, unless it names a player."""
        parts = re.split(VERSUS, line.text, maxsplit=1)
        if self._ledger.games.lines or (not line.text.endswith(":") and any(map(self._cast.leading, parts))):
            self._use.talk.append(line.row)

    def _refuse(self, line: Line) -> None:
        self._use.rows.append(line.row)
        self._ledger.fault(Problem("unclear-game", line=line.row.line, facts={"text": quoted(line.text)}))

    def _add_game(self, line: Line, written: Pair) -> None:
        has_dash = bool(re.search(f"{VERSUS}|{DASH}", line.before))
        pair, words = self._cast.vetted(written, has_dash=has_dash) or (None, "")
        if pair is None or (words and (_key(pair) in self._met or len(_key(pair)) == 1)):
            return self._use.talk.append(line.row)
        names = pair[0].name, pair[1].name
        has_remark = not is_between(line) and any(map(str.isalpha, line.before))
        remark = f"{words} {line.after if has_remark else ''} {line.remark}"
        if (result := self._ledger.noted(with_remark(line.result, remark, names), line.row.line)) is not None:
            self._add(line, pair, result)
        return None

    def _add_sentence(self, line: Line, sentence: Sentence) -> None:
        cast = self._cast
        subject, other = side_of(sentence.subject), cast.leading(sentence.object)
        is_declined = _is_declined(sentence.object) and not re.search(r" и ", line.text)
        object_ = cast.declined(sentence.object) if is_declined else other[0] if other else None
        if (
            not object_
            and not is_declined
            and self._is_told
            and may_be_player(side := side_of(sentence.object))
        ):
            object_ = None if lower_case_words(side.name) else side
        if object_ and cast.knows(subject) and _key((subject, object_)) not in self._met:
            self._ledger.has_colours = False
            self._ledger.suspicion = min(self._ledger.suspicion, Suspicion.SAME_ROUND)
            self._add(line, (subject, object_), sentence.result)
        elif self._is_told and cast.knows(subject) and not sentence.object.islower():
            self._refuse(line)
        else:
            self._use.talk.append(line.row)

    def _add_offer(self, line: Line, pair: Pair, is_title: bool) -> None:
        """Two texts with a dash between them, and no result: a game still to be played, or not."""
        cast = self._cast
        strangers = [side for side in pair if not cast.knows(side) and not is_bye(side.name)]
        if not strangers:
            return self._add(line, pair, "")
        if is_title:
            return None
        if cast.knows(pair[0]) and cast.leading(pair[1].name):
            return self._add_other(line)
        if any(re.search(r" [\d½+]\S*$", side.name) for side in strangers[-1:]) and len(strangers) == 1:
            return self._add_other(line)
        is_recurring = all(self._offered[name_key(side.name)] > 1 for side in strangers)
        is_free = line.round and all((line.round, name_key(side.name)) not in self._seated for side in pair)
        is_in_first_round = line.round == self._lines[0].round or not self._lines[0].round
        if any(cast.is_odd(side.name) for side in strangers):
            return self._skip(line)
        if is_recurring or (
            is_free and (len(strangers) == 1 or (is_in_first_round and not self._is_complete))
        ):
            return self._add(line, pair, "")
        if line.round or self._is_complete or len(strangers) == 2:
            return self._skip(line)
        self._ledger.warnings.append(
            Problem("player-unplayed", line=line.row.line, players=(strangers[0].name,))
        )
        return self._add(line, pair, "")

    def _add_other(self, line: Line) -> None:
        """A result in words, a game that cannot be made out, or just talk."""
        cast = self._cast
        first, *rest = re.split(VERSUS, line.text, maxsplit=1)
        if rest and cast.knows(white := side_of(first)):
            black, remark = cast.leading(rest[0]) or (None, rest[0])
            if (
                black
                and not line.result
                and (winner := winner_in(remark, (white.name, black.name))) is not None
            ):
                return self._add_game(line._replace(result=WINS[winner], after=remark), (white, black))
            undated = re.sub(r"\d\d?[./]\d\d[./\d]*|\d\d? (?=[^\W\d]{3})|\d\d[-.]\d\d", "", remark)
            has_figures = re.search(r"[\d½+=]", undated) and (black or not remark[:1].isdecimal())
            if (has_figures and not score_of(remark)) or (black and (has_figures or casts_doubt(remark))):
                return self._refuse(line)
        is_total = cast.knows(side_of(line.before)) and score_of(line.result) is not None
        is_talk = (cast.has_capitals and lower_case_words(line.text)) or is_no_player(line.text)
        if line.result and scoring_of(line.result) and not is_total:
            if not is_talk or not cast.known or len(cast.mentioned(line.text)) > 1:
                return self._refuse(line)
            return self._use.talk.append(line.row)
        return self._skip(line)


def _sentences_in(lines: list[Line]) -> list[Sentence | None]:
    """A list of names has no round, no result, and nobody who stands now before "bt" and now after it."""
    found = [
        None
        if re.search(VERSUS, line.before) or (line.result and is_between(line) and may_be_names(line.text))
        else sentence_in(line.text)
        for line in lines
    ]
    told = [(line, sentence) for line, sentence in zip(lines, found, strict=True) if sentence]
    are_games = (
        any(line.result or line.round for line in lines)
        or not all(may_be_names(line.text) for line, _ in told)
        or {s.subject for _, s in told} & {s.object for _, s in told}
    )
    return found if are_games else [None] * len(lines)


def _key(pair: Pair) -> frozenset[str]:
    return frozenset(name_key(side.name) for side in pair)


def _is_declined(text: str) -> bool:
    return bool(re.match("(?i)[а-яё]", text))


def _has_two_results(line: Line) -> bool:
    other = RESULT.search(line.after)
    return bool(other and parse_result(other[0]) and re.search(VERSUS, line.before))


def _free_player(text: str) -> Side | None:
    """As in «Фомина свободна» or "Bye: Ann"."""
    first, _, rest = text.partition(" ")
    others, _, last = text.rpartition(" ")
    for word, name in ((first, rest), (last, others)):
        if word.strip("-–—") and is_bye(word) and may_be_player(side_of(name)):
            return side_of(name)
    return None
