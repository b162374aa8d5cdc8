"""A language that speaks of teams and matches where a report speaks of players and games.

So a table of teams is reported by the code that reports a table of players. The keys are that code's
English messages: a test fails when one of them is changed there and not here.
"""

from fractions import Fraction
from functools import cache

from berger.report.language import Language, marked


def plural(one: str, many: str) -> tuple[str, str]:
    """Marks both forms for the catalogue."""
    return one, many


REWORDED = {
    "Each opponent's points, times the points scored against that opponent.": marked(
        "Each opponent's points, times the points taken from the match with that opponent."
    ),
    "Pairings follow the Dutch system (FIDE Handbook, C.04.3).": marked(
        "Pairings follow the Swiss system for teams (FIDE Handbook, C.04.6)."
    ),
    "Has White.": marked("Has White on board 1."),
    "Has Black.": marked("Has Black on board 1."),
    "An odd number of players have this score or more, so somebody has to go down.": marked(
        "An odd number of teams have this score or more, so one has to go down."
    ),
    "Earlier games, colours or being kept apart rule out everybody else with this score.": marked(
        "Earlier matches or being kept apart rule out every other team with this score."
    ),
    "Everybody's points are counted as if round {round} were all draws.": marked(
        "Every team's points are counted as if round {round} were all draws."
    ),
    "Player": marked("Team"),
    "Games completed: {completed} of {scheduled}, less than half. The results stay in the crosstable but "
    "count for nobody, and the player gets no place.": marked(
        "Matches completed: {completed} of {scheduled}, less than half. The results stay in the "
        "crosstable but count for nobody, and the team gets no place."
    ),
    "Games completed: {completed} of {scheduled}, at least half. The results stand, and the opponents win"
    " the remaining games by forfeit.": marked(
        "Matches completed: {completed} of {scheduled}, at least half. The results stand, and the "
        "opponents win the remaining matches by forfeit."
    ),
    "No player is called “{name}”. The players are: {players}.": marked(
        "No team is called “{name}”. The teams are: {players}."
    ),
    "“{name}” fits several players: {players}. Give the full name or the #number.": marked(
        "“{name}” fits several teams: {players}. Give the full name or the #number."
    ),
    "Both names mean one player: {first}.": marked("Both names mean one team: {first}."),
    "Standings after round {round} need the round of every game, and this event does not give them.": marked(
        "Standings after round {round} need the round of every match, and this event does not give them."
    ),
    "{code} needs the round of each game, and some have none ({players}). Add the rounds or choose "
    "another tie-break.": marked(
        "{code} needs the round of each match, and some have none ({players}). Add the rounds or choose "
        "another tie-break."
    ),
    "Rounds with neither a game nor a bye count as zero-point byes: {players}. If any gave points, as a "
    "forfeit win or a pairing bye does, add it to the file.": marked(
        "Rounds with neither a match nor a bye count as zero-point byes: {players}. If any gave points, "
        "as a forfeit win or a pairing bye does, add it to the file."
    ),
    "{first}: games completed: {completed} of {scheduled}; the rest are forfeited. If the player left the"
    " event, the 50% rule strikes the results out: mark the player as withdrawn.": marked(
        "{first}: matches completed: {completed} of {scheduled}; the rest are forfeited. If the team left"
        " the event, the 50% rule strikes the results out: mark the team as withdrawn."
    ),
    "{first}: games missing: {missing} of {scheduled}; all the other games are finished. If the player "
    "left the event, mark the player as withdrawn.": marked(
        "{first}: matches missing: {missing} of {scheduled}; all the other matches are finished. If the "
        "team left the event, mark the team as withdrawn."
    ),
    "{name}: withdrew with {completed} of {scheduled} games completed, less than half, so the results "
    "count for nobody (FIDE C.05, article 6.6).": marked(
        "{name}: withdrew with {completed} of {scheduled} matches completed, less than half, so the "
        "results count for nobody (FIDE C.05, article 6.6)."
    ),
    "the {tiebreak} does not apply, as no game between them counts": marked(
        "the {tiebreak} does not apply, as no match between them counts"
    ),
    " (not all have met, so only a lead that the missing games could not undo counts)": marked(
        " (not all have met, so only a lead that the missing matches could not undo counts)"
    ),
    "the {tiebreak} does not separate them, as not all have met and the missing games could change the "
    "order": marked(
        "the {tiebreak} does not separate them, as not all have met and the missing matches could change "
        "the order"
    ),
    "{name}: withdrew before half of the games; the results do not count.": marked(
        "{name}: withdrew before half of the matches; the results do not count."
    ),
    "{name}: withdrew; the remaining games are forfeited.": marked(
        "{name}: withdrew; the remaining matches are forfeited."
    ),
    "dummy opponent with the player's own points (article 16.4)": marked(
        "dummy opponent with the team's own points (article 16.4)"
    ),
    "forfeit, counted as a game": marked("forfeit, counted as a match"),
    "forfeit, counted as a game (article 15.2)": marked("forfeit, counted as a match (article 15.2)"),
    "Points in the games between the tied players.": marked("Points in the matches between the tied teams."),
    "The sum of the player's score after each round, so early points weigh more.": marked(
        "The sum of the team's score after each round, so early points weigh more."
    ),
    "number of games won": marked("number of wins over the board"),
    "number of games with Black": marked("number of meetings with Black"),
    "with forfeits counted as games": marked("with forfeits counted as matches"),
    "Only the games against players whose points are {threshold} or more count.": marked(
        "Only the matches against teams whose points are {threshold} or more count."
    ),
    "No game adds anything.": marked("No match adds anything."),
    "The results of a player who withdraws before completing half of their games do not count; after that"
    " they stand, and the remaining games are lost by forfeit.": marked(
        "The results of a team that withdraws before completing half of its matches do not count; after "
        "that they stand, and the remaining matches are lost by forfeit."
    ),
    "Players level on points are ranked by: {tiebreaks}.": marked(
        "Teams level on points are ranked by: {tiebreaks}."
    ),
    "Players who stay level share their places, unless a play-off or lots decide.": marked(
        "Teams that stay level share their places, unless a play-off or lots decide."
    ),
    "The games have no rounds yet. Make the schedule first.": marked(
        "The matches have no rounds yet. Make the schedule first."
    ),
    "Round {round} cannot be paired while these games have no result: {games}. Enter the results, or mark"
    " the games as postponed.": marked(
        "Round {round} cannot be paired while these matches have no result: {games}."
    ),
    "Round {round} has fewer than two players to pair.": marked(
        "Round {round} has fewer than two teams to pair."
    ),
    "Standings": marked("Team standings"),
    "Find your board": marked("Find your table"),
    "A win scores {win}, a draw {draw} and a loss {loss}.": marked(
        "A game won scores {win}, a game drawn {draw} and a game lost {loss}."
    ),
    "The games still to play have been paired anew: {rounds} in all.": marked(
        "The matches still to play have been paired anew: {rounds} in all."
    ),
    "Struck out after withdrawing: {players}. Their games count for nobody, and any results stand in"
    " brackets.": marked(
        "Struck out after withdrawing: {players}. Their matches count for nobody, and any results stand "
        "in brackets."
    ),
    "Prize money goes by place; players who share a place share its prizes equally.": marked(
        "Prize money goes by place; teams that share a place share its prizes equally."
    ),
    "Players level on points share the prizes for their places equally.": marked(
        "Teams level on points share the prizes for their places equally."
    ),
    "Players level on points divide prize money by the Hort system: each keeps half of the prize for"
    " their place, and the other halves are shared equally.": marked(
        "Teams level on points divide prize money by the Hort system: each keeps half of the prize for "
        "its place, and the other halves are shared equally."
    ),
    "Are {first} and {second} one player? Until you say, they are counted apart.": marked(
        "Are {first} and {second} one team? Until you say, they are counted apart."
    ),
    "Provisional: some entries may be one player, and are counted apart.": marked(
        "Provisional: some entries may be one team, and are counted apart."
    ),
    "For the pairing of round {round}, postponed games count as draws: {games}.": marked(
        "For the pairing of round {round}, postponed matches count as draws: {games}."
    ),
    "With so many rounds ({rounds}) for so few players ({count}), a late round may have no legal "
    "pairing. A round robin suits this field better.": marked(
        "With so many rounds ({rounds}) for so few teams ({count}), a late round may have no legal "
        "pairing. A round robin suits this field better."
    ),
    "A TRF cannot strike results out, so these players and their games stand only in its comments: "
    "{players}. The games still count for rating: for a rating report, export without the "
    "withdrawal.": marked(
        "A TRF cannot strike results out, so these teams and their games are left out: {players}. The "
        "games still count for rating: for a rating report, export without the withdrawal."
    ),
    "Tap a name to see the player's games, or to follow them.": marked(
        "Tap a team or a player to see their results, or to follow them."
    ),
    "no game": marked("no match"),
}
REWORDED_PLURALS = {
    "Ranked by {codes}, {count} of {players} players has another place than in the file.": plural(
        "Ranked by {codes}, {count} of {players} teams has another place than in the file.",
        "Ranked by {codes}, {count} of {players} teams have another place than in the file.",
    ),
    "{count} game falls into the rounds already played and is listed as postponed.": plural(
        "{count} match falls into the rounds already played and is listed as postponed.",
        "{count} matches fall into the rounds already played and are listed as postponed.",
    ),
    "{count} player": plural("{count} team", "{count} teams"),
    "among {count} tied player": plural("among {count} tied team", "among {count} tied teams"),
    "Provisional: {count} game is open.": plural(
        "Provisional: {count} match is open.", "Provisional: {count} matches are open."
    ),
    "Berger table for {count} player": plural(
        "Berger table for {count} team", "Berger table for {count} teams"
    ),
}


class TeamLanguage(Language):
    def __reduce__(self) -> tuple[object, ...]:
        return team_language, (self.code, self.decimals)

    def text(self, message: str, /, **fields: object) -> str:
        return super().text(REWORDED.get(message, message), **fields)

    def plural(self, one: str, many: str, count: int | Fraction, /, **fields: object) -> str:
        one, many = REWORDED_PLURALS.get(one, (one, many))
        return super().plural(one, many, count, **fields)


@cache
def team_language(code: str, decimals: bool = False) -> Language:
    return TeamLanguage(code, decimals)
