"""How large the words on the cloth can be, so that all of them fit."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from scorer.features.play.state.briefing import Briefing, Heading
from scorer.widgets import typeface
from scorer.widgets.layout import TOUCH
from scorer.widgets.pad.measures import SIDE, Measures

INDENT = 12
GAP = 3
SLIP_SIDE = 8
SLIP_PADDING = 3
ROLE_GAP = 14

_MOST_ENLARGEMENT = 1.2
"""Under enlarged text the room goes to the totals, so these words grow only a little."""
_COMFORTABLE = 12.5
_SMALLEST = 11
_STEP = 0.5
_TITLE_TO_TEXT = 1.75
_LARGEST_TITLE = 36
_LOW_CLOTH = 170
_TITLE_ON_A_LOW_CLOTH = 22
_ROLES_TO_TEXT = 1.1
_ROOMY_ROLES_TO_TEXT = 1.45
_GOAL_IS_LARGER_BY = 1.5


class Plan(NamedTuple):
    size: Measures
    briefing: Briefing
    pixels: float
    points: str
    """As much as there is room for of what the last deal gave."""
    reserved: float
    """The height that is kept for notices."""

    @property
    def width(self) -> float:
        return self.size.width - INDENT - SIDE

    @property
    def title_pixels(self) -> float:
        """It does not follow the other words, so that it is the same in every deal."""
        if self.size.cloth < _LOW_CLOTH:
            return _TITLE_ON_A_LOW_CLOTH
        return min(self.size.text * _TITLE_TO_TEXT, _LARGEST_TITLE)

    @property
    def goal_pixels(self) -> float:
        """The goal matters most, so it is the last to get smaller."""
        return max(self.pixels, min(self.pixels + _GOAL_IS_LARGER_BY, self.size.text))

    @property
    def role_pixels(self) -> float:
        heading = self.briefing.heading
        wanted = self.pixels * (_ROOMY_ROLES_TO_TEXT if self.size.is_roomy else _ROLES_TO_TEXT)
        if self.roles_share_a_line:
            return self._size_of_both_roles(heading, wanted)
        roles = (heading.dealer, heading.leader)
        return min(typeface.size_to_fit(role, self.width, wanted, bold=True) for role in roles)

    @property
    def roles_share_a_line(self) -> bool:
        smallest = min(self.pixels, _COMFORTABLE)
        return self._size_of_both_roles(self.briefing.heading, smallest) >= smallest

    @property
    def lines_of_roles(self) -> int:
        """A maturant is named in the title, so that they lead is not worth a second line."""
        return 1 if self.roles_share_a_line or self.briefing.heading.maturant else 2

    @property
    def spare(self) -> float:
        """The height that is left beneath the heading, or in landscape, above the keys."""
        if self.size.beside:
            return self.size.beside - SIDE - self._rule_height - self._lower_height
        return self._spare_by_the_heading - self._rule_height - self._lower_height

    @property
    def fits(self) -> bool:
        return self.spare >= 0 and self._spare_by_the_heading >= 0

    def _size_of_both_roles(self, heading: Heading, largest: float) -> float:
        both = heading.dealer + heading.leader
        return typeface.size_to_fit(both, self.width - ROLE_GAP, largest, bold=True)

    @property
    def _spare_by_the_heading(self) -> float:
        beside_help = self.size.width - INDENT - TOUCH
        goal = typeface.height_of(
            self.briefing.heading.goal, beside_help, self.goal_pixels, bold=True
        )
        top = max(typeface.line_height(self.title_pixels) + goal, TOUCH)
        roles = typeface.line_height(self.role_pixels) * self.lines_of_roles
        return self.size.cloth - top - GAP - roles - GAP

    @property
    def _rule_height(self) -> float:
        return typeface.height_of(self.briefing.rule, self.width, self.pixels)

    @property
    def _lower_height(self) -> float:
        height = self.reserved + GAP
        height += typeface.height_of(self.briefing.at_stake, self.width, self.pixels, bold=True)
        news = self.briefing.news
        if news:
            width = self.size.inner - 2 * SLIP_SIDE
            height += typeface.height_of(news.heading, width, self.pixels, bold=True)
            height += typeface.height_of(self.points, width, self.pixels)
            height += 2 * SLIP_PADDING + GAP
        return height


@lru_cache(64)
def plan_for(briefing: Briefing, size: Measures, reserved: float) -> Plan:
    """The fullest plan that fits, in the largest text that it allows."""
    for plan in _from_fullest_to_least(briefing, size, reserved):
        if plan.fits:
            break
    return plan


def _from_fullest_to_least(briefing: Briefing, size: Measures, reserved: float) -> Iterator[Plan]:
    largest = size.pixels(size.text, most=size.text * _MOST_ENLARGEMENT)
    news = briefing.news

    def shrinking(said: Briefing, points: str, smallest: float) -> Iterator[Plan]:
        pixels = largest
        while pixels > smallest:
            yield Plan(size, said, pixels, points, reserved)
            pixels -= _STEP
        yield Plan(size, said, smallest, points, reserved)

    if news:
        yield from shrinking(briefing, news.in_full, _COMFORTABLE)
        yield from shrinking(briefing, news.in_brief, _COMFORTABLE)
    # A notice lasts only until the next tap, so it may take the place of the rule until then.
    yield from shrinking(briefing, "", _COMFORTABLE if reserved else _SMALLEST)
    yield from shrinking(briefing._replace(rule=""), "", _COMFORTABLE)
    bare = briefing._replace(rule="", at_stake="")
    yield from shrinking(bare, "", _SMALLEST)
    yield from shrinking(bare._replace(heading=bare.heading._replace(goal="")), "", _SMALLEST)
