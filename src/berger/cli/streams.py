"""Standard output, standard error and the files that commands write."""

import os
import sys
from collections.abc import Sequence
from typing import BinaryIO, TextIO

from berger.api.words import InputError, Language, Problem, word_all


def file_or_stdin(argument: str) -> str | bytes | BinaryIO:
    if argument != "-":
        return argument
    return sys.stdin.buffer if sys.stdin else b""  # a closed input is an empty one


def abandon(stream: TextIO) -> None:
    """After a failed write. Python flushes again on exit, and would report the failure then."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def remark(line: str) -> None:
    """A message that cannot be shown costs neither the output nor the exit status."""
    try:
        print(line, file=sys.stderr)
    except OSError:
        abandon(sys.stderr)


def tell(problems: Sequence[Problem], lang: Language) -> None:
    for line in word_all(problems, lang, hints=True):
        remark(line)


def warn(problems: Sequence[Problem], lang: Language) -> None:
    for line in word_all(problems, lang, hints=True):
        remark(lang.text("Warning: {message}", message=line))


def show(text: str) -> None:
    """As bytes: a text stream on Windows would add a second CR to the line ends of a CSV."""
    sys.stdout.buffer.write(text.encode(errors="replace"))


def write_atomically(path: str, content: bytes) -> None:
    """A failure leaves the old file whole."""
    target = os.path.realpath(path)
    draft = os.path.join(os.path.dirname(target), f".berger-{os.getpid()}.tmp")
    try:
        # A device or a pipe cannot be replaced, and the path of a folder must fail as one.
        if not os.path.basename(path) or (os.path.exists(path) and not os.path.isfile(path)):
            with open(path, "wb") as file:
                file.write(content)
            return
        with open(draft, "wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if os.path.exists(target):
            open(target, "ab").close()  # replacing a file does not ask whether it is read-only
            os.chmod(draft, os.stat(target).st_mode)
        os.replace(draft, target)
    except OSError as error:
        raise InputError(Problem("cannot-write", path, facts={"reason": error.strerror or ""})) from None
    finally:
        if os.path.exists(draft):
            os.remove(draft)
