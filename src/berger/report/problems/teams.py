"""Messages about teams, rosters, matches and boards."""

from berger.report.language import marked

MESSAGES = {
    "no-teams": marked("This file has no teams."),
    "option-needs-teams": marked("The primary score, match points and boards apply only to teams."),
    "players-of-teams": marked("This is a team event, and the table is that of its players."),
    "like-match-scores": marked("The results look like the scores of team matches."),
    "too-many-teams": marked("There are {count} teams, and the limit is {limit}."),
    "too-many-boards": marked("A match has {count} boards, and the limit is {limit}."),
    "team-repeated-id": marked("Two teams have the number {id}."),
    "team-unknown-id": marked("The event refers to team {id}, and there is none."),
    "team-unknown-player": marked("{first}: the roster lists player {id}, and there is none."),
    "twice-in-roster": marked("{first}: the roster lists a player twice: {player}."),
    "player-in-two-teams": marked("{player} is in two teams: {players}."),
    "plays-for-two-teams": marked("{match}, board {board}: {player} is in two teams: {players}."),
    "game-within-team": marked("Round {round}: {players} play each other, and are in one team."),
    "game-without-team": marked("Round {round}: a game is played by somebody who is in no team: {players}."),
    "pgn-game-outside-match": marked(
        "{first} – {second}: the game lacks a Round, WhiteTeam or BlackTeam tag, so its match is unknown."
    ),
    "teams-left-out": marked("The teams cannot be read, so only the players are shown."),
    "match-unreadable": marked(
        "“{text}” is not a match. Give two teams and a score, as in “Old Mill – Northgate 2½:1½”."
    ),
    "score-unreadable": marked("{first}: “{text}” is not a match score."),
    "scores-differ": marked(
        "{match}: “{text}” does not agree with the opponent's cell, or that cell is empty."
    ),
    "team-table-not-square": marked(
        "The table has {rows} rows of teams and {columns} columns of opponents. They must be equally many."
    ),
    "trf-needs-boards": marked(
        "{match}: the match has only a score, and a TRF holds the games of players. Enter its boards, "
        "or save an event file."
    ),
    "trf-needs-match-rounds": marked(
        "{match}: a TRF needs the round of every match. Make the schedule first."
    ),
    "trf-one-game-a-round": marked(
        "{match}: somebody plays twice in this match, and a TRF has one game a round."
    ),
    "trf-teams-left-out": marked("The teams are left out of the file."),
    "trf16-team-rules": marked(
        "TRF-16 has no records for match points, the primary score, line-ups or a team's penalties, so "
        "another program may rank the teams differently. TRF-26 has them."
    ),
    "pair-needs-teams": marked("This is a team event, so its teams are paired, and not its players."),
    "board-prizes-need-teams": marked("Board prizes come with the table of teams."),
    "match-counted-twice": marked(
        "{match}: the same match and score are listed again, and count as a second meeting."
    ),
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
    "line-ups-out-of-order": marked("More line-ups are out of roster order ({count}): {players}."),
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
        ("players-of-teams", "like-match-scores", "option-needs-teams", "tiebreak-needs-teams"),
        marked("To rank the teams, add --teams."),
    ),
    **dict.fromkeys(
        ("match-unreadable", "match-counted-twice"), marked("To leave the line out, add --skip-line {line}.")
    ),
    "pair-needs-teams": marked("Add --teams."),
    "score-unusual": marked("To state the number of boards, add --boards."),
}
