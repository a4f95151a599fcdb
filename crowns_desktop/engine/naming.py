"""Finding a name that nothing else has."""

from collections.abc import Iterable, Sequence
from itertools import chain, count

from crowns_desktop.model.values import MAX_NAME


def numbered(name: str, taken: Iterable[str], stem: str = "") -> str:
    """`name`; or if that is taken, in any letter case, `stem` or the name with the first free number from 2."""
    used, stem = {one.casefold() for one in taken}, (stem or name)[: MAX_NAME - 5].rstrip()
    names = chain([name], (f"{stem} {number}" for number in count(2)))
    return next(one for one in names if one.casefold() not in used)


def next_in_series(stem: str, taken: Sequence[str]) -> str:
    """`Area 3` after two others, unless one of them has that name."""
    return numbered(f"{stem} {len(taken) + 1}", taken, stem)


def first_unused(names: Sequence[str], taken: Iterable[str], start: int = 0) -> str:
    """Read down a table from `start`, and round again. If every row is taken, the one at `start`."""
    used = set(taken)
    return next((name for name in (*names[start:], *names[:start]) if name not in used), names[start])
