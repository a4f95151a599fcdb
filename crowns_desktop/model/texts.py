"""The long texts that people type into records."""

from functools import cache

from crowns_desktop.model.values import MAX_TEXT, Record


@cache
def text_fields(kind: type[Record]) -> tuple[str, ...]:
    return tuple(
        name
        for name, field in kind.model_fields.items()
        if any(getattr(limit, "max_length", None) == MAX_TEXT for limit in field.metadata)
    )


def only_adds(before: str, after: str) -> bool:
    """Whether `after` is `before` with something put in at one place, so that nothing of `before` is lost."""
    if len(after) < len(before):
        return False
    same = next((at for at, letter in enumerate(before) if after[at] != letter), len(before))
    return after.endswith(before[same:])
