"""Does all that makes Python import a module late. It runs both here and on the site's Pyodide."""

import hashlib
import importlib
import io
import logging
import pkgutil
import warnings
import zipfile
from datetime import datetime

import scorer
from scorer.formats.backup import read_file
from scorer.formats.link import link_to, read_link
from scorer.formats.record import read_record, write_record
from scorer.i18n import LANGUAGES, translator
from scorer.i18n.refusals import EXPECTED, explain
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.widgets.sharing import _qr

ENCODINGS = (
    *("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1250", "iso8859-2", "cp852", "utf-7", "gb18030"),
)


def digest(data):
    return hashlib.sha256(data).hexdigest()


def import_every_module():
    for module in pkgutil.walk_packages(scorer.__path__, "scorer."):
        importlib.import_module(module.name)


def reading(data):
    remarks = []
    try:
        read_file(data, remarks)
    except EXPECTED as refusal:
        return [explain(translator(language), refusal) for language in LANGUAGES]
    return [remark.code for remark in remarks]


def exports(data):
    record = read_record(data)
    sheet = Scoresheet(record, translator("cs"))
    workbook = zipfile.ZipFile(io.BytesIO(export_game(sheet, ".xlsx")))
    link = link_to(record, "http://127.0.0.1/")
    return {
        "texts": [digest(export_game(sheet, kind)) for kind in (".csv", ".html", ".txt", ".json")],
        "workbook": digest(workbook.read("xl/worksheets/sheet1.xml")),
        "link": digest(write_record(read_link(link))),
        "QR code": _qr("Barnabášky 李"),
        "plain QR code": _qr("http://127.0.0.1/#/add/1"),
    }


def logged_error():
    """A traceback marks the failing part of a line, and suggests a name for a misspelt one."""
    written = io.StringIO()
    log = logging.Logger("late imports")
    log.addHandler(logging.StreamHandler(written))
    try:
        print(1 + scorer.scor)
    except AttributeError:
        log.exception("Žofie")
    return "AttributeError: module 'scorer' has no attribute 'scor'" in written.getvalue()


def outcomes(game, files):
    warnings.showwarning(UserWarning("shown"), UserWarning, __file__, 1, io.StringIO())
    return {
        "exports": exports(game),
        "files": {name: reading(data) for name, data in files.items()},
        "error": logged_error(),
        "date": datetime.strptime("2026-03-01", "%Y-%m-%d").isoformat(),
        "long number": divmod(10**40_000, 7**20_000)[1] % 1000,
    }
