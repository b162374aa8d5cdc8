"""The examples in the docs are run, and their links followed."""

import doctest
import re
import shlex
from fractions import Fraction
from pathlib import Path

import pytest

import berger
from berger.model.numbers import parse_number, round_half_up
from berger.report import reference
from berger.tiebreaks.registry import DEFINITIONS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
TEXTS = {page: page.read_text(encoding="utf-8") for page in PAGES}
SESSIONS = [
    pytest.param(command, output, id=f"{page.name}: {command}")
    for page, text in TEXTS.items()
    for block in re.findall(r"(?s)```console\n(.*?)```", text)
    for command, output in re.findall(
        r"(?m)^\$ berger (.*examples/.*|schedule \d.*)\n((?:(?!\$ ).*\n)*)", block
    )
]
WORKED = re.findall(
    r"(?m)^\| `([A-Z0-9/+-]+)` \|.*\| (\w+): `([^`]+)`", TEXTS[ROOT / "docs" / "tiebreaks.md"]
)


@pytest.fixture(autouse=True)
def _in_the_checkout(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.mark.parametrize(("command", "output"), SESSIONS)
def test_a_command_prints_what_the_docs_show(cli, command, output):
    run = cli(*shlex.split(command))
    assert doctest.OutputChecker().check_output(output, run.err + run.out, doctest.ELLIPSIS), (
        run.err + run.out
    )


@pytest.mark.parametrize("page", [page for page in PAGES if ">>>" in TEXTS[page]], ids=lambda page: page.name)
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(
        TEXTS[page].replace("```", ""), {}, page.name, str(page), 0
    )
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0


def test_the_packages_own_example():
    assert doctest.testmod(berger) == (0, 3)


def arithmetic(text):
    exact = re.sub(r"[\d.¼½¾]+", lambda number: repr(parse_number(number[0])), text)
    return eval(exact.translate(str.maketrans("×÷−", "*/-")), {"Fraction": Fraction})


@pytest.mark.parametrize(("code", "name", "working"), WORKED)
def test_a_worked_tiebreak_adds_up_and_is_the_engines_figure(code, name, working):
    file = "swiss.trf" if code.startswith(("BH", "FB", "AOB")) else "round-robin.trf"
    [row] = [row for row in berger.standings(f"examples/{file}", tiebreaks=code) if row.name == name]
    sides = [arithmetic(side) for side in re.split("[=≈]", working)]
    assert row.tiebreaks[code] == sides[-1] == (round_half_up(sides[0]) if "≈" in working else sides[0])


def test_every_tiebreak_has_a_worked_example():
    assert {code for code, _, _ in WORKED} >= set(DEFINITIONS) - {"DE"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", TEXTS[page])
    assert [target for target in targets if not (page.parent / target).exists()] == []


FOR_ORGANISERS = ("page", "swiss", "round-robin", "teams", "report", "export", "host", "organisers.ru")
GUIDES = {name: TEXTS[ROOT / "docs" / f"{name}.md"] for name in FOR_ORGANISERS} | {
    path: text for path, text in reference.pages().items() if path.endswith(("/swiss.html", "/teams.html"))
}


@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_calls_each_control_by_its_label(name):
    wording = "".join(path.read_text("utf-8") for path in ROOT.glob("web/src/view/**/messages.ts"))
    labels = set(re.findall(r'["`]([^"`\n]*?)\.?["`]', wording.replace("${round}", "1")))
    named = re.findall(r"(?:\*\*|«|“)(.+?)(?:\*\*|»|”)", " ".join(GUIDES[name].split()))
    assert named
    assert {label for path in named for label in path.split(" → ")} - labels == set()
