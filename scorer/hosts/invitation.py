"""What the terminal shows at a shared table: its code, and what to do if phones cannot get in."""

import io
import sys
from collections.abc import Iterator
from dataclasses import dataclass

import segno
from rich.console import Console

from scorer.i18n import Translator, marked

_FIREWALL_SETTINGS = {
    "win32": marked(
        "See Windows Security > Firewall & network protection > Allow an app through firewall."
    ),
    "darwin": marked("See System Settings > Network > Firewall > Options."),
}
_WHITE_ON_BLACK = "grey100 on grey0"
"""A terminal's theme may change the colours named white and black, but not these greys."""


@dataclass(frozen=True)
class Invitation:
    t: Translator
    addresses: list[str]
    """This computer's, of which the link holds the first."""
    stays_awake: bool

    def print(self, link: str) -> None:
        print(self.t("Scan this, or open the address, to keep score:"))
        _print_code(link)
        print(link, *self._advice(), sep="\n", flush=True)

    def _advice(self) -> Iterator[str]:
        t = self.t
        if not self.addresses:
            yield t("This computer is on no network, so phones cannot reach it.")
            return
        if self.stays_awake:
            yield t("This computer is kept awake meanwhile. Leave its lid open.")
        else:
            yield t("Do not let this computer sleep, or the phones will lose the table.")
        yield t(
            "If phones cannot reach it, put them on the same Wi-Fi, and let Python through this "
            "computer's firewall."
        )
        if sys.platform in _FIREWALL_SETTINGS:
            yield t(_FIREWALL_SETTINGS[sys.platform])
        if others := self.addresses[1:]:
            yield t(
                "If phones still cannot reach it, start again with --address and another of its "
                "addresses: {hosts}",
                hosts=", ".join(others),
            )


def _print_code(link: str) -> None:
    """The characters draw the code's light parts, so a light theme's ink would invert it."""
    code = io.StringIO()
    segno.make(link).terminal(out=code, compact=True, border=2)
    Console(no_color=False).out(code.getvalue(), style=_WHITE_ON_BLACK, end="")
