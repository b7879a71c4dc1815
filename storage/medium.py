"""Where the bytes live: a folder, or the browser's database."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Protocol


class Medium(Protocol):
    """Files are named `shelf/file`. Every failure is an `OSError`."""

    is_shared: bool
    """Whether another process can write to it while this one runs."""

    def statuses(self, shelf: str) -> dict[str, tuple[int, ...]]:
        """The files of a shelf, each with a value that changes with it and sorts by age."""

    def read(self, name: str) -> bytes | None: ...

    def write(self, name: str, data: bytes, durable: bool = True) -> None:
        """All or nothing. Unless `durable`, it outlives the process but maybe not a power cut."""

    def add_all(self, files: Mapping[str, bytes]) -> None:
        """Durably writes files that do not exist yet. After a failure, none of them is there."""

    def remove(self, name: str) -> None: ...

    def lock(self) -> AbstractContextManager[object]:
        """Keeps other writers out."""

    async def flush(self) -> None:
        """Returns once the writes so far are safe. If it fails, they are undone."""
