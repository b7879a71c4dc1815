"""Picks the facts that mattered most, and puts them in the order in which they are told."""

from collections.abc import Hashable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple, assert_never

from scorer.rules.course import Event
from scorer.rules.game import Game, Spot
from scorer.seasons.season import Feat
from scorer.seasons.story import facts
from scorer.seasons.story.facts import Fact, SeasonFact
from scorer.seasons.story.of_game import facts_of_game

_MOST_FACTS = 3
_MOST_OF_THE_SEASON = 2
"""The story is first of all about the game."""
_GREAT_SWING_IN_MARGINS = 3


class Weight(IntEnum):
    """How much a fact mattered."""

    LAST_RESORT = auto()
    ROUTINE = auto()
    NOTABLE = auto()
    """From here up, a fact is worth telling beside another."""
    STRIKING = auto()
    DECISIVE = auto()


class Part(IntEnum):
    """Where in the story a fact goes."""

    OVERVIEW = auto()
    COURSE = auto()
    TURN = auto()
    EXAMS = auto()
    FINISH = auto()
    SEASON = auto()


class _Rating(NamedTuple):
    weight: Weight
    part: Part
    subjects: frozenset[Hashable]
    """Two facts that share a subject would say the same thing."""


def story_of(game: Game, of_season: Sequence[SeasonFact] = ()) -> list[Fact]:
    """At least one fact for a finished game in which anything was played, and three at most."""
    of_game = facts_of_game(game)
    if not of_game:
        return []
    ratings = [(fact, _rating(game, fact)) for fact in (*of_game, *of_season)]
    ratings.sort(key=lambda rated: (-rated[1].weight, rated[1].part is not Part.SEASON))
    told: list[tuple[Fact, _Rating]] = []
    for fact, rating in ratings:
        if _adds_to([earlier for _, earlier in told], rating):
            told.append((fact, rating))
    told.sort(key=lambda rated: rated[1].part)
    return [fact for fact, _ in told]


def _adds_to(told: Sequence[_Rating], rating: _Rating) -> bool:
    if len(told) == _MOST_FACTS or any(rating.subjects & other.subjects for other in told):
        return False
    of_season = sum(other.part is Part.SEASON for other in told)
    if rating.part is Part.SEASON:
        return of_season < _MOST_OF_THE_SEASON
    is_first_of_the_game = len(told) == of_season
    return is_first_of_the_game or rating.weight >= Weight.NOTABLE


def _rated(weight: Weight, part: Part, *subjects: Hashable) -> _Rating:
    return _Rating(weight, part, frozenset(subjects))


def _rating(game: Game, fact: Fact) -> _Rating:
    match fact:
        case facts.LedThroughout():
            return _rated(Weight.STRIKING, Part.COURSE, "turn")
        case facts.TookLead():
            weight = Weight.DECISIVE if fact.in_last_deal else Weight.NOTABLE
            subjects = [("lost lead", fact.overtaken), *_failed_in(game, fact.event)]
            return _rated(weight, Part.TURN, "turn", *subjects)
        case facts.DecidingDeal(spot=spot, swing=swing):
            is_great = swing >= _GREAT_SWING_IN_MARGINS * game.lead
            weight = Weight.STRIKING if is_great else Weight.NOTABLE
            return _rated(weight, Part.TURN, "turn", *_failed_in(game, spot))
        case facts.Comeback(turn=turn):
            weight = Weight.DECISIVE if turn.in_last_deal else Weight.STRIKING
            return _rated(weight, Part.TURN, "turn", Feat.COMEBACK)
        case facts.LeadChanges():
            return _rated(Weight.NOTABLE, Part.OVERVIEW)
        case facts.Collapse(player=player):
            return _rated(Weight.STRIKING, Part.COURSE, ("downfall", player), ("lost lead", player))
        case facts.RunnerUpFailed(player=player):
            return _rated(Weight.NOTABLE, Part.EXAMS, "exams", ("downfall", player))
        case facts.WonDespiteExam():
            return _rated(Weight.NOTABLE, Part.EXAMS, "exams")
        case facts.MaturitaPasses(passed=passed):
            weight = Weight.ROUTINE if len(passed) == 1 else Weight.NOTABLE
            return _rated(weight, Part.EXAMS, "exams")
        case facts.CloseFinish() | facts.SharedWin():
            return _rated(Weight.DECISIVE, Part.FINISH)
        case facts.FirstToLast():
            return _rated(Weight.LAST_RESORT, Part.FINISH)
        case facts.SeasonRecord(feat=feat):
            return _rated(Weight.DECISIVE, Part.SEASON, "record", feat)
        case facts.NewSeasonLeader():
            return _rated(Weight.DECISIVE, Part.SEASON)
        case facts.WinningRun() | facts.FirstWin():
            return _rated(Weight.STRIKING, Part.SEASON, "wins")
    assert_never(fact)


def _failed_in(game: Game, event: Event) -> list[Hashable]:
    """A lead that changed in somebody's failed exam is the same news as that failure."""
    if not isinstance(event, Spot) or game.scores[event].passed is not False:
        return []
    maturant = game.seated[event.table][event.slot.leader(game.sitting.size)]
    return [("downfall", maturant)]
