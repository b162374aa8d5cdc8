"""What the organiser wants in the final report and on the diplomas."""

from typing import NamedTuple


class Diploma(NamedTuple):
    title: str = ""  # empty for the language's own
    text: str = ""  # lines with fields such as {name}; empty for the language's own
    everyone: bool = False  # otherwise only the winners get one
    on_blank: bool = False  # the text alone, for paper that already has a design
    top: int = 90  # millimetres above the text on such paper


class Report(NamedTuple):
    columns: tuple[str, ...] | None = None  # keys of berger.model.details; None for the usual ones
    sections: tuple[str, ...] | None = None  # of SECTIONS; None for the usual ones
    clubs_by: str = "club"  # the detail that makes players one club
    clubs_best: int = 3  # so many of each club's players count
    diploma: Diploma = Diploma()


SECTIONS = (
    "standings",
    "crosstable",
    "rosters",
    "boards",
    "ties",
    "categories",
    "prizes",
    "clubs",
    "ratings",
)
