import pytest

from berger.formats.results import from_results
from berger.model.problems import InputError
from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results

GAMES = [
    (1, "Ann", "Dan", "1", "0"),
    (1, "Bob", "Cyd", "1", "0"),
    (2, "Ann", "Bob", "1", "0"),
    (2, "Cyd", "Dan", "0", "1"),
    (3, "Cyd", "Ann", "½", "½"),
    (3, "Dan", "Bob", "½", "½"),
]


def listed(header, template):
    lines = [
        template.format(r=r, w=w, b=b, x=x, y=y, n=n) for n, (r, w, b, x, y) in enumerate(GAMES, start=1)
    ]
    return "\n".join([header, *lines]) + "\n"


CSV = listed("round,white,black,result", "{r},{w},{b},{x}-{y}")


@pytest.mark.parametrize(
    ("header", "template"),
    [
        ("RESULT;Black;White;Round", "{x}:{y};{b};{w};{r}"),
        ("Кубок\n\nТур\tДоска\tБелые\tСчёт\tЧёрные", "{r}\t{n}\t{w}\t{x} – {y}\t{b}"),
        ("Runde,Weiß,Schwarz,Ergebnis", "{r}.0,{w},{b},{x}"),
        ("Ronde,Blancs,Résultat,,,Noirs", "{r},{w},{x},-,{y},{b}"),
        ("Round,White,Black,Black score,White score", "{r},{w},{b},{y},{x}"),
        ("Round,White,Score,Black,Score", "{r},{w},{x},{b},{y}"),
        ("Rd;Bo.;Name;Pts.;Result;Pts.;Name", "{r};{n};{w};1;{x} - {y};0;{b}"),
        ("| Round | White | Black | Result |\n|-|-|-|-|", "| {r} | {w} | {b} | {x}-{y} |"),
        ("", "{r},{w},{b},{x}-{y}"),
        ("", "{r};{w};{b};{x}"),
        ("Kolo,Bílý,Černý,Výsledek", "{r},{w},{b},{x}-{y}"),
        ("Round  White   Black   Result", "{r}      {w}     {b}     {x}-{y}"),
        ("", "Тур {r}: {w} - {b} {x}:{y}"),
    ],
)
def test_columns_in_any_order_and_language(header, template):
    reading = opened(listed(header, template))
    assert (results(reading), codes(reading)) == (FOUR, [])
    assert [(game.round, game.first_is_white) for game in reading.event.games] == [
        (r, True) for r, *_ in GAMES
    ]
    assert reading.event.regulations.system is None


@pytest.mark.parametrize(
    "template",
    [
        "{w} — {b} {x}:{y}",
        "{w}-{b} {x}-{y}",
        "{w} {b} {x}-{y}",
        "{w} {x}-{y} {b}",
        "{n}. {w} {x} : {y} {b}",
        "{n}) {w} vs. {b}: {x}–{y}.",
        "{x}-{y} {w} - {b}",
        "- {w} (1500) – {b} (1400) ({x}:{y})",
        "[12.03.2026, 18:45] Coach: {w} - {b} {x}:{y}",
        "{w} - {b} {x}:{y} (40 moves)",
        "{w} - {b}, {x}:{y}",
        "{w}-{b} {x}:{y} good game",
        "{w} {x} - {b} {y}",
        "{w} - {b}\t{x}:{y}",
        "{w} - {b} - {x}:{y} 👍",
    ],
)
def test_typed_lines(template):
    reading = opened(listed("Results of 12.03.2026, from 18:30:", template))
    assert (results(reading), codes(reading)) == (FOUR, [])


def test_typed_rounds_byes_forfeits_and_games_to_come():
    reading = opened("""
        1-й тур
        Иванов-Рой — Ким 1:0 (неявка); Юдин — Лев +:-
        Ли свободен
        Тур № 2
        Ким-Иванов-Рой 0,5:0,5
        Юдин — Ли
        Всем спасибо!
    """)
    assert results(reading) == ["Иванов-Рой +/- Ким", "Иванов-Рой ½-½ Ким", "Лев -/+ Юдин", "Ли * Юдин"]
    assert (byes(reading), codes(reading)) == ([("Ли", "zero-bye", 1)], ["line-skipped"])


