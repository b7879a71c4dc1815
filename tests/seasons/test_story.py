"""Every fact of a story is checked against running totals that are worked out here."""

import random
from collections import Counter
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple, get_args

import pytest

from scorer.i18n import translator
from scorer.i18n.story import Narrator
from scorer.reports.export import export_game
from scorer.reports.scoresheet import Scoresheet
from scorer.rules import corrections, own
from scorer.rules.course import NewTable, PaperTotals
from scorer.rules.deal import Deal
from scorer.rules.game import Game, Spot
from scorer.rules.house import STANDARD
from scorer.rules.outcomes import Counts, Takers, Typed
from scorer.rules.sitting import Sitting
from scorer.rules.standard import STANDARD_KEYS
from scorer.seasons.story import facts
from scorer.seasons.story.of_game import facts_of_game
from scorer.seasons.story.telling import story_of
from scorer.seasons.summary import summary_of
from tests import samples
from tests.simulated_games import NAMES, simulated_game
from tests.strategies import deal, outcome


class Moment(NamedTuple):
    event: object
    points: dict
    totals: dict
    """Of those at the table."""

    @property
    def leader(self):
        return sole_best(self.totals)

    def behind(self, player):
        return max(self.totals.values()) - self.totals[player] if player in self.totals else 0


def sole_best(totals):
    best = [player for player in totals if totals[player] == max(totals.values())]
    return best[0] if len(best) == 1 else None


def place_on(totals, player):
    return 1 + sum(total > totals[player] for total in totals.values())


def moments_of(game):
    """It takes only each deal's points from the engine, and signs them so that more is better."""
    moments = []
    totals = Counter()
    for table, sitting in enumerate(game.sittings):
        seated = [game.players.index(name) for name in sitting.players]
        dated = []
        if table:
            starts = {game.players.index(name): points for name, points in game.starts}
            dated.append((-1, NewTable(), {p: starts[p] for p in seated if p not in totals}))
        paper_ends = 0
        for number, slot in enumerate(sitting.schedule, 1):
            deal = sitting.recorded.get(slot)
            if deal and deal.was_played:
                points = game.scores[Spot(table, slot)].points
                dated.append((number, Spot(table, slot), dict(zip(seated, points, strict=True))))
            elif deal and deal.outcome.on_paper:
                paper_ends = number
        paper = {seated[a.player]: a.points for a in sitting.adjustments if a.from_paper}
        if paper:
            dated.append((paper_ends + 0.1, PaperTotals(), paper))
        for made in sitting.adjustments:
            if not made.from_paper:
                when = 1000 if made.after_deals is None else made.after_deals + 0.2
                dated.append((when, made, {seated[made.player]: made.points}))
        totals.update(dict.fromkeys(seated, 0) if not table else {})
        for _, event, scored in sorted(dated, key=lambda item: item[0]):
            points = {player: game.rules.merit(each) for player, each in scored.items()}
            totals.update(points)
            competing = {p: totals[p] for p in seated if p not in game.did_not_play}
            if competing:
                moments.append(Moment(event, points, competing))
    return moments


def failures_of(game):
    """By player: the exams that they failed, each with their points in it."""
    failures = {}
    for spot, score in game.scores.items():
        if score.passed is False:
            seat = (spot.slot.dealer + 1) % game.sitting.size
            failures.setdefault(game.seated[-1][seat], {})[spot.slot.stage] = score.points[seat]
    return failures


def scored_without(game, spot):
    """The game as the engine scores it once that deal is cleared, with what it led to."""
    sitting = game.sittings[spot.table]
    gone = {spot.slot}
    if spot.slot.stage == "maturita":
        gone |= set(sitting.slots_of("retake"))
    kept = tuple(each for each in sitting.deals if each.slot not in gone)
    return game.with_sitting(spot.table, replace(sitting, deals=kept))


