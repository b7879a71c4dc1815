"""What was entered for one deal, in a few words."""

from collections.abc import Sequence
from typing import assert_never

from scorer.i18n import Translator, terms
from scorer.rules.deal import Deal
from scorer.rules.outcomes import Conceded, Counts, Queens, Skipped, Taker
from scorer.rules.pack import SUITS


def as_entered(t: Translator, deal: Deal, names: Sequence[str]) -> str:
    """Such as "Eva 3, Petr 0, Jana 7". `names` go by seat."""
    match deal.outcome:
        case Taker(seat):
            words = names[seat]
        case Queens(takers):
            queens = zip(SUITS, takers, strict=True)
            words = ", ".join(
                f"{terms.suit(t, suit)}\u00a0{names[seat or 0]}" for suit, seat in queens
            )
        case Counts(per_seat):
            counts = zip(names, per_seat, strict=True)
            words = ", ".join(f"{name}\u00a0{count}" for name, count in counts)
        case Skipped(on_paper):
            words = t("on paper") if on_paper else t("skipped")
        case Conceded():
            words = t("conceded")
        case other:
            assert_never(other)
    return f"{deal.sub_game.name}: {words}" if deal.choice else words
