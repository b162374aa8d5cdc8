"""Messages about the files that are read."""

from berger.report.language import marked
from berger.report.problems import reading_choices

MESSAGES = {
    # The file as a whole
    "empty-file": marked("There is nothing to read: the file is empty."),
    "unknown-format": marked(
        "No results were found. Berger opens crosstables, lists of games or names, PGN, TRF, spreadsheets "
        "and its own event files."
    ),
    "foreign-format": marked(
        "This is a {format} file, which Berger cannot read. Copy the table as text, or save it as XLSX or "
        "CSV."
    ),
    "file-too-large": marked("The file is larger than the limit of {limit} MB."),
    "workbook-too-large": marked("The workbook unpacks to more than the limit of {limit} MB."),
    "formulas-without-values": marked(
        "The workbook holds no values for some formulas ({count}), so their cells may be misread. Open it in "
        "a spreadsheet program and save it again."
    ),
    "places-will-differ": marked(
        "These players get other places than the file gives them: {players}. The check of the opened file "
        "says why."
    ),
    "table-too-large": marked("The table has too many cells: the limit is {limit}."),
    "bad-workbook": marked(
        "The workbook is damaged or protected by a password, or this is another kind of document. Save it as"
        " XLSX or CSV."
    ),
    "bad-json": marked("The event file is damaged or cut off: it is not valid JSON."),
    "empty-backup": marked("The backup holds no events."),
    "several-events": marked("The file holds several events: {events}."),
    "no-such-event": marked("“{name}” does not single out an event of the file, which holds {events}."),
    "too-many-rounds": marked("There are too many rounds: {count}."),
    # Encodings
    "unknown-encoding": marked(
        "“{encoding}” is not a known encoding. Try utf-8, utf-16, cp1251, cp866 or cp1252."
    ),
    "wrong-encoding": marked("The file is not in the encoding {encoding}, or is damaged. Choose another."),
    "not-text": marked("No results were found: the file does not look like text."),
    "encoding-guessed": marked("The encoding was guessed: {encoding}."),
    "damaged-names": marked("Some letters could not be decoded in these names: {players}."),
    # Scoring
    "scoring-inferred": marked(
        "The figures fit another scoring, so it was used: {win} for a win, {draw} for a draw, {loss} for a "
        "loss."
    ),
    "bye-value-inferred": marked(
        "By the stated totals a pairing-allocated bye is worth {points}, so that value was used."
    ),
    # Rounds of a TRF or of a crosstable by round
    "repeated-number": marked("{players}: both have the number {number}."),
    "bad-round-entry": marked("{first}, round {round}: “{text}” is not an opponent, a colour and a result."),
    "unknown-opponent": marked(
        "{first}, round {round}: the opponent is number {number}, and there is no such player. The number is"
        " mistyped or the file is incomplete."
    ),
    "pairing-missing": marked(
        "{first}, round {round}: the opponent is {second}, whose own line ({other_line}) has no game in that"
        " round. The file may be cut off."
    ),
    "pairing-differs": marked(
        "{first}, round {round}: the opponent is {second}, whose own line ({other_line}) names somebody else."
    ),
    "same-colour": marked("{players}, round {round}: both have the same colour."),
    "round-results-differ": marked(
        "{players}, round {round}: the results {mark} and {reply} contradict each other."
    ),
    "result-without-opponent": marked(
        "{first}, round {round}: a result without an opponent was read as a bye."
    ),
    # TRF
    "trf-no-players": marked("The TRF has no players: no line starts with 001."),
    "trf-bad-line": marked("The columns of this player's line are not where TRF puts them: “{text}”."),
    "trf-bad-record": marked(
        "This record changes the points and cannot be read, or names an unknown player: “{text}”."
    ),
    "trf-bye-differs": marked(
        "{first}, round {round}: record 240 gives a bye, and the player's own line says otherwise."
    ),
    "trf-points-by-colour": marked("Points that differ between White and Black are not supported."),
    "trf-unsupported-type": marked("Events of the type {text} are not supported."),
    "trf-player-count": marked("The number of players is stated as {stated}, and the file lists {found}."),
    "trf-points-not-first": marked(
        "Record 212 does not start with PTS. Berger always ranks by points first."
    ),
    "trf-teams-ignored": marked(
        "This is a team event. The teams are ignored, and the players are ranked individually."
    ),
    "trf-not-all-meet": marked(
        "In this system not everybody meets. It is read as a round robin, so the table stays provisional."
    ),
    # PGN
    "pgn-results-differ": marked("{players}: the Result tag says {text}, and the moves end in {token}."),
    "pgn-result-from-moves": marked(
        "{players}: the Result tag says {text}, so the result after the moves was used: {token}."
    ),
    "pgn-nameless-game": marked("A game with a result and no players was skipped."),
    "pgn-bad-tag": marked("A tag of this game is broken: it lacks a quote or a bracket."),
    "pgn-open-comment": marked("A comment in this game is never closed, and it hides the games that follow."),
    "pgn-cut-off": marked("The last game stops half way. The file may be cut off, with later games missing."),
    "pgn-endless-game": marked("No end of this game was found. A comment may be left open."),
    # Lists of games
    "no-games": marked("No game with both its players was found."),
    "bad-row": marked("A row must be (white, black, result) or (round, white, black, result), not {text}."),
    "bad-result": marked(
        "{players}: “{text}” is not a possible result. Write 1-0, ½-½, 0-1, +/-, -/+, or * for a game not "
        "yet played."
    ),
    "missing-opponent": marked("{first}: the opponent is missing. For a free round write BYE."),
    "missing-players": marked("There is a result without players."),
    "unclear-game": marked(
        "“{text}” cannot be read as two players and one result. Write each game as “Ivanov — Petrov 1:0”."
    ),
    "remark-ignored": marked(
        "{players}: the result was read as {result}, without the remark “{text}”. For a forfeit write +/- or "
        "-/+, and for a game that does not count, “annulled”."
    ),
    "play-off-skipped": marked(
        "{players}: a play-off game gives no points, so it was left out. Record the order that the play-off "
        "gave."
    ),
    "line-skipped": marked("“{text}” is not a game, and was skipped."),
    "which-namesake": marked(
        "{first}: two players with different FIDE ids have this name, and a game gives no id."
    ),
    "namesakes": marked("{first}: this name has different FIDE ids, so it was read as different players."),
    "near-spelling": marked("“{first}” and “{second}” may be one player. They were read as two."),
    "game-repeated": marked("{players}, round {round}: the game is given again, and was counted once."),
    "game-repeated-differs": marked(
        "{players}, round {round}: the game is given twice, with different results or colours."
    ),
    "list-lacks-column": marked("A list of games needs a column for White and a column for Black."),
    "round-unreadable": marked("{players}: the number of the round could not be read, so the game has none."),
    "rounds-dropped": marked(
        "{players}: one of them already has a game in round {round}, so the round numbers were not used."
    ),
    "extra-meeting": marked(
        "{players} meet more often than most pairs. All their games were counted: check that none is entered"
        " twice or belongs to a play-off."
    ),
    # Crosstables
    "table-rows-differ": marked(
        "The crosstable has result columns for {columns} players and rows for {rows}. It may be cut off."
    ),
    "table-no-names": marked("The table has no column of names."),
    "table-no-diagonal": marked(
        "{first}: the player's own cell holds “{text}”. The row may be shifted, or the columns are not the "
        "opponents."
    ),
    "table-bad-cell": marked("{first} against {second}: “{text}” is not a result."),
    "table-cells-differ": marked("{players}: their cells “{text}” and “{mirror}” contradict each other."),
    "table-ambiguous": marked(
        "{first} against {second}: “{text}” may be single games or their sum. Fill in the mirror cells or "
        "add a column of points."
    ),
    "table-one-sided": marked(
        "{players}: only one of their two cells has the result, and it was used for both."
    ),
    "table-unusual-result": marked(
        "{players}: the result was read as {mark} : {reply}. That is possible but rare, so check it."
    ),
    "table-mirror-reversed": marked(
        "The two cells of each pair list their games in opposite orders. The order above the diagonal was "
        "used."
    ),
    "table-sums": marked(
        "Each cell was read as the sum of a pair's games (games per pair: {games}). The single results are "
        "unknown."
    ),
    "table-bye-row": marked("The row “{first}” was taken for the free round, and not for a player."),
    "table-half-forfeit": marked(
        "{players}: of their cells “{text}” and “{mirror}” only one shows a forfeit. "
        "It was read as a forfeit."
    ),
    "table-footnote": marked(
        "A star after a result was taken for a footnote, which was not read. If it means a forfeit, write + "
        "and −."
    ),
    "table-skipped": marked("Another table starts here, and was skipped because it could not be read."),
    "table-no-opponents": marked(
        "The table gives results by round without the opponents, so no tie-break can be computed from it."
    ),
    "too-many-tables": marked("The file has too many tables: the limit is {limit}."),
    "years-of-birth": marked(
        "The numbers after the names were taken for years of birth, and not for ratings."
    ),
    "name-repeated": marked(
        "{first}: this name is listed more than once, and each entry was taken for a player."
    ),
}

HINTS = {
    **reading_choices.HINTS,
    "play-off-skipped": marked("To do so, add --play-off 'A > B'."),
    "several-events": marked("Choose one with --event."),
    "encoding-guessed": marked("If the names look wrong, name another with --encoding."),
    "not-text": marked("If it is text, name its encoding with --encoding."),
}
