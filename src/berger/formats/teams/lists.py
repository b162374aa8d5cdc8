"""Lists of matches: in columns, or typed a line each, as in "Old Mill – Northgate 2½:1½"."""

import re
from collections import Counter
from collections.abc import Iterator

from berger.formats.captions import round_heading
from berger.formats.choices import Merges
from berger.formats.found import Reading, refuse
from berger.formats.headings import role_in_header
from berger.formats.ledger.near_names import near_spellings
from berger.formats.ledger.roster import Side as Named
from berger.formats.ledger.roster import roster_of
from berger.formats.people import is_no_player
from berger.formats.sheets import Row
from berger.formats.spellings import is_bye
from berger.formats.teams.scores import SCORE, Side, scored_event, side_of, sides_of, with_sides
from berger.formats.text import quoted, tidy, whole
from berger.formats.typed.chatter import without_stamp
from berger.formats.uses import Use
from berger.model.games import Bye, Game, Outcome, Result
from berger.model.limits import MAX_ROUNDS
from berger.model.problems import Problem
from berger.model.team_integrity import about_match
from berger.model.teams import Match, Team

Sides = tuple[Side, Side] | None  # None for a match that is still to be played
_LONGEST_LINE = 300
_BETWEEN = (r" ?[–—] ?(?<= [–—] )", r" (?:-+|vs?\.?|:) ", r"[–—]", r"\t| {2,}", r"-")  # the surest first
_OPEN = r"|\*|\?|[-–—:]|\. ?: ?\."
_BROKEN_SCORE = r"[\d½] ?[;:/.,=] ?[\d½?]*$"
_TIME = r",? ?\b(?:(?:в|с|at|from) \d\d?[:.][0-5]\d|(?<![:.,])\d\d?:0[05])\b"
_TEAM_ROLES = ("white", "first", "club", "name", "black", "second")
_TEAM_HEADING = r"(?i)team|команд|mannschaft|équipe|home|away|хозя|гост|heim|gast"


class MatchList:
    def __init__(self, use: Use) -> None:
        self.use = use
        self.title = ""
        self.round: int | None = None
        self.has_colours = False
        self.listed: list[tuple[str, str, Sides, int | None, int]] = []
        self.problems: list[Problem] = []

    def add(self, row: Row, first: str, second: str, sides: Sides, round_: int | None = None) -> None:
        self.use.rows.append(row)
        self.listed.append((tidy(first), tidy(second), sides, round_ or self.round, row.line))

    def take_heading(self, row: Row) -> bool:
        """A line that only names a round, or the event's name above all else."""
        if re.search(SCORE, text := row.text()) and not round_heading(text):
            return False
        if round_ := round_heading(text):
            self.round = round_ if round_ <= MAX_ROUNDS else None
            self.use.harmless.append(row)
        elif not (self.title or self.listed or self.round) and len(row.cells) == 1:
            self.title = tidy(text)
        return bool(round_)

    def _repeats(self) -> Iterator[Problem]:
        """Without rounds, a line that was pasted twice looks like a second cycle."""
        seen = set()
        for first, second, sides, round_, line in self.listed:
            if sides and not round_ and (first, second, sides) in seen:
                yield about_match("match-counted-twice", (first, second), None)._replace(line=line)
            seen.add((first, second, sides))

    def refuse_line(self, row: Row) -> None:
        self.problems.append(Problem("match-unreadable", line=row.line, facts={"text": quoted(row.text())}))

    def reading(self, merges: Merges) -> Reading | None:
        if not self.listed:
            return None
        indexes: dict[str, int] = {}
        seats = [indexes.setdefault(name, len(indexes)) for each in self.listed for name in each[:2]]
        roster = roster_of(
            [Named("-" if _is_free(name or "-") else name) for name in indexes], Counter(seats), merges
        )
        matches, byes = [], []
        for first, second, sides, round_, line in self.listed:
            one, other = roster.ids[indexes[first]], roster.ids[indexes[second]]
            match = Match(one, other, round=round_, first_is_white=self.has_colours)
            if not (one and other):
                byes += [Bye(one or other, _bye(sides), round_)] if one or other else []
            elif scored := (with_sides(match, *sides) if sides else match):
                matches.append((scored, line))
            else:
                self.problems.append(
                    Problem("match-unreadable", line=line, facts={"text": f"{first} – {second}"})
                )
        refuse(self.problems)
        if not matches:
            return None
        teams = [Team(player.id, player.name) for player in roster.players]
        reading = scored_event(self.title, teams, matches, byes)
        games = tuple(Game(*m.pair, Result.OPEN, m.cycle, m.round) for m in reading.event.matches)
        counts = Counter(roster.ids[seat] for seat in seats)
        near = near_spellings(roster.players, games, counts, max((game.cycle for game in games), default=1))
        return reading._replace(warnings=(*reading.warnings, *self._repeats(), *near))