def test_a_schedule_without_results_and_a_farewell():
    reading = opened("Round 1: Ann - Bob\nRound 2: Cyd - Ann\nBye everyone")
    assert (results(reading), names(reading)) == (["Ann * Bob", "Ann * Cyd"], ["Ann", "Bob", "Cyd"])


def test_typed_names_may_hold_commas():
    assert names(opened("Lee, Ann - Orr, Bob 1-0\nOrr, Bob - Poe, Cyd 0,5:0,5")) == [
        "Lee, Ann",
        "Orr, Bob",
        "Poe, Cyd",
    ]


@pytest.mark.parametrize(
    "line", ["Ann - Cyd 1:1", "Ann - Cyd 2:0", "Ann - Cyd 1:O", "Ann 1:0", "Ann - Cyd 1", "Eve Fay Gus 1:0"]
)
def test_a_typed_game_that_cannot_be_read_is_not_skipped(line):
    assert refusal(f"Ann - Bob 1:0\nBob - Cyd 0:1\n{line}").startswith("line 3: ")


@pytest.mark.parametrize(
    ("spelling", "result"),
    [
        *[(text, "1-0") for text in ("1:0", "1 – 0", "1", "1.0", "Jan-00", "01:00", "White wins")],
        *[(text, "1/2-1/2") for text in ("=", "½", "1/2", "0,5-0,5", "0.5:0.5", "draw", "Ничья", 0.5)],
        *[(text, "+/-") for text in ("+:-", "+ - -", "+-", "1-0 ff", "1F-0F", "+:−")],
        *[
            ("-:+", "-/+"),
            ("- - +", "-/+"),
            ("-:-", "-/-"),
            ("0-0", "0-0"),
            ("½-0", "1/2-0"),
            ("анн.", "annulled"),
        ],
        *[(text, "*") for text in ("", "*", "-", None)],
    ],
)
def test_spellings_of_a_result(spelling, result):
    assert from_results([("Ann", "Bob", spelling)]).event.games[0].result == result


def test_rows_from_a_program_are_checked():
    assert results(from_results((r, w, b, f"{x}-{y}") for r, w, b, x, y in GAMES)) == FOUR
    with pytest.raises(InputError) as caught:
        from_results([("Ann", "Bob"), ("Ann", "Bob", "1-1"), "abc"])
    assert [(p.code, p.line) for p in caught.value.problems] == [
        ("bad-row", 1),
        ("bad-result", 2),
        ("bad-row", 3),
    ]


def test_a_bye_is_a_free_round_and_scores_what_its_result_says():
    reading = from_results([(1, "Ann", "BYE", ""), (1, "(bye)", "Bob", "0-1"), (1, "Cyd", "свободен", "½")])
    assert byes(reading) == [("Ann", "zero-bye", 1), ("Bob", "pairing-bye", 1), ("Cyd", "half-bye", 1)]


@pytest.mark.parametrize(
    ("last", "message"),
    [
        ("3,Dan,,1-0", "line 7: Dan: the opponent is missing"),
        ("3,Da", "line 7: Da: the opponent is missing"),
        ("3,Dan,Bob,1", "line 7: Dan and Bob: “1” is not a possible result"),  # cut off in 1/2-1/2
        ("3,Dan,dan,1-0", "line 7: Dan: the same player is on both sides"),
        ("3,Dan,Bob,½-½\n3,Dan,Bob,1-0", "line 8: Dan and Bob, round 3: the game is given twice"),
    ],
)
def test_a_faulty_row_is_refused(last, message):
    assert message in refusal(CSV.replace("3,Dan,Bob,½-½", last))


def test_a_game_given_twice_counts_once():
    reading = opened(CSV + "3,Dan,Bob,½-½")
    assert (results(reading), codes(reading)) == (FOUR, ["game-repeated"])


def test_without_rounds_a_lone_second_meeting_gets_a_warning():
    assert codes(opened(listed("", "{w} - {b} {x}:{y}") + "Bob - Dan ½:½")) == ["extra-meeting"]


