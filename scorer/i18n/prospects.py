"""The one line that says what is at stake in Maturita or a retake."""

from collections.abc import Sequence

from scorer.i18n import Translator, signed
from scorer.rules.game import Game
from scorer.rules.prospects import can_win, lead


def at_stake(t: Translator, game: Game, names: Sequence[str]) -> str:
    """The most telling thing that is certain, or "" if the next deal is no exam.

    `names` go by player number.
    """
    slot = game.sitting.next_slot
    prospects = can_win(game)
    if slot is None or prospects is None:
        return ""
    standings = [player for player in game.order if player not in game.left]
    contenders = [names[player] for player in standings if prospects[player]]
    out_of_reach = [names[player] for player in standings if not prospects[player]]
    match contenders:
        case [winner]:
            return t("{name} cannot be caught", name=winner)
        case [first, second]:
            return t("Only {first} and {second} can still win", first=first, second=second)

    # With more contenders, each can catch any one rival but perhaps not all of them at once.
    # So no sentence from here on promises that somebody can win.
    maturant = game.seated[-1][slot.leader(game.sitting.size)]
    rivals = [player for player in standings if player != maturant]
    penalty = game.sitting.rules.penalty(slot.stage).points
    overtaker = _overtaker(game, maturant, rivals, penalty)
    lead_is_at_stake = overtaker == rivals[0]
    if out_of_reach and not lead_is_at_stake:
        return _can_no_longer_win(t, out_of_reach)
    if overtaker is not None:
        return t(
            "{points} would put {maturant} behind {name}",
            points=signed(penalty),
            maturant=names[maturant],
            name=names[overtaker],
        )
    return _gap(t, names[maturant], names[rivals[0]], lead(game, maturant, rivals[0]))


def _overtaker(game: Game, maturant: int, rivals: Sequence[int], penalty: int) -> int | None:
    """The first of the rivals whom the penalty alone would put ahead of the maturant."""
    for rival in rivals:
        if lead(game, maturant, rival, after_scoring=penalty) < 0 <= lead(game, maturant, rival):
            return rival
    return None


def _can_no_longer_win(t: Translator, names: Sequence[str]) -> str:
    if len(names) == 1:
        return t("{name} can no longer win", name=names[0])
    all_but_last = ", ".join(names[:-1])
    return t("{names} and {last} can no longer win", names=all_but_last, last=names[-1])


def _gap(t: Translator, maturant: str, best_rival: str, maturants_lead: int) -> str:
    if maturants_lead > 0:
        return t("{maturant} is {gap} ahead of the rest", maturant=maturant, gap=maturants_lead)
    if maturants_lead == 0:
        return t("{maturant} shares the lead", maturant=maturant)
    gap = -maturants_lead
    return t("{maturant} is {gap} behind {name}", maturant=maturant, gap=gap, name=best_rival)
