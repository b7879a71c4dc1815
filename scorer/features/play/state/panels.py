"""What can rise over the play screen."""

from dataclasses import dataclass

from scorer.shell.messages import Panel


@dataclass(frozen=True)
class Menu(Panel):
    pass


@dataclass(frozen=True)
class Shorten(Panel):
    pass


@dataclass(frozen=True)
class Help(Panel):
    stage: str
    choice: str | None = None


@dataclass(frozen=True)
class RunningOrder(Panel):
    pass


@dataclass(frozen=True)
class LargeScoreboard(Panel):
    stays_when_the_game_changes = True
