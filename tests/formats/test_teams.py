import pytest

import berger
from berger.export import write
from berger.formats.choices import Choices
from berger.formats.reading import read
from berger.model.problems import InputError
from berger.model.team_view import team_view
from berger.report.language import language
from berger.report.problems import word_all
from tests.team_notation import LEAGUE, SWISS, figures, team_event

EN = language("en")
TEAMS = Choices(teams=True)


def scores(text, **options):
    table = berger.standings(text.encode(), teams=True, tiebreaks="MPvGP", **options)
    return {row.name: (row.points, row.tiebreaks["MPVGP"]) for row in table}


def refusal(text):
    with pytest.raises(InputError) as raised:
        read(text.encode(), choices=TEAMS)
    return " ".join(word_all(raised.value.problems, EN))


def exported(event, format):
    return write(team_view(event), format, EN).content.decode()


THREE = {"School 1": (3, 4.5), "School 57": (2, 5.5), "Wick-on-Sea": (1, 2)}


@pytest.mark.parametrize(
    "text",
    [
        "School 1 - School 57 2½:1½\nSchool 57 — Wick-on-Sea +:-\nWick-on-Sea vs School 1 2-2",
        "Cup\nRound 1\n1. School 1 – School 57 2,5-1,5\nRound 2\nSchool 57 4:0 Wick-on-Sea\nRound 3\n"
        "Wick-on-Sea - School 1 (2 : 2)",
        "Round,Home,Away,Result\n1,School 1,School 57,2.5-1.5\n2,School 57,Wick-on-Sea,+/-\n"
        "3,Wick-on-Sea,School 1,2:2",
        "Тур;Команда 1;Команда 2;Счёт\n1;School 1;School 57;2½:1½\n2;School 57;Wick-on-Sea;4:0\n"
        "3;Wick-on-Sea;School 1;2:2",
        "No.\tTeam\tTeam\tRes.\t:\tRes.\n1\tSchool 1\tSchool 57\t2½\t:\t1½\n"
        "2\tSchool 57\tWick-on-Sea\t4\t:\t0\n3\tWick-on-Sea\tSchool 1\t2\t:\t2",
        "School 1;School 57;2½:1½\nSchool 57;Wick-on-Sea;4:0\nWick-on-Sea;School 1;2:2",
        "School 1 - School 57: 2½-1½\nSchool 57 - Wick-on-Sea = 4:0 (forfeit)\nWick-on-Sea - School 1 2:2",
        "1 тур\nSchool 1 - School 57 2,5:1,5\nWick-on-Sea - свободна\n2 тур\nSchool 57 - Wick-on-Sea 4 : 0\n"
        "School 1 свободна\n3 тур\nWick-on-Sea - School 1 2:2",
        "School 1,x,2.5,2\nSchool 57,1.5,x,4\nWick-on-Sea,2,0,x",
        "Result,Black,White\n2.5-1.5,School 57,School 1\n4-0,Wick-on-Sea,School 57\n2-2,School 1,Wick-on-Sea",
        "Away,Pts,Home,Pts\nSchool 57,1.5,School 1,2.5\nWick-on-Sea,0,School 57,4\nSchool 1,2,Wick-on-Sea,2",
        "Team;1;2;3\nSchool 1;x;2½;2\nSchool 57;1,5;x;+\nWick-on-Sea;2;-;x",
        "No,Team,1,2,3,MP,GP,Place\n1,School 1,,2.5:1.5,2:2,3,4.5,1\n2,School 57,1.5:2.5,,4:0,2,5.5,2\n"
        "3,Wick-on-Sea,2:2,0:4,,1,2,3",
        ";School 1;School 57;Wick-on-Sea\nSchool 1;;2 ½;2\nSchool 57;1 1/2;;4\nWick-on-Sea;;;",
        "Team         1    2    3\nSchool 1     X    2½   2\nSchool 57    1½   X    4\n"
        "Wick-on-Sea  2    0    X",
        "Team,1.Rd,2.Rd,3.Rd\nSchool 1,2w2½,,3b2\nSchool 57,1b1½,3w4,\nWick-on-Sea,,2b0,1w2",
    ],
)
def test_match_scores_as_people_write_them(text):
    assert scores(text) == THREE


def test_rows_of_match_scores_from_a_program():
    rows = [
        ("School 1", "School 57", "2.5-1.5"),
        ("School 57", "Wick-on-Sea", "4:0"),
        ("Wick-on-Sea", "School 1", "2:2"),
    ]
    assert [(row.name, row.points) for row in berger.standings(rows, teams=True)] == [
        (n, s[0]) for n, s in THREE.items()
    ]


def test_two_teams_may_meet_twice():
    assert scores("Team,1,2\nAsh,x,3 ½\nElm,1 3½,x") == scores("Ash - Elm 3:1\nElm - Ash 3½:½")
    assert scores("Ash - Elm 3:1\nElm - Ash 3½:½") == {"Elm": (2, 4.5), "Ash": (2, 3.5)}


