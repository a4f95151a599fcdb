"""The one error that users see."""

from collections.abc import Iterator
from contextlib import contextmanager


class Refusal(Exception):
    """Something was not done, and nothing changed. The message says why, in a player's words."""


@contextmanager
def refusals_about(where: str) -> Iterator[None]:
    """Begin any refusal in the block with the place that it is about."""
    try:
        yield
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal}") from refusal
