"""Changing the settings."""

from typing import Any

from scorer.formats.link import site_in
from scorer.library.documents.settings import Settings, SettingsFile
from scorer.shell.forms.inputs import ParsedInput
from scorer.shell.peers import Peers


class SiteInput(ParsedInput[str]):
    @property
    def value(self) -> str:
        return site_in(self.text)


class Preferences:
    def __init__(self, settings: SettingsFile, peers: Peers) -> None:
        self._settings = settings
        self._peers = peers
        self.site = SiteInput(settings.current.site)

    @property
    def current(self) -> Settings:
        return self._settings.current

    async def change(self, **changes: Any) -> None:
        try:
            await self._settings.change(**changes)
        finally:
            self._peers.draw_all()

    async def keep_site(self) -> None:
        """As it is typed, once it is an address."""
        if not self.site.problem:
            await self.change(site=self.site.value)
