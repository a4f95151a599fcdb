"""The long texts that people type into records."""

from collections.abc import Sequence
from functools import cache

from crowns_desktop.model.values import MAX_TEXT, Record


@cache
def text_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(
        name
        for name, field in kind.model_fields.items()
        if any(getattr(limit, "max_length", None) == MAX_TEXT for limit in field.metadata)
    )


def shared_length(one: Sequence[object], other: Sequence[object]) -> int:
    """How much they both begin with."""
    differing = (at for at, (mine, theirs) in enumerate(zip(one, other, strict=False)) if mine != theirs)
    return next(differing, min(len(one), len(other)))


def only_adds(before: str, after: str) -> bool:
    """Whether `after` is `before` with something put in at one place, so that nothing of `before` is lost."""
    if len(after) < len(before):
        return False
    return after.endswith(before[shared_length(before, after) :])
