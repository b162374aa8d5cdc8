"""Reads the English conditions back, so that the tests check what a user is told.

Players must be called "Name 1", "Name 2" and so on, after their ids.
"""

import re
from typing import NamedTuple

from berger.model.numbers import parse_number

_VERBS = {
    "wins too": "w",
    "wins": "w",
    "beats": "w",
    "draws": "d",
    "loses": "l",
    "does not lose": "wd",
    "does not win": "dl",
    "does not beat": "dl",
    "does not draw": "wl",
}
_OWN = {
    "With a win": "w",
    "With a win or a draw": "wd",
    "With a draw": "d",
    "With a draw or a loss": "dl",
    "With a loss": "l",
    "Win, draw or lose": "wdl",
    "With a win in every remaining game": "w",
    "With any score in the remaining games": "wdl",
}
_CLAIMS = {
    "is first|takes sole first place|is in the top \\d+": "outright",
    "shares first place|ties for place \\d+": "shared",
    "cannot be first|cannot reach the top \\d+": "out",
}
_NAME = r"Name \d+"
_GAME = rf"Name (\d+) ({'|'.join(_VERBS)})(?:(?: to| with)? Name (\d+))?(?: in (round|cycle) (\d+))?"
_NAMES = rf"{_NAME}(?:(?:,| and| or) {_NAME})*"
_TOTAL = rf"({_NAMES}) (?:each )?(reach|finish)(?:es)? (?:on )?(?:exactly )?(\S+) points?(?: or less)?"


class Ending(NamedTuple):
    games: list  # the open ones
    picks: tuple
    points: dict  # final
    gained: dict  # in the open games

    def results(self, player):
        """Each of the player's games, with w, d or l."""
        pairs = zip(self.games, self.picks, strict=True)
        return [
            (game, ("wdl", "ldw")[game.second == player][pick]) for game, pick in pairs if player in game.pair
        ]


def _game_holds(match, ending):
    player, verb, opponent, unit, number = match.groups()
    [result] = [
        result
        for game, result in ending.results(int(player))
        if (not opponent or int(opponent) in game.pair) and (not unit or getattr(game, unit) == int(number))
    ]
    return result in _VERBS[verb]


def _total_holds(match, ending):
    who, verb, points = match.groups()
    margins = [ending.points[int(player)] - parse_number(points) for player in re.findall(r"\d+", who)]
    if "exactly" in match[0]:
        return margins == [0]
    return (any if " or " in who else all)(m >= 0 if verb == "reach" else m <= 0 for m in margins)


def _holds(words, ending):
    """Each clause becomes 1 or 0, and what is left must be plain lists of them."""
    words = re.sub(_GAME, lambda match: str(int(_game_holds(match, ending))), words)
    words = re.sub(_TOTAL, lambda match: str(int(_total_holds(match, ending))), words)
    terms = re.split(", or (?:if|when) ", words)
    assert all(re.fullmatch(r"[01](([,;] [01])* (and|or) [01])?", term) for term in terms), words
    return any("1" in term if " or " in term else "0" not in term for term in terms)


def _applies(lead, player, ending):
    if lead is None or lead in _OWN:
        return all(result in _OWN.get(lead, "wdl") for _, result in ending.results(player))
    pattern = r"With (?:(\S+) to )?(\S+) points?(?: or (more|less))?(?: from the remaining games)?"
    least, points, beyond = re.fullmatch(pattern, lead).groups()
    gained = ending.gained[player]
    return (beyond == "less" or gained >= parse_number(least or points)) and (
        beyond == "more" or gained <= parse_number(points)
    )


def possible_tiers(line, player, ending):
    """What the line lets a reader expect in this ending; None if it speaks of other results of theirs."""
    first, *asides = line.removesuffix(".").split(". ")
    lead, claim = re.fullmatch(rf"(?:(W.*?), )?Name {player} (.*)", first).groups()
    if not _applies(lead, player, ending):
        return None
    may_share = asides == ["A shared place is possible as well"]
    claims = (
        [claim]
        if may_share
        else [claim, *(each.removeprefix(f"Otherwise Name {player} ") for each in asides)]
    )
    tiers = {"out", "shared"} if may_share else {"out"}
    for claim in claims:
        pattern = "(.*?)(?: (only if|if|unless|except when) (.*?)(; there are more ways too)?)?"
        what, link, words, more = re.fullmatch(pattern, claim).groups()
        [tier] = [tier for wording, tier in _CLAIMS.items() if re.fullmatch(wording, what)]
        if link is None or _holds(words, ending) == link.endswith("if"):
            return {tier}
        if more:
            tiers.add(tier)
    return tiers
