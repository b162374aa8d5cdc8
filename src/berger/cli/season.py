"""berger season FILE..."""

from argparse import ArgumentParser, Namespace

from berger.api import season
from berger.api.words import Language
from berger.cli import output, reading, source
from berger.cli.streams import warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    add, text = parser.add_argument, lang.text
    source.add_arguments(parser, lang, files="+", decisions=False)
    output.add_format_and_file(parser, lang)
    add("--best", metavar="N", type=int, help=text("only a player's best N results count"))
    add(
        "--place-points",
        metavar="10,8,6",
        default="",
        help=text("points for places, in place of game points"),
    )
    add("--title", metavar="TEXT", default="", help=text("the table's heading"))
    add(
        "--same",
        metavar="KEY",
        action="append",
        default=[],
        help=text("answer a warning: the entries of this key are one player"),
    )
    add(
        "--different",
        metavar="KEY",
        action="append",
        default=[],
        help=text("answer a warning: they are two players"),
    )


def run(options: Namespace, lang: Language) -> int:
    format_ = output.chosen_format(options, options.file)
    loaded = [
        season.load_named(reading.read(file, options), source.overrides(options), file, lang)
        for file in options.file
    ]
    found = season.table(
        [each.ranking.event for each in loaded],
        lang,
        best=options.best,
        place_points=options.place_points,
        same=options.same,
        different=options.different,
    )
    output.deliver(season.file(found, options.title, format_, lang), format_, options.output)
    warn([warning for each in loaded for warning in each.warnings], lang)
    warn(list(season.cautions(found, lang)), lang)
    for question in season.questions(found, lang):  # one by one, so that none is left out
        warn([question], lang)
    return 0
