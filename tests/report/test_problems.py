from collections import Counter
from importlib import import_module

from berger.model.problems import Problem
from berger.report.problems import AREAS, word

MODULES = [import_module(f"berger.report.problems.{area}") for area in AREAS]


class Templates:
    """A language that fills nothing in."""

    def text(self, message, /, **fields):
        return message

    def listing(self, items):
        return ""


def test_no_message_hides_another_of_the_same_code():
    codes = Counter(code for module in MODULES for code in module.MESSAGES)
    assert [code for code in codes if codes[code] > 1] == []


def test_every_hint_is_shown_with_its_message():
    hints = [pair for module in MODULES for pair in getattr(module, "HINTS", {}).items()]
    assert [code for code, hint in hints if hint not in word(Problem(code), Templates(), hints=True)] == []
