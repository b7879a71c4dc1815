"""The story's facts in words. The present tense keeps Czech free of gender."""

from collections.abc import Sequence
from typing import assert_never

from scorer.i18n import Translator, terms
from scorer.i18n.standard import IN_STAGE
from scorer.rules.course import Event, NewTable, PaperTotals
from scorer.rules.game import Game, Spot
from scorer.rules.house import RETAKE
from scorer.rules.sitting import Adjustment
from scorer.seasons.season import Feat
from scorer.seasons.story import facts
from scorer.seasons.story.facts import Fact


class Narrator:
    def __init__(self, t: Translator, game: Game, names: Sequence[str]) -> None:
        self._t = t
        self._game = game
        self._names = names

    def sentence(self, fact: Fact) -> str:
        t = self._t
        names = self._names
        match fact:
            case facts.LedThroughout(winner):
                return t(
                    "{name} is never behind, from the first deal to the last.", name=names[winner]
                )
            case facts.TookLead():
                return self._took_lead(fact)
            case facts.Comeback():
                return self._comeback(fact)
            case facts.DecidingDeal(winner, runner_up, spot, swing):
                return t(
                    "One deal {when} decides it: {name} does {points} better than {rival}.",
                    when=self._when(spot),
                    name=names[winner],
                    points=terms.points(t, swing),
                    rival=names[runner_up],
                )
            case facts.CloseFinish(runners_up, margin):
                return t.plural(
                    "{names} falls just {points} short.",
                    "{names} fall just {points} short.",
                    len(runners_up),
                    names=self._listed(runners_up),
                    points=terms.points(t, margin),
                )
            case facts.SharedWin(winners, total):
                return t(
                    "Nothing separates {names}: {points} each.",
                    names=self._listed(winners),
                    points=terms.points(t, total),
                )
            case facts.FirstToLast(gap):
                return t("First and last finish {points} apart.", points=terms.points(t, gap))
            case facts.LeadChanges(count):
                return t("The lead changes hands {count} times.", count=count)
            case facts.Collapse(player, spot):
                return t(
                    "{name} still leads {when}, but finishes last.",
                    name=names[player],
                    when=self._when(spot),
                )
            case facts.RunnerUpFailed(player, exams) if RETAKE in exams:
                return t(
                    "{name} fails both Maturita and the retake, and finishes second.",
                    name=names[player],
                )
            case facts.RunnerUpFailed(player):
                return t("{name} fails Maturita and finishes second.", name=names[player])
            case facts.WonDespiteExam(exams=exams) if RETAKE in exams:
                return t("Not even a failed retake stops the winner.")
            case facts.WonDespiteExam():
                return t("Not even a failed Maturita stops the winner.")
            case facts.MaturitaPasses():
                return self._passes(fact)
            case facts.SeasonRecord():
                return self._record(fact)
            case facts.NewSeasonLeader(player):
                return t("{name} goes to the top of the season.", name=names[player])
            case facts.WinningRun(player, wins):
                return t(
                    "{name} has won {count} games in a row this season.",
                    name=names[player],
                    count=wins,
                )
            case facts.FirstWin(player, games):
                return t(
                    "It takes {name} {count} games to get a first win this season.",
                    name=names[player],
                    count=games,
                )
        assert_never(fact)

    def _listed(self, players: Sequence[int]) -> str:
        *others, last = [self._names[player] for player in players]
        if not others:
            return last
        return self._t("{others} and {last}", others=", ".join(others), last=last)

    def _when(self, event: Event) -> str:
        t = self._t
        match event:
            case Spot(slot=slot) if slot.stage in IN_STAGE:
                return t(IN_STAGE[slot.stage])
            case Spot(slot=slot):
                return t("in {stage}", stage=terms.stage_name(t, slot.stage, self._game.rules))
            case Adjustment():
                return t("after an adjustment")
            case PaperTotals():
                return t("in the deals on paper")
            case NewTable():
                return t("when the table changes")
        assert_never(event)

    def _took_lead(self, fact: facts.TookLead) -> str:
        t = self._t
        name = self._names[fact.winner]
        when = self._when(fact.event)
        if fact.in_last_deal:
            return t("The very last deal puts {name} in the lead.", name=name)
        if fact.overtaken is None or not isinstance(fact.event, Spot):
            return t("{name} takes the lead {when} and keeps it.", name=name, when=when)
        rival = self._names[fact.overtaken]
        return t(
            "{name} overtakes {rival} {when} and stays ahead.", name=name, rival=rival, when=when
        )

    def _comeback(self, fact: facts.Comeback) -> str:
        t = self._t
        values = {
            "name": self._names[fact.winner],
            "points": terms.points(t, fact.behind),
            "when": self._when(fact.event),
            "later": self._when(fact.turn.event),
        }
        if fact.turn.in_last_deal:
            return t(
                "{name} is {points} behind {when}, but takes the lead in the very last deal.",
                **values,
            )
        if values["when"] == values["later"]:
            return t.plural(
                "{name} wipes out a gap of {n} point {when}.",
                "{name} wipes out a gap of {n} points {when}.",
                fact.behind,
                **values,
            )
        return t("{name} is {points} behind {when}, but turns it round {later}.", **values)

    def _passes(self, fact: facts.MaturitaPasses) -> str:
        t = self._t
        if fact.everybody:
            return t("Everybody passes Maturita at the first try.")
        if fact.passed:
            return t(
                "Only {name} passes Maturita at the first try.", name=self._listed(fact.passed)
            )
        return t("Nobody passes Maturita at the first try.")

    def _record(self, fact: facts.SeasonRecord) -> str:
        t = self._t
        values = {"names": self._listed(fact.players), "points": terms.points(t, fact.figure)}
        match fact.feat:
            case Feat.BEST:
                return t("The best score of the season so far: {names}, {points}.", **values)
            case Feat.WORST:
                return t("The worst score of the season so far: {names}, {points}.", **values)
            case Feat.COMEBACK:
                return t(
                    "{names} comes from {points} behind, the season's biggest comeback so far.",
                    **values,
                )
            case _:
                return t("It is the season's biggest winning margin so far.")
