"""The keys of the served app: one for keepers, and one a game for watchers."""

import hmac
import secrets
import time
from enum import Enum, auto

from scorer.formats.errors import bad_value
from scorer.formats.fields import Json, field
from scorer.library.documents import contents
from scorer.library.documents.document import Document
from storage.shelf import Store

_KEY_NAMES = ("keeper", "watch")
_KEY_LENGTH = 32
ONE_TIME_KEY_SECONDS = 120


class Role(Enum):
    KEEPER = auto()
    WATCHER = auto()
    STRANGER = auto()


class Access:
    def __init__(self, store: Store, address: str, *, shared: bool = True) -> None:
        """`shared` says whether other devices can reach `address`."""
        self._document = Document[dict[str, str]](store, contents.TABLE_KEYS, _keys_in, {})
        self._address = address
        self.is_shared = shared
        self.keeper_key = _new_key()
        self._watch_secret = _new_key()
        self._one_time_key = ""
        self._one_time_key_expires = 0.0

    @property
    def file_name(self) -> str:
        """Where in the data folder the keys are kept."""
        return self._document.name

    async def load(self) -> None:
        """Takes the stored keys, so that printed codes outlive a restart; else makes new ones."""
        if not self._document.read():
            # A full or read-only folder must not stop the app. The keys then last for this run.
            with self._document.failure_logged():
                await self._document.update(lambda stored: stored or _new_keys())
        self._take_stored_keys()

    async def renew(self) -> None:
        await self._document.update(lambda _: _new_keys())
        self._take_stored_keys()

    def _take_stored_keys(self) -> None:
        if keys := self._document.current:
            self.keeper_key = keys["keeper"]
            self._watch_secret = keys["watch"]

    def watch_key(self, game: str) -> str:
        """It fits the addresses of this game only, and a watcher sees its rematches at those."""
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


def _keys_in(body: Json) -> dict[str, str]:
    keys = {name: field(body, name, str) for name in _KEY_NAMES}
    for name, key in keys.items():
        if len(key) != _KEY_LENGTH:
            raise bad_value(name)
    return keys


def _new_keys() -> dict[str, str]:
    return {name: _new_key() for name in _KEY_NAMES}


def _new_key() -> str:
    return secrets.token_hex(_KEY_LENGTH // 2)