def test_rounds_that_start_again_in_the_second_cycle_are_counted_on():
    games = opened(CSV + listed("", "{r},{b},{w},{x}-{y}")).event.games
    assert [(game.round, game.cycle) for game in games[::2]] == [
        (1, 1),
        (2, 1),
        (3, 1),
        (4, 2),
        (5, 2),
        (6, 2),
    ]


def test_rounds_that_seat_a_player_twice_are_dropped():
    reading = opened(CSV.replace("3,Dan", "2,Dan"))
    assert ({game.round for game in reading.event.games}, codes(reading)) == ({None}, ["rounds-dropped"])


def test_a_game_listed_for_each_of_its_players_is_one_game():
    assert results(opened(listed("Player,Opponent,Result", "{w},{b},{x}\n{b},{w},{y}"))) == FOUR


@pytest.mark.parametrize("header", ["white,black,result\n", ""])
@pytest.mark.parametrize(("win", "draw"), [("1", "0,5"), ("1-0", "0,5-0,5")])
def test_a_decimal_comma_between_commas_is_still_a_draw(header, win, draw):
    text = f"{header}Bob,Cyd,{win}\nCyd,Dan,{win}\nAnn,Bob,{draw}"
    assert results(opened(text)) == ["Ann ½-½ Bob", "Bob 1-0 Cyd", "Cyd 1-0 Dan"]


def test_a_list_that_lacks_a_column_or_its_rows_is_refused():
    assert "needs a column for White" in refusal(listed("round,black,result", "{r},{b},{x}-{y}"))
    assert "No results were found" in refusal("round,white,black,result")


def test_an_unreadable_round_gets_a_warning():
    assert codes(opened(CSV.replace("3,Dan", "n/a,Dan"))) == ["round-unreadable"]


def test_without_a_header_the_first_row_is_not_skipped():
    assert byes(opened(listed("1,Eve,BYE,", "{r},{w},{b},{x}-{y}"))) == [("Eve", "zero-bye", 1)]
    assert "line 1: Ann and Eve: “1-O”" in refusal(listed("4,Ann,Eve,1-O", "{r},{w},{b},{x}-{y}"))


def test_a_copy_or_a_contradiction_in_a_short_list():
    assert codes(from_results([(1, "Ann", "Bob", 1), (1, "Cyd", "Dan", 1), (1, "Ann", "Bob", 1)])) == [
        "game-repeated"
    ]
    assert "given twice" in refusal("round,white,black,result\n1,Ann,Bob,1-0\n1,Ann,Bob,0-1\n2,Ann,Cyd,1-0")


def test_a_column_of_winners():
    text = "Player 1,Player 2,Winner\nAnn,Bob,bob\nAnn,Cyd,Draw\nBob,Cyd,"
    assert results(opened(text)) == ["Ann 0-1 Bob", "Ann ½-½ Cyd", "Bob * Cyd"]


def test_case_spacing_and_normalisation_make_one_player_under_the_commonest_spelling():
    rows = [("ZOÉ LEE", "Bob", "1-0"), ("Zoe\u0301  Lee", "Cyd", "1-0"), ("Zoé\u00a0Lee", "Dan", "1-0")]
    assert names(from_results(rows)) == ["Zoé Lee", "Bob", "Cyd", "Dan"]


@pytest.mark.parametrize(
    ("usual", "other", "is_near"),
    [
        ("Фёдоров Иван", "Федоров Иван", True),
        ("Фёдоров Иван", "Иван Фёдоров", True),
        ("Фёдоров Иван", "Фёдоров И.", True),
        ("Фёдоров Иван", "Фёдоров", True),
        ("Petrov", "Pertov", True),
        ("Petrov", "Pеtrоv", True),  # with Cyrillic letters
        ("Petrov A.", "Petrov B.", False),
        ("Player 1", "Player 2", False),
        ("Ann Petrova", "Eve Petrova", False),
    ],
)
def test_near_spellings_get_a_warning_and_can_be_merged(usual, other, is_near):
    text = f"white,black,result\n{usual},Bob,1-0\n{usual},Cyd,1-0\n{other},Dan,1-0"
    assert [warning.players for warning in opened(text).warnings] == [(usual, other)] * is_near
    assert names(opened(text, merges=[(usual, other)])) == [usual, "Bob", "Cyd", "Dan"]


