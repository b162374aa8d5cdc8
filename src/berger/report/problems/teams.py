"""Messages about teams, rosters, matches and boards."""

from berger.report.language import marked

MESSAGES = {
    "no-teams": marked("This file has no teams."),
    "option-needs-teams": marked("The primary score, match points and boards apply only to teams."),
    "players-of-teams": marked("This is a team event, and the table is that of its players."),
    "too-many-teams": marked("There are {count} teams, and the limit is {limit}."),
    "too-many-boards": marked("{first} – {second}: the match has {count} boards, and the limit is {limit}."),
    "team-repeated-id": marked("Two teams have the number {id}."),
    "team-unknown-id": marked("The event refers to team {id}, and there is none."),
    "team-unknown-player": marked("{first}: the roster lists player {id}, and there is none."),
    "twice-in-roster": marked("{first}: the roster lists a player twice: {player}."),
    "player-in-two-teams": marked("{player} is in two teams: {players}."),
    "plays-for-two-teams": marked("{match}, board {board}: {player} is in two teams: {players}."),
    "team-meets-itself": marked("{match}: the same team is on both sides."),
    "match-repeated": marked("{match}: the match is given twice."),
    "match-extra-cycle": marked("{match}: the match is in cycle {cycle}, and the event has fewer cycles."),
    "match-unknown": marked("A game belongs to the match “{id}”, and there is none."),
    "score-exceeds-boards": marked(
        "{match}: the score {own}:{other} is impossible on this number of boards ({boards})."
    ),
    "score-unusual": marked(
        "{match}: the score {own}:{other} does not add up to {usual}, as the others do. Check it."
    ),
    "team-twice-in-round": marked("{first}: two matches or byes in round {round}."),
    "board-beyond-match": marked(
        "{match}: there is a board {board}, but the last board of a match is {boards}."
    ),
    "player-not-in-match": marked(
        "{match}, board {board}: {player} is not on the roster of the team on that side."
    ),
    "line-up-out-of-order": marked(
        "{first}, round {round}, board {board}: the line-up is out of roster order. {upper} plays above"
        " {lower}."
    ),
    "boards-assumed": marked(
        "{code} depends on the boards, and the file does not say which were left empty. They were taken"
        " from the order of the rosters."
    ),
    "may-have-had-bye": marked(
        "{first}: the only team without a match in round {round}. That counts as a zero-point bye; if "
        "it was the pairing bye, add it to the file."
    ),
    "tiebreak-needs-teams": marked("{code} is a tie-break for teams."),
    "tiebreak-needs-players": marked(
        "{code} is made from ratings, which FIDE C.07 uses only for players (article 10)."
    ),
    "tiebreak-needs-swiss": marked("{code} is made from Buchholz, and so is only for a Swiss."),
    "tiebreak-needs-match-points": marked(
        "{code} counts whole rounds, and so has no form on game points. Put :MP after its name."
    ),
    "tiebreak-needs-boards": marked(
        "{code} needs the result on each board, and some matches have only a score ({players}). Enter "
        "the boards or choose another tie-break."
    ),
    "outlook-of-teams": marked("The outlook does not cover team events."),
}

HINTS = {
    **dict.fromkeys(
        ("players-of-teams", "option-needs-teams", "tiebreak-needs-teams"),
        marked("To rank the teams, add --teams."),
    ),
    "score-unusual": marked("To state the number of boards, add --boards."),
}
