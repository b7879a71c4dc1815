"""What the cloth says: what is played and how, who deals and leads, and what the last deal gave."""

from collections.abc import Sequence
from typing import NamedTuple

from scorer.features.play.state.readout import last_played
from scorer.i18n import Translator, prospects, rulebook, signed, terms
from scorer.i18n.wording import wording_of
from scorer.rules.deal import Slot
from scorer.rules.game import Game, Spot
from scorer.rules.house import RETAKE, HouseRules
from scorer.rules.pack import hand_size, pack_is_trimmed
from scorer.rules.sitting import Sitting

VERDICT_SECONDS = 3
"""For this long after an exam is saved, its verdict stands on the maturant's tile."""


class Verdict(NamedTuple):
    seat: int
    passed: bool


class Heading(NamedTuple):
    stage: str
    number: str
    goal: str
    dealer: str
    leader: str
    """These two are whole phrases, such as "Dealer: Eva"."""
    maturant: str
    """Empty outside the exams."""

    @classmethod
    def of(
        cls, t: Translator, sitting: Sitting, slot: Slot, choice: str | None, names: Sequence[str]
    ) -> "Heading":
        """`names` go by seat."""
        leader = names[slot.leader(sitting.size)]
        dealer = t("Dealer: {name}", name=names[slot.dealer])
        if sitting.rules.dealer_sits_out:
            dealer += f" ({t('sits out')})"
        return cls(
            stage=terms.stage_name(t, slot.stage, sitting.rules),
            number=terms.deal_number(t, sitting, slot),
            goal=_goal(t, sitting.rules, slot, choice, leader),
            dealer=dealer,
            leader=t("Leads first: {name}", name=leader),
            maturant=leader if slot.is_exam else "",
        )

    @property
    def title(self) -> str:
        return f"{self.stage}, {self.number}" if self.number else self.stage


def _goal(t: Translator, rules: HouseRules, slot: Slot, choice: str | None, leader: str) -> str:
    if not slot.is_exam:
        return wording_of(t, rules.sub_game(slot.stage)).goal
    task = t("{name} looks at the cards and chooses a sub-game.", name=leader)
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


class News(NamedTuple):
    """The last deal, or before the first one, how to begin."""

    heading: str
    in_full: str = ""
    in_brief: str = ""
    """For where there is no room for more, such as the reasons for the points."""


class Briefing(NamedTuple):
    heading: Heading
    announcement: str
    rule: str
    """How the stage is played. It is given in its first deal, and after a maturant's choice."""
    at_stake: str
    news: News | None

    @classmethod
    def of_next_deal(
        cls,
        t: Translator,
        game: Game,
        choice: str | None,
        names: Sequence[str],
        just_saved: Spot | None,
    ) -> "Briefing":
        """`names` go by seat."""
        spot = game.next_spot
        assert spot
        last = last_played(game)
        news = _how_to_begin(t, game.sitting)
        if last:
            news = last_deal(t, game, last, names, just_saved=last == just_saved)
        by_player = dict(zip(game.seated[-1], names, strict=True))
        everyone = [by_player.get(player, name) for player, name in enumerate(game.players)]
        return cls.of_deal(t, game, spot, choice, names)._replace(
            rule=_rule(t, game.sitting, spot.slot, choice, names),
            at_stake=prospects.at_stake(t, game, everyone),
            news=news,
        )

    @classmethod
    def of_deal(
        cls, t: Translator, game: Game, spot: Spot, choice: str | None, names: Sequence[str]
    ) -> "Briefing":
        """Its heading alone, which is all that a correction needs."""
        sitting = game.sittings[spot.table]
        heading = Heading.of(t, sitting, spot.slot, choice, names)
        announcement = t("{deal}, {name} deals", deal=heading.title, name=names[spot.slot.dealer])
        return cls(heading, announcement, rule="", at_stake="", news=None)


def _rule(
    t: Translator, sitting: Sitting, slot: Slot, choice: str | None, names: Sequence[str]
) -> str:
    if choice:
        return rulebook.in_brief(t, choice, sitting.rules)
    played = {deal.slot.stage for deal in sitting.deals if deal.was_played}
    if slot.stage not in played:
        rule = rulebook.in_brief(t, slot.stage, sitting.rules)
        # The first deal of all says how to deal already, and an exam has no room for it.
        if not played or slot.is_exam:
            return rule
        cards = t.plural("{n} card each.", "{n} cards each.", hand_size(sitting.in_a_deal))
        return f"{cards} {rule}"
    if slot.stage != RETAKE:
        return ""
    waiting = [seat for seat in sitting.retakers if sitting.verdict(RETAKE, seat) is None]
    return t("To retake: {names}", names=terms.some_of(t, [names[seat] for seat in waiting]))


def _how_to_begin(t: Translator, sitting: Sitting) -> News:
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
    return News(steps, f"{order} {who_wins}", order)


def last_deal(
    t: Translator, game: Game, spot: Spot, names: Sequence[str], *, just_saved: bool
) -> News:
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
        return News(heading, why or t("No points"), t("No points"))
    return News(heading, " · ".join(with_reasons), " · ".join(in_brief))


def verdict_of(game: Game, spot: Spot | None) -> Verdict | None:
    score = game.scores.get(spot) if spot else None
    if score is None or score.passed is None:
        return None
    return Verdict(score.deal.slot.leader(game.sitting.size), score.passed)
