"""What each contender needs, in sentences. A name is always a subject, so that Russian never declines it."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from berger.model.games import OUTCOMES, Outcome, PlayerId
from berger.outlook import Outlook
from berger.outlook.bounds.position import ENDS
from berger.outlook.clauses import Clause, Ends, Finishes
from berger.outlook.conditions import ALWAYS, NEVER, Condition
from berger.outlook.needs import Case, Needs
from berger.report.language import Language, marked
from berger.report.outlook.names import Names, either

WIN, DRAW, LOSS = Outcome.WIN, Outcome.DRAW, Outcome.LOSS
_LONGEST_ASIDE = 4  # clauses in an example of how a place is shared

_OWN_RESULTS: dict[tuple[Outcome, ...], str] = {
    (WIN,): marked("With a win, {claim}."),
    (WIN, DRAW): marked("With a win or a draw, {claim}."),
    (DRAW,): marked("With a draw, {claim}."),
    (DRAW, LOSS): marked("With a draw or a loss, {claim}."),
    (LOSS,): marked("With a loss, {claim}."),
    (WIN, DRAW, LOSS): marked("Win, draw or lose, {claim}."),
}
# Of a contender with one game left, whose opponent goes without saying.
_LAST_GAME = {
    frozenset({WIN}): marked("{player} wins"),
    frozenset({DRAW}): marked("{player} draws"),
    frozenset({LOSS}): marked("{player} loses"),
    frozenset({WIN, DRAW}): marked("{player} does not lose"),
    frozenset({DRAW, LOSS}): marked("{player} does not win"),
    frozenset({WIN, LOSS}): marked("{player} does not draw"),
}
_ANY_GAME = {
    frozenset({WIN}): marked("{player} beats {opponent}"),
    frozenset({DRAW}): marked("{player} draws with {opponent}"),
    frozenset({LOSS}): marked("{player} loses to {opponent}"),
    frozenset({WIN, DRAW}): marked("{player} does not lose to {opponent}"),
    frozenset({DRAW, LOSS}): marked("{player} does not beat {opponent}"),
    frozenset({WIN, LOSS}): marked("{player} does not draw with {opponent}"),
}


class NeedsInWords:
    def __init__(self, outlook: Outlook, lang: Language) -> None:
        self._outlook, self._lang = outlook, lang
        self._names = Names(outlook, lang)
        self._games_left = Counter(player for game in outlook.games for player in game.pair)
        self._contenders = {needs.player for needs in outlook.needs}
        self._rows = {player: row for row, player in enumerate(outlook.ranking.places)}

    def lines(self, needs: Needs) -> list[str]:
        lines = [self._case(needs, case) for case in needs.cases]
        name = self._names.players[needs.player]
        if self._outlook.is_cut_short and not needs.is_complete:
            if lines:
                return [*lines, self._lang.text("The other cases were not worked out in the time allowed.")]
            return [
                self._lang.text("{name}: the conditions were not worked out in the time allowed.", name=name)
            ]
        if not lines:
            return [self._lang.text("{name}: too much depends on the other games to list.", name=name)]
        if not needs.is_complete:
            lines.append(self._lang.text("The other cases are too many to list."))
        return lines

    def _case(self, needs: Needs, case: Case) -> str:
        outright, shared, outside = self._claims(needs)
        if case.outright == NEVER:
            claim = outside if case.shared == NEVER else self._claim(shared, case.shared, needs, case)
            return self._led(claim, needs, case)
        line = self._led(self._claim(outright, case.outright, needs, case), needs, case)
        if case.shared == NEVER:
            return line
        # "Otherwise" makes sense only after a condition that is listed in full.
        if case.outright.more or (case.shared.more and len(case.shared.terms[0]) > _LONGEST_ASIDE):
            aside = self._lang.text("A shared place is possible as well.")
        else:
            aside = self._lang.text("Otherwise {claim}.", claim=self._claim(shared, case.shared, needs, case))
        return f"{line} {aside}"

    def _claims(self, needs: Needs) -> tuple[str, str, str]:
        """Inside the top, on its edge, and outside it."""
        text, name, top = self._lang.text, self._names.players[needs.player], self._outlook.top
        if top > 1:
            return (
                text("{name} is in the top {top}", name=name, top=top),
                text("{name} ties for place {top}", name=name, top=top),
                text("{name} cannot reach the top {top}", name=name, top=top),
            )
        can_share = any(case.shared != NEVER for case in needs.cases)
        return (
            text("{name} takes sole first place", name=name)
            if can_share
            else text("{name} is first", name=name),
            text("{name} shares first place", name=name),
            text("{name} cannot be first", name=name),
        )

    def _led(self, claim: str, needs: Needs, case: Case) -> str:
        """The claim as a sentence that starts with the player's own results."""
        lang, (outcomes, units) = self._lang, case.own
        if outcomes and self._games_left[needs.player] == 1:
            return lang.text(_OWN_RESULTS[outcomes], claim=claim)
        if outcomes:
            return lang.text("With a win in every remaining game, {claim}.", claim=claim)
        if not units:
            return f"{claim}."
        is_highest, is_lowest = case is needs.cases[0], needs.is_complete and case is needs.cases[-1]
        if is_highest and is_lowest:
            return lang.text("With any score in the remaining games, {claim}.", claim=claim)
        most, least = (Fraction(each, self._outlook.ranking.table.scale) for each in (units[0], units[-1]))
        if least == most:
            points = lang.plural("{count} point", "{count} points", most)
        elif is_highest:
            points = lang.plural("{count} point or more", "{count} points or more", least)
        elif is_lowest:
            points = lang.plural("{count} point or less", "{count} points or less", most)
        else:
            points = lang.plural(
                "{least} to {count} point", "{least} to {count} points", most, least=lang.number(least)
            )
        if is_highest:
            return lang.text("With {points} from the remaining games, {claim}.", points=points, claim=claim)
        return lang.text("With {points}, {claim}.", points=points, claim=claim)

    def _claim(self, claim: str, condition: Condition, needs: Needs, case: Case) -> str:
        if condition == ALWAYS:
            return claim
        text = self._lang.text
        also_wins = case.own.outcomes == (WIN,)
        if all(len(term) == 1 for term in condition.terms):
            clauses = [clause for [clause] in condition.terms]
            terms = [either(self._clauses(clauses, needs.player, also_wins, any_of=True), self._lang)]
        else:
            terms = [self._lang.listing(self._clauses(term, needs.player)) for term in condition.terms]
        if condition.negated and len(terms) == 1:
            return text("{claim} unless {results}", claim=claim, results=terms[0])
        if condition.negated:
            results = text(", or when ").join(terms)
            return text("{claim} except when {results}", claim=claim, results=results)
        results = text(", or if ").join(terms)
        if condition.more:
            return text("{claim} if {results}; there are more ways too", claim=claim, results=results)
        return text("{claim} only if {results}", claim=claim, results=results)

    def _clauses(
        self, clauses: Sequence[Clause], about: PlayerId, also_wins: bool = False, any_of: bool = False
    ) -> list[str]:
        """Rivals' points come first, and then the games of those who stand highest."""
        totals = [clause for clause in clauses if isinstance(clause, Finishes)]
        rivals: dict[tuple[int, bool], list[str]] = {}
        exact: dict[PlayerId, int] = {}  # bounded from both sides by one figure
        for player, units, at_least in sorted(totals, key=lambda clause: self._rows[clause.player]):
            if not any_of and Finishes(player, units, not at_least) in totals:
                exact[player] = units
            else:
                rivals.setdefault((units, at_least), []).append(self._names.players[player])
        games = [clause for clause in clauses if isinstance(clause, Ends)]
        games.sort(key=lambda clause: min(map(self._rows.__getitem__, self._outlook.games[clause.game].pair)))
        return [
            *(self._exactly(player, units) for player, units in exact.items()),
            *(self._total([either(n, self._lang)] if any_of else n, *total) for total, n in rivals.items()),
            *(self._result(*clause, about, also_wins) for clause in games),
        ]

    def _exactly(self, player: PlayerId, units: int) -> str:
        return self._lang.plural(
            "{who} finishes on exactly {count} point",
            "{who} finishes on exactly {count} points",
            Fraction(units, self._outlook.ranking.table.scale),
            who=self._names.players[player],
        )

    def _total(self, names: list[str], units: int, at_least: bool) -> str:
        plural, who = self._lang.plural, self._lang.listing(names)
        points = Fraction(units, self._outlook.ranking.table.scale)
        if at_least and len(names) == 1:
            return plural("{who} reaches {count} point", "{who} reaches {count} points", points, who=who)
        if at_least:
            return plural(
                "{who} each reach {count} point", "{who} each reach {count} points", points, who=who
            )
        if len(names) == 1:
            return plural(
                "{who} finishes on {count} point or less",
                "{who} finishes on {count} points or less",
                points,
                who=who,
            )
        return plural(
            "{who} each finish on {count} point or less",
            "{who} each finish on {count} points or less",
            points,
            who=who,
        )

    def _result(self, index: int, picks: tuple[int, ...], about: PlayerId, also_wins: bool) -> str:
        """Told from the side of whoever matters more. Between outsiders, a win is told as the winner's."""
        pair, names = self._outlook.games[index].pair, self._names.players
        subject = min(pair, key=lambda p: (p != about, p not in self._contenders, self._rows[p]))
        side = pair.index(subject)
        if subject not in self._contenders and [OUTCOMES[ENDS[pick]][side] for pick in picks] == [LOSS]:
            side = 1 - side
        player, opponent = pair[side], pair[1 - side]
        outcomes = frozenset(OUTCOMES[ENDS[pick]][side] for pick in picks)
        if player not in self._contenders or self._games_left[player] > 1:
            words = self._lang.text(_ANY_GAME[outcomes], player=names[player], opponent=names[opponent])
            return self._names.dated(words, index)
        if also_wins and outcomes == {WIN}:
            return self._lang.text("{player} wins too", player=names[player])
        return self._lang.text(_LAST_GAME[outcomes], player=names[player])
