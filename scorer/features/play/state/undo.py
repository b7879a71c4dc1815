"""The Undo button. One tap on it changes no deal: it only shows what could be taken back."""

from dataclasses import dataclass

from scorer.features.play.state.pad import Pad
from scorer.library.games.changes import ChangeKind, ClearDeal, Label
from scorer.rules.game import Spot
from scorer.rules.record import Record
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.messages import Offer
from scorer.shell.peers import Peers
from scorer.shell.shell import Shell


@dataclass(frozen=True)
class Undo:
    desk: Desk
    pad: Pad
    shell: Shell
    peers: Peers

    async def press(self) -> None:
        if self.pad.saves_itself_at is not None:
            # The deal that the keeper wants back is not saved yet.
            self.pad.back()
            return
        correction = self.desk.drafts.current.correction
        if correction:
            await self._reopen_the_deal_before(correction.spot)
            return
        last = self.desk.open_game.to_undo
        game_before = None if last else self._game_before_a_blank_rematch()
        if last and last.label.kind is ChangeKind.ENTER and last.label.spot:
            await self.desk.reopen(last.label.spot)
        elif game_before:
            await self._call_off_the_rematch(game_before)
        else:
            self.desk.ask_to_take_back()

    async def take_back_deal(self, seen: Record, spot: Spot) -> None:
        """Removes the deal that is reopened, and no later one."""
        last = self.desk.open_game.to_undo
        if last and last.label == Label(ChangeKind.ENTER, spot):
            await self.desk.take_back(seen)
            return
        await self.desk.commit(ClearDeal(seen, spot.table, spot.slot), routes.PLAY)
        if self.desk.record is not seen:
            t = self.shell.t
            cleared = self.desk.record
            redo = Offer(t("Redo"), lambda: self.desk.take_back(cleared))
            deal = self.desk.sheet.deal_name(spot)
            self.shell.messages.say(t("Taken back: {deal}", deal=deal), redo)

    async def _reopen_the_deal_before(self, spot: Spot) -> None:
        played = [place for place, deal in self.desk.game.deals() if deal.was_played]
        earlier = played[: played.index(spot)] if spot in played else played
        if earlier:
            await self.desk.reopen(earlier[-1])
        else:
            self.shell.messages.point_out(self.shell.t("There is no earlier deal."))

    def _game_before_a_blank_rematch(self) -> str | None:
        # Having nothing to undo does not prove that nothing was scored. The undo steps are
        # dropped when a copy comes back from another phone, so the game itself is asked.
        if not self.desk.game.is_blank:
            return None
        return self.peers.rematches.game_before(self.desk.open_game.key)

    async def _call_off_the_rematch(self, finished: str) -> None:
        """It holds no deal, so this needs no second tap."""
        rematch = self.desk.open_game
        await rematch.delete_if_unchanged(self.desk.record, by=self.desk)
        await self.shell.navigator.go_instead(routes.PLAY, finished)
        self.peers.announce_rematch_called_off(rematch.key, finished)
        self.shell.messages.say(self.shell.t("The rematch is called off."))
