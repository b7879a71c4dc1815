"""Changes to a game that take one tap."""

from dataclasses import dataclass
from functools import partial

from scorer.library.games import changes
from scorer.library.games.changes import EndAndCount
from scorer.library.library import Library
from scorer.rules import corrections
from scorer.rules.deal import Deal, Slot
from scorer.rules.game import Spot
from scorer.rules.outcomes import Skipped
from scorer.rules.record import Record
from scorer.shell import routes
from scorer.shell.desk import Desk
from scorer.shell.device import Clock
from scorer.shell.messages import Offer, Panel, Question
from scorer.shell.peers import Peers
from scorer.shell.scanner import Scanner
from scorer.shell.shell import Shell


@dataclass(frozen=True)
class MoveTo(Panel):
    source: Spot


@dataclass(eq=False)
class Corrections:
    """Each is given the game as it was drawn on the control that was tapped."""

    _desk: Desk
    _shell: Shell

    def move_targets(self, source: Spot) -> list[Slot]:
        game = self._desk.game
        possible = corrections.move_targets(game.sittings[source.table], source.slot)
        return [slot for slot in possible if Spot(source.table, slot) in game.schedule]

    async def skip(self, seen: Record, spot: Spot, then: str) -> None:
        skipped = Deal(spot.slot, Skipped())
        change = changes.PutDeal(seen, spot.table, skipped)
        await self._desk.commit(change, self._shell.navigator.way_back(then))

    async def clear(self, seen: Record, spot: Spot) -> None:
        change = changes.ClearDeal(seen, spot.table, spot.slot)
        await self._desk.commit(change, self._shell.navigator.way_back())

    async def move(self, seen: Record, source: Spot, target: Slot) -> None:
        change = changes.MoveDeal(seen, source.table, source.slot, target)
        await self._desk.commit(change, self._shell.navigator.way_back())

    async def go_to_maturita(self, seen: Record) -> None:
        await self._desk.commit(changes.GoToMaturita(seen, seen.game.table), routes.PLAY)

    async def end_early(self, seen: Record) -> None:
        """A game that would stay out of the seasons says so first, and offers to count."""
        if not seen.too_short_if_ended:
            await self.set_ended(seen, ended=True)
            return
        t = self._shell.t
        why = t(
            "More deals are still owed than have been played, so this game will stay out of the "
            "statistics, unless you count it."
        )
        end = Offer(t("End it"), partial(self.set_ended, seen, ended=True))
        count = partial(self._desk.commit, EndAndCount(seen), routes.PLAY)
        end_and_count = Offer(t("End it and count it"), count)
        self._shell.messages.show(Question(t("End the game early"), [why], end, end_and_count))

    async def set_ended(self, seen: Record, ended: bool) -> None:
        await self._desk.commit(changes.SetEnded(seen, seen.game.table, ended), routes.PLAY)


@dataclass(frozen=True)
class GameExits:
    """The ways out of a game: on to a rematch, or deleting it."""

    desk: Desk
    library: Library
    shell: Shell
    scanner: Scanner
    clock: Clock
    peers: Peers

    async def rematch(self) -> None:
        finished = self.desk.open_game
        key = await self.peers.rematches.start_or_join(finished, self.clock.now())
        await self.shell.navigator.go_instead(routes.PLAY, key)

    async def delete(self) -> None:
        t = self.shell.t
        await self.desk.open_game.set_deleted(deleted=True, by=self.desk)
        await self.shell.navigator.go(routes.HOME)
        offer = Offer(t("Bring back"), partial(self._bring_back, self.desk.open_game.key))
        self.shell.messages.say(t("The game was moved to the deleted games, under History."), offer)

    async def _bring_back(self, key: str) -> None:
        await self.library.set_deleted(key, deleted=False)
        await self.scanner.start()
        self.shell.messages.say(self.shell.t("The game is back."))
