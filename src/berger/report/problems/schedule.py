"""Messages by problem code."""

from berger.report.language import marked

MESSAGES: dict[str, str] = {
    "schedule-field": marked("A round robin needs from 2 to {limit} players, not {count}."),
    "schedule-cycles": marked("This field can play from 1 to {limit} cycles, not {count}."),
    "schedule-swiss": marked("Berger tables are for round robins, and this event is a Swiss."),
    "schedule-totals": marked(
        "Some pairs have only a total of their games, so the games cannot be put into rounds. "
        "Enter the result of each game first."
    ),
    "schedule-too-big-for-page": marked(
        "This schedule has too many games for the page. The command “berger schedule” can print it."
    ),
    "schedule-missing": marked("The games have no rounds yet. Make the schedule first."),
    "schedule-no-round": marked("There are no games in round {round}."),
    "print-too-wide": marked(
        "A crosstable of more than {limit} players does not fit on a sheet. Export it as a spreadsheet."
    ),
    "draw-needs-names": marked("A draw needs a file of names in place of the number of players."),
    "draw-bad-seed": marked("A seed is a whole number from 0, and goes with a draw by lots or by Varma."),
    "draw-no-ratings": marked("Nobody has a rating, so the numbers cannot follow it. Add the ratings."),
    "draw-no-club": marked("Nobody has a club, so there is nobody to keep apart. Add the clubs."),
    "draw-no-federation": marked(
        "Nobody has a federation, so there is nobody to keep apart. Add the federations."
    ),
    "draw-varma-field": marked(
        "Varma tables exist for {least} to {most} players, not {count}. Draw plain lots instead."
    ),
    "draw-varma-corrected": marked(
        "In the published Varma table for 12 players, numbers 6 and 12 share a set and yet meet in the "
        "last round. The sets 6, 8, 11 and 3, 12 were used instead."
    ),
    "draw-late-meetings": marked(
        "The Varma sets cannot keep everybody apart. These games stay in the last three rounds: {games}."
    ),
    "link-damaged": marked(
        "This link is damaged: it may have been cut short when it was copied. "
        "Ask for it again, or for the file."
    ),
    "link-too-new": marked(
        "This link was made by a newer version of Berger. Update the page and open it again."
    ),
    "link-too-big": marked("The event takes more than {limit} MB, which is too much for a link."),
    "prize-bad-unit": marked("The smallest amount paid must be above zero."),
    "prize-negative": marked("The prize for place {place} is below zero."),
    "prize-not-in-units": marked(
        "The prize of {amount} for place {place} is not a multiple of the smallest amount paid, {unit}."
    ),
}