def _bye(sides: Sides) -> Outcome:
    """A team that is listed against nobody had the pairing bye, unless the list gives it nothing."""
    return Outcome.ZERO_BYE if sides and all(side in (0, "-") for side in sides) else Outcome.PAIRING_BYE


def _is_free(word: str) -> bool:
    """A team is feminine in Russian, where a player is not."""
    return is_bye(word) or word.casefold() in ("свободна", "отдыхает")


def _two_names(text: str) -> list[str] | None:
    for between in _BETWEEN:
        names = [name.strip(" \t,;:") for name in re.split(between, text.strip(" \t,;:–—-"))]
        if len(names) > 1:
            return names if len(names) == 2 and all(names) else None
    return None


def _typed_match(text: str) -> tuple[list[str], Sides] | None:
    text = re.sub(r"^(?:\d{1,3}[.)]|[•*]) +", "", text.strip())
    text = re.sub(r"(?<=[\d½+-]) \([^()]*[^\W\d½][^()]*\)$", "", text)  # a remark after the score
    last = re.fullmatch(rf"(.+?)(?:\s=)?[\s,;]+\(?({SCORE})\)?\.?", text)
    if last and (names := _two_names(last[1])):
        return names, sides_of(last[2])
    middles = [m for m in re.finditer(rf"(?<=\S\s)(?=\s*({SCORE})\s+(\S.*))", text) if text[m.start()] != " "]
    if len(middles) == 1 and not re.search(" [-–—] ", text.replace(middles[0][1], "")):
        return [text[: middles[0].start()], middles[0][2]], sides_of(middles[0][1])
    if last or middles or re.search(_BROKEN_SCORE, text):
        return None
    if names := _two_names(text.rstrip("*? ")) if re.search(r" (?:[-–—]|vs?\.?) ", text) else None:
        return names, None
    name, _, word = text.rpartition(" ")
    return ([name.rstrip(" :"), word], None) if name and len(word) > 2 and _is_free(word) else None


def typed_matches(use: Use, merges: Merges) -> Reading | None:
    """A line without a score is an open match only under a round, or if it names a team that is known."""
    found = MatchList(use)
    messages = [_message(row) for row in use.sheet.rows]
    texts = [re.sub(_TIME, "", message) for message in messages]
    scored = [match[0] for match in map(_typed_match, texts) if match and match[1]]
    known = {tidy(name).casefold() for names in scored for name in names}
    for row, message, text in zip(use.sheet.rows, messages, texts, strict=True):
        match = _typed_match(_with_numbered_team(text, known))
        is_open = match and not match[1]
        if match and is_open and (round_heading(row.text()) or not _is_of(match[0], known, found)):
            match = None
        if match and is_open and _is_talk(match[0], known, has_time=text != message):
            use.talk.append(row)
        elif match:
            found.add(row, match[0][0], match[0][1], match[1])
        elif (
            not found.take_heading(row)
            and re.search(rf"[^\W\d].*(?:\s{SCORE}(?: |$)|\s[-–—]\s.*{_BROKEN_SCORE})", text)
            and found.listed
        ):
            found.refuse_line(row)
    return found.reading(merges) if known else None


def _message(row: Row) -> str:
    """Without the sender and the time that a chat put before it."""
    text = without_stamp("\t".join(row.cells)[:_LONGEST_LINE].strip())
    lead, _, rest = text.partition(": ")
    is_sender = not re.search(r"[–—]| (?:-|vs?\.?) |[\d½ +-]$", lead) and not re.search(r"\D: \D", rest)
    return rest if is_sender and _typed_match(rest) else text


def _with_numbered_team(text: str, known: set[str]) -> str:
    """In "Hackney 1 ½:3½" the figure is the team's, if other lines name such a team."""
    before, gap, after = text.partition(" ½")
    is_named = gap and before[-1:].isdecimal() and before.casefold().endswith(tuple(known))
    return f"{before}\t½{after}" if is_named else text


