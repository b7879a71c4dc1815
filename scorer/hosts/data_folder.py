"""The data folder and its log of errors, as the desktop and the server open them."""

import logging
from contextlib import suppress
from logging.handlers import RotatingFileHandler

from storage.folder import Folder, data_folder
from storage.shelf import Store

_LOG_BYTES = 500_000
_OWNER_ONLY = 0o600


def open_data_folder() -> Store:
    """Also sends unexpected errors to `errors.log` in that folder, and to stderr."""
    folder = data_folder()
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    file = RotatingFileHandler(
        folder / "errors.log", maxBytes=_LOG_BYTES, backupCount=1, encoding="utf-8", delay=True
    )
    logging.basicConfig(
        level=logging.ERROR,
        format="%(asctime)s %(name)s: %(message)s",
        handlers=[logging.StreamHandler(), file],
    )
    return Store(Folder(folder))


def keep_private(name: str) -> None:
    """The app writes files for their owner alone, but a copied folder may have lost its modes."""
    with suppress(OSError):
        (data_folder() / name).chmod(_OWNER_ONLY)
