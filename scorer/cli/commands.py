"""What each command does. Only those that show the app import Flet."""

import asyncio
import glob
import json
import os
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from scorer.formats import jsonfile
from scorer.formats.errors import InFile, Remark
from scorer.formats.fields import Json
from scorer.formats.link import link_to, looks_like_link, site_in
from scorer.formats.record import id_of, json_number, read_record
from scorer.formats.result import result_of
from scorer.i18n import Translator, marked, notices, number, terms
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.errors import NoSuchGame
from scorer.library.games.files import key_for
from scorer.library.library import Library
from scorer.library.receiving.arrivals import Received
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import Import
from scorer.library.transfer.overwriting import save_keeping_games
from scorer.reports.export import export_game, export_season
from scorer.reports.export.chat_text import game_text
from scorer.reports.export.season_text import season_text
from scorer.reports.listing import (
    double_warning,
    marks_of,
    status_of,
    unreadable_warning,
    with_present_names,
)
from scorer.reports.scoresheet import Scoresheet
from scorer.reports.season_sheet import SeasonSheet
from scorer.rules.errors import Refusal
from scorer.rules.record import Record
from scorer.seasons.groups import Group, group_key, group_named
from scorer.seasons.ranking import Column, Order
from scorer.seasons.season import Selection, Span, Standing
from scorer.seasons.story.of_season import facts_of_season
from scorer.seasons.summary import Summary, summary_of
from storage.causes import real_causes
from storage.folder import Folder, data_folder
from storage.shelf import Store

REFUSED = 2
_LINK_SHOWN = 40
"""How many characters of a link name it in a message."""


def open_app(t: Translator) -> None:
    from scorer.hosts.desktop import open_window

    open_window(t)


def serve(t: Translator, port: int | None, lan: bool, address: str | None) -> None:
    from scorer.hosts import server

    if port is None:
        port = server.DEFAULT_PORT
    if lan or address:
        server.share_the_table(t, port, address)
    else:
        server.serve(t, port)


def score(t: Translator, file: Path, as_json: bool) -> None:
    record = _read_file(t, file)
    if as_json:
        _print_json(result_of(record))
        return
    print(game_text(Scoresheet(record, t)))
    sitting = record.game.sitting
    if slot := sitting.next_slot:
        dealer = t("dealer {name}", name=sitting.players[slot.dealer])
        print(t("Next: {deal}", deal=f"{terms.deal_name(t, sitting, slot)}, {dealer}"))


def games(t: Translator, as_json: bool) -> None:
    library = _read_library(t)
    game_index = library.game_index
    summaries = game_index.summaries()
    if as_json:
        _print_json(list(map(_game_json, summaries)))
        return
    people = library.people.current
    lines = [_game_line(t, with_present_names(game, people)) for game in summaries]
    if missing := unreadable_warning(t, len(game_index.unreadable())):
        lines.append(missing)
    print("\n".join(lines) or t("No games yet."))


def stats(
    t: Translator,
    first: date | None,
    last: date | None,
    group: str | None,
    by: str,
    as_json: bool,
    output: Path | None,
) -> None:
    selection = Selection(Span(first, last), group=group)
    library = _read_library(t)
    if library.people.problem:
        _warn(t, [library.people.problem])
    groups = library.seasons.groups
    if group and group_key(group) and not group_named(group, groups):
        raise _no_such_group(group, groups)
    sheet = SeasonSheet(library.seasons.of(selection), t, Order(Column(by)), groups=groups)
    if output:
        with _naming(output):
            data = export_season(sheet, output.suffix)
        _save(t, output, data)
    if as_json:
        _print_json(_season_json(sheet))
    elif output:
        print(t("Saved: {file}", file=output))
    else:
        print(season_text(sheet))


def export(t: Translator, source: str, output: Path) -> None:
    library = _library()
    record = _file_or_game(t, library, source)
    colours = library.people.colours_of(record.game.players)
    people = library.people.current
    season_facts = []
    if not _is_file(source):
        game = summary_of(key_for(terms.one_line(source)), record)
        season_facts = facts_of_season(game, library.game_index.summaries(), people)
    sheet = Scoresheet(record, t, colours, people, season_facts)
    with _naming(output):
        data = export_game(sheet, output.suffix)
    _save(t, output, data)
    print(t("Saved: {file}", file=output))