def check_course(fact, game, moments):
    final = moments[-1].totals
    deals = [moment for moment in moments if isinstance(moment.event, Spot)]
    match fact:
        case facts.LedThroughout(winner):
            assert sole_best(final) == winner
            assert all(winner in m.totals and m.behind(winner) == 0 for m in moments)
            assert PaperTotals() not in [moment.event for moment in moments]
        case facts.TookLead(winner, event, overtaken, in_last_deal):
            not_leading = [at for at, moment in enumerate(moments) if moment.leader != winner]
            since = max(not_leading, default=-1) + 1
            assert moments[since].event == event
            assert overtaken == (moments[since - 1].leader if since else None)
            assert in_last_deal == (event == deals[-1].event)
            if in_last_deal:
                totals = scored_without(game, event).totals
                since_then = moments[since + 1 :]
                before = {
                    player: game.rules.merit(totals[player])
                    - sum(moment.points.get(player, 0) for moment in since_then)
                    for player in final
                }
                assert sole_best(before) != winner
        case facts.Comeback(winner, behind, event, turn):
            assert sole_best(final) == winner == turn.winner
            opening = game.schedule[: len(game.schedule) // 3]
            late = list(takewhile(lambda moment: moment.event not in opening, reversed(moments)))
            assert behind == max(moment.behind(winner) for moment in late) > 0
            assert event in [m.event for m in late if m.behind(winner) == behind]
            check_course(turn, game, moments)
        case facts.DecidingDeal(winner, runner_up, spot, swing):
            swings = {m.event: m.points.get(winner, 0) - m.points.get(runner_up, 0) for m in deals}
            assert (sole_best(final), place_on(final, runner_up)) == (winner, 2)
            assert swing == swings[spot] > final[winner] - final[runner_up]
            assert swing == max(swings.values())
            assert list(swings.values()).count(swing) == 1
            totals = scored_without(game, spot).totals
            assert game.rules.merit(totals[runner_up] - totals[winner]) > 0
        case facts.LeadChanges(count):
            leaders = [moment.leader for moment in moments if moment.leader is not None]
            assert count == sum(a != b for a, b in pairwise(leaders)) >= 6
        case facts.Collapse(player, spot):
            assert place_on(final, player) == len(final)
            led = [at for at, moment in enumerate(deals) if moment.leader == player]
            assert deals[led[-1]].event == spot
            assert led[-1] >= len(deals) // 2
        case _:
            pytest.fail(f"nothing checks {fact}")


def check(fact, game, moments):
    final = moments[-1].totals
    top = max(final.values())
    failures = failures_of(game)
    match fact:
        case facts.CloseFinish(runners_up, margin):
            assert set(runners_up) == {player for player in final if place_on(final, player) == 2}
            assert 0 < margin == top - final[runners_up[0]] <= 5
        case facts.SharedWin(winners, total):
            assert game.rules.merit(total) == top
            assert sorted(winners) == sorted(player for player in final if final[player] == top)
            assert len(winners) > 1
        case facts.FirstToLast(gap):
            assert gap == top - min(final.values())
        case facts.RunnerUpFailed(player, exams):
            assert exams == tuple(failures[player])
            assert [each for each in final if place_on(final, each) == 2] == [player]
            assert sole_best(final) not in failures
        case facts.WonDespiteExam(winner, exams):
            assert (winner, exams) == (sole_best(final), tuple(failures[winner]))
        case facts.MaturitaPasses(passed, everybody):
            assert sum(spot.slot.stage == "maturita" for spot in game.scores) == len(final)
            assert set(passed) == final.keys() - failures.keys()
            assert everybody == (not failures)
        case _:
            check_course(fact, game, moments)


def game_by_own_rules(seed):
    """Simulated, with other values, an own sub-game and every switch either way."""
    dice = random.Random(seed)
    values = {key: value * dice.randint(0, 3) for key, value in STANDARD.points.items()}
    rules = STANDARD.with_points(values)
    hearts = own.count_game("srdce", "Srdce", "srdce", dice.choice([-3, 2]), 8)
    rules = replace(
        rules,
        sub_games=(*rules.sub_games, hearts),
        stages=("srdce", *dice.sample(STANDARD_KEYS, 3), "maturita"),
        defenders_score=dice.random() < 0.5,
        retake_pass_exempts=dice.random() < 0.5,
        dealer_sits_out=dice.random() < 0.3,
    )
    size = dice.randint(4, 6)
    sitting = Sitting(NAMES[:size], 0, rules.turned_round() if dice.random() < 0.3 else rules)
    while slot := sitting.next_slot:
        if slot.stage == "srdce":
            dealt = Deal(slot, outcome(dice, "cervene", sitting.in_a_deal))
        else:
            dealt = deal(dice, slot, sitting.in_a_deal)
        sitting = sitting.record(with_dealer_out(dealt) if rules.dealer_sits_out else dealt)
    return Game.of(sitting)


def with_dealer_out(dealt):
    dealer = dealt.slot.dealer
    match dealt.outcome:
        case Counts(counts):
            return replace(dealt, outcome=Counts((*counts[:dealer], None, *counts[dealer:])))
        case Takers(takers):
            return replace(dealt, outcome=Takers(tuple(t + (t >= dealer) for t in takers)))
    return dealt


def check_games(seeds, game_of=simulated_game):
    """Gives the kinds of fact that were met."""
    met = set()
    for seed in seeds:
        game = game_of(seed)
        moments = moments_of(game)
        found = facts_of_game(game)
        for fact in found:
            check(fact, game, moments)
            met.add(type(fact))
            for language in ("en", "cs"):
                assert Narrator(translator(language), game, game.players).sentence(fact)[-1] == "."
        story = story_of(game)
        has_places = any(game.places)
        assert len(story) in ((1, 2, 3) if has_places else (0,)), seed
        assert set(story) <= set(found)
        turns = facts.LedThroughout | facts.TookLead | facts.Comeback | facts.DecidingDeal
        assert sum(isinstance(fact, turns) for fact in story) <= 1
    return met


def test_every_fact_is_true_of_the_running_totals():
    assert len(check_games(range(40))) >= 9


def test_every_fact_is_true_by_own_rules_too():
    assert {facts.DecidingDeal, facts.RunnerUpFailed} <= check_games(range(80), game_by_own_rules)


def test_a_failed_maturita_is_not_blamed_for_a_game_that_a_pass_would_not_have_won():
    story = Scoresheet(samples.found_input("story-exam-cost"), translator("en")).story
    assert "Alena fails Maturita and finishes second." in story
    assert "cost" not in " ".join(story)


@pytest.mark.parametrize(("blank_stages", "is_told"), [(0, False), (4, True)])
def test_a_gap_is_a_comeback_only_after_the_opening(blank_stages, is_told):
    keys = [f"own{number}" for number in range(6)]
    free = tuple(own.free_game(key, key) for key in keys)
    rules = replace(STANDARD, sub_games=STANDARD.sub_games + free, stages=tuple(keys))
    sitting = Sitting(NAMES[:3], 0, rules)
    swings = [(0, 0, 0)] * 3 * blank_stages + [(0, 10, 0)] * 2 + [(30, 0, 0)]
    while slot := sitting.next_slot:
        sitting = sitting.record(Deal(slot, Typed(swings.pop(0) if swings else (1, 0, 0))))
    record = samples.record(sitting)
    comebacks = [fact for fact in facts_of_game(record.game) if isinstance(fact, facts.Comeback)]
    assert [fact.behind for fact in comebacks] == ([20] if is_told else [])
    assert summary_of("key", record).comeback == [0, 20 if is_told else 0]


@pytest.mark.slow
def test_every_kind_of_fact_is_met_and_true():
    of_a_game = set(get_args(facts.Fact)) - set(get_args(facts.SeasonFact))
    assert check_games(range(600)) == of_a_game


@pytest.mark.parametrize("ended_early", [False, True])
def test_there_is_no_story_of_an_unfinished_game_or_of_no_play(ended_early):
    sitting = samples.sitting(deals=0 if ended_early else 9, ended_early=ended_early)
    sheet = Scoresheet(samples.record(sitting), translator("en"))
    assert (sheet.story, sheet.margin) == ([], "")


@pytest.mark.parametrize(
    ("totals", "margin", "sentence"),
    [
        ((40, 19, -5), "o\u00a021\u00a0bodů", "První a poslední místo dělí 45\u00a0bodů."),
        ((9, 7, 7), "o\u00a02\u00a0body", "Ota a Dana prohrávají jen o\u00a02\u00a0body."),
        ((9, 9, 1), "", "Eva a Ota mají nakonec shodně 9\u00a0bodů."),
    ],
)
def test_a_game_of_which_only_the_totals_are_known_gets_one_sentence(totals, margin, sentence):
    game = Game.of(corrections.totals_only(("Eva", "Ota", "Dana"), totals))
    sheet = Scoresheet(samples.record(game), translator("cs"))
    assert (sheet.margin, sheet.story) == (margin, [sentence])


def test_the_chat_text_is_a_message_and_the_page_tells_the_same_story():
    sitting = corrections.totals_only(("Eva", "<Ota>", "Dana"), (9, 7, -3))
    sheet = Scoresheet(samples.record(sitting, started="2026-03-06"), translator("en"))
    assert export_game(sheet, ".txt").decode().split("\n\n") == [
        "Eva wins by 2 points",
        "1. Eva: 9 points\n2. <Ota>: 7 points\n3. Dana: −3 points",
        "<Ota> falls just 2 points short.",
        "Barnabášky · 6 Mar 2026 · Finished\n",
    ]
    assert "&lt;Ota&gt; falls just 2 points short." in export_game(sheet, ".html").decode()
