import pytest

from berger.formats.choices import NO_CHOICES
from berger.formats.pgn import read_pgn
from berger.model.regulations import System
from tests.formats.support import FOUR, byes, codes, names, opened, refusal, results


def game(white, result, black, moves=None, **tags):
    tags = {"Event": "Cup", "Round": "?", "White": white, "Black": black, "Result": result, **tags}
    head = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items() if value is not None)
    return f"{head}\n{f'1. e4 e5 2. Nf3 {result}' if moves is None else moves}\n\n"


def games(**options):
    return "".join(game(*line.replace("½", "1/2").split(), **options) for line in FOUR)


TRICKY = '1. e4 {see\n\n[Event "Other"]\n[White "Eve"]\n0-1} e5'
TRICKY += ' (1... c5 $1 {[%clk 0:01:00]}) ; {[\n%[x "y"]\n2. d4 *'
SPELLINGS = {
    "plain": games(),
    "tags inside comments": games(moves=TRICKY),
    "a brace inside a comment": games().replace("e5", "e5 { a { b }"),
    "a comment never closed": games().replace("e5", "e5 { a", 1).replace("Nf3 0-1", "Nf3 { b } 0-1"),
    "no moves": games(moves=""),
    "no empty lines": games(moves="").replace("\n\n\n\n", "\n"),
    "one line": games().replace("\n", " "),
    "double spacing": games().replace("\n", "\n\n"),
    "old Mac line ends": games().replace("\n", "\r"),
    "Windows": "\ufeff" + games().replace("\n", "\r\n"),
    "lower case": games().replace("[White", "[white").replace("[Result", "[RESULT"),
    "no Result tag": games(Result=None),
    "an Event tag in one game": games(Event=None).replace("[Round", '[Event "Cup"]\n[Round', 1),
    "Event tags in two cases": games().replace("Cup", "CUP ", 2),
    "a broadcast": "".join(game(w, r, b, Event=f"Day 1: {w} - {b}") for w, r, b in map(str.split, FOUR)),
    "placeholders": games()
    + game(None, "*", None, "*", Event="Next")
    + game("?", "*", "?", "*", Event="Later"),
    "an unescaped quote": games(Event='The "Big" Cup'),
    "an escaped line between tags": games().replace("[White", '%[White "Eve"] {\n[White'),
    "comments between tags": games().replace("[Black", "; a [\n{ b\n c }\n[Black"),
    "a comment and no moves": games(moves="{ none }", Event=None),
    "an escaped first line": '%[White "Eve"] {\n' + games(),
    "an escaped quote before a bracket": games(Event='Cup [\\"A\\"] 2'),
    "a backslash that was not doubled": games(Event="C:\\Cup\\"),
    "talk before": "Here are the games:\n\n" + games(),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_the_same_games_however_the_file_is_laid_out(spelling):
    reading = opened(SPELLINGS[spelling].encode())
    assert (results(reading), codes(reading)) == (FOUR, [])


@pytest.mark.parametrize("spelling", ["plain", "tags inside comments", "Windows", "no empty lines"])
@pytest.mark.parametrize("size", [1, 7, 100, 333])
def test_where_the_stream_is_cut_changes_nothing(spelling, size):
    data = SPELLINGS[spelling].encode()
    [found], _ = read_pgn((data[at : at + size] for at in range(0, len(data), size)), None, NO_CHOICES)
    assert found.read().event == opened(data).event


def test_several_events_ask_which_one():
    text = games() + game("Eve", "1-0", "Fay", Event="Blitz") + game("Eve", "oops", "Fay", Event="Rapid")
    assert "several events: Cup, Blitz and Rapid" in refusal(text)
    assert names(opened(text, event="blitz")) == names(opened(text, event="2")) == ["Eve", "Fay"]
    assert "“Open” does not single out" in refusal(text, event="Open")


@pytest.mark.parametrize(
    ("text", "result"),
    [
        (game("Ann", "+/-", "Bob", "1-0"), "+/-"),
        (game("Ann", "0-1", "Bob", "0-1", Termination="Unplayed"), "-/+"),
        (game("Ann", "1-0", "Bob", "{forfeit} 1-0"), "+/-"),
        (game("Ann", "1-0", "Bob", "1. e4 1-0", Termination="Time forfeit"), "1-0"),
        (game("Ann", "1-0", "Bob", Termination="abandoned"), "1-0"),
        (game("Ann", "1-0", "Bob", "e4 e5 Nf3 {forfeit} 1-0"), "1-0"),
        (game("Ann", "1-0", "Bob", "1 g3 g6 {default} 1-0"), "1-0"),
        (game("Ann", "1-0", "Bob", "1. e4 {forfeit, e5 not played} 1-0"), "+/-"),
        (game("Ann", "0-0", "Bob", "*"), "0-0"),
        (game("Ann", "*", "Bob"), "*"),
    ],
)
def test_forfeits_and_other_results(text, result):
    assert [found.result for found in opened(text).event.games] == [result]


@pytest.mark.parametrize(
    ("last", "message"),
    [
        (
            game("Eve", "1-0", "Fay", "1. e4 0-1"),
            "line 49: Eve and Fay: the Result tag says 1-0, and the moves",
        ),
        (game("Eve", "2-0", "Fay"), "line 49: Eve and Fay: “2-0” is not a possible result"),
        (game("Eve", "1-0", "?"), "line 49: Eve: the opponent is missing"),
        ('[Event "Cup"]\n[White "Eve"]\n[Black "F', "line 49: A tag of this game is broken"),
        ('[Event "Cup"]\n[White "Eve]\n[Black "Fay"]\n[Result "1-0"]\n\n1-0', "line 49: A tag"),
        (game("Eve", "1-0", "Fay", "{ oops") + game("Eve", "1-0", "Gus"), "line 49: A comment in this game"),
    ],
)
def test_a_faulty_game_is_refused_with_its_line(last, message):
    assert message in refusal(games() + last, event="Cup")


@pytest.mark.parametrize("ending", ["1. e4 e5 2.", "1. e4 e5 2. N", "1. e4 {a comm"])
def test_moves_that_are_cut_off_get_a_warning(ending):
    assert codes(opened(games() + game("Eve", "1-0", "Fay", ending))) == ["pgn-cut-off"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_moves_in_russian_may_be_cut_off_too(encoding):
    data = (games() + game("Eve", "1-0", "Fay", "1. e4 e5 2. Кf3")).encode(encoding)
    assert codes(opened(data, encoding=encoding)) == ["pgn-cut-off"]


def test_a_result_after_a_no_break_space_counts():
    assert results(opened(game("Eve", "*", "Fay", "1.\u00a0e4\u00a0e5\u00a01-0"))) == ["Eve 1-0 Fay"]


def test_a_fide_id_joins_spellings_and_parts_namesakes():
    one = game("Lee, Ann", "1-0", "Bob", WhiteFideId=7, WhiteElo=1500) + game(
        "Lee, A", "1-0", "Cyd", WhiteFideId=7
    )
    assert [player[1:4] for player in opened(one).event.players][:1] == [("Lee, Ann", None, 1500)]
    assert len(names(opened(one))) == 3
    two = game("Ann", "1-0", "Ann", WhiteFideId=7, BlackFideId=8)
    assert (names(opened(two)), codes(opened(two))) == (["Ann", "Ann"], ["namesakes"])
    assert "Ann: two players with different FIDE ids" in refusal(two + game("Ann", "1-0", "Bob"))


def test_a_bye_and_the_event_type():
    reading = opened(
        game("Ann", "1-0", "Bob", Round=1, EventType="swiss (rapid)") + game("Cyd", "1-0", "BYE", Round=1)
    )
    assert (byes(reading), reading.event.regulations.system) == ([("Cyd", "pairing-bye", 1)], System.SWISS)


def test_round_tags_of_cycle_and_round_become_one_order():
    pairs = [("Ann", "Bob"), ("Bob", "Cyd"), ("Cyd", "Ann")]
    text = "".join(
        game(w, "1-0", b, Round=f"{c}.{r}") for c in (2, 1) for r, (w, b) in enumerate(pairs, start=1)
    )
    assert [(g.round, g.cycle) for g in opened(text).event.games] == [
        (1, 1),
        (2, 1),
        (3, 1),
        (4, 2),
        (5, 2),
        (6, 2),
    ]


def test_the_encoding_shows_in_names_far_from_the_start():
    data = (games() * 400 + game("Иванов", "1-0", "Петров")).encode("cp1251")
    reading = opened(data)
    assert (names(reading)[-2:], reading.encoding) == (["Иванов", "Петров"], "cp1251")


def test_a_game_without_a_white_tag_is_refused():
    assert "Bob: the opponent is missing" in refusal(game(None, "1-0", "Bob") + games())


def test_an_escaped_line_in_the_last_game_hides_nothing():
    reading = opened(game("Ann", "1-0", "Bob", "% {\n1. e4 e5 2. d4 1-0"))
    assert (results(reading), codes(reading)) == (["Ann 1-0 Bob"], [])


def test_an_escaped_quote_stays_in_the_place():
    assert opened(games(Site='Club \\"Rook\\"')).event.info.place == 'Club "Rook"'


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-be", "utf-8-sig", "cp1251", "koi8-r"])
def test_a_pgn_in_any_encoding_whether_named_or_not(encoding):
    data = game("Иванов Пётр", "1-0", "Петрова Анна", Event="Первенство школы").encode(encoding)
    assert names(opened(data)) == names(opened(data, encoding=encoding)) == ["Иванов Пётр", "Петрова Анна"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251"])
def test_rounds_and_forfeits_are_read_in_the_encoding_of_the_names(encoding):
    text = game("Иванов Пётр", "1-0", "Петрова Анна", "{неявка} 1-0", Event="Первенство школы", Round="Тур 2")
    assert [(g.round, g.result) for g in opened(text.encode(encoding)).event.games] == [(2, "+/-")]


def test_halves_in_a_western_code_page():
    data = games().replace("1/2", "½").encode("cp1252")
    assert results(opened(data, encoding="cp1252")) == results(opened(data)) == FOUR


def test_only_the_tags_decide_the_encoding():
    data = game("Иванов", "1-0", "Петров").encode().replace(b"e5", "e5 {très bien}".encode("cp1252"))
    assert (names(opened(data)), codes(opened(data))) == (["Иванов", "Петров"], [])