def test_players_who_met_are_not_offered_for_merging():
    assert codes(from_results([("Petrov", "Petrova", "1-0"), ("Bob", "Cyd", "1-0")])) == []


@pytest.mark.parametrize(
    "text",
    [
        "Lee, Ann 1500\n\nOrr-Roy Bob\n",
        "Участники:\n1. Lee, Ann (1500)\n2) Orr-Roy Bob",
        "1\tLee, Ann\t1500\n2\tOrr-Roy Bob",
        'Cup\nNo,Name,Club,Rating\n1,"Lee, Ann",North,1500\n2,Orr-Roy Bob',
        "Name          Rating\nLee, Ann      1500\nOrr-Roy Bob",
    ],
)
def test_a_list_of_names_starts_an_event(text):
    reading = opened(text)
    assert [(p.name, p.rating) for p in reading.event.players] == [("Lee, Ann", 1500), ("Orr-Roy Bob", None)]
    assert reading.format == "names"


@pytest.mark.parametrize(
    "text",
    [
        "Name,Points\nAnn,2\nBob,1",
        "Ann 1 1 0 ½\nBob 0 1 1 1",
        "Ann,1,0\nBob,0,1",
        "Ann 2.5\nBob 1.5",
        "hello",
        "a = 1\nb = 2",
    ],
)
def test_what_is_neither_results_nor_names_is_refused(text):
    assert "No results were found" in refusal(text)


@pytest.mark.parametrize(
    "template",
    [
        "♟️ {w} - {b} → {x}:{y} 👍",
        "{n}️⃣ {w} x {b} {x}:{y}",
        "№{n} «{w}» - «{b}» = {x}:{y}",
        "R{r} {w} - {b}{x}-{y}",
        "14:0{n} {w} - {b}, счёт {x}:{y}",
        "Olga: {w} - {b} {x}:{y} 14:0{n}",
        "Olga, [12.03.2026 14:0{n}]\n{w} {x} {b} {y}",
        "Результаты {r} тура:\n{w} - {b} ([{x}-{y}](game.html))",
        "Round {r} on 2026/03/01 at 10:00\n{w} - {b} {x}-{y}",
        "{r};01.03.2026;{w} - {b};{x}-{y}",
        "{n},{w} - {b},{x}-{y}",
    ],
)
def test_what_surrounds_a_typed_game_is_no_part_of_a_name(template):
    reading = opened(listed("", template))
    assert (results(reading), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize(("parting", "ann"), [(" ", "Ann-Mary"), ("-", "Ann-Mary"), ("   ", "Ann Mary Lee")])
def test_a_name_may_hold_a_sign_that_could_part_two_names(parting, ann):
    reading = opened(listed("", f"{{w}}{parting}{{b}}  {{x}}-{{y}}").replace("Ann", ann))
    assert results(reading) == [game.replace("Ann", ann) for game in FOUR]


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("Ann - Bob - +", "-/+"),
        ("Ann - Bob 1:0 (Bob не явился)", "+/-"),
        ("Ann - Bob: ничья!", "½-½"),
        ("Ann = Bob", "½-½"),
        ("Ann - Bob .5-.5", "½-½"),
        ("Ann,Bob,12:01:00 AM", "0-1"),
    ],
)
def test_rarer_results(line, result):
    start = "White,Black,Result" if "," in line else "Cyd - Dan 1-0"
    assert results(opened(f"{start}\n{line}"))[0] == f"Ann {result} Bob"


def test_typed_games_that_happen_to_line_up_are_no_crosstable():
    games = [
        "Ежов И. О. – Абрамов И. О. 0-1",
        "Белова-Ли Ян – Дронова И. О. 0-1",
        "Волков Иван – Гусев Иван 1-0",
    ]
    games += [
        "Абрамов И. О. – Дронова И. О. 0-1",
        "Ежов И. О. – Гусев Иван 0-1",
        "Белова-Ли Ян – Волков Иван 1-0",
    ]
    games += [
        "Гусев Иван – Абрамов И. О. 0-1",
        "Дронова И. О. – Волков Иван 0-1",
        "Белова-Ли Ян – Ежов И. О. 1-0",
    ]
    reading = opened("\n".join(games))
    assert (len(names(reading)), len(results(reading))) == (6, 9)


