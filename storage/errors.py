"""What can go wrong in the store, besides an `OSError` from the medium."""


class StoreError(Exception):
    pass


class Missing(StoreError):
    pass


class Damaged(StoreError):
    pass


class NewerLayout(StoreError):
    """A later release wrote this file."""


class Stale(StoreError):
    """The document has changed since the writer read it."""