def link(t: Translator, source: str, site: str | None) -> None:
    library = _library()
    site = library.settings.current.site if site is None else site_in(site)
    record = _file_or_game(t, library, source)
    print(link_to(record.with_header(id=id_of(record)), site))


def backup(t: Translator, output: Path) -> int:
    library = _library()
    made = Backup(library)
    _read_all(t, library)
    with _naming(data_folder()):
        for _ in made.gather():
            pass
    files = made.files(output.name)
    for name, data in files:
        _save(t, output.parent / name, data)
    print(t("Games in the backup: {count}", count=len(made.records)))
    if made.records:
        asyncio.run(made.note_as_safe())
    if len(files) > 1:
        names = ", ".join(name for name, _ in files)
        print(t("They take several files; import them all: {names}", names=names))
    for line in notices.left_out_lines(t, made):
        print(line, file=sys.stderr)
    if library.people.can_be_restored:
        print(t("Open the app to restore the previous list of people."), file=sys.stderr)
    return REFUSED if made.left_out or made.people_problem else 0


def import_files(
    t: Translator,
    files: list[str],
    bring_back: bool,
    people: str | None,
    group: str,
    lowest_wins: bool | None,
    day_first: bool | None,
) -> int:
    # Imported here, so that the app starts without the reader of spreadsheets.
    from scorer.cli.spreadsheets import SheetImport
    from scorer.library.transfer.spreadsheets.recognising import megabytes_allowed, sheet_in_file

    library = _library()
    incoming = Import(library, bring_back=bring_back)
    sheets = SheetImport(t, library, incoming, bring_back, people, group, lowest_wins, day_first)

    def steps_for(source: str) -> AsyncIterator[float]:
        if not os.path.exists(source) and looks_like_link(source):  # noqa: PTH110
            return incoming.of_text(terms.one_line(source, _LINK_SHOWN), source)
        data = _read_limited(Path(source), megabytes_allowed(source))
        sheet = sheet_in_file(source, data)
        return sheets.store(source, sheet) if sheet else incoming.of_file(source, data)

    async def import_one(source: str) -> None:
        try:
            async for done in steps_for(source):
                if sys.stderr.isatty():
                    print(f"{done:4.0%}", end="\r", file=sys.stderr)
        except EXPECTED as cause:
            incoming.report.refused.add(InFile(source, cause))

    async def import_all() -> None:
        for argument in files:
            for source in _matching(argument):
                await import_one(source)

    try:
        asyncio.run(import_all())
        _read_all(t, library)
    finally:
        report = incoming.report
        print("\n".join(notices.import_successes(t, report)))
        if report.counts[Received.STILL_DELETED] or sheets.has_left_a_game_deleted:
            print(t("To restore deleted games, import again with --bring-back."))
        if report.counts[Received.HAS_MORE_DEALS]:
            print(t("To compare the copies and choose one, import the same file in the app."))
        for messages in (report.remarks, report.refused):
            for line in notices.message_lines(t, messages):
                print(line, file=sys.stderr)
    for original, copy in library.doubles.in_doubt():
        print(f"{double_warning(t, original)} ({original.id}, {copy.id})", file=sys.stderr)
    return REFUSED if report.refused.kept or sheets.has_left_out_a_game else 0


def build_web(t: Translator, output: Path, site: str | None) -> None:
    from scorer.hosts.build import build_site

    with _naming(output):
        build_site(output, address=site)
    print(t("The offline app is in {folder}. Put it on any host with HTTPS.", folder=output))


def _library() -> Library:
    return Library(Store(Folder(data_folder())))


def _read_all(t: Translator, library: Library) -> None:
    """Reading merges a sync tool's files into their games, and says what those have changed."""
    with _naming(data_folder()):
        asyncio.run(library.read_all())
    for update in library.synced:
        print(notices.update_line(t, update), file=sys.stderr)


def _read_library(t: Translator) -> Library:
    library = _library()
    _read_all(t, library)
    _warn(t, (file.problem for file in library.game_index.unreadable()))
    return library


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except EXPECTED as cause:
        raise InFile(str(path), cause) from None


