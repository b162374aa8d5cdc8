"""Why a player has this opponent, this colour or the bye. Nothing is said that the grounds do not show."""

from collections.abc import Iterator
from fractions import Fraction

from berger.model.event import Event
from berger.model.games import Game, Outcome, PlayerId
from berger.pairing.swiss.grounds import Grounds
from berger.report.language import Language, marked
from berger.report.problems import some_of

_ABSENCES = {
    Outcome.FULL_BYE: marked("Not paired in this round: a full-point bye."),
    Outcome.HALF_BYE: marked("Not paired in this round: a half-point bye."),
}
# By the colour that is due, and then by the cause.
_DUE = {
    "w": {
        "twice": marked("{name} must have White, after Black in the last two games."),
        "two": marked("{name} must have White, having had Black at least two times more."),
        "one": marked("{name} is due White, having had Black once more."),
        "level": marked("{name} is mildly due White: the colours are level, and the last was Black."),
    },
    "b": {
        "twice": marked("{name} must have Black, after White in the last two games."),
        "two": marked("{name} must have Black, having had White at least two times more."),
        "one": marked("{name} is due Black, having had White once more."),
        "level": marked("{name} is mildly due Black: the colours are level, and the last was White."),
    },
}
# {name} is the player who gets the colour that both are due.
_CONTESTS = {
    "E.2": marked("Both are due the same colour, and it goes to the stronger claim: {name}."),
    "E.3": marked(
        "The claims are equal, so the two change colours from the latest game in which theirs differed."
    ),
    "E.4": marked(
        "The claims and the earlier colours are equal, so the colour goes to whoever is higher by points and "
        "then by start number: {name}."
    ),
}


def points(score: Fraction, lang: Language) -> str:
    return lang.plural("{count} point", "{count} points", score)


class Reasons:
    """For one round."""

    def __init__(self, event: Event, round_: int, lang: Language) -> None:
        self._grounds = Grounds(event, round_)
        self._names = {player.id: player.name for player in event.players}
        self._lang = lang

    def of(self, player: PlayerId) -> list[str]:
        grounds = self._grounds
        if game := grounds.games.get(player):
            opponent = game.second if game.first == player else game.first
            lines = [
                self._group(player),
                *self._float(player, opponent),
                *self._colour(game, player, opponent),
            ]
            return [*self._history(player, opponent), *lines]
        if grounds.has_the_bye(player):
            return [*self._history(player), self._group(player), *self._bye(player)]
        outcome = grounds.byes[player].outcome if player in grounds.byes else Outcome.ZERO_BYE
        return [self._lang.text(_ABSENCES.get(outcome, marked("Not paired in this round: absent.")))]

    def _history(self, *players: PlayerId) -> Iterator[str]:
        grounds, text = self._grounds, self._lang.text
        if (paired := grounds.how_paired(players[0])) and paired.by_hand:
            yield text("This was set by hand.")
        if any(grounds.scores[player] != grounds.today[player] for player in players):
            yield text("An earlier result has changed since. The pairing stays; these are its points.")

    def _group(self, player: PlayerId) -> str:
        grounds, lang = self._grounds, self._lang
        score = grounds.group_of[player]
        size = lang.plural("{count} player", "{count} players", len(grounds.group(score)))
        line = lang.text("Score group: {points} ({players}).", points=points(score, lang), players=size)
        if virtual := score - grounds.scores[player]:
            added = lang.text(
                "That includes {points} of acceleration, for pairing only.", points=points(virtual, lang)
            )
            return f"{line} {added}"
        return line

    def _float(self, player: PlayerId, opponent: PlayerId) -> Iterator[str]:
        grounds, lang = self._grounds, self._lang
        own, other = grounds.group_of[player], grounds.group_of[opponent]
        fields = {"name": self._names[opponent], "points": points(other, lang)}
        if own == other:
            yield lang.text("The opponent is from the same group: {name}.", **fields)
        elif own < other:
            yield lang.text(
                "Floats up: the opponent, {name}, comes down from the group with {points}.", **fields
            )
        else:
            line = lang.text("Floats down: the opponent, {name}, is from the group with {points}.", **fields)
            yield f"{line} {self._why_down(player)}".rstrip()

    def _why_down(self, player: PlayerId) -> str:
        grounds, text = self._grounds, self._lang.text
        score = grounds.group_of[player]
        others = [other for other in grounds.group(score) if other != player]
        if not others:
            return text("Nobody else has this score.")
        if not any(grounds.may_meet(player, other) for other in others):
            return text("Earlier games, colours or being kept apart rule out everybody else with this score.")
        if sum(own >= score for own in grounds.group_of.values()) % 2:
            return text("An odd number of players have this score or more, so somebody has to go down.")
        return (
            text("The group could not be paired in full, given the boards above and the rest of the field.")
            if grounds.is_engines
            else ""
        )

    def _colour(self, game: Game, player: PlayerId, opponent: PlayerId) -> Iterator[str]:
        if not game.first_is_white:
            return
        record, text = self._grounds.record, self._lang.text
        white, rule = record.colours(player, opponent)
        has = text("Has White.") if game.first == player else text("Has Black.")
        if rule == "E.5":
            why = [
                text("Neither has played yet, so colours alternate down the start list from the first one.")
            ]
        elif rule.startswith("E."):
            why = [self._claim(player), self._claim(opponent)]
        else:
            why = []
        if white != game.first:
            why.append(text("The rules would give the colours the other way round."))
        elif rule in _CONTESTS:
            favoured = game.first if record.standing(player).due == "w" else game.second
            why.append(text(_CONTESTS[rule], name=self._names[favoured]))
        yield " ".join([has, *why])

    def _claim(self, player: PlayerId) -> str:
        standing, name = self._grounds.record.standing(player), self._names[player]
        if not standing.due:
            return self._lang.text("{name} has played no game, and is due neither colour.", name=name)
        if standing.is_absolute:
            cause = "two" if len(standing.colours) - 2 * standing.colours.count(standing.due) > 1 else "twice"
        else:
            cause = "one" if standing.strength else "level"
        return self._lang.text(_DUE[standing.due][cause], name=name)

    def _bye(self, player: PlayerId) -> Iterator[str]:
        grounds, lang = self._grounds, self._lang
        score, worth = grounds.group_of[player], grounds.position.scoring.points()[Outcome.PAIRING_BYE]
        yield lang.text("Left without an opponent, which is worth {points}.", points=points(worth, lang))
        if player in grounds.barred:
            yield lang.text(
                "The rules would not allow it, after round {round}.", round=grounds.barred[player]
            )
            return
        rivals = [other for other, own in grounds.group_of.items() if own <= score and other != player]
        eligible = [other for other in rivals if other not in grounds.barred]
        if all(grounds.group_of[other] == score for other in eligible):
            yield lang.text("The field is odd, and the bye goes to the lowest score that may have it.")
        elif grounds.is_engines:
            yield lang.text("The field is odd. With the bye on a lower score, the rest could not be paired.")
        if barred := [self._names[other] for other in rivals if other in grounds.barred]:
            yield lang.text(
                "Passed over, after an earlier bye or a win without play: {players}.",
                players=some_of(barred, lang),
            )
        is_level = any(grounds.group_of[other] == score for other in eligible)
        if grounds.is_engines and is_level and not grounds.position.teams:
            yield lang.text("Among equal scores, games missed count first, then colours, floats and numbers.")
