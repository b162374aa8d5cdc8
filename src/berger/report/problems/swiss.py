"""Messages by problem code."""

from berger.report.language import marked

MESSAGES: dict[str, str] = {
    "pair-round-robin": marked("This event is a round robin, whose rounds follow the Berger tables."),
    "pair-needs-rounds": marked("Pairing needs the round of every earlier game and bye, and some have none."),
    "pair-needs-colours": marked(
        "Pairing needs the colours of every earlier game. In round {round}, {first} – {second} has none."
    ),
    "pair-baku-needs-rounds": marked("Baku acceleration needs the number of rounds, which is not stated."),
    "pair-finished": marked("Round {rounds} was the last one, so there is nothing left to pair."),
    "pair-open-games": marked(
        "Round {round} cannot be paired while these games have no result: {games}. "
        "Enter the results, or mark the games as postponed."
    ),
    "pair-two-byes": marked("{first} cannot have both a half-point and a zero-point bye in round {round}."),
    "pair-too-few": marked("Round {round} has fewer than two players to pair."),
    "pair-too-many": marked("Berger pairs a Swiss of up to {limit} players, and this one has {count}."),
    "pair-impossible": marked(
        "Round {round} has no legal pairing: any would repeat a game or a bye, or break the rules on colours."
    ),
    "pair-apart-impossible": marked(
        "Round {round} cannot be paired with all the chosen players kept apart. It can if some of them meet."
    ),
    "pair-engine-fault": marked(
        "The pairing engine broke a rule in round {round}, so its answer was not used. "
        "Pair this round by hand."
    ),
    "pair-nothing-to-check": marked("No round is paired yet, so there are no pairings to check."),
    "pair-output-format": marked("Only a .json or .trf file can hold an event that is being paired."),
    "pair-other-system": marked("The file names {code}, but Berger pairs by the Dutch system."),
    "pair-rounds-unknown": marked(
        "The number of rounds is not stated, so this round is not paired as the last one."
    ),
    "pair-rounds-many": marked(
        "With so many rounds ({rounds}) for so few players ({count}), a late round may have no legal "
        "pairing. A round robin suits this field better."
    ),
    "pair-rounds-too-many": marked(
        "There are more rounds ({rounds}) than this field ({count}) can play without meeting twice. "
        "Play a round robin, or fewer rounds."
    ),
    "pair-postponed": marked("For the pairing of round {round}, postponed games count as draws: {games}."),
    "pair-not-once": marked("Everybody must have one game or bye in round {round}. Check: {players}."),
    "pair-rematch": marked("{first} and {second} have already played each other, in round {round}."),
    "pair-kept-apart": marked("{first} and {second} meet, though they were to be kept apart."),
    "pair-second-bye": marked(
        "{first} should not have the bye, after a bye or a win without play in round {round}."
    ),
    "pair-third-colour": marked("{first} has the same colour for the third time running."),
    "pair-colour-difference": marked("{first} has one colour at least three times more than the other."),
}
HINTS: dict[str, str] = {
    "pair-round-robin": marked("“berger schedule” prints them. If it is a Swiss, add --system swiss."),
    "pair-baku-needs-rounds": marked("Give it with --rounds."),
    "pair-rounds-unknown": marked("Give it with --rounds."),
    "pair-finished": marked("To play on, raise --rounds."),
    "pair-impossible": marked("To pair it by hand, open the event with “berger serve”."),
    "pair-apart-impossible": marked("To allow that, add --relax."),
}
