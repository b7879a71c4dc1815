"""Walks the tour in a browser."""

from scorer.i18n import translator
from scorer.library.documents.access import Access
from storage.folder import Folder
from storage.shelf import Store
from tests import samples, tour


def _visit(phone, t, address):
    """The form of an earlier scene may hold changes, and then asks before it is left."""
    phone.visit(address)
    if phone.text(t("Apply your changes?")).count():
        phone.tap(t("Discard"))
        phone.visit(address)


def walk(phone, server, records, language, wanted=None):
    """Brings each scene on screen, then gives its name. The server must share its table."""
    access = Access(Store(Folder(server.folder)), "")
    samples.run(access.load())
    t = translator(language)
    touched = set()
    for scene in tour.scenes(t, records):
        if wanted and scene.name not in wanted:
            continue
        key = access.watch_key(scene.address.split("/")[2]) if scene.watcher else server.key
        if scene.address in touched:
            # By way of Home, so that no panel or form is left from an earlier scene.
            _visit(phone, t, f"/?key={server.key}")
            touched.clear()
        if scene.taps:
            touched.add(scene.address)
        _visit(phone, t, f"{scene.address}?key={key}")
        for step in scene.taps:
            phone.type(*step) if isinstance(step, tuple) else phone.tap(step)
        phone.page.mouse.move(0, 0)  # A mouse that rests on an icon brings up its tooltip.
        phone.settle()
        yield scene.name
    if not wanted or "no-key" in wanted:
        _visit(phone, t, "/")
        phone.forget_the_key()
        yield "no-key"