def test_a_listed_bye_is_worth_a_draw_in_a_swiss():
    assert scores("Round 1\nAsh - Elm 3:1\nOak - bye", system="swiss")["Oak"] == (1, 2)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Team,1,2,3\nAsh,x,3,2\nElm,1,x,?!\nOak,2,0,x", "line 3: Elm: “?!” is not a match score."),
        ("Team,1,2\nAsh,x,3:1\nElm,2:2,x", "line 2: Ash – Elm: “3:1” does not agree"),
        ("Team,1,2,3\nAsh,x,3,2\nElm,1,x,4", "2 rows of teams and 3 columns"),
        ("Round 1\nAsh - Elm 3:1\nAsh - Oak 2:2", "line 3: Ash: two matches or byes in round 1."),
        ("Ash - Elm 3:1\nOak - Ash 1;3", "line 2: “Oak - Ash 1;3” is not a match."),
        ("Ash - Elm 3:1\nAsh Oak 2:2", "line 2: “Ash Oak 2:2” is not a match."),
    ],
)
def test_a_bad_score_names_its_line_and_team(text, message):
    assert message in refusal(text)


def test_a_score_larger_than_the_others_is_a_warning_and_with_stated_boards_a_refusal():
    text = b"Round 1\nAsh - Elm 3:1\nOak - Yew 2:2\nRound 2\nAsh - Oak 3:2"
    assert (
        "Round 2, Ash – Oak: the score 3:2 does not add up to 4"
        in berger.standings(text, teams=True).warnings[-1]
    )
    with pytest.raises(InputError, match="Round 2, Ash – Oak: the score 3:2 is impossible"):
        berger.standings(text, teams=True, boards=4)


def test_a_match_that_is_listed_twice_is_pointed_out():
    [warning] = berger.standings(b"Ash - Elm 3:1\nAsh - Elm 3:1", teams=True).warnings
    assert warning.startswith("line 2: Ash – Elm: the same match and score are listed again")


def test_the_audit_checks_the_places_and_both_scores_of_teams():
    text = b"Team,1,2,3,MP,GP,Place\nAsh,x,3,2,3,5,2\nElm,1,x,2.5,2,4,1\nOak,2,1.5,x,1,3.5,3"
    found = berger.standings(text, teams=True).audit().differences
    assert {(each.player.name, each.kind) for each in found} == {
        ("Ash", "place"),
        ("Elm", "place"),
        ("Elm", "tiebreak"),
    }


def test_an_entry_list_gives_teams_or_rosters():
    assert [team.name for team in read(b"Ash\nElm\nOak", choices=TEAMS).event.teams] == ["Ash", "Elm", "Oak"]
    event = read(b"Name,Team\nAnn Lee,Ash\nBob Ray,Elm\nCy Fox,Ash\nDi Orr,Elm", choices=TEAMS).event
    assert [(team.name, team.roster) for team in event.teams] == [("Ash", (1, 3)), ("Elm", (2, 4))]


def pgn(*games):
    tags = ("Round", "Board", "White", "Black", "Result", "WhiteTeam", "BlackTeam")
    return "".join(
        '[Event "Cup"]\n'
        + "".join(f'[{tag} "{value}"]\n' for tag, value in zip(tags, game.split(), strict=True))
        + f"\n1. e4 e5 2. d4 {game.split()[4]}\n\n"
        for game in games
    )


def test_two_players_may_meet_twice_within_a_match():
    text = pgn(
        "1.1 1 Ann Bob 1-0 Ash Elm",
        "1.1 2 Di Cy 0-1 Elm Ash",
        "1.1 1 Bob Ann 1-0 Elm Ash",
        "1.1 2 Cy Di 1/2-1/2 Ash Elm",
    )
    assert scores(text) == {"Ash": (2, 2.5), "Elm": (0, 1.5)}
    assert figures(read(text.encode(), choices=TEAMS).event, "BC") == [1 + 2 * 1.5, 1 + 2 * 0.5]


def test_a_pgn_player_in_two_teams_is_named_with_the_round_and_the_board():
    text = pgn("1 1 Ann Bob 1-0 Ash Elm", "1 2 Di Cy 0-1 Elm Ash", "2 2 Ann Eve 1-0 Elm Oak")
    assert "Round 2, Elm – Oak, board 2: Ann is in two teams: Ash and Elm." in refusal(text)
    assert read(text.encode()).event.regulations.teams is None  # the players' table needs no teams


MESSY = team_event(
    "A-B 1=0+, C-D +/-, E U", "C-A 0000, E-B x1-=, D H", "A-E 1*1*, B-D 0110, C Z", system="swiss"
)


@pytest.mark.parametrize("format", ["trf26", "trf16", "csv", "json"])
@pytest.mark.parametrize("event", [LEAGUE, SWISS, MESSY])
def test_an_export_gives_the_same_figures_when_it_is_read_again(event, format):
    again = read(exported(event, format).encode(), choices=TEAMS).event
    again = again._replace(teams=tuple(sorted(again.teams, key=lambda team: team.name)))
    system = str(event.regulations.system)
    for code in ["MPTS", "GPTS", "EMGSB", *["BC", "WON:GP", "BPG:GP", "BPG"] * (format != "csv")]:
        assert figures(again, code, system=system) == figures(event, code), code