def _warn(t: Translator, problems: Iterable[Exception]) -> None:
    for problem in problems:
        print(explain(t, problem), file=sys.stderr)


def _print_json(document: object) -> None:
    # PowerShell decodes a pipe in the console's code page, which only ASCII is sure to survive.
    print(json.dumps(document, ensure_ascii=not sys.stdout.isatty()))


def _read_limited(file: Path, megabytes: int) -> bytes:
    with real_causes(file):
        return jsonfile.read_limited(file, megabytes)


def _read_file(t: Translator, file: Path) -> Record:
    remarks: list[Remark] = []
    with _naming(file):
        data = _read_limited(file, jsonfile.RECORD_MEGABYTES)
        record = read_record(data, file.name, remarks)
    _warn(t, (InFile(str(file), remark) for remark in remarks))
    return record


def _is_file(source: str) -> bool:
    return os.path.exists(source)  # noqa: PTH110 (unlike Path.exists, it takes any id for a name)


def _matching(argument: str) -> list[str]:
    """Windows's shells leave it to each program to expand `*.json`."""
    if _is_file(argument) or looks_like_link(argument):
        return [argument]
    # There a bracket is an ordinary character.
    pattern = argument.replace("[", "[[]")
    return sorted(glob.glob(pattern)) or [argument]  # noqa: PTH207 (Path takes no whole path)


def _file_or_game(t: Translator, library: Library, source: str) -> Record:
    if _is_file(source):
        return _read_file(t, Path(source))
    _read_all(t, library)
    try:
        return library.files.load(key_for(terms.one_line(source)))
    except NoSuchGame:
        raise InFile(
            source,
            Refusal(
                marked("There is no such file, and no stored game has this id."),
                code="neither_file_nor_game",
            ),
        ) from None


def _save(t: Translator, path: Path, data: bytes) -> None:
    with _naming(path):
        kept = save_keeping_games(path, data)
    if kept:
        print(notices.older_file_kept(t, kept.name), file=sys.stderr)


def _no_such_group(name: str, groups: list[Group]) -> Refusal:
    names = [f'"{group.name}"' for group in groups if group.name]
    if names:
        message = marked('No game is in the group "{name}". The groups are: {names}.')
    else:
        message = marked('No game is in the group "{name}". No group has a name yet.')
    return Refusal(message, code="no_such_group", name=terms.one_line(name), names=", ".join(names))


def _game_json(game: Summary) -> Json:
    keys = ("id", "started", "players", "totals", "ranks", "finished", "ended_early", "note")
    optional = {
        "group": game.group,
        "left": game.left,
        "did_not_play": game.did_not_play,
        "not_counted": game.exclusion,
        "rivals": game.rivals,
    }
    document = {key: getattr(game, key) for key in keys}
    return document | {key: value for key, value in optional.items() if value}


def _game_line(t: Translator, game: Summary) -> str:
    scores = zip(game.players, game.totals, strict=True)
    players = ", ".join(f"{name} {number(total)}" for name, total in scores)
    status = ", ".join((status_of(t, game), *marks_of(t, game)))
    return "  ".join((game.id, t.date(game.started), status, players, terms.one_line(game.note)))


def _season_json(sheet: SeasonSheet) -> Json:
    season = sheet.season
    players = [_standing_json(sheet, standing) for standing in sheet.ranking.standings]
    document: Json = {"games": len(season.games), "players": players}
    if season.currencies:
        document["payments"] = [
            {"from": payer, "to": payee, "amount": json_number(amount), "currency": currency}
            for payer, payee, amount, currency in season.payments
        ]
    if season.unsettled:
        document["unsettled"] = [game.id for game in season.unsettled]
    if season.unreadable:
        document["unreadable"] = sorted(file.problem.name for file in season.unreadable)
    return document


def _standing_json(sheet: SeasonSheet, standing: Standing) -> Json:
    money = {currency: json_number(amount) for currency, amount in standing.money.items()}
    return {
        "name": standing.name,
        "place": sheet.ranking.places.get(standing.key),
        "games": standing.games,
        "wins": standing.wins,
        "average_place": None if standing.average_place is None else float(standing.average_place),
        "points": standing.points,
        "per_game": None if standing.per_game is None else float(standing.per_game),
        **({"money": money} if sheet.season.currencies else {}),
    }
