"""A folder as the medium: atomic writes under a lock that other processes respect."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LOCK_TIMEOUT = 5
_REPLACE_ATTEMPTS = 20 if sys.platform == "win32" else 1


def data_folder() -> Path:
    """The same folder however the app is started."""
    if chosen := os.environ.get("BARNABASKY_DATA"):
        return Path(chosen).expanduser().absolute()
    # `flet run` sets this variable too, which would give a desktop a second folder.
    if os.environ.get("FLET_PLATFORM") in ("android", "ios"):
        return Path(os.environ["FLET_APP_STORAGE_DATA"])
    from platformdirs import user_data_path

    return user_data_path("barnabasky", appauthor=False)


def write_atomically(path: Path, data: bytes, temporary: Path, mode: int = 0o666) -> None:
    """After a failure or a crash at any point, `path` holds the old bytes or the new."""
    try:
        with open(temporary, "wb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    # The new file is in place, so this is no failed save; Windows cannot sync a folder at all.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def save_as(path: Path, data: bytes) -> None:
    """Writes a file of the user's choosing; a failure leaves an older one of that name whole."""
    if path.exists() and not path.is_file():
        path.write_bytes(data)  # A pipe or a device must not be replaced.
    else:
        path = path.resolve()
        write_atomically(path, data, path.with_name(f".barnabasky-{os.getpid()}.tmp"))


def _replace(source: Path, target: Path) -> None:
    # On Windows a reader or a virus scanner blocks the replacement for a moment.
    for _ in range(_REPLACE_ATTEMPTS - 1):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.025)
    source.replace(target)


class Folder:
    def __init__(self, root: Path) -> None:
        self.root = root

    def stamps(self, shelf: str) -> dict[str, tuple[int, ...]]:
        found: dict[str, tuple[int, ...]] = {}
        with suppress(FileNotFoundError), os.scandir(self.root / shelf) as entries:
            for entry in entries:
                with suppress(FileNotFoundError):
                    status = entry.stat()
                    found[entry.name] = (status.st_mtime_ns, status.st_size, status.st_ino)
        return found

    def read(self, name: str) -> bytes | None:
        try:
            return (self.root / name).read_bytes()
        except FileNotFoundError:
            return None

    def write(self, name: str, data: bytes) -> None:
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        # Writers hold the lock, so one temporary name will do and crashes leave no pile of them.
        write_atomically(path, data, path.with_name(".writing"), mode=0o600)

    def remove(self, name: str) -> None:
        (self.root / name).unlink(missing_ok=True)

    @contextmanager
    def lock(self) -> Iterator[None]:
        from filelock import FileLock

        self.root.mkdir(parents=True, exist_ok=True)
        with FileLock(self.root / ".lock").acquire(timeout=LOCK_TIMEOUT, poll_interval=0.002):
            yield

    async def flush(self) -> None:
        """Every write has been synced already."""
