"""Naming people, animals and places."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from crowns_desktop.engine.characters import unused_name
from crowns_desktop.engine.naming import first_unused
from crowns_desktop.engine.play import Play
from crowns_desktop.engine.questions import Asking, Question, Typed, faces_of
from crowns_desktop.model.campaign import Campaign
from crowns_desktop.systems.crowns.catalog import data
from crowns_desktop.systems.crowns.place.records import Settlement


@cache
def people() -> dict[str, Any]:
    return data("people")


def _first_unused(play: Play, names: Sequence[str], start: int) -> str:
    """Read down the table from `start`, since two people of one name confuse a table."""
    taken = (character.name for character in play.campaign.characters.values())
    return unused_name(play, first_unused(names, taken, start))


def ask_name(play: Play, title: str) -> Asking[tuple[str, tuple[int, ...]]]:
    """A name, typed or from the d100 table, and the die if one was rolled."""
    answer = yield Question(title, "Roll on the table of names, or write your own.", (100,), prompt="Name")
    if isinstance(answer, Typed):
        return answer.text, ()
    faces = faces_of(answer)
    return _first_unused(play, people()["names"], faces[0] - 1), faces


def animal_name(play: Play) -> str:
    return _first_unused(play, people()["animal_names"], 0)


def place_name(chance: Random) -> str:
    beginning: str = chance.choice(people()["place_beginnings"])
    endings: list[str] = [one for one in people()["place_endings"] if one[0] != beginning[-1]]
    return beginning + chance.choice(endings)


def unused_place_name(campaign: Campaign, chance: Random) -> str:
    tries = [place_name(chance) for _ in range(20)]
    return first_unused(tries, (town.name for town in campaign.in_order(Settlement)))