def test_a_line_up_out_of_order_goes_into_record_300():
    swapped = LEAGUE._replace(
        teams=(LEAGUE.teams[0]._replace(roster=(102, 101, 103, 104)), *LEAGUE.teams[1:])
    )
    text = exported(swapped, "trf26")
    assert "300   1   1   4    1    2    3    4" in text
    assert figures(read(text.encode()).event, "BC") == figures(LEAGUE, "BC")


def test_a_trf_cannot_hold_bare_scores():
    with pytest.raises(InputError, match="trf-needs-boards"):
        exported(team_event("A-B 3:1"), "trf26")


def test_records_240_and_299_name_teams_and_leave_the_players_alone():
    text = exported(SWISS, "trf26") + "240 H 003    4\n299    -1.0  -0.5  000    1\n"
    event = read(text.encode()).event
    assert (figures(event, "MPTS")[::3], figures(event, "GPTS")[::3]) == (
        [5 - 1, 0 + 1],
        [7.5 - 0.5, 2 + 1.5],
    )
    assert not any(player.bonus for player in event.players)


def test_a_player_in_two_rosters_is_refused_for_teams_and_only_noted_for_players():
    text = exported(LEAGUE, "trf16").replace("   5    6    7    8", "   5    6    7    8    1")
    assert "A1 is in two teams: A and B." in refusal(text)
    assert [problem.code for problem in read(text.encode()).warnings] == [
        "teams-left-out",
        "player-in-two-teams",
    ]


@pytest.mark.parametrize(
    "padded", [lambda name: name.ljust(32), lambda name: name + " " * (32 - len(name.encode()))]
)
@pytest.mark.parametrize("format", ["trf16", "trf26"])
def test_a_team_name_may_be_padded_by_characters_or_by_bytes(format, padded):
    text = exported(LEAGUE, format).replace(f" {'B':32}", f" {padded('Школа 57')}")
    assert [(team.name, team.roster) for team in read(text.encode()).event.teams][1] == (
        "Школа 57",
        (5, 6, 7, 8),
    )


def test_without_the_flag_the_rows_are_players_and_the_teams_are_added(cli, tmp_path):
    (path := tmp_path / "league.trf").write_text(exported(LEAGUE, "trf26"))
    of_players = cli("standings", path, "--format", "json").json
    assert len(of_players["standings"]) == 16
    assert of_players["teams"] == cli("standings", path, "--teams", "--format", "json").json["standings"]


def test_match_scores_that_are_refused_as_games_are_pointed_out():
    with pytest.raises(InputError) as raised:
        read("Ash - Oak 2½:1½\nElm - Ash 3:1\nOak - Elm 4:0".encode())
    assert raised.value.problems[0].code == "like-match-scores"


MATCHES = [("Hackney 1", 2.5, "Wick"), ("Wick", 3, "Hackney 2"), ("Hackney 2", 0.5, "Hackney 1")]
TOTALS = {"Hackney 1": (4, 6), "Wick": (2, 4.5), "Hackney 2": (0, 1.5)}


def typed(template, half=".5"):
    def figure(points):
        return f"{points:g}".replace(".5", half).replace("0½", "½")

    return [template.format(a=a, b=b, x=figure(x), y=figure(4 - x)) for a, x, b in MATCHES]


@pytest.mark.parametrize(
    "lines",
    [
        typed("[12.03.2026 18:43] Ольга: {a} - {b} {x}:{y}"),
        typed("3/12/26, 6:43 pm - Tom: {a} {x}-{y} {b}"),
        typed("Tom: {a} - {b} {x}-{y}"),
        typed("Tom: {a} {x}-{y} {b}"),
        typed("Tom, [12.03.2026 18:43]\n{a} - {b} {x}-{y}"),
        typed("{a} {x} - {y} {b}", ",5"),
        typed("{a} {x}-{y} {b}", "½"),
        typed("18:00 {a} - {b} {x}:{y} at 19:30"),
        typed("{a} - {b} {x}:{y}", "½"),
        *(
            [*typed("{a} - {b} {x}:{y}"), talk]
            for talk in (
                "Wick - молодцы",
                "Wick - Champions!",
                "Wick - Hackney 1 завтра в 18:30",
                "Начало - 10:00",
            )
        ),
    ],
)
def test_matches_typed_in_a_chat(lines):
    assert scores("\n".join(lines)) == TOTALS


def test_a_score_of_one_to_two_is_no_header():
    text = "Date;Home;;;Away\n12/03/2026;Wick;1;2;Mill\n19/03/2026;Mill;3;0;Gate\n26/03/2026;Gate;0;3;Wick"
    assert scores(text) == {"Mill": (4, 5), "Wick": (2, 4), "Gate": (0, 0)}
