"""The limit on any number of points that a user gives."""

from scorer.rules import errors

POINT_LIMIT = 1000


def check_points(value: int) -> None:
    if abs(value) > POINT_LIMIT:
        raise errors.PointsOutOfRange(POINT_LIMIT)
