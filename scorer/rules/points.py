"""The limit on any number of points that a user gives, and which way points count."""

from scorer.rules.errors import Refusal
from scorer.rules.messages import marked

POINT_LIMIT = 1000


def check_points(value: int) -> None:
    if abs(value) > POINT_LIMIT:
        raise Refusal(
            marked("Points must lie between −{limit} and {limit}."),
            code="points_out_of_range",
            limit=POINT_LIMIT,
        )


def merit(points: int, *, lowest_wins: bool) -> int:
    """The points, signed so that more is better. All that compares players comes down to this."""
    return -points if lowest_wins else points
