"""The event: players, games and regulations."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple

from berger.model.games import Award, Bye, Game, PairTotal, PlayerId
from berger.model.regulations import Category, Draw, Prizes, Regulations
from berger.model.report import Report
from berger.model.swiss import Swiss
from berger.model.teams import Match, Scoresheet, Team, TeamAward


class KeptCell(NamedTuple):
    """From a column of the entry list that has no meaning to us, such as the coach."""

    heading: str
    value: str


class National(NamedTuple):
    """A player's entry in a national rating list, as a TRF gives it."""

    rating: int | None = None
    fide_rating: int | None = None  # Player.rating is one of the two, by Info.rating_method
    sex: str = ""
    title: str = ""
    name: str = ""
    origin: str = ""
    birth: str = ""


class Player(NamedTuple):
    id: PlayerId  # stable, unlike the name and the number
    name: str  # may repeat; if empty, reports show a default label
    number: int | None = None  # the start number, where the source has one
    rating: int | None = None
    title: str = ""
    club: str = ""
    federation: str = ""
    fide_id: str = ""
    birth: str = ""  # a year or a date, as written
    sex: str = ""
    k_factor: int | None = None
    withdrawn: bool = False
    bonus: Fraction = Fraction(0)  # negative for a penalty; no tie-break sees it
    national_id: str = ""
    kept: tuple[KeptCell, ...] = ()
    national: National | None = None


class Info(NamedTuple):
    name: str = ""
    place: str = ""
    federation: str = ""
    start: str = ""  # dates are kept as written; see berger.model.dates
    end: str = ""
    arbiter: str = ""
    time_control: str = ""
    pace: str = "standard"  # or rapid, or blitz
    arbiter_category: str = ""
    secretary: str = ""
    secretary_category: str = ""
    round_dates: tuple[str, ...] = ()  # empty for a round without one
    deputies: tuple[str, ...] = ()
    paired_by: str = ""  # a program or a person
    type_code: str = ""  # as TRF record 192 stated it
    time_control_code: str = ""  # as TRF record 222 stated it, in seconds
    rating_federation: str = ""  # whose national ratings the players have
    rating_method: str = "FIDE"  # which of a player's two ratings counts: TRF record 172


class Tie(NamedTuple):
    """Players whom the tie-breaks left level."""

    players: tuple[PlayerId, ...]
    place: int  # the first of the places that they shared
    provisional: bool = False  # games were still open


class Decision(NamedTuple):
    """How people settled a tie that the tie-breaks left."""

    kind: str  # play-off or lots
    order: tuple[tuple[PlayerId, ...], ...]  # best first; players in one part stay level
    ties: tuple[Tie, ...] | None = None  # it applies to these alone; None until it is bound to them


class StatedColumn(NamedTuple):
    label: str  # the header as written, such as "TB1" or "SoBerg"
    code: str | None = None  # the tie-break, where the header or a legend names it


class StatedRow(NamedTuple):
    player: PlayerId
    rank: int | None = None  # the first of a range of shared places
    points: Fraction | None = None
    figures: tuple[Fraction | None, ...] = ()  # one for each stated column


class Stated(NamedTuple):
    """The standings that the source file claims. They are checked and never used."""

    columns: tuple[StatedColumn, ...] = ()
    rows: tuple[StatedRow, ...] = ()
    names_tiebreaks: bool = False  # the file also gave the order in Regulations.tiebreaks


class Source(NamedTuple):
    """What a team view was made from. See berger.model.team_view."""

    event: "Event"
    sheets: Mapping[str, Scoresheet]  # by the key of each match


class Event(NamedTuple):
    """A round robin need not list its open games: every pair meets once in each cycle."""

    players: tuple[Player, ...]
    games: tuple[Game, ...] = ()
    regulations: Regulations = Regulations()
    info: Info = Info()
    byes: tuple[Bye, ...] = ()
    totals: tuple[PairTotal, ...] = ()  # a pair has either a total or games
    awards: tuple[Award, ...] = ()
    decisions: tuple[Decision, ...] = ()
    draw: Draw | None = None
    prizes: Prizes | None = None
    stated: Stated | None = None
    shelved: Mapping[str, Any] | None = None  # what the page put aside when the table shrank
    categories: tuple[Category, ...] = ()  # in the order in which their prizes are preferred
    report: Report | None = None
    swiss: Swiss | None = None
    teams: tuple[Team, ...] = ()
    matches: tuple[Match, ...] = ()
    team_byes: tuple[Bye, ...] = ()  # in these three, a team stands for each player
    team_decisions: tuple[Decision, ...] = ()
    team_stated: Stated | None = None
    team_awards: tuple[TeamAward, ...] = ()
    source: Source | None = None  # only in a team view, and never stored
