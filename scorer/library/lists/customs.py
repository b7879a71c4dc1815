"""The rules and stakes that were played by. The games are their only memory."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from scorer.library.documents.settings import SettingsFile
from scorer.library.games.files import GameFiles
from scorer.library.lists.game_index import GameIndex
from scorer.rules.errors import Refusal
from scorer.rules.house import STANDARD, HouseRules
from scorer.rules.money import Stake
from scorer.seasons.groups import Group
from scorer.seasons.summary import Summary


class Custom(NamedTuple):
    rules: HouseRules = STANDARD
    stake: Stake | None = None


class RulesInUse(NamedTuple):
    rules: HouseRules
    game: Summary | None
    """The newest game that was played by them. None for those that a release only remembered."""


@dataclass(frozen=True)
class Customs:
    """These read files, so a view must not ask."""

    _files: GameFiles
    _game_index: GameIndex
    _settings: SettingsFile

    def of(self, group: Group | None) -> Custom:
        if group is None:
            return Custom()
        game = group.example
        if game.totals_only:
            return Custom(STANDARD.turned_round() if game.lowest_wins else STANDARD)
        return Custom(self._rules_of(game) or STANDARD, game.stake)

    def rules_in_use(self) -> list[RulesInUse]:
        """Each set other than the standard one once, the newest first."""
        newest_of_each: dict[str, Summary] = {}
        for game in self._game_index.summaries():
            if not game.totals_only:
                newest_of_each.setdefault(game.rules, game)
        found: list[RulesInUse] = []
        sets = [(self._rules_of(game), game) for game in newest_of_each.values()]
        for rules, example in (*sets, (self._settings.current.house_rules, None)):
            if rules and rules not in (STANDARD, *(known.rules for known in found)):
                found.append(RulesInUse(rules, example))
        return found

    def _rules_of(self, game: Summary) -> HouseRules | None:
        """A short game's length is not carried on. Home names a file that cannot be read."""
        with suppress(Refusal):
            return replace(self._files.read(game.key).record.game.rules, deals_per_stage=None)
        return None
