"""Brings a phone that has no browser to a scene of the tour."""

import asyncio
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from scorer.i18n import translator
from scorer.library.documents.access import Access
from scorer.library.library import Library
from storage.shelf import Store
from tests import samples, tour
from tests.headless import App
from tests.memory import Memory

SCENES = tour.scenes(translator("en"), tour.games("three-players"))


@cache
def stocked():
    with TemporaryDirectory() as folder:
        tour.prepare(Path(folder), "three-players", weeks=4)
        medium = Memory.of(Path(folder))
    samples.run(Library(Store(medium)).read_all())
    samples.run(Access(Store(medium), "").load())
    return medium.files


async def arrive(scene, **settings):
    medium = Memory(stocked())
    access = Access(Store(medium), "")
    await access.load()
    app = App(None, access, medium)
    await app.library.settings.change(**settings)
    key = access.watch_key(scene.address.split("/")[2]) if scene.watcher else access.keeper_key
    phone = await app.open(f"{scene.address}?key={key}", {"save_file": None, "capture": b"."})
    for step in scene.taps:
        await phone.tap(step)
        # On a busy machine even short work pauses between its slices.
        while "Working " in phone.text():
            await asyncio.sleep(0.005)
    await phone.settle()
    assert "could not be shown" not in phone.text()
    return phone, medium
