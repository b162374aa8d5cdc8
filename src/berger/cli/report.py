"""berger report FILE"""

from argparse import ArgumentParser, Namespace

from berger.api import report
from berger.api.report_options import PRIZE_METHODS, SECTIONS, ReportOptions
from berger.api.words import InputError, Language, Problem
from berger.cli import output, source
from berger.cli.streams import warn


def add_arguments(parser: ArgumentParser, lang: Language) -> None:
    source.add_arguments(parser, lang)
    output.add_format_and_file(parser, lang)
    add, text = parser.add_argument, lang.text
    add("--details", metavar="A,B", help=text("players' details, by heading (default: all that are filled)"))
    add(
        "--sections",
        metavar="A,B",
        help=text("what to include, of: {sections}", sections=", ".join(SECTIONS)),
    )
    add(
        "--category",
        dest="categories",
        metavar="TEXT",
        action="append",
        help=text("a category, such as 'Girls: sex=f, born>=2016, prizes=500/300'; repeatable"),
    )
    add("--prizes", metavar="1000,600", help=text("the money for the overall places"))
    add(
        "--prize-method",
        type=str.lower,
        choices=PRIZE_METHODS,
        help=text("how players level on points share the money (default: place)"),
    )
    add("--several-prizes", action="store_true", default=None, help=text("a player may win in each category"))
    add("--clubs", metavar="N", type=int, help=text("add a table of clubs by their best N players"))
    add("--clubs-by", metavar="COLUMN", help=text("the column that names the club (default: club)"))
    add("--arbiter", metavar="NAME", help=text("the chief arbiter, who signs"))
    add("--secretary", metavar="NAME", help=text("the chief secretary, who signs"))
    add("--diplomas", action="store_true", help=text("print the diplomas instead of the report"))


def run(options: Namespace, lang: Language) -> int:
    format_ = output.chosen_format(options, [options.file])
    if options.diplomas and format_ == "xlsx":
        raise InputError(Problem("bad-option", facts={"option": "format", "value": format_}))
    asked = ReportOptions(**{name: getattr(options, name) for name in ReportOptions._fields})
    loaded = report.prepared(source.load(options, lang), asked, lang)
    make = report.diplomas_file if options.diplomas else report.file
    output.deliver(make(loaded.ranking, format_, lang), format_, options.output)
    warn([*loaded.warnings, *(report.diploma_warnings(loaded.ranking) if options.diplomas else ())], lang)
    return 0
