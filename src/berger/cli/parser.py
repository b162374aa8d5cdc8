"""An argument parser that speaks the user's language."""

import argparse
import os
import sys
from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from typing import NoReturn

from berger.api.words import LANGUAGES, Language, language, marked, printable

if sys.platform == "win32":
    import locale

HELP_WIDTH = 100

# argparse looks its own messages up by these words.
_ARGPARSE_MESSAGES = {
    marked("usage: "),
    marked("options"),
    marked("positional arguments"),
    marked("show this help message and exit"),
    marked("the following arguments are required: %s"),
    marked("unrecognized arguments: %s"),
    marked("expected one argument"),
    marked("ignored explicit argument %r"),
    marked("argument %(argument_name)s: %(message)s"),
    marked("invalid choice: %(value)r (choose from %(choices)s)"),
    marked("invalid %(type)s value: %(value)r"),
}


class UsageError(Exception):
    pass


class Parser(argparse.ArgumentParser):
    def __init__(self, prog: str, description: str, lang: Language) -> None:
        # argparse has no hook for a catalogue but this name, which it binds to gettext.
        vars(argparse)["_"] = lambda message: lang.text(message) if message in _ARGPARSE_MESSAGES else message
        # Without abbreviations, a new flag cannot break a script that shortened an old one.
        formatter = partial(argparse.HelpFormatter, width=HELP_WIDTH, max_help_position=36)
        super().__init__(prog, description=description, allow_abbrev=False, formatter_class=formatter)
        self.lang = lang
        self.add_argument("--lang", choices=LANGUAGES, help=lang.text("language of text and messages"))

    def parse(self, arguments: Sequence[str]) -> argparse.Namespace:
        """Flags may stand anywhere. The slower way is needed only for one between optional arguments."""
        options, left_over = self.parse_known_args(arguments)
        return self.parse_intermixed_args(arguments) if left_over else options

    def error(self, message: str) -> NoReturn:
        hint = self.lang.text("See “{command} --help”.", command=self.prog)
        raise UsageError(f"{self.prog}: {printable(message)}\n{hint}")


def chosen_language(arguments: Sequence[str]) -> Language:
    """Known before parsing, since help and usage errors are translated too."""
    words = [part for word in arguments for part in word.split("=", 1)]
    asked = [code for flag, code in pairwise(words) if flag == "--lang"]
    code = asked[-1] if asked else _locale_name()[:2].lower()
    return language(code if code in LANGUAGES else "en")


def _locale_name() -> str:
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if name := os.environ.get(variable):
            return name
    if sys.platform == "win32":
        return locale.getlocale()[0] or ""  # such as "Russian_Russia"
    return ""