def test_totals_under_typed_games_are_skipped():
    reading = opened(listed("", "{w} - {b} {x}-{y}") + "1. Ann - 2,5\n4. Cyd - 0,5")
    assert (results(reading), codes(reading)) == (FOUR, ["line-skipped"] * 2)


def test_two_players_with_something_unreadable_after_them_are_refused():
    assert "line 2" in refusal("Ann - Bob 1-0\nBob - Ann 0")


def test_standings_without_games_are_no_list_of_names():
    assert "No results were found" in refusal("Name;Points\nAnn;3\nBob;2")


TYPED = listed("", "{w} - {b} {x}-{y}")
SCORED = [
    (1, "Ann (0)", "Dan (0)", "1-0"),
    (1, "Bob (0)", "Cyd (0)", "1-0"),
    (2, "Ann (1)", "Bob (1)", "1-0"),
    (2, "Cyd (0)", "Dan (0)", "0-1"),
    (3, "Cyd [0]", "Ann [2]", "½-½"),
    (3, "Dan (1.0)", "Bob (1)", "½-½"),
]


@pytest.mark.parametrize("template", ["Round {}: {} - {} {}", "{};{};{};{}"])
def test_the_points_on_a_pairing_sheet_are_no_part_of_a_name(template):
    reading = opened("\n".join(template.format(*game) for game in SCORED))
    assert (results(reading), codes(reading)) == (FOUR, [])


def test_numbers_that_tell_namesakes_apart_stay():
    assert names(opened("Kim (1) - Kim (2) 1-0\nKim (2) - Ann 0-1")) == ["Kim (1)", "Kim (2)", "Ann"]


@pytest.mark.parametrize(
    ("written", "result", "warned"),
    [
        ("1-0 (annulled)", "annulled", False),
        ("1-0 аннулирована", "annulled", False),
        ("отменена", "annulled", False),
        ("1-0 (без игры)", "+/-", False),
        ("1-0 из-за неявки", "+/-", False),
        ("1-0 (соперник не пришёл)", "+/-", False),
        ("перенесена", "*", False),
        ("1-0 (по времени)", "1-0", False),
        ("1-0 (time forfeit)", "1-0", False),
        ("1-0 (Bob did not show up)", "1-0", True),
        ("1-0, результат отменён судьёй", "1-0", True),
    ],
)
def test_a_remark_that_changes_a_result_is_followed_or_reported(written, result, warned):
    reading = opened(f"Cyd - Bob 1-0\nAnn - Bob {written}")
    assert (results(reading)[0], codes(reading)) == (f"Ann {result} Bob", ["remark-ignored"] * warned)


def test_two_results_in_a_line_are_refused_and_make_no_list_of_names():
    assert "line 2: “Bob - Cyd 1-0 1-0” cannot be read" in refusal("Ann - Bob 1-0 0-1\nBob - Cyd 1-0 1-0")


@pytest.mark.parametrize(
    "text",
    [
        TYPED + "\nТай-брейк (блиц):\nBob - Dan 1-0",
        TYPED + "Play-off: Bob - Dan 1-0",
        listed("", "Round {r}: {w} - {b} {x}-{y}") + "Play-off for second place\nRound 1\nBob - Dan 1-0",
        CSV + "Play-off,Bob,Dan,1-0",
        CSV + "Play-off,,,\n,Bob,Dan,1-0",
    ],
)
def test_a_play_off_game_gives_no_points(text):
    reading = opened(text)
    assert (results(reading), codes(reading)) == (FOUR, ["play-off-skipped"])


def test_a_heading_about_tie_breaks_above_the_games_hides_none():
    assert results(opened("Tie-breaks:\nBerger\n" + TYPED)) == FOUR


