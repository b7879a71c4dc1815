"""The keys of the served app: one for keepers, and one a game for watchers."""

import hmac
import secrets
import time
from contextlib import suppress
from enum import Enum, auto

from storage.errors import StoreError
from storage.shelf import Shelf, Store

_KEY = "table-keys"
_KEY_LENGTH = 32
ONE_TIME_KEY_SECONDS = 120


class Role(Enum):
    KEEPER = auto()
    WATCHER = auto()
    STRANGER = auto()


class Access:
    def __init__(self, store: Store, address: str, *, shared: bool = True) -> None:
        """`shared` says whether other devices can reach `address`."""
        self._shelf = Shelf(store, "settings")
        self._address = address
        self.is_shared = shared
        self.keeper_key = _new_key()
        self._watch_secret = _new_key()
        self._one_time_key = ""
        self._one_time_key_expires = 0.0

    @property
    def file_name(self) -> str:
        """Where in the data folder the keys are kept."""
        return self._shelf.file_name(_KEY)

    async def load(self) -> None:
        """Takes the stored keys, so that printed codes outlive a restart; else makes new ones."""
        try:
            body = self._shelf.read(_KEY).body
        except StoreError:
            body = {}
        keys = body.get("keeper"), body.get("watch")
        if all(isinstance(key, str) and len(key) == _KEY_LENGTH for key in keys):
            self.keeper_key = body["keeper"]
            self._watch_secret = body["watch"]
            return
        # A full or read-only folder must not stop the app. The keys then last for this run only.
        with suppress(OSError, StoreError):
            await self.renew()

    async def renew(self) -> None:
        keeper = _new_key()
        watch = _new_key()
        await self._shelf.overwrite(_KEY, {"keeper": keeper, "watch": watch})
        self.keeper_key = keeper
        self._watch_secret = watch

    def watch_key(self, game: str) -> str:
        return hmac.digest(self._watch_secret.encode(), game.encode(), "sha256").hex()[:_KEY_LENGTH]

    def issue_one_time_key(self) -> str:
        """Stands in for the keeper's key where others can see it, as in a program's arguments."""
        self._one_time_key = _new_key()
        self._one_time_key_expires = time.monotonic() + ONE_TIME_KEY_SECONDS
        return self._one_time_key

    def redeem(self, key: str) -> str:
        """Gives the keeper's key for the one-time key, once. Any other key comes back as it is."""
        is_on_offer = self._one_time_key and time.monotonic() < self._one_time_key_expires
        if not (is_on_offer and _matches(key, self._one_time_key)):
            return key
        self._one_time_key = ""
        return self.keeper_key

    def role(self, key: str, game: str | None) -> Role:
        if _matches(key, self.keeper_key):
            return Role.KEEPER
        if game and _matches(key, self.watch_key(game)):
            return Role.WATCHER
        return Role.STRANGER

    def link(self, route: str) -> str:
        # After the #, a key stays out of request lines and logs.
        return f"{self._address}/#{route}"


def _matches(given: str, key: str) -> bool:
    # A visitor may send any text, even one that is not valid Unicode.
    return hmac.compare_digest(given.encode(errors="replace"), key.encode())


def _new_key() -> str:
    return secrets.token_hex(_KEY_LENGTH // 2)
