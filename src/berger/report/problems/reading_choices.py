"""Messages about what a reading left out, and about the choices that settle it."""

from berger.report.language import marked

MESSAGES = {
    # What was left out
    "line-left-out": marked("“{text}” looks like a result, and was left out."),
    "note-left-out": marked("“{text}” may bear on the results, and was left out."),
    "column-left-out": marked("The column “{column}” looks like results, and was left out."),
    "cell-left-out": marked(
        "“{text}” in the column “{column}” may bear on the results, and was not counted."
    ),
    "results-unread": marked("“{text}” looks like a result, but no game could be read."),
    "only-totals": marked("No results were found: the table gives the players' totals, and not their games."),
    "wiki-markup": marked(
        "This is wiki markup. Copy the table from the page as it is shown, or save that page."
    ),
    # Questions
    "which-names": marked(
        "Several columns may hold the players: {columns}. Choose the one with their names."
    ),
    "names-guessed": marked("The players' names were taken from the column “{column}”."),
    "score-guessed": marked(
        "The column “{column}” was taken for the score of the player who is named first."
    ),
    "guessed-unfinished": marked(
        "The file does not state the system, and it was taken as an unfinished round robin. It may be a "
        "finished Swiss."
    ),
    "which-results": marked("Several columns hold results: {columns}. Choose those that count."),
    "result-in-points": marked(
        "{players}: “{text}” is not a possible result, unless a win is worth {win}. If it is, "
        "choose that scoring."
    ),
    "game-contradicted": marked(
        "{players}: the game is given twice, with different results: see line {other_line}. Leave the wrong "
        "line out, or count both as games."
    ),
    "game-copied": marked("{players}: the game is given again, and was counted once."),
    "second-cycle": marked(
        "{players} meet again with the same colours, as other pairs do. These games were "
        "counted as another cycle."
    ),
    "games-mirrored": marked(
        "Every pair meets twice with the same outcome, and both games were counted. If each game is listed "
        "for both players, leave the copies out."
    ),
    "columns-differ": marked("{players}: the columns {columns} give different results."),
    "unknown-winner": marked(
        "{players}: “{text}” in the column “{column}” does not single out one of the two."
    ),
    "remark-differs": marked(
        "{players}: {result} and “{text}” do not make clear who won. Write the score "
        "in the order of the names."
    ),
    "black-named-first": marked(
        "Black is named first, so check the order of the scores. This game was read as “{first} — {second} "
        "{result}”."
    ),
    "bye-unscored": marked(
        "{first}: a free round without a result scores nothing. If it gives a point, as in a Swiss, write it "
        "as a game won against BYE."
    ),
    "bye-unvalued": marked(
        "{first}: the table does not say what the free round is worth, so it scores nothing. For a point "
        "write -1, and for half a point -½."
    ),
    "namesakes-apart": marked("{first}: this name was read as different players, told apart by {tags}."),
    "namesakes-joined": marked(
        "{first}: this name comes with {tags}, and was read as one player. If they are two, "
        "spell them differently."
    ),
    "player-unplayed": marked("“{first}” was taken for a player, whose only game has no result yet."),
    "player-once": marked("“{first}” was taken for a player, who has only this game."),
    "first-person": marked(
        "“{first}” was taken for one player. If several people wrote it, put in their names."
    ),
    "rating-or-year": marked("{players}: the number after the name was taken for a rating, and not a year."),
    "school-numbers": marked(
        "{players}: the number after the name was taken for a school's, and not for a rating."
    ),
    # Choices that do not fit
    "bad-column": marked("“{value}” does not give a column one of the roles {roles}."),
    "no-such-column": marked("The file has no column “{column}”. Give its heading, or its letter."),
    "bad-skip-line": marked("“{value}” is not a line's number, such as 7, or a range, such as 7-12."),
    "which-sheet": marked("The sheets {sheets} all have that line. Name the sheet too, as in “{example}”."),
}

_SKIP = marked("To leave the line out, add --skip-line {line}.")
_IGNORE = marked("To leave it out without this warning, add --column '{key}=ignore'.")
_COUNT = marked("To count every listed game, add --count-repeats.")
_SKIP_OR_COUNT = marked("To do so, add --skip-line {line} or --count-repeats.")
_ROLES = marked("Name the columns with --column, as in --column A=white --column B=black --column C=result.")
_NAME = marked("To rank another column, add --column '{key}=name'.")
HINTS = {
    **dict.fromkeys(("bad-result", "unclear-game", "missing-opponent", "missing-players"), _SKIP),
    **dict.fromkeys(("columns-differ", "unknown-winner", "remark-differs", "player-unplayed"), _SKIP),
    **dict.fromkeys(("extra-meeting", "player-once", "trf-bad-line", "pgn-results-differ"), _SKIP),
    **dict.fromkeys(("column-left-out", "cell-left-out"), _IGNORE),
    **dict.fromkeys(("game-copied", "game-repeated"), _COUNT),
    **dict.fromkeys(("game-contradicted", "game-repeated-differs"), _SKIP_OR_COUNT),
    **dict.fromkeys(("results-unread", "list-lacks-column"), _ROLES),
    "names-guessed": _NAME,
    "guessed-unfinished": marked("If so, add --system swiss."),
    "score-guessed": marked("If it is the other player's, add --column '{key}=black-score'."),
    "which-names": marked("To do so, add for instance --column '{key}=name'."),
    "which-results": marked("To do so, add for instance --column '{key}=result'."),
    "table-no-names": marked("Name it with --column, as in --column B=name."),
    "result-in-points": marked("To do so, add --scoring {win},1,0."),
    "table-sums": marked("If the cells are single games, with 2 for a win, add --scoring 2,1,0."),
}
