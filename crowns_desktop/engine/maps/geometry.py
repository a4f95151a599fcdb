"""Points and straight lines. A point is a complex number: x is its real part, and y its imaginary part."""

from collections.abc import Sequence

Segment = tuple[complex, complex]


def _side(point: complex, line: Segment) -> float:
    return ((line[1] - line[0]).conjugate() * (point - line[0])).imag


def cross(one: Segment, other: Segment) -> bool:
    """Lines that only share an end do not cross."""
    if one[0] in other or one[1] in other:
        return False
    return _side(one[0], other) * _side(one[1], other) < 0 and _side(other[0], one) * _side(other[1], one) < 0


def distance_to(point: complex, line: Segment) -> float:
    start, end = line
    share = 0 if start == end else max(0, min(1, ((point - start) / (end - start)).real))
    return abs(start + (end - start) * share - point)


def heading(start: complex, end: complex) -> complex:
    """The direction, one unit long; east between points that coincide."""
    return (end - start) / abs(end - start) if start != end else 1


def along(points: Sequence[complex], share: float) -> complex:
    """The point that lies a share of the way through evenly spaced points."""
    return points[round(share * (len(points) - 1))]
