"""Backups and imports, as the tests of deleting, erasing and backing up need them."""

import json

from scorer.formats.record import to_json
from scorer.i18n import notices, translator
from scorer.library.transfer.backup import Backup
from scorer.library.transfer.importing import Import
from tests import samples


def backup_with(*records, **more):
    games = [to_json(record) for record in records]
    return json.dumps(
        {"format": "barnabasky-backup", "version": 1, "games": games, **more}
    ).encode()


def backup_files(library):
    backup = Backup(library)
    list(backup.gather())
    return [data for _, data in backup.files("b.json")]


def imported(library, data, name="file.json", bring_back=False):
    incoming = Import(library, bring_back)

    async def run():
        async for _ in incoming.of_file(name, data):
            pass

    samples.run(run())
    return incoming.report


def refusals(report):
    return notices.message_lines(translator("en"), report.refused)


def listed_ids(library, deleted=False):
    samples.run(library.read_all())
    return sorted(game.id for game in library.game_index.summaries(deleted=deleted))