def test_typed_groups_and_their_final_are_events_of_their_own():
    text = f"Group A{TYPED}\nGroup B:\nEve - Fay 1-0\nFinal\nAnn - Eve 0-1"
    assert "several events: Group A, Group B and Final" in refusal(text)
    assert results(opened(text, event="Group A")) == FOUR
    assert results(opened(text, event="Final")) == ["Ann 0-1 Eve"]


def test_a_round_holds_for_every_group_under_it():
    rounds = [
        f"{n} тур\nГруппа А\nAnn - {a} 1-0\nГруппа Б\nEve - {b} 0-1\n"
        for n, a, b in ((1, "Bob", "Fay"), (2, "Cyd", "Gus"))
    ]
    reading = opened("".join(rounds), event="Группа Б")
    assert results(reading) == ["Eve 0-1 Fay", "Eve 0-1 Gus"]
    assert [game.round for game in reading.event.games] == [1, 2]


def test_groups_that_share_a_player_are_one_event():
    assert len(results(opened("Group 1\nAnn - Bob 1-0\nGroup 2\nAnn - Cyd 1-0"))) == 2


@pytest.mark.parametrize(
    "line", ["Ann Lee 2016 г.р.", "Ann Lee (2016 г. р.)", "Ann Lee, b. 2016", "Ann Lee (born 2016)"]
)
def test_a_marked_year_of_birth_is_no_rating(line):
    ann, _ = opened(f"{line} 1200\nBob Orr").event.players
    assert (ann.name, ann.birth, ann.rating) == ("Ann Lee", "2016", 1200)


def test_numbers_are_years_of_birth_only_if_all_of_them_could_be():
    children, adults = opened("Ann 2016\nBob (2017)\nCyd"), opened("Ann 2016\nBob 1850")
    assert [(p.birth, p.rating) for p in children.event.players] == [
        ("2016", None),
        ("2017", None),
        ("", None),
    ]
    assert codes(children) == ["years-of-birth"]
    assert [(p.birth, p.rating) for p in adults.event.players] == [("", 2016), ("", 1850)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "Ann Lee 179\nBob Orr 57\nDi Ash 179\nCyd Fox 1543",
            [("179", None), ("57", None), ("179", None), ("1543", None)],
        ),
        ("Ann Lee 179\nBob Orr 1200\nCyd Fox 850", [("179", None), ("", 1200), ("", 850)]),
        ("Ann Lee 2016 179\nBob Orr 2015", [("179", None), ("", None)]),
        ("Name Rating\nAnn Lee 179\nBob Orr 350", [("", 179), ("", 350)]),
    ],
)
def test_a_number_too_low_for_a_rating_is_a_school_unless_a_heading_says_otherwise(text, expected):
    reading = opened(text)
    assert [(p.club, p.rating) for p in reading.event.players] == expected
    assert ("school-numbers" in codes(reading)) == bool(expected[0][0])


@pytest.mark.parametrize(
    ("note", "result"), [("forfeit", "+/-"), ("Неявка", "+/-"), ("time forfeit", "1-0"), ("Ann", "1-0")]
)
def test_a_note_in_a_column_of_its_own_can_make_a_forfeit(note, result):
    reading = opened(f"White,Black,Result,Note\nAnn,Bob,1-0,{note}\nBob,Cyd,1-0,\nCyd,Ann,0-1,")
    assert f"Ann {result} Bob" in results(reading)


@pytest.mark.parametrize(
    "text",
    [
        "{head}\nGroup A\n{first}\nGroup B\n{second}",
        "Group A\n{head}\n{first}\nGroup B\n{second}",
        "Group A\n{head}\n{first}\n\nGroup B\n{head}\n{second}",
    ],
)
def test_titles_part_a_list_in_columns_into_groups(text):
    text = text.format(
        head="White,Black,Result", first="Ann,Bob,1-0\nBob,Cyd,1-0", second="Dan,Eve,1-0\nEve,Fay,0-1"
    )
    assert "Group A and Group B" in refusal(text)
    assert sorted(names(opened(text, event="Group B"))) == ["Dan", "Eve", "Fay"]