def _is_talk(names: list[str], known: set[str], *, has_time: bool) -> bool:
    """«Лицей - молодцы» and «Лицей - Динамо завтра в 18:00» bring no new team."""
    has_capitals = any(map(str.isupper, "".join(names)))
    strangers = (name for name in names if tidy(name).casefold() not in known and not _is_free(name))
    return any(
        is_no_player(name)
        or name.endswith("!")
        or (has_capitals and name.islower())
        or (has_time and name.casefold().startswith(tuple(known)))
        for name in strangers
    )


def _is_of(names: list[str], known: set[str], found: MatchList) -> bool:
    return bool(found.round) or _is_free(names[1]) or any(tidy(name).casefold() in known for name in names)


def _team_columns(header: Row) -> list[int]:
    roles = [role_in_header(cell) for cell in header.cells]
    named = [
        i
        for i, role in enumerate(roles)
        if role in _TEAM_ROLES or (role is None and re.search(_TEAM_HEADING, header.cells[i]))
    ]
    return named[::-1] if named and roles[named[0]] in ("black", "second") else named


def _scores_in(row: Row, header: Row, teams: list[int]) -> Iterator[Sides]:
    """In one cell, or in two."""
    roles = [role_in_header(header.cell(column)) for column in range(max(len(header.cells), len(row.cells)))]
    results = [
        c for c, role in enumerate(roles) if role in ("result", "white-score", "black-score", "points")
    ]
    columns = results or [
        c for c, role in enumerate(roles) if role is None and c not in teams and c > min(teams)
    ]
    yield from filter(None, (sides_of(row.cell(column)) for column in columns))
    if len(columns) == 1:  # under one heading that spans two cells, perhaps with a colon between them
        columns = [c for c in range(columns[0], columns[0] + 3) if c == columns[0] or not header.cell(c)]
    if all(re.fullmatch(_OPEN, row.cell(column)) for column in columns) and row.text().count("-") < 2 + len(
        columns
    ):
        yield None
    halves = [side for column in columns if (side := side_of(row.cell(column))) is not None]
    if len(halves) == 2:
        # Two cells go by their headings, or else stand in the order of the teams.
        sided = [roles[column] for column in results if roles[column] in ("white-score", "black-score")]
        is_turned = sided[0] == "black-score" if sided else teams[0] > teams[1]
        yield (halves[1], halves[0]) if is_turned else (halves[0], halves[1])


def listed_matches(use: Use, merges: Merges, *, needs_header: bool = False) -> Reading | None:
    """Under headings; or with none, where each row is two names and a score, perhaps after a round."""
    found, teams = MatchList(use), list[int]()
    header = Row(0, [])
    for row in use.sheet.rows:
        if sum(map(bool, row.cells)) < 2:
            found.take_heading(row)
        elif (
            len(columns := _team_columns(row)) == 2
            and not any(map(sides_of, row.cells))
            and (not teams or row.cells == header.cells)
        ):
            use.header, header, teams = use.header if teams else row, row, columns
            found.has_colours = "white" in map(role_in_header, row.cells)
        elif teams:
            _take_row(found, row, header, teams)
        elif not needs_header:
            _take_bare_row(found, row)
    is_entry_list = "name" in map(role_in_header, header.cells) and not any(each[2] for each in found.listed)
    return None if is_entry_list else found.reading(merges)


def _take_row(found: MatchList, row: Row, header: Row, teams: list[int]) -> None:
    rounds = [row.cell(c) for c, cell in enumerate(header.cells) if role_in_header(cell) == "round"]
    round_ = next(filter(None, (whole(text) or round_heading(text) for text in rounds)), None)
    found.round = round_ or found.round
    first, second = (row.cell(column) for column in teams)
    scores = list(_scores_in(row, header, teams))
    if any(is_bye(name or "-") for name in (first, second)):
        found.add(row, first, second, next(iter(scores), None))
    elif scores:
        found.add(row, first, second, scores[0])
    else:
        found.refuse_line(row)


def _take_bare_row(found: MatchList, row: Row) -> None:
    scores = [sides for cell in row.cells if (sides := sides_of(cell))]
    names = [cell for cell in row.cells if any(map(str.isalpha, cell))]
    is_cut = re.search(r"[^\W\d].* \d+,5 ?[-–—:] ?\d+,5 \S", ",".join(row.cells))  # at the commas of 2,5
    if len(scores) == 1 and len(names) == 2 and not is_cut and not re.search(SCORE, " ".join(names)):
        found.add(row, names[0], names[1], scores[0], whole(row.cells[0]))
    elif found.listed:
        found.refuse_line(row)
