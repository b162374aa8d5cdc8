"""Bytes to text, in the encoding that the user names or else in the one that chardet finds."""

import codecs
from typing import NamedTuple

from berger.formats.found import Reading
from berger.model.problems import InputError, Problem

# With cp1250 among them, Western European files are misread.
_DETECTED = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251", "cp1252", "cp866", "koi8-r")
# Python has these as text encodings, but no file is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape", "utf-7")
_SHOWN_BEFORE_THE_GUESS = 9  # a refusal words only its first ten problems
DAMAGED = "\ufffd"


class Encoding(NamedTuple):
    name: str
    guessed: bool = False  # detected, and neither Unicode nor plain ASCII
    detected: bool = False

    def decode(self, data: bytes) -> str:
        try:
            return data.decode(self.name, "replace" if self.detected else "strict")
        except UnicodeDecodeError as error:
            line = data.count(b"\n", 0, error.start) + 1
            raise self.refusal(line if line > 1 else None) from None

    def skim(self, data: bytes) -> str:
        """For text that is only searched for known words, where a stray byte does no harm."""
        return data.decode(self.name, "replace")

    def refusal(self, line: int | None = None) -> InputError:
        return InputError(Problem("wrong-encoding", line=line, facts={"encoding": self.name}))

    def noted_in(self, reading: Reading) -> Reading:
        warnings = (self._guess(), *reading.warnings) if self.guessed else reading.warnings
        if names := tuple(player.name for player in reading.event.players if DAMAGED in player.name):
            warnings += (Problem("damaged-names", players=names),)
        return reading._replace(encoding=self.name, encoding_guessed=self.guessed, warnings=warnings)

    def noted_among(self, problems: tuple[Problem, ...]) -> tuple[Problem, ...]:
        """A wrong guess may be the cause of a refusal, and so may a wrong order of bytes."""
        if not (self.guessed or (self.detected and self.name.startswith("utf-16-"))):
            return problems
        return (*problems[:_SHOWN_BEFORE_THE_GUESS], self._guess(), *problems[_SHOWN_BEFORE_THE_GUESS:])

    def _guess(self) -> Problem:
        return Problem("encoding-guessed", facts={"encoding": self.name})


UTF_8 = Encoding("utf-8")


def named_encoding(spelling: str) -> Encoding:
    try:
        name = codecs.lookup(spelling).name
        "".encode(name)  # refuses base64 and its like
    except (LookupError, ValueError):
        name = "undefined"
    if name in _NOT_FOR_FILES:
        raise InputError(Problem("unknown-encoding", facts={"encoding": spelling}))
    return Encoding(name.removesuffix("-sig"))


def detected_encoding(data: bytes) -> Encoding:
    import chardet  # it takes longer to load than a table takes to rank

    found = chardet.detect(data, include_encodings=_DETECTED, max_bytes=len(data) + 1, compat_names=False)
    if (name := found["encoding"]) is None:
        raise InputError(Problem("not-text"))
    is_guess = not (name.startswith("utf") or data.isascii())
    return Encoding(name.removesuffix("-sig"), is_guess, detected=True)
