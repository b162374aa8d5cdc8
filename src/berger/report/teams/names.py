"""What each team tie-break is called and what it means: a header, a name and a meaning."""

from berger.report.language import marked

WORDINGS = {
    "MPTS": (
        marked("Match pts"),
        marked("total of match points"),
        marked("Points for the matches won and drawn."),
    ),
    "GPTS": (
        marked("Game pts"),
        marked("total of game points"),
        marked("The points of all games on all boards."),
    ),
    "MPVGP": (
        marked("Other score"),
        marked("other score"),
        marked("Game points if match points rank first, and match points if game points do."),
    ),
    "EMMSB": (
        marked("Berger MM"),
        marked("extended Berger score (match points × match points)"),
        marked("Each opponent's match points, times the match points taken from that opponent."),
    ),
    "EMGSB": (
        marked("Berger MG"),
        marked("extended Berger score (match points × game points)"),
        marked("Each opponent's match points, times the game points taken from that opponent."),
    ),
    "EGMSB": (
        marked("Berger GM"),
        marked("extended Berger score (game points × match points)"),
        marked("Each opponent's game points, times the match points taken from that opponent."),
    ),
    "EGGSB": (
        marked("Berger GG"),
        marked("extended Berger score (game points × game points)"),
        marked("Each opponent's game points, times the game points taken from that opponent."),
    ),
    "SSSC": (
        marked("Score + strength"),
        marked("score with the opponents' strength"),
        marked("The other score, plus Buchholz brought to about the same size."),
    ),
    "BC": (
        marked("Board count"),
        marked("board count"),
        marked(
            "Each board's number times its points, where lower is better, among teams level on game points."
        ),
    ),
    "TBR": (
        marked("Top boards"),
        marked("result on the top boards"),
        marked("Points on board 1; if they are level, on board 2, and so on."),
    ),
    "BBE": (
        marked("Without last boards"),
        marked("bottom board elimination"),
        marked("Points without the last board; if they are level, without the last two, and so on."),
    ),
    "EDE": (
        marked("Ext. direct"),
        marked("extended direct encounter"),
        marked("The matches between the tied teams, by the primary score and then by the other."),
    ),
    "EDEBT": (
        marked("Ext. direct BT"),
        marked("extended direct encounter with board count and top boards"),
        marked(
            "The extended direct encounter; for two teams level on both scores, then board count and top "
            "boards."
        ),
    ),
    "EDEBB": (
        marked("Ext. direct BB"),
        marked("extended direct encounter with board count and bottom board elimination"),
        marked(
            "The extended direct encounter; for two teams level on both scores, then board count and bottom"
            " board elimination."
        ),
    ),
    "EDET": (
        marked("Ext. direct T"),
        marked("extended direct encounter with top boards"),
        marked("The extended direct encounter; for two teams level on both scores, then top boards."),
    ),
    "EDEB": (
        marked("Ext. direct B"),
        marked("extended direct encounter with bottom board elimination"),
        marked(
            "The extended direct encounter; for two teams level on both scores, then bottom board "
            "elimination."
        ),
    ),
}
ON_SCORE = {"MP": marked("on match points"), "GP": marked("on game points")}
WITH_DIVISOR = marked("with the divisor {divisor}")
LEVEL_ON = {
    "MP": marked("{players} are level on match points ({points}); {clause}."),
    "GP": marked("{players} are level on game points ({points}); {clause}."),
}
TEAM_LABEL = marked("Team {number}")
OLYMPIAD_NOTE = marked("As at the Olympiad, which differs where a match was not played")
