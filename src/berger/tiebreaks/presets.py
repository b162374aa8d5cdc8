"""The lists and codes that Berger offers. They are our own choice: C.07 has no default list."""

from berger.model.regulations import System
from berger.model.swiss import STARTING_TIEBREAKS
from berger.rules.table import Table

PRESETS = {
    System.ROUND_ROBIN: (("SB",), ("DE", "SB", "KS"), ("DE", "WIN", "SB", "KS")),
    System.SWISS: (STARTING_TIEBREAKS, ("DE", "BH/C1", "BH", "WIN"), ("SB",)),
}

_IN_BOTH = (
    "WIN WON BPG BWG PS PS/C1 PS/C2 REP STD TPN TPN/R "
    "ARO ARO/C1 ARO/C2 ARO/M1 ARO/M2 TPR PTP APRO APPO RTNG RTNG/R"
)
_SWISS_SUMS = [
    f"{name}{cut}{forfeits}"
    for name, cuts in (("BH", " /C1 /C2 /M1 /M2"), ("SB", " /C1 /C2"), ("FB", " /C1 /C2 /M1 /M2"))
    for forfeits in ("", "/P")
    for cut in cuts.split(" ")
]
OFFERED = {
    System.ROUND_ROBIN: f"DE SB SB/C1 SB/C2 KS KS/L+1 KS/L+2 KS/L-1 KS/L-2 {_IN_BOTH}".split(),
    System.SWISS: ["DE", "DE/P", *_SWISS_SUMS, "AOB", "AOB/F", *_IN_BOTH.split()],
}

OLYMPIAD = ("EMGSB/C1", "MPVGP", "BH/C1")  # the same only for teams that no unplayed match touches
_TEAM_PRESETS = {
    System.ROUND_ROBIN: (("MPVGP", "DE", "SB"), ("DE", "MPVGP", "WIN:MP", "TBR"), ("MPVGP", "DE", "TBR")),
    System.SWISS: (("MPVGP", "BH/C1", "BH", "DE"), OLYMPIAD, ("EDE", "MPVGP", "EMGSB")),
}
_FOR_TEAMS = (
    "MPVGP DE DE:MP DE:GP EDE EDEBT EDEBB EDET EDEB BC TBR BBE SB SB/C1 EMMSB EMGSB EGMSB EGGSB "
    "EMMSB/C1 EMGSB/C1 EGMSB/C1 EGGSB/C1 WIN WIN:MP WIN:GP WON WON:GP BPG BWG PS TPN"
)
_TEAM_OFFERED = {
    System.ROUND_ROBIN: f"{_FOR_TEAMS} KS KS:GP".split(),
    System.SWISS: f"{_FOR_TEAMS} BH BH/C1 BH/C2 BH/M1 BH:MP BH:GP BH:GP/C1 FB AOB SSSC".split(),
}


def presets(table: Table) -> tuple[tuple[str, ...], ...]:
    return (_TEAM_PRESETS if table.score else PRESETS)[table.system]


def offered(table: Table) -> list[str]:
    return (_TEAM_OFFERED if table.score else OFFERED)[table.system]
