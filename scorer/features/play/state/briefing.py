"""What the cloth says: what is played, who deals and leads, and one band of news or of help."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.features.play.state.readout import last_played
from scorer.i18n import Translator, rulebook, signed, terms
from scorer.i18n.wording import wording_of
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import HouseRules
from scorer.rules.pack import hand_size, pack_is_trimmed
from scorer.rules.prospects import sure_winner
from scorer.rules.sitting import Sitting


class Heading(NamedTuple):
    stage: str
    number: str
    goal: str
    dealer: str
    leader: str
    """These two are whole phrases, such as "Dealer: Eva"."""
    maturant: str
    """Empty outside the exams."""
    announcement: str
    """For screen readers, when the deal changes."""

    @classmethod
    def of(
        cls, t: Translator, sitting: Sitting, slot: Slot, choice: str | None, names: Sequence[str]
    ) -> "Heading":
        """`names` go by seat."""
        leader = names[slot.leader(sitting.size)]
        dealer = t("Dealer: {name}", name=names[slot.dealer])
        if sitting.rules.dealer_sits_out:
            dealer += f" ({t('sits out')})"
        stage = terms.stage_name(t, slot.stage, sitting.rules)
        number = terms.deal_number(t, sitting, slot)
        return cls(
            stage=stage,
            number=number,
            goal=_goal(t, sitting.rules, slot, choice, leader),
            dealer=dealer,
            leader=t("Leads first: {name}", name=leader),
            maturant=leader if slot.is_exam else "",
            announcement=t(
                "{deal}, {name} deals", deal=_title(stage, number), name=names[slot.dealer]
            ),
        )

    @property
    def title(self) -> str:
        return _title(self.stage, self.number)


def _title(stage: str, number: str) -> str:
    return f"{stage}, {number}" if number else stage


def _goal(t: Translator, rules: HouseRules, slot: Slot, choice: str | None, leader: str) -> str:
    if not slot.is_exam:
        return wording_of(t, rules.sub_game(slot.stage)).goal
    task = t("{name} chooses.", name=leader)
    if choice:
        chosen = rules.sub_game(choice)
        condition = wording_of(t, chosen).pass_in_brief
        task = t(
            "{name} plays {sub_game}: {condition}.",
            name=leader,
            sub_game=chosen.name,
            condition=condition,
        )
    penalty = rulebook.penalty(t, slot.stage, rules).replace(" ", "\u00a0")
    return f"{task} {penalty}"


class Band(NamedTuple):
    """The one thing that the cloth says beneath its heading."""

    title: str = ""
    wordings: tuple[str, ...] = ()
    """From the fullest to the briefest. The first that fits is shown."""
    decided: str = ""
    """That someone cannot be caught."""

    @property
    def spoken(self) -> str:
        parts = (self.decided, self.title, *self.wordings[:1])
        return ". ".join(filter(None, parts))


def band_for(
    t: Translator,
    game: Game,
    choice: str | None,
    names: Sequence[str],
    *,
    just_saved: Spot | None,
    with_help: bool,
) -> Band:
    """A verdict that has just been saved, or else the rule, or else the last deal.

    `names` go by seat.
    """
    last = last_played(game)
    is_fresh = last is not None and last == just_saved
    band = last_deal(t, game, last, names, just_saved=is_fresh) if last else Band()
    # A verdict stands until the next maturant has chosen.
    is_a_verdict = last is not None and is_fresh and last.slot.is_exam and not choice
    if with_help and not is_a_verdict and (rule := _rule(t, game, choice, names)):
        band = Band(wordings=rule)
    winner = sure_winner(game)
    if winner is None:
        return band
    name = names[game.seated[-1].index(winner)]
    return band._replace(decided=t("{name} cannot be caught", name=name))


def _rule(t: Translator, game: Game, choice: str | None, names: Sequence[str]) -> tuple[str, ...]:
    """Its wordings. A rule is given in a stage's first deal, and after a maturant's choice."""
    sitting = game.sitting
    slot = sitting.next_slot
    assert slot
    if choice:
        return (rulebook.in_brief(t, choice, sitting.rules),)
    played = {deal.slot.stage for deal in sitting.deals if deal.was_played}
    if slot.stage in played:
        return ()
    rule = rulebook.in_brief(t, slot.stage, sitting.rules)
    if not played:
        return _how_to_begin(t, sitting, rule)
    opening = t.plural("{n} card each.", "{n} cards each.", hand_size(sitting.in_a_deal))
    if slot.is_exam:
        maturant = names[slot.leader(sitting.size)]
        opening = t("{name} looks at the cards and chooses a sub-game.", name=maturant)
    return f"{opening} {rule}", rule


def _how_to_begin(t: Translator, sitting: Sitting, rule: str) -> tuple[str, ...]:
    """Each wording has one part fewer. Who wins goes first, and how to deal stays longest."""
    steps = t.plural(
        "Deal {n} card each, play, then enter the result here.",
        "Deal {n} cards each, play, then enter the result here.",
        hand_size(sitting.in_a_deal),
    )
    if pack_is_trimmed(sitting.in_a_deal):
        steps = f"{t('Take out the 7 and 8 of acorns.')} {steps}"
    order = t("Low to high: 7, 8, 9, 10, jack, queen, king, ace.")
    who_wins = t("Most points win the game.")
    if sitting.rules.lowest_wins:
        who_wins = t("Fewest points win the game.")
    parts = (steps, rule, order, who_wins)
    return tuple(" ".join(parts[:count]) for count in range(len(parts), 0, -1))


def last_deal(
    t: Translator, game: Game, spot: Spot, names: Sequence[str], *, just_saved: bool
) -> Band:
    """Everyone's points, with their reasons. `names` go by seat."""
    sitting = game.sittings[spot.table]
    score = game.scores[spot]
    deal = terms.deal_name(t, sitting, spot.slot)
    heading = t("Saved: {name}", name=deal) if just_saved else t("Last deal: {name}", name=deal)
    if score.passed is not None:
        verdict = terms.exam_verdict(t, spot.slot.stage, score.passed)
        heading = f"{names[spot.slot.leader(sitting.size)]}: {verdict}"
    in_brief = []
    with_reasons = []
    for seat, reasons in enumerate(score.reasons):
        if reasons:
            points = f"{names[seat]}\u00a0{signed(score.points[seat])}"
            in_brief.append(points)
            with_reasons.append(f"{points}\u00a0({terms.reasons(t, reasons)})")
    if not in_brief:
        why = t("No points. What the exempt take does not count") if score.exempt else ""
        return Band(heading, (why or t("No points"), t("No points")))
    return Band(heading, (" · ".join(with_reasons), " · ".join(in_brief)))
