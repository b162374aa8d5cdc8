import posixpath
import re

import pytest

from berger.model.regulations import System
from berger.report.reference import pages
from berger.tiebreaks.presets import OFFERED
from berger.tiebreaks.registry import DEFINITIONS

FILES = pages()
PAGES = [path for path in FILES if path.endswith(".html")]


@pytest.mark.parametrize("path", PAGES)
def test_a_page_needs_no_script_and_its_links_lead_somewhere(path):
    assert not re.search(r"<script|<style| style=|https?:", FILES[path])
    for address, anchor in re.findall(r'href="(?!data:)([^"#]*)#?([^"]*)"', FILES[path]):
        target = posixpath.normpath(posixpath.join(posixpath.dirname(path), address)) if address else path
        is_calculator = target == f"{path.split('/')[1]}.html"  # in the page's own language
        assert is_calculator or (target in FILES and (not anchor or f'id="{anchor}"' in FILES[target]))


@pytest.mark.parametrize("lang", ["en", "ru"])
def test_every_code_has_a_worked_example(lang):
    sections = dict(
        re.findall(r'<section id="(\w+)">(.*?)</section>', FILES[f"reference/{lang}/tiebreaks.html"])
    )
    assert list(sections) == list(DEFINITIONS)
    assert all('class="example"' in section for section in sections.values())
    assert all(
        f">{code}<" in sections[code.split("/")[0]] for code in OFFERED[System.ROUND_ROBIN] if "/" in code
    )


def test_the_figures_are_the_engines():
    # Vera beat Gleb (2½) and Dina (2), and drew with Egor (1½).
    assert "4½ + ½ × 1½ = 5¼" in FILES["reference/en/tiebreaks.html"]
    # Boris's forfeit win counts as Egor's adjusted 2 points in 2026, and as his own 3 in 2024.
    assert "Boris</td><td>8½</td><td>9½</td>" in FILES["reference/en/buchholz.html"]


def test_the_tables_run_from_4_to_16_players():
    page = FILES["reference/ru/tables.html"]
    assert re.findall(r'id="players-(\d+)"', page) == ["4", "6", "8", "10", "12", "14", "16"]
    assert "<h2>15 или 16 участников</h2>" in page
    assert "<td>2</td><td>6–4</td><td>5–3</td><td>1–2</td>" in page
