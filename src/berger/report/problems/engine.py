"""Messages about the event document, its regulations and the tie-breaks."""

from berger.report.language import marked

MESSAGES = {
    "event-not-ours": marked("This JSON is not a Berger event file."),
    "event-too-new": marked(
        "This event was saved by a newer Berger (format version {version}). Update Berger to open it."
    ),
    "event-bad-value": marked("The event file has a wrong value at {path}."),
    "event-unknown-key": marked("The event file has an unknown key: {path}."),
    "event-missing-key": marked("The event file lacks {path}."),
    "event-repeated-id": marked("Two players have the id {id}."),
    "event-unknown-id": marked("The event refers to a player with the id {id}, and there is none."),
    "event-bad-total": marked("{players}: the total of their games is impossible or is given twice."),
    "event-self-pairing": marked("{first}: the same player is on both sides of a game."),
    "event-repeated-game": marked("{players}: their game of cycle {cycle} is given twice."),
    "event-repeated-game-id": marked("Two games have the id “{id}”."),
    "event-extra-cycle": marked("{players}: their game is in cycle {cycle}, and the event has fewer cycles."),
    "event-twice-in-round": marked("{first}: two entries in round {round}."),
    "cannot-write": marked("The file cannot be written ({reason}). Nothing was changed."),
    "too-many-players": marked("There are {count} players, and the limit is {limit}."),
    "round-robin-too-big": marked("There are {count} players, and the limit for a round robin is {limit}."),
    "swiss-too-long": marked("The last round has the number {count}, too high for a Swiss of this size."),
    "cannot-read": marked("The file cannot be read ({reason})."),
    "reading-needs-file": marked("columns and skip_lines apply only to a file, not to rows or an Event."),
    "no-such-file": marked("There is no such file."),
    "bad-option": marked("“{value}” is not a possible value of {option}."),
    "bad-order": marked(
        "“{value}” is not a finishing order. Name each player once, best first, as in “Ivanov > Petrov”."
    ),
    "bad-scoring": marked(
        "“{value}” is not a scoring. Give the points for a win, a draw and a loss, such as 3,1,0 or 1,0.5,0."
    ),
    "unsound-scoring": marked(
        "A win must be worth more than a loss, a draw must lie between them, and none may be negative."
    ),
    "unknown-player": marked("No player is called “{name}”. The players are: {players}."),
    "ambiguous-player": marked(
        "“{name}” fits several players: {players}. Give the full name or the #number."
    ),
    "same-player-twice": marked("Both names mean one player: {first}."),
    "after-round-needs-rounds": marked(
        "Standings after round {round} need the round of every game, and this event does not give them."
    ),
    "totals-need-even-scoring": marked(
        "The table gives only each pair's total, which cannot be converted to this scoring. "
        "Enter the result of each game."
    ),
    "unknown-tiebreak": marked("{code} is not a tie-break. The codes are {known}."),
    "unknown-modifier": marked("{code}: {name} cannot take the modifier “{modifier}” here."),
    "tiebreak-of-organiser": marked("{code} is the organiser's own tie-break, which Berger cannot compute."),
    "tiebreaks-halted": marked(
        "The tie-breaks are applied only up to {code}. Players who are still level there share a place."
    ),
    "buchholz-in-round-robin": marked(
        "{code} is not allowed in a round robin by the {rules} edition of FIDE C.07 (article 8)."
    ),
    "tiebreak-needs-games": marked(
        "{code} needs the result of each game, and some pairs have only a total ({players}). "
        "Enter the games or choose another tie-break."
    ),
    "tiebreak-needs-rounds": marked(
        "{code} needs the round of each game, and some have none ({players}). "
        "Add the rounds or choose another tie-break."
    ),
    "tiebreak-needs-colours": marked(
        "{code} needs the colours of each game, and some have none ({players}). "
        "Add the colours or choose another tie-break."
    ),
    "tiebreak-needs-numbers": marked(
        "{code} needs start numbers, and these players have none: {players}. "
        "Add the numbers or choose another tie-break."
    ),
    "tiebreak-dropped-unrated": marked(
        "{code}: left out for everybody (article 10), because these players have no rating: {players}. "
        "Add their ratings, or the substitute rating that the event's regulations give."
    ),
    "wrong-total": marked(
        "{first}: the file's points are {stated}, but the results give {computed}. The results are used."
    ),
    "guessed-swiss": marked(
        "The file does not state the system, and it was taken as a Swiss. A round robin would give "
        "other figures."
    ),
    "guessed-round-robin": marked(
        "The file does not state the system, and it was taken as an unfinished round robin. "
        "A Swiss would give other figures."
    ),
    "other-edition": marked(
        "The event's date ({date}) falls under the {other} edition of FIDE C.07, which gives other figures "
        "than the {used} edition used here."
    ),
    "older-edition": marked(
        "The event's date ({date}) is earlier than any edition of FIDE C.07 that Berger has. The "
        "{used} edition is used; the rules of the time may have counted unplayed rounds differently."
    ),
    "absences-assumed": marked(
        "Rounds with neither a game nor a bye count as zero-point byes: {players}. "
        "If any gave points, as a forfeit win or a pairing bye does, add it to the file."
    ),
    "absences-without-rounds": marked(
        "The games have no round numbers, so the rounds that these players missed are taken to be "
        "the last ones: {players}. Add the rounds to be sure of the tie-breaks."
    ),
    "round-without-games": marked("Round {round} has no games. It counts as a zero-point bye for everybody."),
    "bye-in-round-robin": marked(
        "A free round gives no points in a round robin, so these byes give none: {players}."
    ),
    "may-have-withdrawn": marked(
        "{first}: games completed: {completed} of {scheduled}; the rest are forfeited. If the player left "
        "the event, the 50% rule strikes the results out: mark the player as withdrawn."
    ),
    "only-one-unfinished": marked(
        "{first}: games missing: {missing} of {scheduled}; all the other games are finished. If the player "
        "left the event, mark the player as withdrawn."
    ),
    "decision-in-part": marked(
        "{players}: the recorded play-off or drawing of lots is applied only in part, "
        "because points and tie-breaks come first and give some of them another order."
    ),
    "check-after-round": marked(
        "The file's places and figures are taken to follow all of its games, so they are not compared with "
        "the standings after round {round}."
    ),
    "cannot-print": marked("The output cannot be written ({reason})."),
    "decision-stale": marked(
        "{players}: the recorded play-off or drawing of lots is not applied, "
        "because it holds only for a final table in which they share the same places."
    ),
    "decision-unused": marked(
        "{players}: the recorded play-off or drawing of lots is not applied, "
        "because no shared place is made up of these players."
    ),
}

HINTS = {
    "unknown-tiebreak": marked("A list given with --tiebreaks replaces the file's."),
    "guessed-swiss": marked("State it with --system swiss or --system round-robin."),
    "guessed-round-robin": marked("State it with --system swiss or --system round-robin."),
    "buchholz-in-round-robin": marked(
        "If the event is a Swiss, add --system swiss. If it was held under the 2024 edition, "
        "add --rules 2024."
    ),
    "other-edition": marked("To use that edition, add --rules {other}."),
    "may-have-withdrawn": marked('To do so, add --withdrawn "{first}".'),
    "only-one-unfinished": marked('To do so, add --withdrawn "{first}".'),
    "tiebreak-dropped-unrated": marked("To give a substitute, add --unrated-rating 1400, for example."),
    "tiebreaks-halted": marked("Choose another list with --tiebreaks, or record the order with --play-off."),
}
