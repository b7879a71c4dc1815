"""The `barnabasky` command line: its arguments, and how a refusal ends the run."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import partial
from ipaddress import IPv4Address
from pathlib import Path

from scorer.cli import commands
from scorer.formats.dates import parse_date
from scorer.formats.errors import BadDate
from scorer.i18n import LANGUAGES, Translator, marked, system_language, translator
from scorer.i18n.refusals import EXPECTED, explain
from scorer.seasons.ranking import Column

_INTERRUPTED = 130
"""The exit status that shells expect after Ctrl+C."""
_ORDERS = (Column.WINS, Column.PLACE, Column.POINTS, Column.PER_GAME, Column.MONEY)
_HIGHEST_PORT = 65535
_PORT_DIGITS = len(str(_HIGHEST_PORT))
# Python ships no translation of argparse, so our catalogue holds the messages that users meet.
_ARGPARSE_MESSAGES = (
    marked("usage: "),
    marked("options"),
    marked("positional arguments"),
    marked("show this help message and exit"),
    marked("%(prog)s: error: %(message)s\n"),
    marked("argument %(argument_name)s: %(message)s"),
    marked("the following arguments are required: %s"),
    marked("unrecognized arguments: %s"),
    marked("expected one argument"),
    marked("not allowed with argument %s"),
    marked("invalid choice: %(value)r (choose from %(choices)s)"),
)


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    language = argparse.ArgumentParser("barnabasky", add_help=False, allow_abbrev=False)
    language.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = language.parse_known_args(arguments)
    t = translator(chosen.lang or system_language())
    # argparse passes each of its own messages through the function that it calls `_`.
    vars(argparse)["_"] = lambda message: message and t.gettext(message)
    options = vars(_parser(t).parse_args(rest))
    del options["lang"]
    command = options.pop("command")
    try:
        return command(t, **options) or 0
    except BrokenPipeError:
        return 1
    except EXPECTED as error:
        print(explain(t, error), file=sys.stderr)
        return commands.REFUSED
    except KeyboardInterrupt:
        return _INTERRUPTED


def _parser(t: Translator) -> argparse.ArgumentParser:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--lang", choices=LANGUAGES, help=t("language of the output"))
    parser = argparse.ArgumentParser(
        "barnabasky",
        description=t("Score keeper for Barnabášky. With no command, it opens the app."),
        parents=[common],
        allow_abbrev=False,
    )
    parser.set_defaults(command=commands.open_app)
    subparsers = parser.add_subparsers(title=t("commands"))

    def add(name: str, command: object, summary: str) -> argparse.ArgumentParser:
        subparser = subparsers.add_parser(
            name, help=summary, description=summary, parents=[common], allow_abbrev=False
        )
        subparser.set_defaults(command=command)
        return subparser

    def port(text: str) -> int:
        if not (text.isdecimal() and len(text) <= _PORT_DIGITS and int(text) <= _HIGHEST_PORT):
            raise argparse.ArgumentTypeError(t("a port is a number from 0 to 65535"))
        return int(text)

    def day(text: str) -> date:
        try:
            return parse_date(text)
        except BadDate as refusal:
            raise argparse.ArgumentTypeError(explain(t, refusal)) from None

    serve = add("serve", commands.serve, t("serve the app to a browser"))
    serve.add_argument("--port", type=port, metavar="N", help=t("the port; 0 takes any free one"))
    serve.add_argument("--lan", action="store_true", help=t("share the table on the local network"))
    serve.add_argument(
        "--address",
        type=partial(_own_address, t),
        metavar="IP",
        help=t("like --lan, with this address of the computer in the codes"),
    )

    score = add("score", commands.score, t("check a record and print its standings"))
    score.add_argument("file", type=Path, metavar="FILE")
    games = add("games", commands.games, t("list the stored games, newest first"))
    stats = add("stats", commands.stats, t("print a season’s table"))
    for flag, name, summary in (
        ("--from", "first", t("the first day, such as 2026-01-01")),
        ("--to", "last", t("the last day")),
    ):
        stats.add_argument(flag, dest=name, type=day, metavar="DATE", help=summary)
    stats.add_argument(
        "--group", metavar="NAME", help=t('only this group; "" takes the games with no group')
    )
    stats.add_argument(
        "--by",
        choices=[column.value for column in _ORDERS],
        default=Column.WINS.value,
        help=t("what gives the order and the places; wins if left out"),
    )
    stats.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help=t("write .txt, .csv or .xlsx")
    )
    for subparser in (score, games, stats):
        subparser.add_argument("--json", dest="as_json", action="store_true", help=t("print JSON"))

    export = add("export", commands.export, t("write a game as .txt, .csv, .xlsx, .html or .json"))
    link = add("link", commands.link, t("print a link that holds a whole game"))
    link.add_argument("--site", metavar="URL", help=t("the offline app’s address"))
    for subparser in (export, link):
        subparser.add_argument("source", metavar="FILE_OR_ID")
    backup = add("backup", commands.backup, t("write every stored game to one file"))
    import_ = add(
        "import", commands.import_files, t("store records, backups, links and spreadsheets")
    )
    import_.add_argument("files", nargs="+", metavar="FILE_OR_LINK")
    import_.add_argument(
        "--bring-back", action="store_true", help=t("restore the games that were deleted")
    )
    _add_flags_for_spreadsheets(t, import_)
    build_web = add("build-web", commands.build_web, t("build the installable offline app"))
    build_web.add_argument(
        "--site",
        type=partial(_web_address, t),
        metavar="URL",
        help=t("where it will be published, for the picture in a chat's preview"),
    )
    for subparser, target in ((export, "OUT"), (backup, "OUT"), (build_web, "DIR")):
        subparser.add_argument(
            "-o", "--output", type=Path, required=True, metavar=target, help=t("where to write")
        )
    return parser


def _add_flags_for_spreadsheets(t: Translator, parser: argparse.ArgumentParser) -> None:
    flags = parser.add_argument_group(t("for a spreadsheet (.csv, .tsv or .txt)"))
    flags.add_argument("--people", metavar="A,B,C", help=t("the columns that are people"))
    flags.add_argument("--group", metavar="NAME", default="", help=t("the group of its games"))
    _add_opposite_flags(
        flags.add_mutually_exclusive_group(),
        "lowest_wins",
        yes=("--lowest-wins", t("the lowest total wins")),
        no=("--highest-wins", t("the highest total wins")),
    )
    _add_opposite_flags(
        flags.add_mutually_exclusive_group(),
        "day_first",
        yes=("--day-first", t("6/3/2026 is in March")),
        no=("--month-first", t("6/3/2026 is in June")),
    )


def _add_opposite_flags(
    pair: argparse._MutuallyExclusiveGroup, name: str, yes: tuple[str, str], no: tuple[str, str]
) -> None:
    """Each is a flag and its help. They set `name` to True or False; with neither, it is None."""
    for answer, (flag, summary) in ((True, yes), (False, no)):
        pair.add_argument(flag, dest=name, action="store_const", const=answer, help=summary)


def _own_address(t: Translator, text: str) -> str:
    with suppress(ValueError):
        address = IPv4Address(text)
        if not (address.is_unspecified or address.is_multicast or address.is_reserved):
            return text
    raise argparse.ArgumentTypeError(
        t("give this computer's address on the network, such as 192.168.1.20")
    )


def _web_address(t: Translator, text: str) -> str:
    if not re.fullmatch(r"https?://[^\s/?#][^\s?#]*", text):
        raise argparse.ArgumentTypeError(
            t("give the site's whole address, beginning with https://")
        )
    return text
