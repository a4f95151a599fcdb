"""Naming people and animals."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from crowns_desktop.rules.characters import unused_name
from crowns_desktop.rules.crowns.catalog import data
from crowns_desktop.rules.play import Play
from crowns_desktop.rules.questions import Asking, Question, Typed, faces_of


@cache
def people() -> dict[str, Any]:
    return data("people")


def _first_unused(play: Play, names: Sequence[str], start: int) -> str:
    """Read down the table from `start`, since two people of one name confuse a table."""
    in_turn = (*names[start:], *names[:start])
    taken = {character.name for character in play.campaign.characters.values()}
    return next((name for name in in_turn if name not in taken), None) or unused_name(play, in_turn[0])


def ask_name(play: Play, title: str) -> Asking[tuple[str, tuple[int, ...]]]:
    """A name, typed or from the d100 table, and the die if one was rolled."""
    answer = yield Question(title, "Roll on the table of names, or write your own.", (100,), prompt="Name")
    if isinstance(answer, Typed):
        return answer.text, ()
    faces = faces_of(answer)
    return _first_unused(play, people()["names"], faces[0] - 1), faces


def animal_name(play: Play) -> str:
    return _first_unused(play, people()["animal_names"], 0)
