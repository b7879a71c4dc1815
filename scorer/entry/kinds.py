"""Which kind of entry a deal needs."""

import math
from dataclasses import replace
from typing import Self

from scorer.entry.counts import AtMostEntry, LeftEntry, SharedOutEntry, TallyEntry
from scorer.entry.entry import Entry, Tap, Target
from scorer.entry.errors import TapRefused
from scorer.entry.free import FreeEntry
from scorer.entry.takers import OneThingEntry, ThingsEntry
from scorer.rules import errors as rule_errors
from scorer.rules.deal import Deal, Slot
from scorer.rules.errors import Refusal
from scorer.rules.house import HouseRules
from scorer.rules.messages import marked
from scorer.rules.outcomes import Conceded, Outcome
from scorer.rules.subgames import CountGame, FreeGame, LeftGame, SubGame, ThingsGame

_HIGHEST_TALLY = 6
"""Up to this total, a tap for each one taken is quicker than a number for each player."""
CHOICE_KEYS = 8


class ChoiceEntry(Entry):
    """An exam whose sub-game has yet to be named. The focus is the page of choices in view."""

    @property
    def has_more_choices(self) -> bool:
        return len(self.rules.exam_choices) > CHOICE_KEYS

    @property
    def choices_in_view(self) -> tuple[SubGame, ...]:
        """Where they take several pages, those that this game has played come first."""
        choices = self.rules.exam_choices
        if not self.has_more_choices:
            return choices
        played_first = sorted(choices, key=lambda choice: choice.key not in self.rules.stages)
        # The last key of each page leads to the next.
        per_page = CHOICE_KEYS - 1
        pages = math.ceil(len(choices) / per_page)
        first = (self.focus or 0) % pages * per_page
        return tuple(played_first[first : first + per_page])

    def tap_for(self, choice: SubGame) -> Tap:
        return Tap(Target.CHOICE, self.rules.sub_games.index(choice))

    def tap_for_digit(self, digit: int) -> Tap:
        if 1 <= digit <= len(self.choices_in_view):
            return self.tap_for(self.choices_in_view[digit - 1])
        return Tap(Target.MORE_CHOICES if digit == CHOICE_KEYS else Target.NOBODY)

    def emptied(self) -> Self:
        return self

    def holding(self, outcome: Outcome) -> Self:
        return self

    def _after(self, tap: Tap) -> Entry:
        if tap.target is Target.MORE_CHOICES and self.has_more_choices:
            return replace(self, focus=(self.focus or 0) + 1)
        offered = {self.tap_for(choice): choice.key for choice in self.rules.exam_choices}
        if tap not in offered:
            raise TapRefused(marked("First tap the sub-game that was chosen"), code="choose_first")
        choice = offered[tap]
        return blank(self.slot, self.rules, self.players, fill_in=self.fill_in, choice=choice)

    def _outcome(self) -> None:
        return None

    def _missing(self) -> Refusal:
        return rule_errors.choice_missing()

    def _share(self, seat: int) -> None:
        return None


def _entry_class(sub_game: SubGame) -> type[Entry]:
    match sub_game:
        case ThingsGame():
            return OneThingEntry if sub_game.has_one_thing else ThingsEntry
        case CountGame(at_most=True, total=int(total)) if total <= _HIGHEST_TALLY:
            return TallyEntry
        case CountGame():
            return AtMostEntry if sub_game.at_most else SharedOutEntry
        case LeftGame():
            return LeftEntry
        case FreeGame():
            return FreeEntry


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
