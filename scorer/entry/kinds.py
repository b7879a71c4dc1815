"""Which kind of entry a deal needs."""

from dataclasses import replace
from typing import Self

from scorer.entry import errors
from scorer.entry.counts import LeftEntry, SharedOutEntry, TallyEntry
from scorer.entry.entry import Entry, Tap, Target
from scorer.entry.takers import OneThingEntry, ThingsEntry
from scorer.rules import errors as rule_errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.outcomes import Conceded, Outcome
from scorer.rules.subgames import CountGame, FreeGame, LeftGame, SubGame, ThingsGame


class ChoiceEntry(Entry):
    """An exam whose sub-game has yet to be named."""

    def tap_for_digit(self, digit: int) -> Tap:
        return Tap(Target.CHOICE, digit - 1)

    def emptied(self) -> Self:
        return self

    def holding(self, outcome: Outcome) -> Self:
        return self

    def _after(self, tap: Tap) -> Entry:
        offered = self.rules.sub_games
        if tap.target is not Target.CHOICE or tap.value not in range(len(offered)):
            raise errors.ChooseFirst
        choice = offered[tap.value].key
        return blank(self.slot, self.rules, self.players, fill_in=self.fill_in, choice=choice)

    def _outcome(self) -> None:
        return None

    def _missing(self) -> Refusal:
        return rule_errors.ChoiceMissing()

    def _share(self, seat: int) -> None:
        return None


def _entry_class(sub_game: SubGame) -> type[Entry]:
    match sub_game:
        case ThingsGame():
            return OneThingEntry if sub_game.has_one_thing else ThingsEntry
        case CountGame():
            return TallyEntry if sub_game.at_most else SharedOutEntry
        case LeftGame():
            return LeftEntry
        case FreeGame():
            raise NotImplementedError


def blank(
    slot: Slot, rules: HouseRules, players: int, *, fill_in: bool, choice: str | None = None
) -> Entry:
    sub_game = rules.sub_games_by_key.get(choice or slot.stage)
    entry_class = _entry_class(sub_game) if sub_game else ChoiceEntry
    return entry_class(slot, rules, players, fill_in, choice).emptied()


def reopened(deal: Deal, rules: HouseRules, players: int, *, fill_in: bool) -> Entry:
    entry = blank(deal.slot, rules, players, fill_in=fill_in, choice=deal.choice)
    if isinstance(deal.outcome, Conceded):
        return replace(entry, conceded=True)
    return entry.holding(deal.outcome) if deal.was_played else entry
