"""What each command does. Only those that show the app import Flet."""

import asyncio
import json
import os
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorer import export as exports
from scorer.export.chat_text import text_of
from scorer.formats import jsonfile
from scorer.formats.errors import InFile
from scorer.formats.record import read_record
from scorer.formats.result import result_of
from scorer.i18n import Translator, number, reports, terms
from scorer.i18n.refusals import EXPECTED, explain
from scorer.library.backup import Backup
from scorer.library.errors import NeitherFileNorGame, NoSuchGame
from scorer.library.files import key_for
from scorer.library.importing import ImportReport, import_file
from scorer.library.library import Library
from scorer.library.summary import Summary
from scorer.rules.game import Game
from scorer.scoresheet.sheet import Sheet
from storage.folder import Folder, data_folder, save_as
from storage.shelf import Store

REFUSED = 2


def open_app(t: Translator) -> None:
    from scorer.hosts.desktop import open_window

    open_window(t)


def serve(t: Translator, port: int | None, lan: bool) -> None:
    from scorer.hosts import server

    server.serve(t, port, lan=lan)


def score(t: Translator, file: Path, as_json: bool) -> None:
    game = _read_game(file)
    if as_json:
        print(json.dumps(result_of(game), ensure_ascii=False))
        return
    print(text_of(Sheet(game, t)))
    if slot := game.next_slot:
        dealer = t("dealer {name}", name=game.players[slot.dealer])
        print(t("Next: {deal}", deal=f"{terms.deal_name(t, game, slot)}, {dealer}"))


def games(t: Translator, as_json: bool) -> None:
    library = _library()
    with _naming(data_folder()):
        deque(library.scan(), maxlen=0)
    summaries = library.summaries()
    if as_json:
        keys = ("id", "started", "players", "totals", "ranks", "finished", "ended_early", "note")
        listed = [{key: getattr(summary, key) for key in keys} for summary in summaries]
        print(json.dumps(listed, ensure_ascii=False))
    else:
        print("\n".join(_game_line(t, each) for each in summaries) or t("No games yet."))
    for problem in library.unreadable().values():
        print(explain(t, problem), file=sys.stderr)


def export(t: Translator, source: str, output: Path) -> None:
    if os.path.exists(source):  # noqa: PTH110 (unlike Path.exists, it takes any id for a name)
        game = _read_game(Path(source))
    else:
        try:
            game, _ = _library().files.load(key_for(terms.one_line(source)))
        except NoSuchGame:
            raise InFile(source, NeitherFileNorGame()) from None
    with _naming(output):
        save_as(output, exports.export(Sheet(game, t), output.suffix))
    print(t("Saved: {name}", name=output))


def backup(t: Translator, output: Path) -> None:
    made = Backup(_library().files)
    with _naming(data_folder()):
        deque(made.gather(), maxlen=0)
    with _naming(output):
        save_as(output, made.to_bytes())
    print(t("Games in the backup: {count}", count=len(made.records)))
    for problem in made.left_out:
        print(t("Left out: {problem}", problem=explain(t, problem)), file=sys.stderr)


def import_files(t: Translator, files: list[Path]) -> int:
    library, report = _library(), ImportReport()

    async def import_all() -> None:
        for file in files:
            try:
                data = jsonfile.read_limited(file, jsonfile.BACKUP_MEGABYTES)
            except OSError as cause:
                report.refused.append(InFile(str(file), cause))
                continue
            async for done in import_file(library, str(file), data, report):
                if sys.stderr.isatty():
                    print(f"{done:4.0%}" if done < 1 else "    ", end="\r", file=sys.stderr)

    asyncio.run(import_all())
    print("\n".join(reports.import_successes(t, report)))
    for line in reports.import_refusals(t, report):
        print(line, file=sys.stderr)
    return REFUSED if report.refused else 0


def build_web(t: Translator, output: Path) -> None:
    from scorer.hosts.build import build_site

    with _naming(output):
        build_site(output)
    print(t("The offline app is in {folder}. Put it on any host with HTTPS.", folder=output))


def _library() -> Library:
    return Library(Store(Folder(data_folder())))


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except EXPECTED as cause:
        raise InFile(str(path), cause) from None


def _read_game(file: Path) -> Game:
    with _naming(file):
        return read_record(jsonfile.read_limited(file, jsonfile.RECORD_MEGABYTES), file.name)


def _game_line(t: Translator, game: Summary) -> str:
    scores = zip(game.players, game.totals, strict=True)
    players = ", ".join(f"{name} {number(total)}" for name, total in scores)
    status = terms.status(t, game.finished, game.ended_early)
    return "  ".join((game.id, t.date(game.started), status, players, terms.one_line(game.note)))
