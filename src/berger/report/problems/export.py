"""Messages by problem code."""

from berger.report.language import marked

MESSAGES: dict[str, str] = {
    "unknown-export": marked("Berger cannot write the format “{name}”. It writes {known}."),
    "export-format-unnamed": marked("The name does not tell the format. Berger writes {known}."),
    "export-over-source": marked(
        "The text holds no results, so it is not written over the file that does. Choose another name."
    ),
    "export-to-terminal": marked("A workbook cannot be shown in a terminal. Give a file name."),
    "export-table-too-big": marked(
        "The games have no rounds, and a square table holds at most {limit} players. Save the event file."
    ),
    "export-places-differ": marked(
        "Opened again, this file gives other places to {players}: the format cannot hold all that decides "
        "them. The event file can."
    ),
    "export-too-large": marked(
        "Berger will not open this file again, as it is above the limit of {limit} MB."
    ),
    "export-unreadable": marked("Berger will not open this file again. Keep the event file too."),
    "export-standings-only": marked("The text holds the standings, not the results of single games."),
    "export-drops": marked("This format leaves out {things}. The event file keeps everything."),
    "export-control-codes": marked(
        "Line breaks and control codes in these names were replaced with plain text: {players}."
    ),
    "bad-round-date": marked("“{text}” is not a date with a day, a month and a year."),
    "trf-nobody": marked("A TRF needs at least one player whose results count."),
    "trf-needs-games": marked(
        "A TRF needs every game, and only the total of {first} – {second} is known. Enter the single results."
    ),
    "trf-needs-order": marked(
        "A TRF needs the round and the colours of every game, and they are not known for {first} – {second}. "
        "They can be taken from the Berger tables, by start number."
    ),
    "trf-swiss-needs-order": marked(
        "A TRF needs the round and the colours of every game, and they are not known for {first} – {second}. "
        "In a Swiss they cannot be worked out: open a file that has them."
    ),
    "trf-needs-bye-round": marked("A TRF needs the round of every bye, and this player's has none: {first}."),
    "trf-berger-order": marked(
        "The missing rounds and colours were taken from the Berger tables. They may not be the ones played."
    ),
    "trf-nominal-colours": marked(
        "Unplayed games without colours ({count}) were given nominal ones, which FIDE's checker requires. "
        "No tie-break depends on them."
    ),
    "trf-struck-out": marked(
        "A TRF cannot strike results out, so these players and their games stand only in its comments: "
        "{players}. The games still count for rating: for a rating report, export without the withdrawal."
    ),
    "trf-withdrawn": marked(
        "A TRF cannot mark a withdrawal, so the remaining games of these players are written as forfeits: "
        "{players}."
    ),
    "trf-renumbered": marked("The start numbers were changed to run from 1 without gaps, in the same order."),
    "trf-annulled": marked(
        "A TRF cannot mark an annulled game, so each is written as a round without a game for both players: "
        "{games}. Tie-breaks may count that differently, and a round robin then looks unfinished."
    ),
    "trf-names-cut": marked("These names were cut to the {limit} characters that a TRF allows: {players}."),
    "trf-titles-dropped": marked("A TRF takes only FIDE's titles, so these players have none: {players}."),
    "trf-details-dropped": marked(
        "A federation, FIDE ID, sex or birth date does not suit a TRF, and was left out: {players}."
    ),
    "trf-uncommon-points": marked(
        "Other programs may misread points for an absence, for a single round, or finer than one decimal."
    ),
    "trf-unfinished": marked(
        "The event is unfinished. FIDE's checker takes the games to come for unplayed ones, unless it is "
        "told the current round."
    ),
    "trf-edition": marked(
        "A TRF names the edition of the rules ({edition}) only in a comment. Other programs choose it by the "
        "start date, and may get other tie-breaks."
    ),
    "trf-not-for-rating": marked("The file serves for standings. For rating, FIDE also needs {things}."),
    "trf-national-ratings": marked(
        "Record 172 ({text}) chooses between FIDE and national ratings, and the ratings here follow it."
    ),
    "trf-national-other": marked(
        "Record 172 ({text}) does not say which rating counts, so FIDE ratings are used."
    ),
    "trf-national-ignored": marked(
        "The national lines of {text} are left out: only one federation's are kept."
    ),
    "trf16-tiebreaks": marked("TRF-16 cannot state the tie-break list. TRF-26 can."),
    "trf16-scoring": marked(
        "TRF-16 cannot state the scoring, so it is in an XXS line, which some programs ignore. TRF-26 can."
    ),
    "trf16-bonuses": marked(
        "TRF-16 cannot state bonus and penalty points, so the points and ranks are without them. TRF-26 can."
    ),
}

HINTS = {
    "export-format-unnamed": marked("Use a matching extension, or add --to FORMAT."),
    "trf-not-for-rating": marked("Enter them on the page, or give the dates with --round-dates."),
    "trf-needs-order": marked("To do so, add --berger-order."),
}
