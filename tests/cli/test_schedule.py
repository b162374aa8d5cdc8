import re

import pytest

NAMES = "1. Анна Белова 1500\n2. Борис Орлов 1700\n3. Вера Ли\n"


@pytest.fixture
def names(tmp_path):
    path = tmp_path / "names.txt"
    path.write_text(NAMES, encoding="cp1251")
    return path


def test_json_has_pairing_numbers_in_board_order(cli):
    first = {"round": 1, "games": [{"white": 2, "black": 5}, {"white": 3, "black": 4}], "bye": 1}
    assert cli("schedule", 5, "--format", "json").json["rounds"][0] == first
    assert cli("schedule", 4, "--format", "json").json["rounds"][0]["bye"] is None


def test_the_swap_is_on_unless_refused(cli):
    def second_round(*flags):
        return cli("schedule", 4, "--cycles", 2, "--format", "json", *flags).json["rounds"][1]["games"][0]

    assert second_round() == {"white": 2, "black": 4}
    assert second_round("--no-swap") == {"white": 4, "black": 3}


@pytest.mark.parametrize("format_", ["text", "csv", "markdown", "html"])
def test_every_format_has_the_pairs(cli, names, format_):
    assert re.findall(r"\d–\d", cli("schedule", 3, "--format", format_).out) == ["2–3", "1–2", "3–1"]
    assert re.search("Борис Орлов.*Вера Ли", cli("schedule", names, "--format", format_).out)


def test_names_keep_their_order_unless_a_draw_is_asked_for(cli, names):
    def surnames(*flags):
        return [
            each["name"].split()[1]
            for each in cli("schedule", names, "--format", "json", *flags).json["players"]
        ]

    assert surnames() == ["Белова", "Орлов", "Ли"]
    assert surnames("--draw", "rating") == ["Орлов", "Белова", "Ли"]


def test_the_printed_seed_repeats_the_draw(cli, names):
    drawn = cli("schedule", names, "--draw", "lots").out
    seed = re.search(r"seed (\d+)", drawn)[1]
    assert cli("schedule", names, "--draw", "lots", "--seed", seed).out == drawn


def test_it_speaks_russian(cli):
    assert cli("schedule", 21, "--lang", "ru").out.startswith("Таблица Бергера для 21 участника\n")


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["1"], "from 2 to 1000 players, not 1"),
        (["-4"], "not −4"),
        (["1001"], "not 1001"),
        (["6", "--cycles", "0"], "cycles, not 0"),
        (["6", "--draw", "lots"], "file of names"),
        (["6", "--seed", "5"], "goes with a draw"),
        (["missing.txt"], "missing.txt"),
    ],
)
def test_bad_input_gets_one_message(cli, arguments, words):
    status, out, err = cli("schedule", *arguments)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert words in err
