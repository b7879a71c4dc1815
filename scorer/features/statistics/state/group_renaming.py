"""Naming or renaming the group on show. Taking another group's name joins the two."""

from dataclasses import dataclass
from functools import partial

from scorer.i18n import terms
from scorer.library.library import Library
from scorer.library.renaming import rename_group
from scorer.rules.errors import Refusal
from scorer.rules.names import clean_name, name_problem
from scorer.seasons.groups import Group, group_named
from scorer.shell.device import Device
from scorer.shell.forms.group_filter import GroupFilter
from scorer.shell.forms.inputs import TextInput
from scorer.shell.jobs import Jobs, run_in_slices
from scorer.shell.messages import Offer, Panel, Question
from scorer.shell.scanner import Scanner
from scorer.shell.shell import Shell


@dataclass(eq=False)
class RenameGroup(Panel):
    group: Group
    typed: TextInput
    was_applied: bool = False

    @property
    def problem(self) -> Refusal | None:
        """An empty field is no fault until the user tries to apply it."""
        if not (self.typed.text or self.was_applied):
            return None
        return name_problem(self.typed.text, others=())


@dataclass(eq=False)
class GroupRenaming:
    _library: Library
    _filter: GroupFilter
    _shell: Shell
    _jobs: Jobs
    _scanner: Scanner
    _device: Device

    def __post_init__(self) -> None:
        self.share_done: float | None = None
        """None unless a renaming is under way."""

    def begin(self, group: Group) -> None:
        self._shell.messages.show(RenameGroup(group, TextInput(group.name)))

    def apply(self, asked: RenameGroup) -> None:
        asked.was_applied = True
        if asked.problem:
            return  # The field says why; a notice would close its panel.
        name = clean_name(asked.typed.text)
        other = group_named(name, self._filter.groups)
        if other and other.key != asked.group.key:
            self._ask_to_join(asked.group, other)
        else:
            self._start(asked.group.name, name)

    def _ask_to_join(self, group: Group, other: Group) -> None:
        t = self._shell.t
        lines = [
            t(
                "All games of {old} move to {new}, and the two have one season. "
                "They can be parted again only game by game.",
                old=terms.group_name(group),
                new=other.name,
            ),
            t("If a renaming was cut short, this finishes it."),
        ]
        agreed = Offer(t("Join the groups"), partial(self._start, group.name, other.name))
        title = t("There is a group {name} already. Join the two?", name=other.name)
        self._shell.messages.show(Question(title, lines, agreed))

    def _start(self, old: str, new: str) -> None:
        self._shell.messages.clear()
        self.share_done = 0
        self._jobs.start(partial(self._rename, old, new))

    async def _rename(self, old: str, new: str) -> None:
        try:
            await run_in_slices(rename_group(self._library, old, new), self._show_progress)
        finally:
            self.share_done = None
        self._filter.choose(new)
        await self._scanner.start()
        self._shell.messages.say(self._shell.t("The group is now called {name}.", name=new))

    def _show_progress(self, done: float) -> None:
        self.share_done = done
        self._device.draw()
