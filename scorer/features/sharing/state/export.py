"""The ways in which a game can be taken away."""

from dataclasses import dataclass, field

from scorer.shell.desk import Desk
from scorer.shell.forms.inputs import Choice


@dataclass(frozen=True)
class Export:
    desk: Desk
    files_shown: Choice[bool] = field(default_factory=lambda: Choice(value=False))
