"""What the terminal shows at a shared table: its code, and what to do if phones cannot get in."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass

import segno

from scorer.i18n import Translator


@dataclass(frozen=True)
class Invitation:
    t: Translator
    addresses: list[str]
    """This computer's, of which the link holds the first."""

    def print(self, link: str) -> None:
        print(self.t("Scan this, or open the address, to keep score:"))
        segno.make(link).terminal(out=sys.stdout, compact=True, border=2)
        print(link, *self._advice(), sep="\n", flush=True)

    def _advice(self) -> Iterator[str]:
        t = self.t
        if not self.addresses:
            yield t("This computer is on no network, so phones cannot reach it.")
            return
        if others := self.addresses[1:]:
            yield t(
                "If phones still cannot reach it, start again with --address and another of its "
                "addresses: {hosts}",
                hosts=", ".join(others),
            )
