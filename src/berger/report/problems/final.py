"""Problems of the final report, of a season and of making the next event."""

from berger.report.language import marked

MESSAGES = {
    "bad-category": marked(
        "“{value}” is not a condition of a category. Write one such as “Girls: sex=f, born>=2016, "
        "rating<1600, club=Rook, places=3, prizes=500/300”."
    ),
    "categories-of-teams": marked("Categories are for players. Leave out --teams to get them."),
    "too-many-categories": marked("An event can have at most {limit} categories."),
    "unknown-column": marked("No player has a column “{name}”. There are: {known}."),
    "unknown-section": marked("There is no section “{name}”. There are: {known}."),
    "unknown-field": marked("The diploma's text has fields that will be printed as typed: {fields}."),
    "category-undecided": marked("Left out of “{category}” for want of {needed}: {players}."),
    "report-over-source": marked("The report would replace the event's own file."),
    "report-format-unnamed": marked("The extension names no format. Name one with --format: {known}."),
    "diplomas-provisional": marked("The event is not finished, so the places may still change."),
    "season-size": marked("A season has from 1 to {limit} events."),
    "season-event-twice": marked(
        "“{name}” has the same players and results as an earlier event. Both count."
    ),
    "season-scorings-differ": marked(
        "A win is worth more in some events than in others, and their points are added as they are. Points "
        "for places would weigh the events alike."
    ),
    "events-mixed": marked("Events of teams cannot be taken together with events of players."),
    "season-doubt": marked("Are {first} and {second} one player? Until you say, they are counted apart."),
    "season-bad-answer": marked("“{value}” does not name two entries of these events, as 1:4=2:7 would."),
    "season-not-one-player": marked(
        "{first} and {second} cannot be one player: that would put one player in an event twice, or go "
        "against another answer."
    ),
    "next-too-few": marked("The new event would have fewer than two players."),
    "next-provisional": marked("Games are still open, so those who qualify may change."),
    "next-shared-place": marked(
        "The last qualifying place is shared, so all of these go through: {players}."
    ),
    "next-one-player": marked(
        "These qualify from more than one event, and are each taken as one player: {players}. If they are "
        "namesakes, add the others to the new event."
    ),
    "next-cycles-differ": marked(
        "{first} and {second} met more often than they would in the new event, so the results cannot be "
        "carried over."
    ),
    "groups-count": marked(
        "Groups asked for: {count}; entrants: {players}. It takes two groups or more, of two or more each."
    ),
}
HINTS = {"season-doubt": marked("Answer with --same {key} or --different {key}.")}
