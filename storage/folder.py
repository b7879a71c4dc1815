"""A folder as the medium: atomic writes under a lock that other processes respect."""

import errno
import os
import stat
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

LOCK_TIMEOUT = 5
_LOCK_POLL = 0.002
_TEMPORARY = ".writing"
_OWNER_ONLY = 0o600
_ANYONE = 0o666
_REPLACE_ATTEMPTS = 20 if sys.platform == "win32" else 1
_SECONDS_BETWEEN_REPLACE_ATTEMPTS = 0.025


def _is_on_a_phone() -> bool:
    return os.environ.get("FLET_PLATFORM") in ("android", "ios")


def data_folder() -> Path:
    """The same folder however the app is started."""
    if chosen := os.environ.get("BARNABASKY_DATA"):
        return Path(chosen).expanduser().absolute()
    # `flet run` sets this variable too, which would give a desktop a second folder.
    if _is_on_a_phone():
        return Path(os.environ["FLET_APP_STORAGE_DATA"])
    from platformdirs import user_data_path

    return user_data_path("barnabasky", appauthor=False)


def place_for_download(name: str) -> Path:
    """A free name in the user's downloads, or else in the data folder."""
    from platformdirs import user_downloads_path

    folder = user_downloads_path() if user_downloads_path().is_dir() else data_folder() / "exports"
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / name
    numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
    return next(free for free in chain([path], numbered) if not free.exists())


def _write_atomically(
    path: Path, data: bytes, temporary: Path, mode: int = _ANYONE, durable: bool = True
) -> None:
    """After a failure or a crash at any point, `path` holds the old bytes or the new."""
    try:
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            if durable:
                _wait_for_the_disk(file.fileno())
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise


def _wait_for_the_disk(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform in ("darwin", "ios"):
        import fcntl

        # Apple's `fsync` leaves the data in the drive's own cache. A network drive may refuse
        # to empty that, and then we have done what we can.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def _sync_names_in(path: Path) -> None:
    """Until its folder is synced, a power cut can take a new file's name away."""
    # The new file is in place, so this is no failed save; Windows cannot sync a folder at all.
    with suppress(OSError):
        folder = os.open(path, os.O_RDONLY)
        try:
            _wait_for_the_disk(folder)
        finally:
            os.close(folder)


def save_as(path: Path, data: bytes, *, private: bool) -> None:
    """Writes a file of the user's choosing; a failure leaves an older one of that name whole."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced.
    else:
        path = path.resolve()
        temporary = path.with_name(f".barnabasky-{os.getpid()}.tmp")
        _write_atomically(path, data, temporary, _OWNER_ONLY if private else _ANYONE)
        _sync_names_in(path.parent)


def _replace(source: Path, target: Path) -> None:
    # On Windows a reader or a virus scanner blocks the replacement for a moment.
    for _ in range(_REPLACE_ATTEMPTS - 1):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(_SECONDS_BETWEEN_REPLACE_ATTEMPTS)
    source.replace(target)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.is_shared = not _is_on_a_phone()

    def statuses(self, shelf: str) -> dict[str, tuple[int, ...]]:
        found: dict[str, tuple[int, ...]] = {}
        with suppress(FileNotFoundError), os.scandir(self.root / shelf) as entries:
            for entry in entries:
                try:
                    status = entry.stat()
                    found[entry.name] = (status.st_mtime_ns, status.st_size, status.st_ino)
                except FileNotFoundError:
                    pass
                except OSError:
                    found[entry.name] = (0,)  # Reading it will say what is wrong.
        return found

    def read(self, name: str) -> bytes | None:
        path = self.root / name
        try:
            mode = path.stat().st_mode
            if stat.S_ISDIR(mode):
                # Windows would only say that access is denied.
                raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
            if stat.S_ISFIFO(mode):
                raise OSError(errno.ESPIPE, os.strerror(errno.ESPIPE))  # A read would never end.
            return path.read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # Writers hold the lock, so one temporary name will do and crashes leave no pile of them.
        _write_atomically(path, data, path.with_name(_TEMPORARY), _OWNER_ONLY, durable)
        if durable:
            _sync_names_in(path.parent)

    def add_all(self, files: Mapping[str, bytes]) -> None:
        paths = {self.root / name: data for name, data in files.items()}
        folders = {path.parent for path in paths}
        for folder in folders:
            folder.mkdir(parents=True, exist_ok=True)
        written: list[Path] = []
        try:
            for path, data in paths.items():
                _write_atomically(path, data, path.with_name(_TEMPORARY), _OWNER_ONLY)
                written.append(path)
        except OSError:
            for path in written:
                path.unlink()
            raise
        for folder in folders:
            _sync_names_in(folder)

    def remove(self, name: str) -> None:
        path = self.root / name
        # A crash may have left a copy of the same contents there.
        path.with_name(_TEMPORARY).unlink(missing_ok=True)
        path.unlink(missing_ok=True)

    @contextmanager
    def lock(self) -> Iterator[None]:
        self.root.mkdir(parents=True, exist_ok=True)
        with self._lock_file.acquire(timeout=LOCK_TIMEOUT, poll_interval=_LOCK_POLL):
            yield

    @cached_property
    def _lock_file(self) -> "BaseFileLock":
        # Imported here, since the offline app has no such package and never needs it.
        from filelock import FileLock

        return FileLock(self.root / ".lock")

    async def flush(self) -> None:
        """Every write has been synced already."""
