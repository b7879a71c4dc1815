"""What was entered for one deal, in a few words."""

from collections.abc import Sequence
from typing import assert_never

from scorer.i18n import Translator, signed, terms
from scorer.rules.deal import Deal
from scorer.rules.house import HouseRules
from scorer.rules.outcomes import Conceded, Counts, Skipped, Takers, Typed


def as_entered(t: Translator, deal: Deal, rules: HouseRules, names: Sequence[str]) -> str:
    """Such as "Eva 3, Petr 0, Jana 7". `names` go by seat."""
    match deal.outcome:
        case Takers((seat,)):
            words = names[seat or 0]
        case Takers(seats):
            things = [terms.brief_thing(t, thing) for thing in deal.sub_game(rules).prices]
            taken = zip(things, seats, strict=True)
            words = ", ".join(f"{thing}\u00a0{names[seat or 0]}" for thing, seat in taken)
        case Counts(per_seat):
            counts = zip(names, per_seat, strict=True)
            words = ", ".join(f"{name}\u00a0{count}" for name, count in counts)
        case Typed(per_seat):
            scored = zip(names, per_seat, strict=True)
            words = ", ".join(f"{name}\u00a0{signed(points)}" for name, points in scored)
        case Skipped(on_paper):
            words = t("on paper") if on_paper else t("skipped")
        case Conceded():
            words = t("conceded")
        case other:
            assert_never(other)
    return f"{deal.sub_game(rules).name}: {words}" if deal.choice else words
