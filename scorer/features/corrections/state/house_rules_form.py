"""The house rules of an open game."""

from scorer.features.corrections.state.forms import GameForm
from scorer.library.games import changes
from scorer.rules.record import Record
from scorer.shell.desk import Desk
from scorer.shell.messages import Messages
from scorer.shell.navigator import Navigator
from scorer.shell.rules_editor import EditorScreens, RulesEditor
from scorer.shell.rules_form import RulesForm
from scorer.shell.visitor import Visitor

EDITOR_SCREENS = EditorScreens("house-rules", "own-rules", "copy-sub-game", "own-sub-game")


class HouseRulesForm(GameForm):
    """It outlasts its screens, so that what was typed and not applied waits for the next visit."""

    def __init__(
        self, desk: Desk, navigator: Navigator, messages: Messages, visitor: Visitor
    ) -> None:
        super().__init__(desk)
        self._navigator = navigator
        self._messages = messages
        self._visitor = visitor
        self._sent_against: Record | None = None

    @property
    def editor(self) -> RulesEditor:
        game = self._desk.game
        deals = [deal for sitting in game.sittings for deal in sitting.deals]
        return RulesEditor(
            self.house,
            EDITOR_SCREENS,
            self._navigator,
            self._messages,
            self._visitor,
            has_begun=game.was_played,
            recorded={deal.sub_game_key for deal in deals if deal.was_played},
        )

    @property
    def players_in_a_deal(self) -> int:
        return self.house.in_a_deal(self._desk.game.sitting.size)

    @property
    def is_edited(self) -> bool:
        rules = self.seen.game.rules
        same_length = self.house.deals_per_stage.value == rules.deals_per_stage
        return not same_length or self.house.to_json() != RulesForm(rules).to_json()

    def resume_at(self, desk: Desk) -> None:
        # The desk may ask a question before it stores, so only the game can tell if it has.
        was_stored = self._sent_against is not None and self._sent_against is not self._desk.record
        is_waiting = self.is_edited and not was_stored
        old = self.seen
        self._desk = desk
        self._sent_against = None
        self.seen = desk.record
        if is_waiting:
            self._catch_up(old)
        else:
            self._fill()

    def discard(self) -> None:
        self._messages.hush()
        self.seen = self._desk.record
        self._fill()

    def _fill(self) -> None:
        self.house = RulesForm(self.seen.game.rules)

    def _catch_up(self, old: Record) -> None:
        self.house.rebase(old.game.rules, self.seen.game.rules)

    def _refill(self, old: Record) -> None:
        """The rules mean the same whoever sits where."""
        self._catch_up(old)

    async def save(self) -> None:
        record = self._desk.record
        await self._commit(changes.SetRules(self.seen, self.house.rules()))
        self._sent_against = record


class HouseRulesForms(dict[str, HouseRulesForm]):
    """One window's forms, by the key of their game."""
