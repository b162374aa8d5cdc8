"""The --port flag of the commands that listen."""

from argparse import ArgumentParser

from berger.api.words import InputError, Language, Problem

_HIGHEST = 65535


def add_port(parser: ArgumentParser, lang: Language, default: int) -> None:
    words = lang.text("the port to listen on (default: {port}; 0 takes any free one)", port=default)
    parser.add_argument("--port", metavar="N", type=int, default=default, help=words)


def check_port(port: int) -> None:
    if not 0 <= port <= _HIGHEST:
        raise InputError(Problem("port-impossible", facts={"port": port}))
