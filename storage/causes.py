"""Finds out why a file could not be used, where Windows gives one error for several causes."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_NEVER_IN_A_NAME = set('*?"<>|:')


@contextmanager
def real_causes(path: Path, *, writing: bool = False) -> Iterator[None]:
    """Raises a failure to use this file again, under the error number of its cause."""
    try:
        yield
    except OSError as error:
        cause = _cause(error, path, writing=writing)
        if cause is None:
            raise
        raise OSError(cause, os.strerror(cause), str(path)) from error


def _cause(error: OSError, path: Path, *, writing: bool) -> int | None:
    if error.errno == errno.EINVAL and _has_a_forbidden_character(path):
        # A reader is told that there is no such file. A writer is told to choose another name.
        return errno.EILSEQ if writing else errno.ENOENT
    if error.errno != errno.EACCES:
        return None
    # Unlike `Path.is_dir`, this does not fail in a folder that we may not look into.
    if os.path.isdir(path):  # noqa: PTH112
        return errno.EISDIR
    # Otherwise it is the folder that refused, when a temporary file was made in it.
    is_about_the_file = path.name in _names_in(error)
    has_the_rights = os.access(path, os.R_OK | os.W_OK) and os.access(path.parent, os.W_OK)
    return errno.EBUSY if is_about_the_file and has_the_rights else None


def _has_a_forbidden_character(path: Path) -> bool:
    # The colon of a drive, as in `C:`, is allowed.
    after_the_drive = str(path).removeprefix(path.drive)
    return not _NEVER_IN_A_NAME.isdisjoint(after_the_drive)


def _names_in(error: OSError) -> list[str]:
    return [Path(file).name for file in (error.filename, error.filename2) if file]
